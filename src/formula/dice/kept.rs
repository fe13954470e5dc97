//! The odds of the dice kept from a pool, without listing every roll. Faces are dealt out from the top.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::{Die, Keep, Made};
use crate::formula::distribution::charge;
use crate::formula::{Budget, Distribution};

/// The ways of each sum.
type Sums = BTreeMap<i64, UBig>;
/// The ways of each sum, by how far it is below the greatest. Numbered dice leave no gaps, so a list serves.
type Shortfalls = Vec<UBig>;

/// Each die is exact at least as far as `ceiling`.
pub fn sum(keep: &Keep, ceiling: i64, budget: &mut Budget) -> Made<Distribution> {
    let count = keep.count as usize;
    let numbered = keep.pool.iter().map(|group| match group.die {
        Die::Numbered(sides) => Some((group.count as usize, sides as usize)),
        _ => None,
    });
    if let Some(pool) = numbered.collect::<Option<Vec<_>>>() {
        let first = if keep.highest { 0 } else { pool.iter().map(|(count, _)| count).sum::<usize>() - count };
        return of_numbered(&pool, first..first + count, budget);
    }
    let mut pool = vec![];
    for group in &keep.pool {
        pool.push((group.count as usize, group.die.odds_through(Some(&ceiling), budget)?));
    }
    of_any(pool, keep, budget)
}

/// Each kept die that shows its top face adds a roll of `extra`.
pub fn then_exploded(keep: &Keep, extra: &Distribution, budget: &mut Budget) -> Made<Distribution> {
    // With each face multiplied by `base`, and 1 added to the top one, a sum's remainder counts its top faces.
    let (group, base) = (&keep.pool[0], keep.count + 1);
    let mut marked = group.die.odds(0, budget)?.times(base);
    if let Some((top, _)) = marked.outcomes.last_mut() {
        *top += 1;
    }
    let mut by_tops: Vec<Sums> = vec![Sums::new(); base as usize];
    for (sum, ways) in of_any(vec![(group.count as usize, marked)], keep, budget)?.outcomes {
        by_tops[sum.rem_euclid(base) as usize].insert(sum.div_euclid(base), ways);
    }
    // By Horner's rule. The extra dice that are not rolled still multiply the ways.
    let mut odds = Distribution::new(by_tops.pop().unwrap_or_default());
    let mut unrolled = UBig::ONE;
    for sums in by_tops.into_iter().rev() {
        unrolled *= extra.ways();
        let mut merged: Sums = odds.plus(extra, budget)?.outcomes.into_iter().collect();
        for (sum, ways) in sums {
            *merged.entry(sum).or_default() += ways * &unrolled;
        }
        odds = Distribution::new(merged);
    }
    Ok(odds)
}

fn spread(from: &Sums, into: &mut Sums, gain: i64, factor: &UBig) {
    for (sum, ways) in from {
        *into.entry(sum + gain).or_default() += ways * factor;
    }
}

