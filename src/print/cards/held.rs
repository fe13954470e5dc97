//! The records of one kind that a character has.

use indexmap::IndexSet;

use crate::base::diagnostic::Diagnostic;
use crate::formula::{KindId, Member, Number, Ref, Type, Value, World};

/// Each once, in the order of its file. They are those in its fields; or if no field can hold any, those in its derived
/// values. Where a field can, a derived list is more likely to be of those that it might choose.
pub fn held_by(world: &World, owner: &Ref, kind: KindId) -> Result<Vec<Ref>, Diagnostic> {
    let own = world.record(owner).kind;
    let is_in_fields = has_field_for(world, own, kind, &mut vec![]);
    let mut search = Search { world, kind, found: IndexSet::new() };
    for member in world[own].values().filter(|member| matches!(member, Member::Field(_)) == is_in_fields) {
        search.member(owner, member)?;
    }
    Ok(search.found.into_iter().collect())
}

fn has_field_for(world: &World, holder: KindId, kind: KindId, seen: &mut Vec<KindId>) -> bool {
    seen.push(holder);
    world[holder].fields.iter().any(|field| !field.look.hidden && can_hold(world, &field.ty, kind, seen))
}

fn can_hold(world: &World, ty: &Type, kind: KindId, seen: &mut Vec<KindId>) -> bool {
    match ty {
        Type::Record(other) if *other == kind => true,
        Type::Record(other) => {
            world[*other].inline && !seen.contains(other) && has_field_for(world, *other, kind, seen)
        }
        Type::List(item) => can_hold(world, item, kind, seen),
        Type::Map(key, entry) => can_hold(world, key, kind, seen) || can_hold(world, entry, kind, seen),
        _ => false,
    }
}

struct Search<'w> {
    world: &'w World,
    kind: KindId,
    found: IndexSet<Ref>,
}

impl Search<'_> {
    fn member(&mut self, record: &Ref, member: Member) -> Result<(), Diagnostic> {
        let world = self.world;
        if world[world.record(record).kind].look(member).is_some_and(|look| look.hidden) {
            return Ok(());
        }
        self.value(&world.read(record, member)?)
    }

    fn value(&mut self, value: &Value) -> Result<(), Diagnostic> {
        let world = self.world;
        match value {
            Value::Record(record) if world.record(record).kind == self.kind => _ = self.found.insert(record.clone()),
            Value::Record(inline @ Ref::Own(record)) => {
                for at in 0..record.fields.len() {
                    self.member(inline, Member::Field(at))?;
                }
            }
            Value::List(items) => items.iter().try_for_each(|item| self.value(item))?,
            Value::Map(entries) => {
                let is_nothing =
                    |it: &Value| it.is_blank() || [Value::Number(Number::ZERO), Value::Boolean(false)].contains(it);
                for (key, entry) in entries.iter().filter(|(_, entry)| !is_nothing(entry)) {
                    self.value(key)?;
                    self.value(entry)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}
