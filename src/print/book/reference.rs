//! The stat blocks that follow the chapters.

use super::homes::Homes;
use crate::base::Collation;
use crate::base::diagnostic::Diagnostic;
use crate::book::reference::shown::{is_worth_saying, listed_kinds, shown_members, value_of};
use crate::formula::{KindId, Member, Ref};
use crate::model::Game;
use crate::print::length::Length;
use crate::print::stat_block::Values;
use crate::print::text::fill_entries;
use crate::prose::cells::heading;
use crate::prose::typst::{Cell, Part, Piece};

/// Those that the game asks for, or else each that has a record which the chapters do not set out, and which is more than a name.
pub fn kinds(game: &Game, homes: &Homes) -> Vec<KindId> {
    let world = &game.world;
    let has_more = |record: &Ref| {
        let mut members =
            shown_members(world, world.record(record).kind).map(|(member, _)| member).chain([Member::Description]);
        members.any(|member| is_worth_saying(&value_of(world, record, member)))
    };
    let is_left_out = |record: Ref| world.record(&record).named && homes.of(&record).is_none() && has_more(&record);
    let mut kinds = game
        .printed_kinds()
        .unwrap_or_else(|| listed_kinds(world).filter(|kind| world.refs(*kind).any(is_left_out)).collect());
    kinds.retain(|kind| !world[*kind].records.is_empty());
    kinds
}

/// Stat blocks by name, or a table if the records have only their positions.
pub fn blocks(values: Values, kind: KindId, length: &mut Length) -> Result<Vec<Piece>, Diagnostic> {
    let world = values.view.world();
    let mut records: Vec<Ref> = world.refs(kind).collect();
    if !records.iter().any(|record| world.record(record).named) {
        return Ok(vec![table(values, kind, &records, length)?]);
    }
    let collation = Collation::of(&values.view.game.settings.language);
    records.sort_by(|a, b| collation.compare(&world.record(a).name, &world.record(b).name));
    let mut entries: Vec<Piece> = records.into_iter().map(|record| Part::Entry(record).of([])).collect();
    fill_entries(&mut entries, values.view, values.document, length)?;
    Ok(entries)
}

fn table(values: Values, kind: KindId, records: &[Ref], length: &mut Length) -> Result<Piece, Diagnostic> {
    let world = values.view.world();
    let is_used = |member: Member| records.iter().any(|record| !value_of(world, record, member).is_blank());
    let mut columns: Vec<_> = shown_members(world, kind).filter(|(member, _)| is_used(*member)).collect();
    let covered = world[kind].covers.as_ref().map(|covers| Member::Field(covers.field));
    columns.sort_by_key(|(member, _)| Some(*member) != covered);
    let is_described = records.iter().any(|record| world.record(record).description.is_some());
    let titles = columns.iter().map(|(_, look)| heading(&look.label, Some(*look)));
    let titles = titles.chain(is_described.then(|| values.view.game.words().word("book.description").to_owned()));
    let title = |text: String| Part::Cell(Cell::new("auto", true)).of([Part::Paragraph.of([Piece::Text(text)])]);
    let mut rows = vec![Part::Row.of(titles.map(title))];
    for record in records {
        let mut cells = vec![];
        for (member, look) in &columns {
            let alignment = if world[kind].member_type(*member).is_numeric() { "end" } else { "auto" };
            cells.push(Part::Cell(Cell::new(alignment, false)).of(values.blocks(record, *member, look)));
        }
        let description = || Part::Cell(Cell::new("auto", false)).of(values.prose(record, Member::Description));
        cells.extend(is_described.then(description));
        length.add(&cells)?;
        rows.push(Part::Row.of(cells));
    }
    Ok(Part::Table.of(rows))
}
