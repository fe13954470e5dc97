//! Turns files into bytes and text.

use std::path::Path;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::{Disk, Room};
use crate::base::diagnostic::Diagnostic;
use crate::base::{Asset, SourceFile};

fn on_disk(path: &Path) -> Result<Asset, Diagnostic> {
    let file = Disk::file(path, &path.metadata().map_err(|error| Diagnostic::io("read", path, error))?);
    file.hold_to_limit(file.size())?;
    Ok(file)
}

/// Reads a file that a command was given.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    on_disk(path)?.read()
}

/// Reads a file that a command was given, as [`text_of`] does.
pub fn read_text(path: &Path) -> Result<Arc<SourceFile>, Diagnostic> {
    let file = on_disk(path)?;
    Room::default().take_text(file.size()).map_err(|problem| problem.at(&file.span()))?;
    text_of(&file)
}

/// Reads UTF-8, or what a byte-order mark says it is, with `\n` ending every line.
pub fn text_of(file: &Asset) -> Result<Arc<SourceFile>, Diagnostic> {
    let bytes = file.read()?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    let text = if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    let file = SourceFile::new(file.span().path(), text);
    if malformed {
        let at = file.text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        let problem = Diagnostic::error("encoding", &file.span(at..at + 3), "this file is not in the UTF-8 encoding");
        return Err(problem.with_hint("save it again and choose UTF-8; in a spreadsheet, choose \"CSV UTF-8\""));
    }
    Ok(file)
}

/// A file's name as it is typed. macOS may save `é` as an `e` and an accent.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}
