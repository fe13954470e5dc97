//! Comprehensions, and the nouns that their variables go by.

use std::sync::Arc;

use super::names::own_member;
use super::operators::{all_joined, tested_for_none};
use super::{Local, Wording};
use crate::formula::{Clause, Expr, ExprKind, Kind, Op, Type};
use crate::words::Phrase;
use crate::words::phrase::Binding;

/// The keys of the phrases that bring in a variable: over a whole kind, over a list, and over a run of numbers.
type Quantifier = [&'static str; 3];

pub(super) const EACH: Quantifier = ["formula.each", "formula.each_in", "formula.each_from"];
pub(super) const EVERY: Quantifier = ["formula.every", "formula.every_in", "formula.every_from"];
pub(super) const SOME: Quantifier = ["formula.some", "formula.some_in", "formula.some_from"];
pub(super) const FIRST: Quantifier = ["formula.earliest", "formula.earliest_in", "formula.earliest_from"];
pub(super) const ANY: Quantifier = ["formula.any_one", "formula.any_one_in", "formula.any_one_from"];
const TALLY: Quantifier = ["formula.tally", "formula.tally_in", "formula.tally_in"];
pub(super) const RANDOM: Quantifier = ["formula.random", "formula.random_in", "formula.random_from"];

/// A variable with a name this short tells a reader nothing.
const SHORT_NAME: usize = 2;

/// Whether `body` is the only variable of `clauses`, or one of its values.
pub(super) fn is_brief(clauses: &[Clause], body: &Expr) -> bool {
    let subject = if let ExprKind::Get(owner, ..) = &body.kind { owner } else { body };
    let is_variable = matches!((clauses.first(), &subject.kind), (Some(Clause::For(name, _)), ExprKind::Local(_, own)) if name == own);
    is_variable && Clause::variables(clauses) == 1
}

/// The value of `variable` that `condition` compares with something.
fn compared_value<'e>(variable: &str, condition: &'e Expr) -> Option<&'e Expr> {
    let (op, left, right) = match &condition.kind {
        ExprKind::Binary(op, left, right) => (op, left, right),
        ExprKind::Not(inner) => match &inner.kind {
            ExprKind::Binary(op @ (Op::In | Op::Equal | Op::Unequal), left, right) => (op, left, right),
            _ => return None,
        },
        _ => return None,
    };
    let ExprKind::Get(owner, ..) = &left.kind else { return None };
    let is_of_variable = matches!(&owner.kind, ExprKind::Local(_, name) if **name == *variable);
    (op.compares() && is_of_variable && tested_for_none(left, right).is_none()).then_some(&**left)
}

