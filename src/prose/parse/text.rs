//! Finds what the Markdown parser leaves as text: `==highlights==`, `^[footnotes]`, bare addresses and the `^ids` of paragraphs.

use std::ops::Range;

use linkify::{LinkFinder, LinkKind};
use memchr::{memchr, memchr3};

use super::{Opened, TreeBuilder};
use crate::base::diagnostic::Severity;
use crate::prose::Target;
use crate::prose::links::broken;
use crate::prose::tree::{Element, Link, Node, Words};

/// A shorter one is more likely a power, as in `2 ^10`.
const SHORTEST_ID: usize = 4;

/// The text between two other nodes.
#[derive(Default)]
pub struct TextRun {
    typed: String,
    /// Each entity and backslash in `typed`, with what it stands for.
    escapes: Vec<(Range<usize>, String)>,
    /// In the source. Its end stays when the run is emptied.
    range: Range<usize>,
}

impl TextRun {
    fn words(&self, part: Range<usize>) -> Words {
        let first = self.escapes.partition_point(|(escape, _)| escape.start < part.start);
        let (mut text, mut copied) = (String::new(), part.start);
        for (escape, meant) in self.escapes[first..].iter().take_while(|(escape, _)| escape.end <= part.end) {
            text.extend([&self.typed[copied..escape.start], meant]);
            copied = escape.end;
        }
        if copied == part.start {
            return Words { text: self.typed[part].into(), typed: None };
        }
        Words { text: (text + &self.typed[copied..part.end]).into(), typed: Some(self.typed[part].into()) }
    }
}

