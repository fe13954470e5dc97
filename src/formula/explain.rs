//! How a value was reached, as a tree of the formulas and figures that it rests on.

use super::eval::{Effect, Read, Reading, one_line};
use super::{Body, Clause, Definition, Evaluator, Expr, ExprKind, Member, Operation, Ref, Type, Value, World};
use crate::base::Span;
use crate::base::diagnostic::Diagnostic;

/// Keeps a sum over a huge kind from burying the answer.
const MOST_PARTS: usize = 40;
const MOST_STEPS: usize = 2_000;

pub struct Step {
    pub name: String,
    pub value: Value,
    /// As written, on one line. A field or a plain number has none.
    pub formula: Option<String>,
    /// A remark, such as that the value is a default.
    pub note: Option<String>,
    pub span: Option<Span>,
    pub parts: Vec<Step>,
}

pub fn explain(world: &World, expr: &Expr, this: Option<Ref>) -> Result<Step, Diagnostic> {
    let mut explainer = Explainer { world, subject: this.clone(), shown: vec![] };
    let value = Evaluator::new(world, this.clone()).run(expr)?;
    let mut parts = explainer.parts(expr, this, vec![]);
    let is_one_name =
        matches!(expr.kind, ExprKind::Get(..) | ExprKind::Index(..) | ExprKind::Rule(..) | ExprKind::Apply(..));
    if is_one_name && parts.len() == 1 && parts[0].value == value {
        return Ok(parts.remove(0));
    }
    Ok(Step { name: one_line(expr.span.as_str()), value, formula: None, note: None, span: None, parts })
}

/// What is done to the entry at `keys` of a derived value, in the order of applying, and whether each counted.
fn changes_to(world: &World, subject: &Ref, derived: usize, keys: &[Value]) -> Vec<(Effect, bool)> {
    let definition = &world[world.record(subject).kind].derived[derived];
    let mut evaluator = Evaluator::new(world, Some(subject.clone()));
    let mut effects = evaluator.effects(derived).unwrap_or_default();
    effects.retain(|effect| effect.keys.iter().zip(keys).all(|(own, key)| own == key));
    if effects.is_empty() {
        return vec![];
    }
    let unchanged = Evaluator::new(world, Some(subject.clone())).run(definition.expr()).unwrap_or(Value::None);
    let (mut value, mut ty, mut depth) = (unchanged, definition.ty(), 0);
    while let (Type::Map(_, entry), Some(key)) = (ty, keys.get(depth)) {
        (value, ty, depth) = (value.entry(key).cloned().unwrap_or_else(|| entry.absent()), entry, depth + 1);
    }
    let counted = evaluator.changed(value, ty, &effects, depth).map(|(_, counted)| counted).unwrap_or_default();
    let mut changes: Vec<_> = effects.into_iter().zip(counted).collect();
    changes.sort_by_key(|(effect, _)| effect.operation() as usize);
    changes
}

struct Explainer<'w> {
    world: &'w World,
    /// The record whose values need no prefix.
    subject: Option<Ref>,
    shown: Vec<Reading>,
}

