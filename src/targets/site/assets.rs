//! The site's styles, scripts and fonts.

use super::Frame;
use crate::base::diagnostic::Report;
use crate::base::{Files, embedded};
use crate::script::{styles_with_words, with_words};

/// Each of these folders becomes one file.
const STYLES: &str = "site/styles/";
const SCRIPTS: &str = "site/scripts/";

const FONTS: [(&str, &[u8]); 3] = [
    ("site/fonts/LibertinusSerif-Regular.otf", embedded::REGULAR_FONT),
    ("site/fonts/LibertinusSerif-Bold.otf", embedded::BOLD_FONT),
    ("site/fonts/LibertinusSerif-Italic.otf", embedded::ITALIC_FONT),
];

/// Any other file of `templates/site/` that is no page is copied as it is.
pub fn render(frame: &Frame, report: &mut Report) -> Files {
    let (game, mut files) = (frame.book().game(), Files::default());
    files.add("site/style.css", styles_with_words(game, &game.bundle(STYLES)), None, report);
    files.add("site/script.js", format!("\"use strict\";\n{}", with_words(game, &game.bundle(SCRIPTS))), None, report);
    let is_page = |name: &str| name.ends_with(".html") || name.ends_with(".xml");
    let is_bundled = |name: &str| name.starts_with(STYLES) || name.starts_with(SCRIPTS);
    for (path, file) in game.templates_where(|name| name.starts_with("site/") && !is_page(name) && !is_bundled(name)) {
        files.add(path, file.whole().to_string(), Some(&file.span(0..0)), report);
    }
    FONTS.into_iter().for_each(|(path, bytes)| files.add(path, bytes, None, report));
    files
}
