//! The texts that a half-typed file may be on its way to, each with a word at the cursor.

use crate::formula::is_word_part;
use crate::lsp::parts::{Part, Purpose};

/// No name of a game, and with no digit or `d` that could make dice of it.
const WORD: &str = "qzq";
/// Of a longer file, only the entry at the cursor is read at first.
const SHORT: usize = 32 << 10;

/// The likeliest first, each with how much was cut from its start.
pub fn attempts(part: &Part, cursor: usize) -> impl Iterator<Item = (String, usize)> {
    let text = &part.file.text;
    let line_start = text[..cursor].rfind('\n').map_or(0, |end| end + 1);
    let line_end = text[cursor..].find('\n').map_or(text.len(), |length| cursor + length);
    let word_end = text.len() - text[cursor..].trim_start_matches(is_word_part).len();
    let (mut colons, mut endings, mut extents) = (vec![""], vec![String::new()], Vec::new());
    extents.push(0..text.len());
    if part.purpose.is_yaml() || matches!(part.purpose, Purpose::Layout(_)) {
        let before = text[line_start..cursor].trim_end_matches(is_word_part).trim_end();
        if (before.trim_matches([' ', '-']).is_empty() || before.ends_with(['{', ',']))
            && !text[word_end..].starts_with(':')
        {
            colons.insert(0, ": 0");
        }
        let open = closers(&text[line_start..line_end]);
        if !open.is_empty() {
            endings.insert(0, open);
        }
    }
    if part.purpose.is_yaml() {
        extents.insert(usize::from(text.len() <= SHORT), entry_around(text, line_start, line_end));
    }
    let repairs: Vec<_> =
        colons.into_iter().flat_map(|colon| endings.clone().into_iter().map(move |it| (colon, it))).collect();
    let all: Vec<_> = extents.iter().flat_map(|extent| repairs.iter().map(|it| (extent.clone(), it.clone()))).collect();
    all.into_iter().map(move |(extent, (colon, ending))| {
        let (rest, below) = (&text[word_end..line_end], &text[line_end..extent.end]);
        let pieces = [&text[extent.start..cursor], WORD, &text[cursor..word_end], colon, rest, &ending, below];
        (pieces.concat(), extent.start)
    })
}

/// From the line at the left edge that the cursor's line stands under, up to the next.
fn entry_around(text: &str, line_start: usize, line_end: usize) -> std::ops::Range<usize> {
    let opens_entry = |at: &usize| text[*at..].starts_with(|c: char| !c.is_whitespace() && !"#]}".contains(c));
    let above = text[..line_start].rmatch_indices('\n').map(|(end, _)| end + 1).find(opens_entry);
    let below = text[line_end..].match_indices('\n').map(|(end, _)| line_end + end + 1).find(opens_entry);
    above.unwrap_or(0)..below.unwrap_or(text.len())
}

/// What would close the quotes and brackets of YAML that a line leaves open.
fn closers(line: &str) -> String {
    let (mut open, mut previous): (Vec<char>, char) = (vec![], ':');
    for letter in line.chars() {
        let starts_value = "[{,:-".contains(previous) && (previous != ',' || !open.is_empty());
        match (open.last().copied(), letter) {
            (Some(closer), _) if closer == letter => _ = open.pop(),
            (Some('"' | '\''), _) => {}
            (_, '"' | '\'') if starts_value => open.push(letter),
            (_, '[') if starts_value => open.push(']'),
            (_, '{') if starts_value => open.push('}'),
            _ => {}
        }
        previous = if letter.is_whitespace() { previous } else { letter };
    }
    open.into_iter().rev().collect()
}
