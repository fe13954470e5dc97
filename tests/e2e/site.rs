//! The site. `tests/browser/` tries its scripts.

use crate::support::{LANTERN, Project, assert_has};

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
fn a_game_with_no_chapters_offers_no_book() {
    let project = Project::with(&[]);
    for page in ["index", "downloads"] {
        assert!(!project.build().read(&format!("out/game/{page}.html")).contains("print.html"), "{page}");
    }
}

#[test]
fn search_has_the_words_of_raw_html_but_not_its_code() {
    let chapter =
        "# One\n\n<table class=\"odd\">\n<tr><td>Salt &amp; pepper</td></tr></table>\n\n<style>b { top: 0 }</style>";
    let shard = Project::with(&[("book/1.md", chapter)]).build().read("out/game/site/index/book-1.js");
    assert_has(&shard, &["\"One\",\"Salt & pepper\""]);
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
fn an_address_brings_a_sitemap_and_whole_link_previews() {
    let project = Project::with(&[("book/a b.md", "# One\n\nFirst \"words\"."), ("assets/c.svg", "<svg/>")]);
    assert!(!project.build().path("out/game/sitemap.xml").exists());
    project.write("game/game.yaml", "format: 1\ntitle: T\nurl: https://example.org/t\ntheme: {cover: c.svg}").build();
    assert_has(&project.read("out/game/sitemap.xml"), &["<loc>https://example.org/t/a%20b.html</loc>"]);
    assert!(!project.read("out/game/sitemap.xml").contains("all-waivers"), "an empty page is not listed");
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
    for page in ["index", "404", "game/index", "game/404", "game/print", "game/downloads", "game/reference/things"] {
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
