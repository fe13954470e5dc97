//! ```text
//! type = "integer" | "number" | "text" | "boolean" | "dice" | "range" | kind | "markdown" | "picture"
//!      | word "|" word { "|" word } | "list of" type | "map of" (type | range) "to" type | "(" type ")"
//!      | "changes to" kind
//! ```
//!
//! Types nest at most `NESTING` deep.

use std::sync::Arc;

use crate::base::diagnostic::Diagnostic;
use crate::base::suggest::nearest;
use crate::base::{Text, limits};
use crate::formula::{KindId, Range, Signature, Type, dice_word, to_id};

/// `kinds` are the names of the game's kinds, in order.
pub fn parse_type(source: &Text, kinds: &[&str]) -> Result<Type, Diagnostic> {
    TypeReader { source, kinds }.read(source, 0)
}

/// Text that is prose, unless the game has a kind of this name.
const MARKDOWN: &str = "markdown";

/// Whether the texts in `ty`, which is spelled `written`, are prose.
pub fn is_markdown(ty: &Type, written: &str) -> bool {
    *ty.innermost() == Type::Text && written.trim_end_matches([')', ' ', '\n']).ends_with(MARKDOWN)
}

struct TypeReader<'a> {
    source: &'a Text,
    kinds: &'a [&'a str],
}

impl TypeReader<'_> {
    /// `part` is a slice of the source.
    fn error(&self, part: &str, message: String, hint: &str) -> Diagnostic {
        let start = part.as_ptr().addr() - self.source.as_ptr().addr();
        Diagnostic::error("unknown-type", &self.source.locate(start..start + part.len()), message).with_hint(hint)
    }

    fn read(&self, text: &str, depth: usize) -> Result<Type, Diagnostic> {
        let text = text.trim();
        if depth >= limits::NESTING {
            let problem = Diagnostic::limit("this type is nested too deeply", format!("{} levels", limits::NESTING));
            return Err(problem.at(&self.source.span));
        }
        let after = |word: &str| text.strip_prefix(word)?.trim_start().strip_prefix("of ");
        if let Some(inner) = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
            self.read(inner, depth + 1)
        } else if let Some(item) = after("list ") {
            Ok(Type::list(self.read(item, depth + 1)?))
        } else if let Some(kind) = text.strip_prefix("changes to ").filter(|kind| !kind.contains('|')) {
            match self.named(kind.trim())? {
                Type::Record(of) if depth == 0 => {
                    Ok(Type::Carried(Arc::new(Signature { of, parameters: vec![], result: None })))
                }
                _ => Err(self.error(
                    text,
                    "changes are to a kind, and fill a field alone".into(),
                    "write `changes to characters`",
                )),
            }
        } else if let Some((keys, value)) = after("map ").and_then(|rest| rest.split_once(" to ")) {
            match Range::parse(keys).map_or_else(|| self.read(keys, depth + 1), |range| self.within(keys, range))? {
                key @ (Type::Record(_) | Type::Choice(_) | Type::Within(_)) => Ok(Type::map(key, self.read(value, depth + 1)?)),
                _ => Err(self.error(
                    keys,
                    format!("`{}` cannot be the keys of a map", keys.trim()),
                    "use a kind, a choice such as `a | b`, or a range such as `1..9`; for names of the writer's own, use a list of an inline kind",
                )),
            }
        } else if text.contains('|') {
            self.choice(text)
        } else {
            self.named(text)
        }
    }

    fn within(&self, keys: &str, range: Range) -> Result<Type, Diagnostic> {
        if range.high.saturating_sub(range.low) < limits::RANGE_KEYS {
            return Ok(Type::Within(range));
        }
        let message = format!("a map has at most {} numbers as its keys", limits::RANGE_KEYS);
        Err(self.error(keys, message, "give the range two ends, as in `1..9`"))
    }

    fn choice(&self, text: &str) -> Result<Type, Diagnostic> {
        let words: Vec<&str> = text.split('|').map(str::trim).collect();
        let mut seen = rustc_hash::FxHashSet::default();
        match words.iter().find(|word| {
            word.is_empty() || !seen.insert(Some(to_id(word)).filter(|id| !id.is_empty()).unwrap_or(word.to_string()))
        }) {
            Some(word) => {
                Err(self.error(word, "a word of this choice is missing or given twice".into(), "write `a | b | c`"))
            }
            None => Ok(Type::Choice(Arc::new(crate::formula::Options::new(words.into_iter().map(Arc::from))))),
        }
    }

    fn named(&self, name: &str) -> Result<Type, Diagnostic> {
        Ok(match name {
            "integer" => Type::Integer,
            "number" => Type::Number,
            "text" => Type::Text,
            MARKDOWN if !self.kinds.contains(&MARKDOWN) => Type::Text,
            "boolean" => Type::Boolean,
            "dice" => Type::Dice,
            "range" => Type::Range,
            "picture" if !self.kinds.contains(&name) => Type::Picture,
            _ => Type::Record(KindId(
                self.kinds.iter().position(|kind| *kind == name).ok_or_else(|| self.unknown(name))?,
            )),
        })
    }

    fn unknown(&self, name: &str) -> Diagnostic {
        let near = match name {
            "int" | "whole number" => Some("integer".to_owned()),
            "string" | "str" => Some("text".to_owned()),
            "image" | "pictures" if !self.kinds.contains(&"images") => Some("picture".to_owned()),
            "float" | "decimal" => Some("number".to_owned()),
            _ => nearest(name, self.kinds.iter().chain(&Type::NAMES[..6]).chain(&[MARKDOWN, "picture"])),
        };
        let fixed = [("integer", name.parse::<i64>().is_ok()), ("dice", dice_word(name).is_some())];
        let hint = match (near, fixed.into_iter().find(|(_, fits)| *fits)) {
            _ if name.starts_with("list") && !name.contains(" of ") => {
                "say what it is a list of: `list of text`".to_owned()
            }
            _ if name.contains(',') => format!("write a choice as `{}`", name.replace(',', " |")),
            (_, Some((ty, _))) => format!(
                "a field gives its type here, and its values in the records: write `{ty}`, or `{{type: {ty}, default: {name}}}`"
            ),
            (Some(near), _) => format!("did you mean `{near}`?"),
            _ if name.chars().all(char::is_alphabetic) => format!(
                "use integer, number, text, boolean, dice or range; or make it a kind, with a line `{name}:` at the left edge"
            ),
            _ => "use integer, number, text, boolean, dice, range, `a | b`, a kind, `list of T` or `map of K to T`; \
                a formula goes under `derived`"
                .to_owned(),
        };
        self.error(name, format!("there is no type or kind `{name}`"), &hint)
    }
}
