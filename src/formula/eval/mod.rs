//! Works out the value of a typed formula.

mod builtins;
mod changes;
mod choices;
mod dice;
mod loops;
mod members;
mod odds;
mod operators;

pub use changes::Effect;
pub use choices::{Reason, Refusal};

use super::world::Memo;
use super::{Budget, Dice, Expr, ExprKind, Number, Ref, Type, Value, World};
use crate::base::diagnostic::Diagnostic;

type Evaluated<T = Value> = Result<T, Diagnostic>;

/// One evaluation, with one budget. Each value that is kept once it is worked out gets a budget of its
/// own, so that no result depends on what happened to be computed first.
pub struct Evaluator<'w> {
    world: &'w World,
    this: Option<Ref>,
    /// The values of the scope's locals.
    pub locals: Vec<Value>,
    budget: Budget,
    /// When set, gathers each named value that is read, for an explanation.
    pub trace: Option<Vec<Reading>>,
}

/// A named value that a formula read.
#[derive(Clone, PartialEq)]
pub struct Reading {
    pub of: Read,
    /// The keys that lead to the entry read.
    pub keys: Vec<Value>,
    pub value: Value,
}

#[derive(Clone, PartialEq)]
pub enum Read {
    Rule(super::RuleId, Vec<Value>),
    Member(Ref, super::Member),
    /// A record's own formula, for a character and with these arguments.
    Applied {
        record: Ref,
        field: usize,
        subject: Ref,
        arguments: Vec<Value>,
    },
}

impl<'w> Evaluator<'w> {
    pub fn new(world: &'w World, this: Option<Ref>) -> Self {
        Evaluator { world, this, locals: vec![], budget: Budget::default(), trace: None }
    }

    pub fn with_locals(mut self, locals: Vec<Value>) -> Self {
        self.locals = locals;
        self
    }

    /// The value of a whole formula, as its type says it is.
    pub fn run(&mut self, expr: &Expr) -> Evaluated {
        Ok(self.eval(expr)?.conform(&expr.ty))
    }

    pub(super) fn eval(&mut self, expr: &Expr) -> Evaluated {
        match &expr.memo {
            Some(memo) if self.trace.is_none() => self.recall(memo, expr),
            _ => self.step(expr),
        }
        .map_err(|problem| problem.or_at(&expr.span))
    }

    fn recall(&mut self, memo: &Memo, expr: &Expr) -> Evaluated {
        self.budget.spend(1)?;
        let locals = || vec![Value::None; self.locals.len()];
        self.world.prose.recall(memo, || Evaluator::new(self.world, None).with_locals(locals()).step(expr))
    }

    fn step(&mut self, expr: &Expr) -> Evaluated {
        self.budget.spend(1)?;
        match &expr.kind {
            ExprKind::Literal(Value::Text(text)) if expr.ty == Type::Text => Ok(self.world.quoted(text, &expr.span)),
            ExprKind::Literal(value) => Ok(value.clone()),
            ExprKind::Local(slot, _) => Ok(self.locals[*slot].clone()),
            ExprKind::This => Ok(self.this.clone().map_or(Value::None, Value::Record)),
            ExprKind::Owner => Ok(self
                .this
                .as_ref()
                .and_then(|this| self.world.record(this).owner())
                .map_or(Value::None, Value::Record)),
            ExprKind::Apply(_, field, parts) => self.apply(*field, parts, &expr.ty),
            ExprKind::Kind(kind) => Ok(self.world[*kind]
                .list
                .get_or_init(|| Value::list(self.world.refs(*kind).map(Value::Record)))
                .clone()),
            ExprKind::Rule(rule, arguments) => self.rule(*rule, arguments),
            ExprKind::Get(record, _, member) => self.get(record, *member),
            ExprKind::Index(base, key) => self.index(base, key, &expr.ty),
            ExprKind::Negate(inner) => self.negate(inner),
            ExprKind::Not(inner) => Ok(Value::Boolean(!self.truth(inner)?)),
            ExprKind::Binary(op, left, right) => self.binary(*op, left, right),
            ExprKind::If(parts) => {
                let branch = if self.truth(&parts[0])? { 1 } else { 2 };
                self.eval(&parts[branch])
            }
            ExprKind::List(items) => {
                items.iter().map(|item| self.kept(item)).collect::<Evaluated<_>>().map(Value::List)
            }
            ExprKind::Comprehension(clauses, body) => self.comprehension(clauses, body),
            ExprKind::Each(clauses, body) => self.each(clauses, body).map(|map| map.unwrap_or(Value::None)),
            ExprKind::Call(builtin, arguments) => self.builtin(*builtin, arguments),
        }
    }

