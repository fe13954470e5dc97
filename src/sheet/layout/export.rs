//! A layout for a page to show, as `templates/builder/layout.d.ts` describes it.

use serde_json::{Value as Json, json};

use super::{Layout, depends_on};
use crate::formula::{Clause, Expr, ExprKind, Member, World};
use crate::script::{Script, labels_json, slot};
use crate::words::Wording;

impl Layout {
    /// `script` gains the formulas.
    pub fn export(&self, world: &World, script: &mut Script) -> Json {
        let (own, own_loops) = self.formulas.of_blocks();
        let loops: Vec<usize> = own_loops.iter().map(|loops| script.loops(&loops.clauses, loops.variables)).collect();
        let mut formulas = vec![];
        for formula in own {
            let run = script.formula(&formula.expr, formula.variables);
            let reads = reading(world, script, &formula.expr, formula.variables);
            let names = match &formula.expr.kind {
                ExprKind::Get(owner, _, Member::Name) => Some(script.formula(owner, formula.variables)),
                _ => None,
            };
            let words =
                reads.is_none().then(|| Wording::new(world, Some(self.kind)).value(&formula.expr).said(&world.words));
            formulas.push(json!({"run": run, "reads": reads, "names": names, "words": words, "type": labels_json(&formula.expr.ty)}));
        }
        let variables: Vec<Vec<Option<Json>>> =
            own_loops.iter().map(|loops| Clause::variable_types(&loops.clauses).map(labels_json).collect()).collect();
        let varying: Json = own_loops
            .iter()
            .map(|loops| {
                loops.clauses.iter().any(|clause| depends_on(clause.expr(), true, |slot| slot < loops.variables))
            })
            .collect();
        json!({"blocks": self.blocks, "formulas": formulas, "loops": loops, "varying": varying, "variables": variables, "originals": self.originals})
    }
}

/// Where the value lives, if `expr` is plainly a field or derived value of some record, or an entry of one.
fn reading(world: &World, script: &mut Script, expr: &Expr, variables: usize) -> Option<Json> {
    let (mut whole, mut keys) = (expr, vec![]);
    while let ExprKind::Index(base, key) = &whole.kind {
        keys.push(key);
        whole = base;
    }
    let ExprKind::Get(record, kind, member @ (Member::Field(_) | Member::Derived(_))) = &whole.kind else {
        return None;
    };
    let keys: Vec<usize> = keys.into_iter().rev().map(|key| script.formula(key, variables)).collect();
    let record = script.formula(record, variables);
    Some(json!({"record": record, "kind": kind.0, "slot": slot(&world[*kind], *member), "keys": keys}))
}
