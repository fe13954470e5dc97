//! Renaming through the language server.

use serde_json::json;

use crate::lsp_client::Editor;
use crate::support::{LANTERN, Project, WARDEN, assert_has};

/// The value of `formula` for a player's file that was saved before any renaming.
fn for_old_file(project: &Project, formula: &str) -> String {
    project.run(&["eval", "game", formula, "--character", "old.yaml"]).succeeds().trim_end().to_owned()
}

fn rename_all(project: &Project, renamings: &[(&str, &str, &str)]) {
    let mut editor = Editor::start(project);
    for (file, piece, name) in renamings {
        editor.rename(&format!("game/{file}"), piece, name).unwrap_or_else(|why| panic!("{piece}: {why}"));
        assert_eq!(editor.all_problems(), [""; 0], "{piece}");
    }
}

#[test]
fn a_renamed_game_builds_with_the_same_values_and_opens_old_files() {
    let project = Project::copy_of(LANTERN);
    project.write("old.yaml", project.read("game/characters/wren.yaml"));
    let layout = "{%- for a in attributes %}\n- stat: score.{{ a.id }}\n{%- endfor %}\n- table: g in gear\n  columns: [\"Kilos: g.weight\"]\n- stat: health\n";
    project.write("game/templates/sheet.yaml", layout);
    rename_all(
        &project,
        &[
            ("model.yaml", "sco‸res: {type", "rolled"),
            ("model.yaml", "    peo‸ple: peoples", "folk"),
            ("model.yaml", "he‸alth:", "vigor"),
            ("model.yaml", "    sc‸ore:\n      each", "rating"),
            ("model.yaml", "    we‸ight: {type", "mass"),
            ("model.yaml", "bal‸anced:", "fair"),
            ("model.yaml", "\nge‸ar:", "things"),
            ("model.yaml", "sum(‸e.size", "effect"),
            ("rules.yaml", "start‸ing_points", "opening_points"),
            ("rules.yaml", "1..ra‸nk", "step"),
            ("book/01-characters.md", "xp_c‸ost", "price"),
            ("book/01-characters.md", "{{ peo‸ple.name", "one"),
            ("data/attributes.yaml", "mi‸ght", "brawn"),
            ("data/things.yaml", "quilted‸_coat", "padded_jack"),
            ("data/peoples.yaml", "[[Ste‸alth]]", "Hiding"),
            ("characters/wren.yaml", "clim‸bing", "Wall Walking"),
            ("examples.yaml", "to‸tal: roll", "reached"),
            ("examples.yaml", "failed‸_climb", "slip"),
            ("examples.yaml", "character: w‸ren", "robin"),
        ],
    );
    project.build();
    // Might 5 at level 1; Grace 8, which gives +1; a knife, a coat and a rope; two ranks and no modifier.
    let values = "[vigor, defense, load, bonus.wall_walking, bonus.hiding, rolled.brawn, price(3)]";
    assert_eq!(for_old_file(&project, values), "11, 9, 5.2, 2, 2, 5, 60");
    assert_eq!(project.eval("characters.robin.vigor"), "11");
    for (file, parts) in [
        (
            "model.yaml",
            &["    folk: {type: peoples, was: [people]}\n", "max: 10, was: [scores]}", "    gear: list of things\n"][..],
        ),
        ("model.yaml", &["    vigor:\n      is: 2 * rating.brawn + level * 3 // 2\n      was: [health]\n"]),
        (
            "model.yaml",
            &["    weight:\n      is: sum(item.mass for item in contents)", "level: warning\n      was: [balanced]\n"],
        ),
        (
            "data/skills.yaml",
            &["{name: Wall Walking, aliases: [Climbing], attribute: brawn}", "aliases: [Sneaking, Stealth]"],
        ),
        ("data/peoples.yaml", &["[[Hiding]]", "allow: {fair: They", "{brawn: 2}"]),
        (
            "characters/robin.yaml",
            &["name: Robin\naliases: [Wren]\nfolk:", "{wall_walking: 2, Sneaking: 1}", "Padded Jack"],
        ),
        ("book/01-characters.md", &["{{ opening_points }}", "characters.vigor", "{{ one.description }}"]),
        ("book/02-play.md", &["kind=\"things\", columns=[\"name\", \"damage\", \"mass\"]", "id=\"slip\""]),
        ("templates/sheet.yaml", &["rating.{{ a.id }}", "g in gear", "Kilos: g.mass", "stat: vigor"]),
    ] {
        assert_has(&project.read(&format!("game/{file}")), parts);
    }
}

