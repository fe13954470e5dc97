//! Resolves a formula's names and types, before any value is computed.

mod advice;
mod calls;
mod carried;
mod definitions;
mod operators;
mod paths;

use std::ops::Range;
use std::sync::Arc;

pub use definitions::compile_definitions;
pub use paths::hidden_constants;

use super::parser::{parse, parse_listing, parse_loops};
use super::syntax::{Form, Step, Syntax};
use super::{Clause, DefinitionId, Dice, Evaluator, Expr, ExprKind, KindId, Type, Value, World};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{Span, Text, limits};

/// What a formula sees besides rules and kinds.
#[derive(Clone, Default)]
pub struct Scope {
    pub this: Option<KindId>,
    pub locals: Vec<(Arc<str>, Type)>,
}

impl Scope {
    pub fn of(this: Option<KindId>) -> Self {
        Scope { this, locals: vec![] }
    }

    fn sees(&self, world: &World, name: &str) -> bool {
        self.locals.iter().any(|(local, _)| **local == *name)
            || self.this.is_some_and(|kind| world[kind].member(name).is_some())
            || world.has_global(name)
    }
}

/// Compiles a formula that nothing else refers to. `None` means that it, or something that it uses, was reported.
pub fn compile(world: &World, source: &Text, scope: &Scope, want: Option<&Type>, report: &mut Report) -> Option<Expr> {
    compile_fitting(world, source, scope, |_| want, report)
}

/// As [`compile`], where what is wanted depends on the type that is found.
pub fn compile_fitting<'t>(
    world: &World,
    source: &Text,
    scope: &Scope,
    want: impl FnOnce(&Type) -> Option<&'t Type>,
    report: &mut Report,
) -> Option<Expr> {
    let syntax = report.ok(parse(source, &|name| scope.sees(world, name)))?;
    let mut checker = Checker::new(world, source, scope.clone());
    let mut expr = checker.check_printed(&syntax);
    if let Some(want) = want(&expr.ty) {
        checker.refuse_unapplied(&mut expr);
        checker.expect(&mut expr, want);
    }
    checker.finish(expr, report)
}

/// Compiles a `from`, which gives values of type `item` as a loop would take them.
pub fn compile_listing(world: &World, source: &Text, kind: KindId, item: &Type, report: &mut Report) -> Option<Expr> {
    let scope = Scope::of(Some(kind));
    let syntax = report.ok(parse_listing(source, &|name| scope.sees(world, name)))?;
    let mut checker = Checker::new(world, source, scope);
    let (mut expr, want) = (checker.check(&syntax), Type::list(item.widened().clone()));
    checker.narrow(&mut expr, &want);
    match &expr.ty {
        Type::List(offered) | Type::Map(offered, _) if item.union(offered).is_some() => {}
        Type::Range if item.widened().is_numeric() => {}
        _ => {
            drop(checker.mismatch(&expr, &want.describe(world), "write a list, or a loop such as `x for x in xs if …`"))
        }
    }
    checker.finish(expr, report)
}

/// Compiles an entry of `changed_by`, in which alone changes are called.
pub fn compile_changer(world: &World, source: &Text, kind: KindId, report: &mut Report) -> Option<Expr> {
    let scope = Scope::of(Some(kind));
    let syntax = report.ok(parse_listing(source, &|name| scope.sees(world, name)))?;
    let mut checker = Checker { gathers_changes: true, ..Checker::new(world, source, scope) };
    let expr = checker.check(&syntax);
    checker.finish(expr, report)
}

/// Compiles the text of an `each`, adding its variables to `scope`.
pub fn compile_loops(world: &World, source: &Text, scope: &mut Scope, report: &mut Report) -> Option<Vec<Clause>> {
    let steps = report.ok(parse_loops(source, &|name| scope.sees(world, name)))?;
    let mut checker = Checker::new(world, source, scope.clone());
    let clauses = checker.clauses(&steps, false);
    *scope = checker.scope.clone();
    checker.finish(clauses, report)
}

/// Reads the dice of a field: a formula that names nothing of the game.
pub fn parse_dice(source: &Text) -> Result<Dice, Diagnostic> {
    let (world, mut report) = (World::default(), Report::default());
    let expr = compile(&world, source, &Scope::default(), Some(&Type::Dice), &mut report);
    let value = expr.map(|expr| Evaluator::new(&world, None).eval(&expr)).transpose()?;
    match value.map(|value| value.conform(&Type::Dice)) {
        Some(Value::Dice(dice)) => Ok(Arc::unwrap_or_clone(dice)),
        _ => Err(report.into_iter().find(|problem| ["limit", "dice"].contains(&problem.code())).unwrap_or_else(|| {
            Diagnostic::error("wrong-value", &source.span, format!("expected dice, found `{source}`"))
                .with_hint("write dice as `d20`, `2d6+3` or a whole number")
        })),
    }
}

