//! The first reading of records: their ids and names, so that references resolve.

use std::sync::Arc;

use rayon::prelude::*;

use crate::base::diagnostic::{Diagnostic, Report, Severity, map_reporting};
use crate::base::{Span, Text, limits};
use crate::formula::{Kind, KindId, Record, to_id, to_name};
use crate::source::Node;

/// A record whose values are not yet read.
#[derive(Clone)]
pub struct Draft {
    pub id: Arc<str>,
    /// The name that it has without a `name`. One known by its position has none.
    pub implied_name: Option<Arc<str>>,
    pub span: Span,
    pub node: Node,
}

impl Draft {
    /// A record that stands under `key`, or in a file of that name.
    pub fn keyed(key: &Text, node: Node, report: &mut Report) -> Option<Self> {
        report.ok(node.entries("the fields of a record").map_err(|problem| {
            problem.with_hint("write `field: value` on the lines below, indented; for text alone, `description: …`")
        }))?;
        let id = report.ok(checked_id(key))?;
        warn_of_odd_id(&node, report);
        if let Some(Node::Scalar(own)) =
            node.get("id").filter(|own| !matches!(own, Node::Scalar(own) if to_id(own) == id))
        {
            let problem = Diagnostic::error("duplicate-key", &own.span, format!("this record's id is already `{id}`"));
            report.push(problem.with_hint("remove `id`: the key or the file's name gives it"));
        }
        // A key typed as a name keeps its spelling.
        let is_id = key.chars().all(|c| !c.is_uppercase() && !c.is_whitespace()) || key.contains('_');
        let name = if is_id { to_name(&id) } else { key.trim().to_owned() };
        Some(Draft { id: id.into(), implied_name: Some(name.into()), span: key.span.clone(), node })
    }

    /// An item of a list, counting from 1. A word alone is a record of that name.
    pub fn listed(node: Node, position: usize, report: &mut Report) -> Option<Self> {
        let span = node.span().clone();
        let node = match node {
            Node::Scalar(_) => Node::Map(span.clone(), vec![(Text::spelled_at(span.clone(), "name"), node)]),
            other => other,
        };
        report.ok(node.entries("the fields of a record"))?;
        warn_of_odd_id(&node, report);
        let given = |key| if let Some(Node::Scalar(text)) = node.get(key) { Some(text) } else { None };
        let (id, implied_name) = match given("id").or(given("name").filter(|name| !to_id(name).is_empty())) {
            Some(text) => report.ok(checked_id(text)).map(|id| {
                (id.clone(), given("id").filter(|_| id.parse::<u64>().is_err()).map(|_| to_name(&id).into()))
            })?,
            None => (position.to_string(), None),
        };
        Some(Draft { id: id.into(), implied_name, span, node })
    }

    /// The records of a data file. `before` is how many of their kind came earlier.
    pub fn all_in(file: Node, before: usize, report: &mut Report) -> Vec<Self> {
        match file {
            Node::Map(_, entries) => {
                let drafts = map_reporting(entries, report, |(key, node), report| Draft::keyed(&key, node, report));
                drafts.into_iter().flatten().collect()
            }
            Node::List(_, items) => {
                let listed = |(at, node), report: &mut Report| Draft::listed(node, before + at + 1, report);
                map_reporting(items.into_par_iter().enumerate(), report, listed).into_iter().flatten().collect()
            }
            Node::Null(_) => vec![],
            Node::Scalar(_) => {
                report.push(
                    file.mismatch("records").with_hint("start each record with its id and a colon, or with `- `"),
                );
                vec![]
            }
        }
    }

    /// Whether only its place in a list gives it an id.
    pub fn is_known_by_position(&self) -> bool {
        let gives_id = |key| matches!(self.node.get(key), Some(Node::Scalar(text)) if !to_id(text).is_empty());
        self.implied_name.is_none() && !gives_id("id") && !gives_id("name")
    }

    /// The record with only what it takes to refer to it.
    pub fn outline(&self, kind: KindId, report: &mut Report) -> Record {
        let given = |key| self.node.get(key);
        let name =
            given("name").and_then(|name| name.prose(report)).map(|name| name.trim()).filter(|name| !name.is_empty());
        let name = name.map(Arc::from).or(self.implied_name.clone());
        let aliases = given("aliases").map(Node::items).unwrap_or_default();
        Record {
            kind,
            id: self.id.clone(),
            named: name.is_some(),
            name: name.unwrap_or(self.id.clone()),
            description: given("description")
                .filter(|node| !matches!(node, Node::Null(text) if text.as_str() == "~"))
                .and_then(|node| node.prose(report))
                .filter(|text| !text.trim().is_empty())
                .cloned(),
            from_player: false,
            original: None,
            aliases: aliases.iter().filter_map(|alias| Some(alias.prose(report)?.trim().into())).collect(),
            span: self.span.clone(),
            fields: vec![],
            written: vec![],
            commented: None,
            markdown: Box::default(),
            stated: vec![],
            waivers: vec![],
            derived: vec![],
            ties: None,
        }
    }
}

