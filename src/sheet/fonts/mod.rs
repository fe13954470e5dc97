//! The fonts of a game's sheets, and text set in them: `shaping` makes a word's glyphs, `paragraph` finds which way
//! each word runs and where a line may end, and `lines` breaks and places them.

mod faces;
mod lines;
mod paragraph;
mod shaping;

use std::sync::{Arc, OnceLock, PoisonError, RwLock};

pub use faces::{BUILT_IN, Face, unusable};
pub use lines::Line;
use paragraph::Paragraph;
use rustc_hash::FxHashMap;
use rustybuzz::{Language, ShapePlan};
use shaping::Word;
pub use shaping::{Glyph, Letter, Run};

use crate::base::Text;
use crate::base::diagnostic::Report;
use crate::model::Game;
use crate::sheet::layout::Style;

/// What has been made of each text, for every sheet of a build.
struct Memo<T: ?Sized>(RwLock<FxHashMap<Box<str>, Arc<T>>>);

impl<T: ?Sized> Default for Memo<T> {
    fn default() -> Self {
        Memo(RwLock::default())
    }
}

impl<T: ?Sized> Memo<T> {
    fn get(&self, text: &str, make: impl FnOnce() -> Arc<T>) -> Arc<T> {
        if let Some(known) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(text) {
            return known.clone();
        }
        let made = make();
        self.0.write().unwrap_or_else(PoisonError::into_inner).insert(text.into(), made.clone());
        made
    }
}

/// What is kept for each face.
#[derive(Default)]
struct Prepared {
    /// From left to right and from right to left, by the name of the script.
    plans: [Memo<ShapePlan>; 2],
    space: OnceLock<Arc<Word>>,
}

pub struct Fonts {
    pub faces: Vec<Arc<Face>>,
    /// Whether the game's language is written so.
    pub is_right_to_left: bool,
    /// Fonts have other forms of some letters for Urdu, Serbian and more.
    language: Option<Language>,
    /// For each style, the faces to try in turn.
    chains: [Vec<usize>; 3],
    prepared: Vec<Prepared>,
    /// For each style, and each direction.
    words: [[Memo<Word>; 2]; 3],
    texts: [Memo<[Arc<Paragraph>]>; 3],
}

impl Fonts {
    /// Does the slow part of each style's first word, for a thread that would otherwise wait.
    pub fn warmed(self) -> Self {
        for style in [Style::Regular, Style::Bold, Style::Italic] {
            self.word("Affix", style, false);
        }
        self
    }

    pub fn of(game: &Game, report: &mut Report) -> Option<Self> {
        let (named, mut faces, errors) = (&game.settings.fonts, BUILT_IN.clone(), report.errors());
        // A file's face for each style. One that does not vary has the same for all.
        let mut add = |path: &Text| {
            let (first, mut styles) = (faces.len(), [0; 3]);
            for (own, face) in styles.iter_mut().zip(report.ok(Face::styles(game, path))?) {
                let known = faces[first..].iter().position(|known| Arc::ptr_eq(known, &face));
                *own = first + known.unwrap_or(faces.len() - first);
                faces.extend(known.is_none().then_some(face));
            }
            Some(styles)
        };
        let own = [&named.regular, &named.bold, &named.italic].map(|path| path.as_ref().and_then(&mut add));
        let fallback: Vec<[usize; 3]> = named.fallback.iter().filter_map(add).collect();
        let chains = [0, 1, 2].map(|style| {
            let regular = own[0].map(|styles| styles[style]);
            let first = own[style].map(|styles| styles[style]).or(regular).unwrap_or(style);
            let fallback = fallback.iter().map(|styles| styles[style]);
            [first, regular.unwrap_or(0)].into_iter().chain(fallback).chain([style, 0]).collect()
        });
        (report.errors() == errors).then(|| Fonts {
            prepared: faces.iter().map(|_| Prepared::default()).collect(),
            faces,
            is_right_to_left: game.words().is_right_to_left(),
            language: game.words().language().parse().ok(),
            chains,
            words: Default::default(),
            texts: Default::default(),
        })
    }
}
