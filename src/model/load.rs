//! Builds a [`Game`] in stages. Each reports all that it finds. After an error the later ones still resolve what
//! they can, but in silence, since their problems may only follow from it.

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::changers::{link, read_changers};
use super::checks::read_check;
use super::choices::read_choice;
use super::columns::read_columns;
use super::data_files::DataReader;
use super::defaults::fill_defaults;
use super::definitions::{check_name, name_taken, read_definition};
use super::drafts::{Draft, enrol_again, enrol_all};
use super::examples::{Example, read_example};
use super::kinds::{Deferred, check_inline_fields, read_kind};
use super::languages::{Edition, Languages, other_languages, own_words};
use super::pictures::withheld_pictures;
use super::records::Reader;
use super::settings::read_settings;
use super::sheets::read_sheets;
use super::translated::{keep_figures, translate_defaults, translate_model, translate_titles};
use super::wordings::fill_wordings;
use super::{CHARACTERS, Game, chapters, handouts, merge};
use crate::base::diagnostic::{Diagnostic, Report, map_reporting};
use crate::base::{Asset, SourceFile, Text, limits};
use crate::formula::{KindId, Ref, Rule, World, compile_definitions, to_id};
use crate::language::Catalogue;
use crate::source::{Entry, Layer, Node, composed, parse_yaml, unused};

impl Game {
    /// Reads a player's file, without running the game's checks on it.
    pub fn read_record(&self, kind: KindId, file: &Arc<SourceFile>, report: &mut Report) -> Option<Ref> {
        let errors = report.errors();
        let node = parse_yaml(file, report)?;
        let stem = Path::new(&file.path).file_stem().unwrap_or_default().to_string_lossy();
        let reader = Reader { world: &self.world, from_player: true, is_outside: true };
        let record = reader.record(kind, &character_draft(&stem, node, report)?, report)?;
        (report.errors() == errors).then(|| self.world.outside(&record))
    }
}

/// A file's name gives its character's id, unless the file gives one.
fn character_draft(stem: &str, node: Node, report: &mut Report) -> Option<Draft> {
    let key = match node.get("id") {
        Some(Node::Scalar(id)) => id.clone(),
        _ if to_id(stem).is_empty() => Text::spelled_at(node.span().clone(), "character"),
        _ => Text::spelled_at(node.span().clone(), stem),
    };
    Draft::keyed(&key, node, report)
}

/// A part of the game, with each layer laid over those below.
fn merged(
    layers: &mut [Layer],
    part: fn(&mut Layer) -> &mut Vec<Node>,
    what: &str,
    combine: merge::Combine,
    report: &mut Report,
) -> Vec<Entry> {
    layers.iter_mut().fold(vec![], |base, layer| {
        let own = merge::join(std::mem::take(part(layer)), what, report);
        merge::overlay(base, own, combine, report)
    })
}

/// `report`, unless it already has an error.
fn unless_failed<'a>(report: &'a mut Report, aside: &'a mut Report) -> &'a mut Report {
    if report.has_errors() { aside } else { report }
}

/// `None` if there is no `game.yaml` to start from.
/// A game that `may_be_translated` keeps what it is made from.
pub fn assemble(mut layers: Vec<Layer>, may_be_translated: bool, report: &mut Report) -> Option<Game> {
    let language = layers.iter().rev().flat_map(|layer| &layer.game).find_map(|game| game.get("language"));
    let language = language.and_then(|node| node.scalar("").ok()).map_or("en", |tag| tag.as_str());
    let (words, others) = (own_words(&layers, language, report), other_languages(&layers, language, report));
    let kept = layers.iter_mut().filter(|_| may_be_translated).map(without_records).collect();
    let edition = Edition { words: &words, translation: None, keeps_records: may_be_translated };
    let mut game = assemble_in(layers, edition, report)?;
    (game.languages.others, game.languages.layers) = (others, kept);
    Some(game)
}

