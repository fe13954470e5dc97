//! `test --accept`.

use crate::support::{LANTERN, Project};

/// A game in which `n` is 3, with these examples.
fn game(examples: &str) -> Project {
    Project::with(&[
        ("rules.yaml", "n: 3\nsquares: {each: s in sizes, is: n * n}"),
        ("model.yaml", "sizes: {fields: {parts: list of parts}}\nparts: {inline: true, fields: {weight: number}}"),
        ("data/sizes.yaml", "small: {parts: [{name: 'A, B', weight: 1/3}]}\nlarge: {}"),
        ("examples.yaml", examples),
    ])
}

fn example(formula: &str, expect: &str) -> String {
    format!("# Précis\none:\n  let:\n    x: {formula}\n  expect:{expect}\n\n  # Told so\n  text: It is {{{{ x }}}}.\n")
}

#[test]
fn a_change_is_printed_and_nothing_else_in_the_file_moves() {
    let project = Project::copy_of(LANTERN);
    project.edit("game/rules.yaml", "hard_target: 10", "hard_target: 8");
    let before = project.read("game/examples.yaml");
    let said = project.run(&["test", "game", "--accept"]).succeeds();
    assert!(said.starts_with("Changed game/failed_climb in game"), "{said}");
    assert!(said.contains("  succeeds: false → true\n  Reread") && said.ends_with("2 passed, 0 failed\n"), "{said}");
    assert_eq!(project.read("game/examples.yaml"), before.replace("succeeds: false", "succeeds: true"));
    assert!(!project.run(&["test", "game", "--accept"]).succeeds().contains("Changed"));
}

#[test]
fn every_way_to_write_a_value_keeps_its_layout() {
    for (formula, old, new) in [
        ("n", "\n    x:   10   # ten", "\n    x:   3   # ten"),
        ("n", " { \"x\" : '10' }", " { \"x\" : '3' }"),
        ("n", "\n    x: # below\n      10", "\n    x: # below\n      3"),
        ("n", "\n    x:", "\n    x: 3"),
        ("n", "\n    x: # unknown", "\n    x: 3 # unknown"),
        ("n", " {x: ~}", " {x: 3}"),
        ("n", " {x: +1}", " {x: +3}"),
        ("-n", " {x: +1}", " {x: -3}"),
        ("n / 9", " {x: 1}", " {x: 1/3}"),
        ("n / 8", " {x: 50%}", " {x: 37.5%}"),
        ("n / 3000000", " {x: 0}", " {x: 0.000001}"),
        ("dice(n, 6) - 1", " {x: d6}", " {x: 3d6 - 1}"),
        ("highest(2, dice(n, 6))", " {x: d6}", " {x: \"highest(2, 3d6)\"}"),
        ("first(s for s in sizes if n > 5)", " {x: small}", " {x: none}"),
        ("sizes.large", " {x: small}", " {x: large}"),
        ("'\"a: #b\"'", " {x: 'it''s'}", " {x: \"a: #b\"}"),
        ("'\"null\"'", " {x: \"\\\"\"}", " {x: \"null\"}"),
        ("'\"new\"'", "\n    x: >\n      old and\n      long", "\n    x: new"),
        ("1..n", " {x: [1,  5,  3]}", " {x: [1,  2,  3]}"),
        ("1..n", " {x: []}", " {x: [1, 2, 3]}"),
        ("1..n", " {x: 1}", " {x: [1, 2, 3]}"),
        ("2..n", "\n    x:\n      - 2 # two\n      - 4 # more", "\n    x:\n      - 2 # two\n      - 3 # more"),
        ("2..n", "\n    x:\n    - 7", "\n    x:\n    - 2\n    - 3"),
        ("4..n", "\n    x:\n    - 7", "\n    x: []"),
        (
            "squares",
            "\n    x:\n      Large: 9 # same\n      small: 1",
            "\n    x:\n      Large: 9 # same\n      small: 9",
        ),
        ("squares", "\n    x:\n      small: 1", "\n    x:\n      small: 9\n      large: 9"),
        ("squares", " {x: {small: 1}}", " {x: {small: 9, large: 9}}"),
        ("sizes.small.parts", " {x: [{weight: 1}]}", " {x: [{name: \"A, B\", weight: 1/3}]}"),
    ] {
        let project = game(&example(formula, old));
        let run = project.run(&["test", "game", "--accept"]);
        assert_eq!(project.read("game/examples.yaml"), example(formula, new), "{}", run.stderr);
        run.succeeds();
    }
}

