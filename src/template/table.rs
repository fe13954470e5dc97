//! `records` and `table`.

use tera::Context;

use super::functions::{Call, Called, misuse};
use super::view::Depth;
use crate::base::diagnostic::Diagnostic;
use crate::base::escape;
use crate::formula::{
    Builtin, Clause, Dice, Evaluator, Expr, ExprKind, KindId, Look, Member, Ref, Type, Value, World, capitalize,
    compile_loops,
};
use crate::prose::cells::{cell, heading, roll_odds};
use crate::prose::{Document, Region};
use crate::translation::{Form, Wanted};
use crate::words::Wording;

const MOST_CELLS: usize = 1_000_000;

/// What the formulas of one row see.
struct Row {
    this: Option<Ref>,
    locals: Vec<Value>,
}

impl Row {
    fn value(&self, world: &World, expr: &Expr, more: &[Value]) -> Result<Value, Diagnostic> {
        self.ask(world, more, |evaluator| evaluator.run(expr))
    }

    /// `more` are the values of further locals.
    fn ask<T>(
        &self,
        world: &World,
        more: &[Value],
        question: impl FnOnce(&mut Evaluator) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let value =
            question(&mut Evaluator::new(world, self.this.clone()).with_locals([&self.locals[..], more].concat()));
        value.map_err(|problem| match self.this.as_ref().map(|this| world.record(this)) {
            Some(record) if !problem.has_related() => {
                problem.with_related(&record.span, format!("in the row for {}", record.name))
            }
            _ => problem,
        })
    }
}

fn one(problem: Diagnostic) -> Vec<Diagnostic> {
    vec![problem]
}

fn too_large() -> Diagnostic {
    Diagnostic::limit("this table is too large", format!("{MOST_CELLS} cells"))
}

fn kind_named(call: &Call, name: &str) -> Called<KindId> {
    crate::model::listed_kind(call.world(), name).map_err(one)
}

/// The values of the new variables at each turn of the loops in `text`.
fn turns(call: &mut Call, text: &str) -> Called<Vec<Vec<Value>>> {
    let (world, outer) = (call.world(), call.locals.len());
    let clauses: Vec<Clause> =
        call.compile_with(text, |text, scope, report| compile_loops(world, text, scope, report))?;
    let mut turns = vec![];
    let gather = call.evaluator().for_each(&clauses, |evaluator| {
        turns.push(evaluator.locals[outer..].to_vec());
        if turns.len() > MOST_CELLS { Err(too_large()) } else { Ok(()) }
    });
    gather.map(|()| turns).map_err(one)
}

/// The rows that `kind` or `each` give, after `where` and `sort`. Leaves their scope in `call`.
fn rows(call: &mut Call) -> Called<Vec<Row>> {
    let world = call.world();
    let (kind, turns) = match (call.text("kind")?, call.text("each")?) {
        (Some(name), None) => (Some(kind_named(call, name)?), vec![]),
        (None, Some(each)) => (None, turns(call, each)?),
        (None, None) => return Err(call.missing("kind")),
        _ => return Err(misuse("a table takes `kind` or `each`, not both", "remove one of them")),
    };
    call.scope.this = kind.or(call.scope.this);
    let condition = call.text("where")?.map(|condition| call.compile(condition, Some(&Type::Boolean))).transpose()?;
    let records = kind.into_iter().flat_map(|kind| {
        let indexes = &call.view.indexes;
        let narrowed =
            condition.as_ref().and_then(|condition| indexes.candidates(world, kind, condition, &mut call.evaluator()));
        let places = narrowed.unwrap_or_else(|| (0..world[kind].records.len() as u32).collect());
        places.into_iter().map(move |at| (Some(Ref::Listed(kind, at)), vec![]))
    });
    let mut rows = vec![];
    for (this, turn) in records.chain(turns.into_iter().map(|turn| (call.this.clone(), turn))) {
        let row = Row { this, locals: [&call.locals[..], &turn].concat() };
        if condition
            .as_ref()
            .map_or(Ok(true), |condition| row.ask(world, &[], |evaluator| evaluator.truth(condition)))
            .map_err(one)?
        {
            rows.push(row);
        }
    }
    super::sort::sorted(call, rows, |row, key| row.value(world, key, &[]))
}

