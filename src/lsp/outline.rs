//! What the game's JSON Schemas say of a place in a YAML file.

use serde_json::Value as Json;

use super::parts::{Part, Purpose};
use crate::base::Text;
use crate::model::Game;
use crate::source::{Node, salvaged};
use crate::targets::schema::{character_schema, data_schema, part_schema};

/// A key or a value, and the way to it.
pub struct Spot<'n> {
    /// Each step is a key, or `None` for an item of a list. A key is not its own last step.
    trail: Vec<Option<&'n str>>,
    pub text: &'n Text,
    /// The map in which it is a key, if it is one.
    pub map: Option<&'n Node>,
}

impl<'n> Spot<'n> {
    pub fn at(node: &'n Node, offset: usize) -> Option<Self> {
        let holds = |text: &Text| (text.span.start()..text.span.end()).contains(&offset);
        let (step, mut spot) = match node {
            Node::Null(_) => return None,
            Node::Scalar(text) => return holds(text).then(|| Spot { trail: vec![], text, map: None }),
            Node::List(_, items) => (None, items.iter().find_map(|item| Spot::at(item, offset))?),
            Node::Map(_, entries) => match entries.iter().find(|(key, _)| holds(key)) {
                Some((text, _)) => return Some(Spot { trail: vec![], text, map: Some(node) }),
                None => entries.iter().find_map(|(key, value)| Some((Some(key.as_str()), Spot::at(value, offset)?)))?,
            },
        };
        spot.trail.insert(0, step);
        Some(spot)
    }
}

pub struct Outline(Json);

impl Outline {
    pub fn of(game: &Game, purpose: &Purpose) -> Option<Self> {
        Some(Outline(match purpose {
            Purpose::Settings => part_schema(game, "game"),
            Purpose::Model => part_schema(game, "model"),
            Purpose::Rules => part_schema(game, "rules"),
            Purpose::Examples => part_schema(game, "examples"),
            Purpose::Records(_) => data_schema(game, purpose.kind(game)?),
            Purpose::Character(_) => character_schema(game, game.characters()?),
            _ => return None,
        }))
    }

    /// `schema`, and all that it refers to or offers as alternatives.
    fn forms<'s>(&'s self, schema: &'s Json) -> Vec<&'s Json> {
        let (mut forms, mut next) = (vec![schema], 0);
        while let Some(&form) = forms.get(next) {
            let referred = form["$ref"].as_str().and_then(|place| self.0.pointer(place.trim_start_matches('#')));
            let listed = ["anyOf", "allOf", "oneOf"].into_iter().filter_map(|key| form[key].as_array()).flatten();
            for other in referred.into_iter().chain(listed) {
                if !forms.iter().any(|known| std::ptr::eq(*known, other)) {
                    forms.push(other);
                }
            }
            next += 1;
        }
        forms
    }

    fn at(&self, spot: &Spot) -> Vec<&Json> {
        let mut forms = self.forms(&self.0);
        for step in &spot.trail {
            let inner = forms.into_iter().filter_map(|form| match step {
                Some(key) => form["properties"].get(*key).or(form.get("additionalProperties")),
                None => form.get("items"),
            });
            forms = inner.flat_map(|form| self.forms(form)).collect();
        }
        forms
    }

    /// Those that may stand where `spot` is, each with what it is for.
    pub fn keys(&self, spot: &Spot) -> Vec<(&str, &str)> {
        let keys = self.at(spot).into_iter().filter_map(|form| form["properties"].as_object()).flatten();
        let current = keys.filter(|(_, schema)| schema.get("deprecationMessage").is_none());
        current.map(|(key, schema)| (key.as_str(), self.about(schema))).collect()
    }

    fn about<'s>(&'s self, schema: &'s Json) -> &'s str {
        self.forms(schema).into_iter().find_map(|form| form["description"].as_str()).unwrap_or_default()
    }

    /// Those that are offered where `spot` is.
    pub fn values(&self, spot: &Spot) -> Vec<String> {
        let mut values = vec![];
        for form in self.at(spot) {
            let listed = ["enum", "examples"].into_iter().filter_map(|key| form[key].as_array()).flatten();
            values.extend(listed.map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned)));
            if form["type"] == "boolean" || form["type"][0] == "boolean" {
                values.extend(["true", "false"].map(str::to_owned));
            }
        }
        values
    }
}

/// The key at `offset`, and what it is for.
pub fn about_key(game: &Game, part: &Part, offset: usize) -> Option<(Text, String)> {
    let node = part.purpose.is_yaml().then(|| salvaged(&part.file))??;
    let spot = Spot::at(&node, offset).filter(|spot| spot.map.is_some())?;
    let outline = Outline::of(game, &part.purpose)?;
    let (_, about) = outline.keys(&spot).into_iter().find(|(key, about)| **spot.text == **key && !about.is_empty())?;
    Some((spot.text.clone(), about.to_owned()))
}
