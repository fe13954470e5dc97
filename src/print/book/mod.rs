//! The rulebook: a `Manuscript` of the chapters, the reference and the index, written as a project.

mod homes;
mod index;
mod labels;
mod links;
mod manuscript;
mod reference;

use std::fmt::Write;

use manuscript::Manuscript;

use super::design::{self, optional};
use super::length::admit_chapters;
use super::{Project, text};
use crate::base::Making;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::escape::typst as string;
use crate::book::Book;
use crate::model::{Game, PageSize};
use crate::prose::typst::{Part, Piece, words};

const IMPORT: &str = "#import \"/templates/print/book.typ\": *\n";
/// The site of a smaller game is made so soon that its book's reference need not be measured first.
const MANY_RECORDS: usize = 10_000;

/// How a book is set. Lengths are in millimetres.
#[derive(Clone, Copy)]
pub struct Edition {
    pub size: PageSize,
    pub columns: u8,
    /// Only a book for a press has one.
    pub bleed: Option<f64>,
    pub spine: Option<f64>,
}

impl Edition {
    /// For screens and home printers, as the game's settings ask.
    pub fn of(game: &Game) -> Self {
        let size = game.page_size();
        let columns = game.settings.print.as_ref().and_then(|print| print.columns).unwrap_or(size.columns());
        Edition { size, columns, bleed: None, spine: None }
    }

    fn start<'g>(self, game: &'g Game, is_long: bool, report: &mut Report) -> Option<Project<'g>> {
        let mut project = Project::new(game, report)?;
        design::add(&mut project, game, self.bleed.is_some());
        let (Edition { size: PageSize { width, height }, columns, .. }, bleed) = (self, self.bleed.unwrap_or(0.0));
        let pages =
            format!("(width: {width}mm, height: {height}mm, columns: {columns}, bleed: {bleed}mm, is-long: {is_long})");
        project.add("pages.typ", format!("#let pages = {pages}\n"));
        Some(project)
    }

    fn cover_source(self) -> Option<String> {
        self.spine.map(|spine| format!("{IMPORT}#wrap-around({spine}mm)\n"))
    }
}

/// Refuses a book that is too long before the rest of its game is made.
pub fn admit(book: &Book, making: Making) -> Result<(), Diagnostic> {
    let records = book.game().world.record_count();
    if making == Making::Now && records > MANY_RECORDS { Manuscript::of(book).map(drop) } else { admit_chapters(book) }
}

pub fn rulebook(book: &Book, report: &mut Report) -> Option<Vec<u8>> {
    project(book, Edition::of(book.game()), report)?.pdf(report)
}

/// The cover of a book whose spine is known, as one sheet.
pub fn cover<'g>(game: &'g Game, edition: Edition, report: &mut Report) -> Option<Project<'g>> {
    let mut project = edition.start(game, false, report)?;
    project.add("main.typ", edition.cover_source()?);
    Some(project)
}

pub fn project<'g>(book: &'g Book, edition: Edition, report: &mut Report) -> Option<Project<'g>> {
    let game = book.game();
    let manuscript = report.ok(Manuscript::of(book))?;
    let mut project = edition.start(game, manuscript.is_long, report)?;
    let (mut contents, mut body, mut parts) = (String::new(), String::new(), 0);
    for (at, blocks) in manuscript.chapters.iter().enumerate() {
        let [Piece::Element(Part::Heading(_, label), title), blocks @ ..] = &blocks[..] else { continue };
        let source = game.chapters.get_index(at).map(|(_, chapter)| chapter);
        let part = source.and_then(|_| game.part_title(at));
        if let Some(part) = part.filter(|_| at == 0 || game.changes_part(at)) {
            parts += 1;
            let arguments = format!("number: {parts}, title: {}, name: \"part {parts}\"", string(part));
            _ = writeln!(contents, "  (level: 0, {arguments}),");
            _ = writeln!(body, "#part({arguments})");
        }
        let number = source.and_then(|chapter| chapter.number).map_or("none".to_owned(), |number| number.to_string());
        let arguments =
            format!("number: {number}, title: {}, name: {}", string(&words(title)), optional(label.as_deref()));
        _ = writeln!(contents, "  (level: 1, {arguments}),");
        contents.extend(blocks.iter().map(sections));
        let path = source.map_or("reference.typ".to_owned(), |_| format!("chapters/{:02}.typ", at + 1));
        let (title, blocks) = (text::write_line(&mut project, title), text::write(&mut project, blocks));
        project.add(&path, format!("{IMPORT}#chapter({arguments}, part: {}, {title}, {blocks})\n", optional(part)));
        _ = writeln!(body, "#include {}", string(&path));
    }
    let terms = manuscript.index.write(game.words());
    if terms.is_some() {
        _ = writeln!(
            contents,
            "  (level: 1, title: {}, name: \"the index\"),",
            string(game.words().word("print.index"))
        );
        body.push_str("#include \"index.typ\"\n");
    }
    terms.into_iter().for_each(|terms| project.add("index.typ", format!("{IMPORT}#index({terms})\n")));
    let credits = text::write(&mut project, &manuscript.credits);
    let front = format!("#show: book\n#front({credits})\n#contents((\n{contents}))\n");
    project.add("main.typ", format!("{IMPORT}{front}{body}"));
    edition.cover_source().into_iter().for_each(|source| project.add("cover.typ", source));
    Some(project)
}

/// The lines that a block gives the contents.
fn sections(block: &Piece) -> String {
    match block {
        Piece::Element(Part::Heading(..=2, Some(label)), title) => {
            format!("  (level: 2, title: {}, name: {}),\n", string(&words(title)), string(label))
        }
        Piece::Element(Part::Group(_), blocks) => blocks.iter().map(sections).collect(),
        _ => String::new(),
    }
}
