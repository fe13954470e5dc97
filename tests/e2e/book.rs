//! Templates, links and the Markdown book.

use crate::support::{LANTERN, Project};

/// Lantern with one more chapter, built.
fn built_with(chapter: &str) -> Project {
    let project = Project::copy_of(LANTERN);
    project.write("game/book/03-more.md", format!("# More\n\n{chapter}")).build();
    project
}

fn markdown(chapter: &str) -> String {
    let page = built_with(chapter).read("out/game/markdown/03-more.md");
    page["# More\n\n".len()..page.rfind("\n\n---").unwrap()].to_owned()
}

#[test]
fn lantern_reads_as_a_book() {
    insta::assert_snapshot!(Project::copy_of(LANTERN).build().read("out/game/rulebook.md"));
}

#[test]
fn each_type_of_value_prints_in_a_template() {
    let chapter = "{{ gear[0].weight }} {{ gear[0].damage }} [{{ gear[4].damage }}] {{ gear[2].protection + 1 }} \
        {{ peoples[0].bonus.wits }} {{ skills[0].attribute }} {{ charms[1].effects[0].size }} {{ kits[1].contents }} {{ gear[1] }}";
    assert_eq!(markdown(chapter), "2.5 1d6 + 1 [] 2 0 Might 4 Knife, Candle Knife");
}

#[test]
fn functions_take_and_give_whole_records() {
    let chapter = "{% for g in calc(expr=\"k.contents\", k=kits[1]) %}{{ g.weight }} {% endfor %}/\
        {% for g in records(kind=\"gear\", where=\"weight > w\", sort=\"-weight\", w=2) %} {{ g.name }}{% endfor %}";
    assert_eq!(markdown(chapter), "0.2 0.1 / Mail Quilted Coat Pick");
}

#[test]
fn a_table_may_loop_repeat_columns_and_turn() {
    let table = r#"{{ table(each="n in 1..2", across="t in [7, 9]", columns=["Bonus: n", "Needs {t}: chance(2d6 + n >= t)"], transpose=true) }}"#;
    assert_eq!(
        markdown(table),
        "| Bonus | 1 | 2 |\n| --- | --: | --: |\n| Needs 7 | 13/18 | 5/6 |\n| Needs 9 | 5/12 | 7/12 |"
    );
}

#[test]
fn odds_are_a_table_with_a_chart_on_the_site_alone() {
    let project = built_with("{{ odds(roll=\"2d2\") }}");
    let (markdown, html) = (project.read("out/game/markdown/03-more.md"), project.read("out/game/03-more.html"));
    assert!(markdown.contains("| 3 | 50% | 75% | 75% |") && !markdown.contains('<'), "{markdown}");
    assert!(html.contains("<title>3: 50%</title>"), "{html}");
}

#[test]
fn a_brace_and_hash_open_a_comment_only_before_white_space() {
    assert_eq!(markdown("## A {#x}\n\nkept {# gone #}[to](#x)"), "## A <a id=\"x\"></a>\n\nkept [to](#x)");
}

#[test]
fn links_between_chapters_stay_inside_the_whole_book() {
    let project =
        built_with("## Health\n\n[mine](#health), [first](01-characters.md#health), [play][p]\n\n[p]: 02-play.md");
    assert!(project.read("out/game/rulebook.md").contains("[mine](#health-1), [first](#health), [play](#play)"));
    assert!(project.read("out/game/markdown/03-more.md").contains("01-characters.md#health)"));
}

#[test]
fn pictures_are_copied_and_found_from_every_page() {
    let project = Project::copy_of(LANTERN);
    project
        .write("game/assets/a map.svg", "<svg/>")
        .write("game/book/03-more.md", "# More\n\n![A *map*](<../assets/a map.svg>)")
        .build();
    assert_eq!(project.read("out/game/assets/a map.svg"), "<svg/>");
    assert!(project.read("out/game/03-more.html").contains("<img src=\"assets/a%20map.svg\" alt=\"A map\">"));
    assert!(project.read("out/game/markdown/03-more.md").contains("![A *map*](../assets/a%20map.svg)"));
}

