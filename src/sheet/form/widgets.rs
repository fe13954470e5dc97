//! What each field is to a viewer, and how it looks where no script runs.

use lopdf::{Dictionary, Object, ObjectId, dictionary, text_string};

use super::fields::{CROSS, FieldSource, FormField, WidgetSpot};
use crate::base::{Collation, limits};
use crate::formula::{Ref, Type, Value, World, to_id};
use crate::language::Catalogue;
use crate::model::Game;
use crate::sheet::fonts::Fonts;
use crate::sheet::layout::Style;
use crate::sheet::marks::{Align, Area, Ink, Mark, Pen, mirror};
use crate::sheet::pdf::{accent, colour, rounded};

const HIDDEN: i64 = 2;
const READ_ONLY: i64 = 1;
const MULTILINE: i64 = 1 << 12;
const DROP_DOWN: i64 = 1 << 17;
const NO_SPELL_CHECK: i64 = 1 << 22;
const COMMIT_AT_ONCE: i64 = 1 << 26;
/// A longer list of options is in alphabetical order.
const MOST_UNSORTED: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    Text,
    Tick,
    Choice,
}

impl Control {
    pub fn of(world: &World, field: &FormField) -> Self {
        let options = |ty: &Type| match ty {
            Type::Record(kind) => world[*kind].records.len(),
            Type::Choice(words) => words.len(),
            Type::Boolean => 2,
            _ => 0,
        };
        match &field.source {
            FieldSource::Input(address) if address.is_tick() => Control::Tick,
            FieldSource::Input(address) if (1..=limits::FORM_OPTIONS).contains(&options(&address.ty)) => {
                Control::Choice
            }
            FieldSource::Free { is_tick: true } => Control::Tick,
            _ => Control::Text,
        }
    }
}

/// What `name` stands for, unless another record answers to it too.
pub fn sole_meaning(world: &World, ty: &Type, name: &str) -> Option<Value> {
    if let Type::Choice(options) = ty
        && !options.iter().any(|word| **word == *name)
        && let Some(at) = options.labels().iter().position(|label| **label == *name)
    {
        return Some(Value::Text(options[at].clone()));
    }
    if let Type::Record(kind) = ty
        && let Some(holders) = world[*kind].translated_as(name)
    {
        let [index] = holders[..] else { return None };
        let namesakes = world[*kind].nicknames.get(&to_id(name)).into_iter().flatten();
        let is_alone = namesakes.chain(world.matches(*kind, &to_id(name))).all(|other| *other == index);
        return is_alone.then_some(Value::Record(Ref::Listed(*kind, index)));
    }
    let value = world.named_value(ty, name).ok()?;
    let Value::Record(Ref::Listed(kind, index)) = &value else { return Some(value) };
    let namesakes = world[*kind].nicknames.get(&to_id(name));
    namesakes.into_iter().flatten().all(|namesake| namesake == index).then_some(value)
}

/// A record's name, or its id where the name would not lead to it alone.
fn option(world: &World, ty: &Type, value: &Value) -> String {
    let name = ty.labelled(value).show(world);
    if sole_meaning(world, ty, &name).is_some_and(|found| found == *value) { name } else { value.key(world) }
}

/// How a drop-down list words a boolean.
pub fn pick(world: &World, answer: bool) -> &str {
    world.words.word(if answer { "sheet.pick_yes" } else { "sheet.pick_no" })
}

pub fn options(world: &World, ty: &Type, is_offered: impl Fn(&Value) -> bool) -> Vec<Object> {
    let mut options: Vec<String> =
        world.keys_of(ty).iter().filter(|value| is_offered(value)).map(|value| option(world, ty, value)).collect();
    if *ty == Type::Boolean {
        options = [true, false].map(|answer| pick(world, answer).to_owned()).into();
    }
    if options.len() > MOST_UNSORTED {
        let collation = Collation::of(world.words.language());
        options.sort_by(|a, b| collation.compare(a, b));
    }
    // The first empties the field. Viewers pass over an option with no text at all.
    [" "].into_iter().chain(options.iter().map(String::as_str)).map(text).collect()
}

/// The width in ems of the longest text that a value of this type can be, where that is known.
pub fn widest(world: &World, ty: &Type, fonts: &Fonts) -> Option<f32> {
    let pen = Pen::new(Style::Regular, 1.0, Ink::Black);
    match ty {
        Type::Integer => Some(1.5),
        Type::Record(kind) if world[*kind].records.len() > limits::FORM_OPTIONS => None,
        _ => world.keys_of(ty).iter().map(|value| fonts.width(&value.read_out(world, ty), pen)).reduce(f32::max),
    }
}

/// What a field shows at first.
pub fn first_text(world: &World, field: &FormField) -> String {
    match &field.source {
        FieldSource::Input(address)
            if matches!(address.ty, Type::Record(_) | Type::Choice(_)) && !field.text.is_empty() =>
        {
            world
                .named_value(&address.ty, &field.text)
                .map_or_else(|_| field.text.clone(), |value| option(world, &address.ty, &value))
        }
        FieldSource::Input(address) if address.ty == Type::Boolean && !address.is_tick() && !field.text.is_empty() => {
            pick(world, field.text == "true").to_owned()
        }
        FieldSource::Input(address) if address.ty.is_numeric() => world.words.figure(&*field.text).into_owned(),
        _ => field.text.clone(),
    }
}

