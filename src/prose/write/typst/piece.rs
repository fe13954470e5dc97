//! What print tells apart in prose.

use std::sync::Arc;

use crate::formula::{KindId, Picture, Ref};

pub enum Piece {
    Text(String),
    Element(Part, Vec<Piece>),
}

/// The name in a `Style`, a `Sign`, a `Group` or a `Break` is that of a function of Typst's or of `prose.typ`.
pub enum Part {
    Style(&'static str),
    /// It is set as its words alone, unless it leads outside or a book turns it into a `Jump`.
    Link(Destination),
    /// To a label, with or without its page.
    Jump(String, bool),
    /// A place with a label.
    Spot(String),
    /// A line break, or a box to tick.
    Sign(&'static str),
    /// With its label. A later mention has no children.
    Footnote(String),
    /// Its children are the words that stand for it.
    Picture(Box<Shown>),
    Formula,

    Paragraph,
    /// A picture or a formula on a line of its own.
    Display,
    /// With its level, and its label if it has one.
    Heading(usize, Option<String>),
    /// Of a box, a stat block or a value.
    Title,
    /// Blocks that are set together, such as a quotation.
    Group(&'static str),
    /// With its tone.
    Callout(&'static str),
    Example,
    /// The height of each bar. It holds its caption as a title, and its table.
    Chart(Vec<f64>),
    /// Code, with its lines and spaces.
    Listing,
    /// With its first number, if it has numbers.
    List(Option<u32>),
    Item,
    Table,
    Row,
    Cell(Cell),
    /// A rule, or the end of a page or a column.
    Break(&'static str),
    /// The stat block of a record. It has no children until they are filled in.
    Entry(Ref),
    /// A value after its label, which is its title.
    Fact,
    /// Facts side by side, each under its label.
    Figures,
}

pub enum Destination {
    /// As the whole book spells it.
    Anchor(String),
    Record(Ref),
    Kind(KindId),
    Outside(String),
}

pub struct Shown {
    pub picture: Arc<Picture>,
    pub caption: String,
    /// In pixels.
    pub width: Option<u32>,
    pub height: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Cell {
    /// As Typst names it.
    pub alignment: &'static str,
    pub is_header: bool,
    pub columns: usize,
    pub rows: usize,
}

impl Cell {
    pub fn new(alignment: &'static str, is_header: bool) -> Self {
        Cell { alignment, is_header, columns: 1, rows: 1 }
    }
}

impl Part {
    pub fn is_block(&self) -> bool {
        use Part::{Footnote, Formula, Jump, Link, Picture, Sign, Spot, Style};
        !matches!(self, Style(_) | Link(_) | Jump(..) | Spot(_) | Sign(_) | Footnote(_) | Picture(_) | Formula)
    }

    pub fn of(self, children: impl IntoIterator<Item = Piece>) -> Piece {
        Piece::Element(self, children.into_iter().collect())
    }
}

impl Piece {
    pub fn text(text: impl Into<String>) -> Self {
        Piece::Text(text.into())
    }

    pub fn part(&self) -> Option<&Part> {
        if let Piece::Element(part, _) = self { Some(part) } else { None }
    }

    pub fn children(&self) -> &[Piece] {
        if let Piece::Element(_, children) = self { children } else { &[] }
    }

    pub fn is_block(&self) -> bool {
        self.part().is_some_and(Part::is_block)
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Piece::Text(text) if text.trim_ascii().is_empty())
    }
}

/// What a reader sees in the line, with a line break after each block.
pub fn words(pieces: &[Piece]) -> String {
    fn collect(pieces: &[Piece], out: &mut String) {
        for piece in pieces {
            match piece {
                Piece::Text(text) => out.push_str(text),
                Piece::Element(Part::Footnote(_) | Part::Picture(_) | Part::Style("badge"), _) => {}
                Piece::Element(Part::Sign(_), _) => out.push('\n'),
                Piece::Element(part, children) => {
                    collect(children, out);
                    if part.is_block() && !out.ends_with('\n') {
                        out.push('\n');
                    }
                }
            }
        }
    }
    let mut out = String::new();
    collect(pieces, &mut out);
    out.trim().to_owned()
}
