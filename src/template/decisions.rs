//! Keeps a translation from changing what a template decides.
//!
//! Tera's texts are plain strings, and in a translated game they are the translations. So wherever an author's
//! template tests or measures a value, that value first goes back into the original language.

use std::sync::Arc;

use tera::{Kwargs, State, Tera, TeraResult};

use super::GameView;
use super::errors::fail_with;
use super::readable::Readable;
use super::scan::{Role, Scanned, Tag};
use crate::base::diagnostic::Diagnostic;
use crate::base::escape;
use crate::formula::Value;
use crate::translation::{Translation, UNTRANSLATED};

/// The filters that make a number of a text.
const MEASURES: [&str; 4] = ["length", "wordcount", "int", "float"];

/// Where to insert the filter in a template.
pub fn insertions(template: &Scanned) -> Vec<(usize, String)> {
    let starts = template.words.iter().filter(|(role, _)| matches!(role, Role::Variable | Role::Function));
    let starts: rustc_hash::FxHashSet<usize> = starts.map(|(_, word)| word.start).collect();
    let mut found = vec![];
    for tag in template.tags.iter().filter(|tag| tag.is_closed) {
        let token = |at: usize| template.token(tag, at);
        let count = tag.tokens.len();
        let has_branches = (0..count).any(|at| token(at) == "if");
        let compares = |at: usize| matches!((token(at), token(at + 1)), ("=" | "!", "=") | ("is", _));
        let is_member = |at: usize| token(at) == "in" && !(0..at).any(|before| token(before) == "for");
        let measures = |at: usize| token(at) == "|" && MEASURES.contains(&token(at + 1));
        let all_decides = ["if", "elif"].contains(&template.keyword(tag))
            || (0..count).any(|at| measures(at) || !has_branches && (compares(at) || is_member(at)));
        let mut in_condition = false;
        for at in 0..count {
            in_condition = token(at) == "if" || in_condition && token(at) != "else";
            if (all_decides || in_condition) && starts.contains(&tag.tokens[at].start) {
                let end = end_of_value(template, tag, at);
                // Those ask whether there is a value at all.
                if !["defined", "undefined", "default"]
                    .iter()
                    .any(|word| [token(end + 1), token(end + 2)].contains(word))
                {
                    found.push((tag.tokens[end - 1].end, format!("|{UNTRANSLATED} ")));
                }
            }
        }
    }
    found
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
    let Some(translation) = view.world().translation.clone() else { return };
    let (view, before) = (view.clone(), view.game.original.clone().unwrap_or_else(|| view.game.clone().into()));
    let readable = Readable::of(&before.world);
    tera.register_filter(
        UNTRANSLATED,
        move |value: tera::Value, arguments: Kwargs, _: &State| -> TeraResult<tera::Value> {
            let is_shown = matches!(arguments.get::<bool>("shown"), Ok(Some(true)));
            match view.recover(&value).filter(|_| is_shown) {
                Some((value, ty)) => {
                    let words = value.in_original(view.world()).read_out(&before.world, &ty);
                    Ok(tera::Value::safe_string(&escape::markdown(&readable.text(&before.world, &words, ""))))
                }
                None => original(&translation, &value).map_err(|problem| fail_with(vec![problem])),
            }
        },
    );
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
            let message = format!("this tests a text that reads `{shown}`, which may be `{one}` or `{other}`");
            Err(Diagnostic::unplaced("translation", message)
                .with_hint("test it inside `calc`, or translate the two differently"))
        }
    }
}

impl GameView {
    /// A value that tera takes as text.
    pub(super) fn text(&self, value: &Value) -> tera::Value {
        let (world, shown) = (self.world(), value.show(self.world()));
        if let Some(translation) = &world.translation {
            translation.remember(&shown, &value.in_original(world).show(world));
        }
        shown.into()
    }

    /// The same text as a formula's value again.
    pub(super) fn text_value(&self, shown: &str) -> Value {
        let originals = self.world().translation.as_ref().map(|translation| translation.originals_of(shown));
        let original = originals.into_iter().flatten().next();
        original.map_or_else(|| Value::text(shown), |original| Value::translated(original, shown))
    }
}
