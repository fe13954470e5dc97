//! Text measured, broken into lines and placed.

use std::ops::Range;
use std::sync::Arc;

use unicode_bidi::{Level, ParagraphBidiInfo};

use super::paragraph::{Joint, Paragraph, Piece, unbroken};
use super::{Fonts, Run};
use crate::sheet::marks::{Align, Area, Mark, Pen, Shape};

/// Far more bytes than a line holds, so no more need be shaped to see whether a text fits on one.
const MOST_MEASURED: usize = 4_000;

/// Lengths are in ems.
#[derive(Clone)]
pub struct Line {
    paragraph: Arc<Paragraph>,
    range: Range<usize>,
    indent: f32,
    width: f32,
}

impl Line {
    fn pieces(&self) -> &[Piece] {
        &self.paragraph.pieces[self.range.clone()]
    }

    pub fn text(&self) -> String {
        self.pieces().iter().map(|piece| &*piece.word.text).collect()
    }

    /// The letters that no font has.
    pub fn missing(&self) -> impl Iterator<Item = char> {
        self.pieces().iter().flat_map(|piece| piece.word.missing.iter().copied())
    }

    /// In the order of reading, each with its distance from the line's left end.
    pub fn runs(&self) -> Vec<(f32, Level, &Run)> {
        let pieces = self.pieces();
        let levels: Vec<Level> = pieces.iter().map(|piece| piece.level).collect();
        let (mut lefts, mut x) = (vec![0.0; pieces.len()], 0.0);
        for at in ParagraphBidiInfo::reorder_visual(&levels) {
            lefts[at] = x;
            x += pieces[at].word.width;
        }
        let mut runs = vec![];
        for (piece, left) in pieces.iter().zip(lefts) {
            runs.extend(piece.word.runs.iter().map(|run| (left + run.x, piece.level, run)));
        }
        runs
    }
}

impl Fonts {
    fn opening(&self, text: &str, pen: Pen) -> Arc<[Arc<Paragraph>]> {
        self.paragraphs(&text[..text.floor_char_boundary(MOST_MEASURED)], pen.style)
    }

    pub fn width(&self, text: &str, pen: Pen) -> f32 {
        self.opening(text, pen).iter().map(|paragraph| paragraph.width * pen.size).sum()
    }

    /// The width of the widest part of `text` that no line should break.
    pub fn longest_word(&self, text: &str, pen: Pen) -> f32 {
        self.opening(text, pen).iter().map(|paragraph| paragraph.longest * pen.size).fold(0.0, f32::max)
    }

    /// Breaks between words, and inside one that is wider than a line.
    pub fn wrap(&self, text: &str, pen: Pen, width: f32) -> Vec<Line> {
        let (mut lines, room) = (vec![], (width + 0.01) / pen.size);
        for whole in self.paragraphs(text, pen.style).iter() {
            let (first, later) = if whole.indents.1 <= room / 3.0 { whole.indents } else { (0.0, 0.0) };
            let is_tight = whole.longest > room - later;
            let paragraph = if is_tight { self.cut_to(whole, pen.style, room - later) } else { whole.clone() };
            let start =
                |at: usize, indent: f32| Line { paragraph: paragraph.clone(), range: at..at, indent, width: 0.0 };
            let (mut line, mut gap) = (start(0, first), 0.0);
            for (at, piece) in paragraph.pieces.iter().enumerate() {
                let needed = match piece.joint {
                    Joint::Space => {
                        gap = piece.word.width;
                        continue;
                    }
                    Joint::Loose => unbroken(&paragraph.pieces[at..]),
                    Joint::Tight => piece.word.width,
                };
                if !line.range.is_empty() && line.indent + line.width + gap + needed > room {
                    lines.push(line);
                    (line, gap) = (start(at, later), 0.0);
                }
                (line.range.end, line.width, gap) = (at + 1, line.width + gap + piece.word.width, 0.0);
            }
            lines.push(line);
        }
        lines
    }

    /// A pen small enough to set each word of `text` whole, but no smaller than `least`.
    pub fn for_words(&self, text: &str, pen: Pen, width: f32, least: f32) -> Pen {
        pen.sized((pen.size * width / self.longest_word(text, pen).max(width)).max(least.min(pen.size)))
    }

    /// A pen small enough to set `text` on one line, but no smaller than `least`.
    pub fn for_line(&self, text: &str, pen: Pen, width: f32, least: f32) -> Pen {
        pen.sized((pen.size * width / self.width(text, pen).max(width)).max(least.min(pen.size)))
    }

    /// Sets `lines` in the middle of the area's height.
    pub fn set(&self, lines: &[Line], pen: Pen, area: Area) -> Vec<Mark> {
        let top = area.y + (area.height - pen.leading() * lines.len() as f32) / 2.0;
        let line = |(at, line): (usize, &Line)| {
            let width = line.width * pen.size;
            let indent = match pen.align {
                Align::Start => line.indent * pen.size,
                Align::Centre => (area.width - width) / 2.0,
                Align::End => area.width - width,
            };
            let baseline = top + pen.leading() * (at as f32 + 0.5) + pen.size * 0.3;
            Mark { area: Area::new(area.x + indent, baseline, width, 0.0), shape: Shape::Text(line.clone(), pen) }
        };
        lines.iter().enumerate().filter(|(_, line)| !line.range.is_empty()).map(line).collect()
    }

    /// Sets `text` as large as fits an area that cannot grow.
    pub fn fit(&self, text: &str, pen: Pen, area: Area) -> Vec<Mark> {
        let (lines, pen) = self.squeeze(text, pen, area);
        self.set(&lines, pen, area)
    }

    /// The lines of `text`, and the largest pen with which they fit.
    pub fn squeeze(&self, text: &str, pen: Pen, area: Area) -> (Vec<Line>, Pen) {
        let mut pen = self.for_words(text, pen, area.width, 4.0);
        loop {
            let lines = self.wrap(text, pen, area.width);
            let (needed, room) = (pen.leading() * lines.len() as f32, area.height.max(1.0));
            if needed <= room + 0.5 || pen.size < 0.2 {
                return (lines, pen);
            }
            pen.size *= (room / needed).sqrt().clamp(0.5, 0.95).max(if lines.len() == 2 { 0.95 } else { 0.0 });
        }
    }
}
