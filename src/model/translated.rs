//! Puts a translation's words in place of the model's and the records'. Prose is translated as the book is made.

use std::sync::Arc;

use rayon::prelude::*;

use super::Game;
use crate::base::{Span, Text};
use crate::formula::{
    Definition, Field, Kind, Look, MessagePart, OriginalWords, Parameter, Record, Type, Value, World, to_label,
};
use crate::language::Catalogue;
use crate::translation::{Form, Piece, Translation, Wanted};

/// The words of one kind, or of the rules.
struct Labels<'a> {
    translation: &'a Translation,
    owner: &'a str,
}

impl Labels<'_> {
    fn wanted(&self, note: String, name: &Text, is_hidden: bool) -> Wanted {
        Wanted::new(format!("{} label", self.owner), note, &name.span).private_if(is_hidden)
    }

    fn look(&self, look: &mut Look, name: &Text) {
        self.translation.replace(&mut look.label, self.wanted(format!("The label of `{name}`."), name, look.hidden));
        if let Some(unit) = &mut look.unit {
            let wanted = Wanted::new("unit", format!("The unit of `{name}`."), &name.span);
            self.translation.replace(unit, wanted.private_if(look.hidden));
        }
    }

    fn choices(&self, ty: &mut Type, name: &Text, is_hidden: bool) {
        *ty = ty.relabelled(&mut |word, label| {
            let wanted = Wanted::new(format!("{name} choice"), format!("The choice `{word}`."), &name.span);
            self.translation.plain(label, wanted.private_if(is_hidden))
        });
    }

    fn parameters(&self, parameters: &mut [Parameter], name: &Text, is_hidden: bool) {
        for parameter in parameters {
            let note = format!("The label of `{}`, which `{name}` is given.", parameter.name);
            self.translation.replace(&mut parameter.label, self.wanted(note, name, is_hidden));
            self.choices(&mut parameter.ty, name, is_hidden);
        }
    }

    fn field(&self, Field { name, look, ty, .. }: &mut Field) {
        self.look(look, name);
        self.choices(ty, name, look.hidden);
        if let Type::Carried(signature) = ty {
            self.parameters(&mut Arc::make_mut(signature).parameters, name, look.hidden);
        }
    }

    fn definition(&self, Definition { name, look, parameters, declared, .. }: &mut Definition) {
        self.look(look, name);
        self.parameters(parameters, name, look.hidden);
        declared.iter_mut().for_each(|ty| self.choices(ty, name, look.hidden));
    }

    fn kind(&self, kind: &mut Kind, original: &Kind) {
        let (owner, span) = (self.owner, &kind.name.span);
        let note = format!("What all of `{owner}` are called.");
        let title = self.translation.plain(&original.title, Wanted::new(format!("{owner} title"), note, span));
        let note =
            format!("What one of `{owner}` is called, with an article that shows its gender: une arme, das Volk.");
        let noun = self.translation.plain(&original.noun().text, Wanted::new(format!("{owner} noun"), note, span));
        // With only its title translated, the noun is guessed from that.
        let is_as_it_was = title.is_none() && kind.title == original.title;
        kind.noun = noun.or_else(|| is_as_it_was.then(|| original.noun().text.to_string()));
        kind.title = title.unwrap_or(std::mem::take(&mut kind.title));
        kind.fields.iter_mut().for_each(|field| self.field(field));
        kind.derived.iter_mut().for_each(|derived| self.definition(derived));
    }
}

/// The words that readers get from names in the `original`, which has no label for them.
pub fn translate_terms(words: &mut Catalogue, translation: &Translation, original: &Game) {
    let mut add = |term: String, note: &str, span: &Span| {
        if let Some(translated) = translation.plain(&term, Wanted::new("term", note, span).private_if(true)) {
            words.translate_term(&term, &translated);
        }
    };
    // Only a variant's list of changes shows these.
    for (name, _) in original.examples.iter().filter(|_| original.base.is_some()).flat_map(|example| &example.lets) {
        add(to_label(name), "The name of a value in a worked example.", &name.span);
    }
    for check in original.kind_checks.iter().flatten().chain(&original.game_checks) {
        add(to_label(&check.name), "The name of a check.", &check.name.span);
    }
    let fields = original.world.kinds.values().flat_map(|kind| &kind.fields);
    for recovery in fields.flat_map(|field| &field.resource).flat_map(|resource| &resource.recovers) {
        add(to_label(&recovery.name), "A rest, on the button that recovers by it.", &recovery.name.span);
    }
    for bearer in original.world.bearers().values().flatten() {
        for change in bearer.carried.code.changes() {
            if let Some(word) = &change.stack {
                add(word.replace('_', " "), "A sort of bonus, of which only the best counts.", &change.span);
            }
        }
    }
}

/// Before the formulas are compiled, since their types carry the labels of choices.
pub fn translate_model(world: &mut World, translation: &Arc<Translation>, original: &World) {
    for ((owner, kind), original) in world.kinds.iter_mut().zip(original.kinds.values()) {
        Labels { translation, owner }.kind(kind, original);
    }
    for rule in world.rules.values_mut() {
        Labels { translation, owner: "rules" }.definition(&mut rule.definition);
    }
    world.prose = original.prose.for_translation();
    (world.translation, world.is_translation) = (Some(translation.clone()), true);
}

fn texts(translation: &Translation, value: &Value, wanted: &Wanted) -> Value {
    value.map_texts(&mut |text| match translation.plain(text, wanted.clone()) {
        Some(shown) => Value::translated(text.clone(), shown),
        None => Value::Text(text.clone()),
    })
}

