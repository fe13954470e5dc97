//! Mistakes put into copies of the bundled games, each of which is reported at its line.

use crate::support::Project;

struct Mistake {
    game: &'static str,
    /// The file, its right text and the wrong text.
    edit: [&'static str; 3],
    /// The file of the report, and text that starts on its line after the edit.
    at: [&'static str; 2],
    code: &'static str,
    says: &'static str,
}

impl Mistake {
    #[track_caller]
    fn must_be_caught(self) {
        let project = Project::copy_of(&format!("content/{}", self.game));
        let [file, right, wrong] = self.edit;
        project.edit(&format!("game/{file}"), right, wrong);
        let file = format!("game/{}", self.at[0]);
        let line = project.line_of(&file, self.at[1]);
        let problems = project.problems();
        let is_it = |problem: &serde_json::Value| {
            problem["file"] == *file
                && problem["line"] == line
                && problem["code"] == self.code
                && problem["message"].as_str().unwrap().contains(self.says)
        };
        assert!(problems.iter().any(is_it), "nothing at {file}:{line} in {problems:#?}");
        project.run(&["check", "game", "--deny-warnings"]).fails(1);
    }
}

#[test]
fn half_of_a_sum_must_say_how_it_rounds() {
    Mistake {
        game: "tamriel-abilities",
        edit: ["model.yaml", "scores.endurance) // 2", "scores.endurance) / 2"],
        at: ["model.yaml", "scores.endurance) / 2"],
        code: "rounding",
        says: "health",
    }
    .must_be_caught();
}

#[test]
fn a_gap_in_the_modifier_table_is_reported() {
    Mistake {
        game: "tamriel-abilities",
        edit: ["data/modifiers.yaml", "96-99", "97-99"],
        at: ["data/modifiers.yaml", "97-99"],
        code: "covers",
        says: "96",
    }
    .must_be_caught();
}

#[test]
fn prowess_scores_that_add_up_to_21_are_refused() {
    Mistake {
        game: "prowess",
        edit: [
            "characters/ysolde.yaml",
            "strength: -2, dexterity: 1, endurance: 0",
            "strength: 3, dexterity: 4, endurance: 4",
        ],
        at: ["characters/ysolde.yaml", "scores:"],
        code: "check",
        says: "should add up to 9, not 21",
    }
    .must_be_caught();
}

#[test]
fn a_running_total_of_experience_must_add_up() {
    Mistake {
        game: "tamriel-d100",
        edit: ["data/skill_ranks.yaml", "cumulative_xp: 2300", "cumulative_xp: 2200"],
        at: ["data/skill_ranks.yaml", "cumulative_xp: 2200"],
        code: "stated-value",
        says: "2300",
    }
    .must_be_caught();
}

#[test]
fn two_spells_cannot_share_a_name() {
    Mistake {
        game: "tamriel-2d6",
        edit: ["data/spells/2-conjuration.yaml", "Bound Armor (Apprentice)", "Bound Armor (Novice)"],
        at: ["data/spells/2-conjuration.yaml", "name: Bound Armor (Novice), level: apprentice"],
        code: "duplicate-id",
        says: "bound_armor_novice",
    }
    .must_be_caught();
}

#[test]
fn a_race_that_is_one_skill_short_needs_its_waiver() {
    Mistake {
        game: "tamriel-2d6",
        edit: ["data/races.yaml", "  allow: {all_minor_skills:", "  # allow: {all_minor_skills:"],
        at: ["data/races.yaml", "minor_skills: [alteration, archery, destruction, smithing]"],
        code: "check",
        says: "has 4 minor skills, where a race should have 5",
    }
    .must_be_caught();
}

#[test]
fn health_that_fits_no_rank_needs_its_waiver() {
    Mistake {
        game: "tamriel-2d6",
        edit: ["data/npcs.yaml", "  allow: {health_fits:", "  # allow: {health_fits:"],
        at: ["data/npcs.yaml", "name: Bandit Chief"],
        code: "check",
        says: "has 25 Health, which no whole Warrior rank gives",
    }
    .must_be_caught();
}

#[test]
fn a_harder_spell_difficulty_fails_the_worked_example() {
    Mistake {
        game: "tamriel-d20",
        edit: ["rules/03-magic.yaml", "base_spell_difficulty: 20", "base_spell_difficulty: 21"],
        at: ["examples/03-magic.yaml", "expect: {difficulty: 30"],
        code: "example",
        says: "to be 30, but the rules give 31",
    }
    .must_be_caught();
}

#[test]
fn a_racial_bonus_must_name_a_skill() {
    Mistake {
        game: "tamriel-d20",
        edit: ["data/races.yaml", "spear: 1", "medium_armor: 1"],
        at: ["data/races.yaml", "medium_armor: 1"],
        code: "unknown-record",
        says: "no `medium_armor` in `skills`",
    }
    .must_be_caught();
}

#[test]
fn an_armor_set_must_total_its_pieces() {
    Mistake {
        game: "tamriel-d20",
        edit: ["data/armor_sets.yaml", "total: 18", "total: 19"],
        at: ["data/armor_sets.yaml", "total: 19"],
        code: "stated-value",
        says: "as 19, but the formula gives 18",
    }
    .must_be_caught();
}

#[test]
fn attributes_that_start_at_0_leave_some_races_with_no_health() {
    Mistake {
        game: "tamriel-d20",
        edit: ["rules/01-characters.yaml", "starting_attribute: 6", "starting_attribute: 0"],
        at: ["rules/01-characters.yaml", "every_race_has_health"],
        code: "check",
        says: "no Health: Altmer A, Argonian A, Argonian B, Bosmer A, Breton A, Breton B, Dunmer A, Khajiit B",
    }
    .must_be_caught();
}

#[test]
fn a_damage_column_that_no_fatigue_reaches_needs_its_waiver() {
    for (waiver, column, says) in [
        ("allow: {reachable: The original prints this column for quick weapons.}", "Quick +2", "needs 2 Fatigue"),
        ("allow: {reachable: The original prints this column for great weapons.}", "Great +4", "needs 6 Fatigue"),
    ] {
        let file = "data/damage_columns.yaml";
        Mistake { game: "tamriel-d20", edit: [file, waiver, ""], at: [file, column], code: "check", says }
            .must_be_caught();
    }
}

#[test]
fn a_race_with_extra_skill_points_needs_its_waiver() {
    for (waiver, bonus, says) in [
        ("allow: {usual_skill_points: The original gives Imperials these bonuses.}", "deception: 2", "has 11 points"),
        ("allow: {usual_skill_points: The original gives Khajiit these bonuses.}", "acrobatics: 3", "has 10 points"),
    ] {
        let file = "data/races.yaml";
        Mistake { game: "tamriel-d20", edit: [file, waiver, ""], at: [file, bonus], code: "check", says }
            .must_be_caught();
    }
}