/// After a mistake it goes on with a stand-in of type `Nothing`, which fits everywhere, so that each
/// independent mistake is reported and none that follows from one.
struct Checker<'a> {
    world: &'a World,
    source: &'a Text,
    scope: Scope,
    problems: Vec<Diagnostic>,
    failed: bool,
    /// Definitions that it met before their types were known.
    needs: Vec<DefinitionId>,
    /// Of the deepest definition that it uses.
    chain_depth: usize,
    gathers_changes: bool,
}

impl<'a> Checker<'a> {
    fn new(world: &'a World, source: &'a Text, scope: Scope) -> Self {
        Checker {
            world,
            source,
            scope,
            problems: vec![],
            failed: false,
            needs: vec![],
            chain_depth: 0,
            gathers_changes: false,
        }
    }

    fn finish<T>(self, checked: T, report: &mut Report) -> Option<T> {
        report.extend(self.problems);
        (!self.failed).then_some(checked)
    }

    fn span(&self, range: &Range<usize>) -> Span {
        self.source.locate(range.clone())
    }

    fn stand_in(&mut self) -> (ExprKind, Type) {
        self.failed = true;
        (ExprKind::Literal(Value::None), Type::Nothing)
    }

    fn fail(&mut self, problem: Diagnostic) -> (ExprKind, Type) {
        self.problems.push(problem);
        self.stand_in()
    }

    /// Reports that `found` is not what was `wanted`, unless it stands in for an earlier mistake.
    fn mismatch(&mut self, found: &Expr, wanted: &str, hint: &str) -> (ExprKind, Type) {
        if found.ty == Type::Nothing && self.failed {
            return self.stand_in();
        }
        let message = format!("expected {wanted}, but this is {}", found.ty.describe(self.world));
        self.fail(Diagnostic::error("type", &found.span, message).with_hint(hint))
    }

    fn check_as(&mut self, syntax: &Syntax, want: Option<&Type>) -> Expr {
        let mut expr = self.check(syntax);
        if let Some(want) = want {
            self.expect(&mut expr, want);
        }
        expr
    }

    fn expect(&mut self, expr: &mut Expr, want: &Type) {
        self.narrow(expr, want);
        if want.accepts(&expr.ty) {
            return;
        }
        let hint = match (want.innermost(), expr.ty.innermost()) {
            (Type::Integer | Type::Dice, Type::Number) => {
                let problem = Diagnostic::error("rounding", &expr.span, "this may be a fraction, but must be whole");
                self.fail(
                    problem
                        .with_hint("say how it rounds: `//` or `floor(…)` for down, `ceil(…)` for up, or `round(…)`"),
                );
                return;
            }
            (Type::Integer | Type::Number, Type::Dice) => {
                "dice are not yet rolled; use `mean(…)`, `min(…)` or `max(…)`, or `roll(… for r in DICE)`"
            }
            (Type::Integer | Type::Number, Type::Boolean) => "write `if … then 1 else 0`",
            (Type::Boolean, _) => match &expr.kind {
                ExprKind::Literal(Value::Record(record)) => {
                    let record = self.world.record(record);
                    &format!("ask something about it, as in {}", self.ways_to_name(record.kind, &record.id))
                }
                _ => "compare it with something, as in `x > 0` or `x != none`",
            },
            (Type::Record(kind), Type::Text) => {
                let id = if let ExprKind::Literal(Value::Text(name)) = &expr.kind {
                    super::to_id(name)
                } else {
                    "id".into()
                };
                &format!("name a record by its kind and id with no quotes, as in `{}.{id}`", self.world[*kind].name)
            }
            _ if expr.ty.is_collection() => "pick one entry with `[…]`, or combine them with `sum(…)` or `max(…)`",
            (_, Type::Record(_)) => "read one of its values with a dot, as in `x.name`",
            _ => "use a value of that type here",
        };
        self.mismatch(expr, &want.describe(self.world), hint);
    }

    /// Holds quoted words to the choice that `want` offers.
    fn narrow(&mut self, expr: &mut Expr, want: &Type) {
        if !matches!(want.innermost(), Type::Choice(_)) || *expr.ty.innermost() != Type::Text {
            return;
        }
        let (parts, inner): (&mut [Expr], _) = match (&mut expr.kind, want) {
            (ExprKind::Literal(Value::Text(word)), Type::Choice(_)) => {
                match self.world.named_value(want, word) {
                    Ok(word) => expr.kind = ExprKind::Literal(word),
                    Err(problem) => drop(self.fail(problem.at(&expr.span))),
                }
                (&mut [], want)
            }
            (ExprKind::If(parts), _) => (&mut parts[1..], want),
            (ExprKind::List(items), Type::List(item)) => (items, item),
            (ExprKind::Comprehension(_, body), Type::List(item)) => (std::slice::from_mut(body), item),
            _ => return,
        };
        parts.iter_mut().for_each(|part| self.narrow(part, inner));
        if parts.iter().all(|part| inner.accepts(&part.ty)) {
            expr.ty = want.clone();
        }
    }

