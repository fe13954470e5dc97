//! Chapters as people write them, in Obsidian and elsewhere.

use crate::support::{Project, assert_has};

const SVG: &str = "<svg xmlns=\"http://www.w3.org/2000/svg\"/>";

/// A game with a rope, a chapter `Camp`, a picture, and `text` in the chapter `Road`.
fn vault(text: &str) -> Project {
    Project::with(&[
        ("model.yaml", "gear:\n"),
        ("data/gear.yaml", "rope: {}\n"),
        ("assets/maps/ford.svg", SVG),
        ("book/Camp.md", "# Making camp\n\n## Rest\n\nSleep. ^sleep1\n\n## Watch: the night {#watch}\n"),
        ("book/Road.md", &format!("# Road\n\n{text}\n\n## Cold\n")),
    ])
}

/// The chapter on the site and as Markdown, built with no warning.
fn built(project: &Project) -> [String; 2] {
    project.build();
    [project.read("out/game/Road.html"), project.read("out/game/markdown/Road.md")]
}

fn problems(project: &Project) -> Vec<String> {
    let told = |it: &serde_json::Value| format!("{} {} {}", it["line"], it["severity"], it["code"]).replace('"', "");
    project.problems().iter().map(told).collect()
}

#[test]
fn wiki_links_lead_to_pictures_headings_and_chapters() {
    let project = vault(
        "![[ford.svg]] ![[FORD.svg|120]] [[#Cold]] [[Camp#Rest|resting]] [[Camp]] [[camp#Watch the night]] \
        [[Making camp]] [[Camp#^sleep1|sleep]]",
    );
    let [html, markdown] = built(&project);
    assert_has(
        &html,
        &[
            "<img src=\"assets/maps/ford.svg\" alt=\"ford\">",
            "<img src=\"assets/maps/ford.svg\" width=\"120\" alt=\"ford\">",
            "<a href=\"#cold\">Cold</a>",
            "<a href=\"Camp.html#rest\">resting</a>",
            "<a href=\"Camp.html\">Camp</a>",
            "<a href=\"Camp.html#watch\">camp › Watch the night</a>",
            "<a href=\"Camp.html\">Making camp</a>",
            "<a href=\"Camp.html#%5Esleep1\">sleep</a>",
        ],
    );
    assert_has(
        &markdown,
        &["![ford](../assets/maps/ford.svg)", "[Cold](#cold) [resting](Camp.md#rest) [Camp](Camp.md)"],
    );
    assert_has(&project.read("out/game/Camp.html"), &["<p>Sleep.<span id=\"^sleep1\"></span></p>"]);
    assert_has(&project.read("out/game/rulebook.md"), &["[resting](#rest) [Camp](#making-camp)"]);
}

#[test]
fn a_records_name_wins_over_a_chapters_but_has_no_headings() {
    let project = vault("[[Camp]] [[Camp#Rest]] [[#Cold]]");
    project.write("game/data/gear.yaml", "camp: {}\ncold: {}\n");
    let links = ["href=\"reference/gear.html#camp\">Camp<", "href=\"Camp.html#rest\">", "href=\"#cold\">Cold<"];
    assert_has(&built(&project)[0], &links);
}

#[test]
fn a_wiki_link_that_leads_nowhere_or_to_two_places_is_an_error_at_its_line() {
    let project = vault("[[Camp#Dawn]]\n\n[[Kamp]]\n\n![[fjord.svg]]\n\n![[ford.svg]]\n\n![[Camp]]");
    project.write("game/assets/old/ford.svg", SVG);
    let expected = [
        "3 error broken-link",
        "5 error broken-link",
        "7 error broken-link",
        "9 error ambiguous",
        "11 warning broken-link",
    ];
    assert_eq!(problems(&project), expected);
}

#[test]
fn a_bare_bar_in_a_link_loses_no_cell() {
    let project = vault("| [[Rope|Item]] | Cost |\n|---|---|\n| [[Rope|cord]] | 2 |\n\n`[[a|b]]` | c");
    let [html, markdown] = built(&project);
    assert_has(
        &html,
        &["#rope\">Item</a></th><th>Cost</th>", "#rope\">cord</a></td><td>2</td>", "<code>[[a|b]]</code>"],
    );
    assert_has(&markdown, &["| [cord](../reference/gear.md#rope) | 2 |"]);
}

