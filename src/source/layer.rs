//! Reads the files of one game's folder, each by the part that its path gives it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::delimited::count_cells;
use super::listing::{Listing, displaced, is_numbered, misplaced_translation, unused};
use super::salvage::parse_or_salvage;
use super::yaml_survey::count_nodes;
use super::{Node, Room, composed, text_of};
use crate::base::diagnostic::{Diagnostic, Report, map_reporting};
use crate::base::{Asset, SourceFile, Span};

/// One game folder. A variant is its own layer on top of those that it extends.
#[derive(Clone, Default)]
pub struct Layer {
    /// That of its folder.
    pub name: String,
    pub game: Vec<Node>,
    pub model: Vec<Node>,
    pub rules: Vec<Node>,
    pub examples: Vec<Node>,
    /// Each file with the kind that it is named for.
    pub data: Vec<(String, DataFile)>,
    /// Each file with its name, less the ending.
    pub characters: Vec<(String, Node)>,
    /// The Markdown directly in `book/`, by file name.
    pub chapters: BTreeMap<String, Arc<SourceFile>>,
    /// The Markdown in folders of `book/`, by path inside `book/`. It may be private notes, so it is not yet read.
    pub filed: BTreeMap<String, Asset>,
    /// The other files of `book/`, by path inside the game.
    pub attachments: BTreeMap<String, Asset>,
    /// The Markdown in `handouts/`, by name less the ending. It is read only if the settings list it.
    pub handouts: BTreeMap<String, Asset>,
    /// By path inside `templates/`.
    pub templates: BTreeMap<String, Arc<SourceFile>>,
    /// The `.po` files, by name less the ending.
    pub translations: BTreeMap<String, Asset>,
    /// Files beside `game.yaml` that could hold records, but are no part of the game.
    pub strays: Vec<PathBuf>,
    /// Pictures and fonts, by path inside the game.
    pub assets: BTreeMap<String, Asset>,
    /// That of all the layers, for the files that are read later.
    pub room: Arc<Room>,
}

#[derive(Clone)]
pub enum DataFile {
    Yaml(Node),
    /// CSV or TSV. Unparsed, since finding its header takes the model.
    Csv(Arc<SourceFile>),
    /// Unread, since it may only be what the other files were saved from.
    Workbook(Asset),
}

impl DataFile {
    pub fn start(&self) -> Span {
        match self {
            DataFile::Yaml(node) => node.span().file.span(0..0),
            DataFile::Csv(file) => file.span(0..0),
            DataFile::Workbook(file) => file.span(),
        }
    }
}

/// What a file's path makes it. Each holds the name by which its layer knows it.
enum Role {
    Yaml(fn(&mut Layer) -> &mut Vec<Node>),
    Records(String),
    Character(String),
    Table(String),
    Chapter(String),
    Template(String),
    Workbook(String),
    Unread(fn(&mut Layer) -> &mut BTreeMap<String, Asset>, String),
}

impl Role {
    fn is_yaml(&self) -> bool {
        matches!(self, Role::Yaml(_) | Role::Records(_) | Role::Character(_))
    }

    fn is_text(&self) -> bool {
        !matches!(self, Role::Workbook(_) | Role::Unread(..))
    }
}

/// `copies` is how many games hold this layer: its own, and each variant above it. `None` if there is no `room` for it.
pub fn read_layer(
    listing: Listing,
    real: &Path,
    room: &Arc<Room>,
    copies: usize,
    report: &mut Report,
) -> Option<Layer> {
    let name = real.file_name().map_or("game".into(), |name| composed(&name.to_string_lossy()));
    let mut layer =
        Layer { name, strays: listing.strays, handouts: listing.handouts, room: room.clone(), ..Layer::default() };
    let files = listing.files.into_iter().filter_map(|(name, file)| Some((role_of(name, &file, report)?, file)));
    let (texts, others): (Vec<_>, Vec<_>) = files.partition(|(role, _)| role.is_text());
    let sizes = texts.iter().map(|(_, file)| (file.size(), file.span()));
    report.ok(take_smallest_first(sizes, |bytes| room.take_text(bytes * copies as u64)))?;
    let texts = map_reporting(texts, report, |(role, file), report| {
        let text = report.ok(text_of(&file))?;
        let nodes = match role {
            Role::Table(_) => count_cells(&text.text),
            _ if role.is_yaml() => report.ok(count_nodes(&text))?,
            _ => 0,
        };
        Some((role, text, nodes))
    });
    let texts: Vec<_> = texts.into_iter().flatten().collect();
    let counts = texts.iter().map(|(_, text, nodes)| (*nodes, text.span(0..0)));
    report.ok(take_smallest_first(counts, |nodes| room.take_nodes(nodes * copies)))?;
    let parsed = map_reporting(texts, report, |(role, text, nodes), report| {
        let node = role.is_yaml().then(|| parse_or_salvage(&text, nodes, room, report)).flatten();
        (role, text, node)
    });
    for file in parsed {
        match file {
            (Role::Yaml(part), _, Some(node)) => part(&mut layer).push(node),
            (Role::Records(kind), _, Some(node)) => layer.data.push((kind, DataFile::Yaml(node))),
            (Role::Character(name), _, Some(node)) => layer.characters.push((name, node)),
            (Role::Table(kind), text, _) => layer.data.push((kind, DataFile::Csv(text))),
            (Role::Chapter(name), text, _) => {
                report.extend(layer.chapters.insert(name, text).map(|twin| displaced(&twin.span(0..0))));
            }
            (Role::Template(name), text, _) => drop(layer.templates.insert(name, text)),
            _ => {}
        }
    }
    for (role, file) in others {
        match role {
            Role::Workbook(kind) => layer.data.push((kind, DataFile::Workbook(file))),
            Role::Unread(part, name) => {
                report.extend(part(&mut layer).insert(name, file).map(|twin| displaced(&twin.span())));
            }
            _ => {}
        }
    }
    if let [_, second, ..] = &layer.game[..] {
        let problem = Diagnostic::error("duplicate-key", second.span(), "there is both a game.yaml and a game.yml");
        report.push(problem.with_hint("keep one of them"));
    }
    Some(layer)
}

