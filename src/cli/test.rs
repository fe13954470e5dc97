//! `rulesmith test`.

use std::path::PathBuf;

use super::console::{self, Status};
use crate::diagnostic::Report;
use crate::pipeline;

/// Recompute each worked example
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rulesmith test my-game")]
pub struct Arguments {
    /// A game or a folder of games [default: this folder, or content/]
    path: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Status {
    let mut report = Report::default();
    let (mut passed, mut failed) = (0, 0);
    for folder in super::games_at(arguments.path.as_deref(), &mut report) {
        let Some(game) = pipeline::load(&folder, &mut report) else { continue };
        for example in &game.examples {
            let failures = example.failures(&game.world);
            let (count, verdict) = if failures.is_empty() { (&mut passed, "ok") } else { (&mut failed, "FAILED") };
            *count += 1;
            console::say(format!("{verdict:6} {}/{}", game.id, example.id));
            report.extend(failures);
        }
    }
    let status = console::finish(report);
    console::say(format!("{passed} passed, {failed} failed"));
    status
}
