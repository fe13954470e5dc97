//! The page of each handout.

use tera::Context;

use super::frame::{Frame, PageHead};
use crate::base::Files;
use crate::base::diagnostic::Report;
use crate::base::escape::url;
use crate::prose::Format;
use crate::template::context::safe;

pub fn render(frame: &Frame, report: &mut Report) -> Files {
    let (book, mut files) = (frame.book, Files::default());
    for (handout, text) in book.game().handouts.iter().zip(&book.handouts) {
        let mut context = Context::new();
        context.insert_value("content", safe(&text.prose.write(book.document(Format::Html, "../"))));
        context.insert_value("pdf", safe(&url(&handout.path("pdf"))));
        let page = PageHead {
            path: &handout.path("html"),
            title: &text.title,
            description: &text.prose.text,
            chapter: None,
            source: Some(&text.source),
        };
        files.merge(frame.render("site/handout.html", &page, context, report), report);
    }
    files
}
