//! What every page has around it: its head, the masthead and the navigation, all in `site/base.html`.

use std::sync::Arc;

use tera::Context;

use super::direction::with_figures_isolated;
use crate::base::diagnostic::Report;
use crate::base::escape::url;
use crate::book::Book;
use crate::book::reference::{Reference, ReferencePage};
use crate::book::theme;
use crate::formula::World;
use crate::targets::builder;
use crate::template::context::{list, object, safe};
use crate::template::{Dialect, Engine};

/// A longer book's navigation shows only this many chapters, around the one being read.
pub(super) const MOST_CHAPTERS: usize = 40;
/// About what a link preview shows.
const DESCRIPTION_CHARS: usize = 180;

pub struct Frame {
    pub(super) reference: Arc<Reference>,
    /// Each page names its version, so that it tries no formula of another edition.
    pub formulas: Option<builder::Bundle>,
    pub(super) engine: Engine,
    pub(super) game: tera::Value,
    /// The links of the navigation, whose paths start from the game's folder.
    pub(super) chapters: Vec<tera::Value>,
    reference_links: tera::Value,
}

/// What the frame needs to know of the page inside it.
#[derive(Default)]
pub struct PageHead<'a> {
    /// In the game's folder, such as `builder.html`.
    pub path: &'a str,
    pub title: &'a str,
    /// For link previews. If empty, the game's summary.
    pub description: &'a str,
    /// Its place in the book, if it is a chapter.
    pub chapter: Option<usize>,
}

impl Frame {
    pub(super) fn new(reference: &Arc<Reference>, report: &mut Report) -> Option<Self> {
        let (book, game) = (&*reference.book, reference.book.game());
        let chapters = book.chapters.iter().enumerate().map(|(at, chapter)| {
            let path = safe(&url(&chapter_path(book, at)));
            object([
                ("number", game.chapters[at].number.into()),
                ("title", chapter.title.as_str().into()),
                ("path", path),
                ("part", game.part_title(at).into()),
                ("changes_part", game.changes_part(at).into()),
            ])
        });
        let reference_links = reference.contents().into_iter().map(|page| {
            let kind = if let ReferencePage::Kind(kind, _) = page { Some(&game.world[kind]) } else { None };
            object([
                ("title", page.title(&game.world).into()),
                ("path", safe(&page.address(&game.world))),
                ("kind", kind.map(|kind| kind.name.as_str()).into()),
                ("stem", kind.map(|kind| crate::base::portable_stem(&kind.name).into_owned()).into()),
                ("count", kind.map(|kind| kind.records.len()).into()),
            ])
        });
        let settings = &game.settings;
        let asset = |path: Option<&str>| path.map(|path| safe(&url(path))).into();
        let [accent, accent_dark] = theme::accents(&settings.theme);
        let fonts = [&settings.fonts.regular, &settings.fonts.bold, &settings.fonts.italic];
        let [regular, bold, italic] = fonts.map(|font| asset(font.as_deref()));
        let fallback = list(settings.fonts.fallback.iter().map(|font| asset(Some(font))));
        let formulas = builder::formulas(book);
        let builders = builder::pages(game).into_iter();
        let builders =
            list(builders.map(|(path, title)| object([("path", safe(&url(&path))), ("title", title.into())])));
        let game = object([
            ("id", game.id.as_str().into()),
            ("title", settings.title.as_str().into()),
            ("summary", settings.summary.as_str().into()),
            ("language", settings.language.as_str().into()),
            ("languages", super::languages::context(game)),
            ("direction", if game.words().is_right_to_left() { "rtl" } else { "ltr" }.into()),
            ("url", settings.url.as_deref().into()),
            ("accent", accent.into()),
            ("accent_dark", accent_dark.into()),
            ("logo", asset(settings.theme.logo.as_deref())),
            ("cover", asset(settings.theme.cover.as_deref())),
            ("fonts", object([("regular", regular), ("bold", bold), ("italic", italic), ("fallback", fallback)])),
            ("has_characters", game.characters().is_some().into()),
            ("builders", builders),
            ("formulas", formulas.as_ref().map(|script| script.version.as_str()).into()),
            ("has_credits", book.credits.is_some().into()),
            ("base", game.base.as_ref().map(|base| base.settings.title.as_str()).into()),
        ]);
        let engine = Engine::new(&book.view, Dialect::Html, report)?.with_anchors(&book.anchors);
        Some(Frame {
            reference: reference.clone(),
            formulas,
            engine,
            game,
            chapters: chapters.collect(),
            reference_links: list(reference_links),
        })
    }

    pub fn book(&self) -> &Book {
        &self.reference.book
    }

    pub fn world(&self) -> &World {
        &self.book().game().world
    }

    /// Renders a page from a template that extends `site/base.html` and fills its blocks: `content`, and if it
    /// needs them `head`, `scripts` and `class`.
    pub fn render(&self, template: &str, page: &PageHead, context: Context, report: &mut Report) -> Option<String> {
        let text = self.undirected(template, page, context, report)?;
        Some(if template.ends_with(".html") { self.directed(text) } else { text })
    }

    pub(super) fn undirected(
        &self,
        template: &str,
        page: &PageHead,
        mut context: Context,
        report: &mut Report,
    ) -> Option<String> {
        let description =
            if page.description.trim().is_empty() { &self.book().game().settings.summary } else { page.description };
        let last_start = self.chapters.len().saturating_sub(MOST_CHAPTERS);
        let start = page.chapter.unwrap_or(0).saturating_sub(MOST_CHAPTERS / 2).min(last_start);
        let navigation = object([
            ("chapters", list(self.chapters.iter().skip(start).take(MOST_CHAPTERS).cloned())),
            ("chapter_count", self.chapters.len().into()),
            ("is_partial", (last_start > 0).into()),
            ("reference", self.reference_links.clone()),
        ]);
        context.insert_value("game", self.game.clone());
        context.insert_value("navigation", navigation);
        context.insert_value("root", safe(&"../".repeat(page.path.matches('/').count())));
        context.insert_value("path", safe(&url(page.path)));
        context.insert("title", page.title);
        context.insert("description", &shortened(description));
        self.engine.render(template, context, report)
    }

    /// HTML that reads rightly in the direction of the game's language.
    pub(super) fn directed(&self, html: String) -> String {
        if self.world().words.is_right_to_left() { with_figures_isolated(&html) } else { html }
    }
}

pub(super) fn chapter_path(book: &Book, at: usize) -> String {
    format!("{}.html", book.game().chapters[at].stem)
}

/// On one line, and cut after a word.
fn shortened(text: &str) -> String {
    let end = text.char_indices().nth(DESCRIPTION_CHARS).map(|(end, _)| text[..end].rfind(' ').unwrap_or(end));
    let words: Vec<&str> = text[..end.unwrap_or(text.len())].split_whitespace().collect();
    words.join(" ") + if end.is_some() { "…" } else { "" }
}
