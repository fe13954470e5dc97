//! Writes files so that no failure, kill or rival command can harm anyone's work.
//!
//! `guard` alone decides whether a file may be replaced or deleted, and is asked about every file before any is written.
//! In a folder, under a lock, all that changed is then written to a staging folder, so that a full disk leaves the last
//! build whole. Each manifest grows to vouch for old and new files alike, the stale files go, the staged ones are
//! renamed into place, and the manifest shrinks.

mod archive;
mod build;
mod draft;
mod file;
mod guard;
mod manifest;
mod plan;
mod system;
mod unsealed;

use std::fs;
use std::path::{Path, PathBuf};

pub use archive::write_archive;
pub use build::write_build;
pub use file::{edit_in_folder, edit_in_place, write_sealed};
use manifest::{OF_BUILD, OF_EXPORT};
use plan::Plan;
use system::{failure, resolved};

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{FileMap, shown_path};
use crate::source::{is_game, is_part_of_game};

const LOCK: &str = ".rulesmith-lock";
const STAGING: &str = ".rulesmith-staging";

type Written<T = ()> = Result<T, Diagnostic>;

/// Writes an author's own data into `out`, among whatever else is there. It deletes nothing.
pub fn write_export(out: &Path, files: &FileMap, force: bool, report: &mut Report) -> Option<()> {
    report.ok(refuse_sources("export into", out, []))?;
    if resolved(out).ancestors().any(|folder| folder.join(OF_BUILD).exists()) {
        let problem = Diagnostic::io("export into", out, "it is part of a build, so hidden values would be published");
        report.push(problem.with_hint("choose another folder with `--out`"));
        return None;
    }
    let (locked, errors) = (report.ok(Locked::new(out))?, report.errors());
    let mut plan = report.ok(Plan::new(out, out.to_owned(), OF_EXPORT, force))?;
    plan.new.files = plan.old().files.clone();
    plan.write(files, report);
    if report.errors() > errors {
        return None;
    }
    report.ok(locked.carry_out(&[plan])).map(drop)
}

/// Output among a game's sources would be read back as part of the game. `below` are the folders to be filled.
fn refuse_sources(action: &str, out: &Path, below: impl IntoIterator<Item = PathBuf>) -> Written {
    let above = resolved(out).ancestors().find(|folder| is_part_of_game(folder)).map(Path::to_owned);
    match above.or_else(|| below.into_iter().find(|folder| is_game(folder))) {
        Some(part) => Err(Diagnostic::io(action, out, format!("{} holds a game's sources", shown_path(&part)))
            .with_hint("choose another folder with `--out`")),
        None => Ok(()),
    }
}

/// A folder in which no other command is writing.
struct Locked {
    staging: PathBuf,
    _lock: fs::File,
}

impl Locked {
    fn new(out: &Path) -> Written<Self> {
        fs::create_dir_all(out).map_err(|error| failure("create", out, error))?;
        Ok(Locked { staging: out.join(STAGING), _lock: system::lock(&out.join(LOCK))? })
    }

    /// Gives the number of files that changed.
    fn carry_out(self, plans: &[Plan]) -> Written<usize> {
        let work: Vec<&Plan> = plans.iter().filter(|plan| plan.has_work()).collect();
        let staged = || work.iter().enumerate().map(|(at, plan)| (plan, self.staging.join(at.to_string())));
        // What a killed build left there is of no use, and neither is what a failed one leaves.
        drop(fs::remove_dir_all(&self.staging));
        let written = staged()
            .try_for_each(|(plan, staging)| plan.stage(&staging))
            .and_then(|()| work.iter().try_for_each(|plan| plan.check_files_are_free()))
            .and_then(|()| staged().try_for_each(|(plan, staging)| plan.commit(&staging)));
        drop(fs::remove_dir_all(&self.staging));
        written.map(|()| work.iter().map(|plan| plan.changes()).sum())
    }
}
