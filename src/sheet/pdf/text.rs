//! Shaped lines as printpdf's operations, in an order that viewers copy rightly.

use printpdf::{Codepoint, DictItem, Op, PdfFontHandle, Point, Pt, TextItem};

use super::draw::rounded;
use super::glyphs::{UsedLetters, font_id};
use crate::sheet::fonts::{Glyph, Line, Run};
use crate::sheet::marks::{Area, Ink, Pen};

/// In thousandths of an em. A smaller shift cannot be seen.
const LEAST_SHIFT: f32 = 2.0;

/// A glyph on the page, whose points count from the bottom left.
struct Placed {
    face: usize,
    size: f32,
    x: f32,
    y: f32,
    /// How far it moves a viewer's pen.
    advance: f32,
    code: Codepoint,
}

/// One text object.
#[derive(Default)]
struct Typist {
    font: Option<(usize, f32)>,
    /// Where the pending glyphs start, and where they end.
    origin: (f32, f32),
    end: f32,
    pending: Vec<Codepoint>,
}

impl Typist {
    fn put(&mut self, Placed { face, size, x, y, advance, code }: Placed, ops: &mut Vec<Op>) {
        if self.font != Some((face, size)) || rounded(y) != self.origin.1 {
            self.flush(ops);
        }
        if self.font.replace((face, size)) != Some((face, size)) {
            ops.push(Op::SetFont { font: PdfFontHandle::External(font_id(face)), size: Pt(size) });
        }
        if let Some(last) = self.pending.last_mut() {
            let shift = ((self.end - x) / size * 1000.0).round();
            if shift.abs() >= LEAST_SHIFT {
                (last.offset, self.end) = (shift, self.end - shift * size / 1000.0);
            }
        } else {
            let (x, y) = (rounded(x), rounded(y));
            let pos = Point { x: Pt(rounded(x - self.origin.0)), y: Pt(rounded(y - self.origin.1)) };
            ops.push(Op::SetTextCursor { pos });
            (self.origin, self.end) = ((x, y), x);
        }
        self.end += advance;
        self.pending.push(code);
    }

    fn flush(&mut self, ops: &mut Vec<Op>) {
        if !self.pending.is_empty() {
            ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(std::mem::take(&mut self.pending))] });
        }
    }
}

/// The text of a page or a field that is `height` high.
pub struct Lettering<'a, 'f> {
    used: &'a mut UsedLetters<'f>,
    height: f32,
    /// Dots, vowel signs and the like, whose text another glyph carries.
    silent: Vec<(Ink, Placed)>,
}

impl<'a, 'f> Lettering<'a, 'f> {
    pub fn new(used: &'a mut UsedLetters<'f>, height: f32) -> Self {
        Lettering { used, height, silent: vec![] }
    }

    /// Goes through the line as it is read, and through each stretch of one face and direction from its left.
    pub fn line(&mut self, line: &Line, pen: Pen, area: Area, ops: &mut Vec<Op>) {
        for letter in line.missing() {
            self.used.missing.entry(letter).or_insert_with(|| line.text());
        }
        let (mut typist, mut runs) = (Typist::default(), line.runs());
        let size = ((pen.size * 100.0).floor() / 100.0).max(0.01);
        ops.push(Op::StartTextSection);
        for stretch in runs.chunk_by_mut(|a, b| a.1 == b.1 && a.2.face == b.2.face) {
            if stretch[0].1.is_rtl() {
                stretch.reverse();
            }
            for (left, _, run) in stretch {
                for glyph in &run.glyphs {
                    let placed = self.place(run, glyph, size, area.x + *left * size, area.y);
                    if glyph.letter.text.is_empty() {
                        self.silent.push((pen.ink, placed));
                    } else {
                        typist.put(placed, ops);
                    }
                }
            }
            typist.flush(ops);
        }
        ops.push(Op::EndTextSection);
    }

    fn place(&mut self, run: &Run, glyph: &Glyph, size: f32, left: f32, baseline: f32) -> Placed {
        let (code, width) = self.used.code(run.face, &glyph.letter);
        let (x, y) = (left + glyph.x * size, self.height - baseline + glyph.y * size);
        Placed { face: run.face, size, x, y, advance: width * size, code }
    }

    /// Draws the silent glyphs last, as no text at all, since viewers would take them for breaks in the words.
    pub fn finish(self, fill: impl Fn(Ink) -> Op, ops: &mut Vec<Op>) {
        if self.silent.is_empty() {
            return;
        }
        // Chrome passes over an empty replacement, and honours one that is a null.
        let nothing = ("ActualText".to_owned(), DictItem::Bytes(vec![0xfe, 0xff, 0, 0]));
        let properties = DictItem::Dict { map: [nothing].into() };
        ops.extend([Op::BeginMarkedContentWithProperties { tag: "Span".to_owned(), properties }, Op::StartTextSection]);
        let (mut typist, mut current) = (Typist::default(), None);
        for (ink, glyph) in self.silent {
            if current.replace(ink) != Some(ink) {
                typist.flush(ops);
                ops.push(fill(ink));
            }
            typist.put(glyph, ops);
        }
        typist.flush(ops);
        ops.extend([Op::EndTextSection, Op::EndMarkedContent]);
    }
}
