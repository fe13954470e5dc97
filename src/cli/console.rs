//! What the commands print, and how they end.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use annotate_snippets::Renderer;

use crate::base::diagnostic::{Diagnostic, Report};

/// More would only scroll the first ones out of sight. `check --json` has them all.
const MOST_SHOWN: usize = 100;

static OUTPUT_FAILED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    Problems = 1,
    /// Also a failed read or write.
    WrongCall = 2,
}

impl Status {
    pub fn of(diagnostics: &[Diagnostic]) -> Status {
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
        errors
            .map(|error| if error.code() == "io" { Status::WrongCall } else { Status::Problems })
            .max()
            .unwrap_or(Status::Success)
    }
}

/// Prints a line of results. A reader that has gone, as `head` does, is no failure.
pub fn say(line: impl Display) {
    if let Err(error) = writeln!(std::io::stdout().lock(), "{line}")
        && error.kind() != ErrorKind::BrokenPipe
        && !OUTPUT_FAILED.swap(true, Ordering::Relaxed)
    {
        remark(format!("error: cannot write the results: {error}"));
    }
}

pub fn output_status() -> Status {
    if OUTPUT_FAILED.load(Ordering::Relaxed) { Status::WrongCall } else { Status::Success }
}

/// Prints a line to standard error, in colour only where that is wanted.
pub fn remark(line: impl Display) {
    drop(writeln!(anstream::stderr().lock(), "{line}"));
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "2 errors and 1 warning", or nothing.
pub fn tally(diagnostics: &[Diagnostic]) -> String {
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    let counts = [(errors, "error"), (diagnostics.len() - errors, "warning")];
    counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, noun)| counted(*count, noun))
        .collect::<Vec<_>>()
        .join(" and ")
}

pub fn show(diagnostics: &[Diagnostic]) -> Status {
    let (errors, warnings): (Vec<_>, Vec<_>) = diagnostics.iter().partition(|diagnostic| diagnostic.is_error());
    // Errors come last, where the eye is, and are the last to be left out.
    let errors = &errors[..errors.len().min(MOST_SHOWN)];
    for diagnostic in warnings.iter().take(MOST_SHOWN - errors.len()).chain(errors) {
        remark(format!("{}\n", diagnostic.render(&Renderer::styled())));
    }
    if diagnostics.len() > MOST_SHOWN {
        remark(format!(
            "{} more are not shown; `rulesmith check --json` lists them all",
            diagnostics.len() - MOST_SHOWN
        ));
    }
    Status::of(diagnostics)
}

/// Shows a command's problems, and gives its status.
pub fn finish(report: Report) -> Status {
    show(&report.finish())
}

/// As [`finish`], and then names what was `written`. A PDF that goes down a pipe must be all that does.
pub fn finish_writing<'a>(report: Report, written: impl IntoIterator<Item = &'a PathBuf>) -> Status {
    let status = finish(report);
    for path in written.into_iter().filter(|path| path.is_file() || path.is_dir()) {
        say(format!("Wrote {}", path.display()));
    }
    status
}

pub fn say_json(diagnostics: &[Diagnostic]) {
    say(format!("{:#}", diagnostics.iter().map(Diagnostic::to_json).collect::<serde_json::Value>()));
}
