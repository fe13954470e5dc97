//! Gathers what a character's records do to one of its values, and applies that free of order.

use std::cmp::Ordering;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Evaluated, Evaluator, absent, as_dice, as_number};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::formula::{Call, Change, Expr, FieldId, Member, Number, Op, Operation, Ref, Rounding, Type, Value, World};

/// One operation of one change, as it turns out for a character.
pub struct Effect {
    pub source: Ref,
    pub change: Arc<Change>,
    /// Its place among the change's operations.
    at: usize,
    /// Lead to the entry that it changes.
    pub keys: Vec<Value>,
    /// What the change's formulas saw.
    pub locals: Vec<Value>,
    pub value: Value,
}

/// An effect, and its place among all those on the value.
type Numbered<'e> = (usize, &'e Effect);

/// Of a bonus or a penalty. Dice that tie are told apart by their spelling, so that their order does not matter.
type Size = (Number, String);

impl Effect {
    pub fn operation(&self) -> Operation {
        self.change.operations[self.at].0
    }

    pub fn operand(&self) -> &Expr {
        &self.change.operations[self.at].1
    }

    fn number(&self) -> Evaluated<Number> {
        as_number(self.value.clone(), self.operand())
    }
}

fn too_many_changes() -> Diagnostic {
    Diagnostic::limit("too many changes apply to one record", limits::APPLIED_CHANGES)
        .with_hint("let one change add the whole amount, as in `add: 2 * count(worn)`")
}

impl World {
    /// The calls that an entry of `changed_by` comes to, as a list.
    fn sources(&self, subject: &Ref, changer: usize) -> Evaluated {
        let record = self.record(subject);
        let gather = || {
            let mut evaluator = Evaluator::new(self, Some(subject.clone()));
            let mut calls = vec![];
            let given = evaluator.eval(&self[record.kind].changed_by[changer].expr)?;
            self.add_calls(&given, &self[record.kind].changed_by[changer].fields, &mut calls);
            if calls.len() > limits::APPLIED_CHANGES {
                return Err(too_many_changes().at(&record.span));
            }
            let muted = record.trial().map_or(&[][..], |(_, items)| items);
            let calls = calls.into_iter().filter(|call: &Arc<Call>| !muted.contains(&call.record));
            Ok(Value::list(calls.map(Value::Call)))
        };
        record.ties.as_ref().map_or_else(gather, |ties| self.prose.recall(&ties.sources[changer], gather))
    }

    fn add_calls(&self, given: &Value, fields: &[FieldId], calls: &mut Vec<Arc<Call>>) {
        match given {
            _ if calls.len() > limits::APPLIED_CHANGES => {}
            Value::Call(call) => calls.push(call.clone()),
            Value::Record(record) => {
                let call = |field| Arc::new(Call { record: record.clone(), field, arguments: vec![] });
                calls.extend(fields.iter().map(|(_, at)| call(*at)));
            }
            _ => given.items().iter().for_each(|item| self.add_calls(item, fields, calls)),
        }
    }
}

