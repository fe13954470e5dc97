//! Finds what would give away a `hidden` value if it were told.

use std::collections::BTreeMap;

use crate::base::Span;
use crate::base::diagnostic::Diagnostic;
use crate::formula::{Body, Expr, ExprKind, Member, MessagePart, Record, Ref, Value, World};
use crate::model::{Check, Example, Game};

fn holds(expr: &Expr, test: &impl Fn(&ExprKind) -> bool) -> bool {
    test(&expr.kind) || expr.children().into_iter().any(|child| holds(child, test))
}

fn is_hidden(world: &World, part: &ExprKind) -> bool {
    match part {
        ExprKind::Rule(rule, _) => world[*rule].look.hidden,
        ExprKind::Get(_, kind, member) => world[*kind].look(*member).is_some_and(|look| look.hidden),
        ExprKind::Apply(kind, at, _) => world[*kind].fields[*at].look.hidden,
        _ => false,
    }
}

pub fn reads_hidden_field(world: &World, expr: &Expr) -> bool {
    holds(expr, &|part| {
        matches!(part, ExprKind::Get(.., Member::Field(_)) | ExprKind::Apply(..)) && is_hidden(world, part)
    })
}

pub fn message_is_secret(world: &World, check: &Check) -> bool {
    let holes =
        check.message.iter().filter_map(|part| if let MessagePart::Hole(hole) = part { Some(hole) } else { None });
    let mut quoted = holes.chain(check.clauses.iter().map(|clause| clause.expr()));
    reads_hidden_field(world, &check.that) || quoted.any(|expr| holds(expr, &|part| is_hidden(world, part)))
}

/// For each of an example's values, whether it reads a hidden one, itself or through those before it.
pub fn secret_lets(world: &World, example: &Example) -> Vec<bool> {
    let mut secret: Vec<bool> = vec![];
    for (_, expr) in &example.lets {
        let is_secret = |part: &ExprKind| match part {
            ExprKind::Local(slot, _) => secret.get(*slot) == Some(&true),
            _ => is_hidden(world, part),
        };
        secret.push(holds(expr, &is_secret));
    }
    secret
}

/// The places in the sources at which an error may quote a hidden value: where each ends, by its file and start.
#[derive(Default)]
pub struct Places(BTreeMap<(String, usize), usize>);

impl Places {
    pub fn of(game: &Game) -> Self {
        let (world, mut places) = (&game.world, Places::default());
        for definition in world.definition_ids().into_iter().map(|id| &world[id]) {
            if definition.look.hidden {
                places.add(&definition.source.span);
            } else {
                places.add_calls(world, definition.expr());
            }
        }
        for check in game.kind_checks.iter().flatten().chain(&game.game_checks) {
            if message_is_secret(world, check) {
                places.add(&check.that.span);
            }
        }
        for example in &game.examples {
            let secret = secret_lets(world, example);
            for expected in example.expectations.iter().filter(|expected| secret[expected.of]) {
                places.add(expected.written.span());
            }
        }
        for field in world.kinds.values().flat_map(|kind| &kind.fields) {
            // An illegal choice is told which condition it fails, and a bound is told with its value.
            let is_secret = |expr: &&Expr| field.look.hidden || holds(expr, &|part| is_hidden(world, part));
            for expr in field.choice.formulas().filter(is_secret) {
                places.add(&expr.span);
            }
        }
        for record in world.kinds.values().flat_map(|kind| &kind.records) {
            places.add_record(world, record, false);
        }
        places
    }

    /// A call that fails quotes its arguments, as `lookup` does.
    fn add_calls(&mut self, world: &World, expr: &Expr) {
        let is_call = matches!(expr.kind, ExprKind::Call(..) | ExprKind::Index(..) | ExprKind::Rule(..));
        if is_call && holds(expr, &|part| is_hidden(world, part)) {
            return self.add(&expr.span);
        }
        for child in expr.children() {
            self.add_calls(world, child);
        }
    }

    /// `is_secret` is for a record that is written inside a hidden field.
    fn add_record(&mut self, world: &World, record: &Record, is_secret: bool) {
        if is_secret {
            let items = record.ties.iter().flat_map(|ties| ties.items.iter()).map(|(.., span)| span);
            let stated = record.stated.iter().map(|stated| &stated.span);
            let waivers = record.waivers.iter().map(|waiver| &waiver.span);
            for span in items.chain(stated).chain(waivers).chain([&record.span]) {
                self.add(span);
            }
        }
        for ((field, value), written) in world[record.kind].fields.iter().zip(&record.fields).zip(&record.written) {
            let is_secret = is_secret || field.look.hidden;
            if let Some(span) = written.as_ref().filter(|_| is_secret) {
                self.add(span);
            }
            self.add_inside(world, value, is_secret);
        }
    }

    /// The place of a list or a map is only its opening, so what it holds needs places of its own.
    fn add_inside(&mut self, world: &World, value: &Value, is_secret: bool) {
        match value {
            Value::Record(Ref::Own(record)) => self.add_record(world, record, is_secret),
            Value::Carried(carried) if is_secret => match &carried.code.body {
                Body::Formula { expr, .. } => self.add(&expr.span),
                Body::Changes(changes) => {
                    for expr in changes.iter().flat_map(|change| change.formulas()) {
                        self.add(&expr.span);
                    }
                }
            },
            _ => {}
        }
        for inner in value.items().iter().chain(value.entries().iter().map(|(_, entry)| entry)) {
            self.add_inside(world, inner, is_secret);
        }
    }

    /// One inside another is left out, or it would be found in that one's stead.
    fn add(&mut self, span: &Span) {
        if self.end_of_place_at(span).is_none_or(|end| end < span.end()) {
            self.0.insert((span.path().to_owned(), span.start()), span.end());
        }
    }

    /// Of the place in which `span` starts.
    fn end_of_place_at(&self, span: &Span) -> Option<usize> {
        let ((path, _), end) = self.0.range(..=(span.path().to_owned(), span.start())).next_back()?;
        (path == span.path() && span.start() < *end).then_some(*end)
    }

    pub fn are_named_by(&self, error: &Diagnostic) -> bool {
        let mut spans = error.span().into_iter().chain(error.related().iter().map(|(span, _)| span));
        spans.any(|span| self.end_of_place_at(span).is_some())
    }
}
