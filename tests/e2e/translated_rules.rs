//! Whatever a translation says, a build either refuses it or gives every figure as the original does.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::Value as Json;

use crate::forms::calculated;
use crate::pdf::Pdf;
use crate::properties::seeded;
use crate::support::Project;
use crate::translator::Entry;

/// Each way in which a figure can follow from a text.
const MODEL: &str = r#"
gear:
  fields:
    metal: text
    tags: list of text
    lore: {type: markdown, optional: true}
    slot: hand | pack
    grants: changes to characters
  derived:
    caption: name + " " + metal
    by_field: if metal == "iron" then 1 else 2
    by_name: if name != "Rope" then 3 else 4
    by_parts: if caption == "Lamp iron" then 5 else 6
    by_item: if "sharp" in tags then 7 else 8
    by_prose: if description == lore then 9 else 10
    by_alias: if "Cord" in aliases then 11 else 12
    by_text: if text(self) + join(tags, " and ") == "Axesharp and iron" then 13 else 14
    by_choice: if text(slot) == metal or slot + "" == "pack" then 15 else 16
    by_key: worth[metal]
    alike: count(g for g in gear if g.metal == metal)
    sorts: count(unique(tags + [metal, name]))
characters:
  fields: {tool: gear, wish: text}
  changed_by: [tool]
  derived:
    luck: (if tool.metal == wish then 100 else 0) + tool.by_parts + count(unique([wish, tool.name] + tool.tags))
    flair: if tool.name + wish == "Axeiron" or text(tool) == wish then 1 else 0
"#;

const GEAR: &str = r#"
rope: {metal: hemp, slot: pack, aliases: [Cord], description: Long., lore: Long.}
lamp: {metal: iron, slot: hand, tags: [bright], description: Warm., lore: "Cold for {{ alike }} days."}
axe: {metal: iron, slot: hand, tags: [sharp, iron], grants: [{to: luck, add: 1000, when: wish == this.metal}]}
glove: {metal: hand, slot: hand}
"#;

const CHAPTER: &str = r#"# Figures

Wait 3 days, or pay {{ worth.iron }}.

{% for g in gear %}
- Item {{ 1 if g.metal == "iron" else 2 }} {{ calc(expr="if m == 'hemp' then 3 else 4", m=g.metal) }} {{ g.name | length }}
{%- if "sharp" in g.tags %} 5{% elif g.name | lower == "rope" %} 6{% endif %}
{% endfor %}

{{ table(kind="gear", where="metal != 'hemp'", columns=["Alike: alike", "by_key"]) }}
"#;

/// Texts that the game compares, and what could act on a template or on Markdown.
#[rustfmt::skip]
const WORDS: [&str; 20] = [
    "iron", "hemp", "sharp", "Rope", "Axe", "Lamp iron", "Long.", "hand", "pack", "Cord", "fer", "«»", "|", "# ", "`", "{",
    "%%", "7", "{{ 9 }}", "<!--",
];
/// The first so many of them are no reason to refuse a translation.
const HARMLESS: usize = 16;

/// The figures of one language: the data's, the chapter's, a character's, and those that the form works out.
fn figures(project: &Project, folder: &str) -> Vec<String> {
    let mut all = vec![];
    for kind in ["gear", "characters"] {
        let records: Vec<Json> = serde_json::from_str(&project.read(&format!("{folder}/data/{kind}.json"))).unwrap();
        let values = records.iter().flat_map(|record| record.as_object().unwrap());
        all.extend(values.filter(|(_, value)| value.is_number()).map(|(name, value)| format!("{name} {value}")));
    }
    let page = project.read(&format!("{folder}/figures.html"));
    let main = page.split("<main").nth(1).unwrap().split("</main").next().unwrap().replace("&#39;", "");
    let words: String = main.split('<').filter_map(|part| Some(format!(" {}", part.split_once('>')?.1))).collect();
    all.extend(words.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).map(str::to_owned));
    let form = Pdf::open(project.path(&format!("{folder}/sheets/fillable-a4.pdf")));
    for (tool, wish) in [("axe", "iron"), ("rope", "Rope"), ("lamp", "fer")] {
        let texts = calculated(&form, &[("tool", tool), ("wish", wish)]);
        all.extend([texts["luck"].clone(), texts["flair"].clone()]);
    }
    all
}

#[test]
fn no_translation_changes_a_figure() {
    let project = Project::with(&[
        ("model.yaml", MODEL),
        ("rules.yaml", "worth: {each: 'm in [\"iron\", \"hemp\"]', is: 'if m == \"iron\" then 20 else 30'}"),
        ("data/gear.yaml", GEAR),
        ("characters/wren.yaml", "tool: axe\nwish: iron"),
        ("book/figures.md", CHAPTER),
        ("templates/sheet.yaml", "[{field: tool}, {field: wish}, {stat: luck}, {stat: flair}]"),
    ]);
    let original = figures(project.build(), "out/game");
    // Wren's Axe is iron: 100 + 6 + 3 + 1000.
    assert!(original.contains(&"luck 1109".to_owned()), "{original:?}");

    let accepted = std::cell::Cell::new(0);
    let picks = (prop::collection::vec(0..HARMLESS, 97), prop::option::weighted(0.25, HARMLESS..WORDS.len()));
    let outcome =
        TestRunner::new(ProptestConfig { max_shrink_iters: 0, ..seeded(12) }).run(&picks, |(picks, hostile)| {
            let mut picks = picks.into_iter().cycle().zip(0_usize..);
            let scramble = |entry: &Entry| {
                let (pick, turn) = picks.next()?;
                let kept = if entry.original.contains(['{', '3']) { &entry.original } else { "" };
                // A template that tests two texts of one translation is refused, so those stay apart.
                let apart = if entry.context.starts_with("gear") {
                    "x".repeat(turn % 3) + &"y".repeat(turn / 3)
                } else {
                    String::new()
                };
                let extra = hostile.filter(|_| turn % 5 == 0).map_or("", |at| WORDS[at]);
                let is_lookalike = turn % 4 == 0 && entry.context != "gear name" && entry.context != "gear metal";
                (!entry.context.contains('.'))
                    .then(|| format!("{}{}{kept}{extra}", WORDS[pick], if is_lookalike { "" } else { &apart }))
            };
            drop(std::fs::remove_dir_all(project.path("game/translations")));
            let build = project.translate_with("game", "fr", scramble).run(&["build", "game"]);
            if build.status == 0 {
                accepted.set(accepted.get() + 1);
                prop_assert_eq!(&figures(&project, "out/game/fr"), &original);
            } else {
                prop_assert!(build.stderr.contains("error[translation]"), "{}", build.stderr);
            }
            Ok(())
        });
    outcome.unwrap();
    assert!(accepted.get() >= 4, "only {} translations were tried in full", accepted.get());
}
