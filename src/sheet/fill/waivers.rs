//! The exceptions that a character has been allowed.

use crate::formula::{Ref, Value, World};

/// A line for each waiver of the record, and of the inline records in it, but for those of what is hidden.
pub fn of(world: &World, this: &Ref) -> Vec<String> {
    let (mut lines, mut pending) = (vec![], vec![(Value::Record(this.clone()), true)]);
    while let Some((value, is_this)) = pending.pop() {
        let mut inner: Vec<&Value> = value.items().iter().chain(value.entries().iter().map(|e| &e.1)).collect();
        if let Value::Record(reference) = &value
            && (is_this || matches!(reference, Ref::Own(_)))
        {
            let record = world.record(reference);
            let kind = &world[record.kind];
            let owner = if is_this || !record.named { String::new() } else { world.words.labelled(&record.name, "") };
            for waiver in &record.waivers {
                let member = kind.member(&waiver.path[0]);
                if member.and_then(|member| kind.look(member)).is_some_and(|look| look.hidden) {
                    continue;
                }
                lines.push(owner.clone() + &world.words.labelled(&world.waived(kind, &waiver.path), &waiver.reason));
            }
            let shown = kind.fields.iter().zip(&record.fields).filter(|(field, _)| !field.look.hidden);
            inner.extend(shown.map(|(_, value)| value));
        }
        pending.extend(inner.into_iter().rev().map(|value| (value.clone(), false)));
    }
    lines
}
