//! Hints that name the nearest known word.

use std::cmp::Ordering;
use std::sync::Arc;

/// The candidate that `word` is most likely a misspelling of.
pub fn nearest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<String> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    if length > crate::base::limits::ID_BYTES {
        return None;
    }
    let allowed = (length / 3).max(1);
    // Bounded, so that thousands of mistakes in a huge game are still reported quickly.
    let scored = candidates.into_iter().take(2_000).filter_map(|candidate| {
        let lower = candidate.as_ref().to_lowercase();
        let shared = length.min(lower.len());
        if shared >= 4 && (lower.starts_with(&word) || word.starts_with(&lower) || lower.ends_with(&word)) {
            return Some((lower.len().abs_diff(word.len()).min(allowed + 1), candidate));
        }
        let distance =
            (lower.len().abs_diff(word.len()) <= allowed * 2).then(|| strsim::osa_distance(&word, &lower))?;
        (distance <= allowed && distance < length).then_some((distance, candidate))
    });
    scored.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate.as_ref().to_owned())
}

/// Names the nearest candidate, or else lists the first few.
pub fn did_you_mean<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S> + Clone) -> String {
    const LISTED: usize = 14;
    if let Some(near) = nearest(word, candidates.clone()) {
        return format!("did you mean `{near}`?");
    }
    let mut names: Vec<String> = vec![];
    for name in candidates.into_iter().map(|candidate| format!("`{}`", candidate.as_ref())) {
        if names.len() > LISTED {
            break;
        }
        names.extend(Some(name).filter(|name| !names.contains(name)));
    }
    match names.len() {
        0 => "there are none yet; add it first".to_owned(),
        1 => format!("the only choice is {}", names[0]),
        n if n > LISTED => format!("the choices include {}", names[..LISTED].join(", ")),
        _ => format!("the choices are {}", names.join(", ")),
    }
}

/// Many words, sorted by their starts and by their ends. A slip leaves one or the other whole, so the word that was
/// meant stands near it in one of the two orders.
pub struct Spellings([Vec<Arc<str>>; 2]);

impl Spellings {
    const ORDERS: [fn(&str, &str) -> Ordering; 2] = [|a, b| a.cmp(b), |a, b| a.bytes().rev().cmp(b.bytes().rev())];
    const NEIGHBOURS: usize = 20;

    pub fn of(words: Vec<Arc<str>>) -> Self {
        Spellings(Self::ORDERS.map(|order| {
            let mut sorted = words.clone();
            sorted.sort_unstable_by(|a, b| order(a, b));
            sorted
        }))
    }

    pub fn around(&self, word: &str) -> Vec<&Arc<str>> {
        let windows = self.0.iter().zip(Self::ORDERS).map(|(sorted, order)| {
            let at = sorted.partition_point(|known| order(known, word).is_lt());
            &sorted[at.saturating_sub(Self::NEIGHBOURS)..sorted.len().min(at + Self::NEIGHBOURS)]
        });
        windows.flatten().collect()
    }
}
