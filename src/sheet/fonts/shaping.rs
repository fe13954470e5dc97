//! A word as glyphs: joined, reordered and kerned as its fonts say.

use std::ops::Range;
use std::sync::Arc;

use rustybuzz::ttf_parser::{GlyphId, Tag};
use rustybuzz::{BufferFlags, Direction, GlyphBuffer, ShapePlan, UnicodeBuffer};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::Fonts;
use crate::sheet::layout::Style;

/// A PDF holds no more than 512 bytes of text for one glyph.
const MOST_CHARACTERS: usize = 128;

/// A glyph as a viewer knows it. One outline may be several, as Arabic letters differ only in their dots.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Letter {
    pub id: u16,
    /// In the font's units.
    pub width: u16,
    /// What is copied, in the order in which it is seen, since viewers turn about all that runs from right to left.
    ///
    /// Of several glyphs that make one syllable, the first has all its text and width, and the others have neither.
    /// Viewers would otherwise put spaces between them, and copy a vowel before its consonant.
    pub text: Box<str>,
}

/// Lengths are in ems, from the left end of the baseline.
pub struct Glyph {
    pub letter: Letter,
    pub x: f32,
    pub y: f32,
}

/// The part of a word that is in one face and one script, with its glyphs from left to right.
pub struct Run {
    pub face: usize,
    pub x: f32,
    width: f32,
    pub glyphs: Vec<Glyph>,
}

pub struct Word {
    pub text: Box<str>,
    /// In the order of reading.
    pub runs: Vec<Run>,
    pub width: f32,
    /// The letters that no font has.
    pub missing: Vec<char>,
}

struct Stretch {
    range: Range<usize>,
    face: usize,
    /// None for digits and punctuation alone.
    script: Option<Script>,
}

/// Whether it only says how its neighbours join.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{34f}')
}

impl Fonts {
    pub(super) fn word(&self, text: &str, style: Style, is_reversed: bool) -> Arc<Word> {
        self.words[style as usize][usize::from(is_reversed)].get(text, || {
            let (stretches, missing) = self.stretches(text, style);
            let mut runs: Vec<Run> = stretches.iter().map(|stretch| self.run(text, stretch, is_reversed)).collect();
            let (width, mut before) = (runs.iter().map(|run| run.width).sum::<f32>(), 0.0);
            for run in &mut runs {
                run.x = if is_reversed { width - before - run.width } else { before };
                before += run.width;
            }
            Arc::new(Word { text: text.into(), runs, width, missing })
        })
    }

    /// A space is in the face of the word before it, so that a line in one script is one piece to copy.
    pub(super) fn space(&self, after: &Word, style: Style) -> Arc<Word> {
        let Some(face) = after.runs.last().map(|run| run.face) else { return self.word(" ", style, false) };
        let space = self.prepared[face].space.get_or_init(|| {
            if self.faces[face].glyph(' ').is_none() {
                return self.word(" ", Style::Regular, false);
            }
            let run = self.run(" ", &Stretch { range: 0..1, face, script: None }, false);
            Arc::new(Word { text: " ".into(), width: run.width, runs: vec![run], missing: vec![] })
        });
        space.clone()
    }

    fn face_for(&self, letters: &str, style: Style) -> Option<usize> {
        let has_all = |face: &usize| letters.chars().all(|c| is_joiner(c) || self.faces[*face].glyph(c).is_some());
        self.chains[style as usize].iter().copied().find(has_all)
    }

