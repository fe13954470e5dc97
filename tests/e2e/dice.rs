//! Dice and their odds, against plain enumeration and figures from icepool.

use std::collections::BTreeMap;

use dashu_int::UBig;
use proptest::prelude::*;

use crate::properties::seeded;
use crate::support::{Project, assert_has, lantern, print_as};

fn eval(formula: &str) -> String {
    lantern().evaluate(formula, None).map_or_else(|problems| problems[0].to_string(), |value| value.to_string())
}

#[test]
fn odds_are_those_of_icepool() {
    print_as(&[
        ("mean(d66)", "38.5"),
        ("mean(d666)", "388.5"),
        ("mean(d%)", "50.5"),
        ("mean(dice(1, 66))", "33.5"),
        ("chance(4dF >= 2)", "5/27"),
        ("mean(4d6kh3)", "15869/1296"),
        ("mean(2d20kl1)", "7.175"),
        ("mean(d6!)", "4.2"),
        ("chance(d6!=3)", "5/6"),
        ("mean(highest(3, reroll(4d6, 1)))", "22283789/1679616"),
        ("chance(successes(5d10, 8..10) >= 2)", "0.47178"),
        ("chance(successes(5d10, 8..10, 9..10) >= 3)", "0.288618"),
        ("mean(successes(5d10, 8..10, 10))", "5/3"),
        ("chance(highest(1, d8! + d6!) >= 10)", "47/256"),
        ("chance(d20! + explode(highest(2, 3d6)) >= 25)", "4763/14580"),
        ("chance(dice(3, faces([0, 0, 1, 1, 2, 3])) >= 4)", "13/27"),
    ]);
}

#[test]
fn odds_with_no_cap_are_exact() {
    print_as(&[
        // Ten sixes in a row.
        ("chance(d6! > 60)", "1/60466176"),
        ("chance(d6!==6)", "0"),
        ("chance(d6! in [7, 13])", "7/216"),
        ("chance(6.5 < d6!)", "1/6"),
        ("chance(10 - d6! * 2 < -2)", "1/6"),
        ("chance(d2! > d2)", "0.5"),
        (
            "chance(d6! in lookup(omens, 7).roll) == chance(d6! >= min(lookup(omens, 7).roll)) - chance(d6! > max(lookup(omens, 7).roll))",
            "true",
        ),
        ("[min(2d6! + 1), max(-d6!), max(lowest(1, d6! + d4))]", "3, -1, 4"),
        // 3/2, and a quarter as often 3 more.
        ("mean(explode(2d2kl1))", "2"),
        // A 1 is replaced by the mean, which is 4.2.
        ("mean(reroll(d6!, 1))", "71/15"),
        // A 1 only starts over, so one roll in five hits.
        ("chance(successes(d6, 6, 1) == 1)", "0.2"),
        // Of 6, 5 and the four that stop: two sixes come first.
        ("chance(successes(d6, 6, 5..6) >= 2)", "0.04"),
    ]);
}

#[test]
fn where_no_exact_answer_can_be_had_the_error_asks_for_a_cap() {
    for formula in
        ["max(d6!)", "chance(d6! > d6!)", "mean(2d6!kh1)", "mean(r * r for r in d6!)", "roll(d6! for r in d2)"]
    {
        assert_has(&eval(formula), &["error[dice]", "without end", "explode(d6, 10)"]);
    }
    assert_has(&eval("max(successes(d10, 8..10, 10))"), &["successes(5d10, 8..10, 9..10, 10)"]);
}

