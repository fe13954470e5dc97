//! Holds Markdown to the limits before it is parsed, since a short template can write a great deal.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{Tally, Text, limits};

#[derive(Default)]
pub struct ProseRoom {
    bytes: Tally,
    marks: Tally,
    is_full: AtomicBool,
}

impl ProseRoom {
    /// The Markdown that `fill` makes of `template`, if it fits. Only the first text that does not is reported.
    pub fn admit<T: AsRef<str>>(
        &self,
        template: &Text,
        report: &mut Report,
        fill: impl FnOnce(&mut Report) -> Option<T>,
    ) -> Option<T> {
        if self.is_full.load(Ordering::Relaxed) {
            return None;
        }
        let markdown = fill(report)?;
        let limit = if !self.bytes.admits(markdown.as_ref().len(), limits::PROSE_BYTES) {
            format!("{} MiB", limits::PROSE_BYTES >> 20)
        } else if !self.marks.admits(count_marks(markdown.as_ref()), limits::PROSE_MARKS) {
            format!("{} marks of Markdown", limits::PROSE_MARKS)
        } else {
            return Some(markdown);
        };
        if !self.is_full.swap(true, Ordering::Relaxed) {
            report.push(Diagnostic::limit("with this text the book is too long", limit).at(&template.locate(0..0)));
        }
        None
    }
}

/// Each in proportion to the memory that its nodes take.
fn count_marks(markdown: &str) -> usize {
    let inline: usize = markdown.bytes().map(|byte| usize::from(WEIGHTS[usize::from(byte)])).sum();
    let mut start = 0;
    let lines = memchr::memchr_iter(b'\n', markdown.as_bytes()).chain([markdown.len()]).map(|end| {
        match markdown[std::mem::replace(&mut start, end + 1)..end].trim_start().as_bytes() {
            [] => 0,
            [b'#' | b'=', ..] | [b'-'] | [b'-', b'-', ..] => 8,
            _ => 2,
        }
    });
    inline + lines.sum::<usize>()
}

/// Of each byte inside a line.
const WEIGHTS: [u8; 256] = {
    let (mut weights, mut marks) = ([0; 256], b"[[*_`~=|<>-+".as_slice());
    while let [mark, rest @ ..] = marks {
        weights[*mark as usize] += 1;
        marks = rest;
    }
    weights
};
