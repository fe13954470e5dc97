//! Renames something in every game that has it, and tries the result before the editor is given any of it.

mod cells;
mod former;
mod plan;
mod renaming;
mod translations;
mod trial;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use plan::Plan;
use renaming::Renaming;
use serde_json::{Value as Json, json};
use trial::Trial;

use super::answers::{Asked, Subject};
use super::games::load;
use super::snapshot::Snapshot;
use super::survey::Symbol;
use super::workspace::{Workspace, real};
use crate::model::CHARACTERS;
use crate::source::{find_games, read_bytes};

/// The reason is for the author to read.
type Refusable<T> = Result<T, String>;

/// The range of the name at the cursor, if it is one that can be changed.
pub fn prepare(subject: &Subject, cursor: usize) -> Refusable<Option<lsp_types::Range>> {
    let survey = subject.survey();
    let Some(mention) = survey.mention_at(cursor) else { return Ok(None) };
    refuse_fixed(&subject.snapshot, &mention.symbol)?;
    Ok(Some(subject.range(&mention.range)))
}

fn refuse_fixed(snapshot: &Snapshot, symbol: &Symbol) -> Refusable<()> {
    let (game, name) = (&snapshot.game, symbol.name());
    let place = symbol.as_record(&game.world).map(|record| game.world.record(&record).span.clone());
    Err(match (symbol, place) {
        (Symbol::Function(_), _) => "This function is Rulesmith's own.".to_owned(),
        (Symbol::File(..), _) => {
            "Rename the file or the heading itself; its links are then shown as errors.".to_owned()
        }
        (Symbol::Kind(_), _)
            if name == CHARACTERS || game.sheets.iter().any(|it| *game.world[it.kind].name == *name) =>
        {
            format!("Players' forms and kept characters know `{name}` by that name. Give it a `title` instead.")
        }
        (_, Some(place)) if place.file.cells.get().is_some_and(|cells| cells.sheet.is_some()) => {
            format!(
                "`{name}` is in the workbook {}, which an editor cannot change. Rename it there, and put the old name under `aliases`.",
                place.path()
            )
        }
        _ => return Ok(()),
    })
}

pub fn rename(asked: &Asked, subject: &Subject, cursor: usize, typed: &str) -> Refusable<Json> {
    let (survey, workspace) = (subject.survey(), asked.workspace);
    let symbol = &survey.mention_at(cursor).ok_or("There is no name of the game here.")?.symbol;
    refuse_fixed(&subject.snapshot, symbol)?;
    let renaming = Renaming::new(subject.snapshot.world(), symbol, typed)?;
    let sources = workspace.sources();
    let mut trials = vec![];
    for lineage in family(asked, subject, symbol) {
        let trial = Trial::of(&sources, &lineage).map_err(|problem| {
            format!("Mend the errors of {} first, so that the renaming can be checked: {problem}", name_of(&lineage[0]))
        })?;
        trials.push(trial);
    }
    let mut plan = Plan::of(&renaming, &trials)?;
    translations::follow(&mut plan, &renaming, &trials, workspace);
    if let Some((from, _)) = plan.moves.first().filter(|_| !asked.client.renames_files) {
        return Err(format!("{} would have to be renamed too, which this editor cannot do.", name_of(from)));
    }
    let renamed = plan.applied(workspace)?;
    for before in &trials {
        let harm = |harm: String| format!("That would change {}: {harm}", name_of(before.snapshot.folder()));
        let after = Trial::of(&renamed, &before.snapshot.lineage).map_err(harm)?;
        before.compare(&after, &renaming, &plan).map_err(harm)?;
    }
    Ok(workspace_edit(&plan, workspace, asked.client.takes_versioned_edits))
}

fn name_of(path: &Path) -> String {
    format!("`{}`", path.file_name().unwrap_or_default().to_string_lossy())
}

/// The lineage of each game that has `symbol`, the one that brings it in first.
fn family(asked: &Asked, subject: &Subject, symbol: &Symbol) -> Vec<Vec<PathBuf>> {
    let (workspace, lineage) = (asked.workspace, &subject.snapshot.lineage);
    let sources = workspace.sources();
    let has_it = |at: &usize| {
        let surveys = load(&lineage[*at..], workspace).map(|game| game.survey_all(&sources, |_| true));
        surveys.iter().flatten().any(|(_, survey)| survey.mentions.iter().any(|mention| mention.symbol == *symbol))
    };
    let origin = &lineage[(1..lineage.len()).rev().find(has_it).unwrap_or(0)];
    // A variant usually stands beside its original, whether or not the editor shows it.
    let beside = origin.parent().and_then(|parent| find_games(parent).ok()).unwrap_or_default();
    let beside = beside.iter().map(|folder| real(folder));
    let folders: BTreeSet<PathBuf> = asked.games.all.keys().chain(lineage).cloned().chain(beside).collect();
    let mut family: Vec<_> = folders.iter().map(|folder| workspace.lineage(folder, &sources)).collect();
    family.retain(|lineage| lineage.contains(origin));
    family.sort_by_key(Vec::len);
    family
}

fn workspace_edit(plan: &Plan, workspace: &Workspace, is_versioned: bool) -> Json {
    let (mut changes, mut steps) = (serde_json::Map::new(), vec![]);
    for (path, (file, edits)) in &plan.edits {
        let document = workspace.documents.get(path);
        let has_returns = match document {
            Some(document) => document.typed.contains('\r'),
            None => read_bytes(path).is_ok_and(|bytes| bytes.contains(&b'\r')),
        };
        let edits = edits.iter().map(|edit| {
            let text = if has_returns { edit.text.replace('\n', "\r\n") } else { edit.text.clone() };
            lsp_types::TextEdit::new(workspace.range(path, file, &edit.range), text)
        });
        let (uri, edits) = (workspace.uri(path), json!(edits.collect::<Vec<_>>()));
        steps.push(json!({"textDocument": {"uri": uri, "version": document.map(|it| it.version)}, "edits": edits}));
        changes.insert(uri, edits);
    }
    let moves = plan.moves.iter().map(|(from, to)| (workspace.uri(from), workspace.uri(to)));
    steps.extend(moves.map(|(from, to)| json!({"kind": "rename", "oldUri": from, "newUri": to})));
    if is_versioned || !plan.moves.is_empty() { json!({"documentChanges": steps}) } else { json!({"changes": changes}) }
}
