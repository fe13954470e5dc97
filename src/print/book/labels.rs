//! The places in a book that a link or the index can lead to.

use rustc_hash::FxHashSet;

use crate::prose::typst::{Part, Piece};

#[derive(Default)]
pub struct Labels(FxHashSet<String>);

impl Labels {
    pub fn has(&self, label: &str) -> bool {
        self.0.contains(label)
    }

    pub fn fresh(&mut self) -> String {
        let mut labels = (self.0.len()..).map(|number| format!("place {number}"));
        let label = labels.find(|label| !self.has(label)).unwrap_or_default();
        self.0.insert(label.clone());
        label
    }

    /// Takes in the author's own. Typst refuses a link to a label that two places have, so the first keeps it.
    pub fn gather(&mut self, pieces: &mut [Piece]) {
        for piece in pieces {
            let Piece::Element(part, children) = piece else { continue };
            match part {
                Part::Listing | Part::Picture(_) => continue,
                Part::Spot(label) | Part::Heading(_, Some(label)) if !self.0.insert(label.clone()) => {
                    *label = self.fresh();
                }
                _ => {}
            }
            self.gather(children);
        }
    }

    /// The label of the first line in `block`, which it gains if need be.
    pub fn mark(&mut self, block: &mut Piece) -> Option<String> {
        match block {
            Piece::Element(Part::Heading(_, label), _) => Some(label.get_or_insert_with(|| self.fresh()).clone()),
            Piece::Element(Part::Paragraph | Part::Formula, line) => {
                let label = self.fresh();
                line.insert(0, Part::Spot(label.clone()).of([]));
                Some(label)
            }
            Piece::Element(part, children) if part.is_block() && !matches!(part, Part::Listing) => {
                children.iter_mut().find_map(|child| self.mark(child))
            }
            _ => None,
        }
    }
}
