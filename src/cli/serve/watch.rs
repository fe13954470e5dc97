//! Waits for a source file to change.
//!
//! Folders are watched, never files, so an editor that saves by renaming is like any other.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Event, EventKind, EventKindMask, RecursiveMode, Watcher as _};

use crate::base::diagnostic::Diagnostic;
use crate::source::{could_be_source, is_game};

/// A save is over when nothing more has changed for this long.
const QUIET: Duration = Duration::from_millis(15);
/// A stream of changes holds a build back no longer than this.
const LONGEST_BATCH: Duration = Duration::from_millis(500);
/// How often to look for a folder that was deleted to come back.
const RETRY: Duration = Duration::from_millis(300);

pub struct Watcher {
    inner: notify::RecommendedWatcher,
    events: mpsc::Receiver<notify::Result<Event>>,
    root: PathBuf,
    /// The root, and each game's folder.
    wanted: BTreeSet<PathBuf>,
    watched: BTreeSet<PathBuf>,
}

impl Watcher {
    pub fn new(root: &Path) -> Result<Self, Diagnostic> {
        let (sender, events) = mpsc::channel();
        let config = notify::Config::default().with_follow_symlinks(false).with_event_kinds(EventKindMask::CORE);
        let inner = notify::RecommendedWatcher::new(sender, config).map_err(|error| cannot_watch(root, error))?;
        let root = root.canonicalize().map_err(|error| cannot_watch(root, error))?;
        Ok(Watcher { inner, events, root, wanted: BTreeSet::new(), watched: BTreeSet::new() })
    }

    pub fn watch<'a>(&mut self, games: impl Iterator<Item = &'a PathBuf>) -> Result<(), Diagnostic> {
        self.wanted = games.cloned().collect();
        self.wanted.insert(self.root.clone());
        for folder in self.unwatched() {
            self.inner.watch(&folder, RecursiveMode::Recursive).map_err(|error| cannot_watch(&folder, error))?;
            self.watched.insert(folder);
        }
        Ok(())
    }

    fn unwatched(&self) -> Vec<PathBuf> {
        let is_covered = |folder: &Path| self.watched.iter().any(|watched| folder.starts_with(watched));
        let is_outermost = |folder: &Path| !folder.ancestors().skip(1).any(|above| self.wanted.contains(above));
        self.wanted
            .iter()
            .filter(|folder| !is_covered(folder) && is_outermost(folder) && folder.is_dir())
            .cloned()
            .collect()
    }

    /// Blocks until something has changed and the save is over. Gives the files or folders.
    pub fn wait(&mut self) -> Vec<PathBuf> {
        let mut changed = vec![];
        while changed.is_empty() {
            changed = self.next(RETRY).unwrap_or_else(|| self.unwatched());
        }
        let (start, mut last) = (Instant::now(), Instant::now());
        while start.elapsed() < LONGEST_BATCH
            && let Some(more) = QUIET.checked_sub(last.elapsed()).and_then(|patience| self.next(patience))
        {
            last = if more.is_empty() { last } else { Instant::now() };
            changed.extend(more);
        }
        changed
    }

    /// The sources that the next event concerns, or `None` if there is no event in time.
    fn next(&mut self, patience: Duration) -> Option<Vec<PathBuf>> {
        let Some(event) = self.events.recv_timeout(patience).ok()?.ok().filter(|event| !event.need_rescan()) else {
            return Some(self.wanted.iter().cloned().collect());
        };
        if matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))) {
            for gone in event.paths.iter().filter(|path| self.watched.remove(*path)) {
                drop(self.inner.unwatch(gone));
            }
        }
        Some(event.paths.into_iter().filter(|path| self.matters(path)).collect())
    }

    fn matters(&self, path: &Path) -> bool {
        let nearest = path.ancestors().find(|folder| self.wanted.contains(*folder));
        let Some(inside) = nearest.and_then(|folder| path.strip_prefix(folder).ok()) else { return false };
        // A folder moved into the root may be another game.
        inside.as_os_str().is_empty() || could_be_source(inside) || is_game(path)
    }
}

fn cannot_watch(folder: &Path, error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::io("watch", folder, error).with_hint("name the game's own folder, or use `rulesmith build` instead")
}
