//! The parts of some Markdown that a function or a filter made.
//!
//! A template yields only text, so each part is between tags such as `<rulesmith-table>` and `</rulesmith-table>`.
//! They are taken out before the Markdown is read, and so may stand anywhere. No value can spell one, as its `<` is escaped.

use std::borrow::Cow;
use std::ops::Range;

use crate::formula::KindId;

const PREFIX: &str = "rulesmith-";

#[derive(Clone, Copy, PartialEq)]
pub enum Region {
    SiteOnly,
    Example,
    Formula,
    Table,
    /// The odds of a roll.
    Chart,
    /// A formula field of the record whose prose this is, in words. A sheet shows the character's own figure instead.
    Hole(u32),
    /// A record's stat block.
    Entry {
        kind: KindId,
        record: u32,
    },
}

impl Region {
    fn name(self) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            Region::SiteOnly => "site-only",
            Region::Example => "example",
            Region::Formula => "formula",
            Region::Table => "table",
            Region::Chart => "chart",
            Region::Hole(field) => return format!("hole-{field}").into(),
            Region::Entry { kind, record } => return format!("entry-{}-{record}", kind.0).into(),
        })
    }

    fn named(name: &str) -> Option<Region> {
        let all = [Region::SiteOnly, Region::Example, Region::Formula, Region::Table, Region::Chart];
        let hole = || after(name, "hole-")?.parse().ok().map(Region::Hole);
        let entry = || {
            let (kind, record) = after(name, "entry-")?.split_once('-')?;
            Some(Region::Entry { kind: KindId(kind.parse().ok()?), record: record.parse().ok()? })
        };
        all.into_iter().find(|region| region.name().eq_ignore_ascii_case(name)).or_else(hole).or_else(entry)
    }

    pub fn around(self, markdown: &str) -> String {
        format!("<{PREFIX}{0}>{markdown}</{PREFIX}{0}>", self.name())
    }
}

/// A filter may have changed the letter case.
fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.split_at_checked(start.len()).filter(|(head, _)| head.eq_ignore_ascii_case(start)).map(|(_, rest)| rest)
}

/// The Markdown less its tags, and where each region is in that, in order of their starts.
pub(super) fn split(markdown: &str) -> (Cow<'_, str>, Vec<(Region, Range<usize>)>) {
    let (mut text, mut copied) = (String::new(), 0);
    let (mut regions, mut open) = (Vec::<(Region, Range<usize>)>::new(), Vec::<usize>::new());
    for at in memchr::memchr_iter(b'<', markdown.as_bytes()) {
        let is_end = markdown[at + 1..].starts_with('/');
        let Some(name) = after(&markdown[at + 1 + usize::from(is_end)..], PREFIX) else { continue };
        let (name, rest) = name.split_at(name.find(['<', '>']).unwrap_or(name.len()));
        let (Some(region), Some(rest)) = (Region::named(name), rest.strip_prefix('>')) else { continue };
        text.push_str(&markdown[copied..at]);
        copied = markdown.len() - rest.len();
        if !is_end {
            open.push(regions.len());
            regions.push((region, text.len()..markdown.len()));
        } else if let Some(closed) = open.pop_if(|last| regions[*last].0 == region) {
            regions[closed].1.end = text.len();
        }
    }
    if copied == 0 { (markdown.into(), regions) } else { ((text + &markdown[copied..]).into(), regions) }
}

/// For Markdown that is published as a template wrote it: with no tags, and less what only the site shows.
pub fn without_regions(markdown: String) -> String {
    let (text, regions) = split(&markdown);
    if regions.is_empty() {
        return markdown;
    }
    let (mut kept, mut copied) = (String::with_capacity(text.len()), 0);
    for (region, range) in regions {
        if region == Region::SiteOnly && range.start >= copied {
            kept.push_str(&text[copied..range.start]);
            copied = range.end.min(text.len());
        }
    }
    kept + &text[copied..]
}

/// Tells which regions hold each node, as the nodes come.
pub(super) struct RegionCursor {
    regions: Vec<(Region, Range<usize>)>,
    /// Where any of them starts or ends, in order.
    edges: Vec<usize>,
    reached: usize,
    current: Vec<usize>,
}

impl RegionCursor {
    pub fn new(regions: Vec<(Region, Range<usize>)>) -> Self {
        let mut edges: Vec<usize> = regions.iter().flat_map(|(_, range)| [range.start, range.end]).collect();
        edges.sort_unstable();
        RegionCursor { regions, edges, reached: 0, current: vec![] }
    }

    pub fn is_empty(&self) -> bool {
        self.regions.is_empty()
    }

    /// Those that hold all of `node`, outermost first, each with its number.
    pub fn around(&mut self, node: &Range<usize>) -> Vec<(usize, Region)> {
        while self.regions.get(self.reached).is_some_and(|(_, range)| range.start <= node.start) {
            self.current.push(self.reached);
            self.reached += 1;
        }
        self.current.retain(|at| self.regions[*at].1.end > node.start);
        let holding = self.current.iter().filter(|at| self.regions[**at].1.end >= node.end);
        holding.map(|at| (*at, self.regions[*at].0)).collect()
    }

    /// The end of the first piece of `text` that no region starts or ends in.
    pub fn piece_end(&self, text: &Range<usize>) -> usize {
        let next = self.edges.get(self.edges.partition_point(|edge| *edge <= text.start));
        next.map_or(text.end, |edge| text.end.min(*edge))
    }
}
