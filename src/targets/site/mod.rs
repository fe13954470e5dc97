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

use crate::base::diagnostic::Report;
use crate::base::{Files, Making};
use crate::book::reference::Reference;

pub fn render(reference: &Arc<Reference>, making: Making, report: &mut Report) -> Files {
    let Some(frame) = Frame::new(reference, report).map(Arc::new) else { return Files::default() };
    let mut files = assets::render(&frame, report);
    for part in [pages::reference, pages::chapters, print::render, pages::others, handouts::render, search::render] {
        files.merge(part(&frame, report), report);
    }
    // Each keeps only one thread busy for much of its time.
    let prepare = || (making == Making::Now).then(|| reference.prepare());
    let (builder, _) = rayon::join(|| crate::targets::builder::render(&frame, making, report), prepare);
    files.merge(builder, report);
    files
}
