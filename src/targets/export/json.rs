//! A kind's records as JSON.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Audience, by_page, joined, rendered_description, rendered_value, value_of};
use crate::book::Book;
use crate::formula::{KindId, Member, Ref};

struct Exported<'a>(&'a Book, &'a Ref, Audience);

impl Serialize for Exported<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Exported(book, reference, audience), world) = (self, &self.0.game().world);
        let (record, mut map) = (world.record(reference), serializer.serialize_map(None)?);
        map.serialize_entry("id", &*record.id)?;
        map.serialize_entry("name", &*record.name)?;
        map.serialize_entry("aliases", &value_of(world, reference, Member::Aliases).to_json(world))?;
        map.serialize_entry("description", &rendered_description(book, reference))?;
        let kind = &world[record.kind];
        for member in kind.values().filter(|member| audience.sees(kind, *member)) {
            let value = audience.json(world, &rendered_value(book, reference, member), &kind.member_type(member));
            map.serialize_entry(kind.member_name(member), &value)?;
        }
        map.end()
    }
}

/// An array with one record a line.
pub(super) fn file(book: &Book, kind: KindId, audience: Audience) -> Vec<u8> {
    let pages = by_page(&book.game().world, kind, |records| {
        let mut bytes = vec![];
        for record in records {
            bytes.extend(if record == Ref::Listed(kind, 0) { &b"\n"[..] } else { b",\n" });
            serde_json::to_writer(&mut bytes, &Exported(book, &record, audience)).expect("a vector takes any JSON");
        }
        bytes
    });
    joined(b"[", pages, b"\n]\n")
}
