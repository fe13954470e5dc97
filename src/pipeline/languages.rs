//! Runs the stages once more for each language that a game is translated into.

use std::path::Path;
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{FileMap, Files};
use crate::book::describe;
use crate::formula::{KindId, Ref};
use crate::model::Game;
use crate::prose::DescribedGame;
use crate::targets;
use crate::translation::{Needed, Progress, Translation};

/// Does `work` on a translation of `game`. `None` if that finds an error, also in an entry that the work asks for.
fn translated<T>(
    game: &DescribedGame,
    translation: &Arc<Translation>,
    report: &mut Report,
    work: impl FnOnce(&DescribedGame, &mut Report) -> Option<T>,
) -> Option<T> {
    let mut own = Report::default();
    let described = game.translated(translation, &mut own).map(describe);
    let result = described.and_then(|it| work(&DescribedGame { original: Some(game.clone().into()), ..it }, &mut own));
    own.extend(translation.take_problems());
    let result = result.filter(|_| !own.has_errors());
    // What the original has told already is no news.
    let told: rustc_hash::FxHashSet<_> = report.iter().map(|it| (it.code().to_owned(), it.span().cloned())).collect();
    let news =
        own.into_iter().filter(|it| it.is_error() || !told.contains(&(it.code().to_owned(), it.span().cloned())));
    report.extend(news.map(|problem| with_language(problem, translation)));
    result
}

fn with_language(problem: Diagnostic, translation: &Translation) -> Diagnostic {
    match &translation.file {
        Some(file) if !problem.file().is_some_and(|path| path.to_lowercase().ends_with(".po")) => {
            problem.with_related(file, "in this translation")
        }
        _ => problem,
    }
}

/// Does `work` on the game in a `language` that was asked for by name, or else on the game as it is.
pub fn in_language<T>(
    game: &DescribedGame,
    language: Option<&str>,
    report: &mut Report,
    work: impl FnOnce(&DescribedGame, &mut Report) -> Option<T>,
) -> Option<T> {
    match report.ok(language.map_or(Ok(None), |language| game.other_language(language)))? {
        Some(code) => translated(game, &Arc::new(game.translation(code, report)?), report, work),
        None => work(game, report),
    }
}

/// Adds each language's output to `files`, in a folder of its own. The game is verified already, which holds for all.
pub(super) fn add_translations(
    game: &DescribedGame,
    render: super::Render,
    files: &mut FileMap,
    report: &mut Report,
) -> Option<Vec<Progress>> {
    // One after another, so that the memory of one build serves for all.
    let each = game.languages.others.iter().map(|code| {
        let translation = Arc::new(game.translation(code, report)?);
        let own = translated(game, &translation, report, |game, report| Some(render(game, report)))?;
        files.extend(own.into_map().into_iter().map(|(path, content)| (format!("{code}/{path}"), content)));
        Some(translation.progress())
    });
    each.collect::<Vec<_>>().into_iter().collect()
}

/// The game's texts that readers see. It is built with a survey in place of a translation.
pub fn texts_to_translate(game: &DescribedGame, folder: &Path, report: &mut Report) -> Option<Vec<Needed>> {
    let survey = Arc::new(Translation::survey(&game.languages.original));
    let mut own = Report::default();
    let files: Option<Files> = translated(game, &survey, &mut own, |game, report| Some(targets::render(game, report)));
    report.extend(own.into_iter().filter(Diagnostic::is_error));
    let is_text = |path: &str| [".html", ".md", ".js", ".json"].iter().any(|ending| path.ends_with(ending));
    for (_, content) in files?.iter().filter(|(path, _)| is_text(path)) {
        survey.observe(&report.ok(content.bytes())?);
    }
    Some(survey.needed(folder))
}

/// In a translation, the game's own character whose file is at `path`, if it passes its checks. Its words are translated,
/// as a player's are not.
pub(super) fn own_record(game: &Game, kind: KindId, path: &Path) -> Option<Ref> {
    let real =
        path.canonicalize().ok().filter(|_| game.world.translation.is_some() && game.characters() == Some(kind))?;
    let is_in_file =
        |record: &Ref| Path::new(game.world.record(record).span.path()).canonicalize().is_ok_and(|own| own == real);
    let (record, mut problems) = (game.world.refs(kind).find(is_in_file)?, Report::default());
    game.verify_record(&record, &mut problems);
    (problems.iter().next().is_none()).then_some(record)
}
