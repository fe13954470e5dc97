//! The character builder, and the formulas that a reader can try in place. Both run [`script`]'s code, and make their
//! controls from the model.
//!
//! Each is one script that holds all of its code and rules, and knows the version of everything that it loads. So no
//! cache, and no new edition published under an open page, can put two editions together.

mod details;
mod guide;
mod looks;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use details::Details;
use serde_json::json;
use tera::Context;
use twox_hash::XxHash3_128;

use crate::base::diagnostic::Report;
use crate::base::escape::url;
use crate::base::{Files, Making};
use crate::book::Book;
use crate::book::reference::shown::{listed_kinds, page_count};
use crate::formula::{KindId, RuleId, capitalize};
use crate::language::Form;
use crate::model::{Game, SheetKind};
use crate::script::{self, Script};
use crate::sheet::Layout;
use crate::targets::site::{Frame, PageHead};

/// Beside the pages, since a service worker sees only the pages of its own folder.
const WORKER: &str = "builder-worker.js";
const STYLES: &str = "site/builder.css";
const FORMULAS: &str = "site/formulas.js";

/// How many of a game's own characters are offered as starting points.
const MOST_STARTERS: usize = 100;

/// A script for a page, with the details of records that it loads.
pub struct Bundle {
    code: String,
    details: Details,
    pub version: String,
}

impl Bundle {
    fn new(book: &Book, own_code: &str, details: Details) -> Self {
        let game = book.game();
        let code = script::runtime(game) + &script::with_words(game, &(game.bundle("builder/controls/") + own_code));
        let version = version_of(&code);
        Bundle { code: format!("var VERSION = \"{version}\";\n{code}"), details, version }
    }

    fn add_to(&self, files: &mut Files, path: &str, report: &mut Report) {
        files.add(path, self.code.as_str(), None, report);
        for shard in self.details.values().flatten() {
            if !files.contains(&shard.path) {
                files.add(&shard.path, shard.code.as_str(), None, report);
            }
        }
    }
}

fn version_of(text: &str) -> String {
    format!("{:016x}", XxHash3_128::oneshot(text.as_bytes()) as u64)
}

/// Of a kind's page and script, less the ending.
fn stem(game: &Game, kind: KindId) -> String {
    if game.characters() == Some(kind) { "builder".to_owned() } else { format!("builder-{}", game.world[kind].name) }
}

/// The path and the title of each builder's page.
pub fn pages(game: &Game) -> Vec<(String, String)> {
    let title = |kind: KindId| {
        let noun = game.world.noun(kind);
        capitalize(&game.words().say_of("builder.title", noun.gender, &[("noun", &noun.text)]))
    };
    game.sheets.iter().map(|sheet| (stem(game, sheet.kind) + ".html", title(sheet.kind))).collect()
}

fn script_path(game: &Game, kind: KindId) -> String {
    format!("site/{}.js", stem(game, kind))
}

pub fn render(frame: &Arc<Frame>, making: Making, report: &mut Report) -> Files {
    let (game, mut files) = (frame.book().game(), Files::default());
    if making == Making::Now || game.sheets.is_empty() {
        return all_files(frame, report);
    }
    let scripts = game.sheets.iter().map(|sheet| script_path(game, sheet.kind));
    let own = [STYLES, WORKER].into_iter().chain(frame.formulas.as_ref().map(|_| FORMULAS)).map(str::to_owned);
    // Only the scripts know which kinds they load.
    let world = &game.world;
    let shards = listed_kinds(world)
        .flat_map(|kind| (0..page_count(world, kind)).map(move |page| details::path(world, kind, page)));
    // The files name each other's versions, so they are made together.
    let shared = Arc::new((frame.clone(), OnceLock::new()));
    for path in pages(game).into_iter().map(|(path, _)| path).chain(scripts).chain(own).chain(shards) {
        files.defer((path.clone(), None), &shared, report, move |(frame, made), report| {
            // A thread that waited here could be the one that is making them, which takes up other work meanwhile.
            if made.get().is_none() {
                _ = made.set(all_files(frame, report));
            }
            made.get()?.get(&path).cloned()
        });
    }
    files
}

