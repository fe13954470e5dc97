//! Reads what it can of a YAML file that is half typed.

use std::sync::Arc;

use super::yaml::parse_counted;
use super::{Node, Room, parse_yaml};
use crate::base::SourceFile;
use crate::base::diagnostic::Report;

/// Each costs another parse of the file.
const MOST_LINES_DROPPED: usize = 4;
const LARGEST_SALVAGED: usize = 1 << 20;

/// If YAML cannot read the file, reports why, and reads it again without the lines at fault.
pub fn parse_or_salvage(file: &Arc<SourceFile>, nodes: usize, room: &Room, report: &mut Report) -> Option<Node> {
    let mut first = Report::default();
    let node = parse_counted(file, nodes, room, &mut first).or_else(|| salvage(file, &first));
    report.extend(first);
    node
}

/// All that can be read of a file that stands alone, whatever is wrong with it.
pub fn salvaged(file: &Arc<SourceFile>) -> Option<Node> {
    let mut problems = Report::default();
    parse_yaml(file, &mut problems).or_else(|| salvage(file, &problems))
}

fn salvage(file: &Arc<SourceFile>, problems: &Report) -> Option<Node> {
    if file.text.len() > LARGEST_SALVAGED {
        return None;
    }
    let (mut text, mut problems) = (file.text.clone(), problems.clone());
    for _ in 0..MOST_LINES_DROPPED {
        let fault = problems.iter().find(|problem| problem.code() == "yaml")?.span()?;
        let (line, marked) = fault.first_line();
        let start = fault.start() - marked.start;
        // Spaces keep all else in its place.
        text.replace_range(start..start + line.len(), &" ".repeat(line.len()));
        problems = Report::default();
        if let Some(node) = parse_yaml(&SourceFile::new(&file.path, &text), &mut problems) {
            return Some(node);
        }
    }
    None
}
