//! The keys of maps: their order, and their names where two are alike.
//!
//! A map that was written has each key once, in the order of the keys' kind. One that `each` made has an entry for every
//! turn of its loop, so a key may repeat, always with the same value.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Ref, Type, Value, World, to_id};

/// A value as a member of a set, in which the order of a map's keys does not matter.
pub struct Unordered<'v>(pub &'v Value);

impl PartialEq for Unordered<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.same(other.0)
    }
}

impl Eq for Unordered<'_> {}

impl Hash for Unordered<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.0 {
            Value::List(items) => {
                state.write_usize(items.len());
                items.iter().for_each(|item| Unordered(item).hash(state));
            }
            Value::Map(entries) => {
                let hashes = entries.iter().map(|(key, value)| FxBuildHasher.hash_one((key, Unordered(value))));
                // Fx is nearly linear, so plain sums would collide for maps that swap two values.
                state.write_u64(hashes.fold(0, |sum, hash| sum.wrapping_add(hash.wrapping_mul(hash | 1))));
            }
            other => other.hash(state),
        }
    }
}

impl Value {
    /// A map's entry, if it was given.
    pub fn entry(&self, key: &Value) -> Option<&Value> {
        let entries = self.entries();
        // A map made for each record of a kind has every key in its own place.
        let guess = if let Value::Record(Ref::Listed(_, index)) = key { entries.get(*index as usize) } else { None };
        guess.into_iter().chain(entries).find(|(candidate, _)| candidate == key).map(|(_, value)| value)
    }

    /// A map whose entries stand in the order of `keys`, the type of its keys.
    pub fn ordered_map(mut entries: Vec<(Value, Value)>, keys: &Type) -> Value {
        entries.sort_by_cached_key(|(key, _)| match (key, keys) {
            (Value::Record(Ref::Listed(_, index)), _) => Some(i64::from(*index)),
            (Value::Text(word), Type::Choice(words)) => words.iter().position(|one| one == word).map(|at| at as i64),
            (Value::Number(number), _) => number.to_i64(),
            _ => None,
        });
        Value::map(entries)
    }

    /// Each entry under its key's id. Where that is taken, `_2`, `_3` and so on follow it.
    pub fn named_entries(&self, world: &World) -> Vec<(String, &Value)> {
        let mut named: Vec<_> = self.entries().iter().map(|(key, value)| (key.key(world), value)).collect();
        let mut taken: FxHashSet<String> = named.iter().map(|(name, _)| name.clone()).collect();
        if taken.len() == named.len() {
            return named;
        }
        let mut last_numbers: FxHashMap<String, usize> = FxHashMap::default();
        for (name, _) in &mut named {
            let number = last_numbers.entry(name.clone()).or_default();
            *number += 1;
            if *number > 1 {
                while !taken.insert(format!("{name}_{number}")) {
                    *number += 1;
                }
                *name = format!("{name}_{number}");
            }
        }
        named
    }

    /// With each key once, at every depth, as a file could write it.
    pub fn without_repeated_keys(&self) -> Value {
        let Value::Map(entries) = self else { return self.clone() };
        let mut seen = FxHashSet::default();
        let distinct = entries.iter().filter(|(key, _)| seen.insert(key));
        Value::map(distinct.map(|(key, value)| (key.clone(), value.without_repeated_keys())))
    }

    /// Whether both maps have the same entries, each as often, in any order.
    pub(super) fn has_same_entries(&self, other: &Value) -> bool {
        let mut unmatched: FxHashMap<&Value, Vec<&Value>> = FxHashMap::default();
        for (key, value) in other.entries() {
            unmatched.entry(key).or_default().push(value);
        }
        self.entries().len() == other.entries().len()
            && self.entries().iter().all(|(key, value)| {
                unmatched.get_mut(key).and_then(Vec::pop).is_some_and(|counterpart| value.same(counterpart))
            })
    }

    /// Whether `name`, as someone typed it, stands for this key.
    pub fn answers_to(&self, name: &str, world: &World) -> bool {
        match self {
            Value::Record(record) if to_id(name) != *world.record(record).id => {
                world.find(world.record(record).kind, name).is_ok_and(|found| found == *record)
            }
            Value::Number(number) => number.to_string() == name.trim(),
            _ => self.key(world) == name || !to_id(name).is_empty() && to_id(name) == to_id(&self.key(world)),
        }
    }
}
