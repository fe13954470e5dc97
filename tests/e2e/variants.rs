//! `extends` and `diff`.

use crate::support::{LANTERN, Project};

/// A variant of Lantern in `game/`, with the original in `lantern/`.
fn variant(files: &[(&str, &str)]) -> Project {
    let project = Project::with(files);
    project.copy_in(LANTERN, "lantern").write("game/game.yaml", "format: 1\ntitle: Deep Lantern\nextends: ../lantern");
    project
}

fn deep_lantern() -> Project {
    variant(&[
        ("rules.yaml", "hard_target: 11\ncharm_cost: ceil(power / (if ranged then 3 else 5))"),
        ("model.yaml", "characters:\n  derived:\n    health: 3 * score.might\n  checks:\n    one_suit: {remove: true}"),
        (
            "data/gear.yaml",
            "quilted_coat: {protection: 2}\nmail: {remove: true}\nlamp: {slot: hand, weight: 1, damage: d2}",
        ),
        ("data/peoples.yaml", "Hillfolk: {bonus: {wits: 2}}"),
        ("book/03-deeps.md", "# The Deeps\n\nIt is dark."),
    ])
}

#[test]
fn a_variant_holds_only_its_differences() {
    let project = deep_lantern();
    assert_eq!(project.eval("gear"), "Pick, Knife, Quilted Coat, Rope, Candle, Lamp");
    assert_eq!(
        project
            .eval("[gear.quilted_coat.weight, characters.wren.defense, characters.wren.health, charm_cost(10, true)]"),
        "3, 10, 15, 4"
    );
    assert_eq!(project.eval("peoples.hillfolk.bonus"), "Wits: 2");
}

#[test]
fn a_variant_builds_into_a_whole_book_that_marks_what_differs() {
    insta::assert_snapshot!(deep_lantern().build().read("out/game/rulebook.md"));
}

#[test]
fn chapters_and_examples_are_replaced_or_removed() {
    let project = variant(&[
        ("book/01-characters.md", ""),
        ("book/02-play.md", "# Playing\n\n{{ example(id=\"failed_climb\") }}"),
        (
            "examples.yaml",
            "pricing_a_charm: {remove: true}\nfailed_climb: {let: {a: 1}, expect: {a: 1}, text: She flies.}",
        ),
    ]);
    assert!(project.build().read("out/game/markdown/02-play.md").contains("She flies."));
    assert!(!project.path("out/game/markdown/01-characters.md").exists());
    assert!(project.run(&["test", "game"]).succeeds().ends_with("1 passed, 0 failed\n"));
}

#[test]
fn a_problem_is_reported_in_the_file_that_holds_it() {
    let problem = &variant(&[("rules.yaml", "hard_target: 8")]).problems()[0];
    assert!(problem["code"] == "example" && problem["file"].as_str().unwrap().contains("lantern"), "{problem}");
}

#[test]
fn a_loop_of_extends_is_an_error() {
    let project = variant(&[]);
    project.edit("lantern/game.yaml", "title:", "extends: ../game\ntitle:");
    assert_eq!(project.problems()[0]["message"], "these games extend each other in a loop: game → lantern → game");
}

fn edited_lantern() -> Project {
    let project = Project::copy_of(LANTERN);
    project.copy_in(LANTERN, "old").edit("game/rules.yaml", "then 4 else 6", "then 4 else 3");
    project.edit("game/data/peoples.yaml", "{grace: 1, wits: 1}", "{might: 1, wits: 1}");
    project
}

#[test]
fn diff_tells_what_changed_and_what_moved_as_a_result() {
    insta::assert_snapshot!(edited_lantern().run(&["diff", "old", "game"]).succeeds());
}

#[test]
fn diff_prints_json() {
    let diff: serde_json::Value =
        serde_json::from_str(&edited_lantern().run(&["diff", "old", "game", "--json"]).succeeds()).unwrap();
    let glimmer = diff["changes"].as_array().unwrap().iter().find(|change| change["id"] == "charms.glimmer").unwrap();
    // 10 ÷ 6 and 10 ÷ 3, rounded up.
    assert_eq!(glimmer["values"][0], serde_json::json!({"name": "cost", "old": 2, "new": 4, "follows": true}));
    assert_eq!(glimmer["quotes"][0]["new"], "A cold light that costs 4.");
    assert_eq!(diff["errors"][0]["code"], "example");
}

