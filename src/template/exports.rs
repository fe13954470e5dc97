//! How the files of a game's `templates/exports/` are read: each in the dialect that its ending names.

use std::borrow::Cow;
use std::sync::Arc;

use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::compiled::template_files;
use super::meter::{afford, printed_length};
use super::quoting::present_file;
use super::{Dialect, Engine, GameView};
use crate::base::diagnostic::Report;
use crate::base::{embedded, escape};
use crate::prose::{Document, Format, Prose};
use crate::source::EXPORT_ENDINGS;
use crate::source::grid::{is_kept_as_number, needs_guard};

/// The folder, both in `templates/` and in the output.
pub const EXPORTS: &str = "exports/";

impl Dialect {
    pub fn of_export(name: &str) -> Dialect {
        const DIALECTS: [Dialect; EXPORT_ENDINGS.len()] =
            [Dialect::Markdown, Dialect::Html, Dialect::Yaml, Dialect::Json, Dialect::Csv];
        let ending = name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
        let found = EXPORT_ENDINGS.iter().position(|endings| endings.contains(&ending.as_str()));
        found.map_or(Dialect::Text, |at| DIALECTS[at])
    }
}

/// Whether a template of the game's own is an export, or may be a part of one: it belongs to no other output.
fn is_open_to_exports(name: &str) -> bool {
    let top = name.split_inclusive('/').next().unwrap_or(name);
    top != "sheets/" && embedded::defaults(top).next().is_none()
}

impl GameView {
    /// The same game, as its exports see it.
    pub fn of_exports(&self) -> Arc<GameView> {
        let files = self.game.templates.iter().filter(|(name, _)| is_open_to_exports(name));
        let words = files.flat_map(|(_, file)| file.text.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let words: rustc_hash::FxHashSet<&str> = words.collect();
        GameView::for_exports(&self.game, |name| words.contains(name))
    }
}

impl Engine {
    /// With the exports of one dialect, and what they may include.
    pub fn of_exports(view: &Arc<GameView>, dialect: Dialect, report: &mut Report) -> Option<Self> {
        let files =
            template_files(view, |name| is_open_to_exports(name) && Dialect::of_export(name) == dialect, report);
        Engine::of_files(view, dialect, files, report)
    }
}

/// A whole cell of a table, which no spreadsheet would run or convert.
pub(super) fn cell(text: &str) -> Cow<'_, str> {
    let is_guarded = !text.is_empty() && needs_guard(text) && !is_kept_as_number(text);
    let text: Cow<str> = if is_guarded { format!("'{text}").into() } else { text.into() };
    if text.contains([',', ';', '\t', '"', '\n', '\r']) {
        return format!("\"{}\"", text.replace('"', "\"\"")).into();
    }
    text
}

/// `as_html` and `as_markdown`, for a value whose reader takes one of those.
pub(super) fn register_formats(tera: &mut Tera, view: &Arc<GameView>, dialect: Dialect) {
    for (name, format, own) in
        [("as_html", Format::Html, Dialect::Html), ("as_markdown", Format::Markdown, Dialect::Markdown)]
    {
        let view = view.clone();
        tera.register_filter(name, move |value: Value, _: Kwargs, _: &State| -> TeraResult<Value> {
            // There it is printed in that format anyway.
            if dialect == own || value.is_undefined() {
                return Ok(value);
            }
            afford(printed_length(&value)?)?;
            Ok(written_as(format, &value, &view).into())
        });
    }
}

fn written_as(format: Format, value: &Value, view: &GameView) -> String {
    let file = present_file();
    let (root, chapters) = file.as_ref().map_or(("", &[][..]), |file| (&*file.root, &*file.anchors));
    let document = Document { game: &view.game, format, root, chapters, whole: false };
    let write = |prose: &Prose| prose.write(document).trim_end().to_owned();
    view.quotations.written(&view.game, value, write).unwrap_or_else(|| {
        let text = view.recover(value).filter(|_| value.is_map() || value.is_array());
        let text = text.map_or_else(|| value.to_string(), |(value, _)| value.show(view.world()));
        if format == Format::Html { escape::html(&text).into_owned() } else { escape::markdown(&text).into_owned() }
    })
}
