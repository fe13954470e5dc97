//! What the model says may be chosen, resources, and former names.

use serde_json::{Value, json};

use crate::support::{EXCEPTIONS, Project, WARDEN, assert_has, in_repository};

const PELL: &str = "game/characters/pell.yaml";
const IVES: &str = "game/characters/ives.yaml";

fn codes(problems: &Value) -> Vec<&str> {
    problems.as_array().unwrap().iter().map(|problem| problem["code"].as_str().unwrap()).collect()
}

#[test]
fn warden_refuses_each_illegal_character_in_its_own_file() {
    let expected = std::fs::read_to_string(in_repository("tests/acceptance/warden.yaml")).unwrap();
    let expected: serde_yaml::Value = serde_yaml::from_str(&expected).unwrap();
    let (project, cases) = (Project::copy_of(WARDEN), expected["refused"].as_sequence().unwrap());
    assert_eq!(cases.len(), 10);
    for case in cases {
        let problems = project.problems_with(PELL, &serde_yaml::to_string(&case["with"]).unwrap());
        let is_it = |problem: &Value| {
            problem["code"] == "choice"
                && problem["file"] == json!(project.shown(PELL))
                && problem["message"].as_str().unwrap().contains(case["says"].as_str().unwrap())
        };
        assert!(problems.as_array().unwrap().iter().any(is_it), "{case:?}: {problems}");
    }
}

#[test]
fn a_refusal_stands_at_the_line_of_its_item_and_says_the_condition() {
    let project = Project::copy_of(WARDEN);
    project.edit(PELL, "talents: {dancer: 1, light_step: 2}", "talents:\n  tough: 1\n  light_step: 2");
    let problem = project.problems().remove(0);
    assert_eq!(problem["line"], json!(project.line_of(PELL, "light_step")));
    assert_eq!(problem["message"], "Pell: Light Step cannot be chosen for `talents`: it requires Dancer");
    assert_has(problem["hint"].as_str().unwrap(), &["`dancer`", "allow: {talents.light_step:"]);
}

#[test]
fn a_waiver_covers_a_field_or_one_item_and_the_item_still_applies() {
    let project = Project::copy_of(WARDEN);
    let illegal = "talents: {light_step: 1, brawler: 1}\nscores: {might: 12, grace: 16, wits: 12}\n";
    let with = |allow: &str| project.problems_with(PELL, &format!("{illegal}allow: {{{allow}}}"));
    assert_eq!(codes(&with("")), ["choice", "choice"]);
    assert_eq!(codes(&with("talents.Brawler: a gift")), ["choice"]);
    assert_eq!(with("talents: a gift"), json!([]));
    assert_eq!(codes(&with("talents: a gift, trained: no need")), ["unused-waiver"]);
    project.edit(PELL, "{might: 13", "{might: 12");
    project.edit(PELL, "{dancer: 1, light_step: 2}", "{brawler: 1}\nallow: {talents: a gift}");
    assert_eq!(project.eval("characters.pell.score.might"), "13");
}

#[test]
fn another_records_change_can_supply_a_prerequisite() {
    let project = Project::copy_of(WARDEN);
    let weak = "talents: {brawler: 1}\nscores: {might: 8, grace: 16, wits: 12}\n";
    assert_eq!(project.problems_with(PELL, &format!("{weak}worn: [giant_belt]")), json!([]));
}

#[test]
fn an_item_of_an_inline_record_cannot_supply_its_own_prerequisite() {
    let project = Project::copy_of(EXCEPTIONS);
    let sworn = |might: u8| format!("{{boons: [], oaths: [{{boon: strong}}], points: {{might: {might}}}}}");
    assert_eq!(project.problems_with(IVES, &sworn(2)), json!([]));
    assert_eq!(codes(&project.problems_with(IVES, &sworn(1))), ["choice"]);
}

#[test]
fn a_default_holds_only_where_its_field_is_asked_for() {
    let project = Project::copy_of(EXCEPTIONS);
    // The oath of the field's default is bound to its character like any other.
    assert_eq!(project.eval("[characters.ives.oaths[1].witness, text(characters.ives.oaths[1].pull)]"), "nobody, 15");
    project.write(IVES, project.read(IVES) + "oaths: [{depth: 1}]\n");
    assert_eq!(project.eval("characters.ives.oaths[1].witness == none"), "true");
    assert_eq!(codes(&project.problems_with(IVES, "oaths: [{depth: 1, witness: Ash}]")), ["choice"]);
}

