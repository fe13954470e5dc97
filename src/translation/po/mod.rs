//! gettext's `.po` files, with all that a translator or a tool has put in them.

mod likeness;
mod read;
mod update;
mod write;

pub use read::read;
pub use update::update;

use crate::base::Span;

#[derive(Default)]
pub struct PoFile {
    pub start: Option<Span>,
    /// The entry whose original is empty.
    pub header: Option<Entry>,
    pub entries: Vec<Entry>,
    /// The comments after the last entry.
    pub trailing: String,
}

#[derive(Clone, Default)]
pub struct Entry {
    /// The translator's own. Here and below, each line ends in a line break and has no `#`.
    pub comments: String,
    /// Those for the translator.
    pub notes: String,
    pub references: String,
    /// Other than `fuzzy`.
    pub flags: Vec<String>,
    pub is_fuzzy: bool,
    pub is_obsolete: bool,
    /// The context and the original that a fuzzy translation was made for.
    pub previous: Option<(String, String)>,
    pub context: String,
    pub original: String,
    pub translation: String,
    /// `msgid_plural` and each `msgstr[n]`, which no entry of a game has.
    pub plurals: Vec<(String, String)>,
    /// Its `msgstr`.
    pub place: Option<Span>,
}

impl Entry {
    pub fn has_translation(&self) -> bool {
        !self.translation.trim().is_empty()
    }

    pub fn is_done(&self) -> bool {
        self.has_translation() && !self.is_fuzzy
    }

    fn holds_work(&self) -> bool {
        self.has_translation() || !self.comments.is_empty() || !self.plurals.is_empty()
    }
}