    /// Cuts a word where its face or its script changes. A letter keeps its marks in one face if any has them all.
    fn stretches(&self, text: &str, style: Style) -> (Vec<Stretch>, Vec<char>) {
        let (mut stretches, mut missing) = (Vec::<Stretch>::new(), vec![]);
        for (start, letter) in text.grapheme_indices(true) {
            let whole = self.face_for(letter, style);
            for (at, c) in letter.char_indices() {
                let range = start + at..start + at + c.len_utf8();
                let Some(face) = whole.or_else(|| self.face_for(&text[range.clone()], style)) else {
                    missing.push(c);
                    continue;
                };
                let script = Some(c.script()).filter(|own| !matches!(own, Script::Common | Script::Inherited));
                let goes_on = |last: &&mut Stretch| {
                    let is_alike = script.zip(last.script).is_none_or(|(own, before)| own == before);
                    last.face == face && last.range.end == range.start && is_alike
                };
                match stretches.last_mut().filter(goes_on) {
                    Some(last) => (last.range.end, last.script) = (range.end, last.script.or(script)),
                    None => stretches.push(Stretch { range, face, script }),
                }
            }
        }
        (stretches, missing)
    }

    fn shape(&self, word: &str, stretch: &Stretch, is_reversed: bool) -> GlyphBuffer {
        let (shaper, name) = (self.faces[stretch.face].shaper(), stretch.script.unwrap_or(Script::Latin));
        let direction = if is_reversed { Direction::RightToLeft } else { Direction::LeftToRight };
        let script = rustybuzz::Script::from_iso15924_tag(Tag(name.as_iso15924_tag()));
        let script = script.unwrap_or(rustybuzz::script::UNKNOWN);
        let plan = self.prepared[stretch.face].plans[usize::from(is_reversed)].get(name.short_name(), || {
            Arc::new(ShapePlan::new(shaper, direction, Some(script), self.language.as_ref(), &[]))
        });
        let mut buffer = UnicodeBuffer::new();
        buffer.set_pre_context(&word[..stretch.range.start]);
        buffer.push_str(&word[stretch.range.clone()]);
        buffer.set_post_context(&word[stretch.range.end..]);
        buffer.set_direction(direction);
        buffer.set_script(script);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        rustybuzz::shape_with_plan(shaper, &plan, buffer)
    }

    fn run(&self, word: &str, stretch: &Stretch, is_reversed: bool) -> Run {
        let (shaper, text) = (self.faces[stretch.face].shaper(), &word[stretch.range.clone()]);
        let (shaped, em) = (self.shape(word, stretch, is_reversed), shaper.units_per_em() as f32);
        let (infos, mut positions) = (shaped.glyph_infos(), shaped.glyph_positions());
        let mut starts: Vec<usize> = infos.iter().map(|info| info.cluster as usize).chain([text.len()]).collect();
        starts.sort_unstable();
        let (mut glyphs, mut x) = (Vec::with_capacity(infos.len()), 0_i32);
        for cluster in infos.chunk_by(|a, b| a.cluster == b.cluster) {
            let own;
            (own, positions) = positions.split_at(cluster.len());
            let start = cluster[0].cluster as usize;
            let characters = &text[start..starts[starts.partition_point(|other| *other <= start)]];
            let characters = &characters[..characters.floor_char_boundary(MOST_CHARACTERS)];
            let first = own.iter().position(|position| position.x_advance > 0).unwrap_or(0);
            for (at, (info, position)) in cluster.iter().zip(own).enumerate() {
                let mut letter = Letter { id: info.glyph_id as u16, ..Letter::default() };
                if at == first {
                    letter.text = if is_reversed { characters.chars().rev().collect() } else { characters.into() };
                    letter.width = match own {
                        [_] => shaper.glyph_hor_advance(GlyphId(letter.id)).unwrap_or(0),
                        _ => u16::try_from(own.iter().map(|position| position.x_advance).sum::<i32>()).unwrap_or(0),
                    };
                }
                let left = x.saturating_add(position.x_offset);
                glyphs.push(Glyph { letter, x: left as f32 / em, y: position.y_offset as f32 / em });
                x = x.saturating_add(position.x_advance);
            }
        }
        Run { face: stretch.face, x: 0.0, width: x as f32 / em, glyphs }
    }
}
