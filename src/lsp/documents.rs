//! The editor's open files, and its way of counting places in them.

use std::path::Path;
use std::sync::Arc;

use lsp_types::{Position, TextDocumentContentChangeEvent};

use crate::base::SourceFile;

pub const BOM: char = '\u{feff}';

/// What a position's column counts.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Encoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Encoding {
    pub fn named(name: &str) -> Option<Self> {
        [Encoding::Utf8, Encoding::Utf16, Encoding::Utf32].into_iter().find(|encoding| encoding.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["utf-8", "utf-16", "utf-32"][self as usize]
    }

    fn width(self, letter: char) -> u32 {
        [letter.len_utf8(), letter.len_utf16(), 1][self as usize] as u32
    }

    pub fn length(self, text: &str) -> u32 {
        if text.is_ascii() { text.len() as u32 } else { text.chars().map(|letter| self.width(letter)).sum() }
    }

    /// A position past the end of its line, or of the text, is that end.
    pub fn offset(self, text: &str, position: Position) -> usize {
        let mut rest = text;
        for _ in 0..position.line {
            let Some(end) = memchr::memchr2(b'\r', b'\n', rest.as_bytes()) else { return text.len() };
            rest = rest[end..].strip_prefix("\r\n").unwrap_or(&rest[end + 1..]);
        }
        let mut column = 0;
        let beyond = rest.trim_start_matches(|letter| {
            column += self.width(letter);
            column <= position.character && letter != '\r' && letter != '\n'
        });
        text.len() - beyond.len()
    }
}

pub struct Document {
    /// As the editor spells it.
    pub uri: String,
    pub version: i32,
    /// With its own line endings, and its byte-order mark if the editor sends that.
    pub typed: String,
}

impl Document {
    pub fn apply(&mut self, change: TextDocumentContentChangeEvent, encoding: Encoding) {
        let Some(range) = change.range else {
            self.typed = change.text;
            return;
        };
        let [start, end] = [range.start, range.end].map(|position| encoding.offset(&self.typed, position));
        self.typed.replace_range(start.min(end)..start.max(end), &change.text);
    }

    /// As the compiler reads it.
    pub fn file(&self, path: &Path) -> Arc<SourceFile> {
        let text = self.typed.strip_prefix(BOM).unwrap_or(&self.typed);
        SourceFile::new(path.to_string_lossy(), text.replace("\r\n", "\n").replace('\r', "\n"))
    }
}
