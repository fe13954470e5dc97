//! `build --zip`.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;

use crate::output::files_in;
use crate::support::{LANTERN, Project, assert_has};

type Contents = BTreeMap<String, Vec<u8>>;

pub fn unzipped(project: &Project, path: &str) -> Contents {
    let mut archive = zip::ZipArchive::new(fs::File::open(project.path(path)).unwrap()).unwrap();
    let names: Vec<String> = archive.file_names().map(|name| name.unwrap().into()).collect();
    let read = |name: String| {
        let mut bytes = vec![];
        archive.by_name(&name).unwrap().read_to_end(&mut bytes).unwrap();
        (name, bytes)
    };
    names.into_iter().map(read).collect()
}

/// Less what Rulesmith keeps there for itself.
fn published(project: &Project, folder: &str) -> Contents {
    let files = files_in(project, folder).into_iter().filter(|(path, _)| !path.contains(".rulesmith-"));
    files.map(|(path, bytes)| (path.replace('\\', "/"), bytes)).collect()
}

#[test]
fn a_games_archive_is_its_folder_with_its_index_at_the_top() {
    let project = Project::copy_of(LANTERN);
    project.write("game/assets/carte é.png", "not much of a picture");
    assert_has(&project.run(&["build", "game", "--zip", "site.zip"]).succeeds(), &["Built Lantern", "Wrote site.zip"]);
    assert!(!project.path("out").exists());
    let archive = unzipped(&project, "site.zip");
    assert!(archive.contains_key("index.html") && archive.contains_key("assets/carte é.png"));
    assert!(archive == published(project.build(), "out/game"));
}

#[test]
fn a_folder_of_games_has_their_common_index_at_the_top() {
    let project = Project::empty();
    project.write("games/a/game.yaml", "format: 1\ntitle: A").write("games/b/game.yaml", "format: 1\ntitle: B");
    project.run(&["build", "games", "--zip", "all.zip"]).succeeds();
    project.run(&["build", "games"]).succeeds();
    let archive = unzipped(&project, "all.zip");
    assert_has(&String::from_utf8_lossy(&archive["index.html"]), &["\"a/index.html", "\"b/index.html"]);
    assert!(archive == published(&project, "out"));
}

#[test]
fn an_archive_is_replaced_only_while_it_is_as_it_was_written() {
    let (project, build) = (Project::with(&[]), ["build", "game", "--zip", "site.zip"]);
    let written = || {
        project.run(&build).succeeds();
        fs::read(project.path("site.zip")).unwrap()
    };
    let first = written();
    assert!(written() == first);
    project.edit("game/game.yaml", "Test", "Other");
    assert!(written() != first);

    let file = fs::File::options().read(true).write(true).open(project.path("site.zip")).unwrap();
    let mut archive = zip::ZipWriter::new_append(file).unwrap();
    archive.start_file("mine.txt", zip::write::SimpleFileOptions::default()).unwrap();
    drop(archive.finish().unwrap());
    project.needs_force(&build, &["site.zip"]);
    project.write("site.zip", "mine").needs_force(&build, &["site.zip"]);
}

#[test]
fn a_failed_build_leaves_the_archive_as_it_was() {
    let project = Project::with(&[]);
    project.run(&["build", "game", "--zip", "site.zip"]).succeeds();
    let before = files_in(project.write("game/rules.yaml", "x: 1 +"), "");
    project.run(&["build", "game", "--zip", "site.zip"]).fails(1);
    assert!(files_in(&project, "") == before);
}

#[test]
fn an_archive_goes_in_no_wrong_place() {
    let project = Project::with(&[("assets/a.txt", "a")]);
    let before = files_in(&project, "");
    for (flags, reason) in [
        (&["--zip", "game/assets/site.zip"][..], "holds a game's sources"),
        (&["--zip", "game"], "name the archive after `--zip`"),
        (&["--zip", "game/game.yaml"], "did not write it"),
        (&["--zip", "nowhere/site.zip"], "cannot write"),
        (&["--zip", "site.zip", "--out", "public"], "cannot be used with"),
    ] {
        assert_has(&project.run(&[&["build", "game"], flags].concat()).fails(2), &[reason]);
    }
    assert!(files_in(&project, "") == before);
}
