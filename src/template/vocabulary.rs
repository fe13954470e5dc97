//! Finds the unknown names that tera lets pass: in a condition, or in a branch that is not taken.

use tera::Context;

use super::scan::{Role, Scanned};
use super::{GameView, functions, homebrewery};
use crate::base::diagnostic::Diagnostic;
use crate::base::suggest::{did_you_mean, nearest};
use crate::formula::{Type, World};

/// Those of one list are alike.
const SAMPLED_ITEMS: usize = 20;
const LOOP_FIELDS: [&str; 5] = ["index", "index0", "first", "last", "length"];

/// Checks `template`, which also sees the names used by the `related` templates, and those of its `own` values.
pub fn check<'a>(
    template: &'a Scanned,
    view: &GameView,
    context: &Context,
    related: impl Iterator<Item = &'a Scanned> + Clone,
    own: &[&str],
) -> Vec<Diagnostic> {
    let world = &view.game.world;
    let words = |wanted: fn(&Scanned, Role) -> bool| {
        related.clone().chain([template]).flat_map(move |scanned| {
            scanned.words.iter().filter(move |(role, _)| wanted(scanned, *role)).map(|(_, range)| scanned.word(range))
        })
    };
    // The default templates vouch for the variables and fields of the pages.
    let given = words(|scanned, role| role == Role::Bound || !scanned.is_authors);
    let variables = words(|_, role| role == Role::Variable);
    let members = world.kinds.values().flat_map(|kind| kind.member_names()).chain(LOOP_FIELDS);
    let problem = |(role, range): &(Role, std::ops::Range<usize>)| {
        let word = template.word(range);
        let is_given = || given.clone().any(|known| known == word);
        let (code, message, hint) = match role {
            Role::Variable if !context.contains_key(word) && !is_given() => {
                let tag = template.tag_at(range.start);
                if let Some(block) = tag.and_then(|tag| homebrewery::named_block(template, tag.range.start)) {
                    return Some(block);
                }
                let globals = world.rules.keys().chain(world.kinds.keys()).map(String::as_str);
                let owner = world.kinds.values().find(|kind| kind.derived.iter().any(|derived| *derived.name == *word));
                let owner = owner.map(|kind| kind.name.as_str());
                let hint = match nearest(word, own.iter().copied().chain(given.clone()).chain(globals)) {
                    _ if world.rules.contains_key(word) => {
                        format!("call a rule inside a formula: `calc(expr=\"{word}(…)\")`")
                    }
                    _ if is_in_list(template, range) => format!("put it in quotes: `\"{word}\"`"),
                    _ if owner.is_some() => {
                        format!(
                            "each of `{0}` has its own; show the formula with `{{{{ formula(name=\"{0}.{word}\") }}}}`",
                            owner.unwrap_or_default()
                        )
                    }
                    Some(near) if near != word => format!("did you mean `{near}`?"),
                    _ => "a template sees the constants of rules.yaml and the kinds; put text in \"quotes\"".to_owned(),
                };
                ("unknown-name", format!("nothing here is called `{word}`"), hint)
            }
            Role::Field if !members.clone().any(|known| known == word) && !is_key(world, word) && !is_given() => {
                if variables.clone().filter_map(|name| context.get(name)).any(|value| has_field(value, word)) {
                    return None;
                }
                let ids = world.kinds.values().flat_map(|kind| kind.records.iter().take(100).map(|record| &*record.id));
                let hint = did_you_mean(word, members.clone().chain(given.clone()).chain(ids));
                ("unknown-field", format!("nothing in the game has a `.{word}`"), hint)
            }
            Role::Function if !functions::NAMES.contains(&word) && !["range", "throw"].contains(&word) => {
                let hint = match world.rules.contains_key(word) || crate::formula::Builtin::named(word).is_some() {
                    true => format!("call it inside a formula: `calc(expr=\"{word}(…)\")`"),
                    false => did_you_mean(word, functions::NAMES),
                };
                ("unknown-name", format!("templates have no function `{word}`"), hint)
            }
            _ => return None,
        };
        Some(Diagnostic::error(code, &template.source.locate(range.clone()), message).with_hint(hint))
    };
    template.words.iter().filter_map(problem).collect()
}

/// Whether a page is given this field, at any depth, though no default template may use it.
fn has_field(value: &tera::Value, field: &str) -> bool {
    let mut entries = value.as_map().into_iter().flatten();
    let mut items = value.as_array().unwrap_or_default().iter().take(SAMPLED_ITEMS);
    entries.any(|(key, inner)| key.as_str() == Some(field) || has_field(inner, field))
        || items.any(|item| has_field(item, field))
}

/// Whether the word is an item of `columns=[…]`.
fn is_in_list(template: &Scanned, word: &std::ops::Range<usize>) -> bool {
    template.source[..word.start].rsplit_once("columns=[").is_some_and(|(_, since)| !since.contains([']', '}']))
}

/// Whether some map could have `word` as a key.
fn is_key(world: &World, word: &str) -> bool {
    fn has_key(ty: &Type, word: &str) -> bool {
        match ty {
            Type::Map(key, _) if **key == Type::Text => true,
            Type::Map(key, inner) => {
                matches!(&**key, Type::Choice(words) if words.iter().any(|w| **w == *word)) || has_key(inner, word)
            }
            Type::List(inner) => has_key(inner, word),
            _ => false,
        }
    }
    world
        .kinds
        .values()
        .any(|kind| kind.ids.contains_key(word) || kind.values().any(|member| has_key(&kind.member_type(member), word)))
        || world.rules.values().any(|rule| has_key(rule.definition.ty(), word))
}
