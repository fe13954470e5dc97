//! Reads a field of a kind, but for the formulas in it.

use std::sync::Arc;

use super::choices::is_formula;
use super::definitions::{RECORD_KEYS, check_name, read_look, read_parameters, typed};
use super::values::{read_number, read_range};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::formula::{Field, KindId, Look, Number, Signature, Type, Value, to_label};
use crate::source::{Entry, Keys, Node};

const KEYS: &[&str] = &[
    "type", "default", "optional", "min", "max", "label", "unit", "signed", "fraction", "hidden", "count", "unique",
    "of", "given", "from", "when", "spends", "recovers", "was", "labels",
];

pub fn read_field(entry: &Entry, kinds: &[&str], report: &mut Report) -> Option<Field> {
    let name = &entry.0;
    check_name(name, "a field", &RECORD_KEYS, report);
    let (ty, keys) = typed(entry, ("a field", KEYS), kinds, report)?;
    let written = entry.1.get("type").unwrap_or(&entry.1).scalar("");
    let is_markdown = written.is_ok_and(|written| super::type_syntax::is_markdown(&ty, written));
    let mut field = Field {
        name: name.clone(),
        look: Look { label: to_label(name), ..Look::default() },
        ty,
        optional: false,
        default: None,
        min: None,
        max: None,
        count: None,
        unique: false,
        is_markdown,
        choice: Default::default(),
        resource: None,
    };
    let Some(keys) = keys else { return Some(field) };
    field.ty = with_signature(field.ty, &keys, kinds, report);
    field.is_markdown &= field.ty.signature().is_none();
    check_keys_apply(&field.ty, &keys, report);
    field.look = read_look(name, &keys, report);
    field.optional = keys.flag("optional", report);
    field.unique = keys.flag("unique", report);
    let plain = |key| keys.get(key).filter(|bound| !is_formula(bound));
    [field.min, field.max] = ["min", "max"].map(|key| report.ok(read_number(plain(key)?)));
    field.count = plain("count").and_then(|count| report.ok(read_range(count)));
    if keys.get("spends").is_some() {
        field.min = Some(field.min.unwrap_or(Number::ZERO).max(Number::ZERO));
        field.default = (!field.ty.is_collection()).then(|| Value::from(0_i64));
    }
    if let (Some(min), Some(max)) = (&field.min, &field.max)
        && min > max
    {
        let message = format!("nothing is at least {min} and at most {max}");
        report.push(Diagnostic::error("wrong-value", &name.span, message).with_hint("swap `min` and `max`"));
    }
    Some(field)
}

/// The kind that an `of` names.
pub fn read_of(node: &Node, kinds: &[&str]) -> Result<KindId, Diagnostic> {
    let name = node.scalar("a kind")?;
    kinds.iter().position(|kind| *kind == name.as_str()).map(KindId).ok_or_else(|| {
        Diagnostic::error("unknown-kind", &name.span, format!("the model has no kind `{name}`"))
            .with_hint(did_you_mean(name, kinds))
    })
}

/// With `of`, records give a formula for the type in place of a value of it.
fn with_signature(ty: Type, keys: &Keys, kinds: &[&str], report: &mut Report) -> Type {
    let (of, result) = match (ty.signature(), keys.get("of").and_then(|of| report.ok(read_of(of, kinds)))) {
        (Some(changes), _) => (changes.of, None),
        (None, Some(of)) => (of, Some(ty)),
        (None, None) => return ty,
    };
    Type::Carried(Arc::new(Signature {
        of,
        parameters: read_parameters(keys, &["type", "label", "labels"], kinds, report),
        result,
    }))
}

fn check_keys_apply(ty: &Type, keys: &Keys, report: &mut Report) {
    let numbers = ty.innermost().is_numeric();
    let is_amount = ty.is_numeric() || matches!(ty, Type::Map(_, entry) if entry.is_numeric());
    let holds_changes = ty.signature().is_some_and(|signature| signature.result.is_none());
    let retype = "remove it, or change the field's type";
    let length = "remove it, or change the field's type; a list's length is its `count`";
    for (key, applies, needs, hint) in [
        ("min", numbers, "numbers", length),
        ("max", numbers, "numbers", length),
        ("count", ty.is_collection(), "a list or a map", retype),
        ("unique", matches!(ty, Type::List(_)), "a list", length),
        ("of", !holds_changes, "a formula", "remove it: the type already says what these changes are to"),
        ("given", ty.signature().is_some() || keys.get("of").is_some(), "formulas and changes", "add `of: characters`"),
        ("from", ty.signature().is_none(), "a value", retype),
        ("spends", is_amount, "a number or a map of numbers", retype),
        ("recovers", keys.get("spends").is_some(), "a resource", "say under `spends` which value it uses up"),
    ] {
        if let Some(node) = keys.get(key).filter(|_| !applies) {
            let problem = Diagnostic::error("unknown-key", node.span(), format!("`{key}` applies only to {needs}"));
            report.push(problem.with_hint(hint));
        }
    }
}
