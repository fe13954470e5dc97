//! A table, from a CSV file or a workbook, as rows of located cells.

use std::sync::Arc;

use memchr::memmem;
use rustc_hash::FxHashMap;

use crate::base::escape::has_byte;
use crate::base::{Cells, SourceFile, Text};

pub struct Grid {
    pub file: Arc<SourceFile>,
    /// None is blank.
    pub rows: Vec<Row>,
    /// `None` in a workbook.
    pub delimiter: Option<u8>,
    /// How a workbook holds each cell that is not text, by the cell's start.
    pub stored: FxHashMap<usize, Stored>,
}

impl Grid {
    pub fn stored(&self, cell: &Text) -> Option<Stored> {
        self.stored.get(&cell.span.start()).copied()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stored {
    Number,
    /// Or a time.
    Date,
    /// Such as `#DIV/0!`.
    Error,
    /// A formula that was saved without its result.
    Uncomputed,
}

pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: usize,
    /// Merged cells are copies of one another, with the same span.
    pub cells: Vec<Text>,
}

impl Row {
    /// Whether the cell in `column` is merged with the one on its left.
    pub fn continues(&self, column: usize) -> bool {
        column > 0 && self.cells[column].span.start() == self.cells[column - 1].span.start()
    }

    /// The cells that hold something, each merged one once.
    pub fn filled(&self) -> impl Iterator<Item = &Text> {
        let cells = self.cells.iter().enumerate();
        cells.filter(|(column, cell)| !cell.trim().is_empty() && !self.continues(*column)).map(|(_, cell)| cell)
    }
}

/// What spreadsheets show for a formula that fails.
pub const ERRORS: [&str; 8] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"];

/// What a spreadsheet would take for the start of a formula, convert or lose. An apostrophe before it keeps it text.
pub fn needs_guard(text: &str) -> bool {
    text.is_empty()
        || ERRORS.contains(&text.trim_start_matches('\''))
        || text.trim() != text
        || text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
        || text.trim_start_matches('\'').trim().is_empty()
        || is_converted(text.trim_start_matches('\''))
}

/// Whether a spreadsheet saves `text` again as the same number: it is plain, and fits the 11 characters that are shown.
pub fn is_kept_as_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, "1"));
    let are_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    digits.len() <= 11
        && are_digits(whole)
        && are_digits(decimals)
        && (whole == "0" || !whole.starts_with('0'))
        && !decimals.ends_with('0')
        // Or the point could pass for a mark of thousands.
        && decimals.len() != 3
}

/// Whether a spreadsheet may read `text` as a number, a date, a time or a truth, and save it in another spelling.
fn is_converted(text: &str) -> bool {
    /// Weekdays in English. Months too, and then as far as French, German, Italian, Spanish, Portuguese and Dutch differ.
    const NAMES: &str = "monday tuesday wednesday thursday friday saturday sunday \
        january february march april may june july august september october november december \
        janvier février mars avril mai juin juillet août septembre octobre novembre décembre \
        märz juni juli oktober dezember gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre dicembre \
        enero febrero abril mayo junio julio septiembre octubre noviembre diciembre \
        janeiro fevereiro março maio junho julho setembro outubro novembro dezembro januari februari maart mei augustus";
    let is_of_a_date = |word: &str| {
        let word = word.to_lowercase();
        ["e", "t", "am", "pm"].contains(&word.as_str())
            || word.len() >= 3
                && memmem::find_iter(NAMES.as_bytes(), &word).any(|at| at == 0 || NAMES[..at].ends_with(' '))
    };
    let is_figure = || {
        has_byte(text, |byte| byte.is_ascii_digit())
            && !is_kept_as_number(text)
            && text.chars().all(|c| c.is_alphanumeric() || " /-:.,+%()$€£¥".contains(c))
            && !text.contains("..")
            && text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).all(is_of_a_date)
    };
    ["true", "false"].iter().any(|truth| text.eq_ignore_ascii_case(truth)) || is_figure()
}

/// A cell's content with no padding or guard, or `None` for an empty cell.
pub fn content(cell: &Text) -> Option<Text> {
    if cell.strip_prefix('\'').is_some_and(needs_guard) {
        return Some(cell.slice(1..cell.len()));
    }
    let start = cell.len() - cell.trim_start().len();
    (start < cell.len()).then(|| cell.slice(start..cell.trim_end().len()))
}

/// Lets the problems in `file` name their sheet, row and column.
pub fn index_cells(file: &Arc<SourceFile>, sheet: Option<&str>, rows: &[Row]) {
    let cells = rows
        .iter()
        .flat_map(|row| row.cells.iter().enumerate().map(|(column, cell)| [cell.span.start(), row.number, column]));
    let starts = cells.map(|cell| cell.map(|part| part as u32)).collect();
    file.cells.get_or_init(|| Cells { sheet: sheet.map(str::to_owned), starts });
}
