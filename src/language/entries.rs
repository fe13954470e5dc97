//! The catalogue as a translator meets it: a line for each form of each phrase, any of which may be replaced.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::catalogue::{ENGLISH, Forms, lines, pick, shipped_file};
use super::{Catalogue, Form, Gender, pieces};
use crate::base::diagnostic::Diagnostic;
use crate::base::suggest::did_you_mean;

/// How many numbers a note gives for a plural form.
const EXAMPLES: usize = 6;

pub struct Entry {
    /// With the ending of its form.
    pub key: String,
    pub english: &'static str,
    /// What it is in this language unless it is replaced.
    pub shipped: Option<&'static str>,
    pub note: String,
    /// It holds rules, which readers never see.
    pub is_grammar: bool,
}

fn holes(phrase: &str) -> impl Iterator<Item = &str> {
    pieces(phrase).filter_map(|(_, hole)| hole)
}

impl Forms {
    fn holes(&self) -> BTreeSet<&'static str> {
        self.english.iter().flat_map(|(_, phrase)| holes(phrase)).collect()
    }
}

/// What the comments of the English file say of each phrase: the one that heads its section, and the one above it.
fn notes() -> FxHashMap<&'static str, String> {
    let mut notes = FxHashMap::default();
    for section in ENGLISH.split("\n\n") {
        let (mut heading, mut comments) = (None, vec![]);
        for line in section.lines() {
            if let Some(comment) = line.strip_prefix('#') {
                comments.push(comment.trim());
            } else if let Some((key, _)) = line.split_once(" = ") {
                let heading = *heading.get_or_insert_with(|| if comments.is_empty() { "" } else { comments.remove(0) });
                let note = [heading].into_iter().chain(comments.drain(..)).collect::<Vec<_>>().join(" ");
                notes.entry(Form::split(key).0).or_insert(note);
            }
        }
    }
    notes
}

impl Catalogue {
    fn numbers_of(&self, form: Form) -> impl Iterator<Item = usize> {
        (0..self.0.plurals.len()).filter(move |count| Form::Plural(self.0.plurals[*count]) == form)
    }

    fn advice(&self, form: Form) -> String {
        let numbers: Vec<String> = self.numbers_of(form).take(EXAMPLES).map(|count| count.to_string()).collect();
        let listed = numbers.join(", ") + if numbers.len() == EXAMPLES { "…" } else { "" };
        match form {
            Form::Gender(Gender::Masculine) => String::new(),
            Form::Gender(Gender::Feminine) => " For a feminine noun.".to_owned(),
            Form::Gender(Gender::Neuter) => " For a neuter noun.".to_owned(),
            Form::OTHER if numbers.is_empty() => " For a count that is given in words.".to_owned(),
            Form::OTHER => format!(" For a count of {listed} or one that is given in words."),
            Form::Plural(_) => format!(" For a count of {listed}"),
        }
    }

    /// In the order of the English file.
    pub fn entries(&self) -> Vec<Entry> {
        let (notes, mut entries) = (notes(), vec![]);
        let is_used = |form: &Form| *form == Form::OTHER || self.numbers_of(*form).next().is_some();
        let plurals: Vec<Form> = Form::all().filter(|form| matches!(form, Form::Plural(_))).filter(is_used).collect();
        let mut shipped = FxHashMap::<&str, Vec<(Form, &'static str)>>::default();
        for (key, phrase) in lines(shipped_file(self.language()).unwrap_or_default()) {
            let (key, form) = Form::split(key);
            shipped.entry(key).or_default().push((form, phrase));
        }
        for (key, forms) in &self.0.phrases {
            let shipped = shipped.remove(key).unwrap_or_default();
            let wanted = match &shipped[..] {
                _ if forms.holes().contains("count") => plurals.clone(),
                [] => vec![Form::PLAIN],
                all => all.iter().map(|(form, _)| *form).collect(),
            };
            let holes: Vec<String> = forms.holes().iter().map(|hole| format!("{{{hole}}}")).collect();
            let keep = if holes.is_empty() { String::new() } else { format!(" Keep {}.", holes.join(", ")) };
            entries.extend(wanted.into_iter().map(|form| Entry {
                key: [*key, form.ending()].concat(),
                english: pick(&forms.english, form).copied().unwrap_or_default(),
                shipped: pick(&shipped, form).copied(),
                note: format!("{}{keep}{}", notes.get(key).map_or("", String::as_str), self.advice(form)).trim().into(),
                is_grammar: key.starts_with("grammar."),
            }));
        }
        entries
    }

    /// Puts `phrase` in place of the entry `key`. The caller places the error.
    pub fn replace(&mut self, key: &str, phrase: &str) -> Result<(), Diagnostic> {
        let (name, form) = Form::split(key);
        let Some((at, _, forms)) = self.0.phrases.get_full(name) else {
            let problem = Diagnostic::unplaced("unknown-name", format!("Rulesmith has no phrase `{name}`"));
            return Err(problem.with_hint(did_you_mean(name, self.keys())));
        };
        self.check_holes(phrase, forms.holes(), form)?;
        let own = &mut Arc::make_mut(&mut self.0).phrases[at].own;
        // What serves for any count must not hide the form for a count that is given in words.
        if form == Form::OTHER {
            own.retain(|(old, _)| *old != Form::PLAIN);
        }
        own.retain(|(old, _)| *old != form);
        own.push((form, phrase.to_owned().into()));
        if name.starts_with("grammar.") {
            self.read_seams();
        }
        Ok(())
    }

    fn check_holes(&self, phrase: &str, mut wanted: BTreeSet<&str>, form: Form) -> Result<(), Diagnostic> {
        let refuse = |message: String, hint: &str| Err(Diagnostic::unplaced("translation", message).with_hint(hint));
        let braces: String = phrase.matches(['{', '}']).collect();
        if braces != "{}".repeat(braces.len() / 2) {
            return refuse("a `{` or `}` of this phrase has no partner".into(), "write each hole as `{name}`");
        }
        let given: BTreeSet<&str> = holes(phrase).collect();
        if let Some(extra) = given.difference(&wanted).next() {
            let message = format!("this phrase has no hole `{{{extra}}}`");
            return refuse(message, "copy each hole from the English, and leave its name untranslated");
        }
        // "Once" needs no figure, so long as the form is for no other number.
        if form != Form::OTHER && self.numbers_of(form).count() == 1 {
            wanted.remove("count");
        }
        match wanted.difference(&given).next() {
            Some(lost) => refuse(format!("this phrase lacks `{{{lost}}}`"), "put it where its words belong"),
            None => Ok(()),
        }
    }
}
