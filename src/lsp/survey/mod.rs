//! Finds what each word of a file stands for.
//!
//! The compiler keeps only what is sound, and an editor's text seldom is. So this reads each file again, against the
//! world that the compiler resolved, and passes over whatever it cannot read.

mod calls;
mod formulas;
mod layouts;
mod links;
mod model;
mod operand;
mod records;
mod rules;
mod settings;
mod symbol;
mod tables;
mod tags;
mod tokens;

use std::ops::Range;
use std::sync::Arc;

pub use links::headings;
pub use symbol::{Literal, Local, Mention, Role, Scope, Shown, Symbol, Want};

use super::parts::{Part, Purpose};
use crate::base::{SourceFile, Text};
use crate::formula::{KindId, Member, Ref, Type, World, to_id};
use crate::model::Game;
use crate::prose::LinkIndex;
use crate::source::{Entry, Node, salvaged};
use crate::template::Dialect;

/// Each formula copies its scope, so further names in one are passed over.
const MOST_LOCALS: usize = 1_000;

#[derive(Default)]
pub struct Survey {
    /// In order of place. A place has several if an anchor or an `include` gives it several meanings.
    pub mentions: Vec<Mention>,
    /// The words after a dot whose owner could not be told.
    pub doubts: Vec<Range<usize>>,
    /// Each with the offset at which to show it.
    pub shown: Vec<(usize, Shown)>,
    pub literals: Vec<(Range<usize>, Literal)>,
    /// What may stand at the cursor, and where that starts.
    pub wanted: Option<(Want, usize)>,
    /// The templates that it takes in, and what each then sees.
    includes: Vec<(String, Scope)>,
}

impl Survey {
    pub fn of(game: &Game, links: &LinkIndex, part: &Part, cursor: Option<usize>) -> Survey {
        let mut surveyor = Surveyor::new(game, links, &part.file, cursor);
        surveyor.part(part);
        let mut found = surveyor.found;
        found.mentions.sort_by_key(|mention| mention.range.start);
        found.mentions.dedup_by(|a, b| a.range == b.range && a.symbol == b.symbol);
        found
    }

    /// The innermost, and failing that one that ends there.
    pub fn mention_at(&self, offset: usize) -> Option<&Mention> {
        let around =
            self.mentions.iter().filter(|mention| mention.range.start <= offset && offset <= mention.range.end);
        around.min_by_key(|mention| (mention.range.end == offset, mention.range.len()))
    }
}

struct Surveyor<'a> {
    game: &'a Game,
    world: &'a World,
    links: &'a LinkIndex,
    file: &'a Arc<SourceFile>,
    cursor: Option<usize>,
    /// The file's place in the book, if it is a chapter.
    chapter: Option<usize>,
    found: Survey,
}

fn entries(node: Option<&Node>) -> &[Entry] {
    if let Some(Node::Map(_, entries)) = node { entries } else { &[] }
}

fn scalar(node: Option<&Node>) -> Option<&Text> {
    if let Some(Node::Scalar(text)) = node { Some(text) } else { None }
}

/// The texts of a list, or one alone.
fn scalars(node: Option<&Node>) -> impl Iterator<Item = &Text> {
    node.map(Node::items).unwrap_or_default().iter().filter_map(|item| scalar(Some(item)))
}

fn trimmed(text: &Text) -> Text {
    let start = text.len() - text.trim_start().len();
    text.slice(start..text.trim_end().len().max(start))
}

/// What stands before the first `separator`, and what after it if there is one.
fn split(text: &Text, separator: char) -> (Text, Option<Text>) {
    match text.find(separator) {
        Some(at) => (text.slice(0..at), Some(text.slice(at + separator.len_utf8()..text.len()))),
        None => (text.clone(), None),
    }
}

impl<'a> Surveyor<'a> {
    fn new(game: &'a Game, links: &'a LinkIndex, file: &'a Arc<SourceFile>, cursor: Option<usize>) -> Self {
        Surveyor { game, world: &game.world, links, file, cursor, chapter: None, found: Survey::default() }
    }

    fn part(&mut self, part: &Part) {
        let whole = part.file.whole();
        let node = part.purpose.is_yaml().then(|| salvaged(&part.file)).flatten();
        let kind = part.purpose.kind(self.game);
        match (&part.purpose, &node, kind) {
            (Purpose::Settings, Some(node), _) => self.settings(node),
            (Purpose::Model, ..) => entries(node.as_ref()).iter().for_each(|entry| self.kind_block(entry)),
            (Purpose::Rules, ..) => entries(node.as_ref()).iter().for_each(|entry| self.rule(entry)),
            (Purpose::Examples, ..) => entries(node.as_ref()).iter().for_each(|entry| self.example(entry)),
            (Purpose::Records(_), Some(node), Some(kind)) => self.records(kind, node),
            (Purpose::Table(_), _, Some(kind)) => self.table(kind),
            (Purpose::Character(stem), Some(node), Some(kind)) => self.character(kind, stem, node),
            (Purpose::Chapter, ..) => {
                self.chapter = part.name.strip_prefix("book/").and_then(|name| self.game.chapters.get_index_of(name));
                self.prose(&whole, &Scope::default());
            }
            (Purpose::Layout(_), ..) => self.layout(kind),
            (Purpose::Template(name), ..) if name.ends_with(".md") => {
                self.scopes_of_include(name).iter().for_each(|scope| self.included(&whole, scope));
            }
            (Purpose::Template(_), ..) => self.tags(&whole, Dialect::Html, &Scope::default(), Scope::default()),
            _ => {}
        }
    }

