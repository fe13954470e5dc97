//! Values, short enough to show beside the text. Only a game that loads has any.

use crate::base::Text;
use crate::base::diagnostic::Report;
use crate::formula::{Evaluator, ExprKind, Member, Ref, Value, World, compile};
use crate::lsp::survey::Scope;
use crate::model::Game;

/// On one line, and cut to `most` letters.
pub fn shortened(text: &str, most: usize) -> String {
    let line = text[..text.floor_char_boundary(most * 8)].split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", line[..cut].trim_end()),
        None => line,
    }
}

pub fn show(value: &Value, world: &World) -> String {
    if value.is_blank() { "none".to_owned() } else { value.show(world) }
}

pub fn of_member(world: &World, record: &Ref, member: Member) -> Option<String> {
    let (value, look) = (world.read(record, member).ok()?, world[world.record(record).kind].look(member)?);
    let shown = match &value {
        Value::Number(number) => look.notation().write(number),
        _ => show(&value, world),
    };
    Some(look.unit.iter().filter(|_| !value.is_blank()).fold(shown, |shown, unit| format!("{shown} {unit}")))
}

/// `None` unless it has the same value wherever it is used.
pub fn of_formula(game: &Game, source: &str, scope: &Scope) -> Option<String> {
    let (world, source) = (&game.world, Text::detached("(formula)", source));
    let expr = compile(world, &source, &scope.for_checker(), None, &mut Report::default())?;
    let mut locals = match scope.example {
        Some(at) => game.examples[at].run(world).ok()?.values,
        None => vec![],
    };
    let mut is_known = true;
    expr.walk(&mut |part| match part.kind {
        ExprKind::This | ExprKind::Owner => is_known &= scope.subject.is_some(),
        ExprKind::Local(slot, _) => is_known &= !(locals.len()..scope.locals.len()).contains(&slot),
        _ => {}
    });
    locals.resize(scope.locals.len(), Value::None);
    let value = is_known.then(|| Evaluator::new(world, scope.subject.clone()).with_locals(locals).run(&expr))?;
    Some(show(&value.ok()?, world))
}
