//! Something for some members of some records.

use rustc_hash::FxHashMap;

use super::{Member, Ref};

#[derive(Clone)]
pub struct ByMember<T> {
    /// Those of listed records, by kind and place. Each output reads them in that order, which a hash would scatter.
    descriptions: Vec<Vec<Option<T>>>,
    others: FxHashMap<(Ref, Member), T>,
}

impl<T> Default for ByMember<T> {
    fn default() -> Self {
        ByMember { descriptions: vec![], others: FxHashMap::default() }
    }
}

impl<T> ByMember<T> {
    pub fn insert(&mut self, record: &Ref, member: Member, value: T) {
        let (Ref::Listed(kind, at), Member::Description) = (record, member) else {
            self.others.insert((record.clone(), member), value);
            return;
        };
        self.descriptions.resize_with(self.descriptions.len().max(kind.0 + 1), Vec::new);
        let (of_kind, at) = (&mut self.descriptions[kind.0], *at as usize);
        of_kind.resize_with(of_kind.len().max(at + 1), || None);
        of_kind[at] = Some(value);
    }

    pub fn get(&self, record: &Ref, member: Member) -> Option<&T> {
        match (record, member) {
            (Ref::Listed(kind, at), Member::Description) => self.descriptions.get(kind.0)?.get(*at as usize)?.as_ref(),
            _ => self.others.get(&(record.clone(), member)),
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.descriptions.iter().flatten().flatten().chain(self.others.values())
    }
}
