//! Prose as HTML.

use std::fmt::Write;

use pulldown_cmark::Alignment;

use super::{footnote_name, raw_html, words_in_line};
use crate::base::escape;
use crate::prose::tree::{Callout, Element, Link, Node};
use crate::prose::{Document, Prose, Target};

pub fn html(prose: &Prose, document: Document) -> String {
    let out = String::with_capacity(prose.room_to_write());
    let mut writer = HtmlWriter { prose, document, out, in_header: false };
    writer.nodes(&prose.nodes);
    writer.footnotes();
    writer.out
}

struct HtmlWriter<'a> {
    prose: &'a Prose,
    document: Document<'a>,
    out: String,
    in_header: bool,
}

impl HtmlWriter<'_> {
    fn nodes(&mut self, nodes: &[Node]) {
        nodes.iter().for_each(|node| self.node(node));
    }

    fn text(&mut self, mut text: &str) {
        if memchr::memchr3(b'&', b'<', b'>', text.as_bytes()).is_none() {
            return self.out.push_str(text);
        }
        while let Some(at) = text.bytes().position(|byte| matches!(byte, b'&' | b'<' | b'>')) {
            self.out.extend([&text[..at], &escape::html(&text[at..=at])]);
            text = &text[at + 1..];
        }
        self.out.push_str(text);
    }

    fn attribute(&mut self, name: &str, value: &str) {
        self.out.extend([" ", name, "=\"", &escape::html(value), "\""]);
    }

    fn start_line(&mut self) {
        if !self.out.is_empty() && !self.out.ends_with('\n') {
            self.out.push('\n');
        }
    }

    fn around(&mut self, open: &str, children: &[Node], close: &str) {
        self.out.push_str(open);
        self.nodes(children);
        self.out.push_str(close);
    }

    fn node(&mut self, node: &Node) {
        match node {
            Node::Text(words) => self.text(&words.text),
            Node::Code(code) => {
                self.out.push_str("<code>");
                self.text(code);
                self.out.push_str("</code>");
            }
            Node::Html(html) => raw_html(self.prose, html, self.document, &mut self.out),
            Node::SoftBreak => self.out.push('\n'),
            Node::HardBreak => self.out.push_str("<br />\n"),
            Node::Rule => {
                self.start_line();
                self.out.push_str("<hr />\n");
            }
            Node::Break(_) => {}
            Node::Checkbox(is_done) => self.out.push_str(if *is_done { "☑ " } else { "☐ " }),
            Node::Mention { note, is_first } => {
                let Some(name) = footnote_name(self.prose, *note) else { return };
                let id = if *is_first { format!(" id=\"mention-{name}\"") } else { String::new() };
                _ = write!(self.out, "<sup><a{id} href=\"#footnote-{name}\">[{}]</a></sup>", note + 1);
            }
            Node::Anchor(anchor) => self.anchor(anchor),
            Node::Element(element, children) => self.element(element, children),
        }
    }

    /// Any text but a chapter shares its page with records, whose ids it must not take.
    fn anchor(&mut self, anchor: &str) {
        if self.prose.is_page() {
            _ = write!(self.out, "<span id=\"{}\"></span>", escape::html(anchor));
        }
    }

    fn element(&mut self, element: &Element, children: &[Node]) {
        use Element::{Callout, CodeBlock, Heading, Item, List, Paragraph, Quote};
        if matches!(element, Paragraph | Heading(_) | Quote | Callout(_) | CodeBlock(_) | List(_) | Item { .. }) {
            self.start_line();
        }
        match element {
            Paragraph => self.around("<p>", children, "</p>\n"),
            Heading(at) => self.heading(*at, children),
            Quote => self.around("<blockquote>\n", children, "</blockquote>\n"),
            Callout(callout) => self.callout(callout, children),
            CodeBlock(info) => {
                self.out.push_str("<pre><code");
                if let Some(language) = info.split_whitespace().next() {
                    self.attribute("class", &format!("language-{language}"));
                }
                self.around(">", children, "</code></pre>\n");
            }
            List(None) => self.around("<ul>\n", children, "</ul>\n"),
            List(Some(1)) => self.around("<ol>\n", children, "</ol>\n"),
            List(Some(first)) => self.around(&format!("<ol start=\"{first}\">\n"), children, "</ol>\n"),
            Item { .. } => self.around("<li>", children, "</li>\n"),
            // A wide table scrolls inside its frame, which the keyboard must be able to reach.
            Element::Table => {
                self.around("<div class=\"table-frame\" tabindex=\"0\"><table>", children, "</tbody></table>\n</div>\n")
            }
            Element::Row { is_header: false } => self.around("<tr>", children, "</tr>\n"),
            Element::Row { is_header: true } => {
                self.in_header = true;
                self.around("<thead><tr>", children, "</tr></thead><tbody>\n");
                self.in_header = false;
            }
            Element::Cell(alignment) => {
                self.out.push_str(if self.in_header { "<th" } else { "<td" });
                let open = match alignment {
                    Alignment::None => ">",
                    Alignment::Left => " style=\"text-align: left\">",
                    Alignment::Center => " style=\"text-align: center\">",
                    Alignment::Right => " style=\"text-align: right\">",
                };
                self.around(open, children, if self.in_header { "</th>" } else { "</td>" });
            }
            Element::Emphasis(_) => self.around("<em>", children, "</em>"),
            Element::Strong(_) => self.around("<strong>", children, "</strong>"),
            Element::Struck => self.around("<del>", children, "</del>"),
            Element::Highlight => self.around("<mark>", children, "</mark>"),
            Element::Link(link) => {
                self.out.push_str(if matches!(link.target, Target::Record(_)) { "<a class=\"record\"" } else { "<a" });
                self.link_attributes("href", link);
                self.around(">", children, "</a>");
            }
            Element::Picture(link) => {
                self.out.push_str("<img");
                self.link_attributes("src", link);
                self.attribute("alt", &words_in_line(children));
                self.out.push('>');
            }
            Element::Title | Element::HtmlBlock | Element::Region(_) => self.nodes(children),
        }
    }

    fn link_attributes(&mut self, name: &str, link: &Link) {
        self.attribute(name, &self.prose.address(self.document, &link.target));
        if !link.title.is_empty() {
            self.attribute("title", &link.title);
        }
        for (name, pixels) in [("width", link.width), ("height", link.height)] {
            pixels.into_iter().for_each(|pixels| self.attribute(name, &pixels.to_string()));
        }
    }

    fn heading(&mut self, at: usize, children: &[Node]) {
        let (prose, heading) = (self.prose, &self.prose.headings[at]);
        // A description stands under a page's title and a record's name.
        let level = if prose.is_page() { heading.level } else { heading.level.max(3) };
        let digit = &"0123456"[level..=level];
        self.out.extend(["<h", digit]);
        if prose.is_page() {
            self.attribute("id", prose.anchor(at, self.document));
        }
        if !heading.classes.is_empty() {
            self.attribute("class", &heading.classes);
        }
        self.out.push('>');
        heading.former_anchor.iter().for_each(|former| self.anchor(prose.anchor_in(former, self.document)));
        self.nodes(children);
        self.out.extend(["</h", digit, ">\n", &heading.mark]);
    }

    /// The style sheet titles one that has no title.
    fn callout(&mut self, callout: &Callout, children: &[Node]) {
        _ = write!(self.out, "<blockquote class=\"markdown-alert-{}", callout.tone.name());
        let [Node::Element(Element::Title, title), body @ ..] = children else {
            return self.around("\">\n", children, "</blockquote>\n");
        };
        self.out.push_str(" titled\">\n");
        if let Some(starts_open) = callout.starts_open {
            self.out.push_str(if starts_open { "<details open>" } else { "<details>" });
            self.around("<summary class=\"alert-title\">", title, "</summary>\n");
            self.around("", body, "</details>\n</blockquote>\n");
        } else {
            self.around("<p class=\"alert-title\">", title, "</p>\n");
            self.around("", body, "</blockquote>\n");
        }
    }

    fn footnotes(&mut self) {
        let prose = self.prose;
        if prose.footnotes.is_empty() {
            return;
        }
        self.out.push_str("<hr>\n<ol class=\"footnotes\">\n");
        for (at, nodes) in prose.footnotes.iter().enumerate() {
            let name = footnote_name(prose, at).unwrap_or_default();
            self.around(&format!("<li id=\"footnote-{name}\">"), nodes, "");
            let label = self.document.game.words().say("book.back_to_mention", &[("number", &(at + 1))]);
            let back = format!(" <a href=\"#mention-{name}\" aria-label=\"{}\">↑</a>", escape::html(&label));
            self.out.insert_str(self.out.strip_suffix("</p>\n").unwrap_or(&self.out).len(), &back);
            self.out.push_str("</li>\n");
        }
        self.out.push_str("</ol>\n");
    }
}
