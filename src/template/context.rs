//! Builds the values that a page's template sees.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use tera::value::Key;

/// Serializing a map would lose which of its texts are already escaped.
pub fn object<const N: usize>(entries: [(&'static str, tera::Value); N]) -> tera::Value {
    entries.into_iter().map(|(key, value)| (Key::Str(key), value)).collect::<tera::Map>().into()
}

pub fn list(items: impl IntoIterator<Item = tera::Value>) -> tera::Value {
    items.into_iter().collect::<Vec<_>>().into()
}

pub fn safe(escaped: &str) -> tera::Value {
    tera::Value::safe_string(escaped)
}

/// A map with the keys of another.
pub fn with_values(keys: &tera::Map, values: impl IntoIterator<Item = tera::Value>) -> tera::Value {
    let mut map = keys.clone();
    for (slot, value) in map.values_mut().zip(values) {
        *slot = value;
    }
    map.into()
}

/// A key that threads can copy without counting references to it, which would slow each other. Its name is never freed.
pub fn lasting_key(name: &str) -> Key<'static> {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let lasting = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
    names.insert(lasting);
    Key::Str(lasting)
}
