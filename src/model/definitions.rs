//! Reads rules and derived values, leaving their formulas for the checker.

use super::labels::with_labels;
use super::type_syntax::parse_type;
use super::values::read_number;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{Text, limits};
use crate::formula::{Compiled, Definition, KEYWORDS, Look, Parameter, Type, dice_word, is_word_part, to_id, to_label};
use crate::source::{Entry, Keys, Node};

/// What every record may have, and what `extends` removes with.
pub const RECORD_KEYS: [&str; 6] = ["id", "name", "description", "aliases", "allow", "remove"];

/// Reports a name that a formula could not use. `what` is the thing named, as in "a field".
pub fn check_name(name: &Text, what: &str, reserved: &[&str], report: &mut Report) {
    let is_word = |name: &str| name.starts_with(char::is_alphabetic) && name.chars().all(is_word_part);
    let hint = if let Some((rule, _)) = name.split_once('(').filter(|_| what == "a rule") {
        format!("write `{rule}:`, and under it `given: {{x: integer}}` for its parameters and `is:` for its formula")
    } else if !is_word(name) || name.len() > limits::ID_BYTES {
        let id = to_id(name);
        let like = if is_word(&id) && id.len() < 40 { &id } else { "max_health" };
        format!(
            "start with a letter and go on with letters, digits and `_`, as in `{like}`; `label` sets what readers see"
        )
    } else if KEYWORDS.contains(&name.as_str()) || dice_word(name).is_some() {
        "that word has a meaning in formulas; choose another".to_owned()
    } else if RECORD_KEYS[..5].contains(&name.as_str()) && reserved.contains(&name.as_str()) {
        format!("every record already has `{name}`; leave this out, or choose another word")
    } else if reserved.contains(&name.as_str()) {
        "that word is reserved; choose another".to_owned()
    } else {
        return;
    };
    report.push(Diagnostic::error("bad-name", &name.span, format!("{what} cannot be called `{name}`")).with_hint(hint));
}

pub fn name_taken(name: &Text, first: &Text) -> Diagnostic {
    Diagnostic::error("duplicate-key", &name.span, format!("the name `{name}` is used twice"))
        .with_related(&first.span, "first used here")
        .with_hint("rename one of them")
}

pub fn formula_text(node: &Node, report: &mut Report) -> Option<Text> {
    if node.is_null() {
        report.push(node.mismatch("a formula").with_hint("write a number or a formula after the colon"));
        return None;
    }
    report.ok(node.scalar("a formula")).cloned()
}

/// The type that `node` gives by itself or under `type`, and the other keys of that long form.
pub fn typed<'a>(
    (name, node): &'a Entry,
    (what, known): (&str, &[&str]),
    kinds: &[&str],
    report: &mut Report,
) -> Option<(Type, Option<Keys<'a>>)> {
    let hint = "give it a type such as `integer` or `text`";
    let (written, keys) = match node {
        Node::Map(..) | Node::Null(_) => {
            let keys = node.keys(what, known, report)?;
            (keys.require("type", name, hint, report)?, Some(keys))
        }
        Node::List(..) => {
            report
                .push(node.mismatch("a type").with_hint("write a choice as `a | b | c`, and a list as `list of text`"));
            return None;
        }
        Node::Scalar(_) => (node, None),
    };
    let ty = read_type(written, kinds, report)?;
    Some((if let Some(keys) = &keys { with_labels(ty, keys, report) } else { ty }, keys))
}

fn read_type(node: &Node, kinds: &[&str], report: &mut Report) -> Option<Type> {
    let ty = report.ok(node.scalar("a type").and_then(|written| parse_type(written, kinds)))?;
    if let Some(words) = choice_of_kinds(&ty, kinds) {
        let message = format!("`{words}` is a choice of words, and holds no records of those kinds");
        report.push(Diagnostic::warning("ambiguous", node.span(), message).with_hint(
            "for records, make a field for each kind; if the words are meant, start each with a capital letter",
        ));
    }
    Some(ty)
}