    /// The type that holds all of `exprs`.
    fn common_type(&mut self, exprs: &[Expr]) -> Type {
        exprs.iter().fold(Type::Nothing, |common, expr| {
            common.union(&expr.ty).unwrap_or_else(|| {
                self.mismatch(expr, &common.describe(self.world), "every outcome or item must be of one type").1
            })
        })
    }

    fn check(&mut self, syntax: &Syntax) -> Expr {
        let mut expr = self.check_printed(syntax);
        self.refuse_unapplied(&mut expr);
        expr
    }

    /// Also lets a record's formula stand for itself.
    fn check_printed(&mut self, syntax: &Syntax) -> Expr {
        let span = self.span(&syntax.range);
        let (mut kind, mut ty) = self.infer(syntax, &span);
        if ty.nesting() > limits::NESTING {
            let problem = Diagnostic::limit("these lists are nested too deeply", format!("{} levels", limits::NESTING));
            (kind, ty) = self.fail(problem.at(&span));
        }
        let mut expr = Expr::new(kind, ty, span);
        let is_costly = matches!(expr.kind, ExprKind::Call(..) | ExprKind::Comprehension(..))
            || matches!(&expr.kind, ExprKind::Rule(_, arguments) if !arguments.is_empty());
        let is_repeated = self.scope.this.is_some() || !self.scope.locals.is_empty();
        if is_costly && is_repeated && expr.is_constant(self.scope.locals.len()) {
            expr.memo = Some(Arc::default());
        }
        expr
    }

    fn infer(&mut self, syntax: &Syntax, span: &Span) -> (ExprKind, Type) {
        match &syntax.form {
            Form::Number(number) => {
                let ty = if number.is_whole() { Type::Integer } else { Type::Number };
                (ExprKind::Literal(Value::Number(number.clone())), ty)
            }
            Form::Dice(notation) => match notation.dice() {
                Ok(dice) => (ExprKind::Literal(dice.into()), Type::Dice),
                Err(problem) => self.fail(problem.at(span)),
            },
            Form::Text(text) => (ExprKind::Literal(Value::text(text.as_str())), Type::Text),
            Form::Boolean(boolean) => (ExprKind::Literal(Value::Boolean(*boolean)), Type::Boolean),
            Form::None => (ExprKind::Literal(Value::None), Type::Nothing),
            Form::Name(name) => self.name(name, span),
            Form::Member(base, word) => self.member(base, word),
            Form::Index(base, key) => self.index(base, key),
            Form::Call(function, arguments) => self.call(function, arguments, span),
            Form::Method(record, name, arguments) => {
                let record = self.check(record);
                self.method(record, name, arguments, span)
            }
            Form::Negate(inner) => self.negate(inner),
            Form::Not(inner) => (ExprKind::Not(Box::new(self.check_as(inner, Some(&Type::Boolean)))), Type::Boolean),
            Form::Binary(op, left, right) => self.binary(*op, left, right),
            Form::If(parts) => {
                let parts =
                    [self.check_as(&parts[0], Some(&Type::Boolean)), self.check(&parts[1]), self.check(&parts[2])];
                let ty = self.common_type(&parts[1..]);
                (ExprKind::If(Box::new(parts)), ty)
            }
            Form::List(items) => {
                let items: Vec<Expr> = items.iter().map(|item| self.check(item)).collect();
                let ty = Type::list(self.common_type(&items));
                (ExprKind::List(items), ty)
            }
            Form::Comprehension(body, steps) => self.comprehension(body, steps, false),
        }
    }

    fn comprehension(&mut self, body: &Syntax, steps: &[Step], over_dice: bool) -> (ExprKind, Type) {
        let outer = self.scope.locals.len();
        let clauses = self.clauses(steps, over_dice);
        let body = self.check(body);
        self.scope.locals.truncate(outer);
        let ty = Type::list(body.ty.clone());
        (ExprKind::Comprehension(clauses, Box::new(body)), ty)
    }

    /// Leaves the loops' variables in scope.
    fn clauses(&mut self, steps: &[Step], over_dice: bool) -> Vec<Clause> {
        let clause = |step: &Step| match step {
            Step::If(condition) => Clause::If(self.check_as(condition, Some(&Type::Boolean))),
            Step::For(name, source) => {
                let source = self.check(source);
                let item = match &source.ty {
                    Type::List(item) | Type::Map(item, _) => item.widened().clone(),
                    Type::Range => Type::Integer,
                    Type::Dice | Type::Integer if over_dice => Type::Integer,
                    Type::Dice => {
                        self.mismatch(&source, "a list", "a roll is bound only in `chance`, `roll` or `mean`").1
                    }
                    _ => {
                        self.mismatch(&source, "a list", "loop over a kind, a list, a map, or numbers such as `1..5`").1
                    }
                };
                let name: Arc<str> = name.text.as_str().into();
                self.scope.locals.push((name.clone(), item));
                Clause::For(name, source)
            }
        };
        steps.iter().map(clause).collect()
    }
}
