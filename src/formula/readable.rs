//! A value as readers see it: with the labels of a choice's words, and in their language.
//! `templates/script/readable.js` does the same.

use super::{Kind, Type, Value, World, to_label};

impl Value {
    pub fn read_out(&self, world: &World, ty: &Type) -> String {
        let (words, (keys, inner)) = (&world.words, ty.parts());
        let nested = |value: &Value, ty: &Type| match value {
            Value::List(_) | Value::Map(_) => format!("({})", value.read_out(world, ty)),
            _ => value.read_out(world, ty),
        };
        match self {
            Value::None => words.word("value.none").to_owned(),
            Value::Boolean(boolean) => words.word(if *boolean { "formula.true" } else { "formula.false" }).to_owned(),
            Value::Number(number) => words.figure(number.to_string()).into_owned(),
            Value::Text(text) => words.made_figure(ty.label(text)).into_owned(),
            Value::List(items) => words.list(items.iter().map(|item| nested(item, inner)), false),
            Value::Map(entries) => {
                let entry = |(key, entry): &(Value, Value)| words.labelled(&nested(key, keys), &nested(entry, inner));
                words.list(entries.iter().map(entry), false)
            }
            _ => self.show(world),
        }
    }
}

impl World {
    /// Whether readers see a value of this type just as formulas compare it.
    pub(super) fn reads_as_written(&self, ty: &Type) -> bool {
        self.translation.is_none() && self.words.language() == "en" && !ty.has_labels()
    }

    /// What a waiver in a record of `kind` is of: a field, a derived value or a check, and any keys after it.
    pub fn waived(&self, kind: &Kind, path: &[impl AsRef<str>]) -> String {
        let member = path.first().and_then(|name| kind.member(name.as_ref()));
        let ty = member.map_or(Type::Nothing, |member| kind.member_type(member));
        let part = |(at, part): (usize, &str)| {
            if at == 0 {
                let label = member.map(|member| kind.label(member).to_owned());
                return label.unwrap_or_else(|| self.words.term(&to_label(part)).to_owned());
            }
            let label = ty.choices().into_iter().map(|options| options.label(part)).find(|label| *label != part);
            let name = || self.kinds.values().find_map(|kind| Some(&*kind.records[*kind.ids.get(part)? as usize].name));
            label.or_else(name).map_or_else(|| to_label(part), str::to_owned)
        };
        path.iter().map(AsRef::as_ref).enumerate().map(part).collect::<Vec<_>>().join(", ")
    }
}