/// In that order, so that a large file gets the blame.
fn take_smallest_first<T: Ord + Copy>(
    amounts: impl Iterator<Item = (T, Span)>,
    take: impl Fn(T) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let mut amounts: Vec<_> = amounts.collect();
    amounts.sort_by_key(|(amount, _)| *amount);
    amounts.iter().try_for_each(|(amount, file)| take(*amount).map_err(|problem| problem.at(file)))
}

/// Of the exports that are no plain text, by whether their values are escaped as Markdown, HTML, YAML, JSON or CSV.
pub const EXPORT_ENDINGS: [&[&str]; 5] =
    [&["md"], &["html", "htm", "xml", "svg"], &["yaml", "yml"], &["json", "js", "toml"], &["csv", "tsv"]];

fn has_export_ending(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| EXPORT_ENDINGS.concat().contains(&ending.to_lowercase().as_str()))
}

/// As file managers and people name one: `a - Copy.json`, `a copy.json`, `a.json.old`, `a.bak.json`.
fn is_spare_copy(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut parts = name.split('.');
    parts.next().is_some_and(|stem| stem.ends_with(" copy")) || parts.any(|part| ["old", "orig", "bak"].contains(&part))
}

/// `None`, and most often a warning, for a file that is no part of the game.
fn role_of(name: String, file: &Asset, report: &mut Report) -> Option<Role> {
    let (stem, ending) = match name.rsplit_once('.') {
        Some((stem, ending)) if !ending.contains('/') => (stem, ending.to_lowercase()),
        _ => (name.as_str(), String::new()),
    };
    let parts: Vec<&str> = stem.split('/').collect();
    let last = parts[parts.len() - 1].to_owned();
    let is_yaml = ending == "yaml" || ending == "yml";
    let is_workbook = ["xlsx", "xlsm", "ods", "xls", "numbers"].contains(&ending.as_str());
    let hides_its_ending = ending == "txt" && last.contains('.');
    let without_txt = || format!("rename it to `{last}`; your file manager may be hiding the `.txt`");
    Some(match parts[..] {
        ["game"] if is_yaml => Role::Yaml(|layer| &mut layer.game),
        ["model", ..] if is_yaml => Role::Yaml(|layer| &mut layer.model),
        ["rules", ..] if is_yaml => Role::Yaml(|layer| &mut layer.rules),
        ["examples", ..] if is_yaml => Role::Yaml(|layer| &mut layer.examples),
        ["data", kind, ..] if is_yaml => Role::Records(kind.to_owned()),
        ["data", kind, ..] if ending == "csv" || ending == "tsv" => Role::Table(kind.to_owned()),
        ["data", kind, ..] if is_workbook => Role::Workbook(kind.to_owned()),
        ["characters", _, ..] if is_yaml => Role::Character(last),
        ["characters", _, ..] if ["png", "jpg", "jpeg"].contains(&ending.as_str()) => {
            Role::Unread(|layer| &mut layer.assets, name)
        }
        ["book", _] if ending == "md" => Role::Chapter(format!("{last}.md")),
        ["book", _, _, ..] if ending == "md" => {
            Role::Unread(|layer| &mut layer.filed, format!("{}.md", parts[1..].join("/")))
        }
        ["book", _]
            if ["", "markdown", "doc", "docx", "odt", "rtf"].contains(&ending.as_str()) && is_numbered(&last) =>
        {
            report.push(unused(&file.span(), format!("a chapter is plain text; save it as `{last}.md`")));
            return None;
        }
        ["book", _, ..] if !(hides_its_ending && last.ends_with(".md")) => {
            Role::Unread(|layer| &mut layer.attachments, name)
        }
        ["templates", "exports", _, ..] if hides_its_ending && has_export_ending(&last) => {
            report.push(unused(&file.span(), without_txt()));
            return None;
        }
        ["templates", "exports", _, ..] if is_spare_copy(&name) => {
            report.push(unused(&file.span(), "it is named as a spare copy, so it is not published; rename or move it"));
            return None;
        }
        ["templates", _, ..] => Role::Template(name["templates/".len()..].to_owned()),
        ["translations", _] if ending == "po" => Role::Unread(|layer| &mut layer.translations, last),
        [_] if ending == "po" => {
            report.push(misplaced_translation(&file.span()));
            return None;
        }
        ["translations", _, ..] if ending == "mo" => {
            report.push(unused(&file.span(), "a `.mo` file is made from a `.po` file; put that in `translations/`"));
            return None;
        }
        // Translators' tools start a new language from a `.pot` file.
        ["translations", _, ..] if ending == "pot" || last == "README" => return None,
        ["translations", _, ..] if !hides_its_ending => {
            report.push(unused(&file.span(), "a translation is named for its language: `translations/fr.po`"));
            return None;
        }
        ["assets", _, ..] => Role::Unread(|layer| &mut layer.assets, name),
        _ => {
            // Notes, a filled form and a workbook may stand beside the sources.
            let companion = is_workbook || ending == "pdf" || last == "README";
            let hint = match hides_its_ending {
                true => without_txt(),
                false => {
                    "chapters are `.md` files in `book/`; the rest ends in `.yaml`, or in `data/` also `.csv`, `.tsv`, `.xlsx` or `.ods`".into()
                }
            };
            report.extend((!companion).then(|| unused(&file.span(), hint)));
            return None;
        }
    })
}
