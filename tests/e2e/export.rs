//! `rulesmith export`, and the part of the data that a build publishes.

use serde_json::{Value as Json, json};

use crate::support::Project;

const MODEL: &str = "
runes: {inline: true, fields: {size: integer, truth: {type: text, hidden: true}}}
gear:
  fields:
    curse: {type: text, hidden: true}
    runes: list of runes
    sides: map of inner | outer to runes
  derived:
    doom: {is: count(runes) + 40, hidden: true}
    marks: count(runes)
";
const GEAR: &str = "
ring:
  curse: Greed
  runes: [{size: 1, truth: Ash}]
  sides: {inner: {size: 2, truth: Elm}}
  doom: 7
  allow: {doom: It is fated}
";

fn project() -> Project {
    Project::with(&[("model.yaml", MODEL), ("data/gear.yaml", GEAR)])
}

const EXPORT: [&str; 4] = ["export", "game", "-o", "tables"];

#[test]
fn the_author_gets_hidden_values_and_readers_do_not() {
    let project = project();
    assert_eq!(project.build().run(&EXPORT).succeeds(), "Wrote 2 files to tables\n");
    let records = |path| serde_json::from_str::<Json>(&project.read(path)).unwrap();
    let published = json!([{
        "id": "ring", "name": "Ring", "aliases": [], "description": "",
        "runes": [{"size": 1}], "sides": {"inner": {"size": 2}}, "marks": 1,
    }]);
    assert_eq!(records("out/game/data/gear.json"), published);
    let whole = json!([{
        "id": "ring", "name": "Ring", "aliases": [], "description": "", "curse": "Greed", "doom": 7,
        "runes": [{"size": 1, "truth": "Ash"}], "sides": {"inner": {"size": 2, "truth": "Elm"}}, "marks": 1,
    }]);
    assert_eq!(records("tables/gear.json"), whole);
    for private in ["Greed", "Ash", "Elm", "doom", "fated"] {
        assert!(project.read("tables/gear.csv").contains(private), "{private}");
        assert!(!project.read("out/game/data/gear.csv").contains(private), "{private}");
    }
}

#[test]
fn an_export_replaces_only_its_own_unchanged_files() {
    let project = project();
    project.write("tables/notes.txt", "mine").write("tables/.rulesmith-lock", "").write("tables/gear.csv", "mine");
    project.needs_force(&EXPORT, &["gear.csv"]);
    project.edit("game/data/gear.yaml", "Greed", "Envy");
    project.run(&EXPORT).succeeds();
    project.edit("tables/gear.csv", "Envy", "Wrath");
    project.needs_force(&EXPORT, &["gear.csv"]);
    assert_eq!(project.read("tables/notes.txt"), "mine");
}

#[test]
fn an_export_goes_nowhere_that_is_published() {
    let project = project();
    project.build();
    for (out, why) in
        [("out/game/all", "would be published"), ("out", "would be published"), ("game/assets", "sources")]
    {
        assert!(project.run(&["export", "game", "-o", out]).fails(2).contains(why), "{out}");
    }
}

#[test]
fn cells_that_a_spreadsheet_would_convert_are_kept_as_text() {
    let model = "rows: {fields: {share: number, roll: range, note: text}}";
    let cases = [
        ("1/3", "7+", "007", "'1/3,7..,'007"),
        ("123456789012345", "1-5", "March 1", "'123456789012345,1..5,'March 1"),
        ("123456789.125", "-3..-1", "1.50", "'123456789.125,'-3..-1,'1.50"),
        ("-2.5", "..4", "true", "-2.5,..4,'true"),
        ("0", "4", "10:30 pm", "0,4,'10:30 pm"),
        ("10", "0+", "50%", "10,0..,'50%"),
        ("1.125", "1", "1.125", "1.1250,1,'1.125"),
        ("0.125", "1", "Mon Jan 1", "0.1250,1,'Mon Jan 1"),
        ("1", "1", "1e5", "1,1,'1e5"),
        ("1", "1", "'007", "1,1,''007"),
        ("1", "1", "12", "1,1,12"),
        ("1", "1", "2d6 at level 3", "1,1,2d6 at level 3"),
        ("1", "1", "'45 pistol", "1,1,'45 pistol"),
    ];
    let rows =
        cases.map(|(share, roll, note, _)| format!("- {{share: \"{share}\", roll: \"{roll}\", note: \"{note}\"}}\n"));
    let project = Project::with(&[("model.yaml", model), ("data/rows.yaml", &rows.concat())]);
    project.run(&EXPORT).succeeds();
    let table = project.read("tables/rows.csv");
    let expected = cases.iter().zip(1..).map(|((.., cells), id)| format!("{id},,{cells},\n"));
    assert_eq!(table, "id,name,share,roll,note,description\n".to_owned() + &expected.collect::<String>());

    let again = Project::with(&[("model.yaml", model), ("data/rows.csv", &table)]);
    again.run(&EXPORT).succeeds();
    assert_eq!(again.read("tables/rows.json"), project.read("tables/rows.json"));
}

