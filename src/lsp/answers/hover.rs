//! What a name is: its type, its formula in words, and its value.

use serde_json::{Value as Json, json};

use super::Subject;
use super::values::{of_formula, of_member, shortened, show};
use crate::formula::{DefinitionId, KindId, Member, Ref, Type, World};
use crate::lsp::outline::about_key;
use crate::lsp::snapshot::Snapshot;
use crate::lsp::survey::{Mention, Scope, Symbol};
use crate::words;

const LONGEST: usize = 400;
/// How many records show a value that each has its own of.
const SAMPLES: usize = 5;
const MOST_VALUES: usize = 40;

#[derive(Default)]
struct Card {
    /// As code.
    heading: String,
    paragraphs: Vec<String>,
    /// Each with what it is the value of.
    values: Vec<(String, String)>,
}

pub fn hover(subject: &Subject, cursor: usize, as_markdown: bool) -> Option<Json> {
    let survey = subject.survey();
    let (card, range) = match survey.mention_at(cursor) {
        Some(mention) => (card_of(&subject.snapshot, mention)?, mention.range.clone()),
        None => {
            let (key, about) = about_key(&subject.snapshot.game, &subject.part, cursor)?;
            let card = Card { heading: key.to_string(), paragraphs: vec![about], values: vec![] };
            (card, key.span.start()..key.span.end())
        }
    };
    let text = |text: &str| match as_markdown {
        true => escaped(&shortened(text, LONGEST)),
        false => shortened(text, LONGEST),
    };
    let heading = shortened(&card.heading, LONGEST).replace('`', "'");
    let mut blocks = vec![if as_markdown { format!("```\n{heading}\n```") } else { heading }];
    blocks.extend(card.paragraphs.iter().filter(|words| !words.is_empty()).map(|words| text(words)));
    let values: Vec<_> = card.values.iter().map(|(of, value)| format!("- {}: {}", text(of), text(value))).collect();
    blocks.extend((!values.is_empty()).then(|| values.join("\n")));
    let kind = if as_markdown { "markdown" } else { "plaintext" };
    Some(json!({"contents": {"kind": kind, "value": blocks.join("\n\n")}, "range": subject.range(&range)}))
}

/// With backslashes, since some editors show an entity as it is typed.
fn escaped(text: &str) -> String {
    let acts = |(at, letter): (usize, char)| "\\`*_[]<&~|".contains(letter) || (at == 0 && "#>+-".contains(letter));
    text.char_indices().flat_map(|letter| acts(letter).then_some('\\').into_iter().chain([letter.1])).collect()
}

/// `name: type`, or the name alone while its type is not known.
fn typed(world: &World, name: &str, ty: &Type) -> String {
    if *ty == Type::Nothing { name.to_owned() } else { format!("{name}: {}", ty.spelling(world)) }
}

