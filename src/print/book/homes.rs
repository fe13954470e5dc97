//! Finds where the book sets out each record: in a stat block, under a heading, in a table's row or in a list.

use rustc_hash::FxHashMap;

use super::labels::Labels;
use crate::formula::{Ref, to_id};
use crate::prose::typst::{Destination, Part, Piece, words};
use crate::template::GameView;

/// How much of a description must stand at a place, in characters, and within how many blocks of a heading.
const QUOTED: usize = 40;
const BLOCKS_UNDER_HEADING: usize = 3;

/// How sure it is that a place sets out a record. Of equals, the first wins.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Claim {
    Named,
    Described,
    StatBlock,
}

pub struct Homes<'a> {
    view: &'a GameView,
    /// Each record's label.
    found: FxHashMap<Ref, (Claim, String)>,
}

impl<'a> Homes<'a> {
    pub fn new(view: &'a GameView) -> Self {
        Homes { view, found: FxHashMap::default() }
    }

    pub fn of(&self, record: &Ref) -> Option<&str> {
        self.found.get(record).map(|(_, label)| label.as_str())
    }

    /// Labels each place that is the best so far for some record.
    pub fn search(&mut self, blocks: &mut [Piece], labels: &mut Labels) {
        for at in 0..blocks.len() {
            for (record, claim) in self.claims(&blocks[at..]) {
                if self.found.get(&record).is_none_or(|(known, _)| claim > *known)
                    && let Some(label) = labels.mark(&mut blocks[at])
                {
                    self.found.insert(record, (claim, label));
                }
            }
            match &mut blocks[at] {
                Piece::Element(Part::Entry(_) | Part::Row | Part::Listing | Part::Paragraph, _) | Piece::Text(_) => {}
                Piece::Element(_, children) => self.search(children, labels),
            }
        }
    }

    /// Those of the first of `blocks`.
    fn claims(&self, blocks: &[Piece]) -> Vec<(Ref, Claim)> {
        let Piece::Element(part, children) = &blocks[0] else { return vec![] };
        let is_heading = |block: &Piece| matches!(block.part(), Some(Part::Heading(..)));
        let (name, body) = match (part, &children[..]) {
            (Part::Entry(record), _) => return vec![(record.clone(), Claim::StatBlock)],
            (Part::Heading(..), _) => {
                let under = blocks[1..].iter().take(BLOCKS_UNDER_HEADING).take_while(|block| !is_heading(block));
                (&children[..], &blocks[1..1 + under.count()])
            }
            (Part::Row, cells) if cells.iter().any(is_in_body) => {
                // A table to roll on starts with its numbers.
                let is_named = |cell: &&Piece| words(cell.children()).contains(char::is_alphabetic);
                (cells.iter().take(2).find(is_named).map_or(&[][..], Piece::children), cells)
            }
            (Part::Paragraph, [Piece::Element(Part::Style("bold"), name), ..]) => (&name[..], &blocks[..1]),
            _ => return vec![],
        };
        let linked = only_link(name);
        let records = linked.map_or_else(|| self.named(&words(name)), |record| vec![record.clone()]);
        let is_certain = linked.is_some() || (is_heading(&blocks[0]) && records.len() == 1);
        let body = if records.is_empty() { String::new() } else { words(body) };
        let claim = |record: &Ref| match self.opening(record) {
            Some(opening) if body.contains(&opening) => Some(Claim::Described),
            None if is_certain && is_heading(&blocks[0]) => Some(Claim::Described),
            _ => is_certain.then_some(Claim::Named),
        };
        records.iter().filter_map(|record| Some((record.clone(), claim(record)?))).collect()
    }

    fn named(&self, name: &str) -> Vec<Ref> {
        let (world, id) = (self.view.world(), to_id(name));
        let kinds = world.kind_ids().filter(|kind| !world[*kind].inline);
        let alike = kinds.flat_map(|kind| world.matches(kind, &id).iter().map(move |at| Ref::Listed(kind, *at)));
        alike.filter(|record| world.record(record).named && to_id(&world.record(record).name) == id).collect()
    }

    /// The first words of its description.
    fn opening(&self, record: &Ref) -> Option<String> {
        let line = self.view.description(record)?.text.lines().next()?;
        Some(line.chars().take(QUOTED).collect())
    }
}

fn is_in_body(cell: &Piece) -> bool {
    matches!(cell.part(), Some(Part::Cell(cell)) if !cell.is_header)
}

/// The record, if the words are a link to it and no more.
fn only_link(pieces: &[Piece]) -> Option<&Ref> {
    let mut shown = pieces.iter().filter(|piece| !words(std::slice::from_ref(*piece)).is_empty());
    match (shown.next()?, shown.next()) {
        (Piece::Element(Part::Link(Destination::Record(record)), _), None) => Some(record),
        (piece, None) => only_link(piece.children()),
        _ => None,
    }
}
