//! Reads blocks from YAML, and compiles their formulas.

use std::ops::RangeInclusive;

use super::{
    Block, BlockKind, Column, Fixed, FormulaId, Formulas, LayoutWords, ShownValue, Spending, Style, Table, Track,
    TrackShape,
};
use crate::base::Text;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::formula::{KindId, Scope, Type, World};
use crate::source::{Keys, Node};

/// Each block, with the keys that it takes besides `width`, `play` and `when`.
pub const BLOCKS: [(&str, &[&str]); 13] = [
    ("row", &["across", "gap"]),
    ("column", &[]),
    ("section", &["blocks", "together"]),
    ("title", &["subtitle"]),
    ("text", &["size", "style"]),
    ("field", &["label", "lines", "size"]),
    ("stat", &["label", "hint", "current", "parts"]),
    ("track", &["label", "most", "filled", "shape"]),
    ("picture", &["label", "height"]),
    ("table", &["columns", "rows", "stretch", "group", "split", "note", "under", "heading"]),
    ("lines", &[]),
    ("space", &[]),
    ("page", &[]),
];

/// `formulas` gains theirs.
pub fn blocks(
    world: &World,
    kind: KindId,
    node: &Node,
    translated: Option<&LayoutWords>,
    formulas: &mut Formulas,
    report: &mut Report,
) -> Vec<Block> {
    BlockParser { world, translated, formulas, scope: Scope::of(Some(kind)), play: false, in_row: false, report }
        .blocks(node)
}

struct BlockParser<'a> {
    world: &'a World,
    translated: Option<&'a LayoutWords>,
    formulas: &'a mut Formulas,
    scope: Scope,
    /// Inside a block that is marked `play`.
    play: bool,
    in_row: bool,
    report: &'a mut Report,
}