#[test]
fn a_ragged_table_gets_a_warning_at_its_line() {
    let tables =
        "| a | b |\n|---|---|\n| 1 | 2 | 3 |\n| 1 | 2 | |\n| x {{ 1 + 1 }} | 2 | 3 |\n\n| a |\n|---|---|\n| 1 | 2 |";
    assert_eq!(problems(&vault(tables)), [5, 7, 9].map(|line| format!("{line} warning ragged-table")));
}

#[test]
fn call_outs_have_titles_and_may_fold() {
    let project = vault("> [!info] Mind *the* gap\n> Body.\n\n> [!danger]-\n> - a\n\n> [!TIP]\n> Plain.");
    let [html, markdown] = built(&project);
    assert_has(
        &html,
        &[
            "markdown-alert-note titled\">\n<p class=\"alert-title\">Mind <em>the</em> gap</p>\n<p>Body.</p>",
            "markdown-alert-caution titled\">\n<details><summary class=\"alert-title\">Danger</summary>\n<ul>",
            "markdown-alert-tip\">\n<p>Plain.</p>",
        ],
    );
    assert_has(&markdown, &["> [!NOTE]\n> **Mind *the* gap**\n>\n> Body.", "> [!TIP]\n> Plain."]);
}

#[test]
fn highlights_and_bare_addresses_are_set_but_not_in_code_or_values() {
    let project = vault(
        "==very **bold** move== if a == b or c==d and e==f. See https://example.org/a\\_b?x=1&y=2. `==x==`\n\n\
        [https://example.org](https://example.com) {{ gear[0].name }}",
    );
    project.write("game/data/gear.yaml", "rope: {name: '==Rope== https://example.net'}\n");
    let [html, markdown] = built(&project);
    assert_has(
        &html,
        &[
            "<mark>very <strong>bold</strong> move</mark> if a == b or c==d and e==f.",
            "<a href=\"https://example.org/a_b?x=1&amp;y=2\">https://example.org/a_b?x=1&amp;y=2</a>. <code>==x==</code>",
            "<a href=\"https://example.com\">https://example.org</a> ==Rope== https://example.net</p>",
        ],
    );
    assert_has(&markdown, &["<mark>very **bold** move</mark>", "<https://example.org/a_b?x=1&y=2>."]);
}

#[test]
fn a_picture_is_found_whatever_its_spaces_letter_case_and_slashes() {
    let project = vault(
        "![Big](../assets/My Map (1).JPG)\n\n![Big](..\\assets\\my%20map%20(1).jpg \"T\")\n\n[rest](camp.md#Rest) [1](not a link)",
    );
    project.write("game/assets/My Map (1).JPG", "");
    let html = &built(&project)[0];
    assert_eq!(html.matches("<img src=\"assets/My%20Map%20%281%29.JPG\"").count(), 2, "{html}");
    assert_has(html, &["<a href=\"Camp.html#rest\">rest</a> [1](not a link)"]);
    project
        .write("game/book/Road.md", "# Road\n\n![Big](../assets/My Map (2).JPG)\n\n![Big](../assets/My Map (1.JPG)\n");
    assert_eq!(problems(&project), ["3 error broken-link", "5 warning broken-link"]);
    assert_eq!(project.problems()[0]["hint"], "did you mean `../assets/My Map (1).JPG`?");
}

#[test]
fn a_heading_or_a_table_is_set_on_the_line_after_a_tag() {
    let project = vault(
        "<div class=\"wide\">\n## Wide\n</div>\n<div>\n| a | b |\n|---|---|\n| [[Rope|cord]] | 2 |\n</div>\n\n\
        <pre>\n# kept\n</pre>\n\n[[#Wide]]",
    );
    assert_has(&built(&project)[0], &["<h2 id=\"wide\">Wide</h2>", "cord</a></td><td>2</td>", "<pre>\n# kept\n</pre>"]);
}

#[test]
fn anchors_are_githubs_in_any_script_and_the_former_ones_still_lead_to_their_headings() {
    let project = vault("## युद्ध\n\n## ½ Cover\n\n[a](#युद्ध) [b](#-cover) [c](#युदध) [d](Road.md#½-cover)");
    built(&project);
    for page in ["Road.html", "print.html"] {
        let headings = ["<h2 id=\"युद्ध\"><span id=\"युदध\"></span>", "<h2 id=\"-cover\"><span id=\"½-cover\"></span>"];
        assert_has(&project.read(&format!("out/game/{page}")), &headings);
    }
}

