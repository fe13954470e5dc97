//! `print.html`: the whole book on one page.

use std::sync::Arc;

use rayon::prelude::*;

use super::frame::{Frame, PageHead};
use super::pages::front_matter;
use crate::base::diagnostic::Report;
use crate::base::{Content, Files, Spool};
use crate::prose::{Document, Format};
use crate::template::context::{list, safe};

const PATH: &str = "print.html";
/// Stands for each chapter while the page is rendered, since together they may pass the limit on a template's output.
const CHAPTER: &str = "<!-- rulesmith:chapter -->";
const CHAPTERS_AT_ONCE: usize = 64;

pub fn render(frame: &Arc<Frame>, report: &mut Report) -> Files {
    let mut files = Files::default();
    files.defer((PATH, None), frame, report, whole_book);
    files
}

fn whole_book(frame: &Frame, report: &mut Report) -> Option<Content> {
    let document = Document { whole: true, ..frame.book().document(Format::Html, "") };
    let mut context = front_matter(frame, document);
    let chapters = frame.book().chapters.iter().map(|_| safe(CHAPTER));
    context.insert_value("chapters", list(chapters));
    let page = PageHead { path: PATH, title: frame.world().words.word("site.whole_book"), ..PageHead::default() };
    let around = frame.render("site/print.html", &page, context, report)?;
    let batches = frame.book().chapters.chunks(CHAPTERS_AT_ONCE);
    let mut chapters = batches.flat_map(|some| {
        some.par_iter().map(|chapter| frame.directed(chapter.prose.write(document))).collect::<Vec<_>>()
    });
    let mut whole = Spool::default();
    for (at, piece) in around.split(CHAPTER).enumerate() {
        if at > 0 {
            whole.push(chapters.next().unwrap_or_default());
        }
        whole.push(piece);
    }
    whole.finish(report)
}
