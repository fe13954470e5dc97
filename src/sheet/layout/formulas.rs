//! A layout's formulas, and what the model says about showing each.

use std::ops::Index;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::base::Text;
use crate::base::diagnostic::Report;
use crate::formula::{
    Builtin, Clause, DefinitionId, Expr, ExprKind, Field, Kind, Look, Member, Notation, Scope, Type, Value, World,
    compile, compile_loops,
};
use crate::prose::cells::heading;
use crate::script::type_json;
use crate::words;

/// A longer formula is no reminder.
const LONGEST_HINT: usize = 140;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct FormulaId(usize);

#[derive(Clone, Copy, Serialize)]
pub struct LoopsId(usize);

/// Each has the arguments that `Script::formula` or `Script::loops` takes.
#[derive(Default)]
pub struct Formulas {
    formulas: Vec<Formula>,
    loops: Vec<Loops>,
    /// How many of each the blocks have. The rest are those of a form's further choices.
    of_blocks: (usize, usize),
    /// By its place in scope, the type to show for each variable of the tables being read.
    variable_types: Vec<Type>,
}

pub struct Formula {
    pub source: String,
    /// How many variables of tables it sees.
    pub variables: usize,
    pub expr: Expr,
}

pub struct Loops {
    /// How many variables of outer tables they see.
    pub variables: usize,
    pub clauses: Vec<Clause>,
}

impl Formulas {
    pub(super) fn end_blocks(&mut self) {
        self.of_blocks = (self.formulas.len(), self.loops.len());
    }

    pub(super) fn of_blocks(&self) -> (&[Formula], &[Loops]) {
        (&self.formulas[..self.of_blocks.0], &self.loops[..self.of_blocks.1])
    }

    pub(super) fn add(
        &mut self,
        world: &World,
        source: &Text,
        scope: &Scope,
        want: Option<&Type>,
        report: &mut Report,
    ) -> Option<FormulaId> {
        let mut expr = compile(world, source, scope, want, report)?;
        if let ExprKind::Local(slot, _) = expr.kind
            && let Some(choice @ Type::Choice(_)) = self.variable_types.get(slot).filter(|_| expr.ty == Type::Text)
        {
            expr.ty = choice.clone();
        }
        self.formulas.push(Formula { source: source.trim().to_owned(), variables: scope.locals.len(), expr });
        Some(FormulaId(self.formulas.len() - 1))
    }

    /// One that the layout implies, in the scope of `other`. `role` tells their sources apart.
    pub(super) fn add_beside(&mut self, other: FormulaId, role: &str, expr: Expr) -> FormulaId {
        let (source, variables) = (format!("{} ({role})", self[other].source), self[other].variables);
        self.formulas.push(Formula { source, variables, expr });
        FormulaId(self.formulas.len() - 1)
    }

    /// `scope` gains their variables.
    pub(super) fn add_loops(
        &mut self,
        world: &World,
        source: &Text,
        scope: &mut Scope,
        report: &mut Report,
    ) -> Option<LoopsId> {
        let variables = scope.locals.len();
        let mut clauses = compile_loops(world, source, scope, report)?;
        for clause in &mut clauses {
            if let Clause::For(_, source) = clause
                && let Some(keys) = scope.this.and_then(|kind| labelled_keys(&world[kind], source))
            {
                source.ty = Type::list(keys);
            }
        }
        self.variable_types.resize(variables, Type::Nothing);
        self.variable_types.extend(Clause::variable_types(&clauses).cloned());
        self.loops.push(Loops { variables, clauses });
        Some(LoopsId(self.loops.len() - 1))
    }
}

/// The choice whose words `list` spells out, where those are the keys of one of the kind's maps.
fn labelled_keys(kind: &Kind, list: &Expr) -> Option<Type> {
    let ExprKind::List(items) = &list.kind else { return None };
    let is_spelled = |(item, word): (&Expr, &Arc<str>)| matches!(&item.kind, ExprKind::Literal(text) if text.original_text() == Some(word));
    kind.values().find_map(|member| match kind.member_type(member).parts().0 {
        keys @ Type::Choice(words) if keys.has_labels() && words.len() == items.len() => {
            let is_map = matches!(kind.member_type(member), Type::Map(..));
            (is_map && items.iter().zip(words.iter()).all(is_spelled)).then(|| keys.clone())
        }
        _ => None,
    })
}

impl Index<FormulaId> for Formulas {
    type Output = Formula;

    fn index(&self, id: FormulaId) -> &Formula {
        &self.formulas[id.0]
    }
}

impl Index<LoopsId> for Formulas {
    type Output = Loops;

    fn index(&self, id: LoopsId) -> &Loops {
        &self.loops[id.0]
    }
}

