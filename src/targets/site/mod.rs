//! The website.

mod assets;
mod columns;
mod direction;
mod downloads;
mod frame;
mod front;
mod handouts;
mod languages;
mod pages;
mod print;
mod search;

pub use frame::{Frame, PageHead};
pub use front::{FRONT_PAGES, Listing, front_pages, listing};

use crate::base::Files;
use crate::base::diagnostic::Report;
use crate::book::reference::Reference;

pub fn render(reference: &Reference, report: &mut Report) -> Files {
    let Some(frame) = Frame::new(reference, report) else { return Files::default() };
    let parts: [fn(&Frame, &mut Report) -> Files; 8] = [
        pages::reference,
        pages::chapters,
        print::render,
        pages::others,
        handouts::render,
        search::render,
        assets::render,
        crate::targets::builder::render,
    ];
    Files::gather(reference.book.side_by_side(parts), report, |part, report| part(&frame, report))
}
