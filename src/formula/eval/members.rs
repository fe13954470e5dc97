//! Reads rules and the values of records, computing each constant and derived value once.

use super::{Evaluated, Evaluator, Read, Reading, absent};
use crate::base::diagnostic::Diagnostic;
use crate::formula::{Body, Call, Expr, Member, Parameter, Ref, RuleId, Type, Value, World};

impl Evaluator<'_> {
    fn note(&mut self, of: impl FnOnce() -> Read, value: Value) -> Value {
        if let Some(trace) = &mut self.trace {
            trace.push(Reading { of: of(), keys: vec![], value: value.clone() });
        }
        value
    }

    fn reference(&mut self, record: &Expr) -> Evaluated<Ref> {
        if let Value::Record(reference) = self.eval(record)? {
            return Ok(reference);
        }
        let name = record.span.as_str();
        Err(absent(record).with_hint(format!("test for it first: `if {name} == none then … else …`")))
    }

    pub(super) fn apply(&mut self, field: usize, parts: &[Expr], ty: &Type) -> Evaluated {
        let (record, subject) = (self.reference(&parts[0])?, self.reference(&parts[1])?);
        let Value::Carried(carried) = self.world.read(&record, Member::Field(field))? else { return Ok(Value::None) };
        let arguments = parts[2..].iter().map(|argument| self.eval(argument)).collect::<Evaluated<Vec<_>>>()?;
        let Body::Formula { expr, .. } = &carried.code.body else {
            return Ok(Value::Call(Call { record, field, arguments }.into()));
        };
        let locals = [Value::Record(record.clone())].into_iter().chain(arguments.iter().cloned()).collect();
        let outer =
            (std::mem::replace(&mut self.locals, locals), self.this.replace(subject.clone()), self.trace.take());
        let value = self.eval(expr);
        (self.locals, self.this, self.trace) = outer;
        Ok(self.note(|| Read::Applied { record, field, subject, arguments }, value?.conform(ty)))
    }

    pub(super) fn get(&mut self, record: &Expr, member: Member) -> Evaluated {
        let reference = self.reference(record)?;
        let value = self.world.read(&reference, member)?;
        Ok(self.note(|| Read::Member(reference, member), value))
    }

    fn argument(&mut self, argument: &Expr, parameter: &Parameter) -> Evaluated {
        let value = self.eval(argument)?;
        let Some(bound) = parameter.broken_bound(&value) else { return Ok(value) };
        let message = format!("`{}` must be {bound}, not {}", parameter.name, value.show(self.world));
        Err(Diagnostic::error("out-of-bounds", &argument.span, message)
            .with_hint("keep it in bounds with `clamp`, or change the parameter's `min` or `max`"))
    }

    pub(super) fn rule(&mut self, rule: RuleId, arguments: &[Expr]) -> Evaluated {
        if arguments.is_empty() {
            let value = self.world.constant(rule)?;
            return Ok(self.note(|| Read::Rule(rule, vec![]), value));
        }
        let given = arguments.iter().zip(&self.world[rule].parameters);
        let arguments =
            given.map(|(argument, parameter)| self.argument(argument, parameter)).collect::<Evaluated<_>>()?;
        let (outer, trace) = (std::mem::replace(&mut self.locals, arguments), self.trace.take());
        let value = self.eval(self.world[rule].expr());
        let arguments = std::mem::replace(&mut self.locals, outer);
        self.trace = trace;
        Ok(self.note(|| Read::Rule(rule, arguments), value?))
    }
}

impl World {
    pub fn constant(&self, rule: RuleId) -> Evaluated {
        let compute = || {
            let value = Evaluator::new(self, None).eval(self[rule].expr())?.conform(self[rule].ty());
            self.counted(value, &self[rule].name.span)
        };
        self.prose.recall(&self.rules[rule.0].value, compute)
    }

    /// A value of a record, as every formula reads it.
    pub fn read(&self, reference: &Ref, member: Member) -> Evaluated {
        let record = self.record(reference);
        Ok(match member {
            Member::Id => Value::Text(record.id.clone()),
            Member::Name => record.name_value(),
            Member::Description => match self.filled(reference, member) {
                Some(words) => return words,
                None => record.typed_description(),
            },
            Member::Aliases => record.aliases_value(),
            Member::Field(at) => {
                let is_left_out = record.ties.is_some() && record.written[at].is_none();
                let value = if is_left_out { self.left_out(reference, at)? } else { record.fields[at].clone() };
                if self[record.kind].fields[at].is_markdown && !value.is_blank() {
                    return self.filled(reference, member).unwrap_or(Ok(value));
                }
                value
            }
            Member::Derived(at) => return self.prose.recall(&record.derived[at], || self.with_waivers(reference, at)),
        })
    }

    /// A default holds only where its field is asked for.
    fn left_out(&self, reference: &Ref, at: usize) -> Evaluated {
        let record = self.record(reference);
        let (field, default) = (&self[record.kind].fields[at], || record.fields[at].clone());
        let (Some(ties), Some(when), Some(_)) = (&record.ties, &field.choice.when, &field.default) else {
            return Ok(default());
        };
        let is_asked = || Evaluator::new(self, Some(reference.clone())).truth(when);
        self.prose.recall(&ties.defaults[at], || Ok(if is_asked()? { default() } else { field.blank() }))
    }

    /// What the formula and the changes to it give, whatever the record states.
    pub fn compute(&self, reference: &Ref, derived: usize) -> Evaluated {
        let record = self.record(reference);
        let definition = &self[record.kind].derived[derived];
        let mut evaluator = Evaluator::new(self, Some(reference.clone()));
        let value = evaluator.eval(definition.expr()).and_then(|value| {
            let effects = evaluator.effects(derived)?;
            Ok(evaluator.changed(value, definition.ty(), &effects, 0)?.0)
        });
        let value = value.map_err(|problem| {
            let needed_for = format!("while working out `{}` for {}", definition.name, record.name);
            if problem.has_related() { problem } else { problem.with_related(&record.span, needed_for) }
        })?;
        Ok(value.conform(definition.ty()))
    }

    fn with_waivers(&self, reference: &Ref, derived: usize) -> Evaluated {
        let stated = &self.record(reference).stated;
        let mut winners =
            stated.iter().filter(|stated| stated.derived == derived && stated.waiver.is_some()).peekable();
        match winners.peek() {
            Some(whole) if whole.keys.is_empty() => Ok(whole.value.clone()),
            _ => {
                let (record, mut value) = (self.record(reference), self.compute(reference, derived)?);
                // A character from outside the game is not kept.
                if matches!(reference, Ref::Listed(..)) || !record.from_player {
                    value = self.counted(value, &self[record.kind].derived[derived].name.span)?;
                }
                Ok(winners.fold(value, |map, entry| replace(&map, &entry.keys, &entry.value)))
            }
        }
    }
}

fn replace(map: &Value, keys: &[Value], value: &Value) -> Value {
    let Some((key, deeper)) = keys.split_first() else { return value.clone() };
    let mut entries = map.entries().to_vec();
    if map.entry(key).is_none() {
        entries.push((key.clone(), Value::None));
    }
    for (_, entry) in entries.iter_mut().filter(|(candidate, _)| candidate == key) {
        *entry = replace(entry, deeper, value);
    }
    Value::map(entries)
}
