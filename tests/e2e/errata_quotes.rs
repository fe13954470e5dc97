//! The sentences that `diff` quotes.

use serde_json::json;

use crate::support::{Project, assert_has};

const COMBAT: &str = "# Combat

Fights are quick. Nobody is safe.

## Initiative

Roll 1d6 at the start of each round. The highest acts first. You move {{ pace }} paces in a turn.

1. Declare your action.
2. Roll the dice.

## Cover

| Cover | Bonus |
|---|---|
| Low wall. Or a cart | +2 |

{{ table(kind=\"spells\", columns=[\"name\", \"cost\"]) }}

## Resting

A rest takes an hour. {% if for_the_gm %}The inn is haunted.{% endif %}
";

const SPELLS: &str = "
spark:
  cost: 1
  effect: It lights a candle. It cannot light wet wood.
  secret: It is cursed.
  description: A first lesson. It reaches {{ pace }} paces. {% if for_the_gm %}It wakes the dragon.{% endif %}
";

const GAME: [(&str, &str); 5] = [
    ("game.yaml", "format: 1\ntitle: Tiny\n"),
    ("model.yaml", "spells:\n  fields: {cost: integer, effect: markdown, secret: {type: markdown, hidden: true}}\n"),
    ("rules.yaml", "pace: 6\nfor_the_gm: false\n"),
    ("data/spells.yaml", SPELLS),
    ("book/combat.md", COMBAT),
];

fn errata(edits: &[(&str, &str, &str)], options: &[&str]) -> String {
    let project = Project::with(&GAME);
    GAME.iter().for_each(|(path, text)| _ = project.write(&format!("old/{path}"), text));
    edits.iter().for_each(|(path, old, new)| _ = project.edit(&format!("game/{path}"), old, new));
    let run = project.run(&[&["diff", "old", "game"], options].concat());
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

#[test]
fn only_the_sentences_that_changed_are_quoted_under_their_headings() {
    for (old, new, says) in [
        (
            "1d6",
            "1d8",
            "Initiative: “Roll ~~1d6~~ at the start of each round.” now reads “Roll **1d8** at the start of each round.”",
        ),
        (" Nobody is safe.", "", "Removed: “Nobody is safe.”"),
        ("acts first.", "acts first. Ties go to players.", "Added to Initiative: “Ties go to players.”"),
        ("1. Declare", "1. Check for surprise.\n1. Declare", "Added to Initiative: “Check for surprise.”"),
        ("The highest acts first.", "Go clockwise.", "Initiative: “The highest acts first.” now reads “Go clockwise.”"),
        ("+2", "+3", "Cover: “Low wall. Or a cart · ~~+2~~” now reads “Low wall. Or a cart · **+3**”"),
        ("## Resting", "## Camping", "“Resting” now reads “Camping”"),
        ("## Resting", "## Flight\n\nRun *away*. Fast.\n\n## Resting", "Added to Flight: “Run away. Fast.”"),
        (
            "quick.",
            "quick, 2 \\* 3 &lt;b&gt;.",
            "“Fights are quick.” now reads “Fights are quick, 2 &#42; 3 &lt;b&gt;.”",
        ),
    ] {
        let expected = format!("# Changes to Tiny\n\n## Chapters\n\n- **Combat**\n  - {says}");
        assert_eq!(errata(&[("book/combat.md", old, new)], &[]).trim(), expected);
    }
}

#[test]
fn a_number_that_moves_is_quoted_wherever_a_sentence_gives_it() {
    let edits = [("rules.yaml", "6", "5"), ("data/spells.yaml", "cost: 1", "cost: 2")];
    let told = errata(&edits, &[]);
    assert_has(
        &told,
        &[
            "Value was 6, and is now **5**.",
            "Cost was 1, and is now **2**.",
            "Description: “It reaches ~~6~~ paces.” now reads “It reaches **5** paces.”",
            "Initiative: “You move ~~6~~ paces in a turn.” now reads “You move **5** paces in a turn.”",
        ],
    );
    assert!(!told.contains("Spark ·"), "a table that Rulesmith makes says it twice: {told}");

    let told: serde_json::Value = serde_json::from_str(&errata(&edits, &["--json"])).unwrap();
    let (spark, combat) = (&told["changes"][1], &told["changes"][2]);
    let [old, new] = [6, 5].map(|paces| format!("A first lesson. It reaches {paces} paces."));
    assert_eq!(spark["values"][1], json!({"name": "description", "old": old, "new": new, "follows": true}));
    let [old, new] = [6, 5].map(|paces| format!("You move {paces} paces in a turn."));
    assert_eq!(combat["quotes"], json!([{"under": "Initiative", "old": old, "new": new}]));
}

#[test]
fn a_markdown_field_is_quoted_and_a_new_record_is_described() {
    let ward = "ward: {cost: 2, effect: It holds., secret: It leaks., description: A *small* shield.}\nspark:";
    let told = errata(&[("data/spells.yaml", "cannot", "can"), ("data/spells.yaml", "spark:", ward)], &[]);
    assert_has(
        &told,
        &[
            "  - Effect: “It ~~cannot~~ light wet wood.” now reads “It **can** light wet wood.”\n",
            "**Ward** is new.\n  - Cost: 2\n  - Effect: It holds.\n  - Description: A small shield.\n",
        ],
    );
    assert!(!told.contains("candle") && !told.contains("leaks"), "{told}");
}

#[test]
fn sentences_are_found_in_scripts_without_spaces() {
    let project = Project::with(&[("book/a.md", "# 战斗\n\n先掷骰。点数高者先行动。然后移动。\n")]);
    project.write("old/game.yaml", project.read("game/game.yaml"));
    project.write("old/book/a.md", project.read("game/book/a.md").replace('高', "低"));
    assert_has(
        &project.run(&["diff", "old", "game"]).succeeds(),
        &["- “点数低者先行动。” now reads “点数高者先行动。”"],
    );
}

#[test]
fn what_is_private_is_never_quoted() {
    let edits = [
        ("book/combat.md", "haunted", "burning"),
        ("book/combat.md", "# Combat", "{% if for_the_gm %}\n# Ambush\n{% endif %}\n# Combat <!-- traitor -->"),
        ("data/spells.yaml", "dragon", "lich"),
        ("data/spells.yaml", "cursed", "doomed"),
        ("data/spells.yaml", "first", "second"),
    ];
    for options in [&[][..], &["--json"]] {
        let told = errata(&edits, options).to_lowercase();
        assert_has(&told, &["second"]);
        for secret in ["haunted", "burning", "ambush", "traitor", "dragon", "lich", "cursed", "doomed", "combat"] {
            assert!(!told.contains(secret), "{secret} is in {told}");
        }
    }
}
