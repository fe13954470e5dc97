//! Finds what must read from left to right in text that runs the other way: `+3`, `1½` and `2d6 - 1`.
//!
//! `templates/site/scripts/1-direction.js` does the same for what a page writes itself.

use std::borrow::Cow;
use std::ops::Range;

use unicode_bidi::{BidiClass, bidi_class};

const SIGNS: [char; 5] = ['+', '-', '−', '±', '×'];
const OPERATORS: [char; 8] = ['+', '-', '−', '×', '*', '/', '÷', '='];
const JOINERS: [char; 10] = ['.', ',', ':', '/', '⁄', '+', '-', '−', '–', '×'];

pub fn is_right_to_left(c: char) -> bool {
    c >= '\u{590}' && matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

fn is_numeral(c: char) -> bool {
    matches!(c, '0'..='9' | '¼'..='¾' | '⅐'..='⅞')
}

fn is_inside_term(c: char) -> bool {
    is_numeral(c) || c.is_ascii_alphabetic() || matches!(c, '%' | '!')
}

/// The length of the figure that `text` starts with, if it does.
fn figure_length(text: &str, may_be_signed: bool) -> Option<usize> {
    let unsigned = text.strip_prefix(SIGNS).filter(|_| may_be_signed).unwrap_or(text);
    if !unsigned.strip_prefix('d').unwrap_or(unsigned).starts_with(is_numeral) {
        return None;
    }
    let mut rest = unsigned.trim_start_matches(is_inside_term);
    while let Some(more) = rest.strip_prefix(JOINERS).filter(|more| more.starts_with(is_inside_term)) {
        rest = more.trim_start_matches(is_inside_term);
    }
    Some(text[..text.len() - rest.len()].trim_end_matches('!').len())
}

/// Each figure, but for those that follow a word from left to right, and so already read as part of it.
fn terms(text: &str) -> Vec<Range<usize>> {
    let (mut terms, mut end, mut follows_letter, mut follows_word) = (vec![], 0, false, false);
    for (at, c) in text.char_indices() {
        if at < end {
            continue;
        }
        if let Some(length) = figure_length(&text[at..], !follows_letter).filter(|_| !follows_word) {
            end = at + length;
            terms.push(at..end);
        } else if c.is_alphabetic() {
            follows_word = !is_right_to_left(c);
        }
        follows_letter = c.is_alphabetic();
    }
    terms
}

/// The figures of `text` that the bidirectional algorithm would turn about.
///
/// A sum of figures is one. Where it is only part of a formula in words, each term stands alone, so that all of the
/// formula reads one way.
fn figures(text: &str) -> Vec<Range<usize>> {
    let is_operator = |between: &str| between.trim().strip_prefix(OPERATORS) == Some("");
    let mut figures = vec![];
    for sum in terms(text).chunk_by(|a, b| is_operator(&text[a.end..b.start])) {
        let whole = sum[0].start..sum[sum.len() - 1].end;
        let goes_on = text[..whole.start].trim_end().ends_with(OPERATORS)
            || text[whole.end..].trim_start().starts_with(OPERATORS);
        if goes_on { figures.extend_from_slice(sum) } else { figures.push(whole) }
    }
    figures.retain(|figure| !text[figure.clone()].bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',')));
    figures
}

/// A phrase in another language, such as one that is not yet translated, keeps its first number and its full stop.
fn foreign(text: &str) -> Option<Range<usize>> {
    let first = text.find(|c: char| c.is_alphanumeric() || c == '(')?;
    let start = figures(text).first().map_or(first, |figure| figure.start.min(first));
    let words = text[start..].trim_end_matches(|c: char| c.is_whitespace() || OPERATORS.contains(&c));
    (!words.starts_with(char::is_alphabetic) || words.ends_with(['.', '!', '?', '…']))
        .then(|| start..start + words.len())
}

/// Why a part of a text reads from the left.
pub enum Leftward {
    /// It is one unit, whatever stands beside it.
    Sum,
    /// It runs on with a link or an emphasis beside it that is in its language.
    Foreign,
}

/// The parts of `text` that must read from the left, where it stands in a line that runs from the right.
pub fn leftward_parts(text: &str) -> (Leftward, Vec<Range<usize>>) {
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 1);
    if has_word && !text.contains(is_right_to_left) {
        return (Leftward::Foreign, foreign(text).into_iter().collect());
    }
    (Leftward::Sum, figures(text))
}

/// `text` with Unicode's unseen marks around its [`leftward_parts`].
pub fn with_marks(text: &str) -> Cow<'_, str> {
    let (why, parts) = leftward_parts(text);
    let [open, close] = match why {
        Leftward::Sum => ["\u{2066}", "\u{2069}"],
        Leftward::Foreign => ["\u{202a}", "\u{202c}"],
    };
    let (mut marked, mut copied) = (String::new(), 0);
    for part in parts {
        marked.extend([&text[copied..part.start], open, &text[part.clone()], close]);
        copied = part.end;
    }
    if copied == 0 { text.into() } else { (marked + &text[copied..]).into() }
}
