//! Adds the signs that Markdown demands and that authors, or their editors, do without.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr, memchr_iter};
use pulldown_cmark::{Event, Parser, Tag};

use super::OPTIONS;
use crate::prose::Region;
use crate::prose::tree::Break;

/// No address is longer.
const ADDRESS_BYTES: usize = 500;

/// What to insert at which offsets, in order.
type Insertions = Vec<(usize, &'static str)>;

/// The `regions` move with their text.
pub fn repaired<'a>(mut markdown: Cow<'a, str>, regions: &mut [(Region, Range<usize>)]) -> Cow<'a, str> {
    // What the first takes out of raw HTML, the second may have to mend.
    for repair in [blank_lines_after_html, blank_lines_before_ids, blank_lines_around_breaks, link_signs] {
        let insertions = repair(&markdown);
        if insertions.is_empty() {
            continue;
        }
        let (mut text, mut copied) = (String::with_capacity(markdown.len() + insertions.len()), 0);
        for (at, sign) in &insertions {
            text.extend([&markdown[copied..*at], sign]);
            copied = *at;
        }
        for edge in regions.iter_mut().flat_map(|(_, range)| [&mut range.start, &mut range.end]) {
            // Each sign is one byte.
            *edge += insertions.partition_point(|(at, _)| at < edge);
        }
        markdown = (text + &markdown[copied..]).into();
    }
    markdown
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    memchr_iter(b'\n', text.as_bytes()).chain([text.len()]).map(move |end| {
        let start = std::mem::replace(&mut start, end + 1);
        (start, &text[start..end])
    })
}

/// The ranges of the events that are `wanted`, which do not overlap.
fn ranges(markdown: &str, wanted: impl Fn(&Event, &str) -> bool) -> Vec<Range<usize>> {
    let events = Parser::new_ext(markdown, OPTIONS).into_offset_iter();
    events.filter(|(event, range)| wanted(event, &markdown[range.clone()])).map(|(_, range)| range).collect()
}

fn is_in(ranges: &[Range<usize>], at: usize) -> bool {
    ranges.get(ranges.partition_point(|range| range.end <= at)).is_some_and(|range| range.contains(&at))
}

/// Raw HTML runs to the next blank line, and so would swallow a heading or a table on the line after `<div>`.
fn blank_lines_after_html(markdown: &str) -> Insertions {
    let (mut found, mut in_html, mut follows_tag) = (vec![], false, false);
    if memchr(b'<', markdown.as_bytes()).is_none() {
        return found;
    }
    for (at, line) in lines(markdown) {
        let text = line.trim();
        if in_html && !line.starts_with("    ") && (is_heading_or_row(text) || (follows_tag && has_markdown(text))) {
            found.push((at, "\n"));
            in_html = false;
        }
        in_html = text.starts_with('<') || (in_html && !text.is_empty());
        follows_tag = text.ends_with('>');
    }
    if !found.is_empty() {
        let is_verbatim =
            |html: String| ["<pre", "<script", "<style", "<textarea", "<svg"].iter().any(|it| html.contains(it));
        let blocks = ranges(markdown, |event, html| {
            *event == Event::Start(Tag::HtmlBlock) && !is_verbatim(html.to_ascii_lowercase())
        });
        found.retain(|(at, _)| is_in(&blocks, *at));
    }
    found
}

/// Obsidian puts a table's `^id` on the line below, where it would be a row.
fn blank_lines_before_ids(markdown: &str) -> Insertions {
    let is_id = |at: &usize| markdown[*at..].lines().next().is_some_and(|line| !line.contains([' ', '|']));
    let carets = memchr_iter(b'^', markdown.as_bytes());
    let starts: Vec<usize> = carets.filter(|at| markdown[..*at].ends_with("|\n")).filter(is_id).collect();
    let tables = if starts.is_empty() {
        vec![]
    } else {
        ranges(markdown, |event, _| matches!(event, Event::Start(Tag::Table(_))))
    };
    starts.into_iter().filter(|at| is_in(&tables, *at)).map(|at| (at, "\n")).collect()
}

