//! Translates prose a paragraph at a time, so that its blocks and its template's statements stay the author's.

use linkify::LinkFinder;
use pulldown_cmark::{BrokenLink, CowStr, Event, LinkType, Parser, Tag};

use super::paragraphs::{Block, OPTIONS, paragraphs};
use super::{Form, Piece, Translation, Wanted, tags};
use crate::base::Text;

/// In a heading, what follows this is its original title, from which it gets its anchor. It reaches no output.
pub const ORIGINAL_TITLE: &str = "<wbr original-title>";
/// The filter that gives a template's value in the original language.
pub const UNTRANSLATED: &str = "__untranslated";
/// The same as the original's readers see it, where either of two texts that read alike will do.
pub const UNTRANSLATED_TITLE: &str = "__untranslated_title";

/// What one paragraph holds. Its lists are sorted.
pub(super) struct Contents {
    pub words: String,
    pub links: Vec<String>,
    pub html: Vec<String>,
}

impl Contents {
    /// `masked` has no tags of a template.
    pub fn of(masked: &str) -> Self {
        if !masked.contains(['[', '<', '&', '\\', '*', '_', '`', '/', '@']) {
            return Contents { words: masked.to_owned(), links: vec![], html: vec![] };
        }
        let mut contents = Contents { words: String::new(), links: vec![], html: html_tags(masked) };
        // The sign keeps the text from being read as a block, and the footnotes' lines are elsewhere.
        let inline = format!("¤ {masked}");
        let defined_elsewhere = |link: BrokenLink| {
            let is_meant = link.link_type == LinkType::Reference || link.reference.starts_with('^');
            is_meant.then(|| (CowStr::from(format!("[{}]", link.reference)), CowStr::from("")))
        };
        let options = OPTIONS.difference(pulldown_cmark::Options::ENABLE_FOOTNOTES);
        for event in Parser::new_with_broken_link_callback(&inline, options, Some(defined_elsewhere)) {
            match event {
                Event::Start(Tag::Link { dest_url, .. }) => {
                    contents.links.push(dest_url.trim_end_matches('\\').trim().to_owned())
                }
                Event::Start(Tag::Image { dest_url, .. }) => {
                    contents.links.push(format!("!{}", dest_url.trim_end_matches('\\').trim()))
                }
                Event::Text(label)
                    if contents.links.last().is_some_and(|link| *link == format!("[{label}]"))
                        && label.starts_with('^') => {}
                Event::Text(words) | Event::Code(words) => contents.words += &words,
                _ => contents.words.push('\n'),
            }
        }
        if contents.words.contains("://") || contents.words.contains('@') {
            contents.links.extend(LinkFinder::new().links(&contents.words).map(|link| link.as_str().to_owned()));
        }
        contents.links.sort();
        contents
    }
}

/// Whatever a browser could take for a tag, whether or not Markdown would.
fn html_tags(text: &str) -> Vec<String> {
    let (text, mut found, mut at) = (without_escaped_brackets(text), vec![], 0);
    while let Some(open) = text[at..].find('<').map(|offset| at + offset) {
        at = open + 1;
        if text[at..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c)) {
            at = text[open..].find('>').map_or(text.len(), |length| open + length + 1);
            found.push(text[open..at].to_owned());
        }
    }
    found.sort();
    found
}

/// In raw HTML a backslash escapes nothing.
fn without_escaped_brackets(text: &str) -> String {
    text.split("\\\\").map(|part| part.replace("\\<", "&lt;")).collect::<Vec<_>>().join("\\\\")
}

/// A translator's words, so that they open no tag of the template or of HTML with what follows them.
fn inert(words: &str, block: Block) -> String {
    if memchr::memchr3(b'<', b'{', b'|', words.as_bytes()).is_none() {
        return words.to_owned();
    }
    let mut words = without_escaped_brackets(words).replace("{#", "&#123;#");
    if let Some(last) = words.chars().next_back().filter(|last| "{<".contains(*last)) {
        words.replace_range(words.len() - 1.., &format!("&#{};", u32::from(last)));
    }
    if block == Block::Cell { words.replace("\\|", "|").replace('|', "\\|") } else { words }
}

