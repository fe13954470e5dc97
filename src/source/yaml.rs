//! Reads YAML into nodes that know their places.
//!
//! serde_yaml gives no positions, and reads `0.10` as a float unless asked for a string. So one pass learns the
//! document's shape and a second asks for every scalar as a string. Those strings mostly borrow from the
//! source, which tells where they stand. Without aliases a number's text is the next in the source, so one pass will do.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::yaml_memory::MEMORY;
use super::yaml_pieces::read_in_pieces;
use super::yaml_survey::{Shape, count_nodes, survey};
use super::{Entry, Node, Room, yaml_errors, yaml_layout, yaml_tags};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{SourceFile, Span, Text, limits, typed_length};

/// With this many nodes, the two passes parse the text side by side. With more, that takes too much memory.
const WORTH_A_THREAD: Range<usize> = 4_000..300_000;

/// More than most maps have.
const FEW_ENTRIES: usize = 12;

/// Reads a file that stands alone.
pub fn parse_yaml(file: &Arc<SourceFile>, report: &mut Report) -> Option<Node> {
    let (nodes, room) = (report.ok(count_nodes(file))?, Room::default());
    report.ok(room.take_nodes(nodes).map_err(|problem| problem.at(&file.span(0..0))))?;
    parse_counted(file, nodes, &room, report)
}

/// `nodes` have been taken from `room` for it.
pub fn parse_counted(file: &Arc<SourceFile>, nodes: usize, room: &Room, report: &mut Report) -> Option<Node> {
    let Some((node, found)) = read_in_pieces(file, MEMORY.get()) else {
        return read_in_two_passes(file, nodes, room, report);
    };
    report.ok(room.take_nodes(found.saturating_sub(nodes)).map_err(|problem| problem.at(&file.span(0..0))))?;
    Some(node)
}

/// A `piece` that has no anchors or tags, and the number of its nodes. `None` if it has a problem, or may have.
pub fn read_in_one_pass(file: &Arc<SourceFile>, piece: Range<usize>) -> Option<(Node, usize)> {
    let report = &mut Report::default();
    let mut builder =
        Builder { file, masked: &file.text, shapes: None, cursor: piece.start, depth: 0, nodes: 0, report };
    let node = builder.deserialize(serde_yaml::Deserializer::from_str(&file.text[piece])).ok()?;
    let nodes = builder.nodes;
    (report.iter().next().is_none() && !node.is_null()).then_some((node, nodes))
}

pub fn read_in_two_passes(file: &Arc<SourceFile>, nodes: usize, room: &Room, report: &mut Report) -> Option<Node> {
    let masked = yaml_tags::masked(&file.text, yaml_tags::STAND_INS[1]);
    let survey = || survey(file, nodes, room);
    let parse = || serde_yaml::Deserializer::from_str(&masked).next();
    let (shapes, document) = std::thread::scope(|scope| {
        let apart = WORTH_A_THREAD.contains(&nodes).then(|| std::thread::Builder::new().spawn_scoped(scope, survey));
        let Some(Ok(thread)) = apart else { return survey().map(|shapes| (shapes, parse())) };
        let document = parse();
        Ok((thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?, document))
    })
    .map_err(|problem| report.push(problem))
    .ok()?;
    let Some(document) = document.filter(|_| !matches!(shapes[..], [Shape::Null])) else {
        return Some(Node::Null(Text::verbatim(file.span(0..0))));
    };
    let shapes = Some(shapes.into_iter());
    let built = Builder { file, masked: &masked, shapes, cursor: 0, depth: 0, nodes: 0, report }.deserialize(document);
    report.ok(built.map_err(|error| yaml_errors::explain(&error.to_string(), &file.span(0..0))))
}

struct Builder<'a> {
    file: &'a Arc<SourceFile>,
    /// The file's text as the parser reads it.
    masked: &'a str,
    /// `None` if there is only one pass.
    shapes: Option<std::vec::IntoIter<Shape>>,
    /// Just past the last scalar.
    cursor: usize,
    depth: usize,
    nodes: usize,
    report: &'a mut Report,
}