impl BlockParser<'_> {
    fn blocks(&mut self, node: &Node) -> Vec<Block> {
        node.items().iter().filter_map(|node| self.block(node)).collect()
    }

    fn block(&mut self, node: &Node) -> Option<Block> {
        let entries = node.entries("a block").map_err(|problem| problem.with_hint("write a block as `- field: name`"));
        let entries = self.report.ok(entries)?;
        let named = entries.iter().find_map(|entry| Some((entry, BLOCKS.iter().find(|(name, _)| **name == *entry.0)?)));
        let Some(((key, main), (name, own))) = named else {
            let (word, span) = entries.first().map_or(("", node.span()), |(key, _)| (key.as_str(), &key.span));
            let problem = Diagnostic::error("unknown-key", span, format!("a sheet has no block `{word}`"));
            self.report.push(problem.with_hint(did_you_mean(word, BLOCKS.map(|(name, _)| name))));
            return None;
        };
        let keys = node.keys(
            &format!("a `{name}` block"),
            &[own, &[*name, "width", "play", "when"][..]].concat(),
            self.report,
        )?;
        let outer = (self.play, self.in_row, self.scope.locals.len());
        self.play = keys.get("play").map_or(self.play, |_| keys.flag("play", self.report));
        let kind = self.kind(key, main, &keys);
        (self.play, self.in_row) = (outer.0, outer.1);
        self.scope.locals.truncate(outer.2);
        let share = self.length(&keys, "width", 0.01..=1000.0).unwrap_or(1.0);
        let when = keys.get("when").and_then(|when| self.report.ok(when.scalar("a condition")));
        let when = when.and_then(|source| self.formula(source, Some(&Type::Boolean)));
        Some(Block { kind: kind?, share, when, span: key.span.clone() })
    }

    fn kind(&mut self, name: &Text, main: &Node, keys: &Keys) -> Option<BlockKind> {
        Some(match name.as_str() {
            "row" => {
                self.in_row = true;
                let (across, gap) = (self.count(keys, "across", 1..=24), self.length(keys, "gap", 0.0..=100.0));
                BlockKind::Row { blocks: self.blocks(main), across, gap }
            }
            "column" => BlockKind::Column { blocks: self.blocks(main) },
            "section" => {
                let blocks = keys.get("blocks").map(|blocks| self.blocks(blocks));
                BlockKind::Section {
                    title: self.words(keys, name),
                    together: keys.flag("together", self.report),
                    blocks: blocks.unwrap_or_default(),
                }
            }
            "title" => {
                BlockKind::Fixed(Fixed::Title { text: self.words(keys, name), subtitle: self.words(keys, "subtitle") })
            }
            "text" => {
                let style = self.word(keys, "style", &["regular", "bold", "italic"]).unwrap_or(0);
                let (text, size) = (self.words(keys, name), self.length(keys, "size", 4.0..=72.0).unwrap_or(8.0));
                BlockKind::Fixed(Fixed::Text { text, style: [Style::Regular, Style::Bold, Style::Italic][style], size })
            }
            "lines" if main.scalar("").is_ok_and(|word| word.as_str() == "fill") => BlockKind::Lines { count: None },
            "lines" => BlockKind::Lines { count: Some(self.number(main, 1.0..=1000.0, true)? as usize) },
            "space" => BlockKind::Fixed(Fixed::Space { height: self.number(main, 0.0..=700.0, false)? }),
            "page" if self.in_row => {
                let problem = Diagnostic::error("layout", &name.span, "a page cannot break inside a row or a table");
                self.report.push(problem.with_hint("end the row, and put `- page: break` after it"));
                return None;
            }
            "page" => {
                self.word(keys, name, &["break"]);
                BlockKind::Fixed(Fixed::Break)
            }
            "field" => {
                let (lines, size) = (self.count(keys, "lines", 1..=40), self.length(keys, "size", 4.0..=36.0));
                BlockKind::Field {
                    value: self.value(main, keys, None)?,
                    lines: lines.unwrap_or(1),
                    size: size.unwrap_or(10.0),
                }
            }
            "stat" => {
                let parts = keys.get("parts").map(Node::items).unwrap_or_default();
                let parts = parts.iter().filter_map(|part| self.column(part, true)?.value).collect();
                let current =
                    self.words_or_flag(keys, "current", Some(self.world.words.word("sheet.now").to_owned())).flatten();
                let value = self.value(main, keys, None)?;
                let resource = current.as_ref().and_then(|_| Spending::of(self.world, self.formulas, &value));
                match resource {
                    Some((total, resource)) => {
                        let value = ShownValue { formula: total.formula, ty: total.ty, ..value };
                        BlockKind::Stat { value, current, resource: Some(resource.into()), parts }
                    }
                    None => BlockKind::Stat { value, current, resource: None, parts },
                }
            }
            "picture" => {
                let height = self.length(keys, "height", 10.0..=600.0).unwrap_or(100.0);
                BlockKind::Picture { value: self.value(main, keys, Some(&Type::Picture))?, height }
            }
            "track" => BlockKind::Track(self.track(main, keys)?),
            _ => BlockKind::Table(self.table(name, main, keys)?),
        })
    }

    fn track(&mut self, length: &Node, keys: &Keys) -> Option<Track> {
        let filled = keys.get("filled").and_then(|filled| self.value(filled, keys, Some(&Type::Integer)));
        let most = self.count(keys, "most", 1..=200).unwrap_or(10);
        let shape = self.word(keys, "shape", &["box", "circle", "clock"]).unwrap_or(0);
        let shape = [TrackShape::Box, TrackShape::Circle, TrackShape::Clock][shape];
        let length = self.value(length, keys, Some(&Type::Integer))?;
        let spending = filled.is_none().then(|| Spending::of(self.world, self.formulas, &length)).flatten();
        let Some((mut total, resource)) = spending else {
            return Some(Track { length, filled, resource: None, most, shape });
        };
        if keys.given("label").is_some() || total.label.is_empty() {
            total.label = length.label;
        }
        Some(Track {
            length: total,
            filled: Some(resource.spent.clone()),
            resource: Some(resource.into()),
            most,
            shape,
        })
    }

    fn table(&mut self, name: &Text, loops: &Node, keys: &Keys) -> Option<Table> {
        let loops = self.report.ok(loops.scalar("loops, such as `s in skills`"))?;
        let loops = self.formulas.add_loops(self.world, loops, &mut self.scope, self.report)?;
        let columns = keys.require("columns", name, "list a formula for each under `columns`", self.report)?;
        if columns.items().is_empty() {
            self.report.push(columns.mismatch("at least one column").with_hint("list a formula for each"));
        }
        let [group, note] = ["group", "note"].map(|key| {
            let source = self.report.ok(keys.get(key)?.scalar("a formula"))?;
            self.formula(source, None)
        });
        self.in_row = true;
        Some(Table {
            loops,
            columns: columns.items().iter().filter_map(|column| self.column(column, false)).collect(),
            rows: self.count(keys, "rows", 0..=500).unwrap_or(4),
            stretch: self.length(keys, "stretch", 0.0..=4.0).unwrap_or(0.0),
            group,
            split: self.count(keys, "split", 1..=6).unwrap_or(1),
            note,
            under: keys.get("under").map(|blocks| self.blocks(blocks)).unwrap_or_default(),
            heading: keys.get("heading").is_none() || keys.flag("heading", self.report),
        })
    }

    /// `is_part` of a stat box, which has less to set.
    fn column(&mut self, node: &Node, is_part: bool) -> Option<Column> {
        let known = ["is", "label", "play", "width", "pips", "bold", "hint"];
        let Node::Scalar(text) = node else {
            let keys = node.keys("a column", &known[..if is_part { 3 } else { known.len() }], self.report)?;
            if is_part {
                keys.require("is", &Text::spelled_at(node.span().clone(), "parts"), "give a formula", self.report);
            }
            let value = match keys.get("is") {
                Some(formula) => Some(self.value(formula, &keys, keys.get("pips").and(Some(&Type::Integer)))?),
                None => None,
            };
            return Some(Column {
                label: value.as_ref().map_or_else(|| self.words(&keys, "label"), |value| value.label.clone()),
                value,
                share: self.length(&keys, "width", 0.01..=1000.0),
                pips: self.count(&keys, "pips", 1..=30),
                bold: keys.flag("bold", self.report),
            });
        };
        let title = text.split_once(':').map(|(title, _)| title).filter(|title| !title.contains('"'));
        let mut value = self.shown(&text.slice(title.map_or(0, |title| title.len() + 1)..text.len()), None)?;
        value.label = title.map_or(value.label, |title| self.in_language(&text.slice(0..title.len()), "label"));
        Some(Column::of(value))
    }

    fn formula(&mut self, source: &Text, want: Option<&Type>) -> Option<FormulaId> {
        self.formulas.add(self.world, source, &self.scope, want, self.report)
    }

    fn shown(&mut self, source: &Text, want: Option<&Type>) -> Option<ShownValue> {
        let formula = self.formula(source, want)?;
        let value = ShownValue::new(self.world, self.formulas, formula);
        Some(ShownValue { play: self.play && value.is_figure, ..value })
    }

    /// A formula, with the `label`, `hint` and `play` that stand beside it.
    fn value(&mut self, node: &Node, keys: &Keys, want: Option<&Type>) -> Option<ShownValue> {
        let source = self.report.ok(node.scalar("a formula"))?;
        let mut value = self.shown(source, want)?;
        if keys.given("label").is_some() {
            value.label = self.words(keys, "label");
        }
        value.hint = self.words_or_flag(keys, "hint", value.hint.clone()).unwrap_or(value.hint);
        value.play = keys.get("play").map_or(value.play, |_| keys.flag("play", self.report));
        Some(value)
    }

    fn words(&mut self, keys: &Keys, key: &str) -> String {
        self.given_words(keys, key).unwrap_or_default()
    }

    fn given_words(&mut self, keys: &Keys, key: &str) -> Option<String> {
        keys.prose(key, self.report).map(|text| self.in_language(text, key))
    }

    fn in_language(&self, text: &Text, key: &str) -> String {
        self.translated.map_or_else(|| text.trim().to_owned(), |words| words.translate(text, key))
    }

    /// If the key is given: its words, `usual` for `true`, or nothing for `false`.
    fn words_or_flag(&mut self, keys: &Keys, key: &str, usual: Option<String>) -> Option<Option<String>> {
        Some(match keys.given(key)?.boolean() {
            Ok(wanted) => usual.filter(|_| wanted),
            Err(_) => self.given_words(keys, key),
        })
    }

    fn word(&mut self, keys: &Keys, key: &str, words: &[&str]) -> Option<usize> {
        let node = keys.get(key)?;
        let word = self.report.ok(node.scalar("a word"))?;
        let wrong = || node.mismatch(&format!("`{}`", words.join("` or `"))).with_hint(did_you_mean(word, words));
        self.report.ok(words.iter().position(|known| **known == **word).ok_or_else(wrong))
    }

    fn number(&mut self, node: &Node, range: RangeInclusive<f32>, whole: bool) -> Option<f32> {
        let number = node.scalar("").ok().and_then(|text| text.parse::<f32>().ok());
        let number = number.filter(|number| range.contains(number) && (!whole || number.fract() == 0.0));
        self.report.ok(number.ok_or_else(|| {
            node.mismatch(if whole { "a whole number" } else { "a number" }).with_hint(format!(
                "write one from {} to {}, with no unit",
                range.start(),
                range.end()
            ))
        }))
    }

    fn length(&mut self, keys: &Keys, key: &str, range: RangeInclusive<f32>) -> Option<f32> {
        self.number(keys.get(key)?, range, false)
    }

    fn count(&mut self, keys: &Keys, key: &str, range: RangeInclusive<u16>) -> Option<usize> {
        self.number(keys.get(key)?, f32::from(*range.start())..=f32::from(*range.end()), true)
            .map(|count| count as usize)
    }
}
