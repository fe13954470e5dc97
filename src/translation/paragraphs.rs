//! Cuts a template that yields Markdown into the runs of words that are translated one by one.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::tags;

pub(super) const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_WIKILINKS)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_TASKLISTS);

/// The functions of templates whose results stand apart from the text around them.
const BLOCKS: [&str; 5] = ["table(", "example(", "odds(", "changes(", "entries("];
const BREAKS: [&str; 4] = ["\\page", "\\pagebreak", "\\column", "\\columnbreak"];
/// The HTML elements that hold no words for readers.
const CODE: [&str; 3] = ["<script", "<style", "<pre"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Block {
    /// It is whole unless a statement cuts it.
    Heading {
        is_whole: bool,
    },
    Cell,
    Other,
}

pub(super) struct Paragraph {
    pub range: Range<usize>,
    /// On one line, so that wrapping the source anew changes no entry.
    pub text: String,
    pub block: Block,
    /// It stands inside a statement, which may leave it out.
    pub is_conditional: bool,
}

/// Where a statement was taken out.
struct Cut {
    at: usize,
    /// The bytes that are gone so far, and how many statements are open after it.
    lost: usize,
    depth: usize,
}

/// The template as Markdown: with letters for its holes, and without its statements.
fn masked(source: &str) -> (String, Vec<Cut>) {
    let (mut text, mut cuts, mut copied, mut depth) = (String::new(), vec![], 0, 0_usize);
    for tag in tags::find(source) {
        text += &source[copied..tag.start];
        copied = tag.end;
        let (prints, inside) = (tags::prints(&source[tag.clone()]), tags::inside(&source[tag.clone()]));
        let keyword = if prints { "" } else { inside.split([' ', '\n', '-', '%']).next().unwrap_or_default() };
        if keyword == "raw" || (prints && !BLOCKS.iter().any(|block| inside.starts_with(block))) {
            text += &"x".repeat(tag.len());
            continue;
        }
        let rest = source[copied..].trim_start_matches([' ', '\t']);
        let margin = text.trim_end_matches([' ', '\t']).len();
        // Alone on its line, it takes that with it, so that a list or a table goes on.
        if !prints && rest.starts_with('\n') && (margin == 0 || text[..margin].ends_with('\n')) {
            text.truncate(margin.max(cuts.last().map_or(0, |cut: &Cut| cut.at)));
            copied = source.len() - rest.len() + 1;
        }
        match keyword {
            "if" | "for" | "filter" | "component" | "block" => depth += 1,
            "set" | "set_global" if !inside.contains('=') => depth += 1,
            _ if keyword.starts_with("end") => depth = depth.saturating_sub(1),
            _ => {}
        }
        cuts.push(Cut { at: text.len(), lost: copied - text.len(), depth });
    }
    text += &source[copied..];
    // Rulesmith reads Markdown on the line after a tag such as `<div>`, where a parser would not.
    let lines = text.split_inclusive('\n').map(|line| {
        let tag = line.trim();
        let is_one_tag = tag.starts_with('<') && tag.find('>') == Some(tag.len() - 1) && !tag.contains(':');
        let is_code = CODE.iter().any(|code| tag.replacen('/', "", 1).starts_with(code));
        if is_one_tag && !is_code && line.ends_with('\n') { " ".repeat(line.len() - 1) + "\n" } else { line.to_owned() }
    });
    (lines.collect(), cuts)
}

/// Gathers the lines of each run of words in the masked text.
struct Runs<'a> {
    text: &'a str,
    all: Vec<(Block, Vec<Range<usize>>)>,
    block: Block,
    lines: Vec<Range<usize>>,
    is_in_line: bool,
}

