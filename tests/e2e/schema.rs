//! `schema`, held to a real validator.

use std::path::Path;

use serde_json::Value as Json;

use crate::support::{LANTERN, Project, in_repository};

/// YAML as an editor hands it to a validator, with merges made and every key a string.
fn as_json(yaml: serde_yaml::Value) -> Json {
    match yaml {
        serde_yaml::Value::Mapping(entries) => {
            let key = |key| match as_json(key) {
                Json::String(text) => text,
                other => other.to_string(),
            };
            entries.into_iter().map(|(name, value)| (key(name), as_json(value))).collect()
        }
        serde_yaml::Value::Sequence(items) => items.into_iter().map(as_json).collect(),
        scalar => serde_json::to_value(scalar).unwrap(),
    }
}

/// `tests/editors/globs.js` holds the globs to the extension's own rules.
fn matches(glob: &str, path: &str) -> bool {
    if let Some((folder, name)) = glob.split_once("**/") {
        return path.starts_with(folder) && path.rsplit('/').next().is_some_and(|last| matches(name, last));
    }
    match glob.split_once('*') {
        None => glob == path,
        Some((start, rest)) => path.strip_prefix(start).is_some_and(|path| {
            let reach = path.find('/').unwrap_or(path.len());
            (0..=reach).any(|at| path.get(at..).is_some_and(|path| matches(rest, path)))
        }),
    }
}

/// What the schema that the editor's settings give to `file` finds wrong with it.
fn complaints(game: &Path, file: &str) -> Vec<String> {
    let read = |path: &str| std::fs::read_to_string(game.join(path)).unwrap();
    let settings: Json = serde_json::from_str(&read(".vscode/settings.json")).unwrap();
    let path = format!("{}/{file}", game.file_name().unwrap().display());
    let applies = |globs: &Json| globs.as_array().unwrap().iter().any(|glob| matches(glob.as_str().unwrap(), &path));
    let listed = settings["yaml.schemas"].as_object().unwrap();
    let (schema, _) = listed.iter().find(|(_, globs)| applies(globs)).unwrap_or_else(|| panic!("{file} has no schema"));
    let validator = jsonschema::validator_for(&serde_json::from_str(&read(schema)).unwrap()).unwrap();
    let mut yaml: serde_yaml::Value = serde_yaml::from_str(&read(file)).unwrap();
    yaml.apply_merge().unwrap();
    let json = as_json(yaml);
    validator.iter_errors(&json).map(|error| format!("{}: {error:.200}", error.instance_path())).collect()
}

#[test]
fn every_source_file_of_every_game_fits_its_schema() {
    let project = Project::empty();
    project.copy_in("content", "games").copy_in("tests/games", "games").run(&["init", "games/starter"]).succeeds();
    let mut checked = 0;
    for game in project.path("games").read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|p| p.is_dir()) {
        assert_eq!(project.run(&["schema", game.to_str().unwrap()]).status, 0);
        for entry in walkdir::WalkDir::new(&game).into_iter().map(Result::unwrap) {
            let file = entry.path().strip_prefix(&game).unwrap().to_str().unwrap().replace('\\', "/");
            if (file.ends_with(".yaml") || file.ends_with(".yml"))
                && !file.starts_with("templates/")
                && !file.starts_with('.')
            {
                assert_eq!(complaints(&game, &file), [""; 0], "{}", entry.path().display());
                checked += 1;
            }
        }
    }
    assert!(checked > 10 * in_repository("content").read_dir().unwrap().count());
}

/// The complaints about a file of Lantern once `old` is changed to `new`.
fn after_edit(file: &str, old: &str, new: &str) -> Vec<String> {
    let project = Project::copy_of(LANTERN);
    project.run(&["schema", "game"]).succeeds();
    project.edit(&format!("game/{file}"), old, new);
    complaints(&project.path("game"), file)
}

#[test]
fn a_wrong_field_id_or_value_is_rejected() {
    for (file, old, new) in [
        ("data/gear.yaml", "weight: 9", "weight: 9, colour: red"),
        ("data/gear.yaml", "weight: 9, ", ""),
        ("data/gear.yaml", "weight: 9", "weight: heavy"),
        ("data/gear.yaml", "slot: pack", "slot: pak"),
        ("data/kits.yaml", "knife", "nife"),
        ("data/charms.yaml", "verb:", "vreb:"),
        ("data/peoples.yaml", "{balanced:", "{balance:"),
        ("characters/wren.yaml", "Marshfolk", "Marshfolks"),
        ("characters/wren.yaml", "grace: 7", "garce: 7"),
        ("characters/wren.yaml", "grace: 7", "grace: 11"),
        ("characters/wren.yaml", "people:", "poeple:"),
        ("model.yaml", "optional:", "optinal:"),
        ("rules.yaml", "given:", "gievn:"),
        ("examples.yaml", "character: wren", "character: wern"),
        ("game.yaml", "summary", "sumary"),
    ] {
        assert!(!after_edit(file, old, new).is_empty(), "{file}: {new}");
    }
}

#[test]
fn any_spelling_that_the_compiler_takes_is_accepted() {
    for (old, new) in [("Marshfolk", "MARSHFOLK"), ("Sneaking: 1", "stealth: '+1'"), ("grace: 7", "Grace: 7")] {
        assert_eq!(after_edit("characters/wren.yaml", old, new), [""; 0]);
    }
    let project = Project::with(&[
        ("model.yaml", "tools: {fields: {needs: list of tools}}"),
        ("data/tools.yaml", "thiefs_kit: {}\n12: {}\nÉpée (1h): {needs: [Thief's-Kit, 12, ÉPÉE 1H]}"),
    ]);
    project.run(&["schema", "game"]).succeeds();
    assert_eq!(complaints(&project.path("game"), "data/tools.yaml"), [""; 0]);
}

#[test]
fn other_settings_are_kept_and_a_removed_kind_is_unlisted() {
    let own = r#"{"editor.fontSize": 18, "yaml.schemas": {"mine.json": "x.yaml", "./.schemas/data/gone.json": []}}"#;
    let project = Project::with(&[(".vscode/settings.json", own)]);
    project.run(&["schema", "game"]).succeeds();
    let settings = project.read("game/.vscode/settings.json");
    assert!(["fontSize", "mine.json", "model.json"].iter().all(|kept| settings.contains(kept)), "{settings}");
    assert!(!settings.contains("gone.json"));
}

#[test]
fn settings_with_comments_are_left_for_the_author() {
    let own = "{\n  // Large print\n}";
    let project = Project::with(&[(".vscode/settings.json", own)]);
    assert!(project.run(&["schema", "game"]).succeeds().contains("\"yaml.schemas\": {"));
    assert_eq!(project.read("game/.vscode/settings.json"), own);
}

#[cfg(unix)]
#[test]
fn schemas_are_not_written_through_a_link() {
    let project = Project::with(&[]);
    project.write("elsewhere/game.json", "mine");
    std::os::unix::fs::symlink("../elsewhere", project.path("game/.schemas")).unwrap();
    assert!(project.run(&["schema", "game"]).fails(2).contains("symbolic link"));
    assert_eq!(project.read("elsewhere/game.json"), "mine");
}
