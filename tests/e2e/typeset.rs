//! Reads back a PDF that Typst has set: its text with the place of each run, its links and its bookmarks.

use std::collections::BTreeMap;
use std::path::Path;

use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object, ObjectId, decode_text_string};

use crate::pdf::Frame;
use crate::support::Project;

/// Text in one font, on one line.
#[derive(Clone, Debug)]
pub struct Run {
    pub text: String,
    /// From the baseline to about the top of a small letter.
    pub frame: Frame,
    pub size: f32,
    pub is_bold: bool,
    /// One number for grey, three for light and four for ink.
    pub colour: Vec<f32>,
    /// A running head, a page number or an ornament.
    pub is_artifact: bool,
}

pub struct Page {
    pub id: ObjectId,
    pub runs: Vec<Run>,
    /// What is left when it is cut.
    pub trim: Frame,
    pub sheet: Frame,
}

pub struct Typeset {
    pub file: Document,
    pub pages: Vec<Page>,
}

type Matrix = [f32; 6];

fn numbers(objects: &[Object]) -> Vec<f32> {
    objects.iter().filter_map(|number| number.as_float().ok()).collect()
}

/// `inner`, and then `outer`.
fn times(inner: &[f32], outer: Matrix) -> Matrix {
    let row = |x: f32, y: f32, one: f32| [0, 1].map(|at| x * outer[at] + y * outer[2 + at] + one * outer[4 + at]);
    [row(inner[0], inner[1], 0.0), row(inner[2], inner[3], 0.0), row(inner[4], inner[5], 1.0)]
        .concat()
        .try_into()
        .unwrap()
}

/// What is left of `text` however its lines break and its quotes curl.
pub fn squeezed(text: &str) -> String {
    let kept = text.chars().filter(|c| !c.is_whitespace() && !"-\u{ad}'\"‘’“”′″".contains(*c));
    kept.collect()
}

impl Page {
    /// The runs of its text, each line by itself, in reading order.
    pub fn lines(&self) -> Vec<Vec<&Run>> {
        let runs: Vec<&Run> = self.runs.iter().filter(|run| !run.is_artifact).collect();
        runs.chunk_by(|a, b| (a.frame[1] - b.frame[1]).abs() < 0.5).map(<[_]>::to_vec).collect()
    }

    pub fn text(&self) -> String {
        self.lines().iter().map(|line| line.iter().map(|run| run.text.as_str()).collect::<String>() + "\n").collect()
    }

    pub fn has(&self, text: &str) -> bool {
        squeezed(&self.text()).contains(&squeezed(text))
    }

    /// The first run that holds `text`.
    #[track_caller]
    pub fn run(&self, text: &str) -> &Run {
        let found = self.runs.iter().find(|run| !run.is_artifact && run.text.contains(text));
        found.unwrap_or_else(|| panic!("no {text:?} in {}", self.text()))
    }
}

impl Typeset {
    pub fn open(path: impl AsRef<Path>) -> Self {
        let mut typeset = Typeset { file: Document::load(path).unwrap(), pages: vec![] };
        typeset.pages = typeset.file.page_iter().map(|id| typeset.read_page(id)).collect();
        typeset
    }

    /// The book of the project's game, which must come with no warning.
    #[track_caller]
    pub fn book(project: &Project, options: &[&str]) -> Self {
        project.run(&[&["book", "game", "-o", "book.pdf"], options].concat()).succeeds();
        Typeset::open(project.path("book.pdf"))
    }

    pub fn get<'a>(&'a self, owner: &'a Dictionary, key: &str) -> Option<&'a Object> {
        owner.get_deref(key.as_bytes(), &self.file).ok()
    }

    fn dictionary<'a>(&'a self, owner: &'a Dictionary, key: &str) -> Option<&'a Dictionary> {
        self.get(owner, key)?.as_dict().ok()
    }

    fn array<'a>(&'a self, owner: &'a Dictionary, key: &str) -> &'a [Object] {
        self.get(owner, key).map_or(&[], |array| array.as_array().unwrap())
    }

