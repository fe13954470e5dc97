//! Kills the commands that write, at seeded moments. Each file is then whole, and the next run sets all right.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::output::files_in;
use crate::support::{LANTERN, Project};

const ROUNDS: u32 = 8;

type Contents = BTreeMap<String, Vec<u8>>;

/// A draft, or a build's staging folder.
fn is_unfinished(path: &str) -> bool {
    path.contains(".rulesmith-staging") || path.ends_with(".tmp")
}

fn holds_unfinished_work(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().flatten().any(|entry| is_unfinished(&entry.file_name().to_string_lossy()))
}

fn restore(project: &Project, files: &Contents) {
    for (path, bytes) in files_in(project, "") {
        if files.get(&path) != Some(&bytes) {
            fs::remove_file(project.path(&path)).unwrap();
        }
    }
    for (path, bytes) in files.iter().filter(|(path, _)| !project.path(path).exists()) {
        project.write(path, bytes);
    }
}

/// `command` has run before, and the sources have changed since. It starts to write in `folder`.
fn survives_kills(project: &Project, command: &[&str], folder: &str) {
    let (before, start) = (files_in(project, ""), Instant::now());
    project.run(command).succeeds();
    let (whole_run, after) = (start.elapsed(), files_in(project, ""));
    assert!(before != after, "the command has nothing to write");

    let mut chance = TestRng::from_seed(RngAlgorithm::ChaCha, &[17; 32]);
    for round in 0..ROUNDS {
        restore(project, &before);
        let share = f64::from(chance.next_u32()) / f64::from(u32::MAX);
        let mut child = project.command(command).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        if round % 4 == 0 {
            std::thread::sleep(whole_run.mul_f64(share));
        } else {
            // Writing is a sliver of the run, so most rounds wait for it to begin.
            while !holds_unfinished_work(&project.path(folder)) && child.try_wait().unwrap().is_none() {
                std::thread::sleep(Duration::from_micros(50));
            }
            std::thread::sleep(Duration::from_millis(20).mul_f64(share.powi(4)));
        }
        child.kill().unwrap();
        child.wait().unwrap();

        let found = files_in(project, "");
        let paths = found.keys().chain(before.keys()).filter(|path| !is_unfinished(path) && !path.contains("manifest"));
        for path in paths {
            let is_whole = [&before, &after].iter().any(|files| files.get(path) == found.get(path));
            assert!(is_whole, "round {round} damaged {path}");
        }
        project.run(command).succeeds();
        let mended = files_in(project, "");
        assert_eq!(mended.keys().collect::<Vec<_>>(), after.keys().collect::<Vec<_>>(), "round {round}");
        assert!(mended == after, "round {round}");
    }
}

/// Lantern after a first run of `command`, with a chapter removed, one added and the title changed.
fn edited_since(command: &[&str]) -> Project {
    let project = Project::copy_of(LANTERN);
    project.write("game/book/03-old.md", "# Old\n\nWords that go.").run(command).succeeds();
    fs::remove_file(project.path("game/book/03-old.md")).unwrap();
    project.write("game/book/04-new.md", "# New\n\nWords that come.").edit("game/game.yaml", "Lantern", "Lamp");
    project
}

#[test]
fn a_killed_build_damages_no_file() {
    let project = edited_since(&["build", "game"]);
    survives_kills(project.write("out/game/mine.txt", "mine"), &["build", "game"], "out");
}

#[test]
fn a_killed_build_damages_no_archive() {
    let command = ["build", "game", "--zip", "site.zip"];
    survives_kills(&edited_since(&command), &command, "");
}

#[test]
fn a_killed_translate_loses_no_translation() {
    let (command, file) = (["translate", "game", "fr"], "game/translations/fr.po");
    let project = edited_since(&command);
    project.edit(file, "msgid \"Climbing\"\nmsgstr \"\"", "msgid \"Climbing\"\nmsgstr \"Escalade\"");
    survives_kills(&project, &command, "game/translations");
    assert!(project.read(file).contains("Escalade"));
}

#[test]
fn a_killed_book_damages_no_pdf() {
    let command = ["book", "game", "-o", "book.pdf", "--press", "--spine", "10mm"];
    survives_kills(&edited_since(&command), &command, "");
}

#[test]
fn a_draft_goes_only_when_its_writer_has() {
    let project = Project::with(&[]);
    let drafts = [".site.zip.1.tmp", ".site.zip.2.tmp", ".site.zip.mine.tmp", ".other.zip.3.tmp"];
    drafts.iter().for_each(|draft| _ = project.write(draft, "half"));
    let in_use = fs::File::open(project.path(drafts[1])).unwrap();
    in_use.lock().unwrap();
    project.run(&["build", "game", "--zip", "site.zip"]).succeeds();
    assert_eq!(drafts.map(|draft| project.path(draft).exists()), [false, true, true, true]);
}
