//! Reads the `columns` of each kind.

use super::Game;
use crate::base::Span;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::formula::{Kind, Member, World, is_word_part};
use crate::source::{Entry, Node};

/// What a kind's table shows after the names.
#[derive(Default)]
pub struct Columns {
    /// Fields, derived values and the description.
    pub members: Vec<Member>,
    /// Where each was named.
    mentions: Vec<Span>,
}

/// `kinds` are the blocks of the model, in the world's order.
pub fn read_columns(kinds: &[Entry], world: &World, base: Option<&Game>, report: &mut Report) -> Vec<Option<Columns>> {
    let originals = base.iter().flat_map(|base| &base.columns).flatten();
    let inherited: Vec<&Span> = originals.flat_map(|columns| &columns.mentions).collect();
    let read = |(kind, (_, node)): (&Kind, &Entry)| {
        let node = node.get("columns").filter(|node| !node.is_null())?;
        if kind.inline {
            let message = format!("`{}` is inline, so it has no table of its own", kind.name);
            report.push(Diagnostic::error("wrong-value", node.span(), message).with_hint("remove `columns`"));
        }
        let mut columns = Columns::default();
        for item in node.items() {
            match shown_member(kind, item, &columns.members) {
                Ok(member) => columns.members.extend(Some(member).filter(|member| *member != Member::Name)),
                // A variant may remove or hide what the original game named.
                Err(_) if inherited.contains(&item.span()) => {}
                Err(problem) => report.push(problem),
            }
            columns.mentions.push(item.span().clone());
        }
        Some(columns)
    };
    world.kinds.values().zip(kinds).map(read).collect()
}

/// The value that `node` names, which readers may see and `earlier` does not hold.
pub fn shown_member(kind: &Kind, node: &Node, earlier: &[Member]) -> Result<Member, Diagnostic> {
    let name = node.scalar("the name of a field or derived value")?;
    let allowed = || kind.values().chain([Member::Name, Member::Description]);
    let wrong = |message: String, hint: &str| Diagnostic::error("wrong-value", &name.span, message).with_hint(hint);
    match allowed().find(|member| kind.member_name(*member) == name.as_str()) {
        Some(member) if earlier.contains(&member) => {
            Err(wrong(format!("`{name}` is listed twice"), "keep one of them"))
        }
        Some(member) if kind.look(member).is_some_and(|look| look.hidden) => Err(wrong(
            format!("`{name}` is hidden, so readers cannot see it"),
            "remove it here, or remove its `hidden: true`",
        )),
        Some(member) => Ok(member),
        None => {
            let hint = match name.chars().all(is_word_part) {
                true => did_you_mean(name, allowed().map(|member| kind.member_name(member))),
                false if name.contains(',') => format!("a list goes in brackets: `[{name}]`"),
                false => "a column is a value's name; give a formula one under `derived`".to_owned(),
            };
            Err(Diagnostic::error("unknown-field", &name.span, format!("`{}` have no `{name}`", kind.name))
                .with_hint(hint))
        }
    }
}
