//! JSON Schemas of a game's source files, for editors to complete and check them with.
//!
//! A schema may let through what the compiler refuses, but should refuse nothing that it accepts.

mod carried;
mod globs;
mod records;
mod spellings;

use globs::Globs;
use records::Definitions;
use serde_json::{Map, Value as Json, json};

use crate::formula::{KindId, Type};
use crate::model::Game;

/// The parts of the format that are the same in every game.
const FORMAT: &str = include_str!("format.json");

pub struct Schema {
    /// Inside the folder of schemas.
    pub path: String,
    /// The files of the game that it describes, as globs.
    pub sources: Vec<String>,
    pub json: Json,
}

pub fn schemas(game: &Game) -> Vec<Schema> {
    let globs = Globs::of(game);
    let mut schemas = vec![];
    for part in ["game", "model", "rules", "examples"] {
        let sources = if part == "game" { globs.file(part) } else { globs.file_or_folder(part) };
        schemas.push(Schema { path: format!("{part}.json"), sources, json: part_schema(game, part) });
    }
    for kind in game.world.kind_ids().filter(|kind| !game.world[*kind].inline) {
        let name = &game.world[kind].name;
        let path = format!("data/{}.json", crate::base::portable_stem(name));
        schemas.push(Schema { path, sources: globs.data(&game.world[kind]), json: data_schema(game, kind) });
        if game.characters() == Some(kind) {
            let (sources, json) = (globs.folder(name), character_schema(game, kind));
            schemas.push(Schema { path: "character.json".to_owned(), sources, json });
        }
    }
    schemas
}

/// Of a file of `data/`.
pub fn data_schema(game: &Game, kind: KindId) -> Json {
    let mut definitions = Definitions::new(game);
    let record = definitions.record(kind);
    let listed = json!({"anyOf": [record, {"type": ["string", "number"]}]});
    let file = json!({"type": ["object", "array", "null"], "additionalProperties": record, "items": listed});
    document(&game.world[kind].title, file, definitions.finish())
}

pub fn character_schema(game: &Game, kind: KindId) -> Json {
    let mut definitions = Definitions::new(game);
    let record = definitions.record(kind);
    document("Character", json!({"allOf": [record]}), definitions.finish())
}

fn document(title: &str, body: Json, definitions: Map<String, Json>) -> Json {
    let mut document = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Written by `rulesmith schema`. Run it again after changing the model or adding records.",
        "title": title,
    });
    for (key, value) in body.as_object().into_iter().flatten() {
        document[key] = value.clone();
    }
    document["definitions"] = definitions.into();
    document
}

/// Of `game`, `model`, `rules` or `examples`.
pub fn part_schema(game: &Game, part: &str) -> Json {
    let mut definitions: Map<String, Json> = serde_json::from_str(FORMAT).expect("format.json is JSON");
    let kinds = game.world.kinds.keys();
    let plain = Type::NAMES[..6].iter().map(|name| name.to_string()).chain(kinds.cloned());
    let types: Vec<String> = plain.clone().chain(plain.map(|name| format!("list of {name}"))).collect();
    definitions["type"]["examples"] = types.clone().into();
    definitions["field"]["examples"] = types.into();
    definitions["asset"]["examples"] = game.assets.keys().map(String::as_str).collect();
    if let Some(characters) = game.characters() {
        definitions["character"] = spellings::Names::of(&game.world, &Type::Record(characters)).value();
    }
    if game.base.is_some() {
        definitions.values_mut().for_each(as_difference);
    }
    document(&format!("{part}.yaml"), definitions[part].clone(), definitions)
}

/// In a variant a block holds only what differs: any key may be left out, and it or any entry may be removed.
fn as_difference(block: &mut Json) {
    let Some(block) = block.as_object_mut().filter(|block| block.contains_key("additionalProperties")) else { return };
    let flag = json!({"description": "`true` takes this out of the game that is extended.", "type": "boolean"});
    let removal = json!({"type": "object", "properties": {"remove": flag}, "required": ["remove"]});
    block.shift_remove("required");
    if let Some(Json::Object(properties)) = block.get_mut("properties") {
        properties.values_mut().for_each(|value| *value = json!({"anyOf": [value.take(), removal]}));
        properties.insert("remove".to_owned(), flag);
    }
    if let Some(entry) = block.get_mut("additionalProperties").filter(|entry| entry.is_object()) {
        *entry = json!({"anyOf": [entry.take(), removal]});
    }
}
