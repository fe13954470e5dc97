//! Reads rendered Markdown into [`Prose`], resolving its links.

mod callouts;
mod elements;
mod footnotes;
mod linking;
mod repair;
mod tables;
mod text;
mod title;

use std::ops::Range;

use indexmap::IndexMap;
use pulldown_cmark::{Alignment, BrokenLink, CowStr, Event, LinkType, Options, Parser, Tag};

use self::footnotes::Footnote;
use self::text::TextRun;
use super::links::{Resolver, broken};
use super::places::Places;
use super::regions::{self, RegionCursor};
use super::tree::{Element, Node, Words};
use super::{LinkIndex, Prose, Region, anchors, write};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::escape::has_byte;
use crate::base::{Text, limits};
use crate::model::Game;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_WIKILINKS)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_GFM);

#[derive(Clone, Copy)]
pub struct ProseSource<'a> {
    pub markdown: &'a str,
    /// What the Markdown was rendered from, in which its problems are looked for.
    pub template: &'a Text,
    /// Its place in the book, if it is a chapter.
    pub chapter: Option<usize>,
}

pub fn parse(game: &Game, links: &LinkIndex, source: ProseSource, report: &mut Report) -> Prose {
    parse_titled(game, links, source, None, report)
}

/// With a `title`, it is a handout: a page of its own that is no chapter, and has that title unless it starts with one.
pub fn parse_titled(
    game: &Game,
    links: &LinkIndex,
    source: ProseSource,
    title: Option<&str>,
    report: &mut Report,
) -> Prose {
    let ProseSource { markdown, template, chapter } = source;
    if let Some(sentences) = as_plain_line(markdown).filter(|_| chapter.is_none() && title.is_none()) {
        let words = Node::Text(Words { text: sentences.into(), typed: None });
        let nodes = [Node::Element(Element::Paragraph, [words].into())].into();
        return Prose { nodes, text: sentences.into(), ..Prose::default() };
    }
    let (markdown, mut regions) = regions::split(markdown);
    let markdown = repair::repaired(markdown, &mut regions);
    let prose =
        Prose { chapter, template: Some(template.clone()), has_regions: !regions.is_empty(), ..Prose::default() };
    let mut builder = TreeBuilder {
        source: &markdown,
        resolver: Resolver { game, index: links, chapter },
        places: Places::new(template),
        report,
        prose: Prose { is_handout: title.is_some(), ..prose },
        title,
        nodes: vec![],
        open: vec![],
        regions: RegionCursor::new(regions),
        run: TextRun::default(),
        html: String::new(),
        html_start: 0,
        tags: IndexMap::new(),
        in_raw_link: false,
        table: OpenTable::default(),
        footnotes: IndexMap::new(),
    };
    let mut undefined = vec![];
    let note_undefined = |link: BrokenLink| {
        undefined.extend((link.link_type == LinkType::Reference).then(|| link.reference.to_string()));
        None::<(CowStr, CowStr)>
    };
    let parser = Parser::new_with_broken_link_callback(&markdown, OPTIONS, Some(note_undefined));
    for (event, range) in parser.into_offset_iter() {
        if builder.open.len() > limits::NESTING {
            let problem = Diagnostic::limit("this text nests too deeply", format!("{} levels", limits::NESTING));
            builder.fault_at_line(problem, range.start);
            break;
        }
        builder.event(event, range);
    }
    for label in undefined {
        let hint = format!("add a line `[{label}]: address`, or write `[text](address)`");
        builder.fault(broken(format!("no link is defined as `[{label}]`"), hint), &label);
    }
    builder.finish()
}

/// The text, if it is one line with no sign that Markdown could act on, as most descriptions are.
fn as_plain_line(markdown: &str) -> Option<&str> {
    let line = markdown.trim_end_matches('\n');
    let is_inert = |byte: u8| {
        byte.is_ascii_alphanumeric()
            | !byte.is_ascii()
            | matches!(byte, b' ' | b'.' | b',' | b';' | b':' | b'\'' | b'"' | b'(' | b')' | b'-' | b'+' | b'?' | b'%')
    };
    let is_plain = line.starts_with(char::is_alphabetic) && !line.ends_with(char::is_whitespace);
    (is_plain && !has_byte(line, |byte| !is_inert(byte))).then_some(line)
}

struct TreeBuilder<'a> {
    source: &'a str,
    resolver: Resolver<'a>,
    places: Places<'a>,
    report: &'a mut Report,
    prose: Prose,
    /// Of a handout.
    title: Option<&'a str>,
    /// The children so far of each element that is open, after those of the root.
    nodes: Vec<Node>,
    open: Vec<OpenElement>,
    regions: RegionCursor,
    /// The text or the raw HTML that has not yet become nodes.
    run: TextRun,
    html: String,
    html_start: usize,
    /// Each name of a tag, with where it first stands unless it has an end somewhere.
    tags: IndexMap<String, Option<usize>>,
    in_raw_link: bool,
    table: OpenTable,
    /// By label in lower case.
    footnotes: IndexMap<String, Footnote>,
}

struct OpenElement {
    opened: Opened,
    /// Its first child's place in the builder's `nodes`.
    first_child: usize,
    /// The place there of a `==` that waits for its end.
    highlight: Option<usize>,
    /// The same for a `^[`, with how many brackets are open inside it.
    note: Option<(usize, usize)>,
    range: Range<usize>,
}

enum Opened {
    Element(Element),
    /// With its number.
    Region(usize, Region),
    /// With the number of its next item.
    List(Option<u32>, Option<u32>),
    Link(linking::OpenLink),
    /// With its label.
    Footnote(String),
    /// What Markdown could not read as it is set here, such as a link that leads nowhere. Its children stay.
    Nothing,
}

