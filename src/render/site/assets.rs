//! The site's styles, scripts and fonts.

use super::Frame;
use crate::diagnostic::Report;
use crate::render::{Files, embedded};

/// The files of each folder are joined into one, in the order of their names.
const BUNDLES: [(&str, &str); 2] = [("site/styles/", "site/style.css"), ("site/scripts/", "site/script.js")];

const FONTS: [(&str, &[u8]); 3] = [
    ("site/fonts/LibertinusSerif-Regular.otf", embedded::REGULAR_FONT),
    ("site/fonts/LibertinusSerif-Bold.otf", embedded::BOLD_FONT),
    ("site/fonts/LibertinusSerif-Italic.otf", embedded::ITALIC_FONT),
];

/// Any other file of `templates/site/` that is no page is copied as it is.
pub fn render(frame: &Frame, report: &mut Report) -> Files {
    let is_asset = |name: &str| name.starts_with("site/") && !name.ends_with(".html") && !name.ends_with(".xml");
    let mut sources = embedded::templates(frame.book.game(), is_asset);
    sources.sort_by(|(a, _), (b, _)| a.cmp(b));
    let mut files = Files::default();
    for (folder, path) in BUNDLES {
        let parts = sources.extract_if(.., |(name, _)| name.starts_with(folder));
        files.add(path, parts.map(|(_, file)| file.whole().to_string() + "\n").collect::<String>(), None, report);
    }
    for (path, file) in sources {
        files.add(path, file.whole().to_string(), Some(&file.span(0..0)), report);
    }
    FONTS.into_iter().for_each(|(path, bytes)| files.add(path, bytes, None, report));
    files
}
