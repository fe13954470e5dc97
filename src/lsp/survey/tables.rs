//! Records in CSV and TSV.

use super::{Role, Surveyor, split, trimmed};
use crate::base::diagnostic::Report;
use crate::base::{SourceFile, Text};
use crate::formula::{KindId, Type};
use crate::model::{column_member, header_of, read_delimited};
use crate::source::{Node, parse_yaml};

impl Surveyor<'_> {
    pub(super) fn table(&mut self, kind: KindId) {
        if let Some(header) = header_of(self.file, self.world, kind) {
            let mut above = Type::Nothing;
            for (at, cell) in header.upper.cells.iter().enumerate() {
                if !cell.trim().is_empty() {
                    above = self.heading(kind, &trimmed(cell));
                }
                let below = header.lower.as_ref().and_then(|lower| lower.cells.get(at));
                self.entry_keys(&above, below.cloned());
            }
        }
        if let Some(rows) = read_delimited(self.file, self.world, kind, &mut Report::default()) {
            self.records(kind, &rows);
        }
    }

    /// Gives the type of the value that it names.
    fn heading(&mut self, kind: KindId, cell: &Text) -> Type {
        let Some(member) = column_member(&self.world[kind], cell) else {
            split(cell, '.').1.into_iter().filter(|_| !cell.starts_with('#')).for_each(|name| self.waiver(kind, &name));
            return Type::Nothing;
        };
        let ty = self.world[kind].member_type(member);
        let (name, keys) = if matches!(ty, Type::Map(..)) { split(cell, '.') } else { (cell.clone(), None) };
        self.mention_member(&trimmed(&name), (kind, member), None, Role::Key);
        self.entry_keys(&ty, keys);
        ty
    }

    /// `might`, or `a.might` in a map of maps.
    fn entry_keys(&mut self, ty: &Type, keys: Option<Text>) {
        if let (Type::Map(key, entry), Some(keys)) = (ty, keys) {
            let (first, rest) = split(&keys, '.');
            self.value(key, &trimmed(&first), Role::Key);
            self.entry_keys(entry, rest);
        }
    }
}

/// The changes that a cell holds as YAML, each text at its place in the cell.
pub fn yaml_in_cell(cell: &Text) -> Option<Node> {
    fn placed(node: &Node, cell: &Text) -> Node {
        let text = |text: &Text| cell.slice(text.span.start()..text.span.end());
        match node {
            Node::Null(null) => Node::Null(text(null)),
            Node::Scalar(scalar) => Node::Scalar(text(scalar)),
            Node::List(_, items) => Node::List(cell.span.clone(), items.iter().map(|it| placed(it, cell)).collect()),
            Node::Map(_, entries) => {
                Node::Map(cell.span.clone(), entries.iter().map(|(key, it)| (text(key), placed(it, cell))).collect())
            }
        }
    }
    if !cell.span.is_in_spreadsheet() || !cell.starts_with(['[', '{']) {
        return None;
    }
    Some(placed(&parse_yaml(&SourceFile::new("cell", cell.as_str()), &mut Report::default())?, cell))
}
