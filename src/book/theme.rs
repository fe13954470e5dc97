//! A game's colours, moved as far as it takes for text in them to be read.

use crate::model::Theme;

type Colour = [u8; 3];

const DEFAULT_ACCENT: Colour = [0x8a, 0x2b, 0x1d];
/// Light, then dark. Each leaves a little less contrast than the paper, desk and panels of `site/styles/1-theme.css`.
const BACKGROUNDS: [Colour; 2] = [[0xe6, 0xdc, 0xc6], [0x3a, 0x34, 0x2e]];
/// What WCAG asks of text at level AA.
const CONTRAST: f64 = 4.5;

/// The accent of the light theme and of the dark, as CSS.
pub fn accents(theme: &Theme) -> [String; 2] {
    let accent = theme.accent.unwrap_or(DEFAULT_ACCENT);
    let light = legible(accent, BACKGROUNDS[0], [0; 3]);
    // Mixing in a brighter form of the colour, and not plain white, keeps it from turning grey.
    let peak = accent.into_iter().max().unwrap_or_default().max(1);
    let bright = accent.map(|part| (140 + 115 * u32::from(part) / u32::from(peak)) as u8);
    let dark = legible(theme.accent_dark.unwrap_or(mix(accent, bright, 0.75)), BACKGROUNDS[1], [255; 3]);
    [light, dark].map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"))
}

fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    [0, 1, 2].map(|at| (f64::from(from[at]) * (1.0 - share) + f64::from(to[at]) * share).round() as u8)
}

fn legible(colour: Colour, background: Colour, towards: Colour) -> Colour {
    let is_legible = |colour: &Colour| {
        let [text, paper] = [*colour, background].map(|colour| luminance(colour) + 0.05);
        text.max(paper) / text.min(paper) >= CONTRAST
    };
    (0..50).map(|step| mix(colour, towards, f64::from(step) / 50.0)).find(is_legible).unwrap_or(towards)
}

fn luminance(colour: Colour) -> f64 {
    let linear = |part: f64| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
    let [red, green, blue] = colour.map(|part| linear(f64::from(part) / 255.0));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
