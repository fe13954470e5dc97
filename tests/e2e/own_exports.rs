//! The files of a game's `templates/exports/`.

use serde_json::{Value, json};

use crate::manual::with_files;
use crate::support::{LANTERN, Project, assert_has};

const MODEL: &str = "
runes: {inline: true, fields: {size: integer, truth: {type: text, hidden: true}}}
gear:
  fields:
    weight: {type: number, fraction: true}
    runes: list of runes
    curse: {type: text, default: Rot, hidden: true}
    is_secret: {type: boolean, default: false, hidden: true}
";

const GEAR: &str = r#"
ring:
  name: "=Ring, \"of\" <b> & \\ *co*"
  weight: 1/8
  runes: [{size: 2, truth: Lies}]
  description: "A **fine** [[Rope]]. %% Cursed %%\n\nSo \"they\" say."
rope: {weight: 1/3, is_secret: true}
"#;

const NAME: &str = r#"=Ring, "of" <b> & \ *co*"#;

fn exporting(name: &str, template: &str) -> Project {
    let path = format!("templates/exports/{name}");
    Project::with(&[("model.yaml", MODEL), ("data/gear.yaml", GEAR), ("rules.yaml", "debt: -3"), (&path, template)])
}

fn exported(name: &str, template: &str) -> String {
    exporting(name, template).build().read(&format!("out/game/exports/{name}"))
}

fn exported_json(template: &str) -> Value {
    serde_json::from_str(&exported("a.json", template)).unwrap()
}

