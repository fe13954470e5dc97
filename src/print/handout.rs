//! A handout as a PDF.

use super::{Project, design, text};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::escape::typst;
use crate::book::Book;

/// By its place among the game's handouts.
pub fn handout(book: &Book, at: usize, report: &mut Report) -> Option<Vec<u8>> {
    let (game, written) = (book.game(), &book.handouts[at]);
    let (page, mut project) = (&game.handouts[at], Project::new(game, report)?);
    project.made_from(&written.source);
    design::add(&mut project, game, false);
    let too_long = |problem: Diagnostic| problem.with_hint("split it into several handouts").at(&written.source);
    let (heading, blocks) = report.ok(text::titled(&mut project, &book.view, &written.prose).map_err(too_long))?;
    let main = format!(
        "#import \"/templates/print/prose.typ\": *\n#import \"/templates/print/handout.typ\": handout\n\
         #handout(title: {}, width: {}mm, height: {}mm, columns: {}, {heading}, {blocks})\n",
        typst(&written.title),
        page.size.width,
        page.size.height,
        page.columns,
    );
    project.add("main.typ", main);
    project.pdf(report)
}
