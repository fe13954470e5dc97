//! Where a phrase's own words meet what fills a hole: "de le" becomes "du", and "de Agilité" "d’Agilité".

use std::sync::Arc;

use super::{Catalogue, pieces};

#[derive(Clone, Default)]
pub(super) struct Seams(Vec<Seam>);

#[derive(Clone)]
struct Seam {
    /// The word before the hole, with the space after it.
    before: String,
    /// How the filling may begin, in lower case.
    beginnings: Vec<String>,
    /// Takes the place of `before`, and of the beginning too if `merges`.
    result: String,
    merges: bool,
}

impl Seam {
    /// `de le>du`
    fn contraction(rule: &str) -> Option<Seam> {
        let (words, result) = rule.trim().split_once('>')?;
        let (before, after) = words.split_once(' ')?;
        Some(Seam { before: format!("{before} "), beginnings: vec![after.into()], result: result.into(), merges: true })
    }

    /// `de>d’ le>l’: a e i`
    fn elisions(group: &str) -> impl Iterator<Item = Seam> {
        let (rules, beginnings) = group.split_once(':').unwrap_or_default();
        rules.split_whitespace().filter_map(|rule| rule.split_once('>')).map(move |(before, result)| Seam {
            before: format!("{before} "),
            beginnings: beginnings.split_whitespace().map(str::to_owned).collect(),
            result: if result.ends_with(['’', '\'']) { result.to_owned() } else { format!("{result} ") },
            merges: false,
        })
    }

    /// How many bytes of `filling` it takes in, if it applies.
    fn takes(&self, own_words: &str, filling: &str) -> Option<usize> {
        if own_words.strip_suffix(&self.before)?.ends_with(char::is_alphabetic) {
            return None;
        }
        if self.merges {
            let is_whole = |rest: &str| rest.is_empty() || rest.starts_with(' ');
            return self
                .beginnings
                .iter()
                .find(|words| filling.strip_prefix(*words).is_some_and(is_whole))
                .map(String::len);
        }
        let begins_with = |letters: &String| {
            filling.chars().flat_map(char::to_lowercase).take(letters.chars().count()).eq(letters.chars())
        };
        self.beginnings.iter().any(begins_with).then_some(0)
    }
}

impl Catalogue {
    pub(super) fn read_seams(&mut self) {
        let contractions = self.word("grammar.contractions").split(',').filter_map(Seam::contraction);
        let seams = contractions.chain(self.word("grammar.elisions").split(';').flat_map(Seam::elisions)).collect();
        Arc::make_mut(&mut self.0).seams = Seams(seams);
    }

    /// Adds `phrase` to `said`, with what `fill_hole` writes for each of its holes.
    pub fn fill(&self, phrase: &str, said: &mut String, mut fill_hole: impl FnMut(&str, &mut String)) {
        for (words, hole) in pieces(phrase) {
            said.push_str(words);
            let Some(hole) = hole else { continue };
            let at = said.len();
            fill_hole(hole, said);
            let found = self.0.seams.0.iter().find_map(|seam| Some((seam, seam.takes(words, &said[at..])?)));
            if let Some((seam, taken)) = found {
                said.replace_range(at - seam.before.len()..at + taken, &seam.result);
            }
        }
    }
}
