//! A formula as a player reads it: labels for names, and words for what a calculator lacks.

mod calls;
mod english;

use english::{and_list, mid_sentence, singular};

use super::{Clause, DefinitionId, Expr, ExprKind, Member, Op, Type, Value, World, to_label};

/// Binds looser than any operator, so it is bracketed wherever it stands inside one.
const PHRASE: u8 = 0;
const ATOM: u8 = u8::MAX;

pub fn readable(world: &World, expr: &Expr) -> String {
    Speaker { world, locals: vec![] }.say(expr, PHRASE)
}

/// The right-hand side of a rule or derived value.
pub fn readable_definition(world: &World, id: DefinitionId) -> String {
    readable_entry(world, id, &[])
}

/// The formula of the entry that `keys` lead to, in a value made with `each`.
pub fn readable_entry(world: &World, id: DefinitionId, keys: &[Value]) -> String {
    let labels = world[id].parameters.iter().map(|parameter| Local::Named(parameter.label.clone()));
    let mut speaker = Speaker { world, locals: labels.collect() };
    let ExprKind::Each(clauses, body) = &world[id].expr().kind else { return speaker.define(id, world[id].expr()) };
    let (mut given, mut conditions) = (keys.iter(), vec![]);
    for clause in clauses {
        match clause {
            Clause::For(name, source) => {
                let each = || Local::Each(speaker.noun(name, source));
                let local = given.next().map_or_else(each, |key| Local::Known(key.clone()));
                speaker.locals.push(local);
            }
            // An entry that is there has met the conditions.
            Clause::If(condition) if keys.is_empty() => conditions.push(speaker.say(condition, Op::And.strength())),
            Clause::If(_) => {}
        }
    }
    let formula = speaker.define(id, body);
    if conditions.is_empty() { formula } else { format!("{formula}, where {}", conditions.join(" and ")) }
}

enum Local {
    /// A parameter, by its label.
    Named(String),
    /// A loop's variable, by a noun.
    Each(String),
    Known(Value),
    /// The argument of a rule that is spelled out, with how tightly it binds.
    Said(String, u8),
}

struct Speaker<'w> {
    world: &'w World,
    locals: Vec<Local>,
}

/// `1/5` and `25%` stay so, where their values would print as decimals.
fn as_typed(expr: &Expr) -> Option<String> {
    let is_figure = |expr: &Expr| matches!(expr.kind, ExprKind::Literal(Value::Number(_)));
    let is_one_number = match &expr.kind {
        ExprKind::Binary(Op::Divide, above, below) => is_figure(above) && is_figure(below),
        _ => is_figure(expr),
    };
    let typed = is_one_number.then(|| expr.span.as_str())?;
    let is_plain = typed.chars().all(|c| c.is_ascii_digit() || "./%".contains(c));
    (is_plain && typed.contains(['/', '%'])).then(|| typed.to_owned())
}

/// In brackets, unless it binds at least as tightly as `needed`.
fn bracketed((text, strength): (String, u8), needed: u8) -> String {
    if strength < needed { format!("({text})") } else { text }
}

