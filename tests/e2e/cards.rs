//! Cards: what they show, how they lie on the paper, and the `cards` command.

use crate::support::{Project, assert_has, picture};
use crate::typeset::{Typeset, squeezed};

const MM: f32 = 72.0 / 25.4;

const MODEL: &str = "
schools: {}
spells:
  fields:
    school: schools
    cost: {type: integer, unit: mana}
    heals: {type: dice, of: characters, optional: true}
    requires: {type: boolean, of: characters, default: true}
    ritual: {type: boolean, default: false}
    art: {type: picture, optional: true}
  derived:
    difficulty: 10 + 2 * cost
wands:
  inline: true
  fields: {holds: spells}
characters:
  fields:
    level: integer
    spells: list of spells
    wands: list of wands
  derived:
    others: '[s for s in game.spells if s not in spells]'
    casts: {each: s in spells, is: 100 * level + s.cost, label: Uses}
";

const SPELLS: &str = "
spark: {school: fire, cost: 1, description: A *small* flame.}
mend: {school: life, cost: 3, heals: 1d8 + level, requires: level >= 2, description: 'Restores {{ heals }} in all.'}
blaze: {school: fire, cost: 7, ritual: true}
ward: {school: life, cost: 4}
";

fn game(cards: &str) -> Project {
    let project = Project::with(&[
        ("game.yaml", &format!("format: 1\ntitle: Test\n{cards}")),
        ("model.yaml", MODEL),
        ("data/schools.yaml", "fire:\nlife:"),
        ("data/spells.yaml", SPELLS),
    ]);
    project.write(
        "wren.yaml",
        "name: Wren\nlevel: 4\nspells: [mend]\nwands: [{name: Twig, holds: spark, description: 'Is *#1*.'}]",
    );
    project
}

#[track_caller]
fn cards(project: &Project, options: &[&str]) -> Typeset {
    project.run(&[&["cards", "game", "spells", "-o", "cards.pdf"], options].concat()).succeeds();
    Typeset::open(project.path("cards.pdf"))
}

fn refusal(project: &Project, options: &[&str], status: i32) -> String {
    let said = project.run(&[&["cards", "game", "spells", "-o", "no.pdf"], options].concat()).fails(status);
    assert!(!project.path("no.pdf").exists());
    said
}

fn names(deck: &Typeset) -> Vec<String> {
    deck.bookmarks().into_iter().map(|(_, name, _)| name).collect()
}

fn plain_spells(count: usize) -> String {
    (0..count).map(|n| format!("s{n}: {{name: Spell {n:02}, school: fire, cost: 1}}\n")).collect()
}

#[test]
fn a_build_writes_the_listed_kinds_with_what_they_show() {
    let project = game("cards:\n  spells: {shows: [school, difficulty, description]}");
    let deck = Typeset::open(project.build().path("out/game/cards/spells.pdf"));
    assert_eq!(names(&deck), ["Spark", "Mend", "Blaze", "Ward"]);
    assert!(deck.pages[0].has("Spark Fire Difficulty 12 A small flame."), "{}", deck.text());
    assert!(deck.pages[0].has("Restores 1d8 + Level in all.") && !deck.pages[0].has("mana"));
    assert!(project.read("out/game/downloads.html").contains("href=\"cards/spells.pdf\""));
    assert!(!project.path("out/game/cards/schools.pdf").exists() && !project.path("out/game/rulebook.pdf").exists());
}

#[test]
fn by_default_a_card_shows_all_but_what_is_absent_or_false() {
    let deck = cards(&game(""), &[]);
    assert!(deck.pages[0].has("Blaze Fire Cost 7 mana Difficulty 24 Ritual: Yes Ward"), "{}", deck.text());
    assert_eq!(deck.text().matches("Ritual").count(), 1);
}

#[test]
fn cards_lie_their_own_size_apart_and_as_many_to_a_page_as_fit() {
    let project = game("");
    project.write("game/data/spells.yaml", plain_spells(19));
    for (options, paper, card, across, down) in [
        (&[][..], [215.9, 279.4], [63.5, 88.9], 3, 3),
        (&["--size", "tarot", "--paper", "A4"], [210.0, 297.0], [70.0, 120.0], 2, 2),
        (&["--size", "88x63mm", "--paper", "a4"], [297.0, 210.0], [88.0, 63.0], 3, 3),
    ] {
        let deck = cards(&project, options);
        assert_eq!(deck.pages.len(), 19_usize.div_ceil(across * down));
        let page = &deck.assert_tidy(6.0 * MM).pages[0];
        let frames: Vec<_> =
            page.runs.iter().filter(|run| run.text.starts_with("Spell")).map(|run| run.frame).collect();
        assert_eq!(frames.len(), across * down);
        let measured = [
            page.sheet[2],
            page.sheet[3],
            (frames[1][0] + frames[1][2] - frames[0][0] - frames[0][2]) / 2.0,
            frames[0][1] - frames[across][1],
        ];
        let is_right = measured.iter().zip([paper, card].concat()).all(|(points, mm)| (points / MM - mm).abs() < 0.1);
        assert!(is_right, "{options:?}: {measured:?}");
    }
}