/// With a backslash if it would start a list, a heading or another block.
fn kept_inline(mut text: String) -> String {
    if text.starts_with(char::is_alphabetic) {
        return text;
    }
    let is_inline =
        matches!(Parser::new_ext(&text, OPTIONS).next(), Some(Event::Start(Tag::Paragraph | Tag::HtmlBlock)));
    if let Some(sign) = text.find(|c: char| c.is_ascii_punctuation()).filter(|_| !is_inline) {
        text.insert(sign, '\\');
    }
    text
}

/// A heading's source, with each hole giving its value in the original language.
fn original_title(source: &str) -> String {
    let holes = tags::find(source);
    let pieces = Form::Markdown.split(source).into_iter().map(|piece| match piece {
        Piece::Words(words) => words,
        Piece::Hole(at) => match &source[holes[at].clone()] {
            hole if tags::prints(hole) => {
                format!("{{{{ ({}) | {UNTRANSLATED_TITLE} }}}}", tags::inside(hole))
            }
            raw => raw.to_owned(),
        },
    });
    pieces.collect()
}

impl Translation {
    /// A chapter or other prose, which has no comments. `what` names it for the translator: "the description of Rope".
    pub fn prose(&self, text: &Text, what: &str, may_be_private: bool) -> Text {
        if text.span.path().starts_with("(default)") {
            return text.clone();
        }
        self.note_quoted(text);
        let (mut translated, mut copied, mut section) = (String::new(), 0, String::new());
        for paragraph in paragraphs(text) {
            let (original, is_heading) = (&paragraph.text, matches!(paragraph.block, Block::Heading { .. }));
            let span = if self.is_survey { text.locate(paragraph.range.clone()) } else { text.span.clone() };
            let wanted = match paragraph.block {
                Block::Heading { .. } => Wanted::new("heading", self.note(format_args!("A heading in {what}.")), &span),
                Block::Cell => Wanted::new("", self.note(format_args!("A cell of a table in {what}{section}.")), &span),
                Block::Other => Wanted::new("", self.note(format_args!("In {what}{section}.")), &span),
            };
            if is_heading && !paragraph.is_conditional {
                section = format!(", under “{original}”");
            }
            let wanted = wanted.private_if(may_be_private || paragraph.is_conditional);
            translated += &text[copied..paragraph.range.start];
            copied = paragraph.range.end;
            let (pieces, holes) = (self.pieces(original, Form::Markdown, wanted), tags::find(original));
            let is_changed = pieces.is_some() || !holes.is_empty();
            translated += &pieces.map_or_else(
                || text[paragraph.range.clone()].to_owned(),
                |pieces| {
                    let pieces = pieces.iter().map(|piece| match piece {
                        Piece::Words(words) => inert(words, paragraph.block),
                        Piece::Hole(at) => original[holes[*at].clone()].to_owned(),
                    });
                    if is_heading || paragraph.block == Block::Cell {
                        pieces.collect()
                    } else {
                        kept_inline(pieces.collect())
                    }
                },
            );
            if is_changed && paragraph.block == (Block::Heading { is_whole: true }) {
                translated += &format!("{ORIGINAL_TITLE}{}", original_title(original));
            }
        }
        translated += &text[copied..];
        if translated == text.as_str() { text.clone() } else { Text::spelled_at(text.span.clone(), &translated) }
    }

    /// How a heading reads, for a link that is worded by it.
    pub fn heading(&self, original: &str) -> Option<String> {
        let (typed, _) = self.written("heading", original)?;
        let pieces = super::arrange(original, typed, Form::Markdown).ok()?;
        let [Piece::Words(words)] = &pieces[..] else { return None };
        Some(Contents::of(words).words.trim_start().trim_start_matches('¤').trim().to_owned())
    }
}
