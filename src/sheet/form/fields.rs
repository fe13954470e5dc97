//! The fields of one character's form: a named field for each slot that the pages have a place for.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::Beginning;
use crate::formula::to_id;
use crate::sheet::fill::{Address, Blank, Blanks, Content, Slot};
use crate::sheet::layout::{Layout, ShownValue};
use crate::sheet::marks::{Area, Mark, Pen, Shape};

/// The fields that no formula reads are named under this.
pub const FREE: &str = "in-play";
/// What a true value shows in its box.
pub const CROSS: &str = "×";

pub struct FormField<'a> {
    pub tooltip: String,
    /// What it holds at first. Of a choice, that is the id.
    pub text: String,
    pub source: FieldSource<'a>,
    /// At least one.
    pub spots: Vec<WidgetSpot>,
}

pub enum FieldSource<'a> {
    Input(Address),
    Free {
        is_tick: bool,
    },
    /// The list of broken checks.
    Problems,
    /// With `from`, it is a box that is crossed when the value is at least that.
    Formula {
        value: &'a ShownValue,
        row: Option<usize>,
        from: Option<usize>,
    },
}

/// Where a field stands, and how it is set there.
#[derive(Clone, Copy)]
pub struct WidgetSpot {
    /// Counting from the first of the document.
    pub page: usize,
    /// Among the page's marks, which gives the order of tabbing.
    pub position: usize,
    pub area: Area,
    pub pen: Pen,
}

pub struct Fields<'a> {
    pub blanks: &'a Blanks<'a>,
    layout: &'a Layout,
    pub all: IndexMap<String, FormField<'a>>,
    /// The field of each formula that has no name, by its source and row.
    unnamed: FxHashMap<(&'a str, Option<usize>), String>,
}

impl<'a> Fields<'a> {
    /// `pages` start at `first_page` of the document.
    pub fn new(blanks: &'a Blanks<'a>, layout: &'a Layout, pages: &[Vec<Mark>], first_page: usize) -> Self {
        let mut placed = vec![];
        for (marks, page) in pages.iter().zip(first_page..) {
            for (position, Mark { area, shape }) in marks.iter().enumerate() {
                if let Shape::Widget(slot, pen) = *shape {
                    placed.push((slot, WidgetSpot { page, position, area: *area, pen }));
                }
            }
        }
        // In the layout's order, so that names do not depend on where the pages break.
        placed.sort_by_key(|(slot, _)| *slot);
        let mut fields = Fields { blanks, layout, all: IndexMap::new(), unnamed: FxHashMap::default() };
        for (slot, spot) in placed {
            let (name, mut field) = fields.describe(slot);
            if field.tooltip.is_empty() {
                field.tooltip.clone_from(&name);
            }
            fields.all.entry(name).or_insert(field).spots.push(spot);
        }
        for field in fields.all.values_mut() {
            field.spots.sort_by_key(|spot| (spot.page, spot.position));
        }
        fields
    }

    /// The name of a slot's field, and the field if it is the first of that name.
    fn describe(&mut self, Slot { blank, number }: Slot) -> (String, FormField<'a>) {
        let blanks = self.blanks;
        let Blank { title, text, row, content } = blanks.get(blank);
        let is_numbered = matches!(content, Content::Items { .. } | Content::Gauge { .. } | Content::FreeBoxes);
        let title = if is_numbered { format!("{title} {number}") } else { title.clone() };
        let tooltip = blanks.whole_title(*row, title.trim_start());
        let worked_out = || format!("worked-out.{}", self.all.len() + 1);
        let (name, text, source) = match content {
            Content::Input(address) => return self.input(address.clone(), tooltip),
            Content::Items { list, item } => return self.input(list.inner(&number.to_string(), item.clone()), tooltip),
            Content::Formula { value, name } => {
                let name = match name {
                    Some(name) => name.clone(),
                    None => {
                        let key = (self.layout.formulas[value.formula].source.as_str(), *row);
                        let fresh = worked_out();
                        self.unnamed.entry(key).or_insert(fresh).clone()
                    }
                };
                let text = if value.is_tick && !text.is_empty() { CROSS } else { text };
                (name, text, FieldSource::Formula { value, row: *row, from: None })
            }
            Content::Gauge { value, marked } => {
                let text = if number <= *marked { CROSS } else { "" };
                (worked_out(), text, FieldSource::Formula { value, row: *row, from: Some(number) })
            }
            Content::FreeText => (self.free_name(&tooltip), "", FieldSource::Free { is_tick: false }),
            Content::FreeBoxes => (self.free_name(&tooltip), "", FieldSource::Free { is_tick: true }),
            Content::Problems => ("broken-checks".to_owned(), text.as_str(), FieldSource::Problems),
        };
        (name, FormField { tooltip, text: text.to_owned(), source, spots: vec![] })
    }

    fn input(&self, address: Address, mut tooltip: String) -> (String, FormField<'a>) {
        if !address.advice.is_empty() {
            tooltip += &format!(" ({})", address.advice);
        }
        let text = self.blanks.start.texts.get(&address.name).cloned().unwrap_or_default();
        (address.name.clone(), FormField { tooltip, text, source: FieldSource::Input(address), spots: vec![] })
    }

    fn free_name(&self, tooltip: &str) -> String {
        let name = format!("{FREE}.{}", to_id(&self.layout.originals.of_title(self.blanks.world, tooltip)));
        if name.ends_with('.') || self.all.contains_key(&name) {
            format!("{name}-{}", self.all.len() + 1)
        } else {
            name
        }
    }

    pub(super) fn beginning(&self, kind: Option<String>, language: Option<String>, prefix: String) -> Beginning {
        let start = self.blanks.start.clone().without_secrets(|name| self.blanks.has_input(name));
        let (mut inputs, mut otherwise) = (IndexMap::new(), start.empty);
        for (name, field) in &self.all {
            let FieldSource::Input(address) = &field.source else { continue };
            let is_tick = address.is_tick();
            inputs.insert(name.clone(), is_tick);
            if is_tick && address.is_required {
                otherwise.insert(name.clone(), false.into());
            }
        }
        Beginning { kind, language, prefix, start: start.texts, inputs, otherwise }
    }
}
