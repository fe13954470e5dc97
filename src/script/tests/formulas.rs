//! Random formulas. Their leaves are mostly variables, so that the compiler cannot work them out beforehand.

use super::{Random, Viewer, load};
use crate::base::Text;
use crate::base::diagnostic::Report;
use crate::formula::{Evaluator, Expr, Scope, Value, compile};
use crate::model::Game;
use crate::script::Script;

const VARIABLES: [(&str, &str); 14] = [
    ("a", "3"),
    ("b", "-7"),
    ("z", "0"),
    ("big", "94906267"),
    ("gone", "first(n for n in 1..2 if n > 2)"),
    ("x", "-5 / 2"),
    ("y", "1 / 3"),
    ("yes", "true"),
    ("word", "'Æ </script>'"),
    ("die", "2d4"),
    ("ns", "[4, -1, 4]"),
    ("nil", "list(n for n in 1..0)"),
    ("hero", "characters.odile"),
    ("charm", "charms.plumb"),
];

/// The forms of each type, leaves before the `;`. A capital stands for a formula: Integer, Number, Boolean, Text,
/// Dice, List of integers or Record.
const GRAMMAR: [(char, &str); 7] = [
    (
        'I',
        "a|b|z|a|2|big|(gone ?? a);(I + I)|(I - I)|(I * I)|(N // N)|(I % I)|(-I)|floor(N)|ceil(N)|trunc(N)|round(N)\
         |abs(I)|min(I, I, I)|max(L)|min(D)|max(D)|clamp(I, I, I)|sum(L)|count(L)|(first(L) ?? I)|L[I]|R.power\
         |(if B then I else I)|count(n // z for n in L if n > I)|sum(n * m for n in L for m in 1..a if B)\
         |price(I, B)|hero.pull[R.element]|hero.ward[R.element][I]|sum(hero.affinity)|max(lookup(omens, I).roll)",
    ),
    (
        'N',
        "x|y|a|0.125;I|(N + N)|(N - N)|(N * N)|(N / N)|(N % N)|abs(N)|min(N, N)|max(N, N)|R.weight|mean(D)|mean(L)\
         |chance(D > I)|chance(D <= D)|chance(I == D)|chance(D in L)|chance(r > I for r in D if r != a)\
         |mean(r * n for r in D for n in L)|sum(c.weight * N for c in charms)",
    ),
    (
        'B',
        "yes|(a < b);(N < N)|(N <= N)|(N > N)|(N >= N)|(N == N)|(L != L)|(T == T)|(R == R)|(B and B)|(B or B)|(not B)\
         |(N in I..I)|(I in L)|(N in hero.reach)|(R in hero.charms)|(R.element in hero.grudges)|(L[I] == none)\
         |any(I // n > 0 for n in L)|all(n > I for n in L)|(hero.wards.day == hero.wards.night)",
    ),
    (
        'T',
        "word|hero.name;(T + T)|text(N)|text(D)|text(L[I])|text([L, L])|signed(N)|percent(N)|join(L, T)|R.name|R.id\
         |R.description|text(hero.ward)|join([e for e in hero.affinity if B], T)|text(R.element.aliases)",
    ),
    (
        'D',
        "die|d6|dice(a, 2)|dice(a, 1df)|explode(die)|faces(ns);(D + D)|(D - D)|(D + I)|(I - D)|(D * I)|(I * D)|(-D)|dice(I % 4, I % 7)|highest(I % 3, D)\
         |lowest(a, D + 3d3)|explode(D, I % 3)|roll(max(r - I, 0) for r in D)|roll(D for r in d2)\
         |sum(D for n in L)|charm_blow(R, D, N)|explode(D)|dice(I % 3, D)|faces(L)|faces(ns, [I, y, 2])|reroll(D, I)\
         |reroll(D, L)|successes(D, L)|successes(D, 2..I, I)|successes(D, I, L, I % 3)|explode(highest(2, D))\
         |(d66 + explode(lowest(I % 3, die + die), a))",
    ),
    (
        'L',
        "ns|nil|(z..a);[I, I]|(L + L)|unique(L)|[n + I for n in L if B]|(b..I % 9)|list(hero.pull)|[n for n in hero.reach]",
    ),
    ('R', "charm|charms.ember;first(c for c in charms if c.power < I)|charms[I % 4]|(if B then R else R)"),
];

fn formula(random: &mut Random, ty: char, depth: usize) -> String {
    let Some((_, forms)) = GRAMMAR.iter().find(|(letter, _)| *letter == ty) else { return ty.to_string() };
    let (leaves, branches) = forms.split_once(';').unwrap();
    let forms: Vec<&str> = if depth == 0 || random.one_in(6) { leaves } else { branches }.split('|').collect();
    random.pick(&forms).chars().map(|part| formula(random, part, depth.saturating_sub(1))).collect()
}

fn compiled(game: &Game, source: &str, scope: &Scope) -> Expr {
    let mut report = Report::default();
    let expr = compile(&game.world, &Text::detached("test", source), scope, None, &mut report);
    expr.unwrap_or_else(|| panic!("{}", report.finish()[0]))
}

