//! What Typst sets without a word, and no one would print: boxes for missing letters, and coarse pictures.

use std::collections::BTreeMap;

use typst::layout::{Frame, FrameItem};
use typst::text::TextItem;
use typst::visualize::ImageKind;
use typst_layout::PagedDocument;

use super::world::Sandbox;

#[derive(Default)]
pub struct Findings {
    /// The letters that no font has.
    pub letters: Vec<char>,
    /// Each picture's pixels to the inch, where it stands largest.
    pub fineness: BTreeMap<String, f64>,
}

impl Findings {
    pub fn in_document(document: &PagedDocument, sandbox: &Sandbox) -> Self {
        let mut findings = Findings::default();
        for page in document.pages() {
            findings.frame(&page.frame, 1.0, sandbox);
        }
        findings.letters.sort_unstable();
        findings.letters.dedup();
        findings
    }

    fn frame(&mut self, frame: &Frame, scale: f64, sandbox: &Sandbox) {
        for (_, item) in frame.items() {
            match item {
                FrameItem::Group(group) => {
                    let own = group.transform.sx.get().hypot(group.transform.ky.get());
                    self.frame(&group.frame, scale * own, sandbox);
                }
                FrameItem::Text(text) => self.text(text, sandbox),
                FrameItem::Image(image, size, _) => {
                    if let ImageKind::Raster(raster) = image.kind()
                        && let Some(path) = sandbox.pictures.path_of(raster.data())
                    {
                        let fineness = f64::from(raster.width()) / (size.x.to_inches() * scale);
                        let least = self.fineness.entry(path).or_insert(fineness);
                        *least = least.min(fineness);
                    }
                }
                _ => {}
            }
        }
    }

    fn text(&mut self, text: &TextItem, sandbox: &Sandbox) {
        for glyph in text.glyphs.iter().filter(|glyph| glyph.id == 0) {
            let cluster = text.text.get(glyph.range()).unwrap_or_default();
            // If each part is in some font, no one font has them all.
            let lacking = cluster.chars().find(|letter| !sandbox.has_letter(*letter));
            self.letters.extend(lacking.or(cluster.chars().next()));
        }
    }
}
