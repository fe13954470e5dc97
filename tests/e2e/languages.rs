//! A game in a language that Rulesmith ships: its words, its decimal mark, and the labels of its choices.

use crate::forms::calculated;
use crate::phrases::said_by;
use crate::support::{Project, WARDEN, assert_has, pdf_text};

const MODEL: &str = "
armes:
  noun: une arme
  fields:
    poids: number
    prise: {type: one_hand | two_hands, labels: {one_hand: Une main, two_hands: Deux mains}}
    portees: {type: list of number, label: Portées}
    version: {type: text, default: '3.2'}
  derived:
    part: percent(poids / 20)
    lourde: prise == 'two_hands'
characters:
  fields:
    taille: {type: number, min: 0.5}
    garde: {type: low | high, labels: {low: Basse, high: Haute}}
    bottes: {type: map of low | high to integer, labels: {low: En bas, high: En haut}}
    armes: list of armes
  derived:
    allonge: {is: taille * 1.5, type: number}
    posture: garde
    devise: garde + ' à ' + text(taille) + ' m'
    est_la: devise == 'high à 2.5 m'
    charge: {is: 'sum(a.poids * 2 for a in armes)', type: number}
  checks:
    agile: {that: garde == 'low' or taille < 2, message: 'garde {{ garde }} à {{ taille }} m'}
";

fn french(files: &[(&str, &str)]) -> Project {
    let own = [
        ("game.yaml", "format: 1\ntitle: Essai\nlanguage: fr\n"),
        ("model.yaml", MODEL),
        ("data/armes.yaml", "hache: {poids: 2.5, prise: two_hands, portees: [1.5, 3]}\n"),
        ("characters/ana.yaml", "{name: Ana, taille: 1.7, garde: high, bottes: {low: 2}, armes: [hache]}\n"),
    ];
    Project::with(&[&own, files].concat())
}

/// With plain spaces for the no-break ones.
fn read(project: &Project, path: &str) -> String {
    project.read(path).replace("&#160;", " ").replace('\u{a0}', " ")
}

#[test]
fn the_reference_has_labels_decimal_commas_and_formulas_in_the_language() {
    let project = french(&[]);
    let weapons = read(project.build(), "out/game/reference/armes.html");
    assert_has(&weapons, &[">2,5<", ">Deux mains<", ">1,5; 3<", ">12,5%<", ">3.2<", ">Oui<", "Aller au texte"]);
    assert!(!weapons.contains("two_hands"));
    let rules = std::fs::read_dir(project.path("out/game/reference")).unwrap();
    let rules: String = rules.map(|page| read(&project, page.unwrap().path().to_str().unwrap())).collect();
    assert_has(&rules, &["Taille × 1,5", "Prise est « Deux mains »"]);
    assert_has(&rules, &["la somme, pour chaque arme dans Armes, de Poids de l’arme × 2"]);
    assert_has(&read(&project, "out/game/site/style.css"), &["content: \"Voir aussi\""]);
}

#[test]
fn data_and_formulas_keep_the_word_and_the_point() {
    let project = french(&[]);
    assert_eq!([project.eval("armes.hache.poids"), project.eval("armes.hache.prise")], ["2.5", "two_hands"]);
    assert_has(&project.build().read("out/game/data/armes.csv"), &["2.5", "two_hands"]);
}

#[test]
fn a_tag_prints_the_label_and_the_comma_but_compares_and_calculates_as_ever() {
    let chapter = r#"# Armes
{% for a in armes %}
{{ a.prise }} / {{ a.poids }} / {{ a.portees }} / {{ a.version }} / {{ a.poids | float * 3 }} / {{ a.poids | safe }}
{% if a.prise == "two_hands" %}Lourde.{% endif %} {{ a.prise | upper }}
{% endfor %}
{{ calc(expr="armes.hache.poids / 2") }} et {{ calc(expr="armes.hache.prise") }}

{{ table(kind="armes", columns=["prise", "poids"]) }}
"#;
    let page = read(french(&[("book/armes.md", chapter)]).build(), "out/game/armes.html");
    assert_has(
        &page,
        &["Deux mains / 2,5 / 1,5; 3 / 3.2 / 7,5 / 2.5\nLourde. DEUX MAINS", "1,25 et Deux mains", ">Deux mains</td>"],
    );
}

