//! Every derived value and check of random characters, in every game of the repository.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Map, Value as Json, json};

use super::{Random, Viewer, load};
use crate::Severity;
use crate::diagnostic::Report;
use crate::formula::{Field, KindId, Member, Ref, Type, Value};
use crate::model::Game;
use crate::render::script::{self, Script, character_data};
use crate::source::SourceFile;

const CHARACTERS: usize = 200;

struct Player<'g> {
    game: &'g Game,
    random: Random,
}

impl Player<'_> {
    fn record(&mut self, id: KindId) -> Json {
        let (kind, mut data) = (&self.game.world[id], Map::new());
        if !kind.inline || self.random.one_in(2) {
            data.insert("name".into(), (*self.random.pick(&["Wren", "Ælfrēd’s axe", "</script>", "Довакин"])).into());
        }
        for field in &kind.fields {
            let may_be_left_out = field.default.is_some() || field.optional;
            if !(may_be_left_out && self.random.one_in(2)) {
                data.insert(field.name.to_string(), self.value(&field.ty, field));
            }
        }
        let mut waivers = Map::new();
        for check in self.game.checks_of(id).iter().filter(|_| self.random.one_in(12)) {
            waivers.insert(check.name.to_string(), "on purpose".into());
        }
        for derived in kind.derived.iter().filter(|derived| *derived.ty().innermost() == Type::Integer) {
            if !self.random.one_in(20) {
                continue;
            }
            let (mut stated, mut path) = (json!(self.random.between(1, 9)), derived.name.to_string());
            if let Type::Map(key, entry) = derived.ty() {
                let keys = self.game.world.keys_of(key);
                let Some(key) = keys.last().filter(|_| **entry == Type::Integer) else { continue };
                let key = key.key(&self.game.world);
                (stated, path) = (json!({ &key: stated }), format!("{path}.{key}"));
            } else if *derived.ty() != Type::Integer {
                continue;
            }
            data.insert(derived.name.to_string(), stated);
            waivers.extend((!self.random.one_in(3)).then(|| (path, "as printed".into())));
        }
        data.insert("allow".into(), waivers.into());
        data.into()
    }

    fn value(&mut self, ty: &Type, field: &Field) -> Json {
        let world = &self.game.world;
        let low = field.min.as_ref().and_then(|min| min.ceil().to_i64()).unwrap_or(-1);
        let high = field.max.as_ref().and_then(|max| max.floor().to_i64()).unwrap_or(low + 12);
        match ty {
            Type::Number if low < high => format!("{}/6", self.random.between(low * 6, high * 6)).into(),
            Type::Integer | Type::Number => self.random.between(low, high).to_string().into(),
            Type::Boolean => (*self.random.pick(&["true", "false", "Yes", "no"])).into(),
            Type::Text | Type::Nothing => format!("note {}", self.random.below(1000)).into(),
            Type::Dice => (*self.random.pick(&["d20", "2D6 + 3", "4", "3d4 * 2 − d6", "highest(2, 3d6)"])).into(),
            Type::Range => (*self.random.pick(&["7", "1–5", "-3..-1", "96-00", "4+", "..9"])).into(),
            Type::Record(kind) if world[*kind].inline => self.record(*kind),
            Type::Record(_) | Type::Choice(_) => {
                let choice = self.random.pick(&world.keys_of(ty)).clone();
                let by_name = choice.show(world).to_uppercase();
                let is_clear = world.named_value(ty, &by_name).is_ok_and(|found| found == choice);
                if is_clear && self.random.one_in(3) { by_name.into() } else { choice.key(world).into() }
            }
            Type::List(item) => {
                let (fewest, most) = field.count.map_or((0, 4), |count| (count.low.max(0), count.high));
                let count = self.random.between(fewest, most.min(fewest + 4));
                (0..count).map(|_| self.value(item, field)).collect()
            }
            Type::Map(key, entry) => {
                let needs_all = low > 0 || high < 0;
                let keys: Vec<Value> =
                    world.keys_of(key).into_iter().filter(|_| needs_all || self.random.one_in(3)).collect();
                keys.iter().map(|key| (key.key(world), self.value(entry, field))).collect()
            }
        }
    }
}

/// What the compiler finds wrong, as the script words it after the name of the record.
fn findings(game: &Game, character: &Ref) -> BTreeSet<String> {
    let mut report = Report::default();
    game.verify_record(character, &mut report);
    let finding = |problem: &crate::Diagnostic| match problem.code() {
        "check" => {
            let level = if problem.severity() == Severity::Error { "error" } else { "warning" };
            format!("{level}: {}", problem.message().split_once(": ").unwrap().1)
        }
        "stated-value" => format!("stated {}", problem.message().rsplit_once("` as ").unwrap().1),
        "unused-waiver" => format!("unused {}", problem.message().rsplit('`').nth(1).unwrap()),
        _ => "failure".to_owned(),
    };
    report.iter().map(finding).collect()
}

fn script_finding(problem: &Json) -> String {
    let text = problem["text"].as_str().unwrap();
    if problem["check"].is_string() {
        let is_inline = problem["path"] != json!([]);
        let message = if is_inline { text.split_once(": ").unwrap().1 } else { text };
        format!("{}: {message}", problem["level"].as_str().unwrap())
    } else if let Some((_, figures)) = text.split_once(" is stated as ") {
        format!("stated {figures}")
    } else if text.ends_with("is no longer needed") {
        format!("unused {}", text.rsplit('"').nth(1).unwrap())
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
        return shown.cause === 'error' ? null : shown;
    }));
    return {values, problems: hero.problems()};
})";

/// Whether the compiler accepts the file. If it does, the script agrees with it on everything.
fn compare(game: &Game, viewer: &Viewer, data: &Json) -> bool {
    let found = viewer.run(&format!("{SURVEY}(rules.character({}))", script::json(data)));
    let problems = found["problems"].as_array().unwrap();
    let file = SourceFile::new("hero.yaml", data.to_string().replace('\u{2028}', "\\u2028"));
    let Some(character) = game.read_character(&file, &mut Report::default()) else {
        let refuses = |problem: &Json| problem["level"] != "warning" && !problem["check"].is_string();
        assert!(problems.iter().any(refuses), "{}: only the script accepts {data}", game.id);
        return false;
    };
    let mut values = vec![];
    derived_values(game, &Value::Record(character.clone()), &mut values);
    assert_eq!(found["values"], Json::from(values), "{}: {data}", game.id);
    let (mut expected, mut found) =
        (findings(game, &character), problems.iter().map(script_finding).collect::<BTreeSet<_>>());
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
    let mut script = Script::for_characters(game);
    script.all_derived();
    let viewer = Viewer::with_runtime(game, script);
    for character in game.world.refs(kind) {
        assert!(compare(game, &viewer, &character_data(&game.world, &character)));
    }
    let mut player = Player { game, random: Random(1) };
    let accepted = (0..20 * CHARACTERS).filter(|_| compare(game, &viewer, &player.record(kind))).take(CHARACTERS);
    assert_eq!(accepted.count(), CHARACTERS, "{}", game.id);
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
