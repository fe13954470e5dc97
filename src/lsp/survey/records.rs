//! Records, and the values, formulas and changes that they hold.

use rustc_hash::FxHashMap;

use super::operand::item_of;
use super::tables::yaml_in_cell;
use super::{Local, Role, Scope, Shown, Surveyor, Symbol, Want, entries, scalar, split};
use crate::base::Text;
use crate::formula::{Clause, FieldId, KindId, Member, Operation, Ref, Signature, Type, to_id};
use crate::model::split_list;
use crate::source::Node;

/// Nothing is shown at the end of a longer one.
const LONGEST_LINE: usize = 1_000;

/// What a player writes is only text: no tag, link or formula.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Game,
    Player,
}

impl Surveyor<'_> {
    /// A data file.
    pub(super) fn records(&mut self, kind: KindId, file: &Node) {
        let author = if self.game.characters() == Some(kind) { Author::Player } else { Author::Game };
        if let Node::Map(_, records) = file {
            return records.iter().for_each(|(key, node)| self.record(kind, Some(key), node, author, None));
        }
        let known = self.world[kind].records.iter().zip(0..);
        let nameless = known.filter(|(record, _)| !record.named && record.span.file.text.len() == self.file.text.len());
        let nameless: FxHashMap<usize, u32> = nameless.map(|(record, at)| (record.span.start(), at)).collect();
        for node in file.items() {
            let by_place = nameless.get(&node.span().start()).map(|at| Ref::Listed(kind, *at));
            self.record(kind, None, node, author, by_place);
        }
    }

    pub(super) fn character(&mut self, kind: KindId, stem: &str, node: &Node) {
        let by_file = self.world[kind].ids.get(to_id(stem).as_str()).map(|at| Ref::Listed(kind, *at));
        let subject = self.identity(kind, scalar(node.get("id")), node, by_file);
        self.fields(kind, subject, node, Author::Player);
    }

    fn record(&mut self, kind: KindId, key: Option<&Text>, node: &Node, author: Author, by_place: Option<Ref>) {
        let id = key.or(scalar(node.get("id"))).or(scalar(node.get("name"))).or(scalar(Some(node)));
        let subject = self.identity(kind, id, node, by_place);
        self.fields(kind, subject, node, author);
    }

    /// The record that `id` defines, or else `otherwise`.
    fn identity(&mut self, kind: KindId, id: Option<&Text>, node: &Node, otherwise: Option<Ref>) -> Option<Ref> {
        let by_id = id.and_then(|id| self.world[kind].ids.get(to_id(id).as_str()));
        let Some(record) = by_id.map(|at| Ref::Listed(kind, *at)).or(otherwise) else {
            // It is one that a variant removes.
            self.mention(id?, Symbol::Record(self.world[kind].name.to_string(), to_id(id?)), Role::Key);
            return None;
        };
        let symbol = Symbol::record(self.world, &record);
        if let Some(id) = id {
            self.mention(id, symbol.clone(), Role::Defines);
        }
        for (key, role) in [("id", Role::Uses), ("name", Role::Names)] {
            let other = scalar(node.get(key)).filter(|other| id.is_none_or(|id| id.span != other.span));
            if let Some(other) = other {
                self.mention(other, symbol.clone(), role);
            }
        }
        let start = id.map_or(node.span(), |id| &id.span);
        if let Some(length) = start.after().bytes().chain([b'\n']).take(LONGEST_LINE).position(|byte| byte == b'\n') {
            self.found.shown.push((start.end() + length, Shown::Record(record.clone())));
        }
        Some(record)
    }

    fn fields(&mut self, id: KindId, subject: Option<Ref>, node: &Node, author: Author) {
        let (kind, scope) = (&self.world[id], Scope { this: Some(id), subject, ..Scope::default() });
        for (key, value) in entries(Some(node)) {
            let member = kind.member(kind.current(key));
            // In a table the header stands for the keys.
            if !key.span.is_in_spreadsheet() {
                self.want(key, || Want::Key(id));
                if let Some(it) = member {
                    self.mention_member(key, (id, it), scope.subject.as_ref(), Role::Key);
                }
            }
            match member {
                Some(Member::Field(at)) => self.field_value((id, at), value, &scope, author),
                Some(Member::Derived(at)) => self.data(value, kind.derived[at].ty(), None, author),
                Some(Member::Description) if author == Author::Game => {
                    self.data(value, &Type::Text, Some(&scope), author);
                }
                None if key.as_str() == "allow" && !key.span.is_in_spreadsheet() => {
                    entries(Some(value)).iter().for_each(|(name, _)| self.waiver(id, name));
                }
                _ => {}
            }
        }
    }

    /// `NAME` or `NAME.key`.
    pub(super) fn waiver(&mut self, id: KindId, written: &Text) {
        let (kind, (word, mut rest)) = (&self.world[id], split(written, '.'));
        self.want(&word, || Want::Waiver(id));
        let (name, mut keys) = (kind.current(&word), vec![]);
        if let Some(check) = self.game.checks_of(id).iter().find(|check| *check.name == *name) {
            self.mention(&word, Symbol::Check(Some(kind.name.to_string()), name.to_owned()), Role::Key);
            let sources = check.clauses.iter().filter(|clause| matches!(clause, Clause::For(..)));
            keys.extend(sources.map(|clause| item_of(&clause.expr().ty)));
        } else if let Some(member) = kind.member(name) {
            self.mention_member(&word, (id, member), None, Role::Key);
            let mut ty = kind.member_type(member);
            while let Type::Map(key, entry) = ty {
                keys.push(Type::clone(&key));
                ty = Type::clone(&entry);
            }
            keys.push(ty.innermost().clone());
        }
        for ty in keys {
            let Some((key, later)) = rest.map(|rest| split(&rest, '.')) else { return };
            self.value(&ty, &key, Role::Key);
            rest = later;
        }
    }

    /// `own` is what the record's prose sees.
    pub(super) fn field_value(&mut self, (kind, at): FieldId, node: &Node, own: &Scope, author: Author) {
        let field = &self.world[kind].fields[at];
        match field.ty.signature() {
            Some(signature) if author == Author::Game => self.carried((kind, at), signature, node),
            _ => self.data(node, &field.ty, (field.is_markdown && author == Author::Game).then_some(own), author),
        }
    }

    /// `prose` is what its texts see, if they are prose.
    pub(super) fn data(&mut self, node: &Node, ty: &Type, prose: Option<&Scope>, author: Author) {
        let world = self.world;
        match (ty, node, prose) {
            (Type::Record(kind), ..) if world[*kind].inline => self.fields(*kind, None, node, author),
            (Type::List(item), Node::Scalar(cell), None) if cell.span.is_in_spreadsheet() => {
                let is_one = matches!(**item, Type::Record(kind) if !world.matches(kind, &to_id(cell)).is_empty());
                let items = if is_one { vec![node.clone()] } else { split_list(cell) };
                items.iter().for_each(|node| self.data(node, item, None, author));
            }
            (Type::List(item), ..) => node.items().iter().for_each(|node| self.data(node, item, prose, author)),
            (Type::Map(key, entry), Node::Map(_, written), _) => {
                for (name, node) in written {
                    if !name.span.is_in_spreadsheet() {
                        self.value(key, name, Role::Key);
                    }
                    self.data(node, entry, prose, author);
                }
            }
            (Type::Text, Node::Scalar(text), Some(scope)) => self.prose(text, scope),
            (_, Node::Scalar(text), _) => drop(self.value(ty, text, Role::Uses)),
            _ => {}
        }
    }

    fn carried(&mut self, (kind, at): FieldId, signature: &Signature, node: &Node) {
        let owner = Symbol::member(self.world, kind, &self.world[kind].fields[at].name);
        let mut scope = Scope::of(Some(signature.of));
        for (slot, (name, ty)) in signature.scope(self.world, kind).locals.into_iter().enumerate() {
            scope.locals.push(Local { symbol: (slot > 0).then(|| owner.within(&name)), name, ty });
        }
        let unpacked = scalar(Some(node)).and_then(yaml_in_cell);
        for node in unpacked.as_ref().unwrap_or(node).items() {
            let mut scope = scope.clone();
            if let Some(reads) = scalar(node.get("reads")) {
                self.message(reads, &scope);
            }
            if let Some(each) = scalar(node.get("each")) {
                self.loops(each, &mut scope);
            }
            let keys = ["is", "to", "when"].into_iter().chain(Operation::ALL.map(Operation::key));
            let alone = Some(node).filter(|_| signature.result.is_some());
            for formula in keys.map(|key| node.get(key)).chain([alone]).filter_map(scalar) {
                self.formula(formula, &scope);
            }
        }
    }
}
