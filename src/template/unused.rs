//! Finds the files of a game's `templates/` that have no effect, as one with a misspelt name has none.

use std::collections::BTreeMap;

use super::hooks::Hooks;
use super::scan::Scanned;
use super::{Dialect, has_tags};
use crate::base::diagnostic::Diagnostic;
use crate::base::suggest::nearest;
use crate::base::{Text, embedded};
use crate::model::Game;

/// The defaults that belong to no one game.
const FIXED: [&str; 3] = ["front/", "serve/", "starter/"];
/// The folders whose files are all joined into one.
const JOINED: [&str; 5] = ["site/styles/", "site/scripts/", "builder/styles/", "builder/scripts/", "builder/controls/"];

fn replaceable() -> impl Iterator<Item = &'static str> {
    embedded::defaults("").map(|(name, _)| name).filter(|name| !FIXED.iter().any(|folder| name.starts_with(folder)))
}

/// Whether an output takes the file with no tag that asks for it.
fn is_taken(name: &str) -> bool {
    let is_page = name.ends_with(".html") || name.ends_with(".xml");
    replaceable().any(|default| default == name)
        || JOINED.iter().any(|folder| name.starts_with(folder))
        || name.starts_with(super::EXPORTS)
        || (name.starts_with("site/") && !is_page)
        || (name.starts_with("form/") && name.ends_with(".js"))
}

pub fn unused_templates(game: &Game) -> Vec<Diagnostic> {
    let layouts: Vec<String> = game.sheets.iter().filter_map(|sheet| game.own_layout(sheet.kind)).collect();
    let is_imported = |name: &str| {
        let (designs, own) = (game.templates.iter(), name.rsplit('/').next().unwrap_or(name));
        let mut others = designs.filter(|(other, _)| other.starts_with("print/") && *other != name);
        name.starts_with("print/") && others.any(|(_, file)| file.text.contains(own))
    };
    let is_taken = |name: &str| is_taken(name) || layouts.iter().any(|layout| layout == name) || is_imported(name);
    if game.templates.keys().all(|name| is_taken(name)) {
        return vec![];
    }
    let scan = |text: Text, name: &str| {
        Scanned::new(text, if name.ends_with(".md") { Dialect::Markdown } else { Dialect::Html }, Hooks::None)
    };
    let mut unread: Vec<Scanned> = texts(game).into_iter().map(|text| scan(text, ".md")).collect();
    let mut unused = BTreeMap::new();
    for (name, file) in &game.templates {
        let template = scan(file.whole(), name);
        if is_taken(name) { unread.push(template) } else { drop(unused.insert(name.as_str(), template)) }
    }
    let mut homes: BTreeMap<String, &str> = BTreeMap::new();
    for (name, template) in &unused {
        homes.extend(template.components_after("component").map(|component| (component.to_owned(), *name)));
    }
    while let Some(template) = unread.pop() {
        let called = template.components_after("<").filter_map(|component| homes.get(component).copied());
        for name in template.files().map(|(name, _)| name).chain(called) {
            unread.extend(unused.remove(name));
        }
    }
    // What only the original game uses is no slip of a variant's.
    let is_inherited = |name: &str| {
        let original = game.base.as_ref().and_then(|base| base.templates.get(name));
        original.is_some_and(|original| original.path == game.templates[name].path)
    };
    unused.retain(|name, _| !is_inherited(name) && !name.ends_with("README.md"));
    let warn = |(name, template): (&str, Scanned)| {
        Diagnostic::warning("unused-file", &template.source.locate(0..0), "nothing uses this template")
            .with_hint(hint(name))
    };
    unused.into_iter().map(warn).collect()
}

fn hint(name: &str) -> String {
    let file_name = |path: &str| path.rsplit('/').next().unwrap_or_default().to_lowercase();
    let (folder, _) = name.rsplit_once('/').unwrap_or_default();
    let beside = || {
        let defaults = replaceable().map(|default| default.rsplit_once('/').unwrap_or(("", default)));
        defaults.filter(move |(other, _)| *other == folder).map(|(_, default)| default)
    };
    let stem = |name: &str| name.split('.').next().unwrap_or_default().to_owned();
    // A shared folder and ending would make any two names look alike.
    let near = nearest(&stem(&file_name(name)), beside().map(stem))
        .and_then(|near| beside().find(|default| stem(default) == near))
        .map(|near| if folder.is_empty() { near.to_owned() } else { format!("{folder}/{near}") })
        .or_else(|| replaceable().find(|default| file_name(default) == file_name(name)).map(str::to_owned));
    match near {
        _ if FIXED.iter().any(|folder| name.starts_with(folder)) => {
            "no game can replace this one; remove it".to_owned()
        }
        _ if folder == "sheets" => "name it for a kind that has `sheet: true`, as in `sheets/ships.yaml`".to_owned(),
        _ if nearest(folder, ["exports"]).is_some() => "did you mean to call its folder `exports`?".to_owned(),
        Some(near) => format!("did you mean to call it `templates/{near}`?"),
        None if name.ends_with(".typ") => {
            "give it the path of a default in `templates/print/`, or import it in one".to_owned()
        }
        None if name.ends_with(".css") => "styles go in `templates/site/styles/`".to_owned(),
        None if name.ends_with(".js") => "scripts go in `templates/site/scripts/`".to_owned(),
        None => format!("give it the path of a default template, or take it in with `{{% include \"{name}\" %}}`"),
    }
}

/// Every text of the game that is a template.
fn texts(game: &Game) -> Vec<Text> {
    let mut texts: Vec<Text> = game.chapters.values().map(|chapter| chapter.text.clone()).collect();
    texts.extend(game.handouts.iter().map(|handout| handout.text.clone()));
    texts.extend(game.drafts.values().cloned());
    texts.extend(game.examples.iter().map(|example| example.text.clone()));
    texts.extend(game.settings.credits.clone());
    texts.extend(crate::model::prose::record_prose(&game.world).into_iter().flat_map(|prose| prose.texts));
    texts.retain(|text| has_tags(text));
    texts
}
