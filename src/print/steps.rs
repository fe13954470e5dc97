//! Typst cannot be told to stop, so each loop and function in a game's own `.typ` files is made to read one file at
//! each turn, which the sandbox counts and at last refuses.

use std::ops::Range;
use std::sync::Arc;

use typst::syntax::{LinkedNode, SyntaxKind, parse};

use crate::base::{SourceFile, Span};

/// No file of a game starts with a dot.
pub const STEP: &str = ".step";
const BEFORE_BODY: &str = "{let _ = std.read(\"/.step\", encoding: none); (";
const AFTER_BODY: &str = ")}";

/// A file of `templates/print/`.
pub struct Design {
    pub file: Arc<SourceFile>,
    pub is_own: bool,
    /// What is put in, and where, in order.
    insertions: Vec<(usize, &'static str)>,
}

fn around_bodies(node: &LinkedNode, insertions: &mut Vec<(usize, &'static str)>) {
    let repeats = matches!(node.kind(), SyntaxKind::ForLoop | SyntaxKind::WhileLoop | SyntaxKind::Closure);
    let body = node.children().rfind(|child| !child.kind().is_trivia()).filter(|_| repeats).map(|body| body.range());
    for child in node.children() {
        let is_body = body == Some(child.range());
        insertions.extend(is_body.then(|| (child.range().start, BEFORE_BODY)));
        around_bodies(&child, insertions);
        insertions.extend(is_body.then(|| (child.range().end, AFTER_BODY)));
    }
}

impl Design {
    pub fn new(file: Arc<SourceFile>, is_own: bool) -> Self {
        let mut insertions = vec![];
        if is_own && file.path.to_lowercase().ends_with(".typ") {
            let root = parse(&file.text);
            // One with a slip in its syntax never runs, and is better told of as it was typed.
            if root.errors_and_warnings().0.is_empty() {
                around_bodies(&LinkedNode::new(&root), &mut insertions);
            }
        }
        Design { file, is_own, insertions }
    }

    /// What Typst runs.
    pub fn text(&self) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for (at, inserted) in &self.insertions {
            text.extend([&self.file.text[copied..*at], inserted]);
            copied = *at;
        }
        text + &self.file.text[copied..]
    }

    /// Where `range` of that text stands in the file.
    pub fn locate(&self, range: Range<usize>) -> Span {
        self.file.span(self.as_typed(range.start)..self.as_typed(range.end))
    }

    fn as_typed(&self, mut offset: usize) -> usize {
        for (at, inserted) in &self.insertions {
            if offset > *at {
                offset = offset.saturating_sub(inserted.len()).max(*at);
            }
        }
        offset
    }
}