/// Those that `kind`, `where` and `sort` give.
pub fn chosen_records(call: &mut Call) -> Called<(KindId, Vec<Ref>)> {
    let kind = kind_named(call, call.required("kind")?)?;
    let records = rows(call)?.into_iter().filter_map(|row| row.this).collect();
    call.finish_compiling()?;
    Ok((kind, records))
}

pub fn records(call: &mut Call) -> Called {
    let (kind, records) = chosen_records(call)?;
    let found = Value::list(records.into_iter().map(Value::Record));
    call.view.convert(&found, &Type::list(Type::Record(kind)), Depth::Whole).map_err(one)
}

struct Column<'w> {
    title: String,
    expr: Expr,
    look: Option<&'w Look>,
    /// The values of the variables of `across`.
    turn: Vec<Value>,
}

/// The label, unit and sign that a column takes from the value that it shows.
fn look_of<'w>(world: &'w World, this: Option<KindId>, expr: &Expr) -> (String, Option<&'w Look>) {
    match &expr.kind {
        ExprKind::Get(_, kind, member) => (world[*kind].label(*member).to_owned(), world[*kind].look(*member)),
        ExprKind::Rule(rule, _) => (world[*rule].look.label.clone(), Some(&world[*rule].look)),
        ExprKind::Index(map, key) => match &key.kind {
            ExprKind::Literal(key) => (capitalize(&key.read_out(world, map.ty.item())), look_of(world, this, map).1),
            _ => look_of(world, this, map),
        },
        ExprKind::Call(Builtin::Signed | Builtin::Percent, arguments) => (look_of(world, this, &arguments[0]).0, None),
        _ => (capitalize(&Wording::new(world, this).value(expr).said(&world.words)), None),
    }
}

/// Each of `columns` is `FORMULA` or `Title: FORMULA`. One that uses a variable of `across` is repeated for each value.
fn columns<'a>(call: &mut Call<'a>) -> Called<Vec<Column<'a>>> {
    let world = call.world();
    let written = call.texts("columns")?;
    if written.is_empty() {
        return Err(misuse(
            "`table` needs `columns`",
            "list a formula for each: `columns=[\"name\", \"Price: cost * 2\"]`",
        ));
    }
    // The loops of `across` come after those of the rows, but cannot use them.
    let row_scope = call.scope.clone();
    call.scope.this = call.this.as_ref().map(|this| world.record(this).kind);
    call.scope.locals.truncate(call.locals.len());
    let turns = call.text("across")?.map(|across| turns(call, across)).transpose()?.unwrap_or_default();
    let variables = call.scope.locals.split_off(call.locals.len());
    let across = row_scope.locals.len()..row_scope.locals.len() + variables.len();
    call.scope = row_scope;
    call.scope.locals.extend(variables.iter().cloned());
    let (mut columns, mut problems) = (vec![], vec![]);
    for text in written {
        let title = title_of(text);
        let formula = title.map_or(text, |title| &text[title.len() + 1..]);
        let Ok(expr) = call.compile(formula, None).map_err(|found| problems.extend(found)) else { continue };
        let translated = title.and_then(|title| translated_title(world, title));
        let title = translated.as_deref().or(title);
        let (label, look) = look_of(world, call.scope.this, &expr);
        let mut repeats = false;
        expr.walk(&mut |part| repeats |= matches!(part.kind, ExprKind::Local(slot, _) if across.contains(&slot)));
        if !repeats {
            let title = title.map_or_else(|| heading(&label, look), |title| title.trim().to_owned());
            columns.push(Column { title, expr, look, turn: vec![Value::None; variables.len()] });
            continue;
        }
        columns.extend(turns.iter().map(|turn| {
            let filled = |title: &str| {
                variables.iter().zip(turn).fold(title.trim().to_owned(), |title, ((name, ty), value)| {
                    title.replace(&format!("{{{name}}}"), &value.read_out(world, ty))
                })
            };
            let title = title.map_or_else(
                || {
                    Value::list(turn.iter().zip(&variables).map(|(value, (_, ty))| ty.labelled(value)))
                        .read_out(world, &Type::Nothing)
                },
                filled,
            );
            Column { title, expr: expr.clone(), look, turn: turn.clone() }
        }));
    }
    if problems.is_empty() { Ok(columns) } else { Err(problems) }
}

