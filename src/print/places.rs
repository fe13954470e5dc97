//! Finds where a letter or a picture's name was written, since Typst knows only the text that was made from it.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::base::{SourceFile, Span, Text};
use crate::model::Game;

pub struct Places<'g> {
    game: &'g Game,
    /// What the document is made from.
    sources: Vec<Span>,
}

impl<'g> Places<'g> {
    pub fn of(game: &'g Game) -> Self {
        Places { game, sources: vec![] }
    }

    pub fn prefer(&mut self, source: &Span) {
        self.sources.push(source.clone());
    }

    /// For a problem of the document as a whole.
    pub fn start(&self) -> Option<&Span> {
        self.sources.first().or(self.game.settings.span.as_ref())
    }

    /// All that the document's words may come from, the likeliest first.
    pub fn texts(&self) -> Vec<Text> {
        let (game, world) = (self.game, &self.game.world);
        let prose = game.chapters.values().map(|chapter| &chapter.text);
        let prose = prose.chain(game.handouts.iter().map(|handout| &handout.text));
        let records = world.kinds.values().flat_map(|kind| kind.records.iter().map(|record| &record.span));
        let model = world.kinds.values().map(|kind| &kind.name.span);
        let rules = world.rules.values().map(|rule| &rule.definition.name.span);
        let examples = game.examples.iter().map(|example| &example.id.span);
        let others = records.chain(model).chain(rules).chain(examples).chain(&game.settings.span);
        let mut seen = FxHashSet::default();
        let mut unseen = |file: &Arc<SourceFile>| seen.insert(Arc::as_ptr(file)).then(|| file.whole());
        let mut texts: Vec<Text> = self.sources.iter().filter_map(|source| unseen(&source.file)).collect();
        texts.extend(world.translation.iter().flat_map(|it| &it.file).filter_map(|po| unseen(&po.file)));
        texts.extend(prose.cloned());
        texts.extend(others.map(|span| &span.file).chain(game.templates.values()).filter_map(unseen));
        texts
    }
}

pub fn find(texts: &[Text], written: &str) -> Option<Span> {
    texts.iter().find_map(|text| text.find(written).map(|at| text.locate(at..at + written.len())))
}