/// A copy. A translation takes its records from the original's drafts.
fn without_records(layer: &mut Layer) -> Layer {
    let records = (std::mem::take(&mut layer.data), std::mem::take(&mut layer.characters));
    let copy = layer.clone();
    (layer.data, layer.characters) = records;
    copy
}

/// A game that is extended has its variant's words, so that the two can be compared.
pub fn assemble_in(mut layers: Vec<Layer>, edition: Edition, report: &mut Report) -> Option<Game> {
    let [mut after_reading, mut after_base, mut after_naming] = std::array::from_fn(|_| Report::default());
    let mut is_sound = !report.has_errors();
    let report = unless_failed(report, &mut after_reading);
    let base = assemble_base(&layers, edition, report);
    is_sound &= !report.has_errors();
    let report = unless_failed(report, &mut after_base);

    let id = layers.last()?.name.clone();
    let start = layers.last()?.game.first()?.span().clone();
    // Where the original is published says nothing of where a variant is.
    let top = layers.len() - 1;
    forget_setting(&mut layers[..top], "url");
    // Nor are the original's former titles those of a variant with a title of its own.
    let titled = layers.iter().rposition(|layer| layer.game.iter().any(|game| game.get("title").is_some()));
    forget_setting(&mut layers[..titled.unwrap_or(0)], "was");
    let settings = merged(&mut layers, |layer| &mut layer.game, "settings", merge::deep, report);
    let kinds = merged(&mut layers, |layer| &mut layer.model, "kinds", merge::kind, report);
    let rules = merged(&mut layers, |layer| &mut layer.rules, "rules", merge::definition, report);
    let examples = merged(&mut layers, |layer| &mut layer.examples, "examples", merge::replace, report);
    let (checks, rules): (Vec<Entry>, Vec<Entry>) =
        rules.into_iter().partition(|(_, node)| node.get("that").or(node.get("message")).is_some());
    let written = Node::Map(start, settings);
    let [assets, attachments] = gather_files(&mut layers, &written);
    let settings = read_settings(&written, &assets, report);
    let (chapters, draft_chapters) = chapters::gather(&layers, &settings, edition.words, report);
    let handouts = handouts::gather(&layers, &settings, report);
    let (mut world, deferred) = declare(&kinds, &rules, edition.words, report);
    if let Some((translation, original)) = edition.translation {
        translate_model(&mut world, translation, &original.world);
    }
    world.files = assets.clone();
    let mut own_drafts = vec![];
    if let Some((_, original)) = edition.translation {
        for (kind, drafts) in world.kind_ids().zip(&original.languages.records) {
            enrol_again(&mut world[kind], kind, drafts, &original.world[kind]);
        }
    } else {
        own_drafts = gather_records(&mut layers, &mut world, &deferred, report);
    }
    is_sound &= !report.has_errors();
    let report = unless_failed(report, &mut after_naming);

    compile_definitions(&mut world, report);
    fill_kinds(&mut world, &deferred, report);
    fill_defaults(&mut world, &deferred, report);
    match edition.translation {
        Some((_, original)) => {
            fill_records(&mut world, &original.languages.records, report);
            keep_figures(&world, &original.world);
        }
        None if edition.keeps_records => fill_records(&mut world, &own_drafts, report),
        // Each is then freed as soon as it is read.
        None => fill_records(&mut world, std::mem::take(&mut own_drafts), report),
    }
    edition.translation.iter().for_each(|(translation, _)| translate_defaults(&mut world, translation));
    fill_wordings(&mut world, [&kinds, &rules], base.as_deref(), report);
    let withheld = withheld_pictures(&world, unless_failed(report, &mut Report::default()));
    let columns = read_columns(&kinds, &world, base.as_deref(), report);
    let sheets = read_sheets(&kinds, &world, base.as_deref(), report);
    if is_sound && !report.has_errors() {
        link(&mut world, report);
    }
    let inherited = base.iter().flat_map(|base| &base.examples).map(|example| &example.id.span);
    let inherited: rustc_hash::FxHashSet<_> = inherited.collect();
    let examples = map_reporting(&examples, report, |example, report| read_example(example, &world, report));
    let examples = examples.into_iter().flatten();
    let examples =
        examples.map(|example| Example { inherited: inherited.contains(&example.id.span), ..example }).collect();
    let kind_checks =
        map_reporting(world.kind_ids().zip(&deferred).collect::<Vec<_>>(), report, |(kind, deferred), report| {
            deferred.checks.iter().filter_map(|check| read_check(check, Some(kind), &world, report)).collect()
        });
    let others = edition.translation.map(|(_, original)| original.languages.others.clone()).unwrap_or_default();
    let mut game = Game {
        languages: Languages {
            original: settings.language.clone(),
            title: settings.title.clone(),
            others,
            layers: vec![],
            records: own_drafts,
        },
        kind_checks,
        game_checks: checks.iter().filter_map(|check| read_check(check, None, &world, report)).collect(),
        examples,
        sheets,
        columns,
        withheld,
        templates: layers.into_iter().flat_map(|layer| layer.templates).collect(),
        warnings: vec![],
        id,
        settings,
        world,
        chapters,
        drafts: draft_chapters,
        handouts,
        assets,
        attachments,
        base,
    };
    game.check_print(report);
    if let Some((translation, _)) = edition.translation {
        translate_titles(&mut game, translation, |key| written.get(key).unwrap_or(&written).span().clone());
    }
    Some(game)
}

