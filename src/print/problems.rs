//! What went wrong in typesetting, as diagnostics at the author's own lines.

use typst::WorldExt;
use typst::diag::{Severity as Gravity, SourceDiagnostic};
use typst::syntax::DiagSpan;

use super::places::{Places, find};
use super::typeset::{Outcome, Stop};
use super::world::{Sandbox, path_of};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::embedded::defaults;
use crate::base::{Span, Text};

/// How a design refuses what it is given: `panic("rulesmith: MESSAGE | HINT")`.
const REFUSAL: &str = "panicked with: rulesmith: ";
const PRESS_DPI: f64 = 300.0;
const MOST_LETTERS: usize = 100;
const MOST_NAMED: usize = 8;

pub struct Problems<'a> {
    pub sandbox: &'a Sandbox,
    pub places: &'a Places<'a>,
}

impl Problems<'_> {
    pub fn of(&self, outcome: &Outcome, is_for_press: bool) -> Vec<Diagnostic> {
        let mut pictures = self.sandbox.pictures.problems();
        // Typst's own word on a picture that was refused would only say that it was.
        let remarks = if pictures.is_empty() { &outcome.remarks[..] } else { &[] };
        let mut problems: Vec<Diagnostic> = remarks.iter().filter_map(|remark| self.of_remark(remark)).collect();
        if is_for_press {
            let coarse = outcome.findings.fineness.iter().filter(|(_, dpi)| dpi.round() < PRESS_DPI);
            pictures.extend(coarse.map(|(path, dpi)| (path.clone(), too_coarse(path, *dpi))));
        }
        if !pictures.is_empty() || !outcome.findings.letters.is_empty() {
            let texts = self.places.texts();
            problems.extend(pictures.into_iter().map(|(path, problem)| self.at_picture(problem, &path, &texts)));
            problems.extend(self.of_letters(&outcome.findings.letters, &texts));
        }
        problems
    }

    /// For cards, whose text must keep clear of the cuts.
    pub fn of_stray(&self, text: &str) -> Diagnostic {
        let problem = Diagnostic::unplaced("layout", format!("`{text}` runs off its card"));
        let problem = self.at(problem.with_hint("choose a larger `size`, or shorten it"), None);
        find(&self.places.texts(), text)
            .iter()
            .fold(problem, |problem, span| problem.with_related(span, "written here"))
    }

    pub fn of_stop(&self, stop: Stop) -> Diagnostic {
        let problem = match stop {
            Stop::Overdue(seconds) => too_long(format!("{seconds} seconds")),
            Stop::Crashed => Diagnostic::unplaced("pdf", "Typst crashed")
                .with_hint("this is a bug in Rulesmith or in Typst; it may go away if the design or a picture changes"),
        };
        self.at(problem, self.sandbox.own_designs().next().map(|(_, design)| design.file.span(0..0)))
    }

    fn at(&self, problem: Diagnostic, place: Option<Span>) -> Diagnostic {
        match place.as_ref().or(self.places.start()) {
            Some(place) => problem.or_at(place),
            None => problem,
        }
    }

    fn at_picture(&self, problem: Diagnostic, path: &str, texts: &[Text]) -> Diagnostic {
        let name = path.rsplit('/').next().unwrap_or(path);
        let named = find(texts, path).or_else(|| find(texts, name));
        self.at(problem, named.or_else(|| self.sandbox.pictures.span(path)))
    }

    /// Its place in one of `templates/print/`, and whether that is the game's own.
    fn in_design(&self, span: DiagSpan) -> Option<(Span, bool)> {
        let design = self.sandbox.designs.get(&path_of(span.id()?).ok()?)?;
        Some((design.locate(self.sandbox.range(span)?), design.is_own))
    }

    fn of_remark(&self, remark: &SourceDiagnostic) -> Option<Diagnostic> {
        let (message, is_error) = (remark.message.as_str(), remark.severity == Gravity::Error);
        if let Some(refusal) = message.strip_prefix(REFUSAL) {
            let (message, hint) = refusal.rsplit_once(" | ").unwrap_or((refusal, "give it more room"));
            return Some(self.at(Diagnostic::unplaced("layout", message).with_hint(hint), None));
        }
        let spans = std::iter::once(remark.span).chain(remark.trace.iter().map(|step| DiagSpan::from(step.span)));
        let trail: Vec<(Span, bool)> = spans.filter_map(|span| self.in_design(span)).collect();
        let own = trail.iter().find(|(_, is_own)| *is_own).map(|(span, _)| span.clone());
        if !is_error && own.is_none() {
            return message.starts_with("document did not converge").then(|| self.at(unsettled(), None));
        }
        if is_error && self.sandbox.is_out_of_steps() {
            return Some(self.at(too_long(format!("{} steps", self.sandbox.most_steps())), own));
        }
        let file = remark.span.id().and_then(|id| path_of(id).ok());
        if let Some(path) = file.filter(|path| self.sandbox.pictures.span(path).is_some()) {
            let problem = Diagnostic::unplaced("picture", format!("`{path}` cannot be typeset: {message}"));
            let problem = problem.with_hint("save it again, with all that it shows inside it");
            return Some(self.at_picture(problem, &path, &self.places.texts()));
        }
        let severity = if is_error { Severity::Error } else { Severity::Warning };
        let problem = Diagnostic::unplaced("template", message).with_severity(severity);
        if own.is_some() {
            return Some(self.at(problem.with_hint(hint(remark)), own));
        }
        Some(self.outside_overrides(problem, message, trail.first().map(|(span, _)| span)))
    }

    /// An error that shows in a default or in `main.typ` comes from an override that lacks what they call.
    fn outside_overrides(&self, problem: Diagnostic, message: &str, used: Option<&Span>) -> Diagnostic {
        let name = message.strip_prefix("unknown variable: ").or(used.map(Span::as_str)).unwrap_or_default();
        let defined = |path: &str| {
            let mut default = defaults(path.trim_start_matches("templates/"));
            default.any(|(_, text)| ["(", " "].iter().any(|next| text.contains(&format!("let {name}{next}"))))
        };
        let likeliest = self.sandbox.own_designs().find(|(path, _)| defined(path));
        let Some((_, design)) = likeliest.or_else(|| self.sandbox.own_designs().next()) else {
            return self.at(problem.with_hint("this is a bug in Rulesmith"), used.cloned());
        };
        let problem = problem.with_hint("an override must define all that its default does, with the same parameters");
        used.into_iter().fold(problem.at(&design.file.span(0..0)), |problem, used| problem.with_related(used, "here"))
    }

    /// One error for each line that holds such letters.
    fn of_letters(&self, letters: &[char], texts: &[Text]) -> Vec<Diagnostic> {
        let line = |span: &Option<Span>| span.as_ref().map(|span| (span.path().to_owned(), span.line()));
        let mut lines: Vec<(Option<Span>, Vec<String>)> = vec![];
        for letter in letters.iter().take(MOST_LETTERS) {
            let (found, name) =
                (find(texts, &letter.to_string()), format!("`{letter}` (U+{:04X})", u32::from(*letter)));
            match lines.iter_mut().find(|(span, _)| line(span) == line(&found)) {
                Some((_, names)) => names.push(name),
                None => lines.push((found, vec![name])),
            }
        }
        let problem = |(span, mut names): (Option<Span>, Vec<String>)| {
            names.truncate(MOST_NAMED);
            let problem = Diagnostic::unplaced("missing-glyph", format!("the fonts have no {}", names.join(", ")));
            let hint = "put a font that has it in the game's assets/, and name it in game.yaml: `fonts: {fallback: [MyFont.ttf]}`";
            self.at(problem.with_hint(hint), span)
        };
        lines.into_iter().map(problem).collect()
    }
}

