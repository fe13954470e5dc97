//! A part of a game reduced to facts, which can be compared across games.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::sentences::{self, Quote, Section};
use super::{ChangedFact, PrintedChapter, Reading, Subject};
use crate::formula::Look;
use crate::language::Catalogue;

/// By subject and id.
pub type Things = IndexMap<(Subject, String), Thing, FxBuildHasher>;

pub struct Thing {
    pub name: String,
    pub group: String,
    /// The [`digest`] of a thing that is only told to be rewritten, as a chapter is.
    pub content: Option<u64>,
    pub printed: Option<Arc<PrintedChapter>>,
    pub is_hidden: bool,
    facts: IndexMap<String, Fact, FxBuildHasher>,
    words: Catalogue,
}

pub struct Fact {
    pub label: String,
    pub reading: Reading,
    pub essence: Essence,
    /// The author did not write it, so it changes only as a result.
    pub is_computed: bool,
    pub is_hidden: bool,
    pub is_minor: bool,
}

/// What makes two facts the same.
pub enum Essence {
    /// Its JSON.
    Value,
    /// Its JSON, which reads as 0 in a game that lacks it.
    NumberInMap,
    /// The digest of its source, and its words as readers get them if those are to be quoted.
    Prose(u64, Option<Arc<str>>),
    /// The digest of a typed tree. The formula as typed is shown if two trees read alike.
    Tree(u64, String),
    /// The order of those names that both games have.
    Order(Vec<String>),
}

/// A fact's name is the last part of its key.
pub fn name_in(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}