#[test]
fn impossible_dice_are_refused() {
    for (formula, says) in [
        ("d1!", "for ever"),
        ("successes(d6, 6, 1..6)", "for ever"),
        ("explode(d6!)", "no top face"),
        ("explode(faces([-1, 0]))", "no face above 0"),
        ("explode(highest(1, d6 + d8))", "unlike dice can tie"),
        ("reroll(2d6 + 1, 1)", "not a pool"),
        ("highest(1, successes(3d6, 6))", "not a pool"),
        ("reroll(d6, d6)", "a face, or several"),
        ("faces([])", "at least one face"),
        ("faces([1, 2], [1])", "one weight"),
        ("2d6kh3", "cannot keep 3 of 2"),
        ("(d6)!", "`d6!` or `explode(…)`"),
        ("dice(501, 2d6)", "1000 dice"),
        ("faces([9223372036854775807])", "too large"),
        ("chance(d6! > 100000000000)", "10000000 steps"),
        ("chance(d6! * 10000000000 > 100000000000000000000)", "too large"),
        ("successes(d6!, 1..100000000000)", "10000000 steps"),
        (&format!("{}d6{}", "reroll(".repeat(11), ", 1)".repeat(11)), "10 levels"),
    ] {
        assert_has(&eval(formula), &[says]);
    }
}

/// As typed, as readers see it, and as JSON and CSV hold it.
const SPELLINGS: [[&str; 3]; 17] = [
    ["faces([1, 0, -1]) + 3df", "4dF", "4dF"],
    ["D%", "1d100", "1d100"],
    ["d66 + d666", "1d666 + 1d66", "1d666 + 1d66"],
    ["dice(2, 66)", "dice(2, 66)", "dice(2, 66)"],
    ["highest(3, 4d6)", "4d6kh3", "highest(3, 4d6)"],
    ["5 - 2d20kl", "-2d20kl1 + 5", "-lowest(1, 2d20) + 5"],
    ["explode(d6) + d8 + d6!", "1d8 + 2d6!", "1d8 + 2d6!"],
    ["explode(2d6, 3)", "explode(2d6, 3)", "explode(2d6, 3)"],
    ["5d10!kh3", "5d10!kh3", "highest(3, 5d10!)"],
    ["3d6kh2!", "explode(3d6kh2)", "explode(highest(2, 3d6))"],
    ["highest(1, d6! + d8!)", "highest(1, 1d8! + 1d6!)", "highest(1, 1d8! + 1d6!)"],
    ["reroll(2d6, [2, 0, 1])", "reroll(2d6, 1..2)", "reroll(2d6, 1..2)"],
    ["dice(2, faces([2, 0, 0]))", "dice(2, faces([0, 0, 2]))", "dice(2, faces([0, 0, 2]))"],
    ["dice(2, 2d4 + 1) * 2", "dice(2, 2d4 + 1) * 2", "dice(2, 2d4 + 1) * 2"],
    ["successes(5d10, 8..99, 10)", "successes(5d10, 8..10, 10)", "successes(5d10, 8..10, 10)"],
    ["successes(2d6, [1, 6], 6, 2)", "successes(2d6, [1, 6], 6, 2)", "successes(2d6, [1, 6], 6, 2)"],
    ["roll(r // 3 for r in d6)", "a roll from 0 to 2", "faces([0, 1, 2], [2, 3, 1])"],
];

#[test]
fn every_sort_of_dice_prints_and_comes_back_from_a_spreadsheet() {
    let model = ("model.yaml", "blows:\n  fields: {hit: dice}\n");
    let records: String =
        SPELLINGS.iter().zip(1..).map(|([typed, ..], n)| format!("blow_{n}: {{hit: '{typed}'}}\n")).collect();
    let original = Project::with(&[model, ("data/blows.yaml", &records)]);
    let table = original.build().read("out/game/data/blows.csv");
    for project in [&original, Project::with(&[model, ("data/blows.csv", &table)]).build()] {
        assert_eq!(project.eval("join([b.hit for b in blows], ';')"), SPELLINGS.map(|forms| forms[1]).join(";"));
        let json = project.run(&["eval", "game", "[b.hit for b in blows]", "--json"]).succeeds();
        assert_eq!(serde_json::from_str::<Vec<String>>(&json).unwrap(), SPELLINGS.map(|forms| forms[2]));
    }
}

