//! The places on a form whose content can change: what each shows, and in which row of which table.
//!
//! How many fields a blank becomes depends on the room that it gets, so each field is a [`Slot`] of one.

use rustc_hash::{FxHashMap, FxHashSet};

use super::address::{Address, LoopVariable, joined, segment};
use super::start::{Start, lineage};
use crate::formula::{Expr, Field, KindId, Ref, Type, World};
use crate::sheet::layout::{LoopsId, ShownValue};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlankId(usize);

/// One item of a list, box of a track or stretch of lines, or else all of a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot {
    pub blank: BlankId,
    /// Counting from 1.
    pub number: usize,
}

impl BlankId {
    pub fn slot(self, number: usize) -> Slot {
        Slot { blank: self, number }
    }
}

pub struct Blank<'a> {
    pub title: String,
    /// What a formula gives at first.
    pub text: String,
    /// Among [`Blanks::rows`].
    pub row: Option<usize>,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    Input(Address),
    /// The items of a list that the player fills in.
    Items {
        list: Address,
        item: Type,
    },
    /// It has a name if it is a derived value, or an entry of one.
    Formula {
        value: &'a ShownValue,
        name: Option<String>,
    },
    /// Boxes, as many of which are crossed as the value says.
    Gauge {
        value: &'a ShownValue,
        marked: usize,
    },
    /// No formula reads it.
    FreeText,
    FreeBoxes,
    /// The list of broken checks.
    Problems,
}

/// A table, as it stands in one row of another table or in none.
pub struct FormTable {
    pub loops: LoopsId,
    pub parent: Option<usize>,
    /// The rows that the form has, if the turns may outnumber them.
    pub room: Option<usize>,
    pub title: String,
}

pub struct FormRow {
    pub table: usize,
    pub pick: RowPick,
    title: String,
}

pub enum RowPick {
    Turn(usize),
    /// The item that the fields under this name make. Empty rows make none, so its position can vary.
    Named(String),
}

pub struct Blanks<'a> {
    pub world: &'a World,
    all: Vec<Blank<'a>>,
    pub tables: Vec<FormTable>,
    pub rows: Vec<FormRow>,
    pub start: Start,
    /// The one being filled.
    row: Option<usize>,
    /// The names of the inputs, and all that lead down to them.
    inputs: FxHashSet<String>,
    /// For each map that has inputs, whether they are rows. It cannot have both kinds.
    pub(super) maps: FxHashMap<String, bool>,
}

/// Whether a record can be at fault for leaving it out.
fn may_be_needed(field: &Field) -> bool {
    let is_asked_sometimes = field.choice.when.is_some() && field.default.is_none() && !field.optional;
    field.ty.signature().is_none() && (field.fallback().is_none() || is_asked_sometimes || field.choice.count.is_some())
}

impl<'a> Blanks<'a> {
    pub(super) fn new(world: &'a World, kind: KindId, this: Option<&Ref>) -> Self {
        let (all, tables, rows, inputs, maps) = Default::default();
        Blanks { world, all, tables, rows, start: Start::of(world, kind, this), row: None, inputs, maps }
    }

    pub fn get(&self, id: BlankId) -> &Blank<'a> {
        &self.all[id.0]
    }

    /// `title`, after those of the rows that it stands in.
    pub fn whole_title(&self, row: Option<usize>, title: &str) -> String {
        match row.map(|row| &self.rows[row].title) {
            Some(row) if title.is_empty() => row.clone(),
            Some(row) => format!("{row}: {title}"),
            None => title.to_owned(),
        }
    }

    /// Whether the player can type the value of this name, or a part of it.
    pub fn has_input(&self, name: &str) -> bool {
        self.inputs.contains(name)
    }

    /// Whether a player can give all that `field` needs, where it stands under `name`.
    pub(super) fn covers(&self, name: &str, field: &Field) -> bool {
        let (name, ty) = (joined(name, &field.name), &field.ty);
        let (name, ty) = if let Type::List(item) = ty { (joined(&name, "1"), &**item) } else { (name, ty) };
        self.has_input(&name)
            && match ty {
                Type::Map(key, _) if field.needs_every_key() && self.maps.get(&name) == Some(&false) => self
                    .world
                    .keys_of(key)
                    .iter()
                    .all(|key| self.has_input(&joined(&name, &segment(&key.key(self.world))))),
                Type::Record(kind) if self.is_inline(ty) => {
                    self.world[*kind].fields.iter().all(|inner| !may_be_needed(inner) || self.covers(&name, inner))
                }
                _ => true,
            }
    }

    fn is_inline(&self, ty: &Type) -> bool {
        self.world.inline_kind(ty).is_some()
    }

    /// Whether one field can hold it.
    fn is_single(&self, ty: &Type) -> bool {
        !ty.is_collection() && !self.is_inline(ty)
    }

    pub(super) fn add_table(&mut self, loops: LoopsId, room: Option<usize>, title: &str) -> usize {
        self.tables.push(FormTable { loops, parent: self.row, room, title: title.to_owned() });
        self.tables.len() - 1
    }

    pub(super) fn enter_row(&mut self, table: usize, pick: RowPick, title: &str) {
        self.rows.push(FormRow { table, pick, title: self.whole_title(self.row, title) });
        self.row = Some(self.rows.len() - 1);
    }

    pub(super) fn leave_row(&mut self) {
        self.row = self.row.and_then(|row| self.tables[self.rows[row].table].parent);
    }

    pub(super) fn add(&mut self, title: &str, text: String, content: Content<'a>) -> BlankId {
        let input = match &content {
            Content::Input(address) => Some(address.name.clone()),
            Content::Items { list, .. } => Some(joined(&list.name, "1")),
            _ => None,
        };
        self.inputs.extend(input.iter().flat_map(|name| lineage(name)).map(str::to_owned));
        self.all.push(Blank { title: title.to_owned(), text, row: self.row, content });
        BlankId(self.all.len() - 1)
    }

    /// Names the blank for what is left of a resource after the one for what is spent.
    pub(super) fn name_remainder(&mut self, left: BlankId, spent: BlankId) {
        let Content::Input(Address { name: spent, .. }) = &self.all[spent.0].content else { return };
        let own = joined("left-after", spent);
        if let Content::Formula { name, .. } = &mut self.all[left.0].content {
            *name = Some(own);
        }
    }

    /// What a blank for `value`, whose formula is `expr`, holds.
    pub(super) fn content(&mut self, value: &'a ShownValue, expr: &Expr, variables: &[LoopVariable]) -> Content<'a> {
        let Some(address) = self.address(expr, variables) else { return Content::Formula { value, name: None } };
        if address.name.is_empty() || address.is_input && self.is_inline(&address.ty) {
            return Content::Input(Address { advice: String::new(), ..address.inner("name", Type::Text) });
        }
        match &address.ty {
            ty if self.is_single(ty) && address.is_input => Content::Input(address),
            ty if self.is_single(ty) => Content::Formula { value, name: Some(address.name) },
            Type::List(item) if address.is_input && self.is_single(item) && **item != Type::Boolean => {
                Content::Items { item: Type::clone(item), list: address }
            }
            _ => Content::Formula { value, name: None },
        }
    }
}