impl Builder<'_> {
    /// The next place at or after the cursor that is not layout or a comment.
    fn skip_layout(&self, layout: &str) -> usize {
        let source = self.masked;
        let mut rest = &source[self.cursor..];
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || layout.contains(c));
            rest = match rest.chars().next() {
                Some('#' | '|' | '>') => rest.trim_start_matches(|c| c != '\n'),
                Some('&' | '!') => rest.trim_start_matches(|c: char| !c.is_whitespace()),
                _ => return source.len() - rest.len(),
            };
        }
    }

    fn scalar(&mut self, text: Text) -> Node {
        let quoted = text.span.before().ends_with(['"', '\'']) && text.span.after().starts_with(['"', '\'']);
        self.cursor = text.span.end() + usize::from(quoted);
        self.report.extend(yaml_errors::unused_anchor(&text).or_else(|| yaml_tags::dropped_mark(&text)));
        Node::Scalar(text)
    }

    /// The scalar at the cursor, which the parser has read as other than text. It fails unless that `fits`.
    fn word<E: de::Error>(&mut self, fits: impl Fn(&str) -> bool) -> Result<Node, E> {
        let rest = &self.masked[self.cursor..];
        let mut start = match rest.as_bytes() {
            [b':', b' ', b'0'..=b'9', ..] => self.cursor + 2,
            _ => self.skip_layout(":,-[]{}"),
        };
        start -= usize::from(self.masked[self.cursor..start].ends_with('-'));
        let length =
            self.masked[start..].bytes().position(|byte| matches!(byte, b' ' | b'\n' | b',' | b':' | b']' | b'}'));
        let span = self.file.span(start..length.map_or(self.masked.len(), |length| start + length));
        if fits(span.as_str()) { Ok(self.scalar(Text::verbatim(span))) } else { Err(unsure()) }
    }

    fn opening(&self) -> Span {
        let at = self.skip_layout(":,]}");
        self.file.span(at..at + 1)
    }

    fn entry(&mut self, key: Node, value: Node, earlier: &[Entry]) -> Option<Entry> {
        let (Node::Scalar(key) | Node::Null(key)) = key else {
            self.report.push(yaml_errors::starts_with('{').at(key.span()));
            return None;
        };
        let split = || yaml_errors::split_at_comma(&key, &value, earlier.last());
        if let Some(problem) = yaml_layout::spoilt_key(&key, &value).or_else(split) {
            self.report.push(problem);
            return None;
        }
        Some((key, value))
    }
}

fn unsure<E: de::Error>() -> E {
    E::custom("this takes two passes")
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        let Some(shapes) = &mut self.shapes else {
            (self.nodes, self.depth) = (self.nodes + 1, self.depth + 1);
            let node =
                if self.depth > limits::NESTING { Err(unsure()) } else { deserializer.deserialize_any(&mut *self) };
            self.depth -= 1;
            return node;
        };
        match shapes.next() {
            Some(Shape::List) => deserializer.deserialize_seq(self),
            Some(Shape::Map) => deserializer.deserialize_map(self),
            Some(Shape::Null) => deserializer.deserialize_str(self).map(|node| match node {
                Node::Scalar(text) if text.is_empty() && text.span.before().ends_with(" !") => {
                    Node::Scalar(Text::verbatim(text.span.file.span(text.span.start() - 1..text.span.start())))
                }
                Node::Scalar(text) => Node::Null(text),
                other => other,
            }),
            Some(Shape::Masked(first)) => deserializer.deserialize_str(self).map(|node| match node {
                Node::Scalar(text) if text.as_str() != text.span.as_str() => {
                    Node::Scalar(Text::spelled_at(text.span.clone(), &yaml_tags::unmasked(&first, &text)))
                }
                other => other,
            }),
            _ => deserializer.deserialize_str(self),
        }
    }
}