#[test]
fn a_sheet_has_the_labels_of_each_choice() {
    let project = french(&[]);
    project.sheet(&["game/characters/ana.yaml"]);
    let text = pdf_text(project.path("sheet.pdf"));
    assert_has(&text, &["Feuille de personnage", "1,7", "2,55", "Haute à 1,7 m", "En bas", "Deux mains"]);
    assert!(!text.contains("high") && !text.contains("two_hands"), "{text}");
}

#[test]
fn a_form_reads_a_decimal_comma_and_a_label_and_import_writes_the_point_and_the_word() {
    let project = french(&[]);
    let pdf = project.sheet(&["game/characters/ana.yaml", "--fillable"]);
    assert_eq!([pdf.value("taille"), pdf.value("garde")], ["1,7", "Haute"]);
    let fields = calculated(&pdf, &[("taille", "2,5")]);
    assert_eq!([&fields["allonge"], &fields["posture"]], ["3,75", "Haute"]);
    assert_eq!([&fields["devise"], &fields["est_la"]], ["Haute à 2,5 m", "×"]);
    assert_eq!(fields["broken-checks"], "Garde Haute à 2,5 m.");
    let short = calculated(&pdf, &[("taille", "0,25")]);
    assert_eq!(short["broken-checks"].replace('\u{a0}', " "), "Taille : il faut au moins 0,5, et non 0,25.");
    assert_has(&project.imported(pdf, &[("taille", "2,5"), ("garde", "Basse")]), &["taille: 2.5\n", "garde: low\n"]);
}

#[test]
fn german_dice_are_shown_and_typed_with_their_own_letter() {
    let project = Project::with(&[
        ("game.yaml", "format: 1\ntitle: Probe\nlanguage: de\n"),
        ("model.yaml", "characters: {fields: {hieb: dice}, derived: {wucht: hieb + 1d4}}"),
    ]);
    let pdf = project.sheet(&["--fillable"]);
    assert_eq!(calculated(&pdf, &[("hieb", "2w6 + 1")])["wucht"], "2W6 + 1W4 + 1");
    assert_has(&project.imported(pdf, &[("hieb", "W20 + 2w6")]), &["hieb: d20 + 2d6\n"]);
    assert_has(&project.build().read("out/game/builder.html"), &["Charakter erschaffen"]);
}

#[test]
fn import_takes_fate_and_percentile_dice_with_the_german_letter() {
    let project = Project::with(&[
        ("game.yaml", "format: 1\ntitle: Probe\nlanguage: de\n"),
        ("model.yaml", "characters: {fields: {hieb: dice}}"),
    ]);
    assert_has(&project.imported(project.sheet(&["--fillable"]), &[("hieb", "4WF + W%")]), &["4dF + d%"]);
}

#[test]
fn a_label_must_be_of_a_word_of_its_choice_and_unlike_the_others() {
    for (field, message) in [
        ("{type: low | high, labels: {lwo: Low}}", "did you mean `low`?"),
        ("{type: text, labels: {low: Low}}", "`labels` applies only to a choice of words"),
        ("{type: low | high, labels: {low: High}}", "both `low` and `high`"),
    ] {
        let model = format!("things:\n  fields:\n    guard: {field}\n");
        assert_has(
            &Project::with(&[("model.yaml", &model)]).run(&["check", "game"]).fails(1),
            &[message, "model.yaml:3"],
        );
    }
}

