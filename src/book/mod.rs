//! Makes the book in stages, each from what the earlier ones return: descriptions, examples, chapters, the reference.

mod attachments;
mod chapters;
mod descriptions;
mod exports;
mod handouts;
mod links;
mod markdown;
mod printed;
pub mod reference;
mod room;
pub mod theme;
mod translated;
mod trying;

use std::sync::Arc;

pub use attachments::add_linked_attachments;
use chapters::{Chapter, render_chapters, render_examples};
pub use descriptions::describe;
pub use printed::printed;
use rayon::prelude::*;
use room::ProseRoom;
use translated::in_language;
pub use trying::try_chapter;

use crate::base::Text;
use crate::base::diagnostic::Report;
use crate::model::Game;
use crate::prose::{ChapterAnchors, DescribedGame, Document, Format, Prose, ProseSource, parse, without_echoes};
use crate::template::{Dialect, Engine, GameView, OwnValues};

const MANY_RECORDS: usize = 25_000;
const LONG_TEXT: usize = 8 << 20;

pub struct Book {
    pub view: Arc<GameView>,
    /// For the templates that yield Markdown.
    pub engine: Engine,
    pub chapters: Vec<Chapter>,
    pub handouts: Vec<Chapter>,
    /// Of each chapter.
    pub anchors: Arc<[ChapterAnchors]>,
    examples: Vec<Prose>,
    pub credits: Option<Prose>,
}

impl Book {
    pub fn render(view: &Arc<GameView>, report: &mut Report) -> Option<Book> {
        let (game, mut problems) = (&view.game, Report::default());
        let engine = Engine::new(view, Dialect::Markdown, report)?;
        problems.extend(game.problems.iter().cloned());
        let room = ProseRoom::default();
        let (engine, examples) = render_examples(game, engine, &room, &mut problems);
        let credits =
            game.settings.credits.as_ref().map(|text| in_language(&game.world, text, || "the credits".into(), false));
        let credits =
            credits.and_then(|text| render_piece(game, &engine, &room, &text, &OwnValues::default(), &mut problems));
        let chapters = render_chapters(view, &engine, &room, &mut problems);
        let handouts = handouts::render_handouts(game, &engine, &room, &mut problems);
        let texts: Vec<_> = chapters.iter().map(|chapter| chapter.as_ref().map(|chapter| &chapter.prose)).collect();
        let anchors: Arc<[_]> = ChapterAnchors::of_book(&game.languages.title, &texts).into();
        let engine = engine.with_anchors(&anchors);
        let chapters = chapters.into_iter().flatten().collect();
        let book = Book { view: view.clone(), engine, chapters, handouts, anchors, examples, credits };
        problems.extend(book.missing_anchors());
        if problems.has_errors() {
            problems.extend(book.missing_pictures());
        }
        report.extend(without_echoes(problems.into_iter().collect()));
        (!report.has_errors()).then_some(book)
    }

    /// Shares `outputs` among the threads, unless the book is so large that each should have the memory to itself.
    pub fn side_by_side<T: Send, const N: usize>(&self, outputs: [T; N]) -> impl ParallelIterator<Item = T> {
        let records = self.game().world.record_count();
        let text: usize = self.chapters.iter().map(|chapter| chapter.prose.text.len()).sum();
        outputs.into_par_iter().with_min_len(if records > MANY_RECORDS || text > LONG_TEXT { N } else { 1 })
    }

    pub fn game(&self) -> &Game {
        &self.view.game
    }

    /// `root` leads from the page's folder to the game's.
    pub fn document<'a>(&'a self, format: Format, root: &'a str) -> Document<'a> {
        Document { game: self.game(), format, root, chapters: &self.anchors, whole: false }
    }
}

/// Any text but a chapter.
fn render_piece(
    game: &DescribedGame,
    engine: &Engine,
    room: &ProseRoom,
    template: &Text,
    own: &OwnValues,
    report: &mut Report,
) -> Option<Prose> {
    let markdown = room.admit(template, report, |report| engine.render_text(template, own, report))?;
    Some(parse(game, &game.links, ProseSource { markdown: &markdown, template, chapter: None }, report))
}
