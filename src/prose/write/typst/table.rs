//! Writes a table, with what the design needs to know of each column to share out the width.

use rustc_hash::FxHashMap;

use super::blocks::TypstWriter;
use super::line::parts_words;
use super::piece::{Cell, Part, Piece, words};
use crate::base::escape::typst as string;

/// How many of a column's longest words and lines are measured, since letters differ in width.
const SAMPLES: usize = 4;
/// In characters. A longer line wraps on any page.
const LONGEST_SAMPLE: usize = 90;
/// Stands for what a cross-reference adds to a cell.
const PAGE_SAMPLE: &str = " (0000)";

/// A cell, or the place of one that a cell to its left or above it covers.
enum Slot<'a> {
    Own(Cell, &'a [Piece]),
    Beside,
    Below,
}

struct Grid<'a> {
    rows: Vec<Vec<Slot<'a>>>,
    headers: usize,
    /// What stands in the table and in none of its rows, such as a caption.
    strays: Vec<&'a Piece>,
}

impl<'a> Grid<'a> {
    fn of(children: &'a [Piece]) -> Self {
        let (mut grid, mut covered) = (Grid { rows: vec![], headers: 0, strays: vec![] }, Vec::<usize>::new());
        for child in children {
            let Piece::Element(Part::Row, cells) = child else {
                grid.strays.push(child);
                continue;
            };
            let (mut row, number) = (vec![], grid.rows.len());
            for piece in cells {
                let Piece::Element(Part::Cell(cell), blocks) = piece else {
                    grid.strays.push(piece);
                    continue;
                };
                while covered.get(row.len()).is_some_and(|until| *until > number) {
                    row.push(Slot::Below);
                }
                let place = row.len()..row.len() + cell.columns;
                covered.resize(covered.len().max(place.end), 0);
                covered[place.clone()].fill(number + cell.rows);
                row.push(Slot::Own(*cell, blocks));
                row.resize_with(place.end, || Slot::Beside);
            }
            let is_title = row.iter().all(is_header);
            if !row.is_empty() {
                grid.headers += usize::from(is_title && grid.headers == number);
                grid.rows.push(row);
            }
        }
        grid
    }

    fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or_default()
    }

    fn titles(&self) -> Vec<String> {
        let title = |slot: &Slot| if let Slot::Own(_, blocks) = slot { words(blocks) } else { String::new() };
        self.rows[..self.headers].iter().flatten().map(title).collect()
    }

    fn add_to(&self, columns: &mut Vec<Column>) {
        columns.resize_with(columns.len().max(self.width()), Column::default);
        for (number, row) in self.rows.iter().enumerate() {
            for (column, slot) in columns.iter_mut().zip(row) {
                if let Slot::Own(cell @ Cell { columns: 1, .. }, blocks) = slot {
                    column.add(cell, blocks, number < self.headers);
                }
            }
        }
    }
}

#[derive(Clone, Default)]
struct Column {
    alignment: Option<&'static str>,
    title: String,
    words: Vec<String>,
    lines: Vec<String>,
    letters: usize,
    cells: usize,
    has_pictures: bool,
}

fn keep_longest(samples: &mut Vec<String>, text: &str) {
    let text = text.char_indices().nth(LONGEST_SAMPLE).map_or(text, |(end, _)| &text[..end]);
    let length = text.chars().count();
    let at = samples.partition_point(|sample| sample.chars().count() >= length);
    if at < SAMPLES && !samples.iter().any(|sample| sample == text) {
        samples.insert(at, text.to_owned());
        samples.truncate(SAMPLES);
    }
}

fn has(pieces: &[Piece], wanted: fn(&Part) -> bool) -> bool {
    pieces.iter().any(|piece| piece.part().is_some_and(wanted) || has(piece.children(), wanted))
}

