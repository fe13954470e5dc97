//! Character sheets.

use std::sync::Arc;

use super::Files;
use super::template::Library;
use crate::diagnostic::Report;

pub fn render(_: &Arc<Library>, _: &mut Report) -> Files {
    Files::default()
}
