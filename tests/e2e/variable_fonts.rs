//! Sheets in a variable font.

use std::collections::BTreeMap;

use crate::sheets::lantern_with;

/// Of DejaVu Sans Mono, in its units.
const ADVANCE: f32 = 1233.0;
const EM: f32 = 2048.0;

pub fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

fn number(bytes: &[u8]) -> usize {
    bytes.iter().fold(0, |number, byte| number << 8 | usize::from(*byte))
}

/// The tables of DejaVu Sans Mono, by their tags.
pub fn mono_tables() -> BTreeMap<Vec<u8>, Vec<u8>> {
    let font = typst_assets::fonts().find(|font| font.windows(14).any(|name| name == b"DejaVuSansMono")).unwrap();
    let table = |entry: &[u8]| (entry[..4].to_vec(), font[number(&entry[8..12])..][..number(&entry[12..])].to_vec());
    font[12..].chunks(16).take(number(&font[4..6])).map(table).collect()
}

pub fn font_of(tables: &BTreeMap<Vec<u8>, Vec<u8>>) -> Vec<u8> {
    let (mut directory, mut body) = (words(&[1, 0, tables.len() as u16, 0, 0, 0]), vec![]);
    for (tag, table) in tables {
        directory.extend(tag);
        directory
            .extend([0, 12 + 16 * tables.len() + body.len(), table.len()].map(|at| (at as u32).to_be_bytes()).concat());
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
    }
    [directory, body].concat()
}

/// DejaVu Sans Mono with weights from 100, its default, to 900. Each letter is one unit wider for each step of weight.
fn variable_font() -> Vec<u8> {
    let mut tables = mono_tables();
    let glyphs = number(&tables[&b"maxp"[..]][4..6]) as u16;

    let axis = [&b"wght"[..], &words(&[100, 0, 100, 0, 900, 0, 0, 2])].concat();
    tables.insert(b"fvar".to_vec(), [words(&[1, 0, 16, 2, 1, 20, 0, 8]), axis].concat());
    // No outline varies.
    let end = 20 + 2 * (glyphs + 1);
    let offsets = vec![0; usize::from(glyphs) + 1];
    tables.insert(b"gvar".to_vec(), [words(&[1, 0, 1, 0, 0, end, glyphs, 0, 0, end]), words(&offsets)].concat());
    // One region, which peaks at the greatest weight, and each glyph's gain there.
    let header = words(&[1, 0, 0, 20, 0, 0, 0, 0, 0, 0]);
    let store = words(&[1, 0, 12, 1, 0, 22, 1, 1, 0, 0x4000, 0x4000, glyphs, 1, 1, 0]);
    tables.insert(b"HVAR".to_vec(), [header, store, words(&vec![800; glyphs.into()])].concat());
    font_of(&tables)
}

#[test]
fn a_variable_font_gives_its_regular_and_bold_instances() {
    let project = lantern_with("- {text: Plain, size: 20}\n- {text: Heavy, size: 20, style: bold}");
    let settings = project.write("game/assets/Vary.ttf", variable_font()).read("game/game.yaml");
    for fonts in ["regular: Vary.ttf", "regular: Vary.ttf, bold: Vary.ttf"] {
        let pdf = project.write("game/game.yaml", format!("{settings}fonts: {{{fonts}}}\n")).sheet(&[]);
        for (text, weight) in [("Plain", 400.0), ("Heavy", 700.0)] {
            let expected = 5.0 * 20.0 * (ADVANCE + weight - 100.0) / EM;
            assert!((pdf.width(text) - expected).abs() < 0.2, "{fonts}: {text} is {}, not {expected}", pdf.width(text));
        }
    }
}
