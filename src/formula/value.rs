//! What a formula yields, and how it prints.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Call, Carried, Dice, KindId, Member, Number, Picture, Range, Record, Type, World};

#[derive(Clone, Debug)]
pub enum Value {
    None,
    Boolean(bool),
    Number(Number),
    /// Text, or a word of a choice.
    Text(Arc<str>),
    /// Text that is equal to its original, and reads otherwise.
    Translated(Arc<super::translated::Translated>),
    Dice(Arc<Dice>),
    Range(Range),
    Picture(Arc<Picture>),
    Record(Ref),
    List(Arc<[Value]>),
    /// See `maps` for the order of its keys.
    Map(Arc<[(Value, Value)]>),
    /// A record's own formula or changes, which print in words.
    Carried(Arc<Carried>),
    /// Found only in what `changed_by` gives.
    Call(Arc<Call>),
}

/// Leads to a record through [`World::record`].
#[derive(Clone, Debug)]
pub enum Ref {
    /// By its place in its kind, so that records may refer to each other.
    Listed(KindId, u32),
    /// An inline record, or a character from outside the game.
    Own(Arc<Record>),
}

impl Ref {
    fn identity(&self) -> (usize, usize) {
        match self {
            Ref::Listed(kind, index) => (kind.0, *index as usize),
            Ref::Own(record) => match record.trial() {
                Some((original, _)) => original.identity(),
                None => (usize::MAX, Arc::as_ptr(record).addr()),
            },
        }
    }
}

impl PartialEq for Ref {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Ref {}

impl Hash for Ref {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl From<i64> for Value {
    fn from(whole: i64) -> Self {
        Value::Number(whole.into())
    }
}

impl From<Dice> for Value {
    fn from(dice: Dice) -> Self {
        Value::Dice(Arc::new(dice))
    }
}

impl Value {
    pub fn text(text: impl Into<Arc<str>>) -> Self {
        Value::Text(text.into())
    }

    pub fn list(items: impl IntoIterator<Item = Value>) -> Self {
        Value::List(items.into_iter().collect())
    }

    pub fn map(entries: impl IntoIterator<Item = (Value, Value)>) -> Self {
        Value::Map(entries.into_iter().collect())
    }

    pub fn items(&self) -> &[Value] {
        if let Value::List(items) = self { items } else { &[] }
    }

    pub fn entries(&self) -> &[(Value, Value)] {
        if let Value::Map(entries) = self { entries } else { &[] }
    }

    /// With each text replaced, in order, in lists and the entries of maps too.
    pub fn with_texts(&self, replace: &mut impl FnMut(&Arc<str>) -> Arc<str>) -> Value {
        self.map_texts(&mut |text| Value::Text(replace(text)))
    }

    /// As [`Value::with_texts`], with any value for each.
    pub fn map_texts(&self, replace: &mut impl FnMut(&Arc<str>) -> Value) -> Value {
        match self {
            Value::Text(text) => replace(text),
            Value::Translated(text) => replace(&text.shown),
            Value::List(items) => Value::list(items.iter().map(|item| item.map_texts(replace))),
            Value::Map(entries) => {
                Value::map(entries.iter().map(|(key, entry)| (key.clone(), entry.map_texts(replace))))
            }
            other => other.clone(),
        }
    }

    /// Whether there is nothing to show.
    pub fn is_blank(&self) -> bool {
        match self {
            Value::None => true,
            Value::Text(text) => text.is_empty(),
            Value::Translated(text) => text.original.is_empty(),
            Value::List(items) => items.is_empty(),
            Value::Map(entries) => entries.is_empty(),
            Value::Carried(carried) => carried.is_blank(),
            _ => false,
        }
    }

    /// Equality as formulas see it, in which the order of a map's keys does not matter.
    pub fn same(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::List(a), Value::List(b)) => a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.same(b)),
            (Value::Map(_), Value::Map(_)) => self.has_same_entries(other),
            _ => self == other,
        }
    }

    /// Makes dice of the integers that serve as dice in a value of type `ty`.
    pub fn conform(self, ty: &Type) -> Value {
        match (&self, ty) {
            _ if *ty.innermost() != Type::Dice => self,
            (Value::Number(whole), Type::Dice) => Dice::constant(whole).map_or(self, Value::from),
            (Value::List(items), Type::List(ty)) => Value::list(items.iter().map(|item| item.clone().conform(ty))),
            (Value::Map(entries), Type::Map(_, ty)) => {
                Value::map(entries.iter().map(|(key, value)| (key.clone(), value.clone().conform(ty))))
            }
            _ => self,
        }
    }

    /// As `text` gives it: a record as its name, and a list with commas. Readers get [`Value::read_out`].
    pub fn show(&self, world: &World) -> String {
        let nested = |value: &Value| match value {
            Value::List(_) | Value::Map(_) => format!("({})", value.show(world)),
            _ => value.show(world),
        };
        match self {
            Value::None => "none".to_owned(),
            Value::Boolean(boolean) => boolean.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => text.to_string(),
            Value::Translated(text) => text.shown.to_string(),
            Value::Dice(dice) => dice.read_out(&world.words),
            Value::Picture(picture) => picture.address().to_owned(),
            Value::Range(range) => range.to_string(),
            Value::Record(record) => world.record(record).name.to_string(),
            Value::Carried(carried) => carried.words.get().cloned().unwrap_or_default(),
            Value::Call(call) => world.record(&call.record).name.to_string(),
            Value::List(items) => items.iter().map(nested).collect::<Vec<_>>().join(", "),
            Value::Map(entries) => {
                let shown = entries.iter().map(|(key, value)| format!("{}: {}", nested(key), nested(value)));
                shown.collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// As a map's key is written: a record as its id, and dice as a formula that gives them.
    pub fn key(&self, world: &World) -> String {
        match self {
            Value::Record(record) => world.record(record).id.to_string(),
            Value::Dice(dice) => dice.spelling(),
            Value::Translated(text) => text.original.to_string(),
            _ => self.show(world),
        }
    }

    /// A reference is its id, and an inline record an object of its name and fields.
    pub fn to_json(&self, world: &World) -> serde_json::Value {
        match self {
            Value::None => serde_json::Value::Null,
            Value::Boolean(boolean) => (*boolean).into(),
            Value::Number(number) => number.to_json(),
            Value::Translated(text) => (*text.shown).into(),
            Value::Carried(carried) => carried.code.typed.clone(),
            Value::List(items) => items.iter().map(|item| item.to_json(world)).collect(),
            Value::Map(_) => {
                self.named_entries(world).into_iter().map(|(name, value)| (name, value.to_json(world))).collect()
            }
            Value::Record(reference @ Ref::Own(record)) if world[record.kind].inline => {
                let name = record.named.then(|| ("name".to_owned(), (*record.name).into()));
                let fields = world[record.kind].fields.iter().enumerate().map(|(at, field)| {
                    let value = world.read(reference, Member::Field(at)).unwrap_or(Value::None);
                    (field.name.to_string(), value.to_json(world))
                });
                name.into_iter().chain(fields).collect()
            }
            _ => self.key(world).into(),
        }
    }
}
