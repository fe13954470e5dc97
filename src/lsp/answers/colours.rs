//! The colours of formulas, and of the names in data and prose.

use super::Subject;
use crate::lsp::survey::{Literal, Role, Symbol};

/// The protocol's own names, which every theme knows.
pub const COLOURS: [&str; 11] = [
    "keyword",
    "number",
    "string",
    "operator",
    "type",
    "variable",
    "property",
    "enumMember",
    "function",
    "parameter",
    "macro",
];

/// Five numbers for each word, as the protocol packs them.
pub fn colours(subject: &Subject) -> Vec<u32> {
    let (survey, world) = (subject.survey(), subject.snapshot.world());
    let of_symbol = |symbol: &Symbol| match symbol {
        Symbol::Kind(_) => Some("type"),
        Symbol::Rule(name) if world.rules.get(name).is_some_and(|rule| rule.definition.parameters.is_empty()) => {
            Some("variable")
        }
        Symbol::Rule(_) | Symbol::Function(_) => Some("function"),
        Symbol::Member(..) | Symbol::Check(..) => Some("property"),
        Symbol::Record(..) => Some("enumMember"),
        Symbol::Within(..) | Symbol::Variable(..) => Some("parameter"),
        Symbol::Example(_) => Some("macro"),
        Symbol::File(..) => None,
    };
    let of_literal = |literal: Literal| match literal {
        Literal::Keyword => "keyword",
        Literal::Number => "number",
        Literal::Text => "string",
        Literal::Operator => "operator",
    };
    let names = survey.mentions.iter().filter(|it| it.role == Role::Uses || matches!(it.symbol, Symbol::Variable(..)));
    let names = names.filter_map(|mention| Some((&mention.range, of_symbol(&mention.symbol)?)));
    let mut words: Vec<_> = names.chain(survey.literals.iter().map(|(range, it)| (range, of_literal(*it)))).collect();
    words.sort_by_key(|(range, _)| range.start);
    let (mut data, mut last, mut reached) = (vec![], lsp_types::Position::default(), 0);
    for (bytes, colour) in words {
        let lsp_types::Range { start, end } = subject.range(bytes);
        if bytes.start >= reached && start.line == end.line && start < end {
            let column = start.character - if start.line == last.line { last.character } else { 0 };
            let colour = COLOURS.iter().position(|known| *known == colour).unwrap_or_default() as u32;
            data.extend([start.line - last.line, column, end.character - start.character, colour, 0]);
            (last, reached) = (start, bytes.end);
        }
    }
    data
}
