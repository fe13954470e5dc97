//! Writes a `.po` file as gettext's own tools lay one out.

use std::fmt;

use super::{Entry, PoFile};

const WIDTH: usize = 79;

/// Each character that is written as a backslash and a letter.
pub(super) const ESCAPES: [(char, char); 9] = [
    ('\\', '\\'),
    ('"', '"'),
    ('\n', 'n'),
    ('\t', 't'),
    ('\r', 'r'),
    ('\u{7}', 'a'),
    ('\u{8}', 'b'),
    ('\u{b}', 'v'),
    ('\u{c}', 'f'),
];

fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match ESCAPES.iter().find(|(plain, _)| *plain == c) {
            Some((_, letter)) => escaped.extend(['\\', *letter]),
            None => escaped.push(c),
        }
    }
    escaped
}

/// `margin` starts each line.
fn statement(f: &mut fmt::Formatter, margin: &str, keyword: &str, text: &str) -> fmt::Result {
    let (whole, room) = (escaped(text), WIDTH - margin.len() - 2);
    if keyword.len() + 1 + whole.chars().count() <= room && !text.trim_end_matches('\n').contains('\n') {
        return writeln!(f, "{margin}{keyword} \"{whole}\"");
    }
    writeln!(f, "{margin}{keyword} \"\"")?;
    for paragraph in text.split_inclusive('\n').map(escaped) {
        let mut line = String::new();
        for word in paragraph.split_inclusive(' ') {
            if !line.is_empty() && line.chars().count() + word.chars().count() > room {
                writeln!(f, "{margin}\"{}\"", std::mem::take(&mut line))?;
            }
            line += word;
        }
        writeln!(f, "{margin}\"{line}\"")?;
    }
    Ok(())
}

fn comments(f: &mut fmt::Formatter, sign: &str, text: &str) -> fmt::Result {
    text.lines().try_for_each(|line| writeln!(f, "{sign}{}{line}", if line.is_empty() { "" } else { " " }))
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        comments(f, "#", &self.comments)?;
        comments(f, "#.", &self.notes)?;
        comments(f, "#:", &self.references)?;
        let flags = self.is_fuzzy.then_some("fuzzy").into_iter().chain(self.flags.iter().map(String::as_str));
        comments(f, "#,", &flags.collect::<Vec<_>>().join(", "))?;
        let [margin, before] = if self.is_obsolete { ["#~ ", "#~| "] } else { ["", "#| "] };
        let previous = self.previous.iter().map(|(context, original)| (before, context, original));
        for (margin, context, original) in previous.chain([(margin, &self.context, &self.original)]) {
            if !context.is_empty() {
                statement(f, margin, "msgctxt", context)?;
            }
            statement(f, margin, "msgid", original)?;
        }
        if self.plurals.is_empty() {
            statement(f, margin, "msgstr", &self.translation)?;
        }
        self.plurals.iter().try_for_each(|(keyword, text)| statement(f, margin, keyword, text))
    }
}

impl fmt::Display for PoFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (at, entry) in self.header.iter().chain(&self.entries).enumerate() {
            write!(f, "{}{entry}", if at == 0 { "" } else { "\n" })?;
        }
        f.write_str(if self.trailing.is_empty() { "" } else { "\n" })?;
        comments(f, "#", &self.trailing)
    }
}
