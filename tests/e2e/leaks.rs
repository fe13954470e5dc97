//! Plants a different word in each private place, and searches every published byte for them.
//!
//! To add a place, plant a word that starts with `xx`. Words that start with `oo` are public, and must be found.

use std::collections::{BTreeMap, BTreeSet};

use lopdf::{Object, decode_text_string};

use crate::output::files_in;
use crate::pdf::Pdf;
use crate::support::Project;
use crate::typeset::{Typeset, squeezed};

const SETTINGS: &str = "
format: 1 # xxsettingsnote
title: Inn
url: https://example.org/inn/
credits: oocredits <!-- xxcreditsangle --> %% xxcreditspercent %%
print: {reference: [gear, omens, characters]}
cards: [gear, omens, characters]
handouts: [screen, xxdrafthandoutname]
";

const MODEL: &str = "
# xxmodelnote
omens:
runes:
  inline: true
  fields:
    size: {type: integer, default: 1}
    mark: {type: text, optional: true}
    truth: {type: text, optional: true, hidden: true}
    verse: {type: markdown, optional: true}
  checks:
    small: {that: size < 5, message: is large}
gear:
  fields:
    weight: integer
    maker: {type: text, optional: true}
    tales: list of markdown
    rumour: {type: markdown, optional: true, hidden: true}
    runes: list of runes
    sides: map of inner | outer to runes
    curse: {type: text, default: xxdefault, hidden: true}
    tale: {type: markdown, default: 'Untold. %% xxtaledefault %%'}
    voice: {type: text, of: characters, optional: true, hidden: true}
    grants: changes to characters
    drains: {type: changes to characters, hidden: true}
    whispers: {type: list of text, hidden: true}
    buried: {type: list of runes, hidden: true}
    omen: {type: omens, optional: true, hidden: true, label: xxlabel}
  derived:
    doom: {is: 'curse + \"xxderived\"', hidden: true}
    fate: {is: '\"xxcomputed\"', hidden: true}
characters:
  fields:
    motto: {type: text, optional: true}
    favourite: gear
    carried: list of gear
    tattoos: list of runes
    past: {type: text, default: xxpastdefault, hidden: true}
  changed_by: [favourite]
  derived:
    luck: 1
    dread: {is: 1, hidden: true}
    load: sum(item.weight for item in carried) + favourite.weight
    lore: favourite.description + favourite.tale
    readings: list(favourite.sides[side].verse for side in favourite.sides)
    burden: {each: item in carried, is: item.weight}
    haunting: {is: 'favourite.curse + \"xxhaunting\"', hidden: true}
  checks:
    light: {that: load < 20, message: 'carries {{ load }}'}
";

const RULES: &str = "
for_the_gm: false
password: {is: '\"xxrule\"', hidden: true}
toll: {given: {item: gear}, is: item.weight * 2}
";