fn forget_setting(layers: &mut [Layer], setting: &str) {
    for game in layers.iter_mut().flat_map(|layer| &mut layer.game) {
        if let Node::Map(_, entries) = game {
            entries.retain(|(key, _)| key.as_str() != setting);
        }
    }
}

fn assemble_base(layers: &[Layer], edition: Edition, report: &mut Report) -> Option<Box<Game>> {
    let (_, below) = layers.split_last()?;
    let texts = edition.translation.map(|(texts, _)| texts.for_base());
    let translation = texts.as_ref().zip(edition.translation.and_then(|(_, original)| original.base.as_deref()));
    assemble_in(below.to_vec(), Edition { translation, ..edition }, report).map(Box::new)
}

/// The game's assets and attachments. A file of `book/` that the settings name is an asset.
fn gather_files(layers: &mut [Layer], settings: &Node) -> [BTreeMap<String, Asset>; 2] {
    let (mut assets, mut attachments) = (BTreeMap::new(), BTreeMap::new());
    for layer in layers {
        assets.append(&mut layer.assets);
        attachments.append(&mut layer.attachments);
    }
    let blocks = ["theme", "fonts"].into_iter().filter_map(|key| settings.get(key)?.entries("").ok());
    for named in blocks.flatten().flat_map(|(_, node)| node.items()).filter_map(|node| node.scalar("").ok()) {
        assets.extend(attachments.remove_entry(&composed(&named.trim_start_matches("./").replace('\\', "/"))));
    }
    [assets, attachments]
}

/// The world with its kinds and rules named, and no records.
fn declare<'a>(
    kinds: &'a [Entry],
    rules: &[Entry],
    words: &Catalogue,
    report: &mut Report,
) -> (World, Vec<Deferred<'a>>) {
    let names: Vec<&str> = kinds.iter().map(|(name, _)| name.as_str()).collect();
    let mut world = World { words: words.clone(), ..World::default() };
    let mut deferred = vec![];
    let mut files = rustc_hash::FxHashMap::default();
    for entry in kinds {
        let (kind, rest) = read_kind(entry, &names, words, report);
        // Kinds name files, and some file systems ignore letter case.
        report.extend(files.insert(entry.0.to_lowercase(), &entry.0).map(|first| name_taken(&entry.0, first)));
        world.kinds.insert(entry.0.to_string(), kind);
        deferred.push(rest);
    }
    for entry in rules {
        check_name(&entry.0, "a rule", &[], report);
        report.extend(world.kinds.get(entry.0.as_str()).map(|kind| name_taken(&entry.0, &kind.name)));
        let rule = read_definition(entry, true, &names, report)
            .map(|definition| Rule { definition, value: Default::default() });
        world.rules.extend(rule.map(|rule| (entry.0.to_string(), rule)));
    }
    (world, deferred)
}

