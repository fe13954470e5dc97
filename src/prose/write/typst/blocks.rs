//! Writes blocks.

use super::piece::{Part, Piece, words};
use super::table::Shapes;
use crate::base::escape::typst as string;
use crate::formula::Picture;

/// In characters. A longer paragraph may part from the block that it leads to.
const LONGEST_LEAD: usize = 200;

pub struct TypstWriter<'a> {
    /// Where Typst finds a picture.
    pub(super) path_of: &'a mut dyn FnMut(&Picture) -> String,
    pub(super) shapes: Shapes,
    pub(super) is_right_to_left: bool,
    depth: usize,
}

impl<'a> TypstWriter<'a> {
    pub fn new(path_of: &'a mut dyn FnMut(&Picture) -> String, is_right_to_left: bool) -> Self {
        TypstWriter { path_of, shapes: Shapes::default(), is_right_to_left, depth: 0 }
    }

    /// A whole text, as an array.
    pub fn blocks(&mut self, pieces: &[Piece]) -> String {
        self.shapes = Shapes::of(pieces);
        self.array(pieces)
    }

    pub(super) fn array(&mut self, pieces: &[Piece]) -> String {
        self.lines(|writer| {
            let mut blocks = vec![];
            for (at, piece) in pieces.iter().enumerate() {
                let Piece::Element(part, children) = piece else { continue };
                blocks.push(match part {
                    Part::Paragraph if children.is_empty() => continue,
                    Part::Paragraph if leads(pieces, at) => format!("lead({})", writer.line(children)),
                    _ => writer.block(part, children),
                });
            }
            blocks
        })
    }

    /// An array with a line for each of its items.
    pub(super) fn lines(&mut self, items: impl FnOnce(&mut Self) -> Vec<String>) -> String {
        self.depth += 1;
        let items = items(self);
        self.depth -= 1;
        let margin = "  ".repeat(self.depth);
        match &items[..] {
            [] => "()".to_owned(),
            [only] if !only.contains('\n') => format!("({only},)"),
            _ => format!("(\n{margin}  {},\n{margin})", items.join(&format!(",\n{margin}  "))),
        }
    }

    fn block(&mut self, part: &Part, children: &[Piece]) -> String {
        match (part, children) {
            (Part::Display, [Piece::Element(Part::Picture(shown), alt)]) => {
                format!("picture({})", self.picture(shown, alt))
            }
            (Part::Display, _) => format!("formula({})", self.line(children)),
            (Part::Heading(level, label), _) => {
                let label = label.as_ref().map(|label| format!(", name: {}", string(label))).unwrap_or_default();
                format!("section({level}, {}{label})", self.line(children))
            }
            (Part::Title, _) => format!("subtitle({})", self.line(children)),
            (Part::Group("entry") | Part::Entry(_), _) => format!("entry({})", self.array(children)),
            (Part::Group(group), _) => format!("{group}({})", self.array(children)),
            (Part::Callout(tone), _) => format!("callout({}, {})", string(tone), self.titled(children)),
            (Part::Example, _) => self.example(children),
            (Part::Chart(bars), _) => self.chart(bars, children),
            (Part::Listing, _) => {
                let code: String = children.iter().map(code).collect();
                format!("listing({})", self.line(&[Piece::text(code.trim_matches('\n').replace('\t', "    "))]))
            }
            (Part::List(first), _) => {
                let item = |writer: &mut Self, piece: &Piece| match piece {
                    Piece::Element(Part::Item, blocks) => writer.array(blocks),
                    _ => writer.array(std::slice::from_ref(piece)),
                };
                let items = self.lines(|writer| children.iter().map(|piece| item(writer, piece)).collect());
                first.map_or_else(|| format!("bullets({items})"), |first| format!("numbers({first}, {items})"))
            }
            (Part::Table, _) => self.table(children),
            (Part::Break(name), _) => format!("{name}()"),
            (Part::Fact, [label, value @ ..]) => format!("fact({}, {})", self.line(label.children()), self.line(value)),
            (Part::Figures, _) => {
                let figure = |writer: &mut Self, fact: &Piece| {
                    let (label, value) = fact.children().split_first()?;
                    Some(format!("({}, {})", writer.line(label.children()), writer.line(value)))
                };
                format!("figures({})", self.lines(|it| children.iter().filter_map(|fact| figure(it, fact)).collect()))
            }
            // An item, a row or a cell that stands in no list or table.
            (Part::Item | Part::Row | Part::Cell(_), _) => format!("..{}", self.array(children)),
            _ => format!("para({})", self.line(children)),
        }
    }

    /// The title, which may be `none`, and the other blocks.
    fn titled(&mut self, blocks: &[Piece]) -> String {
        match blocks {
            [Piece::Element(Part::Title, title), rest @ ..] => format!("{}, {}", self.line(title), self.array(rest)),
            _ => format!("none, {}", self.array(blocks)),
        }
    }

    /// In Markdown it is a quotation whose first line is bold.
    fn example(&mut self, blocks: &[Piece]) -> String {
        let blocks = if let [Piece::Element(Part::Group("quotation"), inside)] = blocks { inside } else { blocks };
        let is_title = |line: &[Piece]| matches!(line.first().and_then(Piece::part), Some(Part::Style("bold")));
        match blocks {
            [Piece::Element(Part::Paragraph, title), rest @ ..] if is_title(title) && !rest.is_empty() => {
                format!("example({}, {})", self.line(title), self.array(rest))
            }
            _ => format!("example(none, {})", self.array(blocks)),
        }
    }

    fn chart(&mut self, heights: &[f64], blocks: &[Piece]) -> String {
        let table = blocks.iter().find(|block| matches!(block.part(), Some(Part::Table)));
        let rows = table.and_then(|table| table.children().get(1..)).unwrap_or_default();
        let bar = |(height, row): (&f64, &Piece)| {
            let [total, chance] = [0, 1].map(|at| string(&words(row.children().get(at..=at).unwrap_or_default())));
            format!("({total}, {chance}, {:.1})", if height.is_finite() { height.clamp(0.1, 1e6) } else { 0.1 })
        };
        let bars = self.lines(|_| heights.iter().zip(rows).map(bar).collect());
        format!("..odds({bars}, {})", self.titled(blocks))
    }
}

fn code(piece: &Piece) -> String {
    if let Piece::Text(text) = piece { text.clone() } else { piece.children().iter().map(code).collect() }
}

/// Whether the paragraph at `at` only introduces the next block, and so must stay with it.
fn leads(blocks: &[Piece], at: usize) -> bool {
    let part = |at: Option<usize>| blocks.get(at?)?.part();
    let text = || words(&blocks[at..=at]);
    let is_within = |most: usize| text().chars().count() <= most;
    match (part(at.checked_sub(1)), part(Some(at + 1))) {
        (Some(Part::Heading(outer, _)), Some(Part::Heading(inner, _))) => inner > outer && is_within(LONGEST_LEAD),
        (Some(Part::Heading(..)), Some(Part::Table | Part::Display | Part::Chart(_) | Part::List(_))) => {
            is_within(LONGEST_LEAD)
        }
        (_, Some(Part::Table)) if is_within(LONGEST_LEAD / 2) => true,
        (_, Some(Part::Table | Part::Display | Part::Chart(_) | Part::List(_))) => {
            is_within(LONGEST_LEAD) && text().ends_with([':', '：'])
        }
        _ => false,
    }
}
