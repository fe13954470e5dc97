//! What a formula or a field holds. Any value may also be `none`, which is found when it is used.

use std::sync::Arc;

use super::{KindId, Options, Range, Signature, Value, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Integer,
    Number,
    Boolean,
    Text,
    Choice(Arc<Options>),
    Dice,
    Range,
    Picture,
    Record(KindId),
    List(Arc<Type>),
    Map(Arc<Type>, Arc<Type>),
    /// Of the keys of a map over a range.
    Within(Range),
    /// Of a field whose records give a formula, or changes.
    Carried(Arc<Signature>),
    /// Of `none`, and of the items of `[]`. It fits any type.
    Nothing,
}

impl Type {
    pub const NAMES: [&str; 8] = ["integer", "number", "text", "boolean", "dice", "range", "list", "map"];

    pub fn list(item: Type) -> Type {
        Type::List(Arc::new(item))
    }

    pub fn map(key: Type, value: Type) -> Type {
        Type::Map(Arc::new(key), Arc::new(value))
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self, Type::Integer | Type::Number)
    }

    pub fn is_textual(&self) -> bool {
        matches!(self, Type::Text | Type::Choice(_))
    }

    pub fn is_collection(&self) -> bool {
        matches!(self, Type::List(_) | Type::Map(..))
    }

    pub fn signature(&self) -> Option<&Arc<Signature>> {
        if let Type::Carried(signature) = self { Some(signature) } else { None }
    }

    /// The type of a key once it is taken from its map.
    pub fn widened(&self) -> &Type {
        if let Type::Within(_) = self { &Type::Integer } else { self }
    }

    /// That of a variable which runs through a value of this type.
    pub fn item(&self) -> &Type {
        if let Type::List(item) | Type::Map(item, _) = self { item } else { &Type::Integer }
    }

    /// What is left inside every map.
    pub fn entry(&self) -> &Type {
        if let Type::Map(_, entry) = self { entry.entry() } else { self }
    }

    /// What is left inside every list and map.
    pub fn innermost(&self) -> &Type {
        match self {
            Type::List(inner) | Type::Map(_, inner) => inner.innermost(),
            other => other,
        }
    }

    pub fn nesting(&self) -> usize {
        if let Type::List(inner) | Type::Map(_, inner) = self { inner.nesting() + 1 } else { 0 }
    }

    /// What a map of this type reads for a key that it lacks.
    pub fn absent(&self) -> Value {
        match self {
            Type::Integer | Type::Number => Value::from(0_i64),
            Type::List(_) => Value::list([]),
            Type::Map(..) => Value::map([]),
            _ => Value::None,
        }
    }

    /// The narrowest type that holds both.
    pub fn union(&self, other: &Type) -> Option<Type> {
        Some(match (self, other) {
            _ if self == other => self.clone(),
            (Type::Nothing, known) | (known, Type::Nothing) => known.clone(),
            (Type::Within(_), other) | (other, Type::Within(_)) => Type::Integer.union(other.widened())?,
            (Type::Integer, wide @ (Type::Number | Type::Dice))
            | (wide @ (Type::Number | Type::Dice), Type::Integer) => wide.clone(),
            (Type::Choice(a), Type::Choice(b)) => Type::Choice(Arc::new(a.union(b))),
            _ if self.is_textual() && other.is_textual() => Type::Text,
            (Type::List(a), Type::List(b)) => Type::list(a.union(b)?),
            (Type::Map(a_key, a), Type::Map(b_key, b)) => Type::map(a_key.union(b_key)?, a.union(b)?),
            _ => return None,
        })
    }

    pub fn accepts(&self, other: &Type) -> bool {
        self.union(other).as_ref() == Some(self)
    }

    /// As written in `model.yaml`.
    pub fn spelling(&self, world: &World) -> String {
        match self {
            Type::Integer => "integer".into(),
            Type::Number => "number".into(),
            Type::Boolean => "boolean".into(),
            Type::Text => "text".into(),
            Type::Dice => "dice".into(),
            Type::Range => "range".into(),
            Type::Picture => "picture".into(),
            Type::Nothing => "none".into(),
            Type::Within(range) => format!("{}..{}", range.low, range.high),
            Type::Carried(signature) => match &signature.result {
                Some(result) => format!("{} of {}", result.spelling(world), world[signature.of].name),
                None => format!("changes to {}", world[signature.of].name),
            },
            Type::Choice(words) => words.join(" | "),
            Type::Record(kind) => world[*kind].name.to_string(),
            Type::List(item) => format!("list of {}", item.spelling(world)),
            Type::Map(key, value) => format!("map of {} to {}", key.spelling(world), value.spelling(world)),
        }
    }

    /// As a phrase for a message.
    pub fn describe(&self, world: &World) -> String {
        match self {
            Type::Integer => "a whole number".into(),
            Type::Boolean => "true or false".into(),
            Type::Within(range) => format!("a whole number from {} to {}", range.low, range.high),
            Type::Carried(signature) => match &signature.result {
                Some(result) => format!("a formula for {}", result.describe(world)),
                None => format!("a list of {}", self.spelling(world)),
            },
            Type::Text | Type::Dice | Type::Nothing => self.spelling(world),
            Type::Choice(_) | Type::Record(_) => format!("one of `{}`", self.spelling(world)),
            _ => format!("a {}", self.spelling(world)),
        }
    }
}
