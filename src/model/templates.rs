//! A game's templates: its own, over the defaults.

use std::sync::Arc;

use super::Game;
use crate::base::SourceFile;
use crate::base::embedded::defaults;

impl Game {
    /// The templates that `wanted` picks by path: the game's own, and the defaults that it does not override.
    pub fn templates_where(&self, wanted: impl Fn(&str) -> bool) -> Vec<(String, Arc<SourceFile>)> {
        let is_output = |name: &str| !name.starts_with("starter/") && !name.starts_with("serve/");
        let kept =
            defaults("").filter(|(name, _)| is_output(name) && wanted(name) && !self.templates.contains_key(*name));
        let kept =
            kept.map(|(name, text)| (name.to_owned(), SourceFile::new(format!("(default) templates/{name}"), text)));
        kept.chain(
            self.templates.iter().filter(|(name, _)| wanted(name)).map(|(name, file)| (name.clone(), file.clone())),
        )
        .collect()
    }

    /// Whether any page of the site or of the Markdown may come from a template of its own.
    pub fn has_own_pages(&self) -> bool {
        let is_of_pages =
            |name: &str| name.ends_with(".html") || name.ends_with(".xml") || name.starts_with("markdown/");
        self.templates.keys().any(|name| is_of_pages(name) && !name.starts_with("exports/"))
    }

    /// The files of a folder of `templates/`, joined in the order of their names.
    pub fn bundle(&self, folder: &str) -> String {
        let mut parts = self.templates_where(|name| name.starts_with(folder));
        parts.sort_by(|(a, _), (b, _)| a.cmp(b));
        parts.iter().map(|(_, file)| file.whole().to_string() + "\n").collect()
    }
}
