//! A page of a kind: its table and its entries.

use tera::Context;

use super::PageValues;
use super::entry::{Column, Entry};
use super::shown::{page_count, records_on};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{escape, limits};
use crate::formula::{KindId, Member, Ref, Value};
use crate::prose::cells::{heading, roll_odds, words};
use crate::prose::{Format, RECORDS_PER_PAGE, reference_page};
use crate::template::context::{list, object, safe};
use crate::template::{Dialect, Stencils, Tree};

/// A cell of more characters than this is long, and takes several lines.
const SHORT_CELL: usize = 64;
// A column that would take a table past any of these is left to the entries.
const LONGEST_CELL: usize = 240;
const MOST_LONG_CELLS: usize = 60;
const MOST_WIDE_COLUMNS: usize = 2;
const MOST_COLUMNS: usize = 12;
/// A kind with more stat blocks than this is long: a reader chooses from its table, and does not read through.
const MOST_READ_THROUGH: usize = 40;
/// Of more than this on a page, a browser lays out only those in view.
const MANY_ENTRIES: usize = 250;
/// How many pages on each side of this one the list of a kind's pages shows.
const NEAR_PAGES: usize = 7;

impl PageValues<'_> {
    pub(super) fn kind_page(
        &self,
        id: KindId,
        page: usize,
        report: &mut Report,
        render: impl FnOnce(Context, &mut Report) -> Option<String>,
    ) -> Option<String> {
        let (world, kind) = (self.world, &self.world[id]);
        let records: Vec<Ref> = records_on(world, id, page).collect();
        let columns: Vec<Column> = self.columns(id, &records);
        let is_named = records.iter().any(|record| world.record(record).named);
        let is_described = records.iter().any(|record| world.record(record).description.is_some());
        // Rows that have only a position are a table and no more, unless it cannot hold all there is to say.
        let chosen = self.reference.book.game().columns[id.0].as_ref().map(|chosen| &chosen.members);
        let is_left_out = |member: Member| chosen.is_some_and(|chosen| !chosen.contains(&member));
        let has_entries = is_named
            || columns.iter().any(|column| is_left_out(column.member))
            || (is_described && is_left_out(Member::Description))
            || columns.iter().any(Column::has_parts)
            || records.iter().any(|record| {
                !self.reference.referrers().to(record).is_empty() || !world.record(record).waivers.is_empty()
            });
        let covered = kind.covers.as_ref().map(|covers| Member::Field(covers.field));
        let mut in_table: Vec<&Column> = columns.iter().collect();
        in_table.sort_by_key(|column| Some(column.member) != covered);
        let (is_long, mut wide) = (has_entries && kind.records.len() > MOST_READ_THROUGH, vec![]);
        if let Some(chosen) = chosen {
            in_table =
                chosen.iter().filter_map(|member| columns.iter().find(|column| column.member == *member)).collect();
            let is_wide = |column: &&&Column| !column.is_pictures() && self.long_cells(column) != Some(0);
            wide.extend(in_table.iter().filter(is_wide).map(|column| column.member));
        } else if is_long {
            in_table.retain(|column| self.long_cells(column).is_some_and(|count| count <= MOST_LONG_CELLS));
            self.keep_narrowest(&mut in_table, &records, covered);
        } else if has_entries {
            wide = self.keep_what_fits(&mut in_table);
        }
        let has_description_column = is_described
            && chosen.map_or(!has_entries || covered.is_some(), |chosen| chosen.contains(&Member::Description));
        let has_table = !records.is_empty()
            && (!in_table.is_empty() || has_description_column || !has_entries || page_count(world, id) > 1);

        let rows = records.iter().enumerate().map(|(at, record)| {
            let cells = Tree::List(in_table.iter().map(|column| column.facts[at].clone()).collect());
            let summary = has_description_column.then(|| self.short_description(record));
            self.entry(record, columns.iter().map(|column| (column, at)), has_entries, (cells, summary))
        });
        let headings = in_table.iter().map(|column| {
            let label = heading(&column.look.label, Some(column.look));
            object([
                ("label", label.into()),
                ("figure", column.is_figure.into()),
                ("wide", wide.contains(&column.member).into()),
            ])
        });
        let rolled = in_table.first().filter(|column| Some(column.member) == covered);
        let roll = rolled.and(kind.covers.as_ref()).and_then(|covers| covers.dice.as_ref());

        let mut context = Context::new();
        context.insert("kind", kind.name.as_str());
        context.insert("count", &kind.records.len());
        context.insert("has_entries", &has_entries);
        context.insert("has_table", &has_table);
        context.insert("is_long", &is_long);
        context.insert("has_description_column", &has_description_column);
        context.insert("roll", &roll.map(|dice| dice.read_out(&self.world.words)));
        context.insert("roll_odds", &roll.and_then(roll_odds));
        context.insert_value("columns", list(headings));
        context.insert("has_many", &(records.len() > MANY_ENTRIES));
        context.insert_value("pages", self.other_pages(id, page));
        if self.document.game.has_own_pages() {
            context.insert_value("entries", list(rows.map(|entry| entry.values.to_value())));
            return render(context, report);
        }
        let mut stencils =
            Stencils::new(if self.document.format == Format::Html { Dialect::Html } else { Dialect::Markdown });
        for Entry { values, has_phrases } in rows {
            if has_phrases { stencils.add_whole(&values) } else { stencils.add(&values) }
        }
        stencils.add_to(&mut context);
        let page = stencils.fill(&render(context, report)?);
        report.ok(page.ok_or_else(|| {
            let message = format!("a page of the reference of `{}` is too long", kind.name);
            let problem = Diagnostic::limit(message, format!("{} MiB", limits::TEMPLATE_BYTES >> 20));
            problem.at(&kind.name.span).with_hint("shorten its texts, and the titles of what links to its records")
        }))
    }

    /// Gives those that it keeps although they have long cells, which never crowd out a narrow one.
    fn keep_what_fits(&self, columns: &mut Vec<&Column>) -> Vec<Member> {
        let long_cells: Vec<Option<usize>> = columns.iter().map(|column| self.long_cells(column)).collect();
        let narrow = long_cells.iter().filter(|count| **count == Some(0)).count();
        let room = MOST_COLUMNS.saturating_sub(narrow).min(MOST_WIDE_COLUMNS);
        let (mut wide, mut spare, mut long_cells) = (vec![], MOST_LONG_CELLS, long_cells.into_iter());
        columns.retain(|column| match long_cells.next().flatten() {
            Some(0) => true,
            Some(count) if count <= spare && wide.len() < room => {
                spare -= count;
                wide.push(column.member);
                true
            }
            _ => false,
        });
        columns.truncate(MOST_COLUMNS);
        wide
    }

    /// How many it has, or `None` if some cell would be no use in a table.
    fn long_cells(&self, column: &Column) -> Option<usize> {
        let is_nameless = |value: &Value| matches!(value, Value::Record(Ref::Own(record)) if !record.named);
        if column.is_pictures() {
            return None;
        }
        column.values.iter().try_fold(0, |count, value| {
            let length = match value {
                _ if is_nameless(value) || value.items().iter().any(is_nameless) => return None,
                Value::Text(_) | Value::Translated(_) | Value::List(_) | Value::Map(_) | Value::Carried(_) => {
                    words(self.world, value, column.look).chars().count()
                }
                _ => 0,
            };
            (length <= LONGEST_CELL).then_some(count + usize::from(length > SHORT_CELL))
        })
    }

    /// The first and last of a kind's pages, and those near this one. Nothing if there is only one.
    fn other_pages(&self, kind: KindId, page: usize) -> tera::Value {
        let (count, records) = (page_count(self.world, kind), self.world[kind].records.len());
        let ending = if self.document.format == Format::Html { "html" } else { "md" };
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
