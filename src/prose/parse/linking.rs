//! Resolves each link and picture as it is read, in raw HTML too.

use std::ops::Range;

use pulldown_cmark::LinkType;

use super::{Opened, TreeBuilder};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::formula::to_id;
use crate::prose::links::{broken, file_name, is_external};
use crate::prose::markup::{self, Token, without_entities};
use crate::prose::tree::{Element, Link, Node, RawHtml};
use crate::prose::{Target, write};

const PICTURES: [&str; 8] = ["png", "jpg", "jpeg", "gif", "svg", "webp", "avif", "bmp"];

#[rustfmt::skip]
const NEED_NO_END: [&str; 27] = [
    "area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr", "a", "p", "li", "dt", "dd",
    "tr", "td", "th", "thead", "tbody", "tfoot", "colgroup", "option", "rt", "rp",
];

pub struct OpenLink {
    /// `None` if it is broken. It is then told once, here, and is no link wherever this text is quoted.
    target: Option<Target>,
    title: String,
    is_picture: bool,
    /// What a `[[link]]` reads as, and whether it has words of its own instead.
    wiki: Option<(String, bool)>,
}

/// The name of a picture's file, less its ending.
fn picture_name(target: &Target) -> Option<&str> {
    let Target::File(path, _) = target else { return None };
    let (name, ending) = file_name(path).rsplit_once('.')?;
    PICTURES.iter().any(|known| ending.eq_ignore_ascii_case(known)).then_some(name)
}

/// Obsidian's `300` or `300x200`.
fn size(text: &str) -> Option<(u32, Option<u32>)> {
    match text.trim().split_once('x') {
        Some((width, height)) => Some((width.parse().ok()?, Some(height.parse().ok()?))),
        None => Some((text.trim().parse().ok()?, None)),
    }
}

