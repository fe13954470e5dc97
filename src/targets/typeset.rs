//! The PDFs that Typst sets: the book, the cards and the handouts.

use std::sync::Arc;

use crate::base::Files;
use crate::base::diagnostic::Report;
use crate::book::Book;
use crate::formula::Ref;
use crate::print;

/// Nothing is set here: each file is deferred.
pub fn render(book: &Arc<Book>, report: &mut Report) -> Files {
    let (game, mut files) = (book.game(), Files::default());
    if game.settings.print.is_some() {
        files.defer(("rulebook.pdf", None), book, report, print::book::rulebook);
    }
    for deck in game.decks() {
        let (path, source) = (deck.path(&game.world), deck.span.clone());
        files.defer((path, Some(&source)), book, report, move |book, report| {
            let records: Vec<Ref> = book.view.world().refs(deck.kind).collect();
            print::cards(&book.view, &deck, &records, None, report)
        });
    }
    for (at, handout) in game.handouts.iter().enumerate() {
        let file = (handout.path("pdf"), Some(&handout.file.span(0..0)));
        files.defer(file, book, report, move |book, report| print::handout(book, at, report));
    }
    files
}
