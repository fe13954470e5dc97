//! The numbers that are typed in a text, however a language writes them.

use unicode_general_category::{GeneralCategory, get_general_category};

use crate::base::escape::has_byte;

const DECIMAL_MARKS: [char; 3] = ['.', ',', '\u{66b}'];
const GROUP_MARKS: [char; 9] = ['.', ',', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’', '\u{66c}'];

/// Unicode keeps each script's digits in a run from 0 to 9.
fn digit(c: char) -> Option<char> {
    let is_digit = |c: char| get_general_category(c) == GeneralCategory::DecimalNumber;
    if c.is_ascii() || !is_digit(c) {
        return Some(c).filter(char::is_ascii_digit);
    }
    let before = (0..u32::from(c)).rev().take_while(|code| char::from_u32(*code).is_some_and(is_digit)).count();
    char::from_digit(before as u32 % 10, 10)
}

pub fn has_figures(text: &str) -> bool {
    has_byte(text, |byte| byte.is_ascii_digit()) || (!text.is_ascii() && text.contains(char::is_numeric))
}

/// In Western digits, with a point before decimals and nothing between thousands.
/// They are sorted, and each comes once.
pub fn numbers_in(text: &str) -> Vec<String> {
    if !has_figures(text) {
        return vec![];
    }
    let mut chars = Vec::with_capacity(text.len());
    chars.extend(text.chars().map(|c| digit(c).unwrap_or(c)));
    let digits_at = |at: usize| chars.iter().skip(at).take_while(|c| c.is_ascii_digit()).count();
    let (mut numbers, mut at) = (vec![], 0);
    while at < chars.len() {
        if digits_at(at) == 0 {
            at += 1;
            continue;
        }
        // In `1-5` and `level-1` the dash is no sign.
        let is_negative = match chars[..at] {
            [.., before, '-' | '−' | '–'] => before.is_whitespace() || "(*_".contains(before),
            ['-' | '−' | '–'] => true,
            _ => false,
        };
        let mut number = String::from(if is_negative { "-" } else { "" });
        loop {
            let length = digits_at(at);
            number.extend(&chars[at..at + length]);
            at += length;
            match (chars.get(at), digits_at(at + 1)) {
                (Some(mark), 3) if GROUP_MARKS.contains(mark) && number != "0" => {}
                (Some(mark), 1..) if DECIMAL_MARKS.contains(mark) => number.push('.'),
                _ => break,
            }
            at += 1;
        }
        numbers.push(number);
    }
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
