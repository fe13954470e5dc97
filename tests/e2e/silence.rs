//! Results that hang on order, repeats or a name with two meanings.

use serde_json::{Value as Json, json};

use crate::support::{Project, assert_has};

const TIES: &str = "tests/games/ties";

fn of_tam(project: &Project, formula: &str) -> Json {
    let arguments = ["eval", "game", formula, "--character", "game/characters/tam.yaml", "--json"];
    serde_json::from_str(&project.run(&arguments).succeeds()).unwrap()
}

#[test]
fn each_turn_of_a_loop_is_an_entry() {
    let project = Project::copy_of(TIES);
    assert_eq!(of_tam(&project, "[load, pieces, burden.dagger]"), json!([5, 5, 1]));
    assert_eq!(of_tam(&project, "burden"), json!({"dagger": 1, "ring": 0, "dagger_2": 1, "cloak": 2, "dagger_3": 1}));
}

#[test]
fn unnamed_inline_records_keep_their_own_entries() {
    let project = Project::copy_of(TIES);
    assert_eq!(of_tam(&project, "worth"), json!({"1": 1, "1_2": 2}));
    let arguments = ["eval", "game", "total_worth", "--character", "game/characters/tam.yaml", "--explain", "--json"];
    let explained: Json = serde_json::from_str(&project.run(&arguments).succeeds()).unwrap();
    assert_eq!(explained["parts"][0]["value"], json!({"1": 1, "1_2": 2}));
}

#[test]
fn an_expectation_gives_a_repeated_key_once() {
    let project = Project::copy_of(TIES);
    let example = "bag:\n  character: tam\n  let: {b: burden}\n  expect:\n    b: {cloak: 9}\n  text: A bag.\n";
    project.write("game/examples.yaml", example).run(&["test", "game", "--accept"]).succeeds();
    assert_has(&project.read("game/examples.yaml"), &["b: {dagger: 1, ring: 0, cloak: 2}"]);
}

#[test]
fn a_map_has_the_order_of_its_keys_however_it_was_written() {
    let project = Project::copy_of(TIES);
    assert_eq!(of_tam(&project, "[best.id, first_watch]"), json!(["might", "dusk"]));
}

#[test]
fn accepting_a_map_changes_the_right_entry_in_any_order() {
    let project = Project::copy_of(TIES);
    let example = "p:\n  character: tam\n  let: {p: points}\n  expect:\n    p: {wits: 2, might: 1}\n  text: Points.\n";
    project.write("game/examples.yaml", example).run(&["test", "game", "--accept"]).succeeds();
    assert_has(&project.read("game/examples.yaml"), &["p: {wits: 2, might: 2}"]);
}

#[test]
fn a_check_through_the_data_is_told_in_the_character() {
    let project = Project::copy_of(TIES);
    let line = project.edit("game/characters/tam.yaml", "cloak", "crown");
    project.edit("game/model.yaml", "\n      level: warning", "");
    project.edit("game/model.yaml", "each: e in live\n      that", "each: w in carried for e in w.effects\n      that");
    let problem = project.only_problem();
    assert!(problem["file"].as_str().unwrap().ends_with("tam.yaml"), "{problem}");
    assert_eq!(problem["line"], line);
}

#[test]
fn a_choice_of_kinds_is_said_to_be_words() {
    let project =
        Project::with(&[("model.yaml", "weapons:\narmors:\nkits:\n  fields: {holds: list of weapons | armors}")]);
    let problem = project.only_problem();
    assert_eq!([&problem["code"], &problem["severity"]], ["ambiguous", "warning"]);
    assert_has(problem["message"].as_str().unwrap(), &["`weapons | armors` is a choice of words"]);
    project.edit("game/model.yaml", "weapons | armors", "Weapons | Armors");
    assert_eq!(project.problems(), [] as [Json; 0]);
}

