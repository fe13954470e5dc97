//! A kind of thing in a game: its fields, its derived values and its records.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::{Changer, Choice, Definition, Dice, KindId, Number, Range, Record, Resource, Type, Value};
use crate::base::suggest::{Spellings, did_you_mean};
use crate::base::{Span, Text};
use crate::language::{Catalogue, Noun};

pub struct Kind {
    pub name: Text,
    pub title: String,
    /// What one of its records is called, as the author wrote it: `une arme`.
    pub noun: Option<String>,
    /// The world's, for the labels of what every record has.
    pub words: Catalogue,
    pub inline: bool,
    /// The kind inside whose records alone those of this inline kind are written.
    pub owner: Option<KindId>,
    pub fields: Vec<Field>,
    pub derived: Vec<Definition>,
    pub changed_by: Vec<Changer>,
    /// Each name that a field, derived value or check once had, and the one that it has now.
    pub former: Vec<(Text, Text)>,
    pub covers: Option<Covers>,
    pub records: Vec<Record>,
    pub ids: FxHashMap<Arc<str>, u32>,
    /// Names and aliases, as ids, with the records that answer to each.
    pub nicknames: FxHashMap<String, Vec<u32>>,
    /// The same for translated names, once a sheet has needed them.
    pub translated_names: OnceLock<FxHashMap<String, Vec<u32>>>,
    pub list: OnceLock<Value>,
    /// Its ids, once a hint has needed them.
    pub spellings: OnceLock<Spellings>,
}

/// How a value is shown to readers.
#[derive(Clone, Default, PartialEq)]
pub struct Look {
    pub label: String,
    /// Whether the author gave it another label than its name would.
    pub is_labelled: bool,
    pub unit: Option<String>,
    /// Shown with its `+`, as a bonus is.
    pub signed: bool,
    /// Shown as 1/8, and not as 0.125.
    pub fraction: bool,
    /// A step on the way to other values, which generated pages and sheets leave out.
    pub hidden: bool,
}

/// The part of a [`Look`] that says how numbers are written.
#[derive(Clone, Copy, Default)]
pub struct Notation {
    pub signed: bool,
    pub fraction: bool,
}

impl Look {
    pub fn notation(&self) -> Notation {
        Notation { signed: self.signed, fraction: self.fraction }
    }
}

impl Notation {
    pub fn write(self, number: &Number) -> String {
        if let Some(whole) = number.to_i64().filter(|_| !self.signed) {
            return whole.to_string();
        }
        let sign = if self.signed && *number >= Number::ZERO { "+" } else { "" };
        if self.fraction { format!("{sign}{}", number.as_fraction()) } else { format!("{sign}{number}") }
    }

    /// `value` with its fractions as text, if they are to show as such, for what prints a value without its look.
    pub fn spell(self, value: &Value) -> Value {
        match value {
            _ if !self.fraction => value.clone(),
            Value::Number(number) if !number.is_whole() => Value::text(number.as_fraction()),
            Value::List(items) => Value::list(items.iter().map(|item| self.spell(item))),
            Value::Map(entries) => Value::map(entries.iter().map(|(key, entry)| (key.clone(), self.spell(entry)))),
            _ => value.clone(),
        }
    }
}

pub struct Field {
    pub name: Text,
    pub look: Look,
    pub ty: Type,
    pub optional: bool,
    pub default: Option<Value>,
    pub min: Option<Number>,
    pub max: Option<Number>,
    pub count: Option<Range>,
    pub unique: bool,
    /// Whether its texts are prose, as a description is. To formulas they are text.
    pub is_markdown: bool,
    pub choice: Choice,
    pub resource: Option<Resource>,
}

pub struct Covers {
    pub field: usize,
    pub values: Range,
    /// The roll that picks a row, where the table is one to roll on.
    pub dice: Option<Dice>,
    pub span: Span,
}

/// Something that every record of a kind has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Member {
    Id,
    Name,
    Description,
    Aliases,
    Field(usize),
    Derived(usize),
}

impl Field {
    /// What a record that leaves it out holds, or `None` if it must be given.
    pub fn fallback(&self) -> Option<Value> {
        let holds_changes = self.ty.signature().is_some_and(|signature| signature.result.is_none());
        let may_be_blank = self.optional || self.ty.is_collection() || holds_changes || self.choice.when.is_some();
        self.default.clone().or_else(|| may_be_blank.then(|| self.blank()))
    }

    /// What it reads as when it holds nothing.
    pub fn blank(&self) -> Value {
        if self.ty.is_collection() { self.ty.absent() } else { Value::None }
    }

    /// Whether what it may hold depends on the rest of the record.
    pub fn is_judged(&self) -> bool {
        self.resource.is_some() || self.choice.formulas().next().is_some()
    }

