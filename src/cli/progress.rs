//! Word of a long build.

use std::io::{IsTerminal, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::console::remark;

/// Runs `work`, and says what is going on if it takes long: on a terminal with a running clock, else once.
pub fn with_progress<T>(doing: &str, work: impl FnOnce() -> T) -> T {
    let (done, waiting) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let (start, mut shown) = (Instant::now(), false);
            let on_terminal = std::io::stderr().is_terminal();
            while waiting.recv_timeout(Duration::from_secs(if on_terminal { 1 } else { 5 }))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                if on_terminal {
                    drop(write!(std::io::stderr(), "\r{doing}… {} s", start.elapsed().as_secs()));
                } else if !shown {
                    remark(format!("{doing}…"));
                }
                shown = true;
            }
            if shown && on_terminal {
                drop(write!(std::io::stderr(), "\r{}\r", " ".repeat(doing.chars().count() + 12)));
            }
        });
        let result = work();
        drop(done);
        result
    })
}
