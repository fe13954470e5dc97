//! The pages at the top of the output folder: one that leads to each game, and one for a wrong address.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tera::{Context, Tera};

use crate::base::diagnostic::Diagnostic;
use crate::base::{Content, FileMap, embedded, escape};
use crate::book::theme;
use crate::language::Catalogue;
use crate::model::{Game, Theme};
use crate::template::context::{list, object, safe};
use crate::template::{Dialect, say};

pub const FRONT_PAGES: [&str; 2] = ["index.html", "404.html"];

/// How the front page shows a game.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub folder: String,
    pub title: String,
    pub summary: String,
    /// A CSS colour.
    #[serde(default)]
    pub accent: String,
    /// The address of its cover, or else of its logo, from its folder.
    #[serde(default)]
    pub picture: Option<String>,
    /// For the summary of the build that made it.
    #[serde(skip)]
    pub translations: Vec<crate::translation::Progress>,
    #[serde(default)]
    pub language: String,
}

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
        translations: vec![],
        language: settings.language.clone(),
    }
}

/// They belong to no game, so none can override their templates.
pub fn front_pages(listings: &[Listing]) -> Result<FileMap, Diagnostic> {
    let games = listings.iter().map(|game| {
        object([
            ("folder", safe(&escape::url(&game.folder))),
            ("title", game.title.as_str().into()),
            ("summary", game.summary.as_str().into()),
            ("accent", game.accent.as_str().into()),
            ("picture", game.picture.as_deref().map(|path| safe(&escape::url(path))).into()),
        ])
    });
    // They speak the games' language, if the games have one in common.
    let first = listings.first().map(|game| game.language.as_str()).filter(|language| !language.is_empty());
    let shared = first.filter(|first| listings.iter().all(|game| game.language == *first));
    let words = shared.map(Catalogue::of).filter(Catalogue::is_shipped).unwrap_or_default();
    let [usual_accent, _] = theme::accents(&Theme::default());
    let (title, accent) = match listings {
        [only] => (only.title.as_str(), only.accent.as_str()),
        _ => (words.word("site.rulebooks"), usual_accent.as_str()),
    };
    let (mut tera, mut context) = (Tera::new(), Context::new());
    say::register(&mut tera, Dialect::Html, &words);
    context.insert_value("games", list(games));
    context.insert(
        "game",
        &json!({"title": title, "accent": accent, "language": words.language(), "direction": "ltr", "url": null}),
    );
    context.insert("title", words.word("site.missing"));
    let templates = ["front/", "site/emblem.html", "site/404.html"].into_iter().flat_map(embedded::defaults);
    let pages = tera.add_raw_templates(templates).and_then(|()| {
        let pages = FRONT_PAGES.into_iter().zip(["front/index.html", "site/404.html"]);
        pages
            .map(|(path, template)| Ok((path.to_owned(), Content::Made(tera.render(template, &context)?.into()))))
            .collect()
    });
    pages.map_err(|error| Diagnostic::unplaced("template", format!("the front page cannot be made: {error}")))
}
