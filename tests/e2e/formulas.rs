//! The formula language, by what `eval` prints.

use crate::support::{LANTERN, Project, lantern, print_as};

#[test]
fn operators_bind_in_the_stated_order() {
    print_as(&[
        ("1 + 2 * 3", "7"),
        ("-2 * -3", "6"),
        ("-7 // 2", "-4"),
        ("10 - 3 - 2", "5"),
        ("1..2 + 1", "1, 2, 3"),
        ("none ?? 1 + 1 == 2", "true"),
        ("not 1 > 2 and false or true", "true"),
        ("if false then 1 else 2 + 3", "5"),
        ("3 not in 1..2", "true"),
    ]);
}

#[test]
fn division_rounds_down_also_below_zero_and_the_remainder_follows() {
    print_as(&[
        ("(9 - 10) // 2", "-1"),
        ("-1 % 3", "2"),
        ("1 % -3", "-2"),
        ("7 // -2", "-4"),
        ("7.5 // 2", "3"),
        ("7.5 % 2", "1.5"),
    ]);
}

#[test]
fn numbers_are_exact_and_print_as_decimals_only_if_six_places_hold_them() {
    print_as(&[
        ("1 / 64", "0.015625"),
        ("1 / 128", "1/128"),
        ("-7 / 2", "-3.5"),
        ("25% * 8", "2"),
        ("10%3", "1"),
        ("9223372036854775807 + 1", "9223372036854775808"),
        ("clamp(7, 1, 5) + abs(-2) + ceil(-1.5)", "6"),
    ]);
}

