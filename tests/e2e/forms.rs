//! Fillable sheets. `tests/viewers/` fills them in with real viewers.

use std::collections::BTreeMap;
use std::fs;

use lopdf::{Object, decode_text_string};

use crate::pdf::Pdf;
use crate::sheets::{WREN, lantern_with, with_spells};
use crate::support::{LANTERN, Project, in_repository, run_script};

const ODILE: &str = "game/characters/odile.yaml";
pub const IMPORT: [&str; 6] = ["import", "game", "sheet.pdf", "-o", "back.yaml", "--force"];

/// Every text field after the form's own script has run, with `typed` in some of them.
pub fn calculated(pdf: &Pdf, typed: &[(&str, &str)]) -> BTreeMap<String, String> {
    let (document, mut texts) = (&pdf.0, BTreeMap::new());
    for (name, id) in pdf.fields() {
        let value = document.get_dictionary(id).unwrap().get(b"V").unwrap();
        texts.insert(
            name,
            decode_text_string(value).unwrap_or_else(|_| String::from_utf8_lossy(value.as_name().unwrap()).into()),
        );
    }
    typed
        .iter()
        .for_each(|(name, text)| *texts.get_mut(*name).unwrap_or_else(|| panic!("no field {name}")) = text.to_string());
    let follow = |from, keys: &[&str]| {
        keys.iter().fold(from, |at: &Object, key| at.as_dict().unwrap().get_deref(key.as_bytes(), document).unwrap())
    };
    let root = document.trailer.get_deref(b"Root", document).unwrap();
    let action =
        document.dereference(&follow(root, &["Names", "JavaScript", "Names"]).as_array().unwrap()[1]).unwrap().1;
    let mut code =
        String::from_utf8(follow(action, &["JS"]).as_stream().unwrap().get_plain_content().unwrap()).unwrap();
    code += &format!("var texts = {}, event = {{}};", serde_json::json!(texts));
    code += "var pdf = {getField: function (name) { return {value: texts[name]}; }};";
    for field in follow(root, &["AcroForm", "CO"]).as_array().unwrap() {
        let field = document.dereference(field).unwrap().1;
        let (name, script) =
            (pdf.name_of(field.as_dict().unwrap()), decode_text_string(follow(field, &["AA", "C", "JS"])).unwrap());
        code += &format!("(function () {{ {script} }}).call(pdf); texts[{}] = event.value;\n", serde_json::json!(name));
    }
    serde_json::from_str(&run_script(&(code + "JSON.stringify(texts)"))).unwrap()
}

impl Project {
    pub fn imported(&self, pdf: Pdf, typed: &[(&str, &str)]) -> String {
        pdf.fill(typed, self.path("sheet.pdf"));
        self.run(&IMPORT).succeeds();
        self.read("back.yaml").split("# Rulesmith seal:").next().unwrap().to_owned()
    }
}

#[test]
fn a_filled_form_shows_every_value_without_scripts() {
    let pdf = Project::copy_of(LANTERN).sheet(&[WREN, "--fillable"]);
    let widgets = pdf.widgets(pdf.0.page_iter().next().unwrap());
    let looks: Vec<(String, String)> =
        widgets.iter().filter_map(|widget| Some((pdf.name_of(widget), pdf.look(widget)?))).collect();
    let expected = [
        ("name", "Wren"),
        ("people", "Marshfolk"),
        ("scores.might", "5"),
        ("gear.2", "Quilted Coat"),
        ("gear.4", ""),
        ("health", "11"),
        ("bonus.cave_lore", "0"),
    ];
    let in_order = looks
        .iter()
        .map(|(name, look)| (&**name, &**look))
        .filter(|(name, _)| expected.iter().any(|own| own.0 == *name));
    assert_eq!(in_order.collect::<Vec<_>>(), expected);
    assert!(looks.iter().all(|(name, look)| *look == pdf.value(name)));
    assert!(widgets.iter().all(|widget| !decode_text_string(widget.get(b"TU").unwrap()).unwrap().is_empty()));
    assert_eq!(decode_text_string(pdf.field("level").get(b"TU").unwrap()).unwrap(), "Level (1 to 10)");
}

