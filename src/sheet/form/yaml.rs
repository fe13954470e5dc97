//! Makes a character file of a form's texts. `templates/form/character.js` nests them in the same way.

use std::fmt::Write;

use indexmap::IndexMap;

use super::Beginning;
use super::widgets::{pick, sole_meaning};
use crate::formula::{KindId, Type, World, to_id};
use crate::sheet::fill::Texts;

enum YamlTree {
    Text(String),
    /// YAML as it stands.
    Literal(String),
    Holder(IndexMap<PathPart, YamlTree>),
}

#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum PathPart {
    Position(u64),
    /// The row of a map, if it has one, tells a key that was picked twice.
    Key(String, Option<String>),
}

/// `None` in a map's row that has no key.
fn path(name: &str, texts: &Texts) -> Option<Vec<PathPart>> {
    let (parts, mut path, mut at) = (name.split('.').collect::<Vec<_>>(), vec![], 0);
    while let Some(part) = parts.get(at) {
        path.push(match part.parse() {
            Ok(position) if !part.starts_with('+') => PathPart::Position(position),
            _ if part.starts_with('#') => {
                at += 1;
                PathPart::Key(texts.get(&format!("{}.key", parts[..at].join(".")))?.clone(), Some((*part).to_owned()))
            }
            _ => PathPart::Key(percent_encoding::percent_decode_str(part).decode_utf8_lossy().into(), None),
        });
        at += 1;
    }
    Some(path)
}

fn is_key_of_row(name: &str) -> bool {
    name.strip_suffix(".key").and_then(|row| row.rsplit('.').next()).is_some_and(|part| part.starts_with('#'))
}

impl YamlTree {
    fn put(&mut self, path: &[PathPart], value: YamlTree, creates: bool) {
        let (YamlTree::Holder(inner), Some((step, deeper))) = (self, path.split_first()) else { return };
        if deeper.is_empty() {
            inner.entry(step.clone()).or_insert(value);
        } else if creates || inner.contains_key(step) {
            inner.entry(step.clone()).or_insert(YamlTree::Holder(IndexMap::new())).put(deeper, value, creates);
        }
    }

    /// Names records by their ids and fields as they are called now, and puts those in the model's order.
    /// What does not fit stays, for the checks.
    fn tidy(&mut self, world: &World, ty: &Type) {
        let id = |ty: &Type, name: &mut String| {
            if let (Type::Record(_) | Type::Choice(_), Some(meant)) = (ty, sole_meaning(world, ty, name)) {
                *name = meant.key(world);
            }
        };
        match (self, ty) {
            (YamlTree::Text(number), Type::Integer | Type::Number) => {
                *number = number.replacen(world.words.decimal_mark(), ".", 1);
            }
            (YamlTree::Text(dice), Type::Dice) => *dice = world.words.plain_dice(dice),
            (YamlTree::Text(answer), Type::Boolean) => {
                let mut answers = [(true, "yes"), (false, "no")].into_iter();
                if let Some((_, word)) = answers.find(|(meant, _)| to_id(pick(world, *meant)) == to_id(answer)) {
                    *answer = word.to_owned();
                }
            }
            (YamlTree::Text(name), _) => id(ty, name),
            (YamlTree::Holder(items), Type::List(item)) => items.values_mut().for_each(|data| data.tidy(world, item)),
            (YamlTree::Holder(entries), Type::Map(key, entry)) => {
                for (mut step, mut data) in std::mem::take(entries) {
                    // Two keys may have come to name one record. Both stay, for the checks to tell of.
                    if let PathPart::Key(name, row) = &mut step {
                        id(key, name);
                        *row = Some(format!("#{}", entries.len()));
                    }
                    data.tidy(world, entry);
                    entries.insert(step, data);
                }
            }
            (YamlTree::Holder(values), Type::Record(kind)) => {
                let kind = &world[*kind];
                let renamed = |(step, data)| match step {
                    PathPart::Key(name, row) => (PathPart::Key(kind.current(&name).to_owned(), row), data),
                    step => (step, data),
                };
                // Two names that now mean one field both stay, for the checks to tell of.
                let names =
                    values.keys().map(|step| if let PathPart::Key(name, _) = step { kind.current(name) } else { "" });
                if names.collect::<rustc_hash::FxHashSet<_>>().len() == values.len() {
                    *values = std::mem::take(values).into_iter().map(renamed).collect();
                }
                let member = |step: &PathPart| if let PathPart::Key(name, _) = step { kind.member(name) } else { None };
                for (step, data) in values.iter_mut() {
                    member(step).into_iter().for_each(|member| data.tidy(world, &kind.member_type(member)));
                }
                values.sort_by_cached_key(|step, _| (member(step).is_none(), member(step)));
            }
            _ => {}
        }
    }

