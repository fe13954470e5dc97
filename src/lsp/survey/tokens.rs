//! The tokens of a formula or a tag, whose brackets and quotes need not be closed.

use std::ops::Range;

use crate::base::{Text, limits};
use crate::formula::is_word_part;

/// Some tokens, by their numbers.
pub type Run = Range<usize>;

pub struct Tokens<'t> {
    text: &'t Text,
    ranges: Vec<Range<usize>>,
    /// For an opening bracket, its closing one or else the end. For any other token, itself.
    ends: Vec<usize>,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t Text, mut ranges: Vec<Range<usize>>) -> Self {
        let (mut ends, mut open) = (vec![], vec![]);
        for (at, range) in ranges.iter().enumerate() {
            match &text[range.clone()] {
                "(" | "[" | "{" if open.len() == limits::FORMULA_DEPTH => break,
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => open.pop().into_iter().for_each(|opening| ends[opening] = at),
                _ => {}
            }
            ends.push(at);
        }
        ranges.truncate(ends.len());
        for opening in open {
            ends[opening] = ranges.len();
        }
        Tokens { text, ranges, ends }
    }

    pub fn all(&self) -> Run {
        0..self.ranges.len()
    }

    /// Nothing, past the end.
    pub fn word(&self, at: usize) -> &str {
        self.ranges.get(at).map_or("", |range| &self.text[range.clone()])
    }

    pub fn before(&self, at: usize) -> &str {
        at.checked_sub(1).map_or("", |before| self.word(before))
    }

    /// Whether it is that keyword. After a dot, any word is an id.
    pub fn is(&self, at: usize, keyword: &str) -> bool {
        self.word(at) == keyword && self.before(at) != "."
    }

    pub fn is_name(&self, at: usize) -> bool {
        self.word(at).starts_with(|c: char| c.is_alphabetic() || c == '_')
    }

    pub fn is_id(&self, at: usize) -> bool {
        self.word(at).starts_with(is_word_part)
    }

    pub fn text(&self, at: usize) -> Text {
        self.text.slice(self.ranges[at].clone())
    }

    pub fn source(&self, run: &Run) -> &str {
        if run.is_empty() { "" } else { &self.text[self.ranges[run.start].start..self.ranges[run.end - 1].end] }
    }

    /// What stands between the quotes, if the token is a text.
    pub fn quoted(&self, at: usize) -> Option<Text> {
        let rest = self.word(at).strip_prefix(['"', '\'', '`', '“', '‘'])?;
        let start = self.ranges[at].end - rest.len();
        let closing: &[char] = if self.word(at).starts_with('"') { &['"'] } else { &['\'', '`', '”', '’'] };
        Some(self.text.slice(start..start + rest.strip_suffix(closing).unwrap_or(rest).len()))
    }

    /// What the bracket at `at` holds.
    pub fn inside(&self, at: usize) -> Run {
        at + 1..self.ends[at].max(at + 1)
    }

    /// The token after this one, or after its closing bracket.
    pub fn after(&self, at: usize) -> usize {
        (self.ends[at] + 1).min(self.ranges.len())
    }

    /// Those of `run` that are in no bracket of it.
    pub fn outermost(&self, run: &Run) -> impl Iterator<Item = usize> + use<'_, 't> {
        let end = run.end.min(self.ranges.len());
        let within = move |at: &usize| *at < end;
        std::iter::successors(Some(run.start).filter(within), move |at| Some(self.after(*at)).filter(within))
    }

    pub fn find(&self, run: &Run, keyword: &str) -> Option<usize> {
        self.outermost(run).find(|at| self.is(*at, keyword))
    }

    /// The items between its commas.
    pub fn items(&self, run: &Run) -> Vec<Run> {
        let (mut items, mut start) = (vec![], run.start);
        for comma in self.outermost(run).filter(|at| self.word(*at) == ",") {
            items.push(start..comma);
            start = comma + 1;
        }
        items.push(start..run.end.max(start));
        items
    }
}
