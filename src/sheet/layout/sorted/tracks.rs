//! The tracks that a kind's resources get.

use serde::Serialize;

use super::is_word;
use crate::formula::{Evaluator, Field, KindId, Type, Value, World};
use crate::sheet::layout::spending::spent_member;

/// A map with more keys is a column of a table.
const MOST_TRACKS: usize = 12;
/// As many as go across a page.
const MOST_BOXES: usize = 45;
/// The game's own records whose totals are asked, to guess how many boxes a blank sheet needs.
const SAMPLES: usize = 20;

#[derive(Serialize)]
pub struct TrackPlan {
    formula: String,
    /// Empty where the track finds its own.
    label: String,
    most: usize,
}

/// One for a whole number, and one for each of a map's few keys. `None` if the field is no resource that boxes can count.
pub fn of(world: &World, kind: KindId, field: &Field) -> Option<Vec<TrackPlan>> {
    let spends = &field.resource.as_ref().filter(|_| *field.ty.entry() == Type::Integer)?.spends;
    let totals = world.refs(kind).take(SAMPLES).filter_map(|this| Evaluator::new(world, Some(this)).run(spends).ok());
    let greatest = |total: Value| {
        let figures = total.entries().iter().map(|(_, entry)| entry).chain([&total]);
        figures
            .filter_map(
                |figure| if let Value::Number(number) = figure { usize::try_from(number.to_i64()?).ok() } else { None },
            )
            .max()
    };
    let most = |usual: usize| {
        let rounded = |most: usize| if most < 5 { most.max(1) } else { most.next_multiple_of(5) };
        totals.filter_map(greatest).max().map_or(usual, rounded).min(MOST_BOXES)
    };
    let formula = format!("self.{}", field.name);
    let Type::Map(key, entry) = &field.ty else {
        return Some(vec![TrackPlan { formula, label: field.look.label.clone(), most: most(20) }]);
    };
    let count = super::all_keys(world, key).filter(|_| **entry == Type::Integer && !field.is_sparse())?.1;
    let (keys, most) = ((count <= MOST_TRACKS).then(|| world.keys_of(key))?, most(5));
    let title = spent_member(field).map_or(field.look.label.as_str(), |member| world[kind].label(member));
    let track = |key: Value| {
        let label = || world.words.labelled(title, &key.read_out(world, field.ty.item()));
        let (entry, label) = match &key {
            Value::Number(number) => (format!("[{number}]"), String::new()),
            Value::Text(word) => (format!("[{}]", serde_json::json!(**word)), label()),
            _ => (format!(".{}", Some(key.key(world)).filter(|id| is_word(id))?), label()),
        };
        Some(TrackPlan { formula: format!("{formula}{entry}"), label, most })
    };
    keys.into_iter().map(track).collect()
}