    /// On one line, if it is short and simple enough.
    fn in_brief(&self) -> Option<String> {
        let inner = match self {
            YamlTree::Text(text) => return Some(scalar(text)),
            YamlTree::Literal(yaml) => return Some(yaml.clone()),
            YamlTree::Holder(inner) => sorted(inner),
        };
        let entry = |(step, data): &(&PathPart, &YamlTree)| match (step, data) {
            (_, YamlTree::Holder(_)) => None,
            (PathPart::Position(_), _) => data.in_brief(),
            (PathPart::Key(key, _), _) => Some(format!("{}: {}", scalar(key), data.in_brief()?)),
        };
        let line = inner.iter().map(entry).collect::<Option<Vec<_>>>()?.join(", ");
        let is_list = matches!(inner.first(), Some((PathPart::Position(_), _)));
        (line.len() <= 90).then(|| if is_list { format!("[{line}]") } else { format!("{{{line}}}") })
    }

    fn write(&self, indent: usize, out: &mut String) {
        let YamlTree::Holder(inner) = self else { return };
        for (step, data) in sorted(inner) {
            let lead = if let PathPart::Key(key, _) = step { format!("{}:", scalar(key)) } else { "-".to_owned() };
            match data.in_brief() {
                Some(line) => _ = writeln!(out, "{:indent$}{lead} {line}", ""),
                None => {
                    let mut block = String::new();
                    data.write(indent + 2, &mut block);
                    // An item starts on the line of its dash.
                    _ = match step {
                        PathPart::Position(_) => write!(out, "{:indent$}- {}", "", block.trim_start()),
                        PathPart::Key(..) => write!(out, "{:indent$}{lead}\n{block}", ""),
                    };
                }
            }
        }
    }
}

fn sorted(inner: &IndexMap<PathPart, YamlTree>) -> Vec<(&PathPart, &YamlTree)> {
    let mut entries: Vec<_> = inner.iter().collect();
    entries.sort_by_key(|(step, _)| if let PathPart::Position(position) = step { *position } else { 0 });
    entries
}

/// In quotes, unless YAML is sure to read it as it is.
pub fn scalar(text: &str) -> String {
    let body =
        text.strip_prefix(['-', '+']).filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(text);
    let is_plain = body.starts_with(char::is_alphanumeric)
        && body.chars().all(|c| c.is_alphanumeric() || " _-+./'()".contains(c))
        && !text.ends_with(' ')
        && !text.eq_ignore_ascii_case("null");
    if is_plain {
        return text.to_owned();
    }
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".to_owned(),
        '\t' => "\\t".to_owned(),
        _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}') => {
            format!("\\u{:04x}", u32::from(c))
        }
        _ => c.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// The character as YAML, and the names of the texts that have no place in it: half of a map's row.
pub fn character<'t>(
    world: &World,
    kind: KindId,
    beginning: &Beginning,
    texts: &'t Texts,
) -> (String, Vec<&'t String>) {
    let (mut whole, mut strays) = (YamlTree::Holder(IndexMap::new()), vec![]);
    for (name, text) in texts {
        let has_value =
            || texts.keys().any(|other| other.starts_with(&format!("{}value", name.trim_end_matches("key"))));
        match path(name, texts) {
            Some(_) if is_key_of_row(name) && has_value() => {}
            Some(path) if !is_key_of_row(name) => whole.put(&path, YamlTree::Text(text.clone()), true),
            _ => strays.push(name),
        }
    }
    for (name, value) in &beginning.otherwise {
        path(name, texts).iter().for_each(|path| whole.put(path, YamlTree::Literal(value.to_string()), false));
    }
    whole.tidy(world, &Type::Record(kind));
    let mut yaml = String::new();
    whole.write(0, &mut yaml);
    (yaml, strays)
}
