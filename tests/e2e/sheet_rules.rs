//! Resources, choices, changes and former names, on sheets and forms.

use crate::forms::calculated;
use crate::support::{Project, WARDEN, assert_has};

const EDDA: &str = "game/characters/edda.yaml";

fn warden() -> Project {
    Project::copy_of(WARDEN)
}

#[test]
fn the_default_sheet_has_a_track_for_each_resource() {
    let pdf = warden().sheet(&[EDDA]);
    let tracks = ["Wounds\nLeft\n68\nof\n73\n", "Slots 1\nLeft\n1\nof\n3\n", "Slots 2\nLeft\n1\nof\n1\n"];
    assert_has(&pdf.pages()[0], &tracks);
    assert_has(&pdf.pages()[0], &["Might\n19\n"]);
    assert_eq!([pdf.pages().len(), warden().sheet(&[]).pages().len()], [1, 1]);
}

#[test]
fn a_form_works_out_what_is_left_and_imports_what_is_used() {
    let project = warden();
    let pdf = project.sheet(&[EDDA, "--fillable"]);
    let typed = [("wounds", "80"), ("slots_used.%32", "1")];
    let texts = calculated(&pdf, &typed);
    assert_eq!(
        ["wounds", "slots_used.%31", "slots_used.%32"].map(|name| &texts[&format!("left-after.{name}")]),
        ["-7", "1", "0"]
    );
    assert_has(&texts["broken-checks"], &["80", "73"]);
    assert_has(&project.imported(pdf, &[("wounds", "9"), typed[1]]), &["wounds: 9\n", "slots_used: {1: 2, 2: 1}\n"]);
}

#[test]
fn a_box_with_a_current_half_shows_what_is_left() {
    let project = warden();
    project.write("game/templates/sheet.yaml", "- {stat: health, current: true, hint: false}");
    assert_has(&project.sheet(&[EDDA]).pages()[0], &["Health\n73\nNow\n68\n"]);
    assert_has(&project.sheet(&["game/characters/pell.yaml"]).pages()[0], &["Health\n18\nNow\nWarden"]);
    assert_eq!(calculated(&project.sheet(&[EDDA, "--fillable"]), &[("wounds", "13")])["left-after.wounds"], "60");
}

#[test]
fn a_records_formula_is_worked_out_for_the_character() {
    let project = warden();
    project.write("game/templates/sheet.yaml", "- {table: t in talents, columns: [t, t.heals]}");
    assert_has(&project.sheet(&[EDDA]).pages()[0], &["Heals\n", "Second Wind\n1d10 + 7\n"]);
    let texts = calculated(&project.sheet(&[EDDA, "--fillable"]), &[("careers.1.rank", "5")]);
    assert!(texts.values().any(|text| text == "1d10 + 8"), "{texts:?}");
}

#[test]
fn a_form_made_before_a_field_was_renamed_imports_under_the_new_name() {
    let project = Project::with(&[("model.yaml", "characters: {fields: {trinkets: list of text}}")]);
    let pdf = project.sheet(&["--fillable"]);
    project.write("game/model.yaml", "characters: {fields: {worn: {type: list of text, was: [trinkets]}}}");
    assert_eq!(project.imported(pdf, &[("name", "Tam"), ("trinkets.1", "Ring")]), "name: Tam\nworn: [Ring]\n");
}

#[test]
fn a_form_gives_no_field_that_is_not_asked_for() {
    let model = "characters:
  fields:
    rank: integer
    title: {type: text, when: rank > 1, default: Sir}
    sworn: {type: boolean, when: rank > 1}
  derived:
    style: if rank > 1 then title else name";
    let project = Project::with(&[("model.yaml", model)]);
    let form = || project.sheet(&["--fillable"]);
    assert_eq!(project.imported(form(), &[("name", "Tam"), ("rank", "1")]), "name: Tam\nrank: 1\n");
    let typed = [("name", "Tam"), ("rank", "2"), ("sworn", "no")];
    let texts = calculated(&form(), &typed);
    assert_eq!([&texts["style"], &texts["broken-checks"]], ["Sir", ""]);
    assert_eq!(project.imported(form(), &typed), "name: Tam\nrank: 2\nsworn: no\n");
}

#[test]
fn a_blank_sheet_for_a_choice_leaves_blank_what_records_may_change() {
    let project = warden();
    project.edit("game/model.yaml", "\ncharacters:\n", "\ncharacters:\n  sheet: {each: armor}\n");
    project.write("game/templates/sheet.yaml", "- field: armor.guard\n- field: speed").build();
    let text = crate::support::pdf_text(project.path("out/game/sheets/blank-mail-a4.pdf"));
    assert!(text.ends_with("Speed\nWarden\n") && !text.starts_with("Guard\nSpeed"), "{text}");
}

#[test]
fn a_value_whose_script_fails_does_not_keep_its_old_figure() {
    let project = warden();
    let broken = "SheetForm.prototype.show = SheetForm.prototype.problems = null;";
    let texts = calculated(&project.write("game/templates/form/zz.js", broken).sheet(&[EDDA, "--fillable"]), &[]);
    assert_eq!(texts["health"], "?");
    assert_has(&texts["broken-checks"], &["cannot work out the form"]);
}

#[test]
fn a_records_rule_reads_with_the_characters_own_figures() {
    let project = warden();
    assert_has(&project.sheet(&[EDDA]).pages()[0], &["Second Wind\n1\nOnce a fight, regain 1d10 + 7 Health.\n"]);
    project.write("game/templates/sheet.yaml", "- {table: t in talents, columns: [t, t.benefit]}");
    let texts = calculated(&project.sheet(&[EDDA, "--fillable"]), &[("careers.1.rank", "5")]);
    assert!(texts.values().any(|text| text == "Once a fight, regain 1d10 + 8 Health."), "{texts:?}");
}
