//! The page of each handout.

use std::sync::Arc;

use tera::Context;

use super::frame::{Frame, PageHead};
use crate::base::Files;
use crate::base::diagnostic::Report;
use crate::base::escape::url;
use crate::prose::Format;
use crate::template::context::safe;

pub fn render(frame: &Arc<Frame>, report: &mut Report) -> Files {
    let (book, mut files) = (frame.book(), Files::default());
    for (at, (handout, text)) in book.game().handouts.iter().zip(&book.handouts).enumerate() {
        files.defer((handout.path("html"), Some(&text.source)), frame, report, move |frame, report| {
            page(frame, at, report)
        });
    }
    files
}

fn page(frame: &Frame, at: usize, report: &mut Report) -> Option<String> {
    let book = frame.book();
    let (handout, text, mut context) = (&book.game().handouts[at], &book.handouts[at], Context::new());
    context.insert_value("content", safe(&text.prose.write(book.document(Format::Html, "../"))));
    context.insert_value("pdf", safe(&url(&handout.path("pdf"))));
    let head =
        PageHead { path: &handout.path("html"), title: &text.title, description: &text.prose.text, chapter: None };
    frame.render("site/handout.html", &head, context, report)
}
