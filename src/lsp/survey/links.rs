//! `[[Links]]`, and the addresses of ordinary ones.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::{Role, Surveyor, Symbol, Want, split, trimmed};
use crate::base::Text;
use crate::formula::{Type, to_id};
use crate::prose::Target;
use crate::template::{self, Dialect, has_tags};

pub struct Heading {
    pub title: String,
    /// The author's own.
    pub anchor: Option<String>,
    pub start: usize,
}

/// Those of a chapter as it is typed, before its tags are filled.
pub fn headings(text: &str) -> Vec<Heading> {
    let options = Options::ENABLE_HEADING_ATTRIBUTES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let found = Parser::new_ext(text, options).into_offset_iter().filter_map(|(event, range)| {
        let Event::Start(Tag::Heading { id, .. }) = event else { return None };
        let line = text[range.clone()].lines().next()?.trim_start_matches('#');
        let title = line.split_once("{#").map_or(line, |(title, _)| title).trim().to_owned();
        Some(Heading { title, anchor: id.map(|id| id.to_string()), start: range.start })
    });
    found.collect()
}

/// Where brackets are no link: in code, and in tags.
fn unlinked(text: &Text) -> Vec<Range<usize>> {
    let code = Parser::new(text).into_offset_iter();
    let code = code.filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))));
    let tags = template::tags(text, Dialect::Markdown).into_iter().filter(|tag| tag.is_closed);
    let mut ranges: Vec<_> = code.map(|(_, range)| range).chain(tags.map(|tag| tag.range)).collect();
    ranges.sort_by_key(|range| range.start);
    ranges
}

impl Surveyor<'_> {
    pub(super) fn links(&mut self, text: &Text) {
        if !text.contains("[[") && !text.contains("](") {
            return;
        }
        let (mut skipped, mut at) = (unlinked(text).into_iter().peekable(), 0);
        while let Some(mark) = text[at..].find(['[', ']']).map(|offset| at + offset) {
            at = mark + 1;
            while skipped.next_if(|range| range.end <= mark).is_some() {}
            let ends: &[char] = match text.get(mark..mark + 2) {
                _ if skipped.peek().is_some_and(|range| range.start <= mark) => continue,
                Some("[[") if !text[..mark].ends_with('\\') => &['[', ']', '|', '\\', '\n'],
                Some("](") => &['(', ')', ' ', '\n'],
                _ => continue,
            };
            at = text[mark + 2..].find(ends).map_or(text.len(), |length| mark + 2 + length);
            let written = trimmed(&text.slice(mark + 2..at));
            if text[mark..].starts_with('[') { self.wiki(&written) } else { self.address(&written) }
        }
    }

    fn wiki(&mut self, written: &Text) {
        self.want(written, || Want::Link);
        if let (kind, Some(name)) = split(written, '/')
            && let Some(id) = self.world.kind_named(&to_id(&kind))
        {
            self.mention(&kind, Symbol::Kind(self.world[id].name.to_string()), Role::Uses);
            if !has_tags(&name) {
                self.value(&Type::Record(id), &name, Role::Uses);
            }
            return;
        }
        match self.links.follow_wiki(self.game, self.chapter, written) {
            Some(Target::Record(record)) => {
                self.mention(&split(written, '#').0, Symbol::record(self.world, &record), Role::Uses);
            }
            target => self.leads_to_file(written, target),
        }
    }

    fn address(&mut self, written: &Text) {
        self.want(written, || Want::Address);
        let (path, anchor) = split(written, '#');
        match self.links.follow_path(self.game, self.chapter, &path) {
            Some(Target::Reference(kind)) => {
                let stem = path.rfind('/').map_or(0, |slash| slash + 1)..path.rfind('.').unwrap_or(path.len());
                if stem.start < stem.end {
                    self.mention(&path.slice(stem), Symbol::Kind(self.world[kind].name.to_string()), Role::Uses);
                }
                if let Some(anchor) = anchor {
                    self.value(&Type::Record(kind), &anchor, Role::Uses);
                }
            }
            _ => self.leads_to_file(written, self.links.follow_path(self.game, self.chapter, written)),
        }
    }

    fn leads_to_file(&mut self, written: &Text, target: Option<Target>) {
        let symbol = match target {
            Some(Target::Chapter(at, anchor)) => {
                if let (_, Some(heading)) = split(written, '#') {
                    self.want(&heading, || Want::Heading(at));
                }
                let Some((path, _)) = self.game.chapters.get_index(at) else { return };
                Symbol::File(format!("book/{path}"), anchor)
            }
            Some(Target::File(path, _)) => Symbol::File(path, String::new()),
            _ => return,
        };
        self.mention(written, symbol, Role::Uses);
    }
}
