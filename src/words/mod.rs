//! Formulas as a player reads them. A formula becomes a tree of [`Phrase`]s, which is worded last, by a catalogue.

mod formula;
mod phrase;
#[cfg(test)]
mod tests;

pub use formula::{Wording, carried, change, condition, definition, entry, field_rules};
pub use phrase::Phrase;

/// What stands for a picture where only words can.
pub fn picture_name<'a>(words: &'a crate::language::Catalogue, picture: &'a crate::formula::Picture) -> &'a str {
    picture.file_name().unwrap_or(words.word("value.picture"))
}
