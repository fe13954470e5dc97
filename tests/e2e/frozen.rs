//! Games in each released format, which every later version must open whole. They are never edited.

use crate::acceptance::values_hold;
use crate::support::Project;

#[test]
fn format_1_keeps_its_values() {
    values_hold("tests/games/format-1", "tests/acceptance/format-1.yaml");
    values_hold("tests/games/format-1-variant", "tests/acceptance/format-1-variant.yaml");
}

#[test]
fn format_1_builds_with_no_warning() {
    let project = Project::empty();
    project.copy_in("tests/games", "games").run(&["build", "games"]).succeeds();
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