impl Evaluator<'_> {
    /// All that is done to a derived value of the evaluator's record, in the order of `changed_by`.
    pub fn effects(&mut self, target: usize) -> Evaluated<Vec<Effect>> {
        let (world, mut effects) = (self.world, vec![]);
        let Some(subject) = self.this.clone() else { return Ok(effects) };
        let changers = world[world.record(&subject).kind].changed_by.iter().enumerate();
        for (at, _) in changers.filter(|(_, changer)| changer.targets.contains(&target)) {
            for call in world.sources(&subject, at)?.items() {
                let Value::Call(call) = call else { continue };
                let Value::Carried(carried) = world.read(&call.record, Member::Field(call.field))? else { continue };
                // Looking through them is work too.
                let looked_at = 1 + carried.code.changes().len() as u64 / 16;
                self.budget.spend(looked_at).map_err(|problem| problem.at(&carried.code.span))?;
                for change in carried.code.changes().iter().filter(|change| change.target == target) {
                    self.locals =
                        [Value::Record(call.record.clone())].into_iter().chain(call.arguments.clone()).collect();
                    self.for_each(&change.clauses, |turn| turn.add_effects(&call.record, change, &mut effects))?;
                }
            }
        }
        Ok(effects)
    }

    fn add_effects(&mut self, source: &Ref, change: &Arc<Change>, effects: &mut Vec<Effect>) -> Evaluated<()> {
        if let Some(when) = &change.when
            && !self.truth(when)?
        {
            return Ok(());
        }
        let keys: Vec<Value> = change.keys().into_iter().map(|key| self.present(key)).collect::<Evaluated<_>>()?;
        for (at, (operation, operand)) in change.operations.iter().enumerate() {
            let value = if *operation == Operation::Set { self.eval(operand) } else { self.present(operand) }?;
            self.weigh(&value)?;
            if effects.len() == limits::APPLIED_CHANGES {
                return Err(too_many_changes().at(&change.span));
            }
            let (source, change, keys, locals) = (source.clone(), change.clone(), keys.clone(), self.locals.clone());
            effects.push(Effect { source, change, at, keys, locals, value });
        }
        Ok(())
    }

    /// Applies `effects` to `value`, which `depth` keys lead to. Also gives, for each, whether it counted anywhere.
    pub fn changed(
        &mut self,
        value: Value,
        ty: &Type,
        effects: &[Effect],
        depth: usize,
    ) -> Evaluated<(Value, Vec<bool>)> {
        let mut counted = vec![false; effects.len()];
        let numbered: Vec<Numbered> = effects.iter().enumerate().collect();
        let value = self.change_entries(value, ty, &numbered, depth, &mut counted)?;
        Ok((value, counted))
    }

    fn change_entries(
        &mut self,
        value: Value,
        ty: &Type,
        effects: &[Numbered],
        depth: usize,
        counted: &mut [bool],
    ) -> Evaluated {
        self.budget.spend(effects.len() as u64)?;
        let (key_type, entry_type) = match ty {
            _ if effects.is_empty() => return Ok(value),
            Type::Map(key, entry) => (key, entry),
            _ => return self.change_one(value, ty, effects, counted),
        };
        let mut entries = value.entries().to_vec();
        let mut by_key: FxHashMap<&Value, Vec<Numbered>> =
            value.entries().iter().map(|(key, _)| (key, vec![])).collect();
        let mut for_all = vec![];
        for numbered in effects {
            let Some(key) = numbered.1.keys.get(depth) else {
                for_all.push(*numbered);
                continue;
            };
            let create = || {
                entries.push((key.clone(), entry_type.absent()));
                vec![]
            };
            by_key.entry(key).or_insert_with(create).push(*numbered);
        }
        self.budget.spend(entries.len() as u64)?;
        for (key, entry) in &mut entries {
            let mut own = [&for_all[..], &by_key[&*key]].concat();
            own.sort_by_key(|(at, _)| *at);
            *entry = self.change_entries(entry.clone(), entry_type, &own, depth + 1, counted)?;
        }
        Ok(if entries.len() > value.entries().len() {
            Value::ordered_map(entries, key_type)
        } else {
            Value::map(entries)
        })
    }

    fn change_one<'e>(
        &mut self,
        mut value: Value,
        ty: &Type,
        effects: &[Numbered<'e>],
        counted: &mut [bool],
    ) -> Evaluated {
        let [sets, additions, factors, floors, ceilings] = Operation::ALL.map(|operation| {
            effects.iter().copied().filter(|(_, one)| one.operation() == operation).collect::<Vec<_>>()
        });
        let mut count = |effects: &[Numbered]| effects.iter().for_each(|(at, _)| counted[*at] = true);
        let sets = self.winners(sets, ty)?;
        value = sets.first().map_or(value, |(_, set)| set.value.clone());
        count(&sets);
        if let (Value::None, Some((_, effect))) =
            (&value, effects.iter().find(|one| one.1.operation() != Operation::Set))
        {
            return Err(absent(&effect.change.to));
        }
        let additions = self.stacked(additions, ty)?;
        value = self.added(value, ty, &additions)?;
        count(&additions);
        for (_, factor) in &factors {
            let to = &factor.change.to;
            value = self.arithmetic(Op::Multiply, (value, to), (factor.value.clone(), factor.operand()))?;
        }
        count(&factors);
        if let (Value::Number(number), Some(round)) =
            (&value, factors.iter().filter_map(|one| one.1.change.round).min())
        {
            value = Value::Number(match round {
                Rounding::Down => number.floor(),
                Rounding::Nearest => number.round(),
                Rounding::Up => number.ceil(),
            });
        }
        for (bounds, beyond) in [(floors, Ordering::Greater), (ceilings, Ordering::Less)] {
            let is_beyond =
                |a: &Value, b: &Value| matches!((a, b), (Value::Number(a), Value::Number(b)) if a.cmp(b) == beyond);
            let tighter = |a: Numbered<'e>, b: Numbered<'e>| if is_beyond(&b.1.value, &a.1.value) { b } else { a };
            let Some(tightest) = bounds.into_iter().reduce(tighter) else { continue };
            count(&[tightest]);
            if is_beyond(&tightest.1.value, &value) {
                value = tightest.1.value.clone();
            }
        }
        Ok(value.conform(ty))
    }

    /// The `set`s of the highest priority, which must agree.
    fn winners<'e>(&self, mut sets: Vec<Numbered<'e>>, ty: &Type) -> Evaluated<Vec<Numbered<'e>>> {
        let highest = sets.iter().map(|(_, set)| set.change.priority).max();
        sets.retain(|(_, set)| Some(set.change.priority) == highest);
        let value_of = |set: &Effect| set.value.clone().conform(ty);
        let (Some(subject), Some((_, first))) = (&self.this, sets.first()) else { return Ok(sets) };
        let Some((_, other)) = sets.iter().find(|(_, set)| !value_of(set).same(&value_of(first))) else {
            return Ok(sets);
        };
        let (world, subject) = (self.world, self.world.record(subject));
        let [(first_name, first_value), (other_name, other_value)] =
            [first, other].map(|set| (&world.record(&set.source).name, set.value.show(world)));
        let message = format!(
            "{} has both {first_name}, which sets `{}` to {first_value}, and {other_name}, which sets it to {other_value}",
            subject.name, world[subject.kind].derived[first.change.target].name
        );
        Err(Diagnostic::error("conflict", &subject.span, message)
            .with_related(&first.change.span, format!("{first_name} sets it here"))
            .with_related(&other.change.span, format!("{other_name} sets it here"))
            .with_hint("give up one of them, or give the change that is to win a higher `priority`"))
    }

    /// Leaves, of those with one `stack` word, the best bonus and the worst penalty.
    fn stacked<'e>(&mut self, additions: Vec<Numbered<'e>>, ty: &Type) -> Evaluated<Vec<Numbered<'e>>> {
        let mut best: FxHashMap<(&str, bool), (Size, usize)> = FxHashMap::default();
        for (at, addition) in &additions {
            let Some(word) = &addition.change.stack else { continue };
            let (mean, spelling) = match ty {
                Type::Dice => {
                    let mean = as_dice(addition.value.clone(), addition.operand())?.mean(&mut self.budget)?;
                    (mean, addition.value.key(self.world))
                }
                _ => (addition.number()?, String::new()),
            };
            let (pile, size) = ((&**word, mean < Number::ZERO), (mean.abs(), spelling));
            if best.get(&pile).is_none_or(|(most, _)| size > *most) {
                best.insert(pile, (size, *at));
            }
        }
        let kept: rustc_hash::FxHashSet<usize> = best.into_values().map(|(_, at)| at).collect();
        Ok(additions.iter().copied().filter(|(at, one)| one.change.stack.is_none() || kept.contains(at)).collect())
    }

    fn added(&mut self, mut value: Value, ty: &Type, additions: &[Numbered]) -> Evaluated {
        let mut additions: Vec<&Effect> = additions.iter().map(|(_, addition)| *addition).collect();
        if matches!(ty, Type::List(_)) && !additions.is_empty() {
            let more = additions.into_iter().flat_map(|addition| match addition.operand().ty.nesting() {
                nesting if nesting == ty.nesting() => addition.value.items(),
                _ => std::slice::from_ref(&addition.value),
            });
            return Ok(Value::list(value.items().iter().chain(more).cloned()));
        }
        if *ty == Type::Dice {
            // A sum of dice keeps its terms in the order that they were added.
            additions.sort_by_cached_key(|addition| addition.value.key(self.world));
        }
        for addition in additions {
            let to = &addition.change.to;
            value = self.arithmetic(Op::Add, (value, to), (addition.value.clone(), addition.operand()))?;
        }
        Ok(value)
    }
}
