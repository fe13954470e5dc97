//! The built-in functions. The checker has vouched for the number and types of their arguments.

use std::ops::ControlFlow::{Break, Continue};

use super::{Evaluated, Evaluator, absent, as_number};
use crate::base::diagnostic::Diagnostic;
use crate::formula::maps::Unordered;
use crate::formula::{Builtin, Expr, ExprKind, Number, Op, Ref, Type, Value, World};

impl Evaluator<'_> {
    pub(super) fn builtin(&mut self, builtin: Builtin, arguments: &[Expr]) -> Evaluated {
        let first = &arguments[0];
        let mut of_number = |function: fn(&Number) -> Number| Ok(Value::Number(function(&self.number(first)?)));
        match builtin {
            Builtin::Floor => of_number(Number::floor),
            Builtin::Ceil => of_number(Number::ceil),
            Builtin::Trunc => of_number(Number::trunc),
            Builtin::Round => of_number(Number::round),
            Builtin::Abs => of_number(Number::abs),
            Builtin::Min | Builtin::Max => self.extreme(builtin, arguments).map(Value::Number),
            Builtin::Clamp => self.clamp(arguments),
            Builtin::Sum => self.sum(first).map(|(sum, _)| sum),
            Builtin::Count => self.count(first),
            Builtin::Any => self.has(first, true).map(Value::Boolean),
            Builtin::All => self.has(first, false).map(|found| Value::Boolean(!found)),
            Builtin::First => self.first(first),
            Builtin::List => self.all_items(first).map(Value::list),
            Builtin::Unique => self.unique(first),
            Builtin::Lookup => self.lookup(first, &arguments[1]),
            Builtin::Dice
            | Builtin::Highest
            | Builtin::Lowest
            | Builtin::Explode
            | Builtin::Roll
            | Builtin::Faces
            | Builtin::Reroll
            | Builtin::Successes => self.make_dice(builtin, arguments),
            Builtin::Mean => self.mean(first).map(Value::Number),
            Builtin::Chance => self.chance(first).map(Value::Number),
            Builtin::Text | Builtin::Join | Builtin::Signed | Builtin::Percent => self.make_text(builtin, arguments),
        }
    }

    fn make_text(&mut self, builtin: Builtin, arguments: &[Expr]) -> Evaluated {
        let text = match builtin {
            Builtin::Signed => Value::text(self.number(&arguments[0])?.signed()),
            Builtin::Percent => Value::text(self.number(&arguments[0])?.percent()),
            Builtin::Text => joined(self.world, &[self.kept(&arguments[0])?], &arguments[0].ty, &Value::None),
            _ => {
                let (items, separator) = (self.all_items(&arguments[0])?, self.present(&arguments[1])?);
                self.budget.spend((items.len() * separator.shown_text().map_or(0, |text| text.len()) / 8) as u64)?;
                joined(self.world, &items, arguments[0].ty.parts().1, &separator)
            }
        };
        self.weigh(&text)?;
        Ok(text)
    }

    pub(super) fn all_items(&mut self, collection: &Expr) -> Evaluated<Vec<Value>> {
        let mut items = vec![];
        self.visit_items(collection, |inner, item| {
            inner.weigh(&item)?;
            items.push(item);
            Ok(Continue(()))
        })?;
        Ok(items)
    }

    fn unique(&mut self, collection: &Expr) -> Evaluated {
        let mut seen = rustc_hash::FxHashSet::default();
        let items = self.all_items(collection)?.into_iter().map(|item| item.conform(collection.ty.parts().1));
        let items: Vec<Value> = items.collect();
        Ok(Value::list(items.iter().filter(|item| seen.insert(Unordered(item))).cloned()))
    }

    fn count(&mut self, collection: &Expr) -> Evaluated {
        let mut count = 0_i64;
        if let ExprKind::Comprehension(clauses, _) = &collection.kind {
            self.for_each(clauses, |_| {
                count += 1;
                Ok(())
            })?;
        } else {
            let collection = self.present(collection)?;
            count = (collection.items().len() + collection.entries().len()) as i64;
        }
        Ok(count.into())
    }

    fn first(&mut self, collection: &Expr) -> Evaluated {
        let mut first = Value::None;
        self.visit_items(collection, |_, item| {
            first = item;
            Ok(Break(()))
        })?;
        Ok(first)
    }

    fn has(&mut self, collection: &Expr, wanted: bool) -> Evaluated<bool> {
        let mut found = false;
        self.visit_items(collection, |_, item| {
            let Value::Boolean(item) = item else { return Err(absent(item_of(collection))) };
            found = item == wanted;
            Ok(if found { Break(()) } else { Continue(()) })
        })?;
        Ok(found)
    }

    /// With the number of items.
    pub(super) fn sum(&mut self, collection: &Expr) -> Evaluated<(Value, usize)> {
        let (mut sum, mut count) = (Value::from(0_i64), 0);
        self.visit_items(collection, |inner, item| {
            sum = inner.arithmetic(Op::Add, (sum.clone(), collection), (item, item_of(collection)))?;
            count += 1;
            Ok(Continue(()))
        })?;
        Ok((sum, count))
    }

    fn clamp(&mut self, arguments: &[Expr]) -> Evaluated {
        let (value, low, high) =
            (self.number(&arguments[0])?, self.number(&arguments[1])?, self.number(&arguments[2])?);
        if low > high {
            let problem = Diagnostic::unplaced("arguments", format!("nothing is at least {low} and at most {high}"));
            return Err(problem.with_hint(format!("write `{}`", Builtin::Clamp.usage())));
        }
        Ok(Value::Number(value.clamp(low, high)))
    }

    fn extreme(&mut self, builtin: Builtin, arguments: &[Expr]) -> Evaluated<Number> {
        let numbers = match arguments {
            [one] if one.ty.is_collection() => {
                self.all_items(one)?.into_iter().map(|item| as_number(item, item_of(one))).collect::<Evaluated<_>>()?
            }
            [one] if one.ty == Type::Range => {
                let Value::Range(range) = self.eval(one)? else { return Err(absent(one)) };
                let end = if builtin == Builtin::Min { range.least() } else { range.greatest() };
                return end.map(Number::from).ok_or_else(|| {
                    Diagnostic::unplaced(
                        "empty",
                        format!("the range {range} is open, so it has no `{}`", builtin.name()),
                    )
                    .with_hint("test a number against it with `n in r`")
                });
            }
            [one] => match self.eval(one)? {
                Value::Dice(dice) => {
                    let end = if builtin == Builtin::Min { dice.bounds().least() } else { dice.bounds().greatest() };
                    vec![end.ok_or_else(|| dice.needs_cap(&format!("has no `{}`", builtin.name())))?.into()]
                }
                other => vec![as_number(other, one)?],
            },
            several => several.iter().map(|argument| self.number(argument)).collect::<Evaluated<_>>()?,
        };
        let numbers = numbers.into_iter();
        (if builtin == Builtin::Min { numbers.min() } else { numbers.max() }).ok_or_else(|| nothing_to(builtin))
    }

    fn lookup(&mut self, table: &Expr, number: &Expr) -> Evaluated {
        let number = self.number(number)?;
        let ExprKind::Kind(id) = table.kind else { return Err(absent(table)) };
        let kind = &self.world[id];
        let Some(covers) = &kind.covers else { return Err(absent(table)) };
        self.budget.spend(kind.records.len() as u64 / 4)?;
        let holds = |field: &Value| matches!(field, Value::Range(range) if range.contains(&number));
        let row = kind.records.iter().position(|record| holds(&record.fields[covers.field]));
        row.map(|row| Value::Record(Ref::Listed(id, row as u32))).ok_or_else(|| {
            Diagnostic::unplaced("lookup", format!("the table `{}` has no row for {number}", kind.name))
                .with_hint(format!("it covers {}; add a row, or hold the value inside it with `clamp`", covers.values))
        })
    }
}

