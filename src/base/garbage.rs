//! Puts off freeing what is large until its memory is wanted, since that takes a tenth of a build. A command that ends
//! first never has to.

use std::sync::{Mutex, PoisonError};

static WAITING: Mutex<Vec<Box<dyn Send>>> = Mutex::new(vec![]);

pub fn put_out(value: impl Send + 'static) {
    WAITING.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(value));
}

pub fn collect() {
    let waiting = std::mem::take(&mut *WAITING.lock().unwrap_or_else(PoisonError::into_inner));
    drop(waiting);
}