    /// What a template sees in each chapter that takes it in.
    fn scopes_of_include(&self, name: &str) -> Vec<Scope> {
        let mut scopes = vec![];
        for chapter in self.game.chapters.values().filter(|chapter| chapter.text.contains(name)) {
            let mut other = Surveyor::new(self.game, self.links, &chapter.file, None);
            other.tags(&chapter.text, Dialect::Markdown, &Scope::default(), Scope::default());
            scopes.extend(other.found.includes.into_iter().filter(|(own, _)| own == name).map(|(_, scope)| scope));
        }
        if scopes.is_empty() { vec![Scope::default()] } else { scopes }
    }

    fn want(&mut self, word: &Text, want: impl FnOnce() -> Want) {
        if self.cursor.is_some_and(|cursor| (word.span.start()..word.span.end()).contains(&cursor)) {
            self.found.wanted = Some((want(), word.span.start()));
        }
    }

    fn mention(&mut self, word: &Text, symbol: Symbol, role: Role) -> Option<&mut Mention> {
        let range = word.span.start()..word.span.end();
        // What an alias copies, or a cell implies, is not always written where its span says.
        let typed = self.file.text.get(range.clone()).filter(|typed| !typed.is_empty())?;
        if typed != word.as_str() && to_id(typed) != to_id(word) {
            return None;
        }
        self.found.mentions.push(Mention { range, symbol, role, subject: None, ty: None });
        self.found.mentions.last_mut()
    }

    /// The value of `formula` can be shown at that offset.
    fn show(&mut self, at: usize, formula: &str, scope: &Scope) {
        if scope.locals.len() < MOST_LOCALS / 10 {
            self.found.shown.push((at, Shown::Formula(formula.to_owned(), scope.clone())));
        }
    }

    fn local(&mut self, word: &Text, local: &Local, role: Role) {
        if let Some(mention) = local.symbol.clone().and_then(|symbol| self.mention(word, symbol, role)) {
            mention.ty = Some(local.ty.clone());
        }
    }

    /// Adds a name to `scope`. With no `owner` it is a variable.
    fn bind(&mut self, word: &Text, ty: Type, owner: Option<&Symbol>, scope: &mut Scope) {
        let variable = || Symbol::Variable(word.to_string(), word.span.path().into(), word.span.start());
        let symbol = owner.map_or_else(variable, |owner| owner.within(word));
        let local = Local { name: word.as_str().into(), ty, symbol: Some(symbol) };
        self.local(word, &local, Role::Defines);
        if scope.locals.len() < MOST_LOCALS {
            scope.locals.push(local);
        }
    }

    fn kind(&mut self, word: &Text) -> Option<KindId> {
        self.want(word, || Want::Kind);
        let kind = self.world.kind_named(word)?;
        self.mention(word, Symbol::Kind(word.to_string()), Role::Uses);
        Some(kind)
    }

    fn member(&mut self, kind: KindId, word: &Text, subject: Option<&Ref>) -> Option<Member> {
        self.want(word, || Want::Member(kind));
        let member = self.world[kind].member(word)?;
        self.mention_member(word, (kind, member), subject, Role::Uses);
        Some(member)
    }

    fn mention_member(&mut self, word: &Text, (kind, member): (KindId, Member), subject: Option<&Ref>, role: Role) {
        let symbol = Symbol::member(self.world, kind, self.world[kind].member_name(member));
        if matches!(member, Member::Field(_) | Member::Derived(_))
            && let Some(mention) = self.mention(word, symbol, role)
        {
            mention.subject = subject.cloned();
        }
    }

    /// A record's id or name, or any other value of type `ty`.
    fn value(&mut self, ty: &Type, word: &Text, role: Role) -> Option<Ref> {
        if matches!(ty, Type::Record(_) | Type::Choice(_) | Type::Boolean | Type::Picture) {
            self.want(word, || Want::Value(ty.clone()));
        }
        let Type::Record(kind) = ty else { return None };
        let [at] = self.world.matches(*kind, &to_id(word)) else { return None };
        let record = Ref::Listed(*kind, *at);
        self.mention(word, Symbol::record(self.world, &record), role);
        Some(record)
    }
}