fn holds_text(field: &Field) -> bool {
    *field.ty.innermost() == Type::Text
}

/// One of the game's own records. An inline one may stand in a hidden field.
pub fn translate_record(translation: &Translation, kind: &Kind, record: &mut Record) {
    let (id, span) = (record.id.clone(), record.span.clone());
    let wanted = |member: &str, span: &Span| {
        let note = if kind.inline { String::new() } else { translation.note(format_args!("Of `{id}`.")) };
        Wanted::new([kind.name.as_str(), member].join(" "), note, span).private_if(kind.inline)
    };
    let mut original = OriginalWords { name: record.name.clone(), aliases: record.aliases.clone(), description: None };
    let words =
        |text: &Arc<str>, member| translation.plain(text, wanted(member, &span)).map_or(text.clone(), Arc::from);
    record.name = if record.named { words(&record.name, "name") } else { original.name.clone() };
    record.aliases = original.aliases.iter().map(|alias| words(alias, "alias")).collect();
    if let Some(typed) = record.description.as_mut().filter(|_| record.from_player)
        && let Some(shown) = translation.plain(typed, wanted("description", &typed.span))
    {
        original.description = Some(typed.trim().into());
        *typed = Text::spelled_at(typed.span.clone(), &shown);
    }
    record.original = Some(Box::new(original));
    for ((field, value), written) in kind.fields.iter().zip(&mut record.fields).zip(&record.written) {
        if holds_text(field) && (!field.is_markdown || record.from_player && written.is_some()) {
            let place = written.as_ref().unwrap_or(&field.name.span);
            *value = texts(translation, value, &wanted(&field.name, place).private_if(field.look.hidden));
        }
    }
    for stated in record.stated.iter_mut().filter(|stated| stated.waiver.is_some()) {
        let derived = &kind.derived[stated.derived];
        if *derived.ty().innermost() == Type::Text {
            stated.value = texts(translation, &stated.value, &wanted(&derived.name, &stated.span).private_if(true));
        }
    }
    for waiver in &mut record.waivers {
        let note = "Why a record may break a rule.";
        translation.replace(&mut waiver.reason, Wanted::new("waiver reason", note, &waiver.span).private_if(true));
    }
}

/// No translation changes a number, so those that the original has worked out need not be again.
pub fn keep_figures(world: &World, original: &World) {
    for (kind, original) in world.kinds.values().zip(original.kinds.values()) {
        kind.records.par_iter().zip(&original.records).for_each(|(record, original)| {
            for (memo, known) in record.derived.iter().zip(&original.derived) {
                if let Some(figure @ Ok(Value::Number(_))) = known.get() {
                    _ = memo.set(figure.clone());
                }
            }
        });
    }
}

/// Once the records are read: the defaults that players' records take.
pub fn translate_defaults(world: &mut World, translation: &Translation) {
    for kind in world.kinds.values_mut() {
        for field in kind.fields.iter_mut().filter(|field| holds_text(field) && !field.is_markdown) {
            let wanted = Wanted::new(format!("{} {}", kind.name, field.name), "The default.", &field.name.span);
            field.default = field.default.as_ref().map(|default| texts(translation, default, &wanted.private_if(true)));
        }
    }
}

/// The `parts` of a message or of a formula's wording, with its holes in the translation's order.
pub fn translate_message(translation: &Translation, text: &Text, parts: Vec<MessagePart>) -> Vec<MessagePart> {
    let note = "A check's message, which follows the name of what fails it; or the wording of a formula.";
    let wanted = Wanted::new("message", note, &text.span).private_if(true);
    let Some(pieces) = translation.pieces(text.trim(), Form::Message, wanted) else { return parts };
    let holes = parts.into_iter().filter(|part| matches!(part, MessagePart::Hole(_)));
    let mut holes: Vec<Option<MessagePart>> = holes.map(Some).collect();
    let part = |piece| match piece {
        Piece::Words(words) => Some(MessagePart::Words(words)),
        Piece::Hole(at) => holes.get_mut(at)?.take(),
    };
    pieces.into_iter().filter_map(part).collect()
}

/// The titles. `place_of` tells where `game.yaml` gives a setting.
pub fn translate_titles(game: &mut Game, translation: &Translation, place_of: impl Fn(&str) -> Span) {
    let (settings, world) = (&mut game.settings, &game.world);
    translation.replace(&mut settings.title, Wanted::new("game title", "The game's title.", &place_of("title")));
    let note = "One line about the game, for its cover.";
    translation.replace(&mut settings.summary, Wanted::new("game summary", note, &place_of("summary")));
    for part in &mut settings.parts {
        let note = format!("The part of the book in `book/{}/`.", part.folder);
        translation.replace(&mut part.title, Wanted::new("part title", note, &part.folder.span));
    }
    for example in &mut game.examples {
        let wanted = Wanted::new("example title", format!("Of `{}`.", example.id), &example.id.span);
        translation.replace(&mut example.title, wanted.private_if(true));
    }
    for sheet in &mut game.sheets {
        for step in &mut sheet.steps {
            let note = "A step of the builder, and a heading on the sheet.";
            translation.replace(&mut step.title, Wanted::new("step", note, &world[sheet.kind].name.span));
        }
    }
    settings.language.clone_from(&translation.language);
    settings.url = settings.url.take().map(|url| format!("{url}{}/", translation.language));
}