/// Lists every record in `world` by its id, and gives each kind's drafts in the same order.
fn gather_records(
    layers: &mut [Layer],
    world: &mut World,
    deferred: &[Deferred],
    report: &mut Report,
) -> Vec<Vec<Draft>> {
    let model_is_sound = !report.has_errors();
    let mut drafts: Vec<Vec<Draft>> = vec![vec![]; world.kinds.len()];
    let top = layers.len() - 1;
    for (depth, layer) in layers.iter_mut().enumerate() {
        let mut own: Vec<Vec<Draft>> = vec![vec![]; world.kinds.len()];
        let reader = DataReader { world, room: &layer.room, model_is_sound, is_top: depth == top };
        for (kind, node) in reader.read(std::mem::take(&mut layer.data), report) {
            let found = Draft::all_in(node, own[kind.0].len(), report);
            own[kind.0].extend(found);
        }
        for (stem, node) in std::mem::take(&mut layer.characters) {
            let Some(kind) = reader.kind(CHARACTERS, &node.span().file.span(0..0), report) else { continue };
            own[kind.0].extend(character_draft(&stem, node, report));
        }
        for stray in &layer.strays {
            let stem = stray.file_stem().unwrap_or_default().to_string_lossy();
            let kind = world.kind_named(&stem).or_else(|| world.kind_named(&to_id(&stem)));
            let is_missed = kind.is_some_and(|kind| own[kind.0].is_empty());
            report.extend(
                is_missed.then(|| unused(&SourceFile::unread(stray), "records are read from `data/`; move it there")),
            );
        }
        for (kind, own) in world.kind_ids().zip(own) {
            let default_of = |name: &str| {
                deferred[kind.0].default_of(world[kind].fields.iter().position(|field| *field.name == *name)?).cloned()
            };
            let all = &mut drafts[kind.0];
            *all = if depth == 0 { own } else { merge::overlay_records(std::mem::take(all), own, &default_of, report) };
        }
    }
    if let Some(excess) = drafts.iter().flatten().nth(limits::RECORDS) {
        report.push(Diagnostic::limit("the game has too many records", limits::RECORDS).at(&excess.span));
        drafts.iter_mut().for_each(Vec::clear);
    }
    for (kind, drafts) in world.kind_ids().zip(&drafts) {
        enrol_all(&mut world[kind], kind, drafts, report);
    }
    drafts
}

/// Compiles the formulas of choices, resources and `changed_by`.
fn fill_kinds(world: &mut World, deferred: &[Deferred], report: &mut Report) {
    for (kind, deferred) in world.kind_ids().zip(deferred) {
        for (at, node) in deferred.fields.iter().enumerate() {
            let (choice, resource) = read_choice(world, kind, &world[kind].fields[at], node, report);
            let field = &mut world[kind].fields[at];
            (field.choice, field.resource) = (choice, resource);
        }
        world[kind].changed_by = read_changers(world, kind, deferred.changed_by, report);
    }
    check_inline_fields(world, report);
}

fn fill_records<D: Borrow<Draft> + Send>(
    world: &mut World,
    drafts: impl IntoIterator<Item: IntoParallelIterator<Item = D, Iter: IndexedParallelIterator>>,
    report: &mut Report,
) {
    for (kind, drafts) in world.kind_ids().zip(drafts) {
        if report.ok(world.count_members(kind)).is_none() {
            return;
        }
        let reader = Reader { from_player: *world[kind].name == *CHARACTERS, ..Reader::new(world) };
        let records = map_reporting(drafts.into_par_iter().enumerate(), report, |(index, draft), report| {
            Some(reader.world.listed(reader.record(kind, draft.borrow(), report)?, index as u32))
        });
        for (outline, record) in world[kind].records.iter_mut().zip(records) {
            if let Some(record) = record {
                *outline = record;
            }
        }
    }
}
