//! One record as a stat block, and its values as cards and tables show them too.

use crate::book::reference::shown::{is_worth_saying, labelled_value, shown_members};
use crate::formula::{Look, Member, Ref, Type, Value, World};
use crate::prose::typst::{Destination, Part, Piece, Shown, gather, gather_html, words};
use crate::prose::{Document, cells};
use crate::template::GameView;

/// A map of at least this many numbers is set as a grid of scores.
const FEWEST_SCORES: usize = 5;
const NAME_LEVEL: usize = 3;

pub fn stat_block(view: &GameView, document: Document, reference: &Ref) -> Vec<Piece> {
    let (world, values) = (view.world(), Values { view, document, owner: None });
    let (record, said) = (world.record(reference), view.game.words());
    let kind = &world[record.kind];
    let mark = gather_html(view.marks.on_record(world, reference), document);
    let mut blocks = vec![Part::Heading(NAME_LEVEL, None).of([name(world, reference)].into_iter().chain(mark))];
    let aliases = || said.say("book.also_called", &[("names", &record.aliases.join(", "))]);
    let mut remarks: Vec<String> = (!record.aliases.is_empty()).then(aliases).into_iter().collect();
    let [mut figures, mut facts, mut groups] = [(); 3].map(|()| vec![]);
    for (member, look) in shown_members(world, record.kind) {
        let value = labelled_value(world, reference, member);
        let label = cells::heading(&look.label, Some(look));
        let items = if let Value::List(items) = &value { &items[..] } else { std::slice::from_ref(&value) };
        match kind.member_type(member) {
            _ if !is_worth_saying(&value) => {}
            _ if matches!(items[0], Value::Picture(_)) => {
                let alt = said.say("book.picture_of", &[("label", &look.label), ("name", &record.name)]);
                blocks.extend(pictures(items, &alt));
            }
            Type::Boolean => remarks.push(label),
            Type::Integer | Type::Number | Type::Dice | Type::Range => {
                figures.push(fact(&look.label, values.with_unit(reference, member, look)));
            }
            Type::Map(_, entry) if entry.is_numeric() && value.entries().len() >= FEWEST_SCORES => {
                let score = |(key, score): &(Value, Value)| fact(&key_words(world, key), line(world, score, look));
                groups.extend([title(&label), Part::Figures.of(value.entries().iter().map(score))]);
            }
            _ if items.iter().all(|item| matches!(item, Value::Record(Ref::Own(_)))) => {
                groups.extend([title(&label), Part::List(None).of(items.iter().filter_map(|part| values.part(part)))]);
            }
            _ => facts.extend(run_in(&label, values.blocks(reference, member, look))),
        }
    }
    let remarks = (!remarks.is_empty()).then(|| Part::Style("italic").of([Piece::Text(remarks.join(" · "))]));
    blocks.extend((!figures.is_empty()).then(|| Part::Figures.of(figures)));
    blocks.extend(facts.into_iter().chain(values.prose(reference, Member::Description)).chain(groups));
    blocks.extend(remarks.map(|remarks| Part::Paragraph.of([remarks])));
    blocks
}

/// Reads records' values as pieces.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub view: &'a GameView,
    pub document: Document<'a>,
    /// The character whose own figures stand for the formula fields.
    pub owner: Option<&'a Ref>,
}

