//! What Typst sets without a word, and no one would print: boxes for missing letters, coarse pictures, and text
//! that a cut would go through.

use std::collections::BTreeMap;

use typst::layout::{Abs, Frame, FrameItem, Point, Size, Transform};
use typst::text::TextItem;
use typst::visualize::ImageKind;
use typst_layout::PagedDocument;

use super::world::Sandbox;

/// How near to its page's edge a card's text may come, in millimetres.
const LEAST_MARGIN: f64 = 1.5;

#[derive(Default)]
pub struct Findings {
    /// The letters that no font has.
    pub letters: Vec<char>,
    /// Each picture's pixels to the inch, where it stands largest.
    pub fineness: BTreeMap<String, f64>,
    /// The first line of text that runs off its page.
    pub stray: Option<String>,
}

fn is_on(page: Size, point: Point) -> bool {
    let margin = Abs::mm(LEAST_MARGIN);
    (margin..page.x - margin).contains(&point.x) && (margin..page.y - margin).contains(&point.y)
}

impl Findings {
    pub fn in_document(document: &PagedDocument, sandbox: &Sandbox) -> Self {
        let mut findings = Findings::default();
        for page in document.pages() {
            findings.frame(&page.frame, Transform::identity(), page.frame.size(), sandbox);
        }
        findings.letters.sort_unstable();
        findings.letters.dedup();
        findings
    }

    fn frame(&mut self, frame: &Frame, to_page: Transform, page: Size, sandbox: &Sandbox) {
        for (at, item) in frame.items() {
            let to_page = to_page.pre_concat(Transform::translate(at.x, at.y));
            match item {
                FrameItem::Group(group) => self.frame(&group.frame, to_page.pre_concat(group.transform), page, sandbox),
                FrameItem::Text(text) => {
                    self.text(text, sandbox);
                    let ends = [Abs::zero(), text.width()].map(|x| Point::with_x(x).transform(to_page));
                    if self.stray.is_none() && !text.text.trim().is_empty() && !ends.iter().all(|end| is_on(page, *end))
                    {
                        self.stray = Some(text.text.trim().to_owned());
                    }
                }
                FrameItem::Image(image, size, _) => {
                    if let ImageKind::Raster(raster) = image.kind()
                        && let Some(path) = sandbox.pictures.path_of(raster.data())
                    {
                        let scale = to_page.sx.get().hypot(to_page.ky.get());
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
