//! Markdown, in a chapter of Lantern.

use super::LANTERN;
use crate::base::diagnostic::Report;
use crate::base::{Text, escape, without_comments};
use crate::prose::{Document, Format, Prose, ProseSource, parse};

fn read(text: &Text, report: &mut Report) -> Prose {
    parse(&LANTERN, &LANTERN.links, ProseSource { markdown: text, template: text, chapter: None }, report)
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace() && !c.is_control()).collect()
}

/// Any text can be read, and written in every form.
pub fn prose(text: &Text, report: &mut Report) {
    let prose = read(&without_comments(text, report), report);
    for format in [Format::Html, Format::Markdown, Format::Quoted] {
        let document = Document { format, ..Document::quoted(&LANTERN) };
        prose.write(document);
        let in_cell = prose.write_as_value(document);
        assert!(format == Format::Html || !in_cell.contains('\n'), "a cell takes more than a line: {in_cell:?}");
    }
    let (words, _) = prose.words();
    assert!(letters(&words).len() <= letters(&prose.text).len(), "a sheet has words that the site lacks");
    (0..prose.headings.len()).for_each(|at| assert!(prose.text.contains(prose.section_text(at))));
}

/// A description that a chapter quotes has the same words there.
pub fn quote(text: &Text, report: &mut Report) {
    let prose = read(text, report);
    // Markdown takes some control characters for white space, and others for letters.
    if report.iter().next().is_none() && !text.contains(|c: char| c.is_control() && c != '\n') {
        let quoted = Text::detached("quoted", &prose.write(Document::quoted(&LANTERN)));
        assert_eq!(letters(&read(&quoted, report).text), letters(&prose.text), "by way of {:?}", quoted.as_str());
    }
}

/// A value that a chapter prints stays text.
pub fn value(text: &Text, report: &mut Report) {
    let escaped = Text::detached("escaped", &escape::markdown(text));
    let prose = read(&escaped, report);
    assert_eq!(letters(&prose.text), letters(text), "by way of {:?}", escaped.as_str());
    assert!(prose.headings.is_empty() && prose.linked_records().is_empty());
}
