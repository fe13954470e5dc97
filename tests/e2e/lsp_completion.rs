//! What the language server offers for half-typed text.

use serde_json::{Value as Json, json};

use crate::lsp_client::{CURSOR, Editor, edited};
use crate::support::{LANTERN, Project, WARDEN};

/// The items at the cursor in `typed`, which stands for a moment in place of `old`.
fn items(editor: &mut Editor, file: &str, old: &str, typed: &str) -> Vec<Json> {
    let file = format!("game/{file}");
    let marked = editor.text(&file).replacen(old, typed, 1);
    editor.change(&file, old, &typed.replace(CURSOR, ""));
    let list = editor.ask("completion", &file, &marked, json!({})).unwrap();
    editor.close(&file);
    list["items"].as_array().cloned().unwrap_or_default()
}

/// Each case has a file, its text, what is typed there, and the labels that must be offered. One after `!` must not be.
fn offers(editor: &mut Editor, cases: &[(&str, &str, &str, &str)]) {
    let mut faults = vec![];
    for (file, old, typed, expected) in cases {
        let items = items(editor, file, old, typed);
        let labels: Vec<&str> = items.iter().map(|item| item["label"].as_str().unwrap()).collect();
        if !expected.split(", ").all(|label| labels.contains(&label.trim_start_matches('!')) != label.starts_with('!'))
        {
            faults.push(format!("{typed:?} should offer {expected}, but offers {labels:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[rustfmt::skip]
const FORMULAS: &[(&str, &str, &str, &str)] = &[
    ("model.yaml", "2 * score.might + level * 3 // 2", "2 * le‸", "level, scores, hard_target, floor, skills, !weight"),
    ("model.yaml", "2 * score.might + level * 3 // 2", "(2 * score.‸", "might, grace, wits, !level"),
    ("model.yaml", "2 * score.might + level * 3 // 2", "max(1, people.‸ +", "bonus, name, !level"),
    ("model.yaml", "2 * score.might + level * 3 // 2", "game.gear.‸", "pick, quilted_coat"),
    ("model.yaml", "2 * score.might + level * 3 // 2", "sum(e.‸ for c in charms for e in c.effects", "verb, size, !cost"),
    ("model.yaml", "lookup(modifiers, score[a]).modifier", "lookup(modifiers, nonsense).‸", "modifier, score"),
    ("model.yaml", "item.slot == \"body\") <= 1", "item.slot == \"‸", "hand, body, pack"),
    ("model.yaml", "{{ spent }} of {{ starting_points }} points", "{{ sp‸", "spent, starting_points"),
    ("model.yaml", "ranks[s] + modifier[s.attribute]", ">\n        ranks[s] +\n        modifier[s.‸", "attribute, !level"),
    ("rules.yaml", "10 * sum(1..rank)", "10 * ‸", "rank, charm_cost, !power"),
    ("examples.yaml", "total >= hard_target", "to‸", "total, roll, health, !succeeds"),
];

#[test]
fn a_half_typed_formula_is_completed() {
    offers(&mut Editor::start(&Project::copy_of(LANTERN)), FORMULAS);
}

#[test]
fn a_half_typed_formula_is_completed_in_a_game_that_has_other_errors() {
    let project = Project::copy_of(LANTERN);
    project.edit("game/data/kits.yaml", "[knife, candle]", "[knife, {candle");
    project.edit("game/rules.yaml", "starting_points: 18", "starting_points: 18 +");
    project.edit("game/model.yaml", "damage: {type: dice,", "damage: {type: dyce,");
    offers(&mut Editor::start(&project), FORMULAS);
}

#[test]
#[rustfmt::skip]
fn keys_types_and_ids_are_completed() {
    offers(&mut Editor::start(&Project::copy_of(LANTERN)), &[
        ("game.yaml", "format: 1\n", "format: 1\nth‸\n", "theme, extends, !format"),
        ("game.yaml", "format: 1\n", "format: 1\ntheme:\n  ‸\n", "accent, logo"),
        ("model.yaml", "  covers: {roll: 2d6}", "  der‸", "derived, checks, !fields"),
        ("model.yaml", "min: 0, unit: kg}", "min: 0, un‸", "unit, label, !min"),
        ("model.yaml", "level: warning", "level: w‸", "warning, error"),
        ("model.yaml", "contents: list of gear", "contents: list of ‸", "gear, effects, integer"),
        ("rules.yaml", "  label: Experience needed", "  la‸", "label, unit, !is"),
        ("examples.yaml", "character: wren", "character: ‸", "wren"),
        ("examples.yaml", "{near: 2, far: 3}", "{near: 2, f‸}", "far, power, !near"),
        ("data/gear.yaml", "rope: {slot: pack, weight: 2}", "rope: {slot: pack, ‸}", "weight, damage, description, !slot"),
        ("data/gear.yaml", "slot: pack, weight: 2}", "slot: p‸", "hand, body, pack"),
        ("data/kits.yaml", "[knife, candle], weight: 0.3}", "[knife, ca‸", "candle, rope"),
        ("data/charms.yaml", "  ranged: true", "  ran‸", "ranged, cost, !effects"),
        ("data/charms.yaml", "{verb: harm, size: 4,", "{verb: harm, si‸,", "size, !verb"),
        ("data/peoples.yaml", "{balanced: They", "{ba‸: They", "balanced"),
        ("characters/wren.yaml", "charms: [glimmer]", "charms:\n  - gl‸", "glimmer, ember"),
        ("characters/wren.yaml", "Sneaking: 1}", "‸}", "stealth, cave_lore, !climbing"),
    ]);
}

#[test]
#[rustfmt::skip]
fn the_rules_of_records_and_the_formulas_of_layouts_are_completed() {
    let project = Project::copy_of(WARDEN);
    project.write("game/templates/sheet.yaml", "- row:\n    {%- for a in abilities %}\n    - stat: mod.{{ a.id }}\n    {%- endfor %}\n- table: c in careers\n  columns: [c.rank]\n");
    offers(&mut Editor::start(&project), &[
        ("data/talents.yaml", "score.might >= 13", "careers[1].calling.‸", "hit_die, caster"),
        ("data/talents.yaml", "add: tier * level}]", "add: ti‸", "tier, this, level"),
        ("data/relics.yaml", "add: this.power, stack: warding}]", "add: this.‸}]", "power"),
        ("data/relics.yaml", "{to: bonus, add: 1}", "{to: bonus, at‸}", "at_least, at_most, when, !to"),
        ("model.yaml", "8 + owner.mod.wits", "8 + owner.‸", "mod, level"),
        ("templates/sheet.yaml", "[c.rank]", "[\"Path: c.‸\"]", "path, calling"),
        ("templates/sheet.yaml", "{{ a.id }}", "{{ a.‸ }}", "id, name"),
        ("templates/sheet.yaml", "  columns:", "  ro‸\n  columns:", "rows, group, !stat"),
    ]);
}

#[test]
#[rustfmt::skip]
fn tags_and_links_are_completed() {
    offers(&mut Editor::start(&Project::copy_of(LANTERN)), &[
        ("book/01-characters.md", "{{ starting_points }}", "{{ st‸", "starting_points, peoples, table, !xp_cost"),
        ("book/01-characters.md", "{{ people.description }}", "{{ people.bonus.‸ }}", "might, wits"),
        ("book/01-characters.md", "characters.health", "characters.he‸", "characters.health, xp_cost"),
        ("book/01-characters.md", "xp_cost(3)\") }}", "xp‸", "xp_cost, floor"),
        ("book/02-play.md", "failed_climb", "f‸", "failed_climb, pricing_a_charm"),
        ("book/02-play.md", "kind=\"charms\"", "kind=\"‸\"", "charms, gear, !effects"),
        ("book/02-play.md", "\"cost\"]", "\"Price: 2 * co‸\"]", "cost, ranged, !weight"),
        ("book/02-play.md", "where=", "wh‸=", "where, sort"),
        ("book/02-play.md", "Roll 2d6", "See [[Cave L‸\n", "Cave Lore, Rope, 01-characters"),
        ("book/02-play.md", "Roll 2d6", "[[skills/‸]]", "stealth, !rope"),
        ("book/02-play.md", "Roll 2d6", "[[01-characters#‸]]", "health"),
        ("book/02-play.md", "Roll 2d6", "`[[‸`", "!Rope"),
        ("data/charms.yaml", "{{ cost }}", "{{ co‸ }}", "cost, effects"),
        ("examples.yaml", "[[Climbing]]", "[[Cl‸", "Climbing"),
    ]);
}

#[test]
fn an_item_replaces_what_was_typed_of_it() {
    let project = Project::copy_of(LANTERN);
    let mut editor = Editor::start(&project);
    for (file, old, typed, label, result) in [
        ("book/02-play.md", "Roll", "😀 [[Cave L‸]]", "Cave Lore", "😀 [[Cave Lore]] 2d6"),
        ("data/charms.yaml", "ranged: true", "ran‸", "ranged", "\n  ranged: \n"),
        ("data/charms.yaml", "ranged: true", "ran‸: true", "ranged", "\n  ranged: true\n"),
        ("model.yaml", "modifier.grace +", "modifier.gr‸ +", "grace", "7 + modifier.grace + sum"),
    ] {
        let text = editor.text(&format!("game/{file}")).replacen(old, &typed.replace(CURSOR, ""), 1);
        let item = items(&mut editor, file, old, typed).into_iter().find(|item| item["label"] == label).unwrap();
        assert!(edited(&text, &json!([item["textEdit"]])).contains(result), "{item}");
    }
}

#[test]
fn a_long_list_is_narrowed_by_what_is_typed() {
    let spells: String = (0..3_000).map(|number| format!("spell_{number}: {{}}\n")).collect();
    let model = "spells: {fields: {after: {type: spells, optional: true}}}\n";
    let project = Project::with(&[("model.yaml", model), ("data/spells.yaml", &spells)]);
    let typed = "spell_7: {after: spell_299‸";
    offers(&mut Editor::start(&project), &[("data/spells.yaml", "spell_7: {}", typed, "spell_2999, !spell_1")]);
}
