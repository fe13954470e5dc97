//! The only user of serde_yaml.
//!
//! It gives no positions, and reads `0.10` as a float unless asked for a string. So one pass learns the
//! document's shape and a second asks for every scalar as a string. Those strings mostly borrow from the
//! source, which tells where they stand.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::span::typed_length;
use super::{Entry, Node, SourceFile, Span, Text, yaml_errors, yaml_layout};
use crate::diagnostic::{Diagnostic, Report};
use crate::limits;

/// From this size on, the two passes parse the text side by side.
const WORTH_A_THREAD: usize = 100_000;

pub fn parse_yaml(file: &Arc<SourceFile>, report: &mut Report) -> Option<Node> {
    let most_nodes = report.ok(bound_nodes(file))?;
    let (shapes, document) = std::thread::scope(|scope| {
        let survey = || survey(file, most_nodes);
        let apart =
            (file.text.len() >= WORTH_A_THREAD).then(|| std::thread::Builder::new().spawn_scoped(scope, survey));
        let document = serde_yaml::Deserializer::from_str(&file.text).next();
        (apart.and_then(|thread| thread.ok()?.join().ok()).unwrap_or_else(survey), document)
    });
    let shapes = report.ok(shapes)?;
    let Some(document) = document.filter(|_| !matches!(shapes[..], [Shape::Null])) else {
        return Some(Node::Null(Text::verbatim(file.span(0..0))));
    };
    let built = (&mut Builder { file, shapes: shapes.into_iter(), cursor: 0, report }).deserialize(document);
    report.ok(built.map_err(|error| yaml_errors::explain(&error.to_string(), &file.span(0..0))))
}

/// The shape of each node, in the order written.
fn survey(file: &Arc<SourceFile>, most_nodes: usize) -> Result<Vec<Shape>, Diagnostic> {
    let mut survey = Survey {
        shapes: vec![],
        depth: 0,
        nodes_left: most_nodes + limits::ALIAS_NODES,
        bytes_left: file.text.len() + limits::ALIAS_BYTES,
        refusal: None,
    };
    let Err(error) = (&mut survey).deserialize(serde_yaml::Deserializer::from_str(&file.text)) else {
        return Ok(survey.shapes);
    };
    let span = file.span(error.location().map_or(0..0, |at| at.index()..at.index() + 1));
    Err(survey.refusal.map_or_else(|| yaml_errors::explain(&error.to_string(), &span), |why| why.at(&span)))
}

/// An upper bound on the nodes written out. The parser holds them all before we see one, so this must come first.
fn bound_nodes(file: &Arc<SourceFile>) -> Result<usize, Diagnostic> {
    // Brackets inside text count too, so only gross nesting is refused here; `Survey` has the true depth.
    const OPEN_BRACKETS: usize = 16 * limits::NESTING;
    // `- - - a` and `? ? ? a` nest without brackets.
    let (mut nodes, mut open, mut dashes) = (1, 0_usize, 0);
    for (at, byte) in file.text.bytes().enumerate() {
        let is_dash = matches!(byte, b'-' | b'?') && file.text.as_bytes().get(at + 1) == Some(&b' ');
        dashes = if is_dash || byte == b' ' { dashes + usize::from(is_dash) } else { 0 };
        match byte {
            _ if is_dash && dashes > 1 => nodes += 1,
            b'[' | b'{' => (nodes, open) = (nodes + 1, open + 1),
            b']' | b'}' => open = open.saturating_sub(1),
            b',' | b':' | b'\n' => nodes += 1,
            _ => continue,
        }
        if open + dashes > OPEN_BRACKETS {
            return Err(too_deep().at(&file.span(at..at + 1)));
        }
        if nodes > limits::YAML_NODES {
            let problem = Diagnostic::limit("this file holds too much", format!("{} YAML nodes", limits::YAML_NODES));
            return Err(problem.at(&file.span(0..0)).with_hint("split it into a folder of files"));
        }
    }
    Ok(nodes * 2)
}

fn too_deep() -> Diagnostic {
    Diagnostic::limit("this is nested too deeply", format!("{} levels", limits::NESTING))
        .with_hint("look for a bracket that is never closed")
}

#[derive(Clone, Copy)]
enum Shape {
    Null,
    Scalar,
    List,
    Map,
}

struct Survey {
    shapes: Vec<Shape>,
    depth: usize,
    nodes_left: usize,
    bytes_left: usize,
    refusal: Option<Diagnostic>,
}

