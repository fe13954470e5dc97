//! One value on the sheet, worked out and worded.

use std::sync::Arc;

use super::address::LoopVariable;
use super::subject::reads_besides;
use super::wording::worded;
use super::{Cell, Content, Filler, Worked};
use crate::formula::{Evaluator, Expr, ExprKind, Member, Notation, Picture, Ref, Type, Value};
use crate::sheet::layout::{ShownValue, depends_on};

pub fn count(value: &Value) -> Option<usize> {
    let Value::Number(number) = value else { return None };
    Some(usize::try_from(number.to_i64()?).unwrap_or(0))
}

impl<'a> Filler<'a> {
    pub(super) fn expr(&self, value: &ShownValue) -> &'a Expr {
        &self.formulas[value.formula].expr
    }

    pub(super) fn evaluator(&self) -> Evaluator<'a> {
        LoopVariable::evaluator(&self.variables, self.world, self.this.clone())
    }

    pub(super) fn varies(&self, expr: &Expr) -> bool {
        LoopVariable::varies(&self.variables, expr)
    }

    pub(super) fn is_unknown(&self, expr: &Expr) -> bool {
        let is_vacant = |slot| self.variables.get(slot).is_some_and(|variable: &LoopVariable| variable.value.is_none());
        self.is_blank && reads_besides(expr, &self.known) || depends_on(expr, false, is_vacant)
    }

    /// `None` where the sheet is blank.
    pub(super) fn evaluate(&self, expr: &Expr) -> Worked<Option<Value>> {
        if self.is_unknown(expr) {
            return Ok(None);
        }
        // A record with no name of its own answers with its position, which tells a player nothing.
        if let ExprKind::Get(owner, _, Member::Name) = &expr.kind
            && matches!(self.evaluate(owner)?, Some(Value::Record(Ref::Own(record))) if !record.named)
        {
            return Ok(None);
        }
        if let (ExprKind::Get(owner, _, member), Some(subject)) =
            (&expr.kind, self.this.as_ref().filter(|_| !self.is_blank))
            && expr.ty == Type::Text
            && !self.world.prose.holes.is_empty()
            && let Some(Value::Record(record)) = self.evaluate(owner)?
            && let Some(words) = self.world.words_for(&record, *member, subject)
        {
            return Ok(Some(words));
        }
        match self.evaluator().run(expr) {
            Err(problem) if problem.code() == "none" => Ok(None),
            result => result.map(Some),
        }
    }

    /// Whether `expr` reads an entry that the player left out of a map, which counts as 0 but was never written.
    fn is_absent_entry(&self, expr: &Expr) -> Worked<bool> {
        let ExprKind::Index(map, key) = &expr.kind else { return Ok(false) };
        let mut whole = &**map;
        while let ExprKind::Index(outer, _) = &whole.kind {
            whole = outer;
        }
        let ExprKind::Get(owner, kind, Member::Field(_)) = &whole.kind else { return Ok(false) };
        let is_players = matches!(owner.kind, ExprKind::This) || self.world[*kind].inline && self.varies(owner);
        if !is_players || !matches!(map.ty, Type::Map(..)) {
            return Ok(false);
        }
        Ok(self.evaluate(map)?.zip(self.evaluate(key)?).is_some_and(|(map, key)| map.entry(&key).is_none()))
    }

    pub(super) fn is_left_to_pencil(&self, value: &ShownValue) -> bool {
        self.pencil && value.play && self.varies(self.expr(value))
    }

    /// Its reminder, if it is left blank.
    pub(super) fn hint(&self, value: &'a ShownValue) -> Option<&'a str> {
        let is_known = !self.known.is_empty() && !reads_besides(self.expr(value), &self.known);
        value.hint.as_deref().filter(|_| self.is_blank && !is_known || self.pencil && value.play)
    }

    pub(super) fn words(&mut self, value: Option<&Value>, ty: &Type, notation: Notation) -> Worked<String> {
        let text = value.map(|value| worded(self.world, &ty.labelled(value), notation)).unwrap_or_default();
        self.budget.spend_on(&text)?;
        Ok(text)
    }

    /// `title` is what a form's tooltip calls it.
    pub(super) fn cell(&mut self, shown: &'a ShownValue, title: &str) -> Worked<Cell> {
        let expr = self.expr(shown);
        let is_blank = self.is_left_to_pencil(shown) || self.blanks.is_none() && self.is_absent_entry(expr)?;
        let value = if is_blank { None } else { self.evaluate(expr)? };
        let mut cell = Cell {
            text: self.words(value.as_ref(), &expr.ty, shown.notation())?,
            is_true: value == Some(Value::Boolean(true)),
            count: value.as_ref().and_then(count),
            ..Cell::default()
        };
        if self.blanks.is_some() && (self.varies(expr) || !self.variables.iter().all(LoopVariable::is_fixed)) {
            cell = self.with_blank(cell, shown, title);
        }
        Ok(cell)
    }

    /// On a form, gives the cell a blank for the value.
    pub(super) fn with_blank(&mut self, mut cell: Cell, shown: &'a ShownValue, title: &str) -> Cell {
        let expr = self.expr(shown);
        if let Some(blanks) = &mut self.blanks {
            let content = blanks.content(shown, expr, &self.variables);
            if let Content::Items { list, .. } = &content {
                cell.items = Some(list.holding(blanks.start.plain_items(&list.name)));
            }
            let text = if shown.is_tick && !cell.is_true { String::new() } else { cell.text.clone() };
            cell.blank = Some(blanks.add(title, text, content));
        }
        cell
    }

    /// A form cannot redraw a picture, so it has only the player's own and those that are the same for everyone.
    pub(super) fn picture(&self, shown: &ShownValue) -> Worked<Option<Arc<Picture>>> {
        let expr = self.expr(shown);
        let is_players =
            matches!(&expr.kind, ExprKind::Get(owner, _, Member::Field(_)) if matches!(owner.kind, ExprKind::This));
        if self.blanks.is_some() && self.varies(expr) && !is_players {
            return Ok(None);
        }
        Ok(if let Some(Value::Picture(picture)) = self.evaluate(expr)? { Some(picture) } else { None })
    }

    /// A place that no formula reads.
    pub(super) fn free_cell(&mut self, title: &str) -> Cell {
        let blank = self.blanks.as_mut().map(|blanks| blanks.add(title, String::new(), Content::FreeText));
        Cell { blank, ..Cell::default() }
    }
}
