//! Handouts, which are chapters that stand alone.

use super::chapters::Chapter;
use super::{ProseRoom, in_language};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::model::Handout;
use crate::prose::{DescribedGame, ProseSource, parse_titled};
use crate::template::{Engine, OwnValues};

/// In the game's order, less those with errors.
pub fn render_handouts(game: &DescribedGame, engine: &Engine, room: &ProseRoom, report: &mut Report) -> Vec<Chapter> {
    let render = |handout: &Handout| {
        let source = handout.file.span(0..0);
        let template = &in_language(&game.world, &handout.text, || "a handout".to_owned(), false);
        let markdown =
            room.admit(template, report, |report| engine.render_text(template, &OwnValues::default(), report))?;
        let text = ProseSource { markdown: &markdown, template, chapter: None };
        let prose = parse_titled(game, &game.links, text, Some(&handout.title), report);
        let title = prose.headings.first().map(|heading| heading.title.clone()).ok_or_else(|| {
            Diagnostic::error("no-title", &source, "this handout is empty")
                .with_hint("write it, or take it out of `handouts` in game.yaml")
        });
        Some(Chapter { title: report.ok(title)?, prose, source })
    };
    game.handouts.iter().filter_map(render).collect()
}
