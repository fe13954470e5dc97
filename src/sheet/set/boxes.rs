//! Fields, stat boxes and pictures.

use std::sync::Arc;

use super::cells::{tick_box, widgets};
use super::flow::{Flow, Piece, Strip};
use super::{HINT, LABEL, Measured, Setter};
use crate::formula::{Picture, Type};
use crate::sheet::fill::Cell;
use crate::sheet::layout::{ShownValue, Style};
use crate::sheet::marks::{Align, Area, Ink, Mark, Pen, Shape};

const STAT_HEIGHT: f32 = 40.0;
const PARTS_HEIGHT: f32 = 20.0;
/// The most lines under one field of a form, which cannot break.
pub const MOST_FIELD_LINES: usize = 30;

/// How many items of a list a form sets side by side in `width`.
fn items_across(ty: &Type, width: f32) -> usize {
    let each = match ty.innermost() {
        Type::Integer | Type::Number => 28.0,
        Type::Text => 110.0,
        _ => 80.0,
    };
    ((width / each) as usize).max(1)
}

fn centred(style: Style, size: f32, ink: Ink) -> Pen {
    Pen::new(style, size, ink).aligned(Align::Centre)
}

impl Setter<'_> {
    pub(super) fn label(&self, text: &str, width: f32) -> Strip {
        let pen = self.fonts.for_line(text, LABEL, width, 5.5);
        let lines = self.fonts.wrap(text, pen, width);
        let height = if lines.is_empty() { 0.0 } else { 9.0 + pen.leading() * (lines.len() - 1) as f32 };
        Strip::new(height, self.fonts.set(&lines, pen, Area::new(0.0, 0.0, width, height)))
    }

    pub(super) fn field(&mut self, value: &ShownValue, cell: &Cell, least: usize, size: f32, width: f32) -> Measured {
        let across = items_across(&value.ty, width);
        let room = (across * least).max(3);
        let slots = cell.slots(room);
        let (pitch, mut pen) = ((size * 1.15).max(15.0), Pen::new(Style::Regular, size, Ink::Black));
        let spare = value.label.is_empty() && !self.is_form;
        let ruled = |mut marks: Vec<Mark>, lines: usize| {
            marks.extend((1..=lines).map(|line| Mark::rule(0.0, pitch * line as f32, width, Ink::Faint, 0.5)));
            Strip::new(pitch * lines as f32, marks)
        };
        let area = |lines: usize| Area::new(0.0, 0.5, width, pitch * lines as f32 - 1.0);
        let mut strips = vec![];
        if value.is_tick {
            strips.push(Strip::new(pitch, tick_box(cell, Area::new(0.5, 3.0, 10.0, 10.0))));
        } else if slots.len() > 1 {
            // A few items more than are comfortable share the lines that the layout gives.
            let across = slots.len().div_ceil(least).min(across.max(3));
            strips.extend(slots.chunks(across).map(|line| ruled(widgets(line, across, pen, area(1)), 1)));
        } else {
            if least == 1 && self.fonts.width(&cell.text, pen) * 0.75 <= width {
                pen = self.fonts.for_line(&cell.text, pen, width, 7.0);
            }
            let lines = self.wrap(&cell.text, pen, width)?;
            if slots.is_empty() {
                strips.extend(lines.chunks(1).map(|line| ruled(self.fonts.set(line, pen, area(1).lower(1.0)), 1)));
            } else {
                let count = lines.len().clamp(least.min(MOST_FIELD_LINES), MOST_FIELD_LINES);
                strips.push(ruled(self.place(cell, room, Pen { ruling: Some(pitch), ..pen }, area(count)), count));
            }
        }
        if !self.is_form && !value.is_tick {
            for at in strips.len()..least {
                strips.push(Strip { spare: spare || at > 0 && self.has_spare_room, ..ruled(vec![], 1) });
            }
        }
        let again = if value.label.is_empty() {
            String::new()
        } else {
            self.words.say("sheet.continued", &[("title", &value.label)])
        };
        let (head, again) = (self.label(&value.label, width), self.label(&again, width));
        Ok(Flow::from([Piece::Headed { head, again, body: strips.into_iter().map(Piece::Strip).collect() }]))
    }

    fn figure(&self, value: &ShownValue, cell: &Cell, room: usize, pen: Pen, area: Area) -> Vec<Mark> {
        if value.is_tick {
            return tick_box(cell, area.square((pen.size * 0.8).min(area.width)));
        }
        self.place(cell, room, pen, area)
    }

    /// The small values along the foot of a box.
    fn parts(&self, parts: &[(&ShownValue, Cell)], width: f32) -> Vec<Mark> {
        let mut marks = vec![];
        let each = width / parts.len().max(1) as f32;
        for (at, (part, cell)) in parts.iter().enumerate() {
            let x = each * at as f32;
            marks.push(match at {
                0 => Mark::rule(3.0, STAT_HEIGHT - 1.0, width - 6.0, Ink::Faint, 0.4),
                _ => Mark::upright(x, STAT_HEIGHT + 1.0, PARTS_HEIGHT - 4.0),
            });
            let area = |y, height| Area::new(x + 1.5, STAT_HEIGHT + y, (each - 3.0).max(1.0), height);
            marks.extend(self.figure(part, cell, 1, centred(Style::Regular, 9.5, Ink::Black), area(-0.5, 12.0)));
            marks.extend(self.fonts.fit(&part.label, centred(Style::Regular, 5.8, Ink::Grey), area(11.5, 7.0)));
        }
        marks
    }

    pub(super) fn stat(
        &mut self,
        value: &ShownValue,
        cell: &Cell,
        beside: &[(&str, Cell)],
        parts: &[(&ShownValue, Cell)],
        width: f32,
    ) -> Strip {
        // The boxes of a row are equally high.
        let is_tall = std::mem::take(&mut self.beside_parts) || !parts.is_empty();
        let height = STAT_HEIGHT + if is_tall { PARTS_HEIGHT } else { 0.0 };
        let mut marks = vec![Mark::frame(Area::new(0.0, 0.0, width, height).inset(0.3, 0.3), 4.0, Ink::Edge)];
        let heading = Area::new(2.5, 1.5, width - 5.0, 14.0);
        let pen = self.fonts.for_line(&value.label, centred(Style::Bold, 8.0, Ink::Accent), heading.width, 6.5);
        marks.extend(self.fonts.fit(&value.label, pen, heading));

        let each = width / (1 + beside.len()) as f32;
        let room = Area::new(2.0, 15.5, each - 4.0, 22.5);
        let size = match value.ty {
            Type::Dice => 14.0_f32.min(room.width / 3.6),
            _ if value.is_figure => 18.0_f32.min(room.width / 1.5),
            _ => 12.0,
        };
        let large = centred(Style::Bold, size, Ink::Black);
        let pen = self.fonts.for_line(&cell.text, large, room.width, 9.0);
        marks.extend(self.figure(value, cell, 2, pen, room));
        for ((caption, cell), at) in beside.iter().zip(1_u8..) {
            let own = Area { x: room.x + each * f32::from(at), ..room };
            marks.push(Mark::upright(each * f32::from(at), 17.0, 20.0));
            let corner = Area::new(own.x, 32.0, own.width - 1.0, 6.5);
            marks.extend(self.fonts.fit(caption, LABEL.sized(5.5).aligned(Align::End), corner));
            let pen = centred(Style::Regular, size.min(13.0), Ink::Black);
            marks.extend(self.place(cell, 1, pen, Area { height: 16.5, ..own }));
        }

        marks.extend(self.parts(parts, width));
        Strip::new(height, marks)
    }

    /// An empty frame has its label, and room to draw in.
    pub(super) fn picture(&self, label: &str, picture: &Option<Arc<Picture>>, height: f32, width: f32) -> Strip {
        let frame = Area::new(0.0, 0.0, width, height);
        let mut marks = vec![Mark::frame(frame.inset(0.3, 0.3), 4.0, Ink::Edge)];
        match picture {
            Some(picture) => marks.push(Mark { area: frame.inset(2.5, 2.5), shape: Shape::Picture(picture.clone()) }),
            None => marks.extend(self.fonts.fit(label, LABEL, Area::new(3.5, 1.0, width - 7.0, 9.0))),
        }
        Strip::new(height, marks)
    }

    pub(super) fn add_hint(&mut self, stat: &mut Strip, hint: &str, width: f32) -> Measured<()> {
        let pen = HINT.aligned(Align::Centre);
        let lines = self.wrap(hint, pen, width)?;
        let area = Area::new(0.0, stat.height + 1.5, width, pen.leading() * lines.len() as f32);
        stat.marks.extend(self.fonts.set(&lines, pen, area));
        stat.height += area.height + 1.0;
        Ok(())
    }
}
