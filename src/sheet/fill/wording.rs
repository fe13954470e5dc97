//! A value in plain text. `templates/form/words.js` words values in the same way.

use crate::formula::{Notation, Ref, Value, World};
use crate::words::picture_name;

pub fn worded(world: &World, value: &Value, notation: Notation) -> String {
    let is_compound = |value: &Value| matches!(value, Value::List(_) | Value::Map(_) | Value::Record(Ref::Own(_)));
    match value {
        Value::None => String::new(),
        Value::Boolean(boolean) => {
            if *boolean { world.words.word("sheet.yes") } else { world.words.word("sheet.no") }.to_owned()
        }
        Value::Number(number) => world.words.figure(notation.write(number)).into_owned(),
        Value::Text(text) => world.words.made_figure(text).into_owned(),
        Value::Picture(picture) => picture_name(&world.words, picture).to_owned(),
        Value::List(items) => {
            world.words.list(items.iter().map(|item| worded(world, item, notation)), items.iter().any(is_compound))
        }
        Value::Map(entries) => {
            let entry = |(key, entry): &(Value, Value)| {
                let (key, said) = (worded(world, key, Notation::default()), worded(world, entry, notation));
                if matches!(entry, Value::Number(_)) {
                    format!("{key} {said}")
                } else {
                    world.words.labelled(&key, &said)
                }
            };
            world.words.list(entries.iter().map(entry), entries.iter().any(|e| is_compound(&e.1)))
        }
        Value::Record(Ref::Own(record)) if !record.named => {
            let values: Vec<Value> = (0..record.fields.len()).map(|at| world.given(record, at)).collect();
            let fields = world[record.kind].fields.iter().zip(&values);
            let telling = fields.filter(|(field, value)| {
                !field.look.hidden && !value.is_blank() && field.default.as_ref() != Some(value)
            });
            let words = telling.map(|(field, value)| match &field.ty.labelled(value) {
                value @ (Value::Record(_) | Value::Text(_) | Value::Translated(_)) => {
                    worded(world, value, Notation::default())
                }
                value => format!(
                    "{} {}",
                    world.words.lowered(&field.look.label),
                    worded(world, value, Notation { signed: false, ..field.look.notation() })
                ),
            });
            world.words.list(words, false)
        }
        other => other.show(world),
    }
}
