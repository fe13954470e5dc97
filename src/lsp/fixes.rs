//! "Did you mean", as an edit.

use std::path::Path;

use super::workspace::Workspace;
use crate::base::Span;
use crate::base::diagnostic::Diagnostic;
use crate::formula::is_word_part;

pub struct Fix {
    pub range: lsp_types::Range,
    /// What stood there when the problem was found.
    pub wrong: String,
    pub right: String,
}

/// What stands in `backticks`.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2).filter(|word| !word.is_empty())
}

/// Where `word` stands whole in `text`.
fn find_word(text: &str, word: &str) -> Option<usize> {
    let is_whole =
        |at: &usize| !text[..*at].ends_with(is_word_part) && !text[at + word.len()..].starts_with(is_word_part);
    text.match_indices(word).map(|(at, _)| at).find(is_whole)
}

impl Fix {
    pub fn all_for(problem: &Diagnostic, span: &Span, path: &Path, workspace: &Workspace) -> Vec<Fix> {
        let hint = problem.hint().unwrap_or_default();
        let suggests = ["did you mean `", "it is now called `", "a word of a choice goes in quotes: `", "write `[["];
        let Some(start) = suggests.iter().find_map(|words| hint.find(words)) else { return vec![] };
        let suggestions = hint[start..].split_once("`?").map_or(&hint[start..], |(asked, _)| asked);
        let fix = |right: &str| {
            let right = right.strip_prefix("[[").and_then(|link| link.strip_suffix("]]")).unwrap_or(right);
            // The message names what is wrong among other things, and the span may take in more than that.
            let named = quoted(problem.message()).filter_map(|word| Some((word, find_word(span.as_str(), word)?)));
            let (wrong, at) =
                named.min_by_key(|(word, _)| (*word != span.as_str(), strsim::osa_distance(word, right)))?;
            let range = workspace.range(path, &span.file, &(span.start() + at..span.start() + at + wrong.len()));
            Some(Fix { range, wrong: wrong.to_owned(), right: right.to_owned() })
        };
        let is_text = span.file.cells.get().is_none_or(|cells| cells.sheet.is_none());
        quoted(suggestions).filter(|_| is_text).filter_map(fix).collect()
    }
}
