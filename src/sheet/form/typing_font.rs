//! The fonts in which a viewer sets what is typed or worked out.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use allsorts::binary::read::ReadScope;
use allsorts::cff::CFF;
use allsorts::font_data::FontData;
use allsorts::tables::FontTableProvider;
use allsorts::tag;
use lopdf::{Dictionary, Document, Object, Stream, dictionary};
use rustybuzz::ttf_parser::GlyphId;

use crate::sheet::fonts::BUILT_IN;
use crate::sheet::pdf::{compress, cut_down};

/// Every viewer has Times.
pub const FOR_FIGURES: &str = "TiRo";
/// Chrome takes a field's font for letters beyond Western ones only if the font goes by this name, or one like it.
/// Otherwise it borrows them from the system, and saves them at the wrong widths.
pub const FOR_WORDS: &str = "Webdings";

/// Some languages, and the letters that take the 93 codes which ASCII and the letters of Latin-1 leave. The first is
/// for any other language. With more than one byte to a letter the font could hold them all, but Chrome would then show
/// nothing for a letter that it lacks, and not borrow that one.
const ALPHABETS: [(&str, &str); 5] = [
    ("", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдеёжзийклмнопрстуфхцчшщъыьэюяЄІЇҐєіїґĄĆĘŁŃŚŹŻąćęłńśźż’–—"),
    (
        "bs ca cs de es et fi fr hr hu it lt lv nl pl pt ro sk sl tr",
        "ĀĂĄČĆĎĐĒĖĚĘĢĞĪĮİĶĹĻĽŁŃŅŇŐŒŔŘŚŞȘŠȚŤŪŮŰŲŽŹŻāăąčćďđēėěęģğīįıķĺļľłńņňőœŕřśşșšțťūůűųžźż«»¿¡ªº°’…–—",
    ),
    ("be mk sr", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЫЬЭЮЯабвгдеёжзийклмнопрстуфхцчшыьэюяЂЃЅІЈЉЊЋЌЎЏђѓѕіјљњћќўџ«»’–—"),
    ("el", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫαβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ«»’–—"),
    ("he yi", "אבגדהוזחטיךכלםמןנסעףפץצקרשת־׳״’–—"),
];

struct TypingFont {
    outlines: Stream,
    /// The name and width of each code's glyph.
    glyphs: BTreeMap<u8, (String, u16)>,
}

impl TypingFont {
    fn of(language: &str) -> &'static Self {
        static CUT: [OnceLock<TypingFont>; ALPHABETS.len()] = [const { OnceLock::new() }; ALPHABETS.len()];
        let language = language.split('-').next().unwrap_or_default();
        let serves = |(languages, _): &(&str, &str)| languages.split(' ').any(|own| own.eq_ignore_ascii_case(language));
        let at = ALPHABETS.iter().position(serves).unwrap_or(0);
        CUT[at].get_or_init(|| TypingFont::cut(ALPHABETS[at].1).expect("the built-in font has these letters"))
    }

    fn cut(further_letters: &str) -> Option<Self> {
        let (face, free) = (&BUILT_IN[0], (1..b' ').filter(|code| !b"\t\n\r".contains(code)).chain(0x7f..0xc0));
        let usual = (b' '..=b'~').chain(0xc0..=0xff).map(|code| (code, char::from(code)));
        let ids = usual.chain(free.zip(further_letters.chars())).map(|(code, c)| Some((code, face.glyph(c)?)));
        let ids: Vec<(u8, u16)> = ids.collect::<Option<_>>()?;
        let subset = cut_down(face, ids.iter().map(|(_, id)| *id))?;
        let file = ReadScope::new(&subset).read::<FontData>().ok()?;
        let table = file.table_provider(0).ok()?.read_table_data(tag::CFF).ok()?.into_owned();
        let (parsed, mut glyphs) = (ReadScope::new(&table).read::<CFF>().ok()?, BTreeMap::new());
        for ((code, id), in_subset) in ids.into_iter().zip(1..) {
            let name = parsed.read_string(parsed.fonts.first()?.charset.id_for_glyph(in_subset)?).ok()?;
            glyphs.insert(code, (name.to_string(), face.shaper().glyph_hor_advance(GlyphId(id))?));
        }
        let mut outlines = Stream::new(dictionary! { "Subtype" => "Type1C" }, table.clone());
        compress(&mut outlines).ok()?;
        Some(TypingFont { outlines, glyphs })
    }

    fn embed(&self, document: &mut Document) -> Dictionary {
        const NAME: &str = "RulesmithTyping";
        const SERIF_WITH_STANDARD_NAMES: i64 = 34;
        let outlines = document.add_object(self.outlines.clone());
        let descriptor = document.add_object(dictionary! {
            "Type" => "FontDescriptor", "FontName" => NAME, "Flags" => SERIF_WITH_STANDARD_NAMES, "FontFile3" => outlines,
            "Ascent" => 800, "Descent" => -240, "CapHeight" => 650, "StemV" => 80, "ItalicAngle" => 0,
            "FontBBox" => [-100, -240, 1100, 900].map(Object::Integer).to_vec(),
        });
        let names = self.glyphs.iter().flat_map(|(code, (name, _))| [Object::from(*code), name.as_str().into()]);
        let widths = (1..=u8::MAX).map(|code| Object::from(self.glyphs.get(&code).map_or(0, |(_, width)| *width)));
        dictionary! {
            "Type" => "Font", "Subtype" => "Type1", "BaseFont" => NAME, "FontDescriptor" => descriptor,
            "FirstChar" => 1, "LastChar" => u8::MAX, "Widths" => widths.collect::<Vec<_>>(),
            "Encoding" => dictionary! { "BaseEncoding" => "WinAnsiEncoding", "Differences" => names.collect::<Vec<_>>() },
        }
    }
}

/// The fonts of the form's resources.
pub fn embed(document: &mut Document, language: &str) -> Dictionary {
    let times = dictionary! { "Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Times-Roman", "Encoding" => "WinAnsiEncoding" };
    let words = TypingFont::of(language).embed(document);
    dictionary! { FOR_FIGURES => document.add_object(times), FOR_WORDS => document.add_object(words) }
}
