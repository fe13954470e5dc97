//! Measures a filled sheet and sets it as marks on pages. No formula is worked out here.

mod boxes;
mod cells;
mod columns;
mod flow;
mod page;
mod table;
mod track;

pub use flow::Pages;
use flow::{Flow, LINE_PITCH, Lines, Piece, Strip};
pub use page::pages;

use super::LineBudget;
use super::fill::{BlankId, Filled, FilledBlock};
use super::fonts::{Fonts, Line};
use super::layout::{Fixed, Style};
use super::marks::{Align, Area, Ink, Mark, Pen};
use crate::base::diagnostic::Diagnostic;
use crate::language::Catalogue;

type Measured<T = Flow> = Result<T, Diagnostic>;

const GAP: f32 = 6.0;
/// A taller section would leave too large a gap behind.
const TALLEST_KEPT_TOGETHER: f32 = 200.0;
/// What a taller one needs to be worth starting.
const FAIR_START: f32 = 80.0;
const LABEL: Pen = Pen::new(Style::Regular, 7.0, Ink::Grey);
const HINT: Pen = Pen::new(Style::Italic, 6.5, Ink::Grey);
const WRITING: Pen = Pen::new(Style::Regular, 9.0, Ink::Black);

struct Setter<'a> {
    fonts: &'a Fonts,
    words: &'a Catalogue,
    is_form: bool,
    /// On a filled sheet for print, room to write in is not worth a page of its own.
    has_spare_room: bool,
    budget: LineBudget,
    /// Whether the block being set shares its row with a stat box that has parts.
    beside_parts: bool,
}

/// The `number`th stretch of a block of lines.
fn ruled(blank: Option<BlankId>, number: usize, width: f32) -> Lines {
    Lines { width, widget: blank.map(|blank| (blank.slot(number), WRITING.sized(10.0))) }
}

