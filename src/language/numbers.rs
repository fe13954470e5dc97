//! What a language does with numbers: which plural form each takes, and how decimals are marked.

use std::borrow::Cow;

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale_core::Locale;
use icu_locale_core::extensions::unicode::{key, value};
use icu_plurals::{PluralCategory, PluralRules};

use super::{Catalogue, Form};

/// The category of each number below 200. A greater one goes by its last two digits, as one from 100 to 199 does.
pub(super) type Plurals = [PluralCategory; 200];

pub(super) fn plurals(locale: &Locale) -> Plurals {
    let rules = PluralRules::try_new_cardinal(locale.into()).expect("every language's data is built in");
    std::array::from_fn(|count| rules.category_for(count))
}

pub(super) fn decimal_mark(locale: &Locale) -> char {
    // Dice and formulas are written in Western digits, so the mark is the one that goes with those.
    let mut western = locale.clone();
    western.extensions.unicode.keywords.set(key!("nu"), value!("latn"));
    let formatter = DecimalFormatter::try_new(western.into(), Default::default());
    let mut sample = Decimal::from(15);
    sample.multiply_pow10(-1);
    let written = formatter.expect("every language's data is built in").format(&sample).to_string();
    written.chars().nth(1).unwrap_or('.')
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn between_digits(mark: u8, text: &str) -> impl Iterator<Item = usize> {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    memchr::memchr_iter(mark, text.as_bytes()).filter(move |&at| at > 0 && is_digit(at - 1) && is_digit(at + 1))
}

/// Whether there is a point between two digits.
pub fn has_decimals(figure: &str) -> bool {
    between_digits(b'.', figure).next().is_some()
}

impl Catalogue {
    /// `count` is `None` where the number is not known.
    pub fn plural(&self, count: Option<i64>) -> Form {
        let Some(count) = count.map(i64::unsigned_abs) else { return Form::OTHER };
        Form::Plural(self.0.plurals[(if count < 100 { count } else { 100 + count % 100 }) as usize])
    }

    pub fn decimal_mark(&self) -> char {
        self.0.decimal_mark
    }

    /// As [`Catalogue::figure`] for a text that `signed` or `percent` has made, and any other as it is.
    pub fn made_figure<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let digits = text.trim_start_matches(['+', '-', '<', '>']).trim_end_matches('%');
        let is_made = text.starts_with(['+', '-']) || text.ends_with('%');
        if is_made && digits.split_once('.').is_some_and(|(whole, places)| is_digits(whole) && is_digits(places)) {
            return self.figure(text);
        }
        text.into()
    }

    /// Commas cannot part what is compound, or has a decimal comma.
    pub fn list(&self, items: impl IntoIterator<Item = String>, are_compound: bool) -> String {
        let items: Vec<String> = items.into_iter().collect();
        let has_comma = |item: &String| between_digits(b',', item).next().is_some();
        items.join(if are_compound || self.decimal_mark() == ',' && items.iter().any(has_comma) { "; " } else { ", " })
    }

    /// `2W6` as `2d6`, and so too `4WF` and `W%`, in a language whose letter that is.
    pub fn plain_dice(&self, typed: &str) -> String {
        let letter = self.word("grammar.die_letter").to_lowercase();
        let is_sides = |c: char| c.is_ascii_digit() || "Ff%".contains(c) && !letter.contains(c.to_ascii_lowercase());
        let plain = |part: &str| {
            let end = part.trim_end_matches(is_sides).len();
            let start = part[..end].trim_end_matches(char::is_alphabetic).len();
            let is_ours = letter != "d" && end < part.len() && part[start..end].to_lowercase() == letter;
            if is_ours { [&part[..start], "d", &part[end..]].concat() } else { part.to_owned() }
        };
        typed.split_inclusive(is_sides).map(plain).collect()
    }

    /// "Level: 3".
    pub fn labelled(&self, label: &str, value: &str) -> String {
        [label, self.word("list.colon"), " ", value].concat()
    }

    /// A printed number, with the decimal mark that readers expect.
    pub fn figure<'t>(&self, printed: impl Into<Cow<'t, str>>) -> Cow<'t, str> {
        let printed = printed.into();
        if self.decimal_mark() == '.' || !has_decimals(&printed) {
            return printed;
        }
        let (mut marked, mut copied) = (String::new(), 0);
        for at in between_digits(b'.', &printed) {
            marked += &printed[copied..at];
            marked.push(self.decimal_mark());
            copied = at + 1;
        }
        (marked + &printed[copied..]).into()
    }
}
