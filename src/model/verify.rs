//! The pass that computes every value and holds the game to its checks, stated values and examples.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::covers::verify_covers;
use super::records::title;
use super::refusals::Refused;
use super::{Check, Game};
use crate::base::diagnostic::{Diagnostic, Report, map_reporting};
use crate::base::suggest::did_you_mean;
use crate::base::{Span, Tally, limits};
use crate::formula::{Budget, Evaluator, Expr, ExprKind, KindId, Member, Record, Ref, RuleId, Stated, Value, World};

/// How messages name a record, worked out only when one needs it.
type Title<'a> = &'a dyn Fn() -> String;

impl Game {
    pub fn verify(&self, report: &mut Report) {
        let world = &self.world;
        for kind in world.kinds.values() {
            kind.covers.iter().for_each(|covers| verify_covers(kind, covers, report));
        }
        let has_gaps = report.has_errors();
        let mut found = Report::default();
        self.verify_values(&mut found);
        // A miss in a table with a gap only follows from the gap.
        report.extend(found.into_iter().filter(|problem| !(has_gaps && problem.code() == "lookup")));
    }

    fn verify_values(&self, report: &mut Report) {
        let world = &self.world;
        let is_past_limit = |report: &Report| report.iter().any(|problem| problem.code() == "limit");
        let steps = Tally::default();
        // Says whether `work` keeps within every limit.
        let counted = |place: &Span, report: &mut Report, work: &dyn Fn(&mut Report)| {
            let mut own = Report::default();
            if !steps.admits(Budget::spent_on(|| work(&mut own)) as usize, limits::GAME_STEPS) {
                let limit = format!("{} steps", limits::GAME_STEPS);
                let problem = Diagnostic::limit("the game's values together take too long to work out", limit);
                own.push(problem.at(place).with_hint("make what each record works out alike a constant"));
            }
            let is_within = !is_past_limit(&own);
            report.extend(own);
            is_within
        };
        for rule in (0..world.rules.len()).map(RuleId).filter(|rule| world[*rule].parameters.is_empty()) {
            if !counted(&world[rule].source.span, report, &|own| drop(own.ok(world.constant(rule)))) {
                return;
            }
        }
        // Each record past a limit would take as long to refuse as the first, so only that one is reported.
        let first_past_limit = AtomicUsize::new(usize::MAX);
        let records: Vec<(usize, Ref)> = world.kind_ids().flat_map(|kind| world.refs(kind)).enumerate().collect();
        let reports = map_reporting(records, report, |(at, record), _| {
            let mut own = Report::default();
            if at < first_past_limit.load(Ordering::Relaxed)
                && !counted(&world.record(&record).span, &mut own, &|own| self.verify_record(&record, own))
            {
                first_past_limit.fetch_min(at, Ordering::Relaxed);
            }
            own
        });
        report.extend(reports.into_iter().take(first_past_limit.into_inner().saturating_add(1)).flatten());
        for check in &self.game_checks {
            if !is_past_limit(report) {
                counted(&check.name.span, report, &|own| run_check(world, check, None, &mut [], own));
            }
        }
        for example in &self.examples {
            if !is_past_limit(report) {
                counted(&example.id.span, report, &|own| own.extend(example.failures(world)));
            }
        }
    }

    /// Verifies one record and the inline records in it.
    pub fn verify_record(&self, reference: &Ref, report: &mut Report) {
        let record = self.world.record(reference);
        self.verify_titled(reference, &|| title(&self.world[record.kind], record), report);
    }

