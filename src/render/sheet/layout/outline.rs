//! The template's `sheet`: a character's model, sorted into what a layout is made of.

use serde::Serialize;

use crate::formula::{Clause, ExprKind, KEYWORDS, Kind, KindId, Member, Type, World, dice_word};
use crate::model::Game;
use crate::render::cells::heading;

/// A map with more keys gets rows only for the entries that a character has.
pub const MOST_FIXED_ROWS: usize = 80;
const MOST_COLUMNS: usize = 10;
const MOST_COLUMNS_OF_A_REFERENCE: usize = 5;

#[derive(Serialize, Default)]
pub struct Outline {
    title: String,
    fields: Vec<Shown>,
    scores: Vec<Score>,
    stats: Vec<Shown>,
    texts: Vec<Shown>,
    left: Vec<Table>,
    right: Vec<Table>,
    wide: Vec<Table>,
}

#[derive(Serialize)]
struct Score {
    formula: String,
    label: String,
    parts: Vec<Shown>,
}

#[derive(Serialize, Clone)]
struct Shown {
    formula: String,
    label: String,
    derived: bool,
    #[serde(skip)]
    ty: Type,
}

#[derive(Serialize, Default)]
struct Table {
    title: String,
    loops: String,
    columns: Vec<Shown>,
    rows: usize,
    split: usize,
    group: String,
    note: String,
    details: Vec<Shown>,
    tables: Vec<Table>,
    /// Whether the rules set its number of rows.
    #[serde(skip)]
    is_fixed: bool,
}

fn is_figure(ty: &Type) -> bool {
    matches!(ty, Type::Integer | Type::Number | Type::Dice | Type::Range)
}

fn inline<'w>(world: &'w World, ty: &Type) -> Option<&'w Kind> {
    if let Type::Record(kind) = ty { Some(&world[*kind]).filter(|kind| kind.inline) } else { None }
}

/// The values of a record that are not hidden, where `owner` is the formula for the record.
fn members(kind: &Kind, owner: &str, derived: bool) -> Vec<Shown> {
    let shown = |member| Shown {
        formula: format!("{owner}.{}", kind.member_name(member)),
        label: heading(kind.label(member), kind.look(member)),
        derived: derived || matches!(member, Member::Derived(_)),
        ty: kind.member_type(member),
    };
    kind.values().filter(|member| kind.look(*member).is_some_and(|look| !look.hidden)).map(shown).collect()
}

/// The formula for every key of a map, and their number, if they are few enough to list.
pub fn all_keys(world: &World, key: &Type) -> Option<(String, usize)> {
    let keys = match key {
        Type::Record(kind) if !world[*kind].inline => {
            (format!("game.{}", world[*kind].name), world[*kind].records.len())
        }
        Type::Choice(words) => {
            (serde_json::json!(words.iter().map(|word| &**word).collect::<Vec<_>>()).to_string(), words.len())
        }
        _ => return None,
    };
    (keys.1 <= MOST_FIXED_ROWS).then_some(keys)
}

/// A field that sorts the records of a kind into a few groups.
fn grouping(world: &World, kind: &Kind) -> Option<(String, usize)> {
    let fields = kind.fields.iter().enumerate();
    let mut candidates = fields.filter(|(_, field)| matches!(field.ty, Type::Record(_) | Type::Choice(_)));
    candidates.find_map(|(at, field)| {
        let groups: rustc_hash::FxHashSet<_> = kind.records.iter().map(|record| &record.fields[at]).collect();
        let is_apt = !field.look.hidden && !field.optional && inline(world, &field.ty).is_none();
        (is_apt && groups.len() > 1 && groups.len() * 3 <= kind.records.len())
            .then(|| (format!("it.{}", field.name), groups.len()))
    })
}

impl Table {
    fn over(title: &str, variable: &str, source: &str, first: Shown, rows: usize) -> Self {
        let loops = format!("{variable} in {source}");
        Table { title: title.to_owned(), loops, columns: vec![first], rows, split: 1, ..Table::default() }
    }

    /// Gives `value` a column, or else a place under each row.
    fn add(&mut self, world: &World, value: Shown, is_outermost: bool) {
        match (&value.ty, inline(world, &value.ty)) {
            (Type::List(item), _) if is_outermost && !value.derived && inline(world, item).is_some() => {
                self.tables.push(Table { rows: 2, ..Table::of_list(world, &value, item, "sub") });
            }
            (Type::List(item), _)
                if self.columns.len() < 5 && !item.is_collection() && inline(world, item).is_none() =>
            {
                self.columns.push(value)
            }
            (_, Some(_)) | (Type::List(_) | Type::Map(..), _) if !value.derived => self.details.push(value),
            _ if self.columns.len() >= MOST_COLUMNS => self.details.push(value),
            _ => self.columns.push(value),
        }
    }

