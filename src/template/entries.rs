//! `entries`: stat blocks in a chapter.

use tera::Context;

use super::context::{list, object, safe};
use super::functions::{Call, Called, misuse};
use crate::base::diagnostic::Diagnostic;
use crate::formula::{KindId, Look, Member, Ref, Type, Value};
use crate::prose::cells::{cell, picture_address};
use crate::prose::{Document, Region};

pub fn entries(call: &mut Call) -> Called {
    // A description that held its own stat block would never end.
    if !call.is_in_chapter() {
        return Err(misuse("stat blocks cannot be shown here", "show them in a chapter, and link to the records here"));
    }
    let (kind, records) = super::table::chosen_records(call)?;
    let mut markdown = String::new();
    for reference in &records {
        let Ref::Listed(_, record) = *reference else { continue };
        let context = stat_block(call, kind, reference).map_err(|problem| vec![problem])?;
        markdown += call.block(Region::Entry { kind, record }, &context)?.as_str().unwrap_or_default();
        super::meter::afford(markdown.len()).map_err(|_| misuse("these stat blocks are too long", "show fewer"))?;
    }
    Ok(safe(&markdown))
}

/// The values that readers see, less those that are absent or false.
fn shown<'w>(call: &Call<'w>, record: &Ref) -> Result<Vec<(Member, &'w Look, Value)>, Diagnostic> {
    let (world, mut values) = (call.world(), vec![]);
    let kind = &world[world.record(record).kind];
    for member in kind.values() {
        let Some(look) = kind.look(member).filter(|look| !look.hidden) else { continue };
        let value = match world.read(record, member)? {
            Value::Map(entries) => Value::map(entries.iter().filter(|(_, entry)| !entry.is_blank()).cloned()),
            other => other,
        };
        if !value.is_blank() && value != Value::Boolean(false) {
            values.push((member, look, kind.member_type(member).labelled(&value)));
        }
    }
    Ok(values)
}

fn fact(call: &Call, record: &Ref, (member, look, value): &(Member, &Look, Value)) -> tera::Value {
    let document = Document::quoted(&call.view.game);
    let prose = call.view.prose_cell(record, *member, document);
    let value = prose.unwrap_or_else(|| cell(call.world(), value, Some(look), document));
    object([("label", look.label.as_str().into()), ("value", safe(&value)), ("unit", look.unit.as_deref().into())])
}

/// An inline record, less the fields that were left to their defaults.
fn part(call: &Call, reference: &Ref) -> Result<tera::Value, Diagnostic> {
    let (record, document) = (call.world().record(reference), Document::quoted(&call.view.game));
    let mut values = shown(call, reference)?;
    values.retain(|(member, ..)| !matches!(member, Member::Field(at) if record.written[*at].is_none()));
    let description = call.view.description(reference).map(|prose| prose.write_in_cell(document));
    Ok(object([
        ("name", record.named.then(|| &*record.name).into()),
        ("facts", list(values.iter().map(|value| fact(call, reference, value)))),
        ("description", safe(&description.unwrap_or_default())),
    ]))
}

fn stat_block(call: &Call, kind: KindId, record: &Ref) -> Result<Context, Diagnostic> {
    let (world, document) = (call.world(), Document::quoted(&call.view.game));
    let [mut pictures, mut figures, mut facts, mut groups] = [(); 4].map(|()| Vec::<tera::Value>::new());
    for shown in shown(call, record)? {
        let (member, look, value) = &shown;
        let label = || ("label", tera::Value::from(look.label.as_str()));
        let mut parts = vec![];
        for item in value.items().iter().chain([value]) {
            match item {
                Value::Picture(picture) => {
                    pictures.push(object([label(), ("href", safe(&picture_address(picture, document)))]));
                }
                Value::Record(inline @ Ref::Own(_)) => parts.push(part(call, inline)?),
                _ => {}
            }
        }
        match world[kind].member_type(*member) {
            Type::Picture => {}
            Type::List(item) if *item == Type::Picture => {}
            _ if !parts.is_empty() => groups.push(object([label(), ("parts", parts.into())])),
            Type::Integer | Type::Number | Type::Dice | Type::Range => figures.push(fact(call, record, &shown)),
            _ => facts.push(fact(call, record, &shown)),
        }
    }
    let description = call.view.description(record).map(|prose| prose.write(document));
    let mut context = Context::new();
    context.insert("kind", world[kind].name.as_str());
    context.insert("id", &*world.record(record).id);
    context.insert("name", &*world.record(record).name);
    context.insert_value("link", safe(&cell(world, &Value::Record(record.clone()), None, document)));
    context.insert_value("mark", safe(call.view.marks.on_record(world, record)));
    context.insert_value("description", safe(description.unwrap_or_default().trim_end()));
    for (name, values) in [("pictures", pictures), ("figures", figures), ("facts", facts), ("groups", groups)] {
        context.insert_value(name, values.into());
    }
    Ok(context)
}
