//! The values in `tests/acceptance/`, which were worked out apart from the compiler.

use rulesmith::Game;
use serde_json::Value;

use crate::support::{LANTERN, Project, in_repository};

pub fn values_hold(game: &str, expected: &str) {
    let folder = in_repository(game);
    let game = Game::load(&folder).unwrap_or_else(|problems| panic!("{}", problems[0]));
    let expected: Value = serde_yaml::from_str(&std::fs::read_to_string(in_repository(expected)).unwrap()).unwrap();
    let compare = |values: &Value, character: Option<&std::path::Path>| {
        for (formula, expected) in values.as_object().unwrap() {
            let value = game.evaluate(formula, character).unwrap_or_else(|problems| panic!("{}", problems[0]));
            assert_eq!(serde_json::from_str::<Value>(value.json()).unwrap(), *expected, "{formula} for {character:?}");
        }
    };
    compare(&expected["values"], None);
    expected.get("odds").into_iter().for_each(|odds| compare(odds, None));
    let scratch = Project::empty();
    for case in expected["characters"].as_array().unwrap() {
        let file = match &case["character"] {
            Value::String(path) => folder.join(path),
            written => scratch.write("player.yaml", serde_yaml::to_string(written).unwrap()).path("player.yaml"),
        };
        compare(&case["values"], Some(&file));
    }
}

#[test]
fn lantern_has_its_values() {
    values_hold(LANTERN, "tests/acceptance/lantern.yaml");
}

#[test]
fn warden_has_its_values() {
    values_hold(crate::support::WARDEN, "tests/acceptance/warden.yaml");
}

macro_rules! bundled_games {
    ($($test:ident $name:literal),*) => {$(
        mod $test {
            #[test]
            fn has_its_values() {
                super::values_hold(concat!("content/", $name), concat!("tests/acceptance/", $name, ".yaml"));
            }

            #[test]
            fn builds_with_no_warning() {
                let problems = crate::support::bundled($name).check();
                assert!(problems.is_empty(), "{}", problems[0]);
            }
        }
    )*};
}

bundled_games!(
    tamriel_d20 "tamriel-d20",
    tamriel_2d6 "tamriel-2d6",
    tamriel_abilities "tamriel-abilities",
    tamriel_d100 "tamriel-d100",
    prowess "prowess"
);