/// A formula, and how its value is shown.
#[derive(Clone, Serialize)]
pub struct ShownValue {
    pub formula: FormulaId,
    #[serde(rename = "type", serialize_with = "as_scripts_know_it")]
    pub ty: Type,
    pub label: String,
    pub signed: bool,
    pub fraction: bool,
    /// Whether it is short, and set in the middle of its box.
    pub is_figure: bool,
    /// Whether it is a box, ticked or not.
    pub is_tick: bool,
    pub hint: Option<String>,
    pub play: bool,
}

fn as_scripts_know_it<S: Serializer>(ty: &Type, serializer: S) -> Result<S::Ok, S::Error> {
    type_json(ty).serialize(serializer)
}

/// The value that `expr` reads entries of, and their keys as far as the layout spells them out.
fn entry_of(expr: &Expr) -> (&Expr, Vec<Option<&Value>>) {
    // A value that is shown only sometimes is still that value.
    if let ExprKind::If(parts) = &expr.kind
        && parts[2].ty == Type::Nothing
    {
        return entry_of(&parts[1]);
    }
    let ExprKind::Index(base, key) = &expr.kind else { return (expr, vec![]) };
    let (whole, mut keys) = entry_of(base);
    keys.push(if let ExprKind::Literal(key) = &key.kind { Some(key) } else { None });
    (whole, keys)
}

pub fn is_figure(ty: &Type) -> bool {
    matches!(ty, Type::Integer | Type::Number | Type::Dice | Type::Range | Type::Within(_))
}

/// Whether a box will do for a field of true or false. It cannot tell "no" from "not asked".
pub fn fits_a_box(field: &Field) -> bool {
    field.choice.when.is_none() || field.default == Some(Value::Boolean(false))
}

fn holds_a_list(ty: &Type) -> bool {
    matches!(ty, Type::List(_)) || matches!(ty, Type::Map(_, entry) if holds_a_list(entry))
}

impl ShownValue {
    pub fn notation(&self) -> Notation {
        Notation { signed: self.signed, fraction: self.fraction }
    }

    pub(super) fn new(world: &World, formulas: &Formulas, formula: FormulaId) -> Self {
        let expr = &formulas[formula].expr;
        let (whole, keys) = entry_of(expr);
        let known: Vec<Value> = keys.iter().map_while(|key| key.cloned()).collect();
        let (label, look, definition): (&str, Option<&Look>, _) = match &whole.kind {
            ExprKind::Get(_, kind, member) => {
                let derived = if let Member::Derived(at) = member { Some(*at) } else { None };
                let definition = derived.map(|at| DefinitionId::Derived(*kind, at));
                (world[*kind].label(*member), world[*kind].look(*member), definition)
            }
            ExprKind::Apply(kind, at, _) => {
                (&world[*kind].fields[*at].look.label, Some(&world[*kind].fields[*at].look), None)
            }
            ExprKind::Rule(rule, _) => (&world[*rule].look.label, Some(&world[*rule].look), None),
            _ => ("", None, None),
        };
        let label = match keys.last() {
            Some(Some(Value::Number(position))) => format!("{label} {position}"),
            Some(Some(key)) => match &expr.kind {
                ExprKind::Index(map, _) => key.read_out(world, map.ty.item()),
                _ => key.show(world),
            },
            _ => label.to_owned(),
        };
        // The formula for a whole list is no reminder for one item.
        let hint = definition.filter(|_| (expr.ty.is_numeric() || expr.ty == Type::Dice) && !holds_a_list(&whole.ty));
        let hint = hint.map(|definition| words::entry(world, definition, &known));
        // A bare number under a box would read as its value.
        let hint = hint.map(|hint| {
            if hint.parse::<i64>().is_ok() { world.words.say("sheet.starts_at", &[("number", &hint)]) } else { hint }
        });
        ShownValue {
            formula,
            ty: expr.ty.clone(),
            label: heading(&label, look),
            signed: look.is_some_and(|look| look.signed),
            fraction: look.is_some_and(|look| look.fraction),
            is_figure: is_figure(&expr.ty)
                || matches!(expr.kind, ExprKind::Call(Builtin::Signed | Builtin::Percent, _)),
            is_tick: expr.ty == Type::Boolean
                && !matches!(expr.kind, ExprKind::Get(_, kind, Member::Field(at)) if !fits_a_box(&world[kind].fields[at])),
            hint: hint.filter(|hint| hint.chars().count() <= LONGEST_HINT),
            play: false,
        }
    }
}

/// Whether `expr` reads one of the variables that `varies` picks, or the character if `this` counts.
pub fn depends_on(expr: &Expr, this: bool, varies: impl Fn(usize) -> bool) -> bool {
    let mut found = false;
    expr.walk(&mut |part| match part.kind {
        ExprKind::This => found |= this,
        ExprKind::Local(slot, _) => found |= varies(slot),
        _ => {}
    });
    found
}
