//! Reads the kinds of `model.yaml`.

use super::definitions::{RECORD_KEYS, check_name, name_taken, read_definition};
use super::fields::{read_field, read_of};
use super::former::read_former;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::formula::{Covers, Dice, Kind, Range, Type, World, parse_dice, to_label};
use crate::language::Catalogue;
use crate::source::{Entry, Keys, Node};

/// The parts of a kind that can be read only once the game's ids and types are known.
#[derive(Default)]
pub struct Deferred<'a> {
    /// Each field, as it was written.
    pub fields: Vec<&'a Node>,
    pub changed_by: &'a [Node],
    pub checks: &'a [Entry],
}

impl<'a> Deferred<'a> {
    pub fn default_of(&self, field: usize) -> Option<&'a Node> {
        self.fields[field].get("default").filter(|default| !default.is_null())
    }
}

pub fn read_kind<'a>(
    (name, node): &'a Entry,
    kinds: &[&str],
    words: &Catalogue,
    report: &mut Report,
) -> (Kind, Deferred<'a>) {
    check_name(name, "a kind", &Type::NAMES, report);
    let mut kind = Kind {
        spellings: Default::default(),
        name: name.clone(),
        title: if name.as_str() == super::CHARACTERS { words.word("record.characters").into() } else { to_label(name) },
        noun: None,
        words: words.clone(),
        inline: false,
        owner: None,
        changed_by: vec![],
        former: vec![],
        fields: vec![],
        derived: vec![],
        covers: None,
        records: vec![],
        ids: Default::default(),
        nicknames: Default::default(),
        translated_names: Default::default(),
        list: Default::default(),
    };
    let known = [
        "title",
        "noun",
        "fields",
        "derived",
        "checks",
        "covers",
        "columns",
        "inline",
        "of",
        "changed_by",
        "sheet",
        "steps",
        "pinned",
    ];
    let advice = "a field goes under `fields:` and a formula under `derived:`, two spaces further right";
    let Some(keys) = node.keys_or("a kind", &known, advice, report) else { return (kind, Deferred::default()) };
    let [fields, derived, checks] = ["fields", "derived", "checks"].map(|key| keys.entries(key, report));
    let changed_by = keys.get("changed_by").map(Node::items).unwrap_or_default();
    let mut deferred = Deferred { fields: vec![], changed_by, checks };
    kind.former = read_former([fields, derived, checks], report);
    kind.owner = keys.get("of").and_then(|of| report.ok(read_of(of, kinds)));
    kind.title = keys.string("title", report).unwrap_or(kind.title);
    kind.noun = keys.string("noun", report).filter(|noun| !noun.trim().is_empty());
    kind.inline = keys.flag("inline", report);
    let errors = report.errors();
    (kind.fields, deferred.fields) =
        fields.iter().filter_map(|entry| Some((read_field(entry, kinds, report)?, &entry.1))).unzip();
    if report.errors() == errors {
        kind.covers = read_covers(&kind, &keys, report);
    }
    for entry in derived {
        check_name(&entry.0, "a derived value", &RECORD_KEYS, report);
        let same_name = kind.fields.iter().find(|field| *field.name == *entry.0);
        report.extend(same_name.map(|field| name_taken(&entry.0, &field.name)));
        kind.derived.extend(read_definition(entry, false, kinds, report));
    }
    if kind.inline && (kind.covers.is_some() || name.as_str() == super::CHARACTERS) {
        let message = format!("`{name}` needs records of its own, so it cannot be inline");
        report.push(Diagnostic::error("wrong-value", &name.span, message).with_hint("remove `inline: true`"));
    }
    (kind, deferred)
}

/// Reports each field that puts an inline record where it would have no owner, or offers one as a choice.
pub fn check_inline_fields(world: &World, report: &mut Report) {
    for id in world.kind_ids() {
        for field in &world[id].fields {
            let Some(inline) = world.inline_kind(field.ty.innermost()) else { continue };
            if let Some(owner) = inline.owner.filter(|owner| *owner != id && Some(*owner) != world[id].owner) {
                let message = format!("`{}` are written only inside `{}`", inline.name, world[owner].name);
                let problem = Diagnostic::error("type", &field.name.span, message);
                report.push(problem.with_hint(format!("move this field there, or remove `of` from `{}`", inline.name)));
            }
            if let Some(offer) = field.choice.from.as_ref().filter(|_| world.inline_kind(field.chosen_type()).is_some())
            {
                let message = format!("`{}` are written where they are used, so they cannot be offered", inline.name);
                let problem = Diagnostic::error("type", &offer.source.span, message);
                report.push(problem.with_hint(format!("put `from` on a field of `{}`", inline.name)));
            }
        }
        if let Some(owner) = world[id].owner.filter(|owner| world[*owner].inline || !world[id].inline) {
            let (name, owner) = (&world[id].name, &world[owner].name);
            let message = format!("`of` needs `{name}` to be inline, and `{owner}` to have records of its own");
            report.push(
                Diagnostic::error("wrong-value", &name.span, message).with_hint("add `inline: true`, or remove `of`"),
            );
        }
    }
}

fn read_covers(kind: &Kind, keys: &Keys, report: &mut Report) -> Option<Covers> {
    let entries = keys.entries("covers", report);
    let (name, node) = entries.first()?;
    if let Some((extra, _)) = entries.get(1) {
        let problem = Diagnostic::error("unknown-key", &extra.span, "a table is looked up by one field only");
        report.push(problem.with_hint("keep one field under `covers`"));
    }
    let ranges = kind.fields.iter().filter(|field| field.ty == Type::Range).map(|field| field.name.as_str());
    let field =
        kind.fields.iter().position(|field| *field.name == **name && field.ty == Type::Range).ok_or_else(|| {
            Diagnostic::error(
                "unknown-field",
                &name.span,
                format!("`{}` have no field `{name}` of type `range`", kind.name),
            )
            .with_hint(did_you_mean(name, ranges))
        });
    let covered = node.scalar("a range or dice").and_then(|text| match Range::parse(text) {
        Some(range) => {
            Ok((range, if range.low == 1 && range.high > 1 { Dice::plain(1, range.high).ok() } else { None }))
        }
        None if text.contains(['d', 'D', '(']) => parse_dice(text).map(|dice| (dice.bounds(), Some(dice))),
        None => Err(node.mismatch("a range or dice").with_hint("write `1..100`, `0+` or `2d6`")),
    });
    let (field, covered) = (report.ok(field), report.ok(covered));
    Some(Covers { field: field?, values: covered.as_ref()?.0, dice: covered?.1, span: node.span().clone() })
}
