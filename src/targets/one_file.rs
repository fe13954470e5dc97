//! The Markdown book and its reference section bound into one file, which needs no other beside it.
//!
//! It is bound from the finished pages, so that it follows a game's own templates and nothing is rendered twice.

use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexSet;
use percent_encoding::percent_decode_str;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::link_scan::{Found, scan};
use crate::base::diagnostic::Report;
use crate::base::{Content, Files, Making, Spool, escape};
use crate::book::reference::{Reference, ReferencePage};
use crate::prose::markup::{Token, tokens};
use crate::prose::{Document, Format, Target, github_anchor};

const PATH: &str = "download/rulebook.md";
const BOOK: &str = "rulebook.md";
// Editors slow down on larger files, so what goes past either of these is left to the site.
const REFERENCE_BYTES: usize = 4 << 20;
const PICTURE_BYTES: u64 = 8 << 20;

/// Edits take many times a text's size, so a long book is edited in pieces, a few at a time.
const PIECE_BYTES: usize = 200_000;
const PIECES_AT_ONCE: usize = 32;

/// Where a file of the output is found in the bound book.
enum Place {
    Chapter(usize),
    /// A page of the reference, by its anchor, and whether it has anchors for records.
    Page(String, bool),
}

/// A stretch of a page, and what stands there instead.
enum Edit {
    Text(String),
    /// The end of a picture, which the book takes in if it has room.
    Picture {
        path: String,
        opening: Range<usize>,
    },
}

struct Binder<'a> {
    whole: Document<'a>,
    places: FxHashMap<String, Place>,
}

fn anchor_of(page: &str) -> String {
    page.trim_end_matches(".md").replace('/', "-")
}

/// A link of `page` as a path from the game's folder, and its anchor. `None` if it leads to another site.
fn followed(page: &str, link: &str) -> Option<(String, String)> {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    if path.starts_with("//") || path.split('/').next()?.contains(':') {
        return None;
    }
    let path = match (path, path.strip_prefix("../"), page.rsplit_once('/')) {
        ("", ..) => page.to_owned(),
        (_, Some(from_root), _) => from_root.to_owned(),
        (_, None, Some((folder, _))) => format!("{folder}/{path}"),
        _ => path.to_owned(),
    };
    Some([&path, anchor].map(|text| percent_decode_str(text).decode_utf8_lossy().into_owned()).into())
}

impl Binder<'_> {
    /// `None` for a file that is not in the book, of a game that has no `url`.
    fn address(&self, path: &str, anchor: &str) -> Option<String> {
        let (settings, mark) = (&self.whole.game.settings, if anchor.is_empty() { "" } else { "#" });
        Some(match self.places.get(path) {
            Some(Place::Chapter(at)) => self.whole.address(&Target::Chapter(*at, anchor.to_owned())),
            Some(Place::Page(page, true)) if !anchor.is_empty() => {
                format!("#{}--{}", escape::url(page), escape::url(anchor))
            }
            Some(Place::Page(page, _)) => format!("#{}", escape::url(page)),
            None if path == BOOK && anchor.is_empty() => format!("#{}", escape::url(&github_anchor(&settings.title))),
            None if path == BOOK => format!("#{}", escape::url(anchor)),
            None => {
                let page = path.strip_suffix(".md").filter(|_| path.starts_with("reference/"));
                let path = page.map_or_else(|| path.to_owned(), |page| format!("{page}.html"));
                format!("{}{}{mark}{}", settings.url.as_ref()?, escape::url(&path), escape::url(anchor))
            }
        })
    }

    /// The end of a link or picture that leads to `path`. One that can lead nowhere becomes its words.
    fn relink(&self, path: &str, anchor: &str, opening: Range<usize>, edits: &mut Vec<(Range<usize>, Edit)>) -> Edit {
        let address = self.address(path, anchor);
        edits.extend(address.is_none().then(|| (opening, Edit::Text(String::new()))));
        Edit::Text(address.map_or_else(String::new, |address| format!("]({address})")))
    }

    fn edits(&self, page: &str, text: &str) -> Vec<(Range<usize>, Edit)> {
        let mut edits = vec![];
        scan(text, |found| match found {
            Found::Tag(range) => self.edit_html(page, text, range, &mut edits),
            Found::Link { opening, ending, address } => {
                let Some((path, anchor)) = followed(page, address) else { return };
                let edit = if text[opening.clone()].starts_with('!') {
                    Edit::Picture { path, opening }
                } else {
                    self.relink(&path, &anchor, opening, &mut edits)
                };
                edits.push((ending, edit));
            }
        });
        edits
    }

    /// Records of two kinds may share an id, so each id of the reference gains its page's.
    fn edit_html(&self, page: &str, text: &str, range: Range<usize>, edits: &mut Vec<(Range<usize>, Edit)>) {
        for token in tokens(&text[range]) {
            let Token::Start { attributes, .. } = token else { continue };
            for (name, value) in attributes.into_iter().filter(|(_, value)| !value.is_empty()) {
                let new = match name {
                    "id" if page != BOOK => Some(format!("{}--{value}", escape::html(&anchor_of(page)))),
                    "href" | "src" => followed(page, value).and_then(|(path, anchor)| self.address(&path, &anchor)),
                    _ => None,
                };
                let start = value.as_ptr().addr() - text.as_ptr().addr();
                edits.extend(new.map(|new| (start..start + value.len(), Edit::Text(new))));
            }
        }
    }
}

