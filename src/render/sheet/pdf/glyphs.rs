//! Embeds the letters that a document uses, and no others.

use std::collections::BTreeMap;

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use printpdf::{FontId, ParsedFont, PdfDocument, PdfFont};

use crate::diagnostic::Diagnostic;
use crate::render::sheet::fonts::{Face, Fonts, unusable};
use crate::render::sheet::marks::Style;

/// For each face, the letters drawn in it and their glyphs.
pub struct Used<'a> {
    fonts: &'a Fonts,
    letters: Vec<BTreeMap<char, u16>>,
    /// Those that no font has, each with a text that it stands in.
    pub missing: BTreeMap<char, String>,
}

pub fn font_id(face: usize) -> FontId {
    FontId(format!("Face{face}"))
}

impl<'a> Used<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        Used { fonts, letters: vec![BTreeMap::new(); fonts.faces.len()], missing: BTreeMap::new() }
    }

    /// Notes the letters of `text`, and cuts it where its face changes.
    pub fn runs(&mut self, text: &str, style: Style) -> Vec<(usize, String)> {
        let mut runs: Vec<(usize, String)> = vec![];
        for letter in text.chars() {
            let Some(glyph) = self.fonts.glyph(letter, style) else {
                self.missing.entry(letter).or_insert_with(|| text.to_owned());
                continue;
            };
            self.letters[glyph.face].insert(letter, glyph.id);
            match runs.last_mut() {
                Some((face, run)) if *face == glyph.face => run.push(letter),
                _ => runs.push((glyph.face, letter.to_string())),
            }
        }
        runs
    }

    pub fn embed(&self, document: &mut PdfDocument) -> Result<(), Diagnostic> {
        for (at, (face, letters)) in self.fonts.faces.iter().zip(&self.letters).enumerate() {
            if !letters.is_empty() {
                let font = cut_down(face, letters).ok_or_else(|| unusable(face.source.as_ref()))?;
                document.resources.fonts.map.insert(font_id(at), PdfFont::new(font));
            }
        }
        Ok(())
    }
}

fn cut_down(face: &Face, letters: &BTreeMap<char, u16>) -> Option<ParsedFont> {
    let mut kept: Vec<u16> = letters.values().copied().chain([0]).collect();
    kept.sort_unstable();
    kept.dedup();
    let file = ReadScope::new(&face.font.original_bytes).read::<FontData>().ok()?;
    let bytes = subset(&file.table_provider(0).ok()?, &kept, &SubsetProfile::Pdf, CmapTarget::Unicode).ok()?;
    let mut font = ParsedFont::from_bytes(&bytes, 0, &mut vec![])?;
    let renumbered = |(letter, id): (&char, &u16)| Some((u32::from(*letter), kept.binary_search(id).ok()? as u16));
    font.codepoint_to_glyph = letters.iter().filter_map(renumbered).collect();
    // A subset is named by six capitals, which tell it from others of the same font.
    let hash = super::fingerprint(&bytes);
    let tag: String = (0..6).map(|at| char::from(b'A' + (hash >> (8 * at)) as u8 % 26)).collect();
    font.font_name = Some(format!("{tag}+{}", face.name));
    Some(font)
}
