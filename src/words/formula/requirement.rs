//! A condition in the short way that rulebooks give a prerequisite: "Grace 13 or Wits 15".

use super::names::{own_member, rates};
use super::operators::{logic, tested_for_none};
use super::{Wording, pair};
use crate::formula::{Expr, ExprKind, KindId, Member, Op, Type, Value};
use crate::language::Catalogue;
use crate::words::Phrase;
use crate::words::phrase::Binding;

impl Wording<'_> {
    /// A condition, fit to follow "Requires".
    pub fn requirement(&mut self, expr: &Expr) -> Phrase {
        if let ExprKind::Not(inner) = &expr.kind
            && let ExprKind::Binary(Op::In, item, items) = &inner.kind
            && self.is_kept(item, items)
        {
            return Phrase::new("formula.requires.without", [("name", self.plainly(item))]).binds(Binding::Comparison);
        }
        let ExprKind::Binary(op, left, right) = &expr.kind else { return self.value(expr) };
        let key = match op {
            Op::And | Op::Or => return logic(*op, self.requirement(left), self.requirement(right)),
            Op::In if matches!(left.ty, Type::Record(_)) => return self.possession(left, right),
            Op::Equal
                if matches!(left.ty, Type::Choice(_) | Type::Record(_))
                    && own_member(left).is_some()
                    && self.known(right).is_some_and(|wanted| wanted != Value::None) =>
            {
                return self.comparison("formula.requires.to_be", left, right);
            }
            Op::Equal | Op::Unequal => {
                let Some((kind, member)) = tested_for_none(left, right).and_then(own_member) else {
                    return self.value(expr);
                };
                let key = if *op == Op::Equal { "formula.requires.absent" } else { "formula.requires.present" };
                return Phrase::new(key, [("label", self.label(kind, member))]).binds(Binding::Comparison);
            }
            Op::AtLeast => "formula.requires.at_least",
            Op::AtMost => "formula.requires.at_most",
            Op::Greater => "formula.requires.above",
            Op::Less => "formula.requires.below",
            _ => return self.value(expr),
        };
        let (rating, is_named) = (self.rating(left), matches!(left.kind, ExprKind::Get(..) | ExprKind::Index(..)));
        let is_plain = is_named && rating.binding == Binding::Name && self.known(left).is_none();
        match self.whole(right) {
            Some(least @ 0..) if *op == Op::AtLeast && is_plain => {
                pair("formula.requires.least", rating, Phrase::verbatim(least.to_string()), Binding::Comparison)
            }
            _ => pair(key, rating.at(Binding::Noun), self.rating(right).at(Binding::Noun), Binding::Comparison),
        }
    }

    /// `score.grace` as just "Grace", if that is the number which the name brings to mind.
    fn rating(&mut self, expr: &Expr) -> Phrase {
        if let ExprKind::Index(map, key) = &expr.kind
            && let (Some((kind, member)), Type::Record(keys)) = (own_member(map), &key.ty)
            && matches!(self.known(key), Some(Value::Record(_)))
            && self.chief_rating(kind, *keys) == Some(member)
        {
            return self.plainly(key);
        }
        self.value(expr)
    }

    /// Of the maps that rate the records of `keys`: the one named for them, or else the first.
    /// A derived `score` stands in for the field `scores` that it is made from.
    fn chief_rating(&self, kind: KindId, keys: KindId) -> Option<Member> {
        let own = &self.world[kind];
        let maps: Vec<Member> = own.values().filter(|member| rates(&own.member_type(*member), keys)).collect();
        // Names are the same in every language, so a translation picks the same map.
        let singular = |name: &str| Catalogue::english().singular(name);
        let named = |name: &str| maps.iter().copied().rfind(|map| singular(own.member_name(*map)) == singular(name));
        self.namesake(keys).or_else(|| named(&self.world[keys].name)).or_else(|| named(own.member_name(*maps.first()?)))
    }

    /// Whether `item` is a known record, and `items` is where the character keeps such records.
    pub(super) fn is_kept(&self, item: &Expr, items: &Expr) -> bool {
        let (Some((kind, member)), Type::Record(of)) = (own_member(items), &item.ty) else { return false };
        self.world[kind].member_name(member) == self.world[*of].name.as_str() && self.known(item).is_some()
    }

    /// Just "Dancer", where that is enough.
    fn possession(&mut self, item: &Expr, items: &Expr) -> Phrase {
        if self.is_kept(item, items) {
            return self.plainly(item);
        }
        match items.kind {
            ExprKind::List(_) => self.binary(Op::In, item, items),
            _ => self.comparison("formula.requires.among", item, items),
        }
    }
}
