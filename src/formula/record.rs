//! One record, with the values that it states and the checks that it waives.

use std::sync::Arc;

use super::ties::Ties;
use super::world::Memo;
use super::{KindId, Value};
use crate::base::{Span, Text};

#[derive(Debug)]
pub struct Record {
    pub kind: KindId,
    pub id: Arc<str>,
    pub name: Arc<str>,
    /// Whether it has more of a name than its position.
    pub named: bool,
    pub description: Option<Text>,
    /// The description as typed, if it has comments. Only the author's export may read it.
    pub commented: Option<Box<Text>>,
    /// The texts in its `markdown` fields as typed, comments and all.
    pub markdown: Box<[Text]>,
    /// From a player's file, so that its prose is plain text.
    pub from_player: bool,
    pub aliases: Vec<Arc<str>>,
    /// Set if its name, its aliases or its description is a translation.
    pub original: Option<Box<super::OriginalWords>>,
    pub span: Span,
    pub fields: Vec<Value>,
    /// Where each field was given, if it was.
    pub written: Vec<Option<Span>>,
    pub stated: Vec<Stated>,
    pub waivers: Vec<Waiver>,
    pub derived: Vec<Memo>,
    pub ties: Option<Box<Ties>>,
}

/// A derived value, or one entry of it, that a record gives itself.
#[derive(Clone, Debug)]
pub struct Stated {
    pub derived: usize,
    /// The keys that lead to the entry.
    pub keys: Vec<Value>,
    pub value: Value,
    pub span: Span,
    /// The record's waiver that lets it win.
    pub waiver: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Waiver {
    /// A check, field or derived value by its current name, then the ids of an entry.
    pub path: Vec<String>,
    pub reason: String,
    pub span: Span,
}
