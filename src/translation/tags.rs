//! Finds the tags of a template.

use std::ops::Range;

/// Each `{{ }}` and `{% %}`, with a `raw` block as one. One that is never closed runs to the end.
pub fn find(text: &str) -> Vec<Range<usize>> {
    let (mut tags, mut at) = (vec![], 0);
    while let Some(open) = text[at..].find('{').map(|offset| at + offset) {
        at = open + 1;
        if text[at..].starts_with(['{', '%']) {
            at = end(text, open);
            if !prints(&text[open..at]) && inside(&text[open..at]) == "raw" {
                let close = text[at..].find("endraw").and_then(|word| Some(at + word + text[at + word..].find("%}")?));
                at = close.map_or(text.len(), |close| close + 2);
            }
            tags.push(open..at);
        }
    }
    tags
}

fn end(text: &str, open: usize) -> usize {
    let (bytes, closing) = (text.as_bytes(), if prints(&text[open..]) { b"}}" } else { b"%}" });
    let (mut at, mut braces) = (open + 2, 0_usize);
    while let Some(byte) = bytes.get(at) {
        match byte {
            _ if braces == 0 && bytes[at..].starts_with(closing) => return at + 2,
            b'{' => braces += 1,
            b'}' => braces = braces.saturating_sub(1),
            b'"' | b'\'' | b'`' => at = closing_quote(bytes, at),
            _ => {}
        }
        at += 1;
    }
    text.len()
}

fn closing_quote(bytes: &[u8], open: usize) -> usize {
    let mut at = open + 1;
    while at < bytes.len() && bytes[at] != bytes[open] {
        at += 1 + usize::from(bytes[at] == b'\\');
    }
    at.min(bytes.len())
}

pub fn prints(tag: &str) -> bool {
    tag.starts_with("{{")
}

/// Less its delimiters, and the dashes that trim.
pub fn inside(tag: &str) -> &str {
    let inner = tag[2..].strip_suffix("}}").or(tag[2..].strip_suffix("%}")).unwrap_or(&tag[2..]);
    let inner = inner.strip_prefix('-').unwrap_or(inner);
    inner.strip_suffix('-').unwrap_or(inner).trim()
}

/// The texts in quotes in the tags of `template`, the part of each before a colon, and the texts in quotes in those.
pub fn quoted(template: &str) -> Vec<Range<usize>> {
    let outer: Vec<_> = find(template).into_iter().flat_map(|tag| in_quotes(template, tag)).collect();
    let titles = outer.iter().filter_map(|text| Some(text.start..text.start + template[text.clone()].find(':')?));
    let inner = outer.iter().flat_map(|text| in_quotes(template, text.clone()));
    titles.chain(inner).chain(outer.iter().cloned()).collect()
}

fn in_quotes(text: &str, within: Range<usize>) -> Vec<Range<usize>> {
    let (text, mut found, mut at) = (&text[..within.end], vec![], within.start);
    while let Some(open) = text.get(at..).and_then(|rest| rest.find(['"', '\'', '`'])).map(|offset| at + offset) {
        let close = closing_quote(text.as_bytes(), open);
        found.push(open + 1..close);
        at = close + 1;
    }
    found
}