#[test]
fn games_in_several_languages_build_at_once() {
    let project = Project::empty();
    let expected = [("en", "Contents"), ("fr", "Sommaire"), ("de", "Inhalt"), ("es", "Índice"), ("pt-BR", "Sumário")];
    for (language, _) in expected {
        let folder = format!("content/{}", language.to_lowercase());
        project.copy_in(WARDEN, &folder);
        project.write(&format!("{folder}/game.yaml"), format!("format: 1\ntitle: Warden\nlanguage: {language}\n"));
    }
    project.run(&["build"]).succeeds();
    for (language, _) in expected {
        let page = project.read(&format!("out/{}/index.html", language.to_lowercase()));
        for (other, contents) in expected {
            assert_eq!(page.contains(&format!(">{contents}<")), other == language, "{contents} in {language}");
        }
    }
}

#[test]
fn a_script_picks_the_plural_and_the_gender_of_its_language() {
    let own = r#"var said = [0, 1, 2, 101].map((count) => say("search.results", {count}))
        .concat(say("builder.new", {noun: "arme", form: ".f"})).join("; ");"#;
    for (language, expected) in [
        ("fr", "0 résultat; 1 résultat; 2 résultats; 101 résultats; Nouvelle arme"),
        ("ru", "0 results; 1 result; 2 results; 101 results; New arme"),
    ] {
        let settings = format!("format: 1\ntitle: Test\nlanguage: {language}\n");
        let project = Project::with(&[("game.yaml", &settings), ("templates/site/scripts/mine.js", own)]);
        let script = project.build().read("out/game/site/script.js");
        assert_eq!(said_by(own, &script), expected);
    }
}

#[test]
fn a_variant_in_another_language_has_changed_no_rule() {
    let project = Project::with(&[("game.yaml", "format: 1\ntitle: Gardien\nlanguage: fr\nextends: ../warden\n")]);
    let page = project.copy_in(WARDEN, "warden").build().read("out/game/house-rules.html");
    assert_has(&page, &["Règles maison", "Aucune des règles visibles des lecteurs n’a changé."]);
}

#[test]
fn a_noun_governs_its_articles_in_each_language() {
    for (language, [title, label, field], expected) in [
        ("fr", ["Armures", "Poids", "Sac"], "Poids de l’armure &gt; 2 pour au moins une armure dans Sac"),
        ("de", ["Zauber", "Grad", "Buch"], "Grad vom Zauber &gt; 2 für mindestens einen Zauber in Buch"),
        ("es", ["Armas", "Peso", "Equipo"], "Peso del arma &gt; 2 para al menos un arma en Equipo"),
        ("pt", ["Magias", "Círculo", "Grimório"], "Círculo da magia &gt; 2 para pelo menos uma magia em Grimório"),
    ] {
        let model = format!(
            "things: {{title: {title}, fields: {{size: {{type: integer, label: {label}}}}}}}
characters:
  fields: {{held: {{type: list of things, label: {field}}}}}
  derived: {{laden: any(t.size > 2 for t in held)}}"
        );
        let settings = format!("format: 1\ntitle: Test\nlanguage: {language}\n");
        let project = Project::with(&[("game.yaml", &settings), ("model.yaml", &model)]);
        assert_has(&project.build().read("out/game/reference/all-rules.html"), &[expected]);
    }
}

#[test]
fn a_template_hands_dice_back_to_a_formula_whatever_letter_readers_see() {
    let chapter = "# Kampf\n\nWirf {{ hieb }}.\n\n{{ odds(roll=hieb) }}\n\n{% if hieb == '2d8' %}Gleich.{% endif %}";
    let settings = "format: 1\ntitle: Probe\nlanguage: de";
    let project = Project::with(&[("game.yaml", settings), ("rules.yaml", "hieb: 2d8"), ("book/kampf.md", chapter)]);
    project.run(&["build", "game"]).succeeds();
    assert_has(&project.read("out/game/markdown/kampf.md"), &["Wirf 2W8.", "| 16 |", "Gleich."]);
}
