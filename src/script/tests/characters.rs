//! Every derived value and check of random characters, in every game of the repository.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value as Json, json};

use super::player::Player;
use super::{Random, Viewer, load};
use crate::Severity;
use crate::base::SourceFile;
use crate::base::diagnostic::Report;
use crate::formula::{Member, Ref, Value};
use crate::model::Game;
use crate::script::{self, Script};

const CHARACTERS: usize = 200;

/// What the compiler finds wrong, as the script words it after the name of the record.
fn findings(game: &Game, character: &Ref, mut report: Report) -> BTreeSet<String> {
    game.verify_record(character, &mut report);
    let finding = |problem: &crate::Diagnostic| match problem.code() {
        "check" => {
            let level = if problem.severity() == Severity::Error { "error" } else { "warning" };
            format!("{level}: {}", problem.message().split_once(": ").unwrap().1)
        }
        "choice" | "overspent" | "out-of-bounds" => {
            format!("choice {}", problem.hint().unwrap().split("`allow: {").nth(1).unwrap().split(':').next().unwrap())
        }
        "stated-value" => format!("stated {}", problem.message().rsplit_once("` as ").unwrap().1),
        "unused-waiver" => format!("unused {}", problem.message().rsplit('`').nth(1).unwrap()),
        "ambiguous" => "ambiguous".to_owned(),
        _ => "failure".to_owned(),
    };
    report.iter().map(finding).collect()
}

fn script_finding(problem: &Json) -> String {
    let text = problem["text"].as_str().unwrap();
    if problem["choice"].is_string() {
        format!("choice {}", problem["check"].as_str().unwrap())
    } else if problem["check"].is_string() {
        let is_inline = problem["path"] != json!([]);
        let message = if is_inline { text.split_once(": ").unwrap().1 } else { text };
        format!("{}: {message}", problem["level"].as_str().unwrap())
    } else if let Some((_, figures)) = text.split_once(" is stated as ") {
        format!("stated {figures}")
    } else if text.ends_with("is no longer needed") {
        format!("unused {}", problem["waiver"].as_str().unwrap())
    } else if text.contains(" is taken as the id ") {
        "ambiguous".to_owned()
    } else if text.contains(" cannot be worked out: ") {
        "failure".to_owned()
    } else {
        text.to_owned()
    }
}

/// Each derived value as printed, of each record that was typed, with null for one that fails.
fn derived_values(game: &Game, value: &Value, found: &mut Vec<Json>) {
    let inner = value.items().iter().chain(value.entries().iter().map(|(_, entry)| entry));
    inner.for_each(|value| derived_values(game, value, found));
    let Value::Record(reference @ Ref::Own(record)) = value else { return };
    let given = record.fields.iter().zip(&record.written).filter(|(_, written)| written.is_some());
    given.for_each(|(value, _)| derived_values(game, value, found));
    for at in 0..record.derived.len() {
        found.push(game.world.read(reference, Member::Derived(at)).ok().map(|value| value.show(&game.world)).into());
    }
}

const SURVEY: &str = "(function (hero) {
    const values = hero.reader.records.flatMap((record) => record.kind.derived.flatMap((_, slot) => {
        const shown = Ops.attempt(() => Values.show(Ops.get(record, slot)));
        if (!shown.cause) unreached.delete(record.kind.derived[slot]);
        return shown.cause === 'error' ? null : shown;
    }));
    return {values, problems: hero.problems()};
})";

/// Keeps the derived values that have not yet had a value, and the checks that have not yet both held and failed.
const WATCH: &str = "(globalThis.unreached = new Set(rules.kinds.flatMap((kind) => [
    ...kind.derived.flat(),
    ...kind.checks.flatMap((check) => {
        const [that, ways] = [check.that, ['failing', 'holding'].map((way) => ({name: `${check.name} ${way}`}))];
        check.that = (...given) => {
            const holds = that(...given);
            unreached.delete(ways[Number(holds)]);
            return holds;
        };
        return ways;
    }),
])))";

/// Whether the compiler accepts the file. If it does, the script agrees with it on everything.
fn compare(game: &Game, viewer: &Viewer, data: &Json) -> bool {
    let found = viewer.run(&format!("{SURVEY}(rules.character({}))", script::json(data)));
    let problems = found["problems"].as_array().unwrap();
    let file = SourceFile::new("hero.yaml", data.to_string().replace('\u{2028}', "\\u2028"));
    let mut report = Report::default();
    let Some(character) = game.read_record(game.characters().unwrap(), &file, &mut report) else {
        let refuses = |problem: &Json| problem["level"] != "warning" && !problem["check"].is_string();
        assert!(problems.iter().any(refuses), "{}: only the script accepts {data}", game.id);
        return false;
    };
    let mut values = vec![];
    derived_values(game, &Value::Record(character.clone()), &mut values);
    assert_eq!(found["values"], Json::from(values), "{}: {data}", game.id);
    let (mut expected, mut found) =
        (findings(game, &character, report), problems.iter().map(script_finding).collect::<BTreeSet<_>>());
    // After a failure, each stops looking at a different point.
    if expected.contains("failure") {
        assert!(found.is_superset(&expected.iter().filter(|one| !one.starts_with("unused")).cloned().collect()));
        [&mut expected, &mut found].into_iter().for_each(|findings| findings.retain(|one| one == "failure"));
    }
    assert_eq!(found, expected, "{}: {data}", game.id);
    true
}

fn agrees_on_random_characters(game: &Game) {
    let Some(kind) = game.characters() else { return };
    let mut script = Script::for_kind(game, kind);
    script.all_values();
    let own: Vec<Json> = game.world.refs(kind).map(|character| script.record_data(&character)).collect();
    let viewer = Viewer::with_runtime(game, script);
    viewer.run(WATCH);
    for character in &own {
        assert!(compare(game, &viewer, character));
    }
    let mut player = Player { game, random: Random(1) };
    let accepted = (0..20 * CHARACTERS).filter(|_| compare(game, &viewer, &player.record(kind))).take(CHARACTERS);
    assert_eq!(accepted.count(), CHARACTERS, "{}", game.id);
    // A check cannot fail if the bounds of its fields say the same.
    let unreached: Vec<String> = serde_json::from_value(viewer.run("[...unreached].map(({name}) => name)")).unwrap();
    let is_thorough = unreached.len() <= 2 && unreached.iter().all(|name| name.ends_with(" failing"));
    assert!(is_thorough, "{}: the random characters never reach {unreached:?}", game.id);
}

fn agrees_in_each_game_of(folder: &str) {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap().map(Result::unwrap);
    let games: Vec<_> = entries.filter(|entry| entry.path().join("game.yaml").exists()).collect();
    assert!(games.len() >= 3);
    for game in games {
        agrees_on_random_characters(&load(&format!("{folder}/{}", game.file_name().display())));
    }
}

#[test]
fn scripts_agree_on_random_characters_of_the_bundled_games() {
    agrees_in_each_game_of("content");
}

#[test]
fn scripts_agree_on_random_characters_of_the_test_games() {
    agrees_in_each_game_of("tests/games");
}
