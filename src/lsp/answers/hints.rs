//! Computed values, beside constants, records and holes.

use serde_json::{Value as Json, json};

use super::Subject;
use super::values::{of_formula, of_member, shortened};
use crate::formula::{Member, Ref, World};
use crate::lsp::survey::Shown;

const LONGEST: usize = 60;

pub fn hints(subject: &Subject, range: lsp_types::Range) -> Option<Vec<Json>> {
    let (game, survey) = (subject.snapshot.described.as_ref()?, subject.survey());
    let (wanted, text) = (subject.offset(range.start)..=subject.offset(range.end), &subject.part.file.text);
    let mut hints = vec![];
    for (at, shown) in survey.shown.iter().filter(|(at, _)| wanted.contains(at)) {
        let label = match shown {
            Shown::Formula(source, scope) => {
                let is_typed = |value: &String| text[..*at].strip_suffix(value).is_some_and(|it| it.ends_with(": "));
                of_formula(game, source, scope).filter(|value| !is_typed(value)).map(|value| format!("= {value}"))
            }
            Shown::Record(record) => derived_values(&game.world, record),
        };
        let Some(label) = label else { continue };
        let position = subject.range(&(*at..*at)).start;
        let hint = json!({"position": position, "label": shortened(&label, LONGEST), "paddingLeft": true});
        hints.push((*at, hint));
    }
    hints.sort_by_key(|(at, _)| *at);
    hints.dedup();
    // Records may share a line, and an anchor may give one hole several values.
    let alone = hints.chunk_by(|a, b| a.0 == b.0).filter(|together| together.len() == 1);
    Some(alone.map(|alone| alone[0].1.clone()).collect())
}

/// Those that are one figure or word, and that the record does not state.
fn derived_values(world: &World, reference: &Ref) -> Option<String> {
    let record = world.record(reference);
    let derived = world[record.kind].derived.iter().enumerate();
    let plain = derived.filter(|(at, it)| !it.ty().is_collection() && record.stated.iter().all(|it| it.derived != *at));
    let values = plain
        .filter_map(|(at, it)| Some(format!("{} = {}", it.name, of_member(world, reference, Member::Derived(at))?)));
    Some(values.collect::<Vec<_>>().join(", ")).filter(|values| !values.is_empty())
}
