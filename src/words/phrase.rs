//! Words not yet chosen: a tree of the catalogue's keys, which knows where it needs brackets.

use std::sync::Arc;

use crate::language::{Catalogue, Gender, Noun, has_decimals};

/// How firmly a phrase holds together, loosest first. A hole brackets whatever is looser than it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    /// Open at both ends: "A if B, otherwise C".
    Clause,
    /// Acts on all that comes before it: "A ÷ 2, rounded down".
    Afterthought,
    /// Takes in all that comes after it: "each skill where A or B".
    Trailing,
    Or,
    And,
    Not,
    Comparison,
    /// Could be taken to include arithmetic that follows it: "the sum of A".
    Noun,
    /// Arithmetic that ends in a noun: "2 × the sum of A".
    Open,
    Sum,
    Product,
    /// "Score for the skill".
    Term,
    /// A label, a figure, a possessive, or anything in brackets.
    Name,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    form: Form,
    /// Whether a number in it has a decimal mark, which may be a comma.
    has_decimals: bool,
    pub(super) binding: Binding,
}

#[derive(Clone, Debug, PartialEq)]
enum Form {
    /// The author's own words.
    Verbatim(Arc<str>, Gender),
    /// A number, as formulas write it.
    Figure(Arc<str>),
    Listed {
        key: &'static str,
        holes: Arc<[(&'static str, Phrase)]>,
        count: Option<i64>,
    },
}

impl Phrase {
    pub fn verbatim(text: impl Into<Arc<str>>) -> Self {
        Phrase { form: Form::Verbatim(text.into(), Gender::default()), has_decimals: false, binding: Binding::Name }
    }

    pub(super) fn noun(noun: Noun) -> Self {
        Phrase { form: Form::Verbatim(noun.text.into(), noun.gender), has_decimals: false, binding: Binding::Name }
    }

    pub(super) fn figure(figure: &str) -> Self {
        Phrase { form: Form::Figure(figure.into()), has_decimals: has_decimals(figure), binding: Binding::Name }
    }

    /// The catalogue's phrase `key`, with a phrase for each of its holes.
    pub fn new<const N: usize>(key: &'static str, holes: [(&'static str, Phrase); N]) -> Self {
        let has_decimals = holes.iter().any(|(_, filling)| filling.has_decimals);
        Phrase { form: Form::Listed { key, holes: holes.into(), count: None }, has_decimals, binding: Binding::Name }
    }

    /// In the plural form that suits `number`.
    pub(super) fn counting(mut self, number: Option<i64>) -> Self {
        if let Form::Listed { count, .. } = &mut self.form {
            *count = number;
        }
        self
    }

    pub(super) fn is(&self, wanted: &str) -> bool {
        matches!(self.form, Form::Listed { key, .. } if key == wanted)
    }

    /// With `filling` in place of what `hole` holds.
    pub(super) fn refilled(mut self, hole: &str, filling: &Phrase) -> Self {
        if let Form::Listed { holes, .. } = &mut self.form {
            *holes =
                holes.iter().map(|(name, old)| (*name, if *name == hole { filling } else { old }.clone())).collect();
        }
        self
    }

    pub(super) fn binds(self, binding: Binding) -> Self {
        Phrase { binding, ..self }
    }

    /// In brackets, unless it binds at least as firmly as `needed`.
    pub(super) fn at(self, needed: Binding) -> Self {
        if self.binding < needed { Phrase::new("formula.brackets", [("inner", self)]) } else { self }
    }

    /// As [`Phrase::at`], for a hole in which a phrase that binds as `also` cannot be misread either.
    pub(super) fn at_or(self, needed: Binding, also: Binding) -> Self {
        if self.binding == also { self } else { self.at(needed) }
    }

    /// "A, B and C", where `last` is the key that sets off the last item.
    pub(super) fn series(items: &[Phrase], last: &'static str) -> Self {
        Phrase::parted(items, last, items.iter().any(|item| item.has_decimals))
    }

    fn parted(items: &[Phrase], last: &'static str, has_decimals: bool) -> Self {
        // Halving keeps the tree of a long list shallow.
        let (first, second) = match items {
            [] => return Phrase::new("formula.nothing", []),
            [only] => return only.clone(),
            _ => items.split_at(if last == "list.comma" { items.len() / 2 } else { items.len() - 1 }),
        };
        let [first, second] = [first, second].map(|part| Phrase::parted(part, "list.comma", has_decimals));
        Phrase { has_decimals, ..Phrase::new(last, [("first", first), ("second", second)]).binds(Binding::Clause) }
    }

    /// That of the noun in it.
    fn gender(&self) -> Gender {
        match &self.form {
            Form::Verbatim(_, gender) => *gender,
            Form::Figure(_) => Gender::default(),
            Form::Listed { holes, .. } => {
                holes.iter().find(|(name, _)| *name == "noun").map(|(_, noun)| noun.gender()).unwrap_or_default()
            }
        }
    }

    pub fn said(&self, words: &Catalogue) -> String {
        let mut said = String::new();
        self.write(words, &mut said);
        said
    }

    fn write(&self, words: &Catalogue, said: &mut String) {
        let (key, holes, count) = match &self.form {
            Form::Verbatim(text, _) => return said.push_str(text),
            Form::Figure(figure) => return said.push_str(&words.figure(&**figure)),
            Form::Listed { key, holes, count } => (*key, holes, *count),
        };
        let commas_are_taken = self.has_decimals && words.decimal_mark() == ',';
        let key = if key == "list.comma" && commas_are_taken { "list.semicolon" } else { key };
        words.fill(words.phrase(key, count, self.gender()).unwrap_or(key), said, |hole, said| {
            match holes.iter().find(|(name, _)| *name == hole) {
                Some((_, phrase)) => phrase.write(words, said),
                None => said.extend(["{", hole, "}"]),
            }
        });
    }
}
