//! The built-in functions.

use super::loops::{EACH, EVERY, FIRST, RANDOM, SOME, is_brief};
use super::operators::all_joined;
use super::{Wording, leading, pair};
use crate::formula::{Builtin, Clause, Dice, Expr, ExprKind, Op, Type};
use crate::words::Phrase;
use crate::words::phrase::Binding;

fn loops_of(expr: &Expr) -> Option<(&[Clause], &Expr)> {
    if let ExprKind::Comprehension(clauses, body) = &expr.kind { Some((clauses, body)) } else { None }
}

/// The lists that `expr` joins with `+`.
fn joined_lists<'e>(expr: &'e Expr, lists: &mut Vec<&'e Expr>) {
    match &expr.kind {
        ExprKind::Binary(Op::Add, left, right) if matches!(expr.ty, Type::List(_)) => {
            joined_lists(left, lists);
            joined_lists(right, lists);
        }
        _ => lists.push(expr),
    }
}

impl Wording<'_> {
    /// Each argument is worded only once, or the work would double with each nested call.
    pub(super) fn call(&mut self, builtin: Builtin, arguments: &[Expr]) -> Phrase {
        let (first, last) = (&arguments[0], &arguments[arguments.len() - 1]);
        match builtin {
            Builtin::Floor => self.afterthought("formula.floor", first),
            Builtin::Ceil => self.afterthought("formula.ceil", first),
            Builtin::Trunc => self.afterthought("formula.trunc", first),
            Builtin::Round => self.afterthought("formula.round", first),
            Builtin::Unique => self.afterthought("formula.unique", first),
            Builtin::Text => self.afterthought("formula.text", first),
            Builtin::Signed => self.afterthought("formula.signed", first),
            Builtin::Percent => self.afterthought("formula.percent", first),
            Builtin::Join => self.qualified("formula.join", first, "separator", last),
            Builtin::Abs => match &first.kind {
                ExprKind::Binary(Op::Subtract, left, right) => self.of_two("formula.difference", left, right),
                _ => self.afterthought("formula.abs", first),
            },
            Builtin::Clamp => {
                let (value, [low, high]) =
                    (self.subject(first), [&arguments[1], last].map(|end| self.at(end, Binding::Sum)));
                Phrase::new("formula.clamp", [("value", value), ("low", low), ("high", high)])
                    .binds(Binding::Afterthought)
            }
            Builtin::Min | Builtin::Max => self.extreme(builtin == Builtin::Max, arguments),
            Builtin::Sum => self.total("formula.sum", "formula.sum_over", first),
            Builtin::Mean => match first.bound_roll() {
                Some((clauses, body)) => self.over("formula.mean_with", clauses, body, RANDOM),
                None => self.total("formula.mean", "formula.mean_over", first),
            },
            Builtin::Count => match loops_of(first) {
                Some((clauses, _)) => self.tally(clauses),
                None => self.of_items("formula.count", first),
            },
            Builtin::Any | Builtin::All => self.quantified(builtin == Builtin::All, first),
            Builtin::First => match loops_of(first) {
                Some((clauses, body)) if Clause::variables(clauses) == 1 => self.comprehension(clauses, body, FIRST),
                _ => self.of_items("formula.first", first),
            },
            Builtin::List if matches!(first.ty, Type::Map(..)) => self.of_items("formula.values", first),
            Builtin::List => self.value(first),
            Builtin::Lookup => {
                let holes = [("table", self.value(first)), ("number", self.at(last, Binding::Sum))];
                Phrase::new("formula.lookup", holes).binds(Binding::Noun)
            }
            Builtin::Dice if last.ty == Type::Dice => self.rolls(first, last),
            Builtin::Faces => self.custom_die(first, arguments.get(1)),
            Builtin::Reroll => self.reroll(first, last),
            Builtin::Successes => self.successes(arguments),
            Builtin::Dice => self.dice(first, last),
            Builtin::Highest => self.kept(["formula.highest_die", "formula.highest"], first, last),
            Builtin::Lowest => self.kept(["formula.lowest_die", "formula.lowest"], first, last),
            Builtin::Explode if arguments.len() == 1 => self.afterthought("formula.explode_endlessly", first),
            Builtin::Explode => self.qualified("formula.explode", first, "count", last).counting(self.whole(last)),
            Builtin::Roll => match loops_of(first) {
                Some((clauses, body)) => self.over("formula.roll_with", clauses, body, RANDOM),
                None => self.value(first),
            },
            Builtin::Chance => match loops_of(first) {
                Some((clauses, body)) => self.over("formula.chance_with", clauses, body, RANDOM),
                None => {
                    Phrase::new("formula.chance", [("condition", self.at(first, Binding::Or))]).binds(Binding::Trailing)
                }
            },
        }
    }

    /// What an afterthought acts on. Several in a row apply in their order.
    pub(super) fn subject(&mut self, expr: &Expr) -> Phrase {
        self.value(expr).at_or(Binding::Noun, Binding::Afterthought)
    }

    fn afterthought(&mut self, key: &'static str, value: &Expr) -> Phrase {
        Phrase::new(key, [("value", self.subject(value))]).binds(Binding::Afterthought)
    }

    /// An afterthought with a second hole.
    fn qualified(&mut self, key: &'static str, value: &Expr, hole: &'static str, detail: &Expr) -> Phrase {
        Phrase::new(key, [("value", self.subject(value)), (hole, self.at(detail, Binding::Sum))])
            .binds(Binding::Afterthought)
    }

    fn of_two(&mut self, key: &'static str, left: &Expr, right: &Expr) -> Phrase {
        pair(key, self.at(left, Binding::Sum), self.at(right, Binding::Sum), Binding::Noun)
    }

    fn of_items(&mut self, key: &'static str, items: &Expr) -> Phrase {
        leading(|items| Phrase::new(key, [("items", items)]), self.value(items))
    }

    fn extreme(&mut self, is_max: bool, arguments: &[Expr]) -> Phrase {
        let [bounded, of_two, of_many, over, possible] = if is_max {
            ["formula.no_less", "formula.greater_of", "formula.max", "formula.max_over", "formula.highest_possible"]
        } else {
            ["formula.no_more", "formula.lesser_of", "formula.min", "formula.min_over", "formula.lowest_possible"]
        };
        let is_fixed = |expr: &Expr| match &expr.kind {
            ExprKind::Rule(_, arguments) => arguments.is_empty(),
            kind => matches!(kind, ExprKind::Literal(_)),
        };
        match arguments {
            [items] if items.ty.is_collection() => self.total(of_many, over, items),
            [roll] => self.of_items(possible, roll),
            [value, bound] if is_fixed(bound) => self.qualified(bounded, value, "bound", bound),
            [bound, value] if is_fixed(bound) => self.qualified(bounded, value, "bound", bound),
            [left, right] => self.of_two(of_two, left, right),
            _ => {
                let items = Phrase::series(&self.values(arguments, Binding::Sum), "list.and");
                Phrase::new(of_many, [("items", items)]).binds(Binding::Noun)
            }
        }
    }

    /// One number that is made from many. `over` is the key for a loop that must be brought in first.
    fn total(&mut self, key: &'static str, over: &'static str, items: &Expr) -> Phrase {
        if let Some((clauses, body)) = loops_of(items).filter(|(clauses, body)| !is_brief(clauses, body)) {
            return self.over(over, clauses, body, EACH);
        }
        let mut lists = vec![];
        joined_lists(items, &mut lists);
        if lists.len() == 1 && !matches!(&items.kind, ExprKind::List(several) if several.len() > 1) {
            return self.of_items(key, items);
        }
        let mut parts = vec![];
        for list in lists {
            match &list.kind {
                ExprKind::List(items) if !items.is_empty() => parts.extend(self.values(items, Binding::Sum)),
                _ => parts.push(Phrase::new("formula.all_of", [("items", self.at(list, Binding::Term))])),
            }
        }
        Phrase::new(key, [("items", Phrase::series(&parts, "list.and"))]).binds(Binding::Noun)
    }

    fn quantified(&mut self, is_all: bool, items: &Expr) -> Phrase {
        let (key, op, quantifier) =
            if is_all { ("formula.all", Op::And, EVERY) } else { ("formula.any", Op::Or, SOME) };
        match &items.kind {
            ExprKind::List(conditions) => all_joined(op, &self.values(conditions, Binding::Clause)),
            ExprKind::Comprehension(clauses, body) => self.over("formula.for", clauses, body, quantifier),
            _ => Phrase::new(key, [("items", self.at(items, Binding::Noun))]).binds(Binding::Comparison),
        }
    }

    fn dice(&mut self, count: &Expr, sides: &Expr) -> Phrase {
        let figures = [count, sides].map(|expr| self.whole(expr).filter(|number| *number >= 0));
        let mut said = |expr: &Expr, figure: Option<i64>| match figure {
            Some(figure) => Phrase::verbatim(figure.to_string()),
            None => self.at(expr, Binding::Name),
        };
        let holes = [("count", said(count, figures[0])), ("sides", said(sides, figures[1]))];
        // A figure is used only if it would be read back as this die.
        let is_written_so = |sides: i64| Dice::plain(1, sides).is_ok_and(|die| die.to_string() == format!("1d{sides}"));
        match (figures[0], figures[1].is_some_and(is_written_so)) {
            (Some(_), true) => Phrase::new("formula.dice_figure", holes),
            (None, true) => Phrase::new("formula.some_dice", holes).binds(Binding::Product),
            (count, false) => Phrase::new("formula.dice", holes).counting(count).binds(Binding::Product),
        }
    }

    fn kept(&mut self, [one, several]: [&'static str; 2], count: &Expr, pool: &Expr) -> Phrase {
        let key = if self.whole(count) == Some(1) { one } else { several };
        let holes = [("count", self.at(count, Binding::Name)), ("pool", self.at(pool, Binding::Product))];
        Phrase::new(key, holes).counting(self.whole(count)).binds(Binding::Noun)
    }
}
