//! Finds the text that a changed one was, without comparing every pair.

use rustc_hash::FxHashMap;

/// The share of their runs of three letters that two texts must have in common.
const LEAST_LIKENESS: f64 = 0.5;
/// How many of a text's rarest runs are looked up, and how many of the texts that have each.
const MOST_RUNS: usize = 24;
const MOST_HOLDERS: usize = 32;
const FINALISTS: usize = 4;

type Run = [char; 3];

/// Sorted, and each once.
fn runs(text: &str) -> Vec<Run> {
    let letters: Vec<char> = format!(" {} ", text.to_lowercase()).chars().collect();
    let mut runs: Vec<Run> = letters.windows(3).map(|run| [run[0], run[1], run[2]]).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}

pub struct Lookalikes<'a> {
    texts: Vec<&'a str>,
    holders: FxHashMap<Run, Vec<u32>>,
}

impl<'a> Lookalikes<'a> {
    pub fn among(texts: Vec<&'a str>) -> Self {
        let mut holders: FxHashMap<Run, Vec<u32>> = FxHashMap::default();
        for (text, at) in texts.iter().zip(0..) {
            runs(text).into_iter().for_each(|run| holders.entry(run).or_default().push(at));
        }
        Lookalikes { texts, holders }
    }

    /// The place of the text that is most like `text`, if any is near.
    pub fn nearest(&self, text: &str) -> Option<usize> {
        let own = runs(text);
        let mut holders: Vec<&Vec<u32>> = own.iter().filter_map(|run| self.holders.get(run)).collect();
        holders.sort_by_key(|holders| holders.len());
        let mut votes: Vec<u32> =
            holders.iter().take(MOST_RUNS).flat_map(|all| all.iter().take(MOST_HOLDERS)).copied().collect();
        votes.sort_unstable();
        let mut finalists: Vec<&[u32]> = votes.chunk_by(|a, b| a == b).collect();
        finalists.sort_by_key(|votes| std::cmp::Reverse(votes.len()));
        let scored = finalists.iter().take(FINALISTS).rev().map(|votes| {
            let other = runs(self.texts[votes[0] as usize]);
            let shared = other.iter().filter(|run| own.binary_search(run).is_ok()).count();
            (2.0 * shared as f64 / (own.len() + other.len()) as f64, votes[0] as usize)
        });
        scored.filter(|(likeness, _)| *likeness >= LEAST_LIKENESS).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at)
    }
}