impl Column {
    fn add(&mut self, cell: &Cell, blocks: &[Piece], is_title: bool) {
        let mut text = words(blocks);
        if is_title {
            self.title = text;
            return;
        }
        if has(blocks, |part| matches!(part, Part::Jump(_, true))) {
            text.push_str(PAGE_SAMPLE);
        }
        self.has_pictures |= has(blocks, |part| matches!(part, Part::Picture(_)));
        self.alignment.get_or_insert(cell.alignment);
        (self.letters, self.cells) = (self.letters + text.chars().count(), self.cells + 1);
        text.lines().for_each(|line| keep_longest(&mut self.lines, line));
        // The design keeps a roll such as `2d6 + 1` on one line.
        let joined = ["+", "−", "-"]
            .iter()
            .fold(text, |text, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}")));
        joined.split(parts_words).for_each(|word| keep_longest(&mut self.words, word));
    }

    fn write(&self) -> String {
        let [title, words, lines] = [&self.title, &self.words.join("\n"), &self.lines.join("\n")].map(|it| string(it));
        let (align, mean) = (self.alignment.unwrap_or("auto"), self.letters.div_ceil(self.cells.max(1)));
        let (cells, pictures) = (self.cells, if self.has_pictures { ", pictures: true" } else { "" });
        format!(
            "(align: {align}, title: {title}, words: {words}, lines: {lines}, cells: {cells}, mean: {mean}{pictures})"
        )
    }
}

/// The columns of a text's tables, by their titles. Tables with the same titles share them, and so line up.
#[derive(Default)]
pub struct Shapes(FxHashMap<Vec<String>, Vec<Column>>);

impl Shapes {
    pub fn of(pieces: &[Piece]) -> Self {
        let mut shapes = Shapes::default();
        shapes.add(pieces);
        shapes
    }

    fn add(&mut self, pieces: &[Piece]) {
        for piece in pieces {
            if let Piece::Element(Part::Table, children) = piece {
                let grid = Grid::of(children);
                let titles = grid.titles();
                if titles.iter().any(|title| !title.is_empty()) {
                    grid.add_to(self.0.entry(titles).or_default());
                }
            }
            self.add(piece.children());
        }
    }
}

impl TypstWriter<'_> {
    pub(super) fn table(&mut self, children: &[Piece]) -> String {
        let grid = Grid::of(children);
        let (width, titles) = (grid.width(), grid.titles());
        let mut columns = self.shapes.0.get(&titles).cloned().unwrap_or_default();
        if columns.is_empty() {
            grid.add_to(&mut columns);
        }
        let columns = self.lines(|_| columns.iter().take(width).map(Column::write).collect());
        let (head, body) = grid.rows.split_at(grid.headers);
        let head = if head.iter().flatten().any(|slot| matches!(slot, Slot::Own(_, [_, ..]))) { head } else { &[] };
        let [head, body] =
            [head, body].map(|rows| self.lines(|it| rows.iter().map(|row| it.row(row, width)).collect()));
        let mut blocks: Vec<String> =
            grid.strays.iter().map(|stray| format!("..{}", self.array(std::slice::from_ref(*stray)))).collect();
        blocks.push(if width == 0 { "..()".to_owned() } else { format!("tabulate({columns}, {head}, {body})") });
        blocks.join(", ")
    }

    fn row(&mut self, slots: &[Slot], width: usize) -> String {
        let mut cells: Vec<String> = vec![];
        for slot in slots {
            cells.push(match slot {
                Slot::Beside => "none".to_owned(),
                Slot::Below | Slot::Own(_, []) => string(""),
                Slot::Own(cell, [Piece::Element(Part::Paragraph, line)]) if !is_tall(line) => {
                    let line = self.line(line);
                    if cell.is_header && !slots.iter().all(is_header) { format!("bold({line})") } else { line }
                }
                Slot::Own(_, blocks) => self.array(blocks),
            });
        }
        cells.resize(width, string(""));
        format!("({}{})", cells.join(", "), if width == 1 { "," } else { "" })
    }
}

fn is_header(slot: &Slot) -> bool {
    !matches!(slot, Slot::Own(cell, _) if !cell.is_header)
}

/// Such a cell is written as blocks, which the design measures, since its row may have to break.
fn is_tall(line: &[Piece]) -> bool {
    const LETTERS: usize = 160;
    words(line).len() > LETTERS || has(line, |part| matches!(part, Part::Sign(_) | Part::Picture(_)))
}
