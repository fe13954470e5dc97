//! Translates every entry of a game into Cyrillic letters, so that a word in Latin ones is a word that no translator can
//! reach. `tests/browser/pseudo.js` does the same for what scripts show.

use std::collections::BTreeMap;
use std::path::Path;

use lopdf::decode_text_string;
use walkdir::WalkDir;

use crate::pdf::Pdf;
use crate::support::{Project, WARDEN};
use crate::typeset::Typeset;

const LETTERS: &str = "абцдефгхийклмнопярстувшжыз";

/// The ends of what a translator leaves as it is.
const KEPT: [(&str, &str); 7] =
    [("{{", "}}"), ("{", "}"), ("](", ")"), ("[[", "]]"), ("[^", "]"), ("[!", "]"), ("<", ">")];

/// The names of formats, files and languages.
const ANY_LANGUAGE: [&str; 10] = ["PDF", "pdf", "CSV", "JSON", "Markdown", "rulebook", "md", "English", "qps", "QPS"];

fn marked(mut text: &str) -> String {
    let mut marked = String::new();
    while let Some(first) = text.chars().next() {
        let kept = KEPT.iter().find(|(open, _)| text.starts_with(open));
        if let Some(end) = kept.and_then(|(_, close)| Some(text.find(close)? + close.len())) {
            marked += &text[..end];
            text = &text[end..];
            continue;
        }
        match ('a'..='z').zip(LETTERS.chars()).find(|(latin, _)| first.eq_ignore_ascii_case(latin)) {
            Some((_, letter)) if first.is_uppercase() => marked.extend(letter.to_uppercase()),
            Some((_, letter)) => marked.push(letter),
            None => marked.push(first),
        }
        text = &text[first.len_utf8()..];
    }
    marked
}

/// With a space in place of each stretch from an `open` to its `close`.
fn without(text: &str, ends: &[(&str, &str)]) -> String {
    ends.iter().fold(text.to_owned(), |text, (open, close)| {
        let mut parts = text.split(open);
        let first = parts.next().unwrap_or_default();
        let rest = parts.map(|part| part.split_once(close).map_or(part, |(_, after)| after));
        [first].into_iter().chain(rest).collect::<Vec<_>>().join(" ")
    })
}

fn page_words(page: &str) -> String {
    let page = without(page, &[("<script", "</script>"), ("<style", "</style>")]);
    let mut words = without(&page, &[("<", ">")]);
    for attribute in [" title=\"", " alt=\"", " aria-label=\"", " placeholder=\"", "description\" content=\""] {
        words.extend(page.split(attribute).skip(1).flat_map(|rest| [" ", rest.split('"').next().unwrap()]));
    }
    without(&words, &[("&", ";")])
}

/// What is drawn, and a form's tooltips, options and values.
fn sheet_words(path: &Path) -> String {
    let pdf = Pdf::open(path);
    let mut words = pdf.pages();
    for widget in pdf.0.page_iter().flat_map(|page| pdf.widgets(page)) {
        words.extend(pdf.look(widget));
    }
    for field in pdf.fields().into_values().map(|id| pdf.0.get_dictionary(id).unwrap()) {
        let options = field.get_deref(b"Opt", &pdf.0).and_then(|options| options.as_array());
        let texts = options.into_iter().flatten().chain(field.get(b"TU"));
        words.extend(texts.map(|text| decode_text_string(text).unwrap()));
    }
    words.join(" ")
}

/// `None` for a file that is for programs.
fn words_in(path: &Path) -> Option<String> {
    let text = || std::fs::read_to_string(path).unwrap();
    Some(match path.extension()?.to_str()? {
        "html" => page_words(&text()),
        "md" => page_words(&without(&text(), &[("](", ")"), ("[^", "]"), ("[!", "]")])),
        "css" => text().split("content: \"").skip(1).flat_map(|rest| rest.split('"').next()).map(unescaped).collect(),
        "pdf" if path.ancestors().any(|folder| folder.ends_with("sheets")) || path.ends_with("form.pdf") => {
            sheet_words(path)
        }
        "pdf" => Typeset::open(path).text(),
        _ => return None,
    })
}

fn unescaped(string: &str) -> String {
    let mut parts = string.split('\\');
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.trim_start_matches(|c: char| c.is_ascii_hexdigit()));
    [first].into_iter().chain(rest).flat_map(|part| [part, " "]).collect()
}

#[test]
fn no_page_or_pdf_has_a_word_that_a_translator_cannot_reach() {
    let project = Project::copy_of("tests/games/every-word");
    project.copy_in(WARDEN, "warden");
    project.translate_with("game", "qps", |entry| {
        (!entry.context.starts_with("grammar.")).then(|| marked(&entry.original))
    });
    project.build();
    // A player's own words are nobody's to translate.
    let own_words = ["Tam", "Half a giant", "Left school early"].into_iter();
    let player = own_words.fold(project.read("game/characters/tam.yaml"), |file, it| file.replace(it, &marked(it)));
    project.write("player.yaml", player + "wounds: 99\n");
    let form = ["sheet", "game", "player.yaml", "--fillable", "--language", "qps", "-o", "out/game/qps/form.pdf"];
    assert!(project.run(&form).stderr.contains("warning[overspent]"));

    let (mut unmarked, mut read) = (BTreeMap::new(), vec![]);
    for file in WalkDir::new(project.path("out/game/qps")).sort_by_file_name().into_iter().map(Result::unwrap) {
        let Some(words) = words_in(file.path()) else { continue };
        let name = file.file_name().to_string_lossy().into_owned();
        assert!(name.ends_with(".css") || words.contains(|c| LETTERS.contains(c)), "nothing was read of {name}");
        let latin = words.split(|c: char| !c.is_ascii_alphabetic());
        for word in latin.filter(|word| word.len() > 1 && !ANY_LANGUAGE.contains(word)) {
            unmarked.entry(word.to_owned()).or_insert(name.clone());
        }
        read.push(name);
    }
    assert_eq!(unmarked, BTreeMap::new());
    for name in [
        "house-rules.html",
        "builder.html",
        "rulebook.md",
        "rulebook.pdf",
        "weapons.pdf",
        "screen.pdf",
        "tam.pdf",
        "form.pdf",
    ] {
        assert!(read.iter().any(|file| file == name), "{name} is not among {read:?}");
    }
}
