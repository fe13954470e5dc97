//! Gathers the chapters of a game from its layers, in reading order.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;

use super::parts::Part;
use super::{Game, HOUSE_RULES, Settings, front_matter};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::base::{Asset, Collation, SourceFile, Text, portable_stem, without_comments};
use crate::language::Catalogue;
use crate::source::{Layer, text_of};

pub struct Chapter {
    pub file: Arc<SourceFile>,
    /// What stands below its front matter, less its comments.
    pub text: Text,
    /// From its front matter.
    pub title: Option<String>,
    /// Its file's name as a title.
    pub name: String,
    /// The name of its pages, less their endings. The pages of all parts share one folder.
    pub stem: String,
    /// Its place in the settings' `parts`.
    pub part: Option<usize>,
    /// Counted through the book, unless its front matter says `numbered: false`.
    pub number: Option<usize>,
}

/// Each by its path inside `book/`.
pub type Chapters = IndexMap<String, Chapter>;
pub type Drafts = BTreeMap<String, Text>;

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

fn stem_of(path: &str) -> &str {
    &path[..path.len() - ".md".len()]
}

pub fn gather(layers: &[Layer], settings: &Settings, words: &Catalogue, report: &mut Report) -> (Chapters, Drafts) {
    let part_of = |path: &str| settings.parts.iter().position(|part| *part.folder == *folder_of(path));
    let mut files = BTreeMap::new();
    for layer in layers {
        let in_parts = layer.filed.iter().filter(|(path, _)| part_of(path).is_some());
        let in_parts = in_parts.map_while(|(path, file)| {
            report.ok(layer.room.take_text(file.size()).map_err(|problem| problem.at(&file.span())))?;
            Some(report.ok(text_of(file)).map(|text| (path.clone(), text)))
        });
        for (path, file) in layer.chapters.clone().into_iter().chain(in_parts.flatten()) {
            // A variant's empty chapter removes the original's.
            if files.remove(&path).is_none() || !file.text.trim().is_empty() {
                files.insert(path, file);
            }
        }
    }
    check_folders(layers, &settings.parts, report);
    if layers.len() > 1 {
        let mut title = crate::base::escape::markdown(words.word("book.house_rules")).replace('{', "&#123;");
        // So that its anchor is the same in every language.
        let english = Catalogue::english().word("book.house_rules");
        if title != english {
            title.extend([crate::translation::ORIGINAL_TITLE, english]);
        }
        let listing =
            || SourceFile::new(format!("(default) book/{HOUSE_RULES}"), format!("# {title}\n\n{{{{ changes() }}}}\n"));
        files.entry(HOUSE_RULES.to_owned()).or_insert_with(listing);
    }
    let (mut chapters, mut drafts) = (Chapters::new(), Drafts::new());
    for (path, file) in files {
        let (front, text) = front_matter::split(&file, report);
        if front.is_draft {
            drafts.insert(path, text);
        } else {
            let (stem, part) = (portable_stem(&stem_of(&path).replace('/', "-")).into_owned(), part_of(&path));
            let text = without_comments(&text, report);
            let name = super::parts::title_of(stem_of(&path));
            let number = (!front.is_unnumbered).then_some(0);
            chapters.insert(path, Chapter { file, text, title: front.title, name, stem, part, number });
        }
    }
    put_in_order(&mut chapters, settings);
    for (number, next) in chapters.values_mut().filter_map(|chapter| chapter.number.as_mut()).zip(1..) {
        *number = next;
    }
    (chapters, drafts)
}

/// What would be the `text` of a chapter in this file. `None` for a draft.
pub fn chapter_text(file: &Arc<SourceFile>, report: &mut Report) -> Option<Text> {
    let (front, text) = front_matter::split(file, report);
    (!front.is_draft).then(|| without_comments(&text, report))
}

/// Parts come as they are listed. A chapter in none comes first, but after each part that is numbered before it.
fn put_in_order(chapters: &mut Chapters, settings: &Settings) {
    let (collation, parts) = (Collation::of(&settings.language), &settings.parts);
    let parts_before = |path: &str| {
        let is_earlier = |part: &&Part| {
            part.folder.starts_with(|c: char| c.is_ascii_digit())
                && collation.compare(&part.folder, stem_of(path)).is_lt()
        };
        if path == HOUSE_RULES { parts.len() } else { parts.iter().take_while(is_earlier).count() }
    };
    let place =
        |path: &str, chapter: &Chapter| chapter.part.map_or_else(|| (parts_before(path), false), |at| (at, true));
    chapters.sort_by(|a_path, a, b_path, b| {
        place(a_path, a).cmp(&place(b_path, b)).then_with(|| collation.compare(stem_of(a_path), stem_of(b_path)))
    });
}

/// Each part must have chapters, and each folder of chapters that is no part gets one warning.
fn check_folders(layers: &[Layer], parts: &[Part], report: &mut Report) {
    let mut folders: BTreeMap<&str, Vec<(&String, &Asset)>> = BTreeMap::new();
    for (path, file) in layers.iter().flat_map(|layer| &layer.filed) {
        folders.entry(folder_of(path)).or_default().push((path, file));
    }
    for Part { folder, .. } in parts.iter().filter(|part| !folders.contains_key(part.folder.as_str())) {
        let problem =
            Diagnostic::error("missing-file", &folder.span, format!("there are no chapters in `book/{folder}/`"));
        report.push(problem.with_hint(did_you_mean(folder, folders.keys())));
    }
    for (folder, files) in folders {
        if !parts.iter().any(|part| *part.folder == *folder)
            && let Some((_, first)) = files.iter().find(|(path, _)| !path.ends_with("/README.md"))
        {
            let message = format!("the chapters in `book/{folder}/` are not published");
            let hint = format!(
                "to publish them, add `{folder}` to `parts` in game.yaml; if they are private, move them out of `book/`"
            );
            report.push(Diagnostic::warning("unused-file", &first.span(), message).with_hint(hint));
        }
    }
}

impl Game {
    /// The title of the part that the chapter at `at` is in.
    pub fn part_title(&self, at: usize) -> Option<&str> {
        self.chapters[at].part.map(|part| self.settings.parts[part].title.as_str())
    }

    /// Whether the chapter at `at` is the first of a part, or the first after one.
    pub fn changes_part(&self, at: usize) -> bool {
        self.chapters[at].part != at.checked_sub(1).and_then(|before| self.chapters[before].part)
    }
}
