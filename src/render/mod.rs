//! Turns a checked game into files. Nothing here touches the disk.

pub mod book;
mod builder;
pub mod cells;
pub mod changes;
mod context;
pub mod embedded;
pub mod escape;
mod export;
mod files;
mod reference;
pub mod schema;
pub mod script;
pub mod sheet;
pub mod site;
pub mod template;

use std::sync::Arc;

pub use files::Files;

use crate::diagnostic::Report;
use crate::model::Game;
use book::Book;
use reference::Reference;
use template::Library;

/// All of a game's output, if `report` gains no error.
pub fn render(game: &Arc<Game>, report: &mut Report) -> Files {
    let library = Library::new(game);
    let Some(book) = Book::render(&library, report) else { return Files::default() };
    let reference = Reference::of(&book);
    let outputs: [&(dyn Fn(&mut Report) -> Files + Sync); 5] = [
        &|report| site::render(&reference, report),
        &|report| reference.markdown(report),
        &|report| sheet::render(&library, report),
        &|report| book.markdown(reference.markdown_links(), report),
        &|report| export::render(&book, report),
    ];
    let mut files = Files::gather(outputs, report, |output, report| output(report));
    for (path, bytes) in &game.assets {
        files.add(path, bytes.to_vec(), None, report);
    }
    if !report.has_errors() {
        book.check_file_links(&files, report);
    }
    files
}
