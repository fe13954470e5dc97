//! Each kind's records as JSON and CSV.

use super::Files;
use super::book::Book;
use crate::diagnostic::Report;

pub fn render(_: &Book, _: &mut Report) -> Files {
    Files::default()
}