#[test]
fn each_turn_of_a_loop_has_its_own_key_and_column() {
    let model = "
effects: {inline: true, fields: {amount: integer}}
wares: {fields: {weight: integer, effects: list of effects}}
kits:
  fields: {carried: list of wares}
  derived:
    burden: {each: w in carried, is: w.weight}
    worth: {each: 'e in list(e for w in carried for e in w.effects)', is: e.amount}
";
    let wares =
        "dagger: {weight: 1}\nring: {weight: 0, effects: [{amount: 5}]}\ncloak: {weight: 2, effects: [{amount: 7}]}";
    let kits = "thief: {carried: [dagger, ring, dagger, cloak]}\nlord: {carried: [cloak]}";
    let project = Project::with(&[("model.yaml", model), ("data/wares.yaml", wares), ("data/kits.yaml", kits)]);
    let table = project.build().read("out/game/data/kits.csv");
    let expected = "\
        id,name,carried,burden.dagger,burden.ring,burden.dagger_2,burden.cloak,worth.1,worth.1_2,description\n\
        thief,Thief,dagger;ring;dagger;cloak,1,0,1,2,5,7,\n\
        lord,Lord,cloak,,,,2,7,,\n";
    assert_eq!(table, expected);
    let records: Json = serde_json::from_str(&project.read("out/game/data/kits.json")).unwrap();
    assert_eq!(records[0]["worth"], json!({"1": 5, "1_2": 7}));

    let again = Project::with(&[("model.yaml", model), ("data/wares.yaml", wares), ("data/kits.csv", &table)]);
    assert_eq!(again.build().read("out/game/data/kits.csv"), table);
}

#[test]
fn readers_get_no_branch_of_a_description_that_is_not_taken() {
    let gear = "
ring: {description: 'Gold.{% if for_the_gm %} Cursed.{% endif %}'}
rope: {description: '{{ \"Frayed.\" if for_the_gm else \"Long.\" }}'}
lamp: {description: 'A {{ name }}, if lit.'}
";
    let project =
        Project::with(&[("model.yaml", "gear:"), ("rules.yaml", "for_the_gm: false"), ("data/gear.yaml", gear)]);
    let published = "id,name,description\nring,Ring,Gold.\nrope,Rope,Long.\nlamp,Lamp,\"A {{ name }}, if lit.\"\n";
    assert_eq!(project.build().read("out/game/data/gear.csv"), published);
    project.run(&EXPORT).succeeds();
    assert!(project.read("tables/gear.csv").contains("Gold.{% if for_the_gm %} Cursed.{% endif %}"));
}

#[test]
fn the_authors_table_keeps_comments() {
    let gear = "ring: {description: 'Gold. %% Cursed. %%'}\nrope: {description: '<!-- Frayed. -->'}";
    let project = Project::with(&[("model.yaml", "gear:"), ("data/gear.yaml", gear)]);
    project.build().run(&EXPORT).succeeds();
    assert_eq!(project.read("out/game/data/gear.csv"), "id,name,description\nring,Ring,Gold.\nrope,Rope,\n");
    let whole = "id,name,description\nring,Ring,Gold. %% Cursed. %%\nrope,Rope,<!-- Frayed. -->\n";
    assert_eq!(project.read("tables/gear.csv"), whole);
}

#[test]
fn readers_get_no_unused_side_of_a_formula_or_a_fallback() {
    for tag in [
        r#"calc(expr="if for_the_gm then 'Cursed' else 'Ring'")"#,
        r#"calc(expr="maker ?? 'Cursed'")"#,
        "'Cursed' if(for_the_gm) else name",
        "for_the_gm and 'Cursed' or name",
        "name | default(value='Cursed')",
    ] {
        let project = Project::with(&[
            ("model.yaml", "gear: {fields: {maker: {type: text, optional: true}, tale: markdown}}"),
            ("rules.yaml", "for_the_gm: false"),
            (
                "data/gear.yaml",
                &format!("ring:\n  maker: Ring\n  tale: A {{{{ {tag} }}}}\n  description: The {{{{ {tag} }}}}"),
            ),
        ]);
        let table = project.build().read("out/game/data/gear.csv");
        assert_eq!(table, "id,name,maker,tale,description\nring,Ring,Ring,A Ring,The Ring\n", "{tag}");
    }
}