#[test]
fn the_rules_on_records_follow_and_a_name_can_be_taken_back() {
    let project = Project::copy_of(WARDEN);
    project.write("old.yaml", project.read("game/characters/edda.yaml").replace("worn:", "trinkets:"));
    let before = for_old_file(&project, "[guard, health, level, score.might]");
    rename_all(
        &project,
        &[
            ("model.yaml", "    gu‸ard: base", "defense"),
            ("model.yaml", "    wo‸rn:", "carried"),
            ("model.yaml", "    ra‸nk:", "grade"),
            ("data/relics.yaml", "this.po‸wer", "charge"),
            ("data/talents.yaml", "ti‸er * level", "step"),
            ("data/talents.yaml", "{{ he‸als }}", "mends"),
            ("data/talents.yaml", "game.talents.dan‸cer", "acrobat"),
            ("data/abilities.yaml", "mi‸ght", "Raw Power"),
            ("model.yaml", "    car‸ried:", "worn"),
        ],
    );
    project.build();
    assert_eq!(for_old_file(&project, "[defense, health, level, score.raw_power]"), before);
    assert_has(&project.read("game/model.yaml"), &["worn: {type: list of relics, was: [trinkets, carried]}"]);
}

#[test]
fn the_flagship_is_renamed_through_its_layout_and_included_templates() {
    let project = Project::copy_of("content/tamriel-d20");
    project.write("old.yaml", project.read("game/characters/brynja.yaml"));
    let before = for_old_file(&project, "[health, armor_class, attribute.strength]");
    rename_all(
        &project,
        &[
            ("templates/sheet.yaml", "stat: armor‸_class", "protection"),
            ("templates/powers.md", "power.sum‸mary", "gist"),
            ("data/attributes.yaml", "stre‸ngth", "brawn"),
            ("templates/sheet.yaml", "p in pow‸ers", "gifts"),
        ],
    );
    assert_eq!(for_old_file(&project, "[health, protection, attribute.brawn]"), before);
    assert_has(&project.read("game/templates/powers.md"), &["power.gist"]);
}

#[test]
fn a_variant_follows_and_may_rename_what_it_inherits() {
    let project = Project::copy_of(LANTERN);
    project.write("ours/game.yaml", "format: 1\ntitle: Ours\nextends: ../game\n");
    project.write("ours/model.yaml", "characters:\n  derived:\n    health: 3 * level + defense\n");
    project.write("ours/data/gear.yaml", "mail: {remove: true}\n");
    let mut editor = Editor::start(&project);
    editor.rename("game/data/gear.yaml", "ma‸il", "hauberk").unwrap();
    assert_eq!(project.read("ours/data/gear.yaml"), "hauberk: {remove: true}\n");
    editor.rename("ours/model.yaml", "he‸alth", "vigor").unwrap();
    editor.rename("game/model.yaml", "def‸ense", "guard").unwrap();
    assert_eq!(project.read("ours/model.yaml"), "characters:\n  derived:\n    vigor: 3 * level + guard\n");
    assert_eq!(project.run(&["eval", "ours", "characters.wren.vigor"]).succeeds(), "12\n");
    assert_eq!(project.eval("characters.wren.vigor"), "11");
}

#[test]
fn each_way_to_write_a_record_keeps_its_old_name() {
    for (file, before, after) in [
        ("gear.yaml", "rope:\nmail:\n", "cord: {aliases: [Rope]}\nmail:\n"),
        ("gear.yaml", "rope: {}\n", "cord: {aliases: [Rope]}\n"),
        ("gear.yaml", "rope: {name: Long Line}\n", "cord: {name: Long Line, aliases: [rope]}\n"),
        ("gear.yaml", "rope:\r\n  cost: 1 # gold\r\n", "cord:\r\n  cost: 1 # gold\r\n  aliases: [Rope]\r\n"),
        ("gear.yaml", "rope:\n  aliases: Line\n", "cord:\n  aliases: [Line, Rope]\n"),
        ("gear.yaml", "rope:\n  aliases:\n    - Line\n", "cord:\n  aliases:\n    - Line\n    - Rope\n"),
        ("gear.yaml", "- Rope\n", "- {name: Cord, aliases: [Rope]}\n"),
        ("gear.yaml", "- cost: 1\n  name: 'Rope'\n", "- cost: 1\n  name: 'Cord'\n  aliases: [Rope]\n"),
        ("gear.csv", "Name,Cost\nMail,2\nRope\n", "Name,Cost,Aliases\nMail,2\nCord,,Rope\n"),
        ("gear.csv", "name;aliases;cost\nRope;Line;1\n", "name;aliases;cost\nCord;\"Line; Rope\";1\n"),
    ] {
        let (model, file) = ("gear: {fields: {cost: {type: integer, default: 0}}}\n", format!("data/{file}"));
        let project = Project::with(&[("model.yaml", model), ("rules.yaml", "a: gear.rope\n"), (&file, before)]);
        rename_all(&project, &[("rules.yaml", "ro‸pe", "cord")]);
        assert_eq!([project.read(&format!("game/{file}")), project.read("game/rules.yaml")], [after, "a: gear.cord\n"]);
    }
}