/// What the compiler and the script make of each formula: its printed value, or `None` for an error.
fn results(sources: &[String]) -> Vec<(Option<String>, Option<String>)> {
    let game = load("tests/games/every-field");
    let (mut script, mut scope, mut locals, mut given) = (Script::new(&game), Scope::default(), vec![], vec![]);
    for (name, source) in VARIABLES {
        let expr = compiled(&game, source, &Scope::default());
        let value: Value = Evaluator::new(&game.world, None).run(&expr).unwrap();
        given.push(format!("rules.formulas[{}]()", script.formula(&expr, 0)));
        scope.locals.push((name.into(), expr.ty));
        locals.push(value);
    }
    let exprs: Vec<Expr> = sources.iter().map(|source| compiled(&game, source, &scope)).collect();
    let numbers: Vec<usize> = exprs.iter().map(|expr| script.formula(expr, locals.len())).collect();
    let viewer = Viewer::with_runtime(&game, script);
    let both = |(expr, number): (&Expr, usize)| {
        let value = Evaluator::new(&game.world, None).with_locals(locals.clone()).run(expr);
        let work = format!("Ops.attempt(() => Values.show(rules.formulas[{number}](null, {})))", given.join(","));
        let shown = viewer.run(&format!("(shown => shown === TOO_LARGE ? shown.message : shown)({work})"));
        (value.ok().map(|value| value.show(&game.world)), shown.as_str().map(str::to_owned))
    };
    exprs.iter().zip(numbers).map(both).collect()
}

#[test]
fn scripts_agree_on_random_formulas() {
    let mut random = Random(1);
    let sources: Vec<String> = (0..3000).map(|n| formula(&mut random, GRAMMAR[n % 6].0, 1 + n / 6 % 4)).collect();
    agree(&sources, 2300, 40);
}

#[test]
fn scripts_agree_on_the_odds_of_random_dice() {
    let dice = ["d3", "2d4", "dice(a, 2)", "dice(2, faces(ns))", "2dF", "dice(2, die - 1)", "(d2 + die)"];
    let changes = [
        "#",
        "explode(#)",
        "explode(#, 1)",
        "reroll(#, 1..a)",
        "highest(1, # + d3!)",
        "lowest(1, # + d4)",
        "highest(2, # + #)",
        "successes(#, 2..4)",
        "successes(#, 2..4, 2)",
        "successes(#, [1, 4], a, 2)",
        "successes(#, 1, 2)",
        "dice(2, #)",
    ];
    let questions = [
        "text(#)",
        "mean(#)",
        "[min(#), max(#)]",
        "chance(# > a)",
        "chance(x > -# * 2)",
        "chance(# <= d3)",
        "chance(# in ns)",
    ];
    let mut random = Random(2);
    let mut question = |_| {
        let inner = random.pick(&changes).replace('#', dice[random.below(dice.len())]);
        let outer = random.pick(&changes).replace('#', &inner);
        random.pick(&questions).replace('#', &format!("(if yes then {outer} else 0)"))
    };
    agree(&(0..1500).map(&mut question).collect::<Vec<_>>(), 600, 60);
}

/// The scripts may find a few values too large, but give no other value and no other error.
fn agree(sources: &[String], fewest_values: usize, most_too_large: usize) {
    let (mut values, mut too_large) = (0, 0);
    for (source, (expected, found)) in sources.iter().zip(results(sources)) {
        if found.as_deref() == Some("too large") {
            too_large += 1;
            continue;
        }
        assert_eq!(found, expected, "{source}");
        values += usize::from(found.is_some());
    }
    assert!(values > fewest_values && too_large < most_too_large, "{values} values, and {too_large} too large");
}

#[test]
fn scripts_take_maps_that_differ_only_in_the_order_of_their_keys_for_repeats() {
    let game = load("tests/games/every-field");
    let maps = "[new Mapping([1, 2], [5, 6]), new Mapping([2, 1], [6, 5]), new Mapping([2, 1], [5, 6])]";
    let viewer = Viewer::with_runtime(&game, Script::new(&game));
    assert_eq!(viewer.run(&format!("Ops.attempt(() => Fn.unique({maps}).length)")), 2);
}

#[test]
fn a_number_past_a_double_is_too_large_and_never_wrong() {
    let cases = [
        ("9007199254740988 + a", "9007199254740991"),
        ("9007199254740989 + a", "too large"),
        ("big * big - big * big", "too large"),
        ("a + 9007199254740993 - 9007199254740990", "too large"),
        ("9007199254740991 // a", "3002399751580330"),
        ("round(9007199254740991 / (a - 1))", "4503599627370496"),
        ("9007199254740991 / (a + 5)", "1125899906842623.875"),
        ("9007199254740990 / (9007199254740988 + a) > 9007199254740989 / (9007199254740987 + a)", "true"),
        ("y / big / big", "too large"),
        ("if yes then 1 else 9007199254740993", "1"),
        ("count(n for n in 1..big)", "too large"),
        ("percent(chance(30d10 > 200)) + word", "1.2%Æ </script>"),
    ];
    for ((source, expected), (_, found)) in cases.iter().zip(results(&cases.map(|(source, _)| source.to_owned()))) {
        assert_eq!(found.as_deref(), Some(*expected), "{source}");
    }
}
