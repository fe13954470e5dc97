//! Prose for the design to set: alone, as on a card or a handout, or as a part of the book.

use super::Project;
use super::length::Length;
use super::stat_block::stat_block;
use crate::base::diagnostic::Diagnostic;
use crate::formula::Picture;
use crate::prose::typst::{Part, Piece, TypstWriter, gather};
use crate::prose::{Document, Prose};
use crate::template::GameView;

pub fn write(project: &mut Project, blocks: &[Piece]) -> String {
    let is_right_to_left = project.is_right_to_left();
    TypstWriter::new(&mut |picture: &Picture| project.picture(picture), is_right_to_left).blocks(blocks)
}

pub fn write_line(project: &mut Project, line: &[Piece]) -> String {
    let is_right_to_left = project.is_right_to_left();
    TypstWriter::new(&mut |picture: &Picture| project.picture(picture), is_right_to_left).line(line)
}

/// With its stat blocks filled in.
pub fn whole(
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

pub fn fill_entries(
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
pub fn take_title(pieces: &mut Vec<Piece>) -> Option<Piece> {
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
