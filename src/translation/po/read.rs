//! Reads a `.po` file, and stops at the first line that is damaged.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Entry, PoFile};
use crate::base::diagnostic::Diagnostic;
use crate::base::{SourceFile, Span, limits};

type Read<T = ()> = Result<T, Diagnostic>;

/// What the next line of text in quotes adds to. They come in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Part {
    Comments,
    PreviousContext,
    PreviousOriginal,
    PreviousPlural,
    Context,
    Original,
    Plural,
    Translation,
    PluralTranslation,
}

struct Reader<'a> {
    source: &'a Arc<SourceFile>,
    file: PoFile,
    take: &'a mut dyn FnMut(Entry) -> Read,
    count: usize,
    entry: Entry,
    part: Part,
    /// The line being read, and the entry's last line with a keyword.
    line: Range<usize>,
    keyword_line: Range<usize>,
}

pub fn read(source: &Arc<SourceFile>) -> Read<PoFile> {
    let mut entries = Vec::with_capacity(expected_entries(source));
    let rest = read_each(source, &mut |entry| {
        entries.push(entry);
        Ok(())
    })?;
    refuse_duplicates(&entries)?;
    Ok(PoFile { entries, ..rest })
}

pub fn expected_entries(source: &SourceFile) -> usize {
    memchr::memmem::find_iter(source.text.as_bytes(), "\nmsgstr \"").take(limits::TRANSLATION_ENTRIES).count()
}

/// Gives each entry to `take`, and returns the rest of the file.
pub fn read_each(source: &Arc<SourceFile>, take: &mut dyn FnMut(Entry) -> Read) -> Read<PoFile> {
    let (file, entry) = (PoFile::default(), Entry::default());
    let mut reader =
        Reader { source, file, take, count: 0, entry, part: Part::Comments, line: 0..0, keyword_line: 0..0 };
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', source.text.as_bytes()).chain([source.text.len()]) {
        reader.line = start..end;
        reader.read_line(source.text[start..end].trim_ascii())?;
        start = end + 1;
    }
    if reader.part >= Part::Context {
        reader.end_entry()?;
    }
    reader.file.trailing = reader.entry.comments;
    Ok(reader.file)
}

fn refuse_duplicates(entries: &[Entry]) -> Read {
    let mut seen = FxHashMap::with_capacity_and_hasher(entries.len(), Default::default());
    for entry in entries.iter().filter(|entry| !entry.is_obsolete) {
        if let (Some(Some(first)), Some(place)) =
            (seen.insert((&entry.context, &entry.original), entry.place.as_ref()), &entry.place)
        {
            return Err(given_twice(first, place));
        }
    }
    Ok(())
}

pub fn given_twice(first: &Span, again: &Span) -> Diagnostic {
    let problem = Diagnostic::error("po", again, "this text is translated twice");
    problem.with_related(first, "first here").with_hint("keep one of the two entries")
}

