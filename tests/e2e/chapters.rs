//! Front matter, the order of chapters, and parts.

use crate::support::{Project, assert_has};

/// The first-level headings of `rulebook.md`, after the game's own.
fn titles(project: &Project) -> Vec<String> {
    let book = project.read("out/game/rulebook.md");
    let headings = book.lines().filter_map(|line| line.strip_prefix("# ")).skip(1);
    headings.map(|title| title.split('<').next().unwrap().trim().to_owned()).collect()
}

/// The published files that hold `word` in their name or their bytes.
fn holding(project: &Project, word: &str) -> Vec<String> {
    let files = walkdir::WalkDir::new(project.path("out")).into_iter().map(Result::unwrap);
    let paths = files.filter(|entry| entry.file_type().is_file()).map(|entry| entry.path().display().to_string());
    let holds = |path: &String| {
        path.contains(word) || String::from_utf8_lossy(&std::fs::read(path).unwrap()).to_lowercase().contains(word)
    };
    paths.filter(holds).collect()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in {text}")).1;
    }
}

#[test]
fn front_matter_is_not_shown_and_may_give_the_title() {
    let project = Project::with(&[
        ("book/1.md", "---\ntitle: Quince\ntags: [quince]\ncreated: {{date}}\nup: \"[[Quince]]\"\n---\n# Own\n"),
        ("book/2.md", "---\r\nTitle: 'Fire & *Ice*: 2'\r\ndraft: false\r\n---\r\n\r\nNo heading.\r\n"),
        ("book/3.md", "\n---\ntitle: Sections\n...\n## First\n"),
        ("book/4.md", "---\n---\n# Empty\n"),
    ]);
    project.build();
    assert_eq!(holding(&project, "quince"), [""; 0]);
    assert_in_order(
        &project.read("out/game/index.html"),
        &["Own", "Fire &amp; *Ice*: 2", "Sections", "First", "Empty"],
    );
    assert_has(&project.read("out/game/2.html"), &["Fire &amp; *Ice*: 2", "<p>No heading.</p>"]);
    assert!(!project.read("out/game/4.html").contains("<hr"));
}

#[test]
fn text_between_rules_is_no_front_matter() {
    let project =
        Project::with(&[("book/a.md", "---\n# Framed\n---\n"), ("book/b.md", "---\n\n*Dawn.*\n\n---\n# B\n")]);
    assert_eq!(titles(project.build()), ["Framed", "B"]);
    assert_has(&project.read("out/game/b.html"), &["<em>Dawn.</em>"]);
}

#[test]
fn lines_below_front_matter_are_the_files_own() {
    for fault in ["{{ nothing }}", "[gone](gone.md)", "{% if %}"] {
        let problems = Project::with(&[("book/a.md", &format!("---\ntitle: A\n---\nWords.\n\n{fault}\n"))]).problems();
        assert!(problems.len() == 1 && problems[0]["line"] == 6, "{problems:#?}");
    }
}

#[test]
fn front_matter_that_might_mark_a_draft_is_never_passed_over() {
    for (front, line) in [
        ("---\ndraft: maybe\n---\n", 2),
        ("---\ndraft:true\n---\n", 2),
        ("---\ntitle: A\ndraft:true\n---\n", 3),
        ("---\ndraft: true\ntitle: A: B\n---\n", 3),
        ("---\ndraft: true\n\n", 1),
    ] {
        let problems = Project::with(&[("book/a.md", &format!("{front}# A\n"))]).problems();
        assert!(problems[0]["severity"] == "error" && problems[0]["line"] == line, "{front}{problems:#?}");
    }
}

#[test]
fn a_draft_is_in_no_published_byte() {
    let draft = "---\ntitle: Wyvern\ndraft: true\n---\n# Wyvern\n\nThe wyvern {{ unfinished }}\n";
    let project = Project::with(&[("book/a.md", "# A\n"), ("book/wyvern.md", draft)]);
    project.write("game/game.yaml", "format: 1\ntitle: T\nurl: https://example.org/");
    project
        .write("variant/game.yaml", "format: 1\ntitle: V\nextends: ../game")
        .write("variant/book/wyvern-2.md", draft);
    project.build().run(&["build", "variant"]).succeeds();
    assert_eq!(holding(&project, "wyvern"), [""; 0]);

    project.write("game/book/a.md", "# A\n\n[More](wyvern.md)\n");
    assert_has(&project.run(&["check", "game"]).fails(1), &["`wyvern.md` is a draft", "a.md:3"]);
}

#[test]
fn chapters_come_by_number_and_letter_while_data_keeps_its_order() {
    let names = ["1-a", "02-b", "2b-c", "10-d", "appendix", "Bestiary", "Écoles", "magic", "magic-items"];
    let project = Project::with(&[
        ("model.yaml", "rows: {fields: {n: integer}}"),
        ("data/rows/10.yaml", "- n: 10"),
        ("data/rows/2.yaml", "- n: 2"),
    ]);
    for name in names {
        project.write(&format!("game/book/{name}.md"), format!("# {name}\n"));
    }
    assert_eq!(titles(project.build()), names);
    assert_eq!(project.eval("[row.n for row in rows]"), "10, 2");
}

