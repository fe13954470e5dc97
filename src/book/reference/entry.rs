//! One record as a stat block.

use rustc_hash::FxHashMap;

use super::PageValues;
use super::shown::{is_worth_saying, shown_members, value_of};
use crate::formula::{KindId, Look, Member, Ref, Type, Value};
use crate::model::sorting::rank;
use crate::prose::cells::{heading, picture_address};
use crate::template::Tree;
use crate::template::context::{list, object, safe};

/// A map of at least this many numbers is set as a grid of scores.
const FEWEST_SCORES: usize = 5;

/// One field or derived value, of each record on a page.
pub struct Column<'w> {
    pub member: Member,
    pub look: &'w Look,
    pub is_figure: bool,
    pub values: Vec<Value>,
    /// Each value as the templates see it, in a table's cell and in an entry alike.
    pub facts: Vec<Tree>,
    ty: Type,
}

pub struct Entry {
    pub values: Tree,
    /// Whether the default templates put some of its texts into phrases.
    pub has_phrases: bool,
}

impl Column<'_> {
    /// Whether it holds a picture or a list of them, which an entry shows above its values.
    pub fn is_pictures(&self) -> bool {
        self.ty == Type::Picture || matches!(&self.ty, Type::List(item) if **item == Type::Picture)
    }

    pub fn is_grouping(&self) -> bool {
        matches!(self.ty, Type::Choice(_) | Type::Record(_)) && !self.has_parts()
    }

    /// Whether it holds inline records, which an entry sets out one by one.
    pub fn has_parts(&self) -> bool {
        self.values.iter().any(|value| !parts(value).is_empty())
    }
}

fn parts(value: &Value) -> &[Value] {
    let items = if let Value::List(items) = value { &items[..] } else { std::slice::from_ref(value) };
    if items.iter().all(|item| matches!(item, Value::Record(Ref::Own(_)))) { items } else { &[] }
}

impl<'w> PageValues<'w> {
    /// Leaves out the values that none of `records` has.
    pub(super) fn columns(&self, kind: KindId, records: &[Ref]) -> Vec<Column<'w>> {
        let column = |(member, look): (Member, &'w Look)| {
            let values: Vec<Value> = records.iter().map(|record| value_of(self.world, record, member)).collect();
            let ty = self.world[kind].member_type(member);
            let is_figure = ty.is_numeric();
            let (label, unit) =
                (self.text(&look.label), tera::Value::from(look.unit.as_ref().map(|unit| self.text(unit))));
            let fact = |value: &Value, cell: tera::Value| {
                let fact = Tree::map([
                    ("label", label.clone().into()),
                    ("value", cell.into()),
                    ("unit", unit.clone().into()),
                    ("figure", is_figure.into()),
                    ("rank", rank(value, &ty).map(|rank| safe(&rank)).into()),
                ]);
                fact.shared()
            };
            // Most columns hold a few values many times over.
            let mut known = FxHashMap::default();
            let facts = records.iter().zip(&values).map(|(record, value)| match self.prose_cell(record, member) {
                Some(cell) => fact(value, cell),
                None => known
                    .entry(value)
                    .or_insert_with(|| fact(value, self.cell(&ty.labelled(value), Some(look))))
                    .clone(),
            });
            let facts = facts.collect();
            (!values.iter().all(Value::is_blank)).then_some(Column { member, look, is_figure, values, facts, ty })
        };
        shown_members(self.world, kind).filter_map(column).collect()
    }

    /// `values` gives each column with the record's place in it. Without `in_full`, only what a table's row needs.
    pub(super) fn entry<'c>(
        &self,
        reference: &Ref,
        values: impl Iterator<Item = (&'c Column<'c>, usize)>,
        in_full: bool,
        (cells, summary): (Tree, Option<tera::Value>),
    ) -> Entry {
        let record = self.world.record(reference);
        let (mut pictures, mut figures, mut facts, mut scores, mut groups) = (vec![], vec![], vec![], vec![], vec![]);
        for (column, at) in values.filter(|(column, at)| in_full && is_worth_saying(&column.values[*at])) {
            let fact = column.facts[at].clone();
            if matches!(column.ty, Type::Integer | Type::Number | Type::Dice | Type::Range) {
                figures.push(fact);
                continue;
            }
            let value = &column.ty.labelled(&column.values[at]);
            let label = || ("label", heading(&column.look.label, Some(column.look)).into());
            match &column.ty {
                _ if column.is_pictures() => pictures.extend(self.pictures(value, &column.look.label)),
                Type::Map(_, entry) if entry.is_numeric() && value.entries().len() >= FEWEST_SCORES => {
                    let entries = value.entries().iter().map(|(key, score)| {
                        object([("label", self.cell(key, None)), ("value", self.cell(score, Some(column.look)))])
                    });
                    scores.push(object([label(), ("entries", list(entries))]));
                }
                Type::Map(_, entry) if entry.is_collection() && !self.world[record.kind].is_markdown(column.member) => {
                    let lines = value.entries().iter().map(|(key, inner)| {
                        let inner = self.cell(inner, Some(column.look));
                        object([("name", self.cell(key, None)), ("facts", list([])), ("description", inner)])
                    });
                    groups.push(object([label(), ("parts", list(lines))]));
                }
                _ if parts(value).is_empty() => facts.push(fact),
                _ => groups.push(object([label(), ("parts", list(parts(value).iter().map(|part| self.part(part))))])),
            }
        }
        let name = if record.named {
            self.text(&record.name)
        } else {
            self.text(&self.world.words.say("book.numbered", &[("number", &record.id)]))
        };
        let waivers = self.waivers(reference);
        let has_phrases = !(record.aliases.is_empty() && pictures.is_empty() && waivers.is_empty());
        let values = Tree::map([
            ("id", self.text(&record.id).into()),
            ("name", name.into()),
            ("mark", safe(self.reference.book.view.marks.on_record(self.world, reference)).into()),
            ("aliases", record.aliases.join(", ").into()),
            ("description", safe(&self.description(reference)).into()),
            ("pictures", Tree::some(pictures)),
            ("figures", Tree::some(figures)),
            ("facts", Tree::some(facts)),
            ("scores", Tree::some(scores)),
            ("groups", Tree::some(groups)),
            ("waivers", Tree::some(waivers)),
            ("referrers", Tree::some(self.referrers(reference))),
            ("cells", cells),
            ("summary", summary.into()),
        ]);
        Entry { values, has_phrases }
    }

    fn pictures(&self, value: &Value, label: &str) -> Vec<tera::Value> {
        let described = |value: &Value| {
            let Value::Picture(picture) = value else { return None };
            Some(object([("label", label.into()), ("href", safe(&picture_address(picture, self.document)))]))
        };
        value.items().iter().chain([value]).filter_map(described).collect()
    }

    /// An inline record, less the fields that were left to their defaults.
    fn part(&self, value: &Value) -> tera::Value {
        let Value::Record(reference) = value else { return tera::Value::none() };
        let record = self.world.record(reference);
        let is_given = |member: Member| !matches!(member, Member::Field(at) if record.written[at].is_none());
        let columns = self.columns(record.kind, std::slice::from_ref(reference));
        let facts = columns.into_iter().filter(|column| is_given(column.member)).flat_map(|column| column.facts);
        object([
            ("name", record.named.then(|| self.text(&record.name)).into()),
            ("facts", list(facts.map(|fact| fact.to_value()))),
            ("description", self.short_description(reference)),
        ])
    }
}
