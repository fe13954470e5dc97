//! What the language server tells of a game: hovers, hints, colours, definitions, references and symbols.

use serde_json::{Value as Json, json};

use crate::lsp_client::{Editor, offset};
use crate::support::{LANTERN, Project, WARDEN, assert_has};

fn hover(editor: &mut Editor, file: &str, piece: &str) -> String {
    let answer = editor.ask("hover", &format!("game/{file}"), piece, json!({})).unwrap();
    answer["contents"]["value"].as_str().unwrap_or_else(|| panic!("nothing at {piece}")).to_owned()
}

#[test]
fn a_hover_gives_the_type_the_words_and_the_value() {
    let project = Project::copy_of(LANTERN);
    let mut editor = Editor::start(&project);
    // Wren has Might 5 at level 1, and Glimmer has 1 × 10 power at touch.
    for (file, piece, parts) in [
        ("model.yaml", "he‸alth:", &["characters.health: integer", "2 × Might", "Wren: 11"][..]),
        ("model.yaml", "== start‸ing_points", &["starting_points: integer", "= 18"]),
        ("model.yaml", "cost: charm‸_cost", &["charm_cost(power: integer, ranged: boolean): integer", "rounded up"]),
        ("model.yaml", "sum(‸item.weight", &["item: gear"]),
        ("model.yaml", "‸lookup(", &["lookup(table, number)"]),
        ("model.yaml", "‸covers:", &["exactly once"]),
        ("data/charms.yaml", "{{ co‸st }}", &["charms.cost: integer", "Glimmer: 2"]),
        ("examples.yaml", "{{ to‸tal }}", &["total: integer", "= 8"]),
        ("characters/wren.yaml", "Quilted C‸oat", &["gear.quilted_coat", "Weight: 3 kg"]),
        ("book/02-play.md", "\"we‸ight\"", &["gear.weight: number", "Pick: 2.5 kg"]),
    ] {
        assert_has(&hover(&mut editor, file, piece), parts);
    }
}

#[test]
fn a_game_with_errors_shows_types_and_no_values() {
    let project = Project::copy_of(LANTERN);
    let mut editor = Editor::start(&project);
    editor.change("game/data/gear.yaml", "weight: 0.2", "weight: [");
    let card = hover(&mut editor, "model.yaml", "he‸alth:");
    assert!(card.contains("characters.health: integer") && !card.contains("Wren"), "{card}");
}

#[test]
fn a_name_in_a_hover_stays_text() {
    let project =
        Project::with(&[("model.yaml", "gear:\n"), ("data/gear.yaml", "rope: {name: '[x](command:y) <b>'}\n")]);
    let mut editor = Editor::with(&project, json!({"textDocument": {"hover": {"contentFormat": ["markdown"]}}}));
    let card = hover(&mut editor, "data/gear.yaml", "ro‸pe");
    assert!(card.ends_with(r"\[x\](command:y) \<b>"), "{card}");
}

/// The text of a file with its hints in place.
fn hinted(editor: &mut Editor, file: &str) -> String {
    let (file, start) = (format!("game/{file}"), json!({"line": 0, "character": 0}));
    let range = json!({"range": {"start": start, "end": {"line": 999, "character": 0}}});
    let (hints, mut text) = (editor.ask("inlayHint", &file, "", range).unwrap(), editor.text(&file));
    for hint in hints.as_array().unwrap().iter().rev() {
        text.insert_str(offset(&text, &hint["position"]), &format!("«{}»", hint["label"].as_str().unwrap()));
    }
    text
}

#[test]
fn hints_show_computed_values_beside_constants_records_and_holes() {
    let project = Project::copy_of(LANTERN);
    let mut editor = Editor::start(&project);
    editor.change("game/rules.yaml", "hard_target: 10", "hard_target: starting_points - 8");
    for (file, parts) in [
        ("rules.yaml", &["starting_points: 18\n", "starting_points - 8«= 10»\n", "{{ a.name }}\n"][..]),
        ("data/charms.yaml", &["glimmer:«cost = 2»", "ember:«cost = 3»", "{{ cost }}«= 2»"]),
        ("examples.yaml", &["roll: 6\n", "bonus.climbing«= 8»", "{{ total }}«= 8»", "{{ hard_target }}«= 10»"]),
        ("model.yaml", &["{{ spent }} of {{ starting_points }}«= 18»"]),
        ("book/01-characters.md", &["{{ starting_points }}«= 18»", "(3)\") }}«= 60»", "{{ people.name }}\n"]),
    ] {
        assert_has(&hinted(&mut editor, file), parts);
    }
}