#[test]
fn diff_ignores_what_changes_only_the_text() {
    let project = Project::copy_of(LANTERN);
    project.copy_in(LANTERN, "old").edit("game/rules.yaml", "10 * sum(1..rank)", "(10*sum(1 .. rank))  # a comment");
    project.edit("game/data/peoples.yaml", "{grace: 1, wits: 1}", "{Grace: +1, Wits: 1}");
    assert!(project.run(&["diff", "old", "game"]).succeeds().ends_with("The two games play the same.\n"));
}

#[test]
fn a_row_with_no_name_is_an_error_and_does_not_replace_the_table() {
    for (file, text, line) in [
        ("data/gear.csv", "name,weight\nRope,3\n,2\n", 3),
        ("data/gear.csv", "name,slot,weight\n,hand,2\n", 2),
        ("data/gear.yaml", "- {name: Rope, weight: 3}\n- {name: '?', slot: hand, weight: 2}", 2),
    ] {
        let problems = variant(&[(file, text)]).problems();
        assert!(
            problems.len() == 1 && problems[0]["code"] == "extends" && problems[0]["line"] == line,
            "{problems:#?}"
        );
    }
}

/// A variant of a game that is only `model` and one data file.
fn variant_of(model: &str, (file, data): (&str, &str), files: &[(&str, &str)]) -> Project {
    let project = Project::with(files);
    project.write("game/game.yaml", "format: 1\ntitle: Ours\nextends: ../first");
    project.write("first/game.yaml", "format: 1\ntitle: First").write("first/model.yaml", model);
    project.write(&format!("first/{file}"), data);
    project
}

#[test]
fn a_table_of_nameless_rows_is_replaced_whole_or_changed_by_id() {
    let with = |table| {
        let original = ("data/finds.csv", "coins\n1\n2\n3");
        variant_of("finds: {fields: {coins: integer}}", original, &[("data/finds.csv", table)])
    };
    assert_eq!(with("coins\n7\n8").eval("[f.coins for f in finds]"), "7, 8");
    assert_eq!(with("id,coins\n2,8").eval("[f.coins for f in finds]"), "1, 8, 3");
    assert_eq!(with("id,coins\n2,8\n,9").problems()[0]["line"], 3);
}

#[test]
fn a_column_for_one_entry_changes_only_that_entry() {
    let model = "races:\n  fields:\n    bonus: {type: map of might | wits to integer, default: {might: 5}}\n    \
        by_age: map of young | old to map of might | wits to integer";
    let races = "elf: {bonus: {Might: 1, Wits: 1}, by_age: {young: {might: 2, wits: 3}, old: {wits: 4}}}\nman:\norc:";
    let table = "id,bonus.wits,by_age.young.wits,remove\nelf,2,9,no\nman,3,,\norc,,,yes";
    let project = variant_of(model, ("data/races.yaml", races), &[("data/races.csv", table)]);
    assert_eq!(project.eval("[r.bonus.might * 10 + r.bonus.wits for r in races]"), "12, 53");
    assert_eq!(
        project.eval("[races.elf.by_age.young.might, races.elf.by_age.young.wits, races.elf.by_age.old.wits]"),
        "2, 9, 4"
    );
}

#[test]
fn a_block_merges_with_the_short_form_that_it_changes() {
    let model = "races:\n  fields: {speed: integer}\n  derived: {dash: speed * 2}\nskills: {fields: {cost: integer}}";
    let ours = "races:\n  fields: {speed: {label: Pace}}\n  derived: {dash: {label: Sprint}}\nskills:\n  fields:";
    let rules = "most: {label: Ceiling}\ntwice: {given: {n: {label: Count}}}";
    let project =
        variant_of(model, ("data/races.yaml", "elf: {speed: 6}"), &[("model.yaml", ours), ("rules.yaml", rules)]);
    project.write("first/rules.yaml", "most: 20\ntwice: {given: {n: integer}, is: 2 * n}");
    project.write("first/data/skills.yaml", "sneak: {cost: 3}");
    assert_eq!(project.eval("[races.elf.speed, races.elf.dash, most, twice(4), skills.sneak.cost]"), "6, 12, 20, 8, 3");
    crate::support::assert_has(&project.build().read("out/game/reference/races.md"), &["Pace", "Sprint"]);
}
