//! Reads messages. lsp-server's own reader ends at the first bad one, and allocates whatever length a header claims.

use std::io::{self, BufRead, Read, Write};

use lsp_server::{ErrorCode, Message, RequestId};
use serde_json::{Value as Json, json};

use crate::base::limits;

const LONGEST_HEADER: u64 = 4_096;

pub enum Incoming {
    Message(Message),
    /// A request that was withdrawn before its turn.
    Cancelled(RequestId),
    Unreadable(ErrorCode, String),
    End,
}

/// `None` at the end of the input. Whatever stands before a header is passed over.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Incoming>> {
    let mut length: Option<u64> = None;
    let length = loop {
        let mut line = vec![];
        if input.by_ref().take(LONGEST_HEADER).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line).to_lowercase();
        match (line.rsplit_once("content-length:"), length) {
            (Some((_, number)), _) => length = number.trim().parse().ok(),
            (None, Some(length)) if line.trim().is_empty() => break length,
            _ => {}
        }
    };
    if length > limits::EDITOR_MESSAGE_BYTES {
        let why = format!("this message is too long: the limit is {} MiB", limits::EDITOR_MESSAGE_BYTES >> 20);
        return Ok(Some(Incoming::Unreadable(ErrorCode::InvalidRequest, why)));
    }
    let mut body = vec![];
    input.by_ref().take(length).read_to_end(&mut body)?;
    let body = String::from_utf8_lossy(&body);
    Ok(Some(match serde_json::from_str::<Json>(&body).or_else(|_| serde_json::from_str(&without_surrogates(&body))) {
        Ok(json) => serde_json::from_value(json).map_or_else(
            |_| Incoming::Unreadable(ErrorCode::InvalidRequest, "this is no request or notification".to_owned()),
            Incoming::Message,
        ),
        Err(error) => Incoming::Unreadable(ErrorCode::ParseError, error.to_string()),
    }))
}

/// An editor's text may hold half of a pair. To lose that change would put every later one in the wrong place.
fn without_surrogates(json: &str) -> String {
    let is_surrogate = |escape: &str| {
        let unit = escape.strip_prefix("\\u").and_then(|digits| u16::from_str_radix(digits, 16).ok());
        unit.is_some_and(|unit| (0xd800..0xe000).contains(&unit))
    };
    let (mut whole, mut rest) = (String::new(), json);
    while let Some(at) = rest.find('\\') {
        let (length, escape) = match rest.get(at..at + 6).filter(|escape| is_surrogate(escape)) {
            Some(_) => (6, "\\ufffd"),
            None if rest[at + 1..].starts_with('\\') => (2, "\\\\"),
            None => (1, "\\"),
        };
        whole.extend([&rest[..at], escape]);
        rest = &rest[at + length..];
    }
    whole + rest
}

/// The answer to a message whose id could not be read.
pub fn write_complaint(output: &mut impl Write, code: ErrorCode, why: &str) -> io::Result<()> {
    let body = json!({"jsonrpc": "2.0", "id": null, "error": {"code": code as i32, "message": why}}).to_string();
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}
