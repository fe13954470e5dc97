//! How long a render may take, and which renders are under way.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::base::diagnostic::Diagnostic;
use crate::base::{Span, limits};

static SECONDS: LazyLock<u64> = LazyLock::new(|| {
    let given = std::env::var("RULESMITH_TEMPLATE_SECONDS").ok().and_then(|seconds| seconds.parse().ok());
    given.unwrap_or(limits::TEMPLATE_SECONDS)
});

pub fn template_seconds() -> u64 {
    *SECONDS
}

static UNDER_WAY: Mutex<Vec<(Instant, Span)>> = Mutex::new(vec![]);

fn under_way() -> MutexGuard<'static, Vec<(Instant, Span)>> {
    UNDER_WAY.lock().unwrap_or_else(PoisonError::into_inner)
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// While this is on, every render fails as if it were overdue. It is for work whose result no one wants any more.
pub fn interrupt_renders(is_on: bool) {
    INTERRUPTED.store(is_on, Ordering::SeqCst);
}

pub fn renders_are_interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

/// Lasts as long as a render.
pub struct Deadline((Instant, Span));

impl Deadline {
    pub fn start(template: &Span) -> Self {
        let entry = (Instant::now(), template.clone());
        under_way().push(entry.clone());
        Deadline(entry)
    }

    pub fn check(&self) -> Result<(), Diagnostic> {
        let (start, _) = &self.0;
        if start.elapsed() <= Duration::from_secs(*SECONDS) && !renders_are_interrupted() {
            return Ok(());
        }
        Err(Diagnostic::limit("this template takes too long to render", format!("{} seconds", *SECONDS))
            .with_hint("look for loops inside loops, and filter with `records(kind=…, where=…)` instead"))
    }
}

impl Drop for Deadline {
    fn drop(&mut self) {
        let mut renders = under_way();
        if let Some(at) = renders.iter().position(|entry| *entry == self.0) {
            renders.remove(at);
        }
    }
}

/// The file of a render that has run longer than `seconds`, if one has.
pub fn slow_template(seconds: u64) -> Option<String> {
    let renders = under_way();
    let (_, template) = renders.iter().find(|(start, _)| start.elapsed() > Duration::from_secs(seconds))?;
    Some(template.path().to_owned())
}
