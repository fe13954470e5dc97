//! What `diff` and a variant's House rules tell, and what they keep back.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rulesmith::Game;

use crate::support::{Project, WARDEN, assert_has};

const SAME: &str = "The two games play the same.";

const MODEL: &str = "\
gear:
  title: Gear
  fields:
    weight: {type: integer, label: Weight, unit: kg, signed: false, min: 0}
    price: {type: integer, default: 1}
    curse: {type: text, hidden: true, optional: true}
    needs: {type: gear, optional: true}
  derived:
    load: weight * 2
    worth: price + bargain
  checks:
    light: {that: weight < 9, message: too heavy}
omens:
  covers: {roll: 2d6}
  fields:
    roll: range
";

const GAME: [(&str, &str); 10] = [
    ("game.yaml", "format: 1\ntitle: Tiny\nsummary: A small game\nlanguage: en\ntheme: {accent: \"#113355\"}\n"),
    ("model.yaml", MODEL),
    ("rules.yaml", "burdened: any([base > 1, base > 5])\nbase: 3\nbargain: {is: 2, hidden: true}\n"),
    (
        "data/gear.yaml",
        "Pick: {weight: 2, description: It digs *well*}\nRope: {weight: 1, needs: pick, curse: mildew}\n\
         Anvil: {weight: 9, allow: {light: it is iron}}\n",
    ),
    ("data/omens.yaml", "Calm: {roll: ..6}\nStorm: {roll: 7+}\n"),
    (
        "examples.yaml",
        "haul:\n  title: Hauling\n  let: {x: base + 1, y: 2}\n  expect: {x: 4}\n  text: She lifts {{ y }}\n",
    ),
    (
        "book/1-play.md",
        "# Play\n\nRoll high\n\n- and then\n- move on\n\n{{ example(id=\"haul\") }}\n\n![Map](map.svg)\n",
    ),
    ("book/map.svg", "<svg width=\"2\"/>\n"),
    ("assets/logo.svg", "<svg width=\"1\"/>\n"),
    ("templates/site/styles/9-own.css", "p { margin: 1px }\n"),
];

/// The same game in `old/` and in `game/`.
fn twins() -> Project {
    let project = Project::with(&GAME);
    for (path, text) in GAME {
        project.write(&format!("old/{path}"), text);
    }
    project
}

fn after(edits: &[(&str, &str, &str)]) -> Project {
    let project = twins();
    for (path, old, new) in edits {
        project.edit(&format!("game/{path}"), old, new);
    }
    project
}

