//! How each sort of formula reads.

use super::{characters, compiled, compiled_in, wording, world};
use crate::formula::{DefinitionId, Scope, Type, Value};
use crate::words::{definition, entry};

#[track_caller]
fn read(cases: &[(&str, &str)]) {
    for (formula, expected) in cases {
        assert_eq!(wording().value(&compiled(formula)).said(&world().words), *expected, "{formula}");
    }
}

fn named(name: &str) -> DefinitionId {
    world().definition_ids().into_iter().find(|id| world().full_name(*id) == name).unwrap()
}

#[test]
fn a_name_is_never_altered() {
    read(&[
        ("first(reach_bands)", "the first of Reach bands"),
        ("count(reach_bands)", "the number of Reach bands"),
        ("any(x > 1 for x in reach_bands)", "the number > 1 for at least one number in Reach bands"),
    ]);
}

#[test]
fn a_number_of_dice_is_no_product() {
    read(&[
        ("dice(a, b)", "A dice of B sides"),
        ("a * dice(1, b)", "A × (1 die of B sides)"),
        ("dice(a + 1, 6)", "(A + 1) d6"),
        ("dice(step, 6)", "3d6"),
        ("1d10 + level", "1d10 + Level"),
        ("explode(d6, 1)", "1d6, each die rolled again on its top face at most once"),
        ("explode(d6, a)", "1d6, each die rolled again on its top face up to A times"),
        ("4d6kh3 + d6!", "4d6kh3 + 1d6!"),
        ("dice(a, 66)", "A dice of 66 sides"),
        ("dice(a, faces([0, 0, 1]))", "A rolls of (a die with the faces 0, 0 and 1)"),
        ("reroll(dice(a, 6), [1, 2])", "A d6, each die that shows 1 or 2 rerolled once"),
        (
            "successes(5d10, 8..10, 10)",
            "the number of dice in 5d10 that show 8 to 10, with another die for each that shows 10",
        ),
        ("odd_die + 1", "Odd die + 1"),
    ]);
}

#[test]
fn joined_lists_are_no_sum() {
    read(&[
        ("max([10] + floors)", "the greatest of 10 and all of Floors"),
        ("floors + reach_bands", "Floors together with Reach bands"),
        ("sum([a, b, 2])", "the sum of A, B and 2"),
    ]);
}

#[test]
fn any_says_or_and_all_says_and() {
    read(&[
        ("any([a > 1, b > 1])", "A > 1 or B > 1"),
        ("all([a > 1, b > 1])", "A > 1 and B > 1"),
        ("p and any([a > 1, b > 1])", "P and (A > 1 or B > 1)"),
        ("any(flags)", "at least one of Flags holds"),
    ]);
}

#[test]
fn variables_of_one_sort_are_told_apart() {
    read(&[
        (
            "chance(x + bonus > y for x in d20 for y in d12)",
            "the chance that the first roll + Bonus > the second roll, with 1d20 as the first roll and 1d12 as the second roll",
        ),
        (
            "chance(attack > parry for attack in d20 for parry in d12)",
            "the chance that the attack roll > the parry roll, with 1d20 as the attack roll and 1d12 as the parry roll",
        ),
        (
            "count(x for x in kit for y in kit if x.weight > y.weight)",
            "the count of every tool in Kit and every other tool in Kit where the tool’s Weight > the other tool’s Weight",
        ),
    ]);
}

#[test]
fn a_rule_whose_label_leads_on_is_given_its_argument() {
    assert_eq!(definition(world(), named("characters.cap")), "Cap at Level");
    read(&[("cap_at(level) + 1", "(Cap at Level) + 1"), ("toll(load)", "Toll"), ("toll(level)", "Toll for Level")]);
}

#[test]
fn a_key_is_kept_apart_from_the_arithmetic_after_it() {
    read(&[
        ("prices[1] * level", "(Prices for 1) × Level"),
        ("prices[1 * level]", "Prices for (1 × Level)"),
        ("floors[1] * level", "(item 1 of Floors) × Level"),
        ("sum(held[x].weight for x in abilities)", "the sum, for each ability, of the weight of Held for the ability"),
    ]);
}

#[test]
fn things_of_one_name_are_told_apart() {
    read(&[
        ("count(talents) - count(game.talents)", "(the number of Talents) − the number of the game’s Talents"),
        ("skill.axe", "Axe"),
        ("skills.axe", "the skill Axe"),
        ("skills.axe in trained", "Axe is among Trained"),
        ("mood == 'calm'", "Mood is calm"),
        ("mood == 'none'", "Mood is “none”"),
    ]);
}

