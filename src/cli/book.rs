//! `rulesmith book`.

use std::path::{Path, PathBuf};

use super::console::{self, Status};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::model::{Game, PageSize, millimetres};
use crate::print::book::{self, Edition};
use crate::prose::DescribedGame;
use crate::{output, pipeline};

/// An eighth of an inch, which is what print-on-demand services ask for.
const USUAL_BLEED: f64 = 3.175;
const WIDEST_BLEED: f64 = 20.0;
const WIDEST_SPINE: f64 = 150.0;

/// Typeset the rulebook as a PDF
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rulesmith book my-game -o book.pdf
  rulesmith book my-game -o book.pdf --size a5 --columns 1
  rulesmith book my-game -o interior.pdf --press --spine 12mm
  rulesmith book my-game --typst my-book")]
pub struct Arguments {
    /// The game's folder
    game: PathBuf,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf", required_unless_present = "typst")]
    out: Option<PathBuf>,
    /// The size of the pages, such as letter, a4, a5, 6x9in or 170x240mm
    #[arg(long, value_parser = PageSize::page)]
    size: Option<PageSize>,
    /// How many columns of text a page has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    columns: Option<u8>,
    /// The language of one of the game's translations, such as fr
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Make the interior for a printer: with bleed, a gutter, black text and an even count of pages
    #[arg(long)]
    press: bool,
    /// How far colour runs past the trimmed page [default: 0.125in]
    #[arg(long, value_name = "LENGTH", requires = "press", value_parser = |text: &str| length(text, WIDEST_BLEED))]
    bleed: Option<f64>,
    /// Also make the cover, for a spine of this width, as FILE-cover.pdf
    #[arg(long, value_name = "LENGTH", requires = "press", value_parser = |text: &str| length(text, WIDEST_SPINE))]
    spine: Option<f64>,
    /// Write the Typst project into this folder, to finish by hand
    #[arg(long, value_name = "DIR", conflicts_with = "out")]
    typst: Option<PathBuf>,
    /// Replace even the files that were changed, or that Rulesmith did not write
    #[arg(long)]
    force: bool,
}

fn length(text: &str, most: f64) -> Result<f64, String> {
    let length = millimetres(text)?;
    if (0.0..=most).contains(&length) { Ok(length) } else { Err(format!("give a length from 0mm to {most}mm")) }
}

pub fn run(arguments: Arguments) -> Status {
    let mut report = Report::default();
    let written = write(&arguments, &mut report).unwrap_or_default();
    console::finish_writing(report, &written)
}

fn edition(arguments: &Arguments, game: &Game) -> Result<Edition, Diagnostic> {
    let own = Edition::of(game);
    let size = arguments.size.unwrap_or(own.size);
    // The game's count of columns goes with its own size.
    let columns = arguments.columns.unwrap_or(if size == own.size { own.columns } else { size.columns() });
    size.holds_columns(columns)?;
    let bleed = arguments.press.then(|| arguments.bleed.unwrap_or(USUAL_BLEED));
    Ok(Edition { size, columns, bleed, spine: arguments.spine })
}

fn write(arguments: &Arguments, report: &mut Report) -> Option<Vec<PathBuf>> {
    report.ok(arguments.out.as_deref().map_or(Ok(()), super::sheet::refuse_source))?;
    let game = pipeline::load(&arguments.game, report)?;
    let language = arguments.language.as_deref();
    if let Some(folder) = &arguments.typst {
        let files = pipeline::in_language(&game, language, report, |game, report| {
            let (edition, rendered) = (report.ok(edition(arguments, game))?, pipeline::book(game, report)?);
            Some(book::project(&rendered, edition, report)?.files(report)).filter(|_| !report.has_errors())
        })?;
        output::write_export(folder, &files.into_map(), arguments.force, report)?;
        return Some(vec![folder.clone()]);
    }
    let files = pipeline::in_language(&game, language, report, |game, report| set(arguments, game, report))?;
    output::write_sealed(&files, arguments.force, report)?;
    Some(files.into_iter().map(|(path, _)| path).collect())
}

fn set(arguments: &Arguments, game: &DescribedGame, report: &mut Report) -> Option<Vec<(PathBuf, Vec<u8>)>> {
    let edition = report.ok(edition(arguments, game))?;
    let rendered = pipeline::book(game, report)?;
    let project = book::project(&rendered, edition, report)?;
    let out = arguments.out.as_ref()?;
    let interior = if arguments.press { project.pdf_for_press(report) } else { project.pdf(report) };
    let mut files = vec![(out.clone(), interior?)];
    if edition.spine.is_some() {
        files.push((cover_path(out), book::cover(game, edition, report)?.pdf_for_press(report)?));
    }
    Some(files)
}

fn cover_path(interior: &Path) -> PathBuf {
    let mut name = interior.file_stem().unwrap_or_default().to_owned();
    name.push("-cover.pdf");
    interior.with_file_name(name)
}
