//! Whether a game's rules depend on what some text says.

use super::Game;
use crate::formula::{Body, Builtin, Expr, ExprKind, Type, Value};

fn is_open_text(expr: &Expr) -> bool {
    let is_empty = matches!(&expr.kind, ExprKind::Literal(value) if Value::is_blank(value));
    expr.ty.innermost().is_textual() && !is_empty
}

fn compares_text(expr: &Expr) -> bool {
    let is_text = |expr: &Expr| *expr.ty.innermost() == Type::Text;
    // A word in quotes that is compared with a choice is no text of a record's.
    let is_read = |expr: &Expr| is_text(expr) && !expr.is_constant(usize::MAX);
    let here = match &expr.kind {
        ExprKind::Binary(op, left, right) if op.compares() => {
            let is_keyed = matches!(right.ty, Type::Map(..)) && is_read(left);
            is_keyed || is_open_text(left) && is_open_text(right) && (is_read(left) || is_read(right))
        }
        ExprKind::Index(_, key) => is_read(key),
        ExprKind::Call(Builtin::Unique, items) => is_text(&items[0]),
        _ => false,
    };
    here || expr.children().into_iter().any(compares_text)
}

impl Game {
    /// Other than to see whether it is empty.
    pub fn compares_text(&self) -> bool {
        let (world, bearers) = (&self.world, self.world.bearers());
        let mut formulas: Vec<&Expr> = world.definition_ids().into_iter().map(|id| world[id].expr()).collect();
        for check in self.kind_checks.iter().flatten() {
            formulas.extend(check.clauses.iter().map(|clause| clause.expr()).chain([&check.that]));
        }
        for bearer in bearers.values().flatten() {
            match &bearer.carried.code.body {
                Body::Formula { expr, .. } => formulas.push(expr),
                Body::Changes(changes) => formulas.extend(changes.iter().flat_map(|change| change.formulas())),
            }
        }
        let fields = || world.kinds.values().flat_map(|kind| &kind.fields);
        formulas.extend(fields().flat_map(|field| field.choice.formulas()));
        formulas.extend(world.kinds.values().flat_map(|kind| &kind.changed_by).map(|changer| &changer.expr));
        let offers_text = fields().any(|field| field.choice.from.is_some() && *field.chosen_type() == Type::Text);
        offers_text || formulas.into_iter().any(compares_text)
    }
}
