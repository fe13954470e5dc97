//! Markdown's nodes as pieces.

use std::collections::VecDeque;
use std::sync::Arc;

use pulldown_cmark::Alignment;

use super::nesting::{Nesting, paragraphs};
use super::piece::{Cell, Destination, Part, Piece, Shown};
use crate::formula::{Picture, Ref};
use crate::prose::tree::{Break, Element, Link, Node, RawHtml};
use crate::prose::{Document, Prose, Region, Target};

/// The text to show for a formula field of the record whose prose this is, if not the formula's words.
type Holes<'a> = &'a dyn Fn(u32) -> Option<String>;

/// Its blocks. `document` holds the whole book, or no chapter at all.
pub fn gather(prose: &Prose, document: Document, holes: Holes) -> Vec<Piece> {
    let mut gatherer = Gatherer::new(prose, document, holes);
    gatherer.nodes(&prose.nodes);
    paragraphs(gatherer.tree.finish())
}

/// The words of some HTML that has no links.
pub fn gather_html(html: &str, document: Document) -> Vec<Piece> {
    let prose = Prose::default();
    let mut gatherer = Gatherer::new(&prose, document, &|_| None);
    gatherer.html(&RawHtml { text: html.to_owned(), links: vec![] });
    gatherer.tree.finish()
}

pub(super) struct Gatherer<'a> {
    pub prose: &'a Prose,
    pub document: Document<'a>,
    holes: Holes<'a>,
    pub tree: Nesting,
    /// Whether only the site shows the words here. Its tags may still say how the words around them are set.
    pub on_site: bool,
    pub in_drawing: bool,
    /// Of the chart that is open.
    pub bars: Option<Vec<f64>>,
    in_header: bool,
    is_mentioned: Vec<bool>,
    /// The footnotes that are mentioned and not yet gathered.
    waiting: VecDeque<usize>,
}

impl<'a> Gatherer<'a> {
    fn new(prose: &'a Prose, document: Document<'a>, holes: Holes<'a>) -> Self {
        Gatherer {
            prose,
            document,
            holes,
            tree: Nesting::default(),
            on_site: false,
            in_drawing: false,
            bars: None,
            in_header: false,
            is_mentioned: vec![false; prose.footnotes.len()],
            waiting: VecDeque::new(),
        }
    }

    fn nodes(&mut self, nodes: &[Node]) {
        for node in nodes {
            match node {
                Node::Html(html) => self.html(html),
                Node::Element(element, children) => self.element(element, children),
                _ if self.on_site || self.in_drawing => {}
                Node::Text(words) => self.tree.push(Piece::text(&*words.text)),
                Node::Code(code) => self.tree.push(Part::Style("mono").of([Piece::text(&**code)])),
                Node::SoftBreak => self.tree.push(Piece::text("\n")),
                Node::HardBreak => self.tree.push(Part::Sign("linebreak").of([])),
                Node::Rule => self.tree.push(Part::Break("rule").of([])),
                Node::Break(Break::Page) => self.tree.push(Part::Break("page-break").of([])),
                Node::Break(Break::Column) => self.tree.push(Part::Break("column-break").of([])),
                Node::Checkbox(is_done) => {
                    self.tree.push(Part::Sign(if *is_done { "ticked" } else { "unticked" }).of([]))
                }
                Node::Mention { note, .. } => self.mention(*note),
                Node::Anchor(anchor) => self.spot(anchor),
            }
        }
    }

    pub fn spot(&mut self, anchor: &str) {
        if self.prose.chapter.is_some() && !anchor.is_empty() {
            self.tree.push(Part::Spot(anchor.to_owned()).of([]));
        }
    }

    fn around(&mut self, part: Option<Part>, children: &[Node]) {
        self.tree.start(part);
        self.nodes(children);
        self.tree.end();
    }

