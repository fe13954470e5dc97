//! The faces that Typst may use: the game's, and then the built-in ones.

use typst::foundations::Bytes;
use typst::text::Font;

use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::embedded::{BOLD_FONT, FURTHER_FONTS, ITALIC_FONT, REGULAR_FONT};
use crate::base::{Text, escape};
use crate::model::Game;

const SERIF: &str = "Libertinus Serif";
const MONO: &str = "DejaVu Sans Mono";

pub struct Fonts {
    /// Of two that fit alike, Typst takes the earlier.
    pub faces: Vec<Font>,
    /// For each style, the families to try in turn, as a dictionary of Typst's.
    pub families: String,
}

fn read(game: &Game, path: &Text) -> Result<Font, Diagnostic> {
    Font::new(Bytes::new(game.assets[path.as_str()].read()?), 0).ok_or_else(|| {
        Diagnostic::error("font", &path.span, format!("`{path}` is not a font that can be typeset"))
            .with_hint("use a TrueType or OpenType file (.ttf or .otf)")
    })
}

/// The files that the settings name.
pub fn named(game: &Game) -> impl Iterator<Item = &Text> {
    let fonts = &game.settings.fonts;
    [&fonts.regular, &fonts.bold, &fonts.italic].into_iter().flatten().chain(&fonts.fallback)
}

impl Fonts {
    pub fn of(game: &Game, report: &mut Report) -> Option<Self> {
        let (named, errors, mut faces) = (&game.settings.fonts, report.errors(), vec![]);
        let mut family = |path: &Text| {
            let font = report.ok(read(game, path))?;
            let family = font.info().family.clone();
            faces.push(font);
            Some(family)
        };
        let [regular, bold, italic] =
            [&named.regular, &named.bold, &named.italic].map(|path| path.as_ref().and_then(&mut family));
        let fallback: Vec<String> = named.fallback.iter().filter_map(family).collect();
        let chain = |first: Option<&str>| {
            let own = first.into_iter().chain([regular.as_deref().unwrap_or(SERIF)]);
            let mut names: Vec<&str> = own.chain(fallback.iter().map(String::as_str)).chain([SERIF]).collect();
            names.dedup();
            names.into_iter().map(|name| escape::typst(name) + ", ").collect::<String>()
        };
        let [text, bold, italic, mono] = [None, bold.as_deref(), italic.as_deref(), Some(MONO)].map(chain);
        let families = format!("(text: ({text}), bold: ({bold}), italic: ({italic}), mono: ({mono}))");
        let built_in = [REGULAR_FONT, BOLD_FONT, ITALIC_FONT].into_iter().chain(FURTHER_FONTS);
        faces.extend(built_in.filter_map(|bytes| Font::new(Bytes::new(bytes), 0)));
        (report.errors() == errors).then_some(Fonts { faces, families })
    }
}
