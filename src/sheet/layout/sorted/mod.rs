//! The template's `sheet`: a kind's model, sorted into what a layout is made of.

mod bands;
mod tables;
mod tracks;

use bands::{Band, Panel};
use serde::Serialize;
pub use tables::all_keys;
use tables::{grouping, rule_text};
use tracks::TrackPlan;

use super::formulas::is_figure;
use super::spending::spent_member;
use crate::formula::{
    Clause, Evaluator, Expr, ExprKind, KEYWORDS, Kind, KindId, Member, Op, Type, Value, World, dice_word,
};
use crate::model::{Game, SheetStep};
use crate::prose::cells::heading;

#[derive(Serialize, Default)]
pub struct SortedModel {
    title: String,
    subtitle: String,
    fields: Vec<ModelValue>,
    /// Those of `fields` that are in no panel.
    header: Vec<ModelValue>,
    bands: Vec<Band>,
    scores: Vec<ScoreBox>,
    stats: Vec<ModelValue>,
    tracks: Vec<TrackPlan>,
    pictures: Vec<ModelValue>,
    texts: Vec<ModelValue>,
    left: Vec<TablePlan>,
    right: Vec<TablePlan>,
    wide: Vec<TablePlan>,
}

#[derive(Serialize)]
struct ScoreBox {
    formula: String,
    label: String,
    parts: Vec<ModelValue>,
}

#[derive(Serialize, Clone)]
struct ModelValue {
    formula: String,
    label: String,
    derived: bool,
    /// Of a column that needs more or less than the usual share.
    width: Option<f32>,
    #[serde(skip)]
    ty: Type,
    /// The value of the character that it shows, or shows a part of.
    #[serde(skip)]
    member: Option<Member>,
    /// Whether it is a map whose keys are chosen.
    #[serde(skip)]
    is_sparse: bool,
}

#[derive(Serialize, Default, Clone)]
struct TablePlan {
    title: String,
    loops: String,
    columns: Vec<ModelValue>,
    rows: usize,
    stretch: f32,
    split: usize,
    play: bool,
    group: String,
    note: String,
    details: Vec<ModelValue>,
    tables: Vec<TablePlan>,
    /// Whether the rules set its number of rows.
    #[serde(skip)]
    is_fixed: bool,
}

/// Whether a formula can name a record by this id, after a dot.
fn is_word(id: &str) -> bool {
    id.starts_with(|c: char| c.is_ascii_alphabetic())
        && id.is_ascii()
        && !KEYWORDS.contains(&id)
        && dice_word(id).is_none()
}

/// What a sheet can show of a value. A record's own formula shows as what it comes to, unless it is a condition.
fn shown_type(ty: Type) -> Option<Type> {
    let Some(signature) = ty.signature() else { return (*ty.innermost() != Type::Picture).then_some(ty) };
    signature.result.clone().filter(|result| signature.parameters.is_empty() && is_figure(result))
}

/// The values of a record that are not hidden, where `record` is the formula for it.
fn members(kind: &Kind, record: &str, derived: bool) -> Vec<ModelValue> {
    let shown = |member| {
        Some(ModelValue {
            formula: format!("{record}.{}", kind.member_name(member)),
            label: heading(kind.label(member), kind.look(member)),
            derived: derived || matches!(member, Member::Derived(_)),
            width: None,
            ty: shown_type(kind.member_type(member))?,
            member: (record == "self").then_some(member),
            is_sparse: matches!(member, Member::Field(at) if kind.fields[at].is_sparse()),
        })
    };
    kind.values().filter(|member| kind.look(*member).is_some_and(|look| !look.hidden)).filter_map(shown).collect()
}

/// The loops and the entry's formula, if `formula` names a derived map of the character.
fn each_of<'w>(world: &'w World, owner: KindId, formula: &str) -> Option<(&'w [Clause], &'w Expr)> {
    let name = formula.strip_prefix("self.")?;
    let definition = world[owner].derived.iter().find(|derived| *derived.name == *name)?;
    if let ExprKind::Each(clauses, entry) = &definition.expr().kind { Some((clauses, entry)) } else { None }
}