#[test]
fn a_games_own_name_hides_a_word_for_dice() {
    let rules = "dF: 7\nd6kh1: 8\nfaces: {given: {n: integer}, is: n + 1}\nodd: {given: {d: integer}, is: d%-4}\n\
                 rest: {each: d in 1..3, is: d% +2}\n";
    let project = Project::with(&[("rules.yaml", rules)]);
    assert_eq!(project.eval("[dF, d6kh1, faces(1), odd(7), sum(rest), sum(d%2 for d in 1..5)]"), "7, 8, 2, -1, 2, 3");
    assert_eq!(project.eval("[2dF, d% - 4]"), "2dF, 1d100 - 4");
}

fn table(covers: &str, rows: &[&str]) -> Project {
    let model = format!("omens:\n  covers: {{roll: '{covers}'}}\n  fields: {{roll: range}}\n");
    let rows: String = rows.iter().map(|row| format!("- {{roll: '{row}'}}\n")).collect();
    Project::with(&[("model.yaml", &model), ("data/omens.yaml", &rows)])
}

#[test]
fn a_table_needs_rows_only_for_the_totals_of_its_dice() {
    for (covers, rows) in [
        ("d66", &["11-16", "21-36", "41-66"][..]),
        ("d6!", &["1-5", "7-11", "13+"]),
        ("3 - d4!", &["..-2", "0-2"]),
        ("4dF", &["-4..-1", "0+"]),
        ("faces([0, 0, 5])", &["0", "5"]),
    ] {
        table(covers, rows).run(&["check", "game"]).succeeds();
    }
    assert_has(&table("d6!", &["1-5", "7-11"]).run(&["check", "game"]).fails(1), &["holds 12 and up"]);
    assert_has(&table("d6!", &["1-5", "6", "7+"]).run(&["check", "game"]).fails(1), &["holds 6, which"]);
    assert_has(&table("d66", &["11-70"]).run(&["check", "game"]).fails(1), &["holds 67 to 70"]);
}

