//! Works out the edits that bring the examples' `expect` values up to date.
//!
//! An edit is kept only if the file then reads as before in all but those values, and they hold.

use std::sync::Arc;

use indexmap::IndexMap;

use super::Game;
use super::examples::{Example, Expectation, holds, read_expected};
use crate::diagnostic::Report;
use crate::formula::{Ref, Value, World};
use crate::source::rewrite::{Edit, Extent, after_key, apply, scalar_extent, value_extent};
use crate::source::{Node, SourceFile, Span, parse_yaml};

/// An expectation that does not hold.
pub struct Update<'a> {
    pub example: &'a Example,
    pub expected: &'a Expectation,
    pub actual: Value,
}

/// What is to change in one file.
pub struct Revision<'a> {
    pub file: Arc<SourceFile>,
    pub edits: Vec<Edit>,
    pub updates: Vec<Update<'a>>,
}

/// Examples from a game that this one extends are that game's, and are left alone.
pub fn revisions(game: &Game) -> Vec<Revision<'_>> {
    let mut by_file: IndexMap<&str, Vec<Update>> = IndexMap::new();
    for example in game.examples.iter().filter(|example| !example.inherited) {
        let Ok(outcome) = example.run(&game.world) else { continue };
        for expected in outcome.unmet.iter().map(|at| &example.expectations[*at]) {
            let update = Update { example, expected, actual: outcome.values[expected.of].clone() };
            by_file.entry(example.id.span.path()).or_default().push(update);
        }
    }
    by_file.into_values().filter_map(|updates| revise(updates, &game.world)).collect()
}

fn revise<'a>(mut updates: Vec<Update<'a>>, world: &World) -> Option<Revision<'a>> {
    let file = updates[0].example.id.span.file.clone();
    let before = parse_yaml(&file, &mut Report::default())?;
    let try_out = |edits: &[Edit]| {
        let mut report = Report::default();
        let after = parse_yaml(&SourceFile::new("", apply(&file.text, edits)?), &mut report)?;
        let mut met = vec![false; updates.len()];
        let is_sound = only_differs(&before, &after, &mut vec![], &mut |path, node| {
            let Some(at) = updates.iter().position(|update| update.is_at(path)) else { return false };
            met[at] = updates[at].is_met_by(node, world);
            met[at]
        });
        (is_sound && !report.has_errors()).then_some(met)
    };
    let proposals = updates.iter().filter_map(|Update { expected, actual, .. }| {
        edit_entry(&expected.key, &expected.written, (&expected.value, actual), world)
    });
    let proposals: Vec<Vec<Edit>> = proposals.collect();
    let mut edits = proposals.concat();
    if try_out(&edits).is_none() {
        edits = proposals.into_iter().fold(vec![], |kept, more| {
            let both = [&kept[..], &more].concat();
            if try_out(&both).is_some() { both } else { kept }
        });
    }
    let mut met = try_out(&edits)?.into_iter();
    updates.retain(|_| met.next() == Some(true));
    (!updates.is_empty()).then_some(Revision { file, edits, updates })
}

impl Update<'_> {
    fn is_at(&self, path: &[&str]) -> bool {
        *path == [self.example.id.as_str(), "expect", self.example.lets[self.expected.of].0.as_str()]
    }

    fn is_met_by(&self, node: &Node, world: &World) -> bool {
        let mut report = Report::default();
        let value = read_expected(node, &self.example.lets[self.expected.of].1.ty, world, &mut report);
        !report.has_errors() && value.is_some_and(|value| holds(&value, &self.actual, world))
    }
}

/// Whether two trees are alike, except where `allowed` agrees to what now stands at the path of an expectation.
fn only_differs<'a>(
    old: &'a Node,
    new: &Node,
    path: &mut Vec<&'a str>,
    allowed: &mut dyn FnMut(&[&str], &Node) -> bool,
) -> bool {
    let is_alike = match (old, new) {
        (Node::Null(old), Node::Null(new)) | (Node::Scalar(old), Node::Scalar(new)) => **old == **new,
        (Node::List(_, old), Node::List(_, new)) if old.len() == new.len() => {
            old.iter().zip(new).all(|(old, new)| only_differs(old, new, &mut vec![], &mut |_, _| false))
        }
        (Node::Map(_, old), Node::Map(_, new)) if old.len() == new.len() => {
            old.iter().zip(new).all(|((key, old), (new_key, new))| {
                path.push(key);
                let is_alike = **key == **new_key && only_differs(old, new, path, allowed);
                path.pop();
                is_alike
            })
        }
        _ => false,
    };
    is_alike || allowed(path, new)
}

