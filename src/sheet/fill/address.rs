//! Where in a character a formula's value lives, which gives its field a name.
//!
//! A name's parts lead down from the character: a field's name, a position in a list, or a key of a map.
//! A map whose keys the player picks has the rows `#1.key`, `#1.value` and so on.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::formula::{Evaluator, Expr, Field, KindId, Range, Ref, Type, Value, World};
use crate::language::Catalogue;
use crate::sheet::layout::{depends_on, fits_a_box};

/// A key as part of a name. It never looks like a position or a row.
pub fn segment(key: &str) -> String {
    const SPECIAL: &AsciiSet = &CONTROLS.add(b'.').add(b'%').add(b'#');
    match key.as_bytes() {
        [first, ..] if key.bytes().all(|byte| byte.is_ascii_digit()) => format!("%{first:02X}{}", &key[1..]),
        _ => utf8_percent_encode(key, SPECIAL).to_string(),
    }
}

pub fn joined(name: &str, part: &str) -> String {
    if name.is_empty() { part.to_owned() } else { format!("{name}.{part}") }
}

#[derive(Clone)]
pub struct Address {
    pub name: String,
    pub label: String,
    pub ty: Type,
    /// The player gives it, and no formula.
    pub is_input: bool,
    /// Whether a box that is not ticked means false, and not that nothing was given.
    pub is_required: bool,
    /// Whether true and false are a box, and not words to choose from.
    pub(super) fits_a_box: bool,
    pub count: Option<Range>,
    /// The field whose `from` says what may be chosen here.
    pub offered_by: Option<(KindId, usize)>,
    /// Its bounds, in words.
    pub advice: String,
}

/// A table's variable.
pub struct LoopVariable {
    /// `None` in an empty row.
    pub value: Option<Value>,
    pub stands_for: StandsFor,
}

impl LoopVariable {
    pub fn is_fixed(&self) -> bool {
        matches!(self.stands_for, StandsFor::Fixed)
    }

    /// Whether `expr` can differ from one character to the next, where `variables` are in scope.
    pub fn varies(variables: &[LoopVariable], expr: &Expr) -> bool {
        depends_on(expr, true, |slot| variables.get(slot).is_some_and(|variable| !variable.is_fixed()))
    }

    pub fn evaluator<'w>(variables: &[LoopVariable], world: &'w World, this: Option<Ref>) -> Evaluator<'w> {
        let values = variables.iter().map(|variable| variable.value.clone().unwrap_or(Value::None));
        Evaluator::new(world, this).with_locals(values.collect())
    }
}

/// What a table's variable stands for.
#[derive(Clone)]
pub enum StandsFor {
    /// The same on every sheet.
    Fixed,
    /// An item of a list that the player fills in.
    Item(Address),
    /// A key of a map that the player fills in.
    Key { map: String, row: String, key: Address },
    /// Anything else that depends on the character.
    Turn,
}

impl StandsFor {
    pub fn row_name(&self) -> Option<String> {
        match self {
            StandsFor::Item(address) => Some(address.name.clone()),
            StandsFor::Key { row, .. } => Some(row.clone()),
            StandsFor::Fixed | StandsFor::Turn => None,
        }
    }
}

impl Address {
    pub fn root(ty: Type) -> Self {
        let (name, label, advice) = Default::default();
        Address {
            name,
            label,
            ty,
            is_input: true,
            is_required: false,
            fits_a_box: true,
            count: None,
            offered_by: None,
            advice,
        }
    }

    pub fn inner(&self, part: &str, ty: Type) -> Self {
        Address {
            name: joined(&self.name, part),
            ty,
            is_required: false,
            fits_a_box: true,
            count: None,
            offered_by: None,
            ..self.clone()
        }
    }

    pub fn field(&self, words: &Catalogue, field: &Field) -> Self {
        let advice = match &[&field.min, &field.max].map(|bound| Some(words.figure(bound.as_ref()?.to_string()))) {
            [Some(min), Some(max)] => words.say("sheet.between", &[("min", min), ("max", max)]),
            [Some(min), None] => words.say("sheet.at_least", &[("min", min)]),
            [None, Some(max)] => words.say("sheet.at_most", &[("max", max)]),
            [None, None] => String::new(),
        };
        let (label, inner) = (field.look.label.clone(), self.inner(&field.name, field.ty.clone()));
        Address {
            label,
            advice,
            is_required: !field.optional && field.choice.when.is_none(),
            fits_a_box: fits_a_box(field),
            count: field.count,
            ..inner
        }
    }

    pub fn is_tick(&self) -> bool {
        self.ty == Type::Boolean && self.fits_a_box
    }

    /// The row of this list or map at `position`, counting from 1.
    pub fn row(&self, position: usize) -> StandsFor {
        match &self.ty {
            Type::Map(key, _) => StandsFor::Key {
                map: self.name.clone(),
                row: joined(&self.name, &format!("#{position}")),
                key: Address {
                    advice: String::new(),
                    offered_by: self.offered_by,
                    ..self.inner(&format!("#{position}.key"), key.widened().clone())
                },
            },
            Type::List(item) => StandsFor::Item(Address {
                offered_by: self.offered_by,
                ..self.inner(&position.to_string(), Type::clone(item))
            }),
            _ => StandsFor::Turn,
        }
    }

    /// For this list or map, when it has `items`.
    pub(super) fn holding(&self, items: usize) -> ItemCount {
        ItemCount { items, allowed: self.count }
    }
}

/// How many items a list has, and may have.
#[derive(Clone, Copy)]
pub struct ItemCount {
    items: usize,
    allowed: Option<Range>,
}

impl ItemCount {
    /// How many places to offer, where the layout has `room` for some.
    pub fn places(self, room: usize) -> usize {
        let bound = |end: Option<i64>| end.and_then(|end| usize::try_from(end).ok());
        let least = bound(self.allowed.and_then(Range::least)).unwrap_or(0).min(100);
        let most = bound(self.allowed.and_then(Range::greatest)).unwrap_or(usize::MAX);
        room.max(least).max(self.items + 1).min(most).max(self.items)
    }
}
