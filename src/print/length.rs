//! Bounds a document before Typst sees it, since Typst's memory grows with every page.

use super::places::find;
use crate::base::Text;
use crate::base::diagnostic::Diagnostic;
use crate::base::limits::{PRINT_LETTERS_PER_PAGE, PRINT_PAGES, PRINT_TITLE_LETTERS};
use crate::book::Book;
use crate::prose::typst::{Part, Piece, words};

/// What a paragraph, a cell or a link costs, in letters.
const ELEMENT: usize = 20;
const LONG_PAGES: usize = 250;
/// What a line break or a picture in a title costs, in letters.
const TITLE_LINE: usize = 30;

/// In letters.
#[derive(Default)]
pub struct Length(usize);

impl Length {
    pub fn add(&mut self, pieces: &[Piece]) -> Result<(), Diagnostic> {
        self.add_letters(letters(pieces))
    }

    pub fn add_page(&mut self) -> Result<(), Diagnostic> {
        self.add_letters(PRINT_LETTERS_PER_PAGE / 4)
    }

    /// Whether the design must spare memory.
    pub fn is_long(&self) -> bool {
        self.0 > LONG_PAGES * PRINT_LETTERS_PER_PAGE
    }

    fn add_letters(&mut self, letters: usize) -> Result<(), Diagnostic> {
        self.0 += letters;
        if self.0 <= PRINT_PAGES * PRINT_LETTERS_PER_PAGE {
            return Ok(());
        }
        let problem = Diagnostic::limit("this is too long to typeset", format!("about {PRINT_PAGES} large pages"));
        Err(problem.with_hint("print fewer kinds, as with `print: {reference: []}`, or split it into several books"))
    }
}

/// Refuses a book whose chapters' words alone are too long, which takes no time to see.
pub fn admit_chapters(book: &Book) -> Result<(), Diagnostic> {
    let mut length = Length::default();
    book.chapters.iter().try_for_each(|chapter| {
        length.add_letters(chapter.prose.words().0.chars().count()).map_err(|problem| problem.at(&chapter.source))
    })
}

/// Refuses the title of a chapter or a handout that might run off its page. `source` is the text that it heads.
pub fn admit_title(title: &[Piece], source: &Text) -> Result<(), Diagnostic> {
    if title_letters(title) <= PRINT_TITLE_LETTERS {
        return Ok(());
    }
    let opening: String = words(title).chars().take_while(|letter| *letter != '\n').take(TITLE_LINE).collect();
    let found = |words: &str| find(std::slice::from_ref(source), words);
    let place = found(&opening).or_else(|| opening.split(' ').find_map(found)).unwrap_or_else(|| source.locate(0..0));
    let limit = format!("{PRINT_TITLE_LETTERS} letters, where a line break or a picture counts as {TITLE_LINE}");
    let hint = "shorten it. If it has taken in the text after it, look for a heading's tag that is never closed, or \
                for a line of `===` or `---` straight under a paragraph";
    Err(Diagnostic::limit("this title is too long to typeset", limit).with_hint(hint).at(&place))
}

fn title_letters(pieces: &[Piece]) -> usize {
    let of_one = |piece: &Piece| match piece {
        Piece::Text(text) => text.chars().count(),
        Piece::Element(Part::Footnote(_), _) => 1,
        Piece::Element(Part::Sign(_) | Part::Picture(_), _) => TITLE_LINE,
        Piece::Element(_, children) => title_letters(children),
    };
    pieces.iter().map(of_one).sum()
}

fn letters(pieces: &[Piece]) -> usize {
    let of_one = |piece: &Piece| match piece {
        Piece::Text(text) => text.chars().count(),
        Piece::Element(Part::Break(_) | Part::Picture(_) | Part::Group("own-page"), children) => {
            PRINT_LETTERS_PER_PAGE / 10 + letters(children)
        }
        // Short rows are filled up to the longest.
        Piece::Element(Part::Table, rows) => {
            let places =
                |cell: &Piece| if let Some(Part::Cell(cell)) = cell.part() { cell.columns * cell.rows } else { 0 };
            let width = rows.iter().map(|row| row.children().iter().map(places).sum::<usize>()).max();
            letters(rows).max(rows.len() * width.unwrap_or_default() * ELEMENT)
        }
        Piece::Element(_, children) => ELEMENT + letters(children),
    };
    pieces.iter().map(of_one).sum()
}
