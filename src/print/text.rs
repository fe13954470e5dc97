//! Prose for the design to set: alone, as on a card or a handout, or as a part of the book.

use super::Project;
use super::length::Length;
use super::stat_block::stat_block;
use crate::base::diagnostic::Diagnostic;
use crate::formula::Picture;
use crate::prose::typst::{Part, Piece, TypstWriter, gather};
use crate::prose::{Document, Prose};
use crate::template::GameView;

/// Its first heading as content, and its other blocks.
pub fn titled(project: &mut Project, view: &GameView, prose: &Prose) -> Result<(String, String), Diagnostic> {
    let mut pieces = whole(view, prose, Document::quoted(&view.game), &mut Length::default())?;
    let title = take_title(&mut pieces);
    Ok((write_line(project, title.as_ref().map_or(&[], Piece::children)), write(project, &pieces)))
}

pub(super) fn write(project: &mut Project, blocks: &[Piece]) -> String {
    let is_right_to_left = project.is_right_to_left();
    TypstWriter::new(&mut |picture: &Picture| project.picture(picture), is_right_to_left).blocks(blocks)
}

pub(super) fn write_line(project: &mut Project, line: &[Piece]) -> String {
    let is_right_to_left = project.is_right_to_left();
    TypstWriter::new(&mut |picture: &Picture| project.picture(picture), is_right_to_left).line(line)
}

/// With its stat blocks filled in.
pub(super) fn whole(
    view: &GameView,
    prose: &Prose,
    document: Document,
    length: &mut Length,
) -> Result<Vec<Piece>, Diagnostic> {
    let mut pieces = gather(prose, document, &|_| None);
    length.add(&pieces)?;
    fill_entries(&mut pieces, view, document, length)?;
    Ok(pieces)
}

pub(super) fn fill_entries(
    pieces: &mut [Piece],
    view: &GameView,
    document: Document,
    length: &mut Length,
) -> Result<(), Diagnostic> {
    for piece in pieces {
        match piece {
            Piece::Element(Part::Entry(record), children) => {
                *children = stat_block(view, document, record);
                length.add(children)?;
            }
            Piece::Element(_, children) => fill_entries(children, view, document, length)?,
            Piece::Text(_) => {}
        }
    }
    Ok(())
}

/// Removes the first heading, wherever it stands.
pub(super) fn take_title(pieces: &mut Vec<Piece>) -> Option<Piece> {
    for at in 0..pieces.len() {
        match &mut pieces[at] {
            Piece::Element(Part::Heading(..), _) => return Some(pieces.remove(at)),
            Piece::Element(Part::Group(_), children) => {
                if let Some(title) = take_title(children) {
                    return Some(title);
                }
            }
            _ => {}
        }
    }
    None
}
