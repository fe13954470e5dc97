//! Reads a table into the tree that the same records would have in YAML.

mod cells;
mod header;

use std::sync::Arc;

pub use cells::doubtful_mark;
pub use header::column_member;
use header::{Column, HEADER_WITHIN, double_header, find_header, holds_notes, read_header, single_header};

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{SourceFile, Text, limits};
use crate::formula::{Kind, KindId, Member, Type, World};
use crate::source::delimited::{Rows, swallowed_rows};
use crate::source::grid::{self, Grid, Row};
use crate::source::{Entry, Node};

/// With the titles and a header of two rows.
const MOST_ROWS: usize = limits::RECORDS + HEADER_WITHIN + 1;

/// Whether a value of this type fits in one cell.
pub fn fits_a_cell(ty: &Type, world: &World) -> bool {
    let is_plain = |ty: &Type| !ty.is_collection() && world.inline_kind(ty).is_none();
    is_plain(ty) || matches!(ty, Type::List(item) if is_plain(item))
}

/// The one under which a table has the best header.
fn delimiter_of(file: &Arc<SourceFile>, world: &World, kind: KindId) -> Option<u8> {
    let source = file.whole();
    let score = |delimiter: &u8| {
        let top: Vec<Row> = Rows::new(&source, *delimiter).take(HEADER_WITHIN).collect();
        find_header(&top, &world[kind]).map(|(_, score)| score)
    };
    // Of equals the last wins, which decides for a table of one column.
    let delimiters = if file.path.to_lowercase().ends_with(".tsv") { b";,\t" } else { b"\t;," };
    delimiters.iter().copied().max_by_key(score)
}

/// The header of a CSV or TSV file, as it is typed.
pub struct Header {
    pub delimiter: u8,
    pub upper: Row,
    /// The keys of maps, if they have a row of their own.
    pub lower: Option<Row>,
}

pub fn header_of(file: &Arc<SourceFile>, world: &World, kind: KindId) -> Option<Header> {
    let (source, delimiter) = (file.whole(), delimiter_of(file, world, kind)?);
    let top: Vec<Row> = Rows::new(&source, delimiter).take(HEADER_WITHIN + 1).collect();
    let (at, _) = find_header(&top, &world[kind])?;
    let mut rows = top.into_iter().skip(at);
    let upper = rows.next()?;
    let lower = rows.next().filter(|lower| double_header(&upper, lower, &world[kind]).is_some());
    Some(Header { delimiter, upper, lower })
}

/// Reads CSV or TSV.
pub fn read_delimited(file: &Arc<SourceFile>, world: &World, kind: KindId, report: &mut Report) -> Option<Node> {
    let (source, delimiter) = (file.whole(), delimiter_of(file, world, kind)?);
    let mut reader = Rows::new(&source, delimiter);
    let grid = Grid {
        file: file.clone(),
        rows: reader.by_ref().take(MOST_ROWS + 1).collect(),
        delimiter: Some(delimiter),
        stored: Default::default(),
    };
    grid::index_cells(file, None, &grid.rows);
    let errors = report.errors();
    report.extend(reader.stray_quotes());
    if let Some((header, _)) = find_header(&grid.rows, &world[kind]) {
        let cells = grid.rows[header..].iter().flat_map(|row| &row.cells);
        report.extend(cells.filter_map(|cell| swallowed_rows(cell, delimiter, grid.rows[header].cells.len())));
    }
    (report.errors() == errors).then(|| read_grid(&grid, world, kind, report))?
}

pub fn has_header(grid: &Grid, kind: &Kind) -> bool {
    find_header(&grid.rows, kind).is_some()
}

pub fn read_grid(grid: &Grid, world: &World, kind: KindId, report: &mut Report) -> Option<Node> {
    let (kind, rows, start) = (&world[kind], &grid.rows, grid.file.span(0..0));
    if let Some(excess) = rows.get(MOST_ROWS) {
        report.push(Diagnostic::limit("the game has too many records", limits::RECORDS).at(&excess.cells[0].span));
        return None;
    }
    let Some((at, _)) = find_header(rows, kind) else {
        let Some(first) = rows.first() else { return Some(Node::List(start, vec![])) };
        let names: Vec<&str> =
            ["name"].into_iter().chain(kind.fields.iter().map(|field| field.name.as_str())).collect();
        let problem =
            Diagnostic::error("csv", &first.cells[0].span, format!("no row names the fields of `{}`", kind.name));
        report.push(problem.with_hint(format!("start with a header row such as `{}`", names.join(","))));
        return None;
    };
    let errors = report.errors();
    for row in rows[..at].iter().filter(|row| row.filled().count() >= rows[at].filled().count().max(3)) {
        let problem =
            Diagnostic::error("csv", &row.cells[0].span, "this row above the header could be a title or a record");
        report.push(problem.with_hint("move it below the header, or delete it"));
    }
    let double = rows.get(at + 1).and_then(|lower| double_header(&rows[at], lower, kind));
    let (header_rows, body) = rows[at..].split_at(if double.is_some() { 2 } else { 1 });
    let header = double.unwrap_or_else(|| single_header(&rows[at]));
    let columns = read_header(&header, kind, world, report);
    if report.errors() > errors {
        return None;
    }
    let is_header_again = |row: &Row| {
        header_rows.iter().any(|header| row.filled().map(Text::as_str).eq(header.filled().map(Text::as_str)))
    };
    let is_only_notes = |row: &Row| {
        let is_note =
            |at: usize| header.get(at).is_some_and(|header| holds_notes(header)) && columns.get(at) == Some(&None);
        row.cells.iter().enumerate().all(|(at, cell)| cell.trim().is_empty() || is_note(at))
    };
    let body: Vec<&Row> =
        body.iter().filter(|row| !is_header_again(row) && !is_heading(row, &columns) && !is_only_notes(row)).collect();
    let decimal_mark = cells::decimal_mark(grid, &body, &columns, kind);
    let mut table =
        Table { grid, kind, decimal_mark, warned: vec![false; columns.len()], columns: &columns, header: &header };
    Some(Node::List(start, body.iter().map(|row| table.record(row, report)).collect()))
}