    fn verify_titled(&self, reference: &Ref, title: Title, report: &mut Report) {
        let (world, record) = (&self.world, self.world.record(reference));
        for (field, value) in world[record.kind].fields.iter().zip(&record.fields) {
            self.verify_inline(value, &|| format!("{}, `{}`", title(), field.name), report);
        }
        let mut computed = true;
        for at in 0..record.derived.len() {
            if let Err(problem) = world.read(reference, Member::Derived(at)) {
                let past_limit = problem.code() == "limit";
                report.push(problem);
                computed = false;
                if past_limit {
                    return;
                }
            }
        }
        let mut needed = vec![!computed; record.waivers.len()];
        for stated in &record.stated {
            match (stated_conflict(world, reference, title, stated), stated.waiver) {
                (Some(_), Some(waiver)) => needed[waiver] = true,
                (conflict, _) => report.extend(conflict),
            }
        }
        let (kind, checks) = (&world[record.kind], self.checks_of(record.kind));
        for at in (0..kind.fields.len()).filter(|at| record.ties.is_some() && kind.fields[*at].is_judged()) {
            judge(world, (reference, title), at, &mut needed, report);
        }
        checks.iter().for_each(|check| run_check(world, check, Some((reference, title)), &mut needed, report));
        let waivable = self.waivable(record.kind);
        // A waiver under a former name is needed if any of its successors is.
        let used: Vec<&Span> =
            record.waivers.iter().zip(needed).filter_map(|(one, is)| is.then_some(&one.span)).collect();
        for waiver in &record.waivers {
            let name = &waiver.path[0];
            if !waivable.clone().any(|known| known == name) {
                let message = format!("`{}` have no check, choice or derived value `{name}`", kind.name);
                report.push(
                    Diagnostic::error("unknown-name", &waiver.span, message)
                        .with_hint(did_you_mean(name, waivable.clone())),
                );
            } else if !used.contains(&&waiver.span) {
                let message = format!("{} no longer needs the waiver of `{}`", title(), waiver.path.join("."));
                let hint = match waiver.path[1..].join(".") {
                    entry if entry.is_empty() => "remove it from `allow`".to_owned(),
                    entry => format!("remove it from `allow`, unless `{entry}` is misspelt"),
                };
                report.push(Diagnostic::warning("unused-waiver", &waiver.span, message).with_hint(hint));
            }
        }
    }

    /// The names that `allow` can give in a record of `kind`.
    pub fn waivable(&self, kind: KindId) -> impl Iterator<Item = &str> + Clone {
        let (checks, kind) = (self.checks_of(kind).iter().map(|check| &check.name), &self.world[kind]);
        let choices = kind.fields.iter().filter(|field| field.is_judged()).map(|field| &field.name);
        checks.chain(choices).chain(kind.derived.iter().map(|derived| &derived.name)).map(|name| name.as_str())
    }

    /// A record with no name is known by the `place` where it stands.
    fn verify_inline(&self, value: &Value, place: Title, report: &mut Report) {
        if let Value::Record(reference @ Ref::Own(record)) = value {
            self.verify_titled(reference, &|| if record.named { record.name.to_string() } else { place() }, report);
        }
        for (item, position) in value.items().iter().zip(1usize..) {
            self.verify_inline(item, &|| format!("{}, entry {position}", place()), report);
        }
        for (key, entry) in value.entries() {
            self.verify_inline(entry, &|| format!("{}, under `{}`", place(), key.key(&self.world)), report);
        }
    }
}

/// Whether a value as written matches one as computed. Inline records match by what they hold.
pub fn agrees(written: &Value, computed: &Value, world: &World) -> bool {
    written.same(&computed.without_repeated_keys()) || written.to_json(world) == computed.to_json(world)
}

fn stated_conflict(world: &World, reference: &Ref, title: Title, stated: &Stated) -> Option<Diagnostic> {
    let record = world.record(reference);
    let definition = &world[record.kind].derived[stated.derived];
    let has_winner = record.stated.iter().any(|other| other.derived == stated.derived && other.waiver.is_some());
    let whole = if has_winner {
        world.compute(reference, stated.derived)
    } else {
        world.read(reference, Member::Derived(stated.derived))
    };
    let whole = match whole {
        Ok(whole) => whole,
        Err(problem) => return Some(problem),
    };
    let computed = stated.keys.iter().try_fold(&whole, |map, key| map.entry(key));
    let computed = computed.cloned().unwrap_or_else(|| definition.ty().innermost().absent());
    if agrees(&stated.value, &computed, world) {
        return None;
    }
    let name = entry_name(&definition.name, &stated.keys, world);
    let (written, computed) = (stated.value.show(world), computed.show(world));
    let message = format!("{} states `{name}` as {written}, but the formula gives {computed}", title());
    let problem =
        Diagnostic::error("stated-value", &stated.span, message).with_related(&definition.source.span, "the formula");
    Some(
        problem
            .with_hint(format!("write {computed}, or keep {written} on purpose with `allow: {{{name}: the reason}}`")),
    )
}

fn entry_name(name: &str, keys: &[Value], world: &World) -> String {
    keys.iter().fold(name.to_owned(), |name, key| format!("{name}.{}", key.key(world)))
}