/// The state is how many dice of each group are placed, and their sum.
fn of_any(pool: Vec<(usize, Distribution)>, keep: &Keep, budget: &mut Budget) -> Made<Distribution> {
    // The lowest dice are the highest of their negatives.
    let (sign, kept) = (if keep.highest { 1 } else { -1 }, keep.count as usize);
    let bits = pool.iter().map(|(count, die)| count * die.ways().bit_len()).sum();
    let counts: Vec<usize> = pool.iter().map(|(count, _)| *count).collect();
    let mut undealt: Vec<UBig> = pool.iter().map(|(_, die)| die.ways().clone()).collect();
    let mut faces = BTreeSet::new();
    for (group, (_, die)) in pool.into_iter().enumerate() {
        faces.extend(die.outcomes.into_iter().map(|(face, ways)| (face * sign, group, ways)));
    }
    let mut states = BTreeMap::from([(vec![0; counts.len()], Sums::from([(0, UBig::ONE)]))]);
    let mut finished = Sums::new();
    for (face, group, ways) in faces.into_iter().rev() {
        let work = states.values().map(|sums| 2 * sums.len() + counts.len()).sum::<usize>();
        charge(budget, work * (counts[group].min(kept) + 1) + states.len() * counts[group] * 3, bits)?;
        undealt[group] -= &ways;
        let mut dealt: BTreeMap<Vec<usize>, Sums> = BTreeMap::new();
        for (placed, sums) in &states {
            let (free, wanted) = (counts[group] - placed[group], kept - placed.iter().sum::<usize>());
            let (mut choices, mut finishing) = (UBig::ONE, UBig::ZERO);
            for showing in 1..=free {
                choices = choices * &ways * (free - showing + 1) / showing;
                if showing < wanted {
                    let mut now_placed = placed.clone();
                    now_placed[group] += showing;
                    spread(sums, dealt.entry(now_placed).or_default(), face * showing as i64, &choices);
                } else {
                    // By Horner's rule: the dice left over show any face not yet dealt.
                    finishing = finishing * &undealt[group] + &choices;
                }
            }
            for other in (0..counts.len()).filter(|other| *other != group) {
                finishing *= undealt[other].pow(counts[other] - placed[other]);
            }
            spread(sums, &mut finished, face * wanted as i64, &finishing);
        }
        for (placed, sums) in dealt {
            spread(&sums, states.entry(placed).or_default(), 0, &UBig::ONE);
        }
    }
    Ok(Distribution::new(finished).times(sign))
}

/// The sum of the dice at `ranks`, from the highest roll down, in a pool of counts and sides.
///
/// The numbered dice that could show a face and have shown none higher are all alike, whatever their size. So the
/// state is only how many are placed and the sum kept so far, which is far less work in a pool of many sizes.
fn of_numbered(pool: &[(usize, usize)], ranks: Range<usize>, budget: &mut Budget) -> Made<Distribution> {
    let top = pool.iter().map(|(_, sides)| *sides).max().unwrap_or(1);
    let (kept, all) = (ranks.len(), pool.iter().map(|(count, _)| count).sum::<usize>());
    let bits = pool.iter().map(|(count, sides)| count * (sides.ilog2() as usize + 1)).sum();
    charge(budget, top * (3 * ranks.end * all + kept.pow(3) * top / 12 + kept * kept * top / 4), bits)?;
    let kept_of = |placed: usize| placed.clamp(ranks.start, ranks.end) - ranks.start;
    let (mut finished, mut states) = (Shortfalls::new(), vec![Shortfalls::new(); ranks.end]);
    states[0].push(UBig::ONE);
    for face in (1..=top).rev() {
        let in_play: usize = pool.iter().filter(|(_, sides)| *sides >= face).map(|(count, _)| count).sum();
        let smaller = pool.iter().filter(|(_, sides)| *sides < face);
        let smaller_ways: UBig = smaller.map(|(count, sides)| UBig::from(*sides).pow(*count)).product();
        // Downward, so that no state is dealt this face twice.
        for placed in (0..ranks.end.min(in_play)).rev() {
            let (earlier, later) = states.split_at_mut(placed + 1);
            let loss = |now_placed: usize| (kept_of(now_placed) - kept_of(placed)) * (top - face);
            let free = in_play - placed;
            let (mut choices, mut finishing) = (UBig::ONE, UBig::ZERO);
            for showing in 1..=free {
                choices = choices * (free - showing + 1) / showing;
                match later.get_mut(showing - 1) {
                    Some(state) => fall_short(&earlier[placed], state, loss(placed + showing), &choices),
                    None => finishing = finishing * (face - 1) + &choices,
                }
            }
            fall_short(&earlier[placed], &mut finished, loss(ranks.end), &(finishing * &smaller_ways));
        }
    }
    let sums = finished.into_iter().enumerate().rev().map(|(short, ways)| ((kept * top - short) as i64, ways));
    Ok(Distribution::new(sums))
}

fn fall_short(from: &Shortfalls, into: &mut Shortfalls, loss: usize, factor: &UBig) {
    into.resize(into.len().max(from.len() + loss), UBig::ZERO);
    for (sum, ways) in into[loss..].iter_mut().zip(from) {
        *sum += ways * factor;
    }
}
