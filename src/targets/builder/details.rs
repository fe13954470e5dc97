//! What a page tells of the records that its script carries. It loads them a page of the reference at a time.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};

use super::version_of;
use crate::book::Book;
use crate::book::reference::shown::{is_worth_saying, labelled_value, page_count, records_on, shown_members, value_of};
use crate::formula::{KindId, Look, Member, Ref, Type, Value, World};
use crate::prose::Format;
use crate::prose::cells::{heading, picture_address, words};

/// As `DetailStore.MOST_WORDS`.
const MOST_WORDS: usize = 40;

/// A script of the site. `builder/controls/details.js` describes what it holds.
pub struct Shard {
    pub path: String,
    /// Whoever loads it knows this beforehand, and takes no other.
    pub version: String,
    pub code: String,
}

pub type Details = BTreeMap<KindId, Vec<Shard>>;

pub fn of(book: &Book, kinds: impl Iterator<Item = KindId>) -> Details {
    let world = &book.game().world;
    let shards = |kind| (0..page_count(world, kind)).into_par_iter().map(|page| shard(book, kind, page)).collect();
    kinds.filter(|kind| !world[*kind].inline).map(|kind| (kind, shards(kind))).collect()
}

pub fn path(world: &World, kind: KindId, page: usize) -> String {
    format!("site/details/{}-{}.js", world[kind].name, page + 1)
}

fn shard(book: &Book, kind: KindId, page: usize) -> Shard {
    let world = &book.game().world;
    let labels: Json = shown_members(world, kind).map(|(_, look)| heading(&look.label, Some(look))).collect();
    let records: Vec<Ref> = records_on(world, kind, page).collect();
    let records: Vec<Detail> = records.iter().map(|reference| record(book, reference)).collect();
    let records = serde_json::to_string(&records).expect("any text is JSON");
    let facets: Json = shown_members(world, kind).map(|shown| json!(facet(world, kind, page, shown))).collect();
    let contents = format!("\"labels\":{labels},\"records\":{records},\"facets\":{facets}");
    let version = version_of(&contents);
    let code = format!("Site.receive({{\"version\":\"{version}\",{contents}}});\n");
    Shard { path: path(world, kind, page), version, code }
}

/// A record's aliases, values, description as text and as HTML, picture, and prose that has holes.
type Detail<'a> = (String, Vec<String>, &'a str, String, Option<String>, Vec<Json>);

fn record<'a>(book: &'a Book, reference: &Ref) -> Detail<'a> {
    let world = &book.game().world;
    let record = world.record(reference);
    let values = shown_members(world, record.kind).map(|(member, look)| {
        let value = labelled_value(world, reference, member);
        let is_picture = matches!(value.items().first().unwrap_or(&value), Value::Picture(_));
        if is_worth_saying(&value) && !is_picture { words(world, &value, look) } else { String::new() }
    });
    let prose = book.view.description(reference);
    let text = prose.map_or("", |prose| prose.text.trim());
    // Most are one plain paragraph, of which the text says all.
    let html = prose.filter(|prose| !prose.is_plain()).map(|prose| prose.write(book.document(Format::Html, "")));
    let html = html.filter(|html| html.matches('<').count() > 2).unwrap_or_default();
    let members = || shown_members(world, record.kind).map(|(member, _)| member);
    let picture = members().find_map(|member| match world.read(reference, member) {
        Ok(Value::Picture(picture)) => Some(picture_address(&picture, book.document(Format::Html, ""))),
        _ => None,
    });
    let with_holes = [Member::Description].into_iter().chain(members()).enumerate();
    let with_holes = with_holes.filter(|_| !world.prose.holes.is_empty());
    let with_holes =
        with_holes.filter_map(|(at, member)| Some(json!([at, pieces(world, reference, member)?]))).collect();
    (record.aliases.join(", "), values.collect(), text, html, picture, with_holes)
}

/// Prose that prints formula fields, cut at each: its words, and for a hole its field's slot.
fn pieces(world: &World, record: &Ref, member: Member) -> Option<Vec<Json>> {
    let holes = world.prose.holes.get(&(record.clone(), member))?;
    let (words, mut pieces, mut copied) = (world.read(record, member).ok()?.show(world), vec![], 0);
    for (range, field) in holes {
        pieces.extend([json!([words[copied..range.start]]), json!([words[range.clone()], field])]);
        copied = range.end;
    }
    pieces.push(json!([words[copied..]]));
    Some(pieces)
}

/// For a value that sorts the records into a few groups: each word, its rank in the model, and who has it.
fn facet(world: &World, kind: KindId, page: usize, (member, look): (Member, &Look)) -> Option<Vec<Json>> {
    let mut holders: IndexMap<String, (i64, Vec<usize>)> = IndexMap::new();
    let ty = match member {
        Member::Field(at) => &world[kind].fields[at].ty,
        Member::Derived(at) => world[kind].derived[at].ty(),
        _ => return None,
    };
    let mut known: FxHashMap<Value, usize> = FxHashMap::default();
    for (at, record) in records_on(world, kind, page).enumerate() {
        let value = value_of(world, &record, member);
        let items = if let Value::List(items) = &value { &items[..] } else { std::slice::from_ref(&value) };
        for item in items.iter().filter(|item| !item.is_blank()) {
            if let Some(holder) = known.get(item) {
                holders[*holder].1.push(at);
                continue;
            }
            let rank = match (item, ty.innermost()) {
                (Value::Boolean(boolean), _) => i64::from(!boolean),
                (Value::Number(number), Type::Integer) => number.to_i64()?,
                (Value::Record(Ref::Listed(_, position)), _) => i64::from(*position),
                (Value::Text(word), Type::Choice(all)) => all.iter().position(|other| other == word)? as i64,
                _ => return None,
            };
            let holder = holders.entry(words(world, &ty.innermost().labelled(item), look));
            known.insert(item.clone(), holder.index());
            holder.or_insert((rank, vec![])).1.push(at);
        }
        if holders.len() > MOST_WORDS {
            return None;
        }
    }
    Some(holders.into_iter().map(|(word, (rank, places))| json!([word, rank, places])).collect())
}
