//! Everything that a formula can name: kinds, their records, and rules. `model` fills it in.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;

use super::{Expr, Kind, Look, Number, Record, Ref, Type, Value, to_id};
use crate::base::diagnostic::Diagnostic;
use crate::base::suggest::did_you_mean;
use crate::base::{Asset, Text};
use crate::language::{Catalogue, Noun};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KindId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RuleId(pub usize);

/// Names a [`Definition`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum DefinitionId {
    Rule(RuleId),
    Derived(KindId, usize),
}

/// A value that is worked out when first needed, and then kept.
pub type Memo = OnceLock<Result<Value, Diagnostic>>;

#[derive(Default)]
pub struct World {
    /// How many values it holds so far.
    pub values: crate::base::Tally,
    pub kinds: IndexMap<String, Kind>,
    pub rules: IndexMap<String, Rule>,
    pub prose: super::FilledProse,
    /// The files that a picture may name, by composed path inside the game.
    pub files: BTreeMap<String, Asset>,
    /// Rulesmith's own words, in the readers' language.
    pub words: Catalogue,
    /// The readers' language is not that of the author's identifiers.
    pub is_translation: bool,
    /// The game's own texts in that language.
    pub translation: Option<Arc<crate::translation::Translation>>,
}

/// A rule or a derived value.
pub struct Definition {
    pub name: Text,
    pub look: Look,
    pub parameters: Vec<Parameter>,
    /// The formula as typed, and its `each`.
    pub source: Text,
    pub each: Option<Text>,
    /// Of the value, or with `each` of an entry.
    pub declared: Option<Type>,
    /// The author's own wording. Its holes see the parameters and the variables of `each`.
    pub reads: Option<Vec<super::MessagePart>>,
    /// Where that was written, also if it no longer holds.
    pub wording_span: Option<crate::base::Span>,
    pub state: Compiled,
}

/// In a loaded game, always `Done`.
pub enum Compiled {
    Pending,
    Failed,
    Done { expr: Expr, ty: Type, chain_depth: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: Arc<str>,
    pub label: String,
    pub ty: Type,
    pub min: Option<Number>,
    pub max: Option<Number>,
}

impl Parameter {
    /// Such as "at least 0", if `argument` is not.
    pub fn broken_bound(&self, argument: &Value) -> Option<String> {
        let Value::Number(number) = argument else { return None };
        let below = self.min.as_ref().filter(|min| number < *min).map(|min| format!("at least {min}"));
        below.or_else(|| self.max.as_ref().filter(|max| number > *max).map(|max| format!("at most {max}")))
    }
}

pub struct Rule {
    pub definition: Definition,
    /// Of a constant.
    pub value: Memo,
}

impl Definition {
    pub fn expr(&self) -> &Expr {
        let Compiled::Done { expr, .. } = &self.state else { unreachable!("a loaded game is compiled") };
        expr
    }

    pub fn ty(&self) -> &Type {
        if let Compiled::Done { ty, .. } = &self.state { ty } else { &Type::Nothing }
    }
}

impl World {
    /// Inline records are not counted.
    pub fn record_count(&self) -> usize {
        self.kinds.values().map(|kind| kind.records.len()).sum()
    }

    pub fn kind_ids(&self) -> impl Iterator<Item = KindId> + use<> {
        (0..self.kinds.len()).map(KindId)
    }

    /// The kind of a record that is written where it is used.
    pub fn inline_kind(&self, ty: &Type) -> Option<&Kind> {
        if let Type::Record(kind) = ty { Some(&self[*kind]).filter(|kind| kind.inline) } else { None }
    }

    pub fn noun(&self, kind: KindId) -> Noun {
        self[kind].noun()
    }

    pub fn kind_named(&self, name: &str) -> Option<KindId> {
        self.kinds.get_index_of(name).map(KindId)
    }

    pub fn rule_named(&self, name: &str) -> Option<RuleId> {
        self.rules.get_index_of(name).map(RuleId)
    }

    /// Whether the game has a rule or kind of this name, which then hides any word of the language.
    pub fn has_global(&self, name: &str) -> bool {
        self.rules.contains_key(name) || self.kinds.contains_key(name)
    }

    pub fn record<'a>(&'a self, reference: &'a Ref) -> &'a Record {
        match reference {
            Ref::Listed(kind, index) => &self[*kind].records[*index as usize],
            Ref::Own(record) => record,
        }
    }

    pub fn refs(&self, kind: KindId) -> impl ExactSizeIterator<Item = Ref> + Clone + use<> {
        (0..self[kind].records.len() as u32).map(move |index| Ref::Listed(kind, index))
    }

    /// Every key that a map keyed by `ty` can have, where they can be listed.
    pub fn keys_of(&self, ty: &Type) -> Vec<Value> {
        match ty {
            Type::Record(kind) => self.refs(*kind).map(Value::Record).collect(),
            Type::Choice(words) => words.iter().cloned().map(Value::Text).collect(),
            Type::Within(range) => (range.low..=range.high).map(Value::from).collect(),
            _ => vec![],
        }
    }

