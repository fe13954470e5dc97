//! The widths of a table's columns, and their titles.

use super::flow::Strip;
use super::{Measured, Setter, WRITING};
use crate::base::diagnostic::Diagnostic;
use crate::formula::Type;
use crate::sheet::fill::FilledRow;
use crate::sheet::fonts::Line;
use crate::sheet::layout::{Column, Style, Table};
use crate::sheet::marks::{Align, Area, Ink, Mark, Pen};

pub const PADDING: f32 = 2.5;
pub const PIP: f32 = 8.0;
const TITLE: Pen = Pen::new(Style::Bold, 6.8, Ink::Grey);

/// Where a column's content goes, and how it is set.
pub struct Lane {
    pub x: f32,
    pub width: f32,
    pub pen: Pen,
    /// How many items of a list a form has places for in it.
    pub room: usize,
}

fn is_short(column: &Column) -> bool {
    column.value.as_ref().is_some_and(|value| value.is_figure || value.is_tick)
}

/// Its share of the room that the figures and boxes leave, or 0 if it takes just what it needs.
fn share(column: &Column, at: usize) -> f32 {
    match column.share {
        Some(share) => share,
        None if is_short(column) => 0.0,
        None if at == 0 => 1.5,
        None => 1.0,
    }
}

/// How many items of a list a form has places for in a column. It goes by shares alone, to be the same for everyone.
fn places(table: &Table, at: usize, width: f32) -> usize {
    const SHORT_COLUMN: f32 = 30.0;
    let Some(Type::List(item)) = table.columns[at].value.as_ref().map(|value| &value.ty) else { return 1 };
    let shares = || table.columns.iter().enumerate().map(|(at, column)| share(column, at));
    let room = width - SHORT_COLUMN * shares().filter(|share| *share == 0.0).count() as f32;
    let own = room * share(&table.columns[at], at) / shares().sum::<f32>();
    ((own / if item.is_numeric() { 28.0 } else { 48.0 }) as usize).clamp(2, 6)
}

fn pen(column: &Column) -> Pen {
    let style = if column.bold { Style::Bold } else { Style::Regular };
    Pen { style, align: if is_short(column) { Align::Centre } else { Align::Start }, ..WRITING }
}

impl Setter<'_> {
    /// The width that a column of figures or boxes needs.
    fn need(&self, column: &Column, at: usize, rows: &[FilledRow]) -> f32 {
        let least = match (column.pips, column.value.as_ref().map(|value| &value.ty)) {
            (Some(pips), _) => PIP * pips as f32,
            (_, Some(Type::Boolean)) if is_short(column) => 12.0,
            (_, Some(Type::Dice | Type::Range)) => 36.0,
            _ => 23.0,
        };
        let wrapped = (self.fonts.width(&column.label, TITLE) * 0.6).min(50.0);
        let title = self.fonts.longest_word(&column.label, TITLE).max(wrapped);
        let figures =
            rows.iter().filter(|_| least > 12.0).map(|row| self.fonts.width(&row.cells[at].text, pen(column)));
        figures.fold(title, f32::max).min(70.0).max(least) + 2.0 * PADDING
    }

    pub(super) fn lanes(&self, table: &Table, rows: &[FilledRow], width: f32) -> Measured<Vec<Lane>> {
        let wishes = table.columns.iter().enumerate().map(|(at, column)| match share(column, at) {
            0.0 => (self.need(column, at, rows), 0.0),
            share => (0.0, share),
        });
        let wishes: Vec<(f32, f32)> = wishes.collect();
        let (needed, shares) = wishes.iter().fold((0.0, 0.0), |sum, wish| (sum.0 + wish.0, sum.1 + wish.1));
        let texts = wishes.iter().filter(|wish| wish.1 > 0.0).count() as f32;
        let scale =
            if texts == 0.0 { width / needed } else { ((width - 42.0 * texts).max(width * 0.45) / needed).min(1.0) };
        let (mut lanes, mut x) = (vec![], 0.0);
        for (at, (column, (need, share))) in table.columns.iter().zip(wishes).enumerate() {
            let own = if share > 0.0 { (width - needed * scale) * share / shares } else { need * scale };
            if own < 2.0 * PADDING + 4.0 {
                return Err(Diagnostic::unplaced("layout", "there is no room for this table's columns")
                    .with_hint("give it fewer columns, or more width"));
            }
            lanes.push(Lane {
                x: x + PADDING,
                width: own - 2.0 * PADDING,
                pen: pen(column),
                room: places(table, at, width),
            });
            x += own;
        }
        Ok(lanes)
    }

    pub(super) fn titles(&self, table: &Table, lanes: &[Lane], width: f32) -> Strip {
        if !table.heading || table.columns.iter().all(|column| column.label.is_empty()) {
            return Strip::default();
        }
        let wrapped = table.columns.iter().zip(lanes).map(|(column, lane)| {
            let pen = self.fonts.for_words(&column.label, TITLE.aligned(lane.pen.align), lane.width, 4.5);
            (self.fonts.wrap(&column.label, pen, lane.width), pen)
        });
        let wrapped: Vec<_> = wrapped.collect();
        let tall = |(lines, pen): &(Vec<Line>, Pen)| pen.leading() * lines.len() as f32;
        let height = wrapped.iter().map(tall).fold(0.0, f32::max) + 3.5;
        let mut marks = vec![Mark::rule(0.0, height, width, Ink::Edge, 0.5)];
        for (title, lane) in wrapped.iter().zip(lanes) {
            let area = Area::new(lane.x, height - 1.2 - tall(title), lane.width, tall(title));
            marks.extend(self.fonts.set(&title.0, title.1, area));
        }
        Strip::new(height, marks)
    }
}
