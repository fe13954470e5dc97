//! `rulesmith diff`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::console::{self, Status};
use crate::base::diagnostic::Report;
use crate::base::{Digest, Making, escape};
use crate::book::printed;
use crate::model::{Change, Comparison, Diff, Subject, Verb};
use crate::prose::DescribedGame;
use crate::template::{GameView, changes};
use crate::{pipeline, targets};

/// Tell what changed between two versions of a game, and what moved as a result
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rulesmith diff first-edition second-edition > errata.md
  rulesmith diff my-game my-house-rules --json")]
pub struct Arguments {
    /// The folder of the earlier game
    old: PathBuf,
    /// The folder of the later game
    new: PathBuf,
    /// Print JSON instead of Markdown
    #[arg(long)]
    json: bool,
    /// Also tell what is hidden from readers
    #[arg(long)]
    hidden: bool,
}

pub fn run(arguments: Arguments) -> Status {
    let mut report = Report::default();
    let [Some(old), Some(mut new)] = [&arguments.old, &arguments.new].map(|folder| pipeline::load(folder, &mut report))
    else {
        return console::finish(report);
    };
    // Two versions have to stand in two folders, so a folder's name is no difference.
    if let Some(new) = Arc::get_mut(&mut new.game) {
        new.id.clone_from(&old.id);
    }
    let comparison = Comparison { presentation: true, hidden: arguments.hidden };
    let mut diff = Diff::between(&old, &new, comparison, Some(&[&old, &new].map(printed)));
    let mut same = false;
    if diff.is_empty()
        && let Some(changes) = changed_output(&old, &new)
    {
        same = changes.is_empty() && diff.withheld == 0;
        diff.changes = changes;
    }
    if arguments.json {
        console::say(format!("{:#}", changes::to_json(&diff, same)));
    } else {
        match changes::to_markdown(&diff, same, &GameView::new(&new)) {
            Ok(sections) => console::say(format!(
                "# {}\n\n{sections}",
                escape::markdown(&new.words().say("changes.title", &[("game", &old.settings.title)]))
            )),
            Err(problems) => report.extend(problems),
        }
    }
    if diff.withheld > 0 {
        console::remark("note: something hidden from readers differs too; `--hidden` tells it");
    }
    console::finish(report)
}

/// The published files that differ, which has the last word on whether two games are the same. `None` if either
/// cannot be rendered.
fn changed_output(old: &DescribedGame, new: &DescribedGame) -> Option<Vec<Change>> {
    let (old, new) = (published(old)?, published(new)?);
    let mut changes = vec![];
    for path in new.keys().chain(old.keys().filter(|path| !new.contains_key(*path))) {
        let verb = match (old.get(path), new.get(path)) {
            (Some(old), Some(new)) if old == new => continue,
            (Some(_), Some(_)) => Verb::Changed,
            (None, _) => Verb::Added,
            (_, None) => Verb::Removed,
        };
        changes.push(Change::new(Subject::Output, path, path, verb));
    }
    Some(changes)
}

/// The digest of each file of a build, in every language. The game need not pass its checks.
fn published(game: &DescribedGame) -> Option<BTreeMap<String, Digest>> {
    let mut digests = digests_of(game, "", &mut Report::default())?;
    for language in &game.languages.others {
        let of_language = |game: &DescribedGame, report: &mut Report| digests_of(game, &format!("{language}/"), report);
        digests.extend(pipeline::in_language(game, Some(language), &mut Report::default(), of_language)?);
    }
    Some(digests)
}

fn digests_of(game: &DescribedGame, folder: &str, report: &mut Report) -> Option<BTreeMap<String, Digest>> {
    let files = targets::render(game, Making::Now, report).into_map();
    let digests = files.into_iter().map(|(path, content)| Some((format!("{folder}{path}"), content.digest().ok()?)));
    digests.collect::<Option<_>>().filter(|_| !report.has_errors())
}
