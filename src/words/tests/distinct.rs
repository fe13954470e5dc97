//! Two formulas that differ in value never read the same, in any language.
//!
//! Formulas are made from patterns with typed holes, and from few names, so that many come out nearly alike.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use rayon::prelude::*;

use super::{Wording, characters, compiled, game_in, world};
use crate::formula::{Builtin, Evaluator, Expr, ExprKind, Type, Value, World};
use crate::language::SHIPPED;

/// A sort of value: the letter of its holes, its plainest formulas, and its patterns.
struct Sort(char, &'static str, &'static str);

/// The loops' variables `n`, `m` and `t` are also fields, so every pattern is valid in a loop or out of one.
const SORTS: [Sort; 11] = [
    Sort(
        'I',
        "n; m; a; 2; -1; step; purse; load; skill.axe; score.grace; scores.grace",
        "I + I; I - I; I * I; I // I; I % I; -I; I ?? I; if B then I else I; floor(F); ceil(F); trunc(F); round(F);
         abs(I); min(I, I); max(I, I); max(I, 2); min(2, I); max(I, I, I); clamp(I, I, I); min(L); max(L); sum(L);
         count(L); count(K); first(L); L[I]; prices[I]; sum(prices); first(prices); count(game.talents); count(talents);
         R.weight; min(D); max(D); max(reach); toll(I); cap_at(I); fare(I, B); lookup(bands, I).bonus; score[A];
         sum(I for n in L); max(I for m in L if B); sum(I for t in K); first(I for n in L if B);
         count(n for n in L if B); count(n for n in L for m in L if B); first(I for n in L for m in L);
         count(t for t in K if B); count(t for t in K if t.weight > I); I + (if B then I else 0); if B then I else 0;
         sum(I + score[x] for x in abilities); sum(I + sum(score) for x in abilities)",
    ),
    Sort(
        'F',
        "n; 1/2; 50%; 1.5; 1; 5",
        "F / F; F * F; F + F; I; mean(L); mean([F, F, F]); mean(D); chance(D > I); chance(D == D); chance(B for n in D);
         chance(B for n in L); chance(n > m for n in D for m in D); chance(m > n for n in D for m in D);
         mean(I for n in D if B); mean(I for n in L)",
    ),
    Sort(
        'B',
        "p; q; hasty; true; mood == 'none'; mood == none; mood == 'Level'",
        "B and B; B or B; not B; B == B; B != B; I == I; I != I; I < I; I <= I; I > I; I >= I; I in L; I not in L;
         I in prices; I in reach; B in Q; R in K; R == R; R != none; R == none; T == T; L == L; R.sharp; any(Q); all(Q);
         any(B for n in L); all(B for n in L if B); any(B for t in K); if B then B else B; first(Q); score[A] >= 2",
    ),
    Sort(
        'L',
        "floors; reach_bands; []",
        "[I]; [I, I]; [I, I, I]; L + L; I..I; unique(L); list(L); list(prices); wrapped(I); if B then L else L; first(N);
         [I for n in L]; [n for n in L if B]; [n for n in L if B if B]; [I for n in L for m in L]; [n for n in prices];
         [m for n in L if B for m in L]; [I for t in K]; [t.weight for t in K if B]; [1 for n in L]",
    ),
    Sort('N', "[floors]", "[L]; [L, L]; N + N; [L for n in L]"),
    Sort('Q', "flags; []", "[B]; [B, B]; [B, B, B]; Q + Q; [B for n in L]"),
    Sort(
        'D',
        "blow; d2; 2d3; odd_die",
        "D + D; D - D; D + I; D * I; I * D; -D; dice(I, I); dice(I, 2); dice(1, I); highest(I, D); lowest(I, D);
         explode(D, I); roll(I for n in D); roll(I for n in L); sum([D, D]); dice(I, D); explode(D); faces(L);
         faces(L, L); reroll(D, I); reroll(D, L); successes(D, I); successes(D, L); successes(D, I, L); successes(D, L, I, I)",
    ),
    Sort(
        'T',
        "motto; 'Ho'; ' Ho'; '2'; 'Saw'",
        "T + T; text(I); text(B); text(L); text(R); text(D); signed(I); percent(F); join(L, T); R.name; R.id;
         first(text(score[x]) for x in abilities); first(text(score) for x in abilities)",
    ),
    Sort('R', "t; armor; tools.saw", "R.spare; R ?? R; first(K); K[I]; held[A]; first(t for t in K if B); if B then R else R"),
    Sort('K', "kit; tools", "[R]; [R, R]; K + K; list(held); [t for t in K if B]; [t.spare for t in K]; [t for t in K if t.spare in K]"),
    Sort('A', "abilities.grace; abilities.wits", "first(abilities); abilities[I]"),
];

const RANDOM_FORMULAS: usize = 5_000;

fn parts(list: &'static str) -> Vec<&'static str> {
    list.split(';').map(str::trim).collect()
}

fn sort(letter: char) -> &'static Sort {
    SORTS.iter().find(|sort| sort.0 == letter).unwrap()
}