impl Survey {
    /// Fails the pass, which makes serde_yaml say where it was.
    fn refuse<E: de::Error>(&mut self, why: Diagnostic) -> Result<(), E> {
        self.refusal = Some(why);
        Err(E::custom("refused"))
    }

    fn note<E: de::Error>(&mut self, shape: Shape, bytes: usize) -> Result<(), E> {
        if self.nodes_left == 0 || bytes > self.bytes_left {
            let limit = format!("{} nodes or {} MiB of copies", limits::ALIAS_NODES, limits::ALIAS_BYTES >> 20);
            let problem = Diagnostic::limit("the aliases in this file copy too much", limit);
            return self.refuse(problem.with_hint("make the shared part a record, and refer to it by name"));
        }
        if self.depth > limits::NESTING {
            return self.refuse(too_deep());
        }
        self.nodes_left -= 1;
        self.bytes_left -= bytes;
        self.shapes.push(shape);
        Ok(())
    }

    fn nest<E: de::Error>(
        &mut self,
        shape: Shape,
        mut next: impl FnMut(&mut Self) -> Result<bool, E>,
    ) -> Result<(), E> {
        self.note(shape, 0)?;
        self.depth += 1;
        while next(self)? {}
        self.depth -= 1;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Survey {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident($type:ty)),*) => {
        $(fn $method<E: de::Error>(self, _: $type) -> Result<(), E> { self.note(Shape::Scalar, 0) })*
    };
}

impl<'de> Visitor<'de> for &mut Survey {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    visit_scalars!(
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128),
        visit_f64(f64)
    );

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.note(Shape::Scalar, text.len())
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.note(Shape::Null, 0)
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.note(Shape::Null, 0)
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, _: A) -> Result<(), A::Error> {
        self.refuse(yaml_errors::starts_with('!'))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.nest(Shape::List, |survey| Ok(items.next_element_seed(survey)?.is_some()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        self.nest(Shape::Map, |survey| {
            Ok(entries.next_key_seed(&mut *survey)?.is_some() && entries.next_value_seed(survey).map(|()| true)?)
        })
    }
}

struct Builder<'a> {
    file: &'a Arc<SourceFile>,
    shapes: std::vec::IntoIter<Shape>,
    /// Just past the last scalar.
    cursor: usize,
    report: &'a mut Report,
}

impl Builder<'_> {
    /// The next place at or after the cursor that is not layout or a comment.
    fn skip_layout(&self, layout: &str) -> usize {
        let source = &self.file.text;
        let mut rest = &source[self.cursor..];
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || layout.contains(c));
            rest = match rest.chars().next() {
                Some('#' | '|' | '>') => rest.trim_start_matches(|c| c != '\n'),
                Some('&') => rest.trim_start_matches(|c: char| !c.is_whitespace()),
                _ => return source.len() - rest.len(),
            };
        }
    }

    fn scalar(&mut self, text: Text) -> Node {
        let quoted = text.span.before().ends_with(['"', '\'']) && text.span.after().starts_with(['"', '\'']);
        self.cursor = text.span.end() + usize::from(quoted);
        self.report.extend(yaml_errors::unused_anchor(&text));
        Node::Scalar(text)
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

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        match self.shapes.next() {
            Some(Shape::List) => deserializer.deserialize_seq(self),
            Some(Shape::Map) => deserializer.deserialize_map(self),
            Some(Shape::Null) => deserializer.deserialize_str(self).map(|node| match node {
                Node::Scalar(text) => Node::Null(text),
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

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        let start = text.as_ptr().addr().wrapping_sub(self.file.text.as_ptr().addr());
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
        let end = start + typed_length(&self.file.text[start..], text);
        Ok(self.scalar(Text::spelled_at(self.file.span(start..end), text)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let span = self.opening();
        let mut items = vec![];
        while let Some(item) = access.next_element_seed(&mut *self)? {
            items.push(item);
        }
        Ok(Node::List(span, items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let opening = self.opening();
        let mut entries = vec![];
        while let Some(key) = access.next_key_seed(&mut *self)? {
            let value = access.next_value_seed(&mut *self)?;
            let entry = self.entry(key, value, &entries);
            entries.extend(entry);
        }
        let span = entries.first().map_or(opening, |(key, _): &Entry| key.span.clone());
        report_duplicates(&entries, self.report);
        Ok(Node::Map(span, merge_aliases(entries, self.report)))
    }
}

fn report_duplicates(entries: &[Entry], report: &mut Report) {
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
