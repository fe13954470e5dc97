//! The calls of ours that go into an author's template, since tera has no hook on its steps.
//!
//! A call goes inside the tag that it follows, before that tag's own `-%}`, so white space is trimmed as written.

use std::hash::BuildHasher;

use super::meter::{ENTER, KEPT, LEAVE, MADE, PREFIX, STEP, WRITTEN};
use super::scan::{Role, Scanned, Tag};
use super::{Dialect, GameView, decisions, filters, functions, readable, stencil, wide};

#[derive(Clone, Copy, PartialEq)]
pub enum Hooks {
    /// For a default template, whose work is in step with the game's size.
    None,
    /// For a file of the game's `templates/`, which another may include and so keep in memory.
    File,
    /// For a chapter or a description.
    Text,
    /// As `Text`, but a plain value is printed as it was typed, for which tera words its errors best.
    Retry,
}

/// The names of the game's values that need a call of their own.
#[derive(Default)]
pub struct SpecialNames<'a> {
    /// Whether `show` is told the name that a tag ends in.
    pub tells_names: bool,
    /// Those that hold wide maps.
    pub wide: &'a [String],
    /// The formula fields of the record whose prose this is, with their places.
    pub holes: Vec<(&'a str, usize)>,
    /// Any name may hold a translation.
    pub is_translated: bool,
}

impl<'a> SpecialNames<'a> {
    pub fn of(view: &'a GameView, holes: Vec<(&'a str, usize)>) -> Self {
        SpecialNames {
            wide: &view.wide.names,
            holes,
            tells_names: view.readable.is_needed,
            is_translated: view.world().translation.is_some(),
        }
    }
}

/// The blocks whose text tera gathers in memory. `set` also stands for `filter`, and `<` calls a component with a body.
const GATHERING: [&str; 3] = ["set", "component", "<"];

/// What to insert at which offsets of the source, in order.
pub fn insertions(template: &Scanned, hooks: Hooks, names: &SpecialNames) -> Vec<(usize, String)> {
    if hooks == Hooks::None {
        return stencil::insertions(template);
    }
    let is_child = template.tags.iter().any(|tag| template.keyword(tag) == "extends");
    let mut inserter = Inserter { template, hooks, names, is_child, open: vec![], found: vec![], line: (0, 0) };
    if hooks == Hooks::File && !is_child {
        let text = inserter.text_before_statement(0, 0);
        inserter.found.push((0, format!("{{% if {text} is {STEP} %}}{{% endif %}}")));
    }
    // Where two calls end at one place, these are the inner ones.
    inserter.found.extend(wide::insertions(template, names.wide));
    if names.is_translated {
        inserter.found.extend(decisions::insertions(template));
    }
    for (at, tag) in template.tags.iter().enumerate() {
        inserter.follow_line(tag);
        if tag.is_closed && !tag.tokens.is_empty() {
            if tag.prints { inserter.print(tag) } else { inserter.statement(tag, at) }
        }
    }
    inserter.found.sort_by_key(|(at, _)| *at);
    inserter.found
}

struct Inserter<'a> {
    template: &'a Scanned,
    hooks: Hooks,
    names: &'a SpecialNames<'a>,
    /// Where the first text of the present line stands, statements aside, and how far the source has been read.
    line: (usize, usize),
    /// It extends another, so nothing may stand outside its blocks.
    is_child: bool,
    /// The first words of the blocks that are open.
    open: Vec<&'a str>,
    found: Vec<(usize, String)>,
}

