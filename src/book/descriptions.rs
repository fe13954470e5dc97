//! The first stage: descriptions and `markdown` fields, which formulas and all later stages read.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::translated::{in_language, translate_record_prose};
use super::{ProseRoom, render_piece};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{Text, escape};
use crate::formula::{FilledProse, Member, Ref, Value, World};
use crate::model::Game;
use crate::model::prose::{RecordProse, record_prose};
use crate::prose::{DescribedGame, Descriptions, LinkIndex, Prose, ProseSource, parse};
use crate::template::changes::Marks;
use crate::template::{Dialect, Engine, GameView, OwnValues, has_tags, may_show_marks, may_take_in_files};

struct Rendered {
    source: RecordProse,
    /// For each of its texts. One that cannot be rendered is empty.
    prose: Box<[Prose]>,
    problems: Report,
}

/// Renders the prose with no tags, and then the rest, which may quote that.
pub fn describe(mut game: Game) -> DescribedGame {
    // A variant is compared with its original, whose formulas may read prose too.
    game.base = game.base.take().map(|base| Box::new(sole(describe(*base).game)));
    let (world, links) = (&game.world, Arc::new(LinkIndex::of(&game)));
    let is_plain = |source: &RecordProse| is_players(world, source) || !source.texts.iter().any(|text| has_tags(text));
    let mut sources = record_prose(world);
    if world.translation.is_some() {
        sources.par_iter_mut().for_each(|source| translate_record_prose(world, source));
    }
    let (plain, tagged): (Vec<_>, Vec<_>) = sources.into_iter().partition(is_plain);
    let (mut descriptions, mut problems) = (Descriptions::default(), Report::default());
    let room = ProseRoom::default();
    let plain = plain.into_par_iter().map(|source| render_plain(&game, &links, &room, source)).collect();
    keep(plain, &mut game.world, &mut descriptions, &mut problems);
    if !tagged.is_empty() {
        for RecordProse { record, member, texts } in &tagged {
            game.world.fill(record, *member, Err(FilledProse::unfilled(&texts[0].span)));
        }
        game.world.prose.is_partial = true;
        let partial = DescribedGame {
            game: game.into(),
            links: links.clone(),
            descriptions: descriptions.into(),
            problems: [].into(),
            original: None,
        };
        let tagged = render_tagged(&partial, &room, tagged);
        (game, descriptions) = (sole(partial.game), sole(partial.descriptions));
        game.world.prose.is_partial = false;
        keep(tagged, &mut game.world, &mut descriptions, &mut problems);
    }
    word_defaults(&mut game, &links, &mut problems);
    DescribedGame {
        game: game.into(),
        links,
        descriptions: descriptions.into(),
        problems: problems.into_iter().collect(),
        original: None,
    }
}

fn sole<T>(shared: Arc<T>) -> T {
    Arc::into_inner(shared).expect("the engine that shared it is dropped")
}

fn is_players(world: &World, source: &RecordProse) -> bool {
    source.member == Member::Description && world.record(&source.record).from_player
}

fn render_plain(game: &Game, links: &LinkIndex, room: &ProseRoom, source: RecordProse) -> Rendered {
    let (is_text, mut problems) = (is_players(&game.world, &source), Report::default());
    let prose = source.texts.iter().map(|template| {
        let markdown = if is_text { escape::markdown(template) } else { template.as_str().into() };
        let Some(markdown) = room.admit(template, &mut problems, |_| Some(markdown)) else { return Prose::default() };
        parse(game, links, ProseSource { markdown: &markdown, template, chapter: None }, &mut problems)
    });
    Rendered { prose: prose.collect(), source, problems }
}