impl<'de> Visitor<'de> for &mut Builder<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the shape found before")
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Node, E> {
        self.word(|word| word.eq_ignore_ascii_case(if value { "true" } else { "false" }))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Node, E> {
        self.word(|word| word.parse() == Ok(value))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Node, E> {
        self.word(|word| word.parse() == Ok(value))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Node, E> {
        self.word(|word| word.parse() == Ok(value))
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        // A value that is left out has no word, and the next one is another's.
        let is_next =
            self.masked[self.cursor..].strip_prefix(": ").is_some_and(|rest| rest.starts_with(['~', 'n', 'N']));
        match self.word(|word| is_next && (word == "~" || word.eq_ignore_ascii_case("null")))? {
            Node::Scalar(text) => Ok(Node::Null(text)),
            other => Ok(other),
        }
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        let start = text.as_ptr().addr().wrapping_sub(self.masked.as_ptr().addr());
        if start > self.file.text.len() {
            return self.visit_str(text);
        }
        Ok(self.scalar(Text::verbatim(self.file.span(start..start + text.len()))))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        let mut start = self.skip_layout(":,-?[]{}");
        let rest = &self.file.text[start..];
        if self.file.text[self.cursor..start].contains(['|', '>']) {
            // A block's first line may itself start with what looks like layout.
            let header = self.cursor + self.file.text[self.cursor..start].find(['|', '>']).unwrap_or_default();
            let body = self.file.text[header..].trim_start_matches(|c| c != '\n').trim_start();
            start = self.file.text.len() - body.len();
        } else if rest.starts_with(['"', '\'']) {
            start += 1;
        }
        let end = start + typed_length(&self.masked[start..], text);
        Ok(self.scalar(Text::spelled_at(self.file.span(start..end), text)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let span = self.opening();
        let mut items = vec![];
        while let Some(item) = access.next_element_seed(&mut *self)? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Node::List(span, items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let opening = self.opening();
        let mut entries = Vec::with_capacity(FEW_ENTRIES);
        while let Some(key) = access.next_key_seed(&mut *self)? {
            let value = access.next_value_seed(&mut *self)?;
            let entry = self.entry(key, value, &entries);
            entries.extend(entry);
        }
        let span = entries.first().map_or(opening, |(key, _): &Entry| key.span.clone());
        entries.shrink_to_fit();
        report_duplicates(&entries, self.report);
        Ok(Node::Map(span, merge_aliases(entries, self.report)))
    }
}

pub fn report_duplicates(entries: &[Entry], report: &mut Report) {
    let is_repeat = |at: usize| entries[..at].iter().any(|(key, _)| key.as_str() == entries[at].0.as_str());
    if entries.len() <= FEW_ENTRIES && !(1..entries.len()).any(is_repeat) {
        return;
    }
    let mut seen = FxHashMap::with_capacity_and_hasher(entries.len(), Default::default());
    for (key, _) in entries.iter().filter(|(key, _)| key.as_str() != "<<") {
        if let Some(first) = seen.insert(key.as_str(), &key.span) {
            report.push(
                Diagnostic::error("duplicate-key", &key.span, format!("`{key}` is given twice"))
                    .with_related(first, "first given here")
                    .with_hint("keep one of them, or rename the other"),
            );
        }
    }
}

/// Replaces each `<<` by the entries that it brings and the map lacks.
fn merge_aliases(entries: Vec<Entry>, report: &mut Report) -> Vec<Entry> {
    if entries.iter().all(|(key, _)| key.as_str() != "<<") {
        return entries;
    }
    let mut taken: rustc_hash::FxHashSet<String> = entries.iter().map(|(key, _)| key.to_string()).collect();
    let mut merged = vec![];
    for (key, value) in entries {
        if key.as_str() != "<<" {
            merged.push((key, value));
            continue;
        }
        for source in value.items() {
            let brought = report.ok(source.entries("a map to merge, such as `*base`")).unwrap_or_default();
            merged.extend(brought.iter().filter(|(key, _)| taken.insert(key.to_string())).cloned());
        }
    }
    merged
}
