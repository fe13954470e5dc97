//! A game with the prose of its records rendered, which is what every command works on.

use std::ops::Deref;
use std::sync::Arc;

use super::{LinkIndex, Prose};
use crate::base::diagnostic::Diagnostic;
use crate::formula::{ByMember, Member, Ref};
use crate::model::Game;

/// Each description, and the texts of each `markdown` field in their order. One that cannot be rendered is empty.
pub type Descriptions = ByMember<Box<[Prose]>>;

#[derive(Clone)]
pub struct DescribedGame {
    pub game: Arc<Game>,
    pub links: Arc<LinkIndex>,
    pub descriptions: Arc<Descriptions>,
    /// What is wrong in the descriptions. It stops a book, and any formula that reads one of them.
    pub problems: Arc<[Diagnostic]>,
    /// The game that this one is a translation of.
    pub original: Option<Arc<DescribedGame>>,
}

impl DescribedGame {
    /// Nothing, unless the member is prose.
    pub fn prose(&self, record: &Ref, member: Member) -> &[Prose] {
        self.descriptions.get(record, member).map_or(&[], |texts| texts)
    }
}

impl Deref for DescribedGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}
