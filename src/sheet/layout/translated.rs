//! The words of an author's own layout, in the readers' language.
//!
//! A layout is YAML only once its template has run. So each text is traced back to the template, and is translated
//! with a hole for each tag in it.

use std::sync::Arc;

use super::LayoutSource;
use crate::base::{Span, Text, typed_length};
use crate::template::Trace;
use crate::translation::{Form, Piece, Translation, Wanted};

pub struct LayoutWords {
    translation: Arc<Translation>,
    trace: Option<Trace>,
}

/// A part of a text: the layout's own words, or what one tag printed.
struct Part<'a> {
    text: String,
    tag: Option<(usize, &'a Span)>,
}

impl LayoutWords {
    pub(super) fn of(translation: &Arc<Translation>, source: &LayoutSource) -> Self {
        source.files().for_each(|file| translation.note_quoted(&file.whole()));
        LayoutWords { translation: translation.clone(), trace: source.trace() }
    }

    fn parts(&self, text: &Text) -> Vec<Part<'_>> {
        let (typed, mut read, mut parts) = (text.span.as_str(), 0, Vec::<Part>::new());
        let mut spaces = String::new();
        for letter in text.trim().chars() {
            if letter.is_whitespace() {
                spaces.push(letter);
                continue;
            }
            read += typed_length(&typed[read..], letter.encode_utf8(&mut [0; 4]));
            let tag = self.trace.as_ref().and_then(|trace| trace.tag_at(text.span.start() + read.saturating_sub(1)));
            if parts.last().is_none_or(|last| last.tag != tag) {
                // The spaces beside a tag are the layout's own.
                match parts.last_mut().filter(|last| last.tag.is_none()) {
                    Some(words) => words.text += &std::mem::take(&mut spaces),
                    None if tag.is_some() => parts.push(Part { text: std::mem::take(&mut spaces), tag: None }),
                    None => {}
                }
                parts.push(Part { text: String::new(), tag });
            }
            if let Some(last) = parts.last_mut() {
                last.text.extend(spaces.drain(..).chain([letter]));
            }
        }
        parts
    }

    /// `key` is the one that the text stands under.
    pub(super) fn translate(&self, text: &Text, key: &str) -> String {
        let origin = self.trace.as_ref().and_then(|trace| trace.origin(text.span.start()..text.span.end()));
        let wanted = |span: &Span| Wanted::new("sheet", format!("A `{key}` on the sheet, where room is short."), span);
        let (mut original, mut values) = (String::new(), vec![]);
        let mut pieces = vec![];
        for Part { text, tag } in self.parts(text) {
            let Some((_, tag)) = tag else {
                original += &text;
                pieces.push(Piece::Words(text));
                continue;
            };
            original += &tag.as_str().split_whitespace().collect::<Vec<_>>().join(" ");
            pieces.push(Piece::Hole(values.len()));
            // What a tag prints is translated already, unless the template itself spells it.
            let typed = self.translation.quoted_at(&text);
            values.push(typed.and_then(|place| self.translation.plain(&text, wanted(&place))).unwrap_or(text));
        }
        let translated =
            self.translation.pieces(&original, Form::Message, wanted(origin.as_ref().unwrap_or(&text.span)));
        let words = translated.unwrap_or(pieces).into_iter().map(|piece| match piece {
            Piece::Words(words) => words,
            Piece::Hole(at) => values.get(at).cloned().unwrap_or_default(),
        });
        words.collect()
    }
}
