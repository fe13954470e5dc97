//! Values as code.

use std::fmt::Write;

use super::Script;
use crate::base::diagnostic::Diagnostic;
use crate::formula::{Again, Dice, Die, Group, KindId, Number, Range, Ref, Roll, Value};

const LARGEST_SAFE: u64 = (1 << 53) - 1;

/// A string literal in ASCII that nothing in it can end, nor the `<script>` or PDF string around it.
pub fn string(text: &str) -> String {
    let mut code = String::with_capacity(text.len() + 2);
    code.push('"');
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\' | b'<')) {
        return code + text + "\"";
    }
    for unit in text.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ (b'"' | b'\\')) => code.extend(['\\', byte.into()]),
            Ok(byte @ b' '..=b'~') if byte != b'<' => code.push(byte.into()),
            _ => drop(write!(code, "\\u{unit:04x}")),
        }
    }
    code.push('"');
    code
}

/// An expression for plain data. In an object literal, a key `__proto__` would be no key.
pub fn json(data: &serde_json::Value) -> String {
    format!("JSON.parse({})", string(&data.to_string()))
}

/// `None` here and below means that a term is too large for a double.
pub(super) fn number(number: &Number) -> Option<String> {
    let safe = |term: Option<i64>| term.filter(|term| term.unsigned_abs() <= LARGEST_SAFE);
    if number.is_whole() {
        return Some(safe(number.to_i64())?.to_string());
    }
    let (above, below) = number.exact().into_parts();
    Some(format!("new Fraction({},{})", safe(above.try_into().ok())?, safe(below.try_into().ok())?))
}

pub(super) fn range(range: Range) -> String {
    let end = |end: Option<i64>, open: &str| end.map_or(open.to_owned(), |end| end.to_string());
    format!("new Interval({},{})", end(range.least(), "-Infinity"), end(range.greatest(), "Infinity"))
}

fn list(items: impl Iterator<Item = Option<String>>) -> Option<String> {
    Some(format!("[{}]", items.collect::<Option<Vec<_>>>()?.join(",")))
}

fn again(again: Again) -> String {
    if let Again::AtMost(times) = again { times.to_string() } else { "Infinity".to_owned() }
}

fn die(die: &Die) -> Option<String> {
    Some(match die {
        Die::Numbered(sides) => format!("{{form:\"numbered\",sides:{sides}}}"),
        Die::Digits(digits) => format!("{{form:\"digits\",digits:{digits}}}"),
        Die::Listed(odds) => format!("{{form:\"listed\",faces:{:?}}}", odds.faces().collect::<Vec<_>>()),
        Die::Weighted(odds) => {
            let outcome = |(total, chance)| Some(format!("{{total:{total},chance:{}}}", number(&chance)?));
            format!("{{form:\"weighted\",outcomes:{}}}", list(odds.chances().map(outcome))?)
        }
        Die::Whole(whole) => format!("{{form:\"whole\",dice:{}}}", dice(whole)?),
        Die::Rerolled(inner, faces) => format!("{{form:\"rerolled\",die:{},faces:{faces:?}}}", self::die(inner)?),
        Die::Exploding(inner, cap) => format!("{{form:\"exploding\",die:{},again:{}}}", self::die(inner)?, again(*cap)),
    })
}

fn roll(roll: &Roll) -> Option<String> {
    let group = |group: &Group| Some(format!("count:{},die:{}", group.count, die(&group.die)?));
    Some(match roll {
        Roll::Sum(dice) => format!("{{form:\"sum\",{}}}", group(dice)?),
        Roll::Keep(keep) => {
            let pool = list(keep.pool.iter().map(|dice| Some(format!("{{form:\"sum\",{}}}", group(dice)?))))?;
            let form = if keep.highest { "highest" } else { "lowest" };
            format!("{{form:\"{form}\",keep:{},pool:{pool},again:{}}}", keep.count, again(keep.then))
        }
        Roll::Successes(roll) => {
            let (dice, hits, adds, again) = (group(&roll.group)?, &roll.hits, &roll.adds, again(roll.again));
            let chances = list(roll.chances().iter().map(number))?;
            format!("{{form:\"successes\",{dice},hits:{hits:?},adds:{adds:?},again:{again},chances:{chances}}}")
        }
    })
}

fn dice(dice: &Dice) -> Option<String> {
    if dice.terms.is_empty() {
        return Some(dice.constant.to_string());
    }
    let terms = dice.terms.iter().map(|term| Some(format!("{{times:{},roll:{}}}", term.times, roll(&term.roll)?)));
    Some(format!("new Dice({},{})", list(terms)?, dice.constant))
}

impl Script<'_> {
    /// A value, or the fault that stands in its place.
    pub(super) fn kept(&mut self, value: Result<&Value, &Diagnostic>) -> String {
        match value {
            Ok(value) => self.literal(value).unwrap_or_else(|| "TOO_LARGE".to_owned()),
            Err(problem) => format!("new Fault(\"error\",{})", string(problem.message())),
        }
    }

    fn literal(&mut self, value: &Value) -> Option<String> {
        Some(match value {
            Value::None => "null".to_owned(),
            Value::Boolean(boolean) => boolean.to_string(),
            Value::Number(exact) => number(exact)?,
            Value::Text(text) => string(text),
            Value::Translated(text) if self.is_comparing => string(&text.original),
            Value::Translated(text) => format!("new Translated({},{})", string(&text.original), string(&text.shown)),
            Value::Picture(picture) => string(picture.address()),
            Value::Dice(roll) => dice(roll)?,
            Value::Range(ends) => range(*ends),
            Value::Record(record) => {
                let (kind, position) = self.carry(record);
                format!("k[{}].at({position})", kind.0)
            }
            Value::Carried(carried) => self.carried(carried),
            Value::Call(_) => return None,
            Value::List(items) => list(items.iter().map(|item| self.literal(item)))?,
            Value::Map(entries) => {
                let keys = list(entries.iter().map(|(key, _)| self.literal(key)))?;
                format!("new Mapping({keys},{})", list(entries.iter().map(|(_, entry)| Some(self.kept(Ok(entry)))))?)
            }
        })
    }

    /// Puts a record in the script, and gives its place there.
    pub(super) fn carry(&mut self, record: &Ref) -> (KindId, usize) {
        let (serial, kind) = (self.records.insert_full(record.clone()).0, self.world.record(record).kind);
        match record {
            Ref::Listed(_, index) => (kind, *index as usize),
            Ref::Own(_) => (kind, self.world[kind].records.len() + serial),
        }
    }
}
