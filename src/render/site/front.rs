//! The page that leads to each game in the output folder.

use tera::{Context, Tera};

use super::theme;
use crate::diagnostic::Diagnostic;
use crate::model::Game;
use crate::output::Listing;
use crate::render::reference::{list, object, safe};
use crate::render::{embedded, escape};

pub fn listing(game: &Game) -> Listing {
    let settings = &game.settings;
    let [accent, _] = theme::accents(&settings.theme);
    let picture = settings.theme.cover.clone().or_else(|| settings.theme.logo.clone());
    Listing {
        folder: game.id.clone(),
        title: settings.title.clone(),
        summary: settings.summary.clone(),
        accent,
        picture,
    }
}

/// It belongs to no game, so none can override its template.
pub fn front_page(listings: &[Listing]) -> Result<String, Diagnostic> {
    let games = listings.iter().map(|game| {
        object([
            ("folder", safe(&escape::url(&game.folder))),
            ("title", game.title.as_str().into()),
            ("summary", game.summary.as_str().into()),
            ("accent", game.accent.as_str().into()),
            ("picture", game.picture.as_deref().map(|path| safe(&escape::url(path))).into()),
        ])
    });
    let (mut tera, mut context) = (Tera::new(), Context::new());
    context.insert_value("games", list(games));
    tera.add_raw_templates(embedded::defaults("front/").chain(embedded::defaults("site/emblem.html")))
        .and_then(|()| tera.render("front/index.html", &context))
        .map_err(|error| Diagnostic::unplaced("template", format!("the front page cannot be made: {error}")))
}
