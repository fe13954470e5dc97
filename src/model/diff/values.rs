//! Records and values as facts. Maps and inline records are taken apart, so that only the entry that moved is told.

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use super::facts::{Essence, name_in};
use super::{Fact, Reading, Side, Subject, Thing, Things};
use crate::formula::{Look, Member, Notation, Record, Ref, Type, Value};
use crate::language::Catalogue;
use crate::words::picture_name;

/// Where a value stands in its thing.
#[derive(Clone, Default)]
pub struct Place {
    pub name: String,
    pub label: String,
    pub is_computed: bool,
    pub is_hidden: bool,
    pub notation: Notation,
    /// Of its value, for the labels in it.
    pub ty: Option<Type>,
}

impl Place {
    /// `key` is that of its label in the catalogue.
    pub fn listed(words: &Catalogue, key: &'static str) -> Self {
        Place { name: name_in(key).to_owned(), label: words.word(key).to_owned(), ..Place::default() }
    }

    fn inside(&self, words: &Catalogue, name: &str, label: &str) -> Self {
        if self.name.is_empty() {
            return Place { name: name.to_owned(), label: label.to_owned(), ty: None, ..*self };
        }
        Place {
            name: format!("{}.{name}", self.name),
            label: words.say("changes.inside", &[("outer", &self.label), ("inner", &label)]),
            ty: None,
            ..*self
        }
    }

    fn add(&self, thing: &mut Thing, fact: Fact) {
        let fact = Fact { is_computed: self.is_computed, ..fact };
        thing.add_labelled(&self.name, &self.label, fact.hidden_if(self.is_hidden));
    }
}

