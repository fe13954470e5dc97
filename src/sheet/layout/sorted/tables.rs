//! The columns that a list or a map gets.

use super::{ModelValue, TablePlan, is_figure, members};
use crate::formula::{Kind, Type, World};

/// A map with more keys gets rows only for the entries that a character has.
const MOST_FIXED_ROWS: usize = 80;
const MOST_COLUMNS: usize = 10;
const MOST_COLUMNS_OF_A_REFERENCE: usize = 5;

/// The formula for every key of a map, and their number, if they are few enough to list.
pub fn all_keys(world: &World, key: &Type) -> Option<(String, usize)> {
    let keys = match key {
        Type::Record(kind) if !world[*kind].inline => {
            (format!("game.{}", world[*kind].name), world[*kind].records.len())
        }
        Type::Choice(words) => {
            (serde_json::json!(words.iter().map(|word| &**word).collect::<Vec<_>>()).to_string(), words.len())
        }
        Type::Within(range) => {
            let count = usize::try_from(range.high.checked_sub(range.low)?).ok()?.checked_add(1)?;
            (format!("{}..{}", range.low, range.high), count)
        }
        _ => return None,
    };
    (keys.1 <= MOST_FIXED_ROWS).then_some(keys)
}

/// The formula for a field that sorts the records of a kind into a few groups, and their number.
pub(super) fn grouping(world: &World, kind: &Kind) -> Option<(String, usize)> {
    let fields = kind.fields.iter().enumerate();
    let mut candidates = fields.filter(|(_, field)| matches!(field.ty, Type::Record(_) | Type::Choice(_)));
    candidates.find_map(|(at, field)| {
        let groups: rustc_hash::FxHashSet<_> = kind.records.iter().map(|record| &record.fields[at]).collect();
        let is_apt = !field.look.hidden && !field.optional && world.inline_kind(&field.ty).is_none();
        (is_apt && groups.len() > 1 && groups.len() * 3 <= kind.records.len())
            .then(|| (format!("it.{}", field.name), groups.len()))
    })
}

/// The formula for the first `markdown` field of the record in `variable`, or nothing.
pub(super) fn rule_text(kind: &Kind, variable: &str) -> String {
    let field = kind.fields.iter().find(|field| field.is_markdown && field.ty == Type::Text && !field.look.hidden);
    field.map(|field| format!("{variable}.{}", field.name)).unwrap_or_default()
}

impl TablePlan {
    pub(super) fn over(title: &str, variable: &str, source: &str, first: ModelValue, rows: usize) -> Self {
        let loops = format!("{variable} in {source}");
        TablePlan {
            title: title.to_owned(),
            loops,
            columns: vec![first],
            rows,
            split: 1,
            play: true,
            ..TablePlan::default()
        }
    }

    /// Gives `value` a column, or else a place under each row.
    fn add(&mut self, world: &World, value: ModelValue, is_outermost: bool) {
        match (&value.ty, world.inline_kind(&value.ty)) {
            (Type::List(item), _) if is_outermost && !value.derived && world.inline_kind(item).is_some() => {
                self.tables.push(TablePlan { rows: 2, ..TablePlan::of_list(world, &value, item, "sub") });
            }
            (Type::List(item), _)
                if self.columns.len() < 5 && !item.is_collection() && world.inline_kind(item).is_none() =>
            {
                self.columns.push(ModelValue { width: (!value.derived).then_some(2.4), ..value })
            }
            (_, Some(_)) | (Type::List(_) | Type::Map(..), _) if !value.derived => self.details.push(value),
            _ if self.columns.len() >= MOST_COLUMNS => self.details.push(value),
            _ => self.columns.push(value),
        }
    }

    pub(super) fn of_list(world: &World, list: &ModelValue, item: &Type, variable: &str) -> Self {
        let formula = if world.inline_kind(item).is_some() { format!("{variable}.name") } else { variable.to_owned() };
        let label = if matches!(item, Type::Record(_)) { world.words.word("sheet.name") } else { "" }.to_owned();
        let first = ModelValue { formula, label, ty: item.clone(), ..list.clone() };
        let mut table = TablePlan::over(&list.label, variable, &list.formula, first, 6);
        let Type::Record(kind) = item else { return table };
        let kind = &world[*kind];
        let mut values = members(kind, variable, list.derived || !kind.inline);
        if !kind.inline {
            // Figures are what a player looks up at the table.
            values.retain(|value| is_figure(&value.ty) || matches!(value.ty, Type::Choice(_) | Type::Boolean));
            while values.len() > MOST_COLUMNS_OF_A_REFERENCE {
                values.remove(values.iter().rposition(|value| !is_figure(&value.ty)).unwrap_or(values.len() - 1));
            }
        }
        values.into_iter().for_each(|value| table.add(world, value, variable == "it"));
        // A record that begins with a reference is known by that, and seldom has a name besides.
        if kind.inline && table.columns.get(1).is_some_and(|column| matches!(column.ty, Type::Record(_))) {
            (table.columns[0].width, table.columns[1].width) = (Some(0.8), Some(1.0));
            table.columns.rotate_left(1);
        }
        if let [alone] = &mut table.columns[..] {
            alone.label.clear();
        }
        table.play = kind.inline;
        // The description of a listed record belongs in the book, but its rule is wanted at the table.
        table.note = if kind.inline { format!("{variable}.description") } else { rule_text(kind, variable) };
        table.rows = if table.tables.is_empty() && table.details.is_empty() { table.rows } else { 3 };
        table
    }

    pub(super) fn add_map(&mut self, world: &World, map: &ModelValue, entry: &Type, skips: bool) {
        let formula = format!("{}[it]", map.formula);
        match world.inline_kind(entry) {
            Some(kind) => {
                members(kind, &formula, map.derived).into_iter().for_each(|value| self.add(world, value, true))
            }
            None => {
                let formula =
                    if skips { format!("if it in {} then {formula} else none", map.formula) } else { formula };
                let label = if map.label == self.title && (self.is_fixed || map.is_sparse) {
                    String::new()
                } else {
                    map.label.clone()
                };
                let value = ModelValue { formula, label, ty: entry.clone(), ..map.clone() };
                self.add(world, value, true);
            }
        }
    }

    pub(super) fn is_wide(&self) -> bool {
        let weight: usize = self.columns.iter().map(|column| if is_figure(&column.ty) { 3 } else { 6 }).sum();
        weight > 24 || !self.tables.is_empty() || !self.details.is_empty()
    }
}
