//! The pages of the reference section, by name.

use crate::base::Span;
use crate::base::escape::url;
use crate::formula::{KindId, World};
use crate::prose::reference_page;

#[derive(Clone, Copy, PartialEq)]
pub enum ReferencePage {
    /// A kind, and which of its pages, from 0.
    Kind(KindId, usize),
    Rules,
    Waivers,
}

impl ReferencePage {
    /// Less its ending. No kind's name has a `-`.
    pub fn path(self, world: &World) -> String {
        match self {
            ReferencePage::Kind(kind, page) => reference_page(world, kind, page),
            ReferencePage::Rules => "reference/all-rules".to_owned(),
            ReferencePage::Waivers => "reference/all-waivers".to_owned(),
        }
    }

    /// Its address on the site, from the game's folder.
    pub fn address(self, world: &World) -> String {
        url(&(self.path(world) + ".html")).into_owned()
    }

    pub fn title(self, world: &World) -> &str {
        match self {
            ReferencePage::Kind(kind, _) => &world[kind].title,
            ReferencePage::Rules => world.words.word("book.rules"),
            ReferencePage::Waivers => world.words.word("book.waivers"),
        }
    }

    /// Less its folder and ending.
    pub fn template(self) -> &'static str {
        match self {
            ReferencePage::Kind(..) => "reference",
            ReferencePage::Rules => "reference-rules",
            ReferencePage::Waivers => "reference-waivers",
        }
    }

    pub fn source(self, world: &World) -> Option<&Span> {
        if let ReferencePage::Kind(kind, _) = self { Some(&world[kind].name.span) } else { None }
    }
}
