//! The worked examples, and the chapters that show them.

use super::{ProseRoom, in_language, render_piece};
use crate::base::Span;
use crate::base::diagnostic::{Diagnostic, Report, map_reporting};
use crate::model::Subject;
use crate::prose::{DescribedGame, Document, Prose, ProseSource, parse};
use crate::template::{Engine, GameView, OwnValues};

pub struct Chapter {
    pub title: String,
    pub prose: Prose,
    /// The start of its file.
    pub source: Span,
}

/// The `engine`, now able to show them, and the examples in the game's order. One that cannot be rendered is empty.
pub fn render_examples(
    game: &DescribedGame,
    engine: Engine,
    room: &ProseRoom,
    report: &mut Report,
) -> (Engine, Vec<Prose>) {
    let examples = map_reporting(&game.examples, report, |example, report| {
        let values = example.lets.iter().zip(report.ok(example.run(&game.world))?.values);
        let values = values.map(|((name, expr), value)| (name.as_str().into(), expr.ty.clone(), value)).collect();
        render_piece(
            game,
            &engine,
            room,
            &in_language(&game.world, &example.text, || format!("the example `{}`", example.id), true),
            &OwnValues { record: example.character.clone(), values },
            report,
        )
    });
    let examples: Vec<Prose> = examples.into_iter().map(Option::unwrap_or_default).collect();
    (engine.with_examples(examples.iter().map(|prose| prose.write(Document::quoted(game))).collect()), examples)
}

/// In reading order, with `None` for one that cannot be rendered.
pub fn render_chapters(
    view: &GameView,
    engine: &Engine,
    room: &ProseRoom,
    report: &mut Report,
) -> Vec<Option<Chapter>> {
    let game = &view.game;
    map_reporting(game.chapters.iter().enumerate().collect::<Vec<_>>(), report, |(at, (path, chapter)), report| {
        let (source, template) =
            (chapter.file.span(0..0), &in_language(&game.world, &chapter.text, || format!("`book/{path}`"), false));
        let markdown =
            room.admit(template, report, |report| engine.render_text(template, &OwnValues::default(), report))?;
        let mut prose =
            parse(game, &game.links, ProseSource { markdown: &markdown, template, chapter: Some(at) }, report);
        for (at, heading) in prose.headings.iter_mut().enumerate() {
            heading.mark = if at == 0 {
                view.marks.on(Subject::Chapter, || path.clone()).to_owned()
            } else {
                view.marks.on_heading(&heading.title).to_owned()
            };
        }
        if template.strip_prefix('#').is_some_and(|title| title.starts_with(char::is_alphanumeric)) {
            let problem = Diagnostic::warning("no-title", &template.locate(0..1), "this is not read as a heading");
            report.push(problem.with_hint("put a space after the `#`"));
        }
        let title = prose.headings.first().map(|heading| heading.title.clone()).ok_or_else(|| {
            Diagnostic::error("no-title", &source, "this chapter is empty")
                .with_hint("remove it, or start it with its title: `# Combat`")
        });
        Some(Chapter { title: report.ok(title)?, prose, source })
    })
}
