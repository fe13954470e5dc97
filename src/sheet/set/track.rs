//! Rows of boxes to tick, and clocks.

use super::cells::tick;
use super::flow::{Flow, Piece, Strip};
use super::{LABEL, Measured, Setter};
use crate::sheet::fill::{BlankId, Cell, FilledTrack};
use crate::sheet::layout::{Style, TrackShape};
use crate::sheet::marks::{Align, Area, Ink, Mark, Pen, Shape};

const TICK: f32 = 8.5;
const FIGURE: f32 = 24.0;
const CAPTION: Pen = LABEL.aligned(Align::End);
/// A longer track shows its length as a figure instead.
const MOST_BOXES: usize = 200;
/// A clock with more is set as circles, since its segments would be too thin to mark.
const MOST_SEGMENTS: usize = 24;

/// `None` if it has too many segments for `width`. It goes clockwise also once it `is_mirrored`.
fn clock(segments: usize, marked: usize, blank: Option<BlankId>, width: f32, is_mirrored: bool) -> Option<Strip> {
    let count = segments as f32;
    let side = (count * 5.0).max(40.0).min(width - 1.0);
    if !(1..=MOST_SEGMENTS).contains(&segments) || side < count * 3.0 {
        return None;
    }
    let (face, turn) = (Area::new(0.5, 2.0, side, side), |at: usize| at as f32 / count);
    let (mut marks, way) = (vec![], if is_mirrored { -1.0 } else { 1.0 });
    match blank {
        None if marked > 0 => marks.push(Mark { area: face, shape: Shape::Wedge(0.0, turn(marked.min(segments))) }),
        None => {}
        Some(blank) => {
            // The largest squares that stand clear of each other around the face.
            let size = (0.66 * side * (std::f32::consts::PI / count.max(2.0)).sin() / 2.0_f32.sqrt()).min(TICK);
            for at in 0..segments {
                let (x, y) = face.on_dial(way * (turn(at) + 0.5 / count), 0.66);
                let area = Area::new(x, y, 0.0, 0.0).square(size);
                marks.push(Mark { area, shape: Shape::Widget(blank.slot(at + 1), Pen::cross(size)) });
            }
        }
    }
    let (x, y) = face.on_dial(0.0, 0.0);
    for at in (0..segments).filter(|_| segments > 1) {
        let (edge, ink) = (
            face.on_dial(way * turn(at), 1.0),
            if blank.is_none() && at > 0 && at < marked { Ink::Faint } else { Ink::Edge },
        );
        marks.push(Mark { area: Area::new(x, y, edge.0 - x, edge.1 - y), shape: Shape::Line(ink, 0.6) });
    }
    marks.push(Mark::frame(face, side / 2.0, Ink::Edge));
    Some(Strip::new(side + 3.0, marks))
}

impl Setter<'_> {
    /// The label, with figures at the right. Those of a resource follow it, with captions, on a line of their own
    /// if they need it.
    fn track_head(&self, label: &str, figures: &[(&str, &Cell)], width: f32) -> Strip {
        let caption = |text: &str| if text.is_empty() { 0.0 } else { self.fonts.width(text, CAPTION) + 5.0 };
        let wanted: f32 = figures.iter().map(|(text, _)| caption(text) + FIGURE).sum();
        let has_captions = figures.iter().any(|(text, _)| !text.is_empty());
        let is_below = has_captions && wanted + self.fonts.width(label, LABEL).min(60.0) > width;
        let aside = wanted.min(if has_captions { width } else { width / 2.0 });
        let mut head = self.label(label, if is_below { width } else { width - aside });
        let start = match has_captions {
            true if is_below => 0.0,
            true => (self.fonts.width(label, LABEL) + 8.0).min(width - aside),
            false => width - aside,
        };
        let (mut x, y, scale) = (start, if is_below { head.height } else { 0.0 }, aside / wanted);
        for (text, cell) in figures {
            let words = Area::new(x, y + 1.0, (caption(text) - 1.0).max(0.0) * scale, 9.0);
            head.marks.extend(self.fonts.fit(text, CAPTION, words));
            x += caption(text) * scale;
            let area = Area::new(x + 1.0, y, FIGURE * scale - 1.0, 10.0);
            head.marks.extend(self.place(cell, 1, Pen::new(Style::Bold, 8.0, Ink::Black).aligned(Align::Centre), area));
            head.marks.push(Mark::rule(area.x, y + 10.0, area.width, Ink::Faint, 0.4));
            (x, head.height) = (x + FIGURE * scale, head.height.max(y + if has_captions { 11.0 } else { 10.0 }));
        }
        head
    }

    pub(super) fn track(&mut self, filled: &FilledTrack, width: f32) -> Measured {
        let FilledTrack { track, length, is_length_known, filled, left, boxes, blank } = filled;
        let (label, wanted, marked) = (&track.length.label, *boxes, filled.count.unwrap_or(0));
        let needs_figures = wanted > MOST_BOXES || marked > wanted || !is_length_known && !length.text.is_empty();
        let figures: Vec<(&str, &Cell)> = match left {
            Some(left) => {
                let used = filled.blank.map(|_| (self.words.word("sheet.used"), filled));
                used.into_iter()
                    .chain([(self.words.word("sheet.left"), left), (self.words.word("sheet.out_of"), length)])
                    .collect()
            }
            None => [("", filled), ("", length)]
                .into_iter()
                .filter(|(_, cell)| cell.blank.is_some() || needs_figures && !cell.text.is_empty())
                .collect(),
        };
        let head = self.track_head(label, &figures, width);

        let (count, again) = (if wanted > MOST_BOXES { track.most } else { wanted }, self.label(label, width));
        if track.shape == TrackShape::Clock
            && let Some(face) = clock(count, marked, *blank, width, self.fonts.is_right_to_left)
        {
            return Ok(Flow::from([Piece::Headed { head, again, body: Flow::from([Piece::Strip(face)]) }]));
        }
        let left = |at: usize| 0.3 + (TICK + 2.0) * at as f32 + 3.0 * (at / 5) as f32;
        let fitting = (0..).take_while(|at| left(*at) + TICK <= width).count().max(1);
        let across = if count > fitting && fitting > 5 { fitting / 5 * 5 } else { fitting };
        let mut body = Flow::new();
        for first in (0..count.max(1)).step_by(across) {
            let mut marks = vec![];
            for at in first..count.min(first + across) {
                let slot = blank.map(|blank| blank.slot(at + 1));
                marks.extend(tick(
                    Area::new(left(at - first), 2.0, TICK, TICK),
                    track.shape != TrackShape::Box,
                    at < marked,
                    slot,
                ));
            }
            self.budget.spend(1)?;
            body.push_back(Piece::Strip(Strip::new(TICK + 3.0, marks)));
        }
        Ok(Flow::from([Piece::Headed { head, again, body }]))
    }
}
