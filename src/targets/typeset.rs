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
        let book = book.clone();
        files.defer("rulebook.pdf".to_owned(), None, move |report| print::book::rulebook(&book, report), report);
    }
    for deck in game.decks() {
        let (view, path, source) = (book.view.clone(), deck.path(&game.world), deck.span.clone());
        let make = move |report: &mut Report| {
            let records: Vec<Ref> = view.world().refs(deck.kind).collect();
            print::cards(&view, &deck, &records, None, report)
        };
        files.defer(path, Some(&source), make, report);
    }
    for (at, handout) in game.handouts.iter().enumerate() {
        let (book, source) = (book.clone(), handout.file.span(0..0));
        files.defer(handout.path("pdf"), Some(&source), move |report| print::handout(&book, at, report), report);
    }
    files
}
