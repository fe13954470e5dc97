//! Keeps a form small in a huge game, by leaving out the largest kinds and all that reads them.

use super::Script;
use crate::formula::{Body, DefinitionId, Expr, ExprKind, FieldId, KindId, Member, MessagePart, Type};
use crate::model::{Check, Game};

/// What a formula runs besides its own parts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Need {
    Definition(DefinitionId),
    Formulas(FieldId),
}

impl<'g> Script<'g> {
    /// As [`Script::for_kind`], without the fields and checks that need a kind of more than `most` records.
    pub fn within(game: &'g Game, subject: KindId, most: usize) -> Self {
        let mut script = Script::new(game);
        script.left_out = game.world.kind_ids().filter(|kind| game.world[*kind].records.len() > most).collect();
        script.subject = Some(subject);
        script.enter(subject);
        script
    }

    pub(super) fn is_left_out(&self, ty: &Type) -> bool {
        match ty {
            Type::Record(kind) => self.left_out.contains(kind),
            Type::List(item) => self.is_left_out(item),
            Type::Map(key, entry) => self.is_left_out(key) || self.is_left_out(entry),
            _ => false,
        }
    }

    /// Whether `expr` needs nothing that is left out.
    pub fn can_run(&mut self, expr: &Expr) -> bool {
        if self.left_out.is_empty() {
            return true;
        }
        let is_typed = |kind: KindId| self.world[kind].inline || self.subject == Some(kind);
        let need = match &expr.kind {
            ExprKind::Rule(rule, given) if !given.is_empty() => Some(Need::Definition(DefinitionId::Rule(*rule))),
            ExprKind::Get(_, kind, Member::Derived(at)) if is_typed(*kind) => {
                Some(Need::Definition(DefinitionId::Derived(*kind, *at)))
            }
            ExprKind::Apply(kind, at, _) => Some(Need::Formulas((*kind, *at))),
            _ => None,
        };
        !self.is_left_out(&expr.ty)
            && expr.children().into_iter().all(|child| self.can_run(child))
            && need.is_none_or(|need| self.can_meet(need))
    }

    fn can_meet(&mut self, need: Need) -> bool {
        if let Some(known) = self.runnable.get(&need) {
            return *known;
        }
        // One record's formula may apply another's of the same field, so it is taken to be met while it is looked into.
        let (place, _) = self.runnable.insert_full(need, true);
        let world = self.world;
        let known = match need {
            Need::Formulas(field) => self.codes_in(field).iter().all(|code| match &code.body {
                Body::Formula { expr, .. } => self.can_run(expr),
                Body::Changes(_) => true,
            }),
            Need::Definition(id @ DefinitionId::Derived(kind, at)) => {
                self.can_run(world[id].expr()) && self.can_change(kind, at)
            }
            Need::Definition(id) => self.can_run(world[id].expr()),
        };
        if !known {
            // What was found since may rest on that.
            self.runnable.truncate(place);
            self.runnable.insert(need, false);
        }
        known
    }

    fn can_change(&mut self, kind: KindId, target: usize) -> bool {
        let world = self.world;
        world[kind].changed_by.iter().filter(|changer| changer.targets.contains(&target)).all(|changer| {
            let codes: Vec<_> = changer.fields.iter().flat_map(|field| self.codes_in(*field)).collect();
            let changes = codes.iter().flat_map(|code| code.changes()).filter(|change| change.target == target);
            changes.flat_map(|change| change.formulas()).chain([&changer.expr]).all(|formula| self.can_run(formula))
        })
    }

    pub(super) fn can_check(&mut self, check: &Check) -> bool {
        let holes = check.message.iter().filter_map(|part| match part {
            MessagePart::Hole(expr) => Some(expr),
            MessagePart::Words(_) => None,
        });
        check
            .clauses
            .iter()
            .map(|clause| clause.expr())
            .chain([&check.that])
            .chain(holes)
            .all(|expr| self.can_run(expr))
    }
}
