//! The two functions that libFuzzer calls. A panic cannot leave them, so it aborts, which libFuzzer reports.

#![no_main]

use std::ffi::{c_int, c_void};
use std::sync::LazyLock;

static TARGET: LazyLock<String> = LazyLock::new(|| std::env::var("FUZZ_TARGET").expect("fuzz/run sets FUZZ_TARGET"));

#[unsafe(export_name = "LLVMFuzzerInitialize")]
extern "C" fn write_seeds(_: *mut c_void, _: *mut c_void) -> c_int {
    let corpus = std::env::var("FUZZ_CORPUS").expect("fuzz/run sets FUZZ_CORPUS");
    for (at, seed) in rulesmith::fuzz::seeds(&TARGET).iter().enumerate() {
        std::fs::write(format!("{corpus}/seed-{at}"), seed).expect("the corpus is writable");
    }
    0
}

#[unsafe(export_name = "LLVMFuzzerTestOneInput")]
unsafe extern "C" fn run(start: *const u8, length: usize) -> c_int {
    // SAFETY: libFuzzer gives `length` bytes, which last until this returns.
    let input = if length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start, length) } };
    rulesmith::fuzz::run(&TARGET, &String::from_utf8_lossy(input));
    0
}