fn errata(project: &Project, options: &[&str]) -> String {
    let run = project.run(&[&["diff", "old", "game"], options].concat());
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

#[test]
fn each_sort_of_change_is_named() {
    for (path, old, new, says) in [
        ("rules.yaml", "any(", "all(", "**Burdened**\n  - Formula was"),
        ("model.yaml", "2d6", "2d10", "Covers was 2d6, and is now **2d10**"),
        ("model.yaml", "label: Weight", "label: Bulk", "Label was Weight, and is now **Bulk**"),
        ("model.yaml", "too heavy", "too bulky", "Message is reworded"),
        ("data/omens.yaml", GAME[4].1, "Storm: {roll: 7+}\nCalm: {roll: ..6}\n", "Order of records is changed"),
        ("data/gear.yaml", "it is iron", "it is lead", "Exception to Light was it is iron"),
        ("examples.yaml", "She lifts", "He lifts", "**Hauling**\n  - Text is reworded"),
        ("book/1-play.md", "Roll high", "Roll *high*", "**Play** is rewritten"),
        ("game.yaml", "#113355", "#113366", "Accent was"),
        ("assets/logo.svg", "1", "3", "**assets/logo.svg** is rewritten"),
        ("templates/site/styles/9-own.css", "1px", "2px", "9-own.css** is rewritten"),
        ("book/map.svg", "2", "3", "**book/map.svg** is rewritten"),
    ] {
        let told = errata(&after(&[(path, old, new)]), &[]);
        assert!(told.contains(says) && !told.contains(SAME), "{old} became {new}:\n{told}");
    }
    assert_has(&errata(&twins(), &[]), &[SAME]);
}

#[test]
fn a_changed_translation_is_told_by_its_published_files() {
    let project = Project::empty();
    for folder in ["old", "game"] {
        for (path, text) in [
            ("game.yaml", "format: 1\ntitle: Tiny\n"),
            ("model.yaml", "characters:\n  fields:\n    level: {type: integer, default: 1}\n"),
            ("book/a.md", "# A\n\nHello.\n"),
            ("translations/fr.po", "msgid \"Hello.\"\nmsgstr \"Bonjour.\"\n"),
        ] {
            project.write(&format!("{folder}/{path}"), text);
        }
    }
    assert_has(&errata(&project, &[]), &[SAME]);
    project.edit("game/translations/fr.po", "Bonjour", "Salut");
    let told = errata(&project, &[]);
    assert_has(&told, &["**fr/a.html** is rewritten", "**fr/rulebook.md** is rewritten"]);
    assert!(!told.contains(SAME) && !told.contains("**a.html**"), "{told}");
}

#[test]
fn a_record_that_keeps_its_old_name_as_an_alias_is_renamed() {
    let project = after(&[("data/gear.yaml", "Pick: {weight: 2,", "Mattock: {aliases: [Pick], weight: 2,")]);
    assert_eq!(errata(&project, &[]).trim(), "# Changes to Tiny\n\n## Gear\n\n- **Mattock** is the new name of Pick.");
    let told: serde_json::Value = serde_json::from_str(&errata(&project, &["--json"])).unwrap();
    assert_eq!(told["changes"][0]["change"], "renamed");
    assert_eq!(told["changes"][0]["was"], serde_json::json!({"id": "gear.pick", "name": "Pick"}));
    project.edit("game/data/gear.yaml", "weight: 2,", "weight: 3,");
    assert_has(
        &errata(&project, &[]),
        &["of Pick.\n  - Weight was 2, and is now **3**.", "| Mattock | Load | 4 | 6 |"],
    );
}

#[test]
fn errata_keep_back_hidden_values_and_comments() {
    let project = after(&[
        ("data/gear.yaml", "mildew", "gangrene"),
        ("data/gear.yaml", "*well*", "deep <!-- treasure -->"),
        ("data/gear.yaml", "Anvil:", "Idol: {weight: 1, curse: leprosy}\nAnvil:"),
        ("rules.yaml", "is: 2", "is: 7071 - 7068"),
        ("model.yaml", "    light:", "    clean: {that: curse == none, message: \"it has {{ curse }}\"}\n    light:"),
        ("book/1-play.md", "# Play", "<!--\n# Ambush\n-->\n\n# Playing %% traitor %%"),
    ]);
    for options in [&[][..], &["--json"]] {
        let told = errata(&project, options).to_lowercase();
        assert_has(&told, &["idol", "playing", "worth"]);
        for secret in ["mildew", "gangrene", "leprosy", "treasure", "7071", "ambush", "traitor"] {
            assert!(!told.contains(secret), "{secret} is in {told}");
        }
    }
    assert_has(&errata(&project, &["--hidden"]), &["mildew", "gangrene", "it has leprosy", "7071"]);
}

#[test]
fn a_hidden_change_is_not_passed_off_as_none() {
    let run = after(&[("data/gear.yaml", "mildew", "gangrene")]).run(&["diff", "old", "game"]);
    assert!(!run.stdout.contains(SAME) && !run.stdout.contains("Rope"), "{}", run.stdout);
    assert_has(&run.stderr, &["--hidden"]);
}

#[test]
fn a_variant_neither_lists_nor_marks_a_hidden_change_or_a_comment() {
    let project = twins();
    project.write("variant/game.yaml", "format: 1\ntitle: Ours\nextends: ../old");
    project
        .write("variant/data/gear.yaml", "Rope: {curse: gangrene}\nPick: {description: It digs *well* <!-- gold -->}");
    project.run(&["build", "variant"]).succeeds();
    assert_has(
        &project.read("out/variant/markdown/house-rules.md"),
        &["None of the rules that readers see has changed."],
    );
    assert!(!project.read("out/variant/reference/gear.md").contains("house-rule\""));
}

/// Warden in `old/`, and edited in `game/`.
fn wardens(edits: &[(&str, &str, &str)]) -> Project {
    let project = Project::copy_of(WARDEN);
    project.copy_in(WARDEN, "old");
    for (path, old, new) in edits {
        project.edit(&format!("game/{path}"), old, new);
    }
    project
}

#[test]
fn formulas_changes_choices_and_resources_are_told_in_words() {
    for (path, old, new, says) in [
        ("data/talents.yaml", "might >= 13", "might >= 14", "Requires was Might 13, and is now **Might 14**."),
        ("data/talents.yaml", "1d10 + level", "1d8 + level", "Heals was 1d10 + Level, and is now **1d8 + Level**."),
        ("data/paths.yaml", "add: 10", "add: 5", "Grants was +10 Speed, and is now **+5 Speed**."),
        ("data/conditions.yaml", "round: down", "round: up", "rounded up**."),
        ("data/conditions.yaml", "-2, stack: warding", "-2", "and is now **−2 Guard**."),
        ("data/conditions.yaml", "set: false", "set: false, priority: 2", "(priority 2)**."),
        ("model.yaml", "rank >= calling", "rank > calling", "**Path (Careers)**\n  - Condition was"),
        ("model.yaml", "p.calling == calling", "true", "**Path (Careers)**\n  - Choice was"),
        ("model.yaml", "0..1 + level", "0..2 + level", "**Talents (Characters)**\n  - Count was"),
        ("model.yaml", "max: (level + 1) // 2", "max: 4", "and is now **4**."),
        ("model.yaml", "spends: health", "spends: speed", "What it spends was Health, and is now **Speed**."),
        (
            "model.yaml",
            "short_rest: level",
            "short_rest: all",
            "What Short rest gives back was Level, and is now **all**.",
        ),
        ("model.yaml", "    - worn\n", "", "Source of changes was"),
        ("model.yaml", ", was: [trinkets]", "", "Former names was trinkets"),
    ] {
        let told = errata(&wardens(&[(path, old, new)]), &[]);
        assert!(told.contains(says), "{old} became {new}:\n{told}");
    }
    let respaced = wardens(&[("data/talents.yaml", "tier * level", "(tier*level)")]);
    assert!(!errata(&respaced, &[]).contains("Tough"));
}

#[test]
fn a_value_that_keeps_its_old_name_under_was_is_renamed() {
    let project = wardens(&[
        (
            "model.yaml",
            "worn: {type: list of relics, was: [trinkets]}",
            "held: {type: list of relics, was: [trinkets, worn]}",
        ),
        ("model.yaml", "    - worn", "    - held"),
        ("model.yaml", "speed: 25", "pace: {is: 25, was: speed}"),
        ("data/paths.yaml", "to: speed", "to: pace"),
        ("data/conditions.yaml", "to: speed, times", "to: pace, times"),
        ("data/conditions.yaml", "to: speed, at_most", "to: pace, at_most"),
    ]);
    let expected = "# Changes to Warden\n\n## Rules and formulas\n\n- **Pace (Characters)** is the new name of Speed.\n\n\
                    ## Kinds, fields and checks\n\n- **Held (Characters)** is the new name of Worn.";
    assert_eq!(errata(&project, &[]).trim(), expected);
}

#[test]
fn errata_keep_back_hidden_formulas_and_changes() {
    let project = wardens(&[
        ("model.yaml", "default: true}", "default: true, hidden: true}"),
        ("model.yaml", "benefit: {", "curse: {type: changes to characters, hidden: true}\n    benefit: {"),
        ("data/talents.yaml", "tough:\n", "tough:\n  requires: level > 7071\n  curse: [{to: speed, add: 4242}]\n"),
    ]);
    for options in [&[][..], &["--json"]] {
        let told = errata(&project, options);
        assert!(!told.contains("7071") && !told.contains("4242"), "{told}");
    }
    assert_has(&errata(&project, &["--hidden"]), &["7071", "4242"]);
}

fn published(project: &Project) -> Option<BTreeMap<String, Vec<u8>>> {
    let rendered = Game::load(project.path("game")).ok()?.render().ok()?;
    Some(rendered.files().map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).collect())
}

