//! Quotations that start with `[!note]`.

use pulldown_cmark::BlockQuoteKind;

use crate::formula::capitalize;
use crate::prose::tree::{Callout, Element, Node, Tone, Words};

/// Any other kind is a note.
const TONES: [(Tone, &[&str]); 4] = [
    (Tone::Tip, &["tip", "hint", "success", "check", "done"]),
    (Tone::Important, &["important"]),
    (Tone::Warning, &["warning", "attention"]),
    (Tone::Caution, &["caution", "danger", "error", "failure", "fail", "missing", "bug"]),
];

pub fn of_github(kind: BlockQuoteKind) -> Element {
    let tone = match kind {
        BlockQuoteKind::Note => Tone::Note,
        BlockQuoteKind::Tip => Tone::Tip,
        BlockQuoteKind::Important => Tone::Important,
        BlockQuoteKind::Warning => Tone::Warning,
        BlockQuoteKind::Caution => Tone::Caution,
    };
    Element::Callout(Box::new(Callout { tone, starts_open: None }))
}

/// Reads `[!kind]- Title` at the start of a quotation, whose children are the `nodes` from `first` on.
pub fn of_obsidian(nodes: &mut Vec<Node>, first: usize) -> Option<Element> {
    let Node::Element(Element::Paragraph, paragraph) = nodes.get_mut(first)? else { return None };
    let Node::Text(words) = paragraph.first_mut()? else { return None };
    let (kind, rest) = words.typed().strip_prefix("[!")?.split_once(']')?;
    let starts_open = rest.chars().next().filter(|sign| "+-".contains(*sign)).map(|sign| sign == '+');
    let length = "[!]".len() + kind.len() + usize::from(starts_open.is_some());
    let after = |text: &str| text.get(length..).map(|title| title.trim_start().to_owned());
    // Themes take what follows a bar.
    let name = kind.split('|').next().filter(|name| !name.is_empty())?.trim().to_lowercase();
    *words = Words { text: after(&words.text)?.into(), typed: words.typed.as_deref().and_then(after).map(Into::into) };

    let mut title = std::mem::take(paragraph).into_vec();
    let line_end = title.iter().position(|node| matches!(node, Node::SoftBreak | Node::HardBreak));
    let body: Box<[Node]> = title.drain(line_end.unwrap_or(title.len())..).skip(1).collect();
    title.retain(|node| !matches!(node, Node::Text(words) if words.text.is_empty()));
    let tone = TONES.iter().find(|(_, names)| names.contains(&name.as_str())).map_or(Tone::Note, |(tone, _)| *tone);
    if title.is_empty() && (name != tone.name() || starts_open.is_some()) {
        title.push(Node::plain(&capitalize(&name.replace('-', " "))));
    }
    let parts = [(Element::Title, title.into_boxed_slice()), (Element::Paragraph, body)];
    let parts = parts.into_iter().filter(|(_, children)| !children.is_empty());
    nodes.splice(first..=first, parts.map(|(element, children)| Node::Element(element, children)));
    Some(Element::Callout(Box::new(Callout { tone, starts_open })))
}
