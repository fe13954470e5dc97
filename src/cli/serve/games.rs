//! The games being served, each with its last good build.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Report, map_reporting};
use crate::base::{FileMap, garbage};
use crate::pipeline;
use crate::source::{find_games, lineage};
use crate::targets::site::Listing;

pub type Site = Arc<(Listing, FileMap)>;

pub struct Games {
    root: PathBuf,
    served: BTreeMap<PathBuf, Served>,
    /// Why there is no game at the root just now.
    missing: Option<Diagnostic>,
}

#[derive(Default)]
struct Served {
    /// The real paths of its folder and of those that it extends.
    folders: Vec<PathBuf>,
    site: Option<Site>,
    problems: Report,
}

impl Games {
    pub fn new(root: &Path) -> Self {
        Games { root: root.to_owned(), served: BTreeMap::new(), missing: None }
    }

    /// The games that are new, or that read one of the `changed` paths.
    pub fn find_stale(&mut self, changed: &[PathBuf]) -> Vec<PathBuf> {
        let found = find_games(&self.root);
        self.missing = found.as_ref().err().cloned();
        let Ok(mut found) = found else { return vec![] };
        self.served.retain(|folder, _| found.contains(folder));
        found.retain(|folder| {
            let (served, folders) = (self.served.entry(folder.clone()).or_default(), lineage(folder));
            let overlap =
                |folder: &PathBuf| changed.iter().any(|path| path.starts_with(folder) || folder.starts_with(path));
            let is_stale = served.folders != folders || served.problems.has_errors() || folders.iter().any(overlap);
            served.folders = folders;
            is_stale
        });
        found
    }

    pub fn build(&mut self, stale: Vec<PathBuf>) {
        let built = map_reporting(stale, &mut Report::default(), |folder, _| {
            let mut problems = Report::default();
            let game = pipeline::load(&folder, &mut problems);
            let site = game.as_ref().and_then(|game| pipeline::preview(game, &mut problems));
            garbage::put_out(game);
            (folder, site, problems)
        });
        for (folder, site, problems) in built {
            let served = self.served.entry(folder).or_default();
            served.problems = problems;
            served.site = site.map(Arc::new).or(served.site.take());
        }
    }

    pub fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.served.values().flat_map(|served| &served.folders)
    }

    pub fn sites(&self) -> Vec<Site> {
        self.served.values().filter_map(|served| served.site.clone()).collect()
    }

    pub fn problems(&self) -> Vec<Diagnostic> {
        let mut all = Report::default();
        match &self.missing {
            Some(missing) => all.push(missing.clone()),
            None => all.extend(self.served.values().flat_map(|served| served.problems.clone())),
        }
        all.finish()
    }
}
