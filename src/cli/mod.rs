//! The commands, a file each.

mod book;
mod build;
mod cards;
mod check;
mod completions;
mod console;
mod diff;
mod eval;
mod export;
mod import;
mod init;
mod lsp;
mod progress;
mod schema;
mod serve;
mod sheet;
mod test;
mod translate;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use console::Status;

use crate::base::diagnostic::Report;
use crate::pipeline::on_workers;
use crate::source::{find_games, is_game};

/// Compiles a tabletop game into a checked rulebook, a website and character sheets.
#[derive(Parser)]
#[command(
    name = "rulesmith",
    version,
    after_help = "\
Examples:
  rulesmith init my-game      Start a game
  rulesmith serve my-game     See it in a browser as you edit
  rulesmith build my-game     Write the book, site and sheets to out/"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Init(init::Arguments),
    Serve(serve::Arguments),
    Build(build::Arguments),
    Check(check::Arguments),
    Test(test::Arguments),
    Eval(eval::Arguments),
    Book(book::Arguments),
    Sheet(sheet::Arguments),
    Cards(cards::Arguments),
    Import(import::Arguments),
    Export(export::Arguments),
    Diff(diff::Arguments),
    Translate(translate::Arguments),
    Schema(schema::Arguments),
    Lsp(lsp::Arguments),
    Completions(completions::Arguments),
}

/// Runs the `rulesmith` command line on `arguments`, the first of which is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli.command,
        Err(usage) => {
            drop(usage.print());
            return ExitCode::from(if usage.use_stderr() { Status::WrongCall } else { Status::Success } as u8);
        }
    };
    let status = match command {
        Command::Init(arguments) => on_workers(|| init::run(arguments)),
        Command::Schema(arguments) => on_workers(|| schema::run(arguments)),
        Command::Completions(arguments) => completions::run(arguments),
        Command::Lsp(arguments) => lsp::run(arguments),
        Command::Serve(arguments) => serve::run(arguments),
        Command::Build(arguments) => on_workers(|| build::run(arguments)),
        Command::Check(arguments) => on_workers(|| check::run(arguments)),
        Command::Test(arguments) => on_workers(|| test::run(arguments)),
        Command::Diff(arguments) => on_workers(|| diff::run(arguments)),
        Command::Translate(arguments) => on_workers(|| translate::run(arguments)),
        Command::Import(arguments) => on_workers(|| import::run(arguments)),
        Command::Export(arguments) => on_workers(|| export::run(arguments)),
        Command::Book(arguments) => on_workers(|| book::run(arguments)),
        Command::Sheet(arguments) => on_workers(|| sheet::run(arguments)),
        Command::Cards(arguments) => on_workers(|| cards::run(arguments)),
        Command::Eval(arguments) => on_workers(|| eval::run(arguments)),
    };
    ExitCode::from(status.max(console::output_status()) as u8)
}

fn path_or_default(path: Option<&Path>) -> &Path {
    let (here, content) = (Path::new("."), Path::new("content"));
    path.unwrap_or(if is_game(here) || !content.is_dir() { here } else { content })
}

/// The games that a command's PATH stands for.
fn games_at(path: Option<&Path>, report: &mut Report) -> Vec<PathBuf> {
    report.ok(find_games(path_or_default(path))).unwrap_or_default()
}
