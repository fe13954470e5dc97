//! Checks: conditions that a record, or the game, must meet.

use super::definitions::formula_text;
use crate::Severity;
use crate::base::Text;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::formula::{
    Clause, Evaluator, Expr, KindId, MessagePart, Scope, Type, World, compile, compile_loops, hidden_constants,
};
use crate::source::Entry;

pub struct Check {
    pub name: Text,
    pub severity: Severity,
    /// The loops of its `each`, whose variables the condition and the message see.
    pub clauses: Vec<Clause>,
    pub that: Expr,
    pub message: Vec<MessagePart>,
}

pub fn read_check((name, node): &Entry, this: Option<KindId>, world: &World, report: &mut Report) -> Option<Check> {
    let keys =
        node.keys("a check, with `that` and `message`,", &["that", "message", "each", "level", "was"], report)?;
    let that = keys.require("that", name, "put the condition that must hold under `that`", report);
    let message = keys.require("message", name, "say under `message` what is wrong when it fails", report);
    let severity = keys.get("level").map_or(Ok(Severity::Error), |level| match level.scalar("a level")?.as_str() {
        "error" => Ok(Severity::Error),
        "warning" => Ok(Severity::Warning),
        _ => Err(level.mismatch("a level").with_hint("write `error` or `warning`")),
    });
    let severity = report.ok(severity);
    let mut scope = Scope::of(this);
    let clauses = match keys.get("each") {
        Some(each) => compile_loops(world, &formula_text(each, report)?, &mut scope, report)?,
        None => vec![],
    };
    let that = that.and_then(|that| compile(world, &formula_text(that, report)?, &scope, Some(&Type::Boolean), report));
    report.extend(that.iter().flat_map(|that| hidden_constants(that, world)));
    let message = message.and_then(|message| read_message(message.prose(report)?, world, &scope, report));
    Some(Check { name: name.clone(), severity: severity?, clauses, that: that?, message: message? })
}

pub fn read_message(text: &Text, world: &World, scope: &Scope, report: &mut Report) -> Option<Vec<MessagePart>> {
    let mistake = |at: usize, message: &str| {
        Diagnostic::error("syntax", &text.locate(at..at + 2), message)
            .with_hint("a message is plain text with `{{ FORMULA }}` holes")
    };
    if let Some(at) = text.find("{%") {
        report.push(mistake(at, "a message cannot hold template tags"));
        return None;
    }
    let (mut parts, mut at) = (vec![], 0);
    while let Some(open) = text[at..].find("{{").map(|offset| at + offset) {
        let close =
            open + report.ok(text[open..].find("}}").ok_or_else(|| mistake(open, "this hole is never closed")))?;
        parts.push(Some(MessagePart::Words(text[at..open].to_owned())));
        parts.push(compile(world, &text.slice(open + 2..close), scope, None, report).map(MessagePart::Hole));
        at = close + 2;
    }
    parts.push(Some(MessagePart::Words(text[at..].trim_end().to_owned())));
    let parts = parts.into_iter().collect::<Option<_>>()?;
    Some(match &world.translation {
        Some(translation) => super::translated::translate_message(translation, text, parts),
        None => parts,
    })
}

impl Check {
    /// The message, for an evaluator that stands at a failing turn of the loops.
    pub fn describe(&self, evaluator: &mut Evaluator, world: &World) -> Result<String, Diagnostic> {
        let parts = self.message.iter().map(|part| match part {
            MessagePart::Words(words) => Ok(words.clone()),
            MessagePart::Hole(expr) => Ok(evaluator.run(expr)?.read_out(world, &expr.ty)),
        });
        parts.collect()
    }
}
