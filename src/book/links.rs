//! Checks the links that lead to what is itself rendered: headings, and the files of the output.

use super::Book;
use crate::base::Files;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::{did_you_mean, nearest};
use crate::prose::{Target, without_echoes};

impl Book {
    fn verify_links(&self, check: impl Fn(&Target) -> Option<Diagnostic>) -> Vec<Diagnostic> {
        let pieces = self.view.game.descriptions.values().flatten().chain(&self.examples).chain(&self.credits);
        let texts = pieces.chain(self.chapters.iter().chain(&self.handouts).map(|chapter| &chapter.prose));
        texts.flat_map(|prose| prose.verify_links(&check)).collect()
    }

    pub(super) fn missing_anchors(&self) -> Vec<Diagnostic> {
        self.verify_links(|target| {
            let Target::Chapter(at, anchor) = target else { return None };
            let (anchors, (path, _)) = (&self.anchors[*at], self.game().chapters.get_index(*at)?);
            // One with no anchors at all has an error of its own.
            (anchors.find(anchor).is_none() && anchors.all().next().is_some()).then(|| {
                Diagnostic::unplaced("broken-link", format!("`{path}` has no anchor `{anchor}`"))
                    .with_hint(did_you_mean(anchor, anchors.all()))
            })
        })
    }

    /// The files that are lost whatever the rest of the output holds.
    pub fn missing_pictures(&self) -> Vec<Diagnostic> {
        self.verify_links(|target| {
            let Target::File(path, _) = target else { return None };
            let may_be_made = ["sheets/", "data/", "site/", "cards/", "handouts/", "rulebook.pdf"]
                .iter()
                .any(|folder| path.starts_with(folder))
                || [".html", ".md"].iter().any(|ending| path.ends_with(ending));
            (!may_be_made).then(|| self.missing_file(path, std::iter::empty()))
        })
    }

    pub fn check_file_links(&self, files: &Files, report: &mut Report) {
        report.extend(without_echoes(self.verify_links(|target| match target {
            Target::File(path, _) if !files.contains(path) => Some(self.missing_file(path, files.paths())),
            _ => None,
        })));
    }

    fn missing_file<'a>(&'a self, path: &str, made: impl Iterator<Item = &'a str>) -> Diagnostic {
        let own = self.game().assets.keys().chain(self.game().attachments.keys()).map(String::as_str);
        let hint = nearest(path, own.chain(made)).map_or_else(
            || "links start from book/: a picture in assets/ is `../assets/map.png`, and another site starts with `https://`".to_owned(),
            |near| format!("did you mean `{}`?", near.strip_prefix("book/").map_or(format!("../{near}"), str::to_owned)),
        );
        Diagnostic::unplaced("broken-link", format!("there is no file `{path}`")).with_hint(hint)
    }
}
