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

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use asking::{Progress, Wanted};
pub use fixed::{Form, Piece, arrange};
use indexmap::IndexMap;
pub use languages::{language_code, own_name};
pub use markdown::{ORIGINAL_TITLE, UNTRANSLATED};
use rustc_hash::{FxBuildHasher, FxHashMap};
pub use survey::Needed;

use crate::base::Span;
use crate::base::diagnostic::Report;

/// An entry's context and its original text.
pub type Key = (String, String);

/// A copy shares its entries and its notes.
#[derive(Clone, Default)]
pub struct Translation {
    pub language: String,
    /// The start of the last of its files.
    pub file: Option<Span>,
    entries: Arc<FxHashMap<Key, Known>>,
    is_survey: bool,
    is_of_base: bool,
    notes: Arc<Mutex<Notes>>,
}

/// An entry of its files.
#[derive(Default)]
struct Known {
    /// `None` if it is empty or fuzzy.
    written: Option<(String, Span)>,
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
    /// Each text that a template was given, with the originals that read so.
    originals: FxHashMap<Arc<str>, Vec<Arc<str>>>,
}

impl Translation {
    /// Of `files`, a later one wins, as a variant does over its original.
    pub fn of(language: &str, files: Vec<po::PoFile>) -> Self {
        let (mut entries, mut start) = (FxHashMap::<Key, Known>::default(), None);
        for file in files {
            entries.reserve(file.entries.len());
            start = file.start;
            for entry in file.entries.into_iter().filter(|entry| !entry.is_obsolete) {
                let place = entry.place.clone().filter(|_| entry.is_done());
                let known = entries.entry((entry.context, entry.original)).or_default();
                if let Some(place) = place {
                    known.written = Some((entry.translation, place));
                }
            }
        }
        Translation { language: language.to_owned(), file: start, entries: entries.into(), ..Translation::default() }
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
        let originals = notes.originals.entry(shown.clone()).or_default();
        if let Err(at) = originals.binary_search(original) {
            originals.insert(at, original.clone());
        }
    }

    /// The first two of the remembered texts that read as `shown`.
    pub fn originals_of(&self, shown: &str) -> Vec<Arc<str>> {
        self.notes().originals.get(shown).into_iter().flatten().take(2).cloned().collect()
    }
}
