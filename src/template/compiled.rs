//! Compiles templates, and runs them within the limits.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

use tera::{Context, Tera};

use super::hooks::{Hooks, SpecialNames};
use super::scan::Scanned;
use super::{Dialect, GameView, errors, meter, nesting};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{Text, limits, without_comments};
use crate::prose::Region;

/// The templates of one dialect, compiled.
pub struct Templates {
    pub tera: Tera,
    pub scanned: BTreeMap<String, Scanned>,
    /// Why a render passed its deadline. No other is tried then, as each page might take as long.
    overdue: OnceLock<Vec<Diagnostic>>,
}

impl Templates {
    pub fn compile(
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
    pub fn run(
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

    pub fn render(&self, name: &str, context: &Context) -> Result<String, Vec<Diagnostic>> {
        let own = self
            .scanned
            .get(name)
            .ok_or_else(|| vec![Diagnostic::unplaced("template", format!("there is no template `{name}`"))])?;
        self.run(own, |output| self.tera.render_to(name, context, output))
    }
}

/// A buffer that refuses to grow past the limit on a template's output.
pub struct Capped(pub Vec<u8>);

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

pub fn template_files(view: &GameView, wanted: impl Fn(&str) -> bool, report: &mut Report) -> Vec<(String, Text)> {
    let files = view.game.templates_where(wanted).into_iter().map(|(name, file)| {
        let text = if name.ends_with(".md") { without_comments(&file.whole(), report) } else { file.whole() };
        let translation = view.world().translation.as_ref().filter(|_| name.ends_with(".md"));
        let text = translation.map(|it| it.prose(&text, &format!("`templates/{name}`"), true)).unwrap_or(text);
        (name, text)
    });
    files.collect()
}