const GEAR: &str = "
ring: # xxdatanote
  weight: 1
  maker: oomaker
  description: >
    oodescription <!-- xxdescriptionangle --> %% xxdescriptionpercent %% {# xxdescriptionbrace #}
    {% if for_the_gm %}xxdescriptionbranch{% endif %}
  tales: ['ootale %% xxtalepercent %%', 'Told. <!-- xxtaleangle -->{% if for_the_gm %}xxtalebranch{% endif %}']
  rumour: 'xxrumour [map](map.txt)'
  curse: xxfield
  whispers: [xxlist]
  voice: 'name + \"xxformula\"'
  grants: [{to: luck, add: 1}]
  drains: [{to: dread, add: 1, reads: xxchange}]
  runes: [{size: 2, mark: oorune, truth: xxinline, description: 'Cut. %% xxinlinecomment %%'}]
  sides: {inner: {truth: xxinmap, verse: 'ooverse %% xxversenote %% {% if for_the_gm %}xxversebranch{% endif %}'}}
  buried: [{name: xxburiedname, size: 9, mark: xxburiedfield, description: 'xxburiedtext [map](map.txt)', allow: {small: xxburiedwaiver}}]
  omen: crow
  fate: xxstated
  allow: {fate: xxwaiver}
rope: {weight: 2}
";

const INNKEEPER: &str = "
name: Innkeeper
motto: oomotto
favourite: ring
carried: [ring, rope]
tattoos: [{size: 1, truth: xxtattoo}]
past: xxcharacter
haunting: xxcharacterstated
allow: {haunting: xxcharacterwaiver}
";

const EXAMPLES: &str = "
packing:
  character: innkeeper
  let: {total: load}
  expect: {total: 4}
  text: ooexample {{ total }} <!-- xxexampleangle --> %% xxexamplepercent %%
";

const CHAPTER: &str = r#"---
aliases: [xxfrontmatter]
---
# The inn %% xxheading %%

oochapter <!-- xxangle --> and %% xxpercent %% and {# xxbrace #} a [[Ring]].

<!--
xxanglelines

[A plan](plan.txt)
-->

%%
## xxpercentlines

![[cellar.svg]]
%%

<div class="wide"><!-- xxinhtml --><a href="menu.txt">The menu</a></div>

| Room | Price |
|---|---|
| Attic <!-- xxincell --> | 2 |

{% if for_the_gm %}xxbranch{% endif %}

{{ table(kind="gear", columns=["name", "runes", "sides"]) }}

{{ formula(name="toll") }}

{{ entries(kind="gear") }}

{{ example(id="packing") }}
"#;

const EXPORT: &str = "{{ [gear, characters] | json }} {{ gear[0].description | as_html }}
{% for item in gear %}{% for key, value in item %}{{ key }} {{ value | json }}{% endfor %}{% endfor %}{# xxexportnote #}";

const HANDOUT: &str = r#"---
notes: xxhandoutfrontmatter
---
oohandout <!-- xxhandoutangle --> %% xxhandoutpercent %% {% if for_the_gm %}xxhandoutbranch{% endif %}

{{ entries(kind="characters") }}
"#;

const GAME: [(&str, &str); 23] = [
    ("templates/exports/all.txt", EXPORT),
    ("game.yaml", SETTINGS),
    ("model.yaml", MODEL),
    ("rules.yaml", RULES),
    ("examples.yaml", EXAMPLES),
    ("data/gear.yaml", GEAR),
    ("data/omens.yaml", "crow:"),
    ("characters/innkeeper.yaml", INNKEEPER),
    ("notes.txt", "xxbeside"),
    ("handouts/screen.md", HANDOUT),
    ("handouts/xxdrafthandoutname.md", "---\ndraft: true\n---\n# xxdrafthandout"),
    ("handouts/xxunlistedname.md", "# xxunlisted"),
    ("handouts/map.svg", "<svg><title>xxhandoutpicture</title></svg>"),
    ("book/01-inn.md", CHAPTER),
    ("book/02-xxdraftname.md", "---\ndraft: true\n---\n# xxdraft\n\n[A plan](plan.txt)"),
    ("book/menu.txt", "oolinked"),
    ("book/plan.txt", "xxlinkedinprivate"),
    ("book/map.txt", "xxlinkedinhidden"),
    ("book/cellar.svg", "<svg><title>xxpicture</title></svg>"),
    ("book/xxfilename.docx", "xxunlinked"),
    ("book/01.mdx", "# xxalmostchapter"),
    ("book/gm/secret.yaml", "villain: xxinfolder"),
    ("book/gm/plot.md", "# xxfolderchapter"),
];

/// Changes each hidden value, so that its House rules could tell both the old and the new.
const VARIANT: [(&str, &str); 5] = [
    ("game.yaml", "format: 1\ntitle: Inn, our way\nextends: ../game"),
    ("model.yaml", "gear:\n  fields: {curse: {default: xxnewdefault}}\n  derived: {doom: 'curse + \"xxnewderived\"'}"),
    ("rules.yaml", "password: '\"xxnewrule\"'\nsign: {is: '\"xxaddedrule\"', hidden: true}"),
    (
        "data/gear.yaml",
        "ring:\n  maker: oonewmaker\n  curse: xxnewfield\n  description: Plain. <!-- xxnewcomment -->\n  \
         runes: [{size: 3, truth: xxnewinline}]\n  buried: [{name: xxnewburied}]\n  allow: {fate: xxnewwaiver}\n\
         lamp: {weight: 1, curse: xxaddedrecord}",
    ),
    ("characters/innkeeper.yaml", "past: xxnewcharacter"),
];

/// The words in `text` that start with `mark`, in any letter case.
fn planted(text: &str, mark: &str) -> BTreeSet<String> {
    let text = text.to_lowercase();
    let word = |at: usize| text[at..].split(|c: char| !c.is_ascii_alphabetic()).next().unwrap().to_owned();
    text.match_indices(mark).map(|(at, _)| word(at)).collect()
}

fn words_of(object: &Object, words: &mut String) {
    match object {
        Object::String(..) => words.extend([&decode_text_string(object).unwrap_or_default(), " "]),
        Object::Name(name) => words.extend([&String::from_utf8_lossy(name), " "]),
        Object::Array(items) => items.iter().for_each(|item| words_of(item, words)),
        Object::Dictionary(entries) => entries.iter().for_each(|(_, entry)| words_of(entry, words)),
        Object::Stream(stream) => {
            // Without its zeros, UTF-16 reads as ASCII.
            words.extend(stream.get_plain_content().unwrap().into_iter().filter(|byte| *byte > 0).map(char::from));
            stream.dict.iter().for_each(|(_, entry)| words_of(entry, words));
        }
        _ => {}
    }
}

/// The path and bytes of each file under `folder`. A PDF adds its unpacked objects and the letters that it draws.
fn published(project: &Project, folder: &str) -> BTreeMap<String, String> {
    let read = |(path, bytes): (String, Vec<u8>)| {
        let mut words = format!("{path} {}", String::from_utf8_lossy(&bytes));
        if bytes.starts_with(b"%PDF") {
            let pdf = Pdf::open(project.path(folder).join(&path));
            pdf.0.objects.values().for_each(|object| words_of(object, &mut words));
            if path.contains("sheets") || folder == "sheets" {
                words.extend(pdf.pages());
                let widgets = pdf.0.page_iter().flat_map(|page| pdf.widgets(page));
                words.extend(widgets.filter_map(|widget| pdf.look(widget)).map(|look| look + " "));
            } else {
                // A word may be broken over two lines.
                let pages = Typeset::open(project.path(folder).join(&path)).pages;
                words.extend(pages.iter().flat_map(|page| &page.runs).map(|run| squeezed(&run.text)));
            }
        }
        (path.replace('\\', "/"), words.to_lowercase())
    };
    files_in(project, folder).into_iter().map(read).collect()
}

fn secrets() -> BTreeSet<String> {
    GAME.iter().chain(&VARIANT).flat_map(|(path, text)| planted(&format!("{path} {text}"), "xx")).collect()
}

fn leaks(files: &BTreeMap<String, String>) -> Vec<String> {
    let secrets = secrets();
    let found = files.iter().flat_map(|(path, words)| {
        secrets.iter().filter(|secret| words.contains(*secret)).map(move |secret| format!("{secret} in {path}"))
    });
    found.collect()
}

fn project() -> Project {
    let project = Project::with(&GAME);
    VARIANT.iter().for_each(|(path, text)| _ = project.write(&format!("variant/{path}"), text));
    project
}

#[test]
fn no_private_word_is_published() {
    let project = project();
    let folder = project.path("");
    project.run(&["build", folder.to_str().unwrap()]).fails(0);
    let files = published(&project, "out");
    let folder = folder.file_name().unwrap().to_str().unwrap().to_lowercase();
    assert!(files.values().all(|words| !words.contains(&folder)), "the author's own folder is named");
    assert_eq!(leaks(&files), [""; 0]);

    for (word, place) in [
        ("oochapter", "game/01-inn.html"),
        ("oochapter", "game/site/index/"),
        ("ooexample", "game/rulebook.md"),
        ("oocredits", "game/index.html"),
        ("oodescription", "game/data/gear.csv"),
        ("ootale", "game/data/gear.csv"),
        ("oorune", "game/site/index/"),
        ("ooverse", "game/exports/all.txt"),
        ("oolinked", "game/book/menu.txt"),
        ("oomotto", "game/sheets/characters/innkeeper.pdf"),
        ("favourite", "game/sheets/fillable-a4.pdf"),
        ("oochapter", "game/rulebook.pdf"),
        ("ooverse", "game/cards/gear.pdf"),
        ("oohandout", "game/handouts/screen.html"),
        ("oomotto", "game/handouts/screen.pdf"),
        ("oonewmaker", "variant/house-rules.html"),
        ("oonewmaker", "variant/rulebook.pdf"),
    ] {
        let is_found = files.iter().any(|(path, words)| path.starts_with(place) && words.contains(word));
        assert!(is_found, "the search misses {word} in {place}");
    }
}

#[test]
fn no_private_word_is_in_what_is_printed_on_request() {
    let project = project();
    project.write("wren.yaml", "favourite: ring\ncarried: [ring, rope]").write("printed/.keep", "");
    for command in [
        "book game --press --spine 9mm -o printed/press.pdf",
        "book variant --typst printed/project",
        "cards game gear --character wren.yaml -o printed/wren.pdf",
    ] {
        project.run(&command.split(' ').collect::<Vec<_>>()).fails(0);
    }
    let files = published(&project, "printed");
    assert_eq!(leaks(&files), [""; 0]);
    assert!(files["press.pdf"].contains("oochapter") && files["wren.pdf"].contains("oodescription"));
    assert!(files.iter().any(|(path, words)| path.starts_with("project/") && words.contains("oonewmaker")));
}

#[test]
fn errata_tell_no_private_word() {
    let errata = project().run(&["diff", "game", "variant"]).stdout.to_lowercase();
    assert!(errata.contains("oonewmaker"), "{errata}");
    assert_eq!(leaks(&[("errata".to_owned(), errata)].into()), [""; 0]);
}

#[test]
fn a_players_sheets_hold_no_secret_but_their_own() {
    let project = project();
    project.write("wren.yaml", "favourite: ring\ncarried: [ring, rope]\npast: oopast").write("sheets/.keep", "");
    for (out, flags) in [("sheets/form.pdf", &["--fillable"][..]), ("sheets/print.pdf", &[])] {
        project.run(&[&["sheet", "game", "wren.yaml", "-o", out], flags].concat()).fails(0);
    }
    assert_eq!(leaks(&published(&project, "sheets")), [""; 0]);
    project.run(&["import", "game", "sheets/form.pdf", "-o", "again.yaml"]).fails(0);
    assert!(project.read("again.yaml").contains("past: oopast"));
}

#[test]
fn what_was_published_before_it_was_hidden_goes() {
    let project = project();
    project.write("game/model.yaml", MODEL.replace("hidden: true", "hidden: false"));
    project.edit("game/book/02-xxdraftname.md", "draft: true", "draft: false");
    project.run(&["build", "game"]).fails(0);
    let before = leaks(&published(&project, "out"));
    for leak in [
        "xxfield in game/data/gear.json",
        "xxlabel in game/reference/omens.html",
        "xxburiedwaiver in game/reference/all-waivers.html",
        "xxcharacter in game/sheets/characters/innkeeper.pdf",
        "xxpastdefault in game/sheets/fillable-a4.pdf",
        "xxfield in game/rulebook.pdf",
        "xxfield in game/cards/gear.pdf",
        "xxcharacter in game/handouts/screen.pdf",
        "xxlinkedinprivate in game/book/plan.txt",
    ] {
        assert!(before.iter().any(|found| found == leak), "the search misses {leak}");
    }
    GAME.iter().for_each(|(path, text)| _ = project.write(&format!("game/{path}"), text));
    project.run(&["build", "game"]).fails(0);
    assert_eq!(leaks(&published(&project, "out")), [""; 0]);
}

#[test]
fn no_private_word_reaches_a_translator_or_a_translation() {
    let project = project();
    // The translator sees the game once with nothing hidden, and leaves comments of their own.
    project.write("game/model.yaml", MODEL.replace("hidden: true", "hidden: false"));
    let note = |entry: &crate::translator::Entry| {
        let comment = if entry.context.is_empty() { " %% xxpercent %%" } else { "" };
        (!entry.context.contains('.')).then(|| format!("{} ootranslated{comment}", entry.original))
    };
    project.translate_with("game", "fr", note).write("game/model.yaml", MODEL);
    project.run(&["build", project.path("").to_str().unwrap()]).fails(0);
    let files = published(&project, "out");
    assert_eq!(leaks(&files), [""; 0]);
    assert!(
        files["game/fr/01-inn.html"].contains("ootranslated")
            && files["variant/fr/01-inn.html"].contains("ootranslated")
    );

    std::fs::remove_dir_all(project.path("game/translations")).unwrap();
    for game in ["game", "variant"] {
        project.run(&["translate", game, "fr"]).succeeds();
        let files = published(&project, &format!("{game}/translations"));
        assert_eq!(leaks(&files), [""; 0]);
        let public = if game == "game" { &["oorune", "ooverse", "ooexample", "oomotto"][..] } else { &["oonewmaker"] };
        crate::support::assert_has(&files["fr.po"], public);
    }
}