/// The words of a choice in `ty`, if each is the name of a kind or a type.
fn choice_of_kinds(ty: &Type, kinds: &[&str]) -> Option<String> {
    match ty {
        Type::Choice(words) => {
            let names_a_type = |word: &str| kinds.contains(&word) || Type::NAMES[..6].contains(&word);
            words.iter().all(|word| names_a_type(word)).then(|| words.join(" | "))
        }
        Type::List(item) => choice_of_kinds(item, kinds),
        Type::Map(key, entry) => choice_of_kinds(key, kinds).or_else(|| choice_of_kinds(entry, kinds)),
        _ => None,
    }
}

pub fn read_look(name: &str, keys: &Keys, report: &mut Report) -> Look {
    let label = keys.string("label", report).unwrap_or_else(|| to_label(name));
    Look {
        is_labelled: label != to_label(name),
        label,
        unit: keys.string("unit", report),
        signed: keys.flag("signed", report),
        fraction: keys.flag("fraction", report),
        hidden: keys.flag("hidden", report),
    }
}

/// Only a rule may have `given`.
pub fn read_definition((name, node): &Entry, is_rule: bool, kinds: &[&str], report: &mut Report) -> Option<Definition> {
    let plain = |source| Definition {
        name: name.clone(),
        look: Look { label: to_label(name), ..Look::default() },
        parameters: vec![],
        source,
        each: None,
        declared: None,
        reads: None,
        wording_span: None,
        state: Compiled::Pending,
    };
    if !matches!(node, Node::Map(..)) {
        return formula_text(node, report).map(plain);
    }
    let (what, own_key) = if is_rule { ("a rule", "given") } else { ("a derived value", "was") };
    let keys = node.keys(
        what,
        &["is", "each", "type", "label", "unit", "signed", "fraction", "hidden", "reads", "labels", own_key],
        report,
    )?;
    let declared = keys.get("type").map_or(Some(Type::Nothing), |node| read_type(node, kinds, report));
    let declared = declared.map(|ty| with_labels(ty, &keys, report));
    Some(Definition {
        parameters: read_parameters(&keys, &["type", "label", "labels", "min", "max"], kinds, report),
        look: read_look(name, &keys, report),
        wording_span: keys.get("reads").map(|reads| reads.span().clone()),
        each: keys.get("each").and_then(|each| formula_text(each, report)),
        declared: keys.get("type").and_then(|node| of_a_value(declared?, node, report)),
        ..plain(formula_text(keys.require("is", name, "put its formula under `is`", report)?, report)?)
    })
}

fn of_a_value(ty: Type, node: &Node, report: &mut Report) -> Option<Type> {
    let problem = || Diagnostic::error("unknown-type", node.span(), "only a field can hold changes");
    report.extend(ty.signature().map(|_| problem().with_hint("use the type of the value that is meant")));
    Some(ty).filter(|ty| ty.signature().is_none())
}

pub fn read_parameters(keys: &Keys, known: &[&str], kinds: &[&str], report: &mut Report) -> Vec<Parameter> {
    let parameters = keys.entries("given", report).iter().filter_map(|entry| {
        check_name(&entry.0, "a parameter", &[], report);
        let (ty, keys) = typed(entry, ("a parameter", known), kinds, report)?;
        let ty = of_a_value(ty, &entry.1, report)?;
        let [min, max] = ["min", "max"].map(|key| report.ok(read_number(keys.as_ref()?.get(key)?)));
        let problem = match (&min, &max) {
            (None, None) => None,
            _ if !ty.is_numeric() => Some(("`min` and `max` apply only to a number".to_owned(), "remove them")),
            (Some(min), Some(max)) if min > max => {
                Some((format!("nothing is at least {min} and at most {max}"), "swap `min` and `max`"))
            }
            _ => None,
        };
        report.extend(
            problem.map(|(message, hint)| Diagnostic::error("wrong-value", &entry.0.span, message).with_hint(hint)),
        );
        let label = keys.and_then(|keys| keys.string("label", report)).unwrap_or_else(|| to_label(&entry.0));
        Some(Parameter { name: entry.0.as_str().into(), label, ty, min, max })
    });
    parameters.collect()
}
