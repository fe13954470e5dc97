//! Rules, derived values, checks and worked examples.

use super::records::Author;
use super::{Local, Role, Scope, Surveyor, Symbol, Want, entries, scalar};
use crate::base::Text;
use crate::formula::{Definition, KindId, Number, Parameter, Type};
use crate::source::rewrite::scalar_extent;
use crate::source::{Entry, Node};

impl Surveyor<'_> {
    pub(super) fn rule(&mut self, entry: &Entry) {
        let (name, node) = entry;
        let is_known_check = self.game.game_checks.iter().any(|check| *check.name == **name);
        if is_known_check || node.get("that").or(node.get("message")).is_some() {
            return self.check(entry, None);
        }
        let world = self.world;
        let known = world.rule_named(name).map(|rule| &world[rule]);
        self.definition(entry, Symbol::Rule(name.to_string()), None, known);
        if let Some(formula) = scalar(node.get("is")).or(scalar(Some(node))) {
            self.show_beside(formula, name, &Scope::default());
        }
    }

    /// Shows the value of `name` after its `formula`, unless that is typed as the value.
    fn show_beside(&mut self, formula: &Text, name: &str, scope: &Scope) {
        if Number::parse(formula).is_none() {
            self.show(scalar_extent(&formula.span).end, name, scope);
        }
    }

    /// `known` is what the compiler made of it, which in a variant may have more than is written here.
    pub(super) fn definition(
        &mut self,
        entry: &Entry,
        symbol: Symbol,
        this: Option<KindId>,
        known: Option<&Definition>,
    ) {
        let (name, node) = entry;
        self.mention(name, symbol.clone(), Role::Defines);
        let mut scope = Scope::of(this);
        self.parameters(node, &symbol, known.map_or(&[], |known| &known.parameters[..]), &mut scope);
        if let Some(ty) = node.get("type") {
            self.typed(ty);
        }
        match (scalar(node.get("each")), known.and_then(|known| known.each.as_ref())) {
            (Some(each), _) => self.loops(each, &mut scope),
            (None, Some(inherited)) => {
                let own = std::mem::take(&mut self.found);
                self.loops(inherited, &mut scope);
                self.found = own;
            }
            (None, None) => {}
        }
        if let Some(formula) = scalar(node.get("is")).or(scalar(Some(node))) {
            self.formula(formula, &scope);
        }
        if let Some(reads) = scalar(node.get("reads")) {
            self.message(reads, &scope);
        }
    }

    /// Adds to `scope` those that `node` gives and those that are `known`.
    pub(super) fn parameters(&mut self, node: &Node, owner: &Symbol, known: &[Parameter], scope: &mut Scope) {
        scope.locals.extend(known.iter().map(|given| Local {
            name: given.name.clone(),
            ty: given.ty.clone(),
            symbol: Some(owner.within(&given.name)),
        }));
        for (name, given) in entries(node.get("given")) {
            self.typed(given);
            let ty = scope.local(name).map_or(Type::Nothing, |local| local.ty.clone());
            self.bind(name, ty, Some(owner), scope);
        }
    }

    pub(super) fn check(&mut self, (name, node): &Entry, this: Option<KindId>) {
        let kind = this.map(|kind| self.world[kind].name.to_string());
        self.mention(name, Symbol::Check(kind, name.to_string()), Role::Defines);
        let mut scope = Scope::of(this);
        if let Some(each) = scalar(node.get("each")) {
            self.loops(each, &mut scope);
        }
        if let Some(that) = scalar(node.get("that")) {
            self.formula(that, &scope);
        }
        if let Some(message) = scalar(node.get("message")) {
            self.message(message, &scope);
        }
    }

    pub(super) fn example(&mut self, (id, node): &Entry) {
        let symbol = Symbol::Example(id.to_string());
        self.mention(id, symbol.clone(), Role::Defines);
        let example = self.game.examples.iter().position(|example| *example.id == **id);
        let mut scope = Scope { example, ..Scope::default() };
        if let (Some(name), Some(kind)) = (scalar(node.get("character")), self.game.characters()) {
            (scope.this, scope.subject) = (Some(kind), self.value(&Type::Record(kind), name, Role::Uses));
        }
        for (name, formula) in entries(node.get("let")) {
            let formula = scalar(Some(formula));
            if let Some(formula) = formula {
                self.formula(formula, &scope);
            }
            let ty = formula.and_then(|formula| self.checked_type(formula, &scope));
            self.bind(name, ty.unwrap_or(Type::Nothing), Some(&symbol), &mut scope);
            if let Some(formula) = formula {
                self.show_beside(formula, name, &scope);
            }
        }
        for (name, expected) in entries(node.get("expect")) {
            self.want(name, || Want::Words(scope.locals.iter().map(|local| format!("{}: ", local.name)).collect()));
            if let Some(local) = scope.local(name) {
                self.local(name, local, Role::Key);
                self.data(expected, &local.ty, None, Author::Player);
            }
        }
        if let Some(text) = scalar(node.get("text")) {
            self.prose(text, &scope);
        }
    }
}