#[test]
fn a_row_that_only_a_die_of_66_sides_reaches_gets_a_warning() {
    let rows = ["1-16", "17-20", "21-66"];
    let run = table("d66", &rows).run(&["check", "game"]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_has(&run.stderr, &["warning[covers]", "holds 1 to 10", "holds 17 to 20", "write `dice(1, 66)`"]);
    table("dice(1, 66)", &rows).run(&["check", "game"]).succeeds();
}

#[test]
fn odds_fold_a_long_tail_into_one_row() {
    let rolls = ["d6!", "explode(d6, 100)", "-d6!", "highest(1, d8! + d6!)", "10d6"];
    let chapter: String = rolls.iter().map(|roll| format!("{{{{ odds(roll=\"{roll}\") }}}}\n\n")).collect();
    let project = Project::with(&[("book/odds.md", &format!("# Odds\n\n{chapter}"))]);
    let page = project.build().read("out/game/markdown/odds.md");
    // 23 comes once in 1,296 rolls, and so does anything above it.
    assert_eq!(page.matches("| 23 | 0.1% | 0.2% | 99.9% |\n| 25+ | 0.1% | 0.1% | 100% |\n").count(), 2, "{page}");
    assert_has(&page, &["| ..-25 | 0.1% | 100% | 0.1% |\n| -23 |", "| 60 | <0.1% |".replace('<', "&lt;").as_str()]);
    assert_has(&project.read("out/game/odds.html"), &["1d6!, which average 4.2", "which average 6.48"]);
}

/// How many equally likely ways give each result.
type Ways<T = i64> = BTreeMap<T, UBig>;

/// Deep enough that no total up to [`LOOKED_AT`] can tell it from no cap.
const DEPTH: usize = 12;
const LOOKED_AT: i64 = 9;

/// Every way that `first` can fall, followed by every way of `second`.
fn both<A, B, T: Ord>(first: &Ways<A>, second: &Ways<B>, result: impl Fn(&A, &B) -> T) -> Ways<T> {
    let mut ways = Ways::new();
    for (a, a_ways) in first {
        for (b, b_ways) in second {
            *ways.entry(result(a, b)).or_default() += a_ways * b_ways;
        }
    }
    ways
}

fn certain<T: Ord>(result: T) -> Ways<T> {
    Ways::from([(result, UBig::ONE)])
}

fn top(die: &Ways) -> i64 {
    *die.keys().last().unwrap()
}

fn exploded(die: &Ways, times: usize) -> Ways {
    (0..times)
        .fold(die.clone(), |rest, _| both(die, &rest, |face, rest| face + if *face == top(die) { *rest } else { 0 }))
}

#[derive(Clone, Debug)]
struct Rolled {
    formula: String,
    ways: Ways,
    is_endless: bool,
}

fn bare_die() -> impl Strategy<Value = Rolled> {
    let rolled = |formula, faces: Vec<i64>| {
        let mut ways = Ways::new();
        faces.into_iter().for_each(|face| *ways.entry(face).or_default() += 1_u8);
        Rolled { formula, ways, is_endless: false }
    };
    prop_oneof![
        (2..5_i64).prop_map(move |sides| rolled(format!("d{sides}"), (1..=sides).collect())),
        (prop::collection::vec(-1..4_i64, 0..3), -1..2_i64, 2..4_i64).prop_map(move |(mut faces, low, high)| {
            faces.extend([low, high]);
            rolled(format!("faces({faces:?})"), faces)
        }),
        Just(rolled("dice(1, d2 + d2 - 1)".to_owned(), vec![1, 2, 2, 3])),
    ]
}

fn reroll(die: Rolled, up_to: Option<i64>) -> Rolled {
    let Some(up_to) = up_to else { return die };
    let ways = both(&die.ways, &die.ways, |first, second| if (0..=up_to).contains(first) { *second } else { *first });
    Rolled { formula: format!("reroll({}, 0..{up_to})", die.formula), ways, ..die }
}

/// What to write after the dice, and how deep to go.
fn cap(times: Option<usize>) -> (String, usize) {
    (times.map(|times| format!(", {times}")).unwrap_or_default(), times.unwrap_or(DEPTH))
}

fn bounded_die() -> impl Strategy<Value = Rolled> {
    (bare_die(), prop::option::weighted(0.3, 0..3_i64)).prop_map(|(die, up_to)| reroll(die, up_to))
}

fn any_die() -> impl Strategy<Value = Rolled> {
    (bounded_die(), prop::option::of(0..3_usize), prop::option::weighted(0.2, 0..6_i64)).prop_map(
        |(die, times, up_to)| {
            let (written, depth) = cap(times);
            let formula = format!("explode({}{written})", die.formula);
            reroll(Rolled { formula, ways: exploded(&die.ways, depth), is_endless: times.is_none() }, up_to)
        },
    )
}

/// Every hand of the dice kept, from the first that would be kept.
fn hands(pool: &[Rolled], keep: usize, highest: bool) -> Ways<Vec<i64>> {
    pool.iter().fold(certain(vec![]), |hands, die| {
        both(&hands, &die.ways, |hand, face| {
            let mut hand = [&hand[..], &[*face]].concat();
            hand.sort_by_key(|face| if highest { -face } else { *face });
            hand.truncate(keep);
            hand
        })
    })
}

fn kept(pool: &[Rolled], keep: usize, highest: bool) -> String {
    let pool: Vec<&str> = pool.iter().map(|die| die.formula.as_str()).collect();
    format!("{}({keep}, {})", if highest { "highest" } else { "lowest" }, pool.join(" + "))
}

fn holds(Rolled { formula, ways, is_endless }: Rolled) -> Result<(), TestCaseError> {
    let (all, low): (UBig, i64) = (ways.values().sum(), *ways.keys().next().unwrap());
    // The value is read back from how it prints.
    let dice = eval(&formula);
    for total in low - 1..=if is_endless { LOOKED_AT } else { top(&ways) } {
        let at_most: UBig = ways.range(..=total).map(|(_, ways)| ways).sum();
        prop_assert_eq!(
            eval(&format!("chance({dice} <= {total}) * {all}")),
            at_most.to_string(),
            "{} <= {}",
            formula,
            total
        );
    }
    prop_assert_eq!(eval(&format!("min({dice})")), low.to_string(), "{}", formula);
    if !is_endless {
        let sum: dashu_int::IBig = ways.iter().map(|(total, ways)| dashu_int::IBig::from(*total) * ways).sum();
        prop_assert_eq!(
            eval(&format!("[max({dice}), mean({dice}) * {all}]")),
            format!("{}, {sum}", top(&ways)),
            "{}",
            formula
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn sums_of_any_dice_agree_with_enumeration(a in any_die(), count in 1..4_usize, times in 1..3_i64, b in bounded_die()) {
        let sum = (0..count).fold(certain(0), |sum, _| both(&sum, &a.ways, |sum, face| sum + face * times));
        let formula = format!("dice({count}, {}) * {times} - {}", a.formula, b.formula);
        holds(Rolled { formula, ways: both(&sum, &b.ways, |sum, face| sum - face), ..a })?;
    }

    #[test]
    fn pools_of_any_dice_agree_with_enumeration(mut pool in prop::collection::vec(any_die(), 1..4), keep in 1..3_usize, highest: bool) {
        pool.push(pool[0].clone());
        let ways = both(&hands(&pool, keep, highest), &certain(()), |hand, ()| hand.iter().sum());
        holds(Rolled { formula: kept(&pool, keep, highest), ways, is_endless: pool.iter().any(|die| die.is_endless) })?;
    }

    #[test]
    fn kept_dice_that_then_explode_agree_with_enumeration(die in bounded_die(), keep in 1..4_usize, times in prop::option::of(1..3_usize), highest: bool) {
        let (pool, (written, depth)) = (vec![die.clone(); 4], cap(times));
        let extra = exploded(&die.ways, depth - 1);
        let mut ways = both(&hands(&pool, keep, highest), &certain(()), |hand, ()| (hand.clone(), 0));
        for _ in 0..keep {
            ways = both(&ways, &extra, |(hand, sum), extra| {
                (hand[1..].to_vec(), sum + hand[0] + if hand[0] == top(&die.ways) { *extra } else { 0 })
            });
        }
        let ways = both(&ways, &certain(()), |(_, sum), ()| *sum);
        holds(Rolled { formula: format!("explode({}{written})", kept(&pool, keep, highest)), ways, is_endless: times.is_none() })?;
    }

    #[test]
    fn successes_agree_with_enumeration(die in bounded_die(), count in 1..4_usize, hit in -1..5_i64, adds in 0..5_i64, times in prop::option::of(0..3_usize)) {
        // A miss that adds a die, with no cap, has no last roll to enumerate.
        let (adds, (written, depth)) = (if times.is_none() { adds.max(hit) } else { adds }, cap(times));
        let hits = |face: &i64| i64::from(*face >= hit);
        let last = both(&die.ways, &certain(()), |face, ()| hits(face));
        let one = (0..depth).fold(last, |rest, _| both(&die.ways, &rest, |face, rest| hits(face) + if *face == adds { *rest } else { 0 }));
        let ways = (0..count).fold(certain(0), |sum, _| both(&sum, &one, |sum, hits| sum + hits));
        let formula = format!("successes(dice({count}, {}), {hit}..9, {adds}{written})", die.formula);
        holds(Rolled { formula, ways, is_endless: times.is_none() && die.ways.contains_key(&adds) })?;
    }
}