fn card_of(snapshot: &Snapshot, mention: &Mention) -> Option<Card> {
    let (game, world, is_sound) = (&*snapshot.game, snapshot.world(), snapshot.described.is_some());
    let mut card = Card::default();
    match &mention.symbol {
        Symbol::Kind(name) => {
            let kind = world.kinds.get(name)?;
            card.heading = if kind.inline { name.clone() } else { format!("{name} ({})", kind.records.len()) };
            card.paragraphs.push(kind.title.clone());
            let types = kind.values().map(|it| (kind.member_name(it).to_owned(), kind.member_type(it).spelling(world)));
            card.values = types.take(MOST_VALUES).collect();
        }
        Symbol::Rule(name) => {
            let rule = world.rule_named(name)?;
            card = definition(world, DefinitionId::Rule(rule), is_sound);
            let value = is_sound.then(|| of_formula(game, name, &Scope::default())).flatten();
            card.paragraphs.extend(value.map(|value| format!("= {value}")));
        }
        Symbol::Member(..) => {
            let (kind, member) = mention.symbol.as_member(world)?;
            card = value_of_kind(world, (kind, member), is_sound);
            let records =
                mention.subject.clone().map_or_else(|| world.refs(kind).take(SAMPLES).collect(), |one| vec![one]);
            let value = |record: &Ref| Some((world.record(record).name.to_string(), of_member(world, record, member)?));
            card.values = records.iter().filter(|_| is_sound).filter_map(value).collect();
        }
        Symbol::Record(kind, id) => {
            let reference = mention.symbol.as_record(world)?;
            let (record, kind_name) = (world.record(&reference), kind);
            let kind = &world[record.kind];
            card.heading = format!("{kind_name}.{id}");
            card.paragraphs.push(record.name.to_string());
            let description = is_sound.then(|| world.read(&reference, Member::Description).ok()).flatten();
            card.paragraphs.extend(description.map(|words| words.show(world)).filter(|_| record.description.is_some()));
            let value = |member| Some((kind.label(member).to_owned(), of_member(world, &reference, member)?));
            card.values = kind.values().filter(|_| is_sound).filter_map(value).take(MOST_VALUES).collect();
        }
        Symbol::Check(kind, name) => {
            let kind = kind.as_ref().and_then(|kind| world.kind_named(kind));
            let checks = kind.map_or(&game.game_checks[..], |kind| game.checks_of(kind));
            let check = checks.iter().find(|check| *check.name == **name)?;
            card.heading = format!("{name}: {}", check.that.span.as_str());
            let wording =
                || words::Wording::new(world, kind).within(&check.clauses).value(&check.that).said(&world.words);
            card.paragraphs.extend(is_sound.then(wording));
        }
        Symbol::Example(id) => {
            let example = game.examples.iter().find(|example| *example.id == **id)?;
            (card.heading, card.paragraphs) = (id.clone(), vec![example.title.clone()]);
            let values = is_sound.then(|| example.run(world).ok()).flatten().into_iter().flat_map(|run| run.values);
            card.values =
                example.lets.iter().zip(values).map(|((name, _), it)| (name.to_string(), show(&it, world))).collect();
        }
        Symbol::Within(_, name) | Symbol::Variable(name, ..) => {
            card.heading = typed(world, name, mention.ty.as_ref().unwrap_or(&Type::Nothing));
            card.paragraphs.extend(is_sound.then(|| value_in_example(snapshot, &mention.symbol)).flatten());
        }
        Symbol::Function(usage) => card.heading.clone_from(usage),
        Symbol::File(path, _) => card.heading.clone_from(path),
    }
    Some(card)
}

fn definition(world: &World, id: DefinitionId, is_sound: bool) -> Card {
    let definition = &world[id];
    let given: Vec<String> = definition.parameters.iter().map(|given| typed(world, &given.name, &given.ty)).collect();
    let name = world.full_name(id) + &if given.is_empty() { String::new() } else { format!("({})", given.join(", ")) };
    let words = if is_sound { words::definition(world, id) } else { definition.source.to_string() };
    let paragraphs = vec![format!("{}: {words}", definition.look.label)];
    Card { heading: typed(world, &name, definition.ty()), paragraphs, values: vec![] }
}

fn value_of_kind(world: &World, (kind, member): (KindId, Member), is_sound: bool) -> Card {
    if let Member::Derived(at) = member {
        return definition(world, DefinitionId::Derived(kind, at), is_sound);
    }
    let name = format!("{}.{}", world[kind].name, world[kind].member_name(member));
    let heading = typed(world, &name, &world[kind].member_type(member));
    Card { heading, paragraphs: vec![world[kind].label(member).to_owned()], values: vec![] }
}

fn value_in_example(snapshot: &Snapshot, symbol: &Symbol) -> Option<String> {
    let Symbol::Within(owner, name) = symbol else { return None };
    let example = snapshot.game.examples.iter().find(|it| **owner == Symbol::Example(it.id.to_string()))?;
    let at = example.lets.iter().position(|(own, _)| own.as_str() == name)?;
    Some(format!("= {}", show(&example.run(snapshot.world()).ok()?.values[at], snapshot.world())))
}
