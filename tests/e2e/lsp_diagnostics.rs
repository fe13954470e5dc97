//! The language server's problems and quick fixes, and its side of the protocol.

use serde_json::{Value as Json, json};

use crate::lsp_client::{Editor, edited};
use crate::support::{LANTERN, Project, assert_has};

const NONE: [&str; 0] = [];

#[test]
fn unsaved_text_is_checked_across_files_until_it_is_closed() {
    let project = Project::copy_of(LANTERN);
    let mut editor = Editor::start(&project);
    assert_eq!(editor.all_problems(), NONE);
    editor.change("game/rules.yaml", "starting_points", "opening_points");
    assert_eq!(editor.all_problems(), ["game/model.yaml: unknown-name at starting_points"; 2]);
    editor.close("game/rules.yaml");
    assert_eq!(editor.all_problems(), NONE);
}

#[test]
fn each_stage_of_the_check_reaches_the_editor() {
    let project = Project::copy_of(LANTERN);
    project.write("game/templates/sheet.yaml", "- stat: health\n");
    let mut editor = Editor::start(&project);
    for (file, right, wrong, problem) in [
        ("data/gear.yaml", "weight: 0.2", "weight: light", "wrong-value at light"),
        ("examples.yaml", "total: 8", "total: 9", "example at 9"),
        ("book/02-play.md", "Roll 2d6", "[[Nowhere]]", "broken-link at Nowhere"),
        ("data/charms.yaml", "{{ cost }}", "{{ price }}", "unknown-name at price"),
        ("templates/sheet.yaml", "health", "wealth", "unknown-name at wealth"),
    ] {
        let file = format!("game/{file}");
        editor.change(&file, right, wrong);
        assert_eq!(editor.all_problems(), [format!("{file}: {problem}")]);
        editor.change(&file, wrong, right);
        assert_eq!(editor.all_problems(), NONE);
    }
}

#[test]
fn a_chapter_is_never_blamed_for_lacking_what_was_just_added() {
    let project = Project::with(&[("rules.yaml", "a: 1\n"), ("book/a.md", "# A\n\n{{ a }}\n")]);
    let mut editor = Editor::start(&project);
    editor.change("game/book/a.md", "{{ a }}", "{{ b }}");
    assert_eq!(editor.all_problems(), ["game/book/a.md: unknown-name at b"]);
    editor.change("game/rules.yaml", "a: 1", "a: 1\nb: 2");
    let (document, changes) =
        (json!({"uri": editor.uri("game/book/a.md"), "version": 9}), json!([{"text": "# A\n\n{{ b }}!\n"}]));
    editor.tell("textDocument/didChange", json!({"textDocument": document, "contentChanges": changes}));
    let first = editor.receive(|message| message["params"]["version"] == 9);
    assert_eq!(first["params"]["diagnostics"], json!([]));
}

#[test]
fn a_slip_in_a_chapter_is_the_first_that_the_editor_hears_and_stays() {
    let project = Project::with(&[("rules.yaml", "a: 1\n"), ("book/a.md", "# A\n\n{{ a }}\n")]);
    let mut editor = Editor::start(&project);
    editor.open("game/book/a.md", "# A\n\n{{ a }}\n");
    let (document, changes) =
        (json!({"uri": editor.uri("game/book/a.md"), "version": 2}), json!([{"text": "# A\n\n{{ b }}\n"}]));
    editor.tell("textDocument/didChange", json!({"textDocument": document, "contentChanges": changes}));
    let first = editor.receive(|message| message["params"]["version"] == 2);
    assert_eq!(first["params"]["diagnostics"][0]["code"], "unknown-name");
    assert_eq!(editor.receive(|message| message["method"] == "$/rulesmith/checked")["params"]["errors"], 1);
}

