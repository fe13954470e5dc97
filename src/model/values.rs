//! Reads a node as a value of a given type, and holds it to its field's bounds.

use std::sync::Arc;

use super::carried::read_carried;
use super::drafts::Draft;
use super::records::Reader;
use super::spreadsheet::{doubtful_mark, split_list};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{Span, limits};
use crate::formula::{Field, FieldId, Number, Range, Ref, Type, Value, parse_dice};
use crate::source::Node;

pub fn read_number(node: &Node) -> Result<Number, Diagnostic> {
    let text = node.scalar("a number")?;
    Number::parse(text).ok_or_else(|| {
        if text.len() > limits::NUMBER_DIGITS {
            return Diagnostic::limit("this number is too long", format!("{} digits", limits::NUMBER_DIGITS))
                .at(&text.span);
        }
        node.mismatch("a number").with_hint(if text.contains(',') {
            "a comma is ambiguous: write decimals with a point, and thousands with no separator"
        } else if Number::parse(&text.split_whitespace().collect::<String>()).is_some() {
            "write it with no spaces"
        } else if ["n/a", "na", "none", "-", "–", "—"].contains(&text.to_lowercase().as_str()) {
            "for no value, leave it empty, and give the field a `default` or `optional: true`"
        } else {
            "write it as `3`, `-2`, `1.5`, `1/3` or `25%`, with no unit; a formula goes under `derived` in the model"
        })
    })
}

pub fn read_range(node: &Node) -> Result<Range, Diagnostic> {
    let hint = match node.span().is_in_spreadsheet() {
        true => "write `7`, `1..5` or `96+`; a spreadsheet turns `1-5` into a date",
        false => "write `7`, `1-5`, `-3..-1`, `96+` or `..64`, with the lower end first",
    };
    Range::parse(node.scalar("a range")?).ok_or_else(|| node.mismatch("a range").with_hint(hint))
}

fn out_of_bounds(span: &Span, message: String, hint: &str) -> Diagnostic {
    Diagnostic::error("out-of-bounds", span, message).with_hint(hint)
}

/// `key` is that of the entry which holds the number, if one does.
fn bounds_error(field: &Field, key: Option<&str>, number: &Number, span: &Span) -> Option<Diagnostic> {
    let below = field.min.as_ref().filter(|min| number < min).map(|min| format!("at least {min}"));
    let bound = below.or_else(|| field.max.as_ref().filter(|max| number > max).map(|max| format!("at most {max}")))?;
    let entry = key.map(|key| format!("`{key}` in ")).unwrap_or_default();
    let message = format!("{entry}`{}` must be {bound}, but this is {number}", field.name);
    Some(out_of_bounds(span, message, "change the value, or the field's `min` or `max` in the model"))
}

