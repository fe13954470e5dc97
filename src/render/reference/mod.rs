//! The reference section: what its pages show, for the site and for Markdown alike.

mod entry;
mod kind;
mod referrers;
mod rules;
mod waivers;

use tera::Context;
use tera::value::Key;

use super::book::{Book, Flavor, Place, RECORDS_PER_PAGE, reference_page};
use super::{Files, cells, escape};
use crate::diagnostic::{Report, map_reporting};
use crate::formula::{KindId, Look, Member, Ref, Value, World};
use crate::source::Span;
use referrers::Referrers;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    /// A kind, and which of its pages, from 0.
    Kind(KindId, usize),
    Rules,
    Waivers,
}

impl Page {
    /// Less its ending. No kind's name has a `-`.
    pub fn path(self, world: &World) -> String {
        match self {
            Page::Kind(kind, page) => reference_page(world, kind, page),
            Page::Rules => "reference/all-rules".to_owned(),
            Page::Waivers => "reference/all-waivers".to_owned(),
        }
    }

    pub fn title(self, world: &World) -> &str {
        match self {
            Page::Kind(kind, _) => &world[kind].title,
            Page::Rules => "Numbers and formulas",
            Page::Waivers => "Exceptions",
        }
    }

    /// Less its folder and ending.
    pub fn template(self) -> &'static str {
        match self {
            Page::Kind(..) => "reference",
            Page::Rules => "reference-rules",
            Page::Waivers => "reference-waivers",
        }
    }

    pub fn source(self, world: &World) -> Option<&Span> {
        if let Page::Kind(kind, _) = self { Some(&world[kind].name.span) } else { None }
    }
}

pub struct Reference<'a> {
    pub book: &'a Book,
    referrers: Referrers,
    /// Each record that has waivers, after the listed record that it is or belongs to.
    waived: Vec<(Ref, Ref)>,
}

impl<'a> Reference<'a> {
    pub fn of(book: &'a Book) -> Self {
        let (referrers, waived) = rayon::join(|| Referrers::of(book), || waivers::waived(&book.game().world));
        Reference { book, referrers, waived }
    }

    fn world(&self) -> &'a World {
        &self.book.game().world
    }

    pub fn pages(&self) -> Vec<Page> {
        let world = self.world();
        let kinds =
            listed_kinds(world).flat_map(|kind| (0..page_count(world, kind)).map(move |at| Page::Kind(kind, at)));
        kinds.chain([Page::Rules, Page::Waivers]).collect()
    }

    /// The pages that a list of contents leads to: each kind's first, by title, and the others if they hold anything.
    pub fn contents(&self) -> Vec<Page> {
        let is_listed = |page: &Page| match page {
            Page::Kind(_, at) => *at == 0,
            Page::Rules => rules::shown(self.world()).next().is_some(),
            Page::Waivers => !self.waived.is_empty(),
        };
        let mut pages: Vec<Page> = self.pages().into_iter().filter(is_listed).collect();
        let kinds = pages.partition_point(|page| matches!(page, Page::Kind(..)));
        pages[..kinds].sort_by_cached_key(|page| page.title(self.world()).to_lowercase());
        pages
    }

    /// What a page's template sees.
    pub fn context(&self, page: Page, flavor: Flavor) -> Context {
        let writer = Writer { reference: self, world: self.world(), place: self.book.place(flavor, "../") };
        match page {
            Page::Kind(kind, at) => writer.kind_page(kind, at),
            Page::Rules => writer.rules_page(),
            Page::Waivers => writer.waivers_page(),
        }
    }

    pub fn markdown(&self, report: &mut Report) -> Files {
        let (world, settings) = (self.world(), &self.book.game().settings);
        let others = self.contents().into_iter().filter(|page| !matches!(page, Page::Kind(..))).map(|page| {
            object([("title", page.title(world).into()), ("href", safe(&format!("../{}.md", page.path(world))))])
        });
        let others = tera::Value::from(others.collect::<Vec<_>>());
        let game = object([("title", settings.title.as_str().into()), ("summary", settings.summary.as_str().into())]);
        let pages = self.pages();
        let texts = map_reporting(&pages, report, |page, report| {
            let mut context = self.context(*page, Flavor::Markdown);
            context.insert_value("game", game.clone());
            context.insert_value("see_also", others.clone());
            context.insert("title", page.title(world));
            context.insert("root", "../");
            self.book.engine.render(&format!("markdown/{}.md", page.template()), context, report)
        });
        let mut files = Files::default();
        for (page, text) in pages.into_iter().zip(texts) {
            files.add(page.path(world) + ".md", text.unwrap_or_default(), page.source(world), report);
        }
        files
    }
}