fn all_files(frame: &Frame, report: &mut Report) -> Files {
    let (game, mut files) = (frame.book().game(), Files::default());
    if let Some(formulas) = &frame.formulas {
        formulas.add_to(&mut files, FORMULAS, report);
    }
    if game.sheets.is_empty() {
        return files;
    }
    let styles = game.bundle("builder/styles/");
    let styles_version = version_of(&styles);
    files.add(STYLES, format!("/* {styles_version} */\n{styles}"), None, report);
    // Each address that the worker keeps, and a text that only this version of it holds.
    let versioned = |path: &str, version: &str| (format!("{}?v={version}", url(path)), version.to_owned());
    let styles = versioned(STYLES, &styles_version);
    let mut kept = indexmap::IndexMap::from([styles.clone()]);
    for (sheet, (path, title)) in game.sheets.iter().zip(pages(game)) {
        let Some(bundle) = builder(frame.book(), sheet) else { continue };
        let (kind, script_path) = (&game.world[sheet.kind], script_path(game, sheet.kind));
        let script = versioned(&script_path, &bundle.version);
        let noun = kind.noun();
        let description = game.words().say_of(
            "builder.summary",
            noun.gender,
            &[("noun", &noun.text), ("game", &game.settings.title)],
        );
        let page = PageHead { path: &path, title: &title, description: &description, ..PageHead::default() };
        let mut context = Context::new();
        context.insert("script", &script.0);
        context.insert("styles", &styles.0);
        context.insert("kind_title", &kind.title);
        let html = frame.render("builder/page.html", &page, context, report);
        files.add(&path, html.unwrap_or_default(), None, report);
        bundle.add_to(&mut files, &script_path, report);
        kept.extend([(url(&path).into_owned(), bundle.version.clone()), script]);
        kept.extend(bundle.details.values().flatten().map(|shard| versioned(&shard.path, &shard.version)));
    }
    let kept = json!(kept.into_iter().collect::<Vec<_>>()).to_string();
    let version = version_of(&kept);
    let worker =
        format!("var VERSION = \"{version}\";\nvar KEPT_FILES = {kept};\n{}", game.bundle("builder/worker.js"));
    files.add(WORKER, worker, None, report);
    files
}

/// The script that tries the rules with parameters, if there are any.
pub fn formulas(book: &Book) -> Option<Bundle> {
    let game = book.game();
    let mut script = Script::new(game);
    for rule in (0..game.world.rules.len()).map(RuleId).filter(|rule| !game.world[*rule].parameters.is_empty()) {
        script.rule(rule);
        game.world[rule].parameters.iter().for_each(|parameter| script.accept(&parameter.ty));
    }
    script.rules().next()?;
    let (model, details) = looks::model(book, &mut script);
    Some(Bundle::new(book, &format!("var FORMULAS = {model};\n"), details))
}

/// `None` if the kind's layout has an error, which its sheets report.
fn builder(book: &Book, sheet: &SheetKind) -> Option<Bundle> {
    let (game, world) = (book.game(), &book.game().world);
    let layout = Layout::load(&book.view, sheet.kind, &mut Report::default())?;
    let mut script = Script::for_kind(game, sheet.kind);
    script.shown_derived();
    let mut about = guide::of(game, sheet, &mut script);
    about["layout"] = layout.export(world, &mut script);
    let (model, details) = looks::model(book, &mut script);
    about["starters"] = world.refs(sheet.kind).take(MOST_STARTERS).map(|record| script.record_data(&record)).collect();
    about["id"] = json!(game.id);
    about["title"] = json!(game.languages.title);
    about["formerTitles"] = json!(game.settings.was);
    about["kind"] = json!(world[sheet.kind].name.as_str());
    about["kinds"] = game.sheets.iter().map(|sheet| world[sheet.kind].name.as_str()).collect();
    let noun = world.noun(sheet.kind);
    about["named"] = json!({"noun": noun.text, "form": Form::Gender(noun.gender).ending()});
    about["worker"] = json!(WORKER);
    let scripts = game.bundle("form/words.js") + &game.bundle("builder/scripts/");
    Some(Bundle::new(book, &format!("var MODEL = {model};\nvar GAME = {};\n{scripts}", script::json(&about)), details))
}
