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
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary, text_string};
use printpdf::{Op, PdfDocument, PdfPage, PdfSaveOptions, Pt};
use rayon::prelude::*;

use super::marks::{Mark, Paper, Shape};
use crate::base::diagnostic::Diagnostic;
use crate::base::seal;
use crate::model::Settings;

const ACCENT: [u8; 3] = [0x7a, 0x22, 0x18];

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
        let (mut source, count, (width, height)) = (PdfDocument::new(title), self.pages.len(), self.paper.size());
        self.used.embed(&mut source)?;
        let page = |ops| PdfPage::new(Pt(width).into(), Pt(height).into(), ops);
        source.pages = self.pages.into_iter().chain(self.appearances).map(page).collect();
        bookmarks.iter().for_each(|(name, page)| _ = source.add_bookmark(name, *page));
        let options = PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() };
        let document = source.to_lopdf_document(&options, &mut vec![]);
        let operations = source.pages;
        rayon::spawn(move || drop(operations));
        let mut drawn = Drawn::tidy(document, count, self.paper, title, self.settings).map_err(failed)?;
        drawn.left_out = pictures::attach(&mut drawn, self.pictures, height)?;
        Ok(drawn)
    }
}

impl Drawn {
    fn tidy(
        mut document: Document,
        count: usize,
        paper: Paper,
        title: &str,
        settings: &Settings,
    ) -> lopdf::Result<Self> {
        let mut pages: Vec<ObjectId> = document.page_iter().collect();
        let mut appearances = vec![];
        for id in pages.split_off(count) {
            // Some readers complain of gaps in the numbering, and MuPDF cannot rewrite a file that packs a null.
            let page = document.objects.insert(id, Dictionary::new().into()).unwrap_or(Object::Null);
            appearances.push(page.as_dict()?.get(b"Contents")?.as_reference()?);
            document.set_object(page.as_dict()?.get(b"Resources")?.as_reference()?, Dictionary::new());
        }
        for id in &pages {
            let page = document.get_dictionary_mut(*id)?;
            page.set("MediaBox", [0.0, 0.0, paper.size().0, paper.size().1].map(Object::Real).to_vec());
            [&b"TrimBox"[..], b"CropBox", b"Annots"].iter().for_each(|key| _ = page.remove(key));
        }
        let tree = document.get_dictionary_mut(document.catalog()?.get(b"Pages")?.as_reference()?)?;
        tree.set("Count", count as i64);
        tree.set("Kids", pages.iter().copied().map(Object::Reference).collect::<Vec<_>>());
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