impl TreeBuilder<'_> {
    pub(super) fn open_link(&mut self, form: LinkType, destination: &str, title: &str, is_embedded: bool) -> Opened {
        let has_words = if let LinkType::WikiLink { has_pothole } = form { Some(has_pothole) } else { None };
        // In a table, the bar of a `[[link|words]]` is written `\|`.
        let written = destination.trim_end_matches('\\');
        let name = without_entities(written.trim());
        let resolved = match form {
            LinkType::WikiLink { .. } if is_embedded => self.resolver.embed(&name),
            LinkType::WikiLink { .. } => self.resolver.wiki(&name),
            LinkType::Email => Ok(Target::Outside(format!("mailto:{destination}"))),
            _ if !is_external(destination) => self.resolver.path(destination),
            _ if is_embedded && !destination.starts_with("data:") => Err(broken(
                "this picture is on another site, so the book would not work without it",
                "copy it into assets/ and write `![text](../assets/picture.png)`",
            )),
            _ => Ok(Target::Outside(destination.to_owned())),
        };
        let target = resolved.map_err(|problem| self.fault(problem, written)).ok();
        let game = self.resolver.game;
        let is_unverified = |target: &&Target| match target {
            Target::Chapter(_, anchor) => !anchor.is_empty(),
            Target::File(path, _) => !game.assets.contains_key(path) && !game.attachments.contains_key(path),
            _ => false,
        };
        self.prose.unverified.extend(target.iter().filter(is_unverified).map(|it| (it.clone(), written.to_owned())));
        let picture = target.as_ref().and_then(picture_name).filter(|_| is_embedded);
        let is_picture = is_embedded && (has_words.is_none() || picture.is_some());
        if is_embedded && !is_picture && matches!(target, Some(Target::Chapter(..) | Target::Record(_))) {
            let hint =
                "remove the `!`; to show one text in several places, put it in templates/ and `{% include %}` it";
            let problem = broken(format!("`{name}` is no picture, so it is linked to and not shown here"), hint);
            self.fault(problem.with_severity(Severity::Warning), written);
        }
        let wiki = has_words.map(|has_words| match picture {
            Some(picture) => (picture.to_owned(), has_words),
            None => (self.wiki_words(&name, target.as_ref()), has_words),
        });
        Opened::Link(OpenLink { target, title: title.to_owned(), is_picture, wiki })
    }

    /// `[[Sneaking]]` reads as typed, and `[[skills/stealth]]` as the record's name.
    fn wiki_words(&self, written: &str, target: Option<&Target>) -> String {
        let world = &self.resolver.game.world;
        let has_kind = || written.split_once('/').is_some_and(|(kind, _)| world.kind_named(&to_id(kind)).is_some());
        let is_renamed = |record| world.record(record).name != *world.record(record).original_name();
        match target {
            Some(Target::Record(record)) if written.contains('_') || has_kind() || is_renamed(record) => {
                world.record(record).name.to_string()
            }
            Some(Target::File(path, _)) => file_name(path).to_owned(),
            Some(Target::Chapter(..)) => {
                let (path, headings) = written.split_once('#').unwrap_or((written, ""));
                let steps = [file_name(path).trim_end_matches(".md")].into_iter().chain(headings.split('#'));
                let steps = steps.map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('^'));
                let translated = |title: &str| world.translation.as_ref()?.heading(title);
                let steps: Vec<String> = steps.map(|it| translated(it).unwrap_or_else(|| it.to_owned())).collect();
                if steps.is_empty() { written.trim_start_matches(['#', '^']).to_owned() } else { steps.join(" › ") }
            }
            _ => written.to_owned(),
        }
    }

    pub(super) fn close_link(&mut self, open: OpenLink, first_child: usize) {
        let OpenLink { target, title, is_picture, wiki } = open;
        let mut words =
            wiki.as_ref().filter(|(_, has_words)| !has_words || first_child == self.nodes.len()).map(|it| &*it.0);
        let alt =
            if is_picture && words.is_none() { write::words_in_line(&self.nodes[first_child..]) } else { "".into() };
        let sized = match (alt.rsplit_once('|'), &wiki) {
            (Some((rest, last)), _) => size(last).map(|size| (rest.trim_end(), size)),
            (None, Some((name, _))) => size(&alt).map(|size| (name.as_str(), size)),
            (None, None) => None,
        };
        words = sized.map(|(rest, _)| rest).or(words);
        if let Some(words) = words {
            self.nodes.truncate(first_child);
            self.nodes.push(Node::plain(words));
        }
        let Some(target) = target else { return };
        let (width, height) = sized.map_or((None, None), |(_, (width, height))| (Some(width), height));
        let link = Box::new(Link { target, title, width, height });
        self.wrap(first_child, if is_picture { Element::Picture(link) } else { Element::Link(link) });
    }

    pub(super) fn add_html(&mut self, html: &str, range: Range<usize>) {
        self.flush_text();
        if self.html.is_empty() {
            self.html_start = range.start;
        }
        self.html.push_str(html);
    }

    /// A browser hides `<your name>`, and lets `<b>` run on through the page.
    pub(super) fn warn_of_open_tags(&mut self) {
        for (name, start) in std::mem::take(&mut self.tags) {
            let Some(start) = start else { continue };
            let problem = Diagnostic::unplaced("open-tag", format!("`<{name}` is read as HTML, and is never closed"))
                .with_hint(format!("write `\\<` to show it as it is, or close it with `</{name}>`"));
            self.fault_at_line(problem.with_severity(Severity::Warning), start);
        }
    }

    pub(super) fn flush_html(&mut self) {
        if self.html.is_empty() {
            return;
        }
        let text = std::mem::take(&mut self.html);
        for token in markup::tokens(&text) {
            match token {
                Token::Start { name, attributes } => {
                    let is_anchor = |key: &str| key == "id" || (key == "name" && name == "a");
                    let anchors = attributes.iter().filter(|(key, _)| is_anchor(key));
                    self.prose.other_anchors.extend(anchors.map(|(_, anchor)| (*anchor).to_owned()));
                    if !NEED_NO_END.contains(&name.as_str()) && !text.contains("/>") {
                        self.tags.entry(name.clone()).or_insert(Some(self.html_start));
                    }
                    self.in_raw_link |= name == "a" && attributes.iter().any(|(key, _)| *key == "href");
                }
                Token::End(name) => {
                    self.in_raw_link &= name != "a";
                    self.tags.insert(name, None);
                }
                _ => {}
            }
        }
        let link = |address: &str| {
            let start = address.as_ptr().addr() - text.as_ptr().addr();
            Some((start..start + address.len(), self.resolver.raw(&without_entities(address))?))
        };
        let links = markup::addresses(&text).into_iter().filter_map(link).collect();
        self.nodes.push(Node::Html(Box::new(RawHtml { text, links })));
    }
}