#[derive(Default)]
struct OpenTable {
    alignments: Vec<Alignment>,
    column: usize,
    cell_end: usize,
}

impl TreeBuilder<'_> {
    fn fault(&mut self, problem: Diagnostic, written: &str) {
        self.report.extend(self.places.place(problem, written));
    }

    fn line_start(&self, at: usize) -> usize {
        self.source[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    fn fault_at_line(&mut self, problem: Diagnostic, at: usize) {
        let output = &self.source[self.line_start(at)..];
        self.report.push(self.places.place_at_line(problem, output));
    }

    fn event(&mut self, event: Event, range: Range<usize>) {
        let leaf = match event {
            Event::Start(tag) => {
                self.flush();
                // A row keeps its cells, whatever they hold.
                if tag != Tag::TableCell {
                    self.enter_regions(&self.trimmed(&range));
                }
                let opened = self.open_tag(tag, &range);
                return self.push_open(opened, range);
            }
            Event::End(_) => {
                while self.open.last().is_some_and(|open| matches!(open.opened, Opened::Region(..))) {
                    self.close();
                }
                return self.close();
            }
            Event::Text(text) => return self.in_pieces(&text, range, Self::add_text),
            Event::Html(html) | Event::InlineHtml(html) => return self.in_pieces(&html, range, Self::add_html),
            Event::Code(code) | Event::InlineMath(code) | Event::DisplayMath(code) => Node::Code((*code).into()),
            Event::FootnoteReference(label) => self.mention(&label),
            Event::SoftBreak => Node::SoftBreak,
            Event::HardBreak => Node::HardBreak,
            Event::Rule => Node::Rule,
            Event::TaskListMarker(is_done) => Node::Checkbox(is_done),
        };
        self.flush();
        self.enter_regions(&self.trimmed(&range));
        self.nodes.push(leaf);
    }

    /// Less the white space around it, unless it is nothing else.
    fn trimmed(&self, range: &Range<usize>) -> Range<usize> {
        let text = &self.source[range.clone()];
        let (start, length) = (range.end - text.trim_start().len(), text.trim().len());
        if length == 0 { range.clone() } else { start..start + length }
    }

    /// Cuts `text` where a region starts or ends.
    fn in_pieces(&mut self, text: &str, mut range: Range<usize>, add: fn(&mut Self, &str, Range<usize>)) {
        if self.regions.is_empty() || self.source[range.clone()] != *text {
            self.enter_regions(&range);
            return add(self, text, range);
        }
        while !range.is_empty() {
            let (source, piece) = (self.source, range.start..self.regions.piece_end(&range));
            range.start = piece.end;
            self.enter_regions(&piece);
            add(self, &source[piece.clone()], piece);
        }
    }

    /// Makes the regions around the node at `range` the ones that are open.
    fn enter_regions(&mut self, range: &Range<usize>) {
        if self.regions.is_empty() {
            return;
        }
        let around = self.regions.around(range);
        while let Some(OpenElement { opened: Opened::Region(number, _), .. }) = self.open.last()
            && !around.iter().any(|(wanted, _)| wanted == number)
        {
            self.close();
        }
        for (number, region) in around.into_iter().take(limits::NESTING + 1) {
            if !self.open.iter().any(|open| matches!(open.opened, Opened::Region(known, _) if known == number)) {
                self.flush();
                self.push_open(Opened::Region(number, region), range.clone());
            }
        }
    }

    fn push_open(&mut self, opened: Opened, range: Range<usize>) {
        self.open.push(OpenElement { opened, first_child: self.nodes.len(), highlight: None, note: None, range });
    }

    /// The innermost element that is open, regions aside.
    fn parent(&mut self) -> Option<&mut Opened> {
        self.open.iter_mut().rev().map(|open| &mut open.opened).find(|opened| !matches!(opened, Opened::Region(..)))
    }

    /// Makes an element of the nodes from `first` on.
    fn wrap(&mut self, first: usize, element: Element) {
        let children = self.nodes.drain(first..).collect();
        self.nodes.push(Node::Element(element, children));
    }

    fn flush(&mut self) {
        self.flush_text();
        self.flush_html();
    }

    fn close(&mut self) {
        self.flush();
        let Some(OpenElement { opened, first_child, range, .. }) = self.open.pop() else { return };
        match opened {
            Opened::Element(element) => self.close_element(element, first_child, range),
            Opened::Region(_, region) => self.wrap(first_child, Element::Region(region)),
            Opened::List(first, _) => self.wrap(first_child, Element::List(first)),
            Opened::Link(link) => self.close_link(link, first_child),
            Opened::Footnote(label) => self.close_footnote(&label, first_child),
            Opened::Nothing => {}
        }
    }

    fn finish(mut self) -> Prose {
        while !self.open.is_empty() {
            self.close();
        }
        self.number_footnotes();
        self.warn_of_open_tags();
        let heading = self.missing_title().map(|title| self.title_heading(title));
        let title = heading.as_ref().map(|heading| heading.title.clone());
        // It comes last to its anchor, and so takes none that a link may have.
        self.prose.headings.extend(heading);
        for anchor in anchors::assign(&mut self.prose.headings, &self.prose.other_anchors) {
            let problem = Diagnostic::unplaced("duplicate-id", format!("the anchor `{anchor}` is used twice"))
                .with_hint("give each heading of a chapter an anchor of its own");
            self.report.extend(self.places.place(problem, &anchor).pop());
        }
        title.into_iter().for_each(|title| self.put_first(&title));
        let mut prose = Prose { nodes: self.nodes.into(), ..self.prose };
        let (text, starts) = write::words_on_site(&prose);
        for (heading, start) in starts {
            prose.headings[heading].text_start = start.min(text.len());
        }
        Prose { text: text.into(), ..prose }
    }
}
