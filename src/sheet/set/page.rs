//! A whole sheet: its blocks, what it gets besides its layout, and the foot of each page.

use super::flow::{self, Flow, Pages, Piece};
use super::{GAP, Measured, Setter, WRITING};
use crate::model::Game;
use crate::sheet::LineBudget;
use crate::sheet::fill::FilledSheet;
use crate::sheet::fonts::Fonts;
use crate::sheet::layout::Style;
use crate::sheet::marks::{Align, Area, Ink, Mark, Paper, Pen, Shape, mirror};

pub fn pages(sheet: &FilledSheet, game: &Game, fonts: &Fonts, paper: Paper) -> Measured<Pages> {
    let (body, is_form) = (paper.body(), sheet.blanks.is_some());
    // A form's name can change.
    let name = sheet.name.as_deref().filter(|_| !is_form);
    let mut setter = Setter {
        fonts,
        words: game.words(),
        is_form,
        has_spare_room: name.is_some(),
        budget: LineBudget::default(),
        beside_parts: false,
    };
    let mut pages = flow::paginate(setter.sheet(sheet, body.width)?, body)?;
    let count = pages.marks.len();
    for (marks, page) in pages.marks.iter_mut().zip(1..) {
        if let Some(problems) = sheet.problems {
            let area = Area::new(body.x, body.y + body.height + 1.5, body.width, 19.0);
            marks
                .push(Mark { area, shape: Shape::Widget(problems.slot(1), Pen::new(Style::Regular, 7.0, Ink::Alarm)) });
        }
        marks.extend(setter.footer(&game.settings.title, name, page, count, paper));
        if fonts.is_right_to_left {
            mirror(marks, paper.size().0);
        }
    }
    Ok(pages)
}

impl Setter<'_> {
    /// The layout, with what it leaves out before any lines that end it.
    fn sheet(&mut self, sheet: &FilledSheet, width: f32) -> Measured {
        let (mut flow, mut further) = (self.stack(&sheet.blocks, width)?, Flow::new());
        for blocks in &sheet.further {
            further.extend((!further.is_empty()).then_some(Piece::Gap(3.0)));
            further.extend(self.stack(blocks, width)?);
        }
        let waivers = self.paragraph(&sheet.waivers.join("\n"), WRITING.sized(8.0), 0.0, width)?;
        let added =
            [(self.words.word("sheet.further_choices"), further), (self.words.word("sheet.exceptions"), waivers)];
        let ends_in_lines = |piece: &Piece| match piece {
            Piece::Columns(columns) => columns.iter().all(|(_, flow)| flow.len() == 1 && flow[0].fills()),
            _ => piece.fills(),
        };
        let last = if flow.back().is_some_and(ends_in_lines) { flow.pop_back() } else { None };
        for (title, mut body) in added.into_iter().filter(|(_, body)| !body.is_empty()) {
            body.push_front(Piece::Gap(2.0));
            flow.extend((!matches!(flow.back(), Some(Piece::Gap(_)))).then_some(Piece::Gap(GAP)));
            flow.extend([self.headed(title, body, width), Piece::Gap(GAP)]);
        }
        flow.extend(last);
        Ok(flow)
    }

    fn footer(&self, title: &str, name: Option<&str>, page: usize, count: usize, paper: Paper) -> Vec<Mark> {
        let (body, pen) = (paper.body(), Pen::new(Style::Italic, 7.0, Ink::Grey));
        let area = Area::new(body.x, paper.size().1 - 25.0, body.width, 9.0);
        let mut marks = self.fonts.fit(title, pen, Area { width: body.width * 0.38, ..area });
        let number = (count > 1).then(|| self.words.say("sheet.page", &[("page", &page), ("pages", &count)]));
        let name = name.filter(|name| page > 1 && self.fonts.width(name, pen) < body.width * 0.45);
        let right = name.into_iter().chain(number.as_deref()).collect::<Vec<_>>().join(", ");
        let area = Area { x: body.x + body.width * 0.4, width: body.width * 0.6, ..area };
        marks.extend(self.fonts.fit(&right, pen.aligned(Align::End), area));
        marks
    }
}