impl Reader<'_> {
    pub fn field(self, node: &Node, (kind, at): FieldId, report: &mut Report) -> Option<Value> {
        let field = &self.world[kind].fields[at];
        match field.ty.signature() {
            Some(signature) if !self.from_player => read_carried(node, signature, kind, self.world, report),
            _ => self.value(node, &field.ty, Some(field), report),
        }
    }

    /// `field` gives the bounds of the numbers inside.
    pub fn value(self, node: &Node, ty: &Type, field: Option<&Field>, report: &mut Report) -> Option<Value> {
        if let Node::Scalar(name) = node {
            report.extend(self.world.double_meaning(ty, name));
        }
        let value = match ty {
            Type::Integer | Type::Number => read_number(node).and_then(|number| {
                if *ty == Type::Integer && doubtful_mark(node.span().as_str()).is_some() {
                    return Err(node.mismatch("a whole number").with_hint("write thousands with no separator"));
                }
                if *ty == Type::Integer && !number.is_whole() {
                    return Err(node.mismatch("a whole number").with_hint("round it, or make the type `number`"));
                }
                field
                    .and_then(|field| bounds_error(field, None, &number, node.span()))
                    .map_or(Ok(Value::Number(number)), Err)
            }),
            Type::Boolean => node.boolean().map(Value::Boolean),
            Type::Text if !self.from_player && field.is_some_and(|field| field.is_markdown) => {
                let public = crate::base::without_comments(node.prose(report)?, report);
                Ok(Value::text(public.trim_end_matches('\n')))
            }
            Type::Text => return node.prose(report).map(|text| Value::text(text.trim_end_matches('\n'))),
            Type::Dice => node.scalar("dice").and_then(|text| match Range::parse(text) {
                // It would be read as a subtraction.
                Some(Range { low: low @ 0.., high }) if low < high && high < i64::MAX => {
                    let bonus = if low == 1 { String::new() } else { format!("{:+}", low - 1) };
                    let hint = format!("for a roll from {low} to {high}, write `1d{}{bonus}`", high - low + 1);
                    Err(node.mismatch("dice").with_hint(hint))
                }
                _ => parse_dice(text).map(Value::from),
            }),
            Type::Range => read_range(node).map(Value::Range),
            Type::Picture => self.picture(node, report).map(|picture| Value::Picture(Arc::new(picture))),
            Type::Record(kind) if self.world[*kind].inline => return self.inline(node, ty, &mut vec![], report),
            Type::Carried(_) => {
                Err(Diagnostic::error("wrong-value", node.span(), "only the game's own data can give a rule")
                    .with_hint("leave it out, or choose a record that has the rule"))
            }
            Type::Record(_) | Type::Choice(_) | Type::Within(_) => match node {
                Node::Scalar(name) | Node::Null(name) => self.world.named_value(ty, name).map_err(|problem| {
                    let listed =
                        name.contains(',') && name.split(',').all(|one| self.world.named_value(ty, one).is_ok());
                    let problem = match (ty, problem.hint()) {
                        _ if listed => problem.with_hint(format!("a list goes in brackets: `[{name}]`")),
                        (Type::Record(kind), Some(choices)) if choices.starts_with("the ") => {
                            let hint = format!("{choices}; or add it to data/{}.yaml", self.world[*kind].name);
                            problem.with_hint(hint)
                        }
                        _ => problem,
                    };
                    problem.at(&name.span)
                }),
                _ => Err(node.mismatch(&ty.describe(self.world)).with_hint("write one name here, and nothing more")),
            },
            Type::List(item) => return self.list(node, item, field, report),
            Type::Map(key, entry) => return self.map(node, (key, entry), field, report),
            Type::Nothing => Ok(Value::None),
        };
        report.ok(value)
    }

    /// `siblings` are the ids taken in its list so far.
    fn inline(self, node: &Node, ty: &Type, siblings: &mut Vec<Arc<str>>, report: &mut Report) -> Option<Value> {
        let Type::Record(kind) = ty else { return None };
        let mut draft = Draft::listed(node.clone(), siblings.len() + 1, report)?;
        // Two daggers are no mistake.
        if siblings.iter().rev().take(1_000).any(|id| *id == draft.id) {
            draft.id = (siblings.len() + 1).to_string().into();
        }
        siblings.push(draft.id.clone());
        Some(Value::Record(Ref::Own(Arc::new(self.record(*kind, &draft, report)?))))
    }

    fn list(self, node: &Node, item: &Type, field: Option<&Field>, report: &mut Report) -> Option<Value> {
        let is_inline = matches!(item, Type::Record(kind) if self.world[*kind].inline);
        if matches!(node, Node::Map(..)) && !is_inline && !item.is_collection() {
            report.push(node.mismatch("a list").with_hint("write `[a, b]`, or one item a line after `- `"));
            return None;
        }
        let split;
        let written = match node {
            Node::Scalar(cell) if cell.span.is_in_spreadsheet() && !self.is_one_name(cell, item) => {
                if item.is_numeric() && !cell.contains([';', ' ']) && cell.matches(',').count() == 1 {
                    let problem = Diagnostic::error("csv", &cell.span, format!("`{cell}` could be one number or two"));
                    report.push(
                        problem.with_hint("put `;` between the numbers of a list, and write decimals with a point"),
                    );
                    return None;
                }
                split = split_list(cell);
                &split
            }
            _ => node.items(),
        };
        let mut ids = vec![];
        let read = |node| {
            if is_inline { self.inline(node, item, &mut ids, report) } else { self.value(node, item, field, report) }
        };
        let items: Vec<Option<Value>> = written.iter().map(read).collect();
        items.into_iter().collect::<Option<_>>().map(Value::List)
    }

    /// Whether a cell such as `Sword, Long` is a single name and no list.
    fn is_one_name(self, cell: &str, ty: &Type) -> bool {
        matches!(ty, Type::Record(_) | Type::Choice(_))
            && !cell.contains(';')
            && self.world.named_value(ty, cell).is_ok()
    }

    fn map(
        self,
        node: &Node,
        (key, entry): (&Type, &Type),
        field: Option<&Field>,
        report: &mut Report,
    ) -> Option<Value> {
        let written = report.ok(node.entries(&format!("a map of {}", key.spelling(self.world))))?;
        let mut entries = indexmap::IndexMap::<_, _, rustc_hash::FxBuildHasher>::default();
        let mut sound = true;
        for (name, node) in written {
            report.extend(self.world.double_meaning(key, name));
            let key = report.ok(self.world.named_value(key, name).map_err(|problem| problem.at(&name.span)));
            let value = self.value(node, entry, field.filter(|_| !entry.is_numeric()), report).filter(|value| {
                let (Some(field), Value::Number(number)) = (field, value) else { return true };
                report.ok(bounds_error(field, Some(name), number, node.span()).map_or(Ok(()), Err)).is_some()
            });
            sound &= key.is_some() && value.is_some();
            let Some(key) = key else { continue };
            if let Some((first, _)) = entries.insert(key.clone(), (&name.span, value)) {
                let message = format!("`{name}` is a duplicate key: {} is given twice", key.show(self.world));
                let problem =
                    Diagnostic::error("duplicate-key", &name.span, message).with_related(first, "first given here");
                report.push(problem.with_hint("keep one of them"));
                sound = false;
            }
        }
        let entries = entries.into_iter().filter_map(|(key, (_, value))| Some((key, value?)));
        sound.then(|| Value::ordered_map(entries.collect(), key))
    }

    /// The bounds that concern a field's value as a whole.
    pub fn check_whole(self, field: &Field, value: &Value, node: Option<&Node>, span: &Span, report: &mut Report) {
        let (name, items) = (&field.name, value.items());
        // Whether the field is asked for is known only once the record is whole.
        let is_conditional = field.choice.when.is_some();
        let length = items.len() + value.entries().len();
        if let Some(count) = field.count.filter(|count| !count.contains(&length.into()))
            && !(is_conditional || field.optional && length == 0)
        {
            let message = format!("`{name}` must have {count} items, but has {length}");
            report.push(out_of_bounds(span, message, "add or remove items; the model's `count` sets how many"));
        }
        // The original has passed, and a translation may word two items alike.
        if field.unique && (self.is_outside || self.world.translation.is_none()) {
            let mut seen = rustc_hash::FxHashSet::default();
            for (at, item) in
                items.iter().enumerate().filter(|(_, item)| !seen.insert(item.to_json(self.world).to_string()))
            {
                let span = node.and_then(|node| node.items().get(at)).map_or(span, Node::span);
                let message = format!("`{name}` has {} twice", item.show(self.world));
                report.push(out_of_bounds(span, message, "each item must be different"));
            }
        }
        if field.needs_every_key() && !((field.optional || is_conditional) && value.is_blank()) {
            let missing = self.missing_keys(value, &field.ty);
            if !missing.is_empty() {
                let message = format!("`{name}` gives nothing for {}", missing[..missing.len().min(12)].join(", "));
                report.push(out_of_bounds(
                    span,
                    message,
                    "an entry left out counts as 0, which is out of bounds; give every one",
                ));
            }
        }
    }

    fn missing_keys(self, value: &Value, ty: &Type) -> Vec<String> {
        match ty {
            Type::List(item) => value.items().iter().flat_map(|value| self.missing_keys(value, item)).collect(),
            Type::Map(key, entry) => (self.world.keys_of(key).iter())
                .flat_map(|key| match value.entry(key) {
                    Some(inner) => self.missing_keys(inner, entry),
                    None if matches!(**entry, Type::List(_)) => vec![],
                    None => vec![format!("`{}`", key.key(self.world))],
                })
                .collect(),
            _ => vec![],
        }
    }
}
