//! The files in `tests/frozen/first-release/`, which the first release wrote.

use serde_json::{Value, json};

use crate::archive::unzipped;
use crate::output::files_in;
use crate::pdf::Pdf;
use crate::support::{Project, assert_has};

const STORED: &str = "tests/frozen/first-release";

/// Gives the imported file. `typed` is what was changed on the form, and what its drop-downs and fields began with.
fn opens_whole(game: &str, typed: Value) -> String {
    let project = Project::copy_of(&format!("content/{game}"));
    let (file, form) = (format!("{game}.yaml"), format!("{game}.pdf"));
    project.copy_in(STORED, ".").run(&["eval", "game", "name", "--character", &file]).succeeds();
    project.run(&["import", "game", &form, "-o", "imported.yaml"]).succeeds();
    let [mut expected, imported] =
        [&file, "imported.yaml"].map(|path| serde_yaml::from_str::<Value>(&project.read(path)).unwrap());
    expected.as_object_mut().unwrap().extend(typed.as_object().unwrap().clone());
    assert_eq!(imported, expected);
    project.read("imported.yaml")
}

#[test]
fn the_flagships_character_and_form_open_whole() {
    let gear = ["Common amulet", "Bandages", "Empty soul gem", "Lantern"];
    let imported = opens_whole("tamriel-d20", json!({"name": "Maëlle the Younger", "gold": 40, "gear": gear}));
    assert_has(&imported, &["# Health: Now: 17"]);
}

#[test]
fn the_other_games_characters_and_forms_open_whole() {
    let name = "Renamed in a viewer";
    opens_whole("prowess", json!({"name": name}));
    opens_whole("tamriel-2d6", json!({"name": name, "earned_xp": 0, "thuum": 0, "thuum_lessons": 0}));
    opens_whole("tamriel-abilities", json!({"name": name, "armor_bonus": 0}));
    opens_whole("tamriel-d100", json!({"name": name, "size": "Standard"}));
}

fn as_it_was_left() -> Project {
    let project = Project::copy_of("tests/games/format-1");
    for (path, bytes) in unzipped(project.copy_in(STORED, "stored"), "stored/written.zip") {
        project.write(&path, bytes);
    }
    project
}

#[test]
fn its_output_schemas_and_sheet_are_replaced_unasked() {
    let project = as_it_was_left();
    assert!(project.path("out/game/site/controls.js").exists());
    project.build().run(&["build", "game", "--out", "fresh"]).succeeds();
    assert!(files_in(&project, "out") == files_in(&project, "fresh"));
    project.run(&["schema", "game"]).succeeds();
    project.run(&["sheet", "game", "-o", "blank.pdf"]).succeeds();
}

#[test]
fn a_form_that_was_filled_in_inside_its_output_is_kept() {
    let (project, form) = (as_it_was_left(), "out/game/sheets/fillable-letter.pdf");
    Pdf::open(project.path(form)).fill(&[("name", "Brann")], project.path(form));
    project.needs_force(&["build", "game"], &["fillable-letter.pdf"]);
}

#[test]
fn a_copy_of_its_default_layout_still_sets_a_sheet() {
    let project = Project::copy_of(crate::support::LANTERN);
    let layout = std::fs::read(crate::support::in_repository(STORED).join("sheet.yaml")).unwrap();
    project.write("game/templates/sheet.yaml", layout).build();
    assert_has(&crate::support::pdf_text(project.path("out/game/sheets/characters/wren.pdf")), &["Wren", "Might"]);
}
