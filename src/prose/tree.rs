//! The nodes of prose. Each writer is a walk over them.

use std::ops::Range;

use ecow::EcoString;
use pulldown_cmark::Alignment;

use super::{Region, Target};
use crate::base::escape;

pub enum Node {
    Text(Words),
    Code(Box<str>),
    Html(Box<RawHtml>),
    SoftBreak,
    HardBreak,
    Rule,
    /// Only print has pages and columns.
    Break(Break),
    Checkbox(bool),
    /// Of a footnote, counting from 0.
    Mention {
        note: usize,
        is_first: bool,
    },
    /// The `^id` at the end of a paragraph, for links to lead to.
    Anchor(Box<str>),
    Element(Element, Box<[Node]>),
}

pub enum Element {
    Paragraph,
    /// By its place among the prose's headings.
    Heading(usize),
    Quote,
    /// Its first child is its `Title`, if it has one.
    Callout(Box<Callout>),
    Title,
    /// With the words after its fence.
    CodeBlock(Box<str>),
    HtmlBlock,
    /// With its first number, if it has numbers.
    List(Option<u32>),
    /// Its sign is a bullet, or what follows the number. It holds paragraphs only in a loose list.
    Item {
        number: Option<u32>,
        sign: char,
    },
    Table,
    Row {
        is_header: bool,
    },
    Cell(Alignment),
    /// With `*` or `_`, which Markdown reads differently inside a word.
    Emphasis(char),
    Strong(char),
    Struck,
    Highlight,
    Link(Box<Link>),
    /// Its children are the words that stand for it.
    Picture(Box<Link>),
    /// It may hold blocks, a list's items, a table's rows, or part of a line.
    Region(Region),
}

#[derive(Clone, Copy)]
pub enum Break {
    Page,
    Column,
}

impl Break {
    /// The one that a line asks for, in any of Homebrewery's spellings.
    pub fn on(line: &str) -> Option<Break> {
        match line.trim() {
            "\\page" | "\\pagebreak" => Some(Break::Page),
            "\\column" | "\\columnbreak" => Some(Break::Column),
            _ => None,
        }
    }
}

pub struct Words {
    /// Most cells are short enough to need no memory of their own.
    pub text: EcoString,
    /// With its escapes, if it has any. Markdown that is written as it was typed reads as it did.
    pub typed: Option<Box<str>>,
}

pub struct RawHtml {
    pub text: String,
    /// Its links to the game's own files, which each page spells in its own way.
    pub links: Vec<(Range<usize>, Target)>,
}

pub struct Link {
    pub target: Target,
    pub title: String,
    /// Of a picture, in pixels.
    pub width: Option<u32>,
    pub height: Option<u32>,
}

pub struct Callout {
    pub tone: Tone,
    /// Whether it starts open, if a reader can fold it.
    pub starts_open: Option<bool>,
}

/// GitHub's five, to which Obsidian's many are reduced.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Note,
    Tip,
    Important,
    Warning,
    Caution,
}

impl Tone {
    pub fn name(self) -> &'static str {
        match self {
            Tone::Note => "note",
            Tone::Tip => "tip",
            Tone::Important => "important",
            Tone::Warning => "warning",
            Tone::Caution => "caution",
        }
    }
}

impl Words {
    pub fn typed(&self) -> &str {
        self.typed.as_deref().unwrap_or(&self.text)
    }
}

impl Node {
    /// Words that no author typed as Markdown.
    pub fn plain(text: &str) -> Node {
        let typed = escape::markdown(text);
        Node::Text(Words { text: text.into(), typed: (typed != text).then(|| typed.into()) })
    }

    /// Whether it starts a line and ends one.
    pub fn is_block(&self) -> bool {
        let Node::Element(element, children) = self else { return matches!(self, Node::Rule | Node::Break(_)) };
        match element {
            Element::Region(_) => children.first().is_some_and(Node::is_block),
            Element::Emphasis(_) | Element::Strong(_) | Element::Struck | Element::Highlight => false,
            Element::Link(_) | Element::Picture(_) => false,
            _ => true,
        }
    }
}

/// Visits each node before its children.
pub fn walk<'a>(nodes: &'a [Node], visit: &mut impl FnMut(&'a Node)) {
    for node in nodes {
        visit(node);
        if let Node::Element(_, children) = node {
            walk(children, visit);
        }
    }
}

pub fn walk_mut(nodes: &mut [Node], visit: &mut impl FnMut(&mut Node)) {
    for node in nodes {
        visit(node);
        if let Node::Element(_, children) = node {
            walk_mut(children, visit);
        }
    }
}

/// Whether `wanted` holds for one of `nodes`, looking through regions.
pub fn any(nodes: &[Node], wanted: &impl Fn(&Element, &[Node]) -> bool) -> bool {
    nodes.iter().any(|node| match node {
        Node::Element(Element::Region(_), children) => any(children, wanted),
        Node::Element(element, children) => wanted(element, children),
        _ => false,
    })
}
