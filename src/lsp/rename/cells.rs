//! Keeps a record's old name in a CSV or TSV file.

use super::former::{insert, line_end};
use super::renaming::Renaming;
use crate::base::Text;
use crate::formula::{Member, World, to_id, to_label};
use crate::lsp::parts::Part;
use crate::lsp::survey::Symbol;
use crate::model::{column_member, header_of, split_list};
use crate::source::delimited::Rows;
use crate::source::rewrite::Edit;

/// In the cell of the record's row that is for aliases, under a new heading if there is none.
pub fn in_table(renaming: &Renaming, world: &World, part: &Part, start: usize) -> Option<Vec<Edit>> {
    let (Symbol::Record(kind, _), Some((key, old))) = (&renaming.symbol, renaming.keepsake()) else { return None };
    let (kind, whole, text) = (world.kind_named(kind)?, part.file.whole(), &part.file.text);
    let header = header_of(&part.file, world, kind)?;
    let row =
        Rows::new(&whole, header.delimiter).find(|row| row.cells.last().is_some_and(|last| last.span.end() > start))?;
    let end_of = |cells: &[Text]| cells.last().map(|last| line_end(text, last.span.end()));
    let delimiters = |count: usize| char::from(header.delimiter).to_string().repeat(count);
    let headed = header.upper.cells.iter().position(|cell| column_member(&world[kind], cell) == Some(Member::Aliases));
    let width = header.lower.iter().map(|lower| lower.cells.len()).fold(header.upper.cells.len(), usize::max);
    let (column, mut edits) = (headed.unwrap_or(width), vec![]);
    if headed.is_none() {
        let is_capital = header.upper.filled().next()?.starts_with(char::is_uppercase);
        let heading = if is_capital { to_label(key) } else { key.to_owned() };
        edits.push(insert(end_of(&header.upper.cells)?, delimiters(column + 1 - header.upper.cells.len()) + &heading));
    }
    let cell = row.cells.get(column);
    let others = cell.map(split_list).unwrap_or_default();
    let others =
        others.iter().filter_map(|it| it.scalar("").ok()).map(Text::as_str).filter(|it| to_id(it) != renaming.new);
    let mut names = others.chain([old]).collect::<Vec<_>>().join("; ");
    if names.contains(',') && !names.contains(';') {
        names.push(';');
    }
    let needs_quotes = names.contains([char::from(header.delimiter), '"']);
    let quoted = |names: &str| format!("\"{}\"", names.replace('"', "\"\""));
    edits.push(match cell {
        Some(cell) if cell.span.before().ends_with('"') => {
            Edit { range: cell.span.start() - 1..cell.span.end() + 1, text: quoted(&names) }
        }
        Some(cell) => {
            Edit { range: cell.span.start()..cell.span.end(), text: if needs_quotes { quoted(&names) } else { names } }
        }
        None => insert(
            end_of(&row.cells)?,
            delimiters(column + 1 - row.cells.len()) + &if needs_quotes { quoted(&names) } else { names },
        ),
    });
    Some(edits)
}
