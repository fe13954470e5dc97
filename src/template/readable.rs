//! What a tag prints in prose. A template holds a choice as its word and a decimal with a point, so that it compares
//! and calculates alike in every language. Labels and the readers' decimal mark come only as the value is printed.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::formula::{Number, Type, World};

#[derive(Default)]
pub(super) struct Readable {
    /// Whether anything prints otherwise than a template holds it.
    pub is_needed: bool,
    /// Of the fields, derived values and rules of each name.
    types: FxHashMap<String, Vec<Type>>,
    /// The label of each word of a choice, or `None` where two choices disagree.
    labels: FxHashMap<String, Option<String>>,
}

impl Readable {
    pub fn of(world: &World) -> Self {
        let members = || {
            let of_kinds = world.kinds.values().flat_map(|kind| {
                kind.members().map(move |member| (kind.member_name(member), kind.member_type(member)))
            });
            of_kinds.chain(world.rules.iter().map(|(name, rule)| (name.as_str(), rule.definition.ty().clone())))
        };
        let words = &world.words;
        let is_plain = words.decimal_mark() == '.' && words.word("formula.true") == "true";
        if is_plain && !members().any(|(_, ty)| ty.has_labels()) {
            return Readable::default();
        }
        let mut readable = Readable { is_needed: true, ..Readable::default() };
        for (name, ty) in members() {
            for options in ty.choices() {
                for (word, label) in options.iter().zip(options.labels()) {
                    let known = readable.labels.entry(word.to_string()).or_insert_with(|| Some(label.to_string()));
                    known.take_if(|known| **known != **label);
                }
            }
            readable.types.entry(name.to_owned()).or_default().push(ty);
        }
        readable
    }

    /// `name` is the one that the tag ends in, which tells what sort of value it prints if the game has it too.
    pub fn text<'a>(&'a self, world: &World, text: &'a str, name: &str) -> Cow<'a, str> {
        let types = self.types.get(name).map_or(&[][..], Vec::as_slice);
        let mut choices = types.iter().flat_map(Type::choices);
        if let Some(options) = choices.find(|options| options.iter().any(|word| **word == *text)) {
            return options.label(text).into();
        }
        if !types.is_empty() && types.iter().all(|ty| *ty.innermost() == Type::Text) {
            return world.words.made_figure(text);
        }
        match self.labels.get(text) {
            Some(Some(label)) => label.into(),
            _ if Number::parse(text).is_some() => world.words.figure(text),
            _ => world.words.made_figure(text),
        }
    }
}
