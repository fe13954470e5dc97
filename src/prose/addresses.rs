//! What a link leads to, and its address from each kind of page.

use std::fmt::Write;

use super::ChapterAnchors;
use crate::base::escape::url;
use crate::base::portable_stem;
use crate::formula::{KindId, Ref, World};
use crate::model::Game;

/// A kind with more records than this has several reference pages.
pub const RECORDS_PER_PAGE: usize = 500;
const USUAL_ADDRESS_BYTES: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// By its place in the book, with the anchor or title of a heading as the link spells it, or nothing.
    Chapter(usize, String),
    Record(Ref),
    Reference(KindId),
    /// An asset or any other file of the output, with an anchor that may be empty.
    File(String, String),
    /// Another site, or the like. Its address is not escaped.
    Outside(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Html,
    Markdown,
    /// Markdown as an author could have typed it, for a template to take into a chapter.
    Quoted,
}

/// What some text is written into, which decides how it is escaped and how its links are spelled.
#[derive(Clone, Copy)]
pub struct Document<'a> {
    pub game: &'a Game,
    pub format: Format,
    /// From its folder to the game's: nothing, or `../`.
    pub root: &'a str,
    /// Empty until the chapters are rendered.
    pub chapters: &'a [ChapterAnchors],
    /// Whether it holds every chapter.
    pub whole: bool,
}

/// The path of a page of a kind's reference, less its ending. Pages count from 0.
pub fn reference_page(world: &World, kind: KindId, page: usize) -> String {
    if page == 0 {
        ["reference/", &portable_stem(&world[kind].name)].concat()
    } else {
        ["reference/", &world[kind].name, "-", &(page + 1).to_string()].concat()
    }
}

impl<'a> Document<'a> {
    /// Its links start from the game's folder, so they read the same in any chapter.
    pub fn quoted(game: &'a Game) -> Self {
        Document { game, format: Format::Quoted, root: "/", chapters: &[], whole: false }
    }

    /// Needs no further escaping, unless it leads outside.
    pub fn address(self, target: &Target) -> String {
        let mut address = String::with_capacity(USUAL_ADDRESS_BYTES);
        let anchor = match target {
            Target::Outside(address) => return address.clone(),
            Target::Chapter(at, written) => self.chapter(*at, written, &mut address),
            Target::Record(reference) => {
                let record = self.game.world.record(reference);
                let page = if let Ref::Listed(_, index) = reference { *index as usize / RECORDS_PER_PAGE } else { 0 };
                self.reference(record.kind, page, &mut address);
                &record.id
            }
            Target::Reference(kind) => {
                self.reference(*kind, 0, &mut address);
                ""
            }
            // A viewer reads `#page=2`.
            Target::File(path, anchor) if anchor.contains('=') => {
                return format!("{}#{}", self.path(path), url(anchor).replace("%3D", "=").replace("%26", "&"));
            }
            Target::File(path, anchor) => {
                address.extend([self.root, &url(path)]);
                anchor
            }
        };
        if !anchor.is_empty() {
            address.extend(["#", &url(anchor)]);
        }
        address
    }

    /// Adds the chapter's file to `address`, and gives the anchor there.
    fn chapter<'t>(self, at: usize, written: &'t str, address: &mut String) -> &'t str
    where
        'a: 't,
    {
        let anchors = self.chapters.get(at);
        let anchor = anchors.and_then(|anchors| anchors.find(written)).unwrap_or(written);
        if let Some(anchors) = anchors.filter(|_| self.whole) {
            return anchors.in_whole_book(anchor);
        }
        let Some((source, chapter)) = self.game.chapters.get_index(at) else { return anchor };
        let (folder, name, ending): (_, &str, _) = match self.format {
            Format::Html => ("", &chapter.stem, ".html"),
            Format::Markdown => ("markdown/", &chapter.stem, ".md"),
            Format::Quoted => ("book/", source, ""),
        };
        address.extend([self.root, folder, &url(name), ending]);
        anchor
    }

    /// Adds the file of a [`reference_page`] to `address`.
    fn reference(self, kind: KindId, page: usize, address: &mut String) {
        let name = self.game.world[kind].name.as_str();
        address.extend([self.root, "reference/"]);
        match page {
            _ if self.format == Format::Quoted => address.push_str(&url(name)),
            0 => address.push_str(&url(&portable_stem(name))),
            _ => _ = write!(address, "{}-{}", url(name), page + 1),
        }
        address.push_str(if self.format == Format::Html { ".html" } else { ".md" });
    }

    /// The address of a file of the output.
    pub fn path(self, path: &str) -> String {
        [self.root, &url(path)].concat()
    }
}
