//! Reads a PDF back: its text with the place of each piece, and its form's fields.

use std::collections::BTreeMap;

use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object, ObjectId, decode_text_string};

/// Left, bottom, right and top.
pub type Frame = [f32; 4];

pub struct Pdf(pub Document);

/// A glyph on a line, with the text that it is copied as.
struct Glyph {
    code: u16,
    text: String,
    frame: Frame,
}

/// Its text as it is seen from the left, and the room that it takes.
fn piece(line: &[Glyph]) -> (String, Frame) {
    let [left, foot, _, top] = line[0].frame;
    (line.iter().map(|glyph| glyph.text.as_str()).collect(), [left, foot, line[line.len() - 1].frame[2], top])
}

fn is_silent(line: &[Glyph]) -> bool {
    line.iter().all(|glyph| glyph.text.trim_matches('\u{feff}').is_empty())
}

fn numbers(objects: &[Object]) -> Vec<f32> {
    objects.iter().map(|number| number.as_float().unwrap()).collect()
}

impl Pdf {
    pub fn open(path: impl AsRef<std::path::Path>) -> Self {
        Pdf(Document::load(path).unwrap())
    }

    fn dictionary<'a>(&'a self, owner: &'a Dictionary, key: &str) -> &'a Dictionary {
        owner.get_deref(key.as_bytes(), &self.0).unwrap().as_dict().unwrap()
    }

    fn array<'a>(&'a self, owner: &'a Dictionary, key: &str) -> &'a [Object] {
        owner.get_deref(key.as_bytes(), &self.0).map_or(&[], |array| array.as_array().unwrap())
    }

    /// In ems, by the code of each glyph.
    fn widths(&self, font: &Dictionary) -> BTreeMap<u16, f32> {
        let runs = self.array(self.array(font, "DescendantFonts")[0].as_dict().unwrap(), "W").chunks(2);
        let run = |run: &[Object]| (run[0].as_i64().unwrap() as u16..).zip(numbers(run[1].as_array().unwrap()));
        runs.flat_map(run).map(|(code, width)| (code, width / 1000.0)).collect()
    }

    /// The glyphs of each line that `content` draws, from the left.
    fn lines(&self, content: &[u8], owner: &Dictionary) -> Vec<Vec<Glyph>> {
        let fonts = self.dictionary(self.dictionary(owner, "Resources"), "Font");
        let font = |name: &[u8]| fonts.get_deref(name, &self.0).unwrap().as_dict().unwrap();
        let read = |name| (font(name).get_font_encoding(&self.0).unwrap(), self.widths(font(name)));
        let fonts: BTreeMap<_, _> = fonts.iter().map(|(name, _)| (name.clone(), read(name))).collect();
        let (mut lines, mut font, mut size, mut origin, mut x) = (Vec::<Vec<Glyph>>::new(), None, 0.0, [0.0; 2], 0.0);
        for operation in Content::decode(content).unwrap().operations {
            match (operation.operator.as_str(), &operation.operands[..]) {
                ("BT", _) => {
                    lines.push(vec![]);
                    origin = [0.0; 2];
                }
                ("Td", step) => {
                    origin = [0, 1].map(|axis| origin[axis] + numbers(step)[axis]);
                    x = origin[0];
                }
                ("Tf", [name, points]) => {
                    (font, size) = (fonts.get(name.as_name().unwrap()), points.as_float().unwrap())
                }
                ("TJ", [Object::Array(items)]) => {
                    for item in items {
                        let (Object::String(bytes, _), (encoding, widths)) = (item, font.unwrap()) else {
                            x -= item.as_float().unwrap() * size / 1000.0;
                            continue;
                        };
                        let code = u16::from_be_bytes(bytes[..].try_into().unwrap());
                        let frame = [x, origin[1], x + widths[&code] * size, origin[1] + 0.7 * size];
                        let text = Document::decode_text(encoding, bytes).unwrap();
                        lines.last_mut().unwrap().push(Glyph { code, text, frame });
                        x = frame[2];
                    }
                }
                _ => {}
            }
        }
        lines.iter_mut().for_each(|line| line.sort_by(|a, b| a.frame[0].total_cmp(&b.frame[0])));
        lines
    }

    fn pieces(&self, content: &[u8], owner: &Dictionary) -> Vec<(String, Frame)> {
        self.lines(content, owner).iter().filter(|line| !is_silent(line)).map(|line| piece(line)).collect()
    }

    fn first_lines(&self) -> Vec<Vec<Glyph>> {
        let page = self.0.page_iter().next().unwrap();
        self.lines(&self.0.get_page_content(page), self.0.get_dictionary(page).unwrap())
    }

    /// The line of the first page that reads `text`.
    fn line(&self, text: &str) -> Vec<Glyph> {
        let mut lines = self.first_lines().into_iter();
        lines.find(|line| !is_silent(line) && piece(line).0 == text).unwrap_or_else(|| panic!("{text:?} is not drawn"))
    }

    /// What each glyph of a line is copied as.
    pub fn glyphs(&self, text: &str) -> Vec<String> {
        self.line(text).into_iter().map(|glyph| glyph.text).collect()
    }

    pub fn codes(&self, text: &str) -> Vec<u16> {
        self.line(text).into_iter().map(|glyph| glyph.code).collect()
    }

    /// How far from the left each glyph of the first page stands that is copied as nothing.
    pub fn silent_glyphs(&self) -> Vec<f32> {
        self.first_lines().into_iter().filter(|line| is_silent(line)).flatten().map(|glyph| glyph.frame[0]).collect()
    }

