//! What a word may stand for, and what may be written at a place.

use std::ops::Range;
use std::sync::Arc;

use crate::formula::{self, KindId, Member, Ref, Type, World};

/// By name and not by number, so that it is the same in a game and in its variants.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Kind(String),
    Rule(String),
    /// A kind's field or derived value.
    Member(String, String),
    /// Of a kind, or of the whole game.
    Check(Option<String>, String),
    Record(String, String),
    Example(String),
    /// A parameter of a rule or a field, or a value of an example.
    Within(Arc<Symbol>, String),
    /// Of a loop or a template, with the file and the offset where it is first given a value.
    Variable(String, Arc<str>, usize),
    /// A typical call of it.
    Function(String),
    /// A path in the game, and an anchor or nothing.
    File(String, String),
}

impl Symbol {
    pub fn member(world: &World, kind: KindId, name: &str) -> Self {
        Symbol::Member(world[kind].name.to_string(), name.to_owned())
    }

    pub fn record(world: &World, record: &Ref) -> Self {
        let record = world.record(record);
        Symbol::Record(world[record.kind].name.to_string(), record.id.to_string())
    }

    pub fn within(&self, name: &str) -> Self {
        Symbol::Within(Arc::new(self.clone()), name.to_owned())
    }

    pub fn name(&self) -> &str {
        match self {
            Symbol::Kind(name)
            | Symbol::Rule(name)
            | Symbol::Member(_, name)
            | Symbol::Check(_, name)
            | Symbol::Record(_, name)
            | Symbol::Example(name)
            | Symbol::Within(_, name)
            | Symbol::Variable(name, ..)
            | Symbol::Function(name)
            | Symbol::File(name, _) => name,
        }
    }

    /// The name of what it belongs to.
    pub fn owner(&self) -> Option<&str> {
        match self {
            Symbol::Member(kind, _) | Symbol::Check(Some(kind), _) | Symbol::Record(kind, _) => Some(kind),
            Symbol::Within(owner, _) => Some(owner.name()),
            _ => None,
        }
    }

    pub fn as_member(&self, world: &World) -> Option<(KindId, Member)> {
        let Symbol::Member(kind, name) = self else { return None };
        let kind = world.kind_named(kind)?;
        Some((kind, world[kind].member(name)?))
    }

    pub fn as_record(&self, world: &World) -> Option<Ref> {
        let Symbol::Record(kind, id) = self else { return None };
        let kind = world.kind_named(kind)?;
        Some(Ref::Listed(kind, *world[kind].ids.get(id.as_str())?))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Defines,
    /// A record's `name`, where something else gives its id.
    Names,
    /// The key under which a value is written.
    Key,
    Uses,
}

pub struct Mention {
    /// In the file's text.
    pub range: Range<usize>,
    pub symbol: Symbol,
    pub role: Role,
    /// The record whose value it is, where that is known.
    pub subject: Option<Ref>,
    /// Of a variable or a parameter.
    pub ty: Option<Type>,
}

/// What a formula or a tag sees besides rules and kinds.
#[derive(Clone, Default)]
pub struct Scope {
    pub this: Option<KindId>,
    /// The record itself, where it is always the same one.
    pub subject: Option<Ref>,
    /// The example whose values are the first locals.
    pub example: Option<usize>,
    pub locals: Vec<Local>,
}

#[derive(Clone)]
pub struct Local {
    pub name: Arc<str>,
    pub ty: Type,
    pub symbol: Option<Symbol>,
}

impl Scope {
    pub fn of(this: Option<KindId>) -> Self {
        Scope { this, ..Scope::default() }
    }

    pub fn local(&self, name: &str) -> Option<&Local> {
        self.locals.iter().rfind(|local| *local.name == *name)
    }

    pub fn for_checker(&self) -> formula::Scope {
        let locals = self.locals.iter().map(|local| (local.name.clone(), local.ty.clone()));
        formula::Scope { this: self.this, locals: locals.collect() }
    }
}

/// What may be written at a place.
pub enum Want {
    /// Anything that starts a value in a formula.
    Operand(Scope),
    /// The same in a template's tag.
    Variable(Scope),
    /// After `game.`
    Global,
    Kind,
    Type,
    Member(KindId),
    /// A key of a record.
    Key(KindId),
    /// A record's id, or a word of a choice.
    Value(Type),
    Waiver(KindId),
    Example,
    /// A rule, or `kind.derived`.
    Definition,
    /// The inside of `[[ ]]`.
    Link,
    /// The address of an ordinary link.
    Address,
    /// Of the chapter at this place in the book.
    Heading(usize),
    Words(Vec<String>),
}

/// A value that can be shown in the text.
pub enum Shown {
    Formula(String, Scope),
    /// Its derived values.
    Record(Ref),
}

/// A part of a formula that names nothing.
#[derive(Clone, Copy)]
pub enum Literal {
    Keyword,
    Number,
    Text,
    Operator,
}
