//! Forms as viewers save them, after the game has changed, and with hidden fields.

use std::fs;

use lopdf::{Dictionary, Object, ObjectId, text_string};

use crate::forms::{IMPORT, calculated};
use crate::pdf::Pdf;
use crate::sheets::{WREN, lantern_with};
use crate::support::{LANTERN, Project, assert_has, in_repository};

const TYPED: [(&str, &str); 4] = [("level", "3"), ("scores.might", "6"), ("scores.grace", "6"), ("gear.2", "")];
const AS_TYPED: [&str; 3] = ["level: 3\n", "might: 6, grace: 6", "gear: [knife, rope]\n"];

impl Pdf {
    fn list_of_fields(&mut self) -> &mut Vec<Object> {
        let form = self.0.catalog().unwrap().get(b"AcroForm").unwrap().as_reference().unwrap();
        self.0.get_dictionary_mut(form).unwrap().get_mut(b"Fields").unwrap().as_array_mut().unwrap()
    }

    /// Gives the pages copies of their widgets, which the tree of fields does not know. `edit` gets each one's name.
    fn copy_widgets(&mut self, mut edit: impl FnMut(&str, &mut Dictionary)) {
        for page in self.0.page_iter().collect::<Vec<ObjectId>>() {
            let mut copies = vec![];
            for widget in self.0.get_dictionary(page).unwrap().get(b"Annots").unwrap().as_array().unwrap().clone() {
                let mut copy = self.0.get_dictionary(widget.as_reference().unwrap()).unwrap().clone();
                edit(&self.name_of(&copy), &mut copy);
                copies.push(Object::Reference(self.0.add_object(copy)));
            }
            self.0.get_dictionary_mut(page).unwrap().set("Annots", copies);
        }
    }

    /// As a viewer's "reset form" does.
    fn reset(mut self) -> Self {
        for id in self.fields().into_values() {
            let field = self.0.get_dictionary_mut(id).unwrap();
            field.set("V", field.get(b"DV").cloned().unwrap_or_else(|_| text_string("")));
        }
        self
    }

    /// Every string and stream in it.
    fn all_text(&self) -> String {
        let mut text = self.pages().concat();
        for object in self.0.objects.values() {
            match object {
                Object::Stream(stream) => text += &String::from_utf8_lossy(&stream.get_plain_content().unwrap()),
                Object::Dictionary(entries) => {
                    text.extend(entries.iter().filter_map(|(_, entry)| lopdf::decode_text_string(entry).ok()));
                }
                _ => {}
            }
        }
        text
    }
}

fn type_in(name: &str, widget: &mut Dictionary) {
    if let Some((_, text)) = TYPED.iter().find(|(typed, _)| *typed == name) {
        widget.set("V", text_string(text));
    }
}

#[test]
fn a_list_of_fields_that_is_cut_short_loses_nothing() {
    let project = Project::copy_of(LANTERN);
    let mut pdf = project.sheet(&[WREN, "--fillable"]);
    pdf.list_of_fields().truncate(3);
    assert_has(&project.imported(pdf, &TYPED), &AS_TYPED);
}

#[test]
fn the_pages_widgets_beat_a_stale_list_of_fields() {
    let project = Project::copy_of(LANTERN);
    for (keeps_parent, spells_out_name) in [(true, false), (true, true), (false, true), (false, false)] {
        let mut pdf = project.sheet(&[WREN, "--fillable"]);
        pdf.copy_widgets(|name, widget| {
            type_in(name, widget);
            if spells_out_name && widget.has(b"T") {
                widget.set("T", text_string(name));
            }
            if !keeps_parent {
                widget.remove(b"Parent");
            }
        });
        pdf.0.save(project.path("sheet.pdf")).unwrap();
        project.run(&IMPORT).succeeds();
        assert_has(&project.read("back.yaml"), &AS_TYPED);
    }
}

#[test]
fn of_a_value_in_two_places_the_changed_one_counts() {
    let project = lantern_with("- field: level\n- field: level");
    let import = |texts: [&str; 2]| {
        let (mut pdf, mut texts) = (project.sheet(&[WREN, "--fillable"]), texts.into_iter());
        pdf.copy_widgets(|name, widget| {
            if name == "level" {
                widget.set("V", text_string(texts.next().unwrap()));
            }
        });
        pdf.0.save(project.path("sheet.pdf")).unwrap();
        project.run(&IMPORT)
    };
    for texts in [["1", "3"], ["3", "1"], ["3", "3"]] {
        import(texts).succeeds();
        assert_has(&project.read("back.yaml"), &["level: 3\n"]);
    }
    assert_has(&import(["2", "3"]).fails(1), &["shows both `2` and `3` for Level"]);
}

#[test]
fn a_reset_form_is_what_it_began_as() {
    let project = Project::copy_of(LANTERN);
    let untouched = project.imported(project.sheet(&[WREN, "--fillable"]), &[]);
    project.sheet(&[WREN, "--fillable"]).fill(&TYPED, project.path("sheet.pdf"));
    let reset = Pdf::open(project.path("sheet.pdf")).reset();
    assert!(reset.value("rulesmith-form").contains("Lantern"));
    assert_eq!(project.imported(reset, &[]), untouched);
}

