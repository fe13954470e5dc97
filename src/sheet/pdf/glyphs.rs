//! Embeds the letters that a document uses, and no others.

use std::borrow::Cow;
use std::collections::BTreeMap;

use allsorts::binary::read::ReadScope;
use allsorts::binary::write::{WriteBinary, WriteBuffer};
use allsorts::cff::{CFF, Operator};
use allsorts::error::ParseError;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use allsorts::tables::FontTableProvider;
use allsorts::tag;
use indexmap::IndexSet;
use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem};
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::base::diagnostic::Diagnostic;
use crate::sheet::fonts::{Face, Fonts, Letter, unusable};

/// What a glyph with no text copies as where a viewer insists, since it would make something up.
const NO_TEXT: &str = "\u{feff}";

pub struct UsedLetters<'a> {
    fonts: &'a Fonts,
    /// For each face, the letters drawn in it. They follow the missing glyph in its subset, in this order.
    letters: Vec<IndexSet<Letter, FxBuildHasher>>,
    /// Those that no font has, each with a text that it stands in.
    pub missing: BTreeMap<char, String>,
}

pub fn font_id(face: usize) -> FontId {
    FontId(format!("Face{face}"))
}

impl<'a> UsedLetters<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        UsedLetters { fonts, letters: vec![IndexSet::default(); fonts.faces.len()], missing: BTreeMap::new() }
    }

    /// Notes a letter, and gives its code with its width in ems, which printpdf cuts to whole thousandths.
    pub fn code(&mut self, face: usize, letter: &Letter) -> (Codepoint, f32) {
        let letters = &mut self.letters[face];
        let at = letters.get_index_of(letter).unwrap_or_else(|| letters.insert_full(letter.clone()).0);
        let em = self.fonts.faces[face].shaper().units_per_em() as f32;
        let code = Codepoint { gid: (at + 1) as u16, offset: 0.0, cid: None };
        (code, (f32::from(letter.width) * 1000.0 / em).trunc() / 1000.0)
    }

    /// Draws each letter once, with its text. From this printpdf learns what each glyph copies as.
    pub fn specimen(&self) -> Vec<Op> {
        let mut ops = vec![Op::StartTextSection];
        for (face, letters) in self.letters.iter().enumerate().filter(|(_, letters)| !letters.is_empty()) {
            let codes = letters.iter().enumerate().map(|(at, letter)| {
                let text = if letter.text.is_empty() { NO_TEXT } else { &letter.text };
                Codepoint { gid: (at + 1) as u16, offset: 0.0, cid: Some(text.to_owned()) }
            });
            ops.push(Op::SetFont { font: PdfFontHandle::External(font_id(face)), size: Pt(1.0) });
            ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(codes.collect())] });
        }
        ops.push(Op::EndTextSection);
        ops
    }

    pub fn embed(&self, document: &mut PdfDocument) -> Result<(), Diagnostic> {
        let used = self.letters.par_iter().enumerate().filter(|(_, letters)| !letters.is_empty());
        let fonts: Vec<_> = used.map(|(at, letters)| (at, embedded(&self.fonts.faces[at], letters))).collect();
        for (at, font) in fonts {
            let font = font.ok_or_else(|| unusable(self.fonts.faces[at].source.as_ref()))?;
            document.resources.fonts.map.insert(font_id(at), PdfFont::new(font));
        }
        Ok(())
    }
}

fn embedded(face: &Face, letters: &IndexSet<Letter, FxBuildHasher>) -> Option<ParsedFont> {
    let last = u16::try_from(letters.len() + 1).ok()?;
    let bytes = cut_down(face, letters.iter().map(|letter| letter.id))?;
    let mut font = ParsedFont::from_bytes(&bytes, 0, &mut vec![])?;
    font.glyph_widths = (1..last).zip(letters.iter().map(|letter| letter.width)).collect();
    // A subset is named by six capitals, which tell it from others of the same font.
    let hash = super::fingerprint(&bytes);
    let tag: String = (0..6).map(|at| char::from(b'A' + (hash >> (8 * at)) as u8 % 26)).collect();
    font.font_name = Some(format!("{tag}+{}", face.name));
    Some(font)
}

/// A font's tables, with other CFF outlines in place of its own.
struct Tables<T> {
    whole: T,
    outlines: Option<Vec<u8>>,
}

impl<T: FontTableProvider> FontTableProvider for Tables<T> {
    fn table_data(&self, tag: u32) -> Result<Option<Cow<'_, [u8]>>, ParseError> {
        match &self.outlines {
            Some(outlines) if tag == tag::CFF => Ok(Some(outlines.into())),
            _ => self.whole.table_data(tag),
        }
    }

    fn has_table(&self, tag: u32) -> bool {
        self.whole.has_table(tag)
    }

    fn table_tags(&self) -> Option<Vec<u32>> {
        self.whole.table_tags()
    }
}

/// allsorts keeps the name of every glyph, which would be most of a subset.
fn without_unused_names(font: &impl FontTableProvider, kept: &[u16]) -> Option<Vec<u8>> {
    const STANDARD_NAMES: usize = 391;
    let table = font.read_table_data(tag::CFF).ok()?;
    let mut outlines = ReadScope::new(&table).read::<CFF>().ok()?;
    let face = outlines.fonts.first().filter(|face| !face.is_cid_keyed())?;
    let used: FxHashSet<usize> = kept.iter().filter_map(|id| face.charset.id_for_glyph(*id)).map(usize::from).collect();
    // The font's own name and notice are no glyph's.
    let is_glyph_name =
        |name: &[u8]| name.len() < 32 && name.iter().all(|b| b.is_ascii_alphanumeric() || b"._".contains(b));
    let about: Vec<_> = [Operator::Version, Operator::FullName, Operator::FamilyName, Operator::Weight]
        .into_iter()
        .filter_map(|entry| usize::try_from(face.top_dict.get_i32(entry)?.ok()?).ok())
        .collect();
    for at in 0..outlines.string_index.len() {
        let is_needed = used.contains(&(at + STANDARD_NAMES)) || about.contains(&(at + STANDARD_NAMES));
        if !is_needed && outlines.string_index.read_object(at).is_some_and(is_glyph_name) {
            outlines.string_index.replace(at, vec![]);
        }
    }
    let mut buffer = WriteBuffer::new();
    CFF::write(&mut buffer, &outlines).ok()?;
    Some(buffer.into_inner())
}

/// A font of the missing glyph and then `glyphs`, among which one may come twice.
pub fn cut_down(face: &Face, glyphs: impl Iterator<Item = u16>) -> Option<Vec<u8>> {
    let kept: Vec<u16> = [0].into_iter().chain(glyphs).collect();
    let file = ReadScope::new(face.file()?).read::<FontData>().ok()?;
    let whole = file.table_provider(0).ok()?;
    let tables = Tables { outlines: without_unused_names(&whole, &kept), whole };
    subset(&tables, &kept, &SubsetProfile::Pdf, CmapTarget::Unicode).ok()
}
