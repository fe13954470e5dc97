//! What readers are shown of a game, in the reference and in search alike.

use crate::formula::{
    Builtin, DefinitionId, Expr, ExprKind, Field, Kind, KindId, Look, Member, Op, Ref, Type, Value, World,
};
use crate::prose::RECORDS_PER_PAGE;

pub fn listed_kinds(world: &World) -> impl Iterator<Item = KindId> {
    world.kind_ids().filter(|kind| !world[*kind].inline)
}

pub fn page_count(world: &World, kind: KindId) -> usize {
    world[kind].records.len().div_ceil(RECORDS_PER_PAGE).max(1)
}

pub fn records_on(world: &World, kind: KindId, page: usize) -> impl ExactSizeIterator<Item = Ref> + Clone + use<> {
    let end = world[kind].records.len().min((page + 1) * RECORDS_PER_PAGE);
    (page * RECORDS_PER_PAGE..end).map(move |at| Ref::Listed(kind, at as u32))
}

/// The fields and derived values that readers see.
pub fn shown_members(world: &World, kind: KindId) -> impl Iterator<Item = (Member, &Look)> {
    let kind = &world[kind];
    kind.values().filter_map(|member| Some((member, kind.look(member).filter(|look| !look.hidden)?)))
}

/// Less the entries of a map that hold nothing. Rendering follows a verification that has computed every value.
pub fn value_of(world: &World, record: &Ref, member: Member) -> Value {
    match world.read(record, member).unwrap_or(Value::None) {
        Value::Map(entries) => Value::map(entries.iter().filter(|(_, entry)| !entry.is_blank()).cloned()),
        other => other,
    }
}

/// Whether a stat block or a card shows it. What is absent or false goes without saying.
pub fn is_worth_saying(value: &Value) -> bool {
    !value.is_blank() && *value != Value::Boolean(false)
}

/// The values of a record's fields that readers see, each with its place.
pub fn shown_fields<'w>(world: &'w World, record: &'w Ref) -> impl Iterator<Item = (usize, &'w Value)> {
    let record = world.record(record);
    record.fields.iter().enumerate().filter(move |(at, _)| !world[record.kind].fields[*at].look.hidden)
}

/// Visits the inline records that readers see inside `record`, at any depth.
pub fn each_inline(world: &World, record: &Ref, visit: &mut impl FnMut(&Ref)) {
    fn search(world: &World, value: &Value, visit: &mut impl FnMut(&Ref)) {
        if let Value::Record(inner @ Ref::Own(_)) = value {
            visit(inner);
            each_inline(world, inner, visit);
        }
        let inside = value.items().iter().chain(value.entries().iter().map(|(_, entry)| entry));
        inside.for_each(|value| search(world, value, visit));
    }
    shown_fields(world, record).for_each(|(_, field)| search(world, field, visit));
}

/// The fields whose rules readers are told.
pub fn shown_choices(kind: &Kind) -> impl Iterator<Item = &Field> {
    kind.fields.iter().filter(|field| field.is_judged() && !field.look.hidden)
}

/// The rules and derived values that readers see. One that only pieces text together is wording, and no rule.
pub fn shown_definitions(world: &World) -> impl Iterator<Item = DefinitionId> {
    world.definition_ids().into_iter().filter(|id| !world[*id].look.hidden && !pieces_text(world, world[*id].expr()))
}

/// Also by passing on the text of a hidden step.
fn pieces_text(world: &World, formula: &Expr) -> bool {
    let mut found = false;
    formula.walk(&mut |part| {
        found |= *part.ty.innermost() == Type::Text
            && match part.kind {
                ExprKind::Binary(Op::Add, ..) | ExprKind::Call(Builtin::Join, _) => part.ty == Type::Text,
                ExprKind::Rule(rule, _) => world[rule].look.hidden,
                ExprKind::Get(_, kind, Member::Derived(at)) => world[kind].derived[at].look.hidden,
                _ => false,
            };
    });
    found && *formula.ty.innermost() == Type::Text
}

/// With labels in place of the words of a choice.
pub fn labelled_value(world: &World, record: &Ref, member: Member) -> Value {
    let (kind, value) = (&world[world.record(record).kind], value_of(world, record, member));
    match member {
        Member::Field(at) => kind.fields[at].ty.labelled(&value),
        Member::Derived(at) => kind.derived[at].ty().labelled(&value),
        _ => value,
    }
}
