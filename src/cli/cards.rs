//! `rulesmith cards`.

use std::path::PathBuf;

use super::console::{self, Status};
use super::sheet::refuse_source;
use crate::base::Text;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::formula::{Evaluator, KindId, Ref, Scope, Type, World, compile};
use crate::model::{Deck, PageSize, listed_kind};
use crate::prose::DescribedGame;
use crate::template::GameView;
use crate::{output, pipeline, print};

/// Write a kind's records as cards, several to a page with marks to cut along
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rulesmith cards my-game spells -o spells.pdf --paper a4
  rulesmith cards my-game spells -o cheap.pdf --where \"cost <= 3\"
  rulesmith cards my-game spells -o wren.pdf --character wren.yaml")]
pub struct Arguments {
    /// The game's folder
    game: PathBuf,
    /// The kind whose records to print, such as spells
    kind: String,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// Only the records of which this formula is true
    #[arg(long = "where", value_name = "FORMULA", allow_hyphen_values = true)]
    condition: Option<String>,
    /// Only the records that this character has, with its own figures
    #[arg(long, value_name = "FILE")]
    character: Option<PathBuf>,
    /// The language of one of the game's translations, such as fr
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// poker, tarot, or a size such as 57x89mm [default: as game.yaml says, or poker]
    #[arg(long, value_parser = PageSize::card)]
    size: Option<PageSize>,
    /// a4, letter, or a size such as 320x450mm [default: as game.yaml says, or letter]
    #[arg(long, value_parser = PageSize::page)]
    paper: Option<PageSize>,
    /// Replace that file even if it was changed, or Rulesmith did not write it
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Status {
    let mut report = Report::default();
    let written = write(&arguments, &mut report);
    console::finish_writing(report, written.map(|()| &arguments.out))
}

fn write(arguments: &Arguments, report: &mut Report) -> Option<()> {
    report.ok(refuse_source(&arguments.out))?;
    let game = pipeline::load(&arguments.game, report)?;
    let language = arguments.language.as_deref();
    let bytes = pipeline::in_language(&game, language, report, |game, report| cards(arguments, game, report))?;
    output::write_sealed(&[(arguments.out.clone(), bytes)], arguments.force, report)
}

fn cards(arguments: &Arguments, game: &DescribedGame, report: &mut Report) -> Option<Vec<u8>> {
    let world = &game.world;
    // A card must not print what the book would refuse to.
    game.verify(report);
    report.extend(game.problems.iter().cloned());
    if report.has_errors() {
        return None;
    }
    let owner = match &arguments.character {
        Some(file) => Some(pipeline::character(game, report.ok(game.sheet_kind(None))?.kind, file, report)?),
        None => None,
    };
    let kind = match world.kind_named(&arguments.kind).filter(|_| owner.is_some()) {
        Some(listed_or_inline) => listed_or_inline,
        None => report.ok(listed_kind(world, &arguments.kind))?,
    };
    let mut records = match &owner {
        Some(owner) => report.ok(print::held_by(world, owner, kind))?,
        None => world.refs(kind).collect(),
    };
    if let Some(condition) = &arguments.condition {
        records = chosen(world, kind, records, condition, report)?;
    }
    if records.is_empty() {
        report.push(no_cards(arguments, owner.as_ref().map(|owner| &*world.record(owner).name)));
        return None;
    }
    let usual = game.deck(kind);
    let deck =
        Deck { size: arguments.size.unwrap_or(usual.size), paper: arguments.paper.unwrap_or(usual.paper), ..usual };
    print::cards(&GameView::new(game), &deck, &records, owner.as_ref(), report)
}

fn chosen(world: &World, kind: KindId, records: Vec<Ref>, formula: &str, report: &mut Report) -> Option<Vec<Ref>> {
    let source = Text::detached("(--where)", formula);
    let condition = compile(world, &source, &Scope::of(Some(kind)), Some(&Type::Boolean), report)?;
    let mut chosen = vec![];
    for reference in records {
        let record = world.record(&reference);
        let is_chosen = Evaluator::new(world, Some(reference.clone())).truth(&condition);
        if report.ok(is_chosen.map_err(|problem| problem.with_related(&record.span, format!("for {}", record.name))))? {
            chosen.push(reference);
        }
    }
    Some(chosen)
}

fn no_cards(Arguments { kind, condition, .. }: &Arguments, owner: Option<&str>) -> Diagnostic {
    let whose = owner.map_or_else(|| "there are".to_owned(), |owner| format!("{owner} has"));
    let (which, hint) = match (condition, owner) {
        (Some(condition), _) => (format!(" where `{condition}`"), "loosen `--where`, or leave it out"),
        (None, Some(_)) => (String::new(), "leave out `--character` to print them all"),
        (None, None) => (String::new(), "add some in data/"),
    };
    Diagnostic::unplaced("empty", format!("{whose} no `{kind}`{which}, so there are no cards")).with_hint(hint)
}