#[test]
fn a_file_in_book_is_published_only_if_something_links_to_it() {
    let project = vault(
        "[aid](aid.html) ![[pasted.png]] <img src=\"raw.png\"> <a href='book/old.pdf'>old</a>\n\n\
        <!-- <img src=\"gm/map.png\"> --> `<img src=\"book/gm/map.png\">` book/gm-secrets.docx",
    );
    let linked = ["aid.html", "in/aid.png", "in/pasted.png", "raw.png", "old.pdf", "paper.png", "described.png"];
    let private = ["01.mdx", "gm-secrets.docx", "gm/map.png", "gm/secret.yaml"];
    linked.iter().chain(&private).for_each(|name| _ = project.write(&format!("game/book/{name}"), "x"));
    project.write("game/book/aid.html", "<img src=\"in/aid.png\">");
    project.write("game/templates/site/styles/9-own.css", "body { background: url(../book/paper.png) }");
    project.write("game/data/gear.yaml", "rope: {description: '<img src=\"described.png\">'}\n");
    let run = project.run(&["build", "game"]);
    assert_eq!(
        (run.status, run.stderr.matches("nothing links to this file").count()),
        (0, private.len()),
        "{}",
        run.stderr
    );
    let is_published = |name: &&str| project.path(&format!("out/game/book/{name}")).exists();
    assert!(linked.iter().all(is_published) && !private.iter().any(is_published), "{}", run.stderr);
    assert_has(&project.read("out/game/Road.html"), &["<img src=\"book/raw.png\">", "<a href='book/old.pdf'>"]);
    assert_has(&project.read("out/game/reference/gear.html"), &["<img src=\"../book/described.png\">"]);
}

#[test]
fn text_that_nests_without_end_is_refused() {
    assert_eq!(problems(&vault(&("> ".repeat(100_000) + "deep"))), ["3 error limit"]);
}

/// Searching the chapter again for each link would take minutes.
#[test]
fn each_of_20_000_headings_may_be_linked_to() {
    let text: String = (0..20_000).map(|n| format!("## Room {n}\n\n[back](#room-{n})\n\n")).collect();
    let project = vault(&(text + "[lost](#room-20000)"));
    assert_eq!(problems(&project), ["80003 error broken-link"]);
}

#[test]
fn a_note_that_does_not_start_with_its_title_takes_its_files_name() {
    let notes = [
        ("1-cold-nights.md", "Only words.", "Cold nights"),
        ("Hero.md", "## Name\n\n## Hero", "Hero"),
        ("Rivers.md", "Words.\n\n## Fords", "Rivers"),
        ("ch4.md", "## Magic\n\n### Spells", "Magic"),
    ];
    let project = vault("");
    notes.iter().for_each(|(file, text, _)| _ = project.write(&format!("game/book/{file}"), text));
    let contents = project.build().read("out/game/rulebook.md");
    notes.iter().for_each(|(_, _, title)| assert_has(&contents, &[&format!(". [{title}](#")]));
    assert_has(&project.read("out/game/Hero.html"), &["<h1 id=\"hero-1\">Hero</h1>", "<h2 id=\"hero\">"]);
}

#[test]
fn inline_footnotes_the_ids_of_tables_and_pages_of_a_pdf_are_read() {
    let project =
        vault("Go.^[Take [a] [[Rope]].] 2^[ \\^[no]\n\n| a |\n|---|\n| 1 |\n^costs\n\n[[#^costs]] ![[aid.pdf#page=2]]");
    project.write("game/book/aid.pdf", "");
    assert_has(
        &built(&project)[1],
        &[
            "Go.[^2-1] 2^[ \\^[no]",
            "[^2-1]: Take [a] [Rope](../reference/gear.md#rope).",
            "| 1 |\n\n <a id=\"^costs\"></a>",
            "[costs](#%5Ecosts) [aid.pdf](../book/aid.pdf#page=2)",
        ],
    );
}

#[test]
fn words_in_angle_brackets_do_not_vanish_in_silence() {
    assert_eq!(problems(&vault("<b>Say</b><br>\n\nI am <your name>, not \\<mine>.")), ["5 warning open-tag"]);
}

#[test]
fn markdown_is_written_as_it_was_typed() {
    let text = "*a*_b_ **c** \\* &amp; ~~d~~ `` `e` ``\\\nf\n\n3. One\n   - [x] Two\n\n     ```yaml\n     a: 1\n     ```\n\n   - Three\n\
        4. > Four\n   >\n   > | a | b |\n   > | :-: | --: |\n   > | `\\|` | [g](<https://e.org/(h)> \"i\") |\n\n+ j\n\n- k\n\n---";
    assert_has(&built(&vault(text))[1], &[text]);
}
