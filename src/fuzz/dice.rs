//! Dice read back as they print, and their bounds, mean and odds agree.

use crate::base::Text;
use crate::base::diagnostic::Report;
use crate::formula::{Budget, Dice, Number, Range, parse_dice};

/// Odds over more totals than this would slow the search.
const MOST_TOTALS: i64 = 300;

pub fn dice(text: &Text, report: &mut Report) {
    let Some(dice) = report.ok(parse_dice(text)) else { return };
    let spellings = [dice.spelling()].into_iter().chain(dice.prints_whole().then(|| dice.to_string()));
    for printed in spellings.filter(|printed| printed.len() < 2_000 && dice.terms.len() < 50) {
        assert_eq!(parse_dice(&Text::detached("printed", &printed)).as_ref(), Ok(&dice));
    }
    let (bounds, (low, high)) = (dice.bounds(), dice.usual_bounds());
    if high - low >= MOST_TOTALS {
        return;
    }
    let window = Range { low, high };
    let Ok(distribution) = dice.distribution_over(window, &mut Budget::default()) else { return };
    let (least, greatest) = distribution.bounds();
    assert!(bounds.least().is_none_or(|low| low == least) && bounds.greatest().is_none_or(|high| high == greatest));
    if bounds.least().and(bounds.greatest()).is_some() {
        return assert_eq!(dice.mean(&mut Budget::default()), Ok(distribution.mean()));
    }
    // The chance of a total does not depend on how far past it the odds are worked out.
    let further = Range { low: low - 7, high: high + 7 };
    if let (Some(near), Some(far)) = (chances(&dice, window, window), chances(&dice, further, window)) {
        assert!(near == far, "the odds of {dice} depend on their window");
    }
}

fn chances(dice: &Dice, worked_out: Range, kept: Range) -> Option<Vec<(i64, Number)>> {
    let distribution = dice.distribution_over(worked_out, &mut Budget::default()).ok()?;
    Some(distribution.chances().filter(|(total, _)| (kept.low..=kept.high).contains(total)).collect())
}