impl Side<'_> {
    pub(super) fn add_records(&self, things: &mut Things) {
        for id in self.world.kind_ids() {
            let kind = &self.world[id];
            for (reference, record) in self.world.refs(id).zip(&kind.records) {
                let name = if record.named {
                    record.name.to_string()
                } else {
                    self.world.words.say("changes.unnamed", &[("id", &record.id)])
                };
                let mut thing = Thing::new(&self.world.words, &name, &kind.title);
                self.add_record(&mut thing, &Place::default(), &reference);
                things.insert((Subject::Record, format!("{}.{}", kind.name, self.id(record))), thing);
            }
        }
    }

    fn add_record(&self, thing: &mut Thing, place: &Place, reference: &Ref) {
        let record = self.world.record(reference);
        let kind = &self.world[record.kind];
        let place_of =
            |member| place.inside(&self.world.words, self.name(kind, kind.member_name(member)), kind.label(member));
        for member in kind.values() {
            let mut place = place_of(member);
            place.is_hidden |= kind.look(member).is_some_and(|look| look.hidden);
            place.notation = kind.look(member).map(Look::notation).unwrap_or_default();
            if let Member::Derived(at) = member {
                place.is_computed = !record.stated.iter().any(|stated| stated.derived == at && stated.waiver.is_some());
            }
            match self.world.read(reference, member) {
                Ok(Value::Text(words)) if self.printed.is_some() && kind.is_markdown(member) && !words.is_empty() => {
                    let reading = Reading { shown: words.to_string(), json: (*words).into() };
                    place.add(thing, Fact { reading, ..Fact::template(&words, Some(words.clone())) });
                }
                Ok(value) => self.add_value(thing, &Place { ty: Some(kind.member_type(member)), ..place }, &value),
                // The message may quote a hidden value.
                Err(_) => place.add(thing, Fact::text(self.world.words.word("changes.error"))),
            }
        }
        if record.named {
            let name = Fact::text(&*record.name);
            place_of(Member::Name).add(thing, Fact { is_minor: place.name.is_empty(), ..name });
        }
        if let Some(description) = record.description.as_ref().filter(|text| !text.trim().is_empty()) {
            let words = match self.printed.map(|_| self.world.read(reference, Member::Description)) {
                Some(Ok(Value::Text(words))) => Some(words),
                _ => None,
            };
            place_of(Member::Description).add(thing, Fact::template(description, words));
        }
        self.add_value(
            thing,
            &place_of(Member::Aliases),
            &Value::list(self.aliases(record).into_iter().map(Value::text)),
        );
        self.add_waivers(thing, place, record);
    }

    fn add_waivers(&self, thing: &mut Thing, place: &Place, record: &Record) {
        let kind = &self.world[record.kind];
        for waiver in &record.waivers {
            let label = self.world.words.say("changes.waiver", &[("name", &self.world.waived(kind, &waiver.path))]);
            let keys: String = waiver.path[1..].iter().map(|key| format!(".{key}")).collect();
            let place =
                place.inside(&self.world.words, &format!("allow.{}{keys}", self.name(kind, &waiver.path[0])), &label);
            let look = kind.member(&waiver.path[0]).and_then(|member| kind.look(member));
            place.add(thing, Fact::text(&waiver.reason).hidden_if(look.is_some_and(|look| look.hidden)));
        }
    }

    pub(super) fn add_value(&self, thing: &mut Thing, place: &Place, value: &Value) {
        let is_inline = |value: &Value| matches!(value, Value::Record(Ref::Own(_)));
        match value {
            Value::Map(entries) => self.add_entries(thing, place, entries),
            Value::List(items) if !place.is_computed && items.iter().any(is_inline) => {
                for (item, at) in items.iter().zip(1..) {
                    let (name, label) = (format!("{}.{at}", place.name), format!("{} {at}", place.label));
                    self.add_value(thing, &Place { name, label, ty: None, ..*place }, item);
                }
            }
            Value::Record(record) if !place.is_computed && is_inline(value) => self.add_record(thing, place, record),
            _ if value.is_blank() => {}
            Value::Carried(carried) => place.add(thing, self.carried(carried)),
            _ => place.add(thing, Fact::of(self.reading(value, place), Essence::Value)),
        }
    }

    fn add_entries(&self, thing: &mut Thing, place: &Place, entries: &[(Value, Value)]) {
        let mut seen: FxHashMap<String, usize> = FxHashMap::default();
        let (keys, inner) = place.ty.as_ref().unwrap_or(&Type::Nothing).parts();
        for (key, entry) in entries {
            let (mut name, mut label) = (self.key(key), key.read_out(self.world, keys));
            let turn = *seen.entry(name.clone()).and_modify(|turn| *turn += 1).or_insert(1);
            if turn > 1 {
                (name, label) = (format!("{name}.{turn}"), format!("{label} ({turn})"));
            }
            let place = Place { ty: Some(inner.clone()), ..place.inside(&self.world.words, &name, &label) };
            match entry {
                Value::Number(_) if !place.is_computed => {
                    place.add(thing, Fact::of(self.reading(entry, &place), Essence::NumberInMap));
                }
                _ => self.add_value(thing, &place, entry),
            }
        }
    }

    fn reading(&self, value: &Value, place: &Place) -> Reading {
        let shown = match value {
            Value::Picture(picture) if picture.file_name().is_none() => {
                picture_name(&self.world.words, picture).to_owned()
            }
            _ => place.notation.spell(value).read_out(self.world, place.ty.as_ref().unwrap_or(&Type::Nothing)),
        };
        Reading { shown, json: self.json(value) }
    }

    fn key(&self, key: &Value) -> String {
        if let Value::Record(record) = key {
            self.id(self.world.record(record)).to_owned()
        } else {
            key.key(self.world)
        }
    }

    /// As [`Value::to_json`], with the new game's ids, and with no hidden field unless those are told.
    pub(super) fn json(&self, value: &Value) -> Json {
        match value {
            Value::List(items) => items.iter().map(|item| self.json(item)).collect(),
            Value::Map(entries) => entries.iter().map(|(key, entry)| (self.key(key), self.json(entry))).collect(),
            Value::Record(reference @ Ref::Own(record)) => {
                let name = record.named.then(|| ("name".to_owned(), (*record.name).into()));
                let kind = &self.world[record.kind];
                let told =
                    kind.fields.iter().enumerate().filter(|(_, field)| self.comparison.hidden || !field.look.hidden);
                let fields = told.map(|(at, field)| {
                    let value = self.world.read(reference, Member::Field(at)).unwrap_or(Value::None);
                    (self.name(kind, &field.name).to_owned(), self.json(&value))
                });
                name.into_iter().chain(fields).collect()
            }
            Value::Record(_) => self.key(value).into(),
            _ => value.to_json(self.world),
        }
    }
}