impl TreeBuilder<'_> {
    pub(super) fn add_text(&mut self, text: &str, range: Range<usize>) {
        match self.parent() {
            Some(Opened::Element(Element::HtmlBlock)) => return self.add_html(text, range),
            Some(Opened::Element(Element::CodeBlock(_))) => {
                return self.nodes.push(Node::Text(Words { text: text.into(), typed: None }));
            }
            _ => self.flush_html(),
        }
        if text == "[" {
            self.warn_if_undefined_footnote(range.start);
        }
        if self.run.typed.is_empty() && matches!(self.nodes.last(), Some(Node::SoftBreak | Node::HardBreak)) {
            self.warn_if_table_rule(range.start);
        }
        let (run, typed) = (&mut self.run, &self.source[range.clone()]);
        let at = run.typed.len();
        if at == 0 {
            run.range.start = range.start;
        }
        // The parser's range leaves out the backslash of an escape.
        if range.start > run.range.end && self.source[..range.start].ends_with('\\') {
            run.typed.push('\\');
            run.escapes.push((at..at + 1, String::new()));
        }
        if typed != text {
            run.escapes.push((run.typed.len()..run.typed.len() + typed.len(), text.to_owned()));
        }
        run.typed.push_str(typed);
        run.range.end = range.end;
    }

    pub(super) fn flush_text(&mut self) {
        if self.run.typed.is_empty() {
            return;
        }
        let mut run = std::mem::take(&mut self.run);
        self.warn_if_raw_picture(&run);
        let id = self.paragraph_id(&run);
        let end = id.map_or(run.typed.len(), |id| run.typed[..id].trim_end().len());
        let mut copied = 0;
        let signed = if memchr3(b'=', b'[', b']', run.typed.as_bytes()).is_some() { &run.typed[..end] } else { "" };
        for (at, sign) in signed.match_indices(['=', '[', ']']) {
            if at >= copied && !run.typed[..at].ends_with('\\') {
                copied =
                    if sign == "=" { self.highlight(&run, copied, at) } else { self.inline_note(&run, copied, at) };
            }
        }
        self.push_words(&run, copied..end);
        if let Some(id) = id {
            self.prose.other_anchors.push(run.typed[id..].to_owned());
            self.nodes.push(Node::Anchor(run.typed[id..].into()));
        }
        run.typed.clear();
        run.escapes.clear();
        self.run = run;
    }

    /// Opens or closes a highlight if the `=` at `at` does. The run has become nodes up to `copied`, which it gives anew.
    fn highlight(&mut self, run: &TextRun, copied: usize, at: usize) -> usize {
        let (Some(rest), Some(open)) = (run.typed[at..].strip_prefix("=="), self.open.len().checked_sub(1)) else {
            return copied;
        };
        let before = run.typed[..at].chars().next_back().or(self.source[..run.range.start].chars().next_back());
        let after = rest.chars().next().or(self.source[run.range.end..].chars().next());
        let [before, after] = [before, after].map(|c| c.unwrap_or(' '));
        let opening = self.open[open].highlight.filter(|_| !before.is_whitespace());
        let opens = !after.is_whitespace() && !before.is_ascii_alphanumeric();
        if before == '=' || after == '=' || !(opening.is_some() || opens) {
            return copied;
        }
        self.push_words(run, copied..at);
        self.open[open].highlight = opening.is_none().then_some(self.nodes.len());
        match opening {
            Some(opening) => {
                self.nodes.remove(opening);
                self.wrap(opening, Element::Highlight);
                self.open[open].note.take_if(|(inside, _)| *inside > opening);
            }
            None => self.nodes.push(Node::Text(run.words(at..at + 2))),
        }
        at + 2
    }

    /// As `highlight`, for the brackets of `^[a footnote]`.
    fn inline_note(&mut self, run: &TextRun, copied: usize, at: usize) -> usize {
        let Some(open) = self.open.len().checked_sub(1).filter(|_| self.prose.is_page()) else { return copied };
        let (before, opens) = (&run.typed[copied..at], run.typed[at..].starts_with('['));
        match self.open[open].note {
            None if opens && before.ends_with('^') && !before.ends_with("\\^") => {
                self.push_words(run, copied..at - 1);
                self.open[open].note = Some((self.nodes.len(), 0));
                self.nodes.push(Node::Text(run.words(at - 1..at + 1)));
                at + 1
            }
            Some((opening, 0)) if !opens => {
                self.push_words(run, copied..at);
                self.open[open].note = None;
                self.open[open].highlight.take_if(|inside| *inside > opening);
                self.nodes.remove(opening);
                self.wrap(opening, Element::Paragraph);
                // No label that an author types has a bracket.
                let label = format!("[{}", self.footnotes.len());
                self.close_footnote(&label, opening);
                let mention = self.mention(&label);
                self.nodes.push(mention);
                at + 1
            }
            waiting => {
                self.open[open].note =
                    waiting.map(|(opening, depth)| (opening, if opens { depth + 1 } else { depth - 1 }));
                copied
            }
        }
    }

    /// Where the `^id` starts that ends the run and its line.
    fn paragraph_id(&mut self, run: &TextRun) -> Option<usize> {
        let rest = run.typed.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '-');
        let before = rest.strip_suffix('^').filter(|_| run.typed.len() - rest.len() >= SHORTEST_ID)?;
        let stands_apart =
            before.ends_with(' ') || (before.is_empty() && self.line_start(run.range.start) == run.range.start);
        let ends_line = self.source[run.range.end..].lines().next().is_none_or(|rest| rest.trim().is_empty());
        let in_paragraph = matches!(self.parent(), Some(Opened::Element(Element::Paragraph | Element::Item { .. })));
        (stands_apart && ends_line && in_paragraph).then_some(before.len())
    }

    /// Adds a part of the run, with a link for each address in it.
    fn push_words(&mut self, run: &TextRun, part: Range<usize>) {
        let (typed, mut copied) = (&run.typed[part.clone()], part.start);
        let in_link = || self.in_raw_link || self.open.iter().any(|open| matches!(open.opened, Opened::Link(_)));
        if memchr(b'/', typed.as_bytes()).is_some() && !in_link() {
            for found in LinkFinder::new().kinds(&[LinkKind::Url]).links(typed) {
                if !["http://", "https://"].iter().any(|scheme| found.as_str().starts_with(scheme)) {
                    continue;
                }
                let address = part.start + found.start()..part.start + found.end();
                self.nodes.extend((copied < address.start).then(|| Node::Text(run.words(copied..address.start))));
                copied = address.end;
                let words = run.words(address);
                let target = Target::Outside(words.text.to_string());
                let link = Link { target, title: String::new(), width: None, height: None };
                self.nodes.push(Node::Element(Element::Link(Box::new(link)), [Node::Text(words)].into()));
            }
        }
        self.nodes.extend((copied < part.end).then(|| Node::Text(run.words(copied..part.end))));
    }

    fn warn_if_raw_picture(&mut self, run: &TextRun) {
        if memchr(b'!', run.typed.as_bytes()).is_some()
            && run.typed.split_once("![").is_some_and(|(before, after)| !before.ends_with('\\') && after.contains("]("))
        {
            let hint = "put its address between `<` and `>`: `![text](<../assets/my map.png>)`";
            let problem = broken("this is shown as text, and not as a picture", hint);
            self.fault_at_line(problem.with_severity(Severity::Warning), run.range.start);
        }
    }
}
