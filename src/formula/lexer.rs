//! Splits a formula into tokens.

use std::cell::LazyCell;
use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::Number;
use super::dice::Notation;
use crate::base::diagnostic::Diagnostic;
use crate::base::{Text, limits};

pub const KEYWORDS: [&str; 13] =
    ["if", "then", "else", "or", "and", "not", "in", "for", "true", "false", "none", "self", "game"];

/// Longest first. Typographic signs read as their plain spellings.
const SYMBOLS: [(&str, &str); 28] = [
    ("==", "=="),
    ("!=", "!="),
    ("<=", "<="),
    (">=", ">="),
    ("??", "??"),
    ("..", ".."),
    ("//", "//"),
    ("<", "<"),
    (">", ">"),
    ("+", "+"),
    ("-", "-"),
    ("*", "*"),
    ("/", "/"),
    ("%", "%"),
    ("(", "("),
    (")", ")"),
    ("[", "["),
    ("]", "]"),
    (",", ","),
    (".", "."),
    ("−", "-"),
    ("–", "-"),
    ("×", "*"),
    ("÷", "/"),
    ("≠", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("…", ".."),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(Number),
    Dice(Notation),
    Text(String),
    Name(String),
    /// Punctuation, an operator or a keyword.
    Symbol(&'static str),
    End,
}

/// Whether it may stand in a name or an id, which keep the marks that scripts such as Thai and Devanagari need.
pub fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || !c.is_ascii() && is_combining_mark(c)
}

fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(belongs).len()]
}

/// The count and sides of `2d6`, `D20` and the like.
pub fn dice_word(word: &str) -> Option<(i64, i64)> {
    let (count, sides) = word.split_once(['d', 'D'])?;
    let number = |digits: &str| digits.bytes().all(|b| b.is_ascii_digit()).then(|| digits.parse().unwrap_or(i64::MAX));
    Some((if count.is_empty() { 1 } else { number(count)? }, number(sides).filter(|_| !sides.is_empty())?))
}

/// Whether a name is in scope. The game's own name hides dice that look like one, such as `dF` and `d%`.
pub type IsName<'a> = &'a dyn Fn(&str) -> bool;

/// The variables of all the loops in a formula or an `each`.
fn loop_variables(source: &str) -> Vec<&str> {
    let words: Vec<&str> =
        ["for"].into_iter().chain(source.split(|c| !is_word_part(c))).filter(|word| !word.is_empty()).collect();
    let mut variables: Vec<&str> =
        words.windows(3).filter(|run| run[0] == "for" && run[2] == "in").map(|run| run[1]).collect();
    variables.sort_unstable();
    variables
}

pub fn tokenize(source: &Text, is_name: IsName) -> Result<Vec<(Token, Range<usize>)>, Diagnostic> {
    if source.len() > limits::FORMULA_BYTES {
        let problem = Diagnostic::limit("this formula is too long", format!("{} bytes", limits::FORMULA_BYTES));
        return Err(problem.at(&source.span).with_hint("give its parts names of their own"));
    }
    let mut tokens: Vec<(Token, Range<usize>)> = vec![];
    let mut at = 0;
    let variables = LazyCell::new(|| loop_variables(source));
    let is_name = |word: &str| is_name(word) || variables.binary_search(&word).is_ok();
    loop {
        let rest = source[at..].trim_start();
        if rest.is_empty() {
            tokens.push((Token::End, at..at));
            return Ok(tokens);
        }
        at = source.len() - rest.len();
        let previous = tokens.last().map(|(token, _)| token);
        let (token, length) = next_token(rest, previous, &is_name).map_err(|(length, message, hint)| {
            Diagnostic::error("syntax", &source.locate(at..at + length), message).with_hint(hint)
        })?;
        tokens.push((token, at..at + length));
        at += length;
    }
}

/// The tokens of a formula that may be half typed. A text need not be closed, and other mistakes are passed over.
pub fn readable_tokens(source: &str, is_name: IsName) -> Vec<(Token, Range<usize>)> {
    let (mut tokens, mut rest): (Vec<(Token, Range<usize>)>, _) = (vec![], source.trim_start());
    let variables = LazyCell::new(|| loop_variables(source));
    let is_name = |word: &str| is_name(word) || variables.binary_search(&word).is_ok();
    while !rest.is_empty() {
        let (token, length) = match next_token(rest, tokens.last().map(|(token, _)| token), &is_name) {
            Ok((token, length)) => (Some(token), length),
            Err((length, ..)) => (rest.starts_with(['"', '\'']).then(|| Token::Text(rest[1..].to_owned())), length),
        };
        let at = source.len() - rest.len();
        tokens.extend(token.map(|token| (token, at..at + length)));
        rest = rest[length..].trim_start();
    }
    tokens
}