impl Explainer<'_> {
    fn parts(&mut self, expr: &Expr, this: Option<Ref>, locals: Vec<Value>) -> Vec<Step> {
        let mut evaluator = Evaluator::new(self.world, this).with_locals(locals);
        evaluator.trace = Some(vec![]);
        // A formula that fails here was replaced by a waiver, and what it read first is still worth seeing.
        drop(evaluator.run(expr));
        let mut readings: Vec<Reading> = vec![];
        for reading in evaluator.trace.unwrap_or_default() {
            if readings.len() <= MOST_PARTS && !readings.contains(&reading) {
                readings.push(reading);
            }
        }
        let cut_short = readings.len() > MOST_PARTS;
        let mut steps: Vec<Step> = readings.into_iter().take(MOST_PARTS).map(|reading| self.step(reading)).collect();
        if let Some(last) = steps.last_mut().filter(|_| cut_short) {
            last.note = Some("more values follow, not shown".to_owned());
        }
        steps
    }

    fn name(&self, reading: &Reading) -> String {
        let world = self.world;
        let called = |name: &str, arguments: &[Value]| match arguments {
            [] => name.to_owned(),
            _ => format!("{name}({})", arguments.iter().map(|one| one.show(world)).collect::<Vec<_>>().join(", ")),
        };
        let path = |reference: &Ref, member: Member| {
            let (record, is_subject) = (world.record(reference), self.subject.as_ref() == Some(reference));
            let kind = &world[record.kind];
            let name = kind.member_name(member);
            if is_subject { name.to_owned() } else { format!("{}.{}.{name}", kind.name, record.id) }
        };
        let base = match &reading.of {
            Read::Rule(rule, arguments) => called(&world[*rule].name, arguments),
            Read::Member(record, member) => path(record, *member),
            Read::Applied { record, field, arguments, .. } => called(&path(record, Member::Field(*field)), arguments),
        };
        reading.keys.iter().fold(base, |name, key| format!("{name}.{}", key.key(world)))
    }

    fn step(&mut self, reading: Reading) -> Step {
        let world = self.world;
        let mut step = Step {
            name: self.name(&reading),
            value: reading.value.clone(),
            formula: None,
            note: None,
            span: None,
            parts: vec![],
        };
        let (definition, this, locals): (&Definition, _, _) = match &reading.of {
            Read::Rule(rule, arguments) => (&world[*rule], None, arguments.clone()),
            Read::Applied { record, field, subject, arguments } => {
                let Value::Carried(carried) = &world.record(record).fields[*field] else { return step };
                let Body::Formula { expr, .. } = &carried.code.body else { return step };
                let locals = [&[Value::Record(record.clone())], &arguments[..]].concat();
                step.span = Some(carried.code.span.clone());
                let parts = |explainer: &mut Self| explainer.parts(expr, Some(subject.clone()), locals);
                return self.worked(step, &reading, expr.span.as_str(), parts);
            }
            Read::Member(reference, member) => {
                let record = world.record(reference);
                let waived = record.stated.iter().find_map(|stated| {
                    let applies = *member == Member::Derived(stated.derived) && reading.keys.starts_with(&stated.keys);
                    Some((&stated.span, &record.waivers[stated.waiver.filter(|_| applies)?].reason))
                });
                match (member, waived) {
                    (Member::Derived(at), None) => (&world[record.kind].derived[*at], Some(reference.clone()), vec![]),
                    (_, Some((span, reason))) => {
                        return Step { span: Some(span.clone()), note: Some(format!("as stated: {reason}")), ..step };
                    }
                    (Member::Field(at), _) if record.written[*at].is_none() => {
                        return Step { note: Some("not given".to_owned()), ..step };
                    }
                    (Member::Field(at), _) => return Step { span: record.written[*at].clone(), ..step },
                    _ => return Step { span: Some(record.span.clone()), ..step },
                }
            }
        };
        step.span = Some(definition.source.span.clone());
        let changes = match (&reading.of, &this) {
            (Read::Member(_, Member::Derived(at)), Some(this)) => changes_to(world, this, *at, &reading.keys),
            _ => vec![],
        };
        if matches!(definition.expr().kind, ExprKind::Literal(_)) && changes.is_empty() {
            return step;
        }
        self.worked(step, &reading, &definition.source, |explainer| {
            let mut parts = match &definition.expr().kind {
                ExprKind::Each(clauses, body) if reading.keys.len() >= Clause::variables(clauses) => {
                    let keys = &reading.keys[..Clause::variables(clauses)];
                    explainer.parts(body, this.clone(), [&locals[..], keys].concat())
                }
                _ => explainer.parts(definition.expr(), this.clone(), locals),
            };
            parts.extend(changes.iter().map(|(effect, counted)| explainer.effect(effect, *counted, this.clone())));
            parts
        })
    }

    /// `step` with its formula and parts, unless they were shown before.
    fn worked(
        &mut self,
        step: Step,
        reading: &Reading,
        formula: &str,
        parts: impl FnOnce(&mut Self) -> Vec<Step>,
    ) -> Step {
        if self.shown.len() >= MOST_STEPS || self.shown.contains(reading) {
            let note = if self.shown.len() >= MOST_STEPS { "not shown further" } else { "see above" };
            return Step { note: Some(note.to_owned()), ..step };
        }
        self.shown.push(reading.clone());
        Step { formula: Some(one_line(formula)), parts: parts(self), ..step }
    }

    fn effect(&mut self, effect: &Effect, counted: bool, subject: Option<Ref>) -> Step {
        let (world, change, operand) = (self.world, &effect.change, effect.operand());
        let entry: String = effect.keys.iter().map(|key| format!(".{}", key.key(world))).collect();
        let entry = entry.strip_prefix('.').map(|keys| format!(" for {keys}")).unwrap_or_default();
        let note = match (&change.stack, change.round) {
            (Some(word), _) if !counted => Some(format!("outdone, since `{word}` does not stack")),
            _ if !counted => Some("outdone".to_owned()),
            (_, Some(round)) if effect.operation() == Operation::Times => Some(format!("round: {}", round.word())),
            _ => None,
        };
        let parts = self.parts(operand, subject, effect.locals.clone());
        Step {
            name: format!("{}: {}{entry}", world.record(&effect.source).name, effect.operation().key()),
            value: effect.value.clone(),
            formula: (!parts.is_empty()).then(|| one_line(operand.span.as_str())),
            note,
            span: Some(change.span.clone()),
            parts,
        }
    }
}
