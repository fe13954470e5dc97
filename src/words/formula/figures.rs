//! What is known without a character: literals, constants, and whatever is read from a known record.

use super::{Local, Wording, list};
use crate::formula::{Evaluator, Expr, ExprKind, KEYWORDS, Number, Op, RuleId, Type, Value};
use crate::words::phrase::Binding;
use crate::words::{Phrase, picture_name};

/// `1/5` and `25%` stay so, where their values would print as decimals.
fn as_typed(expr: &Expr) -> Option<Phrase> {
    let is_figure = |expr: &Expr| matches!(expr.kind, ExprKind::Literal(Value::Number(_)));
    let is_one_number = match &expr.kind {
        ExprKind::Binary(Op::Divide, above, below) => is_figure(above) && is_figure(below),
        _ => is_figure(expr),
    };
    let typed = is_one_number.then(|| expr.span.as_str())?;
    let is_plain = typed.chars().all(|c| c.is_ascii_digit() || "./%".contains(c));
    (is_plain && typed.contains(['/', '%'])).then(|| Phrase::figure(typed))
}

/// With the signs of print.
pub(super) fn signed_figure(figure: &str) -> Phrase {
    let figure = figure.replace('-', "−").replace('*', "×");
    let binding = if figure.contains(['+', '−', '×']) { Binding::Sum } else { Binding::Name };
    Phrase::figure(&figure).binds(binding)
}

/// Whether the way that `value` prints says all there is to it.
fn prints_whole(value: &Value) -> bool {
    !matches!(value, Value::Dice(dice) if !dice.prints_whole())
}

