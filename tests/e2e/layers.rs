//! Holds the folders of `src/` in layers, so that no two come to import each other.

use crate::support::{in_repository, rust_sources};

/// Each may name only those before it.
#[rustfmt::skip]
const LAYERS: [&str; 19] = [
    "base", "source", "language", "translation", "formula", "words", "model", "prose", "script", "template", "book",
    "sheet", "print", "targets", "output", "pipeline", "api", "lsp", "cli",
];

/// They stand above all layers.
const ROOTS: [&str; 3] = ["lib", "main", "fuzz"];

fn first_word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}

/// The first name of the path that `text` starts with, or of each path in its braces.
fn first_names(text: &str) -> Vec<&str> {
    if !text.starts_with('{') {
        return vec![first_word(text)];
    }
    let (mut names, mut depth) = (vec![], 0);
    for (at, mark) in text.match_indices(['{', '}', ',']) {
        depth += i32::from(mark == "{") - i32::from(mark == "}");
        match depth {
            0 => break,
            1 if mark != "}" => names.push(first_word(&text[at + 1..])),
            _ => {}
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// What the file at `path`, inside `src/`, takes from the crate's root although its layer may not.
fn trespasses<'a>(path: &str, code: &'a str) -> Vec<&'a str> {
    let layer = first_word(path);
    let own = LAYERS.iter().position(|known| *known == layer).unwrap_or_else(|| panic!("add `{layer}` to LAYERS"));
    let depth = path.trim_end_matches("/mod.rs").split('/').count();
    let ways_to_root = ["crate::".to_owned(), "super::".repeat(depth)];
    let paths = ways_to_root.iter().flat_map(|way| code.match_indices(way.as_str()));
    let names = paths.flat_map(|(at, way)| first_names(&code[at + way.len()..]));
    // The root exports those two from `base`.
    names.filter(|name| !LAYERS[..=own].contains(name) && !["Diagnostic", "Severity"].contains(name)).collect()
}

#[test]
fn each_layer_names_only_earlier_ones() {
    let mut found = vec![];
    for (path, code) in rust_sources().iter().filter(|(path, _)| !ROOTS.contains(&first_word(path))) {
        found.extend(trespasses(path, code).into_iter().map(|name| format!("src/{path} names crate::{name}")));
    }
    assert!(found.is_empty(), "the order is {LAYERS:?}, but:\n{}", found.join("\n"));
}

#[test]
fn each_layer_is_in_the_sources() {
    for layer in LAYERS {
        let places = [format!("src/{layer}.rs"), format!("src/{layer}/mod.rs")];
        assert!(places.iter().any(|place| in_repository(place).exists()), "there is no `{layer}`");
    }
}

#[test]
fn a_later_layer_is_seen_however_it_is_named() {
    let code = "use crate::{base::{a, cli}, book::{b, c}, output,};\nuse super::super::sheet;\nuse super::load;\n\
                fn f() { crate::targets::render(crate::formula::X, crate::Game) }";
    assert_eq!(trespasses("model/kinds.rs", code), ["book", "output", "targets", "Game", "sheet"]);
    assert_eq!(trespasses("model/mod.rs", "use super::{base, cli};"), ["cli"]);
}
