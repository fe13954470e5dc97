//! A kind's `changed_by`, and what follows once every record's changes are known.

use rayon::prelude::*;

use super::definitions::formula_text;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::formula::{
    Bearers, Changer, Expr, ExprKind, FieldId, KindId, Type, World, check_dependencies, compile_changer,
};
use crate::source::Node;
use crate::words;

/// The fields of `bearer` that hold changes to `of`, and whether each must be called.
fn fields_of_changes(world: &World, bearer: KindId, of: KindId) -> impl Iterator<Item = (FieldId, bool)> {
    world[bearer].fields.iter().enumerate().filter_map(move |(at, field)| {
        let signature = field.ty.signature().filter(|signature| signature.of == of && signature.result.is_none())?;
        Some(((bearer, at), !signature.parameters.is_empty()))
    })
}

pub fn read_changers(world: &World, kind: KindId, entries: &[Node], report: &mut Report) -> Vec<Changer> {
    let errors = report.errors();
    let changers = entries.iter().filter_map(|entry| {
        let expr = compile_changer(world, &formula_text(entry, report)?, kind, report)?;
        Some(Changer { fields: report.ok(supplied(world, kind, &expr))?, expr, targets: vec![] })
    });
    let changers: Vec<Changer> = changers.collect();
    if report.errors() > errors {
        return changers;
    }
    let is_supplied = |field: &FieldId| changers.iter().any(|changer| changer.fields.contains(field));
    let fields = world.kind_ids().flat_map(|bearer| fields_of_changes(world, bearer, kind));
    for ((bearer, at), _) in fields.filter(|(field, _)| !is_supplied(field)) {
        let field = &world[bearer].fields[at];
        let problem = match changers.iter().find(|changer| *changer.expr.ty.innermost() == Type::Record(bearer)) {
            Some(changer) => {
                let given = field.ty.signature().into_iter().flat_map(|signature| &signature.parameters);
                let given: Vec<&str> = given.map(|parameter| &*parameter.name).collect();
                Diagnostic::error(
                    "arguments",
                    &changer.expr.span,
                    format!("`{}` needs its values in brackets", field.name),
                )
                .with_hint(format!(
                    "call it, as in `list(x.{}({}) for x in …)`",
                    field.name,
                    given.join(", ")
                ))
            }
            None => {
                Diagnostic::warning("unused-changes", &field.name.span, format!("nothing applies `{}`", field.name))
                    .with_hint(format!(
                        "under `changed_by` of `{}`, list the field that holds its `{}`",
                        world[kind].name, world[bearer].name
                    ))
            }
        };
        report.push(problem);
    }
    changers
}

/// The fields of changes that an entry of `changed_by` can supply.
fn supplied(world: &World, kind: KindId, expr: &Expr) -> Result<Vec<FieldId>, Diagnostic> {
    let mut given = &expr.ty;
    while let Type::List(item) = given {
        given = item;
    }
    let (name, mut fields) = (&world[kind].name, vec![]);
    let hint = match given {
        Type::Record(bearer) if fields_of_changes(world, *bearer, kind).next().is_some() => {
            let plain = fields_of_changes(world, *bearer, kind).filter(|(_, is_called)| !is_called);
            return Ok(plain.map(|(field, _)| field).collect());
        }
        Type::Carried(signature) if signature.of == kind => {
            expr.walk(&mut |part| {
                if let (ExprKind::Apply(bearer, at, _), Type::Carried(_)) = (&part.kind, &part.ty) {
                    fields.push((*bearer, *at));
                }
            });
            return Ok(fields);
        }
        Type::Record(bearer) => format!("give `{}` a field such as `grants: changes to {name}`", world[*bearer].name),
        Type::Map(..) => format!("for the keys of a map, write `list(x for x in {})`", expr.span.as_str()),
        _ => "name a field that holds records, or a list of them".to_owned(),
    };
    let message = format!("expected records with changes to `{name}`, but this is {}", expr.ty.describe(world));
    Err(Diagnostic::error("type", &expr.span, message).with_hint(hint))
}

/// For a world with no error so far: finds what can change each value, refuses cycles, and words each record's rules.
pub fn link(world: &mut World, report: &mut Report) {
    let bearers = world.bearers();
    for changer in world.kinds.values_mut().flat_map(|kind| &mut kind.changed_by) {
        changer.targets = targets(&changer.fields, &bearers);
    }
    check_dependencies(world, &bearers, report);
    // Wording reads values, which it could not do in a cycle.
    if report.has_errors() {
        return;
    }
    let world = &*world;
    for (field, bearers) in &bearers {
        bearers.par_iter().for_each(|bearer| {
            bearer.carried.words.get_or_init(|| words::carried(world, *field, bearer));
        });
    }
}

fn targets(fields: &[FieldId], bearers: &Bearers) -> Vec<usize> {
    let bearers = fields.iter().filter_map(|field| bearers.get(field)).flatten();
    let targets = bearers.flat_map(|bearer| bearer.carried.code.changes()).map(|change| change.target);
    targets.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}
