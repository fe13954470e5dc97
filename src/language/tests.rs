//! The catalogue against the code and templates that use it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::catalogue::SHIPPED;
use super::{Catalogue, Form, Gender, catalogue};

fn lines(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_once(" = ").unwrap_or_else(|| panic!("{line}")))
}

#[test]
fn the_keys_in_use_are_those_of_the_catalogue() {
    let listed: BTreeSet<String> = Catalogue::english().keys().map(str::to_owned).collect();
    let sections: BTreeSet<&str> = listed.iter().filter_map(|key| key.split('.').next()).collect();
    let is_key = |text: &&str| {
        let is_spelled_so = text.chars().all(|c| c.is_ascii_lowercase() || "._".contains(c));
        let is_file =
            [".md", ".js", ".html", ".css", ".yaml", ".pdf", ".rs", ".typ"].iter().any(|ending| text.ends_with(ending));
        is_spelled_so
            && !is_file
            && text.split_once('.').is_some_and(|(section, rest)| sections.contains(section) && !rest.is_empty())
    };
    let mut used = BTreeSet::new();
    for folder in ["src", "templates"] {
        let entries = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
        for entry in
            entries.filter_entry(|entry| entry.path().file_stem() != Some("tests".as_ref())).map(Result::unwrap)
        {
            let text = fs::read_to_string(entry.path()).unwrap_or_default();
            used.extend(text.split(['"', '\'']).filter(is_key).map(str::to_owned));
        }
    }
    assert_eq!(used.symmetric_difference(&listed).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_key_is_given_twice() {
    for (language, file) in SHIPPED {
        let keys: BTreeSet<&str> = lines(file).map(|(key, _)| key).collect();
        assert_eq!(keys.len(), lines(file).count(), "{language}");
    }
}

#[test]
fn a_count_picks_the_plural_form() {
    let dice =
        [0, 1, 2].map(|count| Catalogue::english().say("formula.dice", &[("count", &count), ("sides", &"{six}")]));
    assert_eq!(dice, ["0 dice of {six} sides", "1 die of {six} sides", "2 dice of {six} sides"]);
}

#[test]
fn each_phrase_has_all_its_plural_forms_or_none() {
    for (language, file) in SHIPPED {
        let with_form = |form: &str| lines(file).filter_map(|(key, _)| key.strip_suffix(form)).collect::<Vec<_>>();
        assert_eq!(with_form(".one"), with_form(".other"), "{language}");
    }
}

#[test]
fn each_language_has_the_keys_and_the_holes_of_english() {
    let keys = |file| lines(file).map(|(key, _)| Form::split(key).0).collect::<BTreeSet<_>>();
    for (language, file) in SHIPPED {
        let (own, english) = (keys(file), keys(catalogue::ENGLISH));
        assert_eq!(own.symmetric_difference(&english).collect::<Vec<_>>(), [&""; 0], "in {language}.txt");
        let mut words = Catalogue::of(language);
        for (key, phrase) in lines(file) {
            words.replace(key, phrase).unwrap_or_else(|problem| panic!("{key} in {language}.txt: {problem}"));
        }
    }
}

#[test]
fn a_variety_falls_back_to_its_language_and_that_to_english() {
    let words = ["pt-BR", "PT-pt", "pl"].map(|tag| Catalogue::of(tag).word("value.no").to_owned());
    assert_eq!(words, ["Não", "Não", "No"]);
}

#[test]
fn the_tag_sets_the_decimal_mark_and_the_direction() {
    let marks =
        ["en", "fr", "de", "de-CH", "es", "es-MX", "pl", "ar-EG", "x"].map(|tag| Catalogue::of(tag).decimal_mark());
    assert_eq!(marks, ['.', ',', ',', '.', ',', '.', ',', '.', '.']);
    assert_eq!(
        ["ar", "he", "fa", "fr", "ja"].map(|tag| Catalogue::of(tag).is_right_to_left()),
        [true, true, true, false, false]
    );
    assert_eq!(Catalogue::of("fr").figure("1.5 + 1..3, 0.25%."), "1,5 + 1..3, 0,25%.");
}

#[test]
fn replaced_phrases_follow_the_plurals_of_their_language_and_the_rest_those_of_english() {
    let mut russian = Catalogue::of("ru");
    for (form, noun) in [("one", "результат"), ("few", "результата"), ("many", "результатов")]
    {
        russian.replace(&format!("search.results.{form}"), &format!("{{count}} {noun}")).unwrap();
    }
    let said = [1, 3, 11, 21, 1012, 1022].map(|count| russian.say("search.results", &[("count", &count)]));
    let nouns = said.each_ref().map(|said| said.split_once(' ').unwrap().1);
    assert_eq!(nouns, ["результат", "результата", "результатов", "результат", "результатов", "результата"]);
    assert_eq!(russian.say("formula.rolls", &[("count", &21), ("die", &"d6")]), "21 rolls of d6");
    assert_eq!(Catalogue::of("fr").say("search.results", &[("count", &0)]), "0 résultat");
}

#[test]
fn a_replacement_must_keep_its_holes() {
    let fits = |language, key, phrase| Catalogue::of(language).replace(key, phrase).is_ok();
    assert!(fits("de", "search.results.one", "ein Treffer") && fits("de", "sheet.page", "{pages}: {page}"));
    // In French that form is also for 0.
    assert!(!fits("fr", "search.results.one", "un résultat"));
    for phrase in ["{page}", "{page} {pages} {seite}", "{page} {pages", "}{page} {pages}", "{{page}} {pages}"] {
        assert!(!fits("de", "sheet.page", phrase), "{phrase}");
    }
    assert!(!fits("de", "sheet.pages", "Seiten"));
}

#[test]
fn a_translator_gets_an_entry_for_each_form_with_a_note() {
    let of = |language, key: &str| {
        let entries = Catalogue::of(language).entries().into_iter();
        entries.filter(|entry| Form::split(&entry.key).0 == key).collect::<Vec<_>>()
    };
    let results = of("pl", "search.results");
    let endings: Vec<&str> = results.iter().map(|entry| &entry.key["search.results".len()..]).collect();
    assert_eq!(endings, [".one", ".few", ".many", ".other"]);
    assert_eq!((results[1].english, results[1].shipped), ("{count} results", None));
    assert!(results[1].note.ends_with("Keep {count}. For a count of 2, 3, 4, 22, 23, 24…"), "{}", results[1].note);
    let new: Vec<_> = of("de", "builder.new").iter().map(|entry| entry.shipped.unwrap()).collect();
    assert_eq!(new, ["Neuer {noun}", "Neue {noun}", "Neues {noun}"]);
}

#[test]
fn a_noun_has_the_gender_of_its_article_or_else_of_its_ending() {
    use Gender::{Feminine, Masculine, Neuter};
    for (language, title, text, gender) in [
        ("fr", "Armes lourdes", "arme lourde", Feminine),
        ("fr", "Niveaux d’expérience", "niveau d’expérience", Masculine),
        ("de", "Fertigkeiten", "Fertigkeit", Feminine),
        ("de", "Talente", "Talent", Neuter),
        ("de", "Waffen", "Waffe", Feminine),
        ("es", "Habilidades", "habilidad", Feminine),
        ("es", "Pociones de curación", "poción de curación", Feminine),
        ("pt", "Personagens", "personagem", Masculine),
        ("pt", "Poções", "poção", Feminine),
    ] {
        let words = Catalogue::of(language);
        let noun = words.guessed_noun(words.singular(title));
        assert_eq!((noun.text.as_str(), noun.gender), (text, gender));
    }
    for (language, written, text, gender) in
        [("fr", "une dague", "dague", Feminine), ("de", "das Volk", "Volk", Neuter)]
    {
        let noun = Catalogue::of(language).noun(written);
        assert_eq!((noun.text.as_str(), noun.gender), (text, gender));
    }
}

#[test]
fn words_merge_where_a_phrase_meets_its_hole() {
    for (language, items, expected) in [
        ("fr", "le reste", "la somme du reste"),
        ("fr", "Équipement", "la somme d’Équipement"),
        ("fr", "Le Havre", "la somme de Le Havre"),
        ("fr", "lestes", "la somme de lestes"),
        ("de", "die Zahl", "Summe von der Zahl"),
        ("es", "el resto", "la suma del resto"),
        ("pt", "a linha", "a soma da linha"),
    ] {
        assert_eq!(Catalogue::of(language).say("formula.sum", &[("items", &items)]), expected);
    }
    let both = Catalogue::of("es").say("list.and", &[("first", &"Fuerza"), ("second", &"Inteligencia")]);
    assert_eq!(both, "Fuerza e Inteligencia");
}

#[test]
fn a_title_gives_a_singular_noun() {
    let titles = ["Abilities", "Weapon classes", "Armor", "Levels of Arn", "NPCs", "Bonus"];
    assert_eq!(
        titles.map(|title| Catalogue::english().singular(title)),
        ["ability", "weapon class", "armor", "level of Arn", "NPC", "bonus"]
    );
}
