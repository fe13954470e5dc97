//! Text in a translated game. Readers see its translation and formulas compare its original, so that no translation
//! can change a result.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Record, Value, World};
use crate::base::Span;
use crate::translation::{Form, Wanted};

#[derive(Debug)]
pub struct Translated {
    pub original: Arc<str>,
    pub shown: Arc<str>,
}

/// What a translated record had in the original language.
#[derive(Clone, Debug)]
pub struct OriginalWords {
    pub name: Arc<str>,
    pub aliases: Vec<Arc<str>>,
    /// Only of a character, whose description is no prose.
    pub description: Option<Arc<str>>,
}

impl PartialEq for Value {
    fn eq(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::None, Value::None) => true,
            (Value::Boolean(a), Value::Boolean(b)) => a == b,
            (Value::Number(a), Value::Number(b)) => a == b,
            (Value::Dice(a), Value::Dice(b)) => a == b,
            (Value::Range(a), Value::Range(b)) => a == b,
            (Value::Picture(a), Value::Picture(b)) => a == b,
            (Value::Record(a), Value::Record(b)) => a == b,
            (Value::List(a), Value::List(b)) => a == b,
            (Value::Map(a), Value::Map(b)) => a == b,
            (Value::Carried(a), Value::Carried(b)) => a == b,
            (Value::Call(a), Value::Call(b)) => a == b,
            _ => self.original_text().is_some_and(|text| other.original_text() == Some(text)),
        }
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Value::None => state.write_u8(0),
            Value::Boolean(boolean) => boolean.hash(state),
            Value::Number(number) => number.hash(state),
            Value::Text(_) | Value::Translated(_) => self.original_text().hash(state),
            Value::Dice(dice) => dice.hash(state),
            Value::Range(range) => range.hash(state),
            Value::Picture(picture) => picture.hash(state),
            Value::Record(record) => record.hash(state),
            Value::List(items) => items.hash(state),
            Value::Map(entries) => entries.hash(state),
            Value::Carried(carried) => carried.hash(state),
            Value::Call(call) => call.hash(state),
        }
    }
}

impl Value {
    pub fn translated(original: impl Into<Arc<str>>, shown: impl Into<Arc<str>>) -> Value {
        let (original, shown) = (original.into(), shown.into());
        if original == shown { Value::Text(shown) } else { Value::Translated(Arc::new(Translated { original, shown })) }
    }

    /// What formulas compare, if it is text.
    pub fn original_text(&self) -> Option<&Arc<str>> {
        match self {
            Value::Text(text) => Some(text),
            Value::Translated(text) => Some(&text.original),
            _ => None,
        }
    }

    /// What readers see, if it is text.
    pub fn shown_text(&self) -> Option<&Arc<str>> {
        match self {
            Value::Text(text) => Some(text),
            Value::Translated(text) => Some(&text.shown),
            _ => None,
        }
    }

    /// What prints as this value does in the original language. A record becomes its name.
    pub fn in_original(&self, world: &World) -> Value {
        match self {
            Value::Translated(text) => Value::Text(text.original.clone()),
            Value::Record(record) => Value::Text(world.record(record).original_name().clone()),
            Value::Dice(dice) => Value::text(dice.to_string()),
            Value::List(items) => Value::list(items.iter().map(|item| item.in_original(world))),
            Value::Map(entries) => {
                Value::map(entries.iter().map(|(key, entry)| (key.in_original(world), entry.in_original(world))))
            }
            other => other.clone(),
        }
    }

    /// With each of its texts standing for the one in the same place of `original`.
    pub fn translating(&self, original: &Value) -> Value {
        if let (Value::Text(shown), Value::Text(original)) = (self, original) {
            return Value::translated(original.clone(), shown.clone());
        }
        let mut originals = vec![];
        original.with_texts(&mut |text| {
            originals.push(text.clone());
            text.clone()
        });
        let mut originals = originals.into_iter();
        self.map_texts(&mut |shown| Value::translated(originals.next().unwrap_or_else(|| shown.clone()), shown.clone()))
    }
}

impl Record {
    pub fn original_name(&self) -> &Arc<str> {
        self.original.as_ref().map_or(&self.name, |original| &original.name)
    }

    pub fn name_value(&self) -> Value {
        match &self.original {
            Some(original) => Value::translated(original.name.clone(), self.name.clone()),
            None => Value::Text(self.name.clone()),
        }
    }

    pub(super) fn aliases_value(&self) -> Value {
        let originals = self.original.as_ref().map_or(&self.aliases, |original| &original.aliases);
        Value::list(
            originals
                .iter()
                .zip(&self.aliases)
                .map(|(original, shown)| Value::translated(original.clone(), shown.clone())),
        )
    }

    pub(super) fn typed_description(&self) -> Value {
        let shown = self.description.as_deref().unwrap_or_default().trim();
        let original = self.original.as_ref().and_then(|original| original.description.clone());
        original.map_or_else(|| Value::text(shown), |original| Value::translated(original, shown))
    }
}

impl World {
    /// The value of text in quotes in a formula.
    pub fn quoted(&self, text: &Arc<str>, span: &Span) -> Value {
        // A layout's template may print a text of the game into a formula, and prints it translated.
        if let Some(translation) = self.translation.as_ref().filter(|_| span.path().ends_with("(rendered)"))
            && let [original] = &translation.originals_of(text)[..]
            && original != text
        {
            return Value::translated(original.clone(), text.clone());
        }
        let shown = self.translation.as_ref().and_then(|translation| {
            let wanted = Wanted::new("formula", "Text in a formula. Keep the spaces at its ends.", span);
            translation.filled(text, Form::Quoted, wanted.private_if(true))
        });
        shown.map_or_else(|| Value::Text(text.clone()), |shown| Value::translated(text.clone(), shown))
    }
}
