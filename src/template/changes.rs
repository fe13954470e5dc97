//! A [`Diff`] for readers and for programs, and the marks on what a variant changes.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};

use super::GameView;
use crate::base::diagnostic::Diagnostic;
use crate::base::escape;
use crate::formula::{Ref, World, capitalize};
use crate::language::Catalogue;
use crate::model::{Change, Comparison, Diff, Game, Quote, Subject, Verb};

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

/// What a variant has changed or added. A game that extends none has no marks.
#[derive(Default)]
pub struct Marks {
    pub diff: Option<Diff>,
    by_id: FxHashMap<(Subject, String), Verb>,
    records_by_name: FxHashMap<String, Verb>,
    /// For what is new, and for what is changed.
    badges: [String; 2],
}

/// Each mark is HTML, which Markdown takes too, or else empty.
impl Marks {
    pub fn of(game: &Game) -> Self {
        let Some(base) = &game.base else { return Marks::default() };
        let diff = Diff::between(base, game, Comparison { presentation: false, hidden: false }, None);
        let records =
            diff.changes.iter().filter(|change| change.subject == Subject::Record && change.verb != Verb::Removed);
        Marks {
            by_id: diff.changes.iter().map(|change| ((change.subject, change.id.clone()), change.verb)).collect(),
            records_by_name: records.map(|change| (change.name.clone(), change.verb)).collect(),
            diff: Some(diff),
            badges: ["changes.mark.new", "changes.mark.changed"]
                .map(|key| format!(" <sup class=\"house-rule\">{}</sup>", escape::html(game.words().word(key)))),
        }
    }

    fn badge(&self, verb: Option<&Verb>) -> &str {
        match verb {
            Some(Verb::Added) => &self.badges[0],
            Some(Verb::Changed | Verb::Renamed) => &self.badges[1],
            _ => "",
        }
    }

    pub fn on(&self, subject: Subject, id: impl FnOnce() -> String) -> &str {
        self.badge(self.diff.as_ref().and_then(|_| self.by_id.get(&(subject, id()))))
    }

    pub fn on_record(&self, world: &World, record: &Ref) -> &str {
        let record = world.record(record);
        self.on(Subject::Record, || format!("{}.{}", world[record.kind].name, record.id))
    }

    /// On a heading that is a record's name.
    pub fn on_heading(&self, title: &str) -> &str {
        self.badge(self.records_by_name.get(title))
    }
}
