//! The globs by which the YAML extension picks a file's schema.
//!
//! It lets each glob start at any folder of a path, so `rules.yaml` would also take in `data/rules.yaml`, and `rules/**`
//! a whole game that is kept in a folder of that name. So each starts with the name of the game's own folder.

use std::collections::BTreeSet;
use std::path::Path;

use crate::base::portable_stem;
use crate::formula::{Kind, to_id};
use crate::model::Game;
use crate::source::is_part_name;

pub struct Globs {
    /// The name of the game's folder, as a glob.
    top: String,
    /// The ways from there to a folder inside the game that has the same name.
    namesakes: Vec<String>,
}

/// A name may hold the signs of globs, and a disk may keep an accent apart from its letter.
fn literal(name: &str) -> String {
    let mut glob = String::new();
    for letter in name.chars() {
        if letter.is_ascii_alphanumeric() || " _-.".contains(letter) {
            glob.push(letter);
        } else if !glob.ends_with('*') {
            glob.push_str("?*");
        }
    }
    glob
}

impl Globs {
    pub fn of(game: &Game) -> Self {
        let (name, top) = (game.id.as_str(), literal(&game.id));
        let (is_kind, is_part) = (game.world.kinds.contains_key(name), is_part_name(name.as_ref()) && name != "game");
        let namesakes = [is_kind.then(|| format!("data/{top}")), is_part.then(|| top.clone())];
        Globs { namesakes: namesakes.into_iter().flatten().collect(), top }
    }

    pub fn file(&self, stem: &str) -> Vec<String> {
        let others = self.namesakes.iter().map(|namesake| format!("!{}/{namesake}", self.top));
        let starts = [self.top.clone()].into_iter().chain(others);
        starts.flat_map(|start| ["yaml", "yml"].map(|ending| format!("{start}/{stem}.{ending}"))).collect()
    }

    pub fn folder(&self, name: &str) -> Vec<String> {
        self.file(&format!("{name}/**/*"))
    }

    pub fn file_or_folder(&self, stem: &str) -> Vec<String> {
        [self.file(stem), self.folder(stem)].concat()
    }

    /// Also for the other spellings that its files have, such as `Magic Items.yaml`.
    pub fn data(&self, kind: &Kind) -> Vec<String> {
        let files: BTreeSet<&str> = kind.records.iter().map(|record| record.span.path()).collect();
        let steps = files.into_iter().flat_map(|file| Path::new(file).ancestors());
        let in_data = steps.filter(|step| step.parent().is_some_and(|folder| folder.ends_with("data")));
        let spelled = in_data.filter_map(|step| step.file_stem()?.to_str()).filter(|stem| to_id(stem) == *kind.name);
        let portable = portable_stem(&kind.name);
        let stems: BTreeSet<&str> = spelled.chain([kind.name.as_str(), &*portable]).collect();
        let exact = |stem: &str| {
            if stem.chars().all(|c| c.is_alphanumeric() || c == '_') { stem.to_owned() } else { literal(stem) }
        };
        stems.into_iter().flat_map(|stem| self.file_or_folder(&format!("data/{}", exact(stem)))).collect()
    }
}