#[test]
fn each_cut_has_a_mark_at_both_ends() {
    let project = game("");
    project.write("game/data/spells.yaml", plain_spells(9));
    project.write(
        "game/templates/print/cards.typ",
        "#let deck(..all, body) = body\n#let card(..all) = page(width: 63.5mm, height: 88.9mm)[]",
    );
    let deck = cards(&project, &[]);
    let content = lopdf::content::Content::decode(&deck.file.get_page_content(deck.pages[0].id)).unwrap();
    assert_eq!(content.operations.iter().filter(|operation| operation.operator == "S").count(), 2 * (4 + 4));
}

#[test]
fn long_text_shrinks_to_seven_points_and_then_goes_on_to_numbered_cards() {
    let project = game("");
    let with_words = |count: usize| {
        let text: String = (0..count).map(|n| format!("w{n}x ")).collect();
        project.write("game/data/spells.yaml", format!("saga: {{school: fire, cost: 1, description: {text}}}"));
        let deck = cards(&project, &[]);
        assert!(deck.assert_tidy(6.0 * MM).pages[0].has(&text), "{}", deck.text());
        let runs = deck.pages[0].runs.iter();
        let numbers: Vec<String> = runs.filter(|run| run.text.contains('/')).map(|run| run.text.clone()).collect();
        (deck.run("w0x").size, numbers)
    };
    assert_eq!(with_words(10), (10.0, vec![]));
    let (size, numbers) = with_words(100);
    assert!((7.0..10.0).contains(&size) && numbers.is_empty(), "{size}, {numbers:?}");
    assert_eq!(with_words(260), (7.0, vec!["1/2".to_owned(), "2/2".to_owned()]));
}

#[test]
fn a_size_that_cannot_hold_its_text_is_refused_at_its_line() {
    let project = game("cards:\n  spells:\n    size: 30x40mm");
    project.write(
        "game/data/spells.yaml",
        format!("saga: {{school: fire, cost: 1, description: {}}}", "word ".repeat(900)),
    );
    let problems = project.problems();
    assert_eq!((problems.len(), &problems[0]["code"], &problems[0]["line"]), (1, &"layout".into(), &5.into()));
    assert_has(problems[0]["message"].as_str().unwrap(), &["30 by 40 mm cannot hold the text of Saga"]);
    project.write("game/data/spells.yaml", "saga: {school: fire, cost: 111222333444}");
    assert_has(&refusal(&project, &["--size", "25x90mm"], 1), &["runs off its card"]);
    assert_has(&refusal(&project, &["--size", "250x250mm"], 1), &["do not fit on paper of 216 by 279 mm"]);
    assert_has(&refusal(&project, &["--size", "3x4mm"], 2), &["from 25 to 1000 mm"]);
}

#[test]
fn where_picks_the_records() {
    let project = game("");
    assert_eq!(names(&cards(&project, &["--where", "cost > 3"])), ["Blaze", "Ward"]);
    assert_has(&refusal(&project, &["--where", "cots > 3"], 1), &["did you mean `cost`?"]);
    assert_has(&refusal(&project, &["--where", "cost > 9"], 1), &["there are no `spells` where `cost > 9`"]);
    assert_has(&project.run(&["cards", "game", "spell", "-o", "no.pdf"]).fails(1), &["did you mean `spells`?"]);
}

#[test]
fn a_character_gets_the_cards_that_it_has_with_its_own_figures() {
    let project = game("");
    let deck = cards(&project, &["--character", "wren.yaml"]);
    assert_eq!(names(&deck), ["Mend", "Spark"]);
    for text in ["Restores 1d8 + 4 in all.", "Heals 1d8 + 4", "Uses 403", "Requires: Level"] {
        assert!(deck.pages[0].has(text), "no {text} in {}", deck.text());
    }
    assert!(deck.pages[0].runs.iter().any(|run| run.text == "Wren"));
    assert_eq!(names(&cards(&project, &["--character", "wren.yaml", "--where", "cost == 1"])), ["Spark"]);

    project.run(&["cards", "game", "wands", "-o", "wands.pdf", "--character", "wren.yaml"]).succeeds();
    assert!(Typeset::open(project.path("wands.pdf")).pages[0].has("Twig Spark Is *#1*."));
    project.write("wren.yaml", "name: Wren\nlevel: 1");
    assert_has(&refusal(&project, &["--character", "wren.yaml"], 1), &["Wren has no `spells`"]);
}

