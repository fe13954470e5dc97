//! The games that the editor has in view, each with how far its check has come.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::checking::{Outcome, STAGES, Step};
use super::problems::Problem;
use super::snapshot::Snapshot;
use super::workspace::Workspace;
use crate::source::holds_game;

#[derive(Default)]
pub struct Watched {
    pub lineage: Vec<PathBuf>,
    step: Step,
    /// Of the text as it is now.
    snapshot: Option<Arc<Snapshot>>,
    /// Whether YAML failed to read some file of it, so that it lacks that file's names.
    is_torn: bool,
    /// The latest that lacked none.
    intact: Option<Arc<Snapshot>>,
    /// Of each stage. Those of a stage that is still to come are from the check before.
    pub problems: [Vec<Problem>; STAGES],
}

#[derive(Default)]
pub struct Games {
    /// By folder.
    pub all: BTreeMap<PathBuf, Watched>,
    /// The game last edited, which is checked first.
    foremost: Option<PathBuf>,
}

/// Freeing a large game takes a while, and the next load need not wait for it.
fn discard(old: impl Send + 'static) {
    rayon::spawn(move || drop(old));
}

impl Games {
    /// Watches the games in `folders`, those of the open files and those that they extend, and no others.
    pub fn gather(&mut self, folders: &[PathBuf], workspace: &Workspace) {
        let (sources, mut before) = (workspace.sources(), std::mem::take(&mut self.all));
        let open = workspace.documents.keys().filter_map(|path| workspace.game_of(path));
        let mut pending: Vec<PathBuf> = folders.iter().cloned().chain(open).collect();
        while let Some(folder) = pending.pop() {
            if !self.all.contains_key(&folder) && holds_game(&sources, &folder) {
                let (mut game, lineage) =
                    (before.remove(&folder).unwrap_or_default(), workspace.lineage(&folder, &sources));
                if game.lineage != lineage {
                    game.outdate();
                }
                pending.extend(lineage[1..].iter().cloned());
                self.all.insert(folder, Watched { lineage, ..game });
            }
        }
    }

    /// A file, or a folder with all that is in it, has changed.
    pub fn touch(&mut self, path: &Path) {
        let reads_it = |folder: &PathBuf| path.starts_with(folder) || folder.starts_with(path);
        self.all.values_mut().filter(|game| game.lineage.iter().any(reads_it)).for_each(Watched::outdate);
        self.foremost = path.ancestors().find(|folder| self.all.contains_key(*folder)).map(Path::to_owned);
    }

    pub fn next_to_check(&self) -> Option<&PathBuf> {
        let is_due = |folder: &&PathBuf| self.all.get(*folder).is_some_and(|game| !matches!(game.step, Step::Done));
        self.foremost.iter().chain(self.all.keys()).find(is_due)
    }

    /// Takes the next step of a game's check.
    pub fn advance(&mut self, folder: &Path, workspace: &Workspace) {
        let Some(game) = self.all.get_mut(folder) else { return };
        let Outcome { next, problems, snapshot } =
            std::mem::take(&mut game.step).take(&workspace.sources(), &game.lineage);
        if let Some((stage, problems)) = problems {
            game.is_torn = problems.iter().any(|problem| problem.is_error() && problem.code() == "yaml") && stage == 0;
            game.problems[stage] = Problem::all_of(&problems, folder, workspace);
            if matches!(next, Step::Done) {
                game.problems[stage + 1..].iter_mut().for_each(Vec::clear);
            }
        }
        if snapshot.is_some() {
            game.snapshot.clone_from(&snapshot);
            if !game.is_torn {
                discard(std::mem::replace(&mut game.intact, snapshot));
            }
        }
        game.step = next;
        let is_read = |path: &PathBuf| path.starts_with(folder);
        if matches!(game.step, Step::Done) && !workspace.documents.keys().any(is_read) {
            discard((game.snapshot.take(), game.intact.take()));
        }
    }

    /// The game as it is now, loading it if need be. `None` if it has no readable `game.yaml`.
    pub fn snapshot(&mut self, folder: &Path, workspace: &Workspace) -> Option<Arc<Snapshot>> {
        let game = self.all.get_mut(folder)?;
        if game.snapshot.is_none() && matches!(game.step, Step::Done) {
            return load(&game.lineage, workspace).inspect(|loaded| game.snapshot = Some(loaded.clone()));
        }
        while matches!(self.all.get(folder)?.step, Step::Load | Step::Describe(_)) {
            self.advance(folder, workspace);
        }
        let game = self.all.get(folder)?;
        game.snapshot.clone().or_else(|| load(&game.lineage, workspace))
    }

    /// The same, or while some file cannot be read, as it last was when all could.
    pub fn fullest(&mut self, folder: &Path, workspace: &Workspace) -> Option<Arc<Snapshot>> {
        let now = self.snapshot(folder, workspace);
        let game = self.all.get(folder)?;
        if game.is_torn || now.is_none() { game.intact.clone().or(now) } else { now }
    }
}

/// A game that is not being checked.
pub fn load(lineage: &[PathBuf], workspace: &Workspace) -> Option<Arc<Snapshot>> {
    let sources = workspace.sources();
    let Outcome { next, snapshot, .. } = Step::Load.take(&sources, lineage);
    snapshot.or_else(|| next.take(&sources, lineage).snapshot)
}

impl Watched {
    fn outdate(&mut self) {
        discard((std::mem::replace(&mut self.step, Step::Load), self.snapshot.take()));
    }
}
