//! What can change each derived value.

use rustc_hash::FxHashMap;

use super::PageValues;
use crate::formula::{Bearer, Bearers, Change, DefinitionId, FieldId, Ref, Value, World};
use crate::template::context::{list, object};
use crate::words;

/// The rest are only counted.
const MOST_LISTED: usize = 40;

type Source<'b> = (FieldId, &'b Bearer, &'b Change);

/// The changes that readers see, by the value that they change.
pub(super) struct Sources<'b>(FxHashMap<DefinitionId, Vec<Source<'b>>>);

impl<'b> Sources<'b> {
    pub fn of(world: &World, bearers: &'b Bearers) -> Self {
        let mut sources: FxHashMap<DefinitionId, Vec<Source>> = FxHashMap::default();
        for (&(kind, at), bearers) in bearers {
            let field = &world[kind].fields[at];
            let Some(of) = field.ty.signature().map(|signature| signature.of).filter(|_| !field.look.hidden) else {
                continue;
            };
            if !world[of].changed_by.iter().any(|changer| changer.fields.contains(&(kind, at))) {
                continue;
            }
            // An inline record may be a secret of the one that holds it, so only its kind's default is told.
            let is_told = |bearer: &&Bearer| match bearer.record {
                Some(Ref::Listed(..)) => true,
                Some(Ref::Own(_)) => false,
                None => world[kind].inline,
            };
            for bearer in bearers.iter().filter(is_told) {
                for change in bearer.carried.code.changes() {
                    sources.entry(DefinitionId::Derived(of, change.target)).or_default().push((
                        (kind, at),
                        bearer,
                        &**change,
                    ));
                }
            }
        }
        Sources(sources)
    }
}

impl PageValues<'_> {
    /// `none` if nothing changes the value.
    pub(super) fn changes_to(&self, id: DefinitionId, sources: &Sources) -> tera::Value {
        let Some(all) = sources.0.get(&id) else { return tera::Value::none() };
        let described = |(field, bearer, change): &Source| {
            let source = match &bearer.record {
                Some(record) => self.cell(&Value::Record(record.clone()), None),
                None => self.text(&self.world[field.0].title),
            };
            object([("source", source), ("change", words::change(self.world, *field, bearer, change).into())])
        };
        object([
            ("sources", list(all.iter().take(MOST_LISTED).map(described))),
            ("more", all.len().saturating_sub(MOST_LISTED).into()),
            ("stacks", all.iter().any(|(.., change)| change.stack.is_some()).into()),
        ])
    }
}
