//! What a tag prints in prose. A template holds a choice as its word, a decimal with a point and dice with a `d`, so that it compares
//! and calculates alike in every language. Labels and the readers' decimal mark come only as the value is printed.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use tera::{Kwargs, State, Tera};

use super::GameView;
use super::scan::{Scanned, Tag};
use crate::formula::{Dice, Number, Type, World};
use crate::language::Catalogue;

const FILTER: &str = "__readable";

/// The filters after which a word could no longer be told.
const REWORDING: [&str; 5] = ["capitalize", "title", "upper", "lower", "join"];

/// The argument that gives the name before the token at `end`, if a name stands there.
pub(super) fn name_before(template: &Scanned, tag: &Tag, end: usize) -> String {
    let token = end.checked_sub(1).map_or("", |at| template.token(tag, at));
    format!("name=\"{}\"", if token.chars().all(|c| c.is_alphanumeric() || c == '_') { token } else { "" })
}

/// Where a tag that prints must make its value readable early, and how. What follows an `if` is left to decide.
pub(super) fn insertion(template: &Scanned, tag: &Tag) -> Option<(usize, String)> {
    let token = |at: usize| template.token(tag, at);
    let mut printed = (0..tag.tokens.len()).take_while(|at| token(*at) != "if");
    let at = printed.find(|at| token(*at) == "|" && REWORDING.contains(&token(at + 1)))?;
    let depth: i32 = (0..at).map(|at| i32::from(token(at) == "(") - i32::from(token(at) == ")")).sum();
    let is_compared = (at..tag.tokens.len())
        .take_while(|at| token(*at) != "else")
        .any(|at| ["=", "in"].contains(&token(at)) && token(at - 1) != "sep");
    (depth == 0 && !is_compared)
        .then(|| (tag.tokens[at].start, format!("|{FILTER}({}) ", name_before(template, tag, at))))
}

pub(super) fn register(tera: &mut Tera, view: Arc<GameView>) {
    tera.register_filter(FILTER, move |value: tera::Value, arguments: Kwargs, _: &State| {
        let name = arguments.get::<&str>("name").ok().flatten().unwrap_or_default();
        let readable = |value: &tera::Value| match value.as_str().filter(|_| !value.is_safe()) {
            Some(text) => view.readable.text(view.world(), text, name).into_owned().into(),
            None => value.clone(),
        };
        match value.as_array() {
            Some(items) => tera::Value::from(items.iter().map(readable).collect::<Vec<tera::Value>>()),
            None => readable(&value),
        }
    });
}

#[derive(Default)]
pub(super) struct Readable {
    /// Whether anything prints otherwise than a template holds it.
    pub is_needed: bool,
    /// Of the fields, derived values and rules of each name.
    types: FxHashMap<String, Vec<Type>>,
    /// The label of each word of a choice, or `None` where two choices disagree.
    labels: FxHashMap<String, Option<String>>,
    /// What readers see of the dice that templates have been given.
    dice: Mutex<FxHashMap<String, String>>,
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

    /// As a template holds them, which a formula can read.
    pub fn held_dice(&self, world: &World, dice: &Dice) -> String {
        let (held, shown) = (dice.read_out(&Catalogue::default()), dice.read_out(&world.words));
        if held != shown {
            self.dice.lock().unwrap_or_else(PoisonError::into_inner).insert(held.clone(), shown);
        }
        held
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
        if let Some(shown) = self.dice.lock().unwrap_or_else(PoisonError::into_inner).get(text) {
            return shown.clone().into();
        }
        match self.labels.get(text) {
            Some(Some(label)) => label.into(),
            _ if Number::parse(text).is_some() => world.words.figure(text),
            _ => world.words.made_figure(text),
        }
    }
}
