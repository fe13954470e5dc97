//! The output of a render: a map of path to content.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Report, map_reporting};
use crate::base::spill::{Held, no_room, spill};
use crate::base::{Asset, Content, Deferred, Span};

pub type FileMap = BTreeMap<String, Content>;

/// When the files that are deferred get made.
#[derive(Clone, Copy, PartialEq)]
pub enum Making {
    Now,
    /// For a preview, which shows a few of them.
    OnDemand,
}

/// `name` as a file is called, less its ending. Windows keeps `con`, `aux` and the like for devices, whatever ending
/// follows, so on every system they become `con_` and `aux_`.
pub fn portable_stem(name: &str) -> Cow<'_, str> {
    let first = name.split('.').next().unwrap_or(name);
    let is_one_of = |word: &str, names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let is_device = match first.trim_end_matches(' ').split_at_checked(3) {
        Some((word, "")) => is_one_of(word, &["con", "prn", "aux", "nul"]),
        Some((word, "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "¹" | "²" | "³")) => {
            is_one_of(word, &["com", "lpt"])
        }
        _ => false,
    };
    if is_device { format!("{first}_{}", &name[first.len()..]).into() } else { name.into() }
}

/// A path as its user would type it, without the `\\?\` that Windows puts before a real one.
pub fn shown_path(path: &Path) -> String {
    let whole = path.display().to_string();
    let plain = whole.strip_prefix(r"\\?\").unwrap_or(&whole);
    whole.strip_prefix(r"\\?\UNC\").map_or_else(|| plain.to_owned(), |share| format!(r"\\{share}"))
}

/// By lower-case path, since some file systems ignore letter case.
#[derive(Default)]
pub struct Files(BTreeMap<String, File>);

struct File {
    path: String,
    content: Content,
    source: Option<Span>,
    _held: Option<Held>,
}

impl Files {
    /// What `render` makes of all the `items`, on every core.
    pub fn gather<T: Send>(
        items: impl rayon::iter::IntoParallelIterator<Item = T>,
        report: &mut Report,
        render: impl Fn(T, &mut Report) -> Files + Sync + Send,
    ) -> Files {
        let mut files = Files::default();
        map_reporting(items, report, render).into_iter().for_each(|part| files.merge(part, report));
        files
    }

    /// `source` is what the author named the file by, if anything.
    pub fn add(
        &mut self,
        path: impl Into<String>,
        bytes: impl Into<Vec<u8>>,
        source: Option<&Span>,
        report: &mut Report,
    ) {
        self.put(path.into(), Content::Made(bytes.into()), source, report);
    }

    pub fn copy(&mut self, path: impl Into<String>, asset: &Asset, report: &mut Report) {
        self.put(path.into(), Content::Copied(asset.clone()), Some(&asset.span()), report);
    }

    /// Adds a file that `make` will make `from` something that others share.
    pub fn defer<T: Send + Sync + 'static, C: Into<Content>>(
        &mut self,
        (path, source): (impl Into<String>, Option<&Span>),
        from: &Arc<T>,
        report: &mut Report,
        make: impl Fn(&T, &mut Report) -> Option<C> + Send + Sync + 'static,
    ) {
        let from = from.clone();
        let deferred = Deferred::new(move |report| make(&from, report).map(Into::into));
        self.put(path.into(), Content::Deferred(deferred), source, report);
    }

    /// Makes what was deferred, on every core.
    pub fn make_deferred(&mut self, report: &mut Report) {
        let deferred = self.0.extract_if(.., |_, file| matches!(file.content, Content::Deferred(_)));
        let made = Files::gather(deferred.collect::<Vec<_>>(), report, |(_, file), report| {
            let mut files = Files::default();
            if let Content::Deferred(deferred) = file.content
                && let Some(content) = deferred.make(report)
            {
                files.put(file.path, content, file.source.as_ref(), report);
            }
            files
        });
        self.merge(made, report);
    }

    pub fn put(&mut self, path: String, mut content: Content, source: Option<&Span>, report: &mut Report) {
        let mut held = None;
        if let Content::Made(bytes) = &mut content {
            held = Held::new(bytes.len());
            if held.is_none() {
                let Some(spilled) = report.ok(spill(bytes).map_err(no_room)) else { return };
                content = Content::Spilled(spilled);
            } else if bytes.capacity() - bytes.len() > bytes.len() / 8 {
                // A buffer that grew by doubling may be half empty, and all of them are held until the build is written.
                *bytes = bytes.as_slice().to_vec();
            }
        }
        self.insert(File { path, content, source: source.cloned(), _held: held }, report);
    }

    fn insert(&mut self, file: File, report: &mut Report) {
        let (path, source) = (file.path.clone(), file.source.clone());
        let Some(other) = self.0.insert(path.to_lowercase(), file) else { return };
        let problem = Diagnostic::unplaced("output-clash", format!("two things would be written to `{path}`"))
            .with_hint("rename this one; names that differ only in letter case count as the same");
        report.push(match (source, other.source) {
            (Some(source), Some(other)) => problem.at(&source).with_related(&other, "the other"),
            (Some(source), None) | (None, Some(source)) => problem.at(&source),
            (None, None) => problem,
        });
    }

    pub fn merge(&mut self, other: Files, report: &mut Report) {
        other.0.into_values().for_each(|file| self.insert(file, report));
    }

    pub fn get(&self, path: &str) -> Option<&Content> {
        self.0.get(&path.to_lowercase()).filter(|file| file.path == path).map(|file| &file.content)
    }

    pub fn contains(&self, path: &str) -> bool {
        self.get(path).is_some()
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.values().map(|file| file.path.as_str())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Content)> {
        self.0.values().map(|file| (file.path.as_str(), &file.content))
    }

    pub fn into_map(self) -> FileMap {
        self.0.into_values().map(|file| (file.path, file.content)).collect()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_real_path_of_windows_is_shown_as_it_is_typed() {
        let shown = |path: &str| super::shown_path(path.as_ref());
        assert_eq!(shown(r"\\?\C:\games\tides"), r"C:\games\tides");
        assert_eq!(shown(r"\\?\UNC\attic\games"), r"\\attic\games");
        assert_eq!(shown("games/tides"), "games/tides");
    }
}