impl Column<'_> {
    fn is_figure(&self) -> bool {
        self.expr.ty.is_numeric() || matches!(self.expr.kind, ExprKind::Call(Builtin::Signed | Builtin::Percent, _))
    }

    fn cell(&self, call: &Call, row: &Row) -> Result<String, Diagnostic> {
        let (world, document) = (call.world(), Document::quoted(&call.view.game));
        if let ExprKind::Get(owner, kind, member) = &self.expr.kind
            && world[*kind].is_markdown(*member)
            && let Value::Record(record) = row.value(world, owner, &self.turn)?
            && let Some(cell) = call.view.prose_cell(&record, *member, document)
        {
            return Ok(cell);
        }
        if let ExprKind::Get(owner, _, member @ (Member::Name | Member::Description)) = &self.expr.kind
            && let Value::Record(record) = row.value(world, owner, &self.turn)?
        {
            if *member == Member::Name {
                let mark = call.view.marks.on_record(world, &record);
                return Ok(cell(world, &Value::Record(record), None, document) + mark);
            }
            return Ok(call.view.description(&record).map(|prose| prose.write_in_cell(document)).unwrap_or_default());
        }
        Ok(cell(world, &self.expr.ty.labelled(&row.value(world, &self.expr, &self.turn)?), self.look, document))
    }
}

pub fn table(call: &mut Call) -> Called {
    let (rows, columns) = (rows(call)?, columns(call)?);
    call.finish_compiling()?;
    if rows.len().saturating_mul(columns.len()) > MOST_CELLS {
        return Err(one(too_large()));
    }
    let mut grid: Vec<Vec<String>> =
        vec![columns.iter().map(|column| escape::markdown(&column.title).into_owned()).collect()];
    for row in &rows {
        grid.push(columns.iter().map(|column| column.cell(call, row)).collect::<Result<_, _>>().map_err(one)?);
    }
    let mut figures: Vec<bool> = columns.iter().map(Column::is_figure).collect();
    let transpose = call.argument("transpose").is_some_and(tera::Value::is_truthy);
    if transpose {
        figures = (0..grid.len()).map(|at| at > 0 && figures.iter().skip(1).all(|figure| *figure)).collect();
        grid = (0..columns.len()).map(|at| grid.iter_mut().map(|row| std::mem::take(&mut row[at])).collect()).collect();
    }
    let mut grid =
        grid.into_iter().map(|row| row.iter().map(|cell| tera::Value::safe_string(cell)).collect::<Vec<_>>());
    let mut context = Context::new();
    context.insert_value("headings", grid.next().unwrap_or_default().into());
    context.insert_value("rows", grid.collect::<Vec<_>>().into());
    context.insert("figures", &figures);
    let roll = if transpose { None } else { roll_of(call, &rows, &columns) };
    context.insert("roll", &roll.as_ref().map(|(dice, _)| dice.read_out(&call.world().words)));
    context.insert("roll_odds", &roll.and_then(|(dice, _)| roll_odds(dice)));
    context.insert("roll_column", &roll.map(|(_, column)| column));
    call.block(Region::Table, &context)
}

/// The dice and the column of results, if this is the whole of a table that covers a roll.
fn roll_of<'a>(call: &Call<'a>, rows: &[Row], columns: &[Column]) -> Option<(&'a Dice, usize)> {
    let kind = &call.world()[call.scope.this.filter(|_| call.argument("kind").is_some())?];
    let covers = kind.covers.as_ref().filter(|_| rows.len() == kind.records.len())?;
    let shows_results = |column: &Column| matches!(&column.expr.kind, ExprKind::Get(owner, _, member) if matches!(owner.kind, ExprKind::This) && *member == Member::Field(covers.field));
    Some((covers.dice.as_ref()?, columns.iter().position(shows_results)?))
}

/// The title of `Title: FORMULA`. A formula has a colon only inside quoted text.
fn title_of(column: &str) -> Option<&str> {
    let (title, rest) = column.split_once(':')?;
    let is_quoted = |quote: char| title.matches(quote).count() % 2 == 1 && rest.matches(quote).count() % 2 == 1;
    (!is_quoted('"') && !is_quoted('\'')).then_some(title)
}

fn translated_title(world: &World, title: &str) -> Option<String> {
    let translation = world.translation.as_ref()?;
    let wanted = Wanted::new("column", "The title of a column in a table.", &translation.quoted_at(title)?);
    translation.filled(title.trim(), Form::Title, wanted)
}
