//! Each fault that the fuzzer has found, at its smallest.

use crate::support::{Project, assert_has};

/// The page and the Markdown of a chapter that prints one record's `text` or description.
fn printed(key: &str, value: &str) -> [String; 2] {
    let project = Project::with(&[
        ("model.yaml", "notes: {fields: {text: {type: text, optional: true}}}"),
        ("data/notes.yaml", &format!("a: {{{key}: {}}}", serde_json::Value::from(value))),
        ("book/a.md", &format!("# A\n\n{{{{ notes[0].{key} }}}}\n")),
    ]);
    ["a.html", "markdown/a.md"].map(|file| project.build().read(&format!("out/game/{file}")))
}

#[test]
fn a_value_is_no_paragraph_id_list_or_code() {
    for (value, shown) in [
        ("Up ^north", "Up ^north"),
        (" - 5 to hit", "- 5 to hit"),
        ("-\t5", "- 5"),
        ("1)\tGo", "1) Go"),
        ("\t\t\t\t<a", "&lt;a"),
    ] {
        let [page, _] = printed("text", value);
        let paragraphs = page.split("<p").filter_map(|rest| Some(rest.split_once('>')?.1.split_once("</p>")?.0.trim()));
        assert!(paragraphs.clone().any(|words| words == shown), "{value:?}: {:?}", paragraphs.collect::<Vec<_>>());
    }
}

#[test]
fn a_break_in_an_underlined_heading_leaves_no_backslash() {
    assert_has(&printed("description", "Over\\\nand out\n---")[1], &["## Over<br>and out"]);
}

#[test]
fn a_stray_backtick_does_not_pair_with_code() {
    assert_has(&printed("description", "A ` and ``code``.")[0], &["A ` and <code>code</code>."]);
}

#[test]
fn backticks_in_a_block_of_code_lengthen_no_others() {
    assert_has(&printed("description", "```\na ` b\n```\n\nSome `code`.")[1], &["a ` b", "Some `code`."]);
}
