//! The website.

mod assets;
mod frame;
mod front;
mod index;
mod pages;
mod theme;

pub use frame::{Frame, Page};
pub use front::{front_page, listing};

use super::Files;
use super::reference::Reference;
use crate::diagnostic::{Report, map_reporting};

pub fn render(reference: &Reference, report: &mut Report) -> Files {
    let mut files = Files::default();
    let Some(frame) = Frame::new(reference, report) else { return files };
    let parts: [fn(&Frame, &mut Report) -> Files; 7] = [
        pages::reference,
        pages::chapters,
        pages::print,
        pages::others,
        index::render,
        assets::render,
        super::builder::render,
    ];
    for part in map_reporting(parts, report, |part, report| part(&frame, report)) {
        files.merge(part, report);
    }
    files
}
