//! The files of `handouts/` that `game.yaml` lists. No other is read.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{PageSize, Settings, front_matter, print};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::base::{Asset, SourceFile, Text, portable_stem, without_comments};
use crate::source::{Layer, composed, text_of};

pub struct Handout {
    pub file: Arc<SourceFile>,
    /// What stands below its front matter, less its comments.
    pub text: Text,
    /// For when it does not start with a heading: from its front matter, or else its file's name.
    pub title: String,
    /// Its file's name, less the ending.
    pub name: String,
    /// As it is held.
    pub size: PageSize,
    pub columns: u8,
}

impl Handout {
    /// Of its page or its PDF, in the output.
    pub fn path(&self, ending: &str) -> String {
        format!("handouts/{}.{ending}", portable_stem(&self.name))
    }
}

pub fn gather(layers: &[Layer], settings: &Settings, report: &mut Report) -> Vec<Handout> {
    let files: BTreeMap<&String, &Asset> = layers.iter().flat_map(|layer| &layer.handouts).collect();
    let read = |listed: &Text| {
        let (name, file) = report.ok(find(listed, &files))?;
        report.ok(file.hold_to_limit(file.size()))?;
        report.ok(layers.last()?.room.take_text(file.size()).map_err(|problem| problem.at(&file.span())))?;
        let file = report.ok(text_of(file))?;
        read_handout(name, file, settings.page_size(), report)
    };
    settings.handouts.iter().filter_map(read).collect()
}

/// Windows and macOS ignore letter case, so a name that works on the author's disk works here.
fn find<'a>(listed: &Text, files: &BTreeMap<&'a String, &'a Asset>) -> Result<(&'a str, &'a Asset), Diagnostic> {
    let path = composed(&listed.replace('\\', "/"));
    let name = path.strip_prefix("handouts/").unwrap_or(&path);
    let name = name.strip_suffix(".md").unwrap_or(name);
    let exact = files.iter().find(|(known, _)| known.as_str() == name);
    let found = exact.or_else(|| files.iter().find(|(known, _)| known.to_lowercase() == name.to_lowercase()));
    found.map(|(&name, &file)| (name.as_str(), file)).ok_or_else(|| {
        let hint = match files.is_empty() {
            true => {
                "write it in a folder `handouts` beside game.yaml; if it is there, its name may end in a hidden `.txt`"
                    .to_owned()
            }
            false => did_you_mean(name, files.keys().map(|known| known.as_str())),
        };
        Diagnostic::error("missing-file", &listed.span, format!("there is no `{name}.md` in handouts/")).with_hint(hint)
    })
}

fn read_handout(name: &str, file: Arc<SourceFile>, usual: PageSize, report: &mut Report) -> Option<Handout> {
    let (front, text) = front_matter::split(&file, report);
    if front.is_draft {
        return None;
    }
    let given = |wanted: &str| {
        let entry = front.entries.iter().find(|(key, node)| key.eq_ignore_ascii_case(wanted) && !node.is_null());
        entry.map(|(_, node)| node)
    };
    let mut size = given("size").and_then(|node| report.ok(print::page_size(node))).unwrap_or(usual);
    if given("landscape").and_then(|node| report.ok(node.boolean())) == Some(true) {
        size = size.landscape();
    }
    let columns = given("columns").and_then(|node| report.ok(print::columns(node, size))).unwrap_or(1);
    let title = front.title.unwrap_or_else(|| super::parts::title_of(name));
    Some(Handout { file, text: without_comments(&text, report), title, name: name.to_owned(), size, columns })
}
