//! The sheets, cards and handouts that the page of downloads lists.

use tera::Context;

use crate::base::escape::url;
use crate::book::Book;
use crate::formula::Type;
use crate::formula::{KindId, Value};
use crate::model::{Game, SheetKind};
use crate::sheet::{path_stem, record_path};
use crate::template::context::{list, object, safe};

pub fn context(book: &Book) -> Context {
    let (game, mut context) = (book.game(), Context::new());
    let decks = game.decks().into_iter().map(|deck| {
        let kind = &game.world[deck.kind];
        let path = safe(&url(&deck.path(&game.world)));
        object([("title", kind.title.as_str().into()), ("count", kind.records.len().into()), ("path", path)])
    });
    let handouts = game.handouts.iter().zip(&book.handouts).map(|(handout, text)| {
        let [page, pdf] = ["html", "pdf"].map(|ending| safe(&url(&handout.path(ending))));
        object([("title", text.title.as_str().into()), ("page", page), ("pdf", pdf)])
    });
    context.insert("has_pdf", &game.settings.print.is_some());
    context.insert_value("cards", list(decks));
    context.insert_value("handouts", list(handouts));
    context.insert_value("character_sheets", list(game.characters().into_iter().flat_map(|kind| filled(game, kind))));
    context.insert_value("sheets", list(game.sheets.iter().map(|sheet| of_kind(game, sheet))));
    context
}

fn filled(game: &Game, kind: KindId) -> impl Iterator<Item = tera::Value> {
    game.world.refs(kind).map(move |this| {
        object([("name", (*game.world.record(&this).name).into()), ("path", safe(&url(&record_path(game, &this))))])
    })
}

fn of_kind(game: &Game, sheet: &SheetKind) -> tera::Value {
    let world = &game.world;
    let papers = |name: &str, sort, choice: Option<&Value>| {
        let path = |paper| safe(&url(&format!("{}-{paper}.pdf", path_stem(game, sheet.kind, sort, choice))));
        object([("name", name.into()), ("a4", path("a4")), ("letter", path("letter"))])
    };
    let choices = sheet.choices(world).into_iter().map(|(choice, _)| {
        papers(
            &choice.read_out(world, sheet.each.map_or(&Type::Nothing, |at| &world[sheet.kind].fields[at].ty)),
            "blank",
            Some(&choice),
        )
    });
    object([
        ("title", world[sheet.kind].title.as_str().into()),
        ("is_characters", (game.characters() == Some(sheet.kind)).into()),
        ("blank", papers("", "blank", None)),
        ("fillable", papers("", "fillable", None)),
        ("choices", list(choices)),
        ("filled", list(filled(game, sheet.kind))),
    ])
}
