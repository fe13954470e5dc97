//! `rulesmith build`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::console::{self, Status, counted};
use super::progress::with_progress;
use crate::base::diagnostic::{Diagnostic, Report, map_reporting};
use crate::base::{FileMap, garbage};
use crate::output::{write_archive, write_build};
use crate::pipeline;
use crate::targets::site::{FRONT_PAGES, Listing};

/// Check the games, then write their books, sites and sheets
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rulesmith build
  rulesmith build my-game --out public
  rulesmith build my-game --zip site.zip")]
pub struct Arguments {
    /// A game or a folder of games [default: this folder, or content/]
    path: Option<PathBuf>,
    /// The folder to write into
    #[arg(short, long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    /// Write one archive instead, with index.html at its top, as itch.io and other hosts take it
    #[arg(long, value_name = "FILE", conflicts_with = "out")]
    zip: Option<PathBuf>,
    /// Replace or delete even the files that were changed there, such as a form that was filled in
    #[arg(long)]
    force: bool,
}

/// Builds every game at `path` in memory. Those with errors are left out.
pub fn build_all(path: Option<&Path>, report: &mut Report) -> Vec<(Listing, FileMap)> {
    let folders = super::games_at(path, report);
    let doing = format!("Compiling {}", counted(folders.len(), "game"));
    let built = with_progress(&doing, || {
        map_reporting(folders, report, |folder, report| {
            let game = pipeline::load(&folder, report)?;
            let built = pipeline::build(&game, report);
            garbage::put_out(game);
            built
        })
    });
    let built: Vec<_> = built.into_iter().flatten().collect();
    let mut folders = std::collections::BTreeSet::from(FRONT_PAGES.map(str::to_owned));
    for (listing, _) in built.iter().filter(|(listing, _)| !folders.insert(listing.folder.to_lowercase())) {
        let problem =
            Diagnostic::unplaced("output-clash", format!("two things would be written to `{}`", listing.folder));
        report.push(
            problem.with_hint("rename the game's folder; names that differ only in letter case count as the same"),
        );
    }
    built
}

pub fn run(Arguments { path, out, zip, force }: Arguments) -> Status {
    let (start, mut report) = (Instant::now(), Report::default());
    let source = super::path_or_default(path.as_deref());
    let games = build_all(Some(source), &mut report);
    let is_sound = !report.has_errors();
    // What was written, and what to do with it.
    let mut write = || match &zip {
        Some(zip) => {
            let files = report.ok(write_archive(zip, source, &games, force))?;
            Some((counted(files, "file"), format!("Wrote {}", zip.display())))
        }
        None => {
            let changed = write_build(&out, source, &games, force, &mut report)?;
            let files = counted(games.iter().map(|(_, files)| files.len()).sum::<usize>() + FRONT_PAGES.len(), "file");
            Some((format!("{files}, {changed} changed"), format!("Open {}", out.join("index.html").display())))
        }
    };
    let written = if is_sound { with_progress("Writing", &mut write) } else { None };
    let diagnostics = report.finish();
    let (status, tally) = (console::show(&diagnostics), console::tally(&diagnostics));
    let Some((files, next)) = written else {
        console::remark(format!("Not built: {tally}."));
        return status;
    };
    let what = if let [(only, _)] = &games[..] { only.title.clone() } else { counted(games.len(), "game") };
    let warnings = if tally.is_empty() { tally } else { format!(", {tally}") };
    let seconds = start.elapsed().as_secs_f64();
    console::say(format!("Built {what} in {seconds:.2} s: {files}{warnings}. {next}"));
    for (listing, _) in &games {
        for progress in &listing.translations {
            console::say(format!("{}/{}: {}", listing.folder, progress.language, super::translate::summary(progress)));
        }
    }
    garbage::put_out(games);
    status
}
