//! The kinds of `model.yaml`.

use super::records::Author;
use super::{Role, Scope, Surveyor, Symbol, Want, entries, scalar, scalars};
use crate::base::Text;
use crate::formula::{KindId, Type, is_word_part};
use crate::source::{Entry, Node};

impl Surveyor<'_> {
    pub(super) fn kind_block(&mut self, (name, node): &Entry) {
        self.mention(name, Symbol::Kind(name.to_string()), Role::Defines);
        let world = self.world;
        let Some(kind) = world.kind_named(name) else { return };
        for entry in entries(node.get("fields")) {
            self.field_block(kind, entry);
        }
        for entry in entries(node.get("derived")) {
            let known = world[kind].derived.iter().find(|derived| *derived.name == *entry.0);
            self.definition(entry, Symbol::member(world, kind, &entry.0), Some(kind), known);
        }
        for entry in entries(node.get("checks")) {
            self.check(entry, Some(kind));
        }
        if let Some(owner) = scalar(node.get("of")) {
            self.kind(owner);
        }
        for changer in scalars(node.get("changed_by")) {
            self.formula(changer, &Scope::of(Some(kind)));
        }
        let lists = [node.get("columns"), node.get("pinned"), node.get("sheet").and_then(|sheet| sheet.get("each"))];
        let steps = entries(node.get("steps")).iter().map(|(_, fields)| Some(fields));
        let covered = entries(node.get("covers")).iter().map(|(field, _)| field);
        for member in lists.into_iter().chain(steps).flat_map(scalars).chain(covered) {
            self.member(kind, member, None);
        }
    }

    fn field_block(&mut self, kind: KindId, (name, node): &Entry) {
        let (world, scope) = (self.world, Scope::of(Some(kind)));
        let symbol = Symbol::member(world, kind, name);
        self.mention(name, symbol.clone(), Role::Defines);
        self.typed(node);
        if let Some(of) = scalar(node.get("of")) {
            self.kind(of);
        }
        let at = world[kind].fields.iter().position(|field| *field.name == **name);
        let field = at.map(|at| &world[kind].fields[at]);
        let parameters = field.and_then(|field| field.ty.signature()).map(|signature| &signature.parameters[..]);
        self.parameters(node, &symbol, parameters.unwrap_or_default(), &mut Scope::default());
        if let (Some(at), Some(default)) = (at, node.get("default")) {
            self.field_value((kind, at), default, &scope, Author::Game);
        }
        if let Some(list @ Node::List(..)) = node.get("from") {
            let chosen = field.map_or(&Type::Nothing, |field| field.chosen_type());
            scalars(Some(list)).for_each(|item| drop(self.value(chosen, item, Role::Uses)));
        }
        let keys = ["from", "when", "count", "min", "max", "spends"].map(|key| node.get(key));
        let amounts = entries(node.get("recovers")).iter().map(|(_, amount)| Some(amount));
        for formula in keys.into_iter().chain(amounts).filter_map(scalar) {
            self.formula(formula, &scope);
        }
    }

    /// A type alone, or a block that has one.
    pub(super) fn typed(&mut self, node: &Node) {
        let Some(written) = scalar(node.get("type")).or(scalar(Some(node))) else { return };
        let words = words_of(written);
        for phrase in words.split(|word| ["of", "to", "(", ")"].contains(&word.as_str())) {
            if let [word] = phrase {
                self.kind(word);
                self.want(word, || Want::Type);
            }
        }
    }
}

/// Its words, and each sign as a word of its own.
fn words_of(text: &Text) -> Vec<Text> {
    let (mut words, mut rest) = (vec![], text.trim_start());
    while let Some(first) = rest.chars().next() {
        let length = (rest.len() - rest.trim_start_matches(is_word_part).len()).max(first.len_utf8());
        let start = text.len() - rest.len();
        words.push(text.slice(start..start + length));
        rest = rest[length..].trim_start();
    }
    words
}
