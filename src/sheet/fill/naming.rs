//! Follows a formula to the place in the character that it reads.

use super::Blanks;
use super::address::{Address, LoopVariable, StandsFor, joined, segment};
use crate::formula::{Clause, Expr, ExprKind, Member, Type};

impl Blanks<'_> {
    pub(super) fn address(&mut self, expr: &Expr, variables: &[LoopVariable]) -> Option<Address> {
        match &expr.kind {
            ExprKind::This => Some(Address::root(expr.ty.clone())),
            ExprKind::Local(slot, _) => match &variables.get(*slot)?.stands_for {
                StandsFor::Item(address) | StandsFor::Key { key: address, .. } => Some(address.clone()),
                StandsFor::Fixed | StandsFor::Turn => None,
            },
            ExprKind::Get(owner, id, member) => {
                let (owner, kind) = (self.address(owner, variables)?, &self.world[*id]);
                if !kind.inline && !owner.name.is_empty() {
                    return (*member == Member::Name).then_some(owner);
                }
                let inner =
                    Address { advice: String::new(), ..owner.inner(kind.member_name(*member), expr.ty.clone()) };
                match member {
                    Member::Field(at) => Some(Address {
                        offered_by: kind.fields[*at].choice.from.as_ref().map(|_| (*id, *at)),
                        ..owner.field(&kind.words, &kind.fields[*at])
                    }),
                    Member::Derived(_) => Some(Address { is_input: false, ..inner }),
                    Member::Name | Member::Description => {
                        Some(Address { label: kind.label(*member).to_owned(), ..inner })
                    }
                    Member::Id | Member::Aliases => None,
                }
            }
            ExprKind::Index(base, key) => {
                let base = self.address(base, variables)?;
                if let ExprKind::Local(slot, _) = key.kind
                    && let StandsFor::Key { map, row, .. } = &variables.get(slot)?.stands_for
                    && *map == base.name
                {
                    return Some(Address { name: joined(row, "value"), ..base.inner("", expr.ty.clone()) });
                }
                if LoopVariable::varies(variables, key) {
                    return None;
                }
                let key = LoopVariable::evaluator(variables, self.world, None).run(key).ok()?.key(self.world);
                let part = match base.ty {
                    Type::List(_) => key.parse::<u32>().ok().filter(|position| *position > 0)?.to_string(),
                    _ if !base.is_input && key.parse::<u64>().is_ok() => key,
                    _ if base.is_input && *self.maps.entry(base.name.clone()).or_insert(false) => return None,
                    _ => segment(&key),
                };
                Some(base.inner(&part, expr.ty.clone()))
            }
            _ => None,
        }
    }

    /// The list or map that the player fills in, if `clauses` run plainly over one.
    pub(super) fn own_collection(&mut self, clauses: &[Clause], variables: &[LoopVariable]) -> Option<Address> {
        let [Clause::For(_, source)] = clauses else { return None };
        let address =
            self.address(source, variables).filter(|address| address.is_input && address.ty.is_collection())?;
        if matches!(address.ty, Type::List(_)) {
            return Some(address);
        }
        match self.maps.get(&address.name) {
            Some(is_rows) => is_rows.then_some(address),
            None => {
                self.maps.insert(address.name.clone(), true);
                self.start.put_in_rows(&address.name);
                Some(address)
            }
        }
    }
}
