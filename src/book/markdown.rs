//! The book as Markdown.

use rayon::prelude::*;
use tera::Context;

use super::Book;
use crate::base::diagnostic::Report;
use crate::base::{Files, escape};
use crate::prose::{Document, Format, Target};

impl Book {
    /// `rulebook.md`, which leads to the `reference` links, and a file for each chapter.
    pub fn markdown(&self, reference: tera::Value, report: &mut Report) -> Files {
        let settings = &self.game().settings;
        let safe = |text: String| tera::Value::safe_string(&text);
        let context = |document: Document| {
            let mut context = Context::new();
            context.insert("game", &serde_json::json!({"title": settings.title, "summary": settings.summary}));
            context.insert("root", document.root);
            context
        };
        let link = |at: usize, document: Document| {
            let chapter = self.chapters.get(at)?;
            Some(safe(format!(
                "[{}]({})",
                escape::markdown(&chapter.title),
                chapter.prose.address(document, &Target::Chapter(at, String::new()))
            )))
        };
        let mut files = Files::gather(0..self.chapters.len(), report, |at, report| {
            let document = self.document(Format::Markdown, "../");
            let mut context = context(document);
            context.insert_value("content", safe(self.chapters[at].prose.write(document)));
            context.insert_value("previous", at.checked_sub(1).and_then(|before| link(before, document)).into());
            context.insert_value("next", link(at + 1, document).into());
            let page = self.engine.render("markdown/chapter.md", context, report).unwrap_or_default();
            let (path, mut files) = (format!("markdown/{}.md", self.game().chapters[at].stem), Files::default());
            files.add(path, page, Some(&self.chapters[at].source), report);
            files
        });
        let document = Document { whole: true, ..self.document(Format::Markdown, "") };
        let mut context = context(document);
        context.insert_value(
            "contents",
            (0..self.chapters.len()).filter_map(|at| link(at, document)).collect::<Vec<_>>().into(),
        );
        context.insert_value("reference", reference);
        let part =
            |at| serde_json::json!({"part": self.game().part_title(at), "changes_part": self.game().changes_part(at)});
        context.insert("parts", &(0..self.chapters.len()).map(part).collect::<Vec<_>>());
        context.insert_value(
            "chapters",
            self.chapters.par_iter().map(|chapter| safe(chapter.prose.write(document))).collect::<Vec<_>>().into(),
        );
        context.insert_value("credits", self.credits.as_ref().map(|credits| safe(credits.write(document))).into());
        let whole = self.engine.render("markdown/rulebook.md", context, report);
        files.add("rulebook.md", whole.unwrap_or_default(), None, report);
        files
    }
}
