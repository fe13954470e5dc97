//! The book as Markdown.

use std::sync::Arc;

use rayon::prelude::*;
use serde_json::json;
use tera::Context;

use super::Book;
use crate::base::diagnostic::Report;
use crate::base::{Files, escape};
use crate::prose::{Document, Format, Target};
use crate::template::context::{list, safe};

impl Book {
    /// `rulebook.md`, which leads to the `reference` links, and a file for each chapter.
    pub fn markdown(self: &Arc<Self>, reference: tera::Value, report: &mut Report) -> Files {
        let mut files = Files::default();
        for (at, chapter) in self.chapters.iter().enumerate() {
            let path = format!("markdown/{}.md", self.game().chapters[at].stem);
            files.defer((path, Some(&chapter.source)), self, report, move |book, report| book.chapter(at, report));
        }
        files.defer(("rulebook.md", None), self, report, move |book, report| book.whole(reference.clone(), report));
        files
    }

    fn context(&self, document: Document) -> Context {
        let (settings, mut context) = (&self.game().settings, Context::new());
        context.insert("game", &json!({"title": settings.title, "summary": settings.summary}));
        context.insert("root", document.root);
        context
    }

    fn link(&self, at: usize, document: Document) -> Option<tera::Value> {
        let chapter = self.chapters.get(at)?;
        let address = chapter.prose.address(document, &Target::Chapter(at, String::new()));
        Some(safe(&format!("[{}]({address})", escape::markdown(&chapter.title))))
    }

    fn chapter(&self, at: usize, report: &mut Report) -> Option<String> {
        let document = self.document(Format::Markdown, "../");
        let mut context = self.context(document);
        context.insert_value("content", safe(&self.chapters[at].prose.write(document)));
        context.insert_value("previous", at.checked_sub(1).and_then(|before| self.link(before, document)).into());
        context.insert_value("next", self.link(at + 1, document).into());
        self.engine.render("markdown/chapter.md", context, report)
    }

    fn whole(&self, reference: tera::Value, report: &mut Report) -> Option<String> {
        let (game, document) = (self.game(), Document { whole: true, ..self.document(Format::Markdown, "") });
        let (mut context, places) = (self.context(document), 0..self.chapters.len());
        let part = |at| json!({"part": game.part_title(at), "changes_part": game.changes_part(at)});
        let chapters = self.chapters.par_iter().map(|chapter| safe(&chapter.prose.write(document)));
        context.insert_value("contents", list(places.clone().filter_map(|at| self.link(at, document))));
        context.insert_value("reference", reference);
        context.insert("parts", &places.map(part).collect::<Vec<_>>());
        context.insert_value("chapters", chapters.collect::<Vec<_>>().into());
        context.insert_value("credits", self.credits.as_ref().map(|credits| safe(&credits.write(document))).into());
        self.engine.render("markdown/rulebook.md", context, report)
    }
}
