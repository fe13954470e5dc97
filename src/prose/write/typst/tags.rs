//! The HTML that print knows. Any other tag gives its words.

use super::gather::Gatherer;
use super::piece::{Cell, Part, Piece};
use crate::prose::Target;
use crate::prose::links::is_external;
use crate::prose::markup::{self, Token, without_entities};
use crate::prose::tree::{Link, RawHtml};

#[rustfmt::skip]
const PLAIN_BLOCKS: [&str; 14] = [
    "div", "p", "section", "article", "figure", "figcaption", "center", "dl", "dd", "header", "footer", "nav", "main",
    "address",
];
/// The classes of a block, each with the function that sets it.
const GROUPS: [(&str, &str); 3] = [("page", "own-page"), ("wide", "wide"), ("entry", "entry")];
const MOST_SPANNED: usize = 100;

struct Tag<'a> {
    name: &'a str,
    attributes: &'a [(&'a str, &'a str)],
    html: &'a RawHtml,
}

impl Tag<'_> {
    fn get(&self, wanted: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value.trim())
    }

    fn text(&self, name: &str) -> String {
        without_entities(self.get(name).unwrap_or_default()).into_owned()
    }

    fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.trim_end_matches("px").parse().ok()
    }

    fn has_class(&self, wanted: &str) -> bool {
        self.get("class").is_some_and(|classes| classes.split_whitespace().any(|class| class == wanted))
    }

    fn target(&self, name: &str, chapter: Option<usize>) -> Option<Target> {
        let address = self.get(name)?;
        let start = address.as_ptr().addr() - self.html.text.as_ptr().addr();
        let known = self.html.links.binary_search_by_key(&start, |(range, _)| range.start);
        match (known, address.strip_prefix('#')) {
            (Ok(at), _) => Some(self.html.links[at].1.clone()),
            (_, Some(anchor)) => Some(Target::Chapter(chapter?, anchor.to_owned())),
            _ => is_external(address).then(|| Target::Outside(self.text(name))),
        }
    }

    fn cell(&self) -> Cell {
        let stated = format!("{} {}", self.text("align"), self.text("style").replace(' ', "")).to_lowercase();
        let says = |side: &str| stated.starts_with(side) || stated.contains(&format!("text-align:{side}"));
        let alignment = [("right", "end"), ("center", "center")].into_iter().find(|(side, _)| says(side));
        let span = |name: &str| self.number(name).map_or(1, |span| (span as usize).clamp(1, MOST_SPANNED));
        let cell = Cell::new(alignment.map_or("auto", |(_, alignment)| alignment), self.name == "th");
        Cell { columns: span("colspan"), rows: span("rowspan"), ..cell }
    }
}

impl Gatherer<'_> {
    pub fn html(&mut self, html: &RawHtml) {
        for token in markup::tokens(&html.text) {
            match token {
                Token::Start { name, attributes } => {
                    self.start_tag(&Tag { name: &name, attributes: &attributes, html })
                }
                Token::End(name) if name == "svg" => self.in_drawing = false,
                Token::End(name) => self.tree.end_tag(&name),
                Token::Text(text) if self.shows_words() => {
                    for (at, line) in without_entities(text).split('\n').enumerate() {
                        if at > 0 {
                            self.tree.push(Piece::text("\n"));
                        }
                        self.tree.push(Piece::text(line));
                    }
                }
                Token::Text(_) | Token::Style(_) => {}
            }
        }
    }

    fn shows_words(&self) -> bool {
        let is_caption = || self.bars.is_some() && self.tree.is_in(|part| matches!(part, Part::Title));
        !self.in_drawing && (!self.on_site || is_caption())
    }

    fn start_tag(&mut self, tag: &Tag) {
        let name = tag.name;
        match (name, &mut self.bars) {
            ("svg", _) => self.in_drawing = true,
            ("rect", Some(bars)) => bars.extend(tag.get("height").and_then(|height| height.parse::<f64>().ok())),
            ("figcaption", Some(_)) => self.tree.start_tag(name, Some(Part::Title)),
            _ if self.in_drawing => {}
            _ if PLAIN_BLOCKS.contains(&name) => {
                self.tree.end_unfinished(&["p"], &["td", "th", "li"]);
                let mut groups = GROUPS.into_iter().filter(|(class, _)| tag.has_class(class));
                self.tree.start_tag(name, groups.next().map(|(_, group)| Part::Group(group)));
            }
            _ if self.on_site => {}
            _ => self.start_other(tag),
        }
        if self.shows_words() {
            self.spot(tag.get("id").or(tag.get("name").filter(|_| name == "a")).unwrap_or_default());
        }
    }

    fn start_other(&mut self, tag: &Tag) {
        let part = match tag.name {
            "br" => return self.tree.push(Part::Sign("linebreak").of([])),
            "hr" => return self.tree.push(Part::Break("rule").of([])),
            "img" => return self.image(tag),
            "b" | "strong" => Part::Style("bold"),
            "i" | "em" | "cite" => Part::Style("italic"),
            "s" | "del" | "strike" => Part::Style("strike"),
            "u" | "ins" => Part::Style("underline"),
            "mark" => Part::Style("marked"),
            "code" | "kbd" => Part::Style("mono"),
            "sub" => Part::Style("sub"),
            "sup" => Part::Style(if tag.has_class("house-rule") { "badge" } else { "super" }),
            "a" => match tag.target("href", self.prose.chapter).and_then(|target| self.destination(&target)) {
                Some(destination) => Part::Link(destination),
                None => return,
            },
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Part::Heading(usize::from(tag.name.as_bytes()[1] - b'0'), None),
            "blockquote" | "aside" => Part::Group("quotation"),
            "details" => Part::Callout("folded"),
            "summary" | "caption" | "dt" => Part::Title,
            "pre" => Part::Listing,
            "ul" => Part::List(None),
            "ol" => Part::List(tag.number("start").or(Some(1))),
            "li" => {
                self.tree.end_unfinished(&["li"], &["ul", "ol"]);
                Part::Item
            }
            "table" => Part::Table,
            "tr" => {
                self.tree.end_unfinished(&["tr"], &["table"]);
                Part::Row
            }
            "td" | "th" => {
                self.tree.end_unfinished(&["td", "th"], &["tr", "table"]);
                Part::Cell(tag.cell())
            }
            _ => return,
        };
        self.tree.start_tag(tag.name, Some(part));
    }

    fn image(&mut self, tag: &Tag) {
        let (width, height) = (tag.number("width"), tag.number("height"));
        let link = tag.target("src", None).map(|target| Link { target, title: tag.text("title"), width, height });
        let words = Piece::Text(tag.text("alt"));
        self.tree.push(match link.and_then(|link| self.picture(&link)) {
            Some(picture) => picture.of([words]),
            None => words,
        });
    }
}
