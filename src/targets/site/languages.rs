//! The way from a page to the same page in each of the game's languages.

use crate::model::Game;
use crate::template::context::{list, object, safe};
use crate::translation::own_name;

/// `game.languages`, with the game's own first. It is empty for a game that has no translation.
pub fn context(game: &Game) -> tera::Value {
    let (languages, here) = (&game.languages, &game.settings.language);
    let folder = |code: &String| if *code == languages.original { String::new() } else { format!("{code}/") };
    let up = if *here == languages.original { "" } else { "../" };
    let top = game.settings.url.as_deref().and_then(|url| url.strip_suffix(&folder(here)));
    let codes = languages.others.first().map(|_| &languages.original).into_iter().chain(&languages.others);
    list(codes.map(|code| {
        object([
            ("code", code.as_str().into()),
            ("name", own_name(code).into()),
            ("is_current", (code == here).into()),
            ("folder", safe(&format!("{up}{}", folder(code)))),
            ("url", top.map(|top| format!("{top}{}", folder(code))).into()),
        ])
    }))
}
