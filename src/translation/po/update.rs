//! Brings a `.po` file into line with the texts that a game has now. No translation and no comment is dropped.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::likeness::Lookalikes;
use super::{Entry, PoFile};
use crate::translation::{Key, Needed};

const CHARSET: &str = "Content-Type: text/plain; charset=UTF-8";

/// It has an entry for each of `needed`, in order, and then the obsolete ones.
pub fn update(old: PoFile, needed: &[Needed], title: &str, language: &str) -> PoFile {
    let mut unused = by_key(old.entries);
    let mut entries: Vec<Entry> = vec![];
    for wanted in needed {
        let known = unused.get_mut(&(wanted.context.clone(), wanted.original.clone()));
        let mut entry = known.and_then(Option::take).unwrap_or_default();
        plurals_to_comments(&mut entry);
        (entry.context, entry.original, entry.is_obsolete) = (wanted.context.clone(), wanted.original.clone(), false);
        entry.notes = wanted.note.lines().flat_map(|line| [line, "\n"]).collect();
        entry.references = wanted.places.iter().map(|(path, line)| reference(path, *line)).collect();
        entry.previous = entry.previous.filter(|_| entry.is_fuzzy);
        entries.push(entry);
    }
    let new = entries.iter().filter(|entry| entry.place.is_none());
    let new: FxHashMap<_, _> = new.map(|entry| ((&entry.context, entry.references.trim()), &entry.original)).collect();
    // A translator may have typed over the original, where the game still has it.
    let is_typed_over = |old: &Entry| {
        let original = new.get(&(&old.context, old.references.trim()));
        original.is_some_and(|original| Lookalikes::among(vec![old.original.as_str()]).nearest(original).is_none())
    };
    let unused: Vec<Entry> =
        unused.into_values().flatten().filter(|old| old.holds_work() || is_typed_over(old)).collect();
    let is_carried_over = carry_over(&unused, &mut entries, needed);
    for (entry, _) in unused.into_iter().zip(is_carried_over).filter(|(_, is_carried_over)| !is_carried_over) {
        entries.push(Entry { is_obsolete: true, references: String::new(), ..entry });
    }
    PoFile { header: Some(header(old.header, title, language)), entries, trailing: old.trailing }
}

/// gettext sets off a name that has spaces with these marks.
fn reference(path: &str, line: usize) -> String {
    let path = path.replace(char::is_control, " ");
    if path.contains(' ') { format!("\u{2068}{path}\u{2069}:{line}\n") } else { format!("{path}:{line}\n") }
}

/// No text of a game has plural forms, but those that a translator gave it are their work.
fn plurals_to_comments(entry: &mut Entry) {
    for (_, form) in std::mem::take(&mut entry.plurals) {
        entry.comments.extend(form.lines().flat_map(|line| [line, "\n"]));
    }
}

/// gettext allows a text only once, even as obsolete. So a second translation of it is kept as a comment.
fn by_key(mut entries: Vec<Entry>) -> IndexMap<Key, Option<Entry>> {
    entries.sort_by_key(|entry| entry.is_obsolete);
    let mut all: IndexMap<Key, Option<Entry>> = IndexMap::new();
    for mut entry in entries {
        match all.entry((entry.context.clone(), entry.original.clone())).or_default() {
            Some(first) => {
                plurals_to_comments(first);
                plurals_to_comments(&mut entry);
                first.comments += &entry.comments;
                if !first.has_translation() {
                    (first.translation, first.is_fuzzy) = (entry.translation, true);
                } else if entry.translation != first.translation {
                    first.comments.extend(entry.translation.lines().flat_map(|line| [line, "\n"]));
                }
            }
            none => *none = Some(entry),
        }
    }
    all
}

/// Gives each new text the translation of the one that it was, as fuzzy. Tells which of `unused` were taken.
fn carry_over(unused: &[Entry], entries: &mut [Entry], needed: &[Needed]) -> Vec<bool> {
    let mut by_context: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    let (mut by_text, mut by_note) = (FxHashMap::default(), FxHashMap::default());
    for (at, old) in unused.iter().enumerate().rev().filter(|(_, old)| old.has_translation()) {
        by_context.entry(&old.context).or_default().push(at);
        by_text.insert(old.original.as_str(), at);
        // The note of a name, a label or a value says whose it is. That of a paragraph fits many.
        if !old.is_obsolete && old.context.contains(' ') && old.notes.contains('`') {
            by_note.insert((old.context.as_str(), old.notes.as_str()), at);
        }
    }
    let lookalikes = by_context.iter().map(|(context, places)| {
        (*context, Lookalikes::among(places.iter().map(|at| unused[*at].original.as_str()).collect()))
    });
    let (lookalikes, mut is_taken): (FxHashMap<_, _>, _) = (lookalikes.collect(), vec![false; unused.len()]);
    // An entry that has a place in the file was there before, and its translator has left it as it is.
    for (entry, wanted) in entries.iter_mut().zip(needed).filter(|(entry, _)| entry.place.is_none()) {
        let context = wanted.context.as_str();
        let alike = || Some(by_context.get(context)?[lookalikes[context].nearest(&wanted.original)?]);
        let found = by_note.get(&(context, entry.notes.as_str())).or(by_text.get(wanted.original.as_str())).copied();
        let Some(at) = found.or_else(alike) else { continue };
        let old = &unused[at];
        let previous = old.previous.clone().filter(|_| old.is_fuzzy);
        entry.previous = Some(previous.unwrap_or_else(|| (old.context.clone(), old.original.clone())));
        (entry.translation, entry.comments) = (old.translation.clone(), old.comments.clone());
        (entry.flags, entry.is_fuzzy) = (old.flags.clone(), true);
        // One that is obsolete already stays, in case its text comes back.
        is_taken[at] |= !old.is_obsolete;
    }
    is_taken
}

/// The old one, with any line that `msgfmt --check` would miss.
fn header(old: Option<Entry>, title: &str, language: &str) -> Entry {
    let mut header = old.unwrap_or_default();
    let is_charset = |line: &str| line.starts_with("Content-Type:");
    let lines = header.translation.lines().map(|line| if is_charset(line) { CHARSET } else { line });
    let mut lines: Vec<String> = lines.map(str::to_owned).collect();
    let usual: [&str; 9] = [
        &format!("Project-Id-Version: {}", title.replace('\n', " ")),
        "PO-Revision-Date: ",
        "Last-Translator: ",
        "Language-Team: ",
        &format!("Language: {}", language.replace('-', "_")),
        "MIME-Version: 1.0",
        CHARSET,
        "Content-Transfer-Encoding: 8bit",
        // Where Poedit looks for the lines that entries name.
        "X-Poedit-Basepath: ..",
    ];
    for line in usual {
        let name = line.split_inclusive(':').next().unwrap_or(line);
        if !lines.iter().any(|known| known.starts_with(name)) {
            lines.push(line.to_owned());
        }
    }
    header.translation = lines.into_iter().map(|line| line + "\n").collect();
    header
}
