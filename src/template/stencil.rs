//! Spares tera most of a long page. Of the entries that differ only in their texts, it renders one, with a hole for
//! each text, and the page is filled from those stencils.
//!
//! That is right only for a template that does nothing with a text but print it and ask whether it is empty. The
//! defaults keep to that, and a test holds them to it. A game's own templates get every entry.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::ops::Range;
use std::rc::Rc;
use std::sync::LazyLock;

use memchr::memmem;
use rustc_hash::FxHashMap;
use tera::{Context, Value};

use super::compiled::Capped;
use super::context::{safe, with_values};
use super::scan::Scanned;
use super::{Dialect, Tree};
use crate::base::limits;

/// A page is seldom more than this many times as long as its texts.
const ROOM: usize = 4;
const VARIABLE: &str = "__stencil";
const LOOP: [&str; 4] = ["for", "entry", "in", "entries"];

/// It starts each of our notes in tera's output. No text can spell it, as none can know it.
static MARK: LazyLock<String> = LazyLock::new(|| format!("\u{1}{:016x}", RandomState::new().hash_one(0)));

/// The notes that a default template is to print at the start of each entry, and after the last.
pub(super) fn insertions(template: &Scanned) -> Vec<(usize, String)> {
    let (mut found, mut open_loops) = (vec![], vec![]);
    for tag in template.tags.iter().filter(|tag| !tag.prints) {
        let note = match template.keyword(tag) {
            "for" => {
                let is_of_entries = tag.tokens.iter().map(|token| template.word(token)).eq(LOOP);
                open_loops.push(is_of_entries);
                is_of_entries.then_some("next")
            }
            "endfor" => open_loops.pop().filter(|is_of_entries| *is_of_entries).map(|_| "end"),
            _ => None,
        };
        let printed = |note| format!(" %}}{{% if {VARIABLE} %}}{{{{ {VARIABLE} }}}}{note};{{% endif ");
        found.extend(note.map(|note| (tag.inside.end, printed(note))));
    }
    found
}

pub struct Stencils {
    dialect: Dialect,
    /// What tera is given.
    samples: Vec<Value>,
    /// Each sample's place, by all that a template could tell it by.
    shapes: FxHashMap<Vec<u8>, usize>,
    /// Of the entry that is being added.
    shape: Vec<u8>,
    /// Each one's sample, and the place of its first text in `texts`.
    entries: Vec<(usize, usize)>,
    /// Where each text of each entry is in `escaped`.
    texts: Vec<Range<usize>>,
    escaped: Vec<u8>,
    /// The shape and the `texts` of each shared tree, by its address. It is kept, so that its address is never another's.
    known: FxHashMap<usize, (Tree, Vec<u8>, Range<usize>)>,
}

/// What one sample was rendered as: runs of text, each after the hole with that number, if any.
type Stencil<'a> = Vec<(Option<usize>, &'a [u8])>;

fn with_holes(value: &Value, holes: &mut usize) -> Value {
    if let Some(map) = value.as_map() {
        with_values(map, map.values().map(|inner| with_holes(inner, holes)))
    } else if let Some(items) = value.as_array() {
        items.iter().map(|item| with_holes(item, holes)).collect::<Vec<_>>().into()
    } else if value.as_str().is_some_and(|text| !text.is_empty()) {
        *holes += 1;
        safe(&format!("{}{};", *MARK, *holes - 1))
    } else {
        value.clone()
    }
}

impl Stencils {
    pub fn new(dialect: Dialect) -> Self {
        let (samples, shapes, shape, entries, texts, escaped, known) = Default::default();
        Stencils { dialect, samples, shapes, shape, entries, texts, escaped, known }
    }

    /// Maps that stand in the same place in two entries must have the same keys.
    pub fn add(&mut self, entry: &Tree) {
        let first_text = self.texts.len();
        self.shape.clear();
        self.take_apart(entry);
        let sample = self.shapes.get(&self.shape).copied().unwrap_or_else(|| {
            self.shapes.insert(self.shape.clone(), self.samples.len());
            self.samples.push(with_holes(&entry.to_value(), &mut 0));
            self.samples.len() - 1
        });
        self.entries.push((sample, first_text));
    }

