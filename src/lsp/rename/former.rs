//! Writes the old name under `was` or `aliases`, in the manner of the text around it.

use std::ops::Range;

use super::cells::in_table;
use super::renaming::Renaming;
use crate::base::{Span, Text};
use crate::formula::{Member, World, to_id};
use crate::lsp::parts::{Part, Purpose};
use crate::source::rewrite::{Edit, Extent, after_key, scalar_extent, value_extent};
use crate::source::{Entry, Node, salvaged};

pub fn insert(at: usize, text: impl Into<String>) -> Edit {
    Edit { range: at..at, text: text.into() }
}

/// `definition` is the word that defines it, which a character's file may lack.
pub fn keep(renaming: &Renaming, world: &World, part: &Part, definition: Option<&Range<usize>>) -> Option<Vec<Edit>> {
    let (key, old) = renaming.keepsake()?;
    if let Purpose::Table(_) = part.purpose {
        return in_table(renaming, world, part, definition?.start);
    }
    let is_plain = old.chars().all(|c| c.is_alphanumeric() || " _-'’()".contains(c));
    let old = if is_plain { old.to_owned() } else { format!("'{}'", old.replace('\'', "''")) };
    let keeping = Keeping { key, old, new: &renaming.new };
    let root = salvaged(&part.file)?;
    let short_for = match renaming.symbol.as_member(world) {
        Some((_, Member::Field(_))) => "type",
        _ => "is",
    };
    match definition.map_or(Some(Home::Map(&root)), |word| Home::of(&root, word.start))? {
        Home::Under(_, block) | Home::Map(block) if block.get(key).is_some() => {
            keeping.add_to(block.entries("").ok()?.iter().find(|(own, _)| own.as_str() == key)?)
        }
        Home::Under(name, Node::Null(null)) => {
            let range = if null.is_empty() {
                after_key(&name.span)?..after_key(&name.span)?
            } else {
                null.span.start()..null.span.end()
            };
            Some(vec![Edit {
                range,
                text: format!("{}{{{}}}", if null.is_empty() { " " } else { "" }, keeping.entry()),
            }])
        }
        Home::Under(name, Node::Scalar(value)) => keeping.lengthen(name, value, short_for),
        Home::Under(name, _) => keeping.append(value_extent(&name.span, None)?, &part.file.text),
        Home::Map(Node::Map(_, entries)) => keeping.put_beside(entries),
        Home::Map(_) => Some(vec![insert(part.file.text.len(), format!("\n{}\n", keeping.entry()))]),
        Home::Alone(name) => {
            let Range { start, end } = scalar_extent(&name.span);
            Some(vec![insert(start, "{name: "), insert(end, format!(", {}}}", keeping.entry()))])
        }
    }
}

/// Where the word that defines something stands.
enum Home<'n> {
    /// It is the key of this block.
    Under(&'n Text, &'n Node),
    /// It is a value in this record.
    Map(&'n Node),
    /// It is an item of a list, and all of its record.
    Alone(&'n Text),
}

impl<'n> Home<'n> {
    fn of(node: &'n Node, start: usize) -> Option<Self> {
        match node {
            Node::Scalar(text) if text.span.start() == start => Some(Home::Alone(text)),
            Node::List(_, items) => items.iter().find_map(|item| Home::of(item, start)),
            Node::Map(_, entries) => entries.iter().find_map(|(key, value)| match Home::of(value, start) {
                _ if key.span.start() == start => Some(Home::Under(key, value)),
                Some(Home::Alone(_)) if matches!(value, Node::Scalar(_)) => Some(Home::Map(node)),
                inner => inner,
            }),
            _ => None,
        }
    }
}

struct Keeping<'a> {
    key: &'static str,
    /// As YAML.
    old: String,
    new: &'a str,
}

fn indent_of(key: &Span) -> String {
    " ".repeat(key.file.span(scalar_extent(key).start..key.end()).column() - 1)
}

/// Whether the value that ends at `end` stands inside `{ }`.
fn is_in_braces(text: &str, end: usize) -> bool {
    text[end..].trim_start().starts_with([',', '}'])
}