/// A mistake's length, message and hint.
type Mistake = (usize, String, &'static str);

fn next_token(rest: &str, previous: Option<&Token>, is_name: IsName) -> Result<(Token, usize), Mistake> {
    let word = leading(rest, is_word_part);
    let first = rest.chars().next().unwrap_or_default();
    // After a dot any id will do, even `1` or `d6`.
    if previous == Some(&Token::Symbol(".")) && !word.is_empty() {
        return Ok((Token::Name(word.to_owned()), word.len()));
    }
    if let Some((notation, length)) = Notation::read(rest)
        && (first.is_ascii_digit() || dice_word(word).is_some() || !is_name(word))
    {
        return Ok((Token::Dice(notation), length));
    }
    let follows_value = matches!(previous, Some(Token::Name(_) | Token::Symbol(")" | "]" | "self")));
    if first.is_ascii_digit() || (!follows_value && starts_with_decimals(rest)) {
        return number(rest);
    }
    if !word.is_empty() {
        let keyword = KEYWORDS.iter().find(|keyword| **keyword == word);
        return Ok((
            keyword.map_or_else(|| Token::Name(word.to_owned()), |keyword| Token::Symbol(keyword)),
            word.len(),
        ));
    }
    if let Some(closing) = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].iter().find(|pair| pair.0 == first)
    {
        let inside = rest[first.len_utf8()..].split_once(closing.1).map(|(inside, _)| inside);
        let inside =
            inside.ok_or((rest.len(), "this text is never closed".to_owned(), "end it with the same quote"))?;
        return Ok((Token::Text(inside.to_owned()), inside.len() + 2 * first.len_utf8()));
    }
    if let Some((typed, symbol)) = SYMBOLS.iter().find(|(typed, _)| rest.starts_with(typed)) {
        return Ok((Token::Symbol(symbol), typed.len()));
    }
    let hint = match first {
        '=' => "compare with `==`; a formula does not start with `=`",
        '&' => "write `and`",
        '|' => "write `or`",
        '!' if matches!(previous, Some(Token::Dice(_) | Token::Symbol(")"))) => "write `d6!` or `explode(…)`",
        '!' => "write `not`",
        '{' | '}' => "a formula names its values with no braces",
        '?' | ':' => "choose with `if c then a else b`",
        '^' => "there are no powers; multiply instead",
        _ => "put text in \"quotes\"",
    };
    Err((first.len_utf8(), format!("`{first}` has no meaning in a formula"), hint))
}

fn starts_with_decimals(text: &str) -> bool {
    text.strip_prefix('.').is_some_and(|places| places.starts_with(|c: char| c.is_ascii_digit()))
}

fn number(rest: &str) -> Result<(Token, usize), Mistake> {
    let digits = |from: usize| from + leading(&rest[from..], |c| c.is_ascii_digit()).len();
    let mut length = digits(0);
    if starts_with_decimals(&rest[length..]) {
        length = digits(length + 1);
    }
    let attached = leading(&rest[length..], is_word_part);
    if !attached.is_empty() {
        let length = length + attached.len();
        let hint = "multiply with `*`, and give a unit under `unit`";
        return Err((length, format!("`{}` is neither a number nor dice", &rest[..length]), hint));
    }
    // `25%` is a percentage unless a divisor follows.
    if let Some(after) = rest[length..].strip_prefix('%').map(str::trim_start) {
        let next = leading(after, is_word_part);
        let ends_value = if next.is_empty() { !after.starts_with('(') } else { KEYWORDS[..8].contains(&next) };
        length += usize::from(ends_value);
    }
    let message = || format!("this number is too large: the limit is {} digits", limits::NUMBER_DIGITS);
    let value = Number::parse(&rest[..length]).ok_or_else(|| (length, message(), "use a smaller one"))?;
    Ok((Token::Number(value), length))
}
