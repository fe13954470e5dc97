//! Places in source files, and text that knows where it was written.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, Range};
use std::path::Path;
use std::sync::{Arc, OnceLock};

/// Aligned, so that threads which count references to it do not slow those that read it.
#[repr(align(64))]
pub struct SourceFile {
    /// As shown to the author.
    pub path: String,
    pub text: String,
    line_starts: OnceLock<Vec<usize>>,
    /// Set if it is a spreadsheet.
    pub cells: OnceLock<Cells>,
}

pub struct Cells {
    /// In a workbook.
    pub sheet: Option<String>,
    /// Each cell's start, row and column.
    pub starts: Vec<[u32; 3]>,
}

impl SourceFile {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { path: path.into(), text: text.into(), line_starts: OnceLock::new(), cells: OnceLock::new() })
    }

    /// A place for a problem with the file at `path` as a whole.
    pub fn unread(path: &Path) -> Span {
        Self::new(path.strip_prefix(".").unwrap_or(path).to_string_lossy(), "").span(0..0)
    }

    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        let start = self.text.floor_char_boundary(range.start);
        let end = self.text.floor_char_boundary(range.end).max(start);
        Span { file: self.clone(), start: start as u32, end: end as u32 }
    }

    pub fn whole(self: &Arc<Self>) -> Text {
        Text::verbatim(self.span(0..self.text.len()))
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts
            .get_or_init(|| std::iter::once(0).chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect())
    }
}

#[derive(Clone)]
pub struct Span {
    pub file: Arc<SourceFile>,
    start: u32,
    end: u32,
}

impl Span {
    pub fn path(&self) -> &str {
        &self.file.path
    }

    pub fn start(&self) -> usize {
        self.start as usize
    }

    pub fn end(&self) -> usize {
        self.end as usize
    }

    pub fn as_str(&self) -> &str {
        &self.file.text[self.start()..self.end()]
    }

    pub fn before(&self) -> &str {
        &self.file.text[..self.start()]
    }

    pub fn after(&self) -> &str {
        &self.file.text[self.end()..]
    }

    pub fn line(&self) -> usize {
        self.file.line_starts().partition_point(|&start| start <= self.start())
    }

    fn line_start(&self) -> usize {
        self.file.line_starts()[self.line() - 1]
    }

    pub fn column(&self) -> usize {
        self.file.text[self.line_start()..self.start()].chars().count() + 1
    }

    pub fn is_in_spreadsheet(&self) -> bool {
        self.file.cells.get().is_some()
    }

    /// In a spreadsheet, its place as the author sees it: "row 2, column B".
    pub fn cell(&self) -> Option<String> {
        let Cells { sheet, starts: cells } = self.file.cells.get()?;
        let [_, row, column] = cells[cells.partition_point(|[start, ..]| *start <= self.start).checked_sub(1)?];
        let places: Vec<u32> = std::iter::successors(Some(column), |column| (column / 26).checked_sub(1)).collect();
        let letters: String = places.iter().rev().map(|place| char::from(b'A' + (place % 26) as u8)).collect();
        let sheet = sheet.as_ref().map(|name| format!("sheet `{name}`, ")).unwrap_or_default();
        Some(format!("{sheet}row {row}, column {letters}"))
    }

    /// The line on which the span starts, and the span's part of it.
    pub fn first_line(&self) -> (&str, Range<usize>) {
        let from = self.line_start();
        let line = self.file.text[from..].split('\n').next().unwrap_or_default();
        (line, self.start() - from..(self.end() - from).min(line.len()))
    }
}

impl PartialEq for Span {
    fn eq(&self, other: &Self) -> bool {
        (self.start, self.end) == (other.start, other.end) && self.path() == other.path()
    }
}

impl Eq for Span {}

impl Hash for Span {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.start, self.end).hash(state);
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.path(), self.line(), self.column())
    }
}

/// A piece of text as it reads, which quoting and line folding may make differ from how it was typed.
#[derive(Clone, Debug)]
pub struct Text {
    pub span: Span,
    reading: Option<Arc<Reading>>,
}