#[test]
fn did_you_mean_is_a_quick_fix() {
    let project = Project::copy_of(LANTERN);
    let mut editor = Editor::start(&project);
    for (file, right, wrong) in [
        ("model.yaml", "2 * score.might", "2 * score.mihgt"),
        ("model.yaml", "covers: {roll", "cover: {roll"),
        ("model.yaml", "list of gear", "list of geer"),
        ("rules.yaml", "ceil(power", "ceil(powr"),
        ("data/gear.yaml", "slot: body", "slot: bdy"),
        ("data/kits.yaml", "[pick, rope", "[pick, rop"),
        ("data/peoples.yaml", "[[Stealth]]", "[[Stelth]]"),
        ("book/01-characters.md", "{{ starting_points }}", "{{ startng_points }}"),
        ("book/01-characters.md", "xp_cost(3)", "xp_cots(3)"),
        ("book/02-play.md", "failed_climb", "faild_climb"),
    ] {
        let file = format!("game/{file}");
        let before = editor.text(&file);
        editor.change(&file, right, wrong);
        let (problem, uri) = (editor.problems(&file).remove(0), editor.uri(&file));
        let params =
            json!({"textDocument": {"uri": uri}, "range": problem["range"], "context": {"diagnostics": [problem]}});
        let actions = editor.request("textDocument/codeAction", params).unwrap();
        assert_eq!(actions[0]["kind"], "quickfix", "{problem}");
        assert_eq!(edited(&editor.text(&file), &actions[0]["edit"]["changes"][&uri]), before);
        editor.close(&file);
    }
}

#[test]
fn columns_are_utf16_unless_the_editor_offers_another() {
    // Before `x` stand eight plain letters, one of two bytes, and one of four bytes or two units.
    let project = Project::with(&[("rules.yaml", "a: '\"é😀\" +x'\n")]);
    for (offered, chosen, column) in
        [(json!(null), "utf-16", 11), (json!(["utf-8"]), "utf-8", 14), (json!(["latin", "utf-32"]), "utf-32", 10)]
    {
        let editor = Editor::with(&project, json!({"general": {"positionEncodings": offered}}));
        assert_eq!(editor.greeting["capabilities"]["positionEncoding"], chosen);
        assert_eq!(editor.problems("game/rules.yaml")[0]["range"]["start"], json!({"line": 0, "character": column}));
    }
}

#[test]
fn a_byte_order_mark_and_windows_line_endings_move_nothing() {
    let project = Project::with(&[("rules.yaml", "\u{feff}a: one\r\nb: 2\r\nc: three\r\n")]);
    let both = ["game/rules.yaml: unknown-name at one", "game/rules.yaml: unknown-name at three"];
    let mut editor = Editor::start(&project);
    assert_eq!(editor.all_problems(), both);
    editor.open("game/rules.yaml", &project.read("game/rules.yaml"));
    assert_eq!(editor.all_problems(), both);
    editor.change("game/rules.yaml", "one", "1");
    editor.change("game/rules.yaml", "2\r\nc: three", "2\r\n\r\nc: b + four");
    assert_eq!(editor.all_problems(), ["game/rules.yaml: unknown-name at four"]);
}

#[test]
fn each_game_of_a_workspace_is_checked_and_a_variant_follows_its_original() {
    let project = Project::copy_of(LANTERN);
    project.write("our way é/game.yaml", "format: 1\ntitle: Ours\nextends: ../game\n");
    project.write("our way é/rules.yaml", "easy_target: hard_target - 3\n");
    project.write("far/away/game.yaml", "format: 1\ntitle: Other\n").write("far/away/rules.yaml", "a: b\n");
    let mut editor = Editor::start(&project);
    assert_eq!(editor.all_problems(), ["far/away/rules.yaml: unknown-name at b"]);
    editor.change("far/away/rules.yaml", "b", "1");
    editor.change("game/rules.yaml", "hard_target: 10", "hard_target: ten");
    assert_eq!(editor.all_problems(), ["game/rules.yaml: unknown-name at ten"]);
    editor.change("game/rules.yaml", "ten", "10");
    editor.change("our way é/rules.yaml", "easy_target: hard_target - 3", "hard_target: 8");
    assert_eq!(editor.all_problems(), ["game/examples.yaml: example at false"]);
    assert_has(editor.problems("game/examples.yaml")[0]["message"].as_str().unwrap(), &["in the variant our way é"]);
}

#[test]
fn a_new_file_counts_before_it_is_saved_and_one_on_disk_once_it_is_reported() {
    let project = Project::copy_of(LANTERN);
    let mut editor = Editor::start(&project);
    editor.change("game/data/kits.yaml", "[knife, candle], weight: 0.3", "[pole]");
    editor.open("game/data/gear/more.yaml", "pole: {slot: pack, weight: 3}\n");
    assert_eq!(editor.all_problems(), NONE);
    editor.close("game/data/gear/more.yaml");
    assert_eq!(editor.all_problems(), ["game/data/kits.yaml: unknown-record at pole"]);
    project.write("game/data/gear/more.csv", "name,slot,weight\nPole,pack,3\n");
    editor.notify(
        "workspace/didChangeWatchedFiles",
        json!({"changes": [{"uri": editor.uri("game/data/gear/more.csv"), "type": 1}]}),
    );
    assert_eq!(editor.all_problems(), NONE);
}

