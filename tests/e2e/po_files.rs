//! `translate`, and the files that it reads and writes.

use crate::support::{Project, assert_has};
use crate::translator::entries;

const PO: &str = "game/translations/fr.po";
const CHAPTER: &str = "game/book/1-play.md";
const TRANSLATE: [&str; 3] = ["translate", "game", "fr"];
const ROLL: &str = "Roll {{ target }} or more to climb the wall with a [[Rope]].";
const JET: &str = "Obtenez {{ target }} ou plus pour gravir le mur avec une [[Rope|corde]].";

fn game() -> Project {
    Project::with(&[
        ("model.yaml", "gear:\n"),
        ("rules.yaml", "target: 10"),
        ("data/gear.yaml", "rope:\nlamp: {name: Lamp}"),
        (
            "book/1-play.md",
            "# Play\n\nRoll {{ target }} or more to climb\nthe wall with a [[Rope]].\n\nRest for 8 hours.\n",
        ),
    ])
}

#[test]
fn an_entry_has_its_source_line_and_its_context() {
    let project = game();
    assert_has(&project.run(&TRANSLATE).succeeds(), &["Wrote", "left to translate"]);
    assert_has(
        &project.read(PO),
        &[
            "\"Language: fr\\n\"",
            "#. Of `lamp`.\n#: data/gear.yaml:2\nmsgctxt \"gear name\"\nmsgid \"Lamp\"\nmsgstr \"\"\n",
            &format!("#. In `book/1-play.md`, under “Play”.\n#: book/1-play.md:3\nmsgid \"{ROLL}\"\n"),
        ],
    );
    let first = project.read(PO);
    assert_has(&project.run(&TRANSLATE).succeeds(), &["is up to date"]);
    assert_eq!(project.read(PO), first);
}

#[test]
fn prose_is_cut_into_what_a_translator_can_word() {
    let chapter = "# Title {#top}\n\n> [!warning] Thin ice\n> Step with\n> *care*.\n\n- [x] One\n  - Two ^ab12\n\n\
        | Head | 3 |\n|---|---|\n{% for n in [1, 2] %}\n| Cell {{ n }} | 4 |\n{%- endfor %}\n\n```\nCode\n```\n\n\
        <div class=\"wide\">\n## Inside\n</div>\n\n\\*Starred{% if true %} and more{% endif %}[^a]\n\
        {{ table(each=\"n in 1..2\", columns=[\"Turn: n\"]) }}\n\n[^a]: A note.\n";
    let project = Project::with(&[("book/a.md", chapter)]);
    project.run(&TRANSLATE).succeeds();
    let cut =
        ["Thin ice", "Step with *care*.", "One", "Two", "Head", "Cell {{ n }}", "Inside", "\\*Starred", "and more"];
    assert_eq!(project.originals(PO), [&["Test", "Title"][..], &cut, &["Turn", "A note."]].concat());
}

#[test]
fn a_changed_text_is_fuzzy_and_a_removed_one_obsolete_and_no_work_is_lost() {
    let project = game();
    project.in_french(&[(ROLL, JET), ("Rest for 8 hours.", "Dormez 8 heures."), ("Lamp", "Lampe"), ("Play", "Jouer")]);
    project.edit(PO, "#. In `book", "# Or « escalader »?\n#. In `book");
    project.edit(PO, "\"Last-Translator: \\n\"", "\"Last-Translator: A translator\\n\"");
    project.write(CHAPTER, "# Play\n\nRoll {{ target }} or more to climb the cliff with a [[Rope]].\n");
    project.write("game/data/gear.yaml", "rope:\nlamp: {name: Torch}");
    assert_has(&project.run(&TRANSLATE).succeeds(), &["2 of those fuzzy, 1 obsolete"]);

    let po = project.read(PO);
    assert_has(
        &po,
        &["Last-Translator: A translator", "#~ msgid \"Rest for 8 hours.\"\n#~ msgstr \"Dormez 8 heures.\""],
    );
    let all = entries(&po);
    let entry = |text: &str| all.iter().find(|entry| entry.original.contains(text)).unwrap();
    assert_has(&entry("cliff").head, &["# Or « escalader »?", &format!("#, fuzzy\n#| msgid \"{ROLL}\"")]);
    assert_eq!([&entry("cliff").translation, &entry("Torch").translation], [JET, "Lampe"]);
    assert_has(&project.build().read("out/game/fr/1-play.html"), &["Jouer", "climb the cliff"]);

    // A text that comes back has its translation again, also in a chapter of another name.
    project.write("game/book/2-rest.md", "# Rest\n\nRest for\n8 hours.").run(&TRANSLATE).succeeds();
    assert_has(&project.build().read("out/game/fr/2-rest.html"), &["Dormez 8 heures."]);
}