impl Inserter<'_> {
    fn is_gathered(&self) -> bool {
        self.hooks == Hooks::File || self.open.iter().any(|block| GATHERING.contains(block))
    }

    fn follow_line(&mut self, tag: &Tag) {
        let ((start, read), source) = (self.line, self.template.source.as_str());
        let start = source[read..tag.range.start].rfind('\n').map_or(start, |end| read + end + 1);
        let start = tag.range.start - source[start..tag.range.start].trim_start_matches([' ', '>']).len();
        self.line = (if start == tag.range.start && !tag.prints { tag.range.end } else { start }, tag.range.end);
    }

    /// What `show` is to know of the tag.
    fn show_arguments(&self, tag: &Tag) -> String {
        let (template, name) = (self.template, self.template.token(tag, 0));
        let is_rebound =
            || template.words.iter().any(|(role, word)| *role == Role::Bound && template.word(word) == name);
        match self.names.holes.iter().find(|(hole, _)| *hole == name && tag.tokens.len() == 1 && !is_rebound()) {
            Some((_, field)) if !self.is_gathered() => format!("(hole={field})"),
            _ if template.dialect != Dialect::Markdown => String::new(),
            _ => {
                let name = self.names.tells_names.then(|| readable::name_before(template, tag, tag.tokens.len()));
                let in_row = template.source[self.line.0..].starts_with('|').then(|| "in_row=true".to_owned());
                let arguments: Vec<String> = name.into_iter().chain(in_row).collect();
                if arguments.is_empty() { String::new() } else { format!("({})", arguments.join(",")) }
            }
        }
    }

    /// Passes all of the tag from `start` on through `filters`.
    fn wrap(&mut self, start: usize, tag: &Tag, filters: &str) {
        self.found.push((start, "(".to_owned()));
        self.found.push((tag.inside.end, format!("){filters} ")));
    }

    fn print(&mut self, tag: &Tag) {
        let makes = self.expression(tag);
        if self.template.token(tag, 0) == "<" {
            return;
        }
        if self.names.tells_names && self.template.dialect == Dialect::Markdown && self.hooks != Hooks::Retry {
            self.found.extend(readable::insertion(self.template, tag));
        }
        let mut filters = String::new();
        // It prints a record as its name.
        if self.hooks != Hooks::Retry && self.template.token(tag, 0) != "super" {
            filters += "|show";
            filters += &self.show_arguments(tag);
        }
        if makes || (self.is_gathered() && self.hooks != Hooks::Retry) {
            filters += "|";
            filters += WRITTEN;
        }
        if !filters.is_empty() {
            self.wrap(tag.inside.start, tag, &filters);
        }
    }

    /// `place` is the tag's among all tags.
    fn statement(&mut self, tag: &Tag, place: usize) {
        let template = self.template;
        let keyword = template.keyword(tag);
        let makes = keyword != "component" && self.expression(tag);
        let site = rustc_hash::FxBuildHasher.hash_one((template.source.span.path(), place)) >> 1;
        let kept = || format!("|{KEPT}(site={site})");
        let mut hook = makes.then_some(STEP);
        match keyword {
            "set" | "set_global" if template.token(tag, 2) == "=" => {
                self.wrap(tag.tokens[2].end, tag, &kept());
                hook = None;
            }
            "set" | "set_global" | "filter" => {
                self.found.extend(makes.then(|| (tag.inside.end, format!("|{WRITTEN} "))));
                self.open.push("set");
            }
            "for" => {
                if makes && let Some(word) = tag.tokens.iter().find(|token| template.word(token) == "in") {
                    self.wrap(word.end, tag, &kept());
                }
                self.open.push(keyword);
                hook = Some(STEP);
            }
            "component" | "block" => {
                self.open.push(keyword);
                hook = Some(ENTER);
            }
            "endcomponent" | "endblock" => {
                self.found.push((tag.inside.start, format!(" if 0 is {LEAVE} %}}{{% endif %}}{{% ")));
                self.open.pop();
            }
            "<" if template.token(tag, 1) == "/" => drop(self.open.pop()),
            "if" | "<" => self.open.push(keyword),
            _ if keyword.starts_with("end") => drop(self.open.pop()),
            _ => {}
        }
        let text = if self.is_gathered() { self.text_before_statement(tag.range.end, place + 1) } else { 0 };
        if let Some(hook) = hook.or((text > 0).then_some(STEP))
            && !(self.is_child && self.open.is_empty())
        {
            self.found.push((tag.inside.end, format!(" %}}{{% if {text} is {hook} %}}{{% endif ")));
        }
    }

    /// How many bytes of plain text are written from the offset `from`, where the tag at `place` is the next.
    fn text_before_statement(&self, mut from: usize, place: usize) -> usize {
        let source = self.template.source.as_str();
        let between = |from: usize, to: usize| {
            let mut text = &source[from..to];
            if source[..from].ends_with("-%}") || source[..from].ends_with("-}}") {
                text = text.trim_start();
            }
            if source.as_bytes().get(to + 2) == Some(&b'-') {
                text = text.trim_end();
            }
            text.len()
        };
        let mut bytes = 0;
        for tag in &self.template.tags[place..] {
            bytes += between(from, tag.range.start);
            if !tag.prints {
                return bytes;
            }
            from = tag.range.end;
        }
        bytes + between(from, source.len())
    }

    /// Meters each part of the tag that makes a new value, and says whether there is one.
    fn expression(&mut self, tag: &Tag) -> bool {
        struct Bracket {
            end: usize,
            is_call: bool,
            is_loop: bool,
        }
        let (mut brackets, mut previous, mut makes) = (Vec::<Bracket>::new(), "", false);
        let before = self.found.len();
        for (at, range) in tag.tokens.iter().enumerate() {
            let token = self.template.word(range);
            match (token, brackets.last_mut()) {
                _ if previous == "." && token != "(" && token != "[" && token != "{" => {}
                ("(" | "[" | "{", _) => {
                    let is_call = token == "(" && (previous == "range" || functions::NAMES.contains(&previous));
                    brackets.push(Bracket { end: range.end, is_call, is_loop: false });
                }
                (")" | "]" | "}", _) => {
                    let is_call = brackets.pop().is_some_and(|bracket| bracket.is_call);
                    makes |= is_call;
                    // The value of a whole tag is counted anyway.
                    if is_call && at + 1 < tag.tokens.len() {
                        self.found.push((range.end, format!("|{MADE} ")));
                    }
                }
                ("~", _) => self.found.push((range.start, format!("|{MADE} "))),
                ("for", Some(bracket)) => {
                    bracket.is_loop = true;
                    self.found.push((bracket.end, "(".to_owned()));
                    self.found.push((range.start, format!(")|{MADE} ")));
                }
                ("if", Some(bracket)) if bracket.is_loop => self.found.push((range.end, format!(" 0|{MADE} or "))),
                _ if (previous == "|" || (previous == "filter" && at == 1)) && filters::OF_TERA.contains(&token) => {
                    self.found.push((range.start, PREFIX.to_owned()));
                }
                _ => {}
            }
            previous = token;
        }
        makes || self.found.len() > before
    }
}
