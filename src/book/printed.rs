//! The book's words as its readers get them, for errata to quote. What is private never comes this far.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::chapters::{Chapter, render_chapters, render_examples};
use super::{ProseRoom, render_piece};
use crate::base::diagnostic::Report;
use crate::model::{Printed, PrintedChapter, Section};
use crate::prose::{DescribedGame, Document};
use crate::template::changes::Marks;
use crate::template::{Dialect, Engine, GameView, OwnValues};

/// Leaves out whatever cannot be rendered, which `check` tells of.
pub fn printed(game: &DescribedGame) -> Printed {
    // The badges of a variant are no words of its own.
    let view = GameView::with_marks(game, Marks::default());
    let (room, mut problems) = (ProseRoom::default(), Report::default());
    let Some(engine) = Engine::new(&view, Dialect::Markdown, &mut problems) else { return Printed::default() };
    let (engine, _) = render_examples(game, engine, &room, &mut problems);
    let credits = game.settings.credits.as_ref();
    let credits =
        credits.and_then(|text| render_piece(game, &engine, &room, text, &OwnValues::default(), &mut problems));
    let chapters = game.chapters.keys().zip(render_chapters(&view, &engine, &room, &mut problems));
    Printed {
        chapters: chapters.filter_map(|(name, chapter)| Some((name.clone(), of_chapter(game, chapter?)))).collect(),
        credits: credits.map(|prose| prose.text),
    }
}

fn of_chapter(game: &DescribedGame, Chapter { title, prose, .. }: Chapter) -> Arc<PrintedChapter> {
    let mut hasher = DefaultHasher::new();
    prose.write(Document::quoted(game)).hash(&mut hasher);
    let sections = prose.sections_to_quote().into_iter().map(|(heading, text)| Section { heading, text });
    Arc::new(PrintedChapter { title, sections: sections.collect(), digest: hasher.finish() })
}
