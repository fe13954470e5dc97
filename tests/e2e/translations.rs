//! A game in another language.

use crate::forms::calculated;
use crate::output::files_in;
use crate::pdf::Pdf;
use crate::server::Server;
use crate::support::{Project, assert_has, pdf_text};

const MODEL: &str = "
gear:
  fields:
    weight: {type: integer, unit: lb}
    metal: {type: text, default: iron}
  derived:
    caption: 'name + \" of \" + metal'
    price: 'if caption == \"Rope of hemp\" then 1 else 7'
characters:
  fields:
    tool: gear
    favourite: {type: text, default: hemp}
  derived:
    luck: 'if tool.metal == favourite and tool.name == \"Rope\" then 3 else 0'
    boast: '\"Bearer of \" + tool.name'
  checks:
    light: {that: tool.weight < 5, message: 'carries {{ tool.weight }} in {{ tool }}', level: warning}
";

const CHAPTER: &str = "# Packing

Take a [[Rope]], and see [[#Heavy things]] or [the lamp](#lamp).

## Heavy things

{{ table(kind=\"gear\", columns=[\"Thing: name\", \"weight\", \"caption\", \"price\"], sort=\"name\") }}

{% for item in gear %}
## {{ item.name }}

See [[{{ item.name }}]], [[gear/{{ item }}|this]] and {{ calc(expr=\"count(g for g in gear if g.name == '\" ~ item.name ~ \"')\") }} like it.

Worth {% if item.name == \"Rope\" %}{{ 11 }}{% else %}{{ 22 }}{% endif %}/{{ item.name | length }}.
{% endfor %}
";

const LAYOUT: &str = "
- field: name
- {field: tool, label: 'In hand'}
- row: [{stat: luck, current: Spent}, {field: boast}]
- {text: Roped, when: 'tool.name == \"{{ gear[0].name }}\"'}
- text: Carry at most {{ limit }} things.
{%- for title in ['Debts'] %}
- section: {{ title }}
  blocks: [{lines: 2}]
{%- endfor %}
";

const FRENCH: [(&str, &str); 18] = [
    ("Test", "Essai"),
    ("Rope", "Corde"),
    ("Lamp", "Lampe <b>*"),
    ("Weight", "Poids"),
    ("lb", "livres"),
    ("hemp", "chanvre"),
    (" of ", " en "),
    ("Bearer of ", "Porte : "),
    ("Packing", "Bagages"),
    ("Heavy things", "Objets lourds"),
    ("Thing", "Objet"),
    (
        "Take a [[Rope]], and see [[#Heavy things]] or [the lamp](#lamp).",
        "- [La lampe](#lamp), [[#Heavy things]], [[Rope]].",
    ),
    ("Strong.", "Solide."),
    ("carries {{ tool.weight }} in {{ tool }}", "a pris {{tool}}, qui pèse {{ tool.weight }}"),
    ("In hand", "En main"),
    ("Spent", "Perdue"),
    ("Carry at most {{ limit }} things.", "{{ limit }} objets au plus."),
    ("Debts", "Dettes"),
];

fn translated() -> Project {
    let project = Project::with(&[
        ("game.yaml", "format: 1\ntitle: Test\nurl: https://example.org/test/"),
        ("model.yaml", MODEL),
        ("rules.yaml", "limit: 6"),
        ("data/gear.yaml", "r1: {name: Rope, weight: 2, metal: hemp, description: Strong.}\nlamp: {weight: 9}"),
        ("book/pack.md", CHAPTER),
        ("templates/sheet.yaml", LAYOUT),
    ]);
    project.in_french(&FRENCH).write("wren.yaml", "name: Wren\ntool: Rope\nfavourite: hemp");
    project
}

#[test]
fn each_output_is_in_each_language_under_the_same_names() {
    let project = translated();
    let summary = project.run(&["build", "game"]).succeeds();
    assert_has(&summary, &["game/fr: ", " left to translate"]);
    let paths: Vec<String> = files_in(&project, "out/game").into_keys().map(|path| path.replace('\\', "/")).collect();
    let french: Vec<&str> = paths.iter().filter_map(|path| path.strip_prefix("fr/")).collect();
    let english: Vec<&str> =
        paths.iter().map(String::as_str).filter(|path| !path.starts_with(['.']) && !path.starts_with("fr/")).collect();
    assert_eq!(french, english);

    assert_has(
        &project.read("out/game/fr/markdown/pack.md"),
        &[
            "# Bagages",
            "[La lampe](#lamp)",
            "[Objets lourds](#heavy-things)",
            "[Corde](",
            "| Objet | Poids (livres) |",
            "Corde en chanvre | 1 |",
            "en iron | 7 |",
            "See [Corde](../reference/gear.md#r1), [this](../reference/gear.md#r1) and 1 like it.",
            "Worth 11/4.",
            "Worth 22/4.",
        ],
    );
    let page = project.read("out/game/fr/pack.html");
    assert_has(
        &page,
        &[
            "<html lang=\"fr\"",
            "<p>- <a",
            "id=\"heavy-things\">Objets lourds</h2>",
            "id=\"rope\">Corde</h2>",
            "Lampe &lt;b&gt;*",
        ],
    );
    assert!(page.find("Corde en").unwrap() < page.find("en iron").unwrap(), "names sort as they read");
    assert_has(&project.read("out/game/fr/data/gear.json"), &["\"id\":\"r1\",\"name\":\"Corde\"", "Solide."]);
    assert_has(&project.read("out/game/fr/data/gear.csv"), &["Solide.", "chanvre"]);
}

#[test]
fn each_page_leads_to_its_twins() {
    let project = translated();
    assert_has(
        &project.build().read("out/game/fr/reference/gear.html"),
        &[
            "<link rel=\"canonical\" href=\"https://example.org/test/fr/reference/gear.html\">",
            "hreflang=\"en\" href=\"https://example.org/test/reference/gear.html\"",
            "hreflang=\"fr\" href=\"https://example.org/test/fr/reference/gear.html\"",
            "<a href=\"../../reference/gear.html\" lang=\"en\"",
        ],
    );
    assert_has(&project.read("out/game/pack.html"), &["<a href=\"fr/pack.html\" lang=\"fr\"", "Français"]);

    std::fs::remove_dir_all(project.path("game/translations")).unwrap();
    assert!(!project.build().read("out/game/pack.html").contains("hreflang") && !project.path("out/game/fr").exists());
}

#[test]
fn one_character_file_has_a_sheet_in_each_language() {
    let project = translated();
    project.run(&["sheet", "game", "wren.yaml", "-o", "fr.pdf", "--language", "FR"]).succeeds();
    assert_has(&pdf_text(project.path("fr.pdf")), &["Corde", "Porte : Corde", "6 objets au plus.", "Roped", "\n3\n"]);
    assert_has(&project.run(&["sheet", "game", "-o", "de.pdf", "--language", "de"]).fails(1), &["not in `de`", "`fr`"]);
}

#[test]
fn a_form_has_the_same_fields_and_sums_in_each_language_and_imports_to_one_file() {
    let project = translated();
    project.build();
    let [english, french] =
        ["", "fr/"].map(|folder| Pdf::open(project.path(&format!("out/game/{folder}sheets/fillable-a4.pdf"))));
    assert_eq!(Vec::from_iter(french.fields().into_keys()), Vec::from_iter(english.fields().into_keys()));
    assert!(french.fields().contains_key("in-play.debts"));

    let texts = calculated(&french, &[("tool", "Corde"), ("favourite", "hemp")]);
    assert_eq!([&texts["luck"], &texts["boast"]], ["3", "Porte : Corde"]);
    assert_eq!(calculated(&french, &[("tool", "Rope"), ("favourite", "chanvre")])["luck"], "0");
    assert_has(&calculated(&french, &[("tool", "Lampe <b>*")])["broken-checks"], &["pris Lampe <b>*, qui pèse 9"]);

    let from_french = project.imported(french, &[("name", "Wren"), ("tool", "Corde")]);
    assert_has(&from_french, &["tool: r1"]);
    assert_eq!(from_french, project.imported(english, &[("name", "Wren"), ("tool", "Rope")]));
}

#[test]
fn a_variant_has_its_originals_translation_and_translates_only_what_is_its_own() {
    let project = translated();
    project.write("ours/game.yaml", "format: 1\ntitle: Ours\nextends: ../game");
    project.write("ours/data/gear.yaml", "r1: {weight: 3}\npole: {weight: 4}");
    project.write("ours/book/pack.md", format!("{CHAPTER}\nTravel light."));
    project.translate_with("ours", "fr", |entry| (entry.original == "Pole").then(|| "Perche".to_owned()));
    let own = project.originals("ours/translations/fr.po");
    assert!(own.contains(&"Ours".to_owned()) && !own.contains(&"Rope".to_owned()), "{own:?}");
    project.run(&["build", "ours"]).succeeds();
    assert_has(&project.read("out/ours/fr/markdown/house-rules.md"), &["Corde", "Poids", "Perche", "Bagages"]);
}

#[test]
fn a_saved_translation_is_served() {
    let project = translated();
    let server = Server::start(project.command(&["serve", "game"]));
    server.until_shown("/game/fr/pack.html", "Bagages");
    project.edit("game/translations/fr.po", "\"Bagages\"", "\"Paquetage\"");
    server.until_shown("/game/fr/pack.html", "Paquetage");
}

#[test]
fn a_template_that_cannot_tell_two_translations_apart_says_so() {
    let project = translated();
    project.edit("game/translations/fr.po", "Lampe <b>*", "Corde");
    assert_has(&project.problems()[0].to_string(), &["pack.md", "may be `Lamp` or `Rope`"]);
}

#[test]
fn the_manuals_entry_translates_a_name() {
    let project = Project::copy_of(crate::support::LANTERN);
    crate::manual::with_files(&project, "docs/translations.md", "po").build();
    assert_has(&project.read("out/game/fr/reference/gear.md"), &["Pioche"]);
}

#[test]
fn the_bundled_french_game_is_whole() {
    let project = Project::copy_of("content/tamriel-abilities");
    let summary = project.run(&["translate", "game", "fr"]).succeeds();
    assert!(summary.trim_end().ends_with(", all translated"), "{summary}");
    project.run(&["sheet", "game", "game/characters/brynja.yaml", "-o", "a.pdf", "--language", "fr"]).succeeds();
    // (58 + 53) ÷ 2, rounded down.
    assert_has(&pdf_text(project.path("a.pdf")), &["Santé", "\n55\n", "Une Nordique"]);
}

#[test]
fn the_book_cards_and_a_handout_are_translated() {
    let project = translated();
    project
        .write("game/game.yaml", "format: 1\ntitle: Test\nhandouts: [letter]")
        .write("game/handouts/letter.md", "Come at once.\n\n\\page");
    project.in_french(&[("Come at once.", "Venez vite."), ("Letter", "Lettre")]).build();
    assert_has(&project.read("out/game/fr/handouts/letter.html"), &["Venez vite.", "id=\"letter\">Lettre"]);
    assert!(!project.read("game/translations/fr.po").contains("\\page"));
    let book = crate::typeset::Typeset::book(&project, &["--language", "fr"]);
    assert!(!book.pages_with("Objets lourds").is_empty() && book.pages_with("Heavy things").is_empty());
    project.run(&["cards", "game", "gear", "--where", "name == 'Rope'", "--language", "fr", "-o", "c.pdf"]).succeeds();
    assert_has(&crate::typeset::Typeset::open(project.path("c.pdf")).text(), &["Corde", "chanvre", "Solide."]);

    // A faulty entry stops each command before it writes.
    project.edit("game/translations/fr.po", "Solide.", "Solide 2.");
    for command in [&["book", "game"][..], &["cards", "game", "gear"], &["sheet", "game"]] {
        assert_has(&project.run(&[command, &["--language", "fr", "-o", "d.pdf"]].concat()).fails(1), &["fr.po:"]);
        assert!(!project.path("d.pdf").exists());
    }
}
