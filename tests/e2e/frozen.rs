//! Games in each released format, which every later version must open whole. They are never edited.

use crate::acceptance::values_hold;
use crate::support::{Project, assert_has, pdf_text};

#[test]
fn format_1_keeps_its_values() {
    values_hold("tests/games/format-1", "tests/acceptance/format-1.yaml");
    values_hold("tests/games/format-1-variant", "tests/acceptance/format-1-variant.yaml");
}

#[test]
fn format_1_builds_with_no_warning() {
    let project = Project::empty();
    project.copy_in("tests/games/format-1", "games/format-1");
    project.copy_in("tests/games/format-1-variant", "games/format-1-variant").run(&["build", "games"]).succeeds();
    let book = project.read("out/format-1/rulebook.md");
    for expected in [
        "A tithe is 0.1. Onward: 4.8.",
        "Holds **24** power, like the [Moon Hood](reference/relics.md#moon_hood). See [the rules](#odds).",
        "| [Rope](reference/wares.md#rope) | 1.5 | 18 |",
        "| Grit | 2 | 3 |",
        "> **Striking a blow.** Isaut rolls 2d6 + 4 for at least 6.",
    ] {
        assert!(book.contains(expected), "{expected} in {book}");
    }
}

#[test]
fn a_layout_of_format_1_keeps_its_blocks() {
    let project = Project::empty();
    project.copy_in("tests/games", "games").run(&["build", "games/format-1-variant"]).succeeds();
    let sheets = project.path("out/format-1-variant/sheets");
    let filled =
        ["Roll of honour", "Words to live by", "Isaut", "18", "Left", "2d6 + 4", "Sun Blade", "24", "Keep faith.", "6"];
    for (sheet, expected) in
        [("characters/isaut.pdf", &filled[..]), ("blank-a4.pdf", &["Relic + Grit", "Wounds", "Pouch"])]
    {
        let text = pdf_text(sheets.join(sheet));
        for expected in expected {
            assert!(text.lines().any(|line| line == *expected), "{expected} in {text}");
        }
    }
}

#[test]
fn a_form_of_format_1_still_imports() {
    let project = Project::empty();
    project.copy_in("tests/games", "games");
    project.run(&["import", "games/format-1", "games/format-1.pdf", "-o", "isaut.yaml"]).succeeds();
    let values = "join([name, description, text(virtues), text(relics), text(pouch[1].size), motto], '; ')";
    assert_eq!(
        project.run(&["eval", "games/format-1", values, "--character", "isaut.yaml"]).succeeds().trim_end(),
        "Isaut; Keeps {{ braces }} and *stars*.; Grit: 11, Wit & Wisdom: 4; Sun Blade, Moon Hood; 3; No"
    );
}

const FERRY: &str = "tests/frozen/ferry";

#[test]
fn ferry_keeps_its_values() {
    values_hold(FERRY, "tests/frozen/ferry-stored/values.yaml");
}

#[test]
fn ferry_builds_whole_in_both_its_languages() {
    let project = Project::copy_of(FERRY);
    let read = |path: &str| project.read(&format!("out/game/{path}"));
    project.build();
    let book =
        ["The fare for three leagues is 4.5.", "<mark>current</mark>", "It is strong.", "The Crossing", "wades at 12."];
    assert_has(&read("rulebook.md"), &book);
    assert!(!read("rulebook.md").contains("Eels") && !read("data/charms.json").contains("eels"));
    assert_has(&read("reference/charms.md"), &["At the neck", "3/2", "You sink"]);
    assert_has(&read("handouts/chart.html"), &["The Race", "Skiff"]);
    assert_has(
        &read("exports/charms.json"),
        &[r#"["Millstone", 1.5, ""]"#, "https://example.org/ferry/reference/charms.html#shell_cord"],
    );
    assert_has(&read("fr/rulebook.md"), &["Le passage de trois lieues coûte 4,5.", "La traversée", "patauge à 12."]);
    assert_has(&read("fr/reference/charms.md"), &["Au cou", "Meule", "Vous coulez"]);
    assert_has(&read("fr/exports/charms.json"), &[r#"["Meule", 1.5, ""]"#, "https://example.org/ferry/fr/reference/"]);
    assert_has(&pdf_text(project.path("out/game/sheets/boats/heron.pdf")), &["Heron", "Barge"]);
    assert_has(&pdf_text(project.path("out/game/fr/sheets/characters/marl.pdf")), &["Marl", "Pilote"]);
    for typeset in ["rulebook.pdf", "cards/knacks.pdf", "handouts/chart.pdf", "sheets/boats-blank-skiff-a4.pdf"] {
        for folder in ["out/game", "out/game/fr"] {
            assert!(!lopdf::Document::load(project.path(folder).join(typeset)).unwrap().get_pages().is_empty());
        }
    }
}

#[test]
fn ferrys_forms_still_import() {
    let project = Project::copy_of(FERRY);
    let character = |path: &str| serde_yaml::from_str::<serde_json::Value>(&project.read(path)).unwrap();
    project.copy_in("tests/frozen/ferry-stored", "stored");
    for form in ["stored/ysa.pdf", "stored/ysa-fr.pdf"] {
        project.run(&["import", "game", form, "-o", "imported.yaml"]).succeeds();
        assert_eq!(character("imported.yaml"), character("stored/ysa.yaml"), "{form}");
    }
}
