//! Blocks for each of a kind's fields, for a form whose layout has no place to fill one in.

use super::sorted::all_keys;
use super::{Block, BlockKind, Column, Fixed, Formulas, ShownValue, Style, Table};
use crate::base::diagnostic::Report;
use crate::base::{Span, Text};
use crate::formula::{Field, KindId, Scope, Type, World};
use crate::model::fits_a_cell;
use crate::prose::cells::heading;

/// An inline kind may hold itself.
const DEEPEST: usize = 3;

pub struct FurtherChoice {
    /// Its place among the kind's fields, or `None` for the name.
    pub field: Option<usize>,
    pub blocks: Vec<Block>,
}

/// Something that the player gives.
struct Question {
    formula: String,
    label: String,
    ty: Type,
    /// Whether it is a map whose keys are chosen.
    is_sparse: bool,
}

impl Question {
    fn name(world: &World, owner: &str) -> Self {
        Question {
            formula: format!("{owner}.name"),
            label: world.words.word("sheet.name").to_owned(),
            ty: Type::Text,
            is_sparse: false,
        }
    }

    /// A hidden field or a picture is asked for only if it must be given, and a formula never.
    fn field(owner: &str, field: &Field) -> Option<Self> {
        let (formula, label) = (format!("{owner}.{}", field.name), heading(&field.look.label, Some(&field.look)));
        let is_written = !field.look.hidden && *field.ty.innermost() != Type::Picture;
        let is_asked = field.ty.signature().is_none() && (is_written || field.fallback().is_none());
        is_asked.then(|| Question { formula, label, ty: field.ty.clone(), is_sparse: field.is_sparse() })
    }

    /// What there is to give for the value of `formula`: itself, or the parts of an inline record.
    fn parts(world: &World, formula: &str, ty: &Type) -> Vec<Self> {
        let Some(kind) = world.inline_kind(ty) else {
            return vec![Question {
                formula: formula.to_owned(),
                label: String::new(),
                ty: ty.clone(),
                is_sparse: false,
            }];
        };
        let fields = kind.fields.iter().filter_map(|field| Question::field(formula, field));
        [Question::name(world, formula)].into_iter().chain(fields).collect()
    }
}

pub fn choices(world: &World, kind: KindId, formulas: &mut Formulas) -> Vec<FurtherChoice> {
    let mut asked = vec![(None, Question::name(world, "self"), &world[kind].name.span)];
    for (at, field) in world[kind].fields.iter().enumerate() {
        asked.extend(Question::field("self", field).map(|question| (Some(at), question, &field.name.span)));
    }
    let choice = |(field, question, span)| {
        let blocks = BlockMaker { world, formulas, scope: Scope::of(Some(kind)), span }.blocks(&question, 0);
        FurtherChoice { field, blocks: blocks.unwrap_or_default() }
    };
    asked.into_iter().map(choice).collect()
}

struct BlockMaker<'a> {
    world: &'a World,
    formulas: &'a mut Formulas,
    scope: Scope,
    /// The field in the model, which is where a problem with its blocks is told.
    span: &'a Span,
}

impl BlockMaker<'_> {
    fn block(&self, kind: BlockKind) -> Block {
        Block { kind, share: 1.0, when: None, span: self.span.clone() }
    }

    fn value(&mut self, formula: &str, label: &str) -> Option<ShownValue> {
        let source = Text::spelled_at(self.span.clone(), formula);
        let formula = self.formulas.add(self.world, &source, &self.scope, None, &mut Report::default())?;
        Some(ShownValue { label: label.to_owned(), hint: None, ..ShownValue::new(self.world, self.formulas, formula) })
    }

    fn field(&mut self, question: &Question) -> Option<Block> {
        let value = self.value(&question.formula, &question.label)?;
        Some(self.block(BlockKind::Field { value, lines: 1, size: 10.0 }))
    }

    /// The parts that fit a cell, and the blocks for the others.
    fn parts(&mut self, formula: &str, ty: &Type, depth: usize) -> (Vec<Question>, Vec<Block>) {
        let (mut cells, mut under) = (vec![], vec![]);
        for part in Question::parts(self.world, formula, ty) {
            if fits_a_cell(&part.ty, self.world) {
                cells.push(part);
            } else {
                under.extend(self.blocks(&part, depth + 1).unwrap_or_default());
            }
        }
        (cells, under)
    }

    fn blocks(&mut self, question: &Question, depth: usize) -> Option<Vec<Block>> {
        if fits_a_cell(&question.ty, self.world) {
            return Some(vec![self.field(question)?]);
        }
        if depth >= DEEPEST {
            return None;
        }
        let title = Fixed::Text { text: question.label.clone(), style: Style::Bold, size: 8.0 };
        let mut blocks = vec![self.block(BlockKind::Fixed(title))];
        if question.ty.is_collection() {
            let outer = self.scope.locals.len();
            let table = self.table(question, depth);
            self.scope.locals.truncate(outer);
            blocks.push(self.block(BlockKind::Table(table?)));
        } else {
            let (cells, under) = self.parts(&question.formula, &question.ty, depth);
            let fields = cells.iter().filter_map(|cell| self.field(cell)).collect();
            blocks.push(self.block(BlockKind::Row { blocks: fields, across: Some(4), gap: None }));
            blocks.extend(under);
        }
        Some(blocks)
    }

    fn table(&mut self, Question { formula, ty, is_sparse, .. }: &Question, depth: usize) -> Option<Table> {
        let variable = format!("item_{depth}");
        let (source, item, item_type) = match ty {
            Type::Map(key, entry) => {
                let keys = all_keys(self.world, key).filter(|_| !is_sparse).map_or(formula.clone(), |(keys, _)| keys);
                (keys, format!("{formula}[{variable}]"), entry)
            }
            Type::List(item) => (formula.clone(), variable.clone(), item),
            _ => return None,
        };
        let loops = Text::spelled_at(self.span.clone(), &format!("{variable} in {source}"));
        let loops = self.formulas.add_loops(self.world, &loops, &mut self.scope, &mut Report::default())?;
        let (cells, under) = self.parts(&item, item_type, depth);
        let mut values = vec![];
        if matches!(ty, Type::Map(..)) {
            values.push(self.value(&variable, "")?);
        }
        for cell in cells {
            values.push(self.value(&cell.formula, &cell.label)?);
        }
        if values.is_empty() {
            values.push(self.value("none", "")?);
        }
        let split = if values.len() <= 2 && under.is_empty() { 3 } else { 1 };
        let columns = values.into_iter().map(Column::of).collect();
        Some(Table { loops, columns, rows: 3, stretch: 0.0, group: None, split, note: None, under, heading: true })
    }
}
