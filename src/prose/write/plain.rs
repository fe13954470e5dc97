//! Prose as plain words, for sheets, cards and search. Each paragraph, item and row is a line.

use super::{BETWEEN_CELLS, BULLET};
use crate::formula::Hole;
use crate::prose::markup::{self, Token, without_entities};
use crate::prose::tree::{Element, Node};
use crate::prose::{Prose, Region};

#[rustfmt::skip]
const HTML_BLOCKS: [&str; 20] = [
    "br", "p", "div", "li", "ul", "ol", "tr", "table", "dt", "dd", "summary", "figcaption", "blockquote", "hr",
    "h1", "h2", "h3", "h4", "h5", "h6",
];
const INNER_BULLET: &str = "– ";

/// All the words, less a chapter's headings, and where those under each heading start.
pub fn words_on_site(prose: &Prose) -> (String, Vec<(usize, usize)>) {
    let mut writer = PlainWriter { on_site: true, is_chapter: prose.chapter.is_some(), ..PlainWriter::default() };
    writer.nodes(&prose.nodes);
    prose.footnotes.iter().for_each(|note| writer.nodes(note));
    let sections = std::mem::take(&mut writer.sections);
    (writer.finish(), sections)
}

/// Each heading of a chapter with the words under it, and then its footnotes. The title is no heading here, and the
/// tables and charts that are made from records are left out, since errata tell of those records.
pub fn sections_to_quote(prose: &Prose) -> Vec<(String, String)> {
    let mut writer = PlainWriter { on_site: true, is_chapter: true, is_quoting: true, ..PlainWriter::default() };
    writer.nodes(&prose.nodes);
    let named =
        writer.sections.iter().filter(|(at, _)| *at > 0).map(|(at, start)| (&*prose.headings[*at].title, *start));
    let starts: Vec<(&str, usize)> = [("", 0)].into_iter().chain(named).chain([("", writer.out.len())]).collect();
    prose.footnotes.iter().for_each(|note| writer.nodes(note));
    let ends = starts.iter().skip(1).map(|(_, start)| *start).chain([writer.out.len()]);
    let words = |start: usize, end: usize| writer.out.get(start..end).unwrap_or_default().trim().to_owned();
    starts.iter().zip(ends).map(|((heading, start), end)| ((*heading).to_owned(), words(*start, end))).collect()
}

/// Less what only the site shows, and with where each formula field stands.
pub fn words_off_site(prose: &Prose) -> (String, Vec<Hole>) {
    let mut writer = PlainWriter::default();
    writer.nodes(&prose.nodes);
    let holes = std::mem::take(&mut writer.holes);
    (writer.finish(), holes)
}

/// Those of a heading, or those that stand for a picture.
pub fn words_in_line(nodes: &[Node]) -> String {
    let mut writer = PlainWriter { on_site: true, ..PlainWriter::default() };
    writer.nodes(nodes);
    let words = writer.finish();
    if words.starts_with(char::is_whitespace) || words.contains('\n') {
        words.trim_start().replace('\n', " ")
    } else {
        words
    }
}

#[derive(Default)]
struct PlainWriter {
    on_site: bool,
    is_chapter: bool,
    is_quoting: bool,
    out: String,
    sections: Vec<(usize, usize)>,
    holes: Vec<Hole>,
    /// Where the words of the latest line start, after its bullet.
    line_start: usize,
    list_depth: usize,
    in_drawing: bool,
}

impl PlainWriter {
    fn finish(mut self) -> String {
        self.out.truncate(self.out.trim_end().len());
        self.out
    }

    fn new_line(&mut self) {
        self.out.truncate(self.line_start + self.out[self.line_start..].trim_end().len());
        if self.out.len() > self.line_start {
            self.out.push('\n');
            self.line_start = self.out.len();
        }
    }

    fn item(&mut self, marker: &str) {
        self.new_line();
        self.out.push_str(marker);
        self.line_start = self.out.len();
    }

    fn nodes(&mut self, nodes: &[Node]) {
        for node in nodes {
            match node {
                Node::Text(_) if self.in_drawing => {}
                Node::Text(words) => self.out.push_str(&words.text),
                Node::Code(code) => self.out.push_str(code),
                Node::Html(html) => self.html(&html.text),
                Node::SoftBreak => self.out.push(' '),
                Node::HardBreak | Node::Rule | Node::Break(_) => self.new_line(),
                Node::Checkbox(is_done) => self.out.push_str(if *is_done { "[x] " } else { "[ ] " }),
                Node::Mention { .. } | Node::Anchor(_) => {}
                Node::Element(Element::Region(Region::SiteOnly), _) if !self.on_site => {}
                Node::Element(Element::Region(Region::Table | Region::Chart), _) if self.is_quoting => {}
                Node::Element(Element::Region(Region::Hole(field)), children) => {
                    let before = self.out.trim_end().len();
                    self.nodes(children);
                    let words = &self.out[before..];
                    let start = self.out.len() - words.trim_start().len();
                    // One inside another is no hole of its own.
                    self.holes.truncate(self.holes.partition_point(|(inner, _)| inner.start < before));
                    self.holes.extend(
                        (start < self.out.len()).then_some((start..start + words.trim().len(), *field as usize)),
                    );
                }
                Node::Element(element, children) if node.is_block() => {
                    self.new_line();
                    self.block(element, children);
                    self.new_line();
                }
                Node::Element(Element::Picture(_), _) => {}
                Node::Element(_, children) => self.nodes(children),
            }
        }
    }

    fn block(&mut self, element: &Element, children: &[Node]) {
        match element {
            Element::Heading(at) if self.is_chapter => self.sections.push((*at, self.out.len())),
            Element::List(_) => {
                self.list_depth += 1;
                self.nodes(children);
                self.list_depth -= 1;
            }
            Element::Item { .. } if children.is_empty() => {}
            Element::Item { number, .. } => {
                let bullet = if self.list_depth > 1 { INNER_BULLET } else { BULLET };
                self.item(&number.map_or(bullet.to_owned(), |number| format!("{number}. ")));
                self.nodes(children);
            }
            Element::Row { .. } => {
                for (at, cell) in children.iter().enumerate() {
                    self.out.push_str(if at > 0 { BETWEEN_CELLS } else { "" });
                    if let Node::Element(_, words) = cell {
                        self.nodes(words);
                    }
                }
            }
            _ => self.nodes(children),
        }
    }

    fn html(&mut self, html: &str) {
        for token in markup::tokens(html) {
            match token {
                Token::Start { name, .. } if name == "svg" => self.in_drawing = true,
                Token::End(name) if name == "svg" => self.in_drawing = false,
                _ if self.in_drawing => {}
                Token::Start { name, .. } if name == "li" => self.item(BULLET),
                Token::Start { name, .. } if name == "td" || name == "th" => {
                    self.out.truncate(self.line_start + self.out[self.line_start..].trim_end().len());
                    self.out.push_str(if self.out.len() > self.line_start { BETWEEN_CELLS } else { "" });
                }
                Token::Start { name, .. } | Token::End(name) if HTML_BLOCKS.contains(&name.as_str()) => self.new_line(),
                Token::Text(text) => {
                    for c in without_entities(text).chars() {
                        if !c.is_ascii_whitespace() {
                            self.out.push(c);
                        } else if self.out.len() > self.line_start && !self.out.ends_with(' ') {
                            self.out.push(' ');
                        }
                    }
                }
                _ => {}
            }
        }
    }
}
