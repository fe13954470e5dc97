//! The default templates and fonts, which `build.rs` puts in the binary.

/// Each file of `templates/`, by its path there.
const TEMPLATES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

pub const REGULAR_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Regular.otf"));
pub const BOLD_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Bold.otf"));
pub const ITALIC_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Italic.otf"));
/// What is typeset has these too.
pub const FURTHER_FONTS: [&[u8]; 5] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-BoldItalic.otf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/DejaVuSansMono.otf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/DejaVuSansMono-Bold.otf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/DejaVuSansMono-Oblique.otf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/DejaVuSansMono-BoldOblique.otf")),
];

/// The default files whose paths start with `prefix`.
pub fn defaults(prefix: &str) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    TEMPLATES.iter().copied().filter(move |(name, _)| name.starts_with(prefix))
}