fn hint(remark: &SourceDiagnostic) -> String {
    if remark.message.contains("file not found") || remark.message.contains("project root") {
        return "a design can import only from `/templates/print/`, and read only that and `/assets/`".to_owned();
    }
    let hints: Vec<&str> = remark.hints.iter().map(|hint| hint.v.as_str()).collect();
    if hints.is_empty() { "this file is in Typst's language: see typst.app/docs".to_owned() } else { hints.join("; ") }
}

fn too_long(limit: String) -> Diagnostic {
    Diagnostic::limit("this design takes too long to typeset", limit)
        .with_hint("look for loops inside loops, or for a function that calls itself")
}

fn unsettled() -> Diagnostic {
    Diagnostic::unplaced("layout", "the pages did not settle, so a page's number may be given wrongly")
        .with_severity(Severity::Warning)
        .with_hint("any small change to the text or to the page's size may settle them")
}

fn too_coarse(path: &str, dpi: f64) -> Diagnostic {
    Diagnostic::unplaced("picture", format!("`{path}` has {dpi:.0} dpi at its size on the page, and may print blurred"))
        .with_severity(Severity::Warning)
        .with_hint(format!("printers ask for {PRESS_DPI}; use a picture {:.1} times as wide", PRESS_DPI / dpi))
}
