//! Finds a table's header, and what each of its columns holds.

use super::fits_a_cell;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::{did_you_mean, nearest};
use crate::base::{Text, limits};
use crate::formula::{Kind, Member, Type, World, to_id};
use crate::language::Catalogue;
use crate::source::grid::Row;

/// How far down the header may stand, below titles and notes.
pub const HEADER_WITHIN: usize = 20;

/// Where a column's cells go in a record.
#[derive(PartialEq)]
pub struct Column {
    /// `None` for a waiver, and for a variant's `remove`.
    pub member: Option<Member>,
    /// The keys of a map's entry, or the name of what is waived.
    pub keys: Vec<String>,
}

impl Column {
    fn named(kind: &Kind, header: &str) -> Option<Column> {
        // A table is read the same for every language.
        let label = |member| kind.label_by(Catalogue::english(), member);
        let answers_to = |member: Member, id: &str| {
            let unit = kind.look(member).and_then(|look| look.unit.as_deref()).unwrap_or_default();
            [label(member).to_owned(), format!("{} {unit}", label(member))].iter().any(|label| to_id(label) == id)
        };
        let member = |name: &str| {
            let id = to_id(name);
            let by_name = kind.members().find(|member| to_id(kind.member_name(*member)) == id);
            let by_label = || kind.members().find(|member| !id.is_empty() && answers_to(*member, &id));
            by_name.or_else(by_label).or_else(|| kind.member(kind.current(&id)))
        };
        if to_id(header) == "remove" {
            return Some(Column { member: None, keys: vec![] });
        }
        let entry = header.trim().split_once('.').and_then(|(name, keys)| match member(name) {
            None if to_id(name) == "allow" => Some(Column { member: None, keys: vec![keys.to_owned()] }),
            Some(Member::Field(at)) if !matches!(kind.fields[at].ty, Type::Map(..)) => None,
            found => {
                Some(Column { member: Some(found?), keys: keys.split('.').map(|key| key.trim().to_owned()).collect() })
            }
        });
        let is_exact = kind.members().any(|member| label(member).eq_ignore_ascii_case(header.trim()));
        entry.filter(|_| !is_exact).or_else(|| Some(Column { member: Some(member(header)?), keys: vec![] }))
    }

    /// The key that its cells stand under in a record.
    pub fn name<'k>(&self, kind: &'k Kind) -> &'k str {
        self.member.map_or(if self.keys.is_empty() { "remove" } else { "allow" }, |member| kind.member_name(member))
    }

    /// The type of its cells, which for a derived value is not yet known.
    pub fn ty<'k>(&self, kind: &'k Kind) -> Option<&'k Type> {
        let Some(Member::Field(at)) = self.member else { return None };
        Some(self.keys.iter().fold(&kind.fields[at].ty, |ty, _| if let Type::Map(_, entry) = ty { entry } else { ty }))
    }
}

/// The value that a column with this header holds, or holds an entry of.
pub fn column_member(kind: &Kind, header: &str) -> Option<Member> {
    Column::named(kind, header)?.member
}

/// The first of the `rows` in which most cells name something of the kind, and how many do.
pub fn find_header(rows: &[Row], kind: &Kind) -> Option<(usize, usize)> {
    let names_a_column = |cell: &&Text| cell.len() < 1_000 && Column::named(kind, cell).is_some();
    let scores = rows.iter().take(HEADER_WITHIN).map(|row| row.filled().take(200).filter(names_a_column).count());
    scores.enumerate().rev().max_by_key(|(_, score)| *score).filter(|(_, score)| *score > 0)
}

/// Whether a column with this header, if it names nothing, is the author's own.
pub fn holds_notes(header: &str) -> bool {
    header.trim_start().starts_with('#')
}

/// A header's cells, where a merged one heads only its first column.
pub fn single_header(row: &Row) -> Vec<Text> {
    let cells = row.cells.iter().enumerate();
    cells.map(|(at, cell)| if row.continues(at) { cell.slice(0..0) } else { cell.clone() }).collect()
}

/// The header that two rows make, if `Bonus` stands over `Might` and `Wits`.
pub fn double_header(upper: &Row, lower: &Row, kind: &Kind) -> Option<Vec<Text>> {
    let is_map = |cell: &Text| {
        let is_whole = |column: &Column| column.keys.is_empty();
        Column::named(kind, cell).filter(is_whole).is_some_and(|column| matches!(column.ty(kind), Some(Type::Map(..))))
    };
    let (mut header, mut map, mut has_entries) = (single_header(upper), None, false);
    for (at, below) in lower.cells.iter().enumerate().take(limits::COLUMNS) {
        if let Some(above) = header.get(at).filter(|above| !above.trim().is_empty()) {
            map = Some(above.clone()).filter(is_map);
        }
        header.extend((at == header.len()).then(|| below.slice(0..0)));
        if !below.trim().is_empty() && upper.cells.get(at).is_none_or(|above| above.trim() != below.trim()) {
            header[at] = Text::spelled_at(below.span.clone(), &format!("{}.{}", map.as_ref()?.trim(), below.trim()));
            has_entries = true;
        }
    }
    has_entries.then_some(header)
}

pub fn read_header(header: &[Text], kind: &Kind, world: &World, report: &mut Report) -> Vec<Option<Column>> {
    let mut columns: Vec<Option<Column>> = vec![];
    if let Some(cell) = header.iter().skip(limits::COLUMNS).find(|cell| !cell.trim().is_empty()) {
        report.push(Diagnostic::limit("this table is too wide", format!("{} columns", limits::COLUMNS)).at(&cell.span));
        return columns;
    }
    for cell in header.iter().take(limits::COLUMNS) {
        let column = Column::named(kind, cell);
        let error = |message: String| Diagnostic::error("csv", &cell.span, message);
        report.extend(match &column {
            None if cell.trim().is_empty() || holds_notes(cell) => None,
            None => Some(
                Diagnostic::error("unknown-field", &cell.span, format!("`{}` have no `{}`", kind.name, cell.trim()))
                    .with_hint(match nearest(&to_id(cell), kind.member_names()) {
                        Some(near) => format!("did you mean `{near}`?"),
                        None => format!(
                            "add it to the kind's `fields` in the model, or head your own notes `# {}`; {}",
                            cell.trim(),
                            did_you_mean(&to_id(cell), kind.member_names())
                        ),
                    }),
            ),
            Some(_) if columns.contains(&column) => {
                Some(error(format!("there are two columns for `{}`", cell.trim())).with_hint("keep one of them"))
            }
            Some(column) => column.ty(kind).filter(|ty| !fits_a_cell(ty, world)).map(|ty| {
                error(format!("{} does not fit in a cell", ty.describe(world))).with_hint(match ty {
                    Type::Map(..) => format!("give each entry a column of its own, headed `{}.KEY`", cell.trim()),
                    _ => "keep this kind in YAML".to_owned(),
                })
            }),
        });
        columns.push(column);
    }
    columns
}
