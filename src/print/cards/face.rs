//! What one card shows, as the arguments of `card` in `templates/print/cards.typ`.

use crate::base::diagnostic::Diagnostic;
use crate::base::direction::with_marks;
use crate::base::escape::typst;
use crate::book::reference::shown::{is_worth_saying, shown_members};
use crate::formula::{Look, Member, Ref, Type, Value, World};
use crate::model::Deck;
use crate::print::design::optional;
use crate::print::stat_block::{self, Values, run_in, title};
use crate::print::{Project, text};
use crate::prose::cells::{heading, words};
use crate::prose::typst::{Part, Piece};

/// How many of the first values may stand under the name with no label, if each is a record or a choice.
const MOST_TAGS: usize = 2;
/// A longer value is no figure, whatever its type.
const LONGEST_FIGURE: usize = 12;

pub struct Faces<'a, 'g> {
    pub values: Values<'a>,
    pub deck: &'a Deck,
    pub project: &'a mut Project<'g>,
    /// Of the texts so far, as they are written for Typst.
    pub bytes: usize,
}

/// The items of each of the card's arrays.
#[derive(Default)]
struct Face<'w> {
    tags: Vec<String>,
    pictures: Vec<String>,
    figures: Vec<String>,
    texts: Vec<(&'w str, Vec<Piece>)>,
    /// The words of each value.
    said: Vec<String>,
}

fn array(items: &[String]) -> String {
    format!("({})", items.iter().flat_map(|item| [item.as_str(), ", "]).collect::<String>())
}

fn labelled(world: &World, name: &str, look: &Look, words: &str) -> String {
    let value = if world.words.is_right_to_left() { typst(&with_marks(words)) } else { typst(words) };
    let (name, label, unit) = (typst(name), typst(&look.label), optional(look.unit.as_deref()));
    format!("(name: {name}, label: {label}, value: {value}, unit: {unit})")
}

fn is_figure(value: &Value, words: &str) -> bool {
    matches!(value, Value::Number(_) | Value::Dice(_) | Value::Range(_)) && words.chars().count() <= LONGEST_FIGURE
}

impl<'a> Faces<'a, '_> {
    fn world(&self) -> &'a World {
        self.values.view.world()
    }

    /// `at` is its place in the deck.
    pub fn of(&mut self, reference: &Ref, at: usize) -> Result<String, Diagnostic> {
        let (world, mut face) = (self.world(), Face::default());
        let kind = &world[self.deck.kind];
        let all = shown_members(world, self.deck.kind).map(|(member, _)| member).chain([Member::Description]);
        let members: Vec<Member> = self.deck.shows.clone().unwrap_or_else(|| all.collect());
        let is_tag = |member: &&Member| match kind.member_type(**member) {
            Type::Record(other) => !world[other].inline,
            ty => matches!(ty, Type::Choice(_)),
        };
        let tags = members.iter().take(MOST_TAGS).take_while(is_tag).count();
        for (place, member) in members.into_iter().enumerate() {
            self.add(&mut face, reference, member, place < tags);
        }
        self.add_owners_values(&mut face, reference)?;
        let mut texts = vec![];
        for (name, blocks) in &face.texts {
            let blocks = text::write(self.project, blocks);
            self.bytes += blocks.len();
            texts.push(format!("(name: {}, blocks: {blocks})", typst(name)));
        }
        Ok(format!(
            "number: {}, name: {}, owner: {}, tags: {}, pictures: {}, figures: {}, texts: {}",
            at + 1,
            text::write_line(self.project, &[stat_block::name(world, reference)]),
            optional(self.values.owner.map(|owner| &*world.record(owner).name)),
            array(&face.tags),
            array(&face.pictures),
            array(&face.figures),
            array(&texts),
        ))
    }

    fn add(&mut self, face: &mut Face<'a>, reference: &Ref, member: Member, is_tag: bool) {
        let (world, values) = (self.world(), self.values);
        let (kind, value) = (&world[self.deck.kind], values.value(reference, member));
        let name = kind.member_name(member);
        if !is_worth_saying(&value) {
            return;
        }
        let Some(look) = kind.look(member) else { return face.texts.push((name, values.prose(reference, member))) };
        let items = if let Value::List(items) = &value { &items[..] } else { std::slice::from_ref(&value) };
        let (label, words) = (heading(&look.label, Some(look)), words(world, &value, look));
        face.said.push(words.clone());
        match &items[0] {
            _ if is_tag => face.tags.push(labelled(world, name, look, &words)),
            _ if is_figure(&value, &words) => face.figures.push(labelled(world, name, look, &words)),
            Value::Picture(_) => {
                let owner = &world.record(reference).name;
                let alt = typst(&world.words.say("book.picture_of", &[("label", &look.label), ("name", owner)]));
                for item in items {
                    let Value::Picture(picture) = item else { continue };
                    face.pictures.push(format!("(path: {}, alt: {alt})", typst(&self.project.picture(picture))));
                }
            }
            Value::Record(Ref::Own(_)) => {
                let parts = Part::List(None).of(items.iter().filter_map(|part| values.part(part)));
                face.texts.push((name, vec![title(&label), parts]));
            }
            _ => face.texts.push((name, run_in(&label, values.blocks(reference, member, look)))),
        }
    }

    /// The record's entry in each of the owner's maps over its kind, such as a rank or a chance to cast.
    fn add_owners_values(&self, face: &mut Face<'a>, record: &Ref) -> Result<(), Diagnostic> {
        let (Some(owner), world) = (self.values.owner, self.world()) else { return Ok(()) };
        let (own, key) = (world.record(owner).kind, Value::Record(record.clone()));
        for (member, look) in shown_members(world, own) {
            if !matches!(world[own].member_type(member), Type::Map(keys, _) if *keys == Type::Record(self.deck.kind)) {
                continue;
            }
            let map = world.read(owner, member)?;
            let entry = map.entries().iter().find(|(known, entry)| *known == key && is_worth_saying(entry));
            let Some((_, entry)) = entry else { continue };
            let entry = &world[own].member_type(member).parts().1.labelled(entry);
            let (name, words) = (world[own].member_name(member), words(world, entry, look));
            if is_figure(entry, &words) {
                face.figures.push(labelled(world, name, look, &words));
            } else if !face.said.contains(&words) {
                let blocks = run_in(&heading(&look.label, Some(look)), vec![Part::Paragraph.of([Piece::Text(words)])]);
                let description = face.texts.iter().position(|(name, _)| *name == "description");
                face.texts.insert(description.unwrap_or(face.texts.len()), (name, blocks));
            }
        }
        Ok(())
    }
}
