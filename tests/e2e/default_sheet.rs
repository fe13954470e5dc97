//! What a game gets with no layout of its own.

use crate::support::{Project, WARDEN};

const MODEL: &str = "
tricks:
  fields: {tier: integer}
characters:
  fields:
    level: {type: integer, default: 1}
    stress: {type: integer, default: 0, spends: max_stress}
    first: {type: tricks, from: t for t in tricks if t.tier < 3 and t.tier <= level}
    hand: {type: left | right | both, from: [left, right]}
    any: tricks
  derived: {max_stress: 5 + level}
";

fn project() -> Project {
    Project::with(&[("model.yaml", MODEL), ("data/tricks.yaml", "duck: {tier: 1}\nroll: {tier: 2}\nfly: {tier: 3}")])
}

#[test]
fn a_track_is_named_for_what_is_marked_on_it_and_notes_take_less_than_half_the_page() {
    let sheet = project().sheet(&[]);
    let text = sheet.pages().concat();
    assert!(text.contains("\nStress\nLeft\n") && text.matches("Max stress\n").count() == 1, "{text}");
    let form = project().sheet(&["--fillable"]);
    let height = |widget: &lopdf::Dictionary| {
        let corners = widget.get(b"Rect").unwrap().as_array().unwrap();
        corners[3].as_float().unwrap() - corners[1].as_float().unwrap()
    };
    assert!(form.widgets(form.0.page_iter().next().unwrap()).into_iter().all(|widget| height(widget) < 200.0));
}

#[test]
fn a_drop_down_leaves_out_what_no_one_may_choose() {
    let project = project();
    let form = project.sheet(&["--fillable"]);
    assert_eq!(form.options("first")[1..], ["Duck", "Roll"]);
    assert_eq!(form.options("hand")[1..], ["left", "right"]);
    assert_eq!(form.options("any")[1..], ["Duck", "Roll", "Fly"]);

    project.write("hero.yaml", "first: fly\nhand: left\nany: duck\nallow: {first: born with wings}");
    assert_eq!(project.sheet(&["hero.yaml", "--fillable"]).options("first")[1..], ["Duck", "Roll", "Fly"]);
}

#[test]
fn a_blank_sheet_says_what_each_row_requires() {
    let project = Project::copy_of(WARDEN);
    project.write("game/templates/sheet.yaml", "- {table: t in game.talents, columns: [t, t.requires]}");
    assert!(project.sheet(&[]).pages()[0].contains("\nRequires: Might 13\n"));
    assert!(!project.sheet(&["game/characters/edda.yaml"]).pages()[0].contains("Might 13"));
}
