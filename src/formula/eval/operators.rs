//! Arithmetic, comparison and logic.

use super::{Evaluated, Evaluator, absent, as_dice, as_number};
use crate::base::diagnostic::Diagnostic;
use crate::formula::{Expr, ExprKind, Number, Op, Value};

impl Evaluator<'_> {
    pub(super) fn negate(&mut self, inner: &Expr) -> Evaluated {
        match self.eval(inner)? {
            Value::Dice(dice) => dice.times(-1).map(Value::from),
            other => Ok(Value::Number(-&as_number(other, inner)?)),
        }
    }

    pub(super) fn binary(&mut self, op: Op, left: &Expr, right: &Expr) -> Evaluated {
        match (op, &right.kind) {
            (Op::And, _) => Ok(Value::Boolean(self.truth(left)? && self.truth(right)?)),
            (Op::Or, _) => Ok(Value::Boolean(self.truth(left)? || self.truth(right)?)),
            (Op::Otherwise, _) => match self.eval(left)? {
                Value::None => self.eval(right),
                value => Ok(value),
            },
            (Op::Through, _) => {
                let (low, high) = (self.number(left)?, self.number(right)?);
                self.count_through(low, &high)
            }
            // Needs no list, so the range may be of any length.
            (Op::In, ExprKind::Binary(Op::Through, low, high)) => {
                let (value, bounds) = (self.eval(left)?, self.number(low)?..=self.number(high)?);
                Ok(Value::Boolean(
                    matches!(value, Value::Number(number) if number.is_whole() && bounds.contains(&number)),
                ))
            }
            _ => {
                let (a, b) = (self.eval(left)?, self.eval(right)?);
                if op.compares() {
                    self.compare(op, (&a, left), (&b, right)).map(Value::Boolean)
                } else {
                    self.arithmetic(op, (a, left), (b, right))
                }
            }
        }
    }

    pub(super) fn compare(
        &mut self,
        op: Op,
        (a, left): (&Value, &Expr),
        (b, right): (&Value, &Expr),
    ) -> Evaluated<bool> {
        if !matches!(b, Value::Number(_) | Value::None) {
            self.weigh(b)?;
        }
        Ok(match (op, a, b) {
            (Op::Equal, ..) => a.same(b),
            (Op::Unequal, ..) => !a.same(b),
            (_, _, Value::None) => return Err(absent(right)),
            (Op::In, _, Value::Range(range)) => matches!(a, Value::Number(number) if range.contains(number)),
            (Op::In, ..) => b.items().iter().any(|item| item.same(a)) || b.entry(a).is_some(),
            (Op::Less, Value::Number(a), Value::Number(b)) => a < b,
            (Op::AtMost, Value::Number(a), Value::Number(b)) => a <= b,
            (Op::Greater, Value::Number(a), Value::Number(b)) => a > b,
            (_, Value::Number(a), Value::Number(b)) => a >= b,
            _ => return Err(absent(left)),
        })
    }

    pub(super) fn arithmetic(&mut self, op: Op, (a, left): (Value, &Expr), (b, right): (Value, &Expr)) -> Evaluated {
        let result = match (&a, &b) {
            (Value::Number(a), Value::Number(b)) => {
                let result = exact(op, a, b).ok_or_else(|| {
                    Diagnostic::error("division-by-zero", &right.span, "this is 0, and nothing can be divided by 0")
                        .with_hint("guard it: `if x == 0 then 0 else …`, or divide by `max(x, 1)`")
                })?;
                if a.bits() + b.bits() + result.bits() == 0 {
                    return Ok(Value::Number(result));
                }
                self.budget.spend((a.bits() * b.bits()) as u64 >> 14)?;
                Value::Number(result.within_limit()?)
            }
            (Value::None, _) => return Err(absent(left)),
            (_, Value::None) => return Err(absent(right)),
            (Value::Text(a), Value::Text(b)) if [left, right].iter().all(|it| self.world.reads_as_written(&it.ty)) => {
                Value::text([&**a, &**b].concat())
            }
            (Value::Text(_) | Value::Translated(_), _) => {
                let original: String = [&a, &b].into_iter().filter_map(Value::original_text).map(|it| &**it).collect();
                Value::translated(original, a.read_out(self.world, &left.ty) + &b.read_out(self.world, &right.ty))
            }
            (Value::List(a), Value::List(b)) => Value::list(a.iter().chain(b.iter()).cloned()),
            _ => {
                let (a, b) = (as_dice(a, left)?, as_dice(b, right)?);
                Value::from(match op {
                    Op::Add => a.plus(&b)?,
                    Op::Subtract => a.plus(&b.times(-1)?)?,
                    _ if a.terms.is_empty() => b.times(a.constant)?,
                    _ => a.times(b.constant)?,
                })
            }
        };
        self.weigh(&result)?;
        Ok(result)
    }
}

/// `None` for a division by zero.
fn exact(op: Op, a: &Number, b: &Number) -> Option<Number> {
    match op {
        Op::Add => Some(a + b),
        Op::Subtract => Some(a - b),
        Op::Multiply => Some(a * b),
        Op::Divide => a.divide(b),
        Op::DivideDown => a.divide_down(b),
        _ => a.remainder(b),
    }
}
