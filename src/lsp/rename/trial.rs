//! A game before or after a renaming, and whether the two are the same game.

use std::hash::{Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHasher};

use super::Refusable;
use super::plan::Plan;
use super::renaming::Renaming;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::formula::{Ref, RuleId, Value, World};
use crate::lsp::checking::{Outcome, Step, fill, fill_translations};
use crate::lsp::parts::Part;
use crate::lsp::snapshot::Snapshot;
use crate::lsp::survey::{Survey, Symbol};
use crate::source::Sources;

pub struct Trial {
    pub snapshot: Arc<Snapshot>,
    pub surveys: Vec<(Part, Survey)>,
    warnings: Vec<Diagnostic>,
    /// How many lines each chapter comes to.
    lines: Vec<usize>,
}

fn told(problem: &Diagnostic) -> String {
    let place = problem.span().map(|span| {
        let name = std::path::Path::new(span.path()).file_name().unwrap_or_default().to_string_lossy();
        format!(" ({name}, line {})", span.line())
    });
    format!("{}{}.", problem.message(), place.unwrap_or_default())
}

impl Trial {
    /// `Err` tells the game's first error.
    pub fn of(sources: &dyn Sources, lineage: &[PathBuf]) -> Refusable<Trial> {
        let (mut step, mut loaded, mut report, mut lines) = (Step::Load, None, Report::default(), vec![]);
        while !matches!(step, Step::Fill(_) | Step::Done) {
            let Outcome { next, problems, snapshot } = step.take(sources, lineage);
            report.extend(problems.into_iter().flat_map(|(_, problems)| problems));
            (step, loaded) = (next, snapshot.or(loaded));
        }
        if let Step::Fill(game) = &step
            && let Some(book) = fill(game, &mut report)
        {
            lines = book.chapters.iter().map(|chapter| chapter.prose.text.lines().count()).collect();
            fill_translations(game, &mut report);
        }
        let (errors, warnings): (Vec<_>, Vec<_>) = report.finish().into_iter().partition(Diagnostic::is_error);
        let Some(snapshot) = loaded.filter(|_| errors.is_empty()) else {
            return Err(errors.first().map(told).unwrap_or_default());
        };
        Ok(Trial { surveys: snapshot.survey_all(sources, |_| true), snapshot, warnings, lines })
    }

    /// `Err` tells how the game `after` differs, in more than the name.
    pub fn compare(&self, after: &Trial, renaming: &Renaming, plan: &Plan) -> Refusable<()> {
        let count = |trial: &Trial, code: &str| trial.warnings.iter().filter(|it| it.code() == code).count();
        if let Some(warning) = after.warnings.iter().find(|it| count(after, it.code()) > count(self, it.code())) {
            return Err(told(warning));
        }
        self.compare_meanings(after, plan)?;
        let (old, new) = (self.snapshot.world(), after.snapshot.world());
        if let Some((name, _)) = figures(old).zip(figures(new)).find(|(a, b)| a.1 != b.1).map(|(before, _)| before) {
            return Err(format!("`{name}` would have other values."));
        }
        let mut chapters = self.snapshot.game.chapters.keys().zip(self.lines.iter().zip(&after.lines));
        if let Some((chapter, _)) = chapters.find(|(_, (before, after))| before != after) {
            return Err(format!(
                "{chapter} would come out otherwise. It may compare something with the old name as text."
            ));
        }
        let name = renaming.symbol.name();
        let still_opens = match (&renaming.symbol, renaming.symbol.as_record(old)) {
            (_, Some(Ref::Listed(kind, at))) => new.matches(kind, name) == [at],
            (Symbol::Member(kind, _), _) if renaming.symbol.as_member(old).is_some() => {
                new.kinds[kind].current(name) == renaming.new
            }
            _ => true,
        };
        if still_opens { Ok(()) } else { Err(format!("a player's file that has `{name}` would no longer open.")) }
    }

    /// The words that meant one thing must all mean one thing still, and no other word may come to mean it.
    fn compare_meanings(&self, after: &Trial, plan: &Plan) -> Refusable<()> {
        let later: FxHashMap<&PathBuf, &Survey> =
            after.surveys.iter().map(|(part, survey)| (&part.path, survey)).collect();
        let (mut becomes, mut was) = (FxHashMap::default(), FxHashMap::default());
        for (part, survey) in &self.surveys {
            let mut others = later.get(&plan.moved(&part.path)).into_iter().flat_map(|survey| &survey.mentions);
            for mention in &survey.mentions {
                let is_same = others.next().is_some_and(|other| {
                    *becomes.entry(&mention.symbol).or_insert(&other.symbol) == &other.symbol
                        && *was.entry(&other.symbol).or_insert(&mention.symbol) == &mention.symbol
                });
                if !is_same {
                    let place = part.file.span(mention.range.clone());
                    let (word, line) = (place.as_str(), place.line());
                    return Err(format!("`{word}` in {}, line {line}, would come to mean something else.", part.name));
                }
            }
        }
        Ok(())
    }
}

/// A digest of each constant and of each record's values, with its name.
fn figures(world: &World) -> impl Iterator<Item = (&str, u64)> {
    let digest = |values: &mut dyn Iterator<Item = Value>| {
        let mut hasher = FxHasher::default();
        values.for_each(|value| take_in(&value, &mut hasher));
        hasher.finish()
    };
    let constants = (0..world.rules.len()).map(RuleId).filter(|rule| world[*rule].parameters.is_empty());
    let constants =
        constants.map(move |rule| (world[rule].name.as_str(), digest(&mut world.constant(rule).into_iter())));
    let records = world.kind_ids().flat_map(move |kind| {
        world.refs(kind).zip(&world[kind].records).map(move |(reference, record)| {
            (&*record.id, digest(&mut world[kind].values().filter_map(|member| world.read(&reference, member).ok())))
        })
    });
    constants.chain(records)
}

/// Texts are left out, since they may hold the name.
fn take_in(value: &Value, hasher: &mut FxHasher) {
    match value {
        Value::Record(Ref::Own(record)) => record.fields.iter().for_each(|field| take_in(field, hasher)),
        Value::List(items) => items.iter().for_each(|item| take_in(item, hasher)),
        Value::Map(entries) => entries.iter().for_each(|(_, entry)| take_in(entry, hasher)),
        Value::Text(_) | Value::Carried(_) | Value::Call(_) | Value::Picture(_) => 0_u8.hash(hasher),
        _ => value.hash(hasher),
    }
}