#[test]
fn a_table_follows_in_its_header_and_its_cells() {
    let project = Project::copy_of(WARDEN);
    let table = "Name,Power,Grants\nOld Charm,2,\"[{to: guard, add: this.power}, {to: score.might, add: 1}]\"\n";
    project.write("game/data/relics/more.csv", table);
    project
        .write("game/data/callings/more.csv", "name,hit_die,skill_list,picks,path_rank\nscout,8,stealth; lore,1,2\n");
    rename_all(
        &project,
        &[
            ("model.yaml", "    po‸wer:", "stored_charge"),
            ("data/abilities.yaml", "mi‸ght", "brawn"),
            ("data/skills.yaml", "lo‸re", "history"),
            ("model.yaml", "\nrel‸ics:", "charms"),
        ],
    );
    let renamed = table.replace("Power", "Stored charge").replace("power", "stored_charge").replace("might", "brawn");
    assert_eq!(project.read("game/data/charms/more.csv"), renamed);
    assert_has(&project.read("game/data/callings/more.csv"), &["stealth; history"]);
}

#[test]
fn what_cannot_be_renamed_safely_is_refused_with_the_reason() {
    let project = Project::copy_of(LANTERN);
    let chapter = "# More\n\n{% for g in gear %}{% if g.id in [\"mail\"] %}\nHeavy.\n\n{% endif %}{% endfor %}\n";
    project.write("game/book/03-more.md", chapter);
    let mut editor = Editor::start(&project);
    for (file, piece, name, reason) in [
        ("rules.yaml", "hard‸_target", "two words", "starts with a letter"),
        ("rules.yaml", "hard‸_target", "starting_points", "twice"),
        ("rules.yaml", "hard‸_target", "level", "would change `game`"),
        ("rules.yaml", "hard‸_target", "d6", "would change `game`"),
        ("data/gear.yaml", "ro‸pe", "knife", "twice"),
        ("data/gear.yaml", "ma‸il", "hauberk", "03-more.md would come out otherwise"),
        ("model.yaml", "\ncharac‸ters:", "heroes", "Give it a `title`"),
        ("model.yaml", "‸lookup", "find", "Rulesmith's own"),
    ] {
        assert_has(&editor.rename(&format!("game/{file}"), piece, name).unwrap_err(), &[reason]);
    }
    editor.change("game/data/gear.yaml", "slot: pack", "slot: sack");
    assert_has(
        &editor.rename("game/rules.yaml", "hard‸_target", "goal").unwrap_err(),
        &["Mend the errors", "gear.yaml, line 5"],
    );
}

#[test]
fn an_editor_that_cannot_move_files_gets_plain_edits_or_a_refusal() {
    let project = Project::copy_of(LANTERN);
    let mut editor = Editor::with(&project, json!({}));
    let edit = editor.ask("rename", "game/rules.yaml", "hard‸_target", json!({"newName": "goal"})).unwrap();
    assert_eq!(edit["changes"][editor.uri("game/examples.yaml")].as_array().unwrap().len(), 2);
    assert_has(
        &editor.rename("game/model.yaml", "\nki‸ts:", "packs").unwrap_err(),
        &["`kits.yaml` would have to be renamed"],
    );
}

#[test]
fn a_workbook_is_never_changed_and_still_loads_after_a_renaming() {
    let model = "gear:\n  fields:\n    weight: integer\n    bulk: {type: integer, of: characters}\ncharacters:\n";
    let project = Project::with(&[("model.yaml", model), ("rules.yaml", "most: 3\nheft: gear.rope.weight\n")]);
    project.write("game/data/gear.xlsx", crate::workbooks::xlsx(&[("Sheet1", "Name|Weight|Bulk\nRope|2|most - 1")]));
    let mut editor = Editor::start(&project);
    assert_has(&editor.rename("game/rules.yaml", "ro‸pe", "cord").unwrap_err(), &["workbook", "gear.xlsx"]);
    assert_has(&editor.rename("game/rules.yaml", "mo‸st", "limit").unwrap_err(), &["`most`", "gear.xlsx"]);
    assert_has(&editor.rename("game/rules.yaml", "ge‸ar", "things").unwrap_err(), &["would change"]);
    editor.rename("game/rules.yaml", "wei‸ght", "mass").unwrap();
    assert_eq!(project.eval("gear.rope.mass"), "2");
}