#[test]
fn a_name_that_is_the_id_of_another_record_is_warned_of_where_it_is_given_and_used() {
    let project = Project::with(&[
        ("model.yaml", "blades:\nkits:\n  fields: {blade: blades}"),
        ("data/blades.yaml", "sword: {name: Short Sword}\nplain: {name: Sword}"),
        ("data/kits.yaml", "by_id: {blade: sword}\nby_name: {blade: Sword}"),
    ]);
    let found: Vec<Json> = project.problems().iter().map(|problem| json!([problem["code"], problem["line"]])).collect();
    assert_eq!(found, [json!(["ambiguous", 2]), json!(["ambiguous", 2])]);
}

#[test]
fn a_value_that_hides_a_constant_is_warned_of_until_the_formula_says_which() {
    let model = "races:\n  fields: {pace: integer}\n  derived: {dash: 2 * pace}";
    let project = Project::with(&[("model.yaml", model), ("rules.yaml", "pace: 30")]);
    assert_eq!(project.only_problem()["hint"], "write `self.pace` or `game.pace`");
    project.edit("game/model.yaml", "2 * pace", "2 * self.pace");
    assert_eq!(project.problems(), [] as [Json; 0]);
}

#[test]
fn a_sign_that_is_no_word_of_a_choice_is_refused() {
    let project =
        Project::with(&[("model.yaml", "runes:\n  fields: {sign: + | -}"), ("data/runes.yaml", "a: {sign: /}")]);
    assert_eq!(project.only_problem()["code"], "unknown-choice");
}

/// Worked out at each turn, the inner loop would take twice the steps that one value may.
#[test]
fn what_is_the_same_at_every_turn_is_worked_out_once() {
    let project = Project::with(&[]);
    assert_eq!(project.eval("count(n for n in 1..5000 if n <= max(m // 2 for m in 1..5000))"), "2500");
}

/// Worked out for each record, the loop would take more steps than a whole game may.
#[test]
fn what_is_the_same_for_every_record_is_worked_out_once() {
    let model = "
spells:
  fields: {level: integer}
  checks:
    below_the_top: {that: level < max(s.level * n for s in spells for n in 1..40) / 40, message: is the highest}
";
    let spells: String = (1..=5_000).map(|level| format!("s{level}: {{level: {level}}}\n")).collect();
    let project = Project::with(&[("model.yaml", model), ("data/spells.yaml", &spells)]);
    assert_eq!(project.only_problem()["message"], "S5000: is the highest");
}

/// Other systems cannot hold both files.
#[cfg(target_os = "linux")]
#[test]
fn a_file_that_differs_from_another_only_in_the_case_of_its_ending_is_warned_of() {
    for (read, displaced) in [
        ("book/a.md", "book/a.MD"),
        ("book/one/b.md", "book/one/b.MD"),
        ("handouts/c.md", "handouts/c.MD"),
        ("translations/en.po", "translations/en.PO"),
    ] {
        let settings = "format: 1\ntitle: Test\nparts: [one]";
        let project = Project::with(&[
            ("game.yaml", settings),
            ("book/one/first.md", "# First"),
            (read, "# Read"),
            (displaced, "# Lost"),
        ]);
        let problem = project.only_problem();
        assert_eq!(problem["code"], "unused-file");
        assert_eq!(problem["file"], format!("game/{displaced}"));
    }
}

#[test]
fn an_id_that_is_no_word_is_warned_of() {
    for records in ["rope: {id: [cord]}", "- {name: Rope, id: {is: cord}}"] {
        let problem = Project::with(&[("model.yaml", "gear: {}"), ("data/gear.yaml", records)]).only_problem();
        assert_eq!(
            [&problem["severity"], &problem["code"], &problem["line"]],
            [&json!("warning"), &json!("wrong-value"), &json!(1)]
        );
    }
}

#[test]
fn a_table_beside_the_settings_is_warned_of_however_its_name_is_spelled() {
    let problem = Project::with(&[("model.yaml", "magic_items: {}"), ("Magic Items.csv", "name\nWand")]).only_problem();
    assert_has(problem["hint"].as_str().unwrap(), &["`data/`"]);
}