#[test]
fn a_file_reads_the_same_as_poedit_weblate_and_windows_save_it() {
    let project = game();
    let saved = "# A remark\n#, fuzzy\nmsgid \"\"\nmsgstr \"\"\n\"Language: fr_FR\\n\"\n\
        \"Plural-Forms: nplurals=2; plural=n > 1;\\n\"\n\"X-Generator: Weblate 5.4\\n\"\n\n\
        #, max-length:20, placeholders:\"a,b\"\nmsgctxt \"gear name\"\nmsgid \"\"\n\"La\"\n\"mp\"\nmsgstr \"\"\n\
        \"Lampe \"\n\"a\u{300} huile\"\nmsgid \"an apple\"\nmsgid_plural \"apples\"\nmsgstr[0] \"pomme\"\n\
        msgstr[1] \"pommes\"\n\n#, fuzzy\n#~| msgid \"Older\"\n#~ msgid \"Old\"\n#~ msgstr \"Vieux\"\n# The end";
    let windows = saved.replace('\n', "\r\n");
    let wide = [0xfeff].into_iter().chain(windows.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    project.write("game/translations/FR.mo", [0xde, 0x12, 0x04, 0x95]);
    for bytes in [saved.into(), format!("\u{feff}{windows}").into_bytes(), wide] {
        project.write("game/translations/FR.PO", bytes).build();
        assert_has(&project.read("out/game/fr/reference/gear.html"), &["Lampe à huile"]);
        project.run(&TRANSLATE).succeeds();
        assert_has(
            &project.read("game/translations/FR.PO"),
            &[
                "# A remark",
                "Weblate 5.4",
                "placeholders:\"a,b\"",
                "#~ msgstr[1] \"pommes\"",
                "#~| msgid \"Older\"",
                "# The end",
            ],
        );
    }
}

#[test]
fn a_damaged_file_is_an_error_at_its_line_and_is_left_alone() {
    let project = game();
    for (damage, line, message) in [
        ("msgid \"Play\"\nmsgstr \"Jou", 2, "not in double quotes"),
        ("msgid \"Play\"\nmsgstr “Jouer”", 2, "not in double quotes"),
        ("msgid \"Play\"\nmsgstr \"Le \"jeu\"\"", 2, "after its closing quote"),
        ("msgid \"Play\"\nmsgstr \"\\jeu\"", 2, "has no meaning"),
        ("\nmsgid \"Play\"\n", 2, "has no `msgstr`"),
        ("msgid \"A\"\n\nmsgid \"B\"\nmsgstr \"\"", 1, "has no `msgstr`"),
        ("msgstr \"Jouer\"", 1, "follows no `msgid`"),
        ("msgid \"A\"\nmsgstr \"\"\nJouer", 3, "no line of a .po file"),
        ("<<<<<<< HEAD", 1, "a merge"),
        ("msgid \"A\"\nmsgstr \"a\"\nmsgid \"A\"\nmsgstr \"b\"", 4, "translated twice"),
    ] {
        let problems = project.write(PO, damage).problems();
        assert_eq!((&problems[0]["code"], &problems[0]["line"]), (&"po".into(), &line.into()), "{damage}");
        assert_has(&project.run(&TRANSLATE).fails(1), &[message, &format!("fr.po:{line}")]);
        assert_eq!(project.read(PO), damage);
    }
    assert_eq!(project.write(PO, b"msgid \"\"\nmsgstr \"\xe9\"").problems()[0]["code"], "encoding");
}

#[test]
fn a_translation_that_differs_in_more_than_words_is_an_error_at_its_line() {
    let project = game();
    let sound = project.in_french(&[(ROLL, "HERE"), ("Rest for 8 hours.", "Dormez ٨ heures.")]).read(PO);
    for (translation, message) in [
        ("Obtenez 10 avec une [[Rope]].", "lacks the hole `{{ target }}`"),
        ("{{ target + 1 }} [[Rope]]", "adds the hole `{{ target + 1 }}`"),
        ("{{ target }} {{ target }} [[Rope]]", "adds the hole"),
        ("{% set target = 1 %}{{ target }} [[Rope]]", "adds the hole `{% set"),
        ("{{ target }}0 [[Rope]]", "adds the number `0`"),
        ("{{ target }} corde", "lacks the link to `Rope`"),
        ("{{ target }} [[Lamp|corde]]", "the link to `Lamp` where its original has `Rope`"),
        ("{{ target }} [[Rope]] https://example.org", "adds the link to `https://example.org`"),
        ("{{ target }} [[Rope]] <script>", "adds the HTML `<script>`"),
    ] {
        let line = project.write(PO, &sound).edit(PO, "HERE", translation);
        let problems = project.problems();
        assert_eq!((problems.len(), &problems[0]["line"]), (1, &line.into()), "{problems:?}");
        assert_has(&problems[0].to_string(), &["fr.po", message]);
    }
    assert_has(&project.run(&TRANSLATE).fails(1), &["adds the HTML"]);
}

#[test]
fn a_language_is_known_by_its_code_however_it_is_spelled() {
    let project = game();
    project.write("game/translations/pt_br.po", "").run(&["translate", "game", "pt-BR"]).succeeds();
    assert_has(&project.read("game/translations/pt_br.po"), &["Language: pt_BR"]);
    assert_has(&project.build().read("out/game/pt-BR/index.html"), &["<html lang=\"pt-BR\"", "Português (BR)"]);
    assert_has(&project.run(&["translate", "game", "../french"]).fails(2), &["a language's code"]);
    assert_eq!(project.write("game/translations/french.po", "").problems()[0]["code"], "unused-file");
}

#[test]
fn a_file_replaces_rulesmiths_own_words_also_in_the_games_own_language() {
    let project = game();
    let contents = |word: &'static str| {
        move |entry: &crate::translator::Entry| (entry.context == "book.contents").then(|| word.to_owned())
    };
    project.translate_with("game", "en", contents("Chapters herein")).translate_with("game", "it", contents("Indice"));
    assert_has(&project.build().read("out/game/index.html"), &["Chapters herein"]);
    assert_has(&project.read("out/game/it/index.html"), &["Indice"]);
    assert!(!project.path("out/game/en").exists());
}

