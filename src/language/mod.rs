//! Rulesmith's own words, and what else a language sets: plurals, nouns, the decimal mark and the direction.
//!
//! Every word that a reader sees and no author wrote is a phrase of the [`Catalogue`] that each game holds. Rust takes
//! one with [`Catalogue::word`] or [`Catalogue::say`], a template with the filter `say`, and a script with the
//! function `say`. Several languages are built at once, so there is no current one.

mod catalogue;
mod entries;
mod forms;
mod grammar;
mod numbers;
mod seams;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use catalogue::SHIPPED;
pub use catalogue::{Catalogue, pieces};
pub use forms::{Form, Gender};
pub use grammar::Noun;
pub use numbers::has_decimals;
