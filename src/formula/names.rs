//! Ids, and the words that are made from them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, with apostrophes dropped and each other run of non-alphanumerics made one `_`.
pub fn to_id(name: &str) -> String {
    let composed: String;
    let name = if name.is_ascii() {
        name
    } else {
        composed = name.nfc().collect();
        &composed
    };
    let mut id = String::with_capacity(name.len());
    for c in name.chars().filter(|c| !matches!(c, '\'' | '’' | '‘' | 'ʼ')) {
        if c.is_ascii_alphanumeric() {
            id.push(c.to_ascii_lowercase());
        } else if !c.is_ascii() && (c.is_alphanumeric() || is_combining_mark(c)) {
            id.extend(c.to_lowercase());
        } else if !id.is_empty() && !id.ends_with('_') {
            id.push('_');
        }
    }
    id.truncate(id.trim_end_matches('_').len());
    id
}

pub fn capitalize(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// `quilted_coat` as `Quilted Coat`.
pub fn to_name(id: &str) -> String {
    const SMALL_WORDS: [&str; 10] = ["a", "an", "and", "in", "of", "on", "or", "per", "the", "to"];
    let words = id.split(['_', ' ']).filter(|word| !word.is_empty()).enumerate();
    let cased =
        words.map(|(at, word)| if at > 0 && SMALL_WORDS.contains(&word) { word.to_owned() } else { capitalize(word) });
    cased.collect::<Vec<_>>().join(" ")
}

/// `armor_class` as `Armor class`.
pub fn to_label(name: &str) -> String {
    capitalize(name.replace('_', " ").trim())
}
