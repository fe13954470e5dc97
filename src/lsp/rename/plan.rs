//! The edits, and the files to move, that a renaming takes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::renaming::Renaming;
use super::trial::Trial;
use super::{Refusable, former, name_of};
use crate::base::SourceFile;
use crate::formula::to_id;
use crate::lsp::parts::{Part, Purpose};
use crate::lsp::survey::{Mention, Role, Survey, Symbol};
use crate::lsp::workspace::Workspace;
use crate::model::CHARACTERS;
use crate::source::rewrite::{Edit, apply};
use crate::source::{Disk, Found, Memory, Sources};

#[derive(Default)]
pub struct Plan {
    /// Those of each file are in order and apart.
    pub edits: BTreeMap<PathBuf, (Arc<SourceFile>, Vec<Edit>)>,
    /// Files and folders, to be moved after the edits.
    pub moves: Vec<(PathBuf, PathBuf)>,
}

fn refuse_doubts(symbol: &Symbol, part: &Part, survey: &Survey) -> Refusable<()> {
    let (old, place) = (symbol.name(), |at: usize| format!("{}, line {}", part.name, part.file.span(at..at).line()));
    let follows_dots = matches!(symbol, Symbol::Member(..) | Symbol::Record(..));
    for doubt in survey.doubts.iter().filter(|_| follows_dots) {
        if part.file.text.get(doubt.clone()) == Some(old) {
            let place = place(doubt.start);
            return Err(format!("It cannot be told whose `{old}` is meant at {place}. Read it with `calc` there."));
        }
    }
    for pair in survey.mentions.windows(2) {
        if pair[0].range == pair[1].range && pair.iter().any(|mention| mention.symbol == *symbol) {
            let place = place(pair[0].range.start);
            return Err(format!(
                "The `{old}` at {place} also means something else, through an anchor or an `include`."
            ));
        }
    }
    Ok(())
}

impl Plan {
    /// The first of the `games` is the one that brings the name in.
    pub fn of(renaming: &Renaming, games: &[Trial]) -> Refusable<Plan> {
        let (mut plan, mut is_kept) = (Plan::default(), renaming.keepsake().is_none());
        let (symbol, old) = (&renaming.symbol, renaming.symbol.name());
        for (game, (part, survey)) in games.iter().flat_map(|game| game.surveys.iter().map(move |it| (game, it))) {
            refuse_doubts(symbol, part, survey)?;
            let own: Vec<&Mention> = survey.mentions.iter().filter(|mention| mention.symbol == *symbol).collect();
            let has_name = own.iter().any(|mention| mention.role == Role::Names);
            let respelled = |mention: &&Mention| {
                Some(Edit { range: mention.range.clone(), text: renaming.respelled(part, mention, has_name)? })
            };
            let mut edits: Vec<Edit> = own.iter().filter_map(respelled).collect();
            let is_its_file = match &part.purpose {
                Purpose::Character(stem) => *symbol == Symbol::Record(CHARACTERS.to_owned(), to_id(stem)),
                _ => false,
            };
            let definition = own.iter().find(|mention| mention.role == Role::Defines).map(|mention| &mention.range);
            if !is_kept && (definition.is_some() || is_its_file) {
                let kept = former::keep(renaming, game.snapshot.world(), part, definition);
                edits.extend(
                    kept.ok_or_else(|| format!("There is no safe place in {} to keep the old name.", part.name))?,
                );
                is_kept = true;
            }
            if is_its_file && definition.is_none() {
                plan.add_move(&part.path, &renaming.new);
            }
            if let Symbol::Kind(_) = symbol {
                plan.move_data(game.snapshot.folder(), part, renaming);
            }
            if !edits.is_empty() {
                plan.edits.insert(part.path.clone(), (part.file.clone(), joined(edits)));
            }
        }
        if !is_kept {
            return Err(format!("`{old}` is known only by its place in a list. Give it a `name` first."));
        }
        match plan.moves.iter().find(|(_, to)| to.exists()) {
            Some((_, to)) => Err(format!("There is already a file {}.", name_of(to))),
            None => Ok(plan),
        }
    }

    fn add_move(&mut self, from: &Path, stem: &str) {
        let to = from.with_file_name(stem).with_extension(from.extension().unwrap_or_default());
        if from != to && !self.moves.iter().any(|(known, _)| known == from) {
            self.moves.push((from.to_owned(), to));
        }
    }

    /// A kind's file or folder in `data/` bears its name.
    fn move_data(&mut self, folder: &Path, part: &Part, renaming: &Renaming) {
        if let Purpose::Records(kind) | Purpose::Table(kind) = &part.purpose
            && to_id(kind) == to_id(renaming.symbol.name())
            && let Some(top) = part.path.ancestors().find(|path| path.parent() == Some(&folder.join("data")))
        {
            self.add_move(top, &renaming.new);
        }
    }

    /// Where a file is after the moves.
    pub fn moved(&self, path: &Path) -> PathBuf {
        let inside = |(from, to): &(PathBuf, PathBuf)| Some(to.iter().chain(path.strip_prefix(from).ok()?).collect());
        self.moves.iter().find_map(inside).unwrap_or_else(|| path.to_owned())
    }

    /// The editor's files as they would be.
    pub fn applied(&self, workspace: &Workspace) -> Refusable<Memory> {
        let mut memory = Memory::over(Vacated(self.moves.iter().map(|(from, _)| from.clone()).collect()));
        for entry in self.moves.iter().flat_map(|(from, _)| walkdir::WalkDir::new(from)).flatten() {
            let file = entry.file_type().is_file().then(|| workspace.file(entry.path())).flatten();
            if let Some(file) = file {
                memory.put(self.moved(entry.path()), &file.text);
            }
        }
        for (path, document) in &workspace.documents {
            memory.put(self.moved(path), &document.typed);
        }
        for (path, (file, edits)) in &self.edits {
            let text =
                apply(&file.text, edits).ok_or_else(|| format!("The edits to {} would overlap.", name_of(path)))?;
            memory.put(self.moved(path), &text);
        }
        Ok(memory)
    }
}

/// Editors differ on the order of edits that touch, so those become one.
fn joined(mut edits: Vec<Edit>) -> Vec<Edit> {
    edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    edits.dedup_by(|later, earlier| {
        let touches = earlier.range.end == later.range.start;
        if touches {
            earlier.range.end = later.range.end;
            earlier.text += &later.text;
        }
        touches
    });
    edits
}

/// The disk, less some files and folders.
struct Vacated(Vec<PathBuf>);

impl Sources for Vacated {
    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Disk.real_path(path).filter(|real| !self.0.iter().any(|gone| real.starts_with(gone)))
    }

    fn is_file(&self, path: &Path) -> bool {
        self.real_path(path).is_some_and(|real| real.is_file())
    }

    fn walk(&self, folder: &Path, visit: &mut dyn FnMut(&Path, Found) -> bool) {
        Disk.walk(folder, &mut |path, found| {
            (self.0.is_empty() || self.real_path(path).is_some()) && visit(path, found)
        });
    }
}
