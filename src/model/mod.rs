//! Resolves source trees into a typed [`Game`], and verifies what the game claims about itself.

pub mod accept;
mod analysis;
mod carried;
mod changers;
mod chapters;
mod checks;
mod choices;
mod columns;
mod comparing;
mod covers;
mod data_files;
mod defaults;
mod definitions;
mod diff;
mod drafts;
mod examples;
mod fields;
mod former;
mod front_matter;
mod handouts;
mod kinds;
mod labels;
mod languages;
mod load;
mod merge;
mod page_size;
mod parts;
mod pictures;
mod print;
pub mod prose;
mod records;
mod refusals;
mod settings;
mod sheets;
pub mod sorting;
mod spreadsheet;
mod templates;
mod translated;
pub mod type_syntax;
mod values;
mod verify;
mod wordings;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use analysis::Analysis;
pub use chapters::chapter_text;
pub use checks::Check;
pub use diff::{Change, Comparison, Diff, Printed, PrintedChapter, Quote, Section, Subject, Verb};
pub use examples::Example;
pub use handouts::Handout;
pub use languages::is_same_language;
pub use page_size::{PageSize, millimetres};
pub use print::{Deck, listed_kind};
pub use settings::{Settings, Theme};
pub use sheets::{SheetKind, SheetStep};
pub use spreadsheet::{column_member, fits_a_cell, header_of, read_delimited, split_list};

use crate::base::diagnostic::Diagnostic;
use crate::base::{Asset, SourceFile};
use crate::formula::{KindId, World};
use crate::language::Catalogue;

/// The kind whose records are players' files, and which always has a sheet.
pub const CHARACTERS: &str = "characters";

/// The chapter in which a variant lists its differences.
const HOUSE_RULES: &str = "house-rules.md";

/// A game that is resolved and well typed. Its checks and examples may still fail.
pub struct Game {
    /// The name of its folder.
    pub id: String,
    pub settings: Settings,
    pub languages: languages::Languages,
    pub world: World,
    /// The checks of each kind, in the order of the kinds.
    pub kind_checks: Vec<Vec<Check>>,
    pub game_checks: Vec<Check>,
    pub examples: Vec<Example>,
    /// The kinds that have a sheet, characters first.
    pub sheets: Vec<SheetKind>,
    /// Those of each kind's table in the reference, where the author chose them.
    pub columns: Vec<Option<columns::Columns>>,
    /// In reading order.
    pub chapters: chapters::Chapters,
    /// The chapters that say `draft: true`, which are in no output.
    pub drafts: chapters::Drafts,
    /// Those that the settings list.
    pub handouts: Vec<Handout>,
    /// Overrides, by path inside `templates/`.
    pub templates: BTreeMap<String, Arc<SourceFile>>,
    /// Pictures and fonts, by composed path inside the game.
    pub assets: BTreeMap<String, Asset>,
    /// The assets that are published only if a page shows them.
    pub withheld: BTreeSet<String>,
    /// The files of `book/` that are no chapters, by composed path inside the game.
    pub attachments: BTreeMap<String, Asset>,
    /// The game that this one extends.
    pub base: Option<Box<Game>>,
    /// Those found while loading.
    pub warnings: Vec<Diagnostic>,
}

impl Game {
    pub fn characters(&self) -> Option<KindId> {
        self.world.kind_named(CHARACTERS)
    }

    pub fn words(&self) -> &Catalogue {
        &self.world.words
    }

    pub fn checks_of(&self, kind: KindId) -> &[Check] {
        &self.kind_checks[kind.0]
    }
}
