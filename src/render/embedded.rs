//! The default templates and fonts, which `build.rs` puts in the binary.

use std::sync::Arc;

use crate::model::Game;
use crate::source::SourceFile;

/// Each file of `templates/`, by its path there.
const TEMPLATES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

pub const REGULAR_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Regular.otf"));
pub const BOLD_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Bold.otf"));
pub const ITALIC_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Italic.otf"));

/// The default files whose paths start with `prefix`.
pub fn defaults(prefix: &str) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    TEMPLATES.iter().copied().filter(move |(name, _)| name.starts_with(prefix))
}

/// The templates that `wanted` picks by path: the game's own, and the defaults that it does not override.
pub fn templates(game: &Game, wanted: impl Fn(&str) -> bool) -> Vec<(String, Arc<SourceFile>)> {
    let is_output = |name: &str| !name.starts_with("starter/") && !name.starts_with("serve/");
    let kept = defaults("").filter(|(name, _)| is_output(name) && wanted(name) && !game.templates.contains_key(*name));
    let kept = kept.map(|(name, text)| (name.to_owned(), SourceFile::new(format!("(default) templates/{name}"), text)));
    kept.chain(game.templates.iter().filter(|(name, _)| wanted(name)).map(|(name, file)| (name.clone(), file.clone())))
        .collect()
}

/// The files of a folder of `templates/`, joined in the order of their names.
pub fn bundle(game: &Game, folder: &str) -> String {
    let mut parts = templates(game, |name| name.starts_with(folder));
    parts.sort_by(|(a, _), (b, _)| a.cmp(b));
    parts.iter().map(|(_, file)| file.whole().to_string() + "\n").collect()
}