impl Runs<'_> {
    fn take_in(&mut self, range: Range<usize>) {
        match self.lines.last_mut().filter(|_| self.is_in_line) {
            Some(line) => line.end = line.end.max(range.end),
            // The event of an escaped sign starts after its backslash.
            None => self.lines.push(range.start - usize::from(self.text[..range.start].ends_with('\\'))..range.end),
        }
        self.is_in_line = true;
    }

    fn end(&mut self) {
        let mut lines = std::mem::take(&mut self.lines);
        self.is_in_line = false;
        // The title of a call-out, after its `[!kind]`.
        if let Some(first) = lines.first().cloned()
            && self.text[first.clone()].starts_with("[!")
            && let Some((_, title)) = self.text[first.clone()].split_once(']')
        {
            let title = first.end - title.trim_start_matches(['+', '-']).len()..first.end;
            self.all.push((self.block, vec![title]));
            lines.remove(0);
        }
        // The id of a paragraph.
        if let Some(last) = lines.last_mut()
            && let Some((words, id)) = self.text[last.clone()].rsplit_once(" ^")
            && id.len() >= 4
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        {
            last.end = last.start + words.len();
        }
        self.all.extend((!lines.is_empty()).then_some((self.block, lines)));
    }

    fn of(text: &str) -> Vec<(Block, Vec<Range<usize>>)> {
        let mut runs = Runs { text, all: vec![], block: Block::Other, lines: vec![], is_in_line: false };
        let mut is_code = false;
        for (event, range) in Parser::new_ext(text, OPTIONS).into_offset_iter() {
            match event {
                Event::Start(
                    Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. },
                ) => runs.take_in(range.start..range.start),
                Event::End(
                    TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image,
                ) => {
                    // The range of a `[[link]]` may stop short of its last bracket.
                    let is_short = text[range.clone()].contains("[[") && text[range.end..].starts_with(']');
                    runs.take_in(range.end..range.end + usize::from(is_short))
                }
                Event::Start(tag) => {
                    runs.end();
                    let is_script = tag == Tag::HtmlBlock && CODE.iter().any(|code| text[range.clone()].contains(code));
                    is_code = is_script || matches!(tag, Tag::CodeBlock(_));
                    runs.block = match tag {
                        Tag::Heading { .. } => Block::Heading { is_whole: true },
                        Tag::TableCell => Block::Cell,
                        _ => Block::Other,
                    };
                }
                Event::End(_) => {
                    runs.end();
                    (is_code, runs.block) = (false, Block::Other);
                }
                _ if is_code => {}
                Event::HardBreak | Event::Rule | Event::TaskListMarker(_) => runs.end(),
                Event::SoftBreak => runs.is_in_line = false,
                Event::Html(_) => {
                    runs.take_in(range);
                    runs.is_in_line = false;
                }
                _ => runs.take_in(range),
            }
        }
        runs.all
    }
}

/// In order. None holds a statement, so no translation can change what a template does.
pub(super) fn paragraphs(source: &str) -> Vec<Paragraph> {
    // Most descriptions are one line of plain words.
    let line = source.trim_ascii_end();
    if line.starts_with(char::is_alphabetic) && memchr::memchr3(b'\n', b'{', b'^', line.as_bytes()).is_none() {
        return vec![Paragraph {
            range: 0..line.len(),
            text: line.to_owned(),
            block: Block::Other,
            is_conditional: false,
        }];
    }
    let (text, cuts) = masked(source);
    let mut found: Vec<Paragraph> = vec![];
    for (block, lines) in Runs::of(&text) {
        let (first, mut last_side) = (found.len(), None);
        for mut line in lines {
            while !line.is_empty() {
                // How many cuts come before this part of the line.
                let side = cuts.partition_point(|cut| cut.at <= line.start);
                let end = cuts.get(side).map_or(line.end, |next| next.at.min(line.end));
                let (lost, depth) = cuts[..side].last().map_or((0, 0), |cut| (cut.lost, cut.depth));
                let (start, part) = (line.start + lost, &source[line.start + lost..end + lost]);
                line.start = end;
                let range = start + part.len() - part.trim_ascii_start().len()..start + part.trim_ascii_end().len();
                if range.is_empty() {
                    continue;
                }
                let words = part.trim_ascii().split('\n').map(str::trim_ascii).collect::<Vec<_>>().join(" ");
                match found.last_mut().filter(|_| last_side == Some(side)) {
                    Some(paragraph) => {
                        (paragraph.range.end, paragraph.text) =
                            (range.end, std::mem::take(&mut paragraph.text) + " " + &words)
                    }
                    None => found.push(Paragraph { range, text: words, block, is_conditional: depth > 0 }),
                }
                last_side = Some(side);
            }
        }
        if found.len() > first + 1 && matches!(block, Block::Heading { .. }) {
            found[first..].iter_mut().for_each(|part| part.block = Block::Heading { is_whole: false });
        }
    }
    found.retain(|paragraph| !BREAKS.contains(&paragraph.text.as_str()));
    found
}