impl Wording<'_> {
    /// Whether a choice's word can go without quotes, and not be taken for a label, a number or `none`.
    fn is_bare_word(&self, word: &str) -> bool {
        let ours = ["value.none", "formula.nothing", "formula.true", "formula.false"];
        let is_ours = KEYWORDS.contains(&word) || ours.iter().any(|key| self.words().word(key) == word);
        word.starts_with(char::is_lowercase) && !word.contains(' ') && !is_ours
    }

    /// The value of `expr`, if it is a literal or is read from something known.
    pub(super) fn known(&self, expr: &Expr) -> Option<Value> {
        match &expr.kind {
            ExprKind::Literal(value) => Some(value.clone()),
            ExprKind::Local(_, name) => match self.local(name)? {
                Local::Known(value) => Some(value.clone()),
                _ => None,
            },
            ExprKind::Get(owner, _, member) => match self.known(owner)? {
                Value::Record(record) => self.world.read(&record, *member).ok().filter(prints_whole),
                _ => None,
            },
            ExprKind::Index(map, key) if matches!(map.ty, Type::Map(..)) => {
                let (map, key) = (self.known(map)?, self.known(key)?);
                Some(map.entry(&key).cloned().unwrap_or_else(|| expr.ty.absent()))
            }
            ExprKind::Index(list, position) => {
                let at = usize::try_from(self.whole(position)?).ok()?.checked_sub(1)?;
                self.known(list)?.items().get(at).cloned()
            }
            ExprKind::Negate(_) | ExprKind::Binary(..) | ExprKind::Call(..) if expr.ty.is_numeric() => {
                self.of_the_bearer(expr)
            }
            _ => None,
        }
    }

    /// A sum over nothing but the record that carries the formula, which a reader need not work out.
    fn of_the_bearer(&self, expr: &Expr) -> Option<Value> {
        let bearer = self.bearer.clone()?;
        let (mut reads_it, mut reads_more) = (false, false);
        expr.walk(&mut |part| match part.kind {
            ExprKind::Local(0, _) => reads_it = true,
            ExprKind::Local(..) | ExprKind::This | ExprKind::Owner | ExprKind::Apply(..) => reads_more = true,
            _ => {}
        });
        let mut evaluator =
            (reads_it && !reads_more).then(|| Evaluator::new(self.world, None).with_locals(vec![bearer]))?;
        evaluator.run(expr).ok()
    }

    pub(super) fn whole(&self, expr: &Expr) -> Option<i64> {
        self.number(expr)?.to_i64()
    }

    /// The number that `expr` is known to be, also through a constant.
    pub(super) fn number(&self, expr: &Expr) -> Option<Number> {
        let value = match &expr.kind {
            ExprKind::Negate(inner) => return self.number(inner).map(|number| -&number),
            ExprKind::Binary(Op::Divide, above, below) if as_typed(expr).is_some() => {
                return self.number(above)?.divide(&self.number(below)?);
            }
            ExprKind::Rule(rule, arguments) if arguments.is_empty() => self.world.constant(*rule).ok()?,
            _ => self.known(expr)?,
        };
        if let Value::Number(number) = value { Some(number) } else { None }
    }

    /// The phrase for what needs no working out.
    pub(super) fn figure(&self, expr: &Expr) -> Option<Phrase> {
        match expr.kind {
            ExprKind::Literal(_) => as_typed(expr),
            ExprKind::Binary(..) => as_typed(expr).or_else(|| Some(self.shown(&self.known(expr)?, &expr.ty))),
            _ => Some(self.shown(&self.known(expr)?, &expr.ty)),
        }
    }

    pub(super) fn constant(&self, rule: RuleId) -> Phrase {
        let definition = &self.world[rule];
        let label = Phrase::verbatim(definition.look.label.as_str());
        let value = self.world.constant(rule).ok().filter(prints_whole);
        let Some(value @ (Value::Number(_) | Value::Dice(_) | Value::Record(_))) = value else { return label };
        let figure = match &value {
            Value::Number(number) if definition.look.fraction => signed_figure(&number.as_fraction()),
            _ => as_typed(definition.expr()).unwrap_or_else(|| self.literal(&value, definition.ty())),
        };
        if matches!(value, Value::Number(_)) && definition.look.is_labelled {
            return Phrase::new("formula.constant", [("label", label), ("figure", figure)]);
        }
        figure
    }

    pub(super) fn shown(&self, value: &Value, ty: &Type) -> Phrase {
        let (key_type, inner) = ty.parts();
        match value {
            Value::None => Phrase::new("value.none", []),
            Value::Boolean(true) => Phrase::new("formula.true", []),
            Value::Boolean(false) => Phrase::new("formula.false", []),
            Value::Text(text) => {
                let said = ty.label(text);
                if matches!(ty, Type::Choice(_)) && self.is_bare_word(said) {
                    return Phrase::verbatim(said);
                }
                Phrase::new("formula.quoted", [("text", Phrase::verbatim(said))])
            }
            Value::Translated(text) => self.shown(&Value::Text(text.shown.clone()), &Type::Text),
            Value::Record(record) => Phrase::verbatim(self.world.record(record).name.clone()),
            Value::Range(range) if range.low >= 0 => Phrase::verbatim(range.to_string().replace('-', "–")),
            Value::Range(_) | Value::Number(_) | Value::Dice(_) => signed_figure(&value.show(self.world)),
            Value::Picture(picture) => {
                Phrase::new("formula.quoted", [("text", Phrase::verbatim(picture_name(self.words(), picture)))])
            }
            Value::Carried(_) | Value::Call(_) => Phrase::verbatim(value.show(self.world)),
            Value::List(items) => list(items.iter().map(|item| self.shown(item, inner)).collect()),
            Value::Map(entries) => {
                let pair = |(key, value): &(Value, Value)| {
                    let [key, value] = [(key, key_type), (value, inner)].map(|(part, ty)| self.shown(part, ty));
                    Phrase::new("formula.pair", [("key", key.at(Binding::Sum)), ("value", value.at(Binding::Sum))])
                };
                Phrase::series(&entries.iter().map(pair).collect::<Vec<_>>(), "list.comma").binds(Binding::Clause)
            }
        }
    }
}
