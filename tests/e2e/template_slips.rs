//! Templates that have no effect, and markup from other tools that looks like a template's.

use crate::support::{Project, assert_has};

#[test]
fn a_template_that_nothing_uses_is_named_with_the_nearest_default() {
    for (name, hint) in [
        ("site/chapters.html", "`templates/site/chapter.html`"),
        ("base.html", "`templates/site/base.html`"),
        ("sheets.yaml", "`templates/sheet.yaml`"),
        ("blocks/tabel.md", "`templates/blocks/table.md`"),
        ("site/cards.html", "{% include \"site/cards.html\" %}"),
        ("mine.css", "templates/site/styles/"),
        ("front/index.html", "no game can replace"),
    ] {
        let problems = Project::with(&[(&format!("templates/{name}"), "Words")]).problems();
        assert!(problems.len() == 1 && problems[0]["code"] == "unused-file", "{problems:#?}");
        assert_eq!(problems[0]["file"], format!("game/templates/{name}"));
        assert_has(problems[0]["hint"].as_str().unwrap(), &[hint]);
    }
}

#[test]
fn a_template_is_used_through_any_text_and_through_other_templates() {
    let project = Project::with(&[
        ("model.yaml", "gear: {}"),
        ("data/gear.yaml", "rope:\n  description: '{% include \"told.md\" %}'"),
        ("book/a.md", "# A\n\n{% include \"first.md\" %} {{ <ui.box /> }}"),
        ("templates/told.md", "Told"),
        ("templates/first.md", "{% include 'second.md' %}"),
        ("templates/second.md", "Second"),
        ("templates/parts.md", "{% component ui.box() %}Box{% endcomponent %}"),
        ("templates/site/styles/mine.css", "p {}"),
        ("templates/site/robots.txt", ""),
        ("templates/lost.md", "{% include 'also-lost.md' %}"),
        ("templates/also-lost.md", ""),
    ]);
    let files: Vec<_> = project.problems().iter().map(|problem| problem["file"].clone()).collect();
    assert_eq!(files, ["game/templates/also-lost.md", "game/templates/lost.md"]);
}

#[test]
fn each_block_from_homebrewery_is_named_with_what_to_write() {
    let text = "# A\n\n{{note\n##### Time\nIt's late.\n}}\n\n{{monster,frame\n## Rat\n}}\n\n{{pageNumber,auto}}\n\
        {{footnote PART 1 | RATS}}\n{{color:red Beware}}\n{{ 1 + 1 }}\n";
    let problems = Project::with(&[("book/a.md", text)]).problems();
    let expected =
        [(3, "> [!NOTE]"), (8, "<div class=\"entry\">"), (12, "remove it"), (13, "remove it"), (14, "<span")];
    assert_eq!(problems.len(), expected.len(), "{problems:#?}");
    for (problem, (line, hint)) in problems.iter().zip(expected) {
        assert!(problem["line"] == line && problem["severity"] == "error", "{problem}");
        assert_has(problem["message"].as_str().unwrap(), &["Homebrewery"]);
        assert_has(problem["hint"].as_str().unwrap(), &[hint]);
    }
}

#[test]
fn a_block_that_reads_as_a_value_is_named_unless_the_game_has_that_value() {
    for block in ["{{frontCover}}", "{{note\n- rope\n}}"] {
        let problems = Project::with(&[("book/a.md", &format!("# A\n\n{block}"))]).problems();
        assert_eq!(problems.len(), 1, "{problems:#?}");
        assert_has(problems[0]["message"].as_str().unwrap(), &["Homebrewery"]);
    }
    let project = Project::with(&[("rules.yaml", "note: 7"), ("book/a.md", "# A\n\n{{note}}")]);
    assert_has(&project.build().read("out/game/a.html"), &["<p>7</p>"]);
}

#[test]
fn an_export_with_a_hidden_txt_is_warned_of_whatever_its_own_ending() {
    for name in ["a.json", "a.JSON", "a.htm"] {
        let problems = Project::with(&[(&format!("templates/exports/{name}.txt"), "Words")]).problems();
        assert!(problems.len() == 1 && problems[0]["code"] == "unused-file", "{problems:#?}");
        assert_has(problems[0]["hint"].as_str().unwrap(), &[&format!("rename it to `{name}`")]);
    }
}

#[test]
fn a_page_of_markdown_has_the_fields_of_its_twin_on_the_site() {
    let project = Project::with(&[
        ("model.yaml", "gear: {fields: {weight: integer}, derived: {load: 2 * weight}}\nrunes: {}"),
        ("data/gear.yaml", "rope: {weight: 2}"),
        ("templates/markdown/reference.md", "{% for column in columns %}{{ column.wide }} {% endfor %}"),
        ("templates/markdown/reference-rules.md", "{% for section in sections %}{{ section.anchor }}{% endfor %}"),
    ]);
    assert_eq!(project.build().read("out/game/reference/gear.md"), "false false ");
    assert_has(&project.read("out/game/reference/all-rules.md"), &["gear"]);

    project.edit("game/templates/markdown/reference.md", ".wide", ".wider");
    assert_eq!(project.problems()[0]["hint"], "did you mean `wide`?");
}

#[test]
fn a_value_without_its_name_is_answered_with_a_call_of_the_same_function() {
    for function in ["calc", "formula", "records", "table", "entries", "example", "odds", "changes"] {
        let problems = Project::with(&[("book/a.md", &format!("# A\n\n{{{{ {function}(\"gear\") }}}}"))]).problems();
        assert_has(problems[0]["hint"].as_str().unwrap(), &[&format!("write `{{{{ {function}(")]);
    }
}
