//! The order of values, which is the same in the book's tables and in the site's.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::base::Collation;
use crate::formula::{Number, Ref, Type, Value};

/// What a value sorts by.
pub enum SortKey {
    /// Also the place of a choice among its words, and of a record in its kind.
    Number(Number),
    Text(Arc<str>),
    List(Vec<SortKey>),
    /// It comes last in either direction.
    Blank,
}

impl SortKey {
    pub fn of(value: &Value, ty: &Type) -> Self {
        let place = |at: usize| SortKey::Number(Number::from(at as i64));
        match (value, ty) {
            (Value::Boolean(boolean), _) => place(usize::from(*boolean)),
            (Value::Number(number), _) => SortKey::Number(number.clone()),
            (Value::Dice(dice), _) => {
                let middle = |_| Number::ratio(dice.usual_bounds().0 + dice.usual_bounds().1, 2_u8);
                SortKey::Number(dice.rough_mean().unwrap_or_else(middle))
            }
            (Value::Range(range), _) => SortKey::Number(range.low.into()),
            (Value::Text(word), Type::Choice(words)) => {
                words.iter().position(|known| known == word).map_or(SortKey::Blank, place)
            }
            (Value::Translated(text), _) => SortKey::Text(text.shown.clone()),
            (Value::Text(text), _) if !text.trim().is_empty() => SortKey::Text(text.clone()),
            (Value::Record(Ref::Listed(_, at)), _) => place(*at as usize),
            (Value::Record(Ref::Own(record)), _) => SortKey::Text((*record.name).into()),
            (Value::List(items), Type::List(item)) if !items.is_empty() => {
                SortKey::List(items.iter().map(|value| SortKey::of(value, item)).collect())
            }
            _ => SortKey::Blank,
        }
    }

    pub fn compare(&self, other: &SortKey, descends: bool, collation: &Collation) -> Ordering {
        let ascending = match (self, other) {
            (SortKey::Number(a), SortKey::Number(b)) => a.cmp(b),
            (SortKey::Text(a), SortKey::Text(b)) => collation.compare(a, b),
            (SortKey::List(a), SortKey::List(b)) => {
                let mut orders = a.iter().zip(b).map(|(a, b)| a.compare(b, false, collation));
                orders.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
            }
            _ => return self.group().cmp(&other.group()),
        };
        if descends { ascending.reverse() } else { ascending }
    }

    fn group(&self) -> u8 {
        match self {
            SortKey::Number(_) => 0,
            SortKey::Text(_) => 1,
            SortKey::List(_) => 2,
            SortKey::Blank => 3,
        }
    }

    fn numbers(&self) -> Option<String> {
        match self {
            SortKey::Number(number) => Some(number.approximate().to_string()),
            SortKey::List(items) => Some(items.iter().map(SortKey::numbers).collect::<Option<Vec<_>>>()?.join(" ")),
            _ => None,
        }
    }
}

/// The numbers by which a page sorts a cell, with spaces between them. `None` where the cell's text tells its order.
pub fn rank(value: &Value, ty: &Type) -> Option<String> {
    match value {
        Value::Number(number) if number.to_i64().is_some_and(|whole| (0..1_000).contains(&whole)) => None,
        Value::Text(_) if *ty == Type::Text => None,
        _ => SortKey::of(value, ty).numbers(),
    }
}
