//! An author's comments in prose.

use crate::support::{Project, assert_has};

#[test]
fn comments_reach_no_output_and_their_tags_do_not_run() {
    let notes = "<!-- zzone {{ nothing }} --> %% zztwo [[Nowhere]] %%{# zzthree #}";
    let project = Project::with(&[
        ("game.yaml", &format!("format: 1\ntitle: T\ncredits: 'By us. {notes}'\n")),
        ("model.yaml", "things:\n  derived: {said: description}\n"),
        ("data/things.yaml", &format!("rope: {{description: 'Long. {notes}'}}\n")),
        ("examples.yaml", &format!("one: {{let: {{a: 1}}, expect: {{a: 1}}, text: 'Told. {notes}'}}\n")),
        ("templates/note.md", notes),
        ("book/2.md", "# Two\n\n{% include \"note.md\" %}\n"),
        ("book/1.md", &format!("{notes}\n# One\n\nKept {notes} `%% code %%`.\n\n{{{{ example(id=\"one\") }}}}\n")),
    ]);
    project.build();
    for file in walkdir::WalkDir::new(project.path("out")).into_iter().map(Result::unwrap) {
        let bytes = if file.file_type().is_file() { std::fs::read(file.path()).unwrap() } else { vec![] };
        let text = String::from_utf8_lossy(&bytes);
        assert!(["zzone", "zztwo", "zzthree"].iter().all(|word| !text.contains(word)), "{}", file.path().display());
    }
    assert_has(&project.read("out/game/rulebook.md"), &["Kept `%% code %%`.", "Told.", "By us."]);
}

#[test]
fn a_mistake_after_a_comment_is_told_at_its_line() {
    let project = Project::with(&[("book/1.md", "# One\n\n%% a\nlong\nnote %%\n{{ nothing }}\n\n<!-- open\n")]);
    let found: Vec<String> = project.problems().iter().map(|it| format!("{} {}", it["line"], it["code"])).collect();
    assert_eq!(found, ["6 \"unknown-name\"", "8 \"open-comment\""]);
}

#[test]
fn a_raw_tag_inside_a_comment_keeps_no_later_comment() {
    let gear = "ring: {description: 'Gold. <!-- {% raw %} --> Round.{# zzcursed #}'}";
    let project = Project::with(&[("model.yaml", "gear:"), ("data/gear.yaml", gear)]);
    assert_eq!(project.build().read("out/game/data/gear.csv"), "id,name,description\nring,Ring,Gold. Round.\n");
    project.run(&["translate", "game", "fr"]).succeeds();
    assert_has(&project.read("game/translations/fr.po"), &["msgid \"Gold. Round.\""]);
}
