//! What `game.yaml` names of the game.

use super::{Scope, Surveyor, entries, scalar, scalars};
use crate::source::Node;

impl Surveyor<'_> {
    pub(super) fn settings(&mut self, node: &Node) {
        if let Some(credits) = scalar(node.get("credits")) {
            self.prose(credits, &Scope::default());
        }
        for kind in
            scalars(node.get("print").and_then(|print| print.get("reference"))).chain(scalars(node.get("cards")))
        {
            self.kind(kind);
        }
        for (kind, deck) in entries(node.get("cards")) {
            let Some(kind) = self.kind(kind) else { continue };
            for value in scalars(deck.get("shows")) {
                self.member(kind, value, None);
            }
        }
    }
}
