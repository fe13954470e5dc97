//! What binds a record to others: the character that it stands in, and the records that change it.

use std::sync::{Arc, Weak};

use super::world::Memo;
use super::{Kind, KindId, Record, Ref, Value, World};
use crate::base::Span;

/// Only a record of a kind that needs them has these.
#[derive(Debug, Default)]
pub struct Ties {
    pub(super) owner: Option<Owner>,
    /// In a copy that is made to judge some items: the record copied, and the items whose changes are off.
    pub(super) trial: Option<(Ref, Vec<Ref>)>,
    /// What each entry of `changed_by` gives.
    pub(super) sources: Vec<Memo>,
    /// For each field, its default or else none, as its `when` decides.
    pub(super) defaults: Vec<Memo>,
    /// Where each item or key of a field that is judged was written.
    pub items: Arc<[(usize, Value, Span)]>,
}

/// Weak, since the owner holds the record.
#[derive(Clone, Debug)]
pub(super) enum Owner {
    Listed(KindId, u32),
    Own(Weak<Record>),
}

impl Kind {
    pub fn ties(&self, items: impl Into<Arc<[(usize, Value, Span)]>>) -> Option<Box<Ties>> {
        let is_judged = self.fields.iter().any(|field| field.is_judged());
        let memos = |count: usize| (0..count).map(|_| Memo::new()).collect();
        (is_judged || self.owner.is_some() || !self.changed_by.is_empty()).then(|| {
            let defaults = memos(if is_judged { self.fields.len() } else { 0 });
            Box::new(Ties { sources: memos(self.changed_by.len()), defaults, items: items.into(), ..Ties::default() })
        })
    }
}

impl Record {
    /// The character that an inline record stands in.
    pub fn owner(&self) -> Option<Ref> {
        match self.ties.as_ref()?.owner.as_ref()? {
            Owner::Listed(kind, index) => Some(Ref::Listed(*kind, *index)),
            Owner::Own(record) => record.upgrade().map(Ref::Own),
        }
    }

    pub(super) fn trial(&self) -> Option<&(Ref, Vec<Ref>)> {
        self.ties.as_ref()?.trial.as_ref()
    }
}

/// Copies the inline records inside a character, each with nothing worked out yet, and with that character as its owner.
struct Binder<'w> {
    world: &'w World,
    owner: Owner,
    /// Each inline record, and its copy.
    copies: Vec<(Ref, Ref)>,
}

impl Binder<'_> {
    fn value(&mut self, value: &Value) -> Value {
        match value {
            Value::List(items) => Value::list(items.iter().map(|item| self.value(item))),
            Value::Map(entries) => Value::map(entries.iter().map(|(key, entry)| (key.clone(), self.value(entry)))),
            Value::Record(reference @ Ref::Own(record)) if self.world[record.kind].owner.is_some() => {
                let mut copy = self.record(record);
                copy.ties.get_or_insert_default().owner = Some(self.owner.clone());
                let copy = Ref::Own(Arc::new(copy));
                self.copies.push((reference.clone(), copy.clone()));
                Value::Record(copy)
            }
            _ => value.clone(),
        }
    }

    fn record(&mut self, record: &Record) -> Record {
        let items = record.ties.as_ref().map(|ties| ties.items.clone()).unwrap_or_default();
        Record {
            kind: record.kind,
            id: record.id.clone(),
            name: record.name.clone(),
            named: record.named,
            description: record.description.clone(),
            commented: record.commented.clone(),
            markdown: record.markdown.clone(),
            from_player: record.from_player,
            aliases: record.aliases.clone(),
            original: record.original.clone(),
            span: record.span.clone(),
            fields: record.fields.iter().map(|value| self.value(value)).collect(),
            written: record.written.clone(),
            stated: record.stated.clone(),
            waivers: record.waivers.clone(),
            derived: record.derived.iter().map(|_| Memo::new()).collect(),
            ties: self.world[record.kind].ties(items),
        }
    }
}

impl World {
    fn owns_records(&self, kind: KindId) -> bool {
        self.kinds.values().any(|inline| inline.owner == Some(kind))
    }

    /// Readies a record that is to stand at `index` in its kind.
    pub fn listed(&self, record: Record, index: u32) -> Record {
        if !self.owns_records(record.kind) {
            return record;
        }
        Binder { world: self, owner: Owner::Listed(record.kind, index), copies: vec![] }.record(&record)
    }

    /// Readies a record from outside the game.
    pub fn outside(&self, record: &Record) -> Ref {
        let bind = |owner: &Weak<Record>| Binder { world: self, owner: Owner::Own(owner.clone()), copies: vec![] };
        Ref::Own(Arc::new_cyclic(|owner| bind(owner).record(record)))
    }

    /// A copy of `subject` on which `items` change nothing, and the character that has to be kept for its `owner`.
    pub(super) fn without_changes_of(&self, subject: &Ref, items: Vec<Ref>) -> (Ref, Ref) {
        let original = self.record(subject).owner().unwrap_or_else(|| subject.clone());
        let mut copies = vec![];
        let character = Ref::Own(Arc::new_cyclic(|owner| {
            let mut binder = Binder { world: self, owner: Owner::Own(owner.clone()), copies: vec![] };
            let mut record = binder.record(self.record(&original));
            copies = binder.copies;
            let copied = copies.iter().filter(|(inline, _)| items.contains(inline)).map(|(_, copy)| copy.clone());
            let items = copied.chain(items.iter().cloned()).collect();
            record.ties.get_or_insert_default().trial = Some((original.clone(), items));
            record
        }));
        let copy = copies.into_iter().find(|(inline, _)| inline == subject).map(|(_, copy)| copy);
        (copy.unwrap_or_else(|| character.clone()), character)
    }
}
