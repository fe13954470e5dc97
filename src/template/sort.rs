//! The `sort` argument of `records` and `table`, and the `sort` filter.

use tera::{Kwargs, State, TeraResult};

use super::functions::{Call, Called};
use crate::base::Collation;
use crate::base::diagnostic::Diagnostic;
use crate::formula::{Expr, Number, Value};
use crate::model::sorting::SortKey;

struct Criterion {
    expr: Expr,
    descends: bool,
}

/// A formula can negate only numbers, so before any other value a `-` is read here.
fn criterion(call: &mut Call, text: &str) -> Called<Criterion> {
    let problems = match call.compile(text, None) {
        Ok(expr) => return Ok(Criterion { expr, descends: false }),
        Err(problems) => problems,
    };
    let expr = text.trim_start().strip_prefix('-').and_then(|rest| call.compile(rest, None).ok());
    expr.map(|expr| Criterion { expr, descends: true }).ok_or(problems)
}

/// `rows` as the call's `sort` orders them. Those that it cannot tell apart keep their order.
pub fn sorted<R>(
    call: &mut Call,
    rows: Vec<R>,
    value: impl Fn(&R, &Expr) -> Result<Value, Diagnostic>,
) -> Called<Vec<R>> {
    let criteria = call.texts("sort")?.into_iter().map(|text| criterion(call, text)).collect::<Called<Vec<_>>>()?;
    if criteria.is_empty() {
        return Ok(rows);
    }
    let mut keyed = Vec::with_capacity(rows.len());
    for row in rows {
        let keys = criteria.iter().map(|Criterion { expr, .. }| Ok(SortKey::of(&value(&row, expr)?, &expr.ty)));
        keyed.push((keys.collect::<Result<Vec<_>, Diagnostic>>().map_err(|problem| vec![problem])?, row));
    }
    let collation = Collation::of(&call.view.game.settings.language);
    keyed.sort_by(|(a, _), (b, _)| {
        let mut orders = a.iter().zip(b).zip(&criteria).map(|((a, b), by)| a.compare(b, by.descends, &collation));
        orders.find(|order| order.is_ne()).unwrap_or(std::cmp::Ordering::Equal)
    });
    Ok(keyed.into_iter().map(|(_, row)| row).collect())
}

/// A template holds a number that is not whole as its printed text. `1.10` and `007` are no number's.
fn held_number(key: &tera::Value) -> Option<Number> {
    let text = key.to_string();
    Number::parse(&text).filter(|number| number.to_string() == text || number.as_fraction() == text)
}

/// `None` where tera's own order is right, or its error is.
fn filter_keys(keys: &[&tera::Value]) -> Option<Vec<SortKey>> {
    if !keys.iter().any(|key| key.is_string()) {
        return None;
    }
    let all_as = |read: fn(&tera::Value) -> Option<SortKey>| -> Option<Vec<SortKey>> {
        keys.iter().map(|key| if key.is_none() { Some(SortKey::Blank) } else { read(key) }).collect()
    };
    all_as(|key| held_number(key).map(SortKey::Number))
        .or_else(|| all_as(|key| Some(SortKey::Text(key.as_str()?.into()))))
}

/// Tera's `sort`, but that it puts texts in the order of the game's language, and decimals in that of their values.
pub fn filter(items: &tera::Value, arguments: Kwargs, state: &State, language: &str) -> TeraResult<tera::Value> {
    let (attribute, list) = (arguments.get::<&str>("attribute")?, items.as_array().unwrap_or_default());
    let keys: Option<Vec<_>> =
        list.iter().map(|item| attribute.map_or(Some(item), |path| item.get_from_path(path))).collect();
    let Some(keys) = keys.and_then(|keys| filter_keys(&keys)) else {
        return state.call_filter("sort", items, arguments.clone());
    };
    let (mut keyed, collation): (Vec<_>, _) = (keys.into_iter().zip(list).collect(), Collation::of(language));
    keyed.sort_by(|(a, _), (b, _)| a.compare(b, false, &collation));
    Ok(keyed.into_iter().map(|(_, item)| item.clone()).collect::<Vec<_>>().into())
}
