//! Remembers the pieces of YAML that were last read, so that `serve` and `lsp` parse again only those that changed.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Node;
use super::yaml::read_in_one_pass;
use crate::base::{SourceFile, Span, Text};

/// By the path of their file.
#[derive(Default)]
pub struct YamlMemory(Mutex<FxHashMap<String, Vec<Arc<Piece>>>>);

/// Its tree stands in a file that is only the piece, or each would keep another version of the whole file alive.
struct Piece {
    file: Arc<SourceFile>,
    node: Node,
    nodes: usize,
}

pub(super) static MEMORY: OnceLock<YamlMemory> = OnceLock::new();

/// For a command that reads the same files again and again.
pub fn remember_yaml() {
    MEMORY.get_or_init(YamlMemory::default);
}

/// The same tree, for its text standing at `to` in `file`. `None` if some of it is placed outside `from`.
fn moved(node: &Node, from: &Range<usize>, file: &Arc<SourceFile>, to: usize) -> Option<Node> {
    let span = |span: &Span| {
        let is_inside = from.start <= span.start() && span.end() <= from.end;
        is_inside.then(|| file.span(span.start() - from.start + to..span.end() - from.start + to))
    };
    let text = |text: &Text| Some(text.moved_to(span(&text.span)?));
    Some(match node {
        Node::Null(own) => Node::Null(text(own)?),
        Node::Scalar(own) => Node::Scalar(text(own)?),
        Node::List(start, items) => Node::List(span(start)?, each(items, |item| moved(item, from, file, to))?),
        Node::Map(start, entries) => {
            Node::Map(span(start)?, each(entries, |(key, value)| Some((text(key)?, moved(value, from, file, to)?)))?)
        }
    })
}

/// `collect` would not know how many there will be.
fn each<T>(items: &[T], change: impl Fn(&T) -> Option<T>) -> Option<Vec<T>> {
    let mut changed = Vec::with_capacity(items.len());
    for item in items {
        changed.push(change(item)?);
    }
    Some(changed)
}

impl YamlMemory {
    fn files(&self) -> MutexGuard<'_, FxHashMap<String, Vec<Arc<Piece>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What [`read_in_one_pass`] gives for each of the `pieces`.
    pub(super) fn read(&self, file: &Arc<SourceFile>, pieces: Vec<Range<usize>>) -> Option<Vec<(Node, usize)>> {
        let before = self.files().get(&file.path).cloned().unwrap_or_default();
        let known: FxHashMap<&str, &Arc<Piece>> = before.iter().map(|piece| (&*piece.file.text, piece)).collect();
        let read = |range: Range<usize>| {
            let text = &file.text[range.clone()];
            if let Some(piece) = known.get(text) {
                let node = moved(&piece.node, &(0..text.len()), file, range.start)?;
                return Some(((node, piece.nodes), Some(Arc::clone(piece))));
            }
            let ((node, nodes), own) = (read_in_one_pass(file, range.clone())?, SourceFile::new("", text));
            let piece = moved(&node, &range, &own, 0).map(|node| Arc::new(Piece { file: own, node, nodes }));
            Some(((node, nodes), piece))
        };
        let outcomes: Vec<_> = pieces.into_par_iter().map(read).collect::<Option<_>>()?;
        let (trees, pieces): (_, Vec<_>) = outcomes.into_iter().unzip();
        self.files().insert(file.path.clone(), pieces.into_iter().flatten().collect());
        Some(trees)
    }
}
