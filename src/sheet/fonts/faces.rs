//! A font file as the faces that a sheet is set in. A variable font gives an instance for each style.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock, OnceLock};

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::whole_font;
use allsorts::tables::{Fixed, FontTableProvider};
use allsorts::variations;
use rustybuzz::{Face as Shaper, Variation};

use crate::base::Text;
use crate::base::diagnostic::Diagnostic;
use crate::base::embedded::{BOLD_FONT, ITALIC_FONT, REGULAR_FONT};
use crate::model::Game;
use crate::sheet::layout::Style;

type FontBytes = Arc<Cow<'static, [u8]>>;

self_cell::self_cell!(
    struct Parsed {
        owner: FontBytes,
        #[covariant]
        dependent: Shaper,
    }
);

pub struct Face {
    parsed: Parsed,
    /// Where it stands on each axis of a variable font, unless that is the file's default.
    position: Vec<Variation>,
    /// Made when it is first embedded, as a fallback may have tens of thousands of letters.
    instance: OnceLock<Option<Vec<u8>>>,
    pub name: String,
    /// Where a game named it.
    pub source: Option<Text>,
}

pub static BUILT_IN: LazyLock<Vec<Arc<Face>>> = LazyLock::new(|| {
    let face = |(bytes, style): (&'static [u8], &str)| {
        let face = Face::new(Arc::new(bytes.into()), vec![], format!("LibertinusSerif-{style}"), None);
        face.expect("the built-in fonts are sound")
    };
    [(REGULAR_FONT, "Regular"), (BOLD_FONT, "Bold"), (ITALIC_FONT, "Italic")].map(face).into()
});

pub fn unusable(source: Option<&Text>) -> Diagnostic {
    let name = source.map_or("the built-in font", |path| path.as_str());
    let problem = Diagnostic::unplaced("font", format!("`{name}` is not a font that a sheet can use"))
        .with_hint("use a TrueType or OpenType file (.ttf or .otf) with outlines");
    source.into_iter().fold(problem, |problem, path| problem.at(&path.span))
}

/// A font that is packed for the web, as the plain font that it holds.
fn unpacked(file: Vec<u8>) -> Option<Vec<u8>> {
    if !file.starts_with(b"wOF") {
        return Some(file);
    }
    let data = ReadScope::new(&file).read::<FontData>().ok()?;
    let tables = data.table_provider(0).ok()?;
    whole_font(&tables, &tables.table_tags()?).ok()
}

/// Where `style` lies on the axes of a variable font, unless that is its default.
fn position(font: &Shaper, style: Style) -> Vec<Variation> {
    let (mut position, mut is_default) = (vec![], true);
    for axis in font.variation_axes() {
        let wanted = match (&axis.tag.to_bytes(), style) {
            (b"wght", Style::Bold) => 700.0,
            (b"wght", _) => 400.0,
            (b"ital", Style::Italic) => 1.0,
            (b"slnt", Style::Italic) => -12.0,
            _ => axis.def_value,
        };
        let value = wanted.max(axis.min_value).min(axis.max_value);
        is_default &= value == axis.def_value;
        position.push(Variation { tag: axis.tag, value });
    }
    if is_default { vec![] } else { position }
}

impl Face {
    fn new(bytes: FontBytes, position: Vec<Variation>, name: String, source: Option<Text>) -> Option<Arc<Self>> {
        let parsed = Parsed::try_new(bytes, |bytes| {
            let mut shaper = Shaper::from_slice(bytes, 0).filter(|font| font.tables().cmap.is_some()).ok_or(())?;
            shaper.set_variations(&position);
            Ok::<_, ()>(shaper)
        });
        Some(Arc::new(Face { parsed: parsed.ok()?, position, instance: OnceLock::new(), name, source }))
    }

    /// The regular, bold and italic faces of a file in the game's assets. Those that are alike are one.
    pub fn styles(game: &Game, path: &Text) -> Result<Vec<Arc<Face>>, Diagnostic> {
        let refused = || unusable(Some(path));
        let bytes: FontBytes = Arc::new(unpacked(game.assets[path.as_str()].read()?).ok_or_else(refused)?.into());
        let stem = path.rsplit('/').next().and_then(|file| file.split('.').next()).unwrap_or_default();
        let name: String = stem.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect();
        let face = |position| Face::new(bytes.clone(), position, name.clone(), Some(path.clone())).ok_or_else(refused);
        let (default, mut faces) = (face(vec![])?, vec![]);
        for style in [Style::Regular, Style::Bold, Style::Italic] {
            let position = position(default.shaper(), style);
            let alike = faces.iter().chain([&default]).find(|face| face.position == position).cloned();
            faces.push(alike.map_or_else(|| face(position), Ok)?);
        }
        Ok(faces)
    }

    pub fn shaper(&self) -> &Shaper<'_> {
        self.parsed.borrow_dependent()
    }

    pub fn glyph(&self, c: char) -> Option<u16> {
        self.shaper().glyph_index(c).map(|id| id.0).filter(|id| *id != 0)
    }

    /// The file to embed. `None` if a variable font is too damaged to give the instance.
    pub fn file(&self) -> Option<&[u8]> {
        let bytes: &[u8] = self.parsed.borrow_owner();
        if self.position.is_empty() {
            return Some(bytes);
        }
        let instance = || {
            let position: Vec<Fixed> = self.position.iter().map(|axis| Fixed::from(axis.value)).collect();
            let data = ReadScope::new(bytes).read::<FontData>().ok()?;
            Some(variations::instance(&data.table_provider(0).ok()?, &position).ok()?.0)
        };
        self.instance.get_or_init(instance).as_deref()
    }
}
