//! Carries a renaming into the holes, links and contexts of `.po` files, so that what was translated stays so.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::plan::Plan;
use super::renaming::Renaming;
use super::trial::Trial;
use crate::base::SourceFile;
use crate::formula::is_word_part;
use crate::lsp::survey::Symbol;
use crate::lsp::workspace::{Workspace, real};
use crate::source::Sources;
use crate::source::rewrite::{Edit, apply};
use crate::translation::po::{self, Entry};

/// What is left of a text however it is wrapped and quoted.
fn letters(text: &str) -> String {
    text.chars().filter(|letter| is_word_part(*letter) || "{[".contains(*letter)).collect()
}

fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices(is_word_part).map(|(at, _)| at).filter(|at| !text[..*at].ends_with(is_word_part))
}

/// The holes and the addresses of links, which a translation has as its original does.
fn fixed_parts(text: &str) -> Vec<Range<usize>> {
    let (mut parts, mut at) = (vec![], 0);
    while let Some(start) = text[at..].find(['{', '[', ']']).map(|offset| at + offset) {
        let length = match text.get(start..start + 2) {
            Some("{{") => text[start..].find("}}"),
            Some("[[") => text[start..].find([']', '|']),
            Some("](") => text[start..].find(')'),
            _ => Some(0),
        };
        let Some(length) = length else { break };
        parts.extend((length > 0).then_some(start..start + length));
        at = start + length.max(1);
    }
    parts
}

/// What the renaming does to the prose of one file.
struct Rewording {
    /// The letters of the file.
    before: String,
    after: String,
    /// By the letters of a fixed part: the number of each word that changes, its text, and the new text.
    parts: FxHashMap<String, Vec<(usize, String, String)>>,
}

impl Rewording {
    fn of(file: &SourceFile, edits: &[Edit]) -> Option<Self> {
        let (text, mut parts) = (&file.text, FxHashMap::default());
        for part in fixed_parts(text) {
            let later = &edits[edits.partition_point(|edit| edit.range.start < part.start)..];
            let inside = later.iter().take_while(|edit| edit.range.end <= part.end).map(|edit| {
                let word = word_starts(&text[part.start..edit.range.start]).count();
                (word, text[edit.range.clone()].to_owned(), edit.text.clone())
            });
            let inside: Vec<_> = inside.collect();
            if !inside.is_empty() {
                parts.insert(letters(&text[part]), inside);
            }
        }
        Some(Rewording { before: letters(text), after: letters(&apply(text, edits)?), parts })
    }

    fn applied(&self, text: &str) -> Option<String> {
        let mut edits = vec![];
        for part in fixed_parts(text) {
            for (word, old, new) in self.parts.get(&letters(&text[part.clone()])).into_iter().flatten() {
                let start = part.start + word_starts(&text[part.clone()]).nth(*word)?;
                edits.push(
                    text[start..]
                        .starts_with(old)
                        .then(|| Edit { range: start..start + old.len(), text: new.clone() })?,
                );
            }
        }
        apply(text, &edits)
    }

    /// `None` unless the entry is for a text of this file that changes.
    fn entry(&self, entry: &Entry) -> Option<Entry> {
        let original = self.applied(&entry.original).filter(|new| *new != entry.original)?;
        if !self.before.contains(&letters(&entry.original)) || !self.after.contains(&letters(&original)) {
            return None;
        }
        Some(Entry { original, translation: self.applied(&entry.translation)?, ..entry.clone() })
    }
}

/// The new context of an entry, and whether something else may still have the old one.
fn new_context(context: &str, renaming: &Renaming) -> Option<(String, bool)> {
    let ((first, second), new) = (context.split_once(' ')?, &renaming.new);
    match &renaming.symbol {
        Symbol::Kind(old) if first == old && second != "choice" => {
            Some((format!("{new} {second}"), ["game", "part", "example", "rules", "waiver"].contains(&first)))
        }
        Symbol::Member(kind, old) if first == kind && second == old => Some((format!("{kind} {new}"), false)),
        Symbol::Member(_, old) if first == old && second == "choice" => Some((format!("{new} choice"), true)),
        _ => None,
    }
}

/// Adds their edits to those of the `plan`.
pub fn follow(plan: &mut Plan, renaming: &Renaming, games: &[Trial], workspace: &Workspace) {
    let (sources, mut paths) = (workspace.sources(), vec![]);
    for game in games {
        sources.walk(&game.snapshot.folder().join("translations"), &mut |path, _| {
            paths.extend(path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("po")).then(|| real(path)));
            false
        });
    }
    if paths.is_empty() {
        return;
    }
    let rewordings: Vec<_> = plan.edits.values().filter_map(|(file, edits)| Rewording::of(file, edits)).collect();
    let untouched =
        games.iter().flat_map(|game| &game.surveys).filter(|(part, _)| !plan.edits.contains_key(&part.path));
    let left: String = untouched
        .map(|(part, _)| letters(&part.file.text))
        .chain(rewordings.iter().map(|it| it.after.clone()))
        .collect();
    for (path, file) in paths.into_iter().filter_map(|path| Some((path.clone(), workspace.file(&path)?))) {
        let Ok(mut translation) = po::read(&file) else { continue };
        let key = |entry: &Entry| (entry.context.clone(), entry.original.clone());
        let current = translation.entries.iter().filter(|entry| !entry.is_obsolete);
        let (mut taken, mut has_changed): (FxHashSet<_>, _) = (current.map(key).collect(), false);
        for old in std::mem::take(&mut translation.entries) {
            let reworded = rewordings.iter().find_map(|rewording| rewording.entry(&old));
            let (context, may_stay) = new_context(&old.context, renaming).unwrap_or((old.context.clone(), true));
            let stays = may_stay && (reworded.is_none() || left.contains(&letters(&old.original)));
            let new = Entry { context, ..reworded.unwrap_or_else(|| old.clone()) };
            let is_new = !old.is_obsolete && taken.insert(key(&new));
            translation.entries.extend((stays || !is_new).then_some(old));
            translation.entries.extend(is_new.then_some(new));
            has_changed |= is_new;
        }
        if has_changed {
            let whole = Edit { range: 0..file.text.len(), text: translation.to_string() };
            plan.edits.insert(path, (file, vec![whole]));
        }
    }
}
