//! Only what Rulesmith wrote, unchanged since, is replaced or deleted without `--force`.

use std::fs;

use crate::output::files_in;
use crate::pdf::Pdf;
use crate::sheets::WREN;
use crate::support::{LANTERN, Project, assert_has, in_repository};

const FORM: &str = "out/game/sheets/fillable-a4.pdf";

impl Project {
    fn fill_in(&self, form: &str) -> &Self {
        Pdf::open(self.path(form)).fill(&[("name", "Brann")], self.path(form));
        self
    }

    /// Demands that a command changes nothing, names the `files` and offers `--force`, and that this then works.
    #[track_caller]
    pub fn needs_force(&self, arguments: &[&str], files: &[&str]) {
        let before = files_in(self, "");
        let error = self.run(arguments).fails(2);
        assert_has(&error, files);
        assert_has(&error, &["`--force`"]);
        assert!(files_in(self, "") == before);
        self.run(&[arguments, &["--force"]].concat()).succeeds();
        assert!(files_in(self, "") != before);
        self.run(arguments).succeeds();
    }
}

#[test]
fn a_build_names_every_changed_file_that_it_would_replace_or_delete() {
    let project = Project::copy_of(LANTERN);
    project.write("game/book/03-end.md", "# End").build().fill_in(FORM);
    project.edit("out/game/markdown/03-end.md", "# End", "# Fin");
    project.edit("out/index.html", "Lantern", "Lanterm");
    project.edit("game/game.yaml", "Lantern", "Lamp");
    fs::remove_file(project.path("game/book/03-end.md")).unwrap();
    project.needs_force(&["build", "game"], &["fillable-a4.pdf", "cannot delete", "03-end.md", "index.html"]);
    assert!(!project.path("out/game/markdown/03-end.md").exists());
}

#[test]
fn line_endings_that_a_checkout_changed_are_no_edit() {
    let project = Project::copy_of(LANTERN);
    let book = project.build().read("out/game/rulebook.md");
    project.write("out/game/rulebook.md", book.replace('\n', "\r\n")).build();
    assert_eq!(project.read("out/game/rulebook.md"), book);
}

#[test]
fn force_gets_past_a_damaged_manifest_and_a_folder_of_other_files() {
    let project = Project::copy_of(LANTERN);
    project.write("out/thesis.txt", "mine").write("out/.rulesmith-lock", "");
    project.needs_force(&["build", "game"], &["thesis.txt"]);
    project.write("out/game/.rulesmith-manifest.json", "").needs_force(&["build", "game"], &["damaged"]);
    assert_eq!(project.read("out/thesis.txt"), "mine");
}

#[test]
fn a_sheet_replaces_its_own_pdf_until_someone_changes_it() {
    let project = Project::copy_of(LANTERN);
    let form = ["sheet", "game", "-o", "brann.pdf", "--fillable"];
    project.run(&["sheet", "game", WREN, "-o", "brann.pdf"]).succeeds();
    project.run(&form).succeeds();
    project.run(&[&form[..], &["--paper", "letter"]].concat()).succeeds();
    project.fill_in("brann.pdf").needs_force(&form, &["brann.pdf"]);

    // Most viewers save by appending.
    let appended = [fs::read(project.path("brann.pdf")).unwrap(), b"\n9 0 obj\n<</V(3)>>\nendobj\n%%EOF".to_vec()];
    project.write("brann.pdf", appended.concat()).needs_force(&form, &["brann.pdf"]);
    project.write("notes.docx", "PK").needs_force(&["sheet", "game", "-o", "notes.docx"], &["notes.docx"]);
    for source in ["gear.xlsx", "gear.ods", "gear.tsv", "fr.po"] {
        project.write(source, "Mine").run(&["sheet", "game", "-o", source, "--force"]).fails(2);
        assert_eq!(project.read(source), "Mine");
    }
}

#[test]
fn a_schema_that_was_edited_is_kept() {
    let project = Project::copy_of(LANTERN);
    project.run(&["schema", "game"]).succeeds();
    project.edit("game/model.yaml", "charms:", "tokens:\ncharms:");
    project.run(&["schema", "game"]).succeeds();
    project.edit("game/.schemas/model.json", "model.yaml", "My model");
    project.needs_force(&["schema", "game"], &["model.json"]);
}

