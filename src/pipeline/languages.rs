//! Runs the stages once more for each language that a game is translated into.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::Render;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{FileMap, Files, Making, garbage};
use crate::book::describe;
use crate::formula::{KindId, Ref};
use crate::model::Game;
use crate::prose::DescribedGame;
use crate::targets;
use crate::template::EXPORTS;
use crate::translation::{Needed, Progress, Translation};

const FEW_RECORDS: usize = 15_000;
const SHORT_TEXT: usize = 2 << 20;

/// Does `work` on a translation of `game`. `None` if that finds an error, also in an entry that the work asks for.
fn translated<T>(
    game: &DescribedGame,
    translation: &Arc<Translation>,
    report: &mut Report,
    work: impl FnOnce(&DescribedGame, &mut Report) -> Option<T>,
) -> Option<T> {
    garbage::collect();
    let mut own = Report::default();
    let described = game.translated(translation, &mut own).map(describe);
    let described = described.map(|described| DescribedGame { original: Some(game.clone().into()), ..described });
    let result = described.as_ref().and_then(|game| work(game, &mut own));
    garbage::put_out(described);
    own.extend(translation.take_problems());
    let result = result.filter(|_| !own.has_errors());
    add_news(report, own.into_iter().map(|problem| with_language(problem, translation)));
    result
}

/// A warning that the original has given already is no news.
fn add_news(report: &mut Report, problems: impl IntoIterator<Item = Diagnostic>) {
    let sort = |problem: &Diagnostic| (problem.code().to_owned(), problem.span().cloned());
    let told: rustc_hash::FxHashSet<_> = report.iter().map(sort).collect();
    report.extend(problems.into_iter().filter(|problem| problem.is_error() || !told.contains(&sort(problem))));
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

/// The output of a game that is verified, which holds for all its languages. Each translation has a folder of its own.
pub(super) fn render_all(
    game: &DescribedGame,
    render: Render,
    report: &mut Report,
) -> Option<(FileMap, Vec<Progress>)> {
    let render_one = |language: &Option<&String>| {
        let mut own = Report::default();
        let rendered = match language {
            None => Some((render(game, &mut own), None)),
            Some(code) => game.translation(code, &mut own).map(Arc::new).and_then(|translation| {
                let files = translated(game, &translation, &mut own, |game, report| Some(render(game, report)))?;
                Some((files, Some(translation.progress())))
            }),
        };
        (rendered.filter(|_| !own.has_errors()), own)
    };
    // A build has stages that keep only one thread busy, so two run side by side where memory allows.
    let records = game.world.record_count();
    let text: usize = game.chapters.values().map(|chapter| chapter.text.len()).sum();
    let at_once = if records <= FEW_RECORDS && text <= SHORT_TEXT { 2 } else { 1 };

    let languages: Vec<Option<&String>> = [None].into_iter().chain(game.languages.others.iter().map(Some)).collect();
    let next = AtomicUsize::new(0);
    let lane = |_| {
        let mut outcomes = vec![];
        while let at = next.fetch_add(1, Ordering::Relaxed)
            && at < languages.len()
        {
            let (rendered, problems) = render_one(&languages[at]);
            // Each translation would only repeat the original's errors.
            if at == 0 && rendered.is_none() {
                next.store(languages.len(), Ordering::Relaxed);
            }
            outcomes.push((at, rendered, problems));
        }
        outcomes
    };
    let mut outcomes: Vec<_> = (0..at_once).into_par_iter().flat_map_iter(lane).collect();
    outcomes.sort_by_key(|(at, ..)| *at);

    let (mut files, mut translations, mut is_sound) = (FileMap::new(), vec![], true);
    for (at, rendered, problems) in outcomes {
        add_news(report, problems);
        match (languages[at], rendered) {
            (None, None) => return None,
            (None, Some((own, _))) => files = own.into_map(),
            (Some(_), None) => is_sound = false,
            (Some(code), Some((own, progress))) => {
                files.extend(own.into_map().into_iter().map(|(path, content)| (format!("{code}/{path}"), content)));
                translations.extend(progress);
            }
        }
    }
    is_sound.then_some((files, translations))
}

/// The game's texts that readers see. It is built with a survey in place of a translation.
pub fn texts_to_translate(game: &DescribedGame, folder: &Path, report: &mut Report) -> Option<Vec<Needed>> {
    let survey = Arc::new(Translation::survey(&game.languages.original));
    let mut own = Report::default();
    let files: Option<Files> =
        translated(game, &survey, &mut own, |game, report| Some(targets::render(game, Making::Now, report)));
    report.extend(own.into_iter().filter(Diagnostic::is_error));
    let is_text = |path: &str| {
        path.starts_with(EXPORTS) || [".html", ".md", ".js", ".json"].iter().any(|ending| path.ends_with(ending))
    };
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
