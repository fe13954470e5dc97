//! Writes pages of marks as a PDF, with the same bytes every time.

mod draw;
mod glyphs;
mod jpeg;
mod pictures;
mod png;
mod text;

use std::hash::Hasher;
use std::io::Write;
use std::sync::Arc;

pub use draw::{colour, rounded};
use flate2::Compression;
use flate2::write::ZlibEncoder;
pub use glyphs::{UsedLetters, cut_down};
use lopdf::{Document, Object, ObjectId, Stream, StringFormat, dictionary, text_string};
use printpdf::{Mm, Op, PdfDocument, PdfPage, PdfSaveOptions};
use rayon::prelude::*;

use super::marks::{Mark, Paper, Shape};
use crate::base::diagnostic::Diagnostic;
use crate::base::seal;
use crate::model::Settings;

const ACCENT: [u8; 3] = [0x7a, 0x22, 0x18];
/// A form has thousands of appearances, which are too small to be worth a task each.
const BATCHES: usize = 16;

pub fn accent(settings: &Settings) -> [u8; 3] {
    settings.theme.accent.unwrap_or(ACCENT)
}

/// The same on every run, as this hasher has fixed keys.
fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

pub fn failed(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::unplaced("pdf", format!("cannot make the PDF: {error}"))
}

/// lopdf's own `compress` takes several times as long, to save a few bytes in a hundred.
pub fn compress(stream: &mut Stream) -> std::io::Result<()> {
    if stream.content.len() > 300 && !stream.dict.has(b"Filter") {
        let mut encoder = ZlibEncoder::new(vec![], Compression::new(3));
        encoder.write_all(&stream.content)?;
        stream.set_content(encoder.finish()?);
        stream.dict.set("Filter", "FlateDecode");
    }
    Ok(())
}

/// Pages, and after them the appearances of a form's fields, which printpdf draws as if they were pages too.
pub struct Drawing<'a> {
    settings: &'a Settings,
    paper: Paper,
    pub used: UsedLetters<'a>,
    pages: Vec<Vec<Op>>,
    appearances: Vec<Vec<Op>>,
    pictures: pictures::Placements,
}

pub struct Drawn {
    pub document: Document,
    pub pages: Vec<ObjectId>,
    /// The content stream of each appearance, which needs the pages' resources.
    pub appearances: Vec<ObjectId>,
    /// The message and hint for each picture that could not be set.
    pub left_out: Vec<(String, &'static str)>,
}

impl<'a> Drawing<'a> {
    pub fn new(settings: &'a Settings, paper: Paper, used: UsedLetters<'a>) -> Self {
        Drawing { settings, paper, used, pages: vec![], appearances: vec![], pictures: Default::default() }
    }

    pub fn page(&mut self, marks: &[Mark]) {
        for Mark { area, shape } in marks {
            if let Shape::Picture(picture) = shape {
                let (_, places) =
                    self.pictures.entry(Arc::as_ptr(picture)).or_insert_with(|| (picture.clone(), vec![]));
                places.push((self.pages.len(), *area));
            }
        }
        self.pages.push(draw::operations(marks, self.paper.size().1, accent(self.settings), &mut self.used));
    }

    pub fn appearance(&mut self, marks: &[Mark], height: f32) -> usize {
        self.appearances.push(draw::operations(marks, height, accent(self.settings), &mut self.used));
        self.appearances.len() - 1
    }