/// A build as release 0.1 left it: a form that it wrote, on a manifest of names alone.
fn built_by_the_first_release() -> Project {
    let project = Project::empty();
    let names = ["book/handout.pdf", "old.html", "rulebook.md", "sheets/fillable-a4.pdf", "sheets/old.pdf"];
    let game =
        serde_json::json!({"folder": "game", "title": "Old", "summary": "", "accent": "#223355", "picture": null});
    project
        .copy_in("tests/games/format-1", "game")
        .write("out/.rulesmith-lock", "")
        .write("out/.rulesmith-manifest.json", r#"{"game": null, "files": ["404.html", "index.html"]}"#)
        .write("out/index.html", "Old")
        .write("out/game/.rulesmith-manifest.json", serde_json::json!({"game": game, "files": names}).to_string())
        .write("out/game/book/handout.pdf", "%PDF-1.4")
        .write("out/game/old.html", "Old")
        .write("out/game/rulebook.md", "Old");
    let form = fs::read(in_repository("tests/games/format-1.pdf")).unwrap();
    project.write(FORM, &form).write("out/game/sheets/old.pdf", &form).write("lone.pdf", &form);
    project
}

#[test]
fn the_output_of_the_first_release_is_replaced_unasked() {
    let project = built_by_the_first_release();
    project.build().run(&["sheet", "game", "-o", "lone.pdf"]).succeeds();
    project.run(&["build", "game", "--out", "fresh"]).succeeds();
    assert!(files_in(&project, "out") == files_in(&project, "fresh"));
}

#[test]
fn a_filled_form_of_the_first_release_is_kept() {
    let project = built_by_the_first_release();
    project.fill_in(FORM).fill_in("lone.pdf");
    fs::copy(project.path(FORM), project.path("out/game/book/handout.pdf")).unwrap();
    let appended = [fs::read(project.path("out/game/sheets/old.pdf")).unwrap(), b"\nstartxref\n9\n%%EOF".to_vec()];
    project.write("out/game/sheets/old.pdf", appended.concat());
    project.needs_force(&["build", "game"], &["fillable-a4.pdf", "handout.pdf", "old.pdf"]);
    project.needs_force(&["sheet", "game", "-o", "lone.pdf"], &["lone.pdf"]);
}

#[test]
fn a_game_of_the_first_release_that_is_gone_is_warned_of() {
    let project = built_by_the_first_release();
    project.write("games/other/game.yaml", "format: 1\ntitle: Other");
    assert_has(&project.run(&["build", "games"]).fails(0), &["game is not one of these games", "delete that folder"]);
    project.build().run(&["build", "games"]).succeeds();
}

fn with_games(folders: &[&str]) -> Project {
    let project = Project::empty();
    for folder in folders {
        project.write(&format!("{folder}/game.yaml"), "format: 1\ntitle: Test");
    }
    project
}

#[test]
fn a_game_that_is_removed_from_a_folder_of_games_leaves_the_output() {
    let project = with_games(&["games/a", "games/b", "games/c", "more/d", "e"]);
    let built = || {
        ["a", "b", "c", "d", "e"].map(|game| project.read("out/index.html").contains(&format!("\"{game}/index.html")))
    };
    for source in ["games", "more", "e", "games/b"] {
        project.run(&["build", source]).succeeds();
    }
    project.write("out/c/notes.txt", "mine");
    fs::remove_dir_all(project.path("games/b")).unwrap();
    fs::remove_dir_all(project.path("games/c")).unwrap();
    project.run(&["build", "games/a"]).succeeds();
    project.run(&["build", "more"]).succeeds();
    assert_eq!(built(), [true; 5]);

    project.command(&["build", ".", "--out", "../out"]).current_dir(project.path("games")).output().unwrap();
    assert_eq!(built(), [true, false, false, true, true]);
    assert!(!project.path("out/b").exists() && project.path("out/d/index.html").exists());
    assert_eq!(files_in(&project, "out/c").into_keys().collect::<Vec<_>>(), ["notes.txt"]);
}

#[test]
fn a_changed_file_of_a_removed_game_is_kept() {
    let project = with_games(&["games/a", "games/b"]);
    project.run(&["build", "games"]).succeeds();
    fs::remove_dir_all(project.path("games/b")).unwrap();
    project.write("out/b/rulebook.md", "mine").needs_force(&["build", "games"], &["rulebook.md"]);
    assert!(!project.path("out/b").exists());
}

// On Windows, watching the chapter would itself hold it open.
#[cfg(unix)]
#[test]
fn a_build_that_stops_halfway_is_mended_by_the_next() {
    let project = Project::copy_of(LANTERN);
    let whole = files_in(project.build(), "out");
    for title in ["Lamp", "Torch", "Candle", "Ember"] {
        project.write("game/game.yaml", format!("format: 1\ntitle: {title}"));
        let mut build = project.command(&["build", "game"]).stdout(std::process::Stdio::null()).spawn().unwrap();
        // The chapter is among the first files to be moved into place.
        while !project.read("out/game/01-characters.html").contains(&format!("{title}<"))
            && build.try_wait().unwrap().is_none()
        {
            std::thread::yield_now();
        }
        build.kill().unwrap();
        let status = build.wait().unwrap();
        assert_ne!(status.code(), Some(2), "{title}");
    }
    assert!(files_in(project.copy_in(LANTERN, "game").build(), "out") == whole);
}

#[cfg(windows)]
#[test]
fn a_pdf_that_a_viewer_holds_open_leaves_the_last_build_whole() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ_AND_WRITE: u32 = 3;
    let project = Project::copy_of(LANTERN);
    let before = files_in(project.build(), "out");
    project.edit("game/game.yaml", "Lantern", "Lamp");
    let viewer = fs::File::options().read(true).share_mode(SHARE_READ_AND_WRITE).open(project.path(FORM)).unwrap();
    for command in [&["build", "game"][..], &["sheet", "game", "-o", FORM]] {
        assert_has(&project.run(command).fails(2), &["fillable-a4.pdf", "another program has it open"]);
        assert!(files_in(&project, "out") == before);
    }
    drop(viewer);
    project.build();
}

#[cfg(target_os = "linux")]
#[test]
fn pictures_are_copied_without_being_held() {
    let project = Project::with(&[]);
    for at in 0..8 {
        let picture = project.write(&format!("game/assets/{at}.png"), "").path(&format!("game/assets/{at}.png"));
        fs::File::create(picture).unwrap().set_len(30 << 20).unwrap();
    }
    let mut build = project.command(&["build", "game"]).stdout(std::process::Stdio::null()).spawn().unwrap();
    let mut peak_kib = 0;
    while build.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", build.id())).unwrap_or_default();
        let peak = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
        peak_kib = peak.unwrap_or(peak_kib);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert!((1..120 << 10).contains(&peak_kib), "{peak_kib} KiB");
    assert_eq!(fs::metadata(project.path("out/game/assets/7.png")).unwrap().len(), 30 << 20);
}