#[test]
fn choices_are_drop_downs_and_derived_values_cannot_be_typed() {
    let pdf = Project::copy_of(LANTERN).sheet(&["--fillable"]);
    assert!(pdf.options("people").iter().any(|option| option == "Marshfolk"));
    let is_locked = |name| pdf.field(name).get(b"Ff").unwrap().as_i64().unwrap() & 1 == 1;
    assert!(is_locked("health") && !is_locked("level"));
}

#[test]
fn values_wait_for_their_inputs_and_broken_checks_are_listed() {
    let pdf = Project::copy_of(LANTERN).sheet(&["--fillable"]);
    let mut typed = vec![("scores.might", "5"), ("scores.grace", "7")];
    let texts = calculated(&pdf, &typed);
    assert_eq!([&texts["health"], &texts["spent"]], ["", ""]);
    typed.extend([("people", "Marshfolk"), ("scores.wits", "7"), ("level", "3")]);
    let texts = calculated(&pdf, &typed);
    assert_eq!([&texts["health"], &texts["broken-checks"]], ["14", "Spends 19 of 18 points."]);
}

#[test]
fn a_value_shown_twice_is_one_field_and_a_long_table_has_no_name_twice() {
    let pdf = lantern_with("- stat: health\n- field: level\n- page: break\n- stat: health\n- field: level")
        .sheet(&["--fillable"]);
    assert!(
        ["health", "level"].iter().all(|name| pdf.field(name).get(b"Kids").unwrap().as_array().unwrap().len() == 2)
    );
    let pdf = with_spells(80, 80).sheet(&["hero.yaml", "--fillable"]);
    assert!(
        pdf.pages().len() > 1 && (1..=80).all(|at| pdf.value(&format!("spells.{at}")) == format!("Spell no. {at}"))
    );
}

#[test]
fn each_games_form_recalculates_as_it_was_and_imports_back_whole() {
    let content = fs::read_dir(in_repository("content")).unwrap().map(|game| game.unwrap().path());
    let own = ["lantern", "format-1", "every-field", "warden", "exceptions"]
        .map(|game| in_repository("tests/games").join(game));
    for folder in content.filter(|game| game.is_dir()).chain(own) {
        let (project, game) = (Project::empty(), rulesmith::Game::load(&folder).unwrap());
        project.copy_in(folder.to_str().unwrap(), "game");
        let rendered = game.render().unwrap();
        let data = rendered.files().find(|(path, _)| *path == "data/characters.json").unwrap().1;
        let data: serde_json::Value = serde_json::from_slice(data).unwrap();
        let names = data[0].as_object().unwrap().keys().filter(|name| !["id", "allow"].contains(&name.as_str()));
        let names: Vec<String> = names.map(|name| format!("self.{name}")).collect();
        for file in fs::read_dir(folder.join("characters")).unwrap().map(|file| file.unwrap().path()) {
            let pdf = project.sheet(&[file.to_str().unwrap(), "--fillable"]);
            let texts = calculated(&pdf, &[]);
            for (name, id) in pdf.fields() {
                let first = decode_text_string(pdf.0.get_dictionary(id).unwrap().get(b"V").unwrap());
                assert!(
                    first.as_ref().ok().is_none_or(|first| *first == texts[&name]),
                    "{file:?}: {name} was {first:?}, is {:?}",
                    texts[&name]
                );
            }
            project.run(&IMPORT).succeeds();
            for name in &names {
                let [before, after] = [&file, &project.path("back.yaml")]
                    .map(|file| game.evaluate(name, Some(file)).unwrap().to_string());
                assert_eq!(before, after, "{file:?}: {name}");
            }
        }
    }
}

