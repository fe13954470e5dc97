//! A text as shaped pieces, each with its direction, between which a line may end.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use icu_segmenter::options::LineBreakOptions;
use icu_segmenter::{LineSegmenter, LineSegmenterBorrowed};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::Fonts;
use super::shaping::Word;
use crate::base::direction::{is_right_to_left, with_marks};
use crate::sheet::layout::Style;

/// A longer word is shaped in parts.
const LONGEST_PIECE: usize = 400;

static SEGMENTER: LazyLock<LineSegmenterBorrowed<'static>> =
    LazyLock::new(|| LineSegmenter::new_lstm(LineBreakOptions::default()));

#[derive(Clone, Copy, PartialEq)]
pub enum Joint {
    /// It is left out where a line ends.
    Space,
    /// A line may start with it.
    Loose,
    /// It stays with the piece before, if they fit on any line.
    Tight,
}

#[derive(Clone)]
pub struct Piece {
    pub word: Arc<Word>,
    pub level: Level,
    pub joint: Joint,
}

/// Lengths are in ems.
pub struct Paragraph {
    /// In the order of reading.
    pub pieces: Vec<Piece>,
    pub width: f32,
    /// Of what no line should break.
    pub longest: f32,
    /// Before its first line and its later ones: nothing, unless it is an item of a list.
    pub indents: (f32, f32),
}

/// Whether it says which way text runs or where it may break, and has no shape.
fn is_steering(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_unused(c: char) -> bool {
    matches!(c, '\r' | '\u{ad}' | '\u{2060}'..='\u{2065}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Text as it is set: composed, and with plain spaces.
fn tidy(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text.into();
    }
    let spaced = |c: char| match c {
        '\u{202f}' | '\u{2007}' => '\u{a0}',
        '\n' | '\u{a0}' => c,
        _ if c.is_control() || c.is_whitespace() => ' ',
        _ => c,
    };
    text.nfc().filter(|c| !is_unused(*c)).map(spaced).collect()
}

/// Where a line may end between two spaces: only in scripts that have none, from Thai on, and at a zero-width space.
fn breaks(word: &str) -> Vec<usize> {
    let is_unspaced =
        |c: char| matches!(c, '\u{e00}'..='\u{1cff}' | '\u{200b}' | '\u{2e80}'..='\u{abff}' | '\u{f900}'..);
    if word.contains(is_unspaced) { SEGMENTER.segment_str(word).collect() } else { vec![] }
}

/// The width of the first of `pieces` and of those that stay with it.
pub fn unbroken(pieces: &[Piece]) -> f32 {
    let following = pieces[1..].iter().take_while(|piece| piece.joint == Joint::Tight);
    pieces[0].word.width + following.map(|piece| piece.word.width).sum::<f32>()
}

impl Paragraph {
    fn new(pieces: Vec<Piece>, indents: (f32, f32)) -> Arc<Self> {
        let starts = (0..pieces.len()).filter(|at| pieces[*at].joint == Joint::Loose);
        let longest = starts.map(|at| unbroken(&pieces[at..])).fold(0.0, f32::max);
        Arc::new(Paragraph { width: pieces.iter().map(|piece| piece.word.width).sum(), longest, pieces, indents })
    }
}

impl Fonts {
    pub(super) fn paragraphs(&self, text: &str, style: Style) -> Arc<[Arc<Paragraph>]> {
        let paragraph = |text: &str| Paragraph::new(self.pieces(text, style), self.indents(text, style));
        self.texts[style as usize].get(text, || tidy(text).trim().lines().map(paragraph).collect())
    }

    fn indents(&self, paragraph: &str, style: Style) -> (f32, f32) {
        let words = paragraph.trim_start_matches(' ');
        let is_number = |mark: &str| mark.strip_suffix('.').is_some_and(|number| number.parse::<u16>().is_ok());
        let Some((mark, _)) = words.split_once(' ').filter(|(mark, _)| *mark == "•" || is_number(mark)) else {
            return (0.0, 0.0);
        };
        let mark = self.word(mark, style, false);
        let space = self.space(&mark, style).width;
        let first = space * 2.0 * (paragraph.len() - words.len()) as f32;
        (first, first + mark.width + space)
    }

    /// With no letter from right to left, as `+3`, it runs from the left in any game. With one, it runs from the right
    /// in a game that does, and otherwise as its first letter does.
    fn levels<'a>(&self, text: &'a str) -> (Cow<'a, str>, Vec<Level>) {
        if !text.contains(is_right_to_left) {
            return (text.into(), vec![]);
        }
        let text = with_marks(text);
        let levels = ParagraphBidiInfo::new(&text, self.is_right_to_left.then(Level::rtl)).levels;
        (text, levels)
    }

    fn pieces(&self, text: &str, style: Style) -> Vec<Piece> {
        let (text, levels) = self.levels(text);
        let level = |at: usize| levels.get(at).copied().unwrap_or(Level::ltr());
        let (mut pieces, mut start, mut space) = (Vec::<Piece>::new(), 0, None);
        for word in text.split(' ') {
            let (breaks, mut cuts, mut joint) = (breaks(word), vec![0], Joint::Loose);
            let is_break = |at: &usize| breaks.binary_search(at).is_ok();
            if !word.is_ascii() || !levels.is_empty() || word.len() > LONGEST_PIECE {
                for (at, _) in word.grapheme_indices(true).skip(1) {
                    let last = cuts[cuts.len() - 1];
                    if is_break(&at) || level(start + at) != level(start + last) || at - last >= LONGEST_PIECE {
                        cuts.push(at);
                    }
                }
            }
            cuts.push(word.len());
            for cut in cuts.windows(2) {
                let (mut part, own) = (Cow::from(&word[cut[0]..cut[1]]), level(start + cut[0]));
                if part.contains(is_steering) {
                    part = part.replace(is_steering, "").into();
                }
                joint = if is_break(&cut[0]) { Joint::Loose } else { joint };
                if part.is_empty() {
                    continue;
                }
                if let Some((level, before)) = space.take().zip(pieces.last()) {
                    pieces.push(Piece { word: self.space(&before.word, style), level, joint: Joint::Space });
                }
                pieces.push(Piece { word: self.word(&part, style, own.is_rtl()), level: own, joint });
                joint = Joint::Tight;
            }
            space = Some(level(start + word.len()));
            start += word.len() + 1;
        }
        pieces
    }

    /// With each piece that is wider than `room` cut between its letters.
    pub(super) fn cut_to(&self, paragraph: &Paragraph, style: Style, room: f32) -> Arc<Paragraph> {
        let mut pieces = vec![];
        for piece in &paragraph.pieces {
            if piece.word.width <= room {
                pieces.push(piece.clone());
                continue;
            }
            let (text, shaped) = (&*piece.word.text, |text: &str| self.word(text, style, piece.level.is_rtl()));
            let (mut start, mut used, mut joint) = (0, 0.0, piece.joint);
            for (at, letter) in text.grapheme_indices(true) {
                let width = shaped(letter).width;
                if at > start && used + width > room {
                    pieces.push(Piece { word: shaped(&text[start..at]), level: piece.level, joint });
                    (start, used, joint) = (at, 0.0, Joint::Tight);
                }
                used += width;
            }
            pieces.push(Piece { word: shaped(&text[start..]), level: piece.level, joint });
        }
        Paragraph::new(pieces, paragraph.indents)
    }
}