/// Changes a word, a digit or a space, or drops, repeats or moves a line.
fn mutated(text: &str, random: &mut TestRunner) -> String {
    let mut below = |bound: usize| (0..bound).new_tree(random).unwrap().current();
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let (at, other) = (below(lines.len()), below(lines.len()));
    let line = lines[at].clone();
    let column = below(line.len() + 1);
    match below(7) {
        0 => lines.swap(at, other),
        1 => drop(lines.remove(at)),
        2 => lines.insert(at, String::new()),
        3 => lines[at].insert(column, ' '),
        4 => lines[at].insert(column, 's'),
        5 => lines[at] = line.replacen("false", "true", 1).replacen('<', "<=", 1).replacen(" + ", " - ", 1),
        _ => lines[at] = format!("{}{}", &line[..column], line[column..].replacen(char::is_numeric, "4", 1)),
    }
    lines.join("\n") + "\n"
}

/// Edits each of `paths` in turn, and gives how many of the edited games were told to differ.
fn edits_are_told(project: &Project, paths: &[&str], edits: usize) -> usize {
    let original = published(project).unwrap();
    let mut random = TestRunner::deterministic();
    let mut told = 0;
    for path in paths.iter().cycle().take(edits).map(|path| format!("game/{path}")) {
        let text = project.read(&path);
        let edited = mutated(&text, &mut random);
        project.write(&path, &edited);
        if edited != text && Game::load(project.path("game")).is_ok() {
            if errata(project, &[]).contains(SAME) {
                assert!(published(project).as_ref() == Some(&original), "{path} became:\n{edited}");
            } else {
                told += 1;
            }
        }
        project.write(&path, text);
    }
    told
}