#[test]
fn what_typst_would_act_on_stays_text() {
    const TEXT: &str = r#"#panic() $x$ @ref // no /* <a> \ ") + panic() + (" ~ --- `b` [c] _d_"#;
    let project = game("");
    project.write("game/game.yaml", "format: 1\ntitle: '#1 // \"Game\"'");
    project.edit("game/model.yaml", "unit: mana", "unit: '$\"', label: '#@'");
    project.edit("game/model.yaml", "    ritual:", "    lore: text\n    ritual:");
    project
        .write("game/data/spells.yaml", format!("odd: {{name: '$5 #1 @x //', school: fire, cost: 1, lore: '{TEXT}'}}"));
    let deck = cards(&project, &[]);
    assert_has(&squeezed(&deck.text()), &[&squeezed(TEXT), "$5#1@x//", "#@1$"]);
}

#[test]
fn a_picture_is_on_its_card() {
    let project = game("");
    project.write("game/assets/flame.png", picture("alpha.png"));
    project.edit("game/data/spells.yaml", "cost: 1,", "cost: 1, art: flame.png,");
    let deck = cards(&project, &[]);
    assert_eq!(deck.file.get_page_images(deck.pages[0].id).unwrap().len(), 1);
}

#[test]
fn cards_replace_only_what_rulesmith_wrote_and_are_the_same_each_time() {
    let project = game("cards: [spells]");
    let read = |path: &str| std::fs::read(project.path(path)).unwrap();
    cards(&project, &["--where", "cost == 1"]);
    cards(&project, &[]);
    assert!(read("cards.pdf") == std::fs::read(project.build().path("out/game/cards/spells.pdf")).unwrap());

    let annotated = [read("cards.pdf"), b"% a note".to_vec()].concat();
    project.write("cards.pdf", &annotated).write("out/game/cards/spells.pdf", &annotated);
    assert_has(&project.run(&["cards", "game", "spells", "-o", "cards.pdf"]).fails(2), &["--force"]);
    assert_has(&project.run(&["build", "game"]).fails(2), &["spells.pdf", "--force"]);
    assert!(read("cards.pdf") == annotated && read("out/game/cards/spells.pdf") == annotated);
    assert_has(&project.run(&["cards", "game", "spells", "-o", "wren.yaml", "--force"]).fails(2), &["source file"]);
    cards(&project, &["--force"]);
}

#[test]
fn too_many_cards_and_too_much_text_are_refused() {
    let project = game("cards: [spells]");
    project.write(
        "game/data/spells.yaml",
        (0..1001).map(|n| format!("s{n}: {{school: fire, cost: 1}}\n")).collect::<String>(),
    );
    assert_has(&project.run(&["check", "game"]).fails(1), &["1001 `spells`", "the limit is 1000", "game.yaml:3"]);
    project.write(
        "game/data/spells.yaml",
        format!("saga: {{school: fire, cost: 1, description: {}}}", "x ".repeat(400_001)),
    );
    assert_has(&refusal(&project, &[], 1), &["these cards hold too much text"]);
}

#[test]
fn slips_in_the_settings_are_told_at_their_lines() {
    for (settings, message) in [
        ("cards: [spell]", "did you mean `spells`?"),
        ("cards: {spells: {shows: [cots]}}", "did you mean `cost`?"),
        ("cards: {spells: {size: pocker}}", "write `poker`, `tarot`"),
        ("cards: {spells: {size: 63x88}}", "such as `57x89mm`"),
        ("print: {reference: [wands]}", "there is no kind `wands` with records"),
        ("print: {size: a5, columns: 3}", "cannot hold text in 3 columns"),
        ("print: {size: 1e9x2in}", "expected a size"),
        ("handouts: [screen]", "there is no `screen.md` in handouts/"),
    ] {
        assert_has(&game(settings).run(&["check", "game"]).fails(1), &[message, "game.yaml:3"]);
    }
}

#[test]
fn a_variant_inherits_the_cards_less_what_it_hides_or_turns_off() {
    let project = game("cards: {spells: {shows: [difficulty, cost]}, schools: }");
    project.write("variant/game.yaml", "format: 1\ntitle: Ours\nextends: ../game\ncards: {schools: false}");
    project.write("variant/model.yaml", "spells: {derived: {difficulty: {hidden: true}}}");
    project.run(&["build", "variant"]).succeeds();
    let deck = Typeset::open(project.path("out/variant/cards/spells.pdf"));
    assert!(deck.pages[0].has("Spark Cost 1 mana Mend") && !project.path("out/variant/cards/schools.pdf").exists());
}

#[test]
fn a_formula_that_has_parameters_stays_in_words_on_a_characters_card() {
    let project = game("");
    project.edit(
        "game/model.yaml",
        "of: characters, optional: true",
        "of: characters, given: {tier: integer}, optional: true",
    );
    project.edit("game/data/spells.yaml", "1d8 + level", "1d8 + tier");
    assert_has(&cards(&project, &["--character", "wren.yaml"]).text().to_lowercase(), &["1d8 + tier"]);
}
