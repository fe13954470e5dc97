//! Tera, with the game's values and functions in scope and its errors turned into diagnostics.

pub mod changes;
pub mod context;
mod converted;
mod deadline;
mod decisions;
mod entries;
mod errors;
mod exports;
mod filters;
mod functions;
mod homebrewery;
mod hooks;
mod index;
mod json;
mod meter;
mod nesting;
mod odds;
mod quoting;
mod readable;
pub mod say;
mod scan;
mod slips;
mod sort;
mod stencil;
mod table;
mod trace;
mod tree;
mod unused;
mod view;
mod vocabulary;
mod wide;

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

pub use deadline::{interrupt_renders, renders_are_interrupted, slow_template, template_seconds};
pub use exports::EXPORTS;
use hooks::{Hooks, SpecialNames};
use scan::Scanned;
pub use scan::{KEYWORDS, has_tags, may_show_marks, tags};
pub use stencil::Stencils;
use tera::{Context, Tera};
pub use trace::Trace;
pub use tree::Tree;
pub use unused::unused_templates;
pub use view::GameView;

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{Text, embedded, escape, limits, without_comments};
use crate::prose::{ChapterAnchors, Region, without_regions};

/// What a template yields, which decides how values are escaped and which files it sees.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Markdown,
    /// Also SVG and XML.
    Html,
    /// Values are escaped for the inside of "double quotes".
    Yaml,
    /// This and those below are for exports. Escaped as YAML is, which also suits JavaScript and TOML.
    Json,
    /// Each value is a whole cell.
    Csv,
    /// Nothing is escaped.
    Text,
}

impl Dialect {
    fn has_file(self, name: &str) -> bool {
        self.endings().iter().any(|ending| name.ends_with(ending))
            && !name.starts_with("blocks/")
            && !name.starts_with(EXPORTS)
    }

    fn endings(self) -> &'static [&'static str] {
        match self {
            Dialect::Markdown => &[".md"],
            Dialect::Html => &[".html", ".xml"],
            Dialect::Yaml => &[".yaml"],
            Dialect::Json | Dialect::Csv | Dialect::Text => &[],
        }
    }

    fn escape(self) -> tera::EscapeFn {
        match self {
            Dialect::Markdown => |text, out| out.write_all(escape::markdown(text).as_bytes()),
            Dialect::Html => |text, out| out.write_all(escape::html(text).as_bytes()),
            Dialect::Yaml | Dialect::Json => |text, out| out.write_all(escape::yaml(text).as_bytes()),
            Dialect::Csv => |text, out| out.write_all(exports::cell(text).as_bytes()),
            Dialect::Text => |text, out| out.write_all(text.as_bytes()),
        }
    }
}

/// The templates of one dialect, compiled.
struct Templates {
    tera: Tera,
    scanned: BTreeMap<String, Scanned>,
    /// Why a render passed its deadline. No other is tried then, as each page might take as long.
    overdue: OnceLock<Vec<Diagnostic>>,
}

impl Templates {
    fn compile(
        mut tera: Tera,
        dialect: Dialect,
        files: Vec<(String, Text)>,
        names: &SpecialNames,
        report: &mut Report,
    ) -> Option<Self> {
        // Whatever a file is called.
        tera.autoescape_on([""]);
        tera.set_escape_fn(dialect.escape());
        tera.register_filter("site_only", move |text: &str, _: tera::Kwargs, _: &tera::State| {
            tera::Value::safe_string(&if dialect == Dialect::Markdown {
                Region::SiteOnly.around(text)
            } else {
                text.to_owned()
            })
        });
        // An engine has registered a meter that knows the game's values.
        let mut plain = Tera::new();
        meter::register(&mut plain, Arc::new(|_| false));
        tera.register_from(&plain);
        let scanned = files.into_iter().map(|(name, text)| {
            let hooks = if text.span.path().starts_with("(default)") { Hooks::None } else { Hooks::File };
            (name, Scanned::with_names(text, dialect, hooks, names))
        });
        let mut templates = Templates { tera, scanned: scanned.collect(), overdue: OnceLock::new() };
        report.ok(templates.scanned.values().try_for_each(nesting::check_branches))?;
        report.ok(nesting::check_includes(&templates.scanned))?;
        let sources = templates.scanned.iter().map(|(name, scanned)| (name, &scanned.prepared));
        let Err(error) = templates.tera.add_raw_templates(sources) else { return Some(templates) };
        report.extend(errors::diagnose(&error, None, &templates.scanned));
        // A batch stops at its first syntax error.
        report.extend(templates.scanned.values().flat_map(errors::syntax_errors));
        None
    }

