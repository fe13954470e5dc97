//! Keeps a translation from changing what a template decides.
//!
//! Tera's texts are plain strings, and in a translated game they are the translations. So wherever an author's
//! template tests or measures a value, or makes a link or a formula of it, that value first goes back into the original
//! language.

use std::sync::Arc;

use tera::{Kwargs, State, Tera, TeraResult};

use super::errors::fail_with;
use super::readable::Readable;
use super::scan::{Role, Scanned, Tag};
use super::{Dialect, GameView};
use crate::base::diagnostic::Diagnostic;
use crate::base::escape;
use crate::formula::Value;
use crate::translation::{Translation, UNTRANSLATED, UNTRANSLATED_TITLE};

/// The filters that make a number of a text.
const MEASURES: [&str; 4] = ["length", "wordcount", "int", "float"];

/// The arguments of functions that are formulas or ids.
const CODE: [&str; 9] = ["expr", "where", "sort", "each", "across", "roll", "kind", "name", "id"];
/// In bytes, of the part of a link's address before a tag.
const LONGEST_ADDRESS: usize = 300;

/// Where to insert the filter in a template.
pub fn insertions(template: &Scanned) -> Vec<(usize, String)> {
    let starts = template.words.iter().filter(|(role, _)| matches!(role, Role::Variable | Role::Function));
    let starts: rustc_hash::FxHashSet<usize> = starts.map(|(_, word)| word.start).collect();
    let mut found = vec![];
    for tag in template.tags.iter().filter(|tag| tag.is_closed) {
        let is_address =
            tag.prints && template.dialect == Dialect::Markdown && is_in_address(&template.source[..tag.range.start]);
        for (at, decides) in deciding_tokens(template, tag).into_iter().enumerate() {
            if !((decides || is_address) && starts.contains(&tag.tokens[at].start)) {
                continue;
            }
            let end = end_of_value(template, tag, at);
            // Those ask whether there is a value at all.
            let next = [template.token(tag, end + 1), template.token(tag, end + 2)];
            if !["defined", "undefined", "default"].iter().any(|word| next.contains(word)) {
                let arguments = if is_address && at == 0 && end == tag.tokens.len() { "(shown=true)" } else { "" };
                found.push((tag.tokens[end - 1].end, format!("|{UNTRANSLATED}{arguments} ")));
            }
        }
    }
    found
}

/// Whether what follows `before` is part of where a link leads, or of an anchor.
fn is_in_address(before: &str) -> bool {
    let near = &before[before.floor_char_boundary(before.len().saturating_sub(LONGEST_ADDRESS))..];
    let line = near.rsplit('\n').next().unwrap_or(near);
    let openings = [("[[", "]|"), ("](", ")"), ("{#", " }"), ("href=\"", "\""), ("src=\"", "\""), (" id=\"", "\"")];
    openings.iter().any(|(opening, ends)| {
        let Some((_, address)) = line.rsplit_once(opening) else { return false };
        // An earlier tag of the same address ends nothing.
        let mut words = address.split("{{").map(|part| part.split_once("}}").map_or(part, |(_, words)| words));
        !words.any(|words| words.contains(|c| ends.contains(c)))
    })
}

/// For each token, whether it is in a condition, an index or a formula, or is compared or measured.
fn deciding_tokens(template: &Scanned, tag: &Tag) -> Vec<bool> {
    let (token, count) = (|at: usize| template.token(tag, at), tag.tokens.len());
    let [first_if, first_for] = ["if", "for"].map(|word| (0..count).position(|at| token(at) == word));
    let compares = |at: usize| matches!((token(at), token(at + 1)), ("=" | "!", "=") | ("is", _));
    let is_member = |at: usize| token(at) == "in" && first_for.is_none_or(|first| first > at);
    let measures = |at: usize| token(at) == "|" && MEASURES.contains(&token(at + 1));
    if ["if", "elif"].contains(&template.keyword(tag))
        || (0..count).any(|at| measures(at) || first_if.is_none() && (compares(at) || is_member(at)))
    {
        return vec![true; count];
    }
    // For each bracket that is open, whether the present part of it is an index or a formula.
    let (mut in_condition, mut brackets, mut deciding) = (false, Vec::<bool>::new(), vec![]);
    for at in 0..count {
        let previous = at.checked_sub(1).map_or("", token);
        let follows_value = previous.ends_with(|c: char| c.is_alphanumeric() || "_)]".contains(c));
        match (token(at), brackets.last_mut()) {
            ("if" | "else", _) => in_condition = token(at) == "if",
            ("[", _) => brackets.push(follows_value && !["in", "else", "or", "and"].contains(&previous)),
            ("(", _) => brackets.push(false),
            (")" | "]", _) => drop(brackets.pop()),
            ("=", Some(is_code)) if follows_value && token(at + 1) != "=" => *is_code = CODE.contains(&previous),
            _ => {}
        }
        deciding.push(in_condition || brackets.contains(&true));
    }
    deciding
}