/// Whether all that a row holds is one cell that is merged across columns, as "Swords" may be above the swords.
fn is_heading(row: &Row, columns: &[Option<Column>]) -> bool {
    let covered = || row.cells.iter().zip(columns).filter(|(cell, column)| column.is_some() && !cell.trim().is_empty());
    row.filled().count() == 1 && covered().count() > 1
}

struct Table<'a> {
    grid: &'a Grid,
    kind: &'a Kind,
    header: &'a [Text],
    columns: &'a [Option<Column>],
    decimal_mark: Option<char>,
    /// Of each column, since one warning does for all its cells.
    warned: Vec<bool>,
}

impl Table<'_> {
    fn record(&mut self, row: &Row, report: &mut Report) -> Node {
        let mut entries: Vec<Entry> = Vec::with_capacity(row.filled().count());
        for (at, cell) in row.cells.iter().enumerate().filter_map(|(at, cell)| Some((at, grid::content(cell)?))) {
            let Some(Some(column)) = self.columns.get(at) else {
                if row.continues(at) || self.header.get(at).is_some_and(|header| holds_notes(header)) {
                    continue;
                }
                report.push(self.under_no_header(&cell));
                break;
            };
            let ty = column.ty(self.kind);
            let is_text = ty.map_or(!matches!(column.member, Some(Member::Derived(_))), |ty| *ty == Type::Text);
            let spoilt = cells::spoilt(self.grid, &row.cells[at], is_text);
            report
                .extend(spoilt.filter(|problem| problem.is_error() || !std::mem::replace(&mut self.warned[at], true)));
            let path: Vec<Text> = [column.name(self.kind)]
                .into_iter()
                .chain(column.keys.iter().map(String::as_str))
                .map(|key| Text::spelled_at(cell.span.clone(), key))
                .collect();
            let node = match column.member {
                Some(Member::Aliases) => Node::List(cell.span.clone(), split_list(&cell)),
                member => {
                    let pointed = cells::with_decimal_point(self.grid, &cell, (member, ty), self.decimal_mark);
                    Node::Scalar(report.ok(pointed).unwrap_or(cell))
                }
            };
            if column.name(self.kind) != "remove" || report.ok(node.boolean()) == Some(true) {
                insert(&mut entries, &path, node);
            }
        }
        Node::Map(row.cells[0].span.clone(), entries)
    }

    fn under_no_header(&self, cell: &Text) -> Diagnostic {
        let remedy = match self.grid.delimiter {
            Some(delimiter) => format!("put \"quotes\" around a cell that holds `{}`", delimiter as char),
            None => "head it `# Notes` if it is only for you".to_owned(),
        };
        Diagnostic::error("csv", &cell.span, format!("`{cell}` stands under no header"))
            .with_hint(format!("give the column a header, or {remedy}"))
    }
}

fn insert(entries: &mut Vec<Entry>, path: &[Text], node: Node) {
    let [key, deeper @ ..] = path else { return };
    if deeper.is_empty() {
        return entries.push((key.clone(), node));
    }
    if let Some((_, Node::Map(_, inner))) = entries.iter_mut().rfind(|(earlier, _)| **earlier == **key) {
        return insert(inner, deeper, node);
    }
    let mut inner = vec![];
    insert(&mut inner, deeper, node);
    entries.push((key.clone(), Node::Map(key.span.clone(), inner)));
}

/// The items in a cell, between semicolons or lines if it has any, and else between commas.
pub fn split_list(cell: &Text) -> Vec<Node> {
    let rows = Rows::new(cell, if cell.contains([';', '\n']) { b';' } else { b',' });
    rows.flat_map(|row| row.cells).filter_map(|item| grid::content(&item)).map(Node::Scalar).collect()
}
