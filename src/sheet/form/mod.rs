//! The form that calculates as a player types, and reading one back.
//!
//! A form holds all of the character that it began with, in a hidden [`Manifest`]. Its script and `import` both lay
//! the fields' texts over that, so what the layout does not show is neither lost nor left out of the sums.

mod acroform;
mod fields;
mod import;
mod offers;
mod program;
mod saved;
mod tabbing;
mod tree;
mod typed;
mod typing_font;
mod widgets;
mod yaml;

pub use acroform::Form;
pub use import::{Imported, form_language, import};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::fill::Texts;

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
    /// Its name, unless it is `characters`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    /// That of a translation, in which its drop-downs name the records.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    /// Comes before the name of each of its fields, in a party's form.
    prefix: String,
    start: Texts,
    /// The fields that the player fills in, and whether each is a box to tick.
    inputs: IndexMap<String, bool>,
    /// What stands under a name when nothing else does, if the record that holds it is there.
    otherwise: IndexMap<String, serde_json::Value>,
}
