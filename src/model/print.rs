//! `print`, `cards` and `handouts` in `game.yaml`.

use super::columns::shown_member;
use super::{Game, PageSize, Settings};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::base::{Span, Text, portable_stem};
use crate::formula::{KindId, Member, World};
use crate::source::{Keys, Node};

#[derive(Clone, Default)]
pub struct Print {
    pub size: Option<PageSize>,
    pub columns: Option<u8>,
    /// The kinds whose stat blocks follow the chapters.
    pub reference: Option<Vec<Text>>,
}

/// One entry of `cards`, as it was written.
pub struct Cards {
    kind: Text,
    size: Option<(PageSize, Span)>,
    paper: Option<PageSize>,
    shows: Option<Vec<Node>>,
}

/// How a kind's cards look.
#[derive(Clone)]
pub struct Deck {
    pub kind: KindId,
    pub size: PageSize,
    pub paper: PageSize,
    /// Fields, derived values and the description. `None` is all that readers see.
    pub shows: Option<Vec<Member>>,
    /// Where the size was given, or would be.
    pub span: Span,
}

impl Deck {
    /// In the output.
    pub fn path(&self, world: &World) -> String {
        format!("cards/{}.pdf", portable_stem(&world[self.kind].name))
    }
}

fn size(node: &Node, read: fn(&str) -> Result<PageSize, String>) -> Result<PageSize, Diagnostic> {
    read(node.scalar("a size")?).map_err(|hint| node.mismatch("a size").with_hint(hint))
}

pub(super) fn page_size(node: &Node) -> Result<PageSize, Diagnostic> {
    size(node, PageSize::page)
}

pub(super) fn columns(node: &Node, page: PageSize) -> Result<u8, Diagnostic> {
    const WANTED: &str = "a number of columns";
    let count = node.scalar(WANTED)?.trim().parse().ok().filter(|count| *count > 0);
    let count = count.ok_or_else(|| node.mismatch(WANTED).with_hint("write a small whole number, such as 2"))?;
    page.holds_columns(count).map_err(|problem| problem.at(node.span()))?;
    Ok(count)
}

pub(super) fn names(node: &Node, wanted: &str, report: &mut Report) -> Vec<Text> {
    let mut names: Vec<Text> = vec![];
    for item in node.items() {
        let Some(name) = report.ok(item.scalar(wanted)) else { continue };
        if names.iter().any(|earlier| earlier.as_str() == name.as_str()) {
            let problem = Diagnostic::error("wrong-value", &name.span, format!("`{name}` is listed twice"));
            report.push(problem.with_hint("keep one of them"));
        } else {
            names.push(name.clone());
        }
    }
    names
}

pub fn read_print(game: &Keys, report: &mut Report) -> Option<Print> {
    let node = game.given("print")?;
    if let Ok(is_wanted) = node.boolean() {
        return is_wanted.then(Print::default);
    }
    let keys = node.keys("`print`", &["size", "columns", "reference"], report)?;
    let size = keys.get("size").and_then(|node| report.ok(page_size(node)));
    Some(Print {
        size,
        columns: keys.get("columns").and_then(|node| report.ok(columns(node, size.unwrap_or(PageSize::LETTER)))),
        reference: keys.get("reference").map(|node| names(node, "the name of a kind", report)),
    })
}

pub fn read_cards(game: &Keys, report: &mut Report) -> Vec<Cards> {
    let plain = |kind: Text| Cards { kind, size: None, paper: None, shows: None };
    let Some(node) = game.get("cards") else { return vec![] };
    let Node::Map(_, entries) = node else {
        return names(node, "the name of a kind", report).into_iter().map(plain).collect();
    };
    let read = |(kind, node): &(Text, Node)| {
        if let Ok(is_wanted) = node.boolean() {
            return is_wanted.then(|| plain(kind.clone()));
        }
        let keys = node.keys("a kind's cards", &["size", "paper", "shows"], report)?;
        Some(Cards {
            kind: kind.clone(),
            size: keys.get("size").and_then(|node| Some((report.ok(size(node, PageSize::card))?, node.span().clone()))),
            paper: keys.get("paper").and_then(|node| report.ok(page_size(node))),
            shows: keys.get("shows").map(|node| node.items().to_vec()),
        })
    };
    entries.iter().filter_map(read).collect()
}

pub fn listed_kind(world: &World, name: &str) -> Result<KindId, Diagnostic> {
    world.kind_named(name).filter(|kind| !world[*kind].inline).ok_or_else(|| {
        let listed = world.kinds.iter().filter(|(_, kind)| !kind.inline).map(|(name, _)| name);
        Diagnostic::unplaced("unknown-kind", format!("there is no kind `{name}` with records"))
            .with_hint(did_you_mean(name, listed))
    })
}

impl Settings {
    pub(super) fn page_size(&self) -> PageSize {
        self.print.as_ref().and_then(|print| print.size).unwrap_or(PageSize::LETTER)
    }
}

impl Game {
    pub fn page_size(&self) -> PageSize {
        self.settings.page_size()
    }

    /// `print.reference`, if it is given.
    pub fn printed_kinds(&self) -> Option<Vec<KindId>> {
        let names = self.settings.print.as_ref()?.reference.as_ref()?;
        Some(names.iter().filter_map(|name| listed_kind(&self.world, name).ok()).collect())
    }

    /// Those that `cards` lists, less any that has no records yet.
    pub fn decks(&self) -> Vec<Deck> {
        let kinds = self.settings.cards.iter().filter_map(|cards| listed_kind(&self.world, &cards.kind).ok());
        kinds.filter(|kind| !self.world[*kind].records.is_empty()).map(|kind| self.deck(kind)).collect()
    }

    /// Of any kind, whether or not `cards` lists it.
    pub fn deck(&self, kind: KindId) -> Deck {
        let name = &self.world[kind].name;
        let (size, paper) = (PageSize::POKER, self.page_size().office_paper());
        let Some(cards) = self.settings.cards.iter().find(|cards| cards.kind.as_str() == name.as_str()) else {
            return Deck { kind, size, paper, shows: None, span: name.span.clone() };
        };
        let (size, span) = cards.size.clone().unwrap_or_else(|| (size, cards.kind.span.clone()));
        let shows = self.shown_on(cards, kind, &mut Report::default());
        Deck { kind, size, paper: cards.paper.unwrap_or(paper), shows, span }
    }

    fn shown_on(&self, cards: &Cards, kind: KindId, report: &mut Report) -> Option<Vec<Member>> {
        let mut members = vec![];
        for node in cards.shows.as_ref()? {
            let member = report.ok(shown_member(&self.world[kind], node, &members));
            members.extend(member.filter(|member| *member != Member::Name));
        }
        Some(members)
    }

    /// Holds the names in `print` and `cards` to the model.
    pub(super) fn check_print(&self, report: &mut Report) {
        let mut problems = Report::default();
        let kind = |name: &Text| listed_kind(&self.world, name).map_err(|problem| problem.at(&name.span));
        for name in self.settings.print.iter().flat_map(|print| &print.reference).flatten() {
            problems.ok(kind(name));
        }
        for cards in &self.settings.cards {
            if let Some(kind) = problems.ok(kind(&cards.kind)) {
                self.shown_on(cards, kind, &mut problems);
            }
        }
        // A variant may remove or hide what the original game named.
        let is_own = |problem: &Diagnostic| problem.file() == self.settings.span.as_ref().map(Span::path);
        report.extend(problems.into_iter().filter(is_own));
    }
}
