//! Sheets in scripts that join, reorder or run from the right.

use crate::pdf::Pdf;
use crate::support::Project;
use crate::typeset::Typeset;
use crate::variable_fonts::{font_of, mono_tables, words};

/// Of DejaVu Sans Mono, in ems.
const ADVANCE: f32 = 1233.0 / 2048.0;
const A4_WIDTH: f32 = 595.28;

/// DejaVu Sans Mono, which has Arabic, with other letters in place of all its own: each is the glyph of `A`, `B` and so on.
fn font_with(letters: &str) -> Vec<u8> {
    const CAPITAL_A: u16 = 36;
    let (mut tables, mut letters) = (mono_tables(), letters.encode_utf16().collect::<Vec<_>>());
    letters.sort_unstable();
    letters.dedup();
    let count = letters.len() as u16;
    let groups = letters.iter().zip(CAPITAL_A..).flat_map(|(letter, glyph)| [0, *letter, 0, *letter, 0, glyph]);
    let header = [0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * count, 0, 0, 0, count];
    tables.insert(b"cmap".to_vec(), words(&header.into_iter().chain(groups).collect::<Vec<_>>()));
    tables.retain(|tag, _| ![&b"GSUB"[..], b"GPOS", b"GDEF"].contains(&&tag[..]));
    font_of(&tables)
}

fn game(language: &str, font: Vec<u8>, layout: &str) -> Project {
    let project =
        Project::with(&[("model.yaml", "characters:\n  fields: {a: integer}\n"), ("templates/sheet.yaml", layout)]);
    let settings = format!("format: 1\ntitle: Test\nlanguage: {language}\nfonts: {{fallback: [Own.ttf]}}\n");
    project.write("game/game.yaml", settings).write("game/assets/Own.ttf", font);
    project
}

fn with_arabic(language: &str, layout: &str) -> Project {
    game(language, font_of(&mono_tables()), layout)
}

fn reversed(text: &str) -> String {
    text.chars().rev().collect()
}

#[test]
fn pairs_are_kerned_and_a_ligature_is_copied_as_its_letters() {
    let pdf =
        with_arabic("en", "[{text: AV, size: 20}, {text: A, size: 20}, {text: V, size: 20}, text: fire]").sheet(&[]);
    assert!(pdf.width("AV") < pdf.width("A") + pdf.width("V") - 1.0);
    assert_eq!(pdf.glyphs("fire"), ["fi", "r", "e"]);
}

#[test]
fn arabic_letters_join() {
    let pdf = with_arabic("ar", "[text: ببب, text: سلام]").sheet(&[]);
    // The last, middle and first forms of one letter.
    let mut forms = pdf.codes("ببب");
    forms.dedup();
    assert_eq!(forms.len(), 3);
    assert_eq!(pdf.glyphs(&reversed("سلام")), ["م", &reversed("لا"), "س"]);
}

#[test]
fn figures_and_latin_words_keep_their_order_in_a_line_from_the_right() {
    for (language, text, seen) in [
        ("he", "אב +3 גד", "דג +3 בא"),
        ("he", "אב 2d6 - 1, גד", "דג ,2d6 - 1 בא"),
        ("he", "אב 1½ ב-3", "3-ב 1½ בא"),
        ("he", "אב − 1d4 + 2", "2 + 1d4 − בא"),
        ("he", "Iron Sword +1 אב.", ".בא Iron Sword +1"),
        ("he", "Not translated.", "Not translated."),
        ("he", "-2", "-2"),
        ("en", "The אב גד sword", "The דג בא sword"),
        ("en", "אב גד!", "!דג בא"),
        ("ar", "ضرب 2d6+1 نار", "ران 2d6+1 برض"),
    ] {
        let pages = with_arabic(language, &format!("- text: \"{text}\"")).sheet(&[]).pages();
        assert_eq!(pages[0].lines().next(), Some(seen), "{text}");
    }
}

#[test]
fn a_paragraph_from_the_right_is_broken_before_it_is_turned() {
    let text: String = (1..=60).map(|at| format!("מילה{at} ")).collect();
    let pages = with_arabic("he", &format!("- text: {text}")).sheet(&[]).assert_tidy("Hebrew").pages();
    let lines: Vec<&str> = pages[0].lines().filter(|line| line.contains('מ')).collect();
    let numbers = lines.iter().flat_map(|line| line.split(' ').rev().map(|word| word.replace(char::is_alphabetic, "")));
    assert!(lines.len() > 1 && numbers.eq((1..=60).map(|at| at.to_string())), "{lines:?}");
}