impl Reader<'_> {
    fn damaged(&self, message: &str, hint: &str) -> Diagnostic {
        Diagnostic::error("po", &self.source.span(self.line.clone()), message).with_hint(hint)
    }

    fn end_entry(&mut self) -> Read {
        if self.part < Part::Translation {
            self.line = self.keyword_line.clone();
            return Err(
                self.damaged("this entry has no `msgstr`", "add `msgstr \"\"` below it; the file may be cut short")
            );
        }
        let entry =
            Entry { place: Some(self.source.span(self.keyword_line.clone())), ..std::mem::take(&mut self.entry) };
        self.part = Part::Comments;
        if entry.original.is_empty() && entry.context.is_empty() && !entry.is_obsolete && self.file.header.is_none() {
            self.file.header = Some(entry);
        } else if self.count < limits::TRANSLATION_ENTRIES {
            self.count += 1;
            (self.take)(entry)?;
        } else {
            let problem = Diagnostic::limit("this file has too many entries", limits::TRANSLATION_ENTRIES);
            return Err(problem.at(&self.source.span(self.keyword_line.clone())).with_hint("remove the obsolete ones"));
        }
        Ok(())
    }

    fn read_line(&mut self, line: &str) -> Read {
        let obsolete = line.strip_prefix("#~").map(str::trim_ascii);
        if let Some(previous) = line.strip_prefix("#|").or(obsolete.and_then(|line| line.strip_prefix('|'))) {
            return self.statement(previous.trim_ascii(), true, false);
        }
        let comment = match obsolete {
            Some(inner) if !inner.starts_with('#') => return self.statement(inner, false, true),
            Some(comment) => comment,
            None if line.starts_with('#') => line,
            None => return self.statement(line, false, false),
        };
        if self.part >= Part::Context {
            self.end_entry()?;
        }
        let (lines, text) = match comment.split_at_checked(2) {
            Some(("#.", text)) => (&mut self.entry.notes, text),
            Some(("#:", text)) => (&mut self.entry.references, text),
            Some(("#,", flags)) => return self.flags(flags),
            _ => (&mut self.entry.comments, &comment[1..]),
        };
        lines.extend([text.strip_prefix(' ').unwrap_or(text), "\n"]);
        Ok(())
    }

    fn flags(&mut self, flags: &str) -> Read {
        // Weblate's flags may hold commas, so the others stay as they were written.
        let (fuzzy, others): (Vec<&str>, Vec<&str>) = flags.split(',').partition(|flag| flag.trim() == "fuzzy");
        self.entry.is_fuzzy |= !fuzzy.is_empty();
        self.entry.flags.extend(Some(others.join(",").trim().to_owned()).filter(|others| !others.is_empty()));
        Ok(())
    }

    fn statement(&mut self, line: &str, is_previous: bool, is_obsolete: bool) -> Read {
        if line.is_empty() {
            return Ok(());
        }
        let (keyword, quoted) = line.split_at(line.find(['"', ' ', '\t']).unwrap_or(line.len()));
        let part = match (keyword, is_previous) {
            ("", _) if self.part != Part::Comments && is_previous == (self.part < Part::Context) => self.part,
            ("msgctxt", true) => Part::PreviousContext,
            ("msgid", true) => Part::PreviousOriginal,
            ("msgid_plural", true) => Part::PreviousPlural,
            ("msgctxt", _) => Part::Context,
            ("msgid", _) => Part::Original,
            ("msgid_plural", _) => Part::Plural,
            ("msgstr", false) => Part::Translation,
            (_, false) if keyword.starts_with("msgstr[") && keyword.ends_with(']') => Part::PluralTranslation,
            _ if ["<<<<<<<", "=======", ">>>>>>>"].contains(&keyword) => {
                return Err(self
                    .damaged("a merge has left its mark here", "keep one of the two versions, and remove the marks"));
            }
            _ => {
                let hint = "each line is a `# comment`, or text in double quotes after `msgctxt`, `msgid` or `msgstr`";
                return Err(self.damaged("this is no line of a .po file", hint));
            }
        };
        if !keyword.is_empty() {
            self.begin(part, keyword)?;
            self.entry.is_obsolete |= is_obsolete;
        }
        let text = self.unquoted(quoted.trim_ascii())?;
        let entry = &mut self.entry;
        match (part, entry.plurals.last_mut()) {
            (Part::PreviousContext, _) => entry.previous.get_or_insert_default().0 += &text,
            (Part::PreviousOriginal, _) => entry.previous.get_or_insert_default().1 += &text,
            (Part::Context, _) => entry.context += &text,
            (Part::Original, _) => entry.original += &text,
            (Part::Translation, _) => entry.translation += &text,
            (Part::Plural | Part::PluralTranslation, Some((_, plural))) => *plural += &text,
            _ => {}
        }
        Ok(())
    }

    fn begin(&mut self, part: Part, keyword: &str) -> Read {
        if part <= Part::Original
            && (self.part >= Part::Original || self.part >= Part::Context && part <= Part::Context)
        {
            self.end_entry()?;
        }
        let is_in_order = match part {
            Part::Plural | Part::Translation => self.part == Part::Original,
            Part::PluralTranslation => self.part == Part::Plural || self.part == part,
            _ => true,
        };
        if !is_in_order {
            return Err(
                self.damaged(&format!("this `{keyword}` follows no `msgid`"), "restore that line, or remove this")
            );
        }
        if matches!(part, Part::Plural | Part::PluralTranslation) {
            self.entry.plurals.push((keyword.to_owned(), String::new()));
        }
        (self.part, self.keyword_line) = (part, self.line.clone());
        Ok(())
    }

    fn unquoted<'q>(&self, quoted: &'q str) -> Read<Cow<'q, str>> {
        let unquoted =
            || self.damaged("this text is not in double quotes", "start and end each line of it with a straight `\"`");
        let inside = quoted.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        if let Some(plain) = inside.filter(|text| memchr::memchr2(b'"', b'\\', text.as_bytes()).is_none()) {
            return Ok(plain.into());
        }
        let (mut chars, mut text) = (quoted.strip_prefix('"').ok_or_else(unquoted)?.chars(), String::new());
        loop {
            let next = chars.next().ok_or_else(unquoted)?;
            text.push(match next {
                '"' if chars.as_str().is_empty() => return Ok(text.into()),
                '"' => {
                    return Err(
                        self.damaged("this text goes on after its closing quote", "write a `\"` inside it as `\\\"`")
                    );
                }
                '\\' => {
                    let escape = chars.next().ok_or_else(unquoted)?;
                    let known = super::write::ESCAPES.iter().find(|(_, letter)| *letter == escape);
                    known
                        .ok_or_else(|| {
                            self.damaged(&format!("`\\{escape}` has no meaning here"), "write a backslash as `\\\\`")
                        })?
                        .0
                }
                other => other,
            });
        }
    }
}
