//! The stages joined up, for the commands and the public API alike.

mod languages;

use std::path::Path;
use std::sync::LazyLock;

pub use languages::{in_language, texts_to_translate};

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{FileMap, Files, Making, Text};
use crate::book::{Book, describe};
use crate::formula::{Expr, KindId, Ref, Scope, compile};
use crate::model::Game;
use crate::prose::DescribedGame;
use crate::source::read_text;
use crate::targets;
use crate::targets::site::Listing;
use crate::template::GameView;

/// Their stacks hold the deepest chain of values that the limits allow.
fn workers() -> Option<rayon::ThreadPool> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    rayon::ThreadPoolBuilder::new().num_threads(cores.min(8)).stack_size(16 << 20).build().ok()
}

fn on<T: Send>(workers: Option<&rayon::ThreadPool>, work: impl FnOnce() -> T + Send) -> T {
    match workers {
        Some(workers) => workers.install(work),
        None => work(),
    }
}

/// Runs `work` on the worker threads.
pub fn on_workers<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static WORKERS: LazyLock<Option<rayon::ThreadPool>> = LazyLock::new(workers);
    on(WORKERS.as_ref(), work)
}

/// For `work` that must not wait while those are busy.
pub fn on_new_workers<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    on(workers().as_ref(), work)
}

/// Loads a game, putting its warnings or errors in `report`.
pub fn load(folder: &Path, report: &mut Report) -> Option<DescribedGame> {
    let game = Game::load(folder).map_err(|problems| report.extend(problems)).ok()?;
    report.extend(game.warnings.iter().cloned());
    Some(describe(game))
}

/// Verifies and renders a game. `None` if that finds an error.
pub fn build(game: &DescribedGame, report: &mut Report) -> Option<(Listing, FileMap)> {
    in_every_language(game, report, |game, report| {
        let mut files = targets::render(game, Making::Now, report);
        if !report.has_errors() {
            files.make_deferred(report);
        }
        files
    })
}

/// As [`build`], but a file that would cost time, and could show the author few errors, is left until it is asked for.
pub fn preview(game: &DescribedGame, report: &mut Report) -> Option<(Listing, FileMap)> {
    in_every_language(game, report, |game, report| targets::render(game, Making::OnDemand, report))
}

type Render = fn(&DescribedGame, &mut Report) -> Files;

fn in_every_language(game: &DescribedGame, report: &mut Report, render: Render) -> Option<(Listing, FileMap)> {
    let (files, translations) = verified(game, report, |game, report| languages::render_all(game, render, report))??;
    Some((Listing { translations, ..targets::site::listing(game) }, files))
}

/// Verifies a game, and gives all its records for the author's own use. `None` if that finds an error.
pub fn export(game: &DescribedGame, report: &mut Report) -> Option<FileMap> {
    verified(game, report, targets::export::for_author).map(Files::into_map)
}

/// Verifies a game and renders its prose, for a command that makes no site. `None` if that finds an error.
pub fn book(game: &DescribedGame, report: &mut Report) -> Option<Book> {
    let mut own = Report::default();
    game.verify(&mut own);
    let book = if own.has_errors() { None } else { Book::render(&GameView::new(game), &mut own) };
    own.extend(book.iter().flat_map(Book::missing_pictures));
    let book = book.filter(|_| !own.has_errors());
    report.extend(own);
    book
}

fn verified<T>(
    game: &DescribedGame,
    report: &mut Report,
    render: impl FnOnce(&DescribedGame, &mut Report) -> T,
) -> Option<T> {
    let mut own = Report::default();
    game.verify(&mut own);
    let files = (!own.has_errors()).then(|| render(game, &mut own)).filter(|_| !own.has_errors());
    report.extend(own);
    files
}

/// Reads a player's file and holds it to the game's checks. `None` if it fails one of level `error`.
pub fn character(game: &Game, kind: KindId, path: &Path, report: &mut Report) -> Option<Ref> {
    if let Some(translated) = languages::own_record(game, kind, path) {
        return Some(translated);
    }
    let mut own = Report::default();
    let character = own.ok(read_text(path)).and_then(|file| game.read_record(kind, &file, &mut own));
    character.iter().for_each(|character| game.verify_record(character, &mut own));
    let character = character.filter(|_| !own.has_errors());
    report.extend(own);
    character
}

/// Compiles a formula that was typed on the command line, in the scope of the character at `path` if there is one.
/// `kind` names its kind, if that is not the usual one.
pub fn question(
    game: &Game,
    formula: &str,
    path: Option<&Path>,
    kind: Option<&str>,
    report: &mut Report,
) -> Option<(Expr, Option<Ref>)> {
    let kind = game.sheet_kind(kind).map(|sheet| sheet.kind);
    let this = match path {
        Some(path) => Some(character(game, report.ok(kind.clone())?, path, report)?),
        None => None,
    };
    let kind = kind.ok();
    let source = Text::detached("(formula)", formula);
    let mut own = Report::default();
    let expr = compile(&game.world, &source, &Scope::of(this.as_ref().and(kind)), None, &mut own);
    let needs_character =
        || this.is_none() && compile(&game.world, &source, &Scope::of(kind), None, &mut Report::default()).is_some();
    let advise = |problem: Diagnostic| {
        if needs_character() { problem.with_hint("it is a character's value; add `--character FILE`") } else { problem }
    };
    report.extend(own.into_iter().map(advise));
    Some((expr?, this))
}