/// `pattern` with what `fill` gives for each hole, which it is told by its number and sort.
fn filled(pattern: &str, mut fill: impl FnMut(usize, &'static Sort) -> String) -> String {
    let (mut formula, mut holes) = (String::new(), 0..);
    for c in pattern.chars() {
        if c.is_ascii_uppercase() {
            formula += &format!("({})", fill(holes.next().unwrap(), sort(c)));
        } else {
            formula.push(c);
        }
    }
    formula
}

fn plainest(sort: &Sort) -> String {
    parts(sort.1)[0].to_owned()
}

/// Every pattern with every pattern or name in each of its holes.
fn all_pairs() -> BTreeSet<String> {
    let mut formulas = BTreeSet::new();
    for outer in SORTS.iter().flat_map(|sort| parts(sort.2)) {
        for (hole, letter) in outer.chars().filter(char::is_ascii_uppercase).enumerate() {
            let patterns = parts(sort(letter).2).into_iter().map(|inner| filled(inner, |_, sort| plainest(sort)));
            for inner in patterns.chain(parts(sort(letter).1).into_iter().map(str::to_owned)) {
                formulas.insert(filled(outer, |at, sort| if at == hole { inner.clone() } else { plainest(sort) }));
            }
        }
    }
    formulas.extend(SORTS.iter().flat_map(|sort| parts(sort.1)).chain(["skills.axe", "none"]).map(str::to_owned));
    formulas
}

fn random(sort: &Sort, depth: usize, rng: &mut TestRng) -> String {
    if depth == 0 {
        let names = parts(sort.1);
        return names[rng.random_range(0..names.len().min(2))].to_owned();
    }
    let patterns = parts(sort.2);
    let pattern = patterns[rng.random_range(0..patterns.len())];
    let deepest = rng.random_range(0..pattern.matches(char::is_uppercase).count().max(1));
    filled(pattern, |at, sort| {
        random(sort, if at == deepest { depth - 1 } else { rng.random_range(0..depth.min(2)) }, rng)
    })
}

/// For each character, unless it is an error there.
fn values(expr: &Expr) -> Vec<Option<Value>> {
    world().refs(characters().unwrap()).map(|hero| Evaluator::new(world(), Some(hero)).run(expr).ok()).collect()
}

/// Gives the fewest values that were compared in any language.
fn assert_distinct(formulas: BTreeSet<String>) -> usize {
    // The games differ only in their language, so what is compiled for one suits them all.
    let formulas: Vec<(String, Expr)> = formulas.into_iter().map(|it| (it.clone(), compiled(&it))).collect();
    let compared = SHIPPED.par_iter().map(|(language, _)| assert_distinct_in(&game_in(language).world, &formulas));
    compared.min().unwrap()
}

fn assert_distinct_in(world: &World, formulas: &[(String, Expr)]) -> usize {
    let mut alike: BTreeMap<String, Vec<(&String, &Expr)>> = BTreeMap::new();
    for (formula, expr) in formulas {
        let words = Wording::new(world, characters()).value(expr).said(&world.words);
        assert!(!words.contains(['{', '}']) && !words.contains("formula."), "{formula} reads {words}");
        if expr.ty == Type::Boolean {
            let required = Wording::new(world, characters()).requirement(expr).said(&world.words);
            alike.entry(format!("Requires {required}")).or_default().push((formula, expr));
        }
        alike.entry(words).or_default().push((formula, expr));
    }
    let (mut compared, mut clashes) = (0, vec![]);
    for (words, group) in alike.iter().filter(|(_, group)| group.len() > 1) {
        let results: Vec<_> = group.iter().map(|(_, expr)| values(expr)).collect();
        for setting in 0..results[0].len() {
            let mut given =
                group.iter().zip(&results).filter_map(|((formula, _), all)| Some((formula, all[setting].as_ref()?)));
            let Some((formula, value)) = given.next() else { continue };
            for (other, other_value) in given {
                compared += 1;
                if !value.same(other_value) {
                    clashes.push(format!("`{formula}` and `{other}` both read: {words}"));
                }
            }
        }
    }
    clashes.dedup();
    assert!(clashes.is_empty(), "{}", clashes.join("\n"));
    compared
}

#[test]
fn no_pattern_inside_another_reads_as_a_formula_of_another_value() {
    assert!(assert_distinct(all_pairs()) > 100);
}

#[test]
fn deeper_formulas_that_read_the_same_have_the_same_value() {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[11; 32]);
    let formulas = (0..RANDOM_FORMULAS).map(|at| random(&SORTS[at % SORTS.len()], 2 + at % 2, &mut rng));
    assert!(assert_distinct(formulas.collect()) > 20);
}

#[test]
fn the_patterns_use_every_builtin() {
    let mut unused = Builtin::ALL.to_vec();
    for pattern in SORTS.iter().flat_map(|sort| parts(sort.2)) {
        compiled(&filled(pattern, |_, sort| plainest(sort))).walk(&mut |part| {
            unused.retain(|builtin| !matches!(part.kind, ExprKind::Call(used, _) if used == *builtin));
        });
    }
    assert_eq!(unused, [], "add a pattern for each to `SORTS`");
}
