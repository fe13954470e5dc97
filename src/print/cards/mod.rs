//! Cards. The design sets each as a page of its own size, and those are then laid side by side on the paper.

mod face;
mod held;
mod imposition;

pub use held::held_by;
pub use imposition::Imposition;

use super::stat_block::Values;
use super::{Project, design};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::escape::typst;
use crate::base::limits;
use crate::formula::Ref;
use crate::model::Deck;
use crate::prose::Document;
use crate::template::GameView;

/// A PDF with a card for each of `records`. With an `owner`, they hold that character's figures.
pub fn cards(
    view: &GameView,
    deck: &Deck,
    records: &[Ref],
    owner: Option<&Ref>,
    report: &mut Report,
) -> Option<Vec<u8>> {
    let (game, world) = (&*view.game, view.world());
    let in_parts = |problem: Diagnostic| {
        problem.with_hint("print some at a time, with `rulesmith cards` and `--where`").or_at(&deck.span)
    };
    if records.len() > limits::CARDS {
        let what = format!("there are {} `{}` to make cards of", records.len(), world[deck.kind].name);
        report.push(in_parts(Diagnostic::limit(what, limits::CARDS)));
        return None;
    }
    let imposition = report.ok(Imposition::of(deck))?;
    let mut project = Project::new(game, report)?;
    project.made_from(&deck.span);
    for record in owner.into_iter().chain(records) {
        project.made_from(&world.record(record).span);
    }
    design::add(&mut project, game, false);
    let mut main = format!(
        "#import \"/templates/print/prose.typ\": *\n#import \"/templates/print/cards.typ\": card, deck\n\
         #show: deck.with(title: {}, width: {}mm, height: {}mm)\n",
        typst(&world[deck.kind].title),
        deck.size.width,
        deck.size.height,
    );
    let values = Values { view, document: Document::quoted(game), owner };
    let mut faces = face::Faces { values, deck, project: &mut project, bytes: 0 };
    for (at, record) in records.iter().enumerate() {
        main += &format!("#card({})\n", report.ok(faces.of(record, at))?);
        if faces.bytes > limits::CARD_BYTES {
            let limit = format!("{} bytes", limits::CARD_BYTES);
            report.push(in_parts(Diagnostic::limit("these cards hold too much text", limit)));
            return None;
        }
    }
    project.add("main.typ", main);
    project.pdf_of_cards(imposition, report)
}