#[test]
fn what_the_layout_does_not_show_counts_and_goes_with_its_row() {
    let project = Project::copy_of("tests/games/every-field");
    project.write("game/templates/sheet.yaml", "- {table: t in tools, columns: [t.name, t.strike]}");
    project.edit(ODILE, "keen: true}]", "keen: true}, {name: Awl, damage: d4}]");
    let form = || project.sheet(&[ODILE, "--fillable"]);
    let texts = calculated(&form(), &[("tools.1.name", "")]);
    assert_eq!([&texts["tools.1.strike"], &texts["tools.2.strike"]], ["", "1d4"]);
    assert!(
        project
            .imported(form(), &[("tools.1.name", "")])
            .contains("\ntools:\n  - {name: Awl, damage: 1d4, keen: false}\n")
    );
    let back = project.imported(form(), &[("tools.1.name", "Sledge"), ("sworn", "Off"), ("haunted", "Yes")]);
    assert!(
        ["{name: Sledge, damage: 2d6, keen: true}", "sworn: false", "haunted: true"]
            .iter()
            .all(|text| back.contains(text)),
        "{back}"
    );
}

#[test]
fn the_script_words_lists_maps_and_records_as_the_compiler_does() {
    let project = Project::copy_of("tests/games/every-field");
    let layout = "- field: \"[r for r in heirloom.runes]\"\n- field: wards\n- field: \"[blessed, in_reach]\"\n";
    let pdf = project.write("game/templates/sheet.yaml", layout).sheet(&[ODILE, "--fillable"]);
    let texts = calculated(&pdf, &[]);
    for (at, words) in ["Fire, depth 2", "day: __proto__ 2", "Yes, Yes"].into_iter().enumerate() {
        let name = format!("worked-out.{}", at + 1);
        assert_eq!([&pdf.value(&name), &texts[&name]], [words, words]);
    }
}

#[test]
fn a_map_can_be_filled_in_by_rows() {
    let project =
        lantern_with("- {table: s in ranks, columns: [s, 'ranks[s]', 'Bonus: bonus[s]']}\n- stat: bonus.cave_lore");
    let typed = [("ranks.#1.key", " "), ("ranks.#1.value", ""), ("ranks.#3.key", "Cave Lore"), ("ranks.#3.value", "4")];
    let pdf = project.sheet(&[WREN, "--fillable"]);
    assert_eq!([pdf.value("ranks.#2.key"), pdf.value("ranks.#2.value")], ["Stealth", "1"]);
    assert_eq!(calculated(&pdf, &typed)["bonus.cave_lore"], "4");
    assert!(project.imported(pdf, &typed).contains("ranks: {stealth: 1, cave_lore: 4}"));
}

#[test]
fn an_emptied_list_does_not_fall_back_to_its_default() {
    let project = Project::with(&[(
        "model.yaml",
        "characters: {fields: {tags: {type: list of text, default: [new]}}, derived: {size: count(tags)}}",
    )]);
    let (pdf, typed) = (project.sheet(&["--fillable"]), [("name", "Tam"), ("tags.1", "")]);
    assert_eq!([&calculated(&pdf, &[])["size"], &calculated(&pdf, &typed)["size"]], ["1", "0"]);
    assert_eq!(project.imported(pdf, &typed), "name: Tam\ntags: []\n");
}

#[test]
fn a_blank_form_has_a_row_for_each_item_of_a_default() {
    let model = "characters: {fields: {tags: {type: list of text, default: [a, b, c]}}}";
    let layout = "- {table: t in tags, rows: 1, columns: [t]}";
    let pdf = Project::with(&[("model.yaml", model), ("templates/sheet.yaml", layout)]).sheet(&["--fillable"]);
    assert_eq!([pdf.value("tags.3"), pdf.value("tags.4")], ["c", ""]);
}

#[test]
fn a_table_with_too_few_rows_says_so() {
    let pdf = lantern_with("- section: Levels\n  blocks: [{table: n in 1..level, rows: 2, columns: [n]}]")
        .sheet(&[WREN, "--fillable"]);
    assert_eq!(calculated(&pdf, &[("level", "5")])["broken-checks"], "Levels: 3 more than this form has rows for.");
}

