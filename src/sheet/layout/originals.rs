//! The words of a translated layout, each with its original.
//!
//! A place that no formula reads is named for its labels, on a form and in the builder. It has that name in every
//! language, so that what a player noted there stays in its place.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::Layout;
use crate::formula::World;

/// The keys of a block whose words may name a place.
const LABELS: [&str; 3] = ["title", "label", "current"];
const PHRASES: [&str; 2] = ["sheet.notes", "builder.notes"];

#[derive(Default, Serialize)]
pub struct Originals(BTreeMap<String, String>);

impl Originals {
    pub(super) fn of((layout, world): (&Layout, &World), (original, its_world): (&Layout, &World)) -> Self {
        let mut originals = Originals::default();
        originals.pair_blocks(&json!(layout.blocks), &json!(original.blocks));
        PHRASES.into_iter().for_each(|key| originals.pair(world.words.word(key), its_world.words.word(key)));
        for (kind, before) in world.kinds.values().zip(its_world.kinds.values()) {
            for (field, before) in kind.fields.iter().zip(&before.fields).filter(|(field, _)| !field.look.hidden) {
                originals.pair(&field.look.label, &before.look.label);
                for (options, before) in field.ty.choices().into_iter().zip(before.ty.choices()) {
                    options.iter().for_each(|word| originals.pair(options.label(word), before.label(word)));
                }
            }
        }
        originals.0.retain(|shown, original| shown != original);
        originals
    }

    fn pair(&mut self, shown: &str, original: &str) {
        self.0.entry(shown.to_owned()).or_insert_with(|| original.to_owned());
    }

    fn pair_blocks(&mut self, shown: &Json, original: &Json) {
        match (shown, original) {
            (Json::Array(shown), Json::Array(original)) if shown.len() == original.len() => {
                shown.iter().zip(original).for_each(|(shown, original)| self.pair_blocks(shown, original));
            }
            (Json::Object(entries), Json::Object(_)) => {
                for (key, entry) in entries {
                    match (entry.as_str(), original[key].as_str()) {
                        (Some(shown), Some(original)) if LABELS.contains(&key.as_str()) => self.pair(shown, original),
                        _ => self.pair_blocks(entry, &original[key]),
                    }
                }
            }
            _ => {}
        }
    }

    /// For a title that a form has made of labels, names and a number: "Spells 2: Cost".
    pub fn of_title(&self, world: &World, title: &str) -> String {
        let title = title.trim();
        if world.translation.is_none() {
            return title.to_owned();
        }
        let of_record = || {
            let named = world.kinds.values().find_map(|kind| Some((kind, *kind.translated_as(title)?.first()?)));
            named.map(|(kind, at)| kind.records[at as usize].original_name().to_string())
        };
        let numbered = || title.rsplit_once(' ').filter(|(_, number)| number.parse::<usize>().is_ok());
        self.0.get(title).cloned().or_else(of_record).unwrap_or_else(|| {
            match title.split_once(':').or_else(numbered).or_else(|| title.split_once(',')) {
                Some((first, rest)) => format!("{} {}", self.of_title(world, first), self.of_title(world, rest)),
                None => title.to_owned(),
            }
        })
    }
}
