//! `parts` in `game.yaml`: the folders of `book/` that are published.

use crate::base::Text;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::source::{Node, composed};

pub struct Part {
    /// By composed path inside `book/`, where it was written.
    pub folder: Text,
    pub title: String,
}

/// A list of folders, or a map of each to its title.
pub fn read_parts(node: &Node, report: &mut Report) -> Vec<Part> {
    let mut written: Vec<(&Text, Option<&Node>)> = vec![];
    for item in node.items() {
        match item {
            Node::Map(_, entries) => written.extend(entries.iter().map(|(folder, title)| (folder, Some(title)))),
            _ => written.extend(report.ok(item.scalar("a folder of book/")).map(|folder| (folder, None))),
        }
    }
    let mut parts: Vec<Part> = vec![];
    for (name, title) in written {
        let path = composed(name).replace('\\', "/");
        let path = path.trim_start_matches("./").trim_matches('/');
        let folder = Text::spelled_at(name.span.clone(), path.strip_prefix("book/").unwrap_or(path));
        if let Some(first) = parts.iter().find(|part| *part.folder == *folder) {
            let problem = Diagnostic::error("duplicate-key", &name.span, format!("`{folder}` is in `parts` twice"));
            report.push(problem.with_related(&first.folder.span, "first here").with_hint("remove one of them"));
            continue;
        }
        let title = title.filter(|title| !title.is_null()).and_then(|title| title.prose(report));
        let title = title.map_or_else(|| title_of(&folder), |title| title.trim().to_owned());
        parts.push(Part { folder, title });
    }
    parts
}

/// For a part, chapter or handout that gives none. `2-game-master` is "Game master", and `Part 2 - Magic` stays as it is.
pub fn title_of(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or_default();
    let after_number = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let words = after_number.trim_start_matches([' ', '-', '_', '.', ')']);
    let words = if words.is_empty() || words.len() == after_number.len() { name } else { words };
    let words = if words.contains(' ') { words.to_owned() } else { words.replace(['-', '_'], " ") };
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
