//! The reference section as Markdown.

use std::sync::Arc;

use super::{Reference, ReferencePage};
use crate::base::diagnostic::Report;
use crate::base::{Files, escape};
use crate::prose::Format;
use crate::template::context::{list, object, safe};

impl Reference {
    pub fn markdown(self: &Arc<Self>, report: &mut Report) -> Files {
        let (world, mut files) = (self.world(), Files::default());
        let general = self.contents().into_iter().filter(|page| !matches!(page, ReferencePage::Kind(..)));
        let general: Vec<ReferencePage> = general.collect();
        for page in self.pages() {
            let see_also = list(general.iter().filter(|other| **other != page).map(|other| {
                object([("title", other.title(world).into()), ("href", safe(&format!("../{}.md", other.path(world))))])
            }));
            files.defer((page.path(world) + ".md", page.source(world)), self, report, move |reference, report| {
                reference.markdown_page(page, &see_also, report)
            });
        }
        files
    }

    fn markdown_page(&self, page: ReferencePage, see_also: &tera::Value, report: &mut Report) -> Option<String> {
        let settings = &self.book.game().settings;
        let game = object([("title", settings.title.as_str().into()), ("summary", settings.summary.as_str().into())]);
        self.page(page, Format::Markdown, report, |mut context, report| {
            context.insert_value("game", game);
            context.insert_value("see_also", see_also.clone());
            context.insert("title", page.title(self.world()));
            context.insert("root", "../");
            self.book.engine.render(&format!("markdown/{}.md", page.template()), context, report)
        })
    }

    /// The contents, as links for `rulebook.md`.
    pub fn markdown_links(&self) -> tera::Value {
        list(self.contents().into_iter().map(|page| {
            let (title, path) = (page.title(self.world()), page.path(self.world()));
            safe(&format!("[{}]({}.md)", escape::markdown(title), escape::url(&path)))
        }))
    }
}
