//! A page of a kind: its table and its entries.

use tera::Context;

use super::entry::Column;
use super::{Writer, list, object, page_count, records_on, safe};
use crate::formula::{KindId, Member, Ref, Value};
use crate::render::book::{Flavor, RECORDS_PER_PAGE, reference_page};
use crate::render::cells::{heading, roll_odds};
use crate::render::escape;

/// What is longer, or further to the right, is left to the entries.
const WIDEST_CELL: usize = 64;
const MOST_COLUMNS: usize = 12;
/// How many pages on each side of this one the list of a kind's pages shows.
const NEAR_PAGES: usize = 7;

impl Writer<'_> {
    pub(super) fn kind_page(&self, id: KindId, page: usize) -> Context {
        let (world, kind) = (self.world, &self.world[id]);
        let records: Vec<Ref> = records_on(world, id, page).collect();
        let columns: Vec<Column> = self.columns(id, &records);
        let is_named = records.iter().any(|record| world.record(record).named);
        let is_described = records.iter().any(|record| world.record(record).description.is_some());
        // Rows that have only a position are a table and no more, unless it cannot hold all there is to say.
        let has_entries = is_named
            || columns.iter().any(Column::has_parts)
            || records.iter().any(|record| {
                !self.reference.referrers.to(record).is_empty() || !world.record(record).waivers.is_empty()
            });
        let covered = kind.covers.as_ref().map(|covers| Member::Field(covers.field));
        let fits = |column: &&Column| !has_entries || column.values.iter().all(|value| self.is_short(value));
        let mut in_table: Vec<&Column> = columns.iter().filter(fits).collect();
        in_table.sort_by_key(|column| Some(column.member) != covered);
        in_table.truncate(if has_entries { MOST_COLUMNS } else { usize::MAX });
        let has_description_column = is_described && (!has_entries || covered.is_some());

        let rows = records.iter().enumerate().map(|(at, record)| {
            let mut row = self.entry(record, columns.iter().map(|column| (column, at)), has_entries);
            let cells = list(in_table.iter().map(|column| column.facts[at].clone()));
            let summary = has_description_column.then(|| self.short_description(record));
            row.extend([("cells", cells), ("summary", summary.into())].map(|(key, value)| (key.into(), value)));
            row.into()
        });
        let headings = in_table.iter().map(|column| {
            let label = heading(&column.look.label, Some(column.look));
            object([("label", label.into()), ("figure", column.is_figure.into())])
        });
        let rolled = in_table.first().filter(|column| Some(column.member) == covered);
        let roll = rolled.and(kind.covers.as_ref()).and_then(|covers| covers.dice.as_ref());

        let mut context = Context::new();
        context.insert("kind", kind.name.as_str());
        context.insert("count", &kind.records.len());
        context.insert("has_entries", &has_entries);
        context.insert("has_table", &(!records.is_empty() && (!in_table.is_empty() || !has_entries)));
        context.insert("has_description_column", &has_description_column);
        context.insert("roll", &roll.map(ToString::to_string));
        context.insert("roll_odds", &roll.and_then(roll_odds));
        context.insert_value("columns", list(headings));
        context.insert_value("entries", list(rows));
        context.insert_value("pages", self.other_pages(id, page));
        context
    }

    fn is_short(&self, value: &Value) -> bool {
        match value {
            Value::Text(text) => text.chars().count() <= WIDEST_CELL,
            Value::Record(Ref::Own(record)) => record.named && record.name.len() <= WIDEST_CELL,
            Value::List(_) | Value::Map(_) => {
                value.items().iter().all(|item| self.is_short(item))
                    && value.show(self.world).chars().count() <= WIDEST_CELL
            }
            _ => true,
        }
    }

    /// The first and last of a kind's pages, and those near this one. Nothing if there is only one.
    fn other_pages(&self, kind: KindId, page: usize) -> tera::Value {
        let (count, records) = (page_count(self.world, kind), self.world[kind].records.len());
        let ending = if self.place.flavor == Flavor::Html { "html" } else { "md" };
        let is_shown = |at: usize| count > 1 && (at == 0 || at + 1 == count || at.abs_diff(page) <= NEAR_PAGES);
        list((0..count).filter(|at| is_shown(*at)).map(|at| {
            let path = format!("../{}.{ending}", reference_page(self.world, kind, at));
            object([
                ("number", (at + 1).into()),
                ("from", (at * RECORDS_PER_PAGE + 1).into()),
                ("to", records.min((at + 1) * RECORDS_PER_PAGE).into()),
                ("href", safe(&escape::url(&path))),
                ("current", (at == page).into()),
                ("follows_gap", (at > 0 && !is_shown(at - 1)).into()),
            ])
        }))
    }
}
