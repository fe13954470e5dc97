//! The code of a formula. In it `self` is the record in scope, `v0`… the variables, `k` the kinds, `f` the rules,
//! `c` the constants and `p` the pieces of deep formulas.

use super::{Script, slot, string};
use crate::formula::{Builtin, Clause, Evaluator, Expr, ExprKind, Member, MessagePart, Op, Type, Value};
use crate::model::Check;

/// MuPDF neither compiles nor runs code that is nested much deeper. A loop counts as three levels.
const MOST_NESTING: usize = 12;

fn variables(count: usize) -> impl Iterator<Item = String> {
    (0..count).map(|at| format!("v{at}"))
}

pub(super) fn function(has_record: bool, locals: usize, body: &str) -> String {
    let parameters: Vec<String> = has_record.then(|| "self".to_owned()).into_iter().chain(variables(locals)).collect();
    format!("function({}){{return {body}}}", parameters.join(","))
}

impl Script<'_> {
    /// `depth` is the number of variables in scope.
    pub(super) fn expr(&mut self, expr: &Expr, depth: usize) -> String {
        let outer = self.nesting;
        let is_cut = outer >= MOST_NESTING && !expr.children().is_empty() && !expr.is_constant(depth);
        self.nesting = if is_cut { 1 } else { outer + 1 };
        let code = self.whole_expr(expr, depth);
        self.nesting = outer;
        if !is_cut {
            return code;
        }
        let number = self.pieces.len();
        self.pieces.push(format!("{{name:\"{number}\",formula:{}}}", function(true, depth, &code)));
        format!("Ops.run(p[{number}],[self{}])", variables(depth).map(|name| format!(",{name}")).collect::<String>())
    }

    /// Runs `write` as many levels deeper as the loops take.
    fn inside(&mut self, clauses: &[Clause], write: impl FnOnce(&mut Self) -> String) -> String {
        self.nesting += 3 * Clause::variables(clauses);
        let code = write(self);
        self.nesting -= 3 * Clause::variables(clauses);
        code
    }

    fn whole_expr(&mut self, expr: &Expr, depth: usize) -> String {
        match &expr.kind {
            ExprKind::Kind(kind) => format!("{}.records", self.whole_kind(*kind)),
            ExprKind::Binary(Op::Through, ..) => format!("Ops.source({})", self.source(expr, depth)),
            _ if expr.is_constant(depth) => self.precompute(expr, depth),
            ExprKind::Literal(_) => self.precompute(expr, depth),
            ExprKind::Local(slot, _) => format!("v{slot}"),
            ExprKind::This => "self".to_owned(),
            ExprKind::Owner => "self.owner".to_owned(),
            ExprKind::Apply(kind, at, parts) => {
                self.members.insert((*kind, Member::Field(*at)));
                self.applied.insert((*kind, *at));
                let [record, subject] = [0, 1].map(|at| self.expr(&parts[at], depth));
                format!("Changes.apply({record},{at},{subject},[{}])", self.all(&parts[2..], depth))
            }
            ExprKind::Rule(rule, given) => format!("Ops.call(f[{}],[{}])", self.rule(*rule), self.all(given, depth)),
            ExprKind::Get(record, _, Member::Id) => format!("Ops.record({}).id", self.expr(record, depth)),
            ExprKind::Get(record, _, Member::Name) => format!("Values.name(Ops.record({}))", self.expr(record, depth)),
            ExprKind::Get(record, kind, member) => {
                self.member(*kind, *member);
                format!("Ops.get({},{})", self.expr(record, depth), slot(&self.world[*kind], *member))
            }
            ExprKind::Index(base, key) => {
                let absent = self.kept(Ok(&expr.ty.absent()));
                format!("Ops.index({},{},{absent})", self.expr(base, depth), self.expr(key, depth))
            }
            ExprKind::Negate(inner) => format!("Ops.negate({})", self.expr(inner, depth)),
            ExprKind::Not(inner) => format!("!{}", self.truth(inner, depth)),
            ExprKind::Binary(op, left, right) => self.binary(*op, left, right, depth),
            ExprKind::If(parts) => {
                let condition = self.truth(&parts[0], depth);
                format!("({condition}?{}:{})", self.expr(&parts[1], depth), self.expr(&parts[2], depth))
            }
            ExprKind::List(items) => format!("[{}]", self.all(items, depth)),
            ExprKind::Comprehension(..) => format!("Fn.list({})", self.items(expr, depth)),
            ExprKind::Each(clauses, body) => self.inside(clauses, |script| script.each(clauses, body, depth)),
            ExprKind::Call(builtin, arguments) => self.call(*builtin, arguments, depth),
        }
    }

    fn precompute(&mut self, expr: &Expr, depth: usize) -> String {
        let value = Evaluator::new(self.world, None).with_locals(vec![Value::None; depth]).run(expr);
        let code = self.kept(value.as_ref());
        match value {
            _ if code == "TOO_LARGE" || value.is_err() => format!("Values.known({code})"),
            Ok(Value::None | Value::Boolean(_) | Value::Number(_) | Value::Text(_)) => code,
            _ => format!("c[{}]", self.constants.insert_full(code).0),
        }
    }

    fn all(&mut self, exprs: &[Expr], depth: usize) -> String {
        exprs.iter().map(|expr| self.expr(expr, depth)).collect::<Vec<_>>().join(",")
    }

    fn truth(&mut self, expr: &Expr, depth: usize) -> String {
        match &expr.kind {
            ExprKind::Binary(op, ..) if op.compares() || matches!(op, Op::And | Op::Or) => self.expr(expr, depth),
            _ => format!("Ops.truth({})", self.expr(expr, depth)),
        }
    }

    /// What a `for` or an `in` runs over, where `low..high` needs no list.
    pub(super) fn source(&mut self, expr: &Expr, depth: usize) -> String {
        let ExprKind::Binary(Op::Through, low, high) = &expr.kind else { return self.expr(expr, depth) };
        format!("Ops.interval({},{})", self.expr(low, depth), self.expr(high, depth))
    }

    fn comparison(&mut self, op: Op, left: &Expr, right: &Expr, depth: usize) -> String {
        let outer = std::mem::replace(&mut self.is_comparing, true);
        let left = self.expr(left, depth);
        let right = if op == Op::In { self.source(right, depth) } else { self.expr(right, depth) };
        self.is_comparing = outer;
        format!("compare({left},{},{right})", string(op.symbol()))
    }

    /// For a value that is made into text.
    fn labelled(&mut self, expr: &Expr, depth: usize) -> String {
        let code = self.expr(expr, depth);
        match super::labels_json(&expr.ty) {
            Some(ty) => format!("Readable.labelled({code},{})", super::json(&ty)),
            None => code,
        }
    }

    fn binary(&mut self, op: Op, left: &Expr, right: &Expr, depth: usize) -> String {
        let name = match op {
            Op::And => return format!("({}&&{})", self.truth(left, depth), self.truth(right, depth)),
            Op::Or => return format!("({}||{})", self.truth(left, depth), self.truth(right, depth)),
            Op::Otherwise => {
                let value = self.expr(left, depth);
                return format!("Ops.otherwise({value},{})", function(false, 0, &self.expr(right, depth)));
            }
            Op::Add if left.ty.is_textual() => {
                return format!("Ops.add({},{})", self.labelled(left, depth), self.labelled(right, depth));
            }
            Op::Add => "add",
            Op::Subtract => "subtract",
            Op::Multiply => "multiply",
            Op::Divide => "divide",
            Op::DivideDown => "divideDown",
            Op::Remainder => "remainder",
            _ => return format!("Ops.{}", self.comparison(op, left, right, depth)),
        };
        format!("Ops.{name}({},{})", self.expr(left, depth), self.expr(right, depth))
    }

    /// A function that passes `item` to its argument at each turn of the loops.
    fn looping(&mut self, clauses: &[Clause], mut depth: usize, item: &str) -> String {
        let (mut opening, mut closing) = (String::new(), String::new());
        for clause in clauses {
            if let Clause::If(condition) = clause {
                opening += &(self.inside(clauses, |script| script.truth(condition, depth)) + "&&");
                continue;
            }
            let runner = if clause.binds_roll() { "Odds" } else { "Ops" };
            opening += &format!("{runner}.each({},function(v{depth}){{return ", self.source(clause.expr(), depth));
            closing += "})";
            depth += 1;
        }
        format!("function(visit){{return {opening}visit({item}){closing}}}")
    }

    /// A collection for a built-in. A bare comprehension is run only as far as is needed.
    fn items(&mut self, expr: &Expr, depth: usize) -> String {
        let ExprKind::Comprehension(clauses, body) = &expr.kind else { return self.expr(expr, depth) };
        let item = self.inside(clauses, |script| script.expr(body, depth + Clause::variables(clauses)));
        self.looping(clauses, depth, &item)
    }

    fn each(&mut self, clauses: &[Clause], body: &Expr, depth: usize) -> String {
        match clauses.split_first() {
            None => format!("Ops.entry({})", function(false, 0, &self.expr(body, depth))),
            Some((Clause::If(condition), rest)) => {
                format!("{}?{}:undefined", self.truth(condition, depth), self.each(rest, body, depth))
            }
            Some((Clause::For(_, source), rest)) => {
                let source = self.source(source, depth);
                format!("Ops.mapping({source},function(v{depth}){{return {}}})", self.each(rest, body, depth + 1))
            }
        }
    }

    fn call(&mut self, builtin: Builtin, arguments: &[Expr], depth: usize) -> String {
        let (name, first) = (builtin.name(), &arguments[0]);
        match (builtin, &first.kind) {
            (Builtin::Chance, ExprKind::Binary(op, left, right)) => {
                format!("Odds.{}", self.comparison(*op, left, right, depth))
            }
            (Builtin::Chance | Builtin::Mean | Builtin::Roll, _) => {
                format!("Odds.{name}({})", self.items(first, depth))
            }
            (Builtin::Count, ExprKind::Comprehension(clauses, _)) => {
                format!("Fn.count({})", self.looping(clauses, depth, "null"))
            }
            (Builtin::Lookup, ExprKind::Kind(kind)) => {
                let field = self.world[*kind].covers.as_ref().map_or(0, |covers| covers.field);
                self.member(*kind, Member::Field(field));
                format!("Fn.lookup({},{field},{})", self.whole_kind(*kind), self.expr(&arguments[1], depth))
            }
            (Builtin::Text | Builtin::Join, _) if first.ty.has_labels() => {
                let arguments: Vec<String> = arguments.iter().map(|argument| self.labelled(argument, depth)).collect();
                format!("Fn.{name}({})", arguments.join(","))
            }
            (Builtin::Dice, _) if arguments[1].ty == Type::Dice => format!("Fn.rolls({})", self.all(arguments, depth)),
            (Builtin::Reroll | Builtin::Successes, _) => {
                let arguments: Vec<String> = arguments.iter().map(|argument| self.source(argument, depth)).collect();
                format!("Fn.{name}({})", arguments.join(","))
            }
            (Builtin::Min | Builtin::Max, _) if arguments.len() > 1 => {
                format!("Fn.{name}([{}])", self.all(arguments, depth))
            }
            _ if arguments.len() == 1 && builtin != Builtin::Text => format!("Fn.{name}({})", self.items(first, depth)),
            _ => format!("Fn.{name}({})", self.all(arguments, depth)),
        }
    }

    /// A formula for the list of all the variables at each turn of the loops.
    pub(super) fn turns(&mut self, clauses: &[Clause], depth: usize) -> String {
        let turn = format!("[{}]", variables(depth + Clause::variables(clauses)).collect::<Vec<_>>().join(","));
        function(true, depth, &format!("Fn.list({})", self.looping(clauses, depth, &turn)))
    }

    pub(super) fn check(&mut self, check: &Check) -> String {
        let depth = Clause::variables(&check.clauses);
        let parts = check.message.iter().map(|part| match part {
            MessagePart::Words(words) => string(words),
            MessagePart::Hole(expr) => {
                let ty = super::labels_json(&expr.ty).map(|ty| format!(",{}", super::json(&ty))).unwrap_or_default();
                format!("Readable.of({}{ty})", self.expr(expr, depth))
            }
        });
        let message = function(true, depth, &parts.collect::<Vec<_>>().join("+"));
        let level = if check.severity == crate::Severity::Error { "error" } else { "warning" };
        let (turns, that) = (self.turns(&check.clauses, 0), function(true, depth, &self.expr(&check.that, depth)));
        let (name, label) =
            (string(&check.name), string(self.world.words.term(&crate::formula::to_label(&check.name))));
        format!("{{name:{name},label:{label},level:\"{level}\",turns:{turns},that:{that},message:{message}}}")
    }
}