#[test]
fn a_huge_kind_is_typed_by_name_and_stays_out_of_the_form() {
    let project = with_spells(2_500, 2);
    let pdf = project.sheet(&["hero.yaml", "--fillable"]);
    assert!(fs::metadata(project.path("sheet.pdf")).unwrap().len() < 100_000);
    assert!(!pdf.field("spells.1").has(b"Opt") && !pdf.field("burden").has(b"AA") && pdf.value("burden") == "3");
    let typed = [("level", "2"), ("spells.3", "spell no. 2400")];
    let texts = calculated(&pdf, &typed);
    assert_eq!([&texts["health"], &texts["broken-checks"]], ["6", ""]);
    assert!(project.imported(pdf, &typed).contains("spells: [spell_no_1, spell_no_2, spell_no_2400]"));
}

#[test]
fn a_partys_form_keeps_its_characters_apart() {
    let project = Project::copy_of(LANTERN);
    project.write("tam.yaml", project.read(WREN).replace("Wren", "Tam"));
    let (pdf, typed) = (project.sheet(&[WREN, "tam.yaml", "--fillable"]), [("tam.level", "3")]);
    let texts = calculated(&pdf, &typed);
    assert_eq!([&texts["wren.health"], &texts["tam.health"]], ["11", "14"]);
    pdf.fill(&typed, project.path("sheet.pdf"));
    assert!(project.run(&IMPORT).fails(1).contains("`--character wren` or `--character tam`"));
    project.run(&[&IMPORT[..], &["--character", "Tam"]].concat()).succeeds();
    assert!(project.read("back.yaml").starts_with("name: Tam\npeople: marshfolk\nlevel: 3\n"));
}

#[test]
fn a_list_in_a_wide_column_gets_more_places() {
    let pdf = Project::copy_of("content/tamriel-d100").sheet(&["--fillable"]);
    assert!(pdf.fields().contains_key("skills.1.specializations.5"));
}

#[test]
fn an_empty_list_in_a_list_keeps_its_position() {
    let model = "characters: {fields: {throws: list of list of integer}, derived: {third: 'sum(throws[3])'}}";
    let project = Project::with(&[("model.yaml", model)]);
    let pdf = project.write("tam.yaml", "throws: [[1, 2], [], [6]]").sheet(&["tam.yaml", "--fillable"]);
    assert_eq!(calculated(&pdf, &[])["third"], "6");
    assert!(project.imported(pdf, &[]).ends_with("throws:\n  - [1, 2]\n  - []\n  - [6]\n"));
}

#[test]
fn a_games_own_script_may_have_block_comments_and_lines_that_start_with_a_star() {
    let own = "/*
 * Ours.
 */
SheetWords.of = function (rules, value) {
  return String(value
    * 10);
};
";
    let script = fs::read_to_string(in_repository("templates/form/words.js")).unwrap() + own;
    let model = "characters: {fields: {level: integer}, derived: {health: 3 * level}}";
    let pdf = Project::with(&[("model.yaml", model), ("templates/form/words.js", &script)]).sheet(&["--fillable"]);
    assert_eq!(calculated(&pdf, &[("level", "2")])["health"], "60");
}

#[test]
fn a_value_that_needs_a_huge_kind_through_a_records_formula_is_filled_in_by_hand() {
    let model = "spells:
feats: {fields: {requires: {type: boolean, of: characters}}}
characters:
  fields:
    feats: {type: list of feats, from: f for f in game.feats if f.requires}
    known: list of spells
  derived: {casts: game.feats.caster.requires}";
    let feats = "adept: {requires: casts}\ncaster: {requires: count(known) > 0}\n";
    let spells: String = (0..=2_000).map(|at| format!("spell_{at}: {{}}\n")).collect();
    let project = Project::with(&[("model.yaml", model), ("data/feats.yaml", feats), ("data/spells.yaml", &spells)]);
    assert!(!project.sheet(&["--fillable"]).field("casts").has(b"AA"));
}
