//! Reads a game's folder into trees whose nodes remember their place.

pub mod delimited;
mod folder;
pub mod grid;
mod layer;
mod layout;
mod listing;
mod memory;
mod node;
pub mod rewrite;
mod room;
mod salvage;
mod sources;
mod text;
pub mod workbook;
mod yaml;
mod yaml_errors;
mod yaml_layout;
mod yaml_memory;
mod yaml_pieces;
mod yaml_survey;
mod yaml_tags;

pub use folder::read_layers;
pub use layer::{DataFile, EXPORT_ENDINGS, Layer};
pub use layout::{could_be_source, find_games, holds_game, is_game, is_litter, is_part_name, is_part_of_game, lineage};
pub use listing::unused;
pub use memory::Memory;
pub use node::{Entry, Keys, Node};
pub use room::Room;
pub use salvage::salvaged;
pub use sources::{Disk, Found, Sources};
pub use text::{composed, read_bytes, read_text, text_of};
pub use yaml::parse_yaml;
pub use yaml_memory::remember_yaml;
