//! The files as the editor has them, and the games among them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use lsp_types::{Location, Position};

use super::documents::{BOM, Document, Encoding};
use super::uri::{path_of, uri_of};
use crate::base::{SourceFile, Span, limits};
use crate::source::{Disk, Memory, Sources, holds_game, is_game, is_litter, read_text, salvaged};

/// Every path here is a real one, with no links.
#[derive(Default)]
pub struct Workspace {
    pub encoding: Encoding,
    pub documents: BTreeMap<PathBuf, Document>,
    pub roots: Vec<PathBuf>,
    /// The folders that the editor reaches by another path, with that path.
    spellings: BTreeMap<PathBuf, PathBuf>,
    /// The place that was last counted to, and its column. A file may be one long line.
    counted: Mutex<Option<(Span, u32)>>,
}

/// The real path that `path` has, or would have once it was saved.
pub fn real(path: &Path) -> PathBuf {
    Memory::over(Disk).key(path)
}

impl Workspace {
    /// The real path of what the editor calls `uri`.
    pub fn meet(&mut self, uri: &str) -> Option<PathBuf> {
        let spelled = path_of(uri)?;
        let path = real(&spelled);
        let pairs = path.ancestors().zip(spelled.ancestors()).take_while(|(own, other)| own != other);
        if let Some((own, other)) = pairs.take_while(|(own, other)| real(other) == *own).last() {
            self.spellings.insert(own.to_owned(), other.to_owned());
        }
        Some(path)
    }

    pub fn uri(&self, path: &Path) -> String {
        if let Some(document) = self.documents.get(path) {
            return document.uri.clone();
        }
        let spelled = |folder: &Path| {
            let inside = path.strip_prefix(folder).ok()?;
            Some(self.spellings.get(folder)?.iter().chain(inside).collect::<PathBuf>())
        };
        uri_of(path.ancestors().find_map(spelled).as_deref().unwrap_or(path))
    }

    pub fn sources(&self) -> Memory {
        let mut memory = Memory::over(Disk);
        self.documents.iter().for_each(|(path, document)| memory.put(path, &document.typed));
        memory
    }

    pub fn file(&self, path: &Path) -> Option<Arc<SourceFile>> {
        self.documents.get(path).map(|document| document.file(path)).or_else(|| read_text(path).ok())
    }

    /// Columns that the editor counts on the first line, and the compiler does not.
    fn mark_width(&self, path: &Path) -> u32 {
        let has_mark = self.documents.get(path).is_some_and(|document| document.typed.starts_with(BOM));
        if has_mark { self.encoding.length(&BOM.to_string()) } else { 0 }
    }

    pub fn offset(&self, path: &Path, file: &SourceFile, mut position: Position) -> usize {
        if position.line == 0 {
            position.character = position.character.saturating_sub(self.mark_width(path));
        }
        self.encoding.offset(&file.text, position)
    }

    pub fn position(&self, path: &Path, file: &Arc<SourceFile>, offset: usize) -> Position {
        let place = file.span(offset..offset);
        let (line, before) = (place.line() - 1, place.before());
        let mut counted = self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        let column = match counted.take().filter(|(last, _)| Arc::ptr_eq(&last.file, file) && last.line() == line + 1) {
            Some((last, column)) if last.start() <= before.len() => {
                column + self.encoding.length(&before[last.start()..])
            }
            Some((last, column)) => column - self.encoding.length(&last.before()[before.len()..]),
            None => self.encoding.length(&before[before.rfind('\n').map_or(0, |end| end + 1)..]),
        };
        *counted = Some((place.clone(), column));
        Position::new(line as u32, column + if line == 0 { self.mark_width(path) } else { 0 })
    }

    pub fn range(&self, path: &Path, file: &Arc<SourceFile>, range: &Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(path, file, range.start), self.position(path, file, range.end))
    }

    pub fn location(&self, path: &Path, file: &Arc<SourceFile>, range: &Range<usize>) -> Option<Location> {
        let uri = self.uri(path).parse().or_else(|_| uri_of(path).parse()).ok()?;
        Some(Location::new(uri, self.range(path, file, range)))
    }

    /// The file of a span, unless that is in one of Rulesmith's own templates or in what a template yielded.
    pub fn path_of_span(&self, span: &Span) -> Option<PathBuf> {
        let path = Some(Path::new(span.path())).filter(|path| path.is_absolute()).map(real)?;
        (self.documents.contains_key(&path) || path.is_file()).then_some(path)
    }

    /// The folder of the game that holds `path`.
    pub fn game_of(&self, path: &Path) -> Option<PathBuf> {
        let is_unsaved_game = |folder: &Path| self.documents.contains_key(&folder.join("game.yaml"));
        path.ancestors().skip(1).find(|folder| is_game(folder) || is_unsaved_game(folder)).map(Path::to_owned)
    }

    /// A game's folder, and those of the games that it extends.
    pub fn lineage(&self, folder: &Path, sources: &dyn Sources) -> Vec<PathBuf> {
        let base = |folder: &PathBuf| {
            let game = salvaged(&["game.yaml", "game.yml"].iter().find_map(|name| self.file(&folder.join(name)))?)?;
            let base = game.get("extends").filter(|node| !node.is_null())?.scalar("").ok()?;
            sources.real_path(&folder.join(base.replace('\\', "/"))).filter(|base| holds_game(sources, base))
        };
        let all: indexmap::IndexSet<_> =
            std::iter::successors(Some(folder.to_owned()), base).take(limits::EXTENDS + 1).collect();
        all.into_iter().collect()
    }

    /// Those in the editor's folders.
    pub fn find_games(&self) -> Vec<PathBuf> {
        let is_searched = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_made = is_litter(&name) || ["node_modules", "out", "target"].contains(&&*name);
            entry.depth() == 0 || (entry.file_type().is_dir() && !is_made)
        };
        let walk =
            |root: &PathBuf| walkdir::WalkDir::new(root).max_depth(limits::EDITOR_SEARCH_DEPTH).sort_by_file_name();
        let folders = self.roots.iter().flat_map(|root| walk(root).into_iter().filter_entry(is_searched).flatten());
        let games = folders.take(limits::GAME_FILES).map(|entry| entry.into_path()).filter(|folder| is_game(folder));
        games.take(limits::EDITOR_GAMES).collect()
    }
}
