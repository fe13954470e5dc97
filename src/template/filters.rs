//! The filters that a template may use, and what tera's own would cost.

use tera::{Kwargs, State, TeraResult, Value};

use super::meter::{afford, printed_length};

pub const OURS: [&str; 5] = ["site_only", "say", "json", "as_html", "as_markdown"];

#[rustfmt::skip]
pub const OF_TERA: [&str; 37] = [
    "safe", "default", "upper", "lower", "title", "capitalize", "trim", "trim_start", "trim_end", "replace",
    "truncate", "indent", "wordcount", "pluralize", "newlines_to_br", "escape", "escape_html", "escape_xml", "str",
    "int", "float", "abs", "round", "length", "first", "last", "nth", "join", "sort", "unique", "reverse", "split",
    "group_by", "get", "keys", "values", "pairs",
];

/// Runs one of tera's filters, unless its result could not be held.
pub fn apply(name: &str, value: &Value, arguments: Kwargs, state: &State) -> TeraResult<Value> {
    if let ("unique", Some(items)) = (name, value.as_array()) {
        return unique(items);
    }
    afford(growth(name, value, &arguments)?)?;
    state.call_filter(name, value, arguments)
}

/// About how many bytes a filter makes, if that may be many times what it is given.
fn growth(name: &str, value: &Value, arguments: &Kwargs) -> TeraResult<usize> {
    let argument = |name: &'static str| arguments.get::<&Value>(name).ok().flatten();
    let length = |name| argument(name).map_or(Ok(0), printed_length);
    let text = value.as_str().unwrap_or_default();
    let matches = |name| argument(name).and_then(Value::as_str).map_or(0, |pattern| text.matches(pattern).count());
    Ok(match name {
        "replace" => matches("from").saturating_mul(length("to")?),
        "split" => matches("pat").saturating_mul(size_of::<Value>()),
        "join" => value.len().unwrap_or(0).saturating_mul(length("sep")?).saturating_add(printed_length(value)?),
        "indent" => {
            let width = argument("width").and_then(Value::as_u64).map_or(4, |width| width.min(1_000) as usize);
            text.lines().count().saturating_mul(width * length("indentation")?.max(1))
        }
        "str" | "safe" if !value.is_string() => printed_length(value)?,
        _ => 0,
    })
}

/// As tera's, which compares every pair and so has to be stopped at the deadline.
fn unique(items: &[Value]) -> TeraResult<Value> {
    let mut distinct = vec![];
    for item in items {
        afford(0)?;
        if !distinct.contains(item) {
            distinct.push(item.clone());
        }
    }
    Ok(distinct.into())
}
