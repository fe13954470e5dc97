//! The website.

mod assets;
mod frame;
mod front;
mod pages;
mod print;
mod search;
mod theme;

pub use frame::{Frame, Page};
pub use front::{FRONT_PAGES, front_pages, listing};

use super::Files;
use super::reference::Reference;
use crate::diagnostic::Report;

pub fn render(reference: &Reference, report: &mut Report) -> Files {
    let Some(frame) = Frame::new(reference, report) else { return Files::default() };
    let parts: [fn(&Frame, &mut Report) -> Files; 7] = [
        pages::reference,
        pages::chapters,
        print::render,
        pages::others,
        search::render,
        assets::render,
        super::builder::render,
    ];
    Files::gather(parts, report, |part, report| part(&frame, report))
}
