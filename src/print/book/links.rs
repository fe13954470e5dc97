//! Makes each link live that leads to something in the book, and notes on the way what the index lists.

use rustc_hash::FxHashMap;

use super::homes::Homes;
use super::index::Index;
use super::labels::Labels;
use crate::formula::{KindId, Ref};
use crate::prose::typst::{Destination, Part, Piece, words};

pub struct Linker<'a> {
    pub homes: &'a Homes<'a>,
    /// The label of each kind in the reference.
    pub kinds: &'a FxHashMap<KindId, String>,
    pub labels: &'a mut Labels,
    pub index: &'a mut Index,
    /// The labels of the places in running text that link to each record.
    pub mentions: FxHashMap<Ref, Vec<String>>,
}

/// What stands around a piece.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    /// A table or a stat block, whose links are too many to index.
    in_figures: bool,
    in_heading: bool,
    in_link: bool,
}

impl Linker<'_> {
    pub fn link(&mut self, pieces: &mut [Piece], setting: Setting) {
        let own =
            if let Some(Part::Spot(label)) = pieces.first().and_then(Piece::part) { Some(label.clone()) } else { None };
        for piece in pieces {
            if let Piece::Element(Part::Formula, line) = piece
                && let Some(label) = line.first().filter(|first| matches!(first.part(), Some(Part::Style("bold"))))
            {
                let term = words(label.children());
                self.index.define(&term, self.labels.mark(piece).as_deref());
            }
            let Piece::Element(part, children) = piece else { continue };
            let mut inside = setting;
            match part {
                Part::Listing | Part::Picture(_) => continue,
                Part::Table | Part::Entry(_) => inside.in_figures = true,
                Part::Heading(_, label) => {
                    inside.in_heading = true;
                    if !setting.in_figures {
                        self.index.define(&words(children), label.as_deref());
                    }
                }
                Part::Link(destination) if !setting.in_link => {
                    inside.in_link = true;
                    if let Destination::Record(record) = destination
                        && !setting.in_figures
                    {
                        // Typst gives a place at the start of a word to the line before.
                        let label = self.labels.fresh();
                        children.push(Part::Spot(label.clone()).of([]));
                        self.mentions.entry(record.clone()).or_default().push(label);
                    }
                    if let Some((label, has_page)) = self.label(destination) {
                        let is_here = !has_page && own.as_ref() == Some(&label);
                        *part = if is_here {
                            Part::Style("own-name")
                        } else {
                            Part::Jump(label, has_page && !setting.in_heading)
                        };
                    }
                }
                _ => {}
            }
            self.link(children, inside);
        }
    }

    /// With whether a link to it is a cross-reference.
    fn label(&self, destination: &Destination) -> Option<(String, bool)> {
        match destination {
            Destination::Anchor(anchor) => self.labels.has(anchor).then(|| (anchor.clone(), true)),
            Destination::Kind(kind) => Some((self.kinds.get(kind)?.clone(), true)),
            Destination::Record(record) => Some((self.homes.of(record)?.to_owned(), false)),
            Destination::Outside(_) => None,
        }
    }
}
