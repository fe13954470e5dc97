//! The waivers, in their records' entries and on a page of their own.

use tera::Context;

use super::PageValues;
use super::shown::{each_inline, listed_kinds};
use crate::formula::{Member, Ref, Type, Value, Waiver, World};
use crate::template::context::{list, object};

/// A record's waivers with their places, less those of hidden values.
fn shown_waivers<'w>(world: &'w World, record: &'w Ref) -> impl Iterator<Item = (usize, &'w Waiver)> {
    let record = world.record(record);
    let kind = &world[record.kind];
    let is_hidden = |name: &str| kind.derived.iter().any(|derived| derived.look.hidden && *derived.name == *name);
    record.waivers.iter().enumerate().filter(move |(_, waiver)| !is_hidden(&waiver.path[0]))
}

/// Each record that has waivers, after the listed record that it is or belongs to.
pub fn waived(world: &World) -> Vec<(Ref, Ref)> {
    let mut found = vec![];
    for owner in listed_kinds(world).flat_map(|kind| world.refs(kind)) {
        let mut note = |record: &Ref| {
            found.extend(shown_waivers(world, record).next().map(|_| (owner.clone(), record.clone())));
        };
        note(&owner);
        each_inline(world, &owner, &mut note);
    }
    found
}

impl PageValues<'_> {
    pub(super) fn waivers_page(&self) -> Context {
        let world = self.world;
        let row = |(owner, record): &(Ref, Ref)| {
            object([
                ("record", self.cell(&Value::Record(owner.clone()), None)),
                ("part", (owner != record).then(|| self.cell(&Value::Record(record.clone()), None)).into()),
                ("waivers", self.waivers(record).into()),
            ])
        };
        let kind_of = |(owner, _): &(Ref, Ref)| world.record(owner).kind;
        let sections = self.reference.waived.chunk_by(|a, b| kind_of(a) == kind_of(b)).map(|waived| {
            object([
                ("title", world[kind_of(&waived[0])].title.as_str().into()),
                ("rows", list(waived.iter().map(row))),
            ])
        });
        let mut context = Context::new();
        context.insert_value("sections", list(sections));
        context
    }

    pub(super) fn waivers(&self, reference: &Ref) -> Vec<tera::Value> {
        let (world, record) = (self.world, self.world.record(reference));
        let kind = &world[record.kind];
        let waivers = shown_waivers(world, reference).map(|(at, waiver)| {
            let (name, keys) = (&waiver.path[0], &waiver.path[1..]);
            let member = kind.member(name).filter(|member| matches!(member, Member::Derived(_)));
            let label = world.waived(kind, &waiver.path);
            // Figures are given where the waiver is of one stated value, and not of several entries.
            let stated: Vec<_> = record.stated.iter().filter(|stated| stated.waiver == Some(at)).collect();
            let stated = stated.first().filter(|only| stated.len() == 1 && only.keys.len() == keys.len());
            let computed = stated.and_then(|stated| {
                let whole = world.compute(reference, stated.derived).ok()?;
                stated.keys.iter().try_fold(&whole, |map, key| map.entry(key)).cloned()
            });
            let look = member.and_then(|member| kind.look(member));
            let ty = member.map_or(Type::Nothing, |member| kind.member_type(member));
            let cell = |value: &Value| self.cell(&keys.iter().fold(&ty, |ty, _| ty.parts().1).labelled(value), look);
            object([
                ("label", label.into()),
                ("reason", waiver.reason.as_str().into()),
                ("stated", stated.filter(|_| computed.is_some()).map(|stated| cell(&stated.value)).into()),
                ("computed", computed.map(|value| cell(&value)).into()),
            ])
        });
        waivers.collect()
    }
}