/// The pictures that the book takes in, in the order in which it shows them.
struct Pictures<'a> {
    files: &'a Files,
    paths: IndexSet<String>,
    room: u64,
}

impl Pictures<'_> {
    /// Its number, if there is room for it.
    fn take_in(&mut self, path: &str) -> Option<usize> {
        if !self.paths.contains(path) {
            let Content::Copied(asset) = self.files.get(path)? else { return None };
            self.room = self.room.checked_sub(asset.size())?;
        }
        Some(self.paths.insert_full(path.to_owned()).0 + 1)
    }

    fn define(&self, book: &mut String, report: &mut Report) {
        for (at, path) in self.paths.iter().enumerate() {
            let Some(bytes) = self.files.get(path).and_then(|picture| report.ok(picture.bytes())) else { continue };
            _ = write!(
                book,
                "\n[picture-{}]: data:{};base64,",
                at + 1,
                mime_guess::from_path(path).first_or_octet_stream()
            );
            BASE64_STANDARD.encode_string(bytes, book);
            book.push('\n');
        }
    }
}

/// The pages of the reference that the book takes in, as its contents list them. A kind comes whole or not at all.
fn pages_with_room(reference: &Reference, files: &Files) -> Vec<ReferencePage> {
    let (world, mut room, mut taken) = (&reference.book.game().world, REFERENCE_BYTES, vec![]);
    let (all, listed) = (reference.pages(), reference.contents());
    let is_same_kind = |a: &ReferencePage, b: &ReferencePage| matches!((a, b), (ReferencePage::Kind(a, _), ReferencePage::Kind(b, _)) if a == b);
    let mut runs: Vec<&[ReferencePage]> = all.chunk_by(is_same_kind).filter(|run| listed.contains(&run[0])).collect();
    runs.sort_by_cached_key(|run| listed.iter().position(|page| *page == run[0]));
    for run in runs {
        let size = |page: &ReferencePage| Some(files.get(&(page.path(world) + ".md"))?.bytes().ok()?.len());
        if let Some(left) = run.iter().try_fold(room, |room, page| room.checked_sub(size(page)?)) {
            room = left;
            taken.extend(run);
        }
    }
    taken
}

fn places(reference: &Reference, pages: &[ReferencePage]) -> FxHashMap<String, Place> {
    let (game, mut places) = (reference.book.game(), FxHashMap::default());
    for (at, chapter) in game.chapters.values().enumerate() {
        let paths = [format!("markdown/{}.md", chapter.stem), format!("{}.html", chapter.stem)];
        places.extend(paths.map(|path| (path, Place::Chapter(at))));
    }
    for page in pages {
        let (path, has_records) = (page.path(&game.world), matches!(page, ReferencePage::Kind(..)));
        places.extend(
            [".md", ".html"].map(|ending| (format!("{path}{ending}"), Place::Page(anchor_of(&path), has_records))),
        );
    }
    places
}

