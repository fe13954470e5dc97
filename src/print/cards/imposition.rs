//! Lays cards edge to edge on the paper, so that one cut parts two, with a mark in the margin for each cut.

use typst::foundations::{Content, Smart};
use typst::layout::{Abs, Frame, FrameItem, Point, Sides, Size};
use typst::model::Document;
use typst::syntax::Span;
use typst::visualize::{Color, FixedStroke, Geometry};
use typst_layout::{Page, PagedDocument};

use crate::base::diagnostic::Diagnostic;
use crate::model::{Deck, PageSize};

// In millimetres.
/// What a home printer cannot reach, and room for the marks.
const MARGIN: f64 = 6.0;
/// The marks start beyond what a card's colour may run over its edge.
const MARK_GAP: f64 = 1.2;
const MARK_LENGTH: f64 = 5.0;
const MARK_WIDTH: f64 = 0.1;

#[derive(Clone, Copy)]
pub struct Imposition {
    paper: PageSize,
    card: PageSize,
    across: usize,
    down: usize,
}

fn point(x: f64, y: f64) -> Point {
    Point::new(Abs::mm(x), Abs::mm(y))
}

impl Imposition {
    /// The paper is turned if it then holds more.
    pub fn of(deck: &Deck) -> Result<Self, Diagnostic> {
        let (card, PageSize { width, height }) = (deck.size, deck.paper);
        let count = |room: f64, each: f64| ((room - 2.0 * MARGIN) / each) as usize;
        let [upright, turned] = [deck.paper, PageSize { width: height, height: width }].map(|paper| Imposition {
            paper,
            card,
            across: count(paper.width, card.width),
            down: count(paper.height, card.height),
        });
        let best = if turned.per_page() > upright.per_page() { turned } else { upright };
        if best.per_page() == 0 {
            let message = format!("these cards do not fit on paper of {width:.0} by {height:.0} mm");
            let hint = format!("choose a larger `paper`, or smaller cards; they need {MARGIN} mm around them");
            return Err(Diagnostic::error("layout", &deck.span, message).with_hint(hint));
        }
        Ok(best)
    }

    fn per_page(self) -> usize {
        self.across * self.down
    }

    /// Each page of `cards` is one card.
    pub fn apply(self, cards: &PagedDocument) -> PagedDocument {
        let pages = cards.pages().chunks(self.per_page()).zip(1..).map(|(cards, number)| Page {
            frame: self.sheet(cards),
            bleed: Sides::splat(Abs::zero()),
            fill: Smart::Auto,
            numbering: None,
            supplement: Content::empty(),
            number,
        });
        PagedDocument::new(pages.collect(), cards.info().clone())
    }

    /// From the paper's left edge to a cut, and from its top.
    fn x(self, cut: usize) -> f64 {
        self.paper.width / 2.0 + self.card.width * (cut as f64 - self.across as f64 / 2.0)
    }

    fn y(self, cut: usize) -> f64 {
        self.paper.height / 2.0 + self.card.height * (cut as f64 - self.down as f64 / 2.0)
    }

    fn sheet(self, cards: &[Page]) -> Frame {
        let mut sheet = Frame::hard(Size::new(Abs::mm(self.paper.width), Abs::mm(self.paper.height)));
        for (at, card) in cards.iter().enumerate() {
            let corner = point(self.x(at % self.across), self.y(at / self.across));
            if let Some(fill) = card.fill_or_transparent() {
                sheet.push(corner, FrameItem::Shape(Geometry::Rect(card.frame.size()).filled(fill), Span::detached()));
            }
            sheet.push_frame(corner, card.frame.clone());
        }
        let (across, down) = (self.across.min(cards.len()), cards.len().div_ceil(self.across));
        let mut mark = |start: Point, length: Point| {
            let line = Geometry::Line(length).stroked(FixedStroke::from_pair(Color::BLACK, Abs::mm(MARK_WIDTH)));
            sheet.push(start, FrameItem::Shape(line, Span::detached()));
        };
        for cut in 0..=across {
            mark(point(self.x(cut), self.y(0) - MARK_GAP), point(0.0, -MARK_LENGTH));
            mark(point(self.x(cut), self.y(down) + MARK_GAP), point(0.0, MARK_LENGTH));
        }
        for cut in 0..=down {
            mark(point(self.x(0) - MARK_GAP, self.y(cut)), point(-MARK_LENGTH, 0.0));
            mark(point(self.x(across) + MARK_GAP, self.y(cut)), point(MARK_LENGTH, 0.0));
        }
        sheet
    }
}
