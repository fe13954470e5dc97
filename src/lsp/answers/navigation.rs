//! Definitions, references and symbols.

use std::path::PathBuf;

use lsp_types::{Location, SymbolKind};
use serde_json::{Value as Json, json};

use super::{Asked, Subject};
use crate::base::SourceFile;
use crate::formula::to_id;
use crate::lsp::completion;
use crate::lsp::parts::{Part, Purpose};
use crate::lsp::snapshot::Snapshot;
use crate::lsp::survey::{Mention, Role, Symbol, headings};
use crate::lsp::workspace::Workspace;

const MOST_FOUND: usize = 500;

/// Where the games in `folders` mention `symbol` in one of the `roles`.
fn mentions(asked: &mut Asked, folders: &[PathBuf], symbol: &Symbol, roles: &[Role]) -> Vec<Location> {
    let (workspace, mut found) = (asked.workspace, vec![]);
    let sources = workspace.sources();
    let holds_records = |part: &Part| matches!(part.purpose, Purpose::Records(_) | Purpose::Table(_));
    let may_define = |part: &Part| match symbol {
        Symbol::Record(..) => holds_records(part),
        Symbol::Variable(..) => true,
        _ => !holds_records(part),
    };
    for snapshot in folders.iter().filter_map(|folder| asked.games.snapshot(folder, workspace)) {
        for (part, survey) in snapshot.survey_all(&sources, |part| roles.len() > 1 || may_define(part)) {
            let wanted = survey.mentions.iter().filter(|it| it.symbol == *symbol && roles.contains(&it.role));
            found.extend(wanted.filter_map(|mention| workspace.location(&part.path, &part.file, &mention.range)));
        }
    }
    found
}

/// In a variant, its own comes before the original's.
pub fn definitions(asked: &mut Asked, subject: &Subject, cursor: usize) -> Option<Vec<Location>> {
    let (survey, snapshot, workspace) = (subject.survey(), &subject.snapshot, subject.workspace);
    let symbol = &survey.mention_at(cursor)?.symbol;
    if let Symbol::File(name, anchor) = symbol {
        return Some(vec![place_in_file(snapshot, workspace, name, anchor)?]);
    }
    let mut found = mentions(asked, &snapshot.lineage, symbol, &[Role::Defines]);
    // A character's file, a row with no name and a workbook have no word that defines the record.
    if let Some(record) = symbol.as_record(snapshot.world()).filter(|_| found.is_empty()) {
        let span = &snapshot.world().record(&record).span;
        found.extend(workspace.location(&workspace.path_of_span(span)?, &span.file, &(span.start()..span.start())));
    }
    Some(found)
}

fn place_in_file(snapshot: &Snapshot, workspace: &Workspace, name: &str, anchor: &str) -> Option<Location> {
    let exists = |path: &PathBuf| workspace.documents.contains_key(path) || path.is_file();
    let path = snapshot.lineage.iter().map(|folder| folder.join(name)).find(exists)?;
    let text = name.ends_with(".md").then(|| workspace.file(&path)).flatten();
    let file = text.unwrap_or_else(|| SourceFile::new(name, ""));
    let is_it = |title: &str| !anchor.is_empty() && to_id(title) == to_id(anchor);
    let heading =
        headings(&file.text).into_iter().find(|it| is_it(&it.title) || it.anchor.as_deref().is_some_and(is_it));
    let start = heading.map_or(0, |heading| heading.start);
    workspace.location(&path, &file, &(start..start))
}

/// In the game, in those that it extends, and in their variants that the editor has in view.
pub fn references(asked: &mut Asked, subject: &Subject, cursor: usize, with_definition: bool) -> Option<Vec<Location>> {
    let (survey, original) = (subject.survey(), subject.snapshot.lineage.last());
    let family = asked.games.all.iter().filter(|(_, game)| game.lineage.last() == original);
    let folders: Vec<PathBuf> = family.map(|(folder, _)| folder.clone()).collect();
    let roles = [Role::Uses, Role::Key, Role::Defines, Role::Names];
    Some(mentions(asked, &folders, &survey.mention_at(cursor)?.symbol, &roles[..if with_definition { 4 } else { 2 }]))
}

fn symbol_of(workspace: &Workspace, part: &Part, mention: &Mention) -> Option<Json> {
    let kind = match mention.symbol {
        _ if mention.role != Role::Defines => return None,
        Symbol::Kind(_) => SymbolKind::CLASS,
        Symbol::Rule(_) => SymbolKind::FUNCTION,
        Symbol::Member(..) => SymbolKind::FIELD,
        Symbol::Check(..) => SymbolKind::BOOLEAN,
        Symbol::Record(..) => SymbolKind::OBJECT,
        Symbol::Example(_) => SymbolKind::EVENT,
        _ => return None,
    };
    let location = workspace.location(&part.path, &part.file, &mention.range)?;
    let mut symbol = json!({"name": part.file.text[mention.range.clone()], "kind": kind, "location": location});
    if let Some(owner) = mention.symbol.owner() {
        symbol["containerName"] = owner.into();
    }
    Some(symbol)
}

pub fn symbols(subject: &Subject) -> Vec<Json> {
    let (workspace, part) = (subject.workspace, &subject.part);
    let titled = if part.purpose == Purpose::Chapter { headings(&part.file.text) } else { vec![] };
    let titled = titled.into_iter().filter(|heading| !heading.title.is_empty()).map(|heading| {
        let location = workspace.location(&part.path, &part.file, &(heading.start..heading.start));
        json!({"name": heading.title, "kind": SymbolKind::STRING, "location": location})
    });
    subject.survey().mentions.iter().filter_map(|mention| symbol_of(workspace, part, mention)).chain(titled).collect()
}

/// The symbols of all games that have the letters of `query`, in their order.
pub fn search(asked: &mut Asked, query: &str) -> Vec<Json> {
    let (workspace, query, mut found) = (asked.workspace, to_id(query), vec![]);
    let (sources, folders) = (workspace.sources(), asked.games.all.keys().cloned().collect::<Vec<_>>());
    let fits = |mention: &&Mention| mention.role == Role::Defines && completion::fits(mention.symbol.name(), &query);
    for snapshot in folders.iter().filter_map(|folder| asked.games.snapshot(folder, workspace)) {
        for (part, survey) in snapshot.survey_all(&sources, |part| part.purpose != Purpose::Chapter) {
            let symbols =
                survey.mentions.iter().filter(fits).filter_map(|mention| symbol_of(workspace, &part, mention));
            found.extend(symbols.take(MOST_FOUND));
        }
    }
    found.sort_by_key(|symbol| symbol["name"].as_str().map(str::len));
    found.truncate(MOST_FOUND);
    found
}
