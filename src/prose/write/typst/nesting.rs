//! Builds a tree from starts and ends. Those of HTML may be missing, or come in any order.

use super::piece::{Part, Piece};
use crate::base::limits;

/// Typst bounds how deep a layout nests. What lies deeper is set with no box, list or style of its own.
const DEEPEST: usize = 12;

struct Open {
    /// `None` for a block that has no look.
    part: Option<Part>,
    /// `None` for one of Markdown's, which no tag can end.
    tag: Option<String>,
    first_child: usize,
}

#[derive(Default)]
pub struct Nesting {
    /// The children so far of each element that is open, after those of the root.
    pieces: Vec<Piece>,
    open: Vec<Open>,
    /// The tags that end when the Markdown element that is open does.
    late: Vec<String>,
}

impl Nesting {
    pub fn push(&mut self, piece: Piece) {
        self.pieces.push(piece);
    }

    pub fn is_in(&self, wanted: impl Fn(&Part) -> bool) -> bool {
        self.open.iter().filter_map(|open| open.part.as_ref()).any(wanted)
    }

    pub fn start(&mut self, part: Option<Part>) {
        self.open.push(Open { part, tag: None, first_child: self.pieces.len() });
    }

    pub fn end(&mut self) {
        while self.open.last().is_some_and(|open| open.tag.is_some()) {
            self.close();
        }
        self.close();
        for tag in std::mem::take(&mut self.late) {
            self.end_tag(&tag);
        }
    }

    pub fn start_tag(&mut self, tag: &str, part: Option<Part>) {
        if self.open.len() < limits::NESTING {
            self.open.push(Open { part, tag: Some(tag.to_owned()), first_child: self.pieces.len() });
        }
    }

    pub fn end_tag(&mut self, tag: &str) {
        let Some(at) = self.open.iter().rposition(|open| open.tag.as_deref() == Some(tag)) else { return };
        if self.open[at..].iter().any(|open| open.tag.is_none()) {
            return self.late.push(tag.to_owned());
        }
        while self.open.len() > at {
            self.close();
        }
    }

    /// Ends one of `tags` that needs no end, unless one of `holders` has started since.
    pub fn end_unfinished(&mut self, tags: &[&str], holders: &[&str]) {
        let inside = |open: &&Open| open.tag.as_deref().is_some_and(|tag| !holders.contains(&tag));
        let mut names = self.open.iter().rev().take_while(inside).filter_map(|open| open.tag.clone());
        if let Some(tag) = names.find(|tag| tags.contains(&tag.as_str())) {
            self.end_tag(&tag);
        }
    }

    pub fn finish(mut self) -> Vec<Piece> {
        while !self.open.is_empty() {
            self.close();
        }
        self.pieces
    }

    fn close(&mut self) {
        let Some(Open { part, first_child, .. }) = self.open.pop() else { return };
        let children = self.pieces.split_off(first_child);
        let is_deep = self.open.iter().filter(|open| open.part.is_some()).count() >= DEEPEST;
        let is_tight = |part: &Part| matches!(part, Part::Item | Part::Cell(_));
        let has_displays = !self.is_in(is_tight) && !part.as_ref().is_some_and(is_tight);
        let is_wrapped_picture = matches!(&children[..], [Piece::Element(Part::Picture(_), _)]);
        match part {
            Some(part @ (Part::Listing | Part::Picture(_))) => self.push(part.of(children)),
            Some(part @ (Part::Heading(..) | Part::Title)) => self.push(part.of(line(children))),
            Some(part @ Part::Footnote(_)) => self.push(part.of(blocks(children, false))),
            Some(part) if !part.is_block() => {
                if is_deep || is_wrapped_picture || children.iter().any(Piece::is_block) {
                    self.pieces.extend(children);
                } else {
                    self.push(part.of(children));
                }
            }
            Some(part) if !is_deep => self.push(part.of(blocks(children, has_displays))),
            _ => self.pieces.extend(blocks(children, has_displays)),
        }
    }
}

/// With a paragraph around each run of words.
pub fn paragraphs(pieces: Vec<Piece>) -> Vec<Piece> {
    blocks(pieces, true)
}

fn blocks(pieces: Vec<Piece>, has_displays: bool) -> Vec<Piece> {
    let (mut found, mut run, mut line_start) = (vec![], Vec::<Piece>::new(), 0);
    let end_paragraph = |run: Vec<Piece>, found: &mut Vec<Piece>| {
        if !run.iter().all(Piece::is_blank) {
            found.push(Part::Paragraph.of(line(run)));
        }
    };
    for piece in pieces.into_iter().map(Some).chain([None]) {
        let ends_run = piece.as_ref().is_none_or(Piece::is_block);
        if ends_run || matches!(&piece, Some(Piece::Text(text)) if text == "\n") {
            let mut parts = run[line_start..].iter().filter(|piece| !piece.is_blank()).map(Piece::part);
            let stands_alone = match (parts.next(), parts.next()) {
                (Some(Some(Part::Picture(_))), None) => true,
                (Some(Some(Part::Formula)), None) => has_displays,
                _ => false,
            };
            if stands_alone {
                let display = Part::Display.of(line(run.split_off(line_start)));
                end_paragraph(std::mem::take(&mut run), &mut found);
                found.push(display);
            }
            line_start = run.len();
        }
        if ends_run {
            end_paragraph(std::mem::take(&mut run), &mut found);
            line_start = 0;
            found.extend(piece);
        } else {
            run.extend(piece);
        }
    }
    found
}

/// With its white space as a browser shows it.
fn line(pieces: Vec<Piece>) -> Vec<Piece> {
    let mut line = collapsed(pieces, &mut true);
    if let Some(Piece::Text(last)) = line.last_mut() {
        last.truncate(last.trim_ascii_end().len());
    }
    line.pop_if(|last| last.is_blank());
    line
}

fn collapsed(pieces: Vec<Piece>, follows_space: &mut bool) -> Vec<Piece> {
    let mut found = vec![];
    for piece in pieces {
        match piece {
            Piece::Text(text) => {
                let mut kept = String::with_capacity(text.len());
                for letter in text.chars() {
                    let is_space = letter.is_ascii_whitespace();
                    if !is_space || !*follows_space {
                        kept.push(if is_space { ' ' } else { letter });
                    }
                    *follows_space = is_space;
                }
                match found.last_mut() {
                    Some(Piece::Text(before)) => before.push_str(&kept),
                    _ if kept.is_empty() => {}
                    _ => found.push(Piece::Text(kept)),
                }
            }
            Piece::Element(part @ (Part::Style(_) | Part::Link(_) | Part::Formula), children) => {
                found.push(part.of(collapsed(children, follows_space)));
            }
            Piece::Element(Part::Spot(_), _) => found.push(piece),
            Piece::Element(..) => {
                *follows_space = matches!(piece.part(), Some(Part::Sign(_)));
                found.push(piece);
            }
        }
    }
    found
}
