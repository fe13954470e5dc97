//! Holds all of a game's values together to a limit, since a short file can define or compute very many.

use super::{KindId, Ref, Value, World};
use crate::base::diagnostic::Diagnostic;
use crate::base::{Span, limits};

/// Text counts as one more value for each of this many bytes.
const TEXT_PER_VALUE: usize = 64;

/// How many values are inside `value`. What it shares with others counts too, since each is written out.
fn values_inside(value: &Value) -> usize {
    let count = |values: &[Value]| values.iter().map(|value| 1 + values_inside(value)).sum::<usize>();
    match value {
        Value::Text(text) => text.len() / TEXT_PER_VALUE,
        Value::Translated(text) => text.original.len() / TEXT_PER_VALUE,
        Value::Number(number) => number.bits() / 64,
        Value::Record(Ref::Own(record)) => count(&record.fields) + record.derived.len(),
        _ => count(value.items()) + value.entries().iter().map(|(_, entry)| 1 + values_inside(entry)).sum::<usize>(),
    }
}

impl World {
    fn count_values(&self, more: usize, place: &Span) -> Result<(), Diagnostic> {
        if more == 0 || self.values.admits(more, limits::VALUES) {
            return Ok(());
        }
        Err(Diagnostic::limit("with this the game has too many values", limits::VALUES)
            .at(place)
            .with_hint("use fewer records or fields, or shorter lists"))
    }

    /// Counts the fields and derived values of a kind's records, before they are read.
    pub fn count_members(&self, kind: KindId) -> Result<(), Diagnostic> {
        let kind = &self[kind];
        let in_defaults: usize = kind.fields.iter().flat_map(|field| &field.default).map(values_inside).sum();
        self.count_values(kind.records.len() * (kind.fields.len() + kind.derived.len() + in_defaults), &kind.name.span)
    }

    /// Counts what is inside a value that the game keeps, defined at `place`.
    pub(super) fn counted(&self, value: Value, place: &Span) -> Result<Value, Diagnostic> {
        self.count_values(values_inside(&value), place).map(|()| value)
    }
}
