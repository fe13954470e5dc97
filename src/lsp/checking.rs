//! The check of one game, in steps between which it can be dropped. It renders no page and sets no PDF.

use std::path::PathBuf;
use std::sync::Arc;

use super::snapshot::Snapshot;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{SourceFile, Span};
use crate::book::{Book, describe, try_chapter};
use crate::model::{Analysis, Game, chapter_text};
use crate::pipeline::in_language;
use crate::prose::DescribedGame;
use crate::sheet::Layout;
use crate::source::Sources;
use crate::template::{GameView, renders_are_interrupted, unused_templates};

/// How many of the steps find problems.
pub const STAGES: usize = 4;
/// The stage that finds those of chapters.
pub const FILLING: usize = 2;

/// What comes next.
#[derive(Default)]
pub enum Step {
    Load,
    Describe(Box<Game>),
    Verify(DescribedGame),
    /// The prose, the layouts of sheets, and the game's own exports.
    Fill(DescribedGame),
    /// The same in each language.
    Translate(DescribedGame),
    #[default]
    Done,
}

#[derive(Default)]
pub struct Outcome {
    pub next: Step,
    /// With the number of their stage.
    pub problems: Option<(usize, Vec<Diagnostic>)>,
    pub snapshot: Option<Arc<Snapshot>>,
}

impl Outcome {
    /// An error stops the later stages, as in `check`.
    fn of(stage: usize, problems: Vec<Diagnostic>, next: Step) -> Self {
        let next = if problems.iter().any(Diagnostic::is_error) { Step::Done } else { next };
        Outcome { next, problems: Some((stage, problems)), snapshot: None }
    }

    fn again(next: Step) -> Self {
        Outcome { next, ..Outcome::default() }
    }
}

impl Step {
    /// `lineage` starts with the game's folder.
    pub fn take(self, sources: &dyn Sources, lineage: &[PathBuf]) -> Outcome {
        let mut report = Report::default();
        match self {
            Step::Load => match Analysis::of(sources, &lineage[0]) {
                Analysis { game: Some(game), problems } if !problems.iter().any(Diagnostic::is_error) => {
                    Outcome::of(0, problems, Step::Describe(Box::new(game)))
                }
                Analysis { game, problems } => {
                    let snapshot = game.map(|game| Arc::new(Snapshot::faulty(game, lineage)));
                    Outcome { snapshot, ..Outcome::of(0, problems, Step::Done) }
                }
            },
            Step::Describe(game) => {
                let game = describe(*game);
                if renders_are_interrupted() {
                    return Outcome::again(Step::Load);
                }
                let snapshot = Some(Arc::new(Snapshot::sound(game.clone(), lineage)));
                Outcome { next: Step::Verify(game), problems: None, snapshot }
            }
            Step::Verify(game) => {
                game.verify(&mut report);
                Outcome::of(1, report.finish(), Step::Fill(game))
            }
            Step::Fill(game) => {
                let book = fill(&game, &mut report);
                rayon::spawn(move || drop(book));
                if renders_are_interrupted() {
                    return Outcome::again(Step::Fill(game));
                }
                Outcome::of(FILLING, report.finish(), Step::Translate(game))
            }
            Step::Translate(game) => {
                fill_translations(&game, &mut report);
                if renders_are_interrupted() {
                    return Outcome::again(Step::Translate(game));
                }
                Outcome::of(3, report.finish(), Step::Done)
            }
            Step::Done => Outcome::default(),
        }
    }
}

/// The errors in `file` as the chapter at `at`, in a game of which nothing but chapters has changed.
pub fn glance(game: &DescribedGame, at: usize, file: &Arc<SourceFile>) -> Vec<Diagnostic> {
    let mut report = Report::default();
    if let Some(text) = chapter_text(file, &mut Report::default()) {
        try_chapter(&GameView::new(game), at, &text, &mut report);
    }
    // One with no place of its own may be told elsewhere.
    let is_own = |span: &Span| span.path() == file.path && !span.as_str().is_empty();
    let own = report.finish().into_iter().filter(|problem| problem.is_error() && problem.span().is_some_and(is_own));
    own.filter(|_| !renders_are_interrupted()).collect()
}

pub fn fill(game: &DescribedGame, report: &mut Report) -> Option<Book> {
    let (view, mut beside) = (GameView::new(game), Report::default());
    let templates = || {
        beside.extend(unused_templates(game));
        for sheet in game.sheets.iter().filter(|sheet| game.own_layout(sheet.kind).is_some()) {
            Layout::load(&view, sheet.kind, &mut beside);
        }
    };
    let (book, ()) = rayon::join(|| Book::render(&view, report), templates);
    report.extend(beside);
    if let Some(book) = &book {
        book.exports(report);
    }
    book
}

pub fn fill_translations(game: &DescribedGame, report: &mut Report) {
    let mut found = Report::default();
    for language in game.languages.others.iter().take_while(|_| !renders_are_interrupted()) {
        in_language(game, Some(language.as_str()), &mut found, fill);
    }
    // The other warnings are the original's over again.
    report.extend(found.into_iter().filter(|it| it.is_error() || it.file().is_some_and(|file| file.ends_with(".po"))));
}
