//! Prose as calls of the functions in `templates/print/prose.typ`.
//!
//! Markdown's nodes and the HTML among them are first gathered into one tree of [`Piece`]s, which a book can search
//! and link before it is written. Every word is written as a string, so that none can be markup.

mod blocks;
mod gather;
mod line;
mod nesting;
mod piece;
mod table;
mod tags;

pub use blocks::TypstWriter;
pub use gather::{gather, gather_html};
pub use piece::{Cell, Destination, Part, Piece, Shown, words};
