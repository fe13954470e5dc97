//! One edit of the flagship, and all that must follow from it.

use crate::support::{Project, pdf_text};

const FLAGSHIP: &str = "content/tamriel-d20";

#[test]
fn a_racial_bonus_changes_the_book_the_site_the_reference_and_the_sheet() {
    let project = Project::copy_of(FLAGSHIP);
    project.edit("game/data/races.yaml", "resistance: {frost: 50}", "resistance: {frost: 52}");
    project.build();
    for page in ["rulebook.md", "markdown/03-races.md", "03-races.html", "print.html"] {
        let text = project.read(&format!("out/game/{page}"));
        assert!(text.contains("Frost +52%") && !text.contains("Frost +50%"), "{page}");
    }
    for (table, row) in [("races.md", "| [Nord]"), ("races.html", "href=\"#nord\">Nord</a></td>")] {
        let text = project.read(&format!("out/game/reference/{table}"));
        assert!(text.lines().any(|line| line.contains(row) && line.contains("+52")), "{table}");
    }
    assert!(pdf_text(project.path("out/game/sheets/characters/brynja.pdf")).lines().any(|line| line == "+52"));
}

#[test]
fn a_harder_spell_stops_every_command_that_recomputes_examples() {
    let project = Project::copy_of(FLAGSHIP);
    project.edit("game/rules/03-magic.yaml", "base_spell_difficulty: 20", "base_spell_difficulty: 21");
    let line = project.line_of("game/examples/03-magic.yaml", "expect: {difficulty: 30");
    for command in ["build", "check", "test"] {
        let errors = project.run(&[command, "game"]).fails(1);
        assert!(errors.contains("expects `difficulty` to be 30, but the rules give 31"), "{errors}");
        assert!(errors.contains(&format!("game/examples/03-magic.yaml:{line}:")), "{errors}");
    }
    assert!(!project.path("out").exists());
}
