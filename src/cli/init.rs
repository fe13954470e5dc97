//! `rulesmith init`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::console::{self, Status};
use super::schema;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::embedded::defaults;
use crate::formula::{to_id, to_name};
use crate::pipeline;
use crate::source::is_part_name;
use crate::targets::schema::schemas;

const STARTER: &str = "starter/";
/// The starter's title and folder, which the author's replace.
const TITLE: &str = "My Game";
const FOLDER: &str = "my-game";

/// Start a new game from a small, commented one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rulesmith init my-game
  rulesmith init .")]
pub struct Arguments {
    /// The folder for the game, which is made if need be
    dir: PathBuf,
}

pub fn run(Arguments { dir }: Arguments) -> Status {
    let mut report = Report::default();
    let has_settings = [schema::SETTINGS, schema::FOLDER].iter().any(|path| exists(&dir.join(path)));
    let Some(kept) = report.ok(refuse_a_game(&dir).and_then(|()| write_starter(&dir))) else {
        return console::finish(report);
    };
    if let Some(game) = pipeline::load(&dir, &mut report) {
        if !has_settings {
            schema::write(&dir, &schemas(&game), false, &mut report);
        }
        console::say(format!("Started {} in {}.", game.settings.title, dir.display()));
        if !kept.is_empty() {
            console::say(format!("Kept your own {}.", kept.join(", ")));
        }
        console::say(next_steps(&dir, has_settings));
    }
    console::finish(report)
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The starter must not mix with what would be read as part of a game.
fn refuse_a_game(dir: &Path) -> Result<(), Diagnostic> {
    let refusal = |why: &str| Diagnostic::io("start a game in", dir, why);
    if exists(dir) && !dir.is_dir() {
        return Err(refusal("it is a file").with_hint("name a new or empty folder"));
    }
    let names = fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| PathBuf::from(entry.file_name()));
    match names.filter(|name| is_part_name(name) && name != Path::new("assets")).min() {
        Some(name) => Err(refusal(&format!("it already holds `{}`", name.display())).with_hint(
            "nothing was changed; name a new or empty folder, or see a game that is there with `rulesmith serve`",
        )),
        None => Ok(()),
    }
}

/// Gives the files that were already there, such as a README.
fn write_starter(dir: &Path) -> Result<Vec<String>, Diagnostic> {
    fs::create_dir_all(dir).map_err(|error| Diagnostic::io("create", dir, error))?;
    let real = dir.canonicalize().map_err(|error| Diagnostic::io("read", dir, error))?;
    let folder = real.file_name().map_or(FOLDER.into(), |name| name.to_string_lossy());
    let title = title_for(&folder);
    let mut kept = vec![];
    for (name, text) in defaults(STARTER) {
        // Cargo leaves dotfiles out of a package, so they are stored with `_` for the dot.
        let name = &name[STARTER.len()..];
        let name = name.strip_prefix('_').map_or(name.to_owned(), |rest| format!(".{rest}"));
        let path = dir.join(&name);
        if exists(&path) {
            kept.push(name);
            continue;
        }
        let text = text.replace(TITLE, &title).replace(FOLDER, &folder);
        let created = fs::create_dir_all(path.parent().unwrap_or(dir)).and_then(|()| fs::File::create_new(&path));
        created
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(|error| Diagnostic::io("write", &path, error))?;
    }
    Ok(kept)
}

/// `tides-of-war` gives `Tides of War`, and a name that already reads as a title is kept.
fn title_for(folder: &str) -> String {
    let is_wording = folder.chars().all(|c| c.is_alphanumeric() || " '’&,!".contains(c));
    let is_title = is_wording && folder.starts_with(char::is_uppercase);
    let title = if is_title { folder.to_owned() } else { to_name(&to_id(folder)) };
    // The sheets' font has the common Latin, Greek and Cyrillic letters, but not every script.
    let can_be_drawn = |c: char| matches!(c, ' '..='ž' | 'Ά'..='ώ' | 'Ѐ'..='џ' | '’');
    if !title.is_empty() && title.chars().all(can_be_drawn) { title } else { TITLE.to_owned() }
}

fn next_steps(dir: &Path, needs_schemas: bool) -> String {
    let shown = dir.display().to_string();
    let is_plain = shown.chars().all(|c| c.is_alphanumeric() || "-_./\\:".contains(c));
    // Every shell takes double quotes, but some act on these characters inside them.
    let quoted = if is_plain {
        shown
    } else if shown.contains(['$', '`', '"', '!']) {
        format!("'{}'", shown.replace('\'', r"'\''"))
    } else {
        format!("\"{shown}\"")
    };
    let enter = if dir == Path::new(".") { String::new() } else { format!("  cd {quoted}\n") };
    let schemas = if needs_schemas { "  rulesmith schema    Let your editor complete names\n" } else { "" };
    format!(
        "\nNext:\n{enter}{schemas}  rulesmith serve     See the book in your browser, and leave this running\n\n\
         Then open the folder in a text editor, change a number in rules.yaml, and save.\n\
         When you want to share the game, `rulesmith build --zip site.zip` packs its whole website."
    )
}
