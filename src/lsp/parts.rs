//! The files of a game that an editor can help with.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::workspace::real;
use crate::base::SourceFile;
use crate::formula::{KindId, to_id};
use crate::model::Game;
use crate::source::{Found, Sources, composed, is_litter, is_part_name, text_of};

/// Each holds the name that the file's path gives it.
#[derive(Clone, PartialEq)]
pub enum Purpose {
    Settings,
    Model,
    Rules,
    Examples,
    Records(String),
    Table(String),
    Character(String),
    Chapter,
    Layout(String),
    Template(String),
}

impl Purpose {
    /// `name` is a path inside a game.
    pub fn of(name: &str) -> Option<Purpose> {
        let (stem, ending) = name.rsplit_once('.').filter(|_| !name.split('/').any(is_litter))?;
        let (steps, ending) = (stem.split('/').collect::<Vec<_>>(), ending.to_lowercase());
        Some(match (&steps[..], ending.as_str()) {
            (["game"], "yaml" | "yml") => Purpose::Settings,
            (["model", ..], "yaml" | "yml") => Purpose::Model,
            (["rules", ..], "yaml" | "yml") => Purpose::Rules,
            (["examples", ..], "yaml" | "yml") => Purpose::Examples,
            (["data", kind, ..], "yaml" | "yml") => Purpose::Records((*kind).to_owned()),
            (["data", kind, ..], "csv" | "tsv") => Purpose::Table((*kind).to_owned()),
            (["characters", .., last], "yaml" | "yml") => Purpose::Character((*last).to_owned()),
            (["book" | "handouts", _, ..], "md") => Purpose::Chapter,
            (["templates", "exports", ..], _) | (["templates", _, ..], "md" | "html" | "xml") => {
                Purpose::Template(name["templates/".len()..].to_owned())
            }
            (["templates", .., last], "yaml") => Purpose::Layout((*last).to_owned()),
            _ => return None,
        })
    }

    /// The kind whose records or sheet the file is for.
    pub fn kind(&self, game: &Game) -> Option<KindId> {
        let named = |name: &str| game.world.kind_named(name).or_else(|| game.world.kind_named(&to_id(name)));
        match self {
            Purpose::Records(name) | Purpose::Table(name) => named(name),
            Purpose::Layout(name) => named(name).or(game.characters()),
            Purpose::Character(_) => game.characters(),
            _ => None,
        }
    }

    /// Whether it is YAML as it stands.
    pub fn is_yaml(&self) -> bool {
        !matches!(self, Purpose::Table(_) | Purpose::Chapter | Purpose::Layout(_) | Purpose::Template(_))
    }
}

pub struct Part {
    /// Its path inside its game.
    pub name: String,
    pub path: PathBuf,
    pub purpose: Purpose,
    pub file: Arc<SourceFile>,
}

pub fn name_inside(folder: &Path, path: &Path) -> Option<String> {
    let steps: Vec<_> = path.strip_prefix(folder).ok()?.iter().map(|step| step.to_string_lossy()).collect();
    Some(composed(&steps.join("/")))
}

impl Part {
    pub fn new(folder: &Path, path: &Path, read: impl FnOnce() -> Option<Arc<SourceFile>>) -> Option<Part> {
        let name = name_inside(folder, path)?;
        Some(Part { purpose: Purpose::of(&name)?, name, path: real(path), file: read()? })
    }

    pub fn with_text(&self, text: String) -> Part {
        let file = SourceFile::new(&self.file.path, text);
        Part { name: self.name.clone(), path: self.path.clone(), purpose: self.purpose.clone(), file }
    }

    /// All those of the game in `folder`, by name.
    pub fn all_in(sources: &dyn Sources, folder: &Path) -> Vec<Part> {
        let mut parts = vec![];
        sources.walk(folder, &mut |path, found| {
            if let Found::File(file) = found {
                parts.extend(Part::new(folder, path, || {
                    file.hold_to_limit(file.size()).and_then(|()| text_of(&file)).ok()
                }));
            }
            path.strip_prefix(folder)
                .is_ok_and(|inside| inside.iter().take(1).all(|top| top == "handouts" || is_part_name(top.as_ref())))
        });
        parts.sort_by(|a, b| a.name.cmp(&b.name));
        parts
    }
}
