//! A handout as a PDF.

use super::length::{Length, admit_title};
use super::{Project, design, text};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::escape::typst;
use crate::book::Book;
use crate::prose::Document;
use crate::prose::typst::Piece;

/// By its place among the game's handouts.
pub fn handout(book: &Book, at: usize, report: &mut Report) -> Option<Vec<u8>> {
    let (game, written) = (book.game(), &book.handouts[at]);
    let (page, mut project) = (&game.handouts[at], Project::new(game, report)?);
    project.made_from(&written.source);
    design::add(&mut project, game, false);
    let too_long = |problem: Diagnostic| problem.with_hint("split it into several handouts").at(&written.source);
    let blocks = text::whole(&book.view, &written.prose, Document::quoted(&book.view.game), &mut Length::default());
    let mut blocks = report.ok(blocks.map_err(too_long))?;
    let title = text::take_title(&mut blocks);
    let title = title.as_ref().map_or(&[][..], Piece::children);
    report.ok(admit_title(title, &page.text))?;
    let (heading, blocks) = (text::write_line(&mut project, title), text::write(&mut project, &blocks));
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
