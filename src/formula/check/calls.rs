//! Calls of rules and built-in functions.

use super::Checker;
use crate::base::Span;
use crate::base::diagnostic::Diagnostic;
use crate::base::suggest::did_you_mean;
use crate::formula::syntax::{Form, Syntax, Word};
use crate::formula::{Builtin, DefinitionId, Expr, ExprKind, Field, RuleId, Type};

impl Checker<'_> {
    pub(super) fn signature(&self, rule: RuleId) -> String {
        let names: Vec<&str> = self.world[rule].parameters.iter().map(|parameter| &*parameter.name).collect();
        format!("{}({})", self.world[rule].name, names.join(", "))
    }

    /// A game's own rule comes first, so that a new built-in never changes an old game.
    pub(super) fn call(&mut self, function: &Word, arguments: &[Syntax], span: &Span) -> (ExprKind, Type) {
        let (world, name) = (self.world, function.text.as_str());
        let rule = world.rule_named(name);
        let miscounted = |usage: &str| {
            let given = if arguments.len() == 1 { "1 value".to_owned() } else { format!("{} values", arguments.len()) };
            Diagnostic::error("arguments", span, format!("`{name}` does not take {given}"))
                .with_hint(format!("write `{usage}`"))
        };
        if let Some(rule) = rule.filter(|rule| !world[*rule].parameters.is_empty()) {
            let parameters = &world[rule].parameters;
            if parameters.len() != arguments.len() {
                return self.fail(miscounted(&self.signature(rule)));
            }
            let arguments =
                arguments.iter().zip(parameters).map(|(argument, to)| self.check_as(argument, Some(&to.ty)));
            return (ExprKind::Rule(rule, arguments.collect()), self.definition_type(DefinitionId::Rule(rule)));
        }
        let is_callable =
            |field: &Field| *field.name == *name && field.ty.signature().is_some_and(|own| !own.parameters.is_empty());
        if let Some(kind) = self.scope.this.filter(|kind| world[*kind].fields.iter().any(is_callable)) {
            return self.method(Expr::new(ExprKind::This, Type::Record(kind), span.clone()), function, arguments, span);
        }
        let Some(builtin) = Builtin::named(name) else {
            arguments.iter().for_each(|argument| drop(self.check(argument)));
            let rules = world.rules.values().map(|rule| &rule.definition).filter(|rule| !rule.parameters.is_empty());
            let known = rules.map(|rule| rule.name.as_str()).chain(Builtin::ALL.iter().map(|builtin| builtin.name()));
            let is_own = self.scope.this.is_some_and(|kind| world[kind].member(name).is_some());
            // The names are those that spreadsheets use.
            let hint = match name.to_lowercase().as_str() {
                _ if rule.is_some() => format!("`{name}` is a constant; write it with no brackets"),
                _ if is_own => format!("`{name}` is a value; read an entry of it with a dot, and multiply with `*`"),
                "if" => "write `if c then a else b`".to_owned(),
                "rounddown" | "int" => "round down with `floor(…)`".to_owned(),
                "roundup" | "ceiling" => "round up with `ceil(…)`".to_owned(),
                "average" | "avg" => "did you mean `mean`?".to_owned(),
                "vlookup" => "did you mean `lookup`?".to_owned(),
                _ => did_you_mean(name, known),
            };
            let message = format!("there is no function `{name}`");
            return self.fail(Diagnostic::error("unknown-name", &self.span(&function.range), message).with_hint(hint));
        };
        let mut arguments: Vec<Expr> = arguments.iter().map(|argument| self.argument(builtin, argument)).collect();
        match self.builtin(builtin, &mut arguments) {
            Some(ty) => (ExprKind::Call(builtin, arguments), ty),
            None => self.fail(miscounted(builtin.usage())),
        }
    }

    /// Only the functions of odds may bind a roll, and only `chance` may compare dice.
    fn argument(&mut self, builtin: Builtin, syntax: &Syntax) -> Expr {
        let (kind, ty) = match (builtin, &syntax.form) {
            (Builtin::Chance | Builtin::Roll | Builtin::Mean, Form::Comprehension(body, steps)) => {
                self.comprehension(body, steps, true)
            }
            (Builtin::Chance, Form::Binary(op, left, right)) if op.compares() => {
                let mut sides = [self.check(left), self.check(right)];
                let types = sides.each_ref().map(|side| side.ty.clone());
                sides.iter_mut().filter(|side| side.ty == Type::Dice).for_each(|side| side.ty = Type::Integer);
                let [left, right] = &mut sides;
                self.compare(*op, left, right);
                [left.ty, right.ty] = types;
                let [left, right] = sides.map(Box::new);
                (ExprKind::Binary(*op, left, right), Type::Boolean)
            }
            (Builtin::Chance, _) => {
                let problem = Diagnostic::error("type", &self.span(&syntax.range), "`chance` takes one comparison");
                self.fail(
                    problem.with_hint("to look at one roll twice, bind it: `chance(r >= 4 and r <= 5 for r in 2d6)`"),
                )
            }
            _ => return self.check(syntax),
        };
        Expr::new(kind, ty, self.span(&syntax.range))
    }

    /// The type of a list's items or a map's values, which one of `allowed` must accept if any are given.
    fn items(&mut self, builtin: Builtin, collection: &Expr, allowed: &[Type]) -> Type {
        let hint = format!("write it as in `{}`", builtin.usage());
        match &collection.ty {
            Type::List(item) | Type::Map(_, item)
                if allowed.is_empty() || allowed.iter().any(|ty| ty.accepts(item)) =>
            {
                Type::clone(item)
            }
            _ => {
                let wanted =
                    allowed.first().map_or("a list".to_owned(), |ty| Type::list(ty.clone()).describe(self.world));
                self.mismatch(collection, &wanted, &hint).1
            }
        }
    }

    fn expect_all(&mut self, arguments: &mut [Expr], wanted: &[Type], result: Type) -> Option<Type> {
        (arguments.len() == wanted.len()).then(|| {
            arguments.iter_mut().zip(wanted).for_each(|(argument, want)| self.expect(argument, want));
            result
        })
    }

    /// A pool, one or two sets of its faces, and a cap.
    fn pool_and_faces(&mut self, builtin: Builtin, arguments: &mut [Expr]) -> Type {
        let sets = [Type::Integer, Type::Range, Type::list(Type::Integer)];
        for (position, argument) in arguments.iter_mut().enumerate() {
            match position {
                0 => self.expect(argument, &Type::Dice),
                3 => self.expect(argument, &Type::Integer),
                _ if sets.iter().any(|set| set.accepts(&argument.ty)) => {}
                _ => drop(self.mismatch(argument, "a face, or several", &format!("write `{}`", builtin.usage()))),
            }
        }
        Type::Dice
    }

    /// `count` never looks at what its loop gives, so a condition there is most likely in the wrong place.
    fn question_counted_condition(&mut self, body: &Expr) {
        let hint = || format!("put the condition after `if`: `{}`", Builtin::Count.usage());
        match body.kind {
            ExprKind::Binary(op, ..) if op.compares() => {
                let problem = Diagnostic::error("type", &body.span, "this would count every item, true or false");
                self.fail(problem.with_hint(hint()));
            }
            ExprKind::Local(..) | ExprKind::Literal(_) => {}
            _ if body.ty == Type::Boolean => {
                let problem = Diagnostic::warning("ambiguous", &body.span, "this counts every item, true or false");
                self.problems.push(problem.with_hint(hint()));
            }
            _ => {}
        }
    }

    /// The call's type, or `None` for the wrong number of arguments.
    fn builtin(&mut self, builtin: Builtin, arguments: &mut [Expr]) -> Option<Type> {
        use Builtin as B;
        Some(match (builtin, arguments) {
            (B::Floor | B::Ceil | B::Trunc | B::Round, all) => self.expect_all(all, &[Type::Number], Type::Integer)?,
            (B::Signed | B::Percent, all) => self.expect_all(all, &[Type::Number], Type::Text)?,
            (B::Dice, [count, die]) if die.ty == Type::Dice => {
                self.expect(count, &Type::Integer);
                Type::Dice
            }
            (B::Dice, all) => self.expect_all(all, &[Type::Integer, Type::Integer], Type::Dice)?,
            (B::Highest | B::Lowest, all) => self.expect_all(all, &[Type::Integer, Type::Dice], Type::Dice)?,
            (B::Faces, all @ ([_] | [_, _])) => {
                let wanted = [Type::list(Type::Integer), Type::list(Type::Number)];
                self.expect_all(all, &wanted[..all.len()], Type::Dice)?
            }
            (B::Explode, all @ ([_] | [_, _])) => {
                self.expect_all(all, &[Type::Dice, Type::Integer][..all.len()], Type::Dice)?
            }
            (B::Reroll, all @ [_, _]) | (B::Successes, all @ ([_, _] | [_, _, _] | [_, _, _, _])) => {
                self.pool_and_faces(builtin, all)
            }
            (B::Min | B::Max, [one]) if matches!(one.ty, Type::Dice | Type::Integer | Type::Range) => Type::Integer,
            (B::Min | B::Max, [one]) => self.items(builtin, one, &[Type::Number]),
            (B::Abs, all @ [_]) | (B::Clamp, all @ [_, _, _]) | (B::Min | B::Max, all @ [_, _, ..]) => {
                self.numeric(all)
            }
            (B::Sum, [one]) => match self.items(builtin, one, &[Type::Number, Type::Dice]) {
                Type::Nothing if !self.failed => Type::Integer,
                item => item,
            },
            (B::Count, [one]) => {
                if let ExprKind::Comprehension(_, body) = &one.kind {
                    self.question_counted_condition(body);
                }
                self.items(builtin, one, &[]);
                Type::Integer
            }
            (B::Any | B::All, [one]) => {
                self.items(builtin, one, &[Type::Boolean]);
                Type::Boolean
            }
            (B::First, [one]) => self.items(builtin, one, &[]),
            (B::List | B::Unique, [one]) => Type::list(self.items(builtin, one, &[])),
            (B::Join, [items, separator]) => {
                self.items(builtin, items, &[]);
                self.expect(separator, &Type::Text);
                Type::Text
            }
            (B::Text, [_]) => Type::Text,
            (B::Lookup, [table, number]) => {
                self.expect(number, &Type::Integer);
                match table.kind {
                    ExprKind::Kind(kind) if self.world[kind].covers.is_some() => Type::Record(kind),
                    _ => {
                        let hint = "give the kind a `range` field, and say what it covers: `covers: {roll: 1..20}`";
                        self.mismatch(table, "the name of a kind with `covers`", hint).1
                    }
                }
            }
            (B::Mean, [one]) => {
                if !one.is_roll() {
                    self.items(builtin, one, &[Type::Number]);
                }
                Type::Number
            }
            (B::Chance | B::Roll, [one]) => {
                let (body_type, result) =
                    if builtin == B::Roll { (Type::Dice, Type::Dice) } else { (Type::Boolean, Type::Number) };
                match &mut one.kind {
                    ExprKind::Comprehension(_, body) => self.expect(body, &body_type),
                    _ if builtin == B::Roll => {
                        drop(self.mismatch(one, "a loop", &format!("write `{}`", builtin.usage())))
                    }
                    _ => {}
                }
                result
            }
            _ => return None,
        })
    }
}