/// The formula for the list that a derived map has an entry for each item of, and whether it skips some.
fn made_over(world: &World, owner: KindId, map: &ModelValue) -> (Option<String>, bool) {
    let kind = &world[owner];
    let Some((clauses, _)) = each_of(world, owner, &map.formula) else { return (None, false) };
    let list = match clauses.first().map(|clause| &clause.expr().kind) {
        Some(ExprKind::Get(record, _, member)) if matches!(record.kind, ExprKind::This) => {
            Some(kind.member_name(*member))
        }
        _ => None,
    };
    (list.map(|list| format!("self.{list}")), clauses.iter().any(|clause| matches!(clause, Clause::If(_))))
}

/// The numbers that a derived map has an entry for each of, if the rules fix them.
fn fixed_range(world: &World, owner: KindId, map: &ModelValue) -> Option<Type> {
    let ([Clause::For(_, source), ..], _) = each_of(world, owner, &map.formula)? else { return None };
    let keys = source.is_constant(0).then(|| Evaluator::new(world, None).run(source))?.ok()?;
    if let Value::Range(range) = keys { Some(Type::Within(range)) } else { None }
}

impl SortedModel {
    fn add_map(&mut self, world: &World, owner: KindId, map: ModelValue, tables: &mut Vec<TablePlan>) {
        let Type::Map(key, entry) = &map.ty else { return };
        let (list, skips) = made_over(world, owner, &map);
        let first = ModelValue {
            formula: "it".into(),
            label: if map.is_sparse { world.words.word("sheet.name") } else { "" }.to_owned(),
            derived: true,
            ty: key.widened().clone(),
            ..map.clone()
        };
        let mut table = TablePlan::over(&map.label, "it", list.as_ref().unwrap_or(&map.formula), first, 6);
        if let (Type::Record(kind), true) = (&**key, map.is_sparse) {
            table.note = rule_text(&world[*kind], "it");
        }
        let keys = all_keys(world, fixed_range(world, owner, &map).as_ref().unwrap_or(key));
        if let Some((keys, count)) = keys.filter(|_| list.is_none() && !map.is_sparse) {
            (table.loops, table.rows, table.is_fixed) = (format!("it in {keys}"), count, true);
            if let Type::Record(kind) = **key {
                let (group, groups) = grouping(world, &world[kind]).unwrap_or_default();
                (table.title, table.group, table.rows) = (world[kind].title.clone(), group, count + groups);
            }
        } else if list.is_none() && map.derived && matches!(**key, Type::Record(kind) if !world[kind].inline) {
            // An entry for each record of a large kind: shown only beside the player's own entries.
            let own = tables.iter_mut().find(|table| table.columns[0].formula == "it" && table.columns[0].ty == **key);
            return own.into_iter().for_each(|table| table.add_map(world, &map, entry, skips));
        }
        let at = tables.iter().position(|other| other.loops == table.loops).unwrap_or(tables.len());
        tables.extend((at == tables.len()).then_some(table));
        tables[at].add_map(world, &map, entry, skips);
    }

    /// `most` is the most items that a list may have.
    fn add(
        &mut self,
        world: &World,
        owner: KindId,
        value: ModelValue,
        most: Option<usize>,
        tables: &mut Vec<TablePlan>,
    ) {
        match &value.ty {
            Type::Map(..) => self.add_map(world, owner, value, tables),
            Type::List(item) if is_figure(item) => self.fields.push(value),
            Type::List(item)
                if !item.is_collection() && world.inline_kind(item).is_none() && most.is_some_and(|most| most <= 2) =>
            {
                self.fields.push(value);
            }
            Type::List(item) if !value.derived || matches!(**item, Type::Record(_)) => {
                let table = TablePlan::of_list(world, &value, item, "it");
                tables.push(TablePlan {
                    rows: most.map_or(table.rows, |most| most.min(12)),
                    is_fixed: most.is_some(),
                    ..table
                });
            }
            Type::List(_) | Type::Text if value.derived => self.texts.push(value),
            Type::Text if value.formula.ends_with("notes") => self.texts.push(value),
            Type::Text if value.member.is_some_and(|member| world[owner].is_markdown(member)) => self.texts.push(value),
            ty if is_figure(ty) => self.stats.push(value),
            _ => self.fields.push(value),
        }
    }

