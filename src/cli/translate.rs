//! `rulesmith translate`.

use std::path::PathBuf;

use rustc_hash::FxHashSet;

use super::console::{self, Status, counted};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::{SourceFile, limits};
use crate::book::describe;
use crate::language::Catalogue;
use crate::model::{Game, is_same_language};
use crate::source::text_of;
use crate::translation::po::{self, PoFile};
use crate::translation::{Needed, Progress, arrange, language_code};
use crate::{output, pipeline};

/// Write or update translations/LANGUAGE.po, for a translator to fill in
#[derive(clap::Args)]
#[command(after_help = "\
Run it again whenever the game changes. It keeps what is translated, and marks as fuzzy what has changed.

Examples:
  rulesmith translate my-game fr
  rulesmith translate my-game pt-BR --words")]
pub struct Arguments {
    /// The game's folder
    game: PathBuf,
    /// The language's code, such as fr or pt-BR
    #[arg(value_parser = code)]
    language: String,
    /// Also list Rulesmith's own words, such as "Contents", in a language for which it has them
    #[arg(long)]
    words: bool,
}

fn code(written: &str) -> Result<String, &'static str> {
    language_code(written).ok_or("give a language's code, such as `fr` or `pt-BR`")
}

pub fn summary(Progress { total, left, .. }: &Progress) -> String {
    match left {
        0 => format!("{}, all translated", counted(*total, "text")),
        _ => format!("{}, {left} left to translate", counted(*total, "text")),
    }
}

pub fn run(arguments: Arguments) -> Status {
    let mut report = Report::default();
    let line = update(&arguments, &mut report);
    let status = console::finish(report);
    line.into_iter().for_each(console::say);
    status
}

fn update(arguments: &Arguments, report: &mut Report) -> Option<String> {
    let (folder, language) = (&arguments.game, &arguments.language);
    let game = describe(Game::load_to_translate(folder).map_err(|problems| report.extend(problems)).ok()?);
    let is_own = is_same_language(language, &game.languages.original);
    let mut needed = if is_own { vec![] } else { pipeline::texts_to_translate(&game, folder, report)? };
    let inherited = game.inherited_translation(language, report)?;

    // Read last, so that what a translator saved during the build is not lost.
    let existing = game.translation_file(language);
    let path = existing
        .as_ref()
        .map_or_else(|| folder.join("translations").join(format!("{language}.po")), |file| file.span().path().into());
    let as_text = path.with_extension("po.txt");
    if existing.is_none() && as_text.is_file() {
        let problem = Diagnostic::error("po", &SourceFile::unread(&as_text), "this translation's name ends in `.txt`");
        report.push(
            problem.with_hint(format!("rename it to `{language}.po`; your file manager may be hiding the `.txt`")),
        );
        return None;
    }
    let before = report.ok(existing.as_ref().map(text_of).transpose())?;
    let old = report.ok(before.as_ref().map(po::read).transpose())?.unwrap_or_default();
    let old = report.ok(old.in_language(language))?;

    let known: FxHashSet<(&str, &str)> =
        old.entries.iter().map(|entry| (entry.context.as_str(), entry.original.as_str())).collect();
    let contexts: FxHashSet<&str> = known.iter().map(|(context, _)| *context).collect();
    let words = Catalogue::of(language);
    let lists_all = arguments.words || is_own || !words.is_shipped();
    needed.extend(phrases(&words).filter(|phrase| lists_all || contexts.contains(phrase.context.as_str())));
    let total = needed.iter().filter(|text| !text.is_optional).count();
    needed.retain(|text| {
        inherited.written(&text.context, &text.original).is_none()
            || known.contains(&(text.context.as_str(), text.original.as_str()))
    });

    let text = po::update(old, &needed, &game.settings.title, language).to_string();
    // Reading it back holds it to the limits, and gives the faults of its entries their new lines.
    let written = SourceFile::new(SourceFile::unread(&path).path(), text);
    if written.text.len() as u64 > limits::FILE_BYTES {
        let problem = Diagnostic::limit("this file would be too large", format!("{} MiB", limits::FILE_BYTES >> 20));
        report.push(problem.at(&written.span(0..0)).with_hint("remove its obsolete entries, or make two games"));
        return None;
    }
    let new = report.ok(po::read(&written))?;
    let is_changed = before.is_none_or(|before| before.text != written.text);
    if is_changed {
        report.ok(output::edit_in_folder(&path, written.text.as_bytes()))?;
    }
    check(&new, &needed, words, report);

    let is_left = |(entry, text): &(&po::Entry, &Needed)| {
        !text.is_optional && !entry.is_done() && inherited.written(&text.context, &text.original).is_none()
    };
    let left: Vec<_> = new.entries.iter().zip(&needed).filter(is_left).collect();
    let progress = summary(&Progress { language: language.clone(), total, left: left.len() });
    let fuzzy = left.iter().filter(|(entry, _)| entry.has_translation()).count();
    let counts = [(fuzzy, "of those fuzzy"), (new.entries.len() - needed.len(), "obsolete")];
    let more: String =
        counts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!(", {count} {what}")).collect();
    let state =
        if is_changed { format!("Wrote {}", path.display()) } else { format!("{} is up to date", path.display()) };
    Some(if total == 0 { state } else { format!("{state}: {progress}{more}") })
}

/// Rulesmith's own words.
fn phrases(words: &Catalogue) -> impl Iterator<Item = Needed> {
    let is_shipped = words.is_shipped();
    words.entries().into_iter().map(move |entry| Needed {
        is_optional: entry.is_grammar || is_shipped,
        note: entry
            .shipped
            .map_or(entry.note.clone(), |shipped| format!("{}\nLeft empty, it is: {shipped}", entry.note)),
        context: entry.key,
        original: entry.english.to_owned(),
        form: None,
        places: vec![],
    })
}

/// Reports each translation that a build would refuse.
fn check(file: &PoFile, needed: &[Needed], mut words: Catalogue, report: &mut Report) {
    for (entry, text) in file.entries.iter().zip(needed).filter(|(entry, _)| entry.is_done()) {
        let checked = match text.form {
            Some(form) => arrange(&text.original, &entry.translation, form).map(drop),
            None => words.replace(&text.context, &entry.translation),
        };
        report.extend(checked.err().zip(entry.place.as_ref()).map(|(problem, place)| problem.at(place)));
    }
}
