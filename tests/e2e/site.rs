//! The site and the reference section. `tests/browser/` tries their scripts.

use crate::support::{LANTERN, Project};

/// The words of some HTML, with one space for each run of tags and white space.
fn words(html: &str) -> String {
    html.split(['<', '>']).step_by(2).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

fn entry(project: &Project, page: &str, id: &str) -> String {
    let page = project.read(&format!("out/game/reference/{page}.html"));
    let from = page.split_once(&format!(" id=\"{id}\">")).unwrap_or_else(|| panic!("no {id} in {page}")).1;
    words(from.split_once("</article>").unwrap().0)
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in {text}"));
}

#[test]
fn a_chapter_leads_to_its_sections_and_its_neighbours() {
    let project = Project::with(&[
        ("book/1.md", "# One"),
        ("book/2.md", "# Two\n\n## Same\n\n### Deeper\n\n## Same"),
        ("book/3.md", "# Three"),
    ]);
    let page = project.build().read("out/game/2.html");
    assert_has(&page, &["rel=\"prev\" href=\"1.html\"", "rel=\"next\" href=\"3.html\"", "\"#same\"", "\"#same-1\""]);
    assert!(!page.contains("\"#deeper\"") && !page.contains("builder.html"));
    assert_has(&project.read("out/game/index.html"), &["\"2.html#same-1\""]);
}

#[test]
fn links_between_chapters_stay_inside_the_printed_book() {
    let project = Project::with(&[
        ("book/1.md", "# One\n\n## Same\n\n[on](2.md#same)"),
        ("book/2.md", "# Two\n\n## Same\n\n[back](1.md)"),
    ]);
    let page = project.build().read("out/game/print.html");
    assert_has(&page, &["<a href=\"#same-1\">on</a>", "<h2 id=\"same-1\">", "<a href=\"#one\">back</a>"]);
    assert!(!page.contains("1.html") && !page.contains("2.html"));
}

#[test]
fn an_entry_gives_values_and_sets_out_inline_records() {
    let project = Project::with(&[
        (
            "model.yaml",
            "bites: {inline: true, fields: {harm: dice}}\n\
             beasts:\n  fields: {pace: {type: integer, unit: ft}, tame: boolean, secret: {type: integer, hidden: true}, bites: list of bites}\n  \
             derived: {dash: 2 * pace}",
        ),
        (
            "data/beasts.yaml",
            "wolf: {pace: 40, tame: false, secret: 7, bites: [{name: Fang, harm: 2d4, description: It *tears*.}]}",
        ),
    ]);
    assert_eq!(entry(project.build(), "beasts", "wolf"), "Wolf Pace 40 ft Dash 80 Bites Fang: Harm 2d4. It tears .");
    assert_has(
        &project.read("out/game/reference/beasts.md"),
        &["- **Pace:** 40 ft\n", "  - *Fang:* Harm: 2d4. It *tears*."],
    );
}

#[test]
fn a_record_lists_what_refers_to_it() {
    let project = Project::with(&[
        (
            "model.yaml",
            "skills:\nparts: {inline: true, fields: {skill: skills}}\n\
             folk: {fields: {bonus: {type: map of skills to integer, signed: true}, parts: {type: list of parts, hidden: true}}}",
        ),
        ("data/skills.yaml", "swim:"),
        (
            "data/folk.yaml",
            "eel: {bonus: {swim: 2}}\ncat: {bonus: {swim: 0}, description: 'Hates to [[swim]].'}\n\
             crab: {parts: [{skill: swim}, {skill: swim}]}",
        ),
        ("book/1.md", "# One\n\n## Water\n\n[[swim]] and [[swim]]\n\n## Swim"),
    ]);
    assert_eq!(
        entry(project.build(), "skills", "swim"),
        "Swim Folk (bonus) Eel &nbsp;+2 Folk (description) Cat Folk (parts) Crab In the book Swim , Water"
    );
}

#[test]
fn rows_with_no_names_are_a_table_that_links_can_reach() {
    let project = Project::copy_of(LANTERN);
    let page = project.build().read("out/game/reference/modifiers.html");
    assert!(page.contains("<tr id=\"1\">") && !page.contains("<article"), "{page}");
}

#[test]
fn a_large_kind_is_split_and_long_lists_are_cut() {
    let rows: String = (1..=1001).map(|n| format!("- {{name: Row {n}, home: here}}\n")).collect();
    let project = Project::with(&[
        ("model.yaml", "homes:\nrows: {fields: {home: homes}}"),
        ("data/homes.yaml", "here:"),
        ("data/rows.yaml", &rows),
        ("book/1.md", "# One\n\n[[Row 501]]"),
    ]);
    assert_has(&project.build().read("out/game/1.html"), &["reference/rows-2.html#row_501"]);
    let entries = |page: &str| project.read(&format!("out/game/reference/{page}.html")).matches("<article").count();
    assert_eq!(["rows", "rows-2", "rows-3"].map(entries), [500, 500, 1]);
    assert_has(&project.read("out/game/reference/rows-3.md"), &["rows-2.md", "<a id=\"row_1001\">"]);
    assert!(entry(&project, "homes", "here").ends_with("Row 40 , and 961 more"));
}

#[test]
fn a_long_books_navigation_shows_the_nearby_chapters() {
    let project = Project::with(&[]);
    (100..200).for_each(|n| _ = project.write(&format!("game/book/{n}.md"), format!("# Part {n}")));
    let page = project.build().read("out/game/150.html");
    assert_has(&page, &["140.html", "160.html", "All 100 chapters"]);
    assert!(!page.contains("100.html") && !page.contains("199.html"));
    assert_has(&project.read("out/game/index.html"), &["100.html", "199.html"]);
}

#[test]
fn rules_and_waivers_have_pages_of_their_own() {
    let project = Project::with(&[
        ("rules.yaml", "base: 4\ndouble: {given: {size: integer}, is: 2 * size}\nstep: {is: 1, hidden: true}"),
        ("model.yaml", "foes: {fields: {size: integer}, derived: {health: base + size}}"),
        ("data/foes.yaml", "ogre: {size: 3, health: 30, allow: {health: It is a boss.}}"),
    ]);
    let rules = project.build().read("out/game/reference/all-rules.md");
    assert_has(&rules, &["| Base | 4 |", "**Double** = 2 × Size", "## Foes\n\n- **Health** = "]);
    assert!(!rules.contains("Step"));
    let waivers = words(&project.read("out/game/reference/all-waivers.html"));
    assert_has(&waivers, &["Ogre Health is 30, where the formula gives 7 It is a boss."]);
}

#[test]
fn an_address_brings_a_sitemap_and_whole_link_previews() {
    let project = Project::with(&[("book/a b.md", "# One\n\nFirst \"words\"."), ("assets/c.svg", "<svg/>")]);
    assert!(!project.build().path("out/game/sitemap.xml").exists());
    project.write("game/game.yaml", "format: 1\ntitle: T\nurl: https://example.org/t\ntheme: {cover: c.svg}").build();
    assert_has(&project.read("out/game/sitemap.xml"), &["<loc>https://example.org/t/a%20b.html</loc>"]);
    assert_has(&project.read("out/game/404.html"), &["href=\"https://example.org/t/\""]);
    assert_has(
        &project.read("out/game/a b.html"),
        &[
            "<title>One · T</title>",
            "\"og:description\" content=\"First &quot;words&quot;.\"",
            "\"og:image\" content=\"https://example.org/t/assets/c.svg\"",
        ],
    );
}

#[test]
fn an_accent_is_kept_unless_it_cannot_be_read() {
    let accent = |colour: &str| {
        let project = Project::with(&[("game.yaml", &format!("format: 1\ntitle: T\ntheme: {{accent: '{colour}'}}"))]);
        project.build().read("out/game/index.html").split_once("--accent-light: ").unwrap().1[..7].to_owned()
    };
    assert_eq!(accent("#223355"), "#223355");
    // Even on white, a grey must be as dark as #767676 for a contrast of 4.5.
    assert!(accent("#ffffff").as_str() < "#767676");
}

#[test]
fn a_variant_marks_its_entries() {
    let project = Project::with(&[
        ("game.yaml", "format: 1\ntitle: Deep\nextends: ../lantern"),
        ("data/gear.yaml", "mail: {weight: 50}\nlamp: {slot: hand, weight: 1}"),
    ]);
    project.copy_in(LANTERN, "lantern").build();
    for (id, start) in [("mail", "Mail Changed "), ("lamp", "Lamp New "), ("knife", "Knife Weight ")] {
        assert!(entry(&project, "gear", id).starts_with(start), "{id}");
    }
}

#[test]
fn names_stay_text_in_every_page_and_script() {
    let name = "</script><b>A | B</b> * \"";
    let project = Project::with(&[
        ("game.yaml", &format!("format: 1\ntitle: '{name}'\nsummary: '{name}'")),
        (
            "model.yaml",
            &format!(
                "things: {{title: '{name}', fields: {{note: {{type: text, label: '{name}', unit: '{name}'}}, twin: things}}}}"
            ),
        ),
        ("data/things.yaml", &format!("a: {{name: '{name}', aliases: ['{name}!'], note: '{name}', twin: a}}")),
    ]);
    project.build();
    for page in ["index", "game/index", "game/404", "game/print", "game/downloads", "game/reference/things"] {
        let html = project.read(&format!("out/{page}.html"));
        assert!(html.contains("&lt;b&gt;A | B") && !html.contains("<b>"), "{page}");
    }
    assert!(!project.read("out/game/reference/things.md").contains("<b>"));
    let shard = project.read("out/game/site/index/reference/things.js");
    let data: serde_json::Value = serde_json::from_str(&shard["Site.receive(".len()..shard.len() - 3]).unwrap();
    assert_eq!(data["records"][0][3], serde_json::json!([name, name]));
}

#[test]
fn a_game_adds_styles_and_overrides_pages() {
    let project = Project::copy_of(LANTERN);
    let downloads =
        "{% extends \"site/base.html\" %}{% block content %}{{ game.title }} needs {{ hard_target }}{% endblock %}";
    project.write("game/templates/site/styles/mine.css", "h1 { color: teal }");
    project.write("game/templates/site/downloads.html", downloads).build();
    assert!(project.read("out/game/site/style.css").trim_end().ends_with("h1 { color: teal }"));
    assert_has(&project.read("out/game/downloads.html"), &["Lantern needs 10", "class=\"masthead\""]);
}

#[test]
fn every_default_template_may_be_copied_into_a_game() {
    let project = Project::copy_of(LANTERN);
    let pages = ["index.html", "02-play.html", "print.html", "reference/charms.html", "reference/characters.md"];
    let built = || pages.map(|page| project.read(&format!("out/game/{page}")));
    project.build();
    let before = built();
    project
        .copy_in("templates/site", "game/templates/site")
        .copy_in("templates/markdown", "game/templates/markdown")
        .build();
    assert_eq!(built(), before);
}