#[test]
fn a_sheet_in_such_a_language_is_mirrored_with_its_form() {
    let layout = "- row: [{field: name, label: One}, {stat: a, label: Two}]";
    let [plain, mirrored] = ["en", "he"].map(|language| with_arabic(language, layout).sheet(&[]));
    for label in ["One", "Two"] {
        assert!((plain.frame(label)[0] + mirrored.frame(label)[2] - A4_WIDTH).abs() < 0.1, "{label}");
    }
    let project = with_arabic("ar", layout);
    let form: Pdf = project.write("hero.yaml", "name: سلام\na: -2").sheet(&["hero.yaml", "--fillable"]);
    let name = form.assert_tidy("the form").field("name");
    assert_eq!((form.value("name"), form.look(name)), ("سلام".to_owned(), Some(reversed("سلام"))));
    assert_eq!(name.get(b"Q").unwrap().as_i64().unwrap(), 2, "what is typed starts at the right");
}

#[test]
fn a_devanagari_vowel_stands_before_its_consonant_and_is_copied_after_it() {
    let pdf = game("hi", font_with("किल"), "[{text: किल, size: 10}, text: क]").sheet(&[]);
    assert_eq!(pdf.glyphs("किल"), ["कि", "ल"]);
    assert!((pdf.width("किल") - 30.0 * ADVANCE).abs() < 0.1);
    // The vowel's glyph leads, and the consonant is drawn one place on.
    let [consonant] = pdf.silent_glyphs()[..] else { panic!("one glyph has no text of its own") };
    assert!((consonant - pdf.frame("किल")[0] - 10.0 * ADVANCE).abs() < 0.1);
}

#[test]
fn lines_break_without_spaces_but_not_before_a_full_stop_or_inside_a_thai_word() {
    for (language, sentence) in [("zh", "火球很热。"), ("th", "ภาษาไทย")] {
        let text = sentence.repeat(100);
        let pdf = game(language, font_with(sentence), &format!("- {{text: {text}, size: 9}}")).sheet(&[]);
        let pages = pdf.assert_tidy(language).pages();
        let lines: Vec<&str> = pages[0].lines().filter(|line| !line.is_ascii()).collect();
        assert!(lines.len() > 4 && lines.concat() == text, "{lines:?}");
        assert!(lines.iter().all(|line| line.starts_with(['火', '球', '很', '热', 'ภ', 'ไ'])), "{lines:?}");
    }
}

#[test]
fn a_form_types_in_the_alphabet_of_its_language() {
    for (language, glyph) in
        [("en", "uni0410"), ("fr-CA", "oe"), ("cs", "rcaron"), ("el", "lambda"), ("he", "alef"), ("sr", "uni0402")]
    {
        let form = with_arabic(language, "- field: name").sheet(&["--fillable"]);
        let fonts =
            form.0.objects.values().filter_map(|object| object.as_dict().ok()?.get(b"Encoding").ok()?.as_dict().ok());
        let names: Vec<_> =
            fonts.flat_map(|encoding| encoding.get(b"Differences").unwrap().as_array().unwrap()).collect();
        assert!(names.contains(&&glyph.into()), "{language} lacks {glyph}");
    }
}

#[test]
fn the_book_and_cards_keep_a_sign_to_the_left_of_its_number() {
    let project = Project::with(&[
        ("game.yaml", "format: 1\ntitle: ספר\nlanguage: he\n"),
        ("model.yaml", "gear:\n  fields: {bonus: {type: integer, signed: true}}\n"),
        ("data/gear.yaml", "sword: {bonus: 87}"),
        ("book/a.md", "# קרב\n\nפתיחה\n\nתוסף +65 לחרב\n"),
    ]);
    for (command, wanted) in [(&["book", "game"][..], "+65"), (&["cards", "game", "gear"], "+87")] {
        project.run(&[command, &["-o", "set.pdf", "--force"]].concat()).succeeds();
        let pages = Typeset::open(project.path("set.pdf")).pages;
        assert!(pages.iter().flat_map(|page| &page.runs).any(|run| run.text.contains(wanted)), "{wanted}");
    }
}