#[cfg(unix)]
#[test]
fn files_keep_the_addresses_by_which_the_editor_reaches_them() {
    let project = Project::with(&[("rules.yaml", "a: 1\n"), ("model.yaml", "gear: {derived: {b: a}}\n")]);
    std::os::unix::fs::symlink(project.path("game"), project.path("link")).unwrap();
    let mut editor = Editor::start(&project);
    editor.change("link/rules.yaml", "a", "c");
    assert_eq!(editor.all_problems(), ["link/model.yaml: unknown-name at a"]);
}

#[test]
fn a_change_ends_a_template_that_would_run_for_hours() {
    let project = Project::with(&[("book/a.md", "# A\n")]);
    let mut editor = Editor::start(&project);
    editor.open("game/book/a.md", "# A\n");
    let endless = "# A\n".to_owned() + &"{% for a in range(end=9999) %}".repeat(3) + &"{% endfor %}".repeat(3);
    let (document, changes) = (json!({"uri": editor.uri("game/book/a.md"), "version": 2}), json!([{"text": endless}]));
    editor.tell("textDocument/didChange", json!({"textDocument": document, "contentChanges": changes}));
    std::thread::sleep(std::time::Duration::from_millis(500));
    editor.notify("textDocument/didChange", json!({"textDocument": document, "contentChanges": [{"text": "# A\n"}]}));
    assert_eq!(editor.all_problems(), NONE);
}

#[test]
fn no_input_ends_the_server() {
    let project = Project::copy_of(LANTERN);
    let mut editor = Editor::start(&project);
    let error_code =
        |editor: &mut Editor| editor.receive(|message| message.get("error").is_some())["error"]["code"].clone();
    editor.send_body("{ not json");
    assert_eq!(error_code(&mut editor), -32700);
    editor.send_body("[1, 2]");
    assert_eq!(error_code(&mut editor), -32600);
    editor.send_bytes(b"Content-Length: 99999999999999\r\n\r\n");
    assert_eq!(error_code(&mut editor), -32600);
    editor.send_bytes(b"\xff\xfe stray words\r\nContent-Length: many\r\n\r\nand more");
    editor.tell(
        "textDocument/didChange",
        json!({"textDocument": {"uri": editor.uri("game/rules.yaml")}, "contentChanges": 7}),
    );
    editor.tell("textDocument/didOpen", json!("nothing"));
    editor.tell("textDocument/didOpen", json!({"textDocument": {"uri": "untitled:1", "text": "a: ["}}));
    assert_eq!(editor.request("no/such", Json::Null).unwrap_err()["code"], -32601);
    assert_eq!(editor.request("textDocument/hover", json!([])).unwrap_err()["code"], -32602);
    for uri in
        [editor.uri("game/rules.yaml"), editor.uri("game/none.yaml"), editor.uri("elsewhere.md"), "untitled:1".into()]
    {
        for method in ["hover", "completion", "definition", "prepareRename"] {
            let far = json!({"textDocument": {"uri": uri}, "position": {"line": 4_000_000_000_u32, "character": 99}});
            editor.request(&format!("textDocument/{method}"), far).unwrap();
        }
    }
    let half_a_pair = json!({"method": "textDocument/didOpen", "params": {"textDocument": {"uri": editor.uri("game/rules/more.yaml"), "version": 1, "text": "a: b # HALF"}}});
    editor.send_body(&half_a_pair.to_string().replace("HALF", "\\ud83d"));
    editor.receive(|message| message["method"] == "$/rulesmith/checked");
    assert_eq!(editor.problems("game/rules/more.yaml")[0]["code"], "unknown-name");
}

#[test]
fn it_starts_and_ends_as_the_protocol_says() {
    let project = Project::empty();
    let mut editor = Editor::unstarted(&project);
    assert_eq!(editor.request("shutdown", Json::Null).unwrap_err()["code"], -32002);
    editor.tell("exit", Json::Null);
    assert_eq!(editor.wait(), 1);

    let mut editor = Editor::start(&project);
    assert_eq!(editor.request("shutdown", Json::Null), Ok(Json::Null));
    assert_eq!(editor.request("workspace/symbol", json!({"query": ""})).unwrap_err()["code"], -32600);
    editor.tell("exit", Json::Null);
    assert_eq!(editor.wait(), 0);
}
