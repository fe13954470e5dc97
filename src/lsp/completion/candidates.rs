//! All that answers to each sort of want.

use lsp_types::CompletionItemKind as Icon;

use crate::formula::{Builtin, KEYWORDS, Kind, Member, Type, World, to_id};
use crate::lsp::snapshot::Snapshot;
use crate::lsp::survey::{Scope, Want, headings};
use crate::model::Game;
use crate::prose::github_anchor;
use crate::template::FUNCTIONS;

pub struct Candidate {
    /// What is typed, which for a key or an argument ends with its `: ` or `=`.
    pub text: String,
    pub kind: Icon,
    pub detail: String,
}

impl Candidate {
    pub fn new(text: &str, kind: Icon, detail: &str) -> Self {
        Candidate { text: text.to_owned(), kind, detail: detail.to_owned() }
    }

    pub fn label(&self) -> &str {
        self.text.trim_end_matches(": ").trim_end_matches('=')
    }
}

fn words<S: AsRef<str>>(words: impl IntoIterator<Item = S>, kind: Icon) -> Vec<Candidate> {
    words.into_iter().map(|word| Candidate::new(word.as_ref(), kind, "")).collect()
}

fn spelled(ty: &Type, world: &World) -> String {
    if *ty == Type::Nothing { String::new() } else { ty.spelling(world) }
}

pub fn candidates(snapshot: &Snapshot, want: &Want) -> Vec<Candidate> {
    let (game, world) = (&*snapshot.game, snapshot.world());
    let groups = match want {
        Want::Operand(scope) => {
            let owner = scope.this.and_then(|kind| world[kind].owner).map(|_| "owner");
            let builtins =
                Builtin::ALL.iter().map(|it| Candidate::new(it.name(), Icon::FUNCTION, it.usage())).collect();
            let keywords = words(owner.into_iter().chain(KEYWORDS), Icon::KEYWORD);
            vec![own(world, scope), rules(world, true), kinds(world, false), builtins, keywords]
        }
        Want::Variable(scope) => {
            vec![own(world, scope), rules(world, false), kinds(world, false), words(FUNCTIONS, Icon::FUNCTION)]
        }
        Want::Global => vec![rules(world, false), kinds(world, false)],
        Want::Kind => vec![kinds(world, false)],
        Want::Type => {
            let others = ["markdown", "picture", "list of", "map of", "changes to"];
            vec![words(Type::NAMES[..6].iter().chain(&others), Icon::KEYWORD), kinds(world, true)]
        }
        Want::Member(kind) => vec![members(world, &world[*kind])],
        Want::Key(kind) => vec![members(world, &world[*kind]), words(["allow"], Icon::PROPERTY)],
        Want::Value(ty) => vec![values(game, ty)],
        Want::Waiver(kind) => vec![words(game.waivable(*kind), Icon::PROPERTY)],
        Want::Example => vec![game.examples.iter().map(|it| Candidate::new(&it.id, Icon::EVENT, &it.title)).collect()],
        Want::Definition => {
            let ids = world.definition_ids().into_iter();
            vec![ids.map(|id| Candidate::new(&world.full_name(id), Icon::FUNCTION, &world[id].look.label)).collect()]
        }
        Want::Link => {
            vec![record_links(world), words(game.chapters.keys().map(|it| it.trim_end_matches(".md")), Icon::FILE)]
        }
        Want::Address => {
            let assets = game.assets.keys().map(|path| format!("../{path}"));
            vec![words(game.chapters.keys().cloned().chain(assets), Icon::FILE)]
        }
        Want::Heading(at) => {
            let found = headings(&game.chapters[*at].text).into_iter().filter(|heading| !heading.title.contains('{'));
            let anchors = found.map(|it| (it.anchor.unwrap_or_else(|| github_anchor(&it.title)), it.title));
            vec![anchors.map(|(anchor, title)| Candidate::new(&anchor, Icon::REFERENCE, &title)).collect()]
        }
        Want::Words(known) => vec![words(known, Icon::PROPERTY)],
    };
    groups.into_iter().flatten().collect()
}

/// The variables in scope, innermost first, and the record's own values.
fn own(world: &World, scope: &Scope) -> Vec<Candidate> {
    let locals = scope.locals.iter().rev().filter(|local| !local.name.contains(' '));
    let locals = locals.map(|local| Candidate::new(&local.name, Icon::VARIABLE, &spelled(&local.ty, world)));
    locals.chain(scope.this.into_iter().flat_map(|kind| members(world, &world[kind]))).collect()
}

fn members(world: &World, kind: &Kind) -> Vec<Candidate> {
    let icon = |member| if let Member::Derived(_) = member { Icon::PROPERTY } else { Icon::FIELD };
    kind.members()
        .map(|it| Candidate::new(kind.member_name(it), icon(it), &spelled(&kind.member_type(it), world)))
        .collect()
}

fn rules(world: &World, may_call: bool) -> Vec<Candidate> {
    let all = world.rules.values().map(|rule| &rule.definition).filter(|rule| may_call || rule.parameters.is_empty());
    let offers = all.map(|rule| {
        let given: Vec<&str> = rule.parameters.iter().map(|given| &*given.name).collect();
        match given.is_empty() {
            true => Candidate::new(&rule.name, Icon::CONSTANT, &spelled(rule.ty(), world)),
            false => Candidate::new(&rule.name, Icon::FUNCTION, &format!("{}({})", rule.name, given.join(", "))),
        }
    });
    offers.collect()
}

fn kinds(world: &World, with_inline: bool) -> Vec<Candidate> {
    let kinds = world.kinds.values().filter(|kind| with_inline || !kind.inline);
    kinds.map(|kind| Candidate::new(&kind.name, Icon::CLASS, &kind.title)).collect()
}

fn values(game: &Game, ty: &Type) -> Vec<Candidate> {
    match ty {
        Type::Record(kind) => {
            game.world[*kind].records.iter().map(|it| Candidate::new(&it.id, Icon::ENUM_MEMBER, &it.name)).collect()
        }
        Type::Choice(choices) => words(choices.iter(), Icon::ENUM_MEMBER),
        Type::Picture => words(game.assets.keys().filter_map(|path| path.strip_prefix("assets/")), Icon::FILE),
        _ => words(["true", "false"], Icon::KEYWORD),
    }
}

/// Each record by its name, or with its kind where the name alone would not lead to it.
fn record_links(world: &World) -> Vec<Candidate> {
    let mut links = vec![];
    for kind in world.kinds.values() {
        for record in kind.records.iter().filter(|record| record.named) {
            let id = to_id(&record.name);
            let namesakes: usize = world.kind_ids().map(|kind| world.matches(kind, &id).len()).sum();
            let is_plain = namesakes == 1 && !record.name.contains(['[', ']', '|', '/', '#']);
            let text = if is_plain { record.name.to_string() } else { format!("{}/{}", kind.name, record.id) };
            links.push(Candidate::new(&text, Icon::REFERENCE, &kind.title));
        }
    }
    links
}