fn warn_of_odd_id(record: &Node, report: &mut Report) {
    if let Some(id @ (Node::List(..) | Node::Map(..))) = record.get("id") {
        let problem = id.mismatch("one word for the id").with_severity(Severity::Warning);
        report.push(problem.with_hint("it is ignored; write one word, and any other names under `aliases`"));
    }
}

fn checked_id(text: &Text) -> Result<String, Diagnostic> {
    match to_id(text) {
        id if id.is_empty() => Err(Diagnostic::error("bad-name", &text.span, format!("`{text}` makes no id"))
            .with_hint("an id needs a letter or a digit; put other spellings under `name`")),
        id if id.len() > limits::ID_BYTES => {
            Err(Diagnostic::limit("this id is too long", format!("{} bytes", limits::ID_BYTES))
                .at(&text.span)
                .with_hint("give the record a short `id`"))
        }
        id => Ok(id),
    }
}

/// Lists the records in their kind, each under its id, name and aliases.
pub fn enrol_all(kind: &mut Kind, id: KindId, drafts: &[Draft], report: &mut Report) {
    let outlines: Vec<_> = outlines(id, drafts).map(|record| (to_id(&record.name), record)).collect();
    kind.records.reserve_exact(drafts.len());
    kind.ids.reserve(drafts.len());
    outlines.into_iter().for_each(|(name_id, record)| enrol(kind, record, name_id, report));
}

/// As [`enrol_all`], for the drafts that made the `original`.
pub fn enrol_again(kind: &mut Kind, id: KindId, drafts: &[Draft], original: &Kind) {
    (kind.ids, kind.nicknames) = (original.ids.clone(), original.nicknames.clone());
    kind.records = outlines(id, drafts).collect();
}

/// What is wrong with a name is reported when the record is read in full.
fn outlines(kind: KindId, drafts: &[Draft]) -> impl IndexedParallelIterator<Item = Record> {
    drafts.par_iter().map(move |draft| draft.outline(kind, &mut Report::default()))
}

fn enrol(kind: &mut Kind, record: Record, name_id: String, report: &mut Report) {
    let index = kind.records.len() as u32;
    let namesake = kind.nicknames.get(&name_id).into_iter().flatten().chain(kind.ids.get(name_id.as_str()));
    let namesake = namesake
        .map(|at| &kind.records[*at as usize])
        .find(|other| other.name.to_lowercase() == record.name.to_lowercase());
    if let Some(first) = kind.ids.get(&record.id) {
        let message = format!("two of `{}` have the id `{}`", kind.name, record.id);
        let problem = Diagnostic::error("duplicate-id", &record.span, message);
        let problem = problem.with_related(&kind.records[*first as usize].span, "the first is here");
        report.push(problem.with_hint("rename one, or give it an `id` of its own"));
    } else if let Some(first) = namesake {
        let message = format!("two of `{}` are named {}", kind.name, record.name);
        let problem =
            Diagnostic::warning("duplicate-name", &record.span, message).with_related(&first.span, "the first is here");
        report.push(problem.with_hint("readers cannot tell them apart; rename one"));
    }
    if namesake.is_none() {
        report.extend(eclipse(kind, &record, &name_id));
    }
    kind.ids.entry(record.id.clone()).or_insert(index);
    for nickname in
        record.aliases.iter().map(|alias| to_id(alias)).chain([name_id]).filter(|nickname| **nickname != *record.id)
    {
        let holders = kind.nicknames.entry(nickname).or_default();
        if holders.last() != Some(&index) {
            holders.push(index);
        }
    }
    kind.records.push(record);
}

/// Warns where the id of one record is the name or alias of another, which that name can then never reach.
fn eclipse(kind: &Kind, record: &Record, name_id: &str) -> Option<Diagnostic> {
    let earlier = |at: &u32| &kind.records[*at as usize];
    let (by_id, by_name) = match kind.nicknames.get(&*record.id) {
        Some(holders) => (record, earlier(holders.first()?)),
        None => {
            let mut nicknames = record.aliases.iter().map(|alias| to_id(alias)).chain([name_id.to_owned()]);
            (nicknames.find_map(|nickname| kind.ids.get(nickname.as_str())).map(earlier)?, record)
        }
    };
    if by_id.id == by_name.id {
        return None;
    }
    let message = format!("`{}` is the id of {}, so that name never means {}", by_id.id, by_id.name, by_name.name);
    let problem = Diagnostic::warning("ambiguous", &by_name.span, message).with_related(&by_id.span, "this has the id");
    Some(problem.with_hint("rename one of them, or remove the alias"))
}
