//! The form that calculates as a player types, and reading one back.
//!
//! A form holds all of the character that it began with, in a hidden [`Manifest`]. Its script and `import` both lay
//! the fields' texts over that, so what the layout does not show is neither lost nor left out of the sums.

mod acroform;
mod fields;
mod import;
mod place;
mod program;
mod saved;
mod start;
mod tree;
mod typed;
mod widgets;
mod yaml;

pub use acroform::Form;
pub use fields::{Fields, Pick};
pub use import::{Imported, import};
use indexmap::IndexMap;
pub use place::{Local, Role};
use serde::{Deserialize, Serialize};

/// The name of the hidden field.
const MANIFEST: &str = "rulesmith-form";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    /// Its title.
    game: String,
    sheets: Vec<Beginning>,
}

/// What it takes to make a character of one sheet's fields.
#[derive(Serialize, Deserialize)]
struct Beginning {
    /// Comes before the name of each of its fields, in a party's form.
    prefix: String,
    #[serde(with = "in_order")]
    start: start::Texts,
    /// The fields that the player fills in, and whether each is a box to tick.
    #[serde(with = "in_order")]
    inputs: IndexMap<String, bool>,
    /// What stands under a name when nothing else does, if the record that holds it is there.
    #[serde(with = "in_order")]
    otherwise: IndexMap<String, serde_json::Value>,
}

/// An `IndexMap` as a JSON object.
mod in_order {
    use indexmap::IndexMap;
    use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};
    use serde::{Serialize, Serializer};

    pub fn serialize<S: Serializer>(map: &IndexMap<String, impl Serialize>, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(map)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: DeserializeOwned>(
        from: D,
    ) -> Result<IndexMap<String, T>, D::Error> {
        let entry = |(key, value)| Ok((key, serde_json::from_value(value).map_err(D::Error::custom)?));
        serde_json::Map::deserialize(from)?.into_iter().map(entry).collect()
    }
}
