//! One pass over a template's tags, for what tera's private syntax tree does not tell.

use std::ops::Range;
use std::sync::atomic::AtomicUsize;

use super::Dialect;
use super::hooks::{Hooks, SpecialNames, insertions};
use crate::base::{Span, Text};

#[rustfmt::skip]
pub const KEYWORDS: [&str; 39] = [
    "if", "elif", "else", "endif", "for", "endfor", "in", "and", "or", "not", "is", "set", "set_global", "endset",
    "true", "false", "True", "False", "none", "None", "null", "include", "extends", "block", "endblock", "filter",
    "endfilter", "component", "endcomponent", "break", "continue", "raw", "endraw", "loop", "body", "super", "self",
    "as", "__tera_context",
];

pub fn has_tags(text: &str) -> bool {
    memchr::memchr_iter(b'{', text.as_bytes()).any(|at| text[at + 1..].starts_with(['{', '%', '#']))
}

pub fn tags(text: &Text, dialect: Dialect) -> Vec<Tag> {
    Scanned::new(text.clone(), dialect, Hooks::None).tags
}

/// Whether some prose may include a file, or call a component.
pub fn may_take_in_files(prose: &Text) -> bool {
    prose.contains("include") || prose.contains('<')
}

/// Whether some prose calls a function that marks what a variant changes, or takes in a file that could.
pub fn may_show_marks(prose: &Text) -> bool {
    let scanned = Scanned::new(prose.clone(), Dialect::Markdown, Hooks::None);
    let marks = |name: &str| ["formula", "table", "changes"].contains(&name);
    scanned.includes || scanned.words.iter().any(|(role, word)| *role == Role::Function && marks(scanned.word(word)))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Variable,
    /// After a dot.
    Field,
    Function,
    /// A name that the template gives a value, or a key of a map that it writes.
    Bound,
}

/// A `{{ }}` or a `{% %}`.
pub struct Tag {
    pub range: Range<usize>,
    /// Less the delimiters, and the `-` that trims beside them.
    pub inside: Range<usize>,
    pub tokens: Vec<Range<usize>>,
    /// It is a `{{ }}`.
    pub prints: bool,
    pub is_closed: bool,
}

pub struct Scanned {
    pub source: Text,
    pub dialect: Dialect,
    /// Not one of the defaults.
    pub is_authors: bool,
    /// What tera is given.
    pub prepared: String,
    /// Where `prepared` has bytes that the source lacks.
    inserted: Vec<Range<usize>>,
    pub words: Vec<(Role, Range<usize>)>,
    pub tags: Vec<Tag>,
    pub includes: bool,
    /// Of what it last wrote. Its pages are often alike, so the next starts with that much room.
    pub last_length: AtomicUsize,
}

impl Scanned {
    pub fn new(source: Text, dialect: Dialect, hooks: Hooks) -> Self {
        Self::with_names(source, dialect, hooks, &SpecialNames::default())
    }

    pub fn with_names(source: Text, dialect: Dialect, hooks: Hooks, names: &SpecialNames) -> Self {
        let text = source.clone();
        let mut scanned = Scanned {
            source,
            dialect,
            is_authors: hooks != Hooks::None,
            prepared: String::with_capacity(text.len()),
            inserted: vec![],
            words: vec![],
            tags: vec![],
            includes: false,
            last_length: AtomicUsize::new(0),
        };
        let (mut anchors, mut at) = (vec![], 0);
        while let Some(open) = text[at..].find('{').map(|offset| at + offset) {
            let rest = &text[open + 1..];
            at = match rest.as_bytes().first() {
                Some(b'#')
                    if dialect == Dialect::Markdown
                        && !rest[1..].trim_start_matches('-').starts_with(char::is_whitespace) =>
                {
                    // Tera would take a heading's `{#anchor}` for a comment.
                    anchors.extend([(open, "{% raw %}".to_owned()), (open + 2, "{% endraw %}".to_owned())]);
                    open + 2
                }
                Some(b'#') => rest[1..].find("#}").map_or(text.len(), |end| open + end + 4),
                Some(b'%') if is_bare_tag(&text[open..], "raw") => {
                    let mut later = rest.match_indices("{%").map(|(at, _)| open + 1 + at);
                    later.find(|at| is_bare_tag(&text[*at..], "endraw")).map_or(text.len(), |end| end + 2)
                }
                Some(b'%' | b'{') => scanned.tag(&text, open),
                _ => open + 1,
            };
        }
        let (mut all, mut copied) = (insertions(&scanned, hooks, names), 0);
        all.append(&mut anchors);
        all.sort_by_key(|(at, _)| *at);
        for (at, added) in all {
            scanned.prepared.push_str(&text[copied..at]);
            scanned.inserted.push(scanned.prepared.len()..scanned.prepared.len() + added.len());
            scanned.prepared.push_str(&added);
            copied = at;
        }
        scanned.prepared.push_str(&text[copied..]);
        scanned
    }

