//! The typed tree. Evaluation, the readable form, explanations and scripts are all made from it.

use std::sync::Arc;

use super::world::Memo;
use super::{KindId, Member, Op, RuleId, Type, Value};
use crate::base::Span;

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub span: Span,
    /// Only on a costly part that is the same for every record and every turn of the loops around it.
    pub memo: Option<Arc<Memo>>,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Literal(Value),
    /// A parameter or loop variable, by its place among those in scope, outermost first.
    Local(usize, Arc<str>),
    /// The record that the formula belongs to. Its own values are `Get`s from this.
    This,
    /// The character that it stands in, if it is an inline record.
    Owner,
    /// The list of a kind's records.
    Kind(KindId),
    /// A constant, or a call of a rule with parameters.
    Rule(RuleId, Vec<Expr>),
    Get(Box<Expr>, KindId, Member),
    /// A record's own formula or changes, in this field of its kind. The parts are the record, the character, and the
    /// arguments.
    Apply(KindId, usize, Vec<Expr>),
    /// A map's entry, or a list's item counting from 1.
    Index(Box<Expr>, Box<Expr>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
    If(Box<[Expr; 3]>),
    List(Vec<Expr>),
    Comprehension(Vec<Clause>, Box<Expr>),
    /// A map with a level for each `for`, keyed by its variable.
    Each(Vec<Clause>, Box<Expr>),
    Call(Builtin, Vec<Expr>),
}

#[derive(Clone, Debug)]
pub enum Clause {
    /// Binds the next local to each item of a list or range, key of a map, or total of a roll.
    For(Arc<str>, Expr),
    If(Expr),
}

impl Clause {
    pub fn variable_types(clauses: &[Clause]) -> impl Iterator<Item = &Type> {
        clauses.iter().filter(|clause| matches!(clause, Clause::For(..))).map(|clause| clause.expr().ty.item())
    }

    pub fn expr(&self) -> &Expr {
        let (Clause::For(_, expr) | Clause::If(expr)) = self;
        expr
    }

    /// How many locals `clauses` bind.
    pub fn variables(clauses: &[Clause]) -> usize {
        clauses.iter().filter(|clause| matches!(clause, Clause::For(..))).count()
    }

    pub fn binds_roll(&self) -> bool {
        matches!(self, Clause::For(_, source) if source.is_roll())
    }
}

impl Expr {
    pub fn new(kind: ExprKind, ty: Type, span: Span) -> Self {
        Expr { kind, ty, span, memo: None }
    }

    /// Whether it is dice, or an integer, which serves as dice.
    pub fn is_roll(&self) -> bool {
        matches!(self.ty, Type::Dice | Type::Integer)
    }

    /// Whether it needs neither a record nor any of the `depth` variables around it.
    pub fn is_constant(&self, depth: usize) -> bool {
        match self.kind {
            ExprKind::This | ExprKind::Owner => false,
            ExprKind::Local(slot, _) => slot >= depth,
            _ => self.children().into_iter().all(|child| child.is_constant(depth)),
        }
    }

    pub fn children(&self) -> Vec<&Expr> {
        match &self.kind {
            ExprKind::Literal(_) | ExprKind::Local(..) | ExprKind::This | ExprKind::Owner | ExprKind::Kind(_) => vec![],
            ExprKind::Get(inner, ..) | ExprKind::Negate(inner) | ExprKind::Not(inner) => vec![inner],
            ExprKind::Index(left, right) | ExprKind::Binary(_, left, right) => vec![left, right],
            ExprKind::If(parts) => parts.iter().collect(),
            ExprKind::Rule(_, items)
            | ExprKind::Apply(.., items)
            | ExprKind::List(items)
            | ExprKind::Call(_, items) => items.iter().collect(),
            ExprKind::Comprehension(clauses, body) | ExprKind::Each(clauses, body) => {
                clauses.iter().map(Clause::expr).chain([&**body]).collect()
            }
        }
    }

    /// Visits this node and all below it, but not the formulas that they name.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        self.children().into_iter().for_each(|child| child.walk(visit));
    }

    /// The loops and body, if this is a comprehension over the totals of a roll.
    pub fn bound_roll(&self) -> Option<(&[Clause], &Expr)> {
        let ExprKind::Comprehension(clauses, body) = &self.kind else { return None };
        clauses.iter().any(Clause::binds_roll).then_some((clauses, body))
    }
}

macro_rules! builtins {
    ($($variant:ident $usage:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Builtin { $($variant),* }

        impl Builtin {
            pub const ALL: &[Builtin] = &[$(Builtin::$variant),*];

            /// A typical call.
            pub fn usage(self) -> &'static str {
                match self { $(Builtin::$variant => $usage),* }
            }
        }
    };
}

builtins! {
    Floor "floor(x / 2)",
    Ceil "ceil(x / 2)",
    Trunc "trunc(x / 2)",
    Round "round(x / 2)",
    Abs "abs(x)",
    Min "min(a, b)",
    Max "max(a, b)",
    Clamp "clamp(x, low, high)",
    Sum "sum(item.weight for item in gear)",
    Count "count(item for item in gear if item.weight > 1)",
    Any "any(item.weight > 1 for item in gear)",
    All "all(item.weight > 1 for item in gear)",
    First "first(item for item in gear if item.weight > 1)",
    List "list(item.name for item in gear)",
    Unique "unique(item.slot for item in gear)",
    Lookup "lookup(table, number)",
    Dice "dice(count, sides)",
    Faces "faces([0, 0, 1, 2])",
    Highest "highest(3, 4d6)",
    Lowest "lowest(1, 2d20)",
    Explode "explode(d6, times)",
    Reroll "reroll(4d6, 1..2)",
    Successes "successes(5d10, 8..10)",
    Roll "roll(max(r - 3, 0) for r in 2d6)",
    Mean "mean(2d6)",
    Chance "chance(2d6 >= 7)",
    Text "text(x)",
    Join "join(items, \", \")",
    Signed "signed(x)",
    Percent "percent(x)",
}

impl Builtin {
    pub fn name(self) -> &'static str {
        self.usage().split('(').next().unwrap_or_default()
    }

    pub fn named(name: &str) -> Option<Builtin> {
        Builtin::ALL.iter().copied().find(|builtin| builtin.name() == name)
    }
}