/// Holds a field to its choice, and marks in `needed` each waiver that excuses a refusal.
fn judge(world: &World, (subject, title): (&Ref, Title), at: usize, needed: &mut [bool], report: &mut Report) {
    let record = world.record(subject);
    let name = &world[record.kind].fields[at].name;
    let refusals = world.refusals(subject, at).unwrap_or_else(|problem| {
        needed.fill(true);
        let context = format!("while checking `{name}` of {}", title());
        report.push(if problem.has_related() { problem } else { problem.with_related(&record.span, context) });
        vec![]
    });
    for refusal in refusals {
        match record.waivers.iter().position(|waiver| waiver.covers(name, refusal.item.as_slice(), world)) {
            Some(waiver) => needed[waiver] = true,
            None => report.push(Refused { world, subject, at, refusal }.diagnostic(&title())),
        }
    }
}

/// Marks in `needed` each waiver of the record that excuses a failure.
fn run_check(world: &World, check: &Check, this: Option<(&Ref, Title)>, needed: &mut [bool], report: &mut Report) {
    let title = || this.map(|(_, title)| title()).unwrap_or_default();
    let this = this.map(|(reference, _)| reference);
    let record = this.map(|this| world.record(this));
    let outcome = Evaluator::new(world, this.cloned()).for_each(&check.clauses, |evaluator| {
        if evaluator.truth(&check.that)? {
            return Ok(());
        }
        let keys = evaluator.locals.clone();
        if let Some(at) =
            record.and_then(|record| record.waivers.iter().position(|w| w.covers(&check.name, &keys, world)))
        {
            needed[at] = true;
            return Ok(());
        }
        let message = check.describe(evaluator, world)?;
        let subject =
            keys.iter().rev().find_map(|key| if let Value::Record(key) = key { Some(world.record(key)) } else { None });
        let problem = match record {
            Some(record) => {
                let own = keys.iter().rev().find(|key| is_written_in(record, key));
                let inline = if let Some(Value::Record(own)) = own { Some(&world.record(own).span) } else { None };
                let span = inline.unwrap_or_else(|| culprit(world, record, check));
                let waiver = entry_name(&check.name, &keys, world);
                Diagnostic::error("check", span, format!("{}: {message}", title()))
                    .with_hint(format!("if this is on purpose, say why: `allow: {{{waiver}: the reason}}`"))
            }
            None => Diagnostic::error("check", subject.map_or(&check.name.span, |subject| &subject.span), message)
                .with_hint(format!("mend the data, or change the check `{}`", check.name)),
        };
        report.push(
            problem.with_related(&check.that.span, format!("the check `{}`", check.name)).with_severity(check.severity),
        );
        Ok(())
    });
    if let Err(problem) = outcome {
        needed.fill(true);
        report.push(match record {
            Some(record) if !problem.has_related() => {
                problem.with_related(&record.span, format!("while checking {}", title()))
            }
            _ => problem,
        });
    }
}

/// Whether `item` is an inline record that was written inside `record`, and not in the data or a default.
fn is_written_in(record: &Record, item: &Value) -> bool {
    fn holds(value: &Value, item: &Value) -> bool {
        match value {
            Value::Record(Ref::Own(inner)) => value == item || is_written_in(inner, item),
            _ => value.items().iter().chain(value.entries().iter().map(|(_, entry)| entry)).any(|one| holds(one, item)),
        }
    }
    record.fields.iter().zip(&record.written).any(|(value, written)| written.is_some() && holds(value, item))
}

/// The one field of the record that a check rests on, or else the record itself.
fn culprit<'a>(world: &World, record: &'a Record, check: &Check) -> &'a Span {
    let mut members = vec![];
    let mut pending: Vec<&Expr> = check.clauses.iter().map(|clause| clause.expr()).chain([&check.that]).collect();
    while let Some(expr) = pending.pop() {
        match &expr.kind {
            ExprKind::Get(owner, _, member) if matches!(owner.kind, ExprKind::This) && !members.contains(member) => {
                members.push(*member);
                if let Member::Derived(at) = member {
                    pending.push(world[record.kind].derived[*at].expr());
                }
            }
            _ => pending.extend(expr.children()),
        }
    }
    let mut written = members
        .iter()
        .filter_map(|member| if let Member::Field(at) = member { record.written[*at].as_ref() } else { None });
    written.next().filter(|_| written.next().is_none()).unwrap_or(&record.span)
}
