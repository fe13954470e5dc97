//! Where a layout was written: a template, and the YAML that it yielded.

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::embedded::defaults;
use crate::base::{SourceFile, Span, Text};
use crate::formula::KindId;
use crate::model::Game;
use crate::template::{Dialect, Engine, GameView, Trace};

/// The file of `templates/` that lays out a sheet for any kind from its model.
const DEFAULT_LAYOUT: &str = "sheet.yaml";

/// By their names in `templates/`.
type Templates = Vec<(String, Arc<SourceFile>)>;

pub struct LayoutSource {
    view: Arc<GameView>,
    context: tera::Context,
    /// The blocks' spans are in here.
    pub(super) rendered: Arc<SourceFile>,
    templates: Templates,
}

/// A kind's layout, and then what it may include. That is no other layout, as two copies of one would clash.
fn templates(game: &Game, kind: KindId) -> Templates {
    let layout = match game.own_layout(kind) {
        Some(name) => (name.clone(), game.templates[&name].clone()),
        None => {
            let (_, text) = defaults("").find(|(name, _)| *name == DEFAULT_LAYOUT).expect("there is a default layout");
            (DEFAULT_LAYOUT.to_owned(), SourceFile::new(format!("(default) templates/{DEFAULT_LAYOUT}"), text))
        }
    };
    let layouts: Vec<String> = game.sheets.iter().filter_map(|sheet| game.own_layout(sheet.kind)).collect();
    let is_layout = |name: &str| name == DEFAULT_LAYOUT || layouts.iter().any(|layout| layout == name);
    let parts = game.templates_where(|name| name.ends_with(".yaml") && !is_layout(name));
    [layout].into_iter().chain(parts).collect()
}

fn texts(templates: &Templates) -> Vec<(String, Text)> {
    templates.iter().map(|(name, file)| (name.clone(), file.whole())).collect()
}

impl LayoutSource {
    pub(super) fn render(
        view: &Arc<GameView>,
        kind: KindId,
        context: tera::Context,
        report: &mut Report,
    ) -> Option<Self> {
        let templates = templates(&view.game, kind);
        let (name, file) = &templates[0];
        let engine = Engine::of_files(view, Dialect::Yaml, texts(&templates), report)?;
        let text = engine.render(name, context.clone(), report)?;
        let rendered =
            if file.text == text { file.clone() } else { SourceFile::new(format!("{} (rendered)", file.path), text) };
        Some(LayoutSource { view: view.clone(), context, rendered, templates })
    }

    pub fn files(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        self.templates.iter().map(|(_, file)| file)
    }

    pub fn start(&self) -> Span {
        self.templates[0].1.span(0..0)
    }

    pub(super) fn trace(&self) -> Option<Trace> {
        let (name, _) = &self.templates[0];
        Trace::of(&self.view, Dialect::Yaml, texts(&self.templates), name, self.context.clone(), &self.rendered.text)
    }

    /// Moves each problem in what the template yielded to the place in the template that yielded it.
    pub fn in_template(&self, mut problems: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let (_, file) = &self.templates[0];
        let is_yielded = |span: &&Span| Arc::ptr_eq(&span.file, &self.rendered) && !Arc::ptr_eq(&span.file, file);
        if !problems.iter().any(|problem| problem.span().filter(is_yielded).is_some()) {
            return problems;
        }
        let trace = self.trace();
        for problem in &mut problems {
            let Some(span) = problem.span().filter(is_yielded).cloned() else { continue };
            let origin = trace.as_ref().and_then(|trace| trace.origin(span.start()..span.end()));
            let origin = origin.unwrap_or_else(|| self.start());
            *problem = problem.clone().at(&origin);
            if origin.first_line().0.trim() != span.first_line().0.trim() {
                *problem = problem.clone().with_related(&span, "the template yields this");
            }
        }
        problems
    }
}
