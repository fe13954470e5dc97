//! Tells where games are, and which paths belong to one.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Disk, Sources, parse_yaml, read_text};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{limits, shown_path};

pub const PARTS: [&str; 10] =
    ["game", "model", "rules", "examples", "data", "characters", "book", "templates", "assets", "translations"];

const SETTINGS_FILES: [&str; 2] = ["game.yaml", "game.yml"];

pub fn is_game(folder: &Path) -> bool {
    holds_game(&Disk, folder)
}

pub fn holds_game(sources: &dyn Sources, folder: &Path) -> bool {
    SETTINGS_FILES.iter().any(|name| sources.is_file(&folder.join(name)))
}

/// Whether `folder` is one that a game is read from, such as its `assets/`.
pub fn is_part_of_game(folder: &Path) -> bool {
    folder.file_name().is_some_and(|name| PARTS.iter().any(|part| name == *part))
        && folder.parent().is_some_and(is_game)
}

/// Whether a file or folder of this name, directly in a game's folder, is read.
pub fn is_part_name(name: &Path) -> bool {
    name.file_stem().is_some_and(|stem| PARTS.iter().any(|part| stem == *part)) && !is_litter(&name.to_string_lossy())
}

/// Whether a change to this path, as seen from a game's folder or from a folder of games, could change a game.
pub fn could_be_source(inside: &Path) -> bool {
    let names = || inside.iter().map(Path::new);
    let ending = inside.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    // A link may lead from a part to a source elsewhere in the folder.
    (names().take(2).any(is_part_name)
        || ["yaml", "yml", "csv", "tsv", "xlsx", "ods", "md", "po"].contains(&ending.as_str()))
        && !names().take(2).take_while(|name| !is_part_name(name)).any(|name| name == "out")
        && !names().any(|name| is_litter(&name.to_string_lossy()))
}

/// The real paths of a game's folder and of those that it extends, as far as they can be followed.
pub fn lineage(folder: &Path) -> Vec<PathBuf> {
    let base = |folder: &PathBuf| {
        let file = SETTINGS_FILES.iter().find_map(|name| read_text(&folder.join(name)).ok())?;
        let game = parse_yaml(&file, &mut Report::default())?;
        let base = game.get("extends").filter(|node| !node.is_null())?.scalar("").ok()?;
        folder.join(base.replace('\\', "/")).canonicalize().ok().filter(|base| is_game(base))
    };
    std::iter::successors(folder.canonicalize().ok(), base).take(limits::EXTENDS + 1).collect()
}

/// The game at `path`, or else the games directly inside it.
pub fn find_games(path: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    if is_game(path) {
        return Ok(vec![path.to_owned()]);
    }
    let entries =
        fs::read_dir(path).map_err(|error| Diagnostic::io("read", path, error).with_hint(way_to_a_game(path)))?;
    let visible = entries.flatten().filter(|entry| !is_litter(&entry.file_name().to_string_lossy()));
    let mut games: Vec<PathBuf> = visible.map(|entry| entry.path()).filter(|path| is_game(path)).collect();
    games.sort();
    if games.is_empty() {
        return Err(Diagnostic::io("find a game in", path, "it has no game.yaml").with_hint(way_to_a_game(path)));
    }
    Ok(games)
}

/// What to do when there is no game at `path`.
fn way_to_a_game(path: &Path) -> String {
    let real = path.canonicalize().ok();
    if path.join("game.yaml.txt").exists() {
        "rename `game.yaml.txt` to `game.yaml`; your file manager may be hiding the `.txt`".to_owned()
    } else if path.to_string_lossy().contains('"') {
        "take the `\\` from before the closing quote, where Windows makes the quote part of the name".to_owned()
    } else if let Some(game) = real.iter().flat_map(|real| real.ancestors()).find(|folder| is_game(folder)) {
        format!("name the game's whole folder, which is {}", shown_path(game))
    } else if is_game(Path::new(".")) {
        "you are already in a game's folder, so write `.` for it".to_owned()
    } else {
        "name a folder that holds a `game.yaml`, or start a game with `rulesmith init my-game`".to_owned()
    }
}

/// Files that editors and file managers leave behind.
pub fn is_litter(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with(['.', '#'])
        || name.starts_with("~$")
        || ["~", ".swp", ".swo", ".bak", ".orig", ".tmp"].iter().any(|ending| name.ends_with(ending))
        || ["thumbs.db", "desktop.ini"].contains(&name.as_str())
}

#[cfg(test)]
mod tests {
    #[test]
    fn swap_files_and_output_are_no_sources() {
        let could_be_source = |path: &str| super::could_be_source(path.as_ref());
        for path in ["rules.yaml", "book", "assets/out/map.png", "one/assets/map.png", "rule.yaml"] {
            assert!(could_be_source(path), "{path}");
        }
        for path in [".rules.yaml.swp", "data/a.yaml~", "out/a/rulebook.md", "one/out/a.md", ".git/a.md", "serve.log"] {
            assert!(!could_be_source(path), "{path}");
        }
    }
}
