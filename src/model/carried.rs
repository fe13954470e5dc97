//! Reads the formulas and changes that records carry.

use std::sync::Arc;

use super::checks::read_message;
use super::definitions::formula_text;
use super::values::read_number;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::base::{SourceFile, Span, Text, limits};
use crate::formula::{
    Body, Carried, Change, Code, Expr, ExprKind, KindId, Member, MessagePart, Operation, Rounding, Scope, Signature,
    Type, Value, World, compile, compile_fitting, compile_loops, hidden_constants,
};
use crate::source::{Keys, Node, parse_yaml};

const CHANGE_KEYS: [&str; 12] =
    ["to", "add", "set", "times", "at_least", "at_most", "when", "each", "stack", "priority", "round", "reads"];

/// `bearer` is the kind that has the field.
pub fn read_carried(
    node: &Node,
    signature: &Signature,
    bearer: KindId,
    world: &World,
    report: &mut Report,
) -> Option<Value> {
    let unpacked;
    let node = match node {
        Node::Scalar(cell)
            if cell.span.is_in_spreadsheet() && (signature.result.is_none() || cell.starts_with('{')) =>
        {
            unpacked = yaml_in_cell(cell, report)?;
            &unpacked
        }
        _ => node,
    };
    let reader = CodeReader { world, scope: signature.scope(world, bearer) };
    let (body, typed) = match &signature.result {
        Some(result) => (reader.formula(node, result, report)?, as_typed(node)),
        None if node.items().is_empty() => return Some(Value::None),
        None if node.items().len() > limits::CHANGES => {
            let problem = Diagnostic::limit("this record has too many changes", limits::CHANGES).at(node.span());
            report.push(problem.with_hint("let one change stand for many, with `each`"));
            return None;
        }
        None => {
            let changes: Vec<_> = node.items().iter().map(|change| reader.change(change, report)).collect();
            (Body::Changes(changes.into_iter().collect::<Option<_>>()?), node.items().iter().map(as_typed).collect())
        }
    };
    Some(Carried::of(Arc::new(Code { typed, span: node.span().clone(), body })))
}

fn as_typed(node: &Node) -> serde_json::Value {
    match node {
        Node::Null(_) => serde_json::Value::Null,
        Node::Scalar(text) => text.trim().into(),
        Node::List(_, items) => items.iter().map(as_typed).collect(),
        Node::Map(_, entries) => entries.iter().map(|(key, node)| (key.to_string(), as_typed(node))).collect(),
    }
}

/// A cell holds changes as YAML would, on one line. Whatever is wrong in them is shown at the cell.
fn yaml_in_cell(cell: &Text, report: &mut Report) -> Option<Node> {
    fn placed(node: &Node, span: &Span) -> Node {
        let text = |text: &Text| Text::spelled_at(span.clone(), text);
        match node {
            Node::Null(null) => Node::Null(text(null)),
            Node::Scalar(scalar) => Node::Scalar(text(scalar)),
            Node::List(_, items) => Node::List(span.clone(), items.iter().map(|item| placed(item, span)).collect()),
            Node::Map(_, entries) => {
                Node::Map(span.clone(), entries.iter().map(|(key, node)| (text(key), placed(node, span))).collect())
            }
        }
    }
    let mut own = Report::default();
    let node = parse_yaml(&SourceFile::new("cell", cell.as_str()), &mut own);
    if let Some(problem) = own.iter().find(|problem| problem.is_error()) {
        let problem = Diagnostic::error("csv", &cell.span, format!("this cell cannot be read: {}", problem.message()));
        report.push(problem.with_hint("write changes as `[{to: guard, add: 1}, {to: speed, add: 5}]`"));
        return None;
    }
    node.map(|node| placed(&node, &cell.span))
}

struct CodeReader<'w> {
    world: &'w World,
    scope: Scope,
}