/// What a [`Text`] says, where that is not what its span holds.
#[derive(Debug)]
struct Reading {
    text: Box<str>,
    /// The text that it is cut from, and for each cut its offset here and the length of all cuts so far.
    cut_from: Option<Box<(Text, Vec<[usize; 2]>)>>,
}

impl Text {
    pub fn verbatim(span: Span) -> Self {
        Self { span, reading: None }
    }

    /// `text`, which the source spells in another way at `span`.
    pub fn spelled_at(span: Span, text: &str) -> Self {
        Self { span, reading: Some(Arc::new(Reading { text: text.into(), cut_from: None })) }
    }

    /// For a copy of its source that stands at `span`.
    pub fn moved_to(&self, span: Span) -> Self {
        Self { span, reading: self.reading.clone() }
    }

    /// Text that comes from no file, such as a formula on the command line.
    pub fn detached(origin: &str, text: &str) -> Self {
        SourceFile::new(origin, text).whole()
    }

    pub fn as_str(&self) -> &str {
        self.reading.as_ref().map_or_else(|| self.span.as_str(), |reading| &reading.text)
    }

    /// Where `range` of the text stands in the file.
    pub fn locate(&self, range: Range<usize>) -> Span {
        let base = self.span.start();
        let Some(Reading { text, cut_from }) = self.reading.as_deref() else {
            return self.span.file.span(base + range.start..base + range.end);
        };
        if let Some((whole, cuts)) = cut_from.as_deref() {
            let in_whole = |at: usize| {
                cuts[..cuts.partition_point(|[cut, _]| *cut <= at)].last().map_or(at, |[_, lost]| at + lost)
            };
            let start = in_whole(range.start);
            return whole.locate(start..if range.is_empty() { start } else { in_whole(range.end - 1) + 1 });
        }
        let typed = self.span.as_str();
        let [from, to] = [range.start, range.end].map(|at| typed_length(typed, &text[..text.floor_char_boundary(at)]));
        self.span.file.span(base + typed.len() - typed[from..].trim_start().len()..base + to)
    }

    pub fn slice(&self, range: Range<usize>) -> Text {
        match self.reading.as_deref() {
            None => Text::verbatim(self.locate(range)),
            Some(Reading { cut_from: None, .. }) => Text::spelled_at(self.locate(range.clone()), &self[range]),
            Some(_) => {
                Text { span: self.locate(range.clone()), ..self.without(&[0..range.start, range.end..self.len()]) }
            }
        }
    }

    /// Less the `cuts`, which are in order and apart.
    pub fn without(&self, cuts: &[Range<usize>]) -> Text {
        if cuts.is_empty() {
            return self.clone();
        }
        let (mut text, mut shifts, mut copied) = (String::new(), vec![], 0);
        for cut in cuts {
            text.push_str(&self[copied..cut.start]);
            copied = cut.end;
            shifts.push([text.len(), copied - text.len()]);
        }
        text.push_str(&self[copied..]);
        let reading = Reading { text: text.into(), cut_from: Some(Box::new((self.clone(), shifts))) };
        Text { span: self.span.clone(), reading: Some(Arc::new(reading)) }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}

/// How many bytes of `typed` it takes to spell `text`, passing over white space and escapes.
pub fn typed_length(typed: &str, text: &str) -> usize {
    const LONGEST_ESCAPE: usize = 12;
    let (mut at, mut rest) = (0, text.trim_start());
    while let Some(wanted) = rest.chars().next() {
        let ahead = typed[at..].trim_start();
        let same = ahead.bytes().zip(rest.bytes()).take_while(|(one, other)| one == other).count();
        let mut spelled = rest[..rest.floor_char_boundary(same)].trim_end().len();
        if spelled > 0 {
            at = typed.len() - ahead.len() + spelled;
        } else {
            let mut escape = typed[at..].char_indices().filter(|(_, c)| !c.is_whitespace()).take(LONGEST_ESCAPE);
            at += escape.find(|&(_, c)| c == wanted).map_or(0, |(offset, c)| offset + c.len_utf8());
            spelled = wanted.len_utf8();
        }
        rest = rest[spelled..].trim_start();
    }
    at
}
