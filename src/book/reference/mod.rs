//! The reference section: what its pages show, for the site and for Markdown alike.

mod changes;
mod choosing;
mod entry;
mod kind;
mod markdown;
mod page;
mod referrers;
mod rules;
pub mod shown;
mod waivers;

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

pub use page::ReferencePage;
use referrers::{Referrers, Repeated};
use shown::{listed_kinds, page_count, shown_choices, shown_definitions};
use tera::Context;

use crate::base::diagnostic::Report;
use crate::base::{Collation, escape};
use crate::book::Book;
use crate::formula::{Look, Member, Ref, Value, World};
use crate::prose::{Document, Format, cells};
use crate::template::context::safe;

pub struct Reference {
    pub book: Arc<Book>,
    referrers: OnceLock<Referrers>,
    /// Each record that has waivers, after the listed record that it is or belongs to.
    waived: Vec<(Ref, Ref)>,
}

impl Reference {
    pub fn of(book: &Arc<Book>) -> Arc<Self> {
        Arc::new(Reference {
            book: book.clone(),
            referrers: OnceLock::new(),
            waived: waivers::waived(&book.game().world),
        })
    }

    fn world(&self) -> &World {
        &self.book.game().world
    }

    fn referrers(&self) -> &Referrers {
        self.referrers.get_or_init(|| Referrers::of(&self.book))
    }

    /// Does the work that its first page would otherwise keep the others waiting for.
    pub fn prepare(&self) {
        self.referrers();
    }

    pub fn pages(&self) -> Vec<ReferencePage> {
        let world = self.world();
        let kinds = listed_kinds(world)
            .flat_map(|kind| (0..page_count(world, kind)).map(move |at| ReferencePage::Kind(kind, at)));
        kinds.chain([ReferencePage::Rules, ReferencePage::Waivers]).collect()
    }

    /// The pages of formulas and of waivers are written even if empty, so that a link to one never breaks.
    pub fn is_worth_listing(&self, page: ReferencePage) -> bool {
        match page {
            ReferencePage::Kind(..) => true,
            ReferencePage::Rules => {
                shown_definitions(self.world()).next().is_some()
                    || self.world().kinds.values().flat_map(shown_choices).next().is_some()
            }
            ReferencePage::Waivers => !self.waived.is_empty(),
        }
    }

    /// The pages that a list of contents leads to: each kind's first, by title, and then the others.
    pub fn contents(&self) -> Vec<ReferencePage> {
        let is_listed =
            |page: &ReferencePage| self.is_worth_listing(*page) && !matches!(page, ReferencePage::Kind(_, 1..));
        let mut pages: Vec<ReferencePage> = self.pages().into_iter().filter(is_listed).collect();
        let kinds = pages.partition_point(|page| matches!(page, ReferencePage::Kind(..)));
        let collation = Collation::of(&self.book.game().settings.language);
        pages[..kinds].sort_by(|a, b| collation.compare(a.title(self.world()), b.title(self.world())));
        pages
    }

    /// A page, which `render` makes of what its template sees.
    pub fn page(
        &self,
        page: ReferencePage,
        format: Format,
        report: &mut Report,
        render: impl FnOnce(Context, &mut Report) -> Option<String>,
    ) -> Option<String> {
        let writer = PageValues {
            reference: self,
            world: self.world(),
            document: self.book.document(format, "../"),
            repeated: RefCell::default(),
        };
        match page {
            ReferencePage::Kind(kind, at) => writer.kind_page(kind, at, report, render),
            ReferencePage::Rules => render(writer.rules_page(), report),
            ReferencePage::Waivers => render(writer.waivers_page(), report),
        }
    }
}

/// Makes the values for one flavor of page.
struct PageValues<'a> {
    reference: &'a Reference,
    world: &'a World,
    document: Document<'a>,
    repeated: RefCell<Repeated>,
}

impl PageValues<'_> {
    /// Escapes once what a page repeats for each record.
    fn text(&self, text: &str) -> tera::Value {
        safe(&if self.document.format == Format::Html { escape::html(text) } else { escape::markdown(text) })
    }

    fn cell(&self, value: &Value, look: Option<&Look>) -> tera::Value {
        safe(&cells::cell(self.world, value, look, self.document))
    }

    fn prose_cell(&self, record: &Ref, member: Member) -> Option<tera::Value> {
        self.reference.book.view.prose_cell(record, member, self.document).map(|cell| safe(&cell))
    }

    fn description(&self, record: &Ref) -> String {
        let description = self.reference.book.view.description(record);
        description.map(|prose| prose.write(self.document)).unwrap_or_default()
    }

    /// In Markdown, a table's cell and a list's item have one line.
    fn short_description(&self, record: &Ref) -> tera::Value {
        let description = self.reference.book.view.description(record);
        safe(&description.map(|prose| prose.write_in_cell(self.document)).unwrap_or_default())
    }
}
