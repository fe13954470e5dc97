//! gettext's `.po` files, with all that a translator or a tool has put in them.

mod likeness;
mod read;
mod update;
mod write;

pub use read::read;
pub(super) use read::{expected_entries, given_twice, read_each};
pub use update::update;

use super::language_code;
use crate::base::Span;
use crate::base::diagnostic::Diagnostic;

#[derive(Default)]
pub struct PoFile {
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

impl PoFile {
    /// Refuses a file that is named for one language and says that it is in another, as a spare copy does.
    pub fn in_language(self, language: &str) -> Result<Self, Diagnostic> {
        let main_part = |code: &str| code.trim().split(['-', '_', '@', '.']).next().unwrap_or_default().to_lowercase();
        let Some(Entry { translation, place: Some(place), .. }) = &self.header else { return Ok(self) };
        let stated = translation.lines().find_map(|line| line.strip_prefix("Language:")).unwrap_or_default().trim();
        if language_code(stated).is_none() || main_part(stated) == main_part(language) {
            return Ok(self);
        }
        let message = format!("this file is named for `{language}`, but its header says `Language: {stated}`");
        let hint = "if it is a spare copy, move it out of `translations/`; if not, correct its name or that line";
        Err(Diagnostic::error("po", place, message).with_hint(hint))
    }
}

impl Entry {
    pub fn has_translation(&self) -> bool {
        !self.translation.trim().is_empty()
    }

    pub fn is_done(&self) -> bool {
        self.has_translation() && !self.is_fuzzy
    }

    fn holds_work(&self) -> bool {
        self.has_translation() || self.is_obsolete || !self.comments.is_empty() || !self.plurals.is_empty()
    }
}
