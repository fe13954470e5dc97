//! Records' own formulas and changes, and what the model says may be chosen and spent, as facts.

use serde_json::Value as Json;

use super::facts::digest;
use super::secrets::reads_hidden_field;
use super::{Fact, Side, Thing};
use crate::formula::{Body, Carried, Change, Clause, Expr, ExprKind, Field, KindId, MessagePart, Offer, to_label};
use crate::words::Wording;

/// As YAML on one line.
fn as_typed(typed: &Json) -> String {
    match typed {
        Json::String(text) => text.clone(),
        Json::Array(items) => format!("[{}]", items.iter().map(as_typed).collect::<Vec<_>>().join(", ")),
        Json::Object(entries) => {
            let entries: Vec<String> =
                entries.iter().map(|(key, value)| format!("{key}: {}", as_typed(value))).collect();
            format!("{{{}}}", entries.join(", "))
        }
        other => other.to_string(),
    }
}

/// The list that `offer` was taken from.
fn offered(offer: &Offer, field: &Field) -> Expr {
    let Offer { source, variable, conditions } = offer;
    if conditions.is_empty() {
        return source.clone();
    }
    let clauses = [offer.clause()].into_iter().chain(conditions.iter().cloned().map(Clause::If)).collect();
    let item =
        Expr::new(ExprKind::Local(0, variable.clone()), field.chosen_type().widened().clone(), source.span.clone());
    Expr::new(ExprKind::Comprehension(clauses, Box::new(item)), source.ty.clone(), source.span.clone())
}

impl Side<'_> {
    pub(super) fn carried(&self, carried: &Carried) -> Fact {
        let tree = match &carried.code.body {
            Body::Formula { expr, reads } => digest((self.tree(expr), self.reads(reads.as_deref()))),
            Body::Changes(changes) => digest(changes.iter().map(|change| self.change(change)).collect::<Vec<_>>()),
        };
        Fact::formula(carried.words.get().cloned().unwrap_or_default(), &as_typed(&carried.code.typed), tree)
    }

    fn change(&self, change: &Change) -> u64 {
        let Change { to, clauses, when, operations, priority, stack, round, reads, target: _, span: _ } = change;
        let operations: Vec<_> = operations.iter().map(|(operation, by)| (operation.key(), self.tree(by))).collect();
        let (when, round) = (when.as_ref().map(|when| self.tree(when)), round.map(|round| round.word()));
        digest((
            self.tree(to),
            self.loops(clauses),
            when,
            operations,
            priority,
            stack,
            round,
            self.reads(reads.as_deref()),
        ))
    }

    fn reads(&self, parts: Option<&[MessagePart]>) -> Option<Vec<u64>> {
        let part = |part: &MessagePart| match part {
            MessagePart::Words(words) => digest(words),
            MessagePart::Hole(hole) => self.tree(hole),
        };
        parts.map(|parts| parts.iter().map(part).collect())
    }

    /// Formulas of the model that see a record of `kind`. Like a check, they are hidden if they read a hidden field.
    pub(super) fn formulas(&self, kind: KindId, exprs: &[&Expr]) -> Fact {
        let each = |text: &dyn Fn(&Expr) -> String| exprs.iter().map(|expr| text(expr)).collect::<Vec<_>>().join("; ");
        let wording = each(&|expr| Wording::new(self.world, Some(kind)).value(expr).said(&self.world.words));
        let trees: Vec<u64> = exprs.iter().map(|expr| self.tree(expr)).collect();
        Fact::formula(wording, &each(&|expr| expr.span.as_str().to_owned()), digest(trees))
            .hidden_if(exprs.iter().any(|expr| reads_hidden_field(self.world, expr)))
    }

    pub(super) fn add_choice(&self, thing: &mut Thing, kind: KindId, field: &Field) {
        let formula = |expr: Option<&Expr>| expr.map(|expr| self.formulas(kind, &[expr]));
        let choice = &field.choice;
        thing.add("changes.fact.when", formula(choice.when.as_ref()));
        thing.add("changes.fact.from", formula(choice.from.as_ref().map(|offer| offered(offer, field)).as_ref()));
        thing.add("changes.fact.count", formula(choice.count.as_ref()));
        thing.add("changes.fact.min", formula(choice.min.as_ref()));
        thing.add("changes.fact.max", formula(choice.max.as_ref()));
        let Some(resource) = &field.resource else { return };
        thing.add("changes.fact.spends", formula(Some(&resource.spends)));
        for recovery in &resource.recovers {
            let label = self
                .world
                .words
                .say("changes.recovers", &[("name", &self.world.words.term(&to_label(&recovery.name)))]);
            let amount =
                formula(recovery.amount.as_ref()).unwrap_or_else(|| Fact::text(self.world.words.word("changes.all")));
            thing.add_labelled(&format!("recovers.{}", recovery.name), &label, amount);
        }
    }
}