/// A PDF's one-byte strings give some control characters other meanings.
pub fn text(text: &str) -> Object {
    if !text.bytes().any(|byte| byte.is_ascii_control()) {
        return text_string(text);
    }
    let units = [0xfeff].into_iter().chain(text.encode_utf16());
    Object::String(units.flat_map(u16::to_be_bytes).collect(), lopdf::StringFormat::Hexadecimal)
}

/// A field with a widget that no one sees.
pub fn hidden_field(page: ObjectId, appearance: ObjectId) -> Dictionary {
    dictionary! {
        "Type" => "Annot", "Subtype" => "Widget", "F" => HIDDEN, "Rect" => [1, 1, 2, 2].map(Object::Integer).to_vec(),
        "P" => page, "AP" => dictionary! { "N" => appearance }, "FT" => "Tx", "Ff" => READ_ONLY,
    }
}

impl WidgetSpot {
    fn is_multiline(&self) -> bool {
        self.area.height > 2.0 * self.pen.leading() && self.pen.align == Align::Start
    }

    /// Marks in the field's own space.
    pub fn appearance(&self, text: &str, control: Control, fonts: &Fonts) -> Vec<Mark> {
        let mut marks = self.marks(text, control, fonts);
        if fonts.is_right_to_left {
            mirror(&mut marks, self.area.width);
        }
        marks
    }

    fn marks(&self, text: &str, control: Control, fonts: &Fonts) -> Vec<Mark> {
        let whole = Area::new(0.0, 0.0, self.area.width, self.area.height);
        if control == Control::Tick || text == CROSS {
            let pen = self.pen.sized(self.area.height * 1.3);
            return fonts.set(&fonts.wrap(CROSS, pen, f32::INFINITY), pen, whole.lower(-0.1 * whole.height));
        }
        let area = whole.inset(1.0, 0.0);
        if let Some(pitch) = self.pen.ruling.filter(|_| self.is_multiline()) {
            let lines = fonts.wrap(text, self.pen, whole.width);
            if pitch * lines.len() as f32 <= whole.height + 1.5 {
                let line =
                    |(at, line)| fonts.set(line, self.pen, Area::new(0.0, pitch * at as f32, whole.width, pitch));
                return lines.chunks(1).enumerate().flat_map(line).collect();
            }
        }
        let pen = if self.is_multiline() { self.pen } else { fonts.for_line(text, self.pen, area.width, 6.0) };
        let (lines, pen) = fonts.squeeze(text, pen, area);
        let height =
            if self.is_multiline() { (pen.leading() * lines.len() as f32 + 2.0).min(area.height) } else { area.height };
        fonts.set(&lines, pen, Area { height, ..area })
    }

    /// The size at which a viewer is to set what the field comes to hold. 0 has it fit the words to the room.
    pub fn typing_size(&self, widest: Option<f32>) -> f32 {
        match widest {
            _ if self.is_multiline() => self.pen.size.min(9.0),
            Some(ems) => Some(self.pen.size.min((self.area.width - 2.0) / ems))
                .filter(|size| *size >= 7.0_f32.min(self.pen.size))
                .unwrap_or(0.0),
            None if self.pen.align == Align::Start => 0.0,
            None => self.pen.size,
        }
    }

    /// How a viewer is to set what is typed, which it does in one of the form's typing fonts.
    pub fn style(&self, font: &str, size: f32, game: &Game) -> Dictionary {
        let size = rounded(size);
        let [red, green, blue] = colour(self.pen.ink, accent(&game.settings));
        let from_left = if game.words().is_right_to_left() { 2 - self.pen.align as i64 } else { self.pen.align as i64 };
        let mut style = dictionary! {
            "DA" => Object::string_literal(format!("/{font} {size} Tf {red} {green} {blue} rg")),
            "Q" => from_left,
        };
        // A viewer spaces lines in its own way, so what it sets must hide the ruling.
        if self.is_multiline() && self.pen.ruling.is_some() {
            style.set("MK", dictionary! { "BG" => vec![Object::Integer(1)] });
        }
        style
    }
}

/// The entries that say what kind of field it is and what it holds.
pub fn entries(
    words: &Catalogue,
    field: &FormField,
    control: Control,
    first: &str,
    spot: &WidgetSpot,
    is_calculated: bool,
) -> Dictionary {
    let (kind, flags, value) = match control {
        Control::Tick => ("Btn", 0, Object::from(if first == "true" { "Yes" } else { "Off" })),
        Control::Choice => ("Ch", DROP_DOWN | COMMIT_AT_ONCE, text(first)),
        Control::Text => {
            let lines = if spot.is_multiline() || first.contains('\n') { MULTILINE } else { NO_SPELL_CHECK };
            ("Tx", lines | if is_calculated { READ_ONLY } else { 0 }, text(first))
        }
    };
    let tooltip = match &field.source {
        FieldSource::Formula { .. } if !is_calculated => words.say("sheet.work_it_out", &[("label", &field.tooltip)]),
        FieldSource::Input(address) if control == Control::Text && matches!(address.ty, Type::Record(_)) => {
            words.say("sheet.type_its_name", &[("label", &field.tooltip)])
        }
        _ => field.tooltip.clone(),
    };
    let mut entries = dictionary! { "FT" => kind, "Ff" => flags, "TU" => text(&tooltip) };
    // A viewer's "reset form" brings back the whole character that the form began with, and not its unseen half.
    if !first.is_empty() {
        entries.set("DV", value.clone());
    }
    entries.set("V", value);
    entries
}