    /// For an entry with whose texts the template does more.
    pub fn add_whole(&mut self, entry: &Tree) {
        self.entries.push((self.samples.len(), 0));
        self.samples.push(entry.to_value());
    }

    fn take_apart(&mut self, tree: &Tree) {
        match tree {
            Tree::Leaf(value) => self.take_apart_value(value),
            Tree::List(items) => self.enclose(items, Self::take_apart),
            Tree::Map(entries) => self.enclose(entries.iter().map(|(_, entry)| entry), Self::take_apart),
            Tree::Shared(shared) => {
                let address = Rc::as_ptr(shared).addr();
                if let Some((_, shape, texts)) = self.known.get(&address) {
                    self.shape.extend_from_slice(shape);
                    return self.texts.extend_from_within(texts.clone());
                }
                let (shape, first_text) = (self.shape.len(), self.texts.len());
                self.take_apart(&shared.0);
                self.known.insert(address, (tree.clone(), self.shape[shape..].to_vec(), first_text..self.texts.len()));
            }
        }
    }

    fn enclose<'a, T: 'a>(&mut self, parts: impl IntoIterator<Item = &'a T>, take_apart: impl Fn(&mut Self, &T)) {
        self.shape.push(b'(');
        parts.into_iter().for_each(|part| take_apart(self, part));
        self.shape.push(b')');
    }

    fn take_apart_value(&mut self, value: &Value) {
        if let Some(text) = value.as_str().filter(|text| !text.is_empty()) {
            let start = self.escaped.len();
            if value.is_safe() {
                self.escaped.extend_from_slice(text.as_bytes());
            } else {
                _ = self.dialect.escape()(text, &mut self.escaped);
            }
            self.texts.push(start..self.escaped.len());
            self.shape.push(b'"');
        } else if value.is_none() {
            self.shape.push(b'~');
        } else if let Some(map) = value.as_map() {
            self.enclose(map.values(), Self::take_apart_value);
        } else if let Some(items) = value.as_array() {
            self.enclose(items, Self::take_apart_value);
        } else if let Some(count) = value.as_i64().filter(|count| *count != 0) {
            self.shape.push(b'#');
            self.shape.extend(count.to_le_bytes());
        } else {
            self.shape.push(u8::from(value.is_truthy()));
        }
    }

    /// Gives the template its `entries`.
    pub fn add_to(&self, context: &mut Context) {
        context.insert_value("entries", self.samples.clone().into());
        context.insert_value(VARIABLE, safe(&MARK));
    }

    /// The page, from what the template made of the samples. `None` if it would pass the limit on a template's output.
    pub fn fill(&self, rendered: &str) -> Option<String> {
        let starts = memmem::find_iter(rendered.as_bytes(), MARK.as_bytes()).chain([rendered.len()]);
        let starts: Vec<usize> = starts.collect();
        let room = (rendered.len() + ROOM * self.escaped.len()).min(limits::TEMPLATE_BYTES);
        let (mut page, mut stencils) = (Capped(Vec::with_capacity(room)), Vec::<Stencil>::new());
        page.write_all(&rendered.as_bytes()[..starts[0]]).ok()?;
        for pair in starts.windows(2) {
            let (note, text) = rendered[pair[0] + MARK.len()..pair[1]].split_once(';').unwrap_or_default();
            match (note, stencils.last_mut()) {
                ("next", _) => stencils.push(vec![(None, text.as_bytes())]),
                (hole, Some(stencil)) if hole != "end" => stencil.push((hole.parse().ok(), text.as_bytes())),
                _ => {
                    self.write_entries(&std::mem::take(&mut stencils), &mut page).ok()?;
                    page.write_all(text.as_bytes()).ok()?;
                }
            }
        }
        Some(String::from_utf8(page.0).expect("it is made of whole texts"))
    }

    fn write_entries(&self, stencils: &[Stencil], page: &mut Capped) -> io::Result<()> {
        for (sample, first_text) in &self.entries {
            for (hole, text) in &stencils[*sample] {
                if let Some(hole) = hole {
                    page.write_all(&self.escaped[self.texts[first_text + hole].clone()])?;
                }
                page.write_all(text)?;
            }
        }
        Ok(())
    }
}
