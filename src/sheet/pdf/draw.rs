//! Marks as printpdf's operations.

use printpdf::{Color, Line, LinePoint, Op, PaintMode, Point, Polygon, PolygonRing, Pt, Rgb, WindingOrder};

use super::glyphs::UsedLetters;
use super::text::Lettering;
use crate::sheet::marks::{Area, Ink, Mark, Shape};

/// How far along a corner's tangent its curve's handles lie.
const HANDLE: f32 = 0.5523;

/// Finer lengths would only make the file larger.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

pub fn colour(ink: Ink, accent: [u8; 3]) -> [f32; 3] {
    match ink {
        Ink::Black => [0.0; 3],
        Ink::Grey => [0.33; 3],
        Ink::Edge => [0.42; 3],
        Ink::Faint => [0.7; 3],
        Ink::Accent => accent.map(|part| rounded(f32::from(part) / 255.0)),
        Ink::Alarm => [0.7, 0.0, 0.0],
    }
}

/// The operations for `marks` on a page or a field that is `height` high.
pub fn operations(marks: &[Mark], height: f32, accent: [u8; 3], used: &mut UsedLetters) -> Vec<Op> {
    let point = |x: f32, y: f32| Point { x: Pt(rounded(x)), y: Pt(rounded(height - y)) };
    let paint = |ink| {
        let [r, g, b] = colour(ink, accent);
        Color::Rgb(Rgb::new(r, g, b, None))
    };
    let (mut ops, mut fill, mut stroke) = (vec![], None, None);
    let mut lettering = Lettering::new(used, height);
    for Mark { area, shape } in marks {
        let (filling, stroking) = match shape {
            Shape::Text(_, pen) => (Some(pen.ink), None),
            Shape::Solid { .. } => (Some(Ink::Black), None),
            Shape::Wedge(..) => (Some(Ink::Grey), None),
            Shape::Line(ink, thickness) => (None, Some((*ink, *thickness))),
            Shape::Frame { ink, .. } => (None, Some((*ink, 0.6))),
            Shape::Widget(..) | Shape::Picture(_) => continue,
        };
        if let Some(ink) = filling.filter(|ink| fill.replace(*ink) != Some(*ink)) {
            ops.push(Op::SetFillColor { col: paint(ink) });
        }
        if let Some((ink, thickness)) = stroking.filter(|pen| stroke.replace(*pen) != Some(*pen)) {
            ops.extend([Op::SetOutlineColor { col: paint(ink) }, Op::SetOutlineThickness { pt: Pt(thickness) }]);
        }
        let path = |points: Vec<(f32, f32, bool)>| {
            points.into_iter().map(|(x, y, bezier)| LinePoint { p: point(x, y), bezier }).collect::<Vec<_>>()
        };
        match shape {
            Shape::Text(line, pen) => lettering.line(line, *pen, *area, &mut ops),
            Shape::Line(..) => {
                let ends = vec![(area.x, area.y, false), (area.x + area.width, area.y + area.height, false)];
                ops.push(Op::DrawLine { line: Line { points: path(ends), is_closed: false } });
            }
            Shape::Frame { radius, .. } => {
                ops.push(Op::DrawLine { line: Line { points: path(outline(*area, *radius)), is_closed: true } });
            }
            Shape::Solid { radius } => ops.push(filled(path(outline(*area, *radius)))),
            Shape::Wedge(from, to) => ops.push(filled(path(wedge(*area, *from, *to)))),
            Shape::Widget(..) | Shape::Picture(_) => {}
        }
    }
    lettering.finish(|ink| Op::SetFillColor { col: paint(ink) }, &mut ops);
    ops
}

fn filled(points: Vec<LinePoint>) -> Op {
    let rings = vec![PolygonRing { points }];
    Op::DrawPolygon { polygon: Polygon { rings, mode: PaintMode::Fill, winding_order: WindingOrder::NonZero } }
}

/// Its arc is made of lines that are too short to see.
fn wedge(area: Area, from: f32, to: f32) -> Vec<(f32, f32, bool)> {
    let steps = ((to - from) * 96.0).ceil() as usize;
    let arc = (0..=steps).map(|step| area.on_dial(from + (to - from) * step as f32 / steps as f32, 1.0));
    [area.on_dial(0.0, 0.0)].into_iter().chain(arc).map(|(x, y)| (x, y, false)).collect()
}

/// A box with round corners, as points that say whether they are a curve's handle.
fn outline(area: Area, radius: f32) -> Vec<(f32, f32, bool)> {
    let radius = radius.min(area.width.min(area.height) / 2.0).max(0.0);
    let (right, foot, near) = (area.x + area.width, area.y + area.height, radius * (1.0 - HANDLE));
    // Each corner, and the direction in which the path comes to it.
    let corners =
        [(right, area.y, 1.0, 0.0), (right, foot, 0.0, 1.0), (area.x, foot, -1.0, 0.0), (area.x, area.y, 0.0, -1.0)];
    let corner = |(x, y, dx, dy): (f32, f32, f32, f32)| {
        [
            (x - dx * radius, y - dy * radius, false),
            (x - dx * near, y - dy * near, true),
            (x - dy * near, y + dx * near, true),
            (x - dy * radius, y + dx * radius, false),
        ]
    };
    corners.into_iter().flat_map(corner).collect()
}