pub fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length)
}

impl Keeping<'_> {
    fn entry(&self) -> String {
        format!("{}: [{}]", self.key, self.old)
    }

    /// The block already has the key. A name that is taken back leaves the list.
    fn add_to(&self, (key, names): &Entry) -> Option<Vec<Edit>> {
        let (old, text) = (&self.old, &key.span.file.text);
        let is_new =
            |item: &&Node| item.scalar("").is_ok_and(|name| name.as_str() == self.new || to_id(name) == self.new);
        if let Some(item) = names.items().iter().find(is_new) {
            return Some(vec![Edit { range: scalar_extent(item.span()), text: old.clone() }]);
        }
        let scalar = (!matches!(names, Node::List(..))).then(|| names.span());
        Some(match (value_extent(&key.span, scalar)?, names) {
            (Extent::Block(range, indent), _) => {
                vec![insert(line_end(text, range.end), format!("\n{}- {old}", " ".repeat(indent)))]
            }
            (Extent::Flow(range), _) if names.items().is_empty() => {
                vec![Edit { text: format!("{}[{old}]", if range.is_empty() { " " } else { "" }), range }]
            }
            (Extent::Flow(range), Node::Scalar(_)) => {
                vec![insert(range.start, "["), insert(range.end, format!(", {old}]"))]
            }
            (Extent::Flow(_), _) => vec![insert(scalar_extent(names.items().last()?.span()).end, format!(", {old}"))],
        })
    }

    fn append(&self, block: Extent, text: &str) -> Option<Vec<Edit>> {
        Some(vec![match block {
            Extent::Block(range, indent) => {
                insert(line_end(text, range.end), format!("\n{}{}", " ".repeat(indent), self.entry()))
            }
            Extent::Flow(range) => {
                let inside = text[..range.end].strip_suffix('}')?.trim_end();
                let comma = match inside.chars().last() {
                    Some('{') => "",
                    Some(',') => " ",
                    _ => ", ",
                };
                insert(inside.len(), format!("{comma}{}", self.entry()))
            }
        }])
    }

    /// After the `name` or `id` of a record that stands under no key, or else before all that it has.
    fn put_beside(&self, entries: &[Entry]) -> Option<Vec<Edit>> {
        let (first, text) = entries.first().map(|(key, _)| (&key.span, &key.span.file.text))?;
        let start = scalar_extent(first).start;
        let gap =
            if text[..start].trim_end().ends_with('{') { ", ".to_owned() } else { format!("\n{}", indent_of(first)) };
        let named = entries
            .iter()
            .rfind(|(key, value)| ["name", "id"].contains(&key.as_str()) && matches!(value, Node::Scalar(_)));
        Some(vec![match named.map(|(_, value)| scalar_extent(value.span()).end) {
            Some(end) => insert(if gap == ", " { end } else { line_end(text, end) }, gap + &self.entry()),
            None => insert(start, self.entry() + &gap),
        }])
    }

    /// Turns a type or a formula that stands alone into the block that it is `short_for`.
    fn lengthen(&self, name: &Text, value: &Text, short_for: &str) -> Option<Vec<Edit>> {
        let (text, colon) = (&name.span.file.text, after_key(&name.span)?);
        let Range { start, end } = scalar_extent(&value.span);
        let is_simple = text[colon..start].trim().is_empty() && !text[colon..end].contains(['\n', ',', '[', '{', '?']);
        if is_in_braces(text, end) || (is_simple && short_for == "type") {
            return Some(vec![insert(start, format!("{{{short_for}: ")), insert(end, format!(", {}}}", self.entry()))]);
        }
        let (indent, last) = (indent_of(&name.span) + "  ", line_end(text, end));
        let later_lines = text[colon..last].match_indices('\n').map(|(at, _)| insert(colon + at + 1, "  "));
        let ends =
            [insert(colon, format!("\n{indent}{short_for}:")), insert(last, format!("\n{indent}{}", self.entry()))];
        Some(later_lines.chain(ends).collect())
    }
}
