//! `rulesmith import`.

use std::path::PathBuf;

use super::console::{self, Status};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::seal;
use crate::sheet::{Imported, form_language, import};
use crate::source::read_bytes;
use crate::{output, pipeline};

/// Turn a form that was filled in and saved into a character file, and check it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rulesmith import my-game wren.pdf -o wren.yaml
  rulesmith import my-game party.pdf -o tam.yaml --character tam --force")]
pub struct Arguments {
    /// The game's folder
    game: PathBuf,
    /// The form, made with `sheet --fillable` or by a build
    #[arg(value_name = "FILE.pdf")]
    form: PathBuf,
    /// The character file to write
    #[arg(short, long, value_name = "FILE.yaml")]
    out: PathBuf,
    /// Replace that file even if it was changed, or Rulesmith did not write it
    #[arg(long)]
    force: bool,
    /// The kind that the form must be for [default: whichever it is for]
    #[arg(long)]
    kind: Option<String>,
    /// Whom to take from a party's form
    #[arg(long, value_name = "NAME")]
    character: Option<String>,
}

pub fn run(arguments: Arguments) -> Status {
    let mut report = Report::default();
    let imported = write(&arguments, &mut report);
    let status = console::finish(report);
    if let Some(Imported { aside, .. }) = imported.filter(|_| arguments.out.is_file()) {
        let mut line = format!("Wrote {}", arguments.out.display());
        if aside > 0 {
            line += &format!(", with {} that the rules do not read as comments", console::counted(aside, "field"));
        }
        console::say(if status == Status::Success { line } else { line + ". Mend it there, or in the form" });
    }
    status
}

/// The file is written even if it fails its checks, so that the errors have lines to point at.
fn write(arguments: &Arguments, report: &mut Report) -> Option<Imported> {
    let Arguments { form, out, .. } = arguments;
    if out.canonicalize().is_ok_and(|out| form.canonicalize().is_ok_and(|form| form == out)) {
        report.push(
            Diagnostic::io("write", out, "it is the form itself").with_hint("give `-o` a name that ends in .yaml"),
        );
        return None;
    }
    let game = pipeline::load(&arguments.game, report)?;
    let kind = arguments.kind.as_deref();
    if kind.is_some() || game.sheets.is_empty() {
        report.ok(game.sheet_kind(kind))?;
    }
    let bytes = report.ok(read_bytes(form))?;
    let language = game.languages.others.first().and_then(|_| form_language(&bytes));
    let language = language.filter(|language| game.other_language(language).is_ok());
    let as_printed = pipeline::in_language(&game, language.as_deref(), report, |game, _| Some(game.clone()))?;
    let imported =
        report.ok(import(&as_printed, kind, &bytes, &form.display().to_string(), arguments.character.as_deref()))?;
    let sealed = seal::close(format!("{}# {}\n", imported.yaml, seal::BLANK).into_bytes());
    output::write_sealed(&[(out.clone(), sealed)], arguments.force, report)?;
    let file = crate::base::SourceFile::new(out.display().to_string(), imported.yaml.clone());
    game.read_record(imported.kind, &file, report).iter().for_each(|character| game.verify_record(character, report));
    Some(imported)
}
