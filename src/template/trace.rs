//! Which part of a template yielded each part of its output.
//!
//! Tera keeps no such map. So when a problem is found in the output, the template is rendered once more with a
//! numbered marker before each of its pieces, and the markers are read off the result.

use std::ops::Range;
use std::sync::Arc;

use super::hooks::Hooks;
use super::scan::{Scanned, Tag};
use super::{Dialect, Engine, GameView};
use crate::base::diagnostic::Report;
use crate::base::{Span, Text};

/// Around a piece's number. Unicode keeps these two for the inside of programs.
const MARKER: [char; 2] = ['\u{fdd0}', '\u{fdd1}'];

/// A `{{ }}` tag, or a line's text between tags.
#[derive(Clone)]
struct Piece {
    span: Span,
    is_tag: bool,
}

/// Each piece that was yielded, with its start in the output.
pub struct Trace(Vec<(usize, Piece)>);

impl Trace {
    /// `None` if the markers change the `output`, as they do in captured text that a filter then cuts.
    pub fn of(
        view: &Arc<GameView>,
        dialect: Dialect,
        files: Vec<(String, Text)>,
        name: &str,
        context: tera::Context,
        output: &str,
    ) -> Option<Self> {
        let (mut pieces, mut unheard) = (vec![], Report::default());
        let files = files.into_iter().map(|(name, text)| (name, marked(text, dialect, &mut pieces))).collect();
        let engine = Engine::of_files(view, dialect, files, &mut unheard)?;
        let traced = engine.render(name, context, &mut unheard)?;
        let mut parts = traced.split(MARKER[0]);
        let (mut plain, mut yielded) = (parts.next()?.to_owned(), vec![]);
        for part in parts {
            let (number, text) = part.split_once(MARKER[1])?;
            yielded.push((plain.len(), pieces.get(number.parse::<usize>().ok()?)?.clone()));
            plain += text;
        }
        (plain == output).then_some(Trace(yielded))
    }

    /// What yielded the byte at `at`: a tag, or that same byte in the template.
    fn source_of(&self, at: usize) -> Option<Span> {
        let (start, Piece { span, is_tag }) =
            &self.0[self.0.partition_point(|(start, _)| *start <= at).checked_sub(1)?];
        if *is_tag {
            return Some(span.clone());
        }
        let own = (span.start() + at - start).min(span.end());
        Some(span.file.span(own..span.file.text.ceil_char_boundary(own + 1).min(span.end())))
    }

    /// The tag that yielded the byte at `at`, if one did, and where its output starts.
    pub fn tag_at(&self, at: usize) -> Option<(usize, &Span)> {
        let (start, piece) = &self.0[self.0.partition_point(|(start, _)| *start <= at).checked_sub(1)?];
        piece.is_tag.then_some((*start, &piece.span))
    }

    pub fn origin(&self, range: Range<usize>) -> Option<Span> {
        let (first, last) =
            (self.source_of(range.start)?, self.source_of(range.end.saturating_sub(1).max(range.start))?);
        let is_in_order = Arc::ptr_eq(&first.file, &last.file) && first.start() <= last.start();
        Some(if is_in_order { first.file.span(first.start()..last.end()) } else { first })
    }
}

/// The template with a marker before each piece, where it is in the way of no trimming of white space.
fn marked(text: Text, dialect: Dialect, pieces: &mut Vec<Piece>) -> Text {
    let (mut found, mut after_tag) = (vec![], 0);
    for Tag { range: tag, prints, .. } in Scanned::new(text.clone(), dialect, Hooks::None).tags {
        found.extend(literal_lines(&text, after_tag..tag.start).into_iter().map(|line| (line.start, line, false)));
        if prints {
            let trims = text[tag.start..].starts_with("{{-");
            let at = if trims { after_tag + text[after_tag..tag.start].trim_end().len() } else { tag.start };
            found.push((at, tag.clone(), true));
        }
        after_tag = tag.end;
    }
    found.extend(literal_lines(&text, after_tag..text.len()).into_iter().map(|line| (line.start, line, false)));

    let (mut marked, mut copied) = (String::new(), 0);
    for (at, range, is_tag) in found {
        marked += &format!("{}{}{}{}", &text[copied..at], MARKER[0], pieces.len(), MARKER[1]);
        pieces.push(Piece { span: text.locate(range), is_tag });
        copied = at;
    }
    marked += &text[copied..];
    Text::detached(text.span.path(), &marked)
}

/// The lines of the text between two tags, without the white space around them, comments or the tags of `raw`.
fn literal_lines(text: &str, mut between: Range<usize>) -> Vec<Range<usize>> {
    let mut lines = vec![];
    while !between.is_empty() {
        let rest = &text[between.clone()];
        let length = if rest.starts_with(char::is_whitespace) {
            rest.len() - rest.trim_start().len()
        } else if rest.starts_with("{#") || rest.starts_with("{%") {
            rest.find(if rest.starts_with("{#") { "#}" } else { "%}" }).map_or(rest.len(), |end| end + 2)
        } else {
            let line = rest.split('\n').next().unwrap_or(rest);
            let end = ["{#", "{%"].iter().filter_map(|opening| line.find(opening)).min().unwrap_or(line.len());
            lines.push(between.start..between.start + line[..end].trim_end().len());
            end
        };
        between.start += length;
    }
    lines
}