    /// Each bookmark is a name and its page, counting from 1.
    pub fn finish(self, title: &str, bookmarks: &[(String, usize)]) -> Result<Drawn, Diagnostic> {
        let Drawing { settings, paper, used, pages, appearances, pictures } = self;
        let count = pages.len();
        let with_fonts = || {
            let mut source = PdfDocument::new(title);
            used.embed(&mut source)?;
            bookmarks.iter().for_each(|(name, page)| _ = source.add_bookmark(name, *page));
            let stand_ins = [used.specimen()].into_iter().chain(std::iter::repeat(vec![])).take(count);
            Ok::<_, Diagnostic>(written(source, stand_ins))
        };
        let (document, contents) = rayon::join(with_fonts, || contents([pages, appearances]));
        let drawn = Drawn::tidy(document?, contents.map_err(failed)?, paper, title, settings);
        let mut drawn = drawn.map_err(failed)?;
        drawn.left_out = pictures::attach(&mut drawn, pictures, paper.size().1)?;
        Ok(drawn)
    }
}

/// [`Drawn::tidy`] gives the pages their size.
fn written(mut source: PdfDocument, pages: impl IntoIterator<Item = Vec<Op>>) -> Document {
    source.pages = pages.into_iter().map(|ops| PdfPage::new(Mm(1.0), Mm(1.0), ops)).collect();
    source.to_lopdf_document(&PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() }, &mut vec![])
}

/// The content stream of each drawing. Its glyphs are codes already, so it need not wait for the fonts or the other pages.
fn contents(drawings: [Vec<Vec<Op>>; 2]) -> lopdf::Result<Vec<Object>> {
    let drawings: Vec<Vec<Op>> = drawings.into_iter().flatten().collect();
    let batch = drawings.len().div_ceil(BATCHES).max(1);
    let batches = drawings.into_par_iter().chunks(batch).flat_map_iter(|batch| {
        let mut document = written(PdfDocument::new(""), batch);
        document.page_iter().collect::<Vec<_>>().into_iter().map(move |page| {
            let content = content_of(&document, page)?;
            Ok(std::mem::replace(document.get_object_mut(content)?, Object::Null))
        })
    });
    batches.collect()
}

fn content_of(document: &Document, page: ObjectId) -> lopdf::Result<ObjectId> {
    document.get_dictionary(page)?.get(b"Contents")?.as_reference()
}

impl Drawn {
    /// `contents` replace those of its pages, and the rest of them are appearances.
    fn tidy(
        mut document: Document,
        contents: Vec<Object>,
        paper: Paper,
        title: &str,
        settings: &Settings,
    ) -> lopdf::Result<Self> {
        let (pages, mut contents): (Vec<ObjectId>, _) = (document.page_iter().collect(), contents.into_iter());
        for (page, content) in pages.iter().zip(&mut contents) {
            document.set_object(content_of(&document, *page)?, content);
        }
        let appearances = contents.map(|content| document.add_object(content)).collect();
        for id in &pages {
            let page = document.get_dictionary_mut(*id)?;
            page.set("MediaBox", [0.0, 0.0, paper.size().0, paper.size().1].map(Object::Real).to_vec());
            [&b"TrimBox"[..], b"CropBox", b"Annots"].iter().for_each(|key| _ = page.remove(key));
        }
        let catalog = document.catalog_mut()?;
        catalog.set("PageMode", if catalog.has(b"Outlines") { "UseOutlines" } else { "UseNone" });
        catalog.set("Lang", text_string(&settings.language));
        // With a `Direction` of `R2L`, Chrome would copy even a lone `1d6 + 2` backwards.
        catalog.set("ViewerPreferences", dictionary! { "DisplayDocTitle" => true });
        // Without printpdf's dates, and its empty claim to be PDF/X.
        let info = dictionary! { "Title" => text_string(title), "Creator" => text_string("Rulesmith") };
        document.set_object(document.trailer.get(b"Info")?.as_reference()?, info);
        document.version = "1.7".to_owned();
        Ok(Drawn { document, pages, appearances, left_out: vec![] })
    }

    /// `packed` also compresses the small objects, of which a form has thousands.
    pub fn into_bytes(mut self, packed: bool) -> Result<Vec<u8>, Diagnostic> {
        let id = Object::String(vec![0; 16], StringFormat::Hexadecimal);
        self.document.trailer.set("ID", vec![id.clone(), id]);
        let streams = self.document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok());
        streams.collect::<Vec<_>>().into_par_iter().try_for_each(compress).map_err(failed)?;
        let mut bytes = vec![];
        if packed { self.document.save_modern(&mut bytes) } else { self.document.save_to(&mut bytes) }
            .map_err(failed)?;
        Ok(seal::close(bytes))
    }
}
