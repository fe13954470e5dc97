//! All that Typst can see: a project's files and its fonts. There is no other file, no package and no clock.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World};

use super::pictures::Pictures;
use super::steps::{Design, STEP};
use crate::base::{Content, limits};
use crate::source::composed;

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

pub struct Sandbox {
    fonts: Vec<Font>,
    book: LazyHash<FontBook>,
    written: BTreeMap<String, (String, OnceLock<Source>)>,
    pub designs: BTreeMap<String, Design>,
    parsed: Mutex<BTreeMap<String, Source>>,
    pub pictures: Pictures,
    /// Of the text that is set.
    pub bytes: usize,
    steps: AtomicUsize,
    is_abandoned: AtomicBool,
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From the project's root.
pub fn path_of(id: FileId) -> FileResult<String> {
    match id.get().root() {
        VirtualRoot::Project => Ok(composed(id.get().vpath().get_without_slash())),
        _ => Err(FileError::Other(Some("a design can use no package".into()))),
    }
}

impl Sandbox {
    pub fn new(
        fonts: Vec<Font>,
        written: BTreeMap<String, String>,
        designs: BTreeMap<String, Design>,
        files: BTreeMap<String, Content>,
    ) -> Self {
        Sandbox {
            book: LazyHash::new(FontBook::from_fonts(&fonts)),
            fonts,
            bytes: written.values().map(String::len).sum(),
            written: written.into_iter().map(|(path, text)| (path, (text, OnceLock::new()))).collect(),
            designs,
            parsed: Mutex::default(),
            pictures: Pictures::new(files),
            steps: AtomicUsize::new(0),
            is_abandoned: AtomicBool::new(false),
        }
    }

    pub fn own_designs(&self) -> impl Iterator<Item = (&str, &Design)> {
        self.designs.iter().filter(|(_, design)| design.is_own).map(|(path, design)| (path.as_str(), design))
    }

    pub fn has_letter(&self, letter: char) -> bool {
        self.fonts.iter().any(|font| font.info().coverage.contains(letter.into()))
    }

    pub fn most_steps(&self) -> usize {
        limits::DESIGN_STEPS + limits::DESIGN_STEPS_PER_BYTE * self.bytes
    }

    pub fn is_out_of_steps(&self) -> bool {
        self.steps.load(Ordering::Relaxed) > self.most_steps()
    }

    /// Makes the next step fail.
    pub fn abandon(&self) {
        self.is_abandoned.store(true, Ordering::Relaxed);
    }

    fn step(&self) -> FileResult<Bytes> {
        self.steps.fetch_add(1, Ordering::Relaxed);
        if self.is_out_of_steps() || self.is_abandoned.load(Ordering::Relaxed) {
            return Err(FileError::AccessDenied);
        }
        Ok(Bytes::new([0u8; 0]))
    }
}

impl World for Sandbox {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.book
    }

    fn main(&self) -> FileId {
        RootedPath::new(VirtualRoot::Project, VirtualPath::new("main.typ").expect("it is a plain name")).intern()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        let path = path_of(id)?;
        if let Some((text, source)) = self.written.get(&path) {
            return Ok(source.get_or_init(|| Source::new(id, text.clone())).clone());
        }
        // Only these have their steps counted, so no code may come from `assets/`.
        let design = self.designs.get(&path).ok_or_else(|| FileError::NotFound(path.clone().into()))?;
        Ok(locked(&self.parsed).entry(path).or_insert_with(|| Source::new(id, design.text())).clone())
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let path = path_of(id)?;
        if path == STEP {
            return self.step();
        }
        let design = || self.designs.get(&path).map(|design| &design.file.text);
        match self.written.get(&path).map(|(text, _)| text).or_else(design) {
            Some(text) => Ok(Bytes::from_string(text.clone())),
            None => self.pictures.read(&path),
        }
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.get(index).cloned()
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
