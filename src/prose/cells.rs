//! A value as it stands in a table or a stat block: text, with links to the records in it.

use super::{Document, Format, Prose, Target};
use crate::base::escape;
use crate::formula::{Budget, Dice, Look, Member, Notation, Picture, Ref, Value, World};

/// What stands for `none` and for an empty list.
const BLANK: &str = "—";

/// `value`, escaped for `document`. Of `look` only the notation applies; the unit belongs in a heading.
pub fn cell(world: &World, value: &Value, look: Option<&Look>, document: Document) -> String {
    prose_cell(world, value, &[], look, document)
}

/// As [`cell`], for a value whose texts are `prose`, in order.
pub fn prose_cell(world: &World, value: &Value, prose: &[Prose], look: Option<&Look>, document: Document) -> String {
    let mut out = String::new();
    CellWriter { world, document: Some(document), prose: prose.iter(), out: &mut out }
        .value(value, look.map(Look::notation).unwrap_or_default());
    out
}

/// What a reader sees of a [`cell`], with no links or escapes.
pub fn words(world: &World, value: &Value, look: &Look) -> String {
    let mut out = String::new();
    CellWriter { world, document: None, prose: [].iter(), out: &mut out }.value(value, look.notation());
    out
}

/// Escaped, for an `src` or for Markdown.
pub fn picture_address(picture: &Picture, document: Document) -> String {
    match picture {
        Picture::Embedded(address) => address.clone(),
        _ => document.address(&Target::File(picture.address().to_owned(), String::new())),
    }
}

/// A column's heading, with its unit.
pub fn heading(label: &str, look: Option<&Look>) -> String {
    look.and_then(|look| look.unit.as_ref()).map_or_else(|| label.to_owned(), |unit| format!("{label} ({unit})"))
}

/// For the button that rolls on a table: each run of equally likely totals, as `least:greatest:chance of each`.
pub fn roll_odds(dice: &Dice) -> Option<String> {
    let chances: Vec<_> = dice.nearly_all(&mut Budget::default()).ok()?.chances().collect();
    let runs = chances.chunk_by(|(total, chance), (next, same)| *next == total + 1 && chance == same);
    let runs = runs.map(|run| format!("{}:{}:{:.5e}", run[0].0, run[run.len() - 1].0, run[0].1.approximate()));
    Some(runs.collect::<Vec<_>>().join(" "))
}

struct CellWriter<'a> {
    world: &'a World,
    /// `None` for plain text.
    document: Option<Document<'a>>,
    prose: std::slice::Iter<'a, Prose>,
    out: &'a mut String,
}

