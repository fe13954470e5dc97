//! The compiler's diagnostics as the editor takes them, and which of them it has been sent.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use lsp_server::{Message, Notification};
use lsp_types::{DiagnosticRelatedInformation, DiagnosticSeverity, NumberOrString};
use rustc_hash::FxHashMap;
use serde_json::json;

use super::fixes::Fix;
use super::games::Games;
use super::workspace::Workspace;
use crate::base::diagnostic::Diagnostic;
use crate::base::{Span, limits};

pub struct Problem {
    pub path: PathBuf,
    pub shown: lsp_types::Diagnostic,
    pub fixes: Vec<Fix>,
}

impl Problem {
    /// One that has no place in a file is shown at the top of the `game.yaml` in `folder`.
    pub fn all_of(problems: &[Diagnostic], folder: &Path, workspace: &Workspace) -> Vec<Problem> {
        let mut paths: FxHashMap<String, Option<PathBuf>> = FxHashMap::default();
        let mut path_of =
            |span: &Span| paths.entry(span.path().to_owned()).or_insert_with(|| workspace.path_of_span(span)).clone();
        let (errors, warnings): (Vec<_>, Vec<_>) = problems.iter().partition(|problem| problem.is_error());
        let settings = Some(folder.join("game.yml")).filter(|path| path.is_file()).unwrap_or(folder.join("game.yaml"));
        let mut converted = vec![];
        for problem in errors.into_iter().chain(warnings).take(limits::EDITOR_PROBLEMS) {
            let place = problem.span().and_then(|span| Some((path_of(span)?, span)));
            let related = problem.related().iter().filter_map(|(span, label)| {
                let location = workspace.location(&path_of(span)?, &span.file, &(span.start()..span.end()))?;
                Some(DiagnosticRelatedInformation { location, message: label.clone() })
            });
            let elsewhere = problem.file().filter(|_| place.is_none()).map(|file| format!(" (in {file})"));
            let hint = problem.hint().map(|hint| format!("\nhint: {hint}"));
            let range =
                place.as_ref().map(|(path, span)| workspace.range(path, &span.file, &(span.start()..span.end())));
            let shown = lsp_types::Diagnostic {
                range: range.unwrap_or_default(),
                severity: Some(if problem.is_error() {
                    DiagnosticSeverity::ERROR
                } else {
                    DiagnosticSeverity::WARNING
                }),
                code: Some(NumberOrString::String(problem.code().to_owned())),
                source: Some("rulesmith".to_owned()),
                message: [problem.message().to_owned(), elsewhere.unwrap_or_default(), hint.unwrap_or_default()]
                    .concat(),
                related_information: Some(related.collect::<Vec<_>>()).filter(|related| !related.is_empty()),
                ..Default::default()
            };
            let fixes = place.as_ref().map(|(path, span)| Fix::all_for(problem, span, path, workspace));
            let path = place.map_or_else(|| settings.clone(), |(path, _)| path);
            converted.push(Problem { path, shown, fixes: fixes.unwrap_or_default() });
        }
        converted
    }
}

#[derive(Default)]
pub struct Published {
    /// By address, since the editor may spell that of an open file in its own way.
    sent: BTreeMap<String, Vec<lsp_types::Diagnostic>>,
    /// The files whose text has changed. Each is told its problems once they are all known, even if they are the same.
    pub awaiting: BTreeSet<PathBuf>,
}

impl Published {
    /// Sends what differs from what the editor has.
    pub fn update(&mut self, games: &Games, workspace: &Workspace, outbox: &mut Vec<Message>) {
        let now: BTreeMap<_, _> =
            by_file(games).into_iter().map(|(path, shown)| (workspace.uri(&path), shown)).collect();
        let due = if games.next_to_check().is_none() { std::mem::take(&mut self.awaiting) } else { BTreeSet::new() };
        let due: BTreeSet<String> = due.iter().map(|path| workspace.uri(path)).collect();
        // Two addresses may be one file to the editor, so what is cleared goes first.
        let cleared: BTreeSet<&String> = self.sent.keys().chain(&due).filter(|uri| !now.contains_key(*uri)).collect();
        let changed = now.keys().filter(|uri| now.get(*uri) != self.sent.get(*uri) || due.contains(*uri));
        for uri in cleared.into_iter().chain(changed) {
            let mut params = json!({"uri": uri, "diagnostics": now.get(uri).map_or(&[][..], Vec::as_slice)});
            if let Some(document) = workspace.documents.values().find(|document| document.uri == *uri) {
                params["version"] = document.version.into();
            }
            outbox.push(Notification::new("textDocument/publishDiagnostics".to_owned(), params).into());
        }
        self.sent = now;
    }

    pub fn count(&self, severity: DiagnosticSeverity) -> usize {
        self.sent.values().flatten().filter(|shown| shown.severity == Some(severity)).count()
    }
}

/// A variant repeats the problems of its original, and may find more in the original's files.
fn by_file(games: &Games) -> BTreeMap<PathBuf, Vec<lsp_types::Diagnostic>> {
    let mut originals_first: Vec<_> = games.all.iter().collect();
    originals_first.sort_by_key(|(_, game)| game.lineage.len());
    let (mut files, mut seen) = (BTreeMap::<PathBuf, Vec<_>>::new(), BTreeSet::new());
    for (folder, game) in originals_first {
        for Problem { path, shown, .. } in game.problems.iter().flatten() {
            let related = shown.related_information.iter().flatten().map(|it| (it.location.range.start, &it.message));
            if seen.insert((path, shown.range.start, shown.message.lines().next(), related.collect::<Vec<_>>())) {
                let mut shown = shown.clone();
                if !path.starts_with(folder) {
                    let variant = folder.file_name().unwrap_or_default().to_string_lossy();
                    shown.message = format!("in the variant {variant}: {}", shown.message);
                }
                files.entry(path.clone()).or_default().push(shown);
            }
        }
    }
    files
}