    fn element(&mut self, element: &Element, children: &[Node]) {
        let part = match element {
            Element::Region(Region::SiteOnly) => {
                let outer = std::mem::replace(&mut self.on_site, true);
                self.nodes(children);
                self.on_site = outer;
                return;
            }
            _ if self.on_site => return self.nodes(children),
            Element::HtmlBlock | Element::Region(Region::Table) => return self.nodes(children),
            Element::Region(Region::Hole(field)) => {
                return match (self.holes)(*field) {
                    Some(figure) => self.tree.push(Piece::Text(figure)),
                    None => self.nodes(children),
                };
            }
            Element::Region(Region::Entry { kind, record }) => {
                return self.tree.push(Part::Entry(Ref::Listed(*kind, *record)).of([]));
            }
            Element::Region(Region::Formula) => match children {
                [Node::Element(Element::Paragraph, words)] => {
                    self.tree.start(None);
                    self.around(Some(Part::Formula), words);
                    return self.tree.end();
                }
                _ => Part::Formula,
            },
            Element::Region(Region::Chart) => return self.chart(children),
            Element::Region(Region::Example) => Part::Example,
            Element::Paragraph => return self.around(None, children),
            Element::Heading(at) => return self.heading(*at, children),
            Element::Quote => Part::Group("quotation"),
            Element::Callout(callout) => Part::Callout(callout.tone.name()),
            Element::Title => Part::Title,
            Element::CodeBlock(_) => Part::Listing,
            Element::List(first) => Part::List(*first),
            Element::Item { .. } => Part::Item,
            Element::Table => Part::Table,
            Element::Row { is_header } => {
                self.in_header = *is_header;
                Part::Row
            }
            Element::Cell(alignment) => {
                let alignment = match alignment {
                    Alignment::None => "auto",
                    Alignment::Left => "start",
                    Alignment::Center => "center",
                    Alignment::Right => "end",
                };
                Part::Cell(Cell::new(alignment, self.in_header))
            }
            Element::Emphasis(_) => Part::Style("italic"),
            Element::Strong(_) => Part::Style("bold"),
            Element::Struck => Part::Style("strike"),
            Element::Highlight => Part::Style("marked"),
            Element::Link(link) => match self.destination(&link.target) {
                Some(destination) => Part::Link(destination),
                None => return self.nodes(children),
            },
            Element::Picture(link) => match self.picture(link) {
                Some(picture) => picture,
                None => return self.nodes(children),
            },
        };
        self.around(Some(part), children);
    }

    fn heading(&mut self, at: usize, children: &[Node]) {
        let (prose, heading) = (self.prose, &self.prose.headings[at]);
        let label = prose.chapter.map(|_| prose.anchor(at, self.document).to_owned());
        self.tree.start(Some(Part::Heading(heading.level, label)));
        self.nodes(children);
        self.html(&RawHtml { text: heading.mark.to_string(), links: vec![] });
        self.tree.end();
    }

    /// The bars and the caption are those of the site's drawing.
    fn chart(&mut self, children: &[Node]) {
        let outer = std::mem::take(&mut self.tree);
        self.bars = Some(vec![]);
        self.nodes(children);
        let inside = paragraphs(std::mem::replace(&mut self.tree, outer).finish());
        self.tree.push(Part::Chart(self.bars.take().unwrap_or_default()).of(inside));
    }

    /// A footnote that another mentions follows it, so that no chain of them nests.
    fn mention(&mut self, note: usize) {
        let prose = self.prose;
        let footnote = |note: usize| Part::Footnote(format!("note {}-{note}", prose.chapter.unwrap_or_default()));
        let Some(is_mentioned) = self.is_mentioned.get_mut(note) else { return };
        let is_first = !std::mem::replace(is_mentioned, true);
        self.waiting.extend(is_first.then_some(note));
        if !is_first || self.tree.is_in(|part| matches!(part, Part::Footnote(_))) {
            return self.tree.push(footnote(note).of([]));
        }
        while let Some(note) = self.waiting.pop_front() {
            self.tree.start(Some(footnote(note)));
            self.nodes(&prose.footnotes[note]);
            self.tree.push(Part::Paragraph.of([]));
            self.tree.end();
            if !self.waiting.is_empty() {
                self.tree.push(Part::Style("super").of([Piece::text(",")]));
            }
        }
    }

    pub fn destination(&self, target: &Target) -> Option<Destination> {
        Some(match target {
            Target::Chapter(at, written) => {
                let anchors = self.document.chapters.get(*at)?;
                Destination::Anchor(anchors.in_whole_book(anchors.find(written).unwrap_or(written)).to_owned())
            }
            Target::Record(record) => Destination::Record(record.clone()),
            Target::Reference(kind) => Destination::Kind(*kind),
            Target::File(..) => {
                let site = self.document.game.settings.url.as_deref()?;
                Destination::Outside(format!("{site}{}", Document { root: "", ..self.document }.address(target)))
            }
            Target::Outside(address) => Destination::Outside(address.clone()),
        })
    }

    pub fn picture(&self, link: &Link) -> Option<Part> {
        let game = self.document.game;
        let picture = match &link.target {
            Target::File(path, _) => {
                Picture::Published(path.clone(), game.assets.get(path).or(game.attachments.get(path))?.clone())
            }
            Target::Outside(address) if address.starts_with("data:") && address.contains(";base64,") => {
                Picture::Embedded(address.split_ascii_whitespace().collect())
            }
            _ => return None,
        };
        let Link { title, width, height, .. } = link;
        let shown = Shown { picture: Arc::new(picture), caption: title.clone(), width: *width, height: *height };
        Some(Part::Picture(Box::new(shown)))
    }
}
