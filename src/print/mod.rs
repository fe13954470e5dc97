//! Typesets the book, cards and handouts with Typst.
//!
//! Each is written as a [`Project`]: a `main.typ` that only hands strings to the functions of `templates/print/`.
//! `world` is all that Typst can see, `typeset` runs it, and `problems` and `inspect` say what went wrong, and where.

pub mod book;
mod cards;
mod design;
mod fonts;
mod handout;
mod inspect;
mod length;
mod pictures;
mod places;
mod problems;
mod project;
mod stat_block;
mod steps;
mod text;
mod turns;
mod typeset;
mod world;

pub use cards::{cards, held_by};
pub use handout::handout;
use project::Project;