#[test]
fn a_form_whose_hidden_field_was_wiped_still_imports() {
    let project = Project::copy_of("tests/games/format-1");
    let whole = project.imported(Pdf::open(in_repository("tests/games/format-1.pdf")), &[]);
    let wiped = project.imported(Pdf::open(in_repository("tests/games/format-1.pdf")), &[("rulesmith-form", "")]);
    assert!(whole.contains("name: Isaut") && wiped == whole, "{wiped}");

    let project = Project::copy_of(LANTERN);
    let mut pdf = project.sheet(&[WREN, "--fillable"]);
    let manifest = pdf.fields()["rulesmith-form"];
    pdf.0.get_dictionary_mut(manifest).unwrap().remove(b"DV");
    assert_has(&project.imported(pdf, &[&TYPED[..], &[("rulesmith-form", "")]].concat()), &AS_TYPED);
}

#[test]
fn what_the_game_no_longer_knows_is_kept_and_told() {
    let model = "skills: {}\nitems: {}
characters: {fields: {gear: list of items, relic: items, ranks: map of skills to integer, motto: text, luck: integer}}";
    let project = Project::with(&[
        ("model.yaml", model),
        ("data/skills.yaml", "- name: Swim\n- name: Dive"),
        ("data/items.yaml", "- name: Rope\n- name: Orb"),
    ]);
    project.write("tam.yaml", "{gear: [rope, rope], relic: orb, ranks: {swim: 1, dive: 2}, motto: Onward, luck: 4}");
    project.sheet(&["tam.yaml", "--fillable"]);
    let model = model.replace("gear:", "inventory:").replace("motto: text, luck: integer", "luck: list of text");
    project.write("game/model.yaml", model).write("game/data/items.yaml", "- name: Rope");
    project.write("game/data/skills.yaml", "- {name: Swim, aliases: [Dive]}");
    project.run(&IMPORT).fails(1);
    let kept = ["gear: [Rope, Rope]", "relic: Orb", "ranks: {swim: 1, swim: 2}", "motto: Onward", "luck: 4"];
    assert_has(&project.read("back.yaml"), &kept);
    let told = ["`swim` is given twice", "have no `gear`", "have no `motto`", "there is no `Orb`"];
    assert_has(&project.run(&IMPORT).fails(1), &told[..1]);
    project.edit("game/data/skills.yaml", "{name: Swim, aliases: [Dive]}", "name: Swim\n- name: Dive");
    assert_has(&project.run(&IMPORT).fails(1), &told[1..]);
}

#[test]
fn a_drop_down_offers_no_name_that_two_records_answer_to() {
    let items = "- name: Sword\n- {name: Sabre, aliases: [Sword]}\n- name: Rope";
    let model = "items: {}\ncharacters: {fields: {held: items}}";
    let project = Project::with(&[("model.yaml", model), ("data/items.yaml", items)]);
    assert_eq!(project.run(&["sheet", "game", "--fillable", "-o", "form.pdf"]).status, 0);
    let pdf = Pdf::open(project.path("form.pdf"));
    assert_eq!(pdf.options("held"), [" ", "sword", "Sabre", "Rope"]);
    pdf.fill(&[("held", "sword")], project.path("sheet.pdf"));
    assert_eq!(project.run(&IMPORT).status, 0);
    assert!(project.read("back.yaml").starts_with("held: sword\n"));
}

const SECRETS: &str = "
items: {fields: {weight: integer, curse: {type: text, hidden: true}}}
pets: {inline: true, fields: {age: integer, master: {type: text, optional: true, hidden: true}}}
characters:
  fields:
    gear: list of items
    pet: {type: pets, default: {age: 2, master: Nightjar}}
    oath: {type: text, optional: true, hidden: true}
    luck: {type: integer, default: 3, hidden: true}
  derived: {fate: 2 * luck, doom: {is: luck + 1, hidden: true}}";

fn with_secrets() -> Project {
    let tam =
        "{name: Tam, gear: [orb], pet: {age: 5, master: Wormwood}, oath: Hemlock, doom: 9, allow: {doom: Bindweed}}";
    Project::with(&[
        ("model.yaml", SECRETS),
        ("data/items.yaml", "- {name: Orb, weight: 1, curse: Belladonna}"),
        ("characters/tam.yaml", tam),
        ("templates/sheet.yaml", "- field: name\n- field: gear\n- field: '[pet]'\n- stat: fate"),
    ])
}

#[test]
fn no_published_sheet_holds_a_hidden_value() {
    let project = with_secrets();
    project.write("game/model.yaml", SECRETS.replace(", default: {age: 2, master: Nightjar}", ""));
    for has_layout in [true, false] {
        if !has_layout {
            fs::remove_file(project.path("game/templates/sheet.yaml")).unwrap();
        }
        project.build();
        for sheet in ["blank-a4", "fillable-a4", "characters/tam"] {
            let text = Pdf::open(project.path(&format!("out/game/sheets/{sheet}.pdf"))).all_text();
            for secret in ["Belladonna", "Wormwood", "Hemlock", "Bindweed", "Master\n"] {
                assert!(!text.contains(secret), "{secret} in {sheet}");
            }
        }
    }
}

#[test]
fn a_form_begins_with_the_players_own_hidden_fields_and_none_of_the_games() {
    let project = with_secrets();
    let blank = project.sheet(&["--fillable"]);
    let manifest = blank.value("rulesmith-form");
    assert!(!manifest.contains("Nightjar") && !manifest.contains("luck"), "{manifest}");
    assert_eq!(calculated(&blank, &[])["fate"], "6");

    let own = project.sheet(&["game/characters/tam.yaml", "--fillable"]);
    assert!(!own.all_text().contains("Belladonna"));
    let pet = own.fields().into_keys().find(|name| name.starts_with("worked-out.")).unwrap();
    assert_eq!([&own.value(&pet), &calculated(&own, &[])[&pet]], ["age 5", "age 5"]);
    assert_has(&project.imported(own, &[]), &["master: Wormwood", "oath: Hemlock", "doom: Bindweed"]);
}
