//! The filter `say`, which gives a phrase of the catalogue with its holes filled.

use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::Dialect;
use super::errors::fail_with;
use super::meter::{afford, printed_length};
use crate::base::diagnostic::Diagnostic;
use crate::base::suggest::did_you_mean;
use crate::language::{Catalogue, Gender, pieces};

pub fn register(tera: &mut Tera, dialect: Dialect, words: &Catalogue) {
    let words = words.clone();
    tera.register_filter("say", move |key: &str, holes: Kwargs, _: &State| say(&words, key, &holes, dialect));
}

fn filling<'h>(holes: &'h Kwargs, hole: &'h str) -> Option<&'h Value> {
    holes.get::<&Value>(hole).ok().flatten().filter(|value| !value.is_undefined())
}

fn say(catalogue: &Catalogue, key: &str, holes: &Kwargs, dialect: Dialect) -> TeraResult<Value> {
    let Some(phrase) = catalogue.phrase(key, filling(holes, "count").and_then(Value::as_i64), Gender::default()) else {
        let problem = Diagnostic::unplaced("unknown-name", format!("Rulesmith has no phrase `{key}`"));
        return Err(fail_with(vec![problem.with_hint(did_you_mean(key, catalogue.keys()))]));
    };
    // Each part with whether it is escaped already.
    let mut parts = vec![];
    for (words, hole) in pieces(phrase) {
        parts.push((words.to_owned(), false));
        let Some(hole) = hole else { continue };
        let Some(value) = filling(holes, hole) else {
            let problem = Diagnostic::unplaced("arguments", format!("the phrase “{phrase}” needs `{hole}`"));
            return Err(fail_with(vec![problem.with_hint(format!("write `say({hole}=…)`"))]));
        };
        afford(printed_length(value)?)?;
        parts.push((value.to_string(), value.is_safe()));
    }
    if !parts.iter().any(|(part, is_escaped)| *is_escaped && part.contains(|c: char| !c.is_alphanumeric())) {
        return Ok(parts.into_iter().map(|(part, _)| part).collect::<String>().into());
    }
    let mut said = vec![];
    for (part, is_escaped) in parts {
        if is_escaped { said.extend(part.as_bytes()) } else { dialect.escape()(&part, &mut said)? }
    }
    Ok(Value::safe_string(&String::from_utf8_lossy(&said)))
}
