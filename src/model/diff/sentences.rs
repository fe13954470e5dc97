//! The sentences that differ between two printings of a text.

use rustc_hash::FxHashSet;
use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices, diff_ratio};
use unicode_segmentation::UnicodeSegmentation;

/// How many new sentences are tried as the successor of an old one.
const MOST_TRIED: usize = 10;
/// The share of their words that a sentence and its successor have in common.
const ALIKE: f32 = 0.5;
/// What stands between the cells of a table's row, which is quoted whole.
const BETWEEN_CELLS: &str = " · ";

/// Words as readers see them, under their heading if they have one. Each paragraph, item and row is a line.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Section {
    pub heading: String,
    pub text: String,
}

#[derive(Serialize)]
pub struct Quote {
    /// The heading that it stands under, or nothing.
    pub under: String,
    pub old: Option<String>,
    pub new: Option<String>,
}

struct Sentence<'a> {
    text: &'a str,
    /// `None` for a heading itself.
    under: Option<&'a str>,
    /// Counting through the whole text.
    line: usize,
}

/// An item that only gets another number has not changed.
fn without_bullet(line: &str) -> &str {
    let is_number = |mark: &str| mark.strip_suffix('.').is_some_and(|number| number.parse::<u32>().is_ok());
    line.split_once(' ').filter(|(mark, _)| ["•", "–"].contains(mark) || is_number(mark)).map_or(line, |(_, rest)| rest)
}

/// Of the sections that `others` does not have too, wherever they stand there.
fn sentences<'a>(sections: &'a [Section], others: &[Section]) -> Vec<Sentence<'a>> {
    let (others, mut sentences) = (others.iter().collect::<FxHashSet<_>>(), vec![]);
    for Section { heading, text } in sections.iter().filter(|section| !others.contains(section)) {
        sentences.push(Sentence { text: heading, under: None, line: sentences.len() });
        for words in text.lines().map(without_bullet) {
            let (line, is_row) = (sentences.len(), words.contains(BETWEEN_CELLS));
            let parts = if is_row { vec![words] } else { words.split_sentence_bounds().collect() };
            sentences.extend(parts.into_iter().map(|text| Sentence { text, under: Some(heading.as_str()), line }));
        }
    }
    sentences.retain(|sentence| !sentence.text.trim().is_empty());
    sentences
}

fn plain(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

fn are_alike(old: &Sentence, new: &Sentence) -> bool {
    let [before, after] = [old, new].map(|sentence| sentence.text.unicode_words().collect::<Vec<_>>());
    let ratio = || diff_ratio(&capture_diff_slices(Algorithm::Myers, &before, &after), before.len(), after.len());
    old.under.is_some() == new.under.is_some() && ratio() >= ALIKE
}

fn quote(old: &[Sentence], new: &[Sentence]) -> Quote {
    let words = |some: &[Sentence]| plain(&some.iter().map(|sentence| sentence.text).collect::<String>());
    let [before, after] = [old, new].map(|some| (!some.is_empty()).then(|| words(some)));
    let under = new.iter().chain(old).find_map(|sentence| sentence.under);
    Quote { under: under.unwrap_or_default().to_owned(), old: before, new: after }
}

/// Sentences that have given way to others quite unlike them, a paragraph at a time.
fn replaced(old: &[Sentence], new: &[Sentence], quotes: &mut Vec<Quote>) {
    let [old, new] = [old, new].map(|some| some.chunk_by(|a, b| a.line == b.line).collect::<Vec<_>>());
    if let ([before], [after]) = (&old[..], &new[..])
        && before[0].under.is_some() == after[0].under.is_some()
    {
        return quotes.push(quote(before, after));
    }
    // A heading that comes or goes is named with its sentences.
    quotes.extend(old.iter().filter(|some| some[0].under.is_some()).map(|some| quote(some, &[])));
    quotes.extend(new.iter().filter(|some| some[0].under.is_some()).map(|some| quote(&[], some)));
}

/// Pairs each sentence with its successor, if it has one.
fn reworded(old: &[Sentence], mut new: &[Sentence], quotes: &mut Vec<Quote>) {
    let mut told = 0;
    for (at, sentence) in old.iter().enumerate() {
        if let Some(heir) = new.iter().take(MOST_TRIED).position(|heir| are_alike(sentence, heir)) {
            replaced(&old[told..at], &new[..heir], quotes);
            quotes.push(quote(&old[at..=at], &new[heir..=heir]));
            (told, new) = (at + 1, &new[heir + 1..]);
        }
    }
    replaced(&old[told..], new, quotes);
}

pub fn quotes(old: &[Section], new: &[Section]) -> Vec<Quote> {
    let (old, new, mut quotes) = (sentences(old, new), sentences(new, old), vec![]);
    let [before, after] = [&old, &new].map(|all| all.iter().map(|sentence| plain(sentence.text)).collect::<Vec<_>>());
    for step in capture_diff_slices(Algorithm::Patience, &before, &after) {
        if step.tag() != DiffTag::Equal {
            reworded(&old[step.old_range()], &new[step.new_range()], &mut quotes);
        }
    }
    quotes
}

impl Quote {
    /// The old words and the new, in runs that each say whether they differ. None does if nearly all would.
    pub fn marked(&self) -> [Vec<(String, bool)>; 2] {
        let [old, new] =
            [&self.old, &self.new].map(|text| text.iter().flat_map(|text| text.split(' ')).collect::<Vec<_>>());
        let steps = capture_diff_slices(Algorithm::Myers, &old, &new);
        let is_marked = diff_ratio(&steps, old.len(), new.len()) >= ALIKE;
        let mut runs = [vec![], vec![]];
        for step in steps {
            for (runs, words) in runs.iter_mut().zip([&old[step.old_range()], &new[step.new_range()]]) {
                if !words.is_empty() {
                    runs.push((words.join(" "), is_marked && step.tag() != DiffTag::Equal));
                }
            }
        }
        runs
    }
}
