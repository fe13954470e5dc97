//! Formulas and changes that records carry. Each expected value is worked out from the rule.

use serde_json::json;

use crate::support::{EXCEPTIONS, Project, WARDEN, assert_has};

/// `formula` for a character of the game `exceptions` with these boons, whether or not it may have them.
fn with_boons(project: &Project, boons: &str, formula: &str) -> String {
    let hero = format!(
        "rank: 3\npoints: {{might: 2}}\ntricks: {{wits: 1}}\nboons: [{boons}]\nallow: {{boons: a test, banner: a test}}\n"
    );
    project.write("hero.yaml", hero);
    let game = rulesmith::Game::load(project.path("game")).unwrap();
    game.evaluate(formula, Some(&project.path("hero.yaml")))
        .map_or_else(|problems| problems[0].to_string(), |value| value.to_string())
}

#[test]
fn changes_apply_in_one_order_however_the_records_are_listed() {
    let project = Project::copy_of(EXCEPTIONS);
    let all = "[text(speed), text(damage), size, text(reach), text(stat.might)]";
    // 25 × 2/3 × 3/2 × 1/2 is 12.5, and `down` wins. Of the two furies with a mean of 3.5, one counts.
    let expected = with_boons(&project, "strong, titan, grown, shrunk", all);
    assert!(expected.starts_with("12, ") && expected.ends_with(", huge, 2.25, 4"), "{expected}");
    for boons in ["shrunk, grown, titan, strong", "titan, shrunk, strong, grown"] {
        assert_eq!(with_boons(&project, boons, all), expected);
    }
    // (1d4 + 1d6 + 1d8 − 1d4) × 2
    assert_eq!(with_boons(&project, "strong, titan, grown, shrunk", "mean(damage)"), "16");
}

#[test]
fn factors_are_rounded_once_and_nearest_beats_up() {
    let project = Project::copy_of(EXCEPTIONS);
    assert_eq!(with_boons(&project, "strong, titan", "speed"), "17");
    // 25 × 2/3 × 2/3 × 3/2 is 16⅔, and 25 × (2/3)³ × 3/2 is 11⅑.
    assert_eq!(with_boons(&project, "titan, titan, grown", "speed"), "17");
    assert_eq!(with_boons(&project, "titan, titan, titan, grown", "speed"), "11");
}

#[test]
fn bounds_come_last() {
    let project = Project::copy_of(EXCEPTIONS);
    assert_eq!(with_boons(&project, "strong, strong, strong", "stat.might"), "6");
    assert_eq!(with_boons(&project, "shrunk, shrunk", "speed"), "10");
}

#[test]
fn the_best_bonus_and_the_worst_penalty_of_a_stack_both_count() {
    let project = Project::copy_of(EXCEPTIONS);
    assert_eq!(with_boons(&project, "shrunk, shrunk, schooled", "armor"), "11");
}

#[test]
fn lists_append_in_order_and_maps_gain_entries_in_their_keys_order() {
    let project = Project::copy_of(EXCEPTIONS);
    assert_eq!(with_boons(&project, "shrunk, grown", "tags"), "quiet, tall, loud");
    assert_eq!(with_boons(&project, "schooled", "knack"), "Might: 2, Grace: 1, Wits: 1");
    assert_eq!(with_boons(&project, "schooled", "charges"), "1: 2, 2: 2");
}

#[test]
fn sets_that_tie_and_disagree_are_the_characters_error_and_name_both_records() {
    let project = Project::copy_of(EXCEPTIONS);
    let problems = project
        .problems_with("game/characters/ives.yaml", "{rank: 4, boons: [grown, shrunk], trinkets: [], banner: ~}");
    assert_eq!(
        (&problems[0]["code"], &problems[0]["file"]),
        (&json!("conflict"), &json!(project.shown("game/characters/ives.yaml")))
    );
    assert_has(problems[0]["message"].as_str().unwrap(), &["Grown", "large", "Shrunk", "small"]);
    assert_eq!(with_boons(&project, "grown, grown", "size"), "large");
}

#[test]
fn a_formula_takes_parameters_and_sees_its_own_record() {
    let project = Project::copy_of(EXCEPTIONS);
    assert_eq!(with_boons(&project, "", "[game.boons.schooled.price(2), game.boons.titan.price(5)]"), "6, 25");
    assert_eq!(
        with_boons(&project, "", "list(b for b in game.boons if b.requires)"),
        "Strong, Titan, Grown, Shrunk, Schooled"
    );
}

