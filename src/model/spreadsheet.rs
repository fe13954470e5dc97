//! Reads a CSV file into the tree that the same records would have in YAML.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Report};
use crate::formula::{KindId, World};
use crate::source::{Node, SourceFile};

pub fn read_table(file: &Arc<SourceFile>, _: &World, _: KindId, report: &mut Report) -> Option<Node> {
    report.push(Diagnostic::error("csv", &file.span(0..0), "CSV files are not read yet"));
    None
}
