//! One chapter by itself, for an editor that cannot wait for the whole book.

use std::sync::Arc;

use super::ProseRoom;
use super::chapters::render_examples;
use crate::base::Text;
use crate::base::diagnostic::Report;
use crate::prose::{Prose, ProseSource, parse};
use crate::template::{Dialect, Engine, GameView, OwnValues};

/// Renders `template` in place of the chapter at `at`. Links to headings are not checked.
pub fn try_chapter(view: &Arc<GameView>, at: usize, template: &Text, report: &mut Report) -> Option<Prose> {
    let (game, room, mut elsewhere) = (&view.game, ProseRoom::default(), Report::default());
    let engine = Engine::new(view, Dialect::Markdown, &mut elsewhere)?;
    let (engine, _) = render_examples(game, engine, &room, &mut elsewhere);
    let markdown =
        room.admit(template, report, |report| engine.render_text(template, &OwnValues::default(), report))?;
    Some(parse(game, &game.links, ProseSource { markdown: &markdown, template, chapter: Some(at) }, report))
}