impl Wording<'_> {
    /// The variable that goes without saying as a key of `map`: "Score + 1, for each ability".
    pub(super) fn implied_key(&self, map: &Type) -> Option<&str> {
        let Type::Map(key, entry) = map else { return None };
        if !matches!(**key, Type::Record(_)) || !(entry.is_numeric() || **entry == Type::Dice) {
            return None;
        }
        let is_key = |local: &Local| matches!(local, Local::Variable { ty, .. } if *ty == **key);
        let mut keys = self.locals.iter().filter(|(_, local)| is_key(local));
        let (name, _) = keys.next().filter(|_| keys.next().is_none())?;
        self.local(name).is_some_and(is_key).then_some(&**name)
    }

    /// The words that a variable's name spells, if they tell the game's readers anything.
    fn spelled(&self, name: &str) -> Option<String> {
        (name.chars().count() > SHORT_NAME && !self.world.is_translation).then(|| name.replace('_', " "))
    }

    fn plain_noun(&self, name: &str, source: &Expr) -> Phrase {
        let (words, item) = (self.words(), source.ty.item());
        let of_kind = if let Type::Record(kind) = item { Some(self.world.noun(*kind)) } else { None };
        Phrase::noun(match (self.spelled(name), of_kind) {
            (Some(name), _) if source.is_roll() && name != "roll" => {
                words.noun(&words.say("formula.noun.named_roll", &[("name", &name)]))
            }
            _ if source.is_roll() => words.noun(words.word("formula.noun.roll")),
            (Some(name), Some(noun)) if noun.text.to_lowercase() == name => noun,
            (Some(name), _) => words.guessed_noun(name),
            (None, Some(noun)) => noun,
            (None, None) if item.is_numeric() => words.noun(words.word("formula.noun.number")),
            (None, None) => words.noun(words.word("formula.noun.item")),
        })
    }

    /// Brings a variable into scope, and gives a noun that no other there has.
    pub(super) fn bind(&mut self, name: &Arc<str>, source: &Expr, more_rolls_follow: bool) -> Phrase {
        let plain = self.plain_noun(name, source);
        let spelled = plain.said(self.words());
        let is_alike =
            |local: &Local| matches!(local, Local::Variable { plain, .. } if plain.said(self.words()) == spelled);
        let earlier = self.locals.iter().filter(|(_, local)| is_alike(local)).count();
        let hole = ("noun", plain.clone());
        let noun = match (earlier, source.is_roll()) {
            (0, true) if more_rolls_follow => Phrase::new("formula.noun.first", [hole]),
            (0, _) => plain.clone(),
            (1, false) => Phrase::new("formula.noun.another", [hole]),
            (1, true) => Phrase::new("formula.noun.second", [hole]),
            (2, _) => Phrase::new("formula.noun.third", [hole]),
            _ => Phrase::new("formula.noun.numbered", [hole, ("number", Phrase::verbatim((earlier + 1).to_string()))]),
        };
        self.locals.push((name.clone(), Local::Variable { plain, noun: noun.clone(), ty: source.ty.item().clone() }));
        noun
    }

    /// "Each skill in Trained", which leaves the variable in scope.
    fn introduce(&mut self, name: &Arc<str>, source: &Expr, later: &[Clause], quantifier: Quantifier) -> Phrase {
        let [over_kind, over_list, over_numbers] = quantifier;
        let plain = self.plain_noun(name, source);
        let (world, words) = (self.world, self.words());
        let kind = if let Type::Record(kind) = source.ty.item() { Some(&world[*kind]) } else { None };
        let (title, own_noun) = (kind.map_or("", |kind| &kind.title), kind.map(Kind::noun));
        let (short, full) = (plain.said(words), own_noun.as_ref().map_or("", |noun| &noun.text));
        // "Each step in the dance" brings in "the step".
        let is_shortened = full.starts_with(&format!("{short} ")) || full.ends_with(&format!(" {short}"));
        let key = match source.kind {
            _ if source.is_roll() => "formula.rolled",
            ExprKind::Kind(_) if short == full || is_shortened => over_kind,
            ExprKind::Binary(Op::Through, ..) => over_numbers,
            _ => over_list,
        };
        let said = self.bare(source).at(Binding::Noun);
        let is_alike = |clause: &Clause| match clause {
            Clause::For(name, source) => source.is_roll() && self.plain_noun(name, source) == plain,
            Clause::If(_) => false,
        };
        let more_rolls_follow = later.iter().any(is_alike);
        let mut noun = self.bind(name, source, more_rolls_follow);
        if quantifier == TALLY {
            noun =
                Phrase::verbatim(title.split(' ').map(|word| words.mid_sentence(word)).collect::<Vec<_>>().join(" "));
        } else if let Some(full) = own_noun.filter(|_| key == over_kind && is_shortened).map(Phrase::noun) {
            noun = if noun == plain { full } else { noun.refilled("noun", &full) };
        }
        Phrase::new(key, [("noun", noun), ("source", said)])
    }

    /// A loop with the conditions that follow it.
    fn narrowed(&mut self, variable: &str, said: Phrase, conditions: &[&Expr]) -> Phrase {
        let mut worded: Vec<Phrase> = conditions.iter().map(|condition| self.value(condition)).collect();
        if let [only] = conditions
            && let Some(left) = compared_value(variable, only)
            && let ExprKind::Get(_, kind, member) = left.kind
        {
            let condition = worded.remove(0).refilled("left", &self.label(kind, member));
            return Phrase::new("formula.whose", [("loop", said), ("condition", condition)]);
        }
        if worded.is_empty() {
            return said;
        }
        if let [Expr { kind: ExprKind::Binary(Op::Unequal, left, right), .. }] = conditions
            && matches!(&left.kind, ExprKind::Local(_, name) if **name == *variable)
            && let Some((kind, member)) = own_member(right).filter(|_| matches!(right.ty, Type::Record(_)))
        {
            return Phrase::new("formula.other_than", [("loop", said), ("other", self.label(kind, member))]);
        }
        if let ([only], [condition]) = (&worded[..], conditions)
            && let ExprKind::Apply(.., parts) = &condition.kind
            && only.is("formula.qualifies")
            && matches!(&parts[0].kind, ExprKind::Local(_, name) if **name == *variable)
        {
            return Phrase::new("formula.qualifying", [("loop", said)]);
        }
        Phrase::new("formula.where", [("loop", said), ("condition", all_joined(Op::And, &worded).at(Binding::Or))])
    }

    /// How many turns the loops take.
    pub(super) fn tally(&mut self, clauses: &[Clause]) -> Phrase {
        let is_of_records = match clauses {
            [Clause::For(name, source), Clause::If(_), ..] if Clause::variables(clauses) == 1 => {
                let is_alone = !self
                    .locals
                    .iter()
                    .any(|(_, local)| matches!(local, Local::Variable { ty, .. } if ty == source.ty.item()));
                matches!(source.ty.item(), Type::Record(_)) && self.spelled(name).is_none() && is_alone
            }
            _ => false,
        };
        let (key, hole, quantifier) =
            if is_of_records { ("formula.count", "items", TALLY) } else { ("formula.count_over", "loops", EVERY) };
        let (loops, ()) = self.looping(clauses, quantifier, |_| ());
        Phrase::new(key, [(hole, loops)]).binds(Binding::Trailing)
    }

    /// The loops with their conditions, and whatever `inside` makes while their variables are in scope.
    pub(super) fn looping<T>(
        &mut self,
        clauses: &[Clause],
        quantifier: Quantifier,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> (Phrase, T) {
        let outer = self.locals.len();
        let mut loops: Option<Phrase> = None;
        for (at, clause) in clauses.iter().enumerate() {
            let Clause::For(name, source) = clause else { continue };
            let later = &clauses[at + 1..];
            let said = self.introduce(name, source, later, quantifier);
            let conditions = later.iter().take_while(|clause| matches!(clause, Clause::If(_)));
            let said = self.narrowed(name, said, &conditions.map(Clause::expr).collect::<Vec<_>>());
            loops = Some(match loops {
                Some(earlier) => Phrase::new("formula.loops", [("outer", earlier), ("inner", said)]),
                None => said,
            });
        }
        let made = inside(self);
        self.locals.truncate(outer);
        (loops.unwrap_or_else(|| Phrase::new("formula.nothing", [])).binds(Binding::Trailing), made)
    }

    /// The phrase `key`, whose holes are `value` and `loops`.
    pub(super) fn over(
        &mut self,
        key: &'static str,
        clauses: &[Clause],
        body: &Expr,
        quantifier: Quantifier,
    ) -> Phrase {
        let (loops, value) = self.looping(clauses, quantifier, |inner| inner.value(body));
        Phrase::new(key, [("value", value.at(Binding::Or)), ("loops", loops)]).binds(Binding::Clause)
    }

    pub(super) fn comprehension(&mut self, clauses: &[Clause], body: &Expr, quantifier: Quantifier) -> Phrase {
        if !is_brief(clauses, body) {
            return self.over("formula.for", clauses, body, quantifier);
        }
        let (loops, ()) = self.looping(clauses, quantifier, |_| ());
        match &body.kind {
            ExprKind::Get(_, kind, member) => self.member_of(loops, *kind, *member),
            _ => loops,
        }
    }
}
