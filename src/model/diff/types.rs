//! Types and bounds as facts: in words for readers, and as the model spells them for programs.

use super::facts::Essence;
use super::{Fact, Reading, Side};
use crate::formula::{KindId, Number, Parameter, Type};

fn spelled(shown: String, spelling: String) -> Fact {
    Fact::of(Reading { shown, json: spelling.into() }, Essence::Value)
}

impl Side<'_> {
    fn type_in_words(&self, ty: &Type) -> String {
        let words = &self.world.words;
        let title = |kind: KindId| words.mid_sentence(&self.world[kind].title);
        let key = match ty {
            Type::Integer => "changes.type.integer",
            Type::Number => "changes.type.number",
            Type::Boolean => "changes.type.boolean",
            Type::Text => "changes.type.text",
            Type::Dice => "changes.type.dice",
            Type::Range => "changes.type.range",
            Type::Picture => "changes.type.picture",
            Type::Nothing => "value.none",
            Type::Within(_) => return ty.spelling(self.world),
            Type::Choice(options) => {
                return options.iter().map(|word| options.label(word)).collect::<Vec<_>>().join(" | ");
            }
            Type::Record(kind) => return title(*kind),
            Type::List(item) => return words.say("changes.type.list", &[("item", &self.type_in_words(item))]),
            Type::Map(key, entry) => {
                let [key, entry] = [key, entry].map(|ty| self.type_in_words(ty));
                return words.say("changes.type.map", &[("key", &key), ("entry", &entry)]);
            }
            Type::Carried(signature) => {
                let result = signature.result.as_ref().map(|ty| self.type_in_words(ty));
                let key = if result.is_some() { "changes.type.formula" } else { "changes.type.changes" };
                return words.say(key, &[("result", &result.unwrap_or_default()), ("kind", &title(signature.of))]);
            }
        };
        words.word(key).to_owned()
    }

    pub(super) fn type_fact(&self, ty: &Type) -> Fact {
        spelled(self.type_in_words(ty), ty.spelling(self.world))
    }

    /// A translation labels every word, which changes nothing.
    pub(super) fn labels(&self, ty: &Type) -> Option<Fact> {
        let labels = ty.choices().into_iter().flat_map(|options| options.labels()).map(|label| &**label);
        let labels: Vec<&str> = labels.collect();
        (!labels.is_empty() && !self.world.is_translation).then(|| Fact::text(labels.join(", ")).minor())
    }

    pub(super) fn bound(&self, bound: &Number) -> Fact {
        spelled(self.world.words.figure(bound.to_string()).into_owned(), bound.to_string())
    }

    pub(super) fn given(&self, parameters: &[Parameter]) -> Option<Fact> {
        let (shown, spelling): (Vec<_>, Vec<_>) = parameters.iter().map(|parameter| self.parameter(parameter)).unzip();
        (!shown.is_empty()).then(|| spelled(self.world.words.list(shown, false), spelling.join(", ")).minor())
    }

    fn parameter(&self, parameter: &Parameter) -> (String, String) {
        let (words, label) = (&self.world.words, &parameter.label);
        let (mut shown, mut spelling) = (vec![self.type_in_words(&parameter.ty)], parameter.ty.spelling(self.world));
        for (key, hole, bound) in
            [("changes.type.min", "min", &parameter.min), ("changes.type.max", "max", &parameter.max)]
        {
            let Some(bound) = bound else { continue };
            shown.push(words.say(key, &[(hole, &words.figure(bound.to_string()))]));
            spelling += &format!(", {hole} {bound}");
        }
        (format!("{label} ({})", words.list(shown, false)), format!("{label} ({spelling})"))
    }
}