#[test]
fn bounds_that_are_formulas_are_choices_and_plain_ones_are_not() {
    let project = Project::copy_of(EXCEPTIONS);
    for (fields, code, says) in [
        ("points: {might: 6}", "choice", "Might in `points` must be at most 5"),
        ("points: {might: 2, wits: -1}", "out-of-bounds", "at least 0"),
        ("tricks: {}", "out-of-bounds", "1 to 2 items"),
        ("tricks: {wits: 0}", "out-of-bounds", "at least 1"),
        ("oaths: [{depth: 4}]", "choice", "`depth` must be at most 3"),
        ("banner: grace", "choice", "Grace cannot be chosen for `banner`"),
        ("banner: ~", "choice", "`banner` must be given"),
        ("charges_used: {3: 1}", "unknown-choice", "from 1 to 2"),
    ] {
        let problems = project.problems_with(IVES, fields);
        assert_eq!(codes(&problems), [code], "{problems}");
        assert_has(problems[0]["message"].as_str().unwrap(), &[says]);
    }
}

#[test]
fn a_resource_starts_unspent_and_spending_past_it_is_only_a_warning() {
    let project = Project::copy_of(WARDEN);
    assert_eq!(project.eval("[characters.pell.wounds, characters.pell.slots_used[1]]"), "0, 0");
    assert_eq!(project.problems_with(PELL, "wounds: 18"), json!([]));
    assert_eq!(codes(&project.problems_with(PELL, "wounds: -1")), ["out-of-bounds"]);
    let problems = project.problems_with(PELL, "{wounds: 19, slots_used: {2: 1}}");
    assert_eq!(codes(&problems), ["overspent", "overspent"]);
    assert_eq!(problems[0]["severity"], "warning");
}

#[test]
fn former_names_still_open_and_waive() {
    let project = Project::copy_of(EXCEPTIONS);
    project.edit(IVES, "rank: 3", "grade: 3\ndefense: 30\nallow: {defense: a blessing}");
    assert_eq!(project.eval("[characters.ives.rank, characters.ives.armor]"), "3, 30");
    assert_eq!(codes(&project.problems_with(IVES, "rank: 2")), ["duplicate-key"]);
}

#[test]
fn a_field_takes_over_the_waivers_of_the_check_that_it_replaces() {
    let project = Project::copy_of(WARDEN);
    project.edit("game/model.yaml", "      count: careers[1]", "      was: known_skills\n      count: careers[1]");
    assert_eq!(
        project.problems_with(PELL, "{trained: [stealth, lore], allow: {known_skills.lore: a tutor}}"),
        json!([])
    );
}

#[test]
fn each_mistake_in_the_model_is_named() {
    for (old, new, says) in [
        ("was: [trinkets]", "was: [talents]", "`talents` is used twice"),
        ("from: careers[1].calling.skill_list", "from: conditions", "a list of skills"),
        ("count: careers[1].calling.picks", "count: trained", "a whole number"),
        ("t in game.talents if", "t in talents if", "write `game.talents`"),
        ("spends: health", "spends: slots", "expected a number"),
        ("wounds: {type: integer, spends: health,", "wounds: {type: integer,", "only to a resource"),
        ("map of 1..3", "map of 1+", "two ends"),
        (
            "fields: {ability: abilities}",
            "fields: {ability: abilities, past: list of careers}",
            "only inside `characters`",
        ),
        ("of: characters, default: true", "of: character, default: true", "did you mean `characters`"),
    ] {
        let project = Project::copy_of(WARDEN);
        project.edit("game/model.yaml", old, new);
        assert_has(&project.run(&["check", "game"]).fails(1), &[says]);
    }
}

#[test]
fn waivers_of_the_checks_that_became_choices_still_hold() {
    let project = Project::copy_of("content/tamriel-2d6");
    let nord =
        "race: nord\nbirthsign: the_warrior\nchosen_aspect: mage\nchosen_major_skill: archery\nspells: [fireball]\n";
    project.write("game/characters/old.yaml", nord);
    assert_eq!(codes(&project.problems().into()), ["choice"; 3]);
    let allow = "allow: {choices_allowed: a foundling, ranks_for_spell.fireball: a gift}";
    assert_eq!(project.problems_with("game/characters/old.yaml", allow), json!([]));
}

#[test]
fn a_resource_may_have_an_entry_for_each_word_of_a_choice() {
    let model = "characters:\n  fields:\n    harm: {type: map of lesser | fatal to integer, spends: slots}\n  derived:\n    \
                 slots:\n      each: level in [\"lesser\", \"fatal\"]\n      is: if level == \"fatal\" then 1 else 2\n";
    let project = Project::with(&[("model.yaml", model), ("characters/osk.yaml", "harm: {lesser: 2, fatal: 2}")]);
    let problems = project.problems().into();
    assert_eq!(codes(&problems), ["overspent"]);
    assert_has(&problems.to_string(), &["fatal in `harm` is 2"]);
    project.edit("game/model.yaml", "[\"lesser", "[\"leser");
    assert_has(&project.run(&["check", "game"]).fails(1), &["did you mean `lesser`"]);
}
