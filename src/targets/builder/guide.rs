//! What the model tells of guiding a player: the steps, and which fields each check and budget is about.

use std::collections::BTreeSet;

use serde_json::{Map, Value as Json, json};

use crate::formula::{Builtin, Expr, ExprKind, KindId, Member, Op, RuleId, Type, Value, World};
use crate::model::{Check, Game, SheetKind};
use crate::script::{self, Script};
use crate::words::Wording;

/// Its part of `GAME`, which `builder/globals.d.ts` describes.
pub fn of(game: &Game, sheet: &SheetKind, script: &mut Script) -> Json {
    let (world, kind) = (&game.world, &game.world[sheet.kind]);
    let steps = sheet.steps.iter().map(|step| {
        let fields: Json = step.members.iter().map(|member| kind.member_name(*member)).collect();
        json!({"title": step.title, "fields": fields})
    });
    let (mut checks, mut budgets) = (Map::new(), vec![]);
    for check in game.checks_of(sheet.kind) {
        let formulas = check.clauses.iter().map(|clause| clause.expr()).chain([&check.that]);
        let nearest = fields_read(world, sheet.kind, formulas.collect()).into_iter().find(|fields| !fields.is_empty());
        checks.insert(check.name.to_string(), names(world, sheet.kind, nearest.into_iter().flatten()));
        budgets.extend(budget(world, sheet.kind, check, script));
    }
    json!({
        "steps": steps.collect::<Json>(),
        "pinned": sheet.pinned.iter().map(|member| script::slot(kind, *member)).collect::<Json>(),
        "checks": checks,
        "budgets": budgets,
        "dice": dice(world),
    })
}

fn names(world: &World, kind: KindId, fields: impl Iterator<Item = usize>) -> Json {
    fields.map(|at| world[kind].fields[at].name.as_str()).collect()
}

/// Those that the formulas name, then those of the derived values that they name, and so on.
fn fields_read<'w>(world: &'w World, kind: KindId, mut formulas: Vec<&'w Expr>) -> Vec<BTreeSet<usize>> {
    let (mut layers, mut seen) = (vec![], BTreeSet::new());
    while !formulas.is_empty() {
        let (mut fields, mut derived) = (BTreeSet::new(), vec![]);
        for formula in formulas {
            formula.walk(&mut |part| match &part.kind {
                ExprKind::Get(owner, _, member) if matches!(owner.kind, ExprKind::This) => match member {
                    Member::Field(at) => drop(fields.insert(*at)),
                    Member::Derived(at) if seen.insert(*at) => derived.push(*at),
                    _ => {}
                },
                _ => {}
            });
        }
        layers.push(fields);
        formulas = derived.into_iter().map(|at| world[kind].derived[at].expr()).collect();
    }
    layers
}

/// A check is a budget if it holds a total to a limit, as `spent <= 27` does, or to what is left, as `xp_left >= 0` does.
fn budget(world: &World, kind: KindId, check: &Check, script: &mut Script) -> Option<Json> {
    let ExprKind::Binary(op, value, bound) = &check.that.kind else { return None };
    let is_total = matches!(
        value.kind,
        ExprKind::Get(_, _, Member::Derived(_)) | ExprKind::Call(Builtin::Sum | Builtin::Count, _)
    );
    let is_zero = matches!(&bound.kind, ExprKind::Literal(Value::Number(number)) if number.to_i64() == Some(0));
    if !check.clauses.is_empty() || !is_total || !value.ty.is_numeric() || !bound.ty.is_numeric() {
        return None;
    }
    let most = match op {
        Op::AtMost | Op::Equal if !is_zero => Some(script.formula(bound, 0)),
        Op::AtLeast if is_zero => None,
        _ => return None,
    };
    let read: BTreeSet<usize> = fields_read(world, kind, vec![&**value]).into_iter().flatten().collect();
    let spends = |at: &usize| world[kind].fields[*at].ty.is_numeric() || world[kind].fields[*at].ty.is_collection();
    Some(json!({
        "label": crate::formula::capitalize(&Wording::new(world, Some(kind)).value(value).said(&world.words)),
        "value": script.formula(value, 0),
        "most": most,
        "fields": names(world, kind, read.into_iter().filter(spends)),
    }))
}

/// The dice among the constants that readers see.
fn dice(world: &World) -> Json {
    let constants = (0..world.rules.len()).map(RuleId);
    let shown = constants.filter(|rule| world[*rule].parameters.is_empty() && !world[*rule].look.hidden);
    let dice = shown.filter(|rule| *world[*rule].ty() == Type::Dice).filter_map(|rule| world.constant(rule).ok());
    dice.map(|dice| dice.key(world)).collect()
}
