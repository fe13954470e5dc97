//! What all commands share: their defaults, streams and exit statuses.

use crate::support::{LANTERN, Project};

#[test]
fn the_path_defaults_to_this_game_or_else_to_content() {
    let project = Project::empty();
    project.copy_in(LANTERN, "content/one").copy_in(LANTERN, "content/two");
    assert!(project.run(&["test"]).succeeds().ends_with("4 passed, 0 failed\n"));
    project.write("game.yaml", "format: 1\ntitle: Here");
    assert_eq!(project.run(&["test"]).succeeds(), "0 passed, 0 failed\n");
}

#[test]
fn test_gives_a_line_for_each_example() {
    let project = Project::copy_of(LANTERN);
    project.edit("game/rules.yaml", "hard_target: 10", "hard_target: 8");
    let run = project.run(&["test", "game"]);
    assert_eq!(run.stdout, "FAILED game/failed_climb\nok     game/pricing_a_charm\n1 passed, 1 failed\n");
    assert!(run.fails(1).contains("expects `succeeds` to be false, but the rules give true"));
}

#[test]
fn a_wrong_call_or_a_failed_read_is_status_2() {
    let project = Project::copy_of(LANTERN);
    for arguments in [
        &["bulid"][..],
        &["build", "nowhere"],
        &["eval", "game"],
        &["eval", "game", "1", "--character", "nobody.yaml"],
        &[],
    ] {
        assert!(!project.run(arguments).fails(2).is_empty());
    }
}

#[test]
fn a_warning_fails_only_when_denied() {
    let project = Project::copy_of(LANTERN);
    project.edit("game/data/peoples.yaml", "might: 2", "might: 3");
    assert!(project.run(&["build", "game"]).stdout.contains("1 warning"));
    project.run(&["check", "game"]).fails(0);
    project.run(&["check", "game", "--deny-warnings"]).fails(1);
}

#[test]
fn a_formula_may_start_with_a_minus() {
    assert_eq!(Project::with(&[]).eval("-7 // 2"), "-4");
}

#[test]
fn colour_respects_no_color() {
    let project = Project::with(&[]);
    let is_coloured = |variables: &[(&str, &str)]| {
        let mut command = project.command(&["eval", "game", "1 +"]);
        command.env_remove("NO_COLOR").envs(variables.iter().copied()).output().unwrap().stderr.contains(&0x1b)
    };
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]) && !is_coloured(&[]));
}
