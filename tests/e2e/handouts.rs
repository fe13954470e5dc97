//! Handouts, and the stat blocks of `entries`.

use crate::output::files_in;
use crate::support::{Project, assert_has};
use crate::typeset::Typeset;

const MODEL: &str = "
moves:
  inline: true
  fields: {damage: dice}
beasts:
  fields:
    health: {type: integer, unit: hp}
    lair: {type: text, optional: true}
    moves: list of moves
    weakness: {type: text, default: salt, hidden: true}
";

const BEASTS: &str = "
wolf: {health: 9, lair: '*The* <woods>', description: 'Hunts [[Hare]]s.', moves: [{name: Bite, damage: 1d6, description: It holds on.}]}
hare: {health: 1}
bear: {health: 20}
";

const ENTRIES: &str = "{{ entries(kind=\"beasts\", where=\"health > 1\", sort=\"-health\") }}";

fn game(screen: &str) -> Project {
    Project::with(&[
        ("game.yaml", "format: 1\ntitle: Test\nhandouts: [screen]"),
        ("model.yaml", MODEL),
        ("data/beasts.yaml", BEASTS),
        ("rules.yaml", "target: 10"),
        (
            "book/01-play.md",
            "# Play\n\nSee [the screen](../handouts/screen.md), or [print it](../handouts/screen.pdf).",
        ),
        ("handouts/screen.md", screen),
    ])
}

fn pdf(project: &Project) -> Typeset {
    Typeset::open(project.path("out/game/handouts/screen.pdf"))
}

#[test]
fn a_handout_is_a_page_and_a_pdf_with_the_games_figures() {
    let project = game("# For the GM\n\n## Rolls\n\nRoll {{ target }}.[^1] See [[Play]].\n\n[^1]: Or more.");
    let page = project.build().read("out/game/handouts/screen.html");
    assert_has(
        &page,
        &["<h1 id=\"for-the-gm\">", "<h2 id=\"rolls\">", "Roll 10.", "Or more.", "href=\"../01-play.html\""],
    );
    assert_has(
        &project.read("out/game/01-play.html"),
        &["href=\"handouts/screen.html\"", "href=\"handouts/screen.pdf\""],
    );
    assert_has(&project.read("out/game/downloads.html"), &["For the GM", "href=\"handouts/screen.pdf\""]);
    let pdf = pdf(&project);
    assert_eq!(pdf.pages[0].sheet, [0.0, 0.0, 612.0, 792.0]);
    assert!(["For the GM Rolls Roll 10.", "Or more."].iter().all(|text| pdf.pages[0].has(text)), "{}", pdf.text());
    assert!(!project.read("out/game/rulebook.md").contains("Roll 10."));
}

#[test]
fn its_front_matter_gives_its_page_and_its_title() {
    let project = game(
        "---\ntitle: Shield\nsize: 6x9in\nlandscape: true\ncolumns: 2\n---\nLeft\n\n\\column\n\nRight\n\n\\page\n\nOver",
    );
    let pdf = pdf(project.build());
    assert_eq!(pdf.assert_tidy(10.0).pages[0].sheet, [0.0, 0.0, 648.0, 432.0]);
    let [left, right] = ["Left", "Right"].map(|text| pdf.run(text).frame);
    assert!(left[0] < 100.0 && right[0] > 324.0 && (left[1] - right[1]).abs() < 1.0, "{left:?}, {right:?}");
    assert_eq!([pdf.page_of("Shield"), pdf.page_of("Over")], [1, 2]);
    assert!(!project.read("out/game/handouts/screen.html").contains("\\column"));
}

#[test]
fn a_later_title_is_set_as_the_first_is() {
    let pdf = pdf(game("---\ncolumns: 2\n---\n# Combat\n\nHit.\n\n\\page\n\n# Magic\n\nCast.").build());
    let [first, later] = ["Combat", "Magic"].map(|title| pdf.run(title));
    assert_eq!((later.frame[..2].to_vec(), later.size), (first.frame[..2].to_vec(), first.size));
}