impl CodeReader<'_> {
    fn compile<'t>(
        &self,
        node: &Node,
        scope: &Scope,
        want: impl FnOnce(&Type) -> &'t Type,
        report: &mut Report,
    ) -> Option<Expr> {
        let expr = compile_fitting(self.world, &formula_text(node, report)?, scope, |found| Some(want(found)), report)?;
        report.extend(hidden_constants(&expr, self.world));
        Some(expr)
    }

    fn reads(&self, keys: &Keys, report: &mut Report) -> Option<Vec<MessagePart>> {
        read_message(keys.prose("reads", report)?, self.world, &self.scope, report)
    }

    fn formula(&self, node: &Node, result: &Type, report: &mut Report) -> Option<Body> {
        let (source, reads) = match node {
            Node::Map(..) => {
                let keys = node.keys("a formula", &["is", "reads"], report)?;
                let owner = Text::spelled_at(node.span().clone(), "this formula");
                (keys.require("is", &owner, "put the formula under `is`", report)?, self.reads(&keys, report))
            }
            _ => (node, None),
        };
        Some(Body::Formula { expr: self.compile(source, &self.scope, |_| result, report)?, reads })
    }

    fn change(&self, node: &Node, report: &mut Report) -> Option<Arc<Change>> {
        let hint = "write each change as `{to: guard, add: 1}`";
        report.ok(node.entries("a change").map_err(|problem| problem.with_hint(hint)))?;
        let errors = report.errors();
        let keys = node.keys("a change", &CHANGE_KEYS, report)?;
        let lacks = |what: &str| Diagnostic::error("missing-key", node.span(), format!("this change has no {what}"));
        let given = Operation::ALL.into_iter().filter_map(|operation| Some((operation, keys.get(operation.key())?)));
        let given: Vec<(Operation, &Node)> = given.collect();
        if report.errors() == errors {
            report.extend(keys.get("to").is_none().then(|| lacks("`to`").with_hint(hint)));
            let nothing_to_do = || lacks("`add`, `set`, `times`, `at_least` or `at_most`").with_hint(hint);
            report.extend(given.is_empty().then(nothing_to_do));
        }
        for (key, needs) in [("priority", "set"), ("stack", "add"), ("round", "times")] {
            if let Some(node) = keys.get(key).filter(|_| keys.get(needs).is_none() && report.errors() == errors) {
                let problem =
                    Diagnostic::error("unknown-key", node.span(), format!("`{key}` applies only to `{needs}`"));
                report.push(problem.with_hint(format!("remove it, or give this change its `{needs}`")));
            }
        }
        let mut scope = self.scope.clone();
        let clauses = match keys.get("each") {
            Some(each) => compile_loops(self.world, &formula_text(each, report)?, &mut scope, report)?,
            None => vec![],
        };
        let when = keys.get("when").and_then(|when| self.compile(when, &scope, |_| &Type::Boolean, report));
        let to = compile(self.world, &formula_text(keys.get("to")?, report)?, &scope, None, report)?;
        let target = report.ok(self.target(&to))?;
        let round = keys.get("round").and_then(|round| report.ok(read_rounding(round)));
        let operands = given.into_iter().filter_map(|(operation, node)| {
            Some((operation, self.operand(operation, node, &to, (&keys, &scope), report)?))
        });
        let change = Change {
            operations: operands.collect(),
            priority: keys.get("priority").and_then(|priority| report.ok(read_priority(priority))).unwrap_or(0),
            stack: keys.string("stack", report).map(|word| word.to_lowercase().into()),
            reads: self.reads(&keys, report),
            span: node.span().clone(),
            target,
            to,
            clauses,
            when,
            round,
        };
        (report.errors() == errors).then(|| Arc::new(change))
    }

    /// The derived value that `to` is, or is an entry of.
    fn target(&self, to: &Expr) -> Result<usize, Diagnostic> {
        let refuse = |what: String, hint: String| Err(Diagnostic::error("type", &to.span, what).with_hint(hint));
        match &to.kind {
            ExprKind::Index(map, _) if matches!(map.ty, Type::Map(..)) => self.target(map),
            ExprKind::Get(record, kind, member) if matches!(record.kind, ExprKind::This) => {
                let (kind, name) = (&self.world[*kind], self.world[*kind].member_name(*member));
                match member {
                    Member::Derived(_) if *to.ty.innermost() == Type::Nothing => refuse(
                        format!("nothing says what `{name}` holds"),
                        format!("give it a type in the model, as in `{name}: {{is: \"[]\", type: list of text}}`"),
                    ),
                    Member::Derived(at) => Ok(*at),
                    _ => refuse(
                        format!("`{name}` is written by the player, so nothing can change it"),
                        format!("give `{}` a derived value that starts from it, and change that", kind.name),
                    ),
                }
            }
            _ => {
                let derived = self.scope.this.iter().flat_map(|kind| &self.world[*kind].derived);
                let hint = did_you_mean(to.span.as_str(), derived.map(|derived| derived.name.as_str()));
                refuse("a change is to a derived value, or to an entry of one".to_owned(), hint)
            }
        }
    }

    fn operand(
        &self,
        operation: Operation,
        node: &Node,
        to: &Expr,
        (keys, scope): (&Keys, &Scope),
        report: &mut Report,
    ) -> Option<Expr> {
        let entry = to.ty.entry();
        let is_amount = entry.is_numeric() || *entry == Type::Dice;
        let stacks = keys.get("stack").is_some();
        let want = match (operation, entry) {
            (Operation::Add, Type::List(item)) if !stacks => {
                let want = |found: &Type| if found.nesting() == entry.nesting() { entry } else { &**item };
                return self.compile(node, scope, want, report);
            }
            (Operation::Set, _) => entry,
            (Operation::Add, _) if is_amount => entry,
            (Operation::Times, Type::Dice) if keys.get("round").is_none() => &Type::Integer,
            (Operation::Times, _) if entry.is_numeric() => &Type::Number,
            (Operation::AtLeast | Operation::AtMost, _) if entry.is_numeric() => entry,
            _ => {
                let key = match (operation, entry) {
                    (Operation::Add, Type::List(_)) => "stack",
                    (Operation::Times, Type::Dice) => "round",
                    _ => operation.key(),
                };
                let (name, holds) = (to.span.as_str(), entry.describe(self.world));
                let problem = Diagnostic::error(
                    "type",
                    node.span(),
                    format!("`{key}` does not apply to `{name}`, which is {holds}"),
                );
                report.push(problem.with_hint(format!("remove `{key}`, or replace the value with `set`")));
                return None;
            }
        };
        let expr = self.compile(node, scope, |_| want, report)?;
        if (operation, entry, &expr.ty) == (Operation::Times, &Type::Integer, &Type::Number)
            && keys.get("round").is_none()
        {
            let message = format!("this may leave a fraction, but `{}` must be whole", to.span.as_str());
            let problem = Diagnostic::error("rounding", &expr.span, message);
            report.push(problem.with_hint("say how it rounds: add `round: down`, `up` or `nearest`"));
        }
        Some(expr)
    }
}

fn read_rounding(node: &Node) -> Result<Rounding, Diagnostic> {
    let word = node.scalar("a way to round")?.trim().to_lowercase();
    let found = Rounding::ALL.into_iter().find(|round| round.word() == word);
    found.ok_or_else(|| node.mismatch("a way to round").with_hint("write `down`, `up` or `nearest`"))
}

fn read_priority(node: &Node) -> Result<i64, Diagnostic> {
    let priority = read_number(node)?.to_i64().and_then(|whole| i32::try_from(whole).ok());
    priority.map(i64::from).ok_or_else(|| node.mismatch("a whole number").with_hint("write a small one, such as `1`"))
}
