//! The games that the editor has in view, each with how far its check has come.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::checking::{FILLING, Outcome, STAGES, Step, glance};
use super::parts::name_inside;
use super::problems::Problem;
use super::snapshot::Snapshot;
use super::workspace::Workspace;
use crate::prose::DescribedGame;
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
    /// As it last passed its checks, if only chapters have changed since.
    verified: Option<DescribedGame>,
    /// The chapter of that game that was last edited, with its place in the book. It is tried before the rest of the book.
    edited: Option<(PathBuf, usize)>,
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
                    game.outdate(&folder);
                }
                pending.extend(lineage[1..].iter().cloned());
                self.all.insert(folder, Watched { lineage, ..game });
            }
        }
    }

    /// A file, or a folder with all that is in it, has changed.
    pub fn touch(&mut self, path: &Path) {
        let reads_it = |folder: &PathBuf| path.starts_with(folder) || folder.starts_with(path);
        for game in self.all.values_mut().filter(|game| game.lineage.iter().any(reads_it)) {
            game.outdate(path);
        }
        self.foremost = path.ancestors().find(|folder| self.all.contains_key(*folder)).map(Path::to_owned);
    }

    pub fn next_to_check(&self) -> Option<&PathBuf> {
        let is_due = |folder: &&PathBuf| self.all.get(*folder).is_some_and(|game| !matches!(game.step, Step::Done));
        self.foremost.iter().chain(self.all.keys()).find(is_due)
    }

    /// Takes the next step of a game's check. If an edited chapter has errors, `tell` is called before that step ends.
    pub fn advance(&mut self, folder: &Path, workspace: &Workspace, tell: impl FnOnce(&Games) + Send) {
        let Some(game) = self.all.get_mut(folder) else { return };
        let (sources, lineage) = (workspace.sources(), game.lineage.clone());
        let outcome = match game.edited.take() {
            // An edit leaves the check at `Load`, and it stays there so that `tell` sees work to come.
            Some((path, at)) => {
                let try_chapter = || {
                    if self.all.get_mut(folder).and_then(|game| game.glance(&path, at, workspace)).is_some() {
                        tell(self);
                    }
                };
                rayon::join(try_chapter, || Step::Load.take(&sources, &lineage)).1
            }
            None => std::mem::take(&mut game.step).take(&sources, &lineage),
        };
        self.keep(folder, outcome, workspace);
    }

    fn keep(&mut self, folder: &Path, Outcome { next, problems, snapshot }: Outcome, workspace: &Workspace) {
        let Some(game) = self.all.get_mut(folder) else { return };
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
        if let Step::Fill(verified) = &next {
            discard(game.verified.replace(verified.clone()));
        }
        game.step = next;
        let is_read = |path: &PathBuf| path.starts_with(folder);
        if matches!(game.step, Step::Done) && !workspace.documents.keys().any(is_read) {
            discard((game.snapshot.take(), game.intact.take(), game.verified.take()));
        }
    }

    /// The game as it is now, loading it if need be. `None` if it has no readable `game.yaml`.
    pub fn snapshot(&mut self, folder: &Path, workspace: &Workspace) -> Option<Arc<Snapshot>> {
        let game = self.all.get_mut(folder)?;
        if game.snapshot.is_none() && matches!(game.step, Step::Done) {
            return load(&game.lineage, workspace).inspect(|loaded| game.snapshot = Some(loaded.clone()));
        }
        while matches!(self.all.get(folder)?.step, Step::Load | Step::Describe(_)) {
            self.advance(folder, workspace, |_| {});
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
    fn outdate(&mut self, changed: &Path) {
        let chapter = self.verified.as_ref().and_then(|game| {
            let name = name_inside(self.lineage.first()?, changed)?;
            game.chapters.get_index_of(name.strip_prefix("book/")?)
        });
        self.edited = chapter.map(|at| (changed.to_owned(), at));
        let verified = self.verified.take_if(|_| chapter.is_none());
        discard((std::mem::replace(&mut self.step, Step::Load), self.snapshot.take(), verified));
    }

    /// `None` unless it finds errors in the chapter that was edited, which the whole check will then find again.
    fn glance(&mut self, path: &Path, at: usize, workspace: &Workspace) -> Option<()> {
        let errors = glance(self.verified.as_ref()?, at, &workspace.file(path)?);
        let found = Some(Problem::all_of(&errors, &self.lineage[0], workspace)).filter(|found| !found.is_empty())?;
        self.problems[FILLING].retain(|problem| problem.path != path);
        self.problems[FILLING].extend(found);
        Some(())
    }
}