/// Edits as little as will do: only the entries that differ, if the list or map keeps its shape.
fn edit_entry(key: &Span, node: &Node, (old, new): (&Value, &Value), world: &World) -> Option<Vec<Edit>> {
    let text = &key.file.text;
    let extent = value_extent(key, node.scalar("").ok().map(|scalar| &scalar.span))?;
    let (Extent::Flow(range) | Extent::Block(range, _)) = &extent;
    let typed = &text[range.clone()];
    match (node, new) {
        _ if typed.starts_with('*') => {}
        (Node::List(_, nodes), Value::List(items))
            if nodes.len() == items.len() && nodes.iter().all(|node| matches!(node, Node::Scalar(_))) =>
        {
            let changed =
                nodes.iter().zip(old.items()).zip(items.iter()).filter(|((_, old), new)| !holds(old, new, world));
            let edits = changed.map(|((node, _), new)| {
                let range = scalar_extent(node.span());
                Edit { text: respell(&text[range.clone()], new, world), range }
            });
            return Some(edits.collect());
        }
        (Node::Map(_, nodes), Value::Map(entries))
            if nodes.len() == entries.len() && old.entries().iter().all(|(key, _)| new.entry(key).is_some()) =>
        {
            let edits = nodes.iter().zip(old.entries()).map(|((name, node), (key, old))| match new.entry(key)? {
                new if holds(old, new, world) => Some(vec![]),
                new => edit_entry(&name.span, node, (old, new), world),
            });
            return edits.collect::<Option<Vec<_>>>().map(|edits| edits.concat());
        }
        _ => {}
    }
    let edit = match extent {
        Extent::Block(range, indent) if !new.items().is_empty() || !new.entries().is_empty() => {
            let items = new.items().iter().map(|item| format!("- {}", spell(item, world)));
            let lines: Vec<String> = items.chain(spell_entries(new, world)).collect();
            Edit { range, text: lines.join(&format!("\n{:indent$}", "")) }
        }
        Extent::Flow(range) if !range.is_empty() => Edit { range, text: respell(typed, new, world) },
        Extent::Flow(range) | Extent::Block(range, _) => {
            Edit { range: after_key(key)?..range.end, text: format!(" {}", spell(new, world)) }
        }
    };
    let replaced = &text[edit.range.clone()];
    let loses_comment = replaced.contains(" #") && !replaced.starts_with(['"', '\'']);
    (!loses_comment).then(|| vec![edit])
}

/// Spells `value` in the manner of what was `typed` before.
fn respell(typed: &str, value: &Value, world: &World) -> String {
    let plain = spell(value, world);
    match (typed.chars().next(), value) {
        (_, Value::Number(number)) if typed.ends_with('%') => {
            let percent = (number * &100_i64.into()).to_string();
            if percent.contains('/') { plain } else { percent + "%" }
        }
        (Some('+'), Value::Number(_)) if !plain.starts_with('-') => format!("+{plain}"),
        (Some(quote @ ('"' | '\'')), _) if !plain.starts_with(['"', '[', '{']) && !plain.contains(quote) => {
            format!("{quote}{plain}{quote}")
        }
        _ => plain,
    }
}

/// As YAML on one line, which may stand inside brackets.
pub fn spell(value: &Value, world: &World) -> String {
    match value {
        Value::List(items) => {
            format!("[{}]", items.iter().map(|item| spell(item, world)).collect::<Vec<_>>().join(", "))
        }
        Value::Map(_) => format!("{{{}}}", spell_entries(value, world).join(", ")),
        Value::Record(Ref::Own(record)) if world[record.kind].inline => {
            let name = record.named.then(|| format!("name: {}", quoted(&record.name)));
            let fields =
                world[record.kind].fields.iter().zip(&record.fields).filter(|(_, value)| **value != Value::None);
            let fields = fields.map(|(field, value)| format!("{}: {}", field.name, spell(value, world)));
            format!("{{{}}}", name.into_iter().chain(fields).collect::<Vec<_>>().join(", "))
        }
        _ => quoted(&value.key(world)),
    }
}

fn spell_entries(map: &Value, world: &World) -> Vec<String> {
    map.entries().iter().map(|(key, value)| format!("{}: {}", spell(key, world), spell(value, world))).collect()
}

/// In quotes only if YAML would otherwise act on it.
fn quoted(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || " _+-./()%'".contains(c))
        && text.trim_start_matches(['-', '+', '.']).starts_with(char::is_alphanumeric)
        && !text.ends_with(' ')
        && !text.eq_ignore_ascii_case("null");
    if is_plain { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}
