//! Decides which documents Typst may set at once. It keeps few cores busy, but a long book takes most of a gigabyte.

use std::sync::{Condvar, Mutex, PoisonError};

use super::world::locked;

/// In bytes of Typst's source: about a hundred pages.
const MOST_WEIGHT: usize = 600_000;

/// Typst's caches serve all documents and are emptied only when none is being set, so a weight counts until then.
struct Shift {
    documents: usize,
    weight: usize,
}

static SHIFT: Mutex<Shift> = Mutex::new(Shift { documents: 0, weight: 0 });
static ENDED: Condvar = Condvar::new();

/// A document's place in the shift, until it is dropped.
pub struct Turn {
    pub is_alone: bool,
}

impl Turn {
    pub fn alone() -> Turn {
        Turn::wait_for(MOST_WEIGHT + 1)
    }

    pub fn wait_for(weight: usize) -> Turn {
        let is_full = |shift: &mut Shift| shift.documents > 0 && shift.weight + weight > MOST_WEIGHT;
        let mut shift = ENDED.wait_while(locked(&SHIFT), is_full).unwrap_or_else(PoisonError::into_inner);
        let is_alone = shift.documents == 0 && weight > MOST_WEIGHT / 2;
        shift.documents += 1;
        shift.weight += if is_alone { MOST_WEIGHT } else { weight };
        Turn { is_alone }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let mut shift = locked(&SHIFT);
        shift.documents -= 1;
        if shift.documents == 0 {
            typst::comemo::evict(0);
            shift.weight = 0;
            ENDED.notify_all();
        }
    }
}
