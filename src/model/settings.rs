//! `game.yaml`.

use std::collections::BTreeMap;

use super::parts::{Part, read_parts};
use super::print::{Cards, Print, names, read_cards, read_print};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::base::{Span, Text};
use crate::source::{Keys, Node};

/// The newest format that this compiler reads.
const FORMAT: u64 = 1;

#[derive(Default)]
pub struct Settings {
    pub title: String,
    /// Its former titles.
    pub was: Vec<String>,
    pub summary: String,
    /// Markdown.
    pub credits: Option<Text>,
    pub language: String,
    /// Where the site is published, ending in `/`.
    pub url: Option<String>,
    pub parts: Vec<Part>,
    pub theme: Theme,
    pub fonts: Fonts,
    pub print: Option<Print>,
    pub cards: Vec<Cards>,
    pub handouts: Vec<Text>,
    /// The start of `game.yaml`.
    pub span: Option<Span>,
}

#[derive(Default)]
pub struct Theme {
    /// Red, green and blue.
    pub accent: Option<[u8; 3]>,
    pub accent_dark: Option<[u8; 3]>,
    /// Keys of the game's assets.
    pub logo: Option<String>,
    pub cover: Option<String>,
}

/// Each is a key of the game's assets, where it was written.
#[derive(Default)]
pub struct Fonts {
    pub regular: Option<Text>,
    pub bold: Option<Text>,
    pub italic: Option<Text>,
    pub fallback: Vec<Text>,
}

/// Comes before all else, since a newer format may mean anything.
pub fn check_format(game: &Node) -> Result<(), Diagnostic> {
    let hint = format!("start game.yaml with `format: {FORMAT}`");
    game.entries("`format` and `title`")?;
    let Some(format) = game.get("format") else {
        return Err(
            Diagnostic::error("format", game.span(), "the game does not say which format it is in").with_hint(hint)
        );
    };
    match format.scalar("a format number")?.parse::<u64>() {
        Ok(1..=FORMAT) => Ok(()),
        Ok(newer) if newer > FORMAT => {
            let message = format!("this game is in format {newer}, which is newer than this Rulesmith knows");
            Err(Diagnostic::error("format", format.span(), message)
                .with_hint(format!("update Rulesmith; this version reads up to format {FORMAT}")))
        }
        _ => Err(format.mismatch("a format number").with_hint(hint)),
    }
}

type Assets = BTreeMap<String, crate::base::Asset>;

pub fn read_settings(game: &Node, assets: &Assets, report: &mut Report) -> Settings {
    let known = [
        "format", "title", "was", "summary", "credits", "language", "extends", "url", "parts", "theme", "fonts",
        "print", "cards", "handouts",
    ];
    let Some(keys) = game.keys("game.yaml", &known, report) else { return Settings::default() };
    keys.require("title", &Text::spelled_at(game.span().clone(), "game.yaml"), "add `title: My Game`", report);
    let theme =
        keys.get("theme").and_then(|node| node.keys("`theme`", &["accent", "accent_dark", "logo", "cover"], report));
    let fonts =
        keys.get("fonts").and_then(|node| node.keys("`fonts`", &["regular", "bold", "italic", "fallback"], report));
    let is_language = |tag: &str| {
        tag.split('-').all(|part| (1..=8).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphanumeric()))
    };
    let is_address =
        |url: &str| (url.starts_with("https://") || url.starts_with("http://")) && !url.contains([' ', '?', '#']);
    Settings {
        title: keys.string("title", report).unwrap_or_default(),
        was: (keys.get("was").map(Node::items).unwrap_or_default().iter())
            .filter_map(|title| Some(title.prose(report)?.trim().to_owned()))
            .collect(),
        summary: keys.string("summary", report).unwrap_or_default(),
        credits: keys.prose("credits", report).map(|text| crate::base::without_comments(text, report)),
        language: patterned(&keys, "language", is_language, "a language code such as `en` or `pt-BR`", report)
            .unwrap_or_else(|| "en".to_owned()),
        url: patterned(&keys, "url", is_address, "an address such as `https://example.org/my-game/`", report)
            .map(|url| format!("{}/", url.trim_end_matches('/'))),
        parts: keys.get("parts").map_or_else(Vec::new, |parts| read_parts(parts, report)),
        print: read_print(&keys, report),
        cards: read_cards(&keys, report),
        handouts: keys.get("handouts").map_or_else(Vec::new, |node| names(node, "a file in handouts/", report)),
        span: Some(game.span().file.span(0..0)),
        theme: theme.map_or_else(Theme::default, |theme| {
            let [accent, accent_dark] = ["accent", "accent_dark"].map(|key| report.ok(colour(theme.given(key)?)));
            let [logo, cover] =
                ["logo", "cover"].map(|key| Some(report.ok(asset(theme.get(key)?, assets))?.to_string()));
            Theme { accent, accent_dark, logo, cover }
        }),
        fonts: fonts.map_or_else(Fonts::default, |fonts| {
            let [regular, bold, italic] =
                ["regular", "bold", "italic"].map(|key| report.ok(asset(fonts.get(key)?, assets)));
            let fallback = fonts.get("fallback").map(Node::items).unwrap_or_default();
            Fonts {
                regular,
                bold,
                italic,
                fallback: fallback.iter().filter_map(|font| report.ok(asset(font, assets))).collect(),
            }
        }),
    }
}

fn patterned(keys: &Keys, key: &str, fits: impl Fn(&str) -> bool, wanted: &str, report: &mut Report) -> Option<String> {
    let node = keys.get(key)?;
    let text = node.scalar(wanted).and_then(|text| {
        if fits(text) {
            Ok(text.to_string())
        } else {
            Err(node.mismatch(wanted).with_hint("correct it, or leave it out"))
        }
    });
    report.ok(text)
}

fn colour(node: &Node) -> Result<[u8; 3], Diagnostic> {
    let digits = node.scalar("a colour")?.trim_start_matches('#');
    let digits: String =
        if digits.len() == 3 { digits.chars().flat_map(|c| [c, c]).collect() } else { digits.to_owned() };
    let is_hex = digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit());
    let [_, rgb @ ..] =
        u32::from_str_radix(&digits, 16).ok().filter(|_| is_hex).map(u32::to_be_bytes).ok_or_else(|| {
            node.mismatch("a colour")
                .with_hint("write six hex digits in quotes, since `#` starts a comment: \"#8a2b1d\"")
        })?;
    Ok(rgb)
}

fn asset(node: &Node, assets: &Assets) -> Result<Text, Diagnostic> {
    let written = node.scalar("a file in assets/")?;
    let path = crate::source::composed(written.replace('\\', "/").trim_start_matches("./"));
    let found = [format!("assets/{path}"), path].into_iter().find(|path| assets.contains_key(path));
    found.map(|path| Text::spelled_at(written.span.clone(), &path)).ok_or_else(|| {
        Diagnostic::error("missing-file", &written.span, format!("there is no `{written}` in assets/"))
            .with_hint(did_you_mean(written, assets.keys()))
    })
}
