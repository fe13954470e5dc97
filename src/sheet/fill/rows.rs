//! Which rows a table has, and what stands in each.

use indexmap::IndexMap;

use super::address::{Address, LoopVariable, StandsFor};
use super::wording::worded;
use super::{Cell, FilledRow, FilledTable, Filler, RowPick, Worked};
use crate::formula::{Clause, ExprKind, Member, Value};
use crate::sheet::LineBudget;
use crate::sheet::layout::{Column, FormulaId, Table};

/// A table that stretches keeps this many of its rows.
const FEWEST_ROWS: usize = 4;

/// Rows with one heading stand together, in the order in which the headings first come.
fn grouped(rows: Vec<FilledRow<'_>>) -> Vec<FilledRow<'_>> {
    let mut groups: IndexMap<(bool, String), Vec<FilledRow>> = IndexMap::from([((false, String::new()), vec![])]);
    for row in rows {
        groups.entry((row.vacant, row.group.clone())).or_default().push(row);
    }
    groups.into_values().flatten().collect()
}

impl<'a> Filler<'a> {
    pub(super) fn table(&mut self, table: &'a Table) -> Worked<FilledTable<'a>> {
        Ok(FilledTable { table, rows: grouped(self.rows(table)?), hints: self.hints(table) })
    }

    /// The values of the loops' variables at each turn.
    fn turns(&self, clauses: &[Clause]) -> Worked<Vec<Vec<Value>>> {
        let (mut turns, mut budget) = (vec![], LineBudget::default());
        if clauses.iter().any(|clause| self.is_unknown(clause.expr())) {
            return Ok(turns);
        }
        let outcome = self.evaluator().for_each(clauses, |inner| {
            turns.push(inner.locals[self.variables.len()..].to_vec());
            budget.spend(1)
        });
        match outcome {
            Err(problem) if problem.code() != "none" => Err(problem),
            _ => Ok(turns),
        }
    }

    /// How many rows a form has for the player's own list or map, over which the loops took `turns`.
    fn own_rows(&self, own: &Address, turns: usize, least: usize) -> usize {
        // A blank form has no character to loop over, but begins with the default's items.
        let defaults = self.blanks.as_ref().filter(|_| self.is_blank).map(|blanks| blanks.start.rows(&own.name));
        own.holding(defaults.unwrap_or(turns)).places(least)
    }

    fn rows(&mut self, table: &'a Table) -> Worked<Vec<FilledRow<'a>>> {
        let clauses = &self.formulas[table.loops].clauses;
        let is_fixed = !clauses.iter().any(|clause| self.varies(clause.expr()));
        let turns = self.turns(clauses)?;
        let own = self.blanks.as_mut().and_then(|blanks| blanks.own_collection(clauses, &self.variables));
        let more = (table.stretch * f32::from(self.more_rows)).round() as isize;
        // A form has no margin to write in, so its tables lose no rows.
        let fewest = if self.blanks.is_some() { table.rows } else { table.rows.min(FEWEST_ROWS) };
        let least = table.rows.saturating_add_signed(more).max(fewest);
        let count = match &own {
            _ if is_fixed => turns.len(),
            Some(own) => self.own_rows(own, turns.len(), least),
            None => least.max(turns.len()),
        };
        self.budget.spend(count)?;
        let room = (!is_fixed && own.is_none()).then_some(count);
        let on_form = self.blanks.as_mut().map(|blanks| blanks.add_table(table.loops, room, self.section));
        let (outer, mut rows) = (self.variables.len(), vec![]);
        for at in 0..count {
            let stands_for = match &own {
                Some(own) => own.row(at + 1),
                None if is_fixed => StandsFor::Fixed,
                None => StandsFor::Turn,
            };
            let turn = turns.get(at);
            for variable in 0..Clause::variables(clauses) {
                let value = turn.map(|turn| turn[variable].clone());
                self.variables.push(LoopVariable { value, stands_for: stands_for.clone() });
            }
            if let Some((blanks, table)) = self.blanks.as_mut().zip(on_form) {
                let title = match turn.filter(|_| is_fixed) {
                    Some(turn) => turn
                        .iter()
                        .zip(Clause::variable_types(clauses))
                        .map(|(value, ty)| worded(self.world, &ty.labelled(value), Default::default()))
                        .collect::<Vec<_>>()
                        .join(", "),
                    None => format!("{} {}", own.as_ref().map_or(self.section, |own| &own.label), at + 1),
                };
                blanks.enter_row(table, stands_for.row_name().map_or(RowPick::Turn(at), RowPick::Named), title.trim());
            }
            rows.push(self.row(table, is_fixed, turn.is_none())?);
            if let Some(blanks) = &mut self.blanks {
                blanks.leave_row();
            }
            self.variables.truncate(outer);
        }
        Ok(rows)
    }

    fn row(&mut self, table: &'a Table, is_fixed: bool, vacant: bool) -> Worked<FilledRow<'a>> {
        let mut cells = vec![];
        for column in &table.columns {
            cells.push(match &column.value {
                Some(value) if vacant => self.with_blank(Cell::default(), value, &column.label),
                Some(value) => self.cell(value, &column.label)?,
                None => self.free_cell(&column.label),
            });
        }
        let group = self.printed(table.group.filter(|_| !vacant), is_fixed)?;
        let mut notes = vec![self.printed(table.note.filter(|_| !vacant), is_fixed)?];
        for column in table.columns.iter().filter(|_| is_fixed) {
            notes.extend(self.open_condition(column)?);
        }
        let note = notes.join("\n").trim_start().to_owned();
        Ok(FilledRow { cells, group, note, under: self.blocks(&table.under)?, vacant })
    }

    /// A record's own condition in words, where there is no character to try it on and its box would tell nothing.
    fn open_condition(&self, column: &Column) -> Worked<Option<String>> {
        let expr = column.value.as_ref().filter(|value| value.is_tick).map(|value| self.expr(value));
        let Some(ExprKind::Apply(kind, at, parts)) = expr.filter(|expr| self.is_unknown(expr)).map(|expr| &expr.kind)
        else {
            return Ok(None);
        };
        let Some(Value::Record(record)) = self.evaluate(&parts[0])? else { return Ok(None) };
        let (look, condition) = (&self.world[*kind].fields[*at].look, self.world.read(&record, Member::Field(*at))?);
        let words = || self.world.words.labelled(&look.label, &worded(self.world, &condition, Default::default()));
        Ok((!look.hidden && !condition.is_blank()).then(words))
    }

    /// Words that are no field of a form, which therefore has them only if they cannot go stale.
    fn printed(&mut self, formula: Option<FormulaId>, is_row_fixed: bool) -> Worked<String> {
        let expr = formula.map(|formula| &self.formulas[formula].expr);
        let Some(expr) = expr.filter(|expr| self.blanks.is_none() || is_row_fixed && !self.varies(expr)) else {
            return Ok(String::new());
        };
        let value = self.evaluate(expr)?;
        self.words(value.as_ref(), &expr.ty, Default::default())
    }

    /// The columns' reminders. One that several share comes once, after all their titles.
    fn hints(&self, table: &'a Table) -> Vec<String> {
        let mut hints: IndexMap<&str, Vec<&str>> = IndexMap::new();
        for column in &table.columns {
            if let Some(hint) = column.value.as_ref().and_then(|value| self.hint(value)) {
                hints.entry(hint).or_default().extend(Some(&*column.label).filter(|label| !label.is_empty()));
            }
        }
        let line = |(hint, titles): (&str, Vec<&str>)| {
            if titles.is_empty() { hint.to_owned() } else { format!("{}: {hint}", titles.join(", ")) }
        };
        hints.into_iter().map(line).collect()
    }
}
