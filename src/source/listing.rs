//! Lists the files of one game's folder, without reading any.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::composed;
use super::layout::{PARTS, is_litter, is_part_name};
use super::sources::{Found, Sources};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::nearest;
use crate::base::{Asset, SourceFile, Span, limits};

#[derive(Default)]
pub struct Listing {
    /// By composed path inside the game, in the order of their names.
    pub files: IndexMap<String, Asset>,
    /// Files beside `game.yaml` that could hold records, but are no part of the game.
    pub strays: Vec<PathBuf>,
    /// The Markdown directly in `handouts/`, by name less the ending.
    pub handouts: BTreeMap<String, Asset>,
}

pub fn list_files(sources: &dyn Sources, folder: &Path, report: &mut Report) -> Listing {
    let mut listing = Listing::default();
    // By path, since the walk has no order.
    let [mut files, mut handouts] = [BTreeMap::<PathBuf, Asset>::new(), BTreeMap::new()];
    sources.walk(folder, &mut |path, found| {
        let inside = path.strip_prefix(folder).unwrap_or(path);
        if files.len() > limits::GAME_FILES || inside.iter().any(|name| is_litter(&name.to_string_lossy())) {
            return false;
        }
        // Whatever else an author keeps there is no concern of the build's.
        if inside.starts_with("handouts") {
            if let (Found::File(file), "md", 2) = (found, ending(path).as_str(), inside.iter().count()) {
                handouts.insert(inside.to_owned(), file);
            }
            return inside.iter().count() == 1;
        }
        if !inside.iter().next().is_some_and(|name| is_part_name(name.as_ref())) {
            if inside.iter().count() == 1 {
                report.extend(misnamed(path, matches!(found, Found::Folder)));
                listing.strays.extend(could_hold_records(path).then(|| path.to_owned()));
            }
            return false;
        }
        match found {
            Found::Folder => {}
            Found::File(file) => {
                if report.ok(file.hold_to_limit(file.size())).is_some() {
                    files.insert(inside.to_owned(), file);
                }
            }
            Found::BadLink(what) => report.push(
                Diagnostic::error("symlink", &SourceFile::unread(path), format!("this symbolic link {what}"))
                    .with_hint("replace the link with a copy of what it should lead to"),
            ),
            Found::Unreadable(why) => report.push(Diagnostic::io("read", path, why)),
        }
        true
    });
    if files.len() > limits::GAME_FILES {
        report
            .push(Diagnostic::limit("the game has too many files", limits::GAME_FILES).at(&SourceFile::unread(folder)));
        return Listing::default();
    }
    for (inside, file) in handouts {
        let name = composed(&inside.file_stem().unwrap_or_default().to_string_lossy());
        report.extend(listing.handouts.insert(name, file).map(|twin| displaced(&twin.span())));
    }
    let mut bytes = 0;
    for (inside, file) in files {
        bytes += file.size();
        if bytes > limits::GAME_BYTES {
            let limit = format!("{} MiB", limits::GAME_BYTES >> 20);
            report.push(Diagnostic::limit("the game's files are too large together", limit).at(&file.span()));
            return Listing::default();
        }
        let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy()).collect();
        if let Some(twin) = listing.files.insert(composed(&parts.join("/")), file) {
            let message = "another file has this name, with its accents stored in another way";
            report.push(Diagnostic::error("duplicate-key", &twin.span(), message).with_hint("keep one of them"));
        }
    }
    drop_compiled_translations(&mut listing.files);
    listing
}

/// Poedit saves a `.mo` file beside each `.po` file, unasked.
fn drop_compiled_translations(files: &mut IndexMap<String, Asset>) {
    let stem = |name: &str, ending: &str| {
        Some(name.strip_prefix("translations/")?.to_lowercase().strip_suffix(ending)?.to_owned())
    };
    let translated: BTreeSet<String> = files.keys().filter_map(|name| stem(name, ".po")).collect();
    files.retain(|name, _| !stem(name, ".mo").is_some_and(|stem| translated.contains(&stem)));
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn could_hold_records(path: &Path) -> bool {
    ["yaml", "yml", "csv", "tsv", "xlsx", "ods"].contains(&ending(path).as_str())
}

/// Warns of `rule.yaml` or `Book/`, which would otherwise be passed over in silence.
fn misnamed(path: &Path, is_folder: bool) -> Option<Diagnostic> {
    let (stem, ending) = (path.file_stem()?.to_string_lossy(), ending(path));
    if ending == "md" && is_numbered(&stem) {
        return Some(unused(&SourceFile::unread(path), "if it is a chapter, move it into `book/`"));
    }
    if ending == "po" && !is_folder {
        return Some(misplaced_translation(&SourceFile::unread(path)));
    }
    let near = nearest(&stem, PARTS).filter(|_| is_folder || ending == "yaml" || ending == "yml")?;
    Some(unused(&SourceFile::unread(path), format!("did you mean to call it `{near}`?")))
}

/// For `a.MD` beside `a.md`.
pub fn displaced(file: &Span) -> Diagnostic {
    unused(file, "another file is read under the same name; rename or delete one of them")
}

pub fn misplaced_translation(file: &Span) -> Diagnostic {
    unused(file, "translations are read from `translations/`; move it there, named for its language, as `fr.po` is")
}

/// Named as chapters are: `03-magic`.
pub fn is_numbered(name: &str) -> bool {
    (1..=2).contains(&(name.len() - name.trim_start_matches(|c: char| c.is_ascii_digit()).len()))
}

pub fn unused(file: &Span, hint: impl Into<String>) -> Diagnostic {
    Diagnostic::warning("unused-file", file, "this is not read as part of the game").with_hint(hint)
}
