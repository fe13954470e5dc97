//! A kind's records as a table that a spreadsheet leaves as it is, and that loads back as data.

use indexmap::{IndexMap, IndexSet};

use super::{Audience, by_page, joined, rendered_description, rendered_value, value_of};
use crate::book::Book;
use crate::formula::{KindId, Member, Ref, Type, Value, World};
use crate::model::fits_a_cell;
use crate::model::prose::spellings;
use crate::source::grid::{is_kept_as_number, needs_guard};
use crate::template::has_tags;

/// A map with more keys than this goes into one cell, as JSON.
const MOST_COLUMNS: usize = 1_000;
/// The words by which a tag, or a formula in it, leaves one of its parts unused.
const BRANCHING: [&str; 4] = ["if", "and", "or", "default"];

/// The columns that one value takes.
enum Columns {
    /// By its place in the header, with the type of its cells.
    One(usize, Type),
    /// Those of each entry that some record has, by the entry's name.
    Entries(IndexMap<String, Columns>),
}

impl Columns {
    /// Adds to `header` the columns for `values`, which are all that the records hold under `title`.
    fn of(world: &World, title: String, ty: &Type, values: &[&Value], header: &mut Vec<String>) -> Columns {
        let mut used: IndexMap<String, Vec<&Value>> = IndexMap::new();
        for (name, entry) in values.iter().flat_map(|map| map.named_entries(world)) {
            used.entry(name).or_default().push(entry);
        }
        match ty {
            Type::Map(_, entry) if used.len() + header.len() <= MOST_COLUMNS => {
                let spread = |(name, inner): (String, Vec<&Value>)| {
                    let columns = Columns::of(world, format!("{title}.{name}"), entry, &inner, header);
                    (name, columns)
                };
                Columns::Entries(used.into_iter().map(spread).collect())
            }
            _ => {
                header.push(title);
                Columns::One(header.len() - 1, ty.clone())
            }
        }
    }

    /// Gives each part of `value` to `put`, with its column and type.
    fn each_cell(&self, world: &World, value: &Value, put: &mut impl FnMut(usize, &Value, &Type)) {
        match self {
            Columns::One(at, ty) => put(*at, value, ty),
            Columns::Entries(columns) => {
                for (name, entry) in value.named_entries(world) {
                    columns[&name].each_cell(world, entry, put);
                }
            }
        }
    }
}

fn guarded(text: String) -> String {
    if needs_guard(&text) { format!("'{text}") } else { text }
}

fn plain(world: &World, value: &Value) -> String {
    match value {
        Value::None => String::new(),
        Value::Boolean(boolean) => boolean.to_string(),
        Value::Number(number) => {
            let digits = number.to_string();
            match is_kept_as_number(&digits) {
                true => digits,
                // Much of Europe reads `1.125` as thousands, but not `1.1250`.
                false if is_kept_as_number(&format!("{digits}1")) && digits.contains('.') => digits + "0",
                false => guarded(digits),
            }
        }
        // A spreadsheet would make 7 of `7+`.
        Value::Range(range) if 0 <= range.low && range.greatest().is_none() => format!("{}..", range.low),
        // A spreadsheet would make a date of `1-5`.
        Value::Range(range) if 0 <= range.low && range.low < range.high => {
            format!("{}..{}", range.low, range.high)
        }
        Value::Carried(carried) => {
            let typed = &carried.code.typed;
            guarded(typed.as_str().map_or_else(|| typed.to_string(), str::to_owned))
        }
        Value::Translated(text) => guarded(text.shown.to_string()),
        other => guarded(other.key(world)),
    }
}

fn list_cell(world: &World, items: &[Value]) -> String {
    let quoted = |item: String| {
        if item.contains([';', '"', '\n']) { format!("\"{}\"", item.replace('"', "\"\"")) } else { item }
    };
    let joined = items.iter().map(|item| quoted(plain(world, item))).collect::<Vec<_>>().join(";");
    // With no semicolon, a comma would split it.
    guarded(if items.len() < 2 && (joined.contains(',') || joined.is_empty()) { joined + ";" } else { joined })
}

/// Whether readers get prose as the book has it. What was typed is in the original language.
fn is_rendered(world: &World, typed: &str) -> bool {
    world.translation.is_some() || has_branches(typed)
}

/// Whether `text` has a branch that may go untaken, and so may hold what the book does not show.
fn has_branches(text: &str) -> bool {
    if !has_tags(text) {
        return false;
    }
    let mut holes = text.split("{{").skip(1).map(|rest| rest.split("}}").next().unwrap_or(rest));
    let chooses = |hole: &str| {
        let mut words = hole.split(|c: char| !c.is_alphanumeric() && c != '_');
        hole.contains("??") || words.any(|word| BRANCHING.contains(&word))
    };
    text.contains("{%") || holes.any(chooses)
}

