//! A game as it was at one moment, for requests to look into.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::parts::Part;
use super::survey::Survey;
use crate::formula::World;
use crate::model::Game;
use crate::prose::{DescribedGame, LinkIndex};
use crate::source::Sources;

pub struct Snapshot {
    /// Its folder, and those of the games that it extends.
    pub lineage: Vec<PathBuf>,
    pub game: Arc<Game>,
    links: Arc<LinkIndex>,
    /// Only if it loaded with no error. No value may be worked out without it.
    pub described: Option<DescribedGame>,
    /// Of open files, a change to which ends this snapshot.
    surveys: Mutex<FxHashMap<PathBuf, Arc<Survey>>>,
}

impl Snapshot {
    pub fn faulty(game: Game, lineage: &[PathBuf]) -> Self {
        let (links, surveys) = (Arc::new(LinkIndex::of(&game)), Mutex::default());
        Snapshot { lineage: lineage.to_vec(), game: Arc::new(game), links, described: None, surveys }
    }

    pub fn sound(game: DescribedGame, lineage: &[PathBuf]) -> Self {
        let (links, surveys) = (game.links.clone(), Mutex::default());
        Snapshot { lineage: lineage.to_vec(), game: game.game.clone(), links, described: Some(game), surveys }
    }

    pub fn world(&self) -> &World {
        &self.game.world
    }

    pub fn folder(&self) -> &Path {
        &self.lineage[0]
    }

    pub fn survey(&self, part: &Part, cursor: Option<usize>) -> Survey {
        Survey::of(&self.game, &self.links, part, cursor)
    }

    pub fn survey_of_open(&self, part: &Part) -> Arc<Survey> {
        let mut surveys = self.surveys.lock().unwrap_or_else(PoisonError::into_inner);
        surveys.entry(part.path.clone()).or_insert_with(|| Arc::new(self.survey(part, None))).clone()
    }

    /// The `wanted` files in the game's own folder.
    pub fn survey_all(&self, sources: &dyn Sources, wanted: impl Fn(&Part) -> bool) -> Vec<(Part, Survey)> {
        let parts: Vec<Part> = Part::all_in(sources, self.folder()).into_iter().filter(wanted).collect();
        let surveys: Vec<Survey> = parts.par_iter().map(|part| self.survey(part, None)).collect();
        parts.into_iter().zip(surveys).collect()
    }
}
