//! Each kind's records as JSON and CSV, derived values included: in part for readers, and whole for the author.

mod csv;
mod json;

use std::borrow::Cow;
use std::sync::Arc;

use rayon::prelude::*;
use serde_json::Value as Json;

use crate::base::diagnostic::Report;
use crate::base::{Files, portable_stem};
use crate::book::Book;
use crate::book::reference::shown::{listed_kinds, page_count, records_on};
use crate::formula::{Kind, KindId, Member, Ref, Type, Value, World};
use crate::prose::{DescribedGame, Format};
use crate::template::GameView;

#[derive(Clone, Copy, PartialEq)]
enum Audience {
    /// Who see no hidden value and no comment.
    Readers,
    Author,
}

impl Audience {
    fn sees(self, kind: &Kind, member: Member) -> bool {
        self == Audience::Author || !kind.look(member).is_some_and(|look| look.hidden)
    }

    fn json(self, world: &World, value: &Value, ty: &Type) -> Json {
        let mut json = value.to_json(world);
        if self == Audience::Readers {
            remove_hidden(world, &mut json, ty);
        }
        json
    }
}

/// From the inline records in `json`, which spells a value of type `ty`.
fn remove_hidden(world: &World, json: &mut Json, ty: &Type) {
    match (json, ty) {
        (Json::Array(items), Type::List(item)) => items.iter_mut().for_each(|json| remove_hidden(world, json, item)),
        (Json::Object(entries), Type::Map(_, entry)) => {
            entries.values_mut().for_each(|json| remove_hidden(world, json, entry))
        }
        (Json::Object(values), Type::Record(kind)) => {
            for field in &world[*kind].fields {
                if field.look.hidden {
                    values.shift_remove(field.name.as_str());
                } else if let Some(json) = values.get_mut(field.name.as_str()) {
                    remove_hidden(world, json, &field.ty);
                }
            }
        }
        _ => {}
    }
}

/// The `data/` of a build.
pub fn for_readers(book: &Arc<Book>, report: &mut Report) -> Files {
    tables(book, Audience::Readers, "data/", report)
}

pub fn for_author(game: &DescribedGame, report: &mut Report) -> Files {
    let Some(book) = Book::render(&GameView::new(game), report) else { return Files::default() };
    let mut files = tables(&Arc::new(book), Audience::Author, "", report);
    files.make_deferred(report);
    files
}

fn tables(book: &Arc<Book>, audience: Audience, folder: &str, report: &mut Report) -> Files {
    let (world, mut files) = (&book.game().world, Files::default());
    for kind in listed_kinds(world) {
        let name = &world[kind].name;
        let file = |ending| (format!("{folder}{}.{ending}", portable_stem(name)), Some(&name.span));
        files.defer(file("json"), book, report, move |book, _| Some(json::file(book, kind, audience)));
        files.defer(file("csv"), book, report, move |book, _| Some(csv::file(book, kind, audience)));
    }
    files
}

/// Rendering follows a verification that has computed every value.
fn value_of(world: &World, record: &Ref, member: Member) -> Value {
    world.read(record, member).unwrap_or(Value::None)
}

/// As Markdown.
fn rendered_description<'a>(book: &'a Book, reference: &'a Ref) -> Cow<'a, str> {
    let world = &book.game().world;
    let record = world.record(reference);
    match book.view.description(reference) {
        Some(rendered) if !record.from_player => rendered.write(book.document(Format::Markdown, "../")).into(),
        _ => record.description.as_deref().unwrap_or_default().trim().into(),
    }
}

/// With Markdown for the texts of a `markdown` field.
fn rendered_value(book: &Book, reference: &Ref, member: Member) -> Value {
    let world = &book.game().world;
    let value = value_of(world, reference, member);
    if !world[world.record(reference).kind].is_markdown(member) {
        return value;
    }
    let (mut prose, document) =
        (book.view.game.prose(reference, member).iter(), book.document(Format::Markdown, "../"));
    value.with_texts(&mut |text| prose.next().map_or_else(|| text.clone(), |prose| prose.write(document).into()))
}

/// What `write` makes of each page of a kind's records, on every core.
fn by_page(world: &World, kind: KindId, write: impl Fn(Vec<Ref>) -> Vec<u8> + Sync) -> Vec<Vec<u8>> {
    (0..page_count(world, kind)).into_par_iter().map(|page| write(records_on(world, kind, page).collect())).collect()
}

fn joined(start: &[u8], pages: Vec<Vec<u8>>, end: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(start.len() + pages.iter().map(Vec::len).sum::<usize>() + end.len());
    bytes.extend(start);
    for page in pages {
        bytes.extend(page);
    }
    bytes.extend(end);
    bytes
}
