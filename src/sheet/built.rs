//! The sheets that a build writes, and where.

use std::sync::Arc;

use super::{Manner, Paper, Sheets, Subject};
use crate::base::diagnostic::Report;
use crate::base::{Files, Making, portable_stem};
use crate::formula::{KindId, Ref, Value, to_id};
use crate::model::Game;
use crate::template::GameView;

const PAPERS: [Paper; 2] = [Paper::A4, Paper::Letter];

/// What comes before `-a4.pdf` and `-letter.pdf`. `sort` is `blank` or `fillable`.
pub fn path_stem(game: &Game, kind: KindId, sort: &str, choice: Option<&Value>) -> String {
    let kind = if game.characters() == Some(kind) { String::new() } else { format!("{}-", game.world[kind].name) };
    let choice = choice.map(|choice| format!("-{}", to_id(&choice.key(&game.world)))).unwrap_or_default();
    format!("sheets/{kind}{sort}{choice}")
}

pub fn record_path(game: &Game, record: &Ref) -> String {
    let record = game.world.record(record);
    format!("sheets/{}/{}.pdf", portable_stem(&game.world[record.kind].name), portable_stem(&record.id))
}

pub fn render(view: &Arc<GameView>, making: Making, report: &mut Report) -> Files {
    Files::gather(0..view.game.sheets.len(), report, |at, report| of_kind(view, at, making, report))
}

/// `at` is the kind's place among those that have sheets.
fn of_kind(view: &Arc<GameView>, at: usize, making: Making, report: &mut Report) -> Files {
    let (game, sheet) = (&*view.game, &view.game.sheets[at]);
    let Some(sheets) = Sheets::new(view, sheet, report) else { return Files::default() };
    let mut wanted = vec![];
    let mut on_each_paper = |sort, choice: Option<&Value>, subject: Subject, manner| {
        let stem = path_stem(game, sheet.kind, sort, choice);
        wanted.extend(PAPERS.map(|paper| (format!("{stem}-{}.pdf", paper.name()), subject.clone(), paper, manner)));
    };
    on_each_paper("fillable", None, Subject::Anyone, Manner::Form);
    on_each_paper("blank", None, Subject::Anyone, Manner::Print);
    for (field, (choice, record)) in sheet.each.iter().cycle().zip(sheet.choices(&game.world)) {
        on_each_paper("blank", Some(&choice), Subject::Chooser { field: *field, record }, Manner::Print);
    }
    let own = game.world.refs(sheet.kind);
    wanted.extend(own.map(|this| (record_path(game, &this), Subject::Record(this), Paper::A4, Manner::Print)));
    Files::gather(wanted, report, |(path, subject, paper, manner), report| {
        let source = subject.record().map(|this| game.world.record(this).span.clone());
        let (members, mut files) = ([subject], Files::default());
        if making == Making::Now {
            let Some(bytes) = sheets.write_for(&members, paper, manner, report) else { return files };
            files.add(path, bytes, source.as_ref(), report);
        } else if sheets.is_sound(&members[0], paper, manner, report) {
            files.defer((path, source.as_ref()), &Arc::new(view.clone()), report, move |view, report| {
                // Its layout's warnings are known.
                Sheets::new(view, &view.game.sheets[at], &mut Report::default())?
                    .write_for(&members, paper, manner, report)
            });
        }
        files
    })
}
