//! A writer for each format.

mod html;
mod markdown;
mod plain;
pub mod typst;

pub use html::html;
pub use markdown::{markdown, markdown_line};
pub use plain::{sections_to_quote, words_in_line, words_off_site, words_on_site};

use super::tree::RawHtml;
use super::{Document, Prose};

/// Where lines and tables cannot be set, what starts an item and what stands between two cells.
const BULLET: &str = "• ";
const BETWEEN_CELLS: &str = " · ";

fn raw_html(prose: &Prose, html: &RawHtml, document: Document, out: &mut String) {
    let mut copied = 0;
    for (range, target) in &html.links {
        out.push_str(&html.text[copied..range.start]);
        out.push_str(&prose.address(document, target));
        copied = range.end;
    }
    out.push_str(&html.text[copied..]);
}

/// A footnote's name carries the chapter's number, since the whole book is also one file.
fn footnote_name(prose: &Prose, note: usize) -> Option<String> {
    prose.is_page().then(|| format!("{}-{}", prose.chapter.map_or(0, |chapter| chapter + 1), note + 1))
}
