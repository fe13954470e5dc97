//! Sheets, in stages: `layout` reads the blocks, `fill` works out their values, `set` measures them into pages of
//! marks, and `pdf` and `form` write those.

mod budget;
mod built;
mod fill;
mod fonts;
mod form;
mod layout;
mod letters;
mod marks;
mod pdf;
mod set;
mod stretch;

use std::sync::Arc;

use budget::LineBudget;
pub use built::{path_stem, record_path, render};
use fill::{FilledSheet, Subject};
use fonts::Fonts;
use form::Form;
pub use form::{Imported, form_language, import};
pub use layout::{BLOCKS, Layout};
pub use marks::Paper;
use marks::{Mark, Shape};
use pdf::{Drawing, UsedLetters};

use crate::base::diagnostic::{Diagnostic, Report};
use crate::formula::Ref;
use crate::model::{Game, SheetKind};
use crate::template::GameView;

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Print,
    /// Leaves blank what changes in play.
    Pencil,
    Form,
}

/// A kind's layout and the game's fonts, ready to make any number of sheets.
pub struct Sheets<'a> {
    game: &'a Game,
    layout: Layout,
    fonts: Fonts,
}

/// One record's sheet, or a blank one.
struct SetSheet<'a> {
    filled: FilledSheet<'a>,
    pages: set::Pages,
}

impl<'a> Sheets<'a> {
    pub fn new(view: &'a Arc<GameView>, sheet: &SheetKind, report: &mut Report) -> Option<Self> {
        let (game, mut of_fonts) = (&*view.game, Report::default());
        let (layout, fonts) = rayon::join(
            || Layout::load(view, sheet.kind, report),
            || Fonts::of(game, &mut of_fonts).map(Fonts::warmed),
        );
        report.extend(of_fonts);
        Some(Sheets { game, layout: layout?, fonts: fonts? })
    }

    /// A PDF with a sheet for each of `party`, or a blank one if it is empty.
    pub fn write(&self, party: &[Ref], paper: Paper, manner: Manner, report: &mut Report) -> Option<Vec<u8>> {
        let members: Vec<Subject> = party.iter().cloned().map(Subject::Record).collect();
        self.write_for(if members.is_empty() { &[Subject::Anyone] } else { &members }, paper, manner, report)
    }

    /// Whether a sheet can be filled, set and lettered, which takes a small part of the time that its PDF would.
    fn is_sound(&self, subject: &Subject, paper: Paper, manner: Manner, report: &mut Report) -> bool {
        let Some(sheet) = self.sheet(subject, paper, manner, report) else { return false };
        let is_lettered = |mark: &Mark| !matches!(&mark.shape, Shape::Text(line, _) if line.missing().next().is_some());
        // Only the PDF's writer words that error.
        sheet.pages.marks.iter().flatten().all(is_lettered)
            || self.write_for(std::slice::from_ref(subject), paper, manner, report).is_some()
    }

    fn write_for(&self, members: &[Subject], paper: Paper, manner: Manner, report: &mut Report) -> Option<Vec<u8>> {
        let (world, settings) = (&self.game.world, &self.game.settings);
        let party: Vec<Ref> = members.iter().filter_map(Subject::record).cloned().collect();
        let sheets: Vec<_> = members.iter().map(|subject| self.sheet(subject, paper, manner, report)).collect();
        let sheets: Vec<SetSheet> = sheets.into_iter().collect::<Option<_>>()?;

        let mut drawing = Drawing::new(settings, paper, UsedLetters::new(&self.fonts));
        let mut form = (manner == Manner::Form).then(|| Form::new(self.game, &self.layout));
        let (mut bookmarks, mut page) = (vec![], 1);
        for (sheet, subject) in sheets.iter().zip(members) {
            let member = subject.record().filter(|_| party.len() > 1).map(|this| world.record(this));
            bookmarks.extend(member.map(|member| (member.name.to_string(), page)));
            page += sheet.pages.marks.len();
            sheet.pages.marks.iter().for_each(|marks| drawing.page(marks));
            if let (Some(form), Some(blanks)) = (&mut form, &sheet.filled.blanks) {
                form.add(blanks, &sheet.pages.marks, member.map(|member| &*member.id), &self.fonts, &mut drawing);
            }
        }
        if !drawing.used.missing.is_empty() {
            report.extend(letters::missing(&drawing.used.missing, self.game, &party, &self.layout));
            return None;
        }
        let title = world.words.labelled(&settings.title, &self.caption(members));
        let mut drawn = report.ok(drawing.finish(&title, &bookmarks))?;
        for (message, hint) in std::mem::take(&mut drawn.left_out) {
            let place =
                party.first().map_or_else(|| self.layout.source.start(), |this| world.record(this).span.clone());
            report.push(Diagnostic::warning("layout", &place, message).with_hint(hint));
        }
        report.ok(form.map_or(Ok(()), |form| form.attach(&mut drawn, paper)).map_err(pdf::failed))?;
        report.ok(drawn.into_bytes(manner == Manner::Form))
    }

    /// What a viewer calls the document, after the game's title.
    fn caption(&self, members: &[Subject]) -> String {
        let (world, kind) = (&self.game.world, self.layout.kind);
        match members {
            [Subject::Record(one)] => world.record(one).name.to_string(),
            [Subject::Chooser { field, record }] => {
                world.record(record).fields[*field].read_out(world, &world[kind].fields[*field].ty)
            }
            _ if self.game.characters() != Some(kind) => world[kind].title.clone(),
            [Subject::Anyone] => world.words.word("sheet.caption_blank").to_owned(),
            _ => world.words.word("sheet.caption_party").to_owned(),
        }
    }

    fn sheet(&self, subject: &Subject, paper: Paper, manner: Manner, report: &mut Report) -> Option<SetSheet<'_>> {
        let make = |more_rows| -> Result<SetSheet, Diagnostic> {
            let filled = fill::sheet(self.game, &self.layout, subject, manner, more_rows)?;
            Ok(SetSheet { pages: set::pages(&filled, self.game, &self.fonts, paper)?, filled })
        };
        let grows = manner == Manner::Form || subject.record().is_none();
        let (problem, source) = match if self.layout.stretches { stretch::fitted(make, grows) } else { make(0) } {
            Ok(sheet) => return Some(sheet),
            Err(problem) => (problem, &self.layout.source),
        };
        for problem in source.in_template(vec![problem.or_at(&source.start())]) {
            report.push(match subject.record().map(|this| self.game.world.record(this)) {
                Some(record) => problem.with_related(&record.span, format!("on the sheet of {}", record.name)),
                None => problem,
            });
        }
        None
    }
}
