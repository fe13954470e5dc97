//! A [`Diff`] for readers and for programs.

mod marks;

use indexmap::IndexMap;
pub use marks::Marks;
use serde_json::{Value as Json, json};

use super::GameView;
use crate::base::diagnostic::Diagnostic;
use crate::base::escape;
use crate::formula::capitalize;
use crate::language::Catalogue;
use crate::model::{Change, Diff, Quote, Subject, Verb};

/// `same` is whether the games are known to publish the same bytes.
pub fn to_json(diff: &Diff, same: bool) -> Json {
    let change = |change: &Change| {
        let values = change.facts.iter().map(|fact| {
            let [old, new] = [&fact.old, &fact.new].map(|reading| reading.as_ref().map(|reading| &reading.json));
            json!({"name": fact.name, "old": old, "new": new, "follows": fact.follows})
        });
        let mut told = json!({"subject": change.subject, "id": change.id, "name": change.name, "change": change.verb});
        if let Some([id, name]) = &change.was {
            told["was"] = json!({"id": id, "name": name});
        }
        told["values"] = values.collect();
        let quotes: Vec<&Quote> = change.facts.iter().flat_map(|fact| &fact.quotes).chain(&change.quotes).collect();
        if !quotes.is_empty() {
            told["quotes"] = json!(quotes);
        }
        told
    };
    json!({
        "changes": diff.changes.iter().map(change).collect::<Json>(),
        "errors": diff.new_errors.iter().map(Diagnostic::to_json).collect::<Json>(),
        "same": same,
    })
}

fn section<'a>(words: &'a Catalogue, change: &'a Change) -> &'a str {
    match change.subject {
        Subject::Rule | Subject::Derived => words.word("changes.rules"),
        Subject::Kind | Subject::Field | Subject::Check => words.word("changes.model"),
        Subject::Record => &change.group,
        Subject::Example => words.word("changes.examples"),
        Subject::Chapter => words.word("changes.chapters"),
        Subject::Setting => words.word("changes.settings"),
        Subject::File => words.word("changes.files"),
        Subject::Output => words.word("changes.output"),
    }
}

/// Its `old` and `new` are Markdown, with the words that differ struck out and in bold.
fn quoted(quote: &Quote) -> Json {
    let markdown = |runs: Vec<(String, bool)>, mark: &str| {
        let run = |(words, differs): (String, bool)| {
            // The comma keeps `+` or `16.` from being escaped as it must be at the start of a line.
            let words = escape::markdown(&format!(",{words}"))[1..].to_owned();
            if differs { format!("{mark}{words}{mark}") } else { words }
        };
        runs.into_iter().map(run).collect::<Vec<_>>().join(" ")
    };
    let [old, new] = quote.marked();
    json!({"under": quote.under, "old": markdown(old, "~~"), "new": markdown(new, "**")})
}

/// What a change says under the author's edits, or with `follows` under what moved as a result.
fn item(change: &Change, follows: bool) -> Option<Json> {
    let is_whole = change.verb != Verb::Changed || change.facts.is_empty();
    let (mut facts, mut quotes) = (vec![], vec![]);
    for fact in &change.facts {
        let belongs = if change.verb == Verb::Added { !follows && !fact.is_minor } else { fact.follows == follows };
        // A sentence is too long for the table of results, and a reader has it to correct in either case.
        if !fact.quotes.is_empty() {
            quotes.extend(fact.quotes.iter().filter(|_| !follows).map(quoted));
        } else if belongs && !(follows && fact.is_prose) {
            let [old, new] = [&fact.old, &fact.new].map(|reading| reading.as_ref().map(|reading| &reading.shown));
            facts.push(
                json!({"name": fact.name, "label": fact.label, "old": old, "new": new, "reworded": fact.is_prose}),
            );
        }
    }
    quotes.extend(change.quotes.iter().filter(|_| !follows).map(quoted));
    let name = match change.subject {
        Subject::Derived | Subject::Field | Subject::Check if !change.group.is_empty() => {
            format!("{} ({})", change.name, change.group)
        }
        _ => change.name.clone(),
    };
    let was = change.was.as_ref().map(|[_, name]| name);
    (!facts.is_empty() || !quotes.is_empty() || (is_whole && !follows))
        .then(|| json!({"name": name, "change": change.verb, "was": was, "facts": facts, "quotes": quotes}))
}

/// The sections of an errata page: first what the author changed, then what moved as a result.
pub fn to_markdown(diff: &Diff, same: bool, view: &GameView) -> Result<String, Vec<Diagnostic>> {
    let [mut edits, mut results] = [(); 2].map(|()| IndexMap::<&str, Vec<Json>>::new());
    for change in &diff.changes {
        for (follows, sections) in [(false, &mut edits), (true, &mut results)] {
            if let Some(item) = item(change, follows) {
                sections.entry(section(view.game.words(), change)).or_default().push(item);
            }
        }
    }
    let mut context = tera::Context::new();
    context.insert("same", &same);
    context.insert("edits", &edits.into_iter().collect::<Vec<_>>());
    context.insert("results", &results.into_iter().collect::<Vec<_>>());
    context.insert(
        "errors",
        &diff.new_errors.iter().map(|error| capitalize(&error.message().replace('`', ""))).collect::<Vec<_>>(),
    );
    view.block("changes", &context).map(|markdown| without_extra_blank_lines(&markdown))
}

/// Template tags leave blank lines behind them.
fn without_extra_blank_lines(markdown: &str) -> String {
    let mut lines: Vec<&str> =
        markdown.trim().lines().map(|line| if line.trim().is_empty() { "" } else { line }).collect();
    lines.dedup_by(|line, previous| line.is_empty() && previous.is_empty());
    lines.join("\n")
}
