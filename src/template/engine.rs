//! Renders a game's templates and texts, with its values in scope.

use std::sync::{Arc, OnceLock};

use tera::{Context, Tera};

use super::compiled::{Capped, Templates, template_files};
use super::hooks::{Hooks, SpecialNames};
use super::scan::{Scanned, has_tags};
use super::{Dialect, GameView, converted, decisions, functions, meter, nesting, quoting, say, sort, vocabulary};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{Text, embedded};
use crate::prose::{ChapterAnchors, without_regions};

pub struct Engine {
    view: Arc<GameView>,
    dialect: Dialect,
    templates: Templates,
    vouching: OnceLock<Vec<Scanned>>,
    /// Of each chapter, once they are rendered.
    anchors: Arc<[ChapterAnchors]>,
}

impl Engine {
    /// With every template of the dialect, the game's own in place of the defaults.
    pub fn new(view: &Arc<GameView>, dialect: Dialect, report: &mut Report) -> Option<Self> {
        let files = template_files(view, |name| dialect.has_file(name), report);
        Engine::of_files(view, dialect, files, report)
    }

    /// With only these templates.
    pub fn of_files(
        view: &Arc<GameView>,
        dialect: Dialect,
        files: Vec<(String, Text)>,
        report: &mut Report,
    ) -> Option<Self> {
        let mut tera = Tera::new();
        functions::register(&mut tera, view, dialect, None);
        decisions::register(&mut tera, view);
        say::register(&mut tera, dialect, view.game.words());
        let values = view.clone();
        meter::register(&mut tera, Arc::new(move |map| values.recover(map).is_some()));
        let language = view.game.settings.language.clone();
        let sort = move |items: tera::Value, arguments: tera::Kwargs, state: &tera::State| {
            sort::filter(&items, arguments, state, &language)
        };
        tera.register_filter(format!("{}sort", meter::PREFIX), sort);
        let templates = Templates::compile(tera, dialect, files, &SpecialNames::of(view, vec![]), report)?;
        Some(Engine { view: view.clone(), dialect, templates, vouching: OnceLock::new(), anchors: Arc::default() })
    }

    /// An engine whose templates may show the worked examples, given the Markdown of each in the game's order.
    pub fn with_examples(mut self, examples: Arc<[String]>) -> Self {
        functions::register(&mut self.templates.tera, &self.view, self.dialect, Some(examples));
        self
    }

    /// An engine for pages, on which the prose of records may link to these headings.
    pub fn with_anchors(self, anchors: &Arc<[ChapterAnchors]>) -> Self {
        Engine { anchors: anchors.clone(), ..self }
    }

    /// The defaults that it does not hold, but which vouch for the names that the game's own templates use.
    fn vouching(&self) -> &[Scanned] {
        let is_replaced = |name: &str| self.templates.scanned.get(name).is_none_or(|scanned| scanned.is_authors);
        // A page of the Markdown reference sees what its twin on the site does.
        let is_twin = |name: &str| {
            self.dialect == Dialect::Markdown && (name.starts_with("site/reference") || name == "site/entries.html")
        };
        self.vouching.get_or_init(|| {
            let defaults = embedded::defaults("");
            let defaults =
                defaults.filter(|(name, _)| (self.dialect.has_file(name) && is_replaced(name)) || is_twin(name));
            defaults.map(|(name, text)| Scanned::new(Text::detached(name, text), self.dialect, Hooks::None)).collect()
        })
    }

    fn overrides(&self) -> impl Iterator<Item = &Scanned> + Clone {
        self.templates.scanned.values().filter(|scanned| scanned.is_authors)
    }

    /// Adds the constants and kinds that `names` mention. Only those are converted, as a kind may be huge.
    fn add_globals<'a>(&self, names: impl Iterator<Item = &'a str>, context: &mut Context) -> Result<(), Diagnostic> {
        for name in names {
            if !context.contains_key(name)
                && let Some(value) = self.view.global(name)?
            {
                context.insert_value(name.to_owned(), value);
            }
        }
        Ok(())
    }

    /// Renders a file of `templates/`. The game's own templates also see its constants and kinds.
    pub fn render(&self, name: &str, mut context: Context, report: &mut Report) -> Option<String> {
        report.ok(self.add_globals(self.overrides().flat_map(Scanned::variables), &mut context))?;
        if let Some(own) = self.templates.scanned.get(name).filter(|own| own.is_authors) {
            let related = self.templates.scanned.values().chain(self.vouching());
            let problems = vocabulary::check(own, &self.view, &context, related, &[]);
            if !problems.is_empty() {
                report.extend(problems);
                return None;
            }
        }
        let root = context.get("root").and_then(tera::Value::as_str).unwrap_or_default().to_owned();
        let file = quoting::OutputFile { dialect: self.dialect, root, anchors: self.anchors.clone() };
        let text = quoting::in_file(file, || self.templates.render(name, &context));
        let text = text.map_err(|problems| report.extend(problems)).ok()?;
        Some(if self.dialect == Dialect::Markdown { without_regions(text) } else { text })
    }

    /// Renders a chapter, a description or an example's text.
    pub fn render_text(&self, source: &Text, own: &functions::OwnValues, report: &mut Report) -> Option<String> {
        if !has_tags(source) {
            return Some(source.to_string());
        }
        let special = SpecialNames::of(&self.view, own.holes(&self.view));
        let scanned = Scanned::with_names(source.clone(), self.dialect, Hooks::Text, &special);
        report.ok(nesting::check_branches(&scanned))?;
        let mut context = Context::new();
        let included = self.overrides().filter(|_| scanned.includes);
        let names = scanned.variables().chain(included.clone().flat_map(Scanned::variables));
        report.ok(own
            .add_to(&mut context, names.clone(), &self.view)
            .and_then(|()| self.add_globals(names, &mut context)))?;
        let mut problems = vocabulary::check(&scanned, &self.view, &context, included, &own.names(&self.view));
        let render = |scanned: &Scanned| {
            let write =
                |output: &mut Capped| self.templates.tera.render_str_to(&scanned.prepared, &context, true, output);
            functions::with_own(own, || converted::with_fleeting_records(|| self.templates.run(scanned, write)))
        };
        // Tera words its errors best for the tags as they were typed.
        let rendered =
            render(&scanned).map_err(|failure| match failure.iter().any(|problem| problem.code() == "template") {
                true => render(&Scanned::with_names(source.clone(), self.dialect, Hooks::Retry, &special))
                    .err()
                    .unwrap_or(failure),
                false => failure,
            });
        match rendered {
            Ok(text) if problems.is_empty() => return Some(text),
            // A name in a tag that does not parse is no finding.
            Err(failure)
                if problems.is_empty() || failure.iter().any(|problem| problem.code() == "template-syntax") =>
            {
                problems = failure
            }
            _ => {}
        }
        report.extend(problems);
        None
    }
}
