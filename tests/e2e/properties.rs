//! Seeded properties of the parser, the arithmetic and the dice, against plain models written here.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::lantern;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn eval(formula: &str) -> Option<String> {
    lantern().evaluate(formula, None).ok().map(|value| value.to_string())
}

/// A fraction in lowest terms, with its denominator positive.
type Fraction = (i128, i128);

fn fraction(above: i128, below: i128) -> Option<Fraction> {
    let (mut a, mut b) = (above.abs(), below.abs());
    while b != 0 {
        (a, b) = (b, a % b);
    }
    (below != 0).then(|| (above / a * below.signum(), below.abs() / a))
}

#[derive(Clone, Debug)]
enum Sum {
    Whole(i128),
    Negated(Box<Sum>),
    Rounded(&'static str, Box<Sum>),
    Pair(&'static str, Box<Sum>, Box<Sum>),
}

impl Sum {
    fn value(&self) -> Option<Fraction> {
        match self {
            Sum::Whole(n) => Some((*n, 1)),
            Sum::Negated(inner) => inner.value().map(|(a, b)| (-a, b)),
            Sum::Rounded(how, inner) => inner.value().map(|(a, b)| match *how {
                "floor" => (a.div_euclid(b), 1),
                "ceil" => (-(-a).div_euclid(b), 1),
                "trunc" => (a / b, 1),
                _ => ((2 * a + b).div_euclid(2 * b), 1),
            }),
            Sum::Pair(op, left, right) => {
                let ((a, b), (c, d)) = (left.value()?, right.value()?);
                let down = || fraction(a * d, b * c).map(|(above, below)| above.div_euclid(below));
                match *op {
                    "+" => fraction(a * d + c * b, b * d),
                    "-" => fraction(a * d - c * b, b * d),
                    "*" => fraction(a * c, b * d),
                    "/" => fraction(a * d, b * c),
                    "//" => Some((down()?, 1)),
                    _ => fraction(a * d - down()? * c * b, b * d),
                }
            }
        }
    }

    /// With only the brackets that the stated precedence needs.
    fn text(&self, needed: u8) -> String {
        match self {
            Sum::Whole(n) => n.to_string(),
            Sum::Negated(inner) => format!("-{}", inner.text(3)),
            Sum::Rounded(how, inner) => format!("{how}({})", inner.text(0)),
            Sum::Pair(op, left, right) => {
                let strength = if ["+", "-"].contains(op) { 1 } else { 2 };
                let text = format!("{} {op} {}", left.text(strength), right.text(strength + 1));
                if strength < needed { format!("({text})") } else { text }
            }
        }
    }
}

fn sums() -> impl Strategy<Value = Sum> {
    (0..50_i128).prop_map(Sum::Whole).prop_recursive(4, 16, 2, |inner| {
        let boxed = || inner.clone().prop_map(Box::new);
        prop_oneof![
            1 => boxed().prop_map(Sum::Negated),
            1 => (prop::sample::select(&["floor", "ceil", "trunc", "round"][..]), boxed()).prop_map(|(how, a)| Sum::Rounded(how, a)),
            5 => (prop::sample::select(&["+", "-", "*", "/", "//", "%"][..]), boxed(), boxed()).prop_map(|(op, a, b)| Sum::Pair(op, a, b)),
        ]
    })
}

/// Every way that dice of these sides can fall.
fn every_roll(sides: &[i128]) -> Vec<Vec<i128>> {
    sides.iter().fold(vec![vec![]], |rolls, sides| {
        rolls.iter().flat_map(|roll| (1..=*sides).map(move |face| [&roll[..], &[face]].concat())).collect()
    })
}

/// `totals` has one entry for each equally likely way.
fn agrees_with(dice: &str, totals: &[i128]) -> Result<(), TestCaseError> {
    let mut counts = BTreeMap::<i128, i128>::new();
    totals.iter().for_each(|total| *counts.entry(*total).or_default() += 1);
    let (low, high, ways) = (*totals.iter().min().unwrap(), *totals.iter().max().unwrap(), totals.len());
    let expected: Vec<String> = (low..=high).map(|total| counts.get(&total).unwrap_or(&0).to_string()).collect();
    prop_assert_eq!(
        eval(&format!("[chance({dice} == t) * {ways} for t in {low}..{high}]")),
        Some(expected.join(", ")),
        "{}",
        dice
    );
    let figures = format!("[min({dice}), max({dice}), mean({dice}) * {ways}]");
    prop_assert_eq!(eval(&figures), Some(format!("{low}, {high}, {}", totals.iter().sum::<i128>())), "{}", dice);
    Ok(())
}

fn pool(sides: &[i128]) -> String {
    sides.iter().map(|sides| format!("d{sides}")).collect::<Vec<_>>().join(" + ")
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn formulas_parse_and_compute_as_fractions_do(sum in sums()) {
        let expected = sum.value().map(|(above, below)| format!("({}) * {below} == {above}", sum.text(0)));
        match expected {
            Some(claim) => prop_assert_eq!(eval(&claim), Some("true".to_owned()), "{}", claim),
            None => prop_assert_eq!(eval(&sum.text(0)), None),
        }
    }

    #[test]
    fn a_printed_number_reads_back_as_itself(above in any::<i64>(), below in 1..100_000_i64) {
        let printed = eval(&format!("{above} / {below}")).unwrap();
        prop_assert_eq!(eval(&format!("({printed}) * {below}")), Some(above.to_string()));
    }

    #[test]
    fn arithmetic_carries_past_a_machine_word(a in any::<i64>(), b in any::<i64>()) {
        let (x, y) = (i128::from(a), i128::from(b));
        prop_assert_eq!(eval(&format!("[{a} + {b}, {a} - {b}, {a} * {b}]")), Some(format!("{}, {}, {}", x + y, x - y, x * y)));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn pools_agree_with_enumeration(sides in prop::collection::vec(1..7_i128, 1..6), keep in any::<prop::sample::Index>(), highest in any::<bool>()) {
        let keep = keep.index(sides.len()) + 1;
        let kept = |mut roll: Vec<i128>| {
            roll.sort_by_key(|face| if highest { -face } else { *face });
            roll[..keep].iter().sum()
        };
        let totals: Vec<i128> = every_roll(&sides).into_iter().map(kept).collect();
        agrees_with(&format!("{}({keep}, {})", if highest { "highest" } else { "lowest" }, pool(&sides)), &totals)?;
    }

    #[test]
    fn sums_of_dice_agree_with_enumeration(terms in prop::collection::vec((1..7_i128, -3..4_i128), 1..5), bonus in -5..6_i128) {
        let sides: Vec<i128> = terms.iter().map(|(sides, _)| *sides).collect();
        let total = |roll: Vec<i128>| roll.iter().zip(&terms).map(|(face, (_, times))| face * times).sum::<i128>() + bonus;
        let text: String = terms.iter().map(|(sides, times)| format!("d{sides} * {times} + ")).collect();
        let printed = eval(&format!("{text}{bonus}")).unwrap();
        agrees_with(&format!("({printed})"), &every_roll(&sides).into_iter().map(total).collect::<Vec<_>>())?;
    }

    #[test]
    fn exploding_dice_agree_with_enumeration(sides in 1..6_i128, again in 0..4_usize) {
        let total = |roll: Vec<i128>| roll[..=roll.iter().position(|face| *face != sides).unwrap_or(again)].iter().sum();
        let totals: Vec<i128> = every_roll(&vec![sides; again + 1]).into_iter().map(total).collect();
        agrees_with(&format!("explode(d{sides}, {again})"), &totals)?;
    }

    #[test]
    fn bound_rolls_agree_with_enumeration(attack in prop::collection::vec(1..7_i128, 1..4), armor in 1..7_i128) {
        let totals = every_roll(&[&attack[..], &[armor]].concat()).into_iter().map(|roll| (roll.iter().sum::<i128>() - 2 * roll[attack.len()]).max(0));
        agrees_with(&format!("roll(max(a - b, 0) for a in {} for b in d{armor})", pool(&attack)), &totals.collect::<Vec<_>>())?;
    }
}