#[test]
fn no_edit_that_changes_a_published_byte_is_said_to_play_the_same() {
    let told = edits_are_told(&twins(), &GAME.map(|(path, _)| path), 100);
    assert!(told >= 25, "only {told} edits made a difference");
}

#[test]
fn no_edit_that_changes_a_records_published_rule_is_said_to_play_the_same() {
    let paths = ["model.yaml", "data/talents.yaml", "data/relics.yaml", "data/conditions.yaml", "characters/edda.yaml"];
    let told = edits_are_told(&wardens(&[]), &paths, 35);
    assert!(told >= 5, "only {told} edits made a difference");
}

#[test]
fn errata_keep_back_the_errors_of_all_that_a_hidden_field_holds() {
    let model = "
things:
clues:
  inline: true
  fields:
    size: integer
    about: {type: list of things, from: '[things.apple]'}
  derived: {twice: size * 2}
  checks: {small: {that: size < 5, message: 'is {{ size }} big'}}
foes:
  changed_by: [curses]
  fields:
    rank: {type: integer, default: 1}
    curses: list of curses
    knows: {type: list of things, hidden: true, from: '[things.apple]'}
    marks: {type: map of things to integer, hidden: true, max: rank + 1}
    dread: {type: integer, hidden: true, default: 4242, max: rank * 5000}
    tips: {type: list of clues, hidden: true}
  derived: {luck: 1}
  checks: {ranked: {that: rank < 9, message: is too high}}
curses:
  fields: {does: {type: changes to foes, hidden: true}}
omens:
  covers: {roll: 1..2}
  fields: {roll: range, luck: integer}
";
    let project = Project::with(&[
        ("model.yaml", model),
        ("data/things.yaml", "apple:\nzebra:"),
        ("data/omens.yaml", "calm: {roll: 1..2, luck: 1}"),
        ("data/curses.yaml", "hex:\n  does: [{to: luck, add: 'lookup(omens, 6060).luck'}]"),
        ("data/foes.yaml", "bob:"),
    ]);
    for path in ["game.yaml", "model.yaml", "data/things.yaml", "data/omens.yaml", "data/curses.yaml", "data/foes.yaml"]
    {
        project.write(&format!("old/{path}"), project.read(&format!("game/{path}")));
    }
    for (fields, secret) in [
        ("knows: [apple, zebra]", "Zebra"),
        ("marks: {apple: 1, zebra: 7071}", "7071"),
        ("rank: 0", "4242"),
        ("tips: [{size: 1}, {name: Okapi, size: 8}]", "Okapi"),
        ("tips: [{size: 1}, {size: 1, twice: 7071}]", "7071"),
        ("tips: [{size: 1}, {size: 1, about: [apple, zebra]}]", "Zebra"),
        ("curses: [hex]", "6060"),
    ] {
        project.write("game/data/foes.yaml", format!("bob: {{{fields}}}\nann: {{rank: 9}}"));
        for options in [&[][..], &["--json"]] {
            let told = errata(&project, options);
            assert!(told.contains("Ann: is too high") && !told.contains(secret), "{fields}: {told}");
        }
        assert_has(&errata(&project, &["--hidden"]), &[secret]);
    }
}