fn render_tagged(game: &DescribedGame, room: &ProseRoom, sources: Vec<RecordProse>) -> Vec<Rendered> {
    // Comparing a variant with its original computes every value of both.
    let needs_marks = game.base.is_some() && sources.iter().flat_map(|source| &source.texts).any(may_show_marks);
    let view = GameView::with_marks(game, if needs_marks { Marks::of(game) } else { Marks::default() });
    let mut stop = Report::default();
    // Compiling the files of `templates/` takes longer than most games' descriptions do.
    let engine = match sources.iter().flat_map(|source| &source.texts).any(may_take_in_files) {
        true => Engine::new(&view, Dialect::Markdown, &mut stop),
        false => Engine::of_files(&view, Dialect::Markdown, vec![], &mut stop),
    };
    // Each text past a limit would take as long to refuse as the first, so the later ones share its fate.
    let first_past_limit = AtomicUsize::new(usize::MAX);
    let render = |(at, source): (usize, RecordProse)| {
        let (own, mut problems) =
            (OwnValues { record: Some(source.record.clone()), values: vec![] }, Report::default());
        let mut prose = vec![];
        for template in &source.texts {
            let Some(engine) = engine.as_ref().filter(|_| at < first_past_limit.load(Ordering::Relaxed)) else { break };
            prose.push(render_piece(game, engine, room, template, &own, &mut problems).unwrap_or_default());
            if problems.iter().any(|problem| problem.code() == "limit") {
                first_past_limit.fetch_min(at, Ordering::Relaxed);
            }
        }
        Rendered { source, prose: prose.into(), problems }
    };
    let mut rendered: Vec<Rendered> = sources.into_par_iter().enumerate().map(render).collect();
    let first = if engine.is_some() { first_past_limit.into_inner() } else { 0 };
    stop.extend(rendered.get(first).into_iter().flat_map(|failed| failed.problems.iter().cloned()));
    for failed in rendered.iter_mut().skip(first) {
        (failed.prose, failed.problems) =
            (failed.source.texts.iter().map(|_| Prose::default()).collect(), stop.clone());
    }
    rendered
}

/// Gives the formulas their words.
fn keep(rendered: Vec<Rendered>, world: &mut World, descriptions: &mut Descriptions, report: &mut Report) {
    for Rendered { source, prose, problems } in rendered {
        let (mut texts, mut holes) = (prose.iter(), vec![]);
        let mut next = || {
            let words;
            (words, holes) = texts.next().map(Prose::words).unwrap_or_default();
            words
        };
        let words = match source.member {
            Member::Field(at) => world.record(&source.record).fields[at].with_texts(&mut |_| next()),
            _ => Value::Text(next()),
        };
        if !holes.is_empty() && matches!((&source.record, &words), (Ref::Listed(..), Value::Text(_))) {
            world.prose.holes.insert((source.record.clone(), source.member), holes);
        }
        if !is_players(world, &source) {
            let error = problems.iter().find(|problem| problem.is_error()).cloned();
            world.fill(&source.record, source.member, error.map_or(Ok(words), Err));
        }
        descriptions.insert(&source.record, source.member, prose);
        report.extend(problems);
    }
}

/// A record that a player writes later takes a default as plain words, and no template runs for it.
fn word_defaults(game: &mut Game, links: &LinkIndex, report: &mut Report) {
    for kind in game.world.kind_ids() {
        let is_players = game.world[kind].inline || game.sheets.iter().any(|sheet| sheet.kind == kind);
        for at in (0..game.world[kind].fields.len()).filter(|_| is_players) {
            let field = &game.world[kind].fields[at];
            let Some(default) = field.default.as_ref().filter(|_| field.is_markdown) else { continue };
            let words = default.map_texts(&mut |markdown| {
                if has_tags(markdown) {
                    let message = "a player's record may take this default, so it cannot have tags";
                    let problem = Diagnostic::error("template", &field.name.span, message);
                    report.push(problem.with_hint("remove the tags, or write the text in each record"));
                }
                let typed = Text::spelled_at(field.name.span.clone(), markdown);
                let shown = in_language(&game.world, &typed, || format!("the default of `{}`", field.name), true);
                let [original, shown] = [&typed, &shown].map(|template| {
                    parse(game, links, ProseSource { markdown: template, template, chapter: None }, report).text
                });
                Value::translated(original, shown)
            });
            game.world[kind].fields[at].default = Some(words);
        }
    }
}
