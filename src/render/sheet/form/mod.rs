//! The form that calculates as a player types, and reading one back.

mod fields;
mod place;
mod start;

pub use fields::{Fields, Pick};
pub use place::Role;
