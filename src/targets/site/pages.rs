//! Each kind of page, and what its template sees.

use std::sync::Arc;

use tera::Context;

use super::frame::{Frame, MOST_CHAPTERS, PageHead, chapter_path};
use crate::base::Files;
use crate::base::diagnostic::Report;
use crate::base::escape::url;
use crate::book::reference::ReferencePage;
use crate::prose::{Document, Format, Heading, Prose, RECORDS_PER_PAGE};
use crate::template::context::{list, object, safe};

/// A chapter with more sections than this is in the book's contents without them.
const MOST_SECTIONS: usize = 30;
/// More than a link preview has room for.
const NAMES_IN_PREVIEW: usize = 40;

/// The headings one level below the title.
fn sections(prose: &Prose, document: Document) -> Vec<tera::Value> {
    let level = prose.headings.iter().skip(1).map(|heading| heading.level).min();
    let headings = prose.headings.iter().enumerate().skip(1).filter(|(_, heading)| Some(heading.level) == level);
    let section = |(at, heading): (usize, &Heading)| {
        object([("title", heading.title.as_str().into()), ("anchor", safe(&url(prose.anchor(at, document))))])
    };
    headings.map(section).collect()
}

/// The contents and the credits, which the first page and `print.html` share.
pub(super) fn front_matter(frame: &Frame, document: Document) -> Context {
    let book = frame.book();
    let contents = book.chapters.iter().enumerate().map(|(at, chapter)| {
        let sections = (book.chapters.len() <= MOST_CHAPTERS).then(|| sections(&chapter.prose, document));
        object([
            ("number", book.game().chapters[at].number.into()),
            ("title", chapter.title.as_str().into()),
            ("path", safe(&url(&chapter_path(book, at)))),
            ("part", book.game().part_title(at).into()),
            ("changes_part", book.game().changes_part(at).into()),
            ("anchor", safe(&url(chapter.prose.anchor(0, document)))),
            ("sections", sections.filter(|sections| sections.len() <= MOST_SECTIONS).unwrap_or_default().into()),
        ])
    });
    let mut context = Context::new();
    context.insert_value("contents", list(contents));
    context.insert_value("credits", book.credits.as_ref().map(|text| safe(&text.write(document))).into());
    context
}

pub fn chapters(frame: &Arc<Frame>, report: &mut Report) -> Files {
    let (book, mut files) = (frame.book(), Files::default());
    for at in 0..book.chapters.len() {
        let file = (chapter_path(book, at), Some(&book.chapters[at].source));
        files.defer(file, frame, report, move |frame, report| chapter(frame, at, report));
    }
    files
}

fn chapter(frame: &Frame, at: usize, report: &mut Report) -> Option<String> {
    let (book, document) = (frame.book(), frame.book().document(Format::Html, ""));
    let (chapter, mut context) = (&book.chapters[at], Context::new());
    context.insert("number", &book.game().chapters[at].number);
    context.insert("part", &book.game().part_title(at));
    context.insert_value("content", safe(&chapter.prose.write(document)));
    context.insert_value("sections", sections(&chapter.prose, document).into());
    context.insert_value("previous", at.checked_sub(1).map(|before| frame.chapters[before].clone()).into());
    context.insert_value("next", frame.chapters.get(at + 1).cloned().into());
    let path = chapter_path(book, at);
    let head = PageHead { path: &path, title: &chapter.title, description: &chapter.prose.text, chapter: Some(at) };
    frame.render("site/chapter.html", &head, context, report)
}

pub fn reference(frame: &Arc<Frame>, report: &mut Report) -> Files {
    let (world, mut files) = (frame.world(), Files::default());
    for page in frame.reference.pages() {
        let file = (page.path(world) + ".html", page.source(world));
        files.defer(file, frame, report, move |frame, report| reference_page(frame, page, report));
    }
    files
}

fn reference_page(frame: &Frame, page: ReferencePage, report: &mut Report) -> Option<String> {
    let (world, game) = (frame.world(), &frame.book().game().settings.title);
    let names: Vec<&str> = match page {
        ReferencePage::Kind(kind, at) => {
            let records = world[kind].records.iter().skip(at * RECORDS_PER_PAGE).take(NAMES_IN_PREVIEW);
            records.filter(|record| record.named).map(|record| &*record.name).collect()
        }
        _ => vec![],
    };
    let (path, title) = (page.path(world) + ".html", page.title(world));
    let key = if names.is_empty() { "site.preview" } else { "site.preview_of_names" };
    let description = world.words.say(key, &[("title", &title), ("game", game), ("names", &names.join(", "))]);
    let head = PageHead { path: &path, title, description: &description, chapter: None };
    let render = |context, report: &mut Report| {
        frame.undirected(&format!("site/{}.html", page.template()), &head, context, report)
    };
    Some(frame.directed(frame.reference.page(page, Format::Html, report, render)?))
}

/// The first page, the downloads, the 404 page and the sitemap.
pub fn others(frame: &Arc<Frame>, report: &mut Report) -> Files {
    let (game, mut files) = (frame.book().game(), Files::default());
    let mut defer = |path: &'static str, title: &str, context: fn(&Frame) -> Context| {
        let title = title.to_owned();
        files.defer((path, None), frame, report, move |frame, report| {
            let head = PageHead { path, title: &title, ..PageHead::default() };
            frame.render(&format!("site/{path}"), &head, context(frame), report)
        });
    };
    defer("index.html", &game.settings.title, |frame| front_matter(frame, frame.book().document(Format::Html, "")));
    defer("downloads.html", game.words().word("site.downloads"), |frame| super::downloads::context(frame.book()));
    defer("404.html", game.words().word("site.missing"), |_| Context::new());
    if game.settings.url.is_some() {
        defer("sitemap.xml", "", sitemap);
    }
    files
}

fn sitemap(frame: &Frame) -> Context {
    let chapters = (0..frame.chapters.len()).map(|at| chapter_path(frame.book(), at));
    let reference = frame.reference.pages().into_iter().filter(|page| frame.reference.is_worth_listing(*page));
    let reference = reference.map(|page| page.path(frame.world()) + ".html");
    let builder = crate::targets::builder::pages(frame.book().game()).into_iter().map(|(path, _)| path);
    let paths = [String::new()].into_iter().chain(chapters).chain(reference).chain(builder);
    let paths = paths.chain(frame.book().game().handouts.iter().map(|handout| handout.path("html")));
    let mut context = Context::new();
    context.insert_value("paths", list(paths.chain(["downloads.html".to_owned()]).map(|path| safe(&url(&path)))));
    context
}
