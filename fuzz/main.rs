#![no_main]

use std::sync::LazyLock;

static TARGET: LazyLock<String> = LazyLock::new(|| std::env::var("FUZZ_TARGET").expect("fuzz/run sets FUZZ_TARGET"));

fn write_seeds() {
    let corpus = std::env::var("FUZZ_CORPUS").expect("fuzz/run sets FUZZ_CORPUS");
    for (at, seed) in rulesmith::fuzz::seeds(&TARGET).iter().enumerate() {
        std::fs::write(format!("{corpus}/seed-{at}"), seed).expect("the corpus is writable");
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| {
    rulesmith::fuzz::run(&TARGET, &String::from_utf8_lossy(input));
});
