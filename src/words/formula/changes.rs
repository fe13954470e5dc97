//! A record's changes, as a stat block gives them: "+1 Guard, if you have Armor".

use super::carried::carried_by;
use super::figures::signed_figure;
use super::names::own_member;
use super::{Wording, loops};
use crate::formula::{Bearer, Change, Expr, ExprKind, FieldId, Number, Operation, Rounding, Type, Value, World};
use crate::words::Phrase;
use crate::words::phrase::Binding;

/// One of the changes that `bearer` has in `field`.
pub fn change(world: &World, field: FieldId, bearer: &Bearer, change: &Change) -> String {
    carried_by(world, field, bearer).change(change).said(&world.words)
}

fn phrase(key: &'static str, target: Phrase, amount: Phrase) -> Phrase {
    Phrase::new(key, [("target", target), ("amount", amount)])
}

impl Wording<'_> {
    pub(super) fn change(&mut self, change: &Change) -> Phrase {
        if let Some(reads) = &change.reads {
            return self.reads(reads);
        }
        let (loops, (mut said, when)) = self.looping(&change.clauses, loops::EACH, |inner| {
            (inner.operations(change), change.when.as_ref().map(|when| inner.value(when)))
        });
        if !change.clauses.is_empty() {
            said = Phrase::new("change.each", [("change", said), ("loops", loops)]);
        }
        match when {
            Some(when) => Phrase::new("change.when", [("change", said), ("condition", when.at(Binding::Trailing))]),
            None => said,
        }
    }

    fn operations(&mut self, change: &Change) -> Phrase {
        let mut target = self.bare(&change.to).at(Binding::Noun);
        if matches!(change.to.ty, Type::Map(..)) {
            let is_plural = own_member(&change.to)
                .is_some_and(|(kind, member)| self.words().is_plural(self.world[kind].label(member)));
            target = Phrase::new(if is_plural { "formula.whole_map" } else { "change.every_entry" }, [("map", target)])
                .binds(Binding::Term);
        }
        let mut said: Option<Phrase> = None;
        for (operation, operand) in &change.operations {
            let target = target.clone();
            let next = match (operation, &said) {
                (Operation::AtLeast | Operation::AtMost, _) => {
                    let is_map = matches!(change.to.ty, Type::Map(..));
                    let keys = match operation {
                        Operation::AtLeast if is_map => ["change.at_least", "change.but_each_at_least"],
                        Operation::AtMost if is_map => ["change.at_most", "change.but_each_at_most"],
                        Operation::AtLeast => ["change.at_least", "change.but_at_least"],
                        _ => ["change.at_most", "change.but_at_most"],
                    };
                    let (key, before) = said.take().map_or((keys[0], target), |before| (keys[1], before));
                    phrase(key, before, self.at(operand, Binding::Noun))
                }
                (Operation::Set, _) => self.setting(change, target, operand),
                (Operation::Add, _) => self.adding(change, target, operand),
                (Operation::Times, _) => self.multiplying(change, target, operand),
            };
            said = Some(match said {
                Some(first) => Phrase::new("change.then", [("first", first), ("second", next)]),
                None => next,
            });
        }
        said.unwrap_or(target)
    }

    fn setting(&mut self, change: &Change, target: Phrase, operand: &Expr) -> Phrase {
        let said = match self.known(operand) {
            Some(Value::Boolean(is_set)) => {
                phrase("change.switch", target, Phrase::new(if is_set { "value.yes" } else { "value.no" }, []))
            }
            _ => phrase("change.set", target, self.plainly(operand).at(Binding::Noun)),
        };
        if change.priority == 0 {
            return said;
        }
        Phrase::new("change.priority", [("change", said), ("priority", signed_figure(&change.priority.to_string()))])
    }

    fn adding(&mut self, change: &Change, target: Phrase, operand: &Expr) -> Phrase {
        if matches!(change.to.ty.entry(), Type::List(_)) {
            let items = match &operand.kind {
                ExprKind::List(items) => {
                    let items: Vec<Phrase> = items.iter().map(|item| self.plainly(item).at(Binding::Noun)).collect();
                    Phrase::series(&items, "list.and")
                }
                _ => self.plainly(operand).at(Binding::Noun),
            };
            return phrase("change.append", target, items);
        }
        let (is_penalty, size, is_figure) = match (self.number(operand), &operand.kind) {
            (Some(number), _) => (number < Number::ZERO, signed_figure(&number.abs().to_string()), true),
            (None, ExprKind::Negate(inner)) => (true, self.at(inner, Binding::Term), self.known(inner).is_some()),
            (None, _) => (false, self.at(operand, Binding::Term), self.known(operand).is_some()),
        };
        let size = if size.is("formula.possessive") { size.binds(Binding::Term).at(Binding::Name) } else { size };
        let amount = Phrase::new(if is_penalty { "change.penalty" } else { "change.bonus" }, [("amount", size)]);
        let is_plain = is_figure && target.binding == Binding::Name;
        let said = phrase(if is_plain { "change.add" } else { "change.add_to" }, target, amount);
        match &change.stack {
            Some(word) => Phrase::new(
                "change.stack",
                [("change", said), ("word", Phrase::verbatim(self.words().term(&word.replace('_', " "))))],
            ),
            None => said,
        }
    }

    fn multiplying(&mut self, change: &Change, target: Phrase, operand: &Expr) -> Phrase {
        let key = match self.number(operand).map(|factor| factor.as_fraction()).as_deref() {
            Some("1/2") => "change.halve",
            Some("2") => "change.double",
            _ => "change.times",
        };
        let said = phrase(key, target, self.at(operand, Binding::Term));
        match change.round {
            Some(Rounding::Down) => Phrase::new("formula.floor", [("value", said)]),
            Some(Rounding::Nearest) => Phrase::new("formula.round", [("value", said)]),
            Some(Rounding::Up) => Phrase::new("formula.ceil", [("value", said)]),
            None => said,
        }
    }
}
