//! The element that each of Markdown's tags becomes.

use std::ops::Range;

use pulldown_cmark::{Alignment, CodeBlockKind, Tag};

use super::{OpenTable, Opened, TreeBuilder, callouts};
use crate::prose::Heading;
use crate::prose::tree::{Break, Element, Node};

impl TreeBuilder<'_> {
    pub(super) fn open_tag(&mut self, tag: Tag, range: &Range<usize>) -> Opened {
        let typed = &self.source[range.clone()];
        let underscore_or_star = if typed.starts_with('_') { '_' } else { '*' };
        Opened::Element(match tag {
            Tag::Paragraph => Element::Paragraph,
            Tag::Heading { level, id, classes, .. } => {
                self.prose.headings.push(Heading {
                    level: level as usize,
                    is_explicit: id.is_some(),
                    anchor: id.as_deref().unwrap_or_default().to_owned(),
                    classes: classes.join(" "),
                    ..Heading::default()
                });
                Element::Heading(self.prose.headings.len() - 1)
            }
            Tag::BlockQuote(alert) => alert.map_or(Element::Quote, callouts::of_github),
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => Element::CodeBlock((*info).into()),
            Tag::CodeBlock(CodeBlockKind::Indented) => Element::CodeBlock("".into()),
            Tag::HtmlBlock => Element::HtmlBlock,
            Tag::List(first) => {
                // Markdown's numbers have nine digits at most.
                let first = first.map(|first| first as u32);
                return Opened::List(first, first);
            }
            Tag::Item => {
                let number = match self.parent() {
                    Some(Opened::List(_, Some(next))) => Some(std::mem::replace(next, next.saturating_add(1))),
                    _ => None,
                };
                let signs: &[char] = if number.is_some() { &['.', ')'] } else { &['-', '*', '+'] };
                Element::Item { number, sign: typed.chars().find(|c| signs.contains(c)).unwrap_or(signs[0]) }
            }
            Tag::Table(alignments) => {
                self.table = OpenTable { alignments, ..OpenTable::default() };
                Element::Table
            }
            Tag::TableHead | Tag::TableRow => {
                self.table.column = 0;
                Element::Row { is_header: tag == Tag::TableHead }
            }
            Tag::TableCell => {
                let alignment = self.table.alignments.get(self.table.column).copied();
                (self.table.column, self.table.cell_end) = (self.table.column + 1, range.end);
                Element::Cell(alignment.unwrap_or(Alignment::None))
            }
            Tag::Emphasis => Element::Emphasis(underscore_or_star),
            Tag::Strong => Element::Strong(underscore_or_star),
            Tag::Strikethrough => Element::Struck,
            Tag::Link { link_type, dest_url, title, .. } => return self.open_link(link_type, &dest_url, &title, false),
            Tag::Image { link_type, dest_url, title, .. } => return self.open_link(link_type, &dest_url, &title, true),
            Tag::FootnoteDefinition(label) => return Opened::Footnote(label.into_string()),
            _ => return Opened::Nothing,
        })
    }

    pub(super) fn close_element(&mut self, element: Element, first_child: usize, range: Range<usize>) {
        match element {
            Element::Heading(at) => self.close_heading(at, first_child),
            Element::Row { is_header: false } => self.warn_of_lost_cells(range),
            Element::Paragraph => {
                if let Some(place) = Break::on(&self.source[range]) {
                    self.nodes.truncate(first_child);
                    return self.nodes.push(Node::Break(place));
                }
            }
            Element::Quote => {
                let callout = callouts::of_obsidian(&mut self.nodes, first_child);
                return self.wrap(first_child, callout.unwrap_or(element));
            }
            _ => {}
        }
        self.wrap(first_child, element);
    }
}
