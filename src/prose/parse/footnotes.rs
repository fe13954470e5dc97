//! Footnotes as GitHub shows them: numbered in order of first mention, and listed at the chapter's end.

use indexmap::IndexSet;

use super::{Opened, TreeBuilder};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::prose::Region;
use crate::prose::links::broken;
use crate::prose::tree::{Element, Node, walk_mut};

#[derive(Default)]
pub struct Footnote {
    /// As typed, with its `^`.
    label: String,
    nodes: Option<Box<[Node]>>,
}

/// Turns each mention's place among the labels into its footnote's number.
fn number_mentions(nodes: &mut [Node], mentioned: &mut IndexSet<usize>) {
    walk_mut(nodes, &mut |node| {
        if let Node::Mention { note, is_first } = node {
            (*note, *is_first) = mentioned.insert_full(*note);
        }
    });
}

impl TreeBuilder<'_> {
    pub(super) fn mention(&mut self, label: &str) -> Node {
        let entry = self.footnotes.entry(label.to_lowercase());
        let note = entry.index();
        entry.or_default();
        Node::Mention { note, is_first: false }
    }

    pub(super) fn close_footnote(&mut self, label: &str, first_child: usize) {
        if self.open.iter().any(|open| matches!(open.opened, Opened::Region(_, Region::SiteOnly))) {
            self.wrap(first_child, Element::Region(Region::SiteOnly));
        }
        let note = Footnote { label: format!("^{label}"), nodes: Some(self.nodes.drain(first_child..).collect()) };
        if let Some(Footnote { label, nodes: Some(_) }) = self.footnotes.insert(label.to_lowercase(), note) {
            let problem = Diagnostic::unplaced("duplicate-id", format!("two footnotes are `[{label}]`"));
            self.fault(problem.with_hint("give each footnote of a chapter a label of its own"), &label);
        }
    }

    pub(super) fn number_footnotes(&mut self) {
        let mut notes = std::mem::take(&mut self.footnotes);
        if !self.prose.is_page() {
            for note in notes.values() {
                let hint = "put the words in brackets, or in a paragraph of their own";
                self.fault(broken("only a chapter can have footnotes", hint), &note.label);
            }
            return;
        }
        let mut mentioned = IndexSet::new();
        if !notes.is_empty() {
            number_mentions(&mut self.nodes, &mut mentioned);
        }
        // A note may mention another, which lengthens the list.
        while let Some(note) = mentioned.get_index(self.prose.footnotes.len()) {
            let mut nodes = notes[*note].nodes.take().unwrap_or_default();
            number_mentions(&mut nodes, &mut mentioned);
            self.prose.footnotes.push(nodes);
        }
        for Footnote { label, .. } in notes.values().filter(|note| note.nodes.is_some()) {
            let hint = format!("write `[{label}]` in the text, or remove the footnote");
            let problem = broken(format!("nothing mentions the footnote `[{label}]`"), hint);
            self.fault(problem.with_severity(Severity::Warning), label);
        }
    }

    /// The parser leaves the mention of a footnote that does not exist as text, starting at `bracket`.
    pub(super) fn warn_if_undefined_footnote(&mut self, bracket: usize) {
        let (before, after) = self.source.split_at(bracket);
        let Some(after) = after.strip_prefix("[^").filter(|_| !before.ends_with('\\')) else { return };
        let end = after.find(|c: char| c.is_whitespace() || "[]".contains(c));
        let Some(end) = end.filter(|end| *end > 0 && after[*end..].starts_with(']')) else { return };
        let label = format!("^{}", &after[..end]);
        let hint = format!("add a line `[{label}]: its words`, or write `\\[` for a plain bracket");
        self.fault(broken(format!("there is no footnote `[{label}]`"), hint).with_severity(Severity::Warning), &label);
    }
}
