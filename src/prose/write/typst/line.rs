//! Writes what stands in a line.

use std::fmt::Write;

use super::blocks::TypstWriter;
use super::piece::{Destination, Part, Piece, Shown, words};
use crate::base::direction::with_marks;
use crate::base::escape::typst as string;

/// In bytes. A shorter word fits any column.
const LONG_WORD: usize = 16;
/// Typst refuses a longer one.
const ADDRESS_BYTES: usize = 8_000;

/// Whether a line can break at it or beside it, as in the scripts that have no spaces.
pub fn parts_words(letter: char) -> bool {
    matches!(letter, ' ' | '\n' | '\u{e00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{2e80}'..='\u{d7ff}')
}

impl TypstWriter<'_> {
    /// As one value, which is a string or content.
    pub fn line(&mut self, pieces: &[Piece]) -> String {
        let mut values = vec![];
        for (at, piece) in pieces.iter().enumerate() {
            match piece {
                Piece::Text(text) if self.is_right_to_left => self.text(&with_marks(text), &mut values),
                Piece::Text(text) => self.text(text, &mut values),
                Piece::Element(part, children) => {
                    let ends_bracket = matches!(pieces.get(at + 1), Some(Piece::Text(next)) if next.starts_with(')'));
                    values.push(self.inline(part, children, ends_bracket));
                }
            }
        }
        match values.len() {
            0 => string(""),
            1 => values.remove(0),
            _ => format!("{{ {} }}", values.join("; ")),
        }
    }

    fn text(&mut self, text: &str, values: &mut Vec<String>) {
        let mut copied = 0;
        for word in text.split(parts_words).filter(|word| word.len() >= LONG_WORD && word.chars().count() >= LONG_WORD)
        {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            values.extend((start > copied).then(|| string(&text[copied..start])));
            values.push(format!("long({})", string(word)));
            copied = start + word.len();
        }
        values.extend((copied < text.len()).then(|| string(&text[copied..])));
    }

    fn inline(&mut self, part: &Part, children: &[Piece], ends_bracket: bool) -> String {
        match part {
            Part::Style(style) => format!("{style}({})", self.line(children)),
            Part::Link(Destination::Outside(address)) if is_followed(address) => {
                format!("web({}, {})", string(address), self.line(children))
            }
            Part::Jump(label, false) => format!("to({}, {})", string(label), self.line(children)),
            Part::Jump(label, true) => {
                let manner = if ends_bracket { ", in-brackets: true" } else { "" };
                format!("see({}, {}{manner})", string(label), self.line(children))
            }
            Part::Spot(label) => format!("spot({})", string(label)),
            Part::Sign(sign) => format!("{sign}()"),
            Part::Footnote(label) if children.is_empty() => format!("note-again({})", string(label)),
            Part::Footnote(label) => format!("note({}, {})", string(label), self.array(children)),
            Part::Picture(shown) => format!("small-picture({})", self.picture(shown, children)),
            Part::Heading(_, Some(label)) => format!("{{ spot({}); {}; \" \" }}", string(label), self.line(children)),
            _ if part.is_block() => format!("{{ {}; \" \" }}", self.line(children)),
            _ => self.line(children),
        }
    }

    /// The arguments that describe it.
    pub(super) fn picture(&mut self, shown: &Shown, alt: &[Piece]) -> String {
        let mut arguments = string(&(self.path_of)(&shown.picture));
        for (name, text) in [("alt", &words(alt)), ("caption", &shown.caption)] {
            if !text.is_empty() {
                _ = write!(arguments, ", {name}: {}", string(text));
            }
        }
        for (name, pixels) in [("width", shown.width), ("height", shown.height)] {
            if let Some(pixels) = pixels.filter(|pixels| *pixels > 0) {
                _ = write!(arguments, ", {name}: {pixels}");
            }
        }
        arguments
    }
}

/// A viewer would also run a script or open a file.
fn is_followed(address: &str) -> bool {
    let scheme = address.split(':').next().unwrap_or_default().to_ascii_lowercase();
    ["http", "https", "mailto"].contains(&scheme.as_str()) && address.len() <= ADDRESS_BYTES
}