pub fn digest(content: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

pub fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn said(text: impl Into<String>) -> Reading {
    let shown = text.into();
    Reading { json: shown.as_str().into(), shown }
}

impl Fact {
    pub fn of(reading: Reading, essence: Essence) -> Self {
        Fact { label: String::new(), reading, essence, is_computed: false, is_hidden: false, is_minor: false }
    }

    pub fn text(text: impl Into<String>) -> Self {
        Fact::of(said(text), Essence::Value)
    }

    pub fn flag(words: &Catalogue, is_set: bool) -> Self {
        let key = if is_set { "changes.yes" } else { "changes.no" };
        let reading = Reading { shown: words.word(key).to_owned(), json: Catalogue::english().word(key).into() };
        Fact { is_minor: !is_set, ..Fact::of(reading, Essence::Value) }
    }

    pub fn prose(text: &str) -> Self {
        let source = on_one_line(text);
        let essence = Essence::Prose(digest(&source), None);
        Fact::of(said(source), essence).minor()
    }

    /// Prose whose `source` may hold what is private, so that only its `words` are told, if it has any.
    pub fn template(source: &str, words: Option<Arc<str>>) -> Self {
        let untold = || Reading { shown: String::new(), json: serde_json::Value::Null };
        let (reading, is_minor) = (words.as_deref().map(on_one_line).map_or_else(untold, said), words.is_none());
        Fact { is_minor, ..Fact::of(reading, Essence::Prose(digest(on_one_line(source)), words)) }
    }

    pub fn formula(wording: String, typed: &str, tree: u64) -> Self {
        Fact::of(said(wording), Essence::Tree(tree, on_one_line(typed)))
    }

    pub fn order(names: impl Iterator<Item = impl Into<String>>) -> Self {
        Fact::of(said(""), Essence::Order(names.map(Into::into).collect())).minor()
    }

    pub fn minor(self) -> Self {
        Fact { is_minor: true, ..self }
    }

    pub fn hidden_if(self, is_hidden: bool) -> Self {
        Fact { is_hidden: self.is_hidden || is_hidden, ..self }
    }
}

impl Thing {
    pub fn new(words: &Catalogue, name: &str, group: &str) -> Self {
        let (name, group) = (name.to_owned(), group.to_owned());
        Thing {
            name,
            group,
            content: None,
            printed: None,
            is_hidden: false,
            facts: IndexMap::default(),
            words: words.clone(),
        }
    }

    /// A field, rule or derived value, with the facts of how it is shown.
    pub fn with_look(words: &Catalogue, look: &Look, group: &str) -> Self {
        let Look { label, unit, signed, fraction, hidden, is_labelled: _ } = look;
        let mut thing = Thing::new(words, label, group);
        // That it came to be hidden, or shown, is no secret.
        thing.add("changes.fact.hidden", Fact::flag(words, *hidden));
        thing.is_hidden = *hidden;
        thing.add("changes.fact.label", Fact::text(label).minor());
        thing.add("changes.fact.unit", unit.as_ref().map(Fact::text));
        thing.add("changes.fact.signed", Fact::flag(words, *signed).minor());
        thing.add("changes.fact.fraction", Fact::flag(words, *fraction).minor());
        thing
    }

    /// `key` is that of its label in the catalogue.
    pub fn add(&mut self, key: &'static str, fact: impl Into<Option<Fact>>) {
        if let Some(fact) = fact.into() {
            let label = self.words.word(key).to_owned();
            self.add_labelled(name_in(key), &label, fact);
        }
    }

    pub fn add_labelled(&mut self, name: &str, label: &str, fact: Fact) {
        self.facts.insert(name.to_owned(), Fact { label: label.to_owned(), ..fact }.hidden_if(self.is_hidden));
    }
}

/// The facts that differ, each with whether it is hidden in either game.
pub fn changed(old: Option<&Thing>, new: &Thing) -> Vec<(ChangedFact, bool)> {
    let gone = old.iter().flat_map(|old| old.facts.keys()).filter(|name| !new.facts.contains_key(*name));
    let is_either_hidden = |facts: [Option<&Fact>; 2]| facts.iter().flatten().any(|fact| fact.is_hidden);
    let (mut changed, is_revised) = (vec![], old.is_some());
    for name in new.facts.keys().chain(gone) {
        let facts = [old.and_then(|old| old.facts.get(name)), new.facts.get(name)];
        let (Some(either), Some([old, new])) = (facts[1].or(facts[0]), readings_if_different(facts)) else { continue };
        let is_same_source = matches!(
            facts.map(|fact| fact.map(|fact| &fact.essence)),
            [Some(Essence::Prose(before, _)), Some(Essence::Prose(after, _))] if before == after
        );
        let fact = ChangedFact {
            name: name.clone(),
            label: either.label.clone(),
            old,
            new,
            quotes: if is_revised { quotes(facts, &either.label) } else { vec![] },
            follows: is_same_source || facts.iter().flatten().all(|fact| fact.is_computed),
            is_prose: matches!(either.essence, Essence::Prose(..)),
            is_minor: either.is_minor,
        };
        changed.push((fact, is_either_hidden(facts)));
    }
    changed
}

/// None unless each that is there has its words.
fn quotes(facts: [Option<&Fact>; 2], label: &str) -> Vec<Quote> {
    let sections = |fact: Option<&Fact>| match fact.map(|fact| &fact.essence) {
        Some(Essence::Prose(_, Some(words))) => {
            Some(vec![Section { heading: label.to_owned(), text: words.to_string() }])
        }
        Some(_) => None,
        None => Some(vec![]),
    };
    sections(facts[0]).zip(sections(facts[1])).map(|(old, new)| sentences::quotes(&old, &new)).unwrap_or_default()
}

fn readings_if_different(facts: [Option<&Fact>; 2]) -> Option<[Option<Reading>; 2]> {
    let readings = || facts.map(|fact| fact.map(|fact| fact.reading.clone()));
    match facts {
        [Some(old), Some(new)] => match (&old.essence, &new.essence) {
            (Essence::Tree(before, _), Essence::Tree(after, _)) if before == after => None,
            (Essence::Tree(_, before), Essence::Tree(_, after)) if old.reading.shown == new.reading.shown => {
                Some([before, after].map(|typed| Some(said(typed))))
            }
            (Essence::Tree(..), Essence::Tree(..)) => Some(readings()),
            (Essence::Prose(_, Some(before)), Essence::Prose(_, Some(after))) => (before != after).then(readings),
            (Essence::Prose(before, _), Essence::Prose(after, _)) => (before != after).then(readings),
            (Essence::Order(before), Essence::Order(after)) => {
                let [before, after] = [shared(before, after), shared(after, before)];
                let reading = |names: Vec<&str>| Some(Reading { shown: String::new(), json: names.into() });
                (before != after).then(|| [before, after].map(reading))
            }
            _ => (old.reading.json != new.reading.json).then(readings),
        },
        [Some(only), None] | [None, Some(only)] => match only.essence {
            Essence::Order(_) => None,
            Essence::NumberInMap => {
                let zero = Reading { shown: "0".to_owned(), json: 0.into() };
                (only.reading.json != zero.json).then(|| readings().map(|reading| reading.or(Some(zero.clone()))))
            }
            _ => Some(readings()),
        },
        [None, None] => None,
    }
}

/// Those of `names` that `others` has too.
fn shared<'a>(names: &'a [String], others: &[String]) -> Vec<&'a str> {
    let others: FxHashSet<&String> = others.iter().collect();
    names.iter().filter(|name| others.contains(name)).map(String::as_str).collect()
}