    fn page_pieces(&self, page: ObjectId) -> Vec<(String, Frame)> {
        self.pieces(&self.0.get_page_content(page), self.0.get_dictionary(page).unwrap())
    }

    /// The text of each page, a piece to a line.
    pub fn pages(&self) -> Vec<String> {
        self.0
            .page_iter()
            .map(|page| self.page_pieces(page).into_iter().map(|(text, _)| text + "\n").collect())
            .collect()
    }

    /// How many boxes and circles the first page has, each of which is four curves.
    pub fn boxes(&self) -> usize {
        let content = Content::decode(&self.0.get_page_content(self.0.page_iter().next().unwrap())).unwrap();
        content.operations.iter().filter(|operation| operation.operator == "c").count() / 4
    }

    pub fn frame(&self, text: &str) -> Frame {
        piece(&self.line(text)).1
    }

    /// How high on the first page `text` stands.
    pub fn baseline(&self, text: &str) -> f32 {
        self.frame(text)[1]
    }

    /// How wide `text` is on the first page.
    pub fn width(&self, text: &str) -> f32 {
        let [left, _, right, _] = self.frame(text);
        right - left
    }

    pub fn size(&self, page: ObjectId) -> [f32; 2] {
        numbers(&self.array(self.0.get_dictionary(page).unwrap(), "MediaBox")[2..]).try_into().unwrap()
    }

    /// Those that show, in the order of tabbing.
    pub fn widgets(&self, page: ObjectId) -> Vec<&Dictionary> {
        let all = self.array(self.0.get_dictionary(page).unwrap(), "Annots").iter();
        let all = all.map(|widget| self.0.get_dictionary(widget.as_reference().unwrap()).unwrap());
        all.filter(|widget| widget.get(b"F").unwrap().as_i64().unwrap() & 2 == 0).collect()
    }

    pub fn name_of(&self, field: &Dictionary) -> String {
        let above = field.has(b"Parent").then(|| self.name_of(self.dictionary(field, "Parent")));
        let own = field.get(b"T").ok().map(|own| decode_text_string(own).unwrap());
        above.into_iter().chain(own).collect::<Vec<_>>().join(".")
    }

    /// Every field that holds a value, by its whole name.
    pub fn fields(&self) -> BTreeMap<String, ObjectId> {
        let mut fields = BTreeMap::new();
        for (id, object) in &self.0.objects {
            if let Some(field) = object.as_dict().ok().filter(|field| field.has(b"FT")) {
                assert!(fields.insert(self.name_of(field), *id).is_none(), "two are named {}", self.name_of(field));
            }
        }
        fields
    }

    pub fn field(&self, name: &str) -> &Dictionary {
        self.0.get_dictionary(*self.fields().get(name).unwrap_or_else(|| panic!("no field is named {name}"))).unwrap()
    }

    pub fn value(&self, name: &str) -> String {
        decode_text_string(self.field(name).get(b"V").unwrap()).unwrap()
    }

    /// What a drop-down offers, from its blank first entry on.
    pub fn options(&self, name: &str) -> Vec<String> {
        self.array(self.field(name), "Opt").iter().map(|option| decode_text_string(option).unwrap()).collect()
    }

    /// What a text field's widget shows where no script runs.
    pub fn look(&self, widget: &Dictionary) -> Option<String> {
        let look = self.dictionary(widget, "AP").get_deref(b"N", &self.0).unwrap().as_stream().ok()?;
        let content = look.get_plain_content().unwrap();
        let pieces = if content.is_empty() { vec![] } else { self.pieces(&content, &look.dict) };
        Some(pieces.into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" "))
    }

    /// Sets fields as a viewer would, and saves the form.
    pub fn fill(mut self, texts: &[(&str, &str)], path: impl AsRef<std::path::Path>) {
        let fields = self.fields();
        for (name, text) in texts {
            let field =
                self.0.get_dictionary_mut(*fields.get(*name).unwrap_or_else(|| panic!("no field {name}"))).unwrap();
            let is_tick = field.get(b"FT").unwrap().as_name().unwrap() == b"Btn";
            field.set("V", if is_tick { Object::from(*text) } else { lopdf::text_string(text) });
        }
        self.0.save(path).unwrap();
    }

    /// Demands that no page is empty, and that no text or field overlaps another or strays into the margin.
    #[track_caller]
    pub fn assert_tidy(&self, what: &str) -> &Self {
        for page in self.0.page_iter() {
            let (mut all, [width, height]) = (self.page_pieces(page), self.size(page));
            assert!(all.iter().any(|(_, frame)| frame[1] > 46.0), "{what} has an empty page");
            let frame = |widget| numbers(self.array(widget, "Rect")).try_into().unwrap();
            all.extend(self.widgets(page).into_iter().map(|widget| (self.name_of(widget), frame(widget))));
            for (at, (text, a)) in all.iter().enumerate() {
                let is_inside = a[0] > 27.0 && a[1] > 15.0 && a[2] < width - 27.0 && a[3] < height - 20.0;
                assert!(is_inside, "{what}: {text:?} leaves the page at {a:?}");
                let overlaps = |b: &Frame| (0..2).all(|axis| a[axis + 2].min(b[axis + 2]) - a[axis].max(b[axis]) > 0.1);
                let other = all[..at].iter().find(|(_, b)| overlaps(b));
                assert!(other.is_none(), "{what}: {text:?} at {a:?} overlaps {other:?}");
            }
        }
        self
    }
}