impl Speaker<'_> {
    /// A value that only calls a rule of its own name is given that rule's formula, since "Health = Health" tells nothing.
    fn define(&mut self, id: DefinitionId, body: &Expr) -> String {
        let world = self.world;
        match &body.kind {
            ExprKind::Rule(rule, arguments)
                if !arguments.is_empty() && world[*rule].look.label.eq_ignore_ascii_case(&world[id].look.label) =>
            {
                let said = arguments.iter().map(|argument| self.phrase(argument));
                let locals = said.map(|(text, strength)| Local::Said(text, strength)).collect();
                Speaker { world, locals }.say(world[*rule].expr(), PHRASE)
            }
            _ => self.say(body, PHRASE),
        }
    }

    fn say(&mut self, expr: &Expr, needed: u8) -> String {
        bracketed(self.phrase(expr), needed)
    }

    fn all(&mut self, exprs: &[Expr]) -> Vec<String> {
        exprs.iter().map(|expr| self.say(expr, PHRASE + 1)).collect()
    }

    fn noun(&self, variable: &str, source: &Expr) -> String {
        match &source.ty {
            Type::Dice => "roll".to_owned(),
            Type::List(item) | Type::Map(item, _) if variable.chars().count() <= 2 => match **item {
                Type::Record(kind) => singular(&self.world[kind].title),
                _ => variable.to_owned(),
            },
            _ => variable.replace('_', " "),
        }
    }

    /// The value of what can be known without a character, such as a given skill's attribute.
    fn known(&self, expr: &Expr) -> Option<Value> {
        match &expr.kind {
            ExprKind::Literal(value) => Some(value.clone()),
            ExprKind::Local(slot, _) => {
                if let Local::Known(value) = self.locals.get(*slot)? {
                    Some(value.clone())
                } else {
                    None
                }
            }
            ExprKind::Get(record, _, member) => match self.known(record)? {
                Value::Record(record) => self.world.read(&record, *member).ok(),
                _ => None,
            },
            _ => None,
        }
    }

    fn value(&self, value: &Value) -> String {
        let shown = value.show(self.world);
        if matches!(value, Value::Number(_) | Value::Dice(_)) {
            shown.replace('-', "−").replace('*', "×")
        } else {
            shown
        }
    }

    fn phrase(&mut self, expr: &Expr) -> (String, u8) {
        let world = self.world;
        if let Some(typed) = as_typed(expr) {
            return (typed, ATOM);
        }
        if let Some(value) = self.known(expr) {
            let said = self.value(&value);
            let has_sign = matches!(value, Value::Number(_) | Value::Dice(_)) && said.contains(['+', '−']);
            return (said, if has_sign { Op::Add.strength() } else { ATOM });
        }
        let atom = match &expr.kind {
            ExprKind::Literal(value) => self.value(value),
            ExprKind::Local(slot, name) => match self.locals.get(*slot) {
                Some(Local::Named(label)) => label.clone(),
                Some(Local::Said(text, strength)) => return (text.clone(), *strength),
                Some(Local::Each(noun)) if noun.chars().count() > 1 => format!("the {noun}"),
                Some(Local::Each(letter)) => letter.clone(),
                _ => to_label(name),
            },
            ExprKind::This => "itself".to_owned(),
            ExprKind::Kind(kind) => world[*kind].title.clone(),
            ExprKind::Rule(rule, arguments) if arguments.is_empty() => {
                let (label, has_own_label) =
                    (&world[*rule].look.label, world[*rule].look.label != to_label(&world[*rule].name));
                let Ok(value @ (Value::Number(_) | Value::Dice(_) | Value::Record(_))) = world.constant(*rule) else {
                    return (label.clone(), ATOM);
                };
                let is_number = matches!(value, Value::Number(_));
                let (figure, strength) = match as_typed(world[*rule].expr()) {
                    Some(typed) => (typed, ATOM),
                    None => self.phrase(&Expr { kind: ExprKind::Literal(value), ..expr.clone() }),
                };
                if !(is_number && has_own_label) {
                    return (figure, strength);
                }
                format!("{label} ({figure})")
            }
            ExprKind::Rule(rule, arguments) => {
                let (label, said) = (&world[*rule].look.label, self.all(arguments));
                // "Cost for Power and Range" says no more than "Cost", whose own formula names them.
                if !said.iter().eq(world[*rule].parameters.iter().map(|parameter| &parameter.label)) {
                    return (format!("{label} for {}", and_list(&said)), PHRASE);
                }
                label.clone()
            }
            ExprKind::Get(record, kind, member) => match (&record.kind, member) {
                (ExprKind::This, _) => world[*kind].label(*member).to_owned(),
                (_, Member::Name) => self.say(record, ATOM),
                (ExprKind::Call(..), _) => {
                    format!("the {} of {}", mid_sentence(world[*kind].label(*member)), self.say(record, PHRASE))
                }
                _ => format!("{}’s {}", self.say(record, ATOM), world[*kind].label(*member)),
            },
            ExprKind::Index(map, key) => self.entry(map, key),
            ExprKind::List(items) if items.is_empty() => "nothing".to_owned(),
            ExprKind::List(items) => return (self.all(items).join(", "), PHRASE),
            ExprKind::Negate(inner) => format!("−{}", self.say(inner, ATOM)),
            ExprKind::Not(inner) => return self.negation(inner),
            ExprKind::Binary(op, left, right) => return self.binary(*op, left, right),
            ExprKind::If(parts) => return (self.choice(parts), PHRASE),
            ExprKind::Comprehension(clauses, body) | ExprKind::Each(clauses, body) => {
                return (self.loops(clauses, body), PHRASE);
            }
            ExprKind::Call(builtin, arguments) => return self.call(*builtin, arguments),
        };
        (atom, ATOM)
    }

    /// `score.might` as "Might score", and `skill.axe` as just "Axe".
    fn entry(&mut self, map: &Expr, key: &Expr) -> String {
        let key_text = self.say(key, ATOM);
        match (&map.kind, &key.ty) {
            (ExprKind::Get(owner, kind, member), key_type) if matches!(owner.kind, ExprKind::This) => {
                let label = self.world[*kind].label(*member);
                let names_its_keys =
                    matches!(key_type, Type::Record(of) if singular(label) == singular(&self.world[*of].title));
                match self.known(key) {
                    _ if names_its_keys && matches!(member, Member::Derived(_)) => key_text,
                    Some(Value::Record(_) | Value::Text(_)) if !label.contains(' ') => {
                        format!("{key_text} {}", mid_sentence(label))
                    }
                    _ => format!("{label} for {key_text}"),
                }
            }
            _ => format!("{} for {key_text}", self.say(map, ATOM)),
        }
    }

    fn negation(&mut self, inner: &Expr) -> (String, u8) {
        match &inner.kind {
            ExprKind::Binary(Op::In, item, items) => (
                format!("{} is not among {}", self.say(item, Op::COMPARISON + 1), self.say(items, ATOM)),
                Op::COMPARISON,
            ),
            _ => (format!("not {}", self.say(inner, ATOM)), Op::NOT),
        }
    }

    fn choice(&mut self, [condition, then, otherwise]: &[Expr; 3]) -> String {
        let start = format!("{} if {}", self.say(then, PHRASE + 1), self.say(condition, PHRASE + 1));
        match otherwise.kind {
            ExprKind::If(_) => format!("{start}; {}", self.say(otherwise, PHRASE)),
            _ => format!("{start}, otherwise {}", self.say(otherwise, PHRASE + 1)),
        }
    }

    fn binary(&mut self, op: Op, left: &Expr, right: &Expr) -> (String, u8) {
        if op == Op::Add && left.ty == Type::Text {
            let [left, right] = [left, right].map(|part| match &part.kind {
                ExprKind::Literal(Value::Text(words)) => format!("“{}”", words.trim()),
                _ => self.say(part, op.strength()),
            });
            return (format!("{left} {right}"), op.strength());
        }
        let numeric = left.ty.is_numeric() && right.ty.is_numeric();
        let words = match op {
            Op::Equal if numeric => "=",
            Op::Unequal if numeric => "≠",
            Op::Equal => "is",
            Op::Unequal => "is not",
            Op::AtMost => "≤",
            Op::AtLeast => "≥",
            Op::In => "is among",
            Op::Otherwise => "or, failing that,",
            Op::Through => "to",
            Op::Subtract => "−",
            Op::Multiply => "×",
            Op::Divide | Op::DivideDown | Op::Remainder => "÷",
            _ => op.symbol(),
        };
        // Few readers know that `and` binds tighter than `or`.
        let mixed = |side: &Expr| op == Op::Or && matches!(side.kind, ExprKind::Binary(Op::And, ..));
        let left = self.say(left, if mixed(left) { ATOM } else { op.strength() });
        let text = format!("{left} {words} {}", self.say(right, if mixed(right) { ATOM } else { op.strength() + 1 }));
        match op {
            Op::DivideDown => (format!("{text}, rounded down"), PHRASE),
            Op::Remainder => (format!("the remainder of {text}"), PHRASE),
            _ => (text, op.strength()),
        }
    }

    fn loops(&mut self, clauses: &[Clause], body: &Expr) -> String {
        let outer = self.locals.len();
        let mut parts = vec![];
        for clause in clauses {
            let said = self.say(clause.expr(), PHRASE + 1);
            let Clause::For(name, source) = clause else {
                parts.push(format!("where {said}"));
                continue;
            };
            let noun = self.noun(name, source);
            let joining = if parts.is_empty() { "" } else { "and " };
            parts.push(match source.kind {
                _ if clause.binds_roll() => format!("{joining}a {noun} of {said}"),
                ExprKind::Kind(_) => format!("{joining}each {noun}"),
                ExprKind::Binary(Op::Through, ..) => format!("{joining}each {noun} from {said}"),
                _ => format!("{joining}each {noun} in {said}"),
            });
            self.locals.push(Local::Each(noun));
        }
        let is_last_variable =
            |expr: &Expr| matches!(expr.kind, ExprKind::Local(slot, _) if slot + 1 == self.locals.len());
        let text = match &body.kind {
            _ if is_last_variable(body) => parts.join(" "),
            ExprKind::Get(record, kind, member) if is_last_variable(record) => {
                format!("the {} of {}", mid_sentence(self.world[*kind].label(*member)), parts.join(" "))
            }
            _ => format!("{} for {}", self.say(body, PHRASE + 1), parts.join(" ")),
        };
        self.locals.truncate(outer);
        text
    }
}