    fn present(&mut self, expr: &Expr) -> Evaluated {
        match self.eval(expr)? {
            Value::None => Err(absent(expr)),
            value => Ok(value),
        }
    }

    pub fn truth(&mut self, expr: &Expr) -> Evaluated<bool> {
        Ok(self.present(expr)? == Value::Boolean(true))
    }

    fn number(&mut self, expr: &Expr) -> Evaluated<Number> {
        as_number(self.eval(expr)?, expr)
    }

    /// A count of dice or the like.
    fn small(&mut self, expr: &Expr) -> Evaluated<i64> {
        Ok(saturated(&self.number(expr)?))
    }

    fn dice(&mut self, expr: &Expr) -> Evaluated<Dice> {
        as_dice(self.eval(expr)?, expr)
    }

    /// A value that goes into a collection, which is charged by its size so that sharing cannot hide a huge one.
    fn kept(&mut self, expr: &Expr) -> Evaluated {
        let value = self.eval(expr)?;
        self.weigh(&value)?;
        Ok(value)
    }

    fn weigh(&mut self, value: &Value) -> Evaluated<()> {
        self.budget.spend(match value {
            Value::Text(text) => 1 + text.len() as u64 / 8,
            Value::Translated(text) => 1 + text.original.len().max(text.shown.len() / 8) as u64 / 8,
            Value::Number(number) if number.bits() > 0 => 8 + (number.bits() as u64 / 128).pow(2),
            Value::Dice(dice) => 4 + 4 * dice.size() as u64,
            _ => 1,
        })?;
        value.items().iter().try_for_each(|item| self.weigh(item))?;
        value.entries().iter().try_for_each(|(_, entry)| self.weigh(entry))
    }

    fn index(&mut self, base: &Expr, key: &Expr, ty: &Type) -> Evaluated {
        let (collection, readings) = (self.present(base)?, self.trace.as_ref().map_or(0, Vec::len));
        let key = self.eval(key)?;
        let value = if let Value::List(items) = &collection {
            let position = if let Value::Number(position) = &key { position.to_i64() } else { None };
            let item = position.and_then(|position| items.get(usize::try_from(position).ok()?.checked_sub(1)?));
            item.cloned().unwrap_or(Value::None)
        } else {
            self.budget.spend(collection.entries().len().min(4_000) as u64 / 16)?;
            collection.entry(&key).cloned().unwrap_or_else(|| ty.absent())
        };
        // What was read is this entry, and not the whole map.
        let whole = self.trace.as_mut().and_then(|trace| trace.get_mut(readings.checked_sub(1)?));
        if let Some(reading) = whole.filter(|reading| reading.value == collection) {
            reading.keys.push(key);
            reading.value = value.clone();
        }
        Ok(value)
    }
}

pub(super) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn absent(expr: &Expr) -> Diagnostic {
    let written = one_line(expr.span.as_str());
    Diagnostic::error("none", &expr.span, format!("a value is needed here, but `{written}` gives none"))
        .with_hint("give a fallback with `??`, or test for it with `!= none`")
}

/// A whole number too large for a machine word is past every limit anyway.
fn saturated(whole: &Number) -> i64 {
    whole.to_i64().unwrap_or(if *whole < Number::ZERO { i64::MIN } else { i64::MAX })
}

fn as_number(value: Value, from: &Expr) -> Evaluated<Number> {
    if let Value::Number(number) = value { Ok(number) } else { Err(absent(from)) }
}

fn as_dice(value: Value, from: &Expr) -> Evaluated<Dice> {
    match value {
        Value::Dice(dice) => Ok(std::sync::Arc::unwrap_or_clone(dice)),
        other => Dice::constant(&as_number(other, from)?),
    }
}
