//! All that a book holds, with its links made and its index gathered.

use rustc_hash::FxHashMap;

use super::homes::Homes;
use super::index::Index;
use super::labels::Labels;
use super::links::{Linker, Setting};
use super::reference;
use crate::base::diagnostic::Diagnostic;
use crate::book::Book;
use crate::print::length::{Length, admit_chapters, admit_title};
use crate::print::stat_block::Values;
use crate::print::text::{take_title, whole};
use crate::prose::typst::{Part, Piece};
use crate::prose::{Document, Format};

pub struct Manuscript {
    pub credits: Vec<Piece>,
    /// The blocks of each chapter and then of the reference, if there is one. Each starts with its title.
    pub chapters: Vec<Vec<Piece>>,
    pub index: Index,
    pub is_long: bool,
}

impl Manuscript {
    pub fn of(book: &Book) -> Result<Self, Diagnostic> {
        admit_chapters(book)?;
        let (view, game) = (&*book.view, book.game());
        let document = Document { whole: true, ..book.document(Format::Html, "") };
        let (mut length, mut labels, mut homes) = (Length::default(), Labels::default(), Homes::new(view));
        let mut chapters = vec![];
        for (chapter, written) in book.chapters.iter().zip(game.chapters.values()) {
            let blocks = length.add_page().and_then(|()| whole(view, &chapter.prose, document, &mut length));
            let mut blocks = blocks.map_err(|problem| problem.at(&chapter.source))?;
            let title = take_title(&mut blocks).unwrap_or_else(|| heading(1, &chapter.title, labels.fresh()));
            admit_title(title.children(), &written.text)?;
            blocks.insert(0, title);
            labels.gather(&mut blocks);
            labels.mark(&mut blocks[0]);
            chapters.push(blocks);
        }
        chapters.iter_mut().for_each(|blocks| homes.search(blocks, &mut labels));

        let (printed, mut kinds, mut blocks) = (reference::kinds(game, &homes), FxHashMap::default(), vec![]);
        if printed.len() > 1 {
            blocks.push(heading(1, game.words().word("book.reference"), labels.fresh()));
        }
        for kind in &printed {
            let (named, label) = (&game.world[*kind], labels.fresh());
            blocks.push(heading(2, &named.title, label.clone()));
            kinds.insert(*kind, label);
            let entries = reference::blocks(Values { view, document, owner: None }, *kind, &mut length);
            let mut entries = entries.map_err(|problem| problem.at(&named.name.span))?;
            homes.search(&mut entries, &mut labels);
            blocks.extend(entries);
        }
        chapters.extend((!blocks.is_empty()).then_some(blocks));

        let credits = book.credits.as_ref().map(|credits| whole(view, credits, document, &mut length));
        let (mut credits, mut index) = (credits.transpose()?.unwrap_or_default(), Index::default());
        let mentions = FxHashMap::default();
        let mut linker = Linker { homes: &homes, kinds: &kinds, labels: &mut labels, index: &mut index, mentions };
        chapters.iter_mut().chain([&mut credits]).for_each(|blocks| linker.link(blocks, Setting::default()));
        let mentions = linker.mentions;
        index.add_records(&game.world, &homes, &mentions);
        Ok(Manuscript { credits, chapters, index, is_long: length.is_long() })
    }
}

fn heading(level: usize, title: &str, label: String) -> Piece {
    Part::Heading(level, Some(label)).of([Piece::text(title)])
}
