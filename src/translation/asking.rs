//! Asking for one text.

use std::sync::atomic::Ordering::Relaxed;

use super::{Form, Piece, Translation, arrange, survey, tags};
use crate::base::{Span, Text};

/// How many of the places of one text its entry names.
const MOST_PLACES: usize = 5;

/// What sort of text is wanted, and what its translator is told.
#[derive(Clone)]
pub struct Wanted {
    /// Equal texts share an entry only in one context. It has no dot, as the keys of Rulesmith's own phrases have.
    pub(super) context: String,
    pub(super) note: String,
    pub(super) span: Span,
    pub(super) is_private: bool,
}

impl Wanted {
    pub fn new(context: impl Into<String>, note: impl Into<String>, span: &Span) -> Self {
        Wanted { context: context.into(), note: note.into(), span: span.clone(), is_private: false }
    }

    /// A text that may be private gets an entry only if the build turns out to publish it.
    pub fn private_if(mut self, may_be_private: bool) -> Self {
        self.is_private |= may_be_private;
        self
    }
}

pub(super) struct Asked {
    pub form: Form,
    pub is_public: bool,
    /// Only in a survey: the first few, each with its note.
    pub places: Vec<(Span, String)>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Progress {
    pub language: String,
    pub total: usize,
    /// Untranslated or fuzzy.
    pub left: usize,
}

pub(super) fn has_words(text: &str) -> bool {
    // A `.po` file has no way to hold those two.
    text.contains(char::is_alphabetic) && memchr::memchr2(0, 4, text.as_bytes()).is_none()
}

impl Translation {
    /// The translation's words, and the original's holes in their new order. `None` leaves the original.
    pub fn pieces(&self, original: &str, form: Form, wanted: Wanted) -> Option<Vec<Piece>> {
        if !form.has_words(original) {
            return None;
        }
        let wanted = wanted.private_if(self.is_of_base);
        let key = (wanted.context, original.to_owned());
        if let Some(known) = self.entries.get(&key) {
            known.is_asked.store(true, Relaxed);
            let (text, place) = known.written.as_ref()?;
            return arrange(original, text, form).map_err(|problem| self.notes().problems.push(problem.at(place))).ok();
        }
        if wanted.is_private && !self.is_survey {
            return None;
        }
        let mut notes = self.notes();
        let asked = notes.asked.entry(key);
        let number = asked.index();
        let asked = asked.or_insert(Asked { form, is_public: false, places: vec![] });
        asked.is_public |= !wanted.is_private;
        if !self.is_survey {
            return None;
        }
        let order = |span: &Span| (survey::is_generated(span), span.path().to_owned(), span.start());
        if let Err(at) = asked.places.binary_search_by_key(&order(&wanted.span), |(span, _)| order(span)) {
            asked.places.insert(at, (wanted.span, wanted.note));
            asked.places.truncate(MOST_PLACES);
        }
        let mut pieces = form.split(original);
        pieces.push(Piece::Words(survey::mark(number)));
        wanted.is_private.then_some(pieces)
    }

    /// For text in which nothing is markup.
    pub fn plain(&self, original: &str, wanted: Wanted) -> Option<String> {
        self.filled(original.trim(), Form::Plain, wanted)
    }

    /// With each hole as the original spells it.
    pub fn filled(&self, original: &str, form: Form, wanted: Wanted) -> Option<String> {
        let (mut pieces, holes) = (self.pieces(original, form, wanted)?, form.holes(original));
        if let [Piece::Words(words)] = &mut pieces[..] {
            return Some(std::mem::take(words));
        }
        let text = pieces.iter().map(|piece| match piece {
            Piece::Words(words) => words.as_str(),
            Piece::Hole(at) => &original[holes[*at].clone()],
        });
        Some(text.collect())
    }

    pub fn replace(&self, text: &mut String, wanted: Wanted) {
        if let Some(translated) = self.plain(text, wanted) {
            *text = translated;
        }
    }

    /// Notes the texts in quotes inside a template's tags. Among them are the titles of its tables' columns.
    pub fn note_quoted(&self, template: &Text) {
        let found = tags::quoted(template);
        if found.is_empty() {
            return;
        }
        let mut notes = self.notes();
        for range in found {
            // Finding a place in folded text takes as long as the text is.
            let span = if self.is_survey { template.locate(range.clone()) } else { template.span.clone() };
            let first = notes.quoted.entry(template[range].trim().to_owned()).or_insert_with(|| span.clone());
            if (span.path(), span.start()) < (first.path(), first.start()) {
                *first = span;
            }
        }
    }

    /// Where an author typed `text` in a tag. What a template computed is made of texts that are translated already.
    pub fn quoted_at(&self, text: &str) -> Option<Span> {
        self.notes().quoted.get(text.trim()).cloned()
    }

    /// One of Rulesmith's own phrases, which it does not have in this language.
    pub fn count_phrase(&self, key: &str, english: &str) {
        let key = (key.to_owned(), english.to_owned());
        if let Some(known) = self.entries.get(&key) {
            known.is_asked.store(true, Relaxed);
        } else if !self.is_survey {
            self.notes().asked.insert(key, Asked { form: Form::Plain, is_public: true, places: vec![] });
        }
    }

    /// Of the texts that were asked for so far.
    pub fn progress(&self) -> Progress {
        let (missing, asked) =
            (self.notes().asked.len(), || self.entries.values().filter(|known| known.is_asked.load(Relaxed)));
        let left = missing + asked().filter(|known| known.written.is_none()).count();
        Progress { language: self.language.clone(), total: missing + asked().count(), left }
    }

    /// What a translator is told of a text. Only a survey needs it.
    pub fn note(&self, note: std::fmt::Arguments) -> String {
        if self.is_survey { note.to_string() } else { String::new() }
    }
}
