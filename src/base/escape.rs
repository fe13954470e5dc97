//! Keeps a value as text in each kind of output.

use std::borrow::Cow;
use std::fmt::Write;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Escapes with entities, which unlike backslashes also work inside raw HTML, and only what Markdown would act on.
pub fn markdown(text: &str) -> Cow<'_, str> {
    let text = text.trim_end_matches('\n');
    let bytes = text.as_bytes();
    let is_word = |at: Option<usize>| at.and_then(|at| bytes.get(at)).is_some_and(u8::is_ascii_alphanumeric);
    let ends_word = |at: usize| bytes.get(at + 1).is_none_or(|next| *next <= b' ' && *next != b'\n');
    let acts = |at: usize| match bytes[at] {
        b'\\' | b'`' | b'*' | b'[' | b']' | b'<' | b'>' | b'|' | b'~' | b'{' | b'}' | b'#' | b'"' | b'$' | 0..0x20 => {
            true
        }
        b'=' | b'%' if bytes.get(at + 1) == Some(&bytes[at]) => true,
        b':' => bytes[at + 1..].starts_with(b"//"),
        b'&' => !ends_word(at) || at + 1 == bytes.len(),
        b'_' => !(is_word(at.checked_sub(1)) && is_word(Some(at + 1))),
        b'-' | b'+' | b'=' if at == 0 => ends_word(at) || bytes[1] == bytes[0],
        b'.' | b')' => at > 0 && at < 10 && ends_word(at) && bytes[..at].iter().all(u8::is_ascii_digit),
        // An indent could make code of it, or hide that it starts like a list.
        b' ' => at == 0 && matches!(bytes.get(1), Some(..=b' ' | b'-' | b'+' | b'=' | b'0'..=b'9')),
        b'^' => at == 0 || bytes[at - 1] <= b' ',
        _ => false,
    };
    let (mut escaped, mut copied) = (String::new(), 0);
    let is_inert = |at: usize| bytes[at].is_ascii_alphanumeric() || (bytes[at] == b' ' && at > 0);
    for at in (0..bytes.len()).filter(|at| !is_inert(*at) && acts(*at)) {
        escaped.push_str(&text[copied..at]);
        copied = at + 1;
        match bytes[at] {
            b'<' => escaped.push_str("&lt;"),
            b'>' => escaped.push_str("&gt;"),
            b'&' => escaped.push_str("&amp;"),
            b'\n' => escaped.push_str("<br>"),
            0..0x20 => escaped.push_str(if at == 0 { "&#32;" } else { " " }),
            other => drop(write!(escaped, "&#{other};")),
        }
    }
    if copied == 0 { text.into() } else { (escaped + &text[copied..]).into() }
}

pub fn html(text: &str) -> Cow<'_, str> {
    if !has_byte(text, |byte| matches!(byte, b'&' | b'<' | b'>' | b'"' | b'\'')) {
        return text.into();
    }
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
        .into()
}

/// For the inside of a double-quoted YAML string.
pub fn yaml(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

/// A path or an anchor, safe both in an HTML attribute and as a Markdown destination.
pub fn url(path: &str) -> Cow<'_, str> {
    const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b'/' | b'-' | b'_' | b'.');
    if has_byte(path, |byte| !is_safe(byte)) { utf8_percent_encode(path, UNSAFE).into() } else { path.into() }
}

/// It reads to the end, which lets it compare many bytes at once. So it is for texts that seldom have one.
pub fn has_byte(text: &str, wanted: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(0, |found, byte| found | u8::from(wanted(byte))) != 0
}

/// A string of Typst's, with its quotes.
pub fn typst(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len() + 2);
    quoted.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            '\n' => quoted.push_str("\\n"),
            _ if c.is_control() => quoted.push(' '),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}
