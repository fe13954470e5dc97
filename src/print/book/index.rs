//! The terms of the index, each with the labels of its places. Typst finds their pages.

use std::fmt::Write;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::homes::Homes;
use crate::base::Collation;
use crate::base::escape::typst as string;
use crate::book::reference::shown::listed_kinds;
use crate::formula::{Ref, World};
use crate::language::Catalogue;

#[derive(Default)]
struct Term {
    words: String,
    defined: Vec<String>,
    mentioned: Vec<String>,
}

/// By each term in lower case.
#[derive(Default)]
pub struct Index(IndexMap<String, Term>);

impl Index {
    fn term(&mut self, words: &str) -> &mut Term {
        let words = words.replace('\n', " ");
        self.0.entry(words.to_lowercase()).or_insert_with(|| Term { words, ..Term::default() })
    }

    pub fn define(&mut self, words: &str, label: Option<&str>) {
        if let Some(label) = label {
            self.term(words).defined.push(label.to_owned());
        }
    }

    /// Each record that is set out or mentioned, under its name and its aliases.
    pub fn add_records(&mut self, world: &World, homes: &Homes, mentions: &FxHashMap<Ref, Vec<String>>) {
        for reference in listed_kinds(world).flat_map(|kind| world.refs(kind)) {
            let record = world.record(&reference);
            // Its page may have only the name.
            let alias = |alias: &Arc<str>| world.words.say("print.alias", &[("alias", alias), ("name", &record.name)]);
            for name in
                record.named.then(|| record.name.to_string()).into_iter().chain(record.aliases.iter().map(alias))
            {
                self.define(&name, homes.of(&reference));
                if let Some(labels) = mentions.get(&reference) {
                    self.term(&name).mentioned.extend(labels.iter().cloned());
                }
            }
        }
    }

    /// An array of groups, each with its letter and its terms. `None` if there are none.
    pub fn write(&self, words: &Catalogue) -> Option<String> {
        let (collation, articles) = (Collation::of(words.language()), words.word("grammar.unsorted"));
        let articles = if words.is_shipped() { articles } else { "" };
        let mut terms: Vec<(&str, &Term)> =
            self.0.values().map(|term| (sorted_by(&term.words, articles), term)).collect();
        terms.retain(|(key, _)| !key.is_empty());
        terms.sort_by(|(a, _), (b, _)| collation.compare(a, b));
        let array = |labels: &[String]| labels.iter().map(|label| string(label) + ",").collect::<String>();
        let mut out = String::from("(\n");
        for group in terms.chunk_by(|(a, _), (b, _)| letter(a, &collation) == letter(b, &collation)) {
            _ = writeln!(out, "  ({}, (", string(&letter(group[0].0, &collation)));
            for (_, Term { words, defined, mentioned }) in group {
                _ = writeln!(out, "    ({}, ({}), ({})),", string(words), array(defined), array(mentioned));
            }
            out.push_str("  )),\n");
        }
        (!terms.is_empty()).then(|| out + ")")
    }
}

/// Less the signs and the article that it starts with.
fn sorted_by<'a>(term: &'a str, articles: &str) -> &'a str {
    let term = term.trim_start_matches(|c: char| !c.is_alphanumeric());
    let is_article = |word: &str| articles.split(' ').any(|article| article == word.to_lowercase());
    match term.split_once([' ', '\'', '’']) {
        Some((first, rest)) if is_article(first) && rest.starts_with(char::is_alphanumeric) => rest,
        _ => term,
    }
}

/// That of its group, or nothing for a figure or a script that has thousands. `É` is with `E`, but in Swedish `Å` is alone.
fn letter(term: &str, collation: &Collation) -> String {
    let first = term.chars().next().filter(|first| first.is_alphabetic() && *first < '\u{2e80}');
    let Some(first) = first.and_then(|first| first.to_uppercase().next()) else { return String::new() };
    let base = first.nfd().next().unwrap_or(first);
    let sorts_with_base = collation.compare(&format!("{first}a"), &format!("{base}b")).is_lt()
        && collation.compare(&format!("{base}a"), &format!("{first}b")).is_lt();
    if sorts_with_base { base } else { first }.to_string()
}
