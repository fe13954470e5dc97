//! What the model says may be chosen for a field, or what it uses up, in sentences.

use super::figures::signed_figure;
use super::{Wording, loops};
use crate::formula::{Clause, Expr, ExprKind, Field, KindId, Offer, Op, Range, Resource, World, to_label};
use crate::words::Phrase;
use crate::words::phrase::Binding;

pub fn field_rules(world: &World, kind: KindId, field: &Field) -> Vec<String> {
    let (mut wording, choice) = (Wording::new(world, Some(kind)).addressing(), &field.choice);
    let mut rules = vec![];
    rules.extend(choice.when.as_ref().map(|when| Phrase::new("choice.when", [("condition", wording.value(when))])));
    rules.extend(choice.from.as_ref().map(|offer| wording.offer(offer)));
    match (&choice.count, field.count) {
        (Some(count), _) => rules.push(wording.count(count)),
        (None, count) => rules.extend(count.map(plain_count)),
    }
    let keys = match field.ty.is_collection() {
        true => ["choice.each_at_least", "choice.each_at_most"],
        false => ["choice.at_least", "choice.at_most"],
    };
    // That nothing below 0 can be spent goes without saying.
    let least = field.min.as_ref().filter(|_| field.resource.is_none());
    for (key, formula, plain) in [(keys[0], &choice.min, least), (keys[1], &choice.max, field.max.as_ref())] {
        let bound = formula.as_ref().map(|formula| wording.value(formula));
        let bound = bound.or_else(|| plain.map(|plain| signed_figure(&field.look.notation().write(plain))));
        rules.extend(bound.map(|bound| Phrase::new(key, [("bound", bound)])));
    }
    rules.extend(field.resource.iter().flat_map(|resource| wording.resource(resource, field.ty.is_collection())));
    rules.iter().map(|rule| rule.said(&world.words)).collect()
}

fn between(low: Option<Phrase>, high: Option<Phrase>) -> Phrase {
    match (low, high) {
        (Some(low), Some(high)) if low == high => Phrase::new("choice.exactly", [("number", low)]),
        (Some(low), Some(high)) => Phrase::new("choice.between", [("low", low.at(Binding::Sum)), ("high", high)]),
        (Some(low), None) => Phrase::new("choice.no_fewer", [("number", low)]),
        (None, Some(high)) => Phrase::new("choice.up_to", [("number", high)]),
        (None, None) => Phrase::new("choice.any_number", []),
    }
}

fn plain_count(count: Range) -> Phrase {
    let figure = |end: i64| signed_figure(&end.to_string());
    between(count.least().filter(|least| *least > 0).map(figure), count.greatest().map(figure))
}

impl Wording<'_> {
    fn offer(&mut self, offer: &Offer) -> Phrase {
        if let ExprKind::List(options) = &offer.source.kind
            && offer.conditions.is_empty()
        {
            let options: Vec<Phrase> = options.iter().map(|option| self.plainly(option).at(Binding::Noun)).collect();
            return Phrase::new("choice.from", [("options", Phrase::series(&options, "list.and"))]);
        }
        if offer.conditions.is_empty() {
            return Phrase::new("choice.from", [("options", self.value(&offer.source))]);
        }
        let conditions = offer.conditions.iter().cloned().map(Clause::If);
        let clauses: Vec<Clause> = [offer.clause()].into_iter().chain(conditions).collect();
        Phrase::new("choice.offered", [("loops", self.looping(&clauses, loops::ANY, |_| ()).0)])
    }

    fn count(&mut self, count: &Expr) -> Phrase {
        match &count.kind {
            ExprKind::Binary(Op::Through, low, high) => {
                let low = Some(&**low).filter(|low| self.whole(low).is_none_or(|low| low > 0));
                between(low.map(|low| self.value(low)), Some(self.value(high)))
            }
            _ => Phrase::new("choice.exactly", [("number", self.value(count))]),
        }
    }

    fn resource(&mut self, resource: &Resource, is_map: bool) -> Vec<Phrase> {
        let mut rules = vec![Phrase::new("choice.spends", [("value", self.value(&resource.spends))])];
        for recovery in &resource.recovers {
            let name = ("name", Phrase::verbatim(self.words().term(&to_label(&recovery.name))));
            rules.push(match &recovery.amount {
                None => Phrase::new("choice.recovers_all", [name]),
                Some(amount) => {
                    let key = if is_map && amount.ty.is_numeric() { "choice.recovers_each" } else { "choice.recovers" };
                    Phrase::new(key, [name, ("amount", self.value(amount))])
                }
            });
        }
        rules
    }
}
