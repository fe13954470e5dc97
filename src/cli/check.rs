//! `rulesmith check`.

use std::path::PathBuf;

use super::build::build_all;
use super::console::{self, Status, counted};
use crate::base::diagnostic::Report;

/// Find everything that `build` would, and write nothing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rulesmith check my-game
  rulesmith check --json --deny-warnings")]
pub struct Arguments {
    /// A game or a folder of games [default: this folder, or content/]
    path: Option<PathBuf>,
    /// Print the problems as one JSON array
    #[arg(long)]
    json: bool,
    /// Fail on a warning too
    #[arg(long)]
    deny_warnings: bool,
}

pub fn run(arguments: Arguments) -> Status {
    let mut report = Report::default();
    let games = build_all(arguments.path.as_deref(), &mut report);
    let diagnostics = report.finish();
    if arguments.json {
        console::say_json(&diagnostics);
    } else if diagnostics.is_empty() {
        console::say(format!("Checked {}: no problems.", counted(games.len(), "game")));
    } else {
        console::show(&diagnostics);
        console::remark(format!("Found {}.", console::tally(&diagnostics)));
    }
    let denied = if arguments.deny_warnings && !diagnostics.is_empty() { Status::Problems } else { Status::Success };
    Status::of(&diagnostics).max(denied)
}
