//! Gives a script the phrases that it uses, and what else its language sets.

use std::fmt::Write;

use serde_json::json;

use super::{json, string, without_comments};
use crate::language::Gender;
use crate::model::Game;

/// `code`, after `say` and the phrases whose keys it quotes. The scripts of one page pool their phrases.
pub fn with_words(game: &Game, code: &str) -> String {
    let words = game.words();
    let (mut forms, mut plurals) = (indexmap::IndexSet::new(), String::new());
    for count in 0..200 {
        let _ = write!(plurals, "{}", forms.insert_full(words.plural(Some(count)).ending()).0);
    }
    let language = json!({"forms": forms, "plurals": plurals, "mark": words.decimal_mark(), "capitalNouns": words.has_capital_nouns()});
    let mut script = format!("var LANGUAGE = {};\nvar PHRASES = PHRASES || {{}};\n", json(&language));
    let own: String = (game.templates_where(|name| name == "script/words.js").into_iter())
        .map(|(_, file)| without_comments(&file.text))
        .collect();
    for (key, phrase) in words.used_by(&own).into_iter().chain(words.used_by(code)) {
        let _ = writeln!(script, "PHRASES[{}]={};", string(&key), string(phrase));
    }
    script + &own + code
}

/// A style sheet, with a string in place of each `say("key")`.
pub fn styles_with_words(game: &Game, styles: &str) -> String {
    let mut parts = styles.split("say(\"");
    let mut worded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let found = part.split_once("\")");
        match found.and_then(|(key, rest)| Some((game.words().phrase(key, None, Gender::default())?, rest))) {
            Some((phrase, rest)) => worded.extend(["\"", &escaped(phrase), "\"", rest]),
            None => worded.extend(["say(\"", part]),
        }
    }
    worded
}

/// For a string in CSS, whichever encoding it is served in.
fn escaped(phrase: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " :".contains(c);
    phrase.chars().map(|c| if is_plain(c) { c.to_string() } else { format!("\\{:x} ", u32::from(c)) }).collect()
}