#[test]
fn slips_in_a_handout_are_told_at_their_lines() {
    for (text, message) in [
        ("---\nsize: huge\n---\nText", "expected a size"),
        ("---\ncolumns: 9\n---\nText", "cannot hold text in 9 columns"),
        ("# Screen\n{{ targit }}", "did you mean `target`?"),
        ("# Screen\n[Rest](01-play.md#rest)", "has no anchor `rest`"),
        ("# Screen\n![A map](map.png)", "there is no file"),
    ] {
        let project = game(text);
        project.write("game/handouts/map.png", "");
        assert_has(&project.run(&["check", "game"]).fails(1), &[message, &project.shown("handouts/screen.md:2")]);
    }
}

#[test]
fn no_other_file_of_the_folder_is_read_or_published() {
    let project = game("# Screen");
    project.write("game/handouts/plot.md", b"{{ \xff").write("game/handouts/old/screen.md", "# Old");
    project.write("game/handouts/map.png", "").write("game/handouts/later.md", "---\ndraft: true\n---\n# Later");
    project.edit("game/game.yaml", "[screen]", "[Screen.md, later]");
    assert_eq!(
        files_in(project.build(), "out/game/handouts").into_keys().collect::<Vec<_>>(),
        ["screen.html", "screen.pdf"]
    );
}

#[test]
fn entries_are_stat_blocks_in_every_output() {
    let project = game(&format!("# Foes\n\n{ENTRIES}"));
    project.write("game/book/02-beasts.md", format!("# Beasts\n\n{ENTRIES}\n\nAfter.")).build();
    let (page, markdown) = (project.read("out/game/02-beasts.html"), project.read("out/game/markdown/02-beasts.md"));
    assert_eq!(page.matches("class=\"entry ").count(), 2);
    assert_has(
        &page,
        &[
            "<strong>Health</strong> 9 hp",
            "*The* &lt;woods&gt;",
            "<strong>Bite:</strong> <em>Damage</em> 1d6. It holds on.",
        ],
    );
    assert_has(
        &markdown,
        &["**[Bear](../reference/beasts.md#bear)**\n\n- **Health** 20 hp\n\n**[Wolf]", "Hunts [Hare]"],
    );
    assert!(!markdown.contains("<div") && !markdown.contains("salt") && !markdown.contains("**[Hare]"), "{markdown}");
    for pdf in [pdf(&project), Typeset::book(&project, &[])] {
        let is_shown = |text: &str| !pdf.pages_with(text).is_empty();
        assert!(
            ["Bear Health 20 hp Wolf Health 9 hp", "*The* <woods>", "It holds on."].map(is_shown) == [true; 3],
            "{}",
            pdf.text()
        );
    }
}

#[test]
fn a_description_cannot_hold_stat_blocks() {
    let project = game("# Screen");
    project.edit("game/data/beasts.yaml", "health: 20", "health: 20, description: '{{ entries(kind=\"beasts\") }}'");
    assert_has(&project.run(&["check", "game"]).fails(1), &["stat blocks cannot be shown here", "beasts.yaml:4"]);
}

#[test]
fn the_flagships_screen_is_two_pages_that_follow_its_rules() {
    let project = Project::copy_of("content/tamriel-d20");
    project.write("variant/game.yaml", "format: 1\ntitle: Ours\nextends: ../game\nprint: false\ncards: []");
    project.write("variant/rules.yaml", "second_move_fatigue: 7");
    project.run(&["build", "variant"]).fails(0);
    let screen = Typeset::open(project.path("out/variant/handouts/gm-screen.pdf"));
    assert_eq!(screen.assert_tidy(15.0).pages.len(), 2);
    assert_eq!(screen.page_of("A second move costs 7 Fatigue."), 1);
    assert!(!project.path("out/variant/rulebook.pdf").exists() && !project.path("out/variant/cards").exists());
}