#[test]
fn json_gives_each_value_in_its_own_type() {
    let ring = &exported_json("{{ gear | json }}")[0];
    assert_eq!(
        [&ring["id"], &ring["name"], &ring["weight"], &ring["runes"][0]["size"], &ring["description"]],
        [&json!("ring"), &json!(NAME), &json!(0.125), &json!(2), &json!("A fine Rope.\nSo \"they\" say.")]
    );
    let made = r#"{{ {"a": [gear[1].weight, debt, none, true], "b": calc(expr="2d6 + 1") } | json }}"#;
    assert_eq!(exported_json(made), json!({"a": ["1/3", -3, null, true], "b": "2d6 + 1"}));
    assert_eq!(exported_json(r#"["It is {{ gear[0].name }}"]"#), json!([format!("It is {NAME}")]));
}

#[test]
fn a_text_can_be_given_as_html_or_markdown_with_whole_links() {
    let both = "{% set ring = gear[0] %}
        {{ [[ring.name | as_html, ring.description | as_html], [ring.name | as_markdown, ring.description | as_markdown]] | json }}";
    let project = exporting("deep/a.json", both);
    let texts = || serde_json::from_str::<Value>(&project.build().read("out/game/exports/deep/a.json")).unwrap();
    let near = texts();
    assert_eq!(near[0][0], "=Ring, &quot;of&quot; &lt;b&gt; &amp; \\ *co*");
    assert_has(near[0][1].as_str().unwrap(), &["<p>A <strong>fine</strong>", "\"../../reference/gear.html#rope\""]);
    project.edit("game/game.yaml", "title:", "url: https://example.org/inn\ntitle:");
    assert_has(
        texts()[1][1].as_str().unwrap(),
        &["A **fine** [Rope](https://example.org/inn/reference/gear.md#rope)."],
    );
}

#[test]
fn a_hidden_value_leaves_only_by_its_name() {
    let everything = "{% for item in gear %}{{ item | json }} {{ item | values | json }}\
                      {% for key, value in item %} {{ key }}={{ value }}{% endfor %}{% endfor %}";
    let text = exported("all.txt", everything);
    assert_has(&text, &["weight=0.125"]);
    assert!(["Rot", "curse", "Lies", "truth", "Cursed"].iter().all(|secret| !text.contains(secret)), "{text}");

    let chosen = "[{% for item in gear %}{% if not item.is_secret %}{{ item | json }}, {{ item.curse | json }}{% endif %}{% endfor %}]";
    let chosen = exported_json(chosen);
    assert!(chosen[0]["id"] == "ring" && chosen[0].get("curse").is_none() && chosen[0].get("is_secret").is_none());
    assert_eq!(chosen.as_array().unwrap()[1..], ["Rot"]);
}

#[test]
fn a_value_stays_text_in_each_sort_of_file() {
    let name = "{{ gear[0].name }}";
    assert_eq!(exported("a.txt", name), NAME);
    assert_eq!(exported("a.SVG", name), "=Ring, &quot;of&quot; &lt;b&gt; &amp; \\ *co*");
    assert_eq!(exported("a.md", name), "=Ring, &#34;of&#34; &lt;b&gt; & &#92; &#42;co&#42;");
    let yaml = exported("a.yml", &format!("a: \"{name}\"\nb: {{{{ gear[0].name | json }}}}"));
    assert_eq!(serde_yaml::from_str::<Value>(&yaml).unwrap(), json!({"a": NAME, "b": NAME}));
    assert_eq!(
        exported("a.csv", &format!("{name},{{{{ debt }}}},{{{{ gear[0].weight }}}},{{{{ gear[1].description }}}}")),
        r#""'=Ring, ""of"" <b> & \ *co*",-3,0.125,"#
    );
    let script = exported("a.html", "<script>const name = {{ gear[0].name | json | safe }}</script>");
    assert_has(&script, &[r"\u003cb>"]);
}

#[test]
fn the_chapters_functions_work_in_each_sort_of_file() {
    let all = r#"{{ table(kind="skills", columns=["name"]) }} {{ example(id="failed_climb") }} {{ odds(roll="d2") }}
                 {{ formula(name="characters.health") }}"#;
    let project = Project::copy_of(LANTERN);
    for ending in ["md", "html", "txt"] {
        project.write(&format!("game/templates/exports/a.{ending}"), all);
    }
    project.write("game/templates/exports/a.json", r#"{{ table(kind="skills", columns=["name"]) | as_html | json }}"#);
    project.write("game/book/03-files.md", "# Files\n\n[The skills](../exports/a.json)").build();
    for (ending, table) in [
        ("md", "| [Climbing](../reference/skills.md#climbing) |"),
        ("html", "href=\"../reference/skills.html#climbing\">Climbing</a></td>"),
        ("txt", "\nClimbing\n"),
    ] {
        let text = project.read(&format!("out/game/exports/a.{ending}"));
        assert_has(&text, &[table, "Wren tries a wet wall", "50%", "2 × Might score"]);
        assert!(!text.contains("rulesmith-"), "{text}");
    }
    assert_has(&project.read("out/game/exports/a.json"), &["<table"]);
}

#[test]
fn what_is_not_json_stops_the_build() {
    for (template, message) in [
        ("[\n{% for item in gear %}{{ item.id | json }},{% endfor %}]", r#"at the end of `[ "ring","rope",]`"#),
        ("{{ gear[1].name }}", "is not JSON"),
        ("", "is not JSON"),
        ("{{ gear[0].wieght | json }}", "wieght"),
    ] {
        let problem = &exporting("a.json", template).problems()[0];
        assert_has(problem["message"].as_str().unwrap(), &[message]);
        assert!(problem["file"].as_str().unwrap().ends_with("a.json"), "{problem}");
    }
}

#[test]
fn a_misspelt_folder_is_pointed_out() {
    let problems = Project::with(&[("templates/export/a.json", "{}")]).problems();
    assert_eq!(problems[0]["hint"], "did you mean to call its folder `exports`?");
}

#[test]
fn a_spare_copy_of_an_export_is_not_published() {
    let (project, spares) = (Project::with(&[]), ["a - Copy.json", "a.json.old", "a.bak.json", "a.json.txt"]);
    for name in spares.into_iter().chain(["a.json"]) {
        project.write(&format!("game/templates/exports/{name}"), "[]");
    }
    assert_eq!(project.run(&["build", "game"]).status, 0);
    let published: Vec<_> =
        project.path("out/game/exports").read_dir().unwrap().map(|it| it.unwrap().file_name()).collect();
    assert_eq!(published, ["a.json"]);
}

/// The fields are those of `RollTableData` and `TableResultData` in Foundry's API documentation for version 14.
#[test]
fn the_manuals_example_is_a_table_that_foundry_documents() {
    let project = Project::copy_of(LANTERN);
    project.edit(
        "game/data/omens.yaml",
        "10-12, name: A draught from below",
        "10+, name: Wind & <rain>, description: It *howls*.",
    );
    with_files(&project, "docs/exports.md", "jinja").build();
    let table: Value = serde_json::from_str(&project.read("out/game/exports/foundry-omens.json")).unwrap();
    let row = |text: &str, low: u8, high: u8| json!({"type": "text", "text": text, "range": [low, high], "weight": high - low + 1, "drawn": false});
    let results = [
        row("<b>The flame gutters</b>", 2, 4),
        row("<b>Only dripping water</b>", 5, 9),
        row("<b>Wind &amp; &lt;rain&gt;</b><p>It <em>howls</em>.</p>", 10, 12),
    ];
    assert_eq!(
        table,
        json!({"name": "Omens", "formula": "2d6", "replacement": true, "displayRoll": true, "results": results})
    );
}