/// A `markdown` field as it was typed, so that its table can be read again, unless readers would learn too much.
fn typed_markdown(book: &Book, reference: &Ref, at: usize, audience: Audience) -> Value {
    let record = book.game().world.record(reference);
    let (spellings, mut is_private) = (spellings(record), false);
    let typed = record.fields[at].with_texts(&mut |text| {
        is_private |= audience == Audience::Readers && is_rendered(&book.game().world, text);
        let commented = spellings.get(&**text).filter(|_| audience == Audience::Author);
        commented.map_or_else(|| text.clone(), |[_, typed]| typed.trim_end_matches('\n').into())
    });
    if is_private || record.written[at].is_none() { rendered_value(book, reference, Member::Field(at)) } else { typed }
}

/// What the cells of `member` are to say, or `None` to leave them empty.
fn tabled_value(book: &Book, reference: &Ref, member: Member, audience: Audience) -> Option<Value> {
    let world = &book.game().world;
    let record = world.record(reference);
    let commented = record.commented.as_deref().filter(|_| audience == Audience::Author);
    let value = match (member, commented.or(record.description.as_ref())) {
        (Member::Name, _) if !record.named => return None,
        (Member::Description, Some(typed)) if audience == Audience::Readers && is_rendered(world, typed) => {
            Value::text(rendered_description(book, reference).trim())
        }
        (Member::Description, typed) => Value::text(typed?.trim_end()),
        (Member::Field(at), _) if world[record.kind].is_markdown(member) => {
            typed_markdown(book, reference, at, audience)
        }
        _ => value_of(world, reference, member),
    };
    Some(value)
}

pub(super) fn file(book: &Book, id: KindId, audience: Audience) -> Vec<u8> {
    let world = &book.game().world;
    let (kind, mut header) = (&world[id], vec![]);
    let aliases = kind.records.iter().any(|record| !record.aliases.is_empty()).then_some(Member::Aliases);
    let values = kind.values().filter(|member| audience.sees(kind, *member));
    let members = [Member::Id, Member::Name].into_iter().chain(aliases).chain(values).chain([Member::Description]);
    let columns = members.map(|member| {
        let ty = kind.member_type(member);
        let records = world.refs(id).filter(|_| matches!(ty, Type::Map(..)));
        let maps: Vec<Value> = records.map(|record| value_of(world, &record, member)).collect();
        let title = kind.member_name(member).to_owned();
        (member, Columns::of(world, title, &ty, &maps.iter().collect::<Vec<_>>(), &mut header))
    });
    let columns: Vec<(Member, Columns)> = columns.collect();
    let waivers = kind.records.iter().flat_map(|record| &record.waivers);
    let seen = waivers.filter(|waiver| kind.member(&waiver.path[0]).is_none_or(|member| audience.sees(kind, member)));
    let waived: IndexSet<&[String]> = seen.map(|waiver| &waiver.path[..]).collect();
    let first_waiver = header.len();
    header.extend(waived.iter().map(|path| format!("allow.{}", path.join("."))));

    let row_of = |reference: Ref| {
        let mut row = vec![String::new(); header.len()];
        for (member, columns) in &columns {
            let Some(whole) = tabled_value(book, &reference, *member, audience) else { continue };
            // An empty cell means "not given", which is right unless that would bring in a default.
            let is_fallback = |value: &Value| match (member, columns) {
                (Member::Field(at), Columns::One(..)) => kind.fields[*at].fallback().as_ref() == Some(value),
                (Member::Field(_), _) => false,
                _ => true,
            };
            columns.each_cell(world, &whole, &mut |at, value, ty| {
                row[at] = match value {
                    _ if value.is_blank() && is_fallback(value) => String::new(),
                    _ if !fits_a_cell(ty, world) => guarded(audience.json(world, value, ty).to_string()),
                    Value::List(items) => list_cell(world, items),
                    _ => plain(world, value),
                }
            });
        }
        for waiver in &world.record(&reference).waivers {
            if let Some(at) = waived.get_index_of(&waiver.path[..]) {
                row[first_waiver + at] = guarded(waiver.reason.clone());
            }
        }
        row
    };
    let mut pages = by_page(world, id, |records| lines(records.into_iter().map(row_of)));
    pages.insert(0, lines([header]));
    // Excel reads UTF-8 only after a byte-order mark.
    let mark = if pages.iter().all(|page| page.is_ascii()) { "" } else { "\u{feff}" };
    joined(mark.as_bytes(), pages, b"")
}

fn lines(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(vec![]);
    for row in rows {
        writer.write_record(&row).expect("rows are alike");
    }
    writer.into_inner().unwrap_or_default()
}