#[test]
fn handouts_cards_and_exports_follow() {
    let project = Project::copy_of(LANTERN);
    let more = "cards: {kits: {shows: [weight]}}\nhandouts: [screen]\nprint: {reference: [kits]}\n";
    project.write("game/game.yaml", project.read("game/game.yaml") + more);
    project.write(
        "game/handouts/screen.md",
        "# Screen\n\n{{ entries(kind=\"kits\", where=\"weight > 1\") }}\n\n[All](../reference/kits.md#miner)\n",
    );
    project.write(
        "game/templates/exports/kits.txt",
        "{% for kit in kits | sort(attribute=\"weight\") %}{{ kit.weight }}{% endfor %}",
    );
    let renamings = [
        ("data/kits.yaml", "wei‸ght", "heft"),
        ("data/kits.yaml", "mi‸ner", "digger"),
        ("game.yaml", "ki‸ts", "packs"),
    ];
    rename_all(&project, &renamings);
    assert_has(&project.read("game/game.yaml"), &[&more.replace("kits", "packs").replace("weight", "heft")]);
    assert_has(
        &project.read("game/handouts/screen.md"),
        &["kind=\"packs\", where=\"heft > 1\"", "reference/packs.md#digger"],
    );
    assert_has(
        &project.read("game/templates/exports/kits.txt"),
        &["in packs | sort(attribute=\"heft\") %}{{ kit.heft }}"],
    );
}

#[test]
fn a_word_with_two_meanings_or_an_unknown_one_stops_the_renaming() {
    let model = "swords: {fields: {cost: integer}}\nbows: {fields: {cost: integer}}\n";
    let project = Project::with(&[
        ("model.yaml", model),
        ("data/swords.yaml", "epee: {cost: 1}\n"),
        ("data/bows.yaml", "yew: {cost: 2}\n"),
    ]);
    project.write("game/templates/row.md", "{{ item.cost }}");
    let looped = |kind: &str| format!("{{% for item in {kind} %}}{{% include \"row.md\" %}}{{% endfor %}}\n");
    project.write("game/book/a.md", format!("# A\n\n{}{}", looped("swords"), looped("bows")));
    let mut editor = Editor::start(&project);
    assert_has(
        &editor.rename("game/data/bows.yaml", "co‸st", "price").unwrap_err(),
        &["templates/row.md, line 1", "also means"],
    );
    editor.change("game/book/a.md", "in bows", "in calc(expr=\"bo\" ~ \"ws\")");
    assert_has(
        &editor.rename("game/data/bows.yaml", "co‸st", "price").unwrap_err(),
        &["whose `cost`", "templates/row.md, line 1"],
    );
}

#[test]
fn what_was_translated_stays_translated() {
    let project = Project::copy_of(LANTERN);
    let entries = [
        (
            "",
            "Share {{ starting_points }} points among your attributes, then choose a people.",
            "Partagez {{starting_points}} points.",
        ),
        ("", "Raised on stilts, and good at [[Stealth]].", "Doués en [[Stealth|discrétion]]."),
        ("gear name", "Pick", "Pioche"),
    ];
    let entries = entries
        .map(|(context, original, french)| format!("msgctxt {context:?}\nmsgid {original:?}\nmsgstr {french:?}\n\n"));
    project.write("game/translations/fr.po", entries.concat().replace("msgctxt \"\"\n", ""));
    rename_all(
        &project,
        &[
            ("rules.yaml", "start‸ing_points", "opening_points"),
            ("data/skills.yaml", "Ste‸alth", "Moving Quietly"),
            ("model.yaml", "\nge‸ar:", "things"),
        ],
    );
    assert_has(
        &project.build().read("out/game/fr/rulebook.md"),
        &["Partagez 18 points.", "Doués en [discrétion]", "Pioche"],
    );

    let mut editor = Editor::start(&project);
    editor.change("game/translations/fr.po", "{{opening_points}}", "20");
    assert_eq!(editor.problems("game/translations/fr.po").len(), 1);
}
