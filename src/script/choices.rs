//! The code of what a field says of choices and resources.

use super::code::function;
use super::model::properties;
use super::{Script, string};
use crate::formula::{Expr, ExprKind, Field, KindId, Member, Offer, Recovery, to_label};
use crate::words::{self, Phrase, Wording};

impl Script<'_> {
    /// Properties for the field's object. What reads a kind that is left out is not judged.
    pub(super) fn choice(&mut self, kind: KindId, field: &Field) -> String {
        let (choice, flag) = (&field.choice, |is_so: bool| is_so.then(|| "true".to_owned()));
        let when = choice.when.as_ref().filter(|when| self.can_run(when));
        let from = choice
            .from
            .as_ref()
            .filter(|offer| [&offer.source].into_iter().chain(&offer.conditions).all(|formula| self.can_run(formula)));
        let count = choice.count.as_ref().filter(|count| self.can_run(count));
        let resource = field.resource.as_ref().filter(|resource| {
            let amounts = resource.recovers.iter().filter_map(|recovery| recovery.amount.as_ref());
            amounts.chain([&resource.spends]).all(|formula| self.can_run(formula))
        });
        let [least, most] = [&choice.min, &choice.max].map(|bound| {
            let bound = bound.as_ref().filter(|bound| self.can_run(bound))?;
            Some(self.lambda(bound, 0))
        });
        let owned = self.world.inline_kind(field.ty.innermost()).is_some_and(|inline| inline.owner.is_some());
        // The records of a default are judged like those that are typed, so they carry what is judged.
        if field.is_judged() && self.world[kind].owner.is_some() {
            self.members.extend(self.world[kind].member(&field.name).map(|member| (kind, member)));
        }
        let recovers =
            resource.map(|resource| resource.recovers.iter().map(|one| self.recovery(one)).collect::<Vec<_>>());
        properties([
            ("when", when.map(|when| self.lambda(when, 0))),
            ("asks", when.map(|when| self.reason("choice.only_if", kind, when))),
            ("from", from.map(|offer| self.offer(kind, offer))),
            ("counted", count.map(|count| function(true, 0, &self.source(count, 0)))),
            ("least", least),
            ("most", most),
            ("spends", resource.map(|resource| self.lambda(&resource.spends, 0))),
            (
                "spent",
                resource.map(|resource| {
                    string(&Wording::new(self.world, Some(kind)).value(&resource.spends).said(&self.world.words))
                }),
            ),
            ("recovers", recovers.map(|recovers| format!("[{}]", recovers.join(",")))),
            ("isSparse", flag(field.is_sparse())),
            ("needsAll", flag(field.needs_every_key())),
            ("holdsOwned", flag(owned)),
        ])
    }

    fn reason(&self, key: &'static str, kind: KindId, expr: &Expr) -> String {
        string(&Phrase::new(key, [("rule", Wording::new(self.world, Some(kind)).value(expr))]).said(&self.world.words))
    }

    fn offer(&mut self, kind: KindId, offer: &Offer) -> String {
        let conditions = offer.conditions.iter().enumerate().map(|(at, condition)| {
            let own = offer.prerequisite(at).map(|field| (field, &condition.kind));
            let (words, own) = match own {
                Some((field, ExprKind::Apply(bearer, ..))) => {
                    self.member(*bearer, Member::Field(field));
                    (self.world.words.say("choice.requires", &[("rule", &"{}")]), format!(",own:{field}"))
                }
                _ => (
                    self.world.words.say("choice.only_if", &[("rule", &words::condition(self.world, kind, offer, at))]),
                    String::new(),
                ),
            };
            format!("{{holds:{},words:{}{own}}}", self.lambda(condition, 1), string(&words))
        });
        let conditions = conditions.collect::<Vec<_>>().join(",");
        // Every record of a kind is among that kind.
        let source = (!matches!(offer.source.kind, ExprKind::Kind(_))).then(|| self.lambda(&offer.source, 0));
        let words = self.reason("choice.not_among", kind, &offer.source);
        format!("{{words:{words},conditions:[{conditions}]{}}}", properties([("source", source)]))
    }

    fn recovery(&mut self, recovery: &Recovery) -> String {
        let amount = properties([("amount", recovery.amount.as_ref().map(|amount| self.lambda(amount, 0)))]);
        format!(
            "{{name:{},label:{}{amount}}}",
            string(&recovery.name),
            string(self.world.words.term(&to_label(&recovery.name)))
        )
    }
}