#[test]
fn a_description_keeps_its_markdown_in_a_cell() {
    let project = Project::copy_of(LANTERN);
    project.edit(
        "game/data/attributes.yaml",
        "Lifting and lasting.",
        r#""**Lifting** | [[skills/stealth|hiding]]\n\nand lasting.""#,
    );
    project
        .write("game/book/03-more.md", "# More\n\n{{ table(kind=\"attributes\", columns=[\"description\"]) }}")
        .build();
    let cell = "<td><strong>Lifting</strong> | <a class=\"record\" href=\"reference/skills.html#stealth\">hiding</a><br><br>and lasting.</td>";
    assert!(project.read("out/game/03-more.html").contains(cell));
}

/// The text of some Markdown, less all that became markup.
fn as_read(markdown: &str) -> String {
    use pulldown_cmark::{Event, Options, Parser};
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH);
    events.filter_map(|event| if let Event::Text(text) = event { Some(text.into_string()) } else { None }).collect()
}

#[test]
fn names_stay_text_wherever_they_land() {
    let names = ["<b>A | B</b> *", "=SUM(A1)", "1. _x_ `y` ~~z~~", "- [[a]] {{ b }} {#c}", "# d &amp; e\\"];
    let records: String = names.iter().map(|name| format!("- name: '{name}'\n")).collect();
    let chapter = "# T\n{% for t in things %}\n{{ t.name }}\n\n## {{ t.name }}\n\n[[things/{{ t.id }}]]\n{% endfor %}\n{{ table(kind=\"things\", columns=[\"name\"]) }}";
    let project = Project::with(&[("model.yaml", "things:"), ("data/things.yaml", &records), ("book/t.md", chapter)]);
    project.build();
    let (book, html) = (as_read(&project.read("out/game/rulebook.md")), project.read("out/game/t.html"));
    for name in names {
        assert_eq!(book.matches(name).count(), 4, "{name} in {book}");
        assert!(as_read(&project.read("out/game/reference/things.md")).contains(name));
        assert!(
            html.matches(&name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")).count() >= 4,
            "{name}"
        );
    }
    assert!(!html.contains("<b>"));
}

#[test]
fn a_character_file_is_never_run() {
    let project = Project::copy_of(LANTERN);
    project.edit(
        "game/characters/wren.yaml",
        "name: Wren",
        "name: Wren\ndescription: '{{ 1 + 1 }} [[Nothing]] <script>'",
    );
    project.write("game/book/03-more.md", "# More\n\n{{ characters[0].description }}").build();
    assert!(project.read("out/game/03-more.html").contains("{{ 1 + 1 }} [[Nothing]] &lt;script&gt;"));
}

#[test]
fn a_game_overrides_templates_file_by_file() {
    let project = Project::copy_of(LANTERN);
    project
        .write("game/templates/blocks/example.md", "EXAMPLE {{ title }}")
        .write("game/templates/note.md", "Target {{ hard_target }}");
    project.write("game/book/03-more.md", "# More\n\n{% include \"note.md\" %}").build();
    let book = project.read("out/game/rulebook.md");
    assert!(
        book.contains("EXAMPLE Failed climb") && book.contains("Target 10") && book.contains("| Name | Cost |"),
        "{book}"
    );
}

#[test]
fn a_large_kind_is_filtered_as_a_small_one_is() {
    let records: String = (1..=300).rev().map(|n| format!("- {{n: {n}}}\n")).collect();
    let conditions = ["n // 2 == k", "n > 297", "10 <= n and n < 13 and n != 11", "n == 1 or n == 2", "n == 0"];
    let lines = conditions.map(|condition| {
        format!("({{% for r in records(kind=\"rows\", where=\"{condition}\", k=3) %}} {{{{ r.n }}}}{{% endfor %}} )")
    });
    let chapter = format!("# T\n\n{}", lines.concat());
    let project = Project::with(&[
        ("model.yaml", "rows: {fields: {n: integer}}"),
        ("data/rows.yaml", &records),
        ("book/t.md", &chapter),
    ]);
    assert!(project.build().read("out/game/rulebook.md").contains("( 7 6 )( 300 299 298 )( 12 10 )( 2 1 )( )"));
}

#[test]
fn footnotes_are_numbered_by_mention_and_stay_apart_in_the_whole_book() {
    let project = Project::copy_of(LANTERN);
    project
        .write("game/book/03-more.md", "# More\n\n[^b]: See [[Stealth]].\n\nOne[^A][^b], two[^a].\n\n[^a]: First.\n");
    project.write("game/book/04-last.md", "# Last\n\nThree[^a].\n\n[^a]: Other.\n").build();
    let page = project.read("out/game/03-more.html");
    let mark = "One<sup><a id=\"mention-3-1\" href=\"#footnote-3-1\">[1]</a></sup><sup><a id=\"mention-3-2\"";
    crate::support::assert_has(&page, &[mark, "two<sup><a href=\"#footnote-3-1\">", "<li id=\"footnote-3-2\">"]);
    assert!(
        page.find("two<sup>") < page.find("<p>First.") && page.find("<p>First.") < page.find("<p>See <a"),
        "{page}"
    );
    let whole = ["One[^3-1][^3-2], two[^3-1].", "[^3-2]: See [Stealth](", "[^3-1]: First.", "[^4-1]: Other."];
    crate::support::assert_has(&project.read("out/game/rulebook.md"), &whole);
}

#[test]
fn a_footnote_that_is_missing_unused_or_outside_a_chapter_is_reported_at_its_line() {
    let project = Project::with(&[
        ("game.yaml", "format: 1\ntitle: Notes\ncredits: \"Us[^us]\\n\\n[^us]: We two.\"\n"),
        ("book/1.md", "# One\n\nText[^lost] [^].\n\n[^idle]: Words.\n"),
    ]);
    let found: Vec<String> = project.problems().iter().map(|it| format!("{} {}", it["line"], it["message"])).collect();
    let expected = ["3 \"there is no footnote `[^lost]`", "5 \"nothing mentions the footnote", "3 \"only a chapter"];
    crate::support::assert_has(&found.join("\n"), &expected);
    assert!(!found.concat().contains("`[^]`"), "{found:?}");
}

#[test]
fn a_task_list_has_boxes_on_the_site() {
    let page = built_with("- [ ] Rope\n- [x] Oil").read("out/game/03-more.html");
    crate::support::assert_has(&page, &["<li>☐ Rope", "<li>☑ Oil"]);
}

/// Filling each monster's map with every spell would take gigabytes.
#[test]
fn maps_over_a_large_kind_read_as_small_ones_do() {
    let spells: String = (0..3_500).map(|n| format!("s{n}: {{}}\n")).collect();
    let monsters: String = (0..3_500).map(|n| format!("m{n}: {{casts: {{s{n}: 2}}}}\n")).collect();
    let chapter = "# T\n\n{% for m in monsters %}{{ m.name }}:{{ m.casts.s1 }}{{ m.casts[spells[2].id] + 1 }} {% endfor %}\n\n\
        {% set m = monsters[7] %}{% set all = m.casts %}{{ m.casts }}; {{ all }}; {{ all.s0 }}; {{ m.casts | length }}; \
        {% for id, n in m.casts %}{% if loop.index < 3 %}{{ id }}={{ n }} {% endif %}{% endfor %}{{ calc(expr=\"sum(c)\", c=m.casts) }}";
    let project = Project::with(&[
        ("model.yaml", "spells:\nmonsters: {fields: {casts: map of spells to integer}}\n"),
        ("data/spells.yaml", &spells),
        ("data/monsters.yaml", &monsters),
        ("book/t.md", chapter),
    ]);
    let expected = ["M0:01 M1:21 M2:03 M3:01", "S7: 2; S7: 2; 0; 3500; s0=0 s1=0 2"];
    crate::support::assert_has(&project.build().read("out/game/markdown/t.md"), &expected);
}