#[test]
fn with_no_character_a_formula_prints_in_words_and_exports_as_typed() {
    let project = Project::copy_of(WARDEN);
    assert_eq!(project.eval("talents.dancer.requires"), "Grace 13 or Wits 15");
    assert_eq!(project.eval("talents.second_wind.heals"), "1d10 + Level");
    assert_eq!(project.eval("list(t for t in talents if t.heals != none)"), "Second Wind");
    let typed = project.run(&["eval", "game", "talents.dancer.requires", "--json"]).succeeds();
    assert_eq!(typed.trim(), r#""score.grace >= 13 or score.wits >= 15""#);
    assert_has(
        &project.run(&["eval", "game", "not talents.dancer.requires"]).fails(1),
        &["only for one of `characters`"],
    );
    assert_has(&project.run(&["eval", "game", "text(relics.ward_ring.grants)"]).fails(1), &["holds changes"]);
}

#[test]
fn the_book_words_prerequisites_and_changes() {
    let project = Project::copy_of(WARDEN);
    project.edit(
        "game/data/paths.yaml",
        "when: armor != none",
        "when: armor != none, reads: '+1 Guard, if wearing armor'",
    );
    let book = project.build().read("out/game/rulebook.md");
    assert_has(&book, &["Grace 13 or Wits 15", "+1 Guard (warding)", "regain **1d10 + Level** Health"]);
    assert_has(&project.read("out/game/reference/paths.html"), &["+1 Guard, if wearing armor", "+10 Speed"]);
}

#[test]
fn an_explanation_names_each_source_and_each_that_was_outdone() {
    let project = Project::copy_of(WARDEN);
    let arguments = ["eval", "game", "guard", "--character", "game/characters/edda.yaml", "--explain"];
    let lines = project.run(&arguments).succeeds();
    let line =
        |start: &str| lines.lines().find(|line| line.contains(start)).unwrap_or_else(|| panic!("{start} in {lines}"));
    assert!(line("Ward Ring: add = 1").contains("outdone"));
    for counted in ["Sentinel: add = 1", "Ward Cloak: add = 2", "Hexed: add = -2"] {
        assert!(!line(counted).contains("outdone"));
    }
}

/// The first problem after an edit of Warden: its code, whether it is at the edit, and its message with its hint.
fn mistake(file: &str, old: &str, new: &str) -> (String, bool, String) {
    let (project, path) = (Project::copy_of(WARDEN), format!("game/{file}"));
    let line = project.edit(&path, old, new);
    let problem = project.problems().remove(0);
    let is_there = problem["file"] == json!(project.shown(&path)) && problem["line"] == json!(line);
    (problem["code"].as_str().unwrap().to_owned(), is_there, format!("{} {}", problem["message"], problem["hint"]))
}

#[test]
fn each_mistake_is_shown_where_it_was_typed() {
    let (talents, relics, conditions) = ("data/talents.yaml", "data/relics.yaml", "data/conditions.yaml");
    for (file, old, new, code, says) in [
        (talents, "score.might >= 13", "scroe.might >= 13", "unknown-name", "did you mean `score`"),
        (talents, "score.might >= 13", "score.might", "type", "true or false"),
        (talents, "game.talents.dancer in talents", "slowed", "unknown-name", "`game.conditions.slowed in conditions`"),
        (talents, "game.talents.dancer in talents", "talents.dancer", "type", "true or false"),
        (talents, "game.talents.dancer in talents", "game.talents.dancer", "type", "`game.talents.dancer in talents`"),
        (talents, "game.talents.dancer in talents", "count(trinkets) > 0", "unknown-name", "now called `worn`"),
        ("model.yaml", "short_rest: level", "short_rest: 1d6", "type", "a fixed amount"),
        (talents, "to: health", "to: helth", "unknown-name", "did you mean `health`"),
        (talents, "to: health", "to: wounds", "type", "written by the player"),
        (talents, "to: health, add", "to: health, ad", "unknown-key", "did you mean `add`"),
        (talents, "to: health, add: tier * level", "to: health", "missing-key", "`add`"),
        (talents, "tier * level", "level / 2", "rounding", "must be whole"),
        (talents, "to: score.might, add: 1", "to: score.might, add: mod.wits", "cycle", "`grants` of Brawler"),
        (talents, "game.talents.dancer in talents", "this.requires", "cycle", "`requires` of Light Step"),
        (relics, "add: this.power", "add: power", "unknown-name", "`this.power`"),
        (relics, "to: health, add: 1", "to: health, set: 1, stack: luck", "unknown-key", "only to `add`"),
        (conditions, "1/2, round: down", "1/2", "rounding", "`round: down`"),
        (conditions, "round: down", "round: sideways", "wrong-value", "`nearest`"),
        (conditions, "set: false", "add: false", "type", "`add` does not apply"),
        (
            "model.yaml",
            "list(t.grants(talents[t]) for t in talents)",
            "list(t for t in talents)",
            "arguments",
            "grants(tier)",
        ),
        ("model.yaml", "- worn", "- level", "type", "records with changes"),
        ("model.yaml", "- worn", "- list(r for r in worn if guard > 0)", "cycle", "Ward Ring"),
        ("model.yaml", "8 + owner.mod.wits", "8 + mod.wits", "unknown-name", "`owner.mod`"),
    ] {
        let (found, is_there, text) = mistake(file, old, new);
        assert!(found == code && is_there && text.contains(says), "{new}: {found}, {is_there}, {text}");
    }
}

#[test]
fn changes_that_nothing_applies_get_a_warning() {
    let (code, _, text) = mistake("model.yaml", "    - conditions\n", "");
    assert_eq!(code, "unused-changes");
    assert_has(&text, &["`changed_by`", "`conditions`"]);
}

#[test]
fn a_value_depends_only_on_the_entries_that_can_change_it() {
    let project = Project::copy_of(WARDEN);
    // No relic changes Speed, so Speed may decide which relics work.
    project.edit("game/model.yaml", "- worn", "- list(r for r in worn if speed > 20)");
    assert_eq!(project.eval("characters.edda.score.might"), "12");
}

#[test]
fn a_players_file_cannot_give_a_rule() {
    let project = Project::copy_of(EXCEPTIONS);
    let problems = project.problems_with("game/characters/ives.yaml", "trinkets: [{grants: [{to: armor, add: 99}]}]");
    assert_has(&problems.to_string(), &["only the game's own data can give a rule"]);
    // Its trinkets of 2 and 1 take the default, which does not stack.
    assert_eq!(Project::copy_of(EXCEPTIONS).eval("characters.ives.armor"), "12");
}

#[test]
fn rules_go_out_to_a_spreadsheet_and_come_back_the_same() {
    let project = Project::copy_of(EXCEPTIONS);
    project.run(&["export", "game", "-o", "all"]).succeeds();
    project.copy_in(EXCEPTIONS, "again").write("again/data/boons.csv", project.read("all/boons.csv"));
    std::fs::remove_file(project.path("again/data/boons.yaml")).unwrap();
    project.run(&["export", "again", "-o", "all-again"]).succeeds();
    for kind in ["boons", "characters"] {
        assert_eq!(project.read(&format!("all/{kind}.json")), project.read(&format!("all-again/{kind}.json")));
    }
    project.edit("again/data/boons.csv", "knack.might", "knock.might");
    assert_has(&project.run(&["check", "again"]).fails(1), &["did you mean `knack`", "(row 2, column"]);
}

#[test]
fn a_variant_can_replace_a_records_rule_and_diff_says_so() {
    let project = Project::with(&[
        ("game.yaml", "format: 1\ntitle: Harder\nextends: ../base\n"),
        ("data/talents.yaml", "brawler: {requires: score.might >= 15}\n"),
        ("data/relics.yaml", "lucky_coin: {grants: [{to: health, add: 3}]}\n"),
    ]);
    project.copy_in(WARDEN, "base");
    assert_eq!(project.eval("characters.edda.health"), "77");
    assert_has(&project.run(&["diff", "base", "game"]).stdout, &["Might 13", "Might 15", "+1 Health", "+3 Health"]);
}

#[test]
fn a_games_own_names_hide_all_and_owner() {
    let project = Project::copy_of(WARDEN);
    project.write("game/rules.yaml", "all: 2\n");
    project.edit(
        "game/model.yaml",
        "    calling: callings\n    rank:",
        "    owner: {type: integer, default: 4}\n    calling: callings\n    rank:",
    );
    project.edit("game/model.yaml", "rank + owner.mod.wits", "rank + owner");
    project.edit("game/model.yaml", "8 + owner.mod.wits", "8 + owner");
    assert_eq!(project.eval("characters.edda.careers[2].spell_target"), "12");
}
