//! Quick fixes.

use lsp_types::{Range, TextEdit};
use serde_json::{Value as Json, json};

use super::Asked;
use crate::lsp::uri::path_of;
use crate::lsp::workspace::real;

pub fn quick_fixes(asked: &Asked, uri: &str, range: Range) -> Option<Vec<Json>> {
    let (workspace, path) = (asked.workspace, real(&path_of(uri)?));
    let problems = asked.games.all.values().flat_map(|game| game.problems.iter().flatten());
    let near =
        problems.filter(|it| it.path == path && it.shown.range.start <= range.end && range.start <= it.shown.range.end);
    let (mut actions, mut offered) = (vec![], vec![]);
    let file = std::cell::LazyCell::new(|| workspace.file(&path));
    for (problem, fix) in near.flat_map(|problem| problem.fixes.iter().map(move |fix| (problem, fix))) {
        let file = file.as_ref()?;
        let [start, end] = [fix.range.start, fix.range.end].map(|position| workspace.offset(&path, file, position));
        let edit = TextEdit::new(fix.range, fix.right.clone());
        // The text may have changed since the problem was found.
        if file.text.get(start..end) == Some(fix.wrong.as_str()) && !offered.contains(&edit) {
            actions.push(json!({
                "title": format!("Change to `{}`", fix.right),
                "kind": "quickfix",
                "diagnostics": [problem.shown],
                "isPreferred": problem.fixes.len() == 1,
                "edit": {"changes": {uri: [edit]}},
            }));
            offered.push(edit);
        }
    }
    Some(actions)
}
