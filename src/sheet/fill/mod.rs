//! Fills a layout in, for one record or for none. All of a sheet's formulas are worked out here, and nothing is measured.

mod address;
mod blanks;
mod cells;
mod naming;
mod resources;
mod rows;
mod start;
mod subject;
mod tree;
mod waivers;
mod wording;

use address::LoopVariable;
pub use address::{Address, joined};
pub use blanks::{Blank, BlankId, Blanks, Content, RowPick, Slot};
pub use start::{Texts, lineage};
pub use subject::Subject;
pub use tree::{Cell, Filled, FilledBlock, FilledRow, FilledSheet, FilledTable, FilledTrack};

use super::layout::{Block, BlockKind, Formulas, Layout};
use super::{LineBudget, Manner};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::formula::{Member, Ref, Value, World, capitalize};
use crate::model::Game;

type Worked<T> = Result<T, Diagnostic>;

/// `more_rows` is for the tables that stretch.
pub fn sheet<'a>(
    game: &'a Game,
    layout: &'a Layout,
    subject: &Subject,
    manner: Manner,
    more_rows: i8,
) -> Worked<FilledSheet<'a>> {
    let (world, this) = (&game.world, subject.record());
    let mut filler = Filler {
        world,
        formulas: &layout.formulas,
        this: subject.in_scope().cloned(),
        is_blank: this.is_none(),
        known: subject.known(world),
        pencil: manner == Manner::Pencil,
        blanks: (manner == Manner::Form).then(|| Blanks::new(world, layout.kind, this)),
        more_rows,
        variables: vec![],
        section: "",
        budget: LineBudget::default(),
    };
    let blocks = filler.blocks(&layout.blocks)?;
    let further = filler.further(layout)?;
    let problems = filler.blanks.as_mut().map(|blanks| {
        let warnings = this.map(|this| warnings(game, this)).unwrap_or_default();
        blanks.add(world.words.word("sheet.broken_checks"), warnings, Content::Problems)
    });
    let waivers = this.map(|this| waivers::of(world, this)).unwrap_or_default();
    let name = this.map(|this| world.record(this).name.to_string());
    Ok(FilledSheet { name, blocks, further, waivers, problems, blanks: filler.blanks })
}

/// The checks that a record breaks, as sentences.
fn warnings(game: &Game, this: &Ref) -> String {
    let mut warnings = Report::default();
    game.verify_record(this, &mut warnings);
    let name = format!("{}: ", game.world.record(this).name);
    // But for a check's own message they are English, so another language says less until the form is worked out.
    let is_english = game.words().language().split('-').next() == Some("en");
    let sentence = |warning: &Diagnostic| match warning.code() {
        "overspent" if !is_english => game.words().word("sheet.overspent").to_owned(),
        "unused-waiver" if !is_english => game.words().word("sheet.unused_waiver").to_owned(),
        _ => capitalize(warning.message().trim_start_matches(&name)) + ".",
    };
    warnings.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

struct Filler<'a> {
    world: &'a World,
    formulas: &'a Formulas,
    this: Option<Ref>,
    is_blank: bool,
    /// The values that a blank sheet knows all the same.
    known: Vec<Member>,
    pencil: bool,
    /// Only a form has them.
    blanks: Option<Blanks<'a>>,
    more_rows: i8,
    variables: Vec<LoopVariable>,
    /// The heading that the blocks stand under.
    section: &'a str,
    budget: LineBudget,
}

impl<'a> Filler<'a> {
    fn blocks(&mut self, blocks: &'a [Block]) -> Worked<Vec<FilledBlock<'a>>> {
        let mut filled = Vec::with_capacity(blocks.len());
        for block in blocks {
            let placed = |problem: Diagnostic| problem.or_at(&block.span);
            if !self.is_wanted(block).map_err(placed)? {
                continue;
            }
            let content = self.block(&block.kind).map_err(placed)?;
            filled.push(FilledBlock { content, share: block.share, span: &block.span });
        }
        Ok(filled)
    }

    /// A block is left out only if its condition is known to fail, and cannot come to hold as a form is filled in.
    fn is_wanted(&self, block: &Block) -> Worked<bool> {
        let Some(condition) = block.when.map(|when| &self.formulas[when].expr) else { return Ok(true) };
        if self.is_unknown(condition) || self.blanks.is_some() && self.varies(condition) {
            return Ok(true);
        }
        Ok(self.evaluate(condition)? == Some(Value::Boolean(true)))
    }

    fn block(&mut self, kind: &'a BlockKind) -> Worked<Filled<'a>> {
        self.budget.spend(1)?;
        Ok(match kind {
            BlockKind::Fixed(fixed) => Filled::Fixed(fixed),
            BlockKind::Row { blocks, across, gap } => {
                Filled::Row { blocks: self.blocks(blocks)?, across: *across, gap: *gap }
            }
            BlockKind::Column { blocks } => Filled::Column(self.blocks(blocks)?),
            BlockKind::Section { title, together, blocks } => {
                let outer = std::mem::replace(&mut self.section, title);
                let blocks = self.blocks(blocks)?;
                self.section = outer;
                Filled::Section { title, together: *together, blocks }
            }
            BlockKind::Lines { count } => {
                let title = if self.section.is_empty() { self.world.words.word("sheet.notes") } else { self.section };
                Filled::Lines { count: *count, blank: self.free_cell(title).blank }
            }
            BlockKind::Field { value, lines, size } => {
                let title = if value.label.is_empty() { self.section } else { &value.label };
                Filled::Field { value, cell: self.cell(value, title)?, lines: *lines, size: *size }
            }
            BlockKind::Stat { value, current, resource, parts } => {
                self.stat(value, current.as_deref(), resource.as_deref(), parts)?
            }
            BlockKind::Picture { value, height } => {
                Filled::Picture { label: &value.label, picture: self.picture(value)?, height: *height }
            }
            BlockKind::Track(track) => Filled::Track(self.track(track)?),
            BlockKind::Table(table) => Filled::Table(self.table(table)?),
        })
    }

    /// On a form, the blocks for each field that the layout gives no place to type.
    fn further(&mut self, layout: &'a Layout) -> Worked<Vec<Vec<FilledBlock<'a>>>> {
        let Some(blanks) = &self.blanks else { return Ok(vec![]) };
        let is_covered = |field: Option<usize>| match field {
            Some(at) => blanks.covers("", &self.world[layout.kind].fields[at]),
            None => blanks.has_input("name"),
        };
        let wanted: Vec<_> = layout.further.iter().filter(|choice| !is_covered(choice.field)).collect();
        wanted.into_iter().map(|choice| self.blocks(&choice.blocks)).collect()
    }
}
