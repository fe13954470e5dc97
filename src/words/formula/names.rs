//! Variables, kinds, records, their values and entries, and calls of rules.

use super::{Local, Wording, leading};
use crate::formula::{Builtin, Expr, ExprKind, KindId, Member, RuleId, Type, Value, to_label};
use crate::words::Phrase;
use crate::words::phrase::Binding;

/// The longest formula, in bytes, of a rule that is spelled out in the middle of another.
const SHORT_RULE: usize = 200;

/// The value of the record itself that `expr` is.
pub(super) fn own_member(expr: &Expr) -> Option<(KindId, Member)> {
    match &expr.kind {
        ExprKind::Get(owner, kind, member) if matches!(owner.kind, ExprKind::This) => Some((*kind, *member)),
        _ => None,
    }
}

/// Whether `ty` holds a number for each record of `keys`.
pub(super) fn rates(ty: &Type, keys: KindId) -> bool {
    matches!(ty, Type::Map(key, entry) if **key == Type::Record(keys) && entry.is_numeric())
}

impl Wording<'_> {
    pub(super) fn label(&self, kind: KindId, member: Member) -> Phrase {
        Phrase::verbatim(self.world[kind].label(member))
    }

    /// Whether a value of the record itself has this label.
    fn is_own_label(&self, label: &str) -> bool {
        let Some(kind) = self.this.map(|kind| &self.world[kind]) else { return false };
        kind.values().any(|member| kind.label(member).eq_ignore_ascii_case(label))
    }

    /// The derived map that is labelled as the kind of its keys, so that `skill.axe` is just "Axe".
    pub(super) fn namesake(&self, keys: KindId) -> Option<Member> {
        let is_named = |label: &str| self.words().singular(label) == self.words().singular(&self.world[keys].title);
        let mut derived = self.world[self.this?].derived.iter();
        derived.position(|map| rates(map.ty(), keys) && is_named(&map.look.label)).map(Member::Derived)
    }

    pub(super) fn variable(&self, name: &str) -> Phrase {
        match self.local(name) {
            Some(Local::Said(phrase)) => phrase.clone(),
            Some(Local::Variable { noun, .. }) => Phrase::new("formula.variable", [("noun", noun.clone())]),
            _ => Phrase::verbatim(self.words().term(&to_label(name))),
        }
    }

    pub(super) fn kind(&self, kind: KindId) -> Phrase {
        let title = self.world[kind].title.as_str();
        if self.is_own_label(title) {
            return Phrase::new("formula.whole_kind", [("kind", Phrase::verbatim(title))]);
        }
        Phrase::verbatim(title)
    }

    /// Where "Axe" stands for a number, the record is "the skill Axe".
    pub(super) fn literal(&self, value: &Value, ty: &Type) -> Phrase {
        let shown = self.shown(value, ty);
        match ty {
            Type::Record(kind) if self.namesake(*kind).is_some() => {
                let noun = Phrase::noun(self.world.noun(*kind));
                Phrase::new("formula.record", [("noun", noun), ("name", shown)])
            }
            _ => shown,
        }
    }

    /// For a place where only a record can stand, so that its name is enough.
    pub(super) fn plainly(&mut self, expr: &Expr) -> Phrase {
        match &expr.kind {
            ExprKind::Literal(record @ Value::Record(_)) => self.shown(record, &expr.ty),
            _ => self.value(expr),
        }
    }

    pub(super) fn member(&mut self, owner: &Expr, kind: KindId, member: Member) -> Phrase {
        let label = self.label(kind, member);
        if matches!(owner.kind, ExprKind::This) {
            return label;
        }
        if let ExprKind::Call(Builtin::Lookup, arguments) = &owner.kind {
            let (table, number) = (self.value(&arguments[0]), self.at(&arguments[1], Binding::Sum));
            let label = Phrase::verbatim(self.words().in_formula(self.world[kind].label(member)));
            let holes = [("label", label), ("table", table), ("number", number)];
            return Phrase::new("formula.looked_up", holes).binds(Binding::Noun);
        }
        let is_owned =
            matches!(&owner.kind, ExprKind::Get(..)) && own_member(owner).is_none() && self.known(owner).is_none();
        let owner = self.plainly(owner);
        if self.world[kind].member_type(member) == Type::Boolean {
            let holes = [("owner", owner.at(Binding::Noun)), ("label", label)];
            return Phrase::new("formula.marked", holes).binds(Binding::Comparison);
        }
        match owner.binding {
            // No arithmetic can follow a record.
            Binding::Name if is_owned => self.member_of(owner, kind, member).binds(Binding::Term),
            Binding::Name => Phrase::new("formula.possessive", [("owner", owner), ("label", label)]),
            _ => self.member_of(owner, kind, member),
        }
    }

    /// "The weight of …".
    pub(super) fn member_of(&self, owner: Phrase, kind: KindId, member: Member) -> Phrase {
        let label = Phrase::verbatim(self.words().in_formula(self.world[kind].label(member)));
        leading(|owner| Phrase::new("formula.value_of", [("label", label), ("owner", owner)]), owner)
    }

    pub(super) fn index(&mut self, base: &Expr, key: &Expr) -> Phrase {
        let said = self.plainly(key).at(Binding::Name);
        if let Type::List(item) = &base.ty {
            // An inline kind has no list of its own that this could be taken for.
            if let (Some(inline), Some((kind, member)), Some(1)) =
                (self.world.inline_kind(item), own_member(base), self.whole(key))
                && self.words().singular(&inline.title) == self.words().singular(self.world[kind].label(member))
            {
                return Phrase::new("formula.earliest", [("noun", Phrase::noun(inline.noun()))]);
            }
            return leading(|list| Phrase::new("formula.item", [("position", said), ("list", list)]), self.value(base));
        }
        let is_implied = matches!(&key.kind, ExprKind::Local(_, name) if self.implied_key(&base.ty) == Some(&**name));
        if let Some((kind, member)) = own_member(base) {
            let (label, known) = (self.world[kind].label(member), self.known(key));
            let is_namesake = matches!(key.ty, Type::Record(keys) if self.namesake(keys) == Some(member));
            match known {
                Some(Value::Record(_)) if is_namesake => return said,
                _ if is_namesake => return Phrase::new("formula.own_entry", [("key", said)]).binds(Binding::Term),
                Some(Value::Record(_) | Value::Text(_) | Value::Translated(_)) if !label.contains(' ') => {
                    let label = Phrase::verbatim(self.words().in_formula(label));
                    return Phrase::new("formula.named_entry", [("key", said), ("label", label)]);
                }
                _ => {}
            }
        }
        if let ExprKind::Get(owner, kind, member) = &base.kind
            && (matches!(owner.kind, ExprKind::Owner | ExprKind::Local(..)) || own_member(owner).is_some())
            && matches!(self.known(key), Some(Value::Record(_) | Value::Text(_) | Value::Translated(_)))
            && self.known(owner).is_none()
            && !self.world[*kind].label(*member).contains(' ')
        {
            let label = Phrase::verbatim(self.words().in_formula(self.world[*kind].label(*member)));
            let entry = Phrase::new("formula.named_entry", [("key", said), ("label", label)]);
            return Phrase::new("formula.possessive", [("owner", self.at(owner, Binding::Name)), ("label", entry)]);
        }
        if is_implied && matches!(base.kind, ExprKind::Get(..) | ExprKind::Index(..)) && self.known(base).is_none() {
            return self.bare(base);
        }
        // Arithmetic after a numeric key would seem to be part of it.
        let binding = if key.ty.is_numeric() { Binding::Noun } else { Binding::Term };
        Phrase::new("formula.entry", [("map", self.bare(base).at(Binding::Term)), ("key", said)]).binds(binding)
    }

    pub(super) fn rule(&mut self, rule: RuleId, arguments: &[Expr], call: &Expr) -> Phrase {
        let (world, label) = (self.world, self.world[rule].look.label.as_str());
        // "Health = Health" tells nothing.
        if let Some(defined) = self.defining.map(|id| &world[id])
            && defined.look.label.eq_ignore_ascii_case(label)
            && (world[rule].source.len() <= SHORT_RULE || is_whole_formula(call, defined.expr()))
        {
            return self.spelled_out(rule, arguments);
        }
        let said = self.values(arguments, Binding::Sum);
        let key = if self.words().ends_in_preposition(label) { "formula.leading_rule" } else { "formula.rule" };
        // "Cost for Power and Range" says no more than "Cost", whose own formula names them.
        let own_parameters = world[rule].parameters.iter().map(|given| Phrase::verbatim(given.label.as_str()));
        if key == "formula.rule" && own_parameters.eq(said.iter().cloned()) && !self.is_own_label(label) {
            return Phrase::verbatim(label);
        }
        // Among several, "Score for the skill" would seem to take in the next.
        let is_nested = |said: &Phrase| arguments.len() > 1 && said.is("formula.entry");
        let said: Vec<Phrase> =
            said.into_iter().map(|said| if is_nested(&said) { said.at(Binding::Name) } else { said }).collect();
        let holes = [("rule", Phrase::verbatim(label)), ("arguments", Phrase::series(&said, "list.and"))];
        Phrase::new(key, holes).binds(Binding::Noun)
    }

    /// The rule's own formula, with the arguments in place of its parameters.
    fn spelled_out(&mut self, rule: RuleId, arguments: &[Expr]) -> Phrase {
        // Only one level is spelled out, or the words could double with each.
        let (defining, outer) = (self.defining.take(), self.locals.len());
        let said = self.values(arguments, Binding::Clause);
        let names = self.world[rule].parameters.iter().map(|given| given.name.clone());
        self.locals.extend(names.zip(said.into_iter().map(Local::Said)));
        let phrase = self.value(self.world[rule].expr());
        self.locals.truncate(outer);
        self.defining = defining;
        phrase
    }
}

fn is_whole_formula(part: &Expr, formula: &Expr) -> bool {
    let body = if let ExprKind::Each(_, body) = &formula.kind { body } else { formula };
    std::ptr::eq(part, body)
}
