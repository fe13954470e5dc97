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

use std::sync::Arc;

pub use frame::{Frame, PageHead};
pub use front::{FRONT_PAGES, Listing, front_pages, listing};

use crate::base::Files;
use crate::base::diagnostic::Report;
use crate::book::reference::Reference;

pub fn render(reference: &Arc<Reference>, report: &mut Report) -> Files {
    let Some(frame) = Frame::new(reference, report).map(Arc::new) else { return Files::default() };
    let parts: [fn(&Arc<Frame>, &mut Report) -> Files; 8] = [
        pages::reference,
        pages::chapters,
        print::render,
        pages::others,
        handouts::render,
        search::render,
        |frame, report| assets::render(frame, report),
        |frame, report| crate::targets::builder::render(frame, report),
    ];
    Files::gather(parts, report, |part, report| part(&frame, report))
}