fn with_parts(parts: &str) -> Project {
    Project::with(&[
        ("game.yaml", &format!("format: 1\ntitle: T\nparts: {parts}")),
        ("book/0-welcome.md", "# Welcome\n\n[Go](1-the-players/2-intro.md#heroes)\n"),
        (
            "book/1-the-players/2-intro.md",
            "# Heroes\n\n[Gear](10-gear.md) [Foes](../2-gm/2-intro.md) [Up](0-welcome.md)\n",
        ),
        ("book/1-the-players/10-gear.md", "# Gear\n\n![Near](near.svg) ![Far](../../assets/far.svg)\n"),
        ("book/1-the-players/near.svg", "<svg/>"),
        ("assets/far.svg", "<svg/>"),
        ("book/2-gm/2-intro.md", "# Foes\n"),
        ("book/appendix.md", "# Appendix\n"),
    ])
}

#[test]
fn parts_are_shown_in_every_form_of_the_book() {
    let project = with_parts("[1-the-players, 2-gm/: Traps & <Tricks>]");
    assert_eq!(titles(project.build()), ["Welcome", "Heroes", "Gear", "Foes", "Appendix"]);
    let order = ["Welcome", "The players", "Heroes", "Gear", "Traps &amp; &lt;Tricks&gt;", "Foes", "Appendix"];
    assert_in_order(project.read("out/game/downloads.html").split_once("<nav").unwrap().1, &order);
    assert_in_order(project.read("out/game/index.html").split_once("Contents</h2>").unwrap().1, &order);
    assert_in_order(&project.read("out/game/print.html"), &order.repeat(2));
    assert_in_order(
        &project.read("out/game/rulebook.md"),
        &["Welcome", "The players", "Heroes", "Traps", "Foes"].repeat(2),
    );
    assert_has(&project.read("out/game/0-welcome.html"), &["href=\"1-the-players-2-intro.html#heroes\">Go<"]);
    assert_has(
        &project.read("out/game/1-the-players-2-intro.html"),
        &[
            "The players · Chapter 2",
            "-10-gear.html\">Gear</a> <a href=\"2-gm-2-intro.html\">Foes</a> <a href=\"0-welcome.html\">",
        ],
    );
    let gear = project.read("out/game/1-the-players-10-gear.html");
    assert_has(&gear, &["src=\"book/1-the-players/near.svg\"", "src=\"assets/far.svg\""]);
}

#[test]
fn parts_come_as_listed_after_the_other_chapters() {
    let project = Project::with(&[
        ("game.yaml", "format: 1\ntitle: T\nparts: {Players: , Game Master: }"),
        ("book/Game Master/a.md", "# Foes\n"),
        ("book/Players/a.md", "# Heroes\n"),
        ("book/welcome.md", "# Welcome\n"),
    ]);
    assert_eq!(titles(project.build()), ["Welcome", "Heroes", "Foes"]);

    project.write("variant/game.yaml", "format: 1\ntitle: V\nextends: ../game").write("variant/book/Players/a.md", "");
    project.run(&["build", "variant"]).succeeds();
    let contents = project.read("out/variant/index.html");
    assert_in_order(&contents, &["Welcome", "Game Master", "Foes", "House rules"]);
    assert!(!contents.contains("Players"), "{contents}");
}

#[test]
fn a_folder_that_is_not_listed_stays_private() {
    let project = with_parts("[1-the-players, 2-gm]");
    for path in ["secrets/a.md", "secrets/b.md", "2-gm/plots/a.md"] {
        project.write(&format!("game/book/{path}"), "# Wyvern\n");
    }
    let run = project.run(&["build", "game"]);
    assert_eq!((run.status, run.stderr.matches("are not published").count()), (0, 2), "{}", run.stderr);
    assert_has(&run.stderr, &["`book/secrets/`", "add `2-gm/plots` to `parts`"]);
    assert_eq!(holding(&project, "wyvern"), [""; 0]);
}

#[test]
fn a_part_that_is_misspelt_or_doubled_is_an_error() {
    let said = |parts: &str| with_parts(parts).run(&["check", "game"]).fails(1);
    assert_has(&said("[1-the-players, 2-GM]"), &["no chapters in `book/2-GM/`", "did you mean `2-gm`?", "game.yaml:3"]);
    assert_has(&said("[1-the-players, 2-gm, book/2-gm]"), &["`2-gm` is in `parts` twice"]);
}

#[test]
fn a_chapter_may_go_without_a_number() {
    let project = Project::with(&[
        ("book/1-foreword.md", "---\nnumbered: false\n---\n# Foreword\n"),
        ("book/2-rules.md", "# Rules\n"),
        ("book/3-magic.md", "# Magic\n"),
    ]);
    let (foreword, rules) = (project.build().read("out/game/1-foreword.html"), project.read("out/game/2-rules.html"));
    assert!(!foreword.contains("class=\"eyebrow\""));
    assert_has(&rules, &["\"eyebrow\">Chapter 1<", "← Previous</small> Foreword", "Chapter 2 →</small> Magic"]);
    assert_has(&rules, &["<span></span> Foreword", "<span>1</span> Rules"]);
    let whole = project.read("out/game/print.html");
    assert!(whole.contains("Chapter 2") && !whole.contains("Chapter 3"));
}

#[test]
fn the_manuals_page_makes_a_book() {
    let project = Project::empty();
    for language in ["yaml", "markdown"] {
        crate::manual::with_files(&project, "docs/chapters.md", language);
    }
    assert_eq!(titles(project.build()), ["Heroes", "Monsters", "On the Road"]);
}