    /// The records that answer to `id`: the one with that id, else all with that name or alias.
    pub fn matches(&self, kind: KindId, id: &str) -> &[u32] {
        let by_id = self[kind].ids.get(id).map(std::slice::from_ref);
        by_id.or_else(|| self[kind].nicknames.get(id).map(Vec::as_slice)).unwrap_or_default()
    }

    /// The record that `name` refers to. The caller places the error.
    pub fn find(&self, kind: KindId, name: &str) -> Result<Ref, Diagnostic> {
        let (id, records, kind_name) = (to_id(name), &self[kind].records, &self[kind].name);
        match self.matches(kind, &id) {
            [index] => Ok(Ref::Listed(kind, *index)),
            [] => Err(Diagnostic::unplaced("unknown-record", format!("there is no `{name}` in `{kind_name}`"))
                .with_hint(self[kind].hint_for(&id))),
            several => {
                let ids: Vec<_> = several.iter().take(8).map(|at| format!("`{}`", records[*at as usize].id)).collect();
                Err(Diagnostic::unplaced("ambiguous", format!("more than one of `{kind_name}` is called `{name}`"))
                    .with_hint(format!("use an id: {}", ids.join(" or "))))
            }
        }
    }

    /// Warns of a name that is read as one record's id, although it is not spelled so and another record is called that.
    pub fn double_meaning(&self, ty: &Type, name: &Text) -> Option<Diagnostic> {
        let Type::Record(kind) = ty else { return None };
        let kind = &self[*kind];
        if kind.nicknames.is_empty() || kind.ids.contains_key(name.as_str()) {
            return None;
        }
        let id = to_id(name);
        let [meant, other] = [kind.ids.get(id.as_str())?, kind.nicknames.get(&id)?.first()?];
        let [meant, other] = [meant, other].map(|at| &kind.records[*at as usize]);
        let message = format!("`{name}` is read as {}, but {} is also called that", meant.name, other.name);
        let problem = Diagnostic::warning("ambiguous", &name.span, message);
        Some(problem.with_hint(format!("write an id: `{}` or `{}`", meant.id, other.id)))
    }

    /// The word of a choice, or the record, that `name` stands for as a value of type `ty`.
    pub fn named_value(&self, ty: &Type, name: &str) -> Result<Value, Diagnostic> {
        match ty {
            Type::Record(kind) => self.find(*kind, name).map(Value::Record),
            Type::Choice(words) => {
                // A word of signs alone, such as `+`, makes no id.
                let loosely = || words.iter().find(|word| !to_id(word).is_empty() && to_id(word) == to_id(name));
                words.iter().find(|word| ***word == *name).or_else(loosely).cloned().map(Value::Text).ok_or_else(|| {
                    Diagnostic::unplaced("unknown-choice", format!("`{name}` is not {}", ty.describe(self)))
                        .with_hint(did_you_mean(name, words.iter()))
                })
            }
            Type::Within(range) => {
                Number::parse(name).filter(|number| range.contains(number)).map(Value::Number).ok_or_else(|| {
                    Diagnostic::unplaced("unknown-choice", format!("`{name}` is not {}", ty.describe(self)))
                        .with_hint("use one of those numbers, or widen the range in the field's type")
                })
            }
            _ => Ok(Number::parse(name).filter(|_| ty.is_numeric()).map_or_else(|| Value::text(name), Value::Number)),
        }
    }

    /// Rules first, then each kind's derived values.
    pub fn definition_ids(&self) -> Vec<DefinitionId> {
        let derived = self
            .kind_ids()
            .flat_map(|kind| (0..self[kind].derived.len()).map(move |at| DefinitionId::Derived(kind, at)));
        (0..self.rules.len()).map(|at| DefinitionId::Rule(RuleId(at))).chain(derived).collect()
    }

    /// `xp_cost`, or `characters.health`.
    pub fn full_name(&self, id: DefinitionId) -> String {
        match id {
            DefinitionId::Rule(_) => self[id].name.to_string(),
            DefinitionId::Derived(kind, _) => format!("{}.{}", self[kind].name, self[id].name),
        }
    }
}

impl Index<KindId> for World {
    type Output = Kind;

    fn index(&self, kind: KindId) -> &Kind {
        &self.kinds[kind.0]
    }
}

impl IndexMut<KindId> for World {
    fn index_mut(&mut self, kind: KindId) -> &mut Kind {
        &mut self.kinds[kind.0]
    }
}

impl Index<RuleId> for World {
    type Output = Definition;

    fn index(&self, rule: RuleId) -> &Definition {
        &self.rules[rule.0].definition
    }
}

impl Index<DefinitionId> for World {
    type Output = Definition;

    fn index(&self, id: DefinitionId) -> &Definition {
        match id {
            DefinitionId::Rule(rule) => &self[rule],
            DefinitionId::Derived(kind, at) => &self[kind].derived[at],
        }
    }
}

impl IndexMut<DefinitionId> for World {
    fn index_mut(&mut self, id: DefinitionId) -> &mut Definition {
        match id {
            DefinitionId::Rule(rule) => &mut self.rules[rule.0].definition,
            DefinitionId::Derived(kind, at) => &mut self[kind].derived[at],
        }
    }
}
