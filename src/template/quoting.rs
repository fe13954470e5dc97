//! The prose of records in templates. It is given to them as Markdown for a chapter, and written anew if it is
//! printed somewhere else: in a table's row, on a page, or in a sheet's layout.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::{Dialect, GameView};
use crate::base::Text;
use crate::base::diagnostic::Report;
use crate::formula::{Member, Ref};
use crate::prose::{ChapterAnchors, DescribedGame, Document, Format, Prose, ProseSource, parse};

/// A description, or one of the texts of a field.
type ProseId = (Ref, Member, usize);

/// What is being rendered, if it is a file of `templates/`.
#[derive(Clone)]
pub struct OutputFile {
    pub dialect: Dialect,
    /// From its folder to the game's.
    pub root: String,
    pub anchors: Arc<[ChapterAnchors]>,
}

thread_local! {
    /// Tera's filters are given no context of ours.
    static FILE: RefCell<Option<OutputFile>> = const { RefCell::new(None) };
}

pub fn in_file<T>(file: OutputFile, render: impl FnOnce() -> T) -> T {
    let outer = FILE.replace(Some(file));
    let rendered = render();
    FILE.set(outer);
    rendered
}

pub fn present_file() -> Option<OutputFile> {
    FILE.with_borrow(Clone::clone)
}

/// What each piece of Markdown was written from. A table or another block has nothing to be written from but itself.
#[derive(Default)]
pub struct Quotations(Mutex<FxHashMap<String, Option<ProseId>>>);

impl Quotations {
    fn sources(&self) -> MutexGuard<'_, FxHashMap<String, Option<ProseId>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn quote(&self, game: &DescribedGame, (record, member, at): ProseId) -> Option<tera::Value> {
        let markdown = game.prose(&record, member).get(at)?.write(Document::quoted(game));
        let value = tera::Value::safe_string(&markdown);
        // Otherwise it is right wherever it can be printed.
        if memchr::memchr2(b'\n', b'|', markdown.as_bytes()).is_some() || !game.templates.is_empty() {
            self.sources().insert(markdown, Some((record, member, at)));
        }
        Some(value)
    }

    /// In an export, the Markdown that a function makes is written anew too.
    pub fn note_block(&self, view: &GameView, made: &tera::Value) {
        if let Some(markdown) = made.as_str().filter(|_| view.is_for_exports && made.is_safe()) {
            self.sources().entry(markdown.to_owned()).or_default();
        }
    }

    /// What `write` makes of `value`, if that is prose.
    pub fn written<T>(&self, game: &DescribedGame, value: &tera::Value, write: impl FnOnce(&Prose) -> T) -> Option<T> {
        let markdown = value.as_str().filter(|_| value.is_safe())?;
        let source = self.sources().get(markdown)?.clone();
        if let Some((record, member, at)) = source {
            return Some(write(&game.prose(&record, member)[at]));
        }
        let block = ProseSource { markdown, template: &Text::detached("(block)", ""), chapter: None };
        Some(write(&parse(game, &game.links, block, &mut Report::default())))
    }

    /// `None` if `value` is not prose, or is right as it is.
    pub fn rewritten(&self, game: &DescribedGame, value: &tera::Value, in_row: bool) -> Option<tera::Value> {
        value.as_str().filter(|_| value.is_safe())?;
        let file = present_file();
        if file.is_none() && !in_row {
            return None;
        }
        self.written(game, value, |prose| {
            let document = match &file {
                None => Document::quoted(game),
                Some(OutputFile { dialect: Dialect::Html, root, anchors }) => {
                    Document { game, format: Format::Html, root, chapters: anchors, whole: false }
                }
                Some(OutputFile { dialect: Dialect::Markdown, root, anchors }) => {
                    Document { game, format: Format::Markdown, root, chapters: anchors, whole: false }
                }
                Some(_) => return (*prose.words().0).into(),
            };
            let is_value = in_row || document.format == Format::Html;
            tera::Value::safe_string(&if is_value { prose.write_as_value(document) } else { prose.write(document) })
        })
    }
}
