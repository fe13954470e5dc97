/// A build makes many small strings on every core, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const LARGEST_POOLED_KIB: std::ffi::c_long = 8 << 10;
const RESERVED_KIB: std::ffi::c_long = 64 << 10;
const KEPT_FREE_MILLISECONDS: std::ffi::c_long = 60_000;

fn main() -> std::process::ExitCode {
    // Larger blocks go back to the system when they are freed, and leave no gaps that count against a cap on memory.
    mimalloc::option_set(mimalloc::sys::mi_option_arena_max_object_size, LARGEST_POOLED_KIB);
    // What is reserved and never used counts against such a cap too.
    mimalloc::option_set(mimalloc::sys::mi_option_arena_reserve, RESERVED_KIB);
    // `serve` and `lsp` soon need again what they free, and to get it from the system anew takes a tenth of a build.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, KEPT_FREE_MILLISECONDS);
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    share_one_arena();
    rulesmith::run(std::env::args_os())
}

/// glibc would reserve 64 MiB for each thread's own few allocations, all of which counts against a cap on memory.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn share_one_arena() {
    use std::ffi::c_int;

    const M_ARENA_MAX: c_int = -8;
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    mallopt(M_ARENA_MAX, 1);
}