    fn of_list(world: &World, list: &Shown, item: &Type, variable: &str) -> Self {
        let formula = if inline(world, item).is_some() { format!("{variable}.name") } else { variable.to_owned() };
        let label = if matches!(item, Type::Record(_)) { "Name" } else { "" }.to_owned();
        let first = Shown { formula, label, derived: list.derived, ty: item.clone() };
        let mut table = Table::over(&list.label, variable, &list.formula, first, 6);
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
        // The description of a listed record is Markdown, and belongs in the book.
        table.note = if kind.inline { format!("{variable}.description") } else { String::new() };
        table.rows = if table.tables.is_empty() && table.details.is_empty() { table.rows } else { 3 };
        table
    }

    fn add_map(&mut self, world: &World, map: &Shown, entry: &Type, skips: bool) {
        let formula = format!("{}[it]", map.formula);
        match inline(world, entry) {
            Some(kind) => {
                members(kind, &formula, map.derived).into_iter().for_each(|value| self.add(world, value, true))
            }
            None => {
                let formula =
                    if skips { format!("if it in {} then {formula} else none", map.formula) } else { formula };
                let label = if map.label == self.title && self.is_fixed { String::new() } else { map.label.clone() };
                let value = Shown { formula, label, derived: map.derived, ty: entry.clone() };
                self.add(world, value, true);
            }
        }
    }

    fn is_wide(&self) -> bool {
        let weight: usize = self.columns.iter().map(|column| if is_figure(&column.ty) { 3 } else { 6 }).sum();
        weight > 24 || !self.tables.is_empty() || !self.details.is_empty()
    }
}

/// The formula for the list that a derived map has an entry for each item of, and whether it skips some.
fn made_over(world: &World, characters: KindId, map: &Shown) -> (Option<String>, bool) {
    let kind = &world[characters];
    let definition = kind.derived.iter().find(|derived| map.formula.strip_prefix("self.") == Some(&derived.name));
    let Some(ExprKind::Each(clauses, _)) = definition.map(|derived| &derived.expr().kind) else { return (None, false) };
    let list = match clauses.first().map(|clause| &clause.expr().kind) {
        Some(ExprKind::Get(owner, _, member)) if matches!(owner.kind, ExprKind::This) => {
            Some(kind.member_name(*member))
        }
        _ => None,
    };
    (list.map(|list| format!("self.{list}")), clauses.iter().any(|clause| matches!(clause, Clause::If(_))))
}

impl Outline {
    fn add_map(&mut self, world: &World, characters: KindId, map: Shown, tables: &mut Vec<Table>) {
        let Type::Map(key, entry) = &map.ty else { return };
        let (list, skips) = made_over(world, characters, &map);
        let first = Shown { formula: "it".into(), label: String::new(), derived: true, ty: Type::clone(key) };
        let mut table = Table::over(&map.label, "it", list.as_ref().unwrap_or(&map.formula), first, 6);
        if let Some((keys, count)) = all_keys(world, key).filter(|_| list.is_none()) {
            (table.loops, table.rows, table.is_fixed) = (format!("it in {keys}"), count, true);
            if let Type::Record(kind) = **key {
                let (group, groups) = grouping(world, &world[kind]).unwrap_or_default();
                (table.title, table.group, table.rows) = (world[kind].title.clone(), group, count + groups);
            }
        } else if list.is_none() && map.derived && matches!(**key, Type::Record(kind) if !world[kind].inline) {
            // An entry for each record of a large kind: shown only beside the player's own entries.
            let own = tables.iter_mut().find(|table| table.columns[0].ty == **key);
            return own.into_iter().for_each(|table| table.add_map(world, &map, entry, skips));
        }
        let at = tables.iter().position(|other| other.loops == table.loops).unwrap_or(tables.len());
        tables.extend((at == tables.len()).then_some(table));
        tables[at].add_map(world, &map, entry, skips);
    }