#[test]
fn a_formula_is_coloured_word_by_word() {
    let project = Project::with(&[("rules.yaml", "a: 2\nb: sum(n for n in 1..a) + d6\n")]);
    let mut editor = Editor::start(&project);
    let legend = editor.greeting["capabilities"]["semanticTokensProvider"]["legend"]["tokenTypes"].clone();
    let data: Vec<usize> = serde_json::from_value(
        editor.ask("semanticTokens/full", "game/rules.yaml", "", json!({})).unwrap()["data"].take(),
    )
    .unwrap();
    let (text, mut line, mut column, mut words) = (editor.text("game/rules.yaml"), 0, 0, vec![]);
    for token in data.chunks(5) {
        (line, column) = (line + token[0], token[1] + if token[0] == 0 { column } else { 0 });
        words.push(format!(
            "{} {}",
            &text.lines().nth(line).unwrap()[column..][..token[2]],
            legend[token[3]].as_str().unwrap()
        ));
    }
    words.retain(|word| !word.ends_with("operator"));
    let expected =
        "2 number, sum function, n parameter, for keyword, n parameter, in keyword, 1 number, a variable, d6 number";
    assert_eq!(words.join(", "), expected);
}

#[test]
fn each_name_leads_to_its_definition() {
    let project = Project::copy_of(LANTERN);
    let mut editor = Editor::start(&project);
    for (file, piece, target, line) in [
        ("model.yaml", "people.bo‸nus[a]", "model.yaml", "    bonus: map of"),
        ("model.yaml", "score.mi‸ght", "data/attributes.yaml", "might:"),
        ("model.yaml", "list of eff‸ects", "model.yaml", "effects:\n  inline"),
        ("model.yaml", "ranks[‸s]", "model.yaml", "each: s in skills"),
        ("rules.yaml", "ceil(po‸wer", "rules.yaml", "given: {power"),
        ("examples.yaml", "character: w‸ren", "characters/wren.yaml", "name: Wren"),
        ("examples.yaml", "{{ ne‸ar }}", "examples.yaml", "near: charm_cost"),
        ("characters/wren.yaml", "Snea‸king", "data/skills.yaml", "name: Stealth"),
        ("data/peoples.yaml", "bala‸nced", "model.yaml", "balanced:"),
        ("data/peoples.yaml", "[[Ste‸alth]]", "data/skills.yaml", "name: Stealth"),
        ("book/01-characters.md", "xp_c‸ost", "rules.yaml", "xp_cost:"),
        ("book/02-play.md", "01-char‸acters.md#health", "book/01-characters.md", "## Health"),
        ("book/02-play.md", "pricing‸_a_charm", "examples.yaml", "pricing_a_charm:"),
    ] {
        let (found, target) =
            (editor.ask("definition", &format!("game/{file}"), piece, json!({})).unwrap(), format!("game/{target}"));
        assert_eq!(editor.places(&found), [format!("{target}:{}", project.line_of(&target, line))], "{piece}");
    }
}

#[test]
fn references_tell_namesakes_apart_and_reach_variants() {
    let project = Project::copy_of(WARDEN);
    project.write("ours/game.yaml", "format: 1\ntitle: Ours\nextends: ../game\n");
    project.write("ours/data/armors.yaml", "mail: {guard: 17}\n");
    let mut editor = Editor::start(&project);
    let found =
        editor.ask("references", "game/model.yaml", "armor.gu‸ard", json!({"context": {"includeDeclaration": false}}));
    let in_model = format!("game/model.yaml:{}", project.line_of("game/model.yaml", "armor.guard"));
    let expected = ["game/data/armors.yaml:1", "game/data/armors.yaml:2", &in_model, "ours/data/armors.yaml:1"];
    assert_eq!(editor.places(&found.unwrap()), expected);
}

#[test]
fn symbols_list_a_file_and_search_the_workspace() {
    let project = Project::copy_of(LANTERN);
    let mut editor = Editor::start(&project);
    let names = |symbols: Json| {
        let name = |it: &Json| {
            [&it["containerName"], &it["name"]].iter().filter_map(|it| it.as_str()).collect::<Vec<_>>().join(".")
        };
        symbols.as_array().unwrap().iter().map(name).collect::<Vec<_>>().join(" ")
    };
    let mut of_file = |file: &str| names(editor.ask("documentSymbol", file, "", json!({})).unwrap());
    assert_eq!(of_file("game/rules.yaml"), "starting_points hard_target charm_cost xp_cost every_attribute_is_used");
    assert_eq!(of_file("game/data/skills.yaml"), "skills.Climbing skills.Stealth skills.Cave Lore");
    assert_eq!(of_file("game/book/02-play.md"), "Play Weapons Charms");
    assert_eq!(
        names(editor.request("workspace/symbol", json!({"query": "cost"})).unwrap()),
        "charms.cost xp_cost charm_cost"
    );
}
