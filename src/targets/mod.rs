//! Turns a checked game into files. Nothing here reads or writes a named file.

mod builder;
pub mod export;
mod link_scan;
mod one_file;
pub mod schema;
pub mod site;
mod typeset;

use std::sync::Arc;

use crate::base::diagnostic::Report;
use crate::base::{Files, Making, garbage};
use crate::book::reference::Reference;
use crate::book::{Book, add_linked_attachments};
use crate::prose::DescribedGame;
use crate::sheet;
use crate::template::{GameView, unused_templates};

/// All of a game's output, if `report` gains no error. What is typeset is left deferred, whatever the `making`.
pub fn render(game: &DescribedGame, making: Making, report: &mut Report) -> Files {
    garbage::collect();
    report.extend(unused_templates(game));
    let view = GameView::new(game);
    let Some(book) = Book::render(&view, report).map(Arc::new) else { return Files::default() };
    if game.settings.print.is_some() && report.ok(crate::print::book::admit(&book, making)).is_none() {
        return Files::default();
    }
    // Only pages could show the errors of a game's own templates, and which of its attachments are linked to.
    let needs_pages = game.has_own_pages() || !game.attachments.is_empty() || !game.withheld.is_empty();
    let (reference, pages) = (Reference::of(&book), if needs_pages { Making::Now } else { making });
    let outputs: [&(dyn Fn(&mut Report) -> Files + Sync); 5] = [
        &|report| sheet::render(&view, pages, report),
        &|report| site::render(&reference, pages, report),
        &|report| export::for_readers(&book, report),
        &|report| book.markdown(reference.markdown_links(), report),
        &|report| reference.markdown(report),
    ];
    let mut files = Files::gather(book.side_by_side(outputs), report, |output, report| {
        let mut files = output(report);
        if pages == Making::Now {
            files.make_deferred(report);
        }
        files
    });
    files.merge(typeset::render(&book, report), report);
    files.merge(book.exports(report), report);
    for (path, asset) in game.assets.iter().filter(|(path, _)| !game.withheld.contains(*path)) {
        files.copy(path, asset, report);
    }
    if !report.has_errors() {
        add_linked_attachments(game, &mut files, report);
        one_file::bind(&reference, &mut files, pages, report);
        book.check_file_links(&files, report);
    }
    garbage::put_out(reference);
    files
}
