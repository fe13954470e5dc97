//! What a reference page needs, besides a value's words, to sort and filter by it.

use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::book::reference::shown::{shown_members, value_of};
use crate::formula::{KindId, Ref, Type, Value, World};
use crate::model::sorting::rank;
use crate::prose::cells::words;

#[derive(Serialize)]
pub struct Column {
    holds: &'static str,
    /// For each value whose words do not tell all: those words, its rank, and the words of its items or keys.
    values: Vec<(String, String, Vec<String>)>,
}

fn holds(ty: &Type) -> &'static str {
    match ty {
        Type::Boolean => "boolean",
        Type::Text => "text",
        _ if ty.is_numeric() => "number",
        _ => "choice",
    }
}

/// The items of a list or the keys of a map, where they are plain values, and their type.
fn parts<'a>(value: &'a Value, ty: &'a Type) -> (Vec<&'a Value>, &'a Type) {
    let (mut parts, ty): (Vec<&Value>, &Type) = match ty {
        Type::List(item) => (value.items().iter().collect(), item),
        Type::Map(key, _) => (value.entries().iter().map(|(key, _)| key).collect(), key),
        _ => (vec![], ty),
    };
    parts.retain(|part| !matches!(part, Value::List(_) | Value::Map(_) | Value::Record(Ref::Own(_))));
    (parts, ty)
}

/// One for each value that readers see of `records`.
pub fn columns(world: &World, kind: KindId, records: &[Ref]) -> Vec<Column> {
    let mut columns = vec![];
    for (member, look) in shown_members(world, kind) {
        let ty = world[kind].member_type(member);
        let (mut values, mut seen) = (vec![], FxHashSet::default());
        let mut describe = |value: &Value, ty: &Type| {
            let (rank, (parts, of_part)) = (rank(value, ty), parts(value, ty));
            if (rank.is_some() || !parts.is_empty()) && seen.insert(value.clone()) {
                let parts = parts.into_iter().map(|part| words(world, &of_part.labelled(part), look)).collect();
                values.push((words(world, &ty.labelled(value), look), rank.unwrap_or_default(), parts));
            }
        };
        for record in records.iter().filter(|_| ty != Type::Text) {
            let value = value_of(world, record, member);
            describe(&value, &ty);
            let (parts, of_part) = parts(&value, &ty);
            parts.into_iter().for_each(|part| describe(part, of_part));
        }
        columns.push(Column { holds: holds(&ty), values });
    }
    columns
}