#[test]
fn json_has_strings_for_what_a_double_cannot_hold() {
    let game = lantern();
    let json = |formula| game.evaluate(formula, None).unwrap().json().to_owned();
    assert_eq!(
        json("[9007199254740992, 9007199254740993, 0.5, 1/3, 123456789012345.000001]"),
        r#"[9007199254740992,"9007199254740993",0.5,"1/3","123456789012345.000001"]"#
    );
    assert_eq!(json("kits.scout.contents"), r#"["knife","candle"]"#);
    assert_eq!(json("peoples.hillfolk.bonus"), r#"{"might":2}"#);
    assert_eq!(json("[d4, 3]"), r#"["1d4","3"]"#);
    assert_eq!(json("gear.rope.damage"), "null");
}

#[test]
fn conditions_short_circuit() {
    print_as(&[
        ("false and 1 / 0 > 0", "false"),
        ("true or 1 / 0 > 0", "true"),
        ("if true then 1 else 1 // 0", "1"),
        ("1 ?? 1 // 0", "1"),
    ]);
}

#[test]
fn collections_are_looped_filtered_and_folded() {
    print_as(&[
        ("[a * b for a in 1..2 for b in 1..3 if b != 2]", "1, 3, 2, 6"),
        ("count(5..1)", "0"),
        ("sum(peoples.lampborn.bonus)", "3"),
        ("list(a for a in peoples.lampborn.bonus)", "Grace, Wits"),
        ("attributes.might in peoples.lampborn.bonus", "false"),
        ("peoples.lampborn.bonus.might", "0"),
        ("first(g for g in gear if g.weight > 100)", "none"),
        ("max(g.weight for g in gear)", "9"),
        ("all(g.slot in [\"hand\", \"body\", \"pack\"] for g in gear)", "true"),
        ("unique(g.slot for g in gear)", "hand, body, pack"),
        ("([1, 2] + [3])[3]", "3"),
        ("kits.miner.contents.2.name", "Rope"),
        ("mean([1, 2])", "1.5"),
        ("5 in 1..1000000000000", "true"),
        ("max(modifiers.1.score) + min(omens.only_dripping_water.roll)", "7"),
        ("skills.sneaking == game.skills.stealth", "true"),
    ]);
}

#[test]
fn text_is_built_from_values() {
    print_as(&[
        ("text(1 / 2) + \" kg\"", "0.5 kg"),
        ("join([\"a\", \"\", \"b\"], \"/\")", "a/b"),
        ("signed(0) + signed(-1)", "+0-1"),
        ("percent(5 / 12)", "41.7%"),
        ("percent(1 / 100000) + percent(99999 / 100000) + percent(1)", "<0.1%>99.9%100%"),
    ]);
}

#[test]
fn dice_print_largest_first_with_like_dice_merged() {
    print_as(&[
        ("dice(5, 8) + 0", "5d8"),
        ("2d6 + -2", "2d6 - 2"),
        ("d4 + 1 + d6 + 2d4", "1d6 + 3d4 + 1"),
        ("d6 - d6", "1d6 - 1d6"),
        ("(3d6 + 1) * 5", "3d6 * 5 + 5"),
        ("2D6 + −2", "2d6 - 2"),
        ("dice(0, 6) + 4", "4"),
        ("highest(2, d6 + 2d8) + 1", "highest(2, 2d8 + 1d6) + 1"),
    ]);
}

#[test]
fn each_mention_of_dice_is_a_roll_of_its_own() {
    print_as(&[
        ("chance(d6 == d6)", "1/6"),
        ("chance(r == r for r in d6)", "1"),
        ("chance(r == 6 for r in d6 if r > 3)", "1/3"),
        ("chance(d6 in 2..3)", "1/3"),
        ("chance(3.5 < d6)", "0.5"),
        ("mean(roll(dice(n, 2) for n in d2))", "2.25"),
        ("min(d6 - 2d4) + max(explode(d6, 2))", "11"),
    ]);
}

#[test]
fn large_pools_are_exact() {
    // The best of n dice is below the top face only if every one is.
    print_as(&[("chance(highest(1, 100d2) == 1)", "1/1267650600228229401496703205376")]);
    print_as(&[("mean(highest(10, 30d10)) + mean(lowest(20, 30d10))", "165")]);
}

#[test]
fn names_resolve_from_the_inside_out() {
    let project = Project::with(&[
        ("rules.yaml", "size: 100\ntwice: {given: {size: integer}, is: 2 * size}\nmax: {given: {n: integer}, is: n}"),
        (
            "model.yaml",
            "boxes:\n  fields: {size: integer, twice: integer}\n  derived:\n    all: twice(size) + twice + game.size + sum(size for size in [1000])",
        ),
        ("data/boxes.yaml", "a: {size: 1, twice: 10}"),
    ]);
    let run = project.run(&["eval", "game", "[boxes.a.all, max(3)]"]);
    assert_eq!((run.stdout.trim(), run.stderr.matches("warning[ambiguous]").count()), ("1112, 3", 1));
}

#[test]
fn explain_shows_each_formula_with_its_figures_and_line() {
    let project = Project::copy_of(LANTERN);
    let arguments = ["eval", "game", "health", "--character", "game/characters/wren.yaml", "--explain"];
    insta::assert_snapshot!(project.run(&arguments).succeeds());
    let json: serde_json::Value =
        serde_json::from_str(&project.run(&[&arguments[..], &["--json"]].concat()).succeeds()).unwrap();
    assert_eq!((&json["value"], &json["parts"][0]["name"]), (&11.into(), &"score.might".into()));
}

#[test]
fn text_made_of_a_label_shows_the_label_and_compares_as_the_word_however_often_it_is_joined() {
    let project = Project::with(&[
        ("model.yaml", "weapons: {fields: {grip: {type: one | two, labels: {one: Light, two: Heavy}}}}"),
        ("data/weapons.yaml", "maul: {grip: two}"),
    ]);
    for (formula, shown, compared) in [
        ("text(weapons.maul.grip + '!')", "Heavy!", "two!"),
        ("join([text(weapons.maul.grip), 'x'], '/')", "Heavy/x", "two/x"),
        ("join(['a', 'b'], text(weapons.maul.grip))", "aHeavyb", "atwob"),
        ("text([[text(weapons.maul.grip)]])", "(Heavy)", "(two)"),
    ] {
        assert_eq!(project.eval(formula), shown);
        assert_eq!(project.eval(&format!("{formula} == '{compared}'")), "true", "{formula}");
    }
}

#[test]
fn an_integer_that_serves_as_dice_repeats_the_same_dice() {
    print_as(&[("unique([dice(0, 6) + 2, 2, d4])", "2, 1d4")]);
}

#[test]
fn maps_that_differ_only_in_the_order_of_their_keys_are_repeats() {
    let project = Project::with(&[("rules.yaml", "squares: {given: {ns: list of integer}, each: n in ns, is: n * n}")]);
    assert_eq!(project.eval("count(unique([squares([1, 2]), squares([2, 1]), squares([1, 3])]))"), "2");
    assert_eq!(project.eval("count(unique([[squares([1, 2])], [squares([2, 1])]]))"), "1");
}

#[test]
fn a_count_of_conditions_is_questioned() {
    let project = Project::with(&[
        ("model.yaml", "blades: {fields: {sharp: boolean}}"),
        ("data/blades.yaml", "axe: {sharp: true}\nfoil: {sharp: false}"),
    ]);
    for (formula, value, warnings) in [
        ("count(b.sharp for b in blades)", "2", 1),
        ("count(not b.sharp for b in blades)", "2", 1),
        ("count(b for b in blades if b.sharp)", "1", 0),
        ("count(flag for flag in [true, false] if flag)", "1", 0),
    ] {
        let run = project.run(&["eval", "game", formula]);
        assert_eq!((run.stdout.trim(), run.stderr.matches("warning[ambiguous]").count()), (value, warnings));
    }
}

#[test]
fn a_name_may_have_combining_marks() {
    let project = Project::with(&[
        ("model.yaml", "runes: {fields: {शक्ति: integer, น้ำ: integer}, derived: {स्वास्थ्य: शक्ति + น้ำ + मूल्य}}"),
        ("rules.yaml", "मूल्य: 4"),
        ("data/runes.yaml", "ira: {शक्ति: 1, น้ำ: 2}"),
    ]);
    assert_eq!(project.eval("runes.ira.स्वास्थ्य"), "7");
}

#[test]
fn an_id_may_have_combining_marks() {
    let stats = "शक्ति: {cost: 1}\nน้ำ: {cost: 2}\népée: {cost: 4}\n";
    let project = Project::with(&[("model.yaml", "stats: {fields: {cost: integer}}"), ("data/stats.yaml", stats)]);
    assert_eq!(project.eval("stats.शक्ति.cost + stats.น้ำ.cost + stats.e\u{301}pe\u{301}e.cost"), "7");
}