    /// `most` is the most items that a list may have.
    fn add(&mut self, world: &World, characters: KindId, value: Shown, most: Option<usize>, tables: &mut Vec<Table>) {
        match &value.ty {
            Type::Map(..) => self.add_map(world, characters, value, tables),
            Type::List(item) if is_figure(item) => self.fields.push(value),
            Type::List(item)
                if !item.is_collection() && inline(world, item).is_none() && most.is_some_and(|most| most <= 2) =>
            {
                self.fields.push(value);
            }
            Type::List(item) if !value.derived || matches!(**item, Type::Record(_)) => {
                let table = Table::of_list(world, &value, item, "it");
                tables.push(Table {
                    rows: most.map_or(table.rows, |most| most.min(12)),
                    is_fixed: most.is_some(),
                    ..table
                });
            }
            Type::List(_) | Type::Text if value.derived => self.texts.push(value),
            Type::Text if value.formula.ends_with("notes") => self.texts.push(value),
            ty if is_figure(ty) => self.stats.push(value),
            _ => self.fields.push(value),
        }
    }

    /// Makes boxes of the first table of a few figures for each of a few records, as abilities usually are.
    fn pick_scores(&mut self, world: &World, tables: &mut Vec<Table>) {
        let is_word = |id: &str| {
            id.starts_with(|c: char| c.is_ascii_alphabetic())
                && id.is_ascii()
                && !KEYWORDS.contains(&id)
                && dice_word(id).is_none()
        };
        let records = |table: &Table| {
            let Type::Record(kind) = table.columns[0].ty else { return None };
            let is_apt = table.loops.starts_with("it in game.")
                && (3..=8).contains(&world[kind].records.len())
                && (2..=4).contains(&table.columns.len())
                && table.details.is_empty()
                && table.columns[1..].iter().all(|column| is_figure(&column.ty) && column.formula.ends_with("[it]"));
            Some(&world[kind].records).filter(|records| is_apt && records.iter().all(|record| is_word(&record.id)))
        };
        let Some((at, records)) = tables.iter().enumerate().find_map(|(at, table)| Some((at, records(table)?))) else {
            return;
        };
        let mut columns = tables.remove(at).columns.split_off(1);
        // With three, the middle one is the score, between what was spent on it and what it gives.
        let main = columns.remove(usize::from(columns.len() == 3));
        let entry = |column: &Shown, id: &str| column.formula.replace("[it]", &format!(".{id}"));
        self.scores.extend(records.iter().map(|record| Score {
            formula: entry(&main, &record.id),
            label: record.name.to_string(),
            parts: columns.iter().map(|part| Shown { formula: entry(part, &record.id), ..part.clone() }).collect(),
        }));
    }

    /// Shares the tables between two even columns and the full width.
    fn arrange(&mut self, mut tables: Vec<Table>) {
        tables.sort_by_key(|table| !table.is_fixed);
        let height = |table: &Table| table.rows + 3;
        // A small game has room to spare for its lists.
        if tables.iter().map(height).sum::<usize>() <= 30 {
            tables.iter_mut().filter(|table| !table.is_fixed && table.rows == 6).for_each(|table| table.rows = 10);
        }
        let mut narrow: Vec<Table>;
        (self.wide, narrow) = tables.into_iter().partition(Table::is_wide);
        let total: usize = narrow.iter().map(height).sum();
        // One long table would leave the other column empty.
        if let Some(at) = narrow.iter().position(|table| table.rows > 16 && 5 * height(table) > 3 * total) {
            self.wide.insert(0, Table { split: 2, ..narrow.remove(at) });
        }
        let mut by_length: Vec<usize> = (0..narrow.len()).collect();
        by_length.sort_by_key(|at| std::cmp::Reverse(narrow[*at].rows));
        let (mut heights, mut sides) = ([0, 0], vec![0; narrow.len()]);
        for at in by_length {
            sides[at] = usize::from(heights[1] < heights[0]);
            heights[sides[at]] += height(&narrow[at]);
        }
        for (table, side) in narrow.into_iter().zip(&sides) {
            if *side == sides[0] { &mut self.left } else { &mut self.right }.push(table);
        }
    }
}

pub fn of(game: &Game, characters: KindId) -> Outline {
    let (world, kind) = (&game.world, &game.world[characters]);
    let (mut outline, mut tables) = (Outline { title: game.settings.title.clone(), ..Outline::default() }, vec![]);
    for value in members(kind, "self", false) {
        let field = kind.fields.iter().find(|field| value.formula.strip_prefix("self.") == Some(&field.name));
        let most = field.and_then(|field| field.count?.greatest()).and_then(|count| usize::try_from(count).ok());
        match inline(world, &value.ty).filter(|_| !value.derived) {
            Some(own) => members(own, &value.formula, false).into_iter().for_each(|part| {
                let part = Shown { label: format!("{}: {}", value.label, part.label), ..part };
                outline.add(world, characters, part, None, &mut tables);
            }),
            None => outline.add(world, characters, value, most, &mut tables),
        }
    }
    outline.pick_scores(world, &mut tables);
    outline.arrange(tables);
    outline
}