#[test]
fn conditions_read_after_if() {
    read(&[
        ("armor != none", "there is any Armor"),
        ("armor == none", "there is no Armor"),
        ("t.spare == none", "T has no Spare"),
        ("game.talents.dancer in talents", "Dancer is among Talents"),
        ("level not in 1..4", "Level is not within 1 to 4"),
        ("level in [1, 3, 5]", "Level is either 1, 3 or 5"),
        ("not hasty", "it is false that it is hasty"),
    ]);
}

#[test]
fn prerequisites_read_after_requires() {
    for (formula, expected) in [
        ("score.grace >= 13 or score.wits >= 15", "Grace 13 or Wits 15"),
        ("mod.grace >= 2 and level >= step", "Grace mod 2 and Level 3"),
        ("skill.axe >= 2 and (a < 3 or a >= b)", "Axe 2 and (A below 3 or A at least B)"),
        ("a + 1 >= 4", "A + 1 at least 4"),
        ("game.talents.dancer in talents", "Dancer"),
        ("talents.dancer >= 2", "Dancer 2"),
        ("skills.axe in trained", "Axe among Trained"),
        ("armor == none", "no Armor"),
        ("mood == 'calm'", "Mood to be calm"),
    ] {
        assert_eq!(wording().requirement(&compiled(formula)).said(&world().words), expected, "{formula}");
    }
}

#[test]
fn what_is_read_from_a_known_local_is_shown_as_its_value() {
    let tools = world().kind_named("tools").unwrap();
    let mut scope = Scope::of(characters());
    scope.locals.push(("this".into(), Type::Record(tools)));
    let saw = Value::Record(world().find(tools, "saw").unwrap());
    let expr = compiled_in(&scope, "this.weight * level + this.spare.weight");
    assert_eq!(wording().knowing("this", saw).value(&expr).said(&world().words), "4 × Level + 1");
}

#[test]
fn a_rule_of_the_same_label_is_spelled_out() {
    let pace = definition(world(), named("characters.pace"));
    assert_eq!(pace, "3 × (Level + 1) if it is hasty, otherwise none");
}

#[test]
fn a_map_says_what_it_has_entries_for() {
    let [score, slots, burden] = ["characters.score", "characters.slots", "characters.burden"].map(named);
    assert_eq!(definition(world(), score), "Scores + 1, for each ability");
    assert_eq!(definition(world(), slots), "Level − the number, for each number from 1 to 3");
    assert_eq!(entry(world(), slots, &[2.into()]), "Level − 2");
    assert_eq!(entry(world(), burden, &[]), "the tool’s Weight ÷ 2, rounded down");
}

#[test]
fn the_key_of_a_loop_goes_without_saying_while_there_is_only_one() {
    read(&[
        ("max(score[x] - scores[x] for x in abilities)", "the greatest, for each ability, of Score − Scores"),
        (
            "max(sum(score) - score[x] for x in abilities)",
            "the greatest, for each ability, of (the sum of all Score) − Score",
        ),
        (
            "any(score[x] > score[y] for x in abilities for y in abilities)",
            "Score for the ability > Score for the other ability for at least one ability and at least one other ability",
        ),
        ("sum(skill[s] * 2 for s in skills)", "the sum, for each skill, of the skill’s value × 2"),
    ]);
}

#[test]
fn records_are_picked_out_as_a_rulebook_would() {
    read(&[
        ("sum(x.weight for x in kit if x.weight > 2)", "the sum of the weight of each tool in Kit whose Weight > 2"),
        ("count(x for x in kit if x.weight > load)", "the number of tools in Kit whose Weight > Load"),
        ("count(x for x in tools if not x.sharp)", "the number of tools where the tool is not marked “Sharp”"),
        ("first(x for x in bands if x.bonus < bonus)", "the first band whose Bonus < this one’s Bonus"),
        ("[x for x in kit if x != armor]", "each tool in Kit other than Armor"),
        ("lookup(bands, level).bonus", "the bonus listed in Bands for Level"),
        ("t.spare.weight + 1", "the weight of T’s Spare + 1"),
    ]);
}

#[test]
fn a_sum_has_only_the_brackets_and_words_that_it_needs() {
    read(&[
        ("6 + (if hasty then 2 else 0) + level", "6 + (2 if it is hasty) + Level"),
        ("6 * (if hasty then 2 else 0)", "6 × (2 if it is hasty, otherwise 0)"),
        ("a + count(kit) + sum(floors)", "A + (the number of Kit) + the sum of Floors"),
        ("a + 2 * sum(floors)", "A + 2 × the sum of Floors"),
        ("a * (b + sum(floors))", "A × (B + the sum of Floors)"),
    ]);
}

#[test]
fn a_long_list_is_worded_whole() {
    let items = vec!["1"; 5000].join(", ");
    assert_eq!(wording().value(&compiled(&format!("[{items}]"))).said(&world().words), items);
}