    /// Of what `from` offers: the value, a list's items or a map's keys.
    pub fn chosen_type(&self) -> &Type {
        if let Type::List(chosen) | Type::Map(chosen, _) = &self.ty { chosen } else { &self.ty }
    }

    /// Whether it is a map whose keys are chosen, so that its bounds hold only for the entries given.
    pub fn is_sparse(&self) -> bool {
        let is_counted = self.count.is_some() || self.choice.count.is_some();
        matches!(self.ty, Type::Map(..)) && (is_counted || self.choice.from.is_some())
    }

    /// Whether its maps must have every entry, since one that is left out would count as 0.
    pub fn needs_every_key(&self) -> bool {
        let excludes_zero = self.min.as_ref().is_some_and(|min| *min > Number::ZERO)
            || self.max.as_ref().is_some_and(|max| *max < Number::ZERO);
        excludes_zero && !self.is_sparse() && (matches!(self.ty, Type::Map(..)) || self.ty.nesting() > 1)
    }
}

impl Kind {
    /// The records that have this name only in a translation, by which only sheets know them.
    pub fn translated_as(&self, name: &str) -> Option<&[u32]> {
        let names = self.translated_names.get_or_init(|| {
            let mut names = FxHashMap::<String, Vec<u32>>::default();
            for (record, at) in
                self.records.iter().zip(0..).filter(|(record, _)| record.name != *record.original_name())
            {
                names.entry(super::to_id(&record.name)).or_default().push(at);
            }
            names
        });
        names.get(&super::to_id(name)).map(Vec::as_slice)
    }

    pub(super) fn hint_for(&self, unknown: &str) -> String {
        const FEW: usize = 300;
        let ids = self.records.iter().map(|record| &record.id);
        if self.records.len() <= FEW {
            return did_you_mean(unknown, ids);
        }
        did_you_mean(unknown, self.spellings.get_or_init(|| Spellings::of(ids.cloned().collect())).around(unknown))
    }

    pub fn member(&self, name: &str) -> Option<Member> {
        self.members().find(|member| self.member_name(*member) == name)
    }

    /// What `name` is called now, if it is a former name, and otherwise `name`.
    pub fn current<'a>(&'a self, name: &'a str) -> &'a str {
        self.successors(name).next().unwrap_or(name)
    }

    /// What has taken the place of `name`. Several fields may share the work of one check.
    pub fn successors<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.former.iter().filter(move |(old, _)| old.as_str() == name).map(|(_, new)| new.as_str())
    }

    /// Its fields, then its derived values.
    pub fn values(&self) -> impl Iterator<Item = Member> + Clone + use<> {
        (0..self.fields.len()).map(Member::Field).chain((0..self.derived.len()).map(Member::Derived))
    }

    pub fn members(&self) -> impl Iterator<Item = Member> + Clone + use<> {
        self.values().chain([Member::Name, Member::Id, Member::Description, Member::Aliases])
    }

    pub fn member_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.members().map(|member| self.member_name(member))
    }

    pub fn member_name(&self, member: Member) -> &str {
        match member {
            Member::Id => "id",
            Member::Name => "name",
            Member::Description => "description",
            Member::Aliases => "aliases",
            Member::Field(at) => &self.fields[at].name,
            Member::Derived(at) => &self.derived[at].name,
        }
    }

    pub fn noun(&self) -> Noun {
        match &self.noun {
            Some(written) => self.words.noun(written),
            None => self.words.guessed_noun(self.words.singular(&self.title)),
        }
    }

    pub fn label(&self, member: Member) -> &str {
        self.label_by(&self.words, member)
    }

    pub fn label_by<'a>(&'a self, words: &'a Catalogue, member: Member) -> &'a str {
        match member {
            Member::Id => words.word("record.id"),
            Member::Name => words.word("record.name"),
            Member::Description => words.word("record.description"),
            Member::Aliases => words.word("record.aliases"),
            Member::Field(at) => &self.fields[at].look.label,
            Member::Derived(at) => &self.derived[at].look.label,
        }
    }

    pub fn is_markdown(&self, member: Member) -> bool {
        matches!(member, Member::Field(at) if self.fields[at].is_markdown)
    }

    /// Of a field or a derived value.
    pub fn look(&self, member: Member) -> Option<&Look> {
        match member {
            Member::Field(at) => Some(&self.fields[at].look),
            Member::Derived(at) => Some(&self.derived[at].look),
            _ => None,
        }
    }

    pub fn member_type(&self, member: Member) -> Type {
        match member {
            Member::Id | Member::Name | Member::Description => Type::Text,
            Member::Aliases => Type::list(Type::Text),
            Member::Field(at) => self.fields[at].ty.clone(),
            Member::Derived(at) => self.derived[at].ty().clone(),
        }
    }
}
