//! `odds`: the table of a roll's chances, and the geometry of its chart.

use dashu_int::UBig;
use serde::Serialize;
use tera::Context;

use super::functions::{Call, Called};
use crate::base::diagnostic::Diagnostic;
use crate::formula::{Budget, Dice, Distribution, Number, Range, Type, Value};
use crate::language::Catalogue;

const MOST_TOTALS: usize = 1_000;
const RARE: u32 = 1_000;
const LONG_TAIL: usize = 10;
const MOST_LABELS: usize = 22;
/// The plot, in the chart's own units.
const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 140.0;

#[derive(Serialize)]
struct Outcome {
    /// A number, or text such as `26+` for a folded tail.
    total: serde_json::Value,
    exact: String,
    chance: String,
    at_least: String,
    at_most: String,
    x: String,
    middle: String,
    y: String,
    height: String,
    labelled: bool,
}

pub fn odds(call: &mut Call) -> Called {
    let expr = call.compile(call.required("roll")?, Some(&Type::Dice))?;
    let context =
        match call.evaluator().run(&expr).map(|roll| roll.conform(&Type::Dice)) {
            Ok(Value::Dice(dice)) => context(&call.world().words, &dice),
            Ok(_) => Err(Diagnostic::error("none", &expr.span, "there is nothing to roll")
                .with_hint("give a fallback with `??`")),
            Err(problem) => Err(problem),
        };
    call.block(crate::prose::Region::Chart, &context.map_err(|problem| vec![problem])?)
}

fn context(words: &Catalogue, dice: &Dice) -> Result<Context, Diagnostic> {
    let mut context = chart(words, rows(dice)?);
    context.insert("roll", &dice.read_out(words));
    let hundredths = (&dice.rough_mean()? * &100_i64.into()).round();
    context.insert("mean", &words.figure((&hundredths * &Number::ratio(1, 100_u8)).to_string()));
    Ok(context)
}

/// How many of the totals at one end come up, together, less than once in [`RARE`] rolls.
fn tail<'a>(odds: &Distribution, from_the_end: impl Iterator<Item = &'a (i64, UBig)>) -> usize {
    let mut together = UBig::ZERO;
    from_the_end
        .take_while(|(_, ways)| {
            together += ways;
            &together * RARE < *odds.ways()
        })
        .count()
}

/// Each total with its chance. A tail that has no end, or is much the longer, is folded into one row.
fn rows(dice: &Dice) -> Result<Vec<(Range, Number)>, Diagnostic> {
    let (odds, bounds) = (dice.nearly_all(&mut Budget::default())?, dice.bounds());
    let (low, high) = (tail(&odds, odds.outcomes.iter()), tail(&odds, odds.outcomes.iter().rev()));
    let folded =
        |is_endless: bool, own: usize, other: usize| if is_endless || own > other + LONG_TAIL { own } else { 0 };
    let (low, high) = (folded(bounds.least().is_none(), low, high), folded(bounds.greatest().is_none(), high, low));
    let (below, rest) = odds.outcomes.split_at(low);
    let (listed, above) = rest.split_at(rest.len() - high);
    if listed.len() > MOST_TOTALS {
        return Err(Diagnostic::limit("this roll has too many totals to list", MOST_TOTALS));
    }
    let chance = |totals: &[(i64, UBig)]| odds.share(totals.iter().map(|(_, ways)| ways).sum::<UBig>());
    let first = below.last().map(|(high, _)| (Range { low: i64::MIN, high: *high }, chance(below)));
    let last = above.first().map(|(low, _)| (Range { low: *low, high: i64::MAX }, chance(above)));
    let listed = listed.iter().map(|(total, ways)| (Range { low: *total, high: *total }, odds.share(ways.clone())));
    Ok(first.into_iter().chain(listed).chain(last).collect())
}

fn chart(words: &Catalogue, chances: Vec<(Range, Number)>) -> Context {
    let percent = |chance: &Number| words.figure(chance.percent()).into_owned();
    let peak = chances.iter().map(|(_, chance)| chance).max().cloned().unwrap_or(Number::ONE);
    let (slot, label_every) = (WIDTH / chances.len() as f64, chances.len().div_ceil(MOST_LABELS));
    let bar = (slot * 0.8).min(56.0);
    let mut below = Number::ZERO;
    let outcomes = chances.iter().enumerate().map(|(at, (total, chance))| {
        let at_least = percent(&(&Number::ONE - &below));
        below = &below + chance;
        let (middle, height) =
            (slot * (at as f64 + 0.5), (HEIGHT * chance.approximate() / peak.approximate()).max(0.5));
        let [x, middle, y, height] =
            [middle - bar / 2.0, middle, HEIGHT - height, height].map(|length| format!("{length:.1}"));
        let (exact, at_most, labelled) =
            (words.figure(chance.to_string()).into_owned(), percent(&below), at % label_every == 0);
        let total = if total.low == total.high { total.low.into() } else { total.to_string().into() };
        Outcome { total, exact, chance: percent(chance), at_least, at_most, x, middle, y, height, labelled }
    });
    let mut context = Context::new();
    context.insert("outcomes", &outcomes.collect::<Vec<_>>());
    context.insert("peak", &percent(&peak));
    context.insert("bar_width", &format!("{bar:.1}"));
    context
}
