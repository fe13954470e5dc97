//! `init` and `completions`.

use crate::support::Project;

#[test]
fn the_starter_builds_clean_and_its_example_passes() {
    let project = Project::empty();
    let said = project.run(&["init", "game"]).succeeds();
    assert!(said.contains("cd game\n") && said.contains("rulesmith serve"), "{said}");
    project.build();
    assert!(project.read("out/game/rulebook.md").contains("That makes 10 against a target of 9"));
    assert!(project.run(&["test", "game"]).succeeds().ends_with("1 passed, 0 failed\n"));
    // 8 + 2 × Might 3, and 4 for Tough.
    assert_eq!(project.eval("characters.brann.health"), "18");
}

#[test]
fn the_way_into_the_folder_is_quoted_for_a_shell() {
    for (folder, line) in [("Ann's game", r#"cd "Ann's game""#), ("Ann's game!", r"cd 'Ann'\''s game!'")] {
        let said = Project::empty().run(&["init", folder]).succeeds();
        assert!(said.contains(line), "{said}");
    }
}

#[test]
fn the_starter_has_its_dotfiles_and_the_schemas_that_its_settings_name() {
    let project = Project::empty();
    project.run(&["init", "game"]).succeeds();
    assert_eq!(project.read("game/.gitignore").trim(), "/out\n/*.zip");
    let workflow: serde_json::Value =
        serde_yaml::from_str(&project.read("game/.github/workflows/publish.yml")).unwrap();
    assert_eq!(workflow["env"], serde_json::json!({"RULESMITH_SOURCE": ""}));
    assert!(project.read("game/.vscode/extensions.json").contains("redhat.vscode-yaml"));
    let settings: serde_json::Value = serde_json::from_str(&project.read("game/.vscode/settings.json")).unwrap();
    let listed = settings["yaml.schemas"].as_object().unwrap();
    assert!(listed.contains_key("./.schemas/data/races.json"));
    assert!(listed.keys().all(|schema| project.path("game").join(schema).is_file()));
}

#[test]
fn the_settings_that_the_starter_offers_in_comments_work() {
    let project = Project::empty();
    project.run(&["init", "game"]).succeeds();
    for setting in ["credits", "theme", "  accent"] {
        project.edit("game/game.yaml", &format!("# {setting}:"), &format!("{setting}:"));
    }
    assert!(project.build().read("out/game/rulebook.md").contains("tested by my friends"));
}

#[test]
fn the_title_comes_from_the_folder_and_any_folder_builds() {
    for (folder, title) in [
        ("new/tides-of-war", "Tides of War"),
        ("Ælf's #1 & co", "Ælfs 1 Co"),
        ("龍", "My Game"),
        ("Ælf's War & Peace", "Ælf's War & Peace"),
        ("моя-игра", "Моя Игра"),
    ] {
        let project = Project::empty();
        assert!(project.run(&["init", folder]).succeeds().starts_with(&format!("Started {title} in")));
        project.run(&["check", folder]).succeeds();
    }
}

#[test]
fn a_folder_with_any_part_of_a_game_is_refused_untouched() {
    for file in ["game.yaml", "rules.yml", "book/intro.md"] {
        let project = Project::empty();
        project.write(&format!("game/{file}"), "mine");
        assert!(project.run(&["init", "game"]).fails(2).contains("already holds"));
        assert_eq!(project.read(&format!("game/{file}")), "mine");
        assert_eq!(project.path("game").read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_file_is_no_place_for_a_game() {
    assert!(Project::empty().write("game", "mine").run(&["init", "game"]).fails(2).contains("it is a file"));
}

#[test]
fn the_files_of_a_new_repository_are_kept() {
    let project = Project::empty();
    let own = ["README.md", ".gitignore", ".vscode/settings.json"];
    own.iter().for_each(|file| _ = project.write(file, "{}"));
    let said = project.run(&["init", "."]).succeeds();
    assert!(said.contains("Kept your own README.md, .gitignore.") && said.contains("rulesmith schema"), "{said}");
    assert!(own.iter().all(|file| project.read(file) == "{}"));
    project.run(&["check"]).succeeds();
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Project::empty().run(&["completions", shell]).succeeds();
        assert!(script.contains("schema") && script.contains("deny-warnings"), "{shell}");
    }
}
