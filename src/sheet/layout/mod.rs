//! A sheet's layout as data: blocks that name their formulas by number.
//!
//! It knows no character, paper or font. [`Layout::export`] gives a page all that it needs to show the same sheet.

mod blocks;
mod export;
mod formulas;
mod further;
mod originals;
mod parse;
mod sorted;
mod source;
mod spending;
mod translated;

use std::sync::Arc;

pub use blocks::{Block, BlockKind, Column, Fixed, Style, Table, Track, TrackShape};
pub use formulas::{FormulaId, Formulas, LoopsId, ShownValue, depends_on, fits_a_box, is_figure};
use further::FurtherChoice;
use originals::Originals;
pub use parse::BLOCKS;
pub use source::LayoutSource;
pub use spending::Spending;
use translated::LayoutWords;

use crate::base::diagnostic::Report;
use crate::formula::KindId;
use crate::source::parse_yaml;
use crate::template::GameView;

pub struct Layout {
    pub kind: KindId,
    pub blocks: Vec<Block>,
    /// For a form, on which the blocks may give the player no place to type some field.
    pub further: Vec<FurtherChoice>,
    /// Whether any of its tables does.
    pub stretches: bool,
    pub formulas: Formulas,
    pub source: LayoutSource,
    pub originals: Originals,
}

impl Layout {
    pub fn load(view: &Arc<GameView>, kind: KindId, report: &mut Report) -> Option<Self> {
        let world = &view.game.world;
        let mut context = tera::Context::new();
        context.insert("sheet", &sorted::of(&view.game, kind));
        let source = LayoutSource::render(view, kind, context, report)?;

        let (mut formulas, mut own) = (Formulas::default(), Report::default());
        let node = parse_yaml(&source.rendered, &mut own);
        // The default layout has no words of its own.
        let translation = world.translation.as_ref().filter(|_| view.game.own_layout(kind).is_some());
        let words = translation.map(|translation| LayoutWords::of(translation, &source));
        let blocks = node.map(|node| parse::blocks(world, kind, &node, words.as_ref(), &mut formulas, &mut own));
        let is_sound = !own.has_errors();
        report.extend(source.in_template(own.into_iter().collect()));
        let blocks = blocks.filter(|_| is_sound)?;
        formulas.end_blocks();
        let further = further::choices(world, kind, &mut formulas);
        let (stretches, originals) = (blocks.iter().any(Block::stretches), Originals::default());
        let mut layout = Layout { kind, stretches, blocks, further, formulas, source, originals };
        if let Some(game) = &view.game.original {
            let original = Layout::load(&GameView::with_marks(game, Default::default()), kind, report)?;
            layout.originals = Originals::of((&layout, world), (&original, &game.world));
        }
        Some(layout)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::model::Game;

    #[test]
    fn a_layout_is_plain_data() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/games/lantern");
        let game = crate::book::describe(Game::load(&folder).ok().unwrap());
        let kind = game.world.kind_named("characters").unwrap();
        let layout = Layout::load(&GameView::new(&game), kind, &mut Report::default()).unwrap();
        let data = layout.export(&game.world, &mut crate::script::Script::new(&game));
        let title =
            json!({"block": "title", "text": "Lantern", "subtitle": "Character sheet", "share": 1.0, "when": null});
        assert_eq!(data["blocks"][0], title);
        let name = &data["blocks"][1]["blocks"][0]["blocks"][0]["blocks"][0];
        assert_eq!(
            [&name["block"], &name["share"], &name["value"]["label"]],
            [&json!("field"), &json!(2.0), &json!("Name")]
        );

        let entry = &data["blocks"][1]["blocks"][0]["blocks"][2]["blocks"][0]["value"];
        let reads = &data["formulas"][entry["formula"].as_u64().unwrap() as usize]["reads"];
        assert_eq!(entry["label"], "Might");
        assert_eq!((&reads["kind"], reads["keys"].as_array().unwrap().len()), (&json!(kind.0), 1));
    }
}
