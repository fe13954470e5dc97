//! What differs between two games: in their rules and records, and in all that follows from them.
//!
//! Each game is reduced to [`Thing`]s, which hold named [`Fact`]s, and those are compared by name. To compare
//! something more, give its thing another fact, or add a function that makes things to `Side::things`.

mod book;
mod carried;
mod facts;
mod kinds;
mod renames;
mod rules;
mod secrets;
mod sentences;
mod trees;
mod types;
mod values;

use std::collections::BTreeSet;
use std::sync::Arc;

use facts::{Fact, Thing, Things};
use renames::Renames;
use rustc_hash::FxHashMap;
pub use sentences::{Quote, Section};
use serde::Serialize;
use trees::Trees;

use super::Game;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::formula::World;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Rule,
    Derived,
    Kind,
    Field,
    Check,
    Record,
    Example,
    Chapter,
    Setting,
    /// A template or an asset.
    File,
    /// A file of the build.
    Output,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    Added,
    Removed,
    Changed,
    Renamed,
}

pub struct Change {
    pub subject: Subject,
    /// With its kind, as in `spells.fireball`.
    pub id: String,
    pub name: String,
    /// The title of its kind, if it has one.
    pub group: String,
    pub verb: Verb,
    /// The id and the name that it had, if it was renamed.
    pub was: Option<[String; 2]>,
    pub facts: Vec<ChangedFact>,
    /// Of a chapter.
    pub quotes: Vec<Quote>,
}

pub struct ChangedFact {
    pub name: String,
    pub label: String,
    pub old: Option<Reading>,
    pub new: Option<Reading>,
    /// It moved only as a result of other changes.
    pub follows: bool,
    /// Its text is too long to be told whole.
    pub is_prose: bool,
    pub quotes: Vec<Quote>,
    /// It is not worth telling of a thing that is new.
    pub is_minor: bool,
}

#[derive(Clone)]
pub struct Reading {
    pub shown: String,
    pub json: serde_json::Value,
}

pub struct Diff {
    pub changes: Vec<Change>,
    /// The errors of the new game that the old one lacks, such as examples that now fail.
    pub new_errors: Vec<Diagnostic>,
    /// How many differences and errors were left out as hidden.
    pub withheld: usize,
}

#[derive(Clone, Copy)]
pub struct Comparison {
    /// Also compare what has no bearing on play: settings, templates and assets.
    pub presentation: bool,
    /// Also tell what is `hidden`.
    pub hidden: bool,
}

/// What readers get of a game's chapters and credits.
#[derive(Default)]
pub struct Printed {
    pub chapters: FxHashMap<String, Arc<PrintedChapter>>,
    pub credits: Option<Arc<str>>,
}

pub struct PrintedChapter {
    pub title: String,
    pub sections: Vec<Section>,
    /// Of all that is published of it, with its markup.
    pub digest: u64,
}

/// One of the two games.
struct Side<'a> {
    game: &'a Game,
    world: &'a World,
    comparison: Comparison,
    renames: &'a Renames,
    is_old: bool,
    /// Only where sentences are to be quoted.
    printed: Option<&'a Printed>,
    trees: Trees,
}

impl Side<'_> {
    fn things(&self) -> Things {
        let mut things = Things::default();
        self.add_definitions(&mut things);
        self.add_checks(&mut things);
        self.add_kinds(&mut things);
        self.add_records(&mut things);
        self.add_examples(&mut things);
        self.add_chapters(&mut things);
        if self.comparison.presentation {
            self.add_settings(&mut things);
            self.add_files(&mut things);
        }
        things
    }
}

fn errors(game: &Game) -> impl Iterator<Item = Diagnostic> {
    let mut report = Report::default();
    game.verify(&mut report);
    report.finish().into_iter().filter(Diagnostic::is_error)
}

impl Change {
    pub fn new(subject: Subject, id: &str, name: &str, verb: Verb) -> Self {
        let (id, name) = (id.to_owned(), name.to_owned());
        Change { subject, id, name, group: String::new(), verb, was: None, facts: vec![], quotes: vec![] }
    }
}

impl Diff {
    /// With what is `printed` of each game, it quotes the sentences that changed.
    pub fn between(old: &Game, new: &Game, comparison: Comparison, printed: Option<&[Printed; 2]>) -> Diff {
        let renames = Renames::between(old, new);
        let things = |game: &Game, is_old: bool| {
            let (world, printed) = (&game.world, printed.map(|both| &both[usize::from(!is_old)]));
            Side { game, world, comparison, renames: &renames, is_old, printed, trees: Trees::default() }.things()
        };
        let (before, after) = rayon::join(|| things(old, true), || things(new, false));
        let mut diff = Diff { changes: vec![], new_errors: vec![], withheld: 0 };
        for key in after.keys().chain(before.keys().filter(|key| !after.contains_key(*key))) {
            diff.compare(key, [before.get(key), after.get(key)], &renames, comparison);
        }
        diff.changes.sort_by_key(|change| change.subject);
        diff.add_errors(old, new, comparison);
        diff
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.new_errors.is_empty()
    }

    fn compare(
        &mut self,
        (subject, id): &(Subject, String),
        [old, new]: [Option<&Thing>; 2],
        renames: &Renames,
        comparison: Comparison,
    ) {
        let Some(thing) = new.or(old) else { return };
        let was = renames.former(*subject, id);
        let verb = match (old, new, was) {
            (None, ..) => Verb::Added,
            (_, None, _) => Verb::Removed,
            (.., Some(_)) => Verb::Renamed,
            _ => Verb::Changed,
        };
        let mut facts = vec![];
        for (fact, is_hidden) in new.map(|new| facts::changed(old, new)).unwrap_or_default() {
            if is_hidden && !comparison.hidden {
                self.withheld += 1;
            } else {
                facts.push(fact);
            }
        }
        let printed = old.and_then(|old| old.printed.as_ref()).zip(new.and_then(|new| new.printed.as_ref()));
        let quotes = printed.map(|(old, new)| sentences::quotes(&old.sections, &new.sections)).unwrap_or_default();
        let is_rewritten = old.zip(new).is_some_and(|(old, new)| old.content != new.content)
            && printed.is_none_or(|(old, new)| old.digest != new.digest);
        if verb == Verb::Changed && facts.is_empty() && quotes.is_empty() && !is_rewritten {
            return;
        }
        if [old, new].iter().flatten().all(|thing| thing.is_hidden) && !comparison.hidden {
            self.withheld += usize::from(verb != Verb::Added);
            return;
        }
        let change = Change::new(*subject, id, &thing.name, verb);
        self.changes.push(Change { group: thing.group.clone(), was: was.cloned(), facts, quotes, ..change });
    }

    fn add_errors(&mut self, old: &Game, new: &Game, comparison: Comparison) {
        self.new_errors = errors(new).collect();
        if self.new_errors.is_empty() {
            return;
        }
        let known: BTreeSet<String> = errors(old).map(|error| error.message().to_owned()).collect();
        self.new_errors.retain(|error| !known.contains(error.message()));
        if !comparison.hidden {
            let (secrets, count) = (secrets::Places::of(new), self.new_errors.len());
            self.new_errors.retain(|error| !secrets.are_named_by(error));
            self.withheld += count - self.new_errors.len();
        }
    }
}
