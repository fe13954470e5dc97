//! A game's texts in another language: the `.po` files that hold them, and what a translation may and may not change.
//!
//! Each later stage asks the [`Translation`] for a text at the point where it reads that text. `rulesmith translate`
//! builds the game with a [survey](Translation::survey), which notes what is asked. So the list of entries and the use
//! of them cannot drift apart.

mod asking;
mod fixed;
mod languages;
mod markdown;
mod numbers;
mod paragraphs;
pub mod po;
mod survey;
mod tags;

use std::collections::hash_map::Entry;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use asking::{Progress, Wanted};
pub use fixed::{Form, Piece, arrange};
use indexmap::IndexMap;
pub use languages::{language_code, own_name};
pub use markdown::{ORIGINAL_TITLE, UNTRANSLATED, UNTRANSLATED_TITLE};
use rustc_hash::{FxBuildHasher, FxHashMap};
pub use survey::Needed;

use crate::base::diagnostic::Report;
use crate::base::{SourceFile, Span};

/// An entry's context and its original text.
pub type Key = (String, String);

/// A copy shares its entries and its notes.
#[derive(Clone, Default)]
pub struct Translation {
    pub language: String,
    /// The start of the last of its files.
    pub file: Option<Span>,
    entries: Arc<FxHashMap<Key, Known>>,
    pub is_survey: bool,
    is_of_base: bool,
    notes: Arc<Mutex<Notes>>,
}

/// An entry of its files.
struct Known {
    /// `None` if it is empty or fuzzy.
    written: Option<(String, Span)>,
    /// In the last file that has it.
    place: Span,
    is_asked: AtomicBool,
}

/// What a translation learns as the game is built.
#[derive(Default)]
struct Notes {
    /// The texts that have no entry.
    asked: IndexMap<Key, asking::Asked, FxBuildHasher>,
    problems: Report,
    /// Each text in quotes inside the tags of a template, where it first stands.
    quoted: FxHashMap<String, Span>,
    /// Each text that a template was given, with the first two originals that read so.
    originals: FxHashMap<Arc<str>, [Option<Arc<str>>; 2]>,
}

impl Translation {
    /// Of `files`, a later one wins, as a variant does over its original.
    pub fn read(language: &str, files: &[Arc<SourceFile>], report: &mut Report) -> Option<Self> {
        let (mut entries, mut are_sound) = (FxHashMap::<Key, Known>::default(), true);
        for file in files {
            entries.reserve(po::expected_entries(file));
            let rest = po::read_each(file, &mut |entry| {
                let is_done = entry.is_done();
                let Some(place) = entry.place.filter(|_| !entry.is_obsolete) else { return Ok(()) };
                let written = is_done.then(|| (entry.translation, place.clone()));
                match entries.entry((entry.context, entry.original)) {
                    Entry::Vacant(slot) => _ = slot.insert(Known { written, place, is_asked: AtomicBool::new(false) }),
                    Entry::Occupied(known) if Arc::ptr_eq(&known.get().place.file, file) => {
                        return Err(po::given_twice(&known.get().place, &place));
                    }
                    Entry::Occupied(known) => {
                        let known = known.into_mut();
                        (known.written, known.place) = (written.or(known.written.take()), place);
                    }
                }
                Ok(())
            });
            are_sound &= report.ok(rest.and_then(|rest| rest.in_language(language))).is_some();
        }
        let (language, file) = (language.to_owned(), files.last().map(|file| file.span(0..0)));
        are_sound.then(|| Translation { language, file, entries: entries.into(), ..Translation::default() })
    }

    /// For the game that a variant extends, of which readers see only what the variant keeps or tells of.
    pub fn for_base(&self) -> Arc<Self> {
        Arc::new(Translation { is_of_base: true, ..self.clone() })
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// An entry's text as it stands in the file, unchecked.
    pub fn written(&self, context: &str, original: &str) -> Option<&(String, Span)> {
        self.entries.get(&(context.to_owned(), original.to_owned()))?.written.as_ref()
    }

    /// What is wrong with the entries that were asked for.
    pub fn take_problems(&self) -> Report {
        std::mem::take(&mut self.notes().problems)
    }

    /// Tera's values are plain strings. This keeps the way back, for when a template decides something by one.
    pub fn remember(&self, shown: &Arc<str>, original: &Arc<str>) {
        let mut notes = self.notes();
        let [first, second] = notes.originals.entry(shown.clone()).or_default();
        if first.as_ref().is_none_or(|first| original < first) {
            *second = first.replace(original.clone());
        } else if first.as_ref() != Some(original) && second.as_ref().is_none_or(|second| original < second) {
            *second = Some(original.clone());
        }
    }

    /// The first two of the remembered texts that read as `shown`.
    pub fn originals_of(&self, shown: &str) -> Vec<Arc<str>> {
        self.notes().originals.get(shown).into_iter().flatten().flatten().cloned().collect()
    }
}
