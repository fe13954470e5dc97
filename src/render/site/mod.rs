//! The website.

use super::Files;
use super::book::Book;
use crate::diagnostic::Report;
use crate::output::Listing;

pub fn render(_: &Book, _: &mut Report) -> Files {
    Files::default()
}

/// The page that leads to each game in the output folder.
pub fn front_page(_: &[Listing]) -> Result<String, crate::Diagnostic> {
    Ok(String::new())
}