impl CellWriter<'_> {
    fn text(&mut self, text: &str) {
        match self.document.map(|document| document.format) {
            None => self.out.push_str(text),
            Some(Format::Html) => {
                self.each(escape::html(text).split('\n'), "<br>", |writer, line| writer.out.push_str(line))
            }
            _ => self.out.push_str(&escape::markdown(text)),
        }
    }

    fn each<T>(&mut self, items: impl IntoIterator<Item = T>, separator: &str, mut write: impl FnMut(&mut Self, T)) {
        for (at, item) in items.into_iter().enumerate() {
            self.out.push_str(if at > 0 { separator } else { "" });
            write(self, item);
        }
    }

    fn value(&mut self, value: &Value, notation: Notation) {
        let words = &self.world.words;
        let is_compound = |value: &Value| match value {
            // A comma in it could be taken for the one after it.
            Value::Number(number) => words.decimal_mark() == ',' && !number.is_whole(),
            _ => matches!(value, Value::List(_) | Value::Map(_) | Value::Record(Ref::Own(_))),
        };
        match value {
            Value::Text(_) | Value::Translated(_) if self.prose.len() > 0 => {
                let text = self.prose.next().zip(self.document).map(|(prose, document)| prose.write_as_value(document));
                self.out.push_str(text.as_deref().filter(|text| !text.is_empty()).unwrap_or(BLANK));
            }
            _ if value.is_blank() => self.out.push_str(BLANK),
            Value::Boolean(boolean) => self.text(words.word(if *boolean { "value.yes" } else { "value.no" })),
            Value::Number(number) => self.out.push_str(&words.figure(notation.write(number))),
            Value::Picture(picture) => self.picture(picture),
            Value::Range(range) if range.low >= 0 => self.out.push_str(&range.to_string().replace('-', "–")),
            Value::Dice(dice) => self.text(&dice.read_out(words).replace('*', "×")),
            Value::Record(record @ Ref::Listed(..)) => self.link(record),
            Value::Record(record) => self.inline(record),
            Value::List(items) if matches!(items[0], Value::Picture(_)) => {
                self.each(items.iter(), if self.document.is_some() { " " } else { "" }, |w, item| {
                    w.value(item, notation)
                });
            }
            Value::List(items) => {
                self.each(items.iter(), if items.iter().any(is_compound) { "; " } else { ", " }, |w, item| {
                    w.value(item, notation)
                });
            }
            Value::Map(entries) => {
                let separator = if entries.iter().any(|(_, entry)| is_compound(entry)) { "; " } else { ", " };
                self.each(entries.iter(), separator, |writer, (key, entry)| {
                    let is_number = matches!(entry, Value::Number(_));
                    let is_marked =
                        is_number && writer.document.is_some_and(|document| document.format == Format::Html);
                    writer.out.push_str(if is_marked { "<span class=\"pair\">" } else { "" });
                    let prose = std::mem::take(&mut writer.prose);
                    writer.value(key, Notation::default());
                    writer.prose = prose;
                    if !is_number {
                        writer.text(words.word("list.colon"));
                    }
                    writer.out.push(' ');
                    writer.value(entry, notation);
                    writer.out.push_str(if is_marked { "</span>" } else { "" });
                });
            }
            Value::Text(text) => self.text(&words.made_figure(text)),
            other => self.text(&other.show(self.world)),
        }
    }

    /// Plain text has nothing in its place. Its row or its stat block says what it shows.
    fn picture(&mut self, picture: &Picture) {
        let Some(document) = self.document else { return };
        let address = picture_address(picture, document);
        self.out.push_str(&match document.format {
            Format::Html => format!("<img src=\"{address}\" alt=\"\" loading=\"lazy\">"),
            _ => format!("![]({address})"),
        });
    }

    fn link(&mut self, record: &Ref) {
        let Some(document) = self.document else { return self.text(&self.world.record(record).name) };
        let address = document.address(&Target::Record(record.clone()));
        let (open, close) = match document.format {
            Format::Html => (format!("<a class=\"record\" href=\"{address}\">"), "</a>".to_owned()),
            _ => ("[".to_owned(), format!("]({address})")),
        };
        self.out.push_str(&open);
        self.text(&self.world.record(record).name);
        self.out.push_str(&close);
    }

    /// By its name, or else by the fields that were given for it.
    fn inline(&mut self, reference: &Ref) {
        let record = self.world.record(reference);
        if record.named {
            return self.text(&record.name);
        }
        let kind = &self.world[record.kind];
        let given = (0..kind.fields.len()).filter(|at| record.written[*at].is_some() && !kind.fields[*at].look.hidden);
        self.each(given, ", ", |writer, at| {
            let (value, look) = (&kind.fields[at].ty.labelled(&writer.world.given(record, at)), &kind.fields[at].look);
            if !matches!(value, Value::Record(_) | Value::Text(_) | Value::Translated(_)) {
                writer.text(&kind.words.lowered(kind.label(Member::Field(at))));
                writer.out.push(' ');
            }
            writer.value(value, look.notation());
            look.unit.iter().for_each(|unit| writer.text(&format!(" {unit}")));
        });
    }
}
