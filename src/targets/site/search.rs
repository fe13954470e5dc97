//! The words of the site, for search and for cards. They are scripts, since a page on disk may fetch nothing else.
//!
//! Each reference page has a shard, which is all that a card loads. Its filter loads its kind's. The book is cut into
//! shards by size. `site/scripts/0-site.js` describes their shapes.

use std::sync::Arc;

use serde::Serialize;

use super::columns::{Column, columns};
use super::frame::{Frame, chapter_path};
use crate::base::Files;
use crate::base::diagnostic::Report;
use crate::base::escape::url;
use crate::book::Book;
use crate::book::reference::ReferencePage;
use crate::book::reference::shown::{
    each_inline, is_worth_saying, labelled_value, page_count, records_on, shown_definitions, shown_members,
};
use crate::formula::{KindId, Ref, Value};
use crate::prose::RECORDS_PER_PAGE;
use crate::prose::cells::{heading, words};
use crate::words;

const BOOK_SHARD_BYTES: usize = 500_000;

/// A page's address and title, and the anchor, title and words of each of its sections.
type Sections<'a, T> = (String, &'a str, Vec<(T, &'a str, T)>);

#[derive(Serialize)]
struct Records<'a> {
    page: String,
    kind: &'a str,
    /// The names of all its kind's shards.
    shards: Vec<String>,
    labels: Vec<String>,
    columns: Vec<Column>,
    records: Vec<Record<'a>>,
}

/// Its id, name, aliases, values and description, and the words of its inline records.
type Record<'a> = (&'a str, &'a str, String, Vec<String>, &'a str, String);

enum Shard {
    /// With the page.
    Records(KindId, usize),
    Rules,
    Chapters(Vec<usize>),
}

fn as_script(data: &impl Serialize) -> Vec<u8> {
    let mut bytes = b"Site.receive(".to_vec();
    serde_json::to_writer(&mut bytes, data).expect("a vector takes any JSON");
    bytes.extend(b");\n");
    bytes
}

pub fn render(frame: &Arc<Frame>, report: &mut Report) -> Files {
    let (book, world) = (frame.book(), frame.world());
    let of_records = frame.reference.pages().into_iter().filter_map(|page| {
        let ReferencePage::Kind(kind, at) = page else { return None };
        Some((page.path(world), Shard::Records(kind, at)))
    });
    let runs = chapter_runs(book).into_iter().enumerate();
    let of_book = runs.map(|(at, run)| (format!("book-{}", at + 1), Shard::Chapters(run)));
    let shards: Vec<_> = of_records.chain([("rules".to_owned(), Shard::Rules)]).chain(of_book).collect();
    let (names, mut files) = (shards.iter().map(|(name, _)| url(name)).collect::<Vec<_>>(), Files::default());
    files.add("site/index/all.js", as_script(&names), None, report);
    for (name, shard) in shards {
        files.defer((format!("site/index/{name}.js"), None), frame, report, move |frame, _| {
            Some(match &shard {
                Shard::Records(kind, at) => as_script(&records(frame.book(), *kind, *at)),
                Shard::Rules => as_script(&rules(frame)),
                Shard::Chapters(run) => {
                    as_script(&run.iter().map(|at| sections(frame.book(), *at)).collect::<Vec<_>>())
                }
            })
        });
    }
    files
}

/// The chapters of each shard.
fn chapter_runs(book: &Book) -> Vec<Vec<usize>> {
    let (mut runs, mut bytes) = (Vec::<Vec<usize>>::new(), 0);
    for (at, chapter) in book.chapters.iter().enumerate() {
        match runs.last_mut().filter(|_| bytes < BOOK_SHARD_BYTES) {
            Some(run) => run.push(at),
            None => {
                runs.push(vec![at]);
                bytes = 0;
            }
        }
        bytes += chapter.prose.text.len();
    }
    runs
}

fn sections(book: &Book, at: usize) -> Sections<'_, &str> {
    let (chapter, prose) = (&book.chapters[at], &book.chapters[at].prose);
    let sections = prose.headings.iter().enumerate().map(|(at, heading)| {
        // Words above the title count as its own.
        let text = if at == 0 {
            &prose.text[..heading.text_start + prose.section_text(0).len()]
        } else {
            prose.section_text(at)
        };
        (if at == 0 { "" } else { heading.anchor.as_str() }, heading.title.as_str(), text.trim())
    });
    (url(&chapter_path(book, at)).into_owned(), &chapter.title, sections.collect())
}

/// The reference pages by their titles, and each constant and formula.
fn rules(frame: &Frame) -> Vec<Sections<'_, String>> {
    let world = frame.world();
    let titles = frame.reference.contents().into_iter();
    let titles = titles.map(|page| {
        (
            page.address(world),
            world.words.word("book.reference"),
            vec![(String::new(), page.title(world), String::new())],
        )
    });
    let formulas = shown_definitions(world)
        .map(|id| (world.full_name(id), world[id].look.label.as_str(), format!("= {}", words::definition(world, id))));
    titles
        .chain([(ReferencePage::Rules.address(world), ReferencePage::Rules.title(world), formulas.collect())])
        .collect()
}

fn records(book: &Book, kind: KindId, page: usize) -> Records<'_> {
    let world = &book.game().world;
    let described = |record: &Ref| book.view.description(record).map_or("", |prose| prose.text.trim());
    let values = |record: &Ref, is_told: fn(&Value) -> bool| -> Vec<String> {
        let members = shown_members(world, world.record(record).kind);
        let said = |value: Value, look| if is_told(&value) { words(world, &value, look) } else { String::new() };
        members.map(|(member, look)| said(labelled_value(world, record, member), look)).collect()
    };
    let first = page * RECORDS_PER_PAGE;
    let records = records_on(world, kind, page).zip(&world[kind].records[first..]).map(|(reference, record)| {
        let mut inner = vec![];
        each_inline(world, &reference, &mut |part| {
            inner.extend(
                values(part, is_worth_saying)
                    .into_iter()
                    .chain([described(part).to_owned()])
                    .filter(|text| !text.is_empty()),
            );
        });
        let name = if record.named { &*record.name } else { "" };
        let values = values(&reference, |value| !value.is_blank());
        (&*record.id, name, record.aliases.join(", "), values, described(&reference), inner.join(" · "))
    });
    Records {
        page: ReferencePage::Kind(kind, page).address(world),
        kind: &world[kind].title,
        labels: shown_members(world, kind).map(|(_, look)| heading(&look.label, Some(look))).collect(),
        shards: (0..page_count(world, kind))
            .map(|at| url(&ReferencePage::Kind(kind, at).path(world)).into_owned())
            .collect(),
        columns: columns(world, kind, &records_on(world, kind, page).collect::<Vec<_>>()),
        records: records.collect(),
    }
}
