//! `rulesmith sheet`.

use std::path::{Path, PathBuf};

use super::console::{self, Status};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::garbage;
use crate::prose::DescribedGame;
use crate::sheet::{Manner, Paper, Sheets};
use crate::template::GameView;
use crate::{output, pipeline};

/// Write a character sheet as a PDF, blank or filled in
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rulesmith sheet my-game -o blank.pdf --paper letter
  rulesmith sheet my-game wren.yaml -o wren.pdf --pencil
  rulesmith sheet my-game wren.yaml tam.yaml -o party.pdf
  rulesmith sheet my-game -o form.pdf --fillable")]
pub struct Arguments {
    /// The game's folder
    game: PathBuf,
    /// Character files, each of which gets a filled sheet. With none, the sheet is blank
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// The kind whose sheet to write, if not that of characters
    #[arg(long)]
    kind: Option<String>,
    /// The language of one of the game's translations, such as fr
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// The size of the pages
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// Make a form that calculates as the player types
    #[arg(long)]
    fillable: bool,
    /// Leave blank the numbers that change in play
    #[arg(long, conflicts_with = "fillable")]
    pencil: bool,
    /// Replace that file even if it was filled in, or Rulesmith did not write it
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Status {
    let mut report = Report::default();
    let written = write(&arguments, &mut report);
    console::finish_writing(report, written.map(|()| &arguments.out))
}

fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

/// A slip such as `-o wren.yaml` must not cost the character.
pub fn refuse_source(out: &Path) -> Result<(), Diagnostic> {
    if out.is_file() && ends_in(out, &["yaml", "yml", "md", "csv", "tsv", "xlsx", "ods", "po"]) {
        return Err(Diagnostic::io("write", out, "it is a source file").with_hint("give `-o` a name that ends in .pdf"));
    }
    Ok(())
}

fn write(arguments: &Arguments, report: &mut Report) -> Option<()> {
    let out = &arguments.out;
    report.ok(refuse_source(out))?;
    if let Some(form) = arguments.files.iter().find(|file| ends_in(file, &["pdf"])) {
        let hint = "turn a filled-in form into one with `rulesmith import`";
        report.push(Diagnostic::io("read", form, "it is not a character file").with_hint(hint));
        return None;
    }
    let game = pipeline::load(&arguments.game, report)?;
    let language = arguments.language.as_deref();
    let bytes = pipeline::in_language(&game, language, report, |game, report| sheets(arguments, game, report))?;
    garbage::put_out(game);
    output::write_sealed(&[(out.clone(), bytes)], arguments.force, report)
}

fn sheets(arguments: &Arguments, game: &DescribedGame, report: &mut Report) -> Option<Vec<u8>> {
    let sheet = report.ok(game.sheet_kind(arguments.kind.as_deref()))?;
    let (view, mut of_layout) = (GameView::new(game), Report::default());
    let (sheets, party): (_, Vec<_>) = rayon::join(
        || Sheets::new(&view, sheet, &mut of_layout),
        || arguments.files.iter().map(|file| pipeline::character(game, sheet.kind, file, report)).collect(),
    );
    let party: Vec<_> = party.into_iter().collect::<Option<_>>()?;
    report.extend(of_layout);
    let manner = match arguments {
        Arguments { fillable: true, .. } => Manner::Form,
        Arguments { pencil: true, .. } => Manner::Pencil,
        _ => Manner::Print,
    };
    sheets?.write(&party, arguments.paper, manner, report)
}