    /// `own` is the template being rendered, and `write` renders it.
    fn run(
        &self,
        own: &Scanned,
        write: impl FnOnce(&mut Capped) -> tera::TeraResult<()>,
    ) -> Result<String, Vec<Diagnostic>> {
        if let Some(problems) = self.overdue.get() {
            return Err(problems.clone());
        }
        let expected = own.last_length.load(Ordering::Relaxed);
        let mut output = Capped(Vec::with_capacity(expected + expected / 32));
        let (written, is_overdue) = meter::metered(&own.source.span, || write(&mut output));
        if let Err(error) = written {
            let problems = errors::diagnose(&error, Some(own), &self.scanned);
            return Err(if is_overdue { self.overdue.get_or_init(|| problems).clone() } else { problems });
        }
        own.last_length.store(output.0.len(), Ordering::Relaxed);
        Ok(String::from_utf8(output.0).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
    }

    fn render(&self, name: &str, context: &Context) -> Result<String, Vec<Diagnostic>> {
        let own = self
            .scanned
            .get(name)
            .ok_or_else(|| vec![Diagnostic::unplaced("template", format!("there is no template `{name}`"))])?;
        self.run(own, |output| self.tera.render_to(name, context, output))
    }
}

/// A buffer that refuses to grow past the limit on a template's output.
struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.0.len() + bytes.len() > limits::TEMPLATE_BYTES {
            return Err(std::io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> std::io::Result<()> {
        self.write(bytes).map(drop)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

fn template_files(view: &GameView, wanted: impl Fn(&str) -> bool, report: &mut Report) -> Vec<(String, Text)> {
    let files = view.game.templates_where(wanted).into_iter().map(|(name, file)| {
        let text = if name.ends_with(".md") { without_comments(&file.whole(), report) } else { file.whole() };
        let translation = view.world().translation.as_ref().filter(|_| name.ends_with(".md"));
        let text = translation.map(|it| it.prose(&text, &format!("`templates/{name}`"), true)).unwrap_or(text);
        (name, text)
    });
    files.collect()
}

pub struct Engine {
    view: Arc<GameView>,
    dialect: Dialect,
    templates: Templates,
    /// The defaults that the game overrides, which still vouch for the names that its own templates use.
    replaced: Vec<Scanned>,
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
        let is_replaced = |name: &str| templates.scanned.get(name).is_none_or(|scanned| scanned.is_authors);
        // A page of the Markdown reference sees what its twin on the site does.
        let has_twins = dialect == Dialect::Markdown && view.game.has_own_pages();
        let is_twin = |name: &str| has_twins && (name.starts_with("site/reference") || name == "site/entries.html");
        let replaced =
            embedded::defaults("").filter(|(name, _)| (dialect.has_file(name) && is_replaced(name)) || is_twin(name));
        let replaced =
            replaced.map(|(name, text)| Scanned::new(Text::detached(name, text), dialect, Hooks::None)).collect();
        Some(Engine { view: view.clone(), dialect, templates, replaced, anchors: Arc::default() })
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
            let related = self.templates.scanned.values().chain(&self.replaced);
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

pub use functions::{NAMES as FUNCTIONS, OwnValues, parameters};