    /// Makes boxes of the first table of a few figures for each of a few records, as abilities usually are.
    fn pick_scores(&mut self, world: &World, owner: KindId, tables: &mut Vec<TablePlan>) {
        let records = |table: &TablePlan| {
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
        // A sum, or what records change, is the score, and the rest are its parts or what it gives.
        let is_sum = |column: &ModelValue| {
            let changers = &world[owner].changed_by;
            if matches!(column.member, Some(Member::Derived(at)) if changers.iter().any(|own| own.targets.contains(&at)))
            {
                return true;
            }
            let each = each_of(world, owner, column.formula.trim_end_matches("[it]"));
            each.is_some_and(|(_, entry)| matches!(entry.kind, ExprKind::Binary(Op::Add, ..)))
        };
        let main = columns.iter().position(is_sum);
        let main = columns.remove(main.unwrap_or(0));
        let entry = |column: &ModelValue, id: &str| column.formula.replace("[it]", &format!(".{id}"));
        self.scores.extend(records.iter().map(|record| ScoreBox {
            formula: entry(&main, &record.id),
            label: record.name.to_string(),
            parts: columns.iter().map(|part| ModelValue { formula: entry(part, &record.id), ..part.clone() }).collect(),
        }));
    }

    fn arrange(&mut self, steps: &[SheetStep], tables: Vec<TablePlan>) {
        self.header.clone_from(&self.fields);
        self.bands = bands::of(steps, &mut self.header, tables);
        let tables = |column: &[Panel]| column.iter().flat_map(|panel| panel.tables.clone()).collect::<Vec<_>>();
        for band in &self.bands {
            match &band[..] {
                [left, right] => (self.left, self.right) = (tables(left), tables(right)),
                _ => self.wide.extend(tables(&band[0])),
            }
        }
    }
}

pub fn of(game: &Game, owner: KindId) -> SortedModel {
    let (world, kind) = (&game.world, &game.world[owner]);
    let subtitle = if game.characters() == Some(owner) {
        world.words.word("sheet.subtitle").to_owned()
    } else {
        kind.title.clone()
    };
    let (mut sorted, mut tables) =
        (SortedModel { title: game.settings.title.clone(), subtitle, ..SortedModel::default() }, vec![]);
    let sheet = game.sheets.iter().find(|sheet| sheet.kind == owner);
    let (steps, pinned) = sheet.map(|sheet| (&sheet.steps[..], &sheet.pinned[..])).unwrap_or_default();
    let place = |value: &ModelValue, order: &[Member]| {
        order.iter().position(|member| Some(*member) == value.member).unwrap_or(usize::MAX)
    };
    let asked: Vec<Member> = steps.iter().flat_map(|step| step.members.iter().copied()).collect();
    let mut values = members(kind, "self", false);
    values.sort_by_key(|value| place(value, &asked));
    for field in kind.fields.iter().filter(|field| field.ty == Type::Picture && !field.look.hidden) {
        let (formula, label) = (format!("self.{}", field.name), field.look.label.clone());
        sorted.pictures.push(ModelValue {
            formula,
            label,
            derived: false,
            width: None,
            ty: Type::Picture,
            member: None,
            is_sparse: false,
        });
    }
    let mut tracked = vec![];
    for (at, field) in kind.fields.iter().enumerate().filter(|(_, field)| !field.look.hidden) {
        let Some(tracks) = tracks::of(world, owner, field) else { continue };
        sorted.tracks.extend(tracks);
        tracked.push(Member::Field(at));
        // A single total keeps its box, which has room for its formula.
        tracked.extend(
            spent_member(field).filter(|total| matches!(total, Member::Derived(_)) && field.ty.is_collection()),
        );
    }
    values.retain(|value| value.member.is_none_or(|member| !tracked.contains(&member)));
    for value in values {
        let field = kind.fields.iter().find(|field| value.formula.strip_prefix("self.") == Some(&field.name));
        let most = field.and_then(|field| field.count?.greatest()).and_then(|count| usize::try_from(count).ok());
        match world.inline_kind(&value.ty).filter(|_| !value.derived) {
            Some(own) => {
                sorted.fields.push(ModelValue {
                    formula: format!("{}.name", value.formula),
                    ty: Type::Text,
                    ..value.clone()
                });
                for part in members(own, &value.formula, false) {
                    let part = ModelValue {
                        label: world.words.labelled(&value.label, &part.label),
                        member: value.member,
                        ..part
                    };
                    sorted.add(world, owner, part, None, &mut tables);
                }
            }
            None => sorted.add(world, owner, value, most, &mut tables),
        }
    }
    sorted.pick_scores(world, owner, &mut tables);
    sorted.stats.sort_by_key(|value| place(value, pinned));
    sorted.arrange(steps, tables);
    sorted
}
