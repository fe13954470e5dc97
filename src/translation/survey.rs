//! Finds the texts that a game needs translated.
//!
//! A `.po` file goes to translators, and often to a public service, so it holds only what readers see. A survey gives
//! each text that may be private a numbered mark, and lists it only if that mark reaches a published file.

use std::path::Path;

use super::{Form, Translation};
use crate::base::{SourceFile, Span};

const MARK: [&str; 2] = ["zqj", "jqz"];
/// Names and labels come first, since the prose uses them.
const ORDER: [&str; 7] = ["game", "model", "rules", "data", "characters", "book", "examples"];

pub(super) fn mark(number: usize) -> String {
    format!(" {}{number}{}", MARK[0], MARK[1])
}

/// Whether it is in no file of the game.
pub(super) fn is_generated(span: &Span) -> bool {
    span.path().starts_with('(') || span.path().ends_with("(rendered)")
}

/// What an entry of the `.po` file is to say, less its translation.
pub struct Needed {
    pub context: String,
    pub original: String,
    /// `None` for one of Rulesmith's own phrases.
    pub form: Option<Form>,
    pub note: String,
    /// Each a path from the game's folder, and a line.
    pub places: Vec<(String, usize)>,
    /// It may stay empty, and is then not counted as left to do.
    pub is_optional: bool,
}

impl Translation {
    /// One that translates nothing, and notes each place at which it is asked.
    pub fn survey(language: &str) -> Self {
        Translation { language: language.to_owned(), is_survey: true, ..Translation::default() }
    }

    /// Notes the marks in something that readers see.
    pub fn observe(&self, published: &[u8]) {
        if !self.is_survey {
            return;
        }
        let lower = published.to_ascii_lowercase();
        let mut notes = self.notes();
        for start in memchr::memmem::find_iter(&lower, MARK[0]) {
            let rest = &lower[start + MARK[0].len()..];
            let (digits, rest) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
            let number = String::from_utf8_lossy(digits).parse().ok().filter(|_| rest.starts_with(MARK[1].as_bytes()));
            if let Some((_, asked)) = number.and_then(|number| notes.asked.get_index_mut(number)) {
                asked.is_public = true;
            }
        }
    }

    /// In the order of the sources of the game in `folder`.
    pub fn needed(&self, folder: &Path) -> Vec<Needed> {
        let (notes, folder) = (self.notes(), SourceFile::unread(folder));
        let inside = |span: &Span| {
            let path = Path::new(span.path());
            path.strip_prefix(folder.path()).unwrap_or(path).to_string_lossy().replace('\\', "/")
        };
        let mut all = vec![];
        for ((context, original), asked) in notes.asked.iter().filter(|(_, asked)| asked.is_public) {
            let mut spans: Vec<&Span> =
                asked.places.iter().map(|(span, _)| span).filter(|span| !is_generated(span)).collect();
            spans.extend(notes.quoted.get(original.trim()).filter(|span| spans.is_empty() && !is_generated(span)));
            let mut places: Vec<_> = spans.iter().map(|span| (inside(span), span.line())).collect();
            places.dedup();
            let first = places.first().map_or("", |(path, _)| path.as_str());
            let part = first.split(['/', '.']).find_map(|step| ORDER.iter().position(|part| *part == step));
            let order = (part.unwrap_or(ORDER.len()), first.to_owned(), spans.first().map(|span| span.start()));
            let note = asked.places.first().map(|(_, note)| note.clone()).unwrap_or_default();
            let (context, original) = (context.clone(), original.clone());
            all.push((order, Needed { context, original, form: Some(asked.form), note, places, is_optional: false }));
        }
        all.sort_by(|(a, one), (b, other)| (a, &one.context, &one.original).cmp(&(b, &other.context, &other.original)));
        all.into_iter().map(|(_, needed)| needed).collect()
    }
}
