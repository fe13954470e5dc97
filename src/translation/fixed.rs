//! What a translation must keep of its original: its holes, links, HTML and numbers.

use std::collections::BTreeMap;
use std::ops::Range;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::asking::has_words;
use super::numbers::{has_figures, numbers_in};
use super::{markdown, tags};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::escape::has_byte;
use crate::base::{Text, without_comments};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Plain,
    /// Text in quotes in a formula. The spaces at its ends count.
    Quoted,
    /// Plain text with `{{ }}` holes.
    Message,
    /// A column's title, with `{variable}` holes.
    Title,
    /// One paragraph, heading, item or cell of a template that yields Markdown.
    Markdown,
}

pub enum Piece {
    Words(String),
    /// By its place among the original's.
    Hole(usize),
}

impl Form {
    pub(super) fn holes(self, text: &str) -> Vec<Range<usize>> {
        match self {
            Form::Plain | Form::Quoted => vec![],
            Form::Markdown => tags::find(text),
            Form::Message | Form::Title => {
                let [opening, closing] = if self == Form::Title { ["{", "}"] } else { ["{{", "}}"] };
                let (mut holes, mut at) = (vec![], 0);
                while let Some(open) = text[at..].find(opening).map(|offset| at + offset) {
                    at = text[open..].find(closing).map_or(text.len(), |length| open + length + closing.len());
                    holes.push(open..at);
                }
                holes
            }
        }
    }

    pub(super) fn split(self, text: &str) -> Vec<Piece> {
        let (mut pieces, mut copied) = (vec![], 0);
        for (at, hole) in self.holes(text).into_iter().enumerate() {
            pieces.extend([Piece::Words(text[copied..hole.start].to_owned()), Piece::Hole(at)]);
            copied = hole.end;
        }
        pieces.push(Piece::Words(text[copied..].to_owned()));
        pieces
    }

    /// With `filler` for each hole.
    pub(super) fn masked(self, text: &str, filler: &str) -> String {
        let words = self.split(text).into_iter();
        words.map(|piece| if let Piece::Words(words) = piece { words } else { filler.to_owned() }).collect()
    }

    pub(super) fn has_words(self, text: &str) -> bool {
        has_words(text)
            && match self {
                Form::Plain | Form::Quoted => true,
                _ if text.starts_with(char::is_alphabetic) => true,
                Form::Message | Form::Title => has_words(&self.masked(text, "")),
                Form::Markdown => has_words(&markdown::Contents::of(&self.masked(text, "¤")).words),
            }
    }

    /// What a translator typed, less what could act on the text around it.
    fn cleaned(self, typed: &str) -> String {
        let is_odd = |c: char| c.is_control() || ('\u{fdd0}'..='\u{fdef}').contains(&c);
        let mut text = if typed.is_ascii() || is_nfc(typed) { typed.to_owned() } else { typed.nfc().collect() };
        // Those are the bytes with which they start.
        if has_byte(&text, |byte| (byte < b' ') | matches!(byte, 0x7f | 0xc2 | 0xef)) && text.contains(is_odd) {
            text.retain(|c| !is_odd(c) || c == '\n' || c == '\t');
            text = text.replace('\t', " ");
        }
        let trimmed = |text: String| if text.trim().len() == text.len() { text } else { text.trim().to_owned() };
        match self {
            Form::Quoted => text,
            Form::Plain | Form::Message => trimmed(text),
            Form::Title => text.trim().replace('\n', " "),
            Form::Markdown if !has_byte(&text, |byte| matches!(byte, b'\n' | b'{' | b'<' | b'%')) => trimmed(text),
            Form::Markdown => {
                let public = without_comments(&Text::detached("", &text), &mut Report::default());
                public.split('\n').map(str::trim_ascii).collect::<Vec<_>>().join(" ").trim().to_owned()
            }
        }
    }
}

/// What is left of a hole however it is spaced, and whatever quotes an editor has put in.
fn spelling(hole: &str) -> String {
    let plain = hole.chars().filter(|c| !c.is_whitespace()).map(|c| match c {
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        _ => c,
    });
    plain.nfc().collect()
}

fn differs(message: String, hint: &str) -> Diagnostic {
    Diagnostic::unplaced("translation", message).with_hint(hint)
}

/// The first thing that only one of two sorted lists has.
fn compare(original: &[String], translated: &[String], what: &str, hint: &str) -> Result<(), Diagnostic> {
    let same = original.iter().zip(translated).take_while(|(a, b)| a == b).count();
    let message = match (original.get(same), translated.get(same)) {
        (None, None) => return Ok(()),
        (Some(lost), Some(added)) if !translated.contains(lost) && !original.contains(added) => {
            format!("this translation has {what} `{added}` where its original has `{lost}`")
        }
        (Some(lost), added) if added.is_none_or(|added| lost < added) => {
            format!("this translation lacks {what} `{lost}`")
        }
        (_, added) => format!("this translation adds {what} `{}`", added.map_or("", String::as_str)),
    };
    Err(differs(message, hint))
}

/// The pieces of a translation, unless it differs from its original in more than words. The caller places the error.
pub fn arrange(original: &str, typed: &str, form: Form) -> Result<Vec<Piece>, Diagnostic> {
    let text = form.cleaned(typed);
    // Most texts have nothing but numbers that must be kept.
    let is_bare = |text: &str| {
        !has_byte(text, |byte| matches!(byte, b'{' | b'[' | b'<' | b'&' | b'/' | b'@'))
            && (form != Form::Markdown || !has_figures(text))
    };
    if is_bare(original) && is_bare(&text) && !text.trim().is_empty() {
        return compare_numbers([original, &text]).map(|()| vec![Piece::Words(text)]);
    }
    if form.masked(&text, "¤").trim().is_empty() {
        let hint = "write its words, or empty it to leave the original";
        return Err(differs("this translation has nothing that a reader would see".to_owned(), hint));
    }
    let hint = "copy each hole from the original just as it is; only its place may change";
    let (holes, own) = (form.holes(original), form.holes(&text));
    let mut unused: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (at, hole) in holes.iter().enumerate().rev() {
        unused.entry(spelling(&original[hole.clone()])).or_default().push(at);
    }
    let mut pieces = form.split(&text);
    for piece in &mut pieces {
        let Piece::Hole(at) = piece else { continue };
        let hole = &text[own[*at].clone()];
        let added = || differs(format!("this translation adds the hole `{hole}`"), hint);
        *at = unused.get_mut(&spelling(hole)).and_then(Vec::pop).ok_or_else(added)?;
    }
    if let Some(lost) = unused.into_values().flatten().min() {
        return Err(differs(format!("this translation lacks the hole `{}`", &original[holes[lost].clone()]), hint));
    }

    let mut words = [original, &text].map(|text| form.masked(text, "¤"));
    if form == Form::Markdown {
        let [before, after] = words.map(|masked| markdown::Contents::of(&masked));
        let hint = "keep each address as it is, and translate only the words: `[words](address)` or `[[Name|words]]`";
        compare(&before.links, &after.links, "the link to", hint)?;
        compare(
            &before.html,
            &after.html,
            "the HTML",
            "copy each tag from the original; for a plain `<`, write `\\<`",
        )?;
        words = [before.words, after.words];
    }
    compare_numbers([&words[0], &words[1]]).map(|()| pieces)
}

fn compare_numbers(words: [&str; 2]) -> Result<(), Diagnostic> {
    let [before, after] = words.map(numbers_in);
    compare(&before, &after, "the number", "write the original's numbers in figures, and any other in words")
}
