//! Turns a checked game into files. Nothing here reads or writes a named file.

mod builder;
pub mod export;
mod link_scan;
mod one_file;
pub mod schema;
pub mod site;
mod typeset;

use std::sync::Arc;

use crate::base::Files;
use crate::base::diagnostic::Report;
use crate::book::reference::Reference;
use crate::book::{Book, add_linked_attachments};
use crate::prose::DescribedGame;
use crate::sheet;
use crate::template::{GameView, unused_templates};

/// All of a game's output, if `report` gains no error.
pub fn render(game: &DescribedGame, report: &mut Report) -> Files {
    report.extend(unused_templates(game));
    let view = GameView::new(game);
    let Some(book) = Book::render(&view, report).map(Arc::new) else { return Files::default() };
    if game.settings.print.is_some() && report.ok(crate::print::admit_chapters(&book)).is_none() {
        return Files::default();
    }
    // Finding what refers to each record keeps only one thread busy.
    let (reference, mut files) = rayon::join(|| Reference::of(&book), || sheet::render(&view, report));
    let outputs: [&(dyn Fn(&mut Report) -> Files + Sync); 4] = [
        &|report| site::render(&reference, report),
        &|report| reference.markdown(report),
        &|report| book.markdown(reference.markdown_links(), report),
        &|report| export::for_readers(&book, report),
    ];
    let others = Files::gather(book.side_by_side(outputs), report, |output, report| output(report));
    files.merge(others, report);
    files.merge(typeset::render(&book, report), report);
    files.merge(book.exports(report), report);
    for (path, asset) in game.assets.iter().filter(|(path, _)| !game.withheld.contains(*path)) {
        files.copy(path, asset, report);
    }
    if !report.has_errors() {
        add_linked_attachments(game, &mut files, report);
        one_file::bind(&reference, &mut files, report);
        book.check_file_links(&files, report);
    }
    // Freeing a large book takes a while, and the files need not wait for it.
    drop(reference);
    rayon::spawn(move || drop((book, view)));
    files
}
