//! Fits an author's titles and labels into a sentence, by the rules that the catalogue gives under `grammar`.

use super::{Catalogue, Gender};

/// What one of something is called in the middle of a sentence, with no article.
#[derive(Clone, Debug, PartialEq)]
pub struct Noun {
    pub text: String,
    pub gender: Gender,
}

impl Catalogue {
    fn lists(&self, key: &'static str, candidate: &str) -> bool {
        self.word(key).split(' ').any(|listed| listed == candidate)
    }

    /// The two sides of each `this>that`.
    fn rules(&self, key: &'static str) -> impl Iterator<Item = (&str, &str)> {
        self.word(key).split(' ').filter_map(|rule| rule.split_once('>'))
    }

    fn is_preposition(&self, word: &str) -> bool {
        let elided = word.split_once(['’', '\'']).map(|(start, _)| format!("{start}’"));
        self.lists("grammar.prepositions", elided.as_deref().unwrap_or(word))
    }

    /// Whether `label` leads on to what follows it, as "Cap at" does.
    pub fn ends_in_preposition(&self, label: &str) -> bool {
        label.rsplit_once(' ').is_some_and(|(_, last)| self.lists("grammar.prepositions", last))
    }

    /// Whether `label` is that of a record's prerequisite, as "Requires" is.
    pub fn names_a_requirement(&self, label: &str) -> bool {
        self.lists("grammar.requirements", &label.to_lowercase())
    }

    pub fn is_plural(&self, label: &str) -> bool {
        self.singular(label).to_lowercase() != label.to_lowercase()
    }

    /// The places of the words that take a plural ending, of which the first is the noun.
    fn inflected(&self, words: &[impl AsRef<str>]) -> std::ops::RangeInclusive<usize> {
        let last = words.iter().skip(1).take_while(|word| !self.is_preposition(word.as_ref())).count();
        if self.lists("grammar.habits", "noun-first") { 0..=last } else { last..=last }
    }

    /// `Levels of magic` as `level of magic`.
    pub fn singular(&self, title: &str) -> String {
        let mut words: Vec<String> = title.split([' ', '_']).map(str::to_owned).collect();
        let inflected = self.inflected(&words);
        // A capital after the preposition is that of a name.
        words[..=*inflected.end()].iter_mut().for_each(|word| *word = self.mid_sentence(word));
        for word in &mut words[inflected] {
            let singular = self.rules("grammar.plural_endings").find_map(|(plural, ending)| {
                let stem = stem_before(word, plural).filter(|stem| !stem.is_empty() || !ending.is_empty())?;
                Some(format!("{stem}{ending}"))
            });
            *word = singular.unwrap_or(std::mem::take(word));
        }
        words.join(" ")
    }

    pub fn has_capital_nouns(&self) -> bool {
        self.lists("grammar.habits", "capital-nouns")
    }

    /// `Armor class` as `armor class`, but `XP` as it is.
    pub fn mid_sentence(&self, label: &str) -> String {
        let keeps_case = label.chars().skip(1).any(char::is_uppercase) || self.has_capital_nouns();
        if keeps_case { label.to_owned() } else { label.to_lowercase() }
    }

    /// A label where English would put "the" before it.
    pub fn in_formula(&self, label: &str) -> String {
        if self.lists("grammar.habits", "capital-labels") { label.to_owned() } else { self.mid_sentence(label) }
    }

    /// In lower case throughout, where nouns may be.
    pub fn lowered(&self, label: &str) -> String {
        if self.has_capital_nouns() { label.to_owned() } else { label.to_lowercase() }
    }

    /// With the gender that its ending suggests.
    pub fn guessed_noun(&self, text: String) -> Noun {
        let words: Vec<&str> = text.split(' ').collect();
        let head = words[*self.inflected(&words).start()].to_lowercase();
        let rule = self.rules("grammar.genders").find(|(ending, _)| stem_before(&head, ending).is_some());
        Noun { gender: rule.and_then(|(_, letter)| Gender::of_letter(letter)).unwrap_or_default(), text }
    }

    /// Reads `une arme` or `das Volk`, whose article gives the gender.
    pub fn noun(&self, written: &str) -> Noun {
        let (first, rest) = written.trim().split_once([' ', '’', '\'']).unwrap_or_default();
        let Some((_, letter)) = self.rules("grammar.articles").find(|(article, _)| *article == first.to_lowercase())
        else {
            return self.guessed_noun(written.trim().to_owned());
        };
        match Gender::of_letter(letter) {
            Some(gender) => Noun { text: rest.trim().to_owned(), gender },
            None => self.guessed_noun(rest.trim().to_owned()),
        }
    }
}

/// What comes before `ending`, which stands for a whole word if it starts with `^`.
fn stem_before<'w>(word: &'w str, ending: &str) -> Option<&'w str> {
    match ending.strip_prefix('^') {
        Some(whole) => (word == whole).then_some(""),
        None => word.strip_suffix(ending),
    }
}