/// The items that are not empty, as text.
fn joined(world: &World, items: &[Value], ty: &Type, separator: &Value) -> Value {
    let in_one_language = |show: &dyn Fn(&Value) -> String| {
        let text = |value: &Value| if *value == Value::None { String::new() } else { show(value) };
        items.iter().map(text).filter(|item| !item.is_empty()).collect::<Vec<_>>().join(&text(separator))
    };
    if world.reads_as_written(ty) && !items.iter().chain([separator]).any(has_translated_text) {
        return Value::text(in_one_language(&|value| value.show(world)));
    }
    let original = in_one_language(&|value| value.in_original(world).show(world));
    Value::translated(original, in_one_language(&|value| value.read_out(world, ty)))
}

/// Text that is made of a choice's label is such, also in a game of one language.
fn has_translated_text(value: &Value) -> bool {
    matches!(value, Value::Translated(_))
        || value.items().iter().any(has_translated_text)
        || value.entries().iter().any(|(key, entry)| has_translated_text(key) || has_translated_text(entry))
}

/// What to blame for an item that is `none`.
fn item_of(collection: &Expr) -> &Expr {
    if let ExprKind::Comprehension(_, body) = &collection.kind { body } else { collection }
}

pub(super) fn nothing_to(builtin: Builtin) -> Diagnostic {
    let hint = match builtin {
        Builtin::Min | Builtin::Max => "test `count(…) > 0` first, or add a starting value, as in `max([0] + xs)`",
        _ => "no roll passes the `if`; widen its condition, or remove it",
    };
    Diagnostic::unplaced("empty", format!("there is no `{}` of nothing", builtin.name())).with_hint(hint)
}
