//! The languages of a game, and the game in each of them.
//!
//! A game in a language is loaded anew from the same source trees, with a translation that its stages ask for texts.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Game;
use super::drafts::Draft;
use super::load::assemble_in;
use super::translated::translate_terms;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::base::{Asset, limits};
use crate::language::Catalogue;
use crate::source::{Layer, text_of, unused};
use crate::translation::{Translation, language_code};

#[derive(Default)]
pub struct Languages {
    /// The one that the game is written in, and its title there, by which forms and browsers know it.
    pub original: String,
    pub title: String,
    /// The codes of those that it is translated into, in order.
    pub others: Vec<String>,
    /// What the game was loaded from, if it may be loaded again.
    pub(super) layers: Vec<Layer>,
    /// The same for the records, which those layers lack, by kind.
    pub(super) records: Vec<Vec<Draft>>,
}

/// What a game is loaded with.
#[derive(Clone, Copy)]
pub struct Edition<'a> {
    pub words: &'a Catalogue,
    /// With the game in its own language.
    pub translation: Option<(&'a Arc<Translation>, &'a Game)>,
    pub keeps_records: bool,
}

pub fn is_same_language(one: &str, other: &str) -> bool {
    one.replace('_', "-").eq_ignore_ascii_case(&other.replace('_', "-"))
}

/// A language's file in each layer that has one, the original game's first.
fn files<'a>(layers: &'a [Layer], language: &'a str) -> impl Iterator<Item = &'a Asset> {
    let all = layers.iter().flat_map(|layer| &layer.translations);
    all.filter(move |(name, _)| is_same_language(name, language)).map(|(_, file)| file)
}

fn read_translation(layers: &[Layer], language: &str, report: &mut Report) -> Option<Translation> {
    let files: Vec<_> = files(layers, language).map(|file| report.ok(text_of(file))).collect();
    Translation::read(language, &files.into_iter().collect::<Option<Vec<_>>>()?, report)
}

/// Rulesmith's own words in a language, with those that its file replaces.
fn catalogue(translation: &Translation, report: &mut Report) -> Catalogue {
    let mut words = Catalogue::of(&translation.language);
    for entry in words.entries() {
        if !words.is_shipped() && !entry.is_grammar {
            translation.count_phrase(&entry.key, entry.english);
        }
        if let Some((phrase, place)) = translation.written(&entry.key, entry.english) {
            report.ok(words.replace(&entry.key, phrase).map_err(|problem| problem.at(place)));
        }
    }
    words
}

/// A file for the game's own language replaces only Rulesmith's words.
pub fn own_words(layers: &[Layer], language: &str, report: &mut Report) -> Catalogue {
    let own = files(layers, language).next().and_then(|_| read_translation(layers, language, report));
    own.map_or_else(|| Catalogue::of(language), |own| catalogue(&own, report))
}

/// The codes of the files of `translations/`, less that of the game's own language.
pub fn other_languages(layers: &[Layer], own: &str, report: &mut Report) -> Vec<String> {
    let mut all = BTreeMap::new();
    for layer in layers {
        let mut seen = BTreeMap::new();
        for (name, file) in &layer.translations {
            let Some(code) = language_code(name) else {
                report.push(unused(&file.span(), "name it with its language's code, as in `fr.po` or `pt-BR.po`"));
                continue;
            };
            if let Some(first) = seen.insert(code.clone(), file) {
                let problem = Diagnostic::error("duplicate-key", &file.span(), format!("two files are for `{code}`"));
                report.push(problem.with_related(&first.span(), "the other").with_hint("keep one of them"));
            }
            all.extend((!is_same_language(&code, own)).then_some((code, file)));
        }
    }
    if let Some(excess) = all.values().nth(limits::LANGUAGES) {
        report.push(Diagnostic::limit("the game has too many translations", limits::LANGUAGES).at(&excess.span()));
    }
    all.into_keys().collect()
}

impl Game {
    /// The code by which the game knows a language that it is translated into. `None` for its own.
    pub fn other_language(&self, language: &str) -> Result<Option<&str>, Diagnostic> {
        let Languages { original, others, .. } = &self.languages;
        match others.iter().find(|known| is_same_language(known, language)) {
            None if is_same_language(original, language) => Ok(None),
            None => {
                let known = did_you_mean(language, others.iter().chain([original]));
                let problem = Diagnostic::unplaced("unknown-language", format!("this game is not in `{language}`"));
                Err(problem.with_hint(format!("{known}; `rulesmith translate` starts a translation")))
            }
            Some(code) => Ok(Some(code)),
        }
    }

    pub fn translation(&self, language: &str, report: &mut Report) -> Option<Translation> {
        read_translation(&self.languages.layers, language, report)
    }

    /// What the games that this one extends have translated.
    pub fn inherited_translation(&self, language: &str, report: &mut Report) -> Option<Translation> {
        read_translation(self.languages.layers.split_last()?.1, language, report)
    }

    /// This game's own file for a language, however its name is spelled.
    pub fn translation_file(&self, language: &str) -> Option<Asset> {
        files(std::slice::from_ref(self.languages.layers.last()?), language).next().cloned()
    }

    /// The prose of this game's records must be filled already, since formulas go on comparing it.
    pub fn translated(&self, translation: &Arc<Translation>, report: &mut Report) -> Option<Game> {
        let (mut words, room) = (catalogue(translation, report), Arc::default());
        translate_terms(&mut words, translation, self);
        let layers = self.languages.layers.iter().map(|layer| Layer { room: Arc::clone(&room), ..layer.clone() });
        let mut again = Report::default();
        let edition = Edition { words: &words, translation: Some((translation, self)), keeps_records: false };
        let game = assemble_in(layers.collect(), edition, &mut again).filter(|_| !again.has_errors());
        report.extend(again.into_iter().filter(Diagnostic::is_error));
        game.filter(|_| !report.has_errors()).map(|game| Game { id: self.id.clone(), ..game })
    }
}
