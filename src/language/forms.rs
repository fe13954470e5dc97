//! The ways to write one phrase: for each plural category, or for each gender of its noun.

use icu_plurals::PluralCategory;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gender {
    /// Also that of every noun in a language that has no genders.
    #[default]
    Masculine,
    Feminine,
    Neuter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plural(PluralCategory),
    Gender(Gender),
}

/// How the key of each form ends.
const ENDINGS: [(&str, Form); 8] = [
    (".zero", Form::Plural(PluralCategory::Zero)),
    (".one", Form::Plural(PluralCategory::One)),
    (".two", Form::Plural(PluralCategory::Two)),
    (".few", Form::Plural(PluralCategory::Few)),
    (".many", Form::Plural(PluralCategory::Many)),
    (".other", Form::OTHER),
    (".f", Form::Gender(Gender::Feminine)),
    (".n", Form::Gender(Gender::Neuter)),
];

impl Form {
    /// That of a phrase which has only one.
    pub const PLAIN: Form = Form::Gender(Gender::Masculine);
    pub const OTHER: Form = Form::Plural(PluralCategory::Other);

    pub(super) fn all() -> impl Iterator<Item = Form> {
        ENDINGS.into_iter().map(|(_, form)| form)
    }

    /// The phrase and the form that a line's key names.
    pub(super) fn split(key: &str) -> (&str, Form) {
        let ended = ENDINGS.iter().find_map(|(ending, form)| Some((key.strip_suffix(ending)?, *form)));
        ended.unwrap_or((key, Form::PLAIN))
    }

    pub fn ending(self) -> &'static str {
        ENDINGS.iter().find(|(_, form)| *form == self).map_or("", |(ending, _)| ending)
    }
}

impl Gender {
    pub(super) fn of_letter(letter: &str) -> Option<Gender> {
        match letter {
            "m" => Some(Gender::Masculine),
            "f" => Some(Gender::Feminine),
            "n" => Some(Gender::Neuter),
            _ => None,
        }
    }
}
