//! The output of a render: a map of path to content.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Report, map_reporting};
use crate::base::spill::{Held, Spool, Spooled, spill};
use crate::base::{Asset, Digest, Span};

pub type FileMap = BTreeMap<String, Content>;

#[derive(Clone, PartialEq)]
pub enum Content {
    Made(Vec<u8>),
    /// A picture, or any file of a large build, which stays on the disk until it is wanted. So read with [`Self::bytes`].
    Copied(Asset),
    /// What is typeset. A build makes it last, and a preview only when it is asked for.
    Deferred(Deferred),
}

type Maker = dyn Fn(&mut Report) -> Option<Vec<u8>> + Send + Sync;

#[derive(Clone)]
pub struct Deferred(Arc<Maker>);

impl Deferred {
    /// `None` if that finds an error.
    pub fn make(&self, report: &mut Report) -> Option<Vec<u8>> {
        (self.0)(report)
    }
}

/// What two would make is not known until they do.
impl PartialEq for Deferred {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Content {
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>, Diagnostic> {
        match self {
            Content::Made(bytes) => Ok(bytes.into()),
            Content::Copied(asset) => asset.read().map(Cow::Owned),
            Content::Deferred(deferred) => {
                let mut report = Report::default();
                let bytes = deferred.make(&mut report).unwrap_or_default();
                report.into_iter().find(Diagnostic::is_error).map_or(Ok(bytes.into()), Err)
            }
        }
    }

    pub fn digest(&self) -> Result<Digest, Diagnostic> {
        match self {
            Content::Made(_) | Content::Deferred(_) => Ok(Digest::of(&self.bytes()?)),
            Content::Copied(asset) => Digest::of_copy(asset.open()?, std::io::sink())
                .map_err(|error| Diagnostic::io("read", asset.span().path().as_ref(), error)),
        }
    }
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

fn no_room(error: std::io::Error) -> Diagnostic {
    Diagnostic::io("write to", &std::env::temp_dir(), error)
        .with_hint("a large build needs room in the temporary folder")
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
        let (path, mut bytes) = (path.into(), bytes.into());
        let held = Held::new(bytes.len());
        if held.is_none() {
            let Some(content) = report.ok(spill(&path, &bytes).map_err(no_room)).map(Content::Copied) else { return };
            return self.insert(File { path, content, source: source.cloned(), _held: None }, report);
        }
        // A buffer that grew by doubling may be half empty, and all of them are held until the build is written.
        if bytes.capacity() - bytes.len() > bytes.len() / 8 {
            bytes = bytes.as_slice().to_vec();
        }
        self.insert(File { path, content: Content::Made(bytes), source: source.cloned(), _held: held }, report);
    }

    pub fn add_spooled(&mut self, path: &str, spool: Spool, report: &mut Report) {
        match report.ok(spool.finish(path).map_err(no_room)) {
            Some(Spooled::Bytes(bytes)) => self.add(path, bytes, None, report),
            Some(Spooled::File(file)) => self
                .insert(File { path: path.into(), content: Content::Copied(file), source: None, _held: None }, report),
            None => {}
        }
    }

    pub fn copy(&mut self, path: impl Into<String>, asset: &Asset, report: &mut Report) {
        let file = File {
            path: path.into(),
            content: Content::Copied(asset.clone()),
            source: Some(asset.span()),
            _held: None,
        };
        self.insert(file, report);
    }

    pub fn defer(
        &mut self,
        path: String,
        source: Option<&Span>,
        make: impl Fn(&mut Report) -> Option<Vec<u8>> + Send + Sync + 'static,
        report: &mut Report,
    ) {
        let content = Content::Deferred(Deferred(Arc::new(make)));
        self.insert(File { path, content, source: source.cloned(), _held: None }, report);
    }

    /// Makes what was deferred, one file after another.
    pub fn make_deferred(&mut self, report: &mut Report) {
        let deferred = self.0.extract_if(.., |_, file| matches!(file.content, Content::Deferred(_)));
        for (_, File { path, content, source, .. }) in deferred.collect::<Vec<_>>() {
            if let Content::Deferred(deferred) = content
                && let Some(bytes) = deferred.make(report)
            {
                self.add(path, bytes, source.as_ref(), report);
            }
        }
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
