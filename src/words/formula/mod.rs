//! A formula as a player reads it: labels for names, and words for what a calculator lacks.
//!
//! Two formulas that differ in value never read the same, so long as the game's labels differ.

mod calls;
mod carried;
mod changes;
mod choices;
mod dice;
mod figures;
mod loops;
mod names;
mod operators;
mod requirement;

use std::sync::Arc;

pub use carried::{carried, condition};
pub use changes::change;
pub use choices::field_rules;

use super::Phrase;
use super::phrase::Binding;
use crate::formula::{Clause, DefinitionId, Expr, ExprKind, KindId, Type, Value, World};
use crate::language::Catalogue;

/// Makes phrases of the formulas of one scope.
pub struct Wording<'w> {
    world: &'w World,
    /// The kind whose values the formulas see.
    this: Option<KindId>,
    /// By name, innermost last. Any other local reads as its name.
    locals: Vec<(Arc<str>, Local)>,
    /// The rule or derived value that is being defined.
    defining: Option<DefinitionId>,
    /// Whether the record is the reader's own character, and so "you".
    is_addressed: bool,
    /// The record that carries the formulas, which is their first local.
    bearer: Option<Value>,
}

enum Local {
    /// A parameter's label, or the argument of a rule that is spelled out.
    Said(Phrase),
    /// A loop's variable. `noun` is `plain` with whatever tells it from others in scope.
    Variable {
        plain: Phrase,
        noun: Phrase,
        ty: Type,
    },
    Known(Value),
}

/// The right-hand side of a rule or derived value.
pub fn definition(world: &World, id: DefinitionId) -> String {
    let phrase = match (&world[id].reads, &world[id].expr().kind) {
        (Some(_), _) => return entry(world, id, &[]),
        (None, ExprKind::Literal(Value::Number(number))) if world[id].look.fraction => {
            figures::signed_figure(&number.as_fraction())
        }
        _ => Wording::defining(world, id).value(world[id].expr()),
    };
    phrase.said(&world.words)
}

/// The formula of the entry that `keys` lead to, in a value made with `each`. Keys may be left off the end.
pub fn entry(world: &World, id: DefinitionId, keys: &[Value]) -> String {
    let expr = world[id].expr();
    let (clauses, body) =
        if let ExprKind::Each(clauses, body) = &expr.kind { (&clauses[..], &**body) } else { (&[][..], expr) };
    let (mut wording, mut keys) = (Wording::defining(world, id), keys.iter());
    for clause in clauses {
        let Clause::For(name, _) = clause else { continue };
        wording = match keys.next() {
            Some(key) => wording.knowing(name, key.clone()),
            None => wording.within(std::slice::from_ref(clause)),
        };
    }
    let phrase = match &world[id].reads {
        Some(reads) => wording.reads(reads),
        None => wording.value(body),
    };
    phrase.said(&world.words)
}

impl<'w> Wording<'w> {
    /// For formulas that see the values of the kind `this`.
    pub fn new(world: &'w World, this: Option<KindId>) -> Self {
        Wording { world, this, locals: vec![], defining: None, is_addressed: false, bearer: None }
    }

    fn defining(world: &'w World, id: DefinitionId) -> Self {
        let this = if let DefinitionId::Derived(kind, _) = id { Some(kind) } else { None };
        let parameters = world[id].parameters.iter();
        let locals = parameters.map(|given| (given.name.clone(), Local::Said(Phrase::verbatim(given.label.as_str()))));
        Wording { locals: locals.collect(), defining: Some(id), ..Wording::new(world, this) }
    }

    /// Speaks to the player, if the formulas see a character.
    fn addressing(self) -> Self {
        Wording { is_addressed: self.this.is_some_and(|kind| self.world[kind].name.as_str() == "characters"), ..self }
    }

    /// Shows the local `name` as `value`, and so too whatever is read from it.
    pub(super) fn knowing(mut self, name: &str, value: Value) -> Self {
        self.locals.push((name.into(), Local::Known(value)));
        self
    }

    /// Calls the variables of `clauses` by nouns, as "the skill".
    pub fn within(mut self, clauses: &[Clause]) -> Self {
        for clause in clauses {
            if let Clause::For(name, source) = clause {
                self.bind(name, source, false);
            }
        }
        self
    }

