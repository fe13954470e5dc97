//! Markdown that is parsed once into a tree, and can then be written for any page with its links in order.

mod addresses;
mod anchors;
pub mod cells;
mod descriptions;
mod links;
pub mod markup;
mod parse;
mod places;
mod regions;
mod tree;
mod write;

use std::sync::Arc;

pub use addresses::{Document, Format, RECORDS_PER_PAGE, Target, reference_page};
pub use anchors::{ChapterAnchors, github_anchor};
pub use descriptions::{DescribedGame, Descriptions};
pub use links::{LinkIndex, joined_path};
pub use parse::{ProseSource, parse, parse_titled};
use places::Places;
pub use places::without_echoes;
pub use regions::{Region, without_regions};
use tree::{Element, Node};
pub use write::typst;

use crate::base::Text;
use crate::base::diagnostic::Diagnostic;
use crate::formula::{Hole, Ref};

#[derive(Default)]
pub struct Prose {
    nodes: Box<[Node]>,
    /// In order of first mention.
    footnotes: Vec<Box<[Node]>>,
    /// Its place in the book, if it is a chapter.
    chapter: Option<usize>,
    is_handout: bool,
    pub headings: Vec<Heading>,
    /// The ids that are no heading's: those in its raw HTML, and those of its paragraphs.
    other_anchors: Vec<String>,
    /// The links that can be checked only when all else is rendered, each as it was written.
    unverified: Vec<(Target, String)>,
    template: Option<Text>,
    has_regions: bool,
    /// The words that the site shows, for searching and previews. Each paragraph, item and row is a line.
    pub text: Arc<str>,
}

#[derive(Default)]
pub struct Heading {
    pub level: usize,
    pub title: String,
    /// In a translation, its title in the original, from which it has its anchor.
    original_title: Option<String>,
    pub anchor: String,
    /// Whether the author gave the anchor.
    is_explicit: bool,
    /// The anchor that version 0.1 published, where that is another.
    former_anchor: Option<String>,
    classes: String,
    /// The HTML of the badge that a variant puts under it, or nothing.
    pub mark: String,
    /// Where the words under it start in the prose's `text`.
    pub text_start: usize,
}

impl Heading {
    fn published_anchor(&self) -> &str {
        self.former_anchor.as_ref().unwrap_or(&self.anchor)
    }

    fn original_title(&self) -> &str {
        self.original_title.as_ref().unwrap_or(&self.title)
    }
}

impl Prose {
    /// Whether it has a page to itself, with its own anchors and footnotes.
    fn is_page(&self) -> bool {
        self.chapter.is_some() || self.is_handout
    }

    /// The anchor of one of its headings, in a document.
    pub fn anchor<'a>(&'a self, heading: usize, document: Document<'a>) -> &'a str {
        self.anchor_in(&self.headings[heading].anchor, document)
    }

    fn anchor_in<'a>(&self, own: &'a str, document: Document<'a>) -> &'a str {
        self.chapter.filter(|_| document.whole).map_or(own, |at| document.chapters[at].in_whole_book(own))
    }

    /// Where in `text` the words under a heading stand.
    pub fn section_text(&self, heading: usize) -> &str {
        let start = self.headings[heading].text_start;
        let end = self.headings.get(heading + 1).map_or(self.text.len(), |next| next.text_start);
        &self.text[start..end.max(start)]
    }

    /// Each record that it links to, after the heading that the link stands under.
    pub fn linked_records(&self) -> Vec<(usize, &Ref)> {
        let (mut under, mut found) = (0, vec![]);
        for nodes in std::iter::once(&self.nodes).chain(&self.footnotes) {
            tree::walk(nodes, &mut |node| match node {
                Node::Element(Element::Heading(at), _) => under = *at,
                Node::Element(Element::Link(link), _) => {
                    if let Target::Record(record) = &link.target {
                        found.push((under, record));
                    }
                }
                _ => {}
            });
        }
        found
    }

    /// The problems that `check` finds with its links to headings and to generated files, each at its place.
    pub fn verify_links(&self, check: impl Fn(&Target) -> Option<Diagnostic>) -> Vec<Diagnostic> {
        let Some(template) = &self.template else { return vec![] };
        let (mut places, mut problems) = (Places::new(template), vec![]);
        for (target, written) in &self.unverified {
            if let Some(problem) = check(target) {
                problems.extend(places.place(problem, written));
            }
        }
        problems
    }

    /// Whether it is one paragraph of words and no more.
    pub fn is_plain(&self) -> bool {
        matches!(&self.nodes[..], [Node::Element(Element::Paragraph, words)] if matches!(words[..], [Node::Text(_)]))
    }

    /// In bytes, so that a writer seldom has to move what it has written.
    fn room_to_write(&self) -> usize {
        self.text.len() * if self.nodes.len() > 1 { 3 } else { 1 } + "<p></p>\n".len()
    }

    pub fn write(&self, document: Document) -> String {
        match document.format {
            Format::Html => write::html(self, document),
            Format::Markdown | Format::Quoted => write::markdown(self, document),
        }
    }

    /// For a table's cell or a list's item, which in Markdown has one line.
    pub fn write_in_cell(&self, document: Document) -> String {
        match document.format {
            Format::Html => write::html(self, document),
            Format::Markdown | Format::Quoted => write::markdown_line(self, document),
        }
    }

    /// Among other values, where one paragraph is no block.
    pub fn write_as_value(&self, document: Document) -> String {
        let text = self.write_in_cell(document);
        match (&self.nodes[..], text.strip_prefix("<p>").and_then(|text| text.strip_suffix("</p>\n"))) {
            ([_], Some(inside)) if !inside.contains("<p>") => inside.to_owned(),
            _ => text,
        }
    }

    /// As `text`, less what only the site shows, and with where each formula field stands.
    pub fn words(&self) -> (Arc<str>, Vec<Hole>) {
        if !self.has_regions {
            return (self.text.clone(), vec![]);
        }
        let (words, holes) = write::words_off_site(self);
        (words.into(), holes)
    }

    /// Of a chapter, each heading with the words under it.
    pub fn sections_to_quote(&self) -> Vec<(String, String)> {
        write::sections_to_quote(self)
    }

    /// A chapter's own file reaches its own anchors, and the chapters beside it, the short way.
    pub fn address(&self, document: Document, target: &Target) -> String {
        let address = document.address(target);
        let (Target::Chapter(to, _), Some(from)) = (target, self.chapter) else { return address };
        match address.find('#') {
            Some(anchor) if *to == from => address[anchor..].to_owned(),
            _ => address.trim_start_matches("../markdown/").to_owned(),
        }
    }
}
