//! `game.typ`: what the design knows of the game.

use super::Project;
use crate::base::escape::typst as string;
use crate::book::theme::accents;
use crate::model::Game;

/// The phrases of the catalogue that the design uses. It knows each by the last part of its key.
const WORDS: [&str; 16] = [
    "book.chapter",
    "book.contents",
    "book.credits",
    "book.house_rules_for",
    "callout.note",
    "callout.tip",
    "callout.important",
    "callout.warning",
    "callout.caution",
    "list.colon",
    "print.part",
    "print.index",
    "print.see",
    "print.see_in_brackets",
    "print.address",
    "site.made_with",
];

pub fn add(project: &mut Project, game: &Game, is_for_press: bool) {
    let (settings, words) = (&game.settings, game.words());
    let mut picture = |path: &Option<String>| {
        path.iter().for_each(|path| project.link(path));
        optional(path.as_ref().map(|path| format!("/{path}")).as_deref())
    };
    let [logo, cover] = [&settings.theme.logo, &settings.theme.cover].map(&mut picture);
    let mut tag = settings.language.split('-');
    let language = tag.next().filter(|code| is_letters(code, 2..=3)).unwrap_or("und").to_ascii_lowercase();
    let phrase =
        |key: &'static str| format!("    {}: {},\n", key.rsplit('.').next().unwrap_or(key), string(words.word(key)));
    let phrases = WORDS.map(phrase).concat();
    let entries = [
        ("title", string(&settings.title)),
        ("summary", string(settings.summary.trim())),
        ("base", optional(game.base.as_ref().map(|base| base.settings.title.as_str()))),
        ("url", optional(settings.url.as_deref())),
        ("language", string(&language)),
        ("region", optional(tag.find(|code| is_letters(code, 2..=2)))),
        ("direction", if words.is_right_to_left() { "rtl" } else { "ltr" }.to_owned()),
        ("accent", format!("rgb({})", string(&accents(&settings.theme)[0]))),
        ("logo", logo),
        ("cover", cover),
        ("fonts", project.fonts()),
        ("press", is_for_press.to_string()),
        ("words", format!("(\n{phrases}  )")),
    ];
    let entries: String = entries.iter().map(|(name, value)| format!("  {name}: {value},\n")).collect();
    project.add("game.typ", format!("#let game = (\n{entries})\n"));
}

fn is_letters(code: &str, lengths: std::ops::RangeInclusive<usize>) -> bool {
    lengths.contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// A string, or `none`.
pub fn optional(text: Option<&str>) -> String {
    text.map_or_else(|| "none".to_owned(), string)
}