/// Cuts `markdown` only before headings that are outside code, where no link can be open.
fn pieces(markdown: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut at, mut fence) = (vec![], 0, 0, None);
    for end in memchr::memchr_iter(b'\n', markdown.as_bytes()).map(|end| end + 1).chain([markdown.len()]) {
        let line = &markdown[at..end];
        if fence.is_none() && at - start >= PIECE_BYTES && line.starts_with('#') && markdown[..at].ends_with("\n\n") {
            pieces.push(&markdown[start..at]);
            start = at;
        }
        let content = line.trim_start();
        let marks = &content[..content.len() - content.trim_start_matches(['`', '~']).len()];
        fence = match fence {
            None => Some(marks).filter(|marks| marks.len() >= 3),
            Some(open) => Some(open).filter(|open| !marks.starts_with(open)),
        };
        at += line.len();
    }
    pieces.push(&markdown[start..]);
    pieces
}

/// Adds `download/rulebook.md` to a game's other `files`.
pub fn bind(reference: &Arc<Reference>, files: &mut Files, making: Making, report: &mut Report) {
    if making == Making::OnDemand {
        let mut parts = Files::default();
        for (path, part) in files.iter().filter(|(_, part)| matches!(part, Content::Deferred(_) | Content::Copied(_))) {
            parts.put(path.to_owned(), part.clone(), None, report);
        }
        files.defer((PATH, None), reference, report, move |reference, report| bound(reference, &parts, report));
    } else if let Some(book) = bound(reference, files, report) {
        files.put(PATH.to_owned(), book, None, report);
    }
}

fn bound(reference: &Reference, files: &Files, report: &mut Report) -> Option<Content> {
    let world = &reference.book.game().world;
    let whole = Document { whole: true, ..reference.book.document(Format::Markdown, "") };
    let pages = pages_with_room(reference, files);
    let binder = Binder { whole, places: places(reference, &pages) };
    let paths: Vec<String> =
        [BOOK.to_owned()].into_iter().chain(pages.iter().map(|page| page.path(world) + ".md")).collect();
    let mut pictures = Pictures { files, paths: IndexSet::new(), room: PICTURE_BYTES };
    let mut book = Spool::default();
    for paths in paths.chunks(PIECES_AT_ONCE) {
        let pages: Vec<_> =
            paths.iter().filter_map(|path| Some((path, report.ok(files.get(path)?.bytes())?))).collect();
        let texts = pages.iter().filter_map(|(path, bytes)| Some((*path, std::str::from_utf8(bytes).ok()?)));
        let pieces: Vec<_> = texts
            .flat_map(|(path, text)| {
                pieces(text).into_iter().enumerate().map(move |(at, piece)| (path, at == 0, piece))
            })
            .collect();
        for pieces in pieces.chunks(PIECES_AT_ONCE) {
            let edits: Vec<_> = pieces.par_iter().map(|(path, _, text)| binder.edits(path, text)).collect();
            for (&(page, is_first, text), edits) in pieces.iter().zip(edits) {
                if is_first && page != BOOK {
                    book.push(format!("\n<a id=\"{}\"></a>\n\n", escape::html(&anchor_of(page))));
                }
                book.push(edited(text, edits, &binder, &mut pictures));
            }
        }
    }
    let mut definitions = String::new();
    pictures.define(&mut definitions, report);
    book.push(definitions);
    book.finish(report)
}

fn edited(text: &str, mut edits: Vec<(Range<usize>, Edit)>, binder: &Binder, pictures: &mut Pictures) -> String {
    let mut unlinked = vec![];
    for (_, edit) in &mut edits {
        if let Edit::Picture { path, opening } = edit {
            *edit = match pictures.take_in(path) {
                Some(number) => Edit::Text(format!("][picture-{number}]")),
                None => binder.relink(path, "", opening.clone(), &mut unlinked),
            };
        }
    }
    edits.append(&mut unlinked);
    edits.sort_by_key(|(range, _)| range.start);
    let (mut edited, mut done) = (String::with_capacity(text.len() * 9 / 8), 0);
    for (range, edit) in edits {
        if let (Some(kept), Edit::Text(new)) = (text.get(done..range.start), edit) {
            edited.extend([kept, &new]);
            done = range.end;
        }
    }
    edited + &text[done..]
}
