//! Renders the game's `templates/exports/`, the files that it makes for other programs.

use serde::de::IgnoredAny;
use tera::Context;

use super::Book;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{Files, Span, portable_stem};
use crate::prose::Document;
use crate::template::{Dialect, EXPORTS, Engine};

impl Book {
    pub fn exports(&self, report: &mut Report) -> Files {
        let (game, mut files) = (self.game(), Files::default());
        let mut left: Vec<&String> = game.templates.keys().filter(|name| name.starts_with(EXPORTS)).collect();
        if left.is_empty() {
            return files;
        }
        let view = self.view.of_exports();
        while let Some(dialect) = left.first().map(|name| Dialect::of_export(name)) {
            let names: Vec<&String> = left.extract_if(.., |name| Dialect::of_export(name) == dialect).collect();
            let Some(engine) = Engine::of_exports(&view, dialect, report) else { continue };
            let examples = self.examples.iter().map(|prose| prose.write(Document::quoted(game))).collect();
            let engine = engine.with_examples(examples).with_anchors(&self.anchors);
            for name in names {
                // An export is read far from the site, so its links are whole if they can be.
                let root = game.settings.url.clone().unwrap_or_else(|| "../".repeat(name.matches('/').count()));
                let (mut context, source) = (Context::new(), game.templates[name].span(0..0));
                context.insert("root", &root);
                let Some(text) = engine.render(name, context, report) else { continue };
                if name.to_lowercase().ends_with(".json") {
                    report.extend(fault_in_json(&text, &source));
                }
                let path: Vec<_> = name.split('/').map(portable_stem).collect();
                files.add(path.join("/"), text, Some(&source), report);
            }
        }
        files
    }
}

fn fault_in_json(text: &str, template: &Span) -> Option<Diagnostic> {
    let error = serde_json::from_str::<IgnoredAny>(text).err()?;
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let end = text.ceil_char_boundary(line_start + error.column());
    let words: Vec<&str> = text[text.floor_char_boundary(end.saturating_sub(60))..end].split_whitespace().collect();
    let message = format!("what this makes is not JSON: it goes wrong at the end of `{}`", words.join(" "));
    let hint = "write each value as `{{ value | json }}`, with a comma between two items and none after the last";
    Some(Diagnostic::error("template", template, message).with_hint(hint))
}
