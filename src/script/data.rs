//! A record of the game as the plain data that a script reads, less the hidden values that the script does not read.
//! Ask for it after [`Script::settle`].

use serde_json::{Map, Value as Json};

use super::Script;
use crate::formula::{Member, Record, Ref, Value};

impl Script<'_> {
    /// What a record's file gives, with each value as a player would type it. Of its stated values only those that
    /// win are kept, since the rest would be wrong after the first edit.
    pub fn record_data(&self, reference: &Ref) -> Json {
        let record = self.world.record(reference);
        let mut data = Map::new();
        if record.named {
            data.insert("name".to_owned(), self.typed(&record.name_value()));
        }
        if record.description.is_some()
            && let Ok(words) = self.world.read(reference, Member::Description)
        {
            data.insert("description".to_owned(), self.typed(&words));
        }
        for (at, field) in self.world[record.kind].fields.iter().enumerate() {
            if record.written[at].is_some()
                && field.ty.signature().is_none()
                && (!field.look.hidden || self.reads(record.kind, Member::Field(at)))
            {
                data.insert(
                    field.name.to_string(),
                    self.typed(&field.look.notation().spell(&self.world.given(record, at))),
                );
            }
        }
        self.add_exceptions(record, &mut data);
        data.into()
    }

    fn add_exceptions(&self, record: &Record, data: &mut Map<String, Json>) {
        let kind = &self.world[record.kind];
        for stated in &record.stated {
            if stated.waiver.is_some() && self.reads(record.kind, Member::Derived(stated.derived)) {
                let whole = data.entry(kind.derived[stated.derived].name.as_str()).or_insert(Json::Null);
                *stated.keys.iter().fold(whole, |map, key| &mut map[key.key(self.world)]) = self.typed(&stated.value);
            }
        }
        let mut waivers = Map::new();
        for waiver in &record.waivers {
            let is_check = self.game.checks_of(record.kind).iter().any(|check| *check.name == *waiver.path[0]);
            if is_check || kind.member(&waiver.path[0]).is_none_or(|member| self.knows(record.kind, member)) {
                waivers.insert(waiver.path.join("."), waiver.reason.as_str().into());
            }
        }
        if !waivers.is_empty() {
            data.insert("allow".to_owned(), waivers.into());
        }
    }

    /// A value as a player would type it.
    pub fn typed(&self, value: &Value) -> Json {
        match value {
            Value::None => Json::Null,
            Value::Boolean(boolean) => (*boolean).into(),
            Value::List(items) => items.iter().map(|item| self.typed(item)).collect(),
            Value::Map(entries) => {
                entries.iter().map(|(key, entry)| (key.key(self.world), self.typed(entry))).collect()
            }
            Value::Record(record @ Ref::Own(_)) => self.record_data(record),
            // A player's text has no original, so it may start as a translation only where that changes no result.
            Value::Translated(text) if !self.compares_text.get_or_init(|| self.game.compares_text()) => {
                (*text.shown).into()
            }
            _ => value.key(self.world).into(),
        }
    }
}
