//! The form's script: the game's formulas, a plan of which field shows which, and the code that joins them.

use serde_json::{Value as Json, json};

use super::Beginning;
use super::fields::{FieldSource, Fields};
use crate::base::limits;
use crate::formula::Clause;
use crate::model::Game;
use crate::script::{Script, json, labels_json, with_words, without_comments};
use crate::sheet::fill::RowPick;
use crate::sheet::layout::{Formulas, Layout};

pub struct FormScript<'a> {
    script: Script<'a>,
    formulas: &'a Formulas,
    plans: Vec<Json>,
}

impl<'a> FormScript<'a> {
    pub fn new(game: &'a Game, layout: &'a Layout) -> Self {
        let script = Script::within(game, layout.kind, limits::FORM_RECORDS);
        FormScript { script, formulas: &layout.formulas, plans: vec![] }
    }

    /// Adds a sheet, and gives for each of its fields the call that works it out, if one does.
    pub fn add(&mut self, fields: &Fields, beginning: &Beginning) -> Vec<Option<String>> {
        let (sheet, script, blanks) = (self.plans.len(), &mut self.script, fields.blanks);
        let (mut tables, mut can_run) = (vec![], Vec::<bool>::new());
        for table in &blanks.tables {
            let loops = &self.formulas[table.loops];
            let is_within_reach = table.parent.is_none_or(|row| can_run[blanks.rows[row].table]);
            can_run.push(is_within_reach && loops.clauses.iter().all(|clause| script.can_run(clause.expr())));
            let formula = can_run[tables.len()].then(|| script.loops(&loops.clauses, loops.variables));
            let keys = Clause::variable_types(&loops.clauses).last().and_then(labels_json);
            tables.push(json!({"keys": keys, "formula": formula, "parent": table.parent, "room": table.room, "title": table.title}));
        }
        let rows = blanks.rows.iter().map(|row| match &row.pick {
            RowPick::Turn(turn) => json!([row.table, turn]),
            RowPick::Named(name) => json!([row.table, name]),
        });

        let (mut cells, mut calls) = (vec![], vec![]);
        let mut compiled = rustc_hash::FxHashMap::default();
        for field in fields.all.values() {
            let FieldSource::Formula { value, row, from } = field.source else {
                let is_first = matches!(field.source, FieldSource::Problems);
                calls.push(is_first.then(|| format!("SheetForm.refresh(this,{sheet})")));
                continue;
            };
            let formula = *compiled.entry(value.formula).or_insert_with(|| {
                let formula = &self.formulas[value.formula];
                let is_possible =
                    row.is_none_or(|row| can_run[blanks.rows[row].table]) && script.can_run(&formula.expr);
                is_possible.then(|| script.formula(&formula.expr, formula.variables))
            });
            calls.push(formula.map(|_| format!("SheetForm.cell(this,{sheet},{})", cells.len())));
            let format = match from {
                Some(from) => json!(from),
                None if value.is_tick => json!("tick"),
                None => json!({"signed": value.signed, "fraction": value.fraction, "type": labels_json(&value.ty)}),
            };
            cells.extend(formula.map(|formula| json!([formula, row, format])));
        }
        self.plans
            .push(json!({"beginning": beginning, "tables": tables, "rows": rows.collect::<Json>(), "cells": cells}));
        calls
    }

    pub fn finish(self, game: &Game) -> String {
        let glue = game.templates_where(|name| name.starts_with("form/") && name.ends_with(".js"));
        let glue: String = glue.iter().map(|(_, file)| without_comments(&file.text)).collect();
        format!(
            "{}SheetForm.open({},{});\n",
            with_words(game, &glue),
            self.script.standalone(),
            json(&self.plans.into())
        )
    }
}

/// What each sheet began with, read back from the plans at the end of a finished script.
pub fn beginnings(script: &str) -> Option<Vec<Json>> {
    let (_, end) = script.rsplit_once("\n})(),JSON.parse(")?;
    let plans: String = serde_json::from_str(end.trim_end().strip_suffix("));")?).ok()?;
    let plans: Vec<Json> = serde_json::from_str(&plans).ok()?;
    plans.iter().map(|plan| plan.get("beginning").cloned()).collect()
}
