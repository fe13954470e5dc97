//! The YAML map between `---` lines that other tools put at the top of a Markdown file.

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{SourceFile, Text};
use crate::source::{Entry, Node, parse_yaml};

const KEYS: [&str; 3] = ["title", "draft", "numbered"];

#[derive(Default)]
pub struct FrontMatter {
    pub title: Option<String>,
    pub is_draft: bool,
    /// All that it gives, for the keys that only a handout has.
    pub entries: Vec<Entry>,
    pub is_unnumbered: bool,
}

/// The key that `line` starts with, as it looks even where YAML would not read it.
fn key_of(line: &str) -> Option<String> {
    let key = line.split_once(':')?.0.trim_end().trim_matches(['"', '\'']);
    let is_word = |c: char| c.is_alphanumeric() || "_-".contains(c);
    (!key.is_empty() && key.chars().all(is_word)).then(|| key.to_lowercase())
}

fn has_our_key(line: &str) -> bool {
    key_of(line).is_some_and(|key| KEYS.contains(&key.as_str()))
}

/// A file's front matter, and the text below it. Other text between two `---` lines is Markdown, and stays.
pub fn split(file: &Arc<SourceFile>, report: &mut Report) -> (FrontMatter, Text) {
    let (text, plain) = (&file.text, || (FrontMatter::default(), file.whole()));
    let opening = text.len() - text.trim_start_matches('\n').len();
    let mut lines = text[opening..].split_inclusive('\n');
    let Some(fence) = lines.next().filter(|line| line.trim_end() == "---") else { return plain() };
    let start = opening + fence.len();
    let inside = lines.take_while(|line| !["---", "..."].contains(&line.trim_end()));
    let end = start + inside.map(str::len).sum::<usize>();
    let inside = &text[start..end];
    if end == text.len() {
        if inside.lines().take_while(|line| !line.trim().is_empty()).any(has_our_key) {
            let problem = Diagnostic::error("yaml", &file.span(opening..opening + 3), "this front matter never ends");
            report.push(problem.with_hint("put a line of `---` below its last key"));
        }
        return plain();
    }
    let below = Text::verbatim(file.span(text[end..].find('\n').map_or(text.len(), |at| end + at + 1)..text.len()));
    let mut problems = Report::default();
    // The start of the file, so that places in it are the file's own.
    match parse_yaml(&SourceFile::new(&file.path, &text[..end]), &mut problems) {
        Some(Node::Map(_, entries)) => {
            // Other tools' keys may hold what no file of a game may, such as `{{date}}`.
            let is_ours = |problem: &Diagnostic| problem.span().is_some_and(|span| has_our_key(span.first_line().0));
            report.extend(problems.into_iter().filter(is_ours));
            let mut front = FrontMatter::default();
            for (key, value) in entries.iter().filter(|(_, value)| !value.is_null()) {
                if key.eq_ignore_ascii_case("draft") {
                    front.is_draft |= report.ok(value.boolean()).unwrap_or(true);
                } else if key.eq_ignore_ascii_case("numbered") {
                    front.is_unnumbered = report.ok(value.boolean()) == Some(false);
                } else if key.eq_ignore_ascii_case("title") {
                    let words = value.prose(report).map(|title| title.split_whitespace().collect::<Vec<_>>().join(" "));
                    front.title = words.filter(|title| !title.is_empty());
                }
            }
            (FrontMatter { entries, ..front }, below)
        }
        _ if inside.trim().is_empty() => (FrontMatter::default(), below),
        // It may say that this is a draft, so it cannot be passed over.
        node if inside.lines().next().and_then(key_of).is_some() || inside.lines().any(has_our_key) => {
            report.extend(problems);
            report.extend(node.and_then(|node| node.entries("front matter").err()));
            (FrontMatter::default(), below)
        }
        _ => plain(),
    }
}