pub use rules::shown as shown_definitions;

pub fn listed_kinds(world: &World) -> impl Iterator<Item = KindId> {
    world.kind_ids().filter(|kind| !world[*kind].inline)
}

fn page_count(world: &World, kind: KindId) -> usize {
    world[kind].records.len().div_ceil(RECORDS_PER_PAGE).max(1)
}

pub fn records_on(world: &World, kind: KindId, page: usize) -> impl ExactSizeIterator<Item = Ref> + Clone + use<> {
    let end = world[kind].records.len().min((page + 1) * RECORDS_PER_PAGE);
    (page * RECORDS_PER_PAGE..end).map(move |at| Ref::Listed(kind, at as u32))
}

/// The fields and derived values that readers see.
pub fn shown_members(world: &World, kind: KindId) -> impl Iterator<Item = (Member, &Look)> {
    let kind = &world[kind];
    kind.values().filter_map(|member| Some((member, kind.look(member).filter(|look| !look.hidden)?)))
}

/// Less the entries of a map that hold nothing. Rendering follows a verification that has computed every value.
pub fn value_of(world: &World, record: &Ref, member: Member) -> Value {
    match world.read(record, member).unwrap_or(Value::None) {
        Value::Map(entries) => Value::map(entries.iter().filter(|(_, entry)| !entry.is_blank()).cloned()),
        other => other,
    }
}

/// Whether a stat block or a card shows it. What is absent or false goes without saying.
pub fn is_worth_saying(value: &Value) -> bool {
    !value.is_blank() && *value != Value::Boolean(false)
}

/// Visits the inline records that are written inside `record`, at any depth.
pub fn each_inline(world: &World, record: &Ref, visit: &mut impl FnMut(&Ref)) {
    fn search(world: &World, value: &Value, visit: &mut impl FnMut(&Ref)) {
        if let Value::Record(inner @ Ref::Own(_)) = value {
            visit(inner);
            each_inline(world, inner, visit);
        }
        let inside = value.items().iter().chain(value.entries().iter().map(|(_, entry)| entry));
        inside.for_each(|value| search(world, value, visit));
    }
    world.record(record).fields.iter().for_each(|field| search(world, field, visit));
}

/// A map for a template. Serializing one would lose which of its texts are already escaped.
pub fn object<const N: usize>(entries: [(&'static str, tera::Value); N]) -> tera::Value {
    entries.into_iter().map(|(key, value)| (Key::Str(key), value)).collect::<tera::Map>().into()
}

pub fn list(items: impl IntoIterator<Item = tera::Value>) -> tera::Value {
    items.into_iter().collect::<Vec<_>>().into()
}

pub fn safe(escaped: &str) -> tera::Value {
    tera::Value::safe_string(escaped)
}

/// Makes the values for one flavor of page.
#[derive(Clone, Copy)]
struct Writer<'a> {
    reference: &'a Reference<'a>,
    world: &'a World,
    place: Place<'a>,
}

impl Writer<'_> {
    /// Escapes once what a page repeats for each record.
    fn text(&self, text: &str) -> tera::Value {
        safe(&if self.place.flavor == Flavor::Html { escape::html(text) } else { escape::markdown(text) })
    }

    fn cell(&self, value: &Value, look: Option<&Look>) -> tera::Value {
        safe(&cells::cell(self.world, value, look, self.place))
    }

    fn description(&self, record: &Ref) -> String {
        let description = self.reference.book.library.description(record);
        description.map(|description| description.prose.write(self.world, self.place)).unwrap_or_default()
    }

    /// In Markdown, a table's cell and a list's item have one line.
    fn short_description(&self, record: &Ref) -> tera::Value {
        let text = self.description(record);
        safe(&if self.place.flavor == Flavor::Html { text } else { cells::on_one_line(&text) })
    }
}