    fn resolved<'a>(&'a self, object: &'a Object) -> &'a Dictionary {
        self.file.dereference(object).unwrap().1.as_dict().unwrap()
    }

    /// In ems, by the code of each glyph.
    fn widths(&self, font: &Dictionary) -> BTreeMap<u16, f32> {
        let ranges = numbers(self.array(self.resolved(&self.array(font, "DescendantFonts")[0]), "W"));
        ranges.chunks(3).flat_map(|it| (it[0] as u16..=it[1] as u16).map(|code| (code, it[2] / 1000.0))).collect()
    }

    fn read_page(&self, id: ObjectId) -> Page {
        let page = self.file.get_dictionary(id).unwrap();
        let listed = self.dictionary(page, "Resources").and_then(|resources| self.dictionary(resources, "Font"));
        let mut fonts = BTreeMap::new();
        for (name, font) in listed.into_iter().flatten() {
            let font = self.resolved(font);
            let is_bold = String::from_utf8_lossy(font.get(b"BaseFont").unwrap().as_name().unwrap()).contains("Bold");
            fonts.insert(name.clone(), (font.get_font_encoding(&self.file).unwrap(), self.widths(font), is_bold));
        }
        let (mut saved, mut marked, mut runs) = (vec![], vec![], vec![]);
        let mut matrix: Matrix = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0];
        let (mut pen, mut colour, mut font, mut size) = (matrix, vec![], None, 0.0);
        for operation in Content::decode(&self.file.get_page_content(id)).unwrap().operations {
            let operands = &operation.operands[..];
            match operation.operator.as_str() {
                "q" => saved.push(matrix),
                "Q" => matrix = saved.pop().unwrap(),
                "cm" => matrix = times(&numbers(operands), matrix),
                "Tm" => pen = times(&numbers(operands), matrix),
                "scn" | "k" | "g" | "rg" => colour = numbers(operands),
                "BDC" | "BMC" => marked.push(operands[0].as_name().unwrap() == b"Artifact"),
                "EMC" => drop(marked.pop()),
                "Tf" => (font, size) = (fonts.get(operands[0].as_name().unwrap()), operands[1].as_float().unwrap()),
                "TJ" | "Tj" => {
                    let ((encoding, widths, is_bold), mut text, mut width) = (font.unwrap(), String::new(), 0.0);
                    let mut inked = 0.0;
                    for item in operands[0].as_array().map_or(operands, |items| &items[..]) {
                        let Object::String(codes, _) = item else {
                            width -= item.as_float().unwrap() / 1000.0 * size;
                            continue;
                        };
                        for code in codes.chunks(2) {
                            let letters = Document::decode_text(encoding, code).unwrap_or_default();
                            width += widths.get(&u16::from_be_bytes([code[0], code[1]])).unwrap_or(&0.0) * size;
                            inked = if letters.trim().is_empty() { inked } else { width };
                            text += &letters;
                        }
                    }
                    let [a, b] =
                        [[0.0, 0.0], [inked, 0.45 * size]].map(|[x, y]| times(&[0.0, 0.0, 0.0, 0.0, x, y], pen));
                    let frame = [a[4].min(b[4]), a[5].min(b[5]), a[4].max(b[4]), a[5].max(b[5])];
                    let is_artifact = marked.contains(&true);
                    runs.push(Run { text, frame, size, is_bold: *is_bold, colour: colour.clone(), is_artifact });
                    pen = times(&[1.0, 0.0, 0.0, 1.0, width, 0.0], pen);
                }
                _ => {}
            }
        }
        let frame = |key: &str| Frame::try_from(numbers(self.array(page, key))).ok();
        let sheet = frame("MediaBox").unwrap();
        Page { id, runs, trim: frame("TrimBox").unwrap_or(sheet), sheet }
    }

    pub fn text(&self) -> String {
        self.pages.iter().map(Page::text).collect()
    }

    /// Counting from 1, as are all the pages that these functions give.
    pub fn pages_with(&self, text: &str) -> Vec<usize> {
        (1..=self.pages.len()).filter(|number| self.pages[number - 1].has(text)).collect()
    }

    /// The one page that has `text`.
    #[track_caller]
    pub fn page_of(&self, text: &str) -> usize {
        let found = self.pages_with(text);
        assert!(found.len() == 1, "{text:?} is on the pages {found:?} of\n{}", self.text());
        found[0]
    }

    #[track_caller]
    pub fn run(&self, text: &str) -> &Run {
        self.pages[self.page_of(text) - 1].run(text)
    }

    fn destination(&self, destination: &Object) -> usize {
        let (mut destination, catalogue) =
            (self.file.dereference(destination).unwrap().1, self.file.catalog().unwrap());
        if let Object::String(name, _) = destination {
            let named = self.dictionary(self.dictionary(catalogue, "Names").unwrap(), "Dests").unwrap();
            let pair = self.array(named, "Names").chunks(2).find(|pair| pair[0].as_str().unwrap() == name).unwrap();
            destination = self.file.dereference(&pair[1]).unwrap().1;
        }
        let id = destination.as_array().unwrap()[0].as_reference().unwrap();
        1 + self.pages.iter().position(|page| page.id == id).unwrap()
    }

    /// Where the link over the first `text` of a page leads: `page 3`, or an address.
    pub fn link(&self, page: usize, text: &str) -> Option<String> {
        let page = &self.pages[page - 1];
        let [left, bottom, right, _] = page.run(text).frame;
        let (x, y) = ((left + right) / 2.0, bottom + 2.0);
        let mut links =
            self.array(self.file.get_dictionary(page.id).unwrap(), "Annots").iter().map(|it| self.resolved(it));
        let link = links.find(|link| {
            let edges = numbers(self.array(link, "Rect"));
            (edges[0]..edges[2]).contains(&x) && (edges[1].min(edges[3])..edges[1].max(edges[3])).contains(&y)
        })?;
        Some(match self.dictionary(link, "A") {
            Some(action) => decode_text_string(self.get(action, "URI").unwrap()).unwrap(),
            None => format!("page {}", self.destination(link.get(b"Dest").unwrap())),
        })
    }

    /// Each with its depth from 1, and its page.
    pub fn bookmarks(&self) -> Vec<(usize, String, usize)> {
        let (mut found, outlines) = (vec![], self.dictionary(self.file.catalog().unwrap(), "Outlines").unwrap());
        let mut waiting = vec![(1, self.dictionary(outlines, "First").unwrap())];
        while let Some((depth, item)) = waiting.pop() {
            let title = decode_text_string(item.get(b"Title").unwrap()).unwrap();
            found.push((depth, title, self.destination(item.get(b"Dest").unwrap())));
            waiting.extend(self.dictionary(item, "Next").map(|next| (depth, next)));
            waiting.extend(self.dictionary(item, "First").map(|first| (depth + 1, first)));
        }
        found
    }

    /// Demands that no text overlaps other text, or comes within `margin` points of a page's cut edge.
    #[track_caller]
    pub fn assert_tidy(&self, margin: f32) -> &Self {
        for (page, number) in self.pages.iter().zip(1..) {
            let runs: Vec<&Run> = page.runs.iter().filter(|run| !run.text.trim().is_empty()).collect();
            for (at, run) in runs.iter().enumerate() {
                let (a, trim) = (run.frame, page.trim);
                let is_inside =
                    (0..2).all(|axis| a[axis] >= trim[axis] + margin && a[axis + 2] <= trim[axis + 2] - margin);
                assert!(is_inside, "{run:?} leaves page {number}");
                let overlaps = |b: Frame| (0..2).all(|axis| a[axis + 2].min(b[axis + 2]) - a[axis].max(b[axis]) > 1.0);
                let other = runs[..at].iter().find(|other| overlaps(other.frame));
                assert!(other.is_none(), "on page {number}, {run:?} overlaps {other:?}");
            }
        }
        self
    }
}