#[test]
fn too_many_entries_or_languages_are_refused() {
    let project = game();
    let problems = project.write(PO, "#~ msgid \"\"\n#~ msgstr \"\"\n".repeat(500_001)).problems();
    assert_has(&problems[0].to_string(), &["too many entries: the limit is 500000"]);
    (100..151).for_each(|region| _ = project.write(&format!("game/translations/es-{region}.po"), ""));
    assert_has(&project.problems()[0].to_string(), &["too many translations: the limit is 50"]);
}

#[test]
fn a_translation_that_was_typed_over_its_original_is_kept() {
    let project = game();
    project.run(&TRANSLATE).succeeds();
    project.write(PO, project.read(PO).replace("msgid \"Lamp\"", "msgid \"Fanal\""));
    for _ in 0..2 {
        assert_has(&project.run(&TRANSLATE).succeeds(), &["1 obsolete"]);
        assert_has(&project.read(PO), &["\nmsgid \"Lamp\"", "#~ msgid \"Fanal\""]);
    }
}

#[test]
fn a_spare_copy_is_no_language_and_a_hidden_ending_is_named() {
    let project = game();
    project.run(&TRANSLATE).succeeds();
    let french = project.read(PO);
    project.write("game/translations/old.po", &french);
    assert_has(&project.problems()[0].to_string(), &["old.po", "its header says `Language: fr`", "spare copy"]);

    let project = game();
    project.write("game/translations/fr.po.txt", &french);
    assert_eq!(project.run(&TRANSLATE).status, 1);
    assert!(!project.path(PO).exists());
}

#[test]
fn a_translation_that_is_not_read_is_warned_of() {
    for (path, hint) in [
        ("fr.po", "move it there"),
        ("FR.PO", "move it there"),
        ("translations.po", "move it there"),
        ("translations/fr.mo", "made from a `.po` file"),
        ("translations/de/LC_MESSAGES/de.mo", "made from a `.po` file"),
    ] {
        let quiet = [("translations/de.po", ""), ("translations/de.mo", ""), ("translations/game.pot", "")];
        let project = Project::with(&quiet);
        let problems = project.write(&format!("game/{path}"), "").problems();
        let unused: Vec<_> = problems.iter().filter(|problem| problem["code"] == "unused-file").collect();
        assert_eq!(unused.len(), 1, "{problems:#?}");
        assert_eq!(unused[0]["file"], format!("game/{path}"));
        assert_has(unused[0]["hint"].as_str().unwrap(), &[hint]);
    }
}

#[test]
fn plural_forms_of_a_games_text_are_kept_as_comments() {
    let plural =
        "msgctxt \"gear name\"\nmsgid \"Lamp\"\nmsgid_plural \"Lamps\"\nmsgstr[0] \"Lampe\"\nmsgstr[1] \"Lampes\"\n";
    let obsolete: String = plural.lines().map(|line| format!("#~ {line}\n")).collect();
    for saved in [plural.to_owned(), format!("msgctxt \"gear name\"\nmsgid \"Lamp\"\nmsgstr \"\"\n\n{obsolete}")] {
        let project = game();
        project.write(PO, saved);
        for _ in 0..2 {
            project.run(&TRANSLATE).succeeds();
            assert_has(&project.read(PO), &["# Lampe\n# Lampes\n"]);
            assert_eq!(project.read(PO).matches("msgid \"Lamp\"").count(), 1, "gettext allows a text only once");
        }
    }
}
