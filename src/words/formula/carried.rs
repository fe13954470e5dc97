//! The rules that records carry, as a stat block gives them: "Grace 13 or Wits 15", "1d10 + Level".

use super::{Local, Wording};
use crate::formula::{Bearer, Body, Expr, FieldId, KindId, Member, MessagePart, Offer, Type, Value, World};
use crate::language::Catalogue;
use crate::words::Phrase;
use crate::words::phrase::Binding;

/// For the formulas that `bearer` has in a field.
pub(super) fn carried_by<'w>(world: &'w World, (kind, at): FieldId, bearer: &Bearer) -> Wording<'w> {
    let Some(signature) = world[kind].fields[at].ty.signature() else { return Wording::new(world, None) };
    let this = signature.scope(world, kind).locals.swap_remove(0).0;
    let mut wording = Wording::new(world, Some(signature.of)).addressing();
    wording.bearer = bearer.record.clone().map(Value::Record);
    let its_own = Phrase::new("formula.this", [("noun", Phrase::noun(world.noun(kind)))]);
    wording.locals.push(match &bearer.record {
        Some(record) => (this, Local::Known(Value::Record(record.clone()))),
        None => (this, Local::Said(its_own)),
    });
    let labels = signature.parameters.iter().map(|given| (given.name.clone(), Phrase::verbatim(given.label.as_str())));
    wording.locals.extend(labels.map(|(name, label)| (name, Local::Said(label))));
    wording
}

/// A record's formula or changes. One that is true or false is fit to follow "Requires".
pub fn carried(world: &World, field: FieldId, bearer: &Bearer) -> String {
    let mut wording = carried_by(world, field, bearer);
    let phrase = match &bearer.carried.code.body {
        Body::Formula { reads: Some(reads), .. } => wording.reads(reads),
        Body::Formula { expr, .. } if expr.ty == Type::Boolean => wording.requirement(expr),
        Body::Formula { expr, .. } => wording.value(expr),
        Body::Changes(changes) => {
            let changes = changes.iter().map(|change| wording.change(change));
            changes
                .reduce(|first, second| Phrase::new("change.both", [("first", first), ("second", second)]))
                .unwrap_or_else(|| Phrase::new("formula.nothing", []))
        }
    };
    phrase.said(&world.words)
}

/// One condition of a `from` in a field of `kind`, fit to follow "only if".
pub fn condition(world: &World, kind: KindId, offer: &Offer, at: usize) -> String {
    Wording::new(world, Some(kind))
        .addressing()
        .within(&[offer.clause()])
        .value(&offer.conditions[at])
        .said(&world.words)
}

impl Wording<'_> {
    /// A record's own formula, by the name of its field.
    pub(super) fn applied(&mut self, (kind, at): FieldId, parts: &[Expr]) -> Phrase {
        let field = &self.world[kind].fields[at];
        let is_condition = field.ty.signature().is_some_and(|own| own.result == Some(Type::Boolean));
        let is_named_so = self.words().names_a_requirement(&field.look.label)
            || self.world.is_translation && Catalogue::english().names_a_requirement(&field.name);
        if is_condition && parts.len() <= 2 && is_named_so {
            let owner = self.plainly(&parts[0]).at(Binding::Noun);
            return Phrase::new("formula.qualifies", [("owner", owner)]).binds(Binding::Comparison);
        }
        let mut said = self.member(&parts[0], kind, Member::Field(at));
        if parts.len() > 2 {
            let arguments = Phrase::series(&self.values(&parts[2..], Binding::Sum), "list.and");
            said = Phrase::new("formula.rule", [("rule", said), ("arguments", arguments)]).binds(Binding::Noun);
        }
        if is_condition { Phrase::new("formula.is_met", [("rule", said)]).binds(Binding::Comparison) } else { said }
    }

    /// The author's own wording, with each hole in words.
    pub(super) fn reads(&mut self, parts: &[MessagePart]) -> Phrase {
        let parts = parts.iter().map(|part| match part {
            MessagePart::Words(words) => words.clone(),
            MessagePart::Hole(expr) => self.value(expr).said(self.words()),
        });
        Phrase::verbatim(parts.collect::<String>())
    }
}
