//! What every stage shares: places in the sources, diagnostics, limits and the map of output files.

mod asset;
mod collation;
mod comments;
mod content;
pub mod diagnostic;
mod digest;
pub mod direction;
pub mod embedded;
pub mod escape;
mod files;
pub mod garbage;
pub mod limits;
pub mod seal;
mod span;
mod spill;
pub mod suggest;
mod tally;

pub use asset::Asset;
pub use collation::Collation;
pub use comments::without_comments;
pub use content::{Content, Deferred};
pub use digest::Digest;
pub use files::{FileMap, Files, Making, portable_stem, shown_path};
pub use span::{Cells, SourceFile, Span, Text, typed_length};
pub use spill::Spool;
pub use tally::Tally;
