//! What refers to each record: other records' fields and descriptions, and the book.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::PageValues;
use super::shown::{listed_kinds, shown_fields};
use crate::book::Book;
use crate::formula::{KindId, Member, Number, Ref, Value, World};
use crate::prose::Target;
use crate::prose::cells::cell;
use crate::template::Tree;
use crate::template::context::safe;

/// A longer list ends with a count of the rest.
const MOST_LISTED: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Through {
    Member(KindId, Member),
    Book,
}

#[derive(Clone, PartialEq)]
enum Source {
    /// With the number that its map gives for the record referred to, if that is how it refers.
    Record(Ref, Option<Number>),
    /// A chapter, and one of its headings.
    Section(usize, usize),
}

/// Those that refer to a record in the same way.
pub struct Group {
    through: Through,
    first: Vec<Source>,
    latest: Source,
    count: usize,
}

/// What the entries of one page share.
#[derive(Default)]
pub struct Repeated {
    labels: FxHashMap<Through, tera::Value>,
    /// By chapter and heading, once they have come twice.
    links: FxHashMap<(usize, usize), Option<Tree>>,
}

/// By kind, then by record.
pub struct Referrers(Vec<Vec<Vec<Group>>>);

impl Referrers {
    pub fn of(book: &Book) -> Self {
        let world = &book.game().world;
        let empty = world.kinds.values().map(|kind| kind.records.iter().map(|_| vec![]).collect());
        let mut referrers = Referrers(empty.collect());
        for from in listed_kinds(world).flat_map(|kind| world.refs(kind)) {
            let record = world.record(&from);
            for (at, value) in shown_fields(world, &from) {
                let through = Through::Member(record.kind, Member::Field(at));
                each_reference(world, value, &mut |to, amount| {
                    referrers.add(to, through, Source::Record(from.clone(), amount))
                });
            }
            let fields = shown_fields(world, &from).map(|(at, _)| Member::Field(at));
            for member in fields.filter(|member| world[record.kind].is_markdown(*member)).chain([Member::Description]) {
                let links = book.view.game.prose(&from, member).iter().flat_map(|prose| prose.linked_records());
                for (_, to) in links.filter(|(_, to)| **to != from) {
                    referrers.add(to, Through::Member(record.kind, member), Source::Record(from.clone(), None));
                }
            }
        }
        for (at, chapter) in book.chapters.iter().enumerate() {
            let titles = chapter.prose.headings.iter().map(|heading| heading.title.as_str());
            let headings: FxHashMap<&str, usize> = titles.zip(0..).collect();
            for (heading, to) in chapter.prose.linked_records() {
                // The section that bears its name is about it, though it need not link to it.
                if let Some(own) = headings.get(&*world.record(to).name) {
                    referrers.add(to, Through::Book, Source::Section(at, *own));
                }
                referrers.add(to, Through::Book, Source::Section(at, heading));
            }
        }
        referrers
    }

    fn add(&mut self, to: &Ref, through: Through, source: Source) {
        let Ref::Listed(kind, index) = to else { return };
        let groups = &mut self.0[kind.0][*index as usize];
        match groups.iter_mut().find(|group| group.through == through) {
            None => {
                groups.reserve_exact(1);
                groups.push(Group { through, first: vec![source.clone()], latest: source, count: 1 });
            }
            Some(group) if group.latest == source || group.first.contains(&source) => {}
            Some(group) => {
                group.first.extend((group.count < MOST_LISTED).then(|| source.clone()));
                (group.latest, group.count) = (source, group.count + 1);
            }
        }
    }

    pub fn to(&self, record: &Ref) -> &[Group] {
        if let Ref::Listed(kind, index) = record { &self.0[kind.0][*index as usize] } else { &[] }
    }
}

/// Visits each listed record in `value`. One that is a key of a map of numbers comes with its number, unless that is 0.
fn each_reference(world: &World, value: &Value, visit: &mut impl FnMut(&Ref, Option<Number>)) {
    match value {
        Value::Record(record @ Ref::Listed(..)) => visit(record, None),
        Value::Record(inline) => shown_fields(world, inline).for_each(|(_, field)| each_reference(world, field, visit)),
        Value::List(items) => items.iter().for_each(|item| each_reference(world, item, visit)),
        Value::Map(entries) => {
            for (key, entry) in entries.iter() {
                match (key, entry) {
                    (_, Value::Number(amount)) if *amount == Number::ZERO => {}
                    (Value::Record(record), Value::Number(amount)) => visit(record, Some(amount.clone())),
                    _ => [key, entry].into_iter().for_each(|inner| each_reference(world, inner, visit)),
                }
            }
        }
        _ => {}
    }
}

impl PageValues<'_> {
    pub(super) fn referrers(&self, record: &Ref) -> Vec<Tree> {
        self.reference.referrers().to(record).iter().map(|group| self.group(group)).collect()
    }

    fn group(&self, group: &Group) -> Tree {
        let world = self.world;
        let Repeated { labels, links } = &mut *self.repeated.borrow_mut();
        let label = labels.entry(group.through).or_insert_with(|| match group.through {
            Through::Book => self.text(world.words.word("book.in_the_book")),
            Through::Member(kind, member) => {
                let value = world.words.lowered(world[kind].label(member));
                world.words.say("book.through", &[("kind", &world[kind].title), ("value", &value)]).into()
            }
        });
        let (look, rest) = match group.through {
            Through::Book => (None, None),
            Through::Member(kind, member) => (world[kind].look(member), Some(Target::Reference(kind))),
        };
        let link = |source: &Source| {
            let (title, target, amount) = match source {
                Source::Record(from, amount) => {
                    (&*world.record(from).name, Target::Record(from.clone()), amount.clone())
                }
                Source::Section(chapter, heading) => {
                    let heading = &self.reference.book.chapters[*chapter].prose.headings[*heading];
                    (heading.title.as_str(), Target::Chapter(*chapter, heading.anchor.clone()), None)
                }
            };
            Tree::map([
                ("title", title.into()),
                ("href", safe(&self.document.address(&target)).into()),
                ("is_record", matches!(target, Target::Record(_)).into()),
                ("amount", amount.map(|amount| safe(&cell(world, &Value::Number(amount), look, self.document))).into()),
            ])
        };
        // One section often refers to every record of a page.
        let known_link = |source: &Source| match source {
            Source::Section(chapter, heading) => match links.entry((*chapter, *heading)) {
                Entry::Occupied(known) => known.into_mut().get_or_insert_with(|| link(source).shared()).clone(),
                Entry::Vacant(first) => {
                    first.insert(None);
                    link(source)
                }
            },
            Source::Record(..) => link(source),
        };
        let more = group.count - group.first.len();
        Tree::map([
            ("label", label.clone().into()),
            ("links", Tree::List(group.first.iter().map(known_link).collect())),
            ("more", more.into()),
            ("more_href", rest.filter(|_| more > 0).map(|rest| safe(&self.document.address(&rest))).into()),
        ])
    }
}
