//! What a drop-down lists.

use lopdf::{Document, ObjectId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::widgets;
use crate::formula::{Evaluator, Expr, KindId, Offer, Type, Value, World};
use crate::sheet::fill::Address;

/// A field of the model that has a `from`.
type Chooser = (KindId, usize);

/// The values of a type, or those of them that a field offers.
#[derive(Clone, PartialEq)]
pub struct Menu(Type, Option<Chooser>);

#[derive(Default)]
pub struct Menus {
    offered: FxHashMap<Chooser, FxHashSet<Value>>,
    written: Vec<(Menu, ObjectId)>,
}

/// Leaves out what no one may choose. What depends on the character stays, as a form's list cannot change.
fn open_to_some(world: &World, ty: &Type, offer: &Offer) -> FxHashSet<Value> {
    let source = offer.source.is_constant(0).then(|| Evaluator::new(world, None).run(&offer.source));
    let listed: Option<FxHashSet<Value>> = match source {
        Some(Ok(list @ Value::List(_))) => {
            Some(list.conform(&Type::list(ty.clone())).items().iter().cloned().collect())
        }
        _ => None,
    };
    let fixed: Vec<&Expr> = offer.conditions.iter().filter(|condition| condition.is_constant(0)).collect();
    let fails = |value: &Value, condition: &Expr| {
        matches!(Evaluator::new(world, None).with_locals(vec![value.clone()]).run(condition), Ok(Value::Boolean(false)))
    };
    let is_open = |value: &Value| {
        listed.as_ref().is_none_or(|listed| listed.contains(value)) && !fixed.iter().any(|own| fails(value, own))
    };
    world.keys_of(ty).iter().filter(|value| is_open(value)).cloned().collect()
}

impl Menus {
    /// For a field that holds `held`. If a waiver lets that be something not offered, it lists all.
    pub fn of(&mut self, world: &World, address: &Address, held: &str) -> Menu {
        let ty = &address.ty;
        let chooser = address.offered_by.filter(|&(kind, at)| {
            let Some(offer) = &world[kind].fields[at].choice.from else { return false };
            let offered = self.offered.entry((kind, at)).or_insert_with(|| open_to_some(world, ty, offer));
            held.is_empty() || world.named_value(ty, held).is_ok_and(|value| offered.contains(&value))
        });
        Menu(ty.clone(), chooser)
    }

    /// Fields with one menu share one list.
    pub fn list(&mut self, menu: Menu, world: &World, document: &mut Document) -> ObjectId {
        if let Some((_, list)) = self.written.iter().find(|(known, _)| *known == menu) {
            return *list;
        }
        let is_offered = |value: &Value| menu.1.is_none_or(|chooser| self.offered[&chooser].contains(value));
        let list = document.add_object(widgets::options(world, &menu.0, is_offered));
        self.written.push((menu, list));
        list
    }
}