impl Values<'_> {
    /// A condition stays in words for an owner too, since "Yes" would tell nothing.
    fn figure(self, record: &Ref, field: usize) -> Option<Value> {
        self.view.world().figure(record, field, self.owner?).filter(|figure| !matches!(figure, Value::Boolean(_)))
    }

    pub fn value(self, record: &Ref, member: Member) -> Value {
        let figure = if let Member::Field(at) = member { self.figure(record, at) } else { None };
        figure.unwrap_or_else(|| labelled_value(self.view.world(), record, member))
    }

    pub fn prose(self, record: &Ref, member: Member) -> Vec<Piece> {
        let (texts, value) = (self.texts(record, member), self.value(record, member));
        if texts.is_empty() && !value.is_blank() {
            // What a player wrote is plain words.
            return vec![Part::Paragraph.of(line(self.view.world(), &value, &Look::default()))];
        }
        texts.into_iter().flatten().collect()
    }

    /// Their headings stand under the record's name.
    fn texts(self, record: &Ref, member: Member) -> Vec<Vec<Piece>> {
        let world = self.view.world();
        let hole = |field: u32| Some(cells::words(world, &self.figure(record, field as usize)?, &Look::default()));
        let texts = self.view.game.prose(record, member).iter().map(|prose| gather(prose, self.document, &hole));
        let mut texts: Vec<Vec<Piece>> = texts.collect();
        for piece in texts.iter_mut().flatten() {
            if let Piece::Element(Part::Heading(level, _), _) = piece {
                *level = (*level).max(NAME_LEVEL + 1);
            }
        }
        texts
    }

    pub fn blocks(self, record: &Ref, member: Member, look: &Look) -> Vec<Piece> {
        let world = self.view.world();
        let (value, mut texts) = (self.value(record, member), self.texts(record, member));
        match &value {
            Value::Picture(_) => pictures(std::slice::from_ref(&value), &look.label),
            Value::List(items) if matches!(items.first(), Some(Value::Picture(_))) => pictures(items, &look.label),
            _ if texts.is_empty() => vec![Part::Paragraph.of(line(world, &value, look))],
            _ if texts.len() == 1 && value.entries().is_empty() => texts.remove(0),
            _ => {
                let whole = world.read(record, member).unwrap_or(Value::None);
                let keys = Some(whole.entries()).filter(|entries| entries.len() == texts.len()).unwrap_or_default();
                let item = |(at, text)| match keys.get(at) {
                    Some((key, _)) => Part::Item.of(run_in(&key_words(world, key), text)),
                    None => Part::Item.of(text),
                };
                vec![Part::List(None).of(texts.into_iter().enumerate().map(item))]
            }
        }
    }

    fn with_unit(self, record: &Ref, member: Member, look: &Look) -> Vec<Piece> {
        let world = self.view.world();
        let mut pieces = line(world, &self.value(record, member), look);
        pieces.extend(look.unit.as_ref().map(|unit| Piece::Text(format!("\u{a0}{unit}"))));
        pieces
    }

    /// An inline record, less the fields that were left to their defaults.
    pub fn part(self, value: &Value) -> Option<Piece> {
        let (world, Value::Record(reference)) = (self.view.world(), value) else { return None };
        let record = world.record(reference);
        let is_given = |member: Member| !matches!(member, Member::Field(at) if record.written[at].is_none());
        let (mut said, mut rest) = (vec![], self.prose(reference, Member::Description));
        for (member, look) in shown_members(world, record.kind).filter(|(member, _)| is_given(*member)) {
            if world[record.kind].is_markdown(member) {
                rest.extend(run_in(&look.label, self.blocks(reference, member, look)));
            } else if !labelled_value(world, reference, member).is_blank() {
                said.extend((!said.is_empty()).then(|| Piece::text("; ")));
                said.push(Part::Style("italic").of([Piece::Text(format!("{} ", look.label))]));
                said.extend(self.with_unit(reference, member, look));
            }
        }
        let blocks: Vec<Piece> = (!said.is_empty()).then(|| Part::Paragraph.of(said)).into_iter().chain(rest).collect();
        Some(Part::Item.of(if record.named { run_in(&record.name, blocks) } else { blocks }))
    }
}

/// Its number, if it has no name.
pub fn name(world: &World, reference: &Ref) -> Piece {
    let record = world.record(reference);
    let numbered = || world.words.say("book.numbered", &[("number", &record.id)]);
    Piece::Text(if record.named { record.name.to_string() } else { numbered() })
}

pub fn title(text: &str) -> Piece {
    Part::Title.of([Piece::text(text)])
}

fn fact(label: &str, value: Vec<Piece>) -> Piece {
    Part::Fact.of([title(label)].into_iter().chain(value))
}

/// With the label at the start of their first paragraph.
pub fn run_in(label: &str, mut blocks: Vec<Piece>) -> Vec<Piece> {
    match blocks.first_mut() {
        Some(Piece::Element(Part::Paragraph, first)) => blocks[0] = fact(label, std::mem::take(first)),
        _ => blocks.insert(0, title(label)),
    }
    blocks
}

fn key_words(world: &World, key: &Value) -> String {
    words(&line(world, key, &Look::default()))
}

fn pictures(values: &[Value], alt: &str) -> Vec<Piece> {
    let shown = |value: &Value| {
        let Value::Picture(picture) = value else { return None };
        let shown = Shown { picture: picture.clone(), caption: String::new(), width: None, height: None };
        Some(Part::Display.of([Part::Picture(Box::new(shown)).of([Piece::text(alt)])]))
    };
    values.iter().filter_map(shown).collect()
}

/// With a link on each record that it lists.
fn line(world: &World, value: &Value, look: &Look) -> Vec<Piece> {
    let is_listed = |value: &Value| matches!(value, Value::Record(Ref::Listed(..)));
    let text = || Piece::Text(cells::words(world, value, look));
    match value {
        Value::Record(record) if is_listed(value) => vec![Part::Link(Destination::Record(record.clone())).of([text()])],
        Value::List(items) if items.first().is_some_and(is_listed) => {
            let parted = items.iter().flat_map(|item| [Piece::text(", ")].into_iter().chain(line(world, item, look)));
            parted.skip(1).collect()
        }
        _ => vec![text()],
    }
}