/// `\page` would otherwise be the next line of a paragraph, or the next row of a table.
fn blank_lines_around_breaks(markdown: &str) -> Insertions {
    if !markdown.contains('\\') {
        return vec![];
    }
    let breaks: Vec<_> =
        lines(markdown).filter(|(_, line)| line.starts_with('\\') && Break::on(line).is_some()).collect();
    if breaks.is_empty() {
        return vec![];
    }
    let code = ranges(markdown, |event, _| matches!(event, Event::Start(Tag::CodeBlock(_))));
    let outside = breaks.into_iter().filter(|(at, _)| !is_in(&code, *at));
    outside.flat_map(|(at, line)| [(at, "\n"), (at + line.len(), "\n")]).collect()
}

fn is_heading_or_row(line: &str) -> bool {
    line.starts_with('|') || (line.starts_with('#') && line.trim_start_matches('#').starts_with(' '))
}

fn has_markdown(line: &str) -> bool {
    let is_block = ["- ", "* ", "+ ", "1. ", "1) ", "> ", "```"].iter().any(|sign| line.starts_with(sign));
    let is_marked = line.starts_with(['*', '_']) || ["**", "[[", "](", " | "].iter().any(|sign| line.contains(sign));
    is_block || (is_marked && !line.starts_with('<'))
}

fn link_signs(markdown: &str) -> Insertions {
    let mut found = vec![];
    for (start, line) in lines(markdown).filter(|(_, line)| memchr(b']', line.as_bytes()).is_some()) {
        found.extend(bare_bars(line).into_iter().map(|at| (start + at, "\\")));
        for address in spaced_addresses(line) {
            found.extend([(start + address.start, "<"), (start + address.end, ">")]);
        }
    }
    if !found.is_empty() {
        let code = ranges(markdown, |event, _| {
            matches!(event, Event::Code(_) | Event::InlineHtml(_) | Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock))
        });
        found.retain(|(at, _)| !is_in(&code, *at));
        found.sort_unstable();
    }
    found
}

/// Where two signs stand side by side.
fn pairs(line: &str, [first, second]: [u8; 2]) -> impl Iterator<Item = usize> {
    memchr_iter(first, line.as_bytes()).filter(move |at| line.as_bytes().get(at + 1) == Some(&second))
}

/// The bars in `[[Rope|cord]]`, on a line whose other bars could make it a table's row.
fn bare_bars(line: &str) -> Vec<usize> {
    let (mut found, mut from) = (vec![], 0);
    while let Some(close) = pairs(&line[from..], *b"]]").next().map(|length| from + length) {
        if let Some(open) = line[from..close].rfind("[[").map(|length| from + length) {
            found.extend(line[open..close].match_indices('|').map(|(at, _)| open + at));
        }
        from = close + 2;
    }
    if found.is_empty() || found.len() == line.matches('|').count() {
        return vec![];
    }
    found.retain(|at| !line[..*at].ends_with('\\'));
    found
}

/// The addresses in `![Big](My Map (1).JPG)`, if they are a picture's, a file's or a heading's.
fn spaced_addresses(line: &str) -> impl Iterator<Item = Range<usize>> {
    pairs(line, *b"](").filter_map(|bracket| {
        let after = &line[bracket + 2..line.floor_char_boundary(bracket + 2 + ADDRESS_BYTES)];
        let mut depth = 1;
        let inside = &after[..after.bytes().position(|byte| {
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            depth == 0
        })?];
        if !inside.contains(' ') {
            return None;
        }
        let titled = |quote: &str| inside.trim_end().strip_suffix(&quote[1..])?.rsplit_once(quote);
        let address = titled(" \"").or_else(|| titled(" '")).map_or(inside, |(address, _)| address).trim();
        if !address.contains(' ') || address.contains(['<', '>']) || address.contains("](") {
            return None;
        }
        let (before, words) =
            line[line.ceil_char_boundary(bracket.saturating_sub(ADDRESS_BYTES))..bracket].rsplit_once('[')?;
        let path = address.split('#').next().unwrap_or_default();
        let is_ending =
            |ending: &str| (2..=5).contains(&ending.len()) && ending.bytes().all(|b| b.is_ascii_alphanumeric());
        let is_file = path.rsplit_once('.').is_some_and(|(_, ending)| is_ending(ending));
        let is_link = !before.ends_with('\\') && !words.contains(']');
        let start = address.as_ptr().addr() - line.as_ptr().addr();
        (is_link && (before.ends_with('!') || is_file || path.is_empty())).then_some(start..start + address.len())
    })
}
