//! Names and what follows their dots, which read alike in formulas and in tags.

use super::{Role, Scope, Surveyor, Symbol};
use crate::base::Text;
use crate::formula::{KindId, Member, Ref, Type};

/// What is known of a value. Its type is `Nothing` if that is not.
#[derive(Clone)]
pub struct Operand {
    pub ty: Type,
    /// It is the name of this kind.
    pub kind: Option<KindId>,
    /// It is this record.
    pub record: Option<Ref>,
    /// It is the id or the name of a record of this kind.
    pub spells: Option<KindId>,
}

impl From<Type> for Operand {
    fn from(ty: Type) -> Self {
        Operand { ty, kind: None, record: None, spells: None }
    }
}

impl Operand {
    /// The type of the texts that it may equal.
    pub fn comparable(&self) -> Type {
        self.spells.map_or_else(|| self.ty.clone(), Type::Record)
    }
}

/// What a loop over a value of type `ty` binds.
pub fn item_of(ty: &Type) -> Type {
    match ty {
        Type::List(item) | Type::Map(item, _) => item.widened().clone(),
        Type::Range | Type::Dice | Type::Integer => Type::Integer,
        Type::Text => Type::Text,
        _ => Type::Nothing,
    }
}

impl Surveyor<'_> {
    /// `None` if nothing of the game has that name here.
    pub(super) fn name(&mut self, word: &Text, scope: &Scope) -> Option<Operand> {
        if let Some(local) = scope.local(word) {
            self.local(word, local, Role::Uses);
            return Some(local.ty.clone().into());
        }
        match scope.this.filter(|kind| self.world[*kind].member(word).is_some()) {
            Some(kind) => Some(self.read(kind, word, scope.subject.as_ref())),
            None => self.global(word),
        }
    }

    pub(super) fn global(&mut self, word: &Text) -> Option<Operand> {
        if let Some(rule) = self.world.rule_named(word) {
            self.mention(word, Symbol::Rule(word.to_string()), Role::Uses);
            return Some(self.world[rule].ty().clone().into());
        }
        let kind = self.world.kind_named(word)?;
        self.mention(word, Symbol::Kind(word.to_string()), Role::Uses);
        Some(Operand { kind: Some(kind), ..Type::list(Type::Record(kind)).into() })
    }

    pub(super) fn read(&mut self, kind: KindId, word: &Text, subject: Option<&Ref>) -> Operand {
        let Some(member) = self.member(kind, word, subject) else { return Type::Nothing.into() };
        let ty = self.world[kind].member_type(member);
        let result = ty.signature().and_then(|signature| signature.result.clone());
        let spells = matches!(member, Member::Id | Member::Name).then_some(kind);
        Operand { spells, ..result.unwrap_or(ty).into() }
    }

    pub(super) fn dot(&mut self, base: &Operand, word: &Text) -> Operand {
        match (&base.ty, base.kind) {
            (_, Some(kind)) => {
                let ty = Type::Record(kind);
                Operand { record: self.value(&ty, word, Role::Uses), ..ty.into() }
            }
            (Type::Record(kind), _) => self.read(*kind, word, base.record.as_ref()),
            (Type::Map(key, entry), _) => {
                self.value(key, word, Role::Uses);
                Type::clone(entry).into()
            }
            (Type::List(item), _) => Type::clone(item).into(),
            (Type::Nothing, _) => {
                self.found.doubts.push(word.span.start()..word.span.end());
                Type::Nothing.into()
            }
            _ => Type::Text.into(),
        }
    }

    /// `key` is the text between the brackets, if that is all that they hold.
    pub(super) fn index(&mut self, base: &Operand, key: Option<Text>) -> Operand {
        match (&base.ty, key) {
            (Type::Map(..) | Type::Record(_), Some(key)) => self.dot(base, &key),
            (Type::List(entry) | Type::Map(_, entry), _) => Type::clone(entry).into(),
            (Type::Text, _) => Type::Text.into(),
            _ => Type::Nothing.into(),
        }
    }
}
