//! The layouts of sheets, which are templates that yield YAML.

use super::{Scope, Surveyor, Want, entries, scalar};
use crate::base::{SourceFile, Text};
use crate::formula::KindId;
use crate::sheet::BLOCKS;
use crate::source::{Node, salvaged};
use crate::template::{self, Dialect};

impl Surveyor<'_> {
    pub(super) fn layout(&mut self, kind: Option<KindId>) {
        let whole = self.file.whole();
        // With a word for what each tag prints, and spaces for the other tags, the rest is YAML and keeps its place.
        let (mut plain, mut copied) = (String::new(), 0);
        for tag in template::tags(&whole, Dialect::Yaml) {
            plain += &whole[copied..tag.range.start];
            let filler = if tag.prints { '_' } else { ' ' };
            plain.extend(
                whole[tag.range.clone()].bytes().map(|byte| if byte == b'\n' && !tag.prints { '\n' } else { filler }),
            );
            copied = tag.range.end;
        }
        plain += &whole[copied..];
        for (start, _) in whole.match_indices("{#") {
            let Some(length) = whole[start..].find("#}") else { break };
            if let Some(comment) = plain.get(start..start + length + 2) {
                let blank: String = comment.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
                plain.replace_range(start..start + length + 2, &blank);
            }
        }
        if let Some(node) = salvaged(&SourceFile::new(&self.file.path, plain)) {
            self.blocks(Some(&node), &Scope::of(kind));
        }
        self.found.doubts.retain(|range| whole.get(range.clone()).is_some_and(|word| !word.contains('{')));
        self.tags(&whole, Dialect::Yaml, &Scope::default(), Scope::default());
    }

    fn blocks(&mut self, list: Option<&Node>, outer: &Scope) {
        for node in list.map(Node::items).unwrap_or_default() {
            let block = BLOCKS.iter().find(|(name, _)| node.get(name).is_some());
            for (key, _) in entries(Some(node)) {
                let own = block.map(|(_, own)| [*own, &["width", "play", "when"][..]].concat());
                self.keys(key, &own.unwrap_or_else(|| BLOCKS.iter().map(|(name, _)| *name).collect()));
            }
            let mut scope = outer.clone();
            if let Some(when) = scalar(node.get("when")) {
                self.formula(when, &scope);
            }
            if let Some(loops) = scalar(node.get("table")) {
                self.loops(loops, &mut scope);
            }
            for key in ["field", "stat", "track", "filled", "picture", "group", "note"] {
                if let Some(formula) = scalar(node.get(key)) {
                    self.formula(formula, &scope);
                }
            }
            for column in ["columns", "parts"].into_iter().filter_map(|key| node.get(key)).flat_map(Node::items) {
                for (key, _) in entries(Some(column)) {
                    self.keys(key, &["is", "label", "play", "width", "pips", "bold", "hint"]);
                }
                if let Some(text) = scalar(Some(column)) {
                    self.column(text, &scope);
                }
                if let Some(formula) = scalar(column.get("is")) {
                    self.formula(formula, &scope);
                }
            }
            for key in ["row", "column", "blocks", "under"] {
                self.blocks(node.get(key), &scope);
            }
        }
    }

    fn keys(&mut self, key: &Text, known: &[&str]) {
        self.want(key, || Want::Words(known.iter().map(|key| format!("{key}: ")).collect()));
    }
}
