//! The badges on what a variant changes.

use rustc_hash::FxHashMap;

use crate::base::escape;
use crate::formula::{Ref, World};
use crate::model::{Comparison, Diff, Game, Subject, Verb};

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
