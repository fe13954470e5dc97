//! What stands on a page. Lengths are in points, from the top left.
//!
//! A sheet is set as if it read from the left. In a language that does not, it is then [`mirror`]ed.

use std::sync::Arc;

use super::fill::Slot;
use super::fonts::Line;
use super::layout::Style;
use crate::formula::Picture;

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Black,
    Grey,
    /// For the edges of boxes.
    Edge,
    /// For lines to write on.
    Faint,
    Accent,
    /// For broken checks.
    Alarm,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Start,
    Centre,
    End,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    pub style: Style,
    pub size: f32,
    pub ink: Ink,
    pub align: Align,
    /// The distance between the lines that it writes on, if they are ruled.
    pub ruling: Option<f32>,
}

impl Pen {
    pub const fn new(style: Style, size: f32, ink: Ink) -> Self {
        Pen { style, size, ink, align: Align::Start, ruling: None }
    }

    /// For the cross in a box of this height.
    pub const fn cross(height: f32) -> Self {
        Pen::new(Style::Bold, height, Ink::Black).aligned(Align::Centre)
    }

    pub const fn aligned(self, align: Align) -> Self {
        Pen { align, ..self }
    }

    pub const fn sized(self, size: f32) -> Self {
        Pen { size, ..self }
    }

    pub fn leading(self) -> f32 {
        self.size * 1.17
    }
}

#[derive(Clone, Copy, Default)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Area { x, y, width, height }
    }

    pub fn inset(self, x: f32, y: f32) -> Self {
        Area::new(self.x + x, self.y + y, self.width - 2.0 * x, self.height - 2.0 * y)
    }

    pub fn lower(self, by: f32) -> Self {
        Area { y: self.y + by, ..self }
    }

    /// The point at `reach` times the radius from its middle, a fraction of a turn from the top, clockwise.
    pub fn on_dial(self, turn: f32, reach: f32) -> (f32, f32) {
        let (across, up) = (turn * std::f32::consts::TAU).sin_cos();
        (self.x + self.width / 2.0 * (1.0 + reach * across), self.y + self.height / 2.0 * (1.0 - reach * up))
    }

    /// A square in its middle.
    pub fn square(self, side: f32) -> Self {
        self.inset((self.width - side) / 2.0, (self.height - side) / 2.0)
    }
}

#[derive(Clone)]
pub struct Mark {
    pub area: Area,
    pub shape: Shape,
}

#[derive(Clone)]
pub enum Shape {
    /// The area is its baseline.
    Text(Line, Pen),
    /// From corner to corner, of some thickness.
    Line(Ink, f32),
    Frame {
        radius: f32,
        ink: Ink,
    },
    Solid {
        radius: f32,
    },
    /// A filled segment of the circle that fits the area, between two fractions of a turn from the top, clockwise.
    Wedge(f32, f32),
    /// As large as fits.
    Picture(Arc<Picture>),
    /// A place for a form's field.
    Widget(Slot, Pen),
}

impl Mark {
    pub fn rule(x: f32, y: f32, width: f32, ink: Ink, thickness: f32) -> Self {
        Mark { area: Area::new(x, y, width, 0.0), shape: Shape::Line(ink, thickness) }
    }

    pub fn upright(x: f32, y: f32, height: f32) -> Self {
        Mark { area: Area::new(x, y, 0.0, height), shape: Shape::Line(Ink::Faint, 0.4) }
    }

    pub fn frame(area: Area, radius: f32, ink: Ink) -> Self {
        Mark { area, shape: Shape::Frame { radius, ink } }
    }

    pub fn moved(mut self, x: f32, y: f32) -> Self {
        self.area.x += x;
        self.area.y += y;
        self
    }
}

/// Puts each mark as far from the right of something `width` wide as it was from the left.
pub fn mirror(marks: &mut [Mark], width: f32) {
    for Mark { area, shape } in marks {
        (area.x, area.width) = match shape {
            Shape::Line(..) => (width - area.x, -area.width),
            _ => (width - area.x - area.width, area.width),
        };
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub fn name(self) -> &'static str {
        if self == Paper::A4 { "a4" } else { "letter" }
    }

    pub fn size(self) -> (f32, f32) {
        if self == Paper::A4 { (595.28, 841.89) } else { (612.0, 792.0) }
    }

    /// What the margins leave. The foot has room for a form's broken checks.
    pub fn body(self) -> Area {
        let (width, height) = self.size();
        Area::new(28.0, 26.0, width - 56.0, height - 72.0)
    }
}