    /// Notes the tag that opens at `open` and its words, and gives its end.
    fn tag(&mut self, text: &str, open: usize) -> usize {
        let prints = text[open..].starts_with("{{");
        let closing = if prints { "}}" } else { "%}" };
        let mut at = open + 2 + usize::from(text[open + 2..].starts_with('-'));
        let mut tag = Tag { range: open..text.len(), inside: at..text.len(), tokens: vec![], prints, is_closed: false };
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let (mut previous, mut binding, mut braces, mut opens_component) = ("", false, 0_usize, false);
        while let Some(first) = text[at..].chars().next() {
            let rest = &text[at..];
            let trims = usize::from(first == '-');
            if braces == 0 && rest[trims..].starts_with(closing) {
                (tag.inside.end, tag.range.end, tag.is_closed) = (at, at + trims + closing.len(), true);
                break;
            }
            let length = match first {
                '"' | '\'' | '`' => {
                    let mut escaped = false;
                    let end = rest[1..].find(|c| {
                        let ends = !escaped && c == first;
                        escaped = !escaped && c == '\\';
                        ends
                    });
                    end.map_or(rest.len(), |end| end + 2)
                }
                _ if is_word(first) => rest.len() - rest.trim_start_matches(is_word).len(),
                _ => first.len_utf8(),
            };
            if first.is_whitespace() {
                at += length;
                continue;
            }
            let (token, next, range) = (&rest[..length], rest[length..].trim_start(), at..at + length);
            at += length;
            tag.tokens.push(range.clone());
            let is_assigned = next.starts_with('=') && !next.starts_with("==");
            let role = match token {
                "{" | "}" => {
                    braces = if first == '{' { braces + 1 } else { braces.saturating_sub(1) };
                    None
                }
                _ if "\"'`".contains(first) && length > 1 && next.starts_with(':') => {
                    self.words.push((Role::Bound, range.start + 1..text.floor_char_boundary(range.end - 1)));
                    None
                }
                _ if !(first.is_alphabetic() || first == '_') => None,
                "not" if previous == "is" => continue,
                _ if opens_component => Some(Role::Bound),
                _ if previous == "." => Some(Role::Field).filter(|_| !text[..range.start].ends_with("...")),
                _ if KEYWORDS.contains(&token) => {
                    binding = ["for", "set", "set_global", "block", "endblock"].contains(&token);
                    opens_component = token.ends_with("component");
                    self.includes |= token == "include";
                    None
                }
                _ if binding => Some(Role::Bound),
                _ if ["|", "is", "filter"].contains(&previous) || is_assigned => None,
                _ if ["<", "/"].contains(&previous)
                    && text[..range.start].trim_end_matches('/').ends_with('<')
                    && is_call(text, range.start) =>
                {
                    (opens_component, self.includes) = (true, true);
                    None
                }
                _ if next.starts_with('(') => Some(Role::Function),
                _ => Some(Role::Variable),
            };
            binding &= token != "=" && token != "|";
            self.words.extend(role.map(|role| (role, range)));
            previous = token;
        }
        let end = tag.range.end;
        self.tags.push(tag);
        end
    }

    /// The tag's token at `place`, or nothing.
    pub fn token(&self, tag: &Tag, place: usize) -> &str {
        tag.tokens.get(place).map_or("", |token| self.word(token))
    }

    /// The first word of a `{% %}`.
    pub fn keyword(&self, tag: &Tag) -> &str {
        if tag.prints { "" } else { self.token(tag, 0) }
    }

    /// The templates that it includes or extends.
    pub fn files(&self) -> impl Iterator<Item = (&str, &Tag)> {
        let tags = self.tags.iter().filter(|tag| ["include", "extends"].contains(&self.keyword(tag)));
        tags.map(|tag| (self.token(tag, 1).trim_matches(['"', '\'', '`']), tag))
    }

    /// The dotted names after `token`: after `component` those that it defines, and after `<` those that it may call.
    pub fn components_after<'a>(&'a self, token: &'a str) -> impl Iterator<Item = &'a str> {
        let pairs = self.tags.iter().flat_map(|tag| tag.tokens.windows(2));
        pairs.filter(move |pair| self.word(&pair[0]) == token).filter_map(|pair| {
            self.source[pair[1].start..].split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.').next()
        })
    }

    /// The tag that holds an offset of the source.
    pub fn tag_at(&self, at: usize) -> Option<&Tag> {
        let tag = self.tags[..self.tags.partition_point(|tag| tag.range.start <= at)].last()?;
        (at < tag.range.end || tag.range.end == self.source.len()).then_some(tag)
    }

    pub fn word(&self, range: &Range<usize>) -> &str {
        &self.source[range.clone()]
    }

    /// Every name that the template may read from its context.
    pub fn variables(&self) -> impl Iterator<Item = &str> + Clone {
        self.words
            .iter()
            .filter(|(role, _)| matches!(role, Role::Variable | Role::Bound))
            .map(|(_, range)| self.word(range))
    }

    /// Where an offset into `prepared` is in the source.
    pub fn offset(&self, at: usize) -> usize {
        let added: usize = self.inserted.iter().map(|added| added.end.min(at).saturating_sub(added.start)).sum();
        self.source.floor_char_boundary(at - added)
    }

    /// A call that was inserted stands for its whole tag.
    pub fn locate(&self, prepared: &Range<usize>) -> Span {
        let range = self.offset(prepared.start)..self.offset(prepared.end);
        let tag = self.tag_at(range.start).filter(|_| range.is_empty() && !prepared.is_empty());
        self.source.locate(tag.map_or(range, |tag| tag.range.clone()))
    }
}

/// Whether `text` starts with `{% word %}`.
fn is_bare_tag(text: &str, word: &str) -> bool {
    let rest = text[2..].trim_start_matches('-').trim_start().strip_prefix(word);
    rest.is_some_and(|rest| rest.trim_start().trim_start_matches('-').starts_with("%}"))
}

/// Whether the `<` before `at` opens a component's call, and is no comparison.
fn is_call(text: &str, at: usize) -> bool {
    text[..at].trim_end_matches(['/', '<']).trim_end_matches([' ', '-', '\n']).ends_with(['{', '%'])
}