    /// Any formula. One that is true or false reads as a clause, fit to follow "if".
    pub fn value(&mut self, expr: &Expr) -> Phrase {
        let said = self.bare(expr);
        let is_named =
            matches!(expr.kind, ExprKind::Get(..) | ExprKind::Index(..) | ExprKind::Rule(..) | ExprKind::Local(..));
        // Its label alone would be taken for the entry of the loop's variable.
        if is_named && self.implied_key(&expr.ty).is_some() {
            return Phrase::new("formula.whole_map", [("map", said.at(Binding::Term))]).binds(Binding::Term);
        }
        said
    }

    /// For a place where a map cannot be taken for one of its entries.
    fn bare(&mut self, expr: &Expr) -> Phrase {
        if let Some(figure) = self.figure(expr) {
            return figure;
        }
        match &expr.kind {
            ExprKind::Literal(Value::Text(text)) if expr.ty == Type::Text => {
                self.literal(&self.world.quoted(text, &expr.span), &expr.ty)
            }
            ExprKind::Literal(value) => self.literal(value, &expr.ty),
            ExprKind::Local(_, name) => self.variable(name),
            ExprKind::This => Phrase::new("formula.itself", []),
            ExprKind::Owner => Phrase::new("formula.owner", []),
            ExprKind::Apply(kind, at, parts) => self.applied((*kind, *at), parts),
            ExprKind::Kind(kind) => self.kind(*kind),
            ExprKind::Rule(rule, arguments) if arguments.is_empty() => self.constant(*rule),
            ExprKind::Rule(rule, arguments) => self.rule(*rule, arguments, expr),
            ExprKind::Get(owner, kind, member) => self.member(owner, *kind, *member),
            ExprKind::Index(base, key) => self.index(base, key),
            ExprKind::List(items) => list(self.values(items, Binding::Clause)),
            ExprKind::Negate(inner) => {
                Phrase::new("formula.negative", [("value", self.at(inner, Binding::Term))]).binds(Binding::Sum)
            }
            ExprKind::Not(inner) => self.negation(inner),
            ExprKind::Binary(op, left, right) => self.binary(*op, left, right),
            ExprKind::If(parts) => self.choice(parts),
            ExprKind::Comprehension(clauses, body) => self.comprehension(clauses, body, loops::EACH),
            ExprKind::Each(clauses, body) => {
                // This is never part of another formula, so it needs no brackets.
                let (loops, value) = self.looping(clauses, loops::EACH, |inner| inner.value(body));
                Phrase::new("formula.entries", [("value", value), ("loops", loops)]).binds(Binding::Clause)
            }
            ExprKind::Call(builtin, arguments) => self.call(*builtin, arguments),
        }
    }

    fn words(&self) -> &'w Catalogue {
        &self.world.words
    }

    fn at(&mut self, expr: &Expr, needed: Binding) -> Phrase {
        self.value(expr).at(needed)
    }

    fn values(&mut self, exprs: &[Expr], needed: Binding) -> Vec<Phrase> {
        exprs.iter().map(|expr| self.at(expr, needed)).collect()
    }

    fn local(&self, name: &str) -> Option<&Local> {
        self.locals.iter().rfind(|(own, _)| **own == *name).map(|(_, local)| local)
    }
}

fn list(items: Vec<Phrase>) -> Phrase {
    if let [only] = &items[..] {
        return Phrase::new("formula.just", [("item", only.clone().at(Binding::Term))]).binds(Binding::Term);
    }
    let items: Vec<Phrase> = items.into_iter().map(|item| item.at(Binding::Or)).collect();
    Phrase::series(&items, "list.comma")
}

/// A phrase such as "the sum of …", which ends where `last` does.
fn leading(make: impl FnOnce(Phrase) -> Phrase, last: Phrase) -> Phrase {
    let last = last.at_or(Binding::Noun, Binding::Trailing);
    let binding = last.binding.min(Binding::Noun);
    make(last).binds(binding)
}

/// A phrase with the holes `left` and `right`.
fn pair(key: &'static str, left: Phrase, right: Phrase, binding: Binding) -> Phrase {
    Phrase::new(key, [("left", left), ("right", right)]).binds(binding)
}