#[test]
fn line_endings_and_encodings_are_kept() {
    let encodings: [fn(String) -> Vec<u8>; 5] = [
        |text| text.replace('\n', "\r").into(),
        |text| text.replacen('\n', "\r\n", 6).into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let project = game("");
        project.write("game/examples.yaml", encode(example("n", "\n    x: 100")));
        project.run(&["test", "game", "--accept"]).succeeds();
        assert_eq!(std::fs::read(project.path("game/examples.yaml")).unwrap(), encode(example("n", "\n    x: 3")));
    }
}

#[test]
fn new_lines_end_as_the_others_do() {
    let project = game(&example("2..n", "\n    x:\n    - 7").replace('\n', "\r\n"));
    project.run(&["test", "game", "--accept"]).succeeds();
    assert_eq!(project.read("game/examples.yaml"), example("2..n", "\n    x:\n    - 2\n    - 3").replace('\n', "\r\n"));
}

#[test]
fn what_shares_an_anchor_is_rewritten_only_if_all_agree() {
    let shared = |second: &str, value: u8| {
        format!(
            "a: {{let: {{x: n}}, expect: &e {{x: {value}}}, text: A}}\nb: {{let: {{x: {second}}}, expect: *e, text: B}}\n"
        )
    };
    let project = game(&shared("n", 5));
    project.run(&["test", "game", "--accept"]).succeeds();
    assert_eq!(project.read("game/examples.yaml"), shared("n", 3));
    for second in ["5", "n + 1"] {
        let project = game(&shared(second, 5));
        assert!(project.run(&["test", "game", "--accept"]).fails(1).contains("write `3` by hand"));
        assert_eq!(project.read("game/examples.yaml"), shared(second, 5));
    }
}

#[test]
fn an_alias_gives_way_to_the_value_and_its_anchor_stays() {
    let project = game("a: {let: {y: &five 5, x: n}, expect: {y: *five, x: *five}, text: A}");
    project.run(&["test", "game", "--accept"]).succeeds();
    assert_eq!(project.read("game/examples.yaml"), "a: {let: {y: &five 5, x: n}, expect: {y: *five, x: 3}, text: A}");
}

#[test]
fn a_value_that_cannot_be_rewritten_does_not_hold_back_the_others() {
    let examples = |x: u8| {
        let commented = example("1..n", "\n    x:\n      - 1 # first\n      - 2");
        format!("{commented}two: {{expect: {{y: &y 5, x: {x}}}, let: {{x: n, y: n, z: *y}}, text: B}}")
    };
    let project = game(&examples(9));
    let said = project.run(&["test", "game", "--accept"]).fails(1);
    assert!(said.contains("write `[1, 2, 3]` by hand") && said.contains("write `3` by hand"), "{said}");
    assert_eq!(project.read("game/examples.yaml"), examples(3));
}

#[test]
fn a_variant_never_rewrites_the_game_that_it_extends() {
    let project = game(&example("n", " {x: 3}"));
    project.write("variant/game.yaml", "format: 1\nextends: ../game").write("variant/rules.yaml", "n: 4");
    assert!(project.run(&["test", "variant", "--accept"]).fails(1).contains("copy it into this game's examples.yaml"));
    project.write("variant/examples/copied.yaml", example("n", " {x: 3}"));
    project.run(&["test", "variant", "--accept"]).succeeds();
    assert_eq!(project.read("variant/examples/copied.yaml"), example("n", " {x: 4}"));
    assert_eq!(project.read("game/examples.yaml"), example("n", " {x: 3}"));
}

#[test]
fn an_example_that_cannot_be_worked_out_is_left_alone() {
    let project = game(&example("1 // (n - 3)", " {x: 1}"));
    assert!(project.run(&["test", "game", "--accept"]).fails(1).contains("division-by-zero"));
    assert_eq!(project.read("game/examples.yaml"), example("1 // (n - 3)", " {x: 1}"));
}