impl Setter<'_> {
    fn stack(&mut self, blocks: &[FilledBlock], width: f32) -> Measured {
        let (mut flow, mut gap) = (Flow::new(), 0.0);
        for block in blocks {
            let pieces = self.block(&block.content, width).map_err(|problem| problem.or_at(block.span))?;
            if pieces.is_empty() {
                continue;
            }
            let is_room = matches!(block.content, Filled::Fixed(Fixed::Space { .. } | Fixed::Break));
            let is_tight = is_room || matches!(block.content, Filled::Lines { .. });
            flow.extend((gap > 0.0 && !is_tight).then_some(Piece::Gap(gap)));
            flow.extend(pieces);
            gap = match block.content {
                _ if is_room => 0.0,
                Filled::Field { .. } | Filled::Fixed(Fixed::Text { .. }) => 3.0,
                _ => GAP,
            };
        }
        Ok(flow)
    }

    fn block(&mut self, block: &Filled, width: f32) -> Measured {
        self.budget.spend(1)?;
        if width < 12.0 {
            return Err(Diagnostic::unplaced("layout", "there is no room for this block")
                .with_hint("put fewer blocks in its row, or give it more `width`"));
        }
        let one = |piece| Flow::from([piece]);
        Ok(match block {
            Filled::Fixed(Fixed::Title { text, subtitle }) => one(Piece::Strip(self.title(text, subtitle, width))),
            Filled::Fixed(Fixed::Text { text, style, size }) => {
                self.paragraph(text, Pen::new(*style, *size, Ink::Black), 0.0, width)?
            }
            Filled::Fixed(Fixed::Space { height }) => one(Piece::Gap(*height)),
            Filled::Fixed(Fixed::Break) => one(Piece::Break),
            Filled::Row { blocks, across, gap } => self.row(blocks, *across, *gap, width)?,
            Filled::Column(blocks) => self.stack(blocks, width)?,
            Filled::Section { title, together, blocks } => {
                let mut body = self.stack(blocks, width)?;
                if blocks.first().is_some_and(|first| !matches!(first.content, Filled::Table(_) | Filled::Lines { .. }))
                {
                    body.push_front(Piece::Gap(3.0));
                }
                let height = together.then(|| flow::height(&body));
                let keeps = height.map(|height| if height <= TALLEST_KEPT_TOGETHER { height } else { FAIR_START });
                let mut section = self.headed(title, body, width);
                if let (Piece::Headed { head, .. }, Some(keeps)) = (&mut section, keeps) {
                    head.keeps = keeps;
                }
                one(section)
            }
            Filled::Lines { count: None, blank } => one(Piece::Fill(ruled(*blank, 1, width))),
            Filled::Lines { count: Some(count), blank } => self.lines(*count, *blank, width)?,
            Filled::Field { value, cell, lines, size } => self.field(value, cell, *lines, *size, width)?,
            Filled::Stat { value, cell, beside, parts, hint } => {
                let mut strip = self.stat(value, cell, beside, parts, width);
                if let Some(hint) = hint {
                    self.add_hint(&mut strip, hint, width)?;
                }
                one(Piece::Strip(strip))
            }
            Filled::Picture { label, picture, height } => {
                one(Piece::Strip(self.picture(label, picture, *height, width)))
            }
            Filled::Track(track) => self.track(track, width)?,
            Filled::Table(table) => self.table(table, width)?,
        })
    }

    /// A form's field cannot break across pages, so many lines are several fields.
    fn lines(&mut self, count: usize, blank: Option<BlankId>, width: f32) -> Measured {
        self.budget.spend(count)?;
        let (mut flow, batch) = (Flow::new(), if self.is_form { 12 } else { 1 });
        for (done, number) in (0..count).step_by(batch).zip(1..) {
            let here = batch.min(count - done);
            let strip = Strip::new(LINE_PITCH * here as f32, ruled(blank, number, width).marks(here));
            flow.push_back(Piece::Strip(Strip { spare: self.has_spare_room, ..strip }));
        }
        Ok(flow)
    }

    fn row(&mut self, blocks: &[FilledBlock], across: Option<usize>, gap: Option<f32>, width: f32) -> Measured {
        let gap = gap.unwrap_or(match blocks {
            _ if blocks.iter().all(|block| matches!(block.content, Filled::Stat { .. })) => GAP,
            _ if blocks.iter().all(|block| matches!(block.content, Filled::Field { .. } | Filled::Stat { .. })) => 8.0,
            _ => 12.0,
        });
        let mut flow = Flow::new();
        for blocks in blocks.chunks(across.unwrap_or(blocks.len()).max(1)) {
            let room = width - gap * (across.unwrap_or(blocks.len()) - 1) as f32;
            let shares: f32 = blocks.iter().map(|block| block.share).sum();
            let has_parts =
                blocks.iter().any(|block| matches!(&block.content, Filled::Stat { parts, .. } if !parts.is_empty()));
            let (mut columns, mut x) = (vec![], 0.0);
            for block in blocks {
                self.beside_parts = has_parts && matches!(block.content, Filled::Stat { .. });
                let own = across.map_or(room * block.share / shares, |across| room / across as f32);
                columns.push((x, self.stack(std::slice::from_ref(block), own)?));
                x += own + gap;
            }
            let is_fields = blocks.iter().all(|block| matches!(block.content, Filled::Field { .. }));
            flow.extend((!flow.is_empty()).then_some(Piece::Gap(if is_fields { 3.0 } else { GAP })));
            flow.push_back(Piece::Columns(columns));
        }
        Ok(flow)
    }

    fn title(&self, text: &str, subtitle: &str, width: f32) -> Strip {
        let small = Pen::new(Style::Italic, 10.0, Ink::Grey).aligned(Align::End);
        let aside = self.fonts.width(subtitle, small).min(width * 0.45);
        let large = Pen::new(Style::Bold, 21.0, Ink::Accent);
        let mut marks = self.fonts.fit(text, large, Area::new(0.0, 0.0, (width - aside - 8.0).max(4.0), 25.0));
        marks.extend(self.fonts.fit(subtitle, small, Area::new(width - aside, 9.0, aside, 14.0)));
        marks.extend([Mark::rule(0.0, 26.5, width, Ink::Accent, 1.3), Mark::rule(0.0, 28.8, width, Ink::Accent, 0.4)]);
        Strip::new(30.0, marks)
    }

    fn headed(&self, title: &str, body: Flow, width: f32) -> Piece {
        let heading = |title: &str| {
            let pen = self.fonts.for_line(title, Pen::new(Style::Bold, 10.5, Ink::Accent), width, 8.0);
            let lines = self.fonts.wrap(title, pen, width);
            let height = 14.0 + pen.leading() * lines.len().saturating_sub(1) as f32;
            let mut marks = self.fonts.set(&lines, pen, Area::new(0.0, 0.0, width, height - 1.0));
            marks.push(Mark::rule(0.0, height - 0.5, width, Ink::Accent, 0.8));
            Strip::new(height, marks)
        };
        Piece::Headed {
            head: heading(title),
            again: heading(&self.words.say("sheet.continued", &[("title", &title)])),
            body,
        }
    }

    /// A strip for each line, so that a page can break between any two.
    fn paragraph(&mut self, text: &str, pen: Pen, indent: f32, width: f32) -> Measured {
        let area = Area::new(indent, 0.0, width - indent, pen.leading() + 0.5);
        let lines = self.wrap(text, pen, area.width)?;
        Ok(lines.chunks(1).map(|line| Piece::Strip(Strip::new(area.height, self.fonts.set(line, pen, area)))).collect())
    }

    fn wrap(&mut self, text: &str, pen: Pen, width: f32) -> Measured<Vec<Line>> {
        self.budget.spend_on(text)?;
        let lines = self.fonts.wrap(text, pen, width);
        self.budget.spend(lines.len().saturating_sub(1))?;
        Ok(lines)
    }
}
