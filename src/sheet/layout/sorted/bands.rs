//! Gathers a model's tables into panels by its steps, and shares those between two even columns and the full width.

use serde::Serialize;

use super::{ModelValue, TablePlan};
use crate::model::SheetStep;

/// What stands under one heading.
#[derive(Serialize)]
pub(super) struct Panel {
    title: String,
    fields: Vec<ModelValue>,
    pub tables: Vec<TablePlan>,
}

/// One or two columns of panels.
pub(super) type Band = Vec<Vec<Panel>>;

impl Panel {
    fn of(table: TablePlan) -> Self {
        Panel { title: table.title.clone(), fields: vec![], tables: vec![table] }
    }

    /// In rows of a table, roughly.
    fn height(&self) -> usize {
        let table =
            |table: &TablePlan| table.rows + 1 + usize::from(table.columns[1..].iter().any(|column| column.derived));
        2 + 2 * self.fields.len().div_ceil(2) + self.tables.iter().map(table).sum::<usize>()
    }

    fn is_wide(&self) -> bool {
        self.tables.iter().any(|table| table.split > 1 || table.is_wide())
    }
}

fn height(panels: &[Panel]) -> usize {
    panels.iter().map(Panel::height).sum()
}

/// A panel for each step that has tables, with those of `fields` that it asks for, and then one for each other table.
fn panels(steps: &[SheetStep], fields: &mut Vec<ModelValue>, mut tables: Vec<TablePlan>) -> Vec<Panel> {
    let mut panels = vec![];
    for step in steps {
        let is_asked = |value: &ModelValue| value.member.is_some_and(|member| step.members.contains(&member));
        let (wide, narrow): (Vec<_>, Vec<_>) = tables
            .extract_if(.., |table| table.columns.iter().any(is_asked))
            .partition(|table| table.split > 1 || table.is_wide());
        let mut groups =
            [narrow].into_iter().filter(|tables| !tables.is_empty()).chain(wide.into_iter().map(|table| vec![table]));
        let Some(mut first) = groups.next() else { continue };
        for table in first.iter_mut().filter(|table| table.title != step.title && table.columns[0].formula == "it") {
            table.columns[0].label.clone_from(&table.title);
        }
        let fields = fields.extract_if(.., |field| is_asked(field)).collect();
        panels.push(Panel { title: step.title.clone(), fields, tables: first });
        panels.extend(groups.flatten().map(Panel::of));
    }
    tables.sort_by_key(|table| !table.is_fixed);
    panels.extend(tables.into_iter().map(Panel::of));
    panels
}

/// `in_order` reads down the first column and then the second. Otherwise any panel may go in either.
fn two_columns(mut panels: Vec<Panel>, in_order: bool) -> Band {
    if in_order {
        let cut = (1..panels.len()).min_by_key(|at| height(&panels[..*at]).abs_diff(height(&panels[*at..])));
        let right = panels.split_off(cut.unwrap_or(1));
        return vec![panels, right];
    }
    let mut by_length: Vec<usize> = (0..panels.len()).collect();
    by_length.sort_by_key(|at| std::cmp::Reverse(panels[*at].height()));
    let (mut heights, mut sides) = ([0, 0], vec![0; panels.len()]);
    for at in by_length {
        sides[at] = usize::from(heights[1] < heights[0]);
        heights[sides[at]] += panels[at].height();
    }
    let mut band = vec![vec![], vec![]];
    panels.into_iter().zip(&sides).for_each(|(panel, side)| band[usize::from(*side != sides[0])].push(panel));
    band
}

/// The lists make up the difference between the columns, and stretch so that both grow alike.
fn even_out(band: &mut Band) {
    let tallest = band.iter().map(|column| height(column)).max().unwrap_or(0);
    let is_open = |table: &TablePlan| !table.is_fixed;
    let can_stretch = band.iter().all(|column| column.iter().flat_map(|panel| &panel.tables).any(is_open));
    let is_alone = band.len() == 1;
    for column in band {
        let lacking = tallest - height(column);
        let tables = column.iter_mut().flat_map(|panel| &mut panel.tables);
        let lists: Vec<&mut TablePlan> = tables.filter(|table| is_open(table)).collect();
        let count = lists.len();
        for (at, list) in lists.into_iter().enumerate() {
            list.rows += ((lacking + at) / count).min(12);
            list.stretch = match () {
                _ if !list.tables.is_empty() || !list.details.is_empty() => 0.15,
                _ if is_alone => 0.5,
                _ if can_stretch => 1.0 / count as f32,
                _ => 0.0,
            };
        }
    }
}

/// `fields` loses those that stand in a panel.
pub(super) fn of(steps: &[SheetStep], fields: &mut Vec<ModelValue>, mut tables: Vec<TablePlan>) -> Vec<Band> {
    // One long table would leave the other column empty.
    let total: usize = tables.iter().filter(|table| !table.is_wide()).map(|table| table.rows + 3).sum();
    for table in
        tables.iter_mut().filter(|table| !table.is_wide() && table.rows > 16 && 5 * (table.rows + 3) > 3 * total)
    {
        table.split = 2;
    }
    let mut panels = panels(steps, fields, tables);
    let leading = panels.iter().take_while(|panel| panel.is_wide()).count();
    let (wide, narrow): (Vec<_>, Vec<_>) = panels.split_off(leading).into_iter().partition(Panel::is_wide);
    let alone = |panel| vec![vec![panel]];
    let mut bands: Vec<Band> = panels.into_iter().map(alone).collect();
    match narrow.len() {
        0 | 1 => bands.extend(narrow.into_iter().map(alone)),
        _ => bands.push(two_columns(narrow, !steps.is_empty())),
    }
    bands.extend(wide.into_iter().map(alone));
    bands.iter_mut().for_each(even_out);
    bands
}
