//! A named test for each worked example in `content/`, which `build.rs` lists.

use crate::support::bundled;

fn example_passes(game: &str, id: &str) {
    let results = bundled(game).test();
    let (_, failures) = results.iter().find(|(found, _)| found == id).expect("the example is in the game");
    assert!(failures.is_empty(), "{}", failures[0]);
}

include!(concat!(env!("OUT_DIR"), "/example_tests.rs"));
