//! The phrases of one language, by key.

use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::sync::{Arc, LazyLock};

use icu_locale::LocaleDirectionality;
use icu_locale_core::Locale;
use icu_plurals::PluralCategory;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::numbers::{self, Plurals};
use super::seams::Seams;
use super::{Form, Gender};

pub(super) const ENGLISH: &str = include_str!("en.txt");

pub const SHIPPED: [(&str, &str); 5] = [
    ("en", ENGLISH),
    ("fr", include_str!("fr.txt")),
    ("de", include_str!("de.txt")),
    ("es", include_str!("es.txt")),
    ("pt", include_str!("pt.txt")),
];

/// In bytes. Longer text in a script is not looked up.
const LONGEST_KEY: usize = 64;

/// A copy shares its tables.
#[derive(Clone)]
pub struct Catalogue(pub(super) Arc<Tables>);

#[derive(Clone)]
pub(super) struct Tables {
    language: String,
    is_right_to_left: bool,
    pub(super) decimal_mark: char,
    pub(super) plurals: Plurals,
    pub(super) phrases: IndexMap<&'static str, Forms, FxBuildHasher>,
    pub(super) seams: Seams,
    terms: FxHashMap<String, String>,
}

#[derive(Clone, Default)]
pub(super) struct Forms {
    pub(super) english: Vec<(Form, &'static str)>,
    pub(super) own: Vec<(Form, Cow<'static, str>)>,
}

/// Each key, with its phrase.
pub(super) fn lines(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "))
}

/// The file of a language, or of the one that it is a variety of.
pub(super) fn shipped_file(tag: &str) -> Option<&'static str> {
    let language = tag.split('-').next().unwrap_or(tag);
    SHIPPED.iter().find(|(known, _)| known.eq_ignore_ascii_case(language)).map(|(_, file)| *file)
}

/// The form that is wanted, or else the one that serves for any.
pub(super) fn pick<T>(forms: &[(Form, T)], wanted: Form) -> Option<&T> {
    let find = |wanted: Form| forms.iter().find(|(form, _)| *form == wanted);
    find(wanted).or_else(|| find(Form::PLAIN)).or_else(|| find(Form::OTHER)).map(|(_, phrase)| phrase)
}

/// A run of a phrase's own words, and the name of the hole after it.
pub type Piece<'a> = (&'a str, Option<&'a str>);

pub fn pieces(phrase: &str) -> impl Iterator<Item = Piece<'_>> {
    phrase.split_terminator('}').map(|piece| match piece.split_once('{') {
        Some((words, hole)) => (words, Some(hole)),
        None => (piece, None),
    })
}

impl Default for Catalogue {
    fn default() -> Self {
        Catalogue::english().clone()
    }
}

impl Catalogue {
    /// For diagnostics, and for what belongs to no game.
    pub fn english() -> &'static Self {
        static SHARED: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::read("en"));
        &SHARED
    }

    /// `pt-BR` has the phrases of `pt`, and a language that is not shipped those of English.
    pub fn of(language: &str) -> Self {
        if language == "en" { Catalogue::default() } else { Catalogue::read(language) }
    }

    fn read(language: &str) -> Self {
        let mut phrases = IndexMap::<_, Forms, _>::default();
        for (key, phrase) in lines(ENGLISH) {
            let (key, form) = Form::split(key);
            phrases.entry(key).or_default().english.push((form, phrase));
        }
        for (key, phrase) in lines(shipped_file(language).unwrap_or_default()) {
            let (key, form) = Form::split(key);
            phrases.entry(key).or_default().own.push((form, phrase.into()));
        }
        let locale = Locale::try_from_str(language).unwrap_or(Locale::UNKNOWN);
        let mut catalogue = Catalogue(Arc::new(Tables {
            language: language.to_owned(),
            is_right_to_left: LocaleDirectionality::new_common().is_right_to_left(&locale.id),
            decimal_mark: numbers::decimal_mark(&locale),
            plurals: numbers::plurals(&locale),
            phrases,
            seams: Seams::default(),
            terms: FxHashMap::default(),
        }));
        catalogue.read_seams();
        catalogue
    }

    pub fn language(&self) -> &str {
        &self.0.language
    }

    pub fn is_shipped(&self) -> bool {
        shipped_file(self.language()).is_some()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.0.is_right_to_left
    }

    /// With its holes unfilled. `count` picks among plural forms, and `gender` among those for a noun.
    pub fn phrase(&self, key: &str, count: Option<i64>, gender: Gender) -> Option<&str> {
        let forms = self.0.phrases.get(key)?;
        let wanted = if count.is_some() { self.plural(count) } else { Form::Gender(gender) };
        let in_english = if count == Some(1) { Form::Plural(PluralCategory::One) } else { Form::OTHER };
        pick(&forms.own, wanted).map(|phrase| &**phrase).or_else(|| pick(&forms.english, in_english).copied())
    }

    /// A phrase that has no holes.
    pub fn word(&self, key: &'static str) -> &str {
        self.phrase(key, None, Gender::default()).unwrap_or(key)
    }

    /// A phrase with its holes filled. The hole `count` also picks the plural form.
    pub fn say(&self, key: &'static str, holes: &[(&str, &dyn Display)]) -> String {
        self.say_of(key, Gender::default(), holes)
    }

    /// As [`Catalogue::say`], for a phrase whose hole `noun` has this gender.
    pub fn say_of(&self, key: &'static str, gender: Gender, holes: &[(&str, &dyn Display)]) -> String {
        let filling = |hole: &str| holes.iter().find(|(name, _)| *name == hole).map(|(_, value)| value);
        let count = filling("count").and_then(|count| count.to_string().parse().ok());
        let mut said = String::new();
        self.fill(self.phrase(key, count, gender).unwrap_or(key), &mut said, |hole, said| {
            let _ = match filling(hole) {
                Some(value) => write!(said, "{value}"),
                None => write!(said, "{{{hole}}}"),
            };
        });
        said
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.0.phrases.keys().copied()
    }

    /// Every form of the phrases whose keys stand in quotes in `code`.
    pub fn used_by(&self, code: &str) -> Vec<(String, &str)> {
        let quoted: FxHashSet<&[u8]> = code
            .as_bytes()
            .split(|byte| matches!(byte, b'"' | b'\''))
            .filter(|text| text.len() <= LONGEST_KEY && text.first().is_some_and(u8::is_ascii_lowercase))
            .collect();
        let mut used = vec![];
        for (key, forms) in self.0.phrases.iter().filter(|(key, _)| quoted.contains(key.as_bytes())) {
            used.extend(forms.own.iter().map(|(form, phrase)| ([*key, form.ending()].concat(), &**phrase)));
            if pick(&forms.own, Form::PLAIN).is_none() {
                used.push(((*key).to_owned(), self.word(key)));
                // This is picked by English rules, which a script knows by a key of its own.
                let for_one = self.phrase(key, Some(1), Gender::default()).filter(|one| *one != self.word(key));
                used.extend(for_one.map(|phrase| (format!("{key}.1"), phrase)));
            }
        }
        used
    }

    /// Words that were made from one of the author's identifiers, as a translation has them.
    pub fn term<'a>(&'a self, original: &'a str) -> &'a str {
        self.0.terms.get(original).map_or(original, String::as_str)
    }

    pub fn translate_term(&mut self, original: &str, translation: &str) {
        Arc::make_mut(&mut self.0).terms.insert(original.to_owned(), translation.to_owned());
    }
}
