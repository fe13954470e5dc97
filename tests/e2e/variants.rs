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
    assert_eq!(glimmer["values"], serde_json::json!([{"name": "cost", "old": 2, "new": 4, "follows": true}]));
    assert_eq!(diff["errors"][0]["code"], "example");
}

#[test]
fn diff_ignores_what_changes_only_the_text() {
    let project = Project::copy_of(LANTERN);
    project.copy_in(LANTERN, "old").edit("game/rules.yaml", "10 * sum(1..rank)", "(10*sum(1 .. rank))  # a comment");
    project.edit("game/data/peoples.yaml", "{grace: 1, wits: 1}", "{Wits: +1, Grace: 1, might: 0}");
    assert!(project.run(&["diff", "old", "game"]).succeeds().ends_with("The two games play the same.\n"));
}