/// The place of the first token after the name at `start`, and after its fields, indexes and arguments.
fn end_of_value(template: &Scanned, tag: &Tag, start: usize) -> usize {
    let (mut at, mut depth) = (start + 1, 0_usize);
    while at < tag.tokens.len() {
        match template.token(tag, at) {
            "(" | "[" => depth += 1,
            ")" | "]" if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            "." => at += 1,
            "?" => {}
            _ => break,
        }
        at += 1;
    }
    at.min(tag.tokens.len())
}

/// With `shown`, the filter gives what the original's readers see, and not what its templates hold.
pub fn register(tera: &mut Tera, view: &Arc<GameView>) {
    let (Some(translation), view) = (view.world().translation.clone(), view.clone()) else { return };
    let before = view.game.original.clone().unwrap_or_else(|| view.game.clone().into());
    let readable = Readable::of(&before.world);
    let as_shown = Arc::new(move |value: &tera::Value| {
        let (value, ty) = view.recover(value)?;
        let words = value.in_original(view.world()).read_out(&before.world, &ty);
        Some(tera::Value::safe_string(&escape::markdown(&readable.text(&before.world, &words, ""))))
    });
    let as_title = as_shown.clone();
    tera.register_filter(UNTRANSLATED_TITLE, move |value: tera::Value, _: Kwargs, _: &State| {
        as_title(&value).unwrap_or(value)
    });
    let filter = move |value: tera::Value, arguments: Kwargs, _: &State| -> TeraResult<tera::Value> {
        let held = original(&translation, &value).map_err(|problem| fail_with(vec![problem]))?;
        let is_shown = matches!(arguments.get::<bool>("shown"), Ok(Some(true)));
        Ok(is_shown.then(|| as_shown(&value)).flatten().unwrap_or(held))
    };
    tera.register_filter(UNTRANSLATED, filter);
}

fn original(translation: &Translation, value: &tera::Value) -> Result<tera::Value, Diagnostic> {
    if let Some(items) = value.as_array().filter(|items| items.iter().any(|item| item.is_string())) {
        return Ok(items.iter().map(|item| original(translation, item)).collect::<Result<Vec<_>, _>>()?.into());
    }
    let Some(shown) = value.as_str() else { return Ok(value.clone()) };
    match &translation.originals_of(shown)[..] {
        [] => Ok(value.clone()),
        [only] => Ok((&**only).into()),
        [one, other, ..] => {
            let message = format!("this depends on a text that reads `{shown}`, which may be `{one}` or `{other}`");
            Err(Diagnostic::unplaced("translation", message)
                .with_hint("use an id or `calc` here, or translate the two differently"))
        }
    }
}

impl GameView {
    /// A value that tera takes as text.
    pub(super) fn text(&self, value: &Value) -> tera::Value {
        let world = self.world();
        let name = if let Value::Record(record) = value { Some(world.record(record).name_value()) } else { None };
        let text = name.as_ref().unwrap_or(value);
        let Some((shown, original)) = text.shown_text().zip(text.original_text()) else {
            return value.show(world).into();
        };
        if let Some(translation) = &world.translation {
            translation.remember(shown, original);
        }
        (&**shown).into()
    }

    /// The same text as a formula's value again.
    pub(super) fn text_value(&self, shown: &str) -> Value {
        let originals = self.world().translation.as_ref().map(|translation| translation.originals_of(shown));
        let original = originals.into_iter().flatten().next();
        original.map_or_else(|| Value::text(shown), |original| Value::translated(original, shown))
    }
}
