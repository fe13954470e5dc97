//! The order of `sort`, and what the site's tables are given to sort by.

use crate::support::{Project, assert_has};

const MODEL: &str = "
tiers: {}
beasts:
  fields:
    size: {type: tiny | small | large, optional: true}
    tier: tiers
    bite: dice
    homes: list of tiers
";
const BEASTS: &str = "
- {name: Zèbre, size: large, tier: novice, bite: 1d12, homes: [master]}
- {name: Écureuil, size: tiny, tier: master, bite: 'highest(1, 4d12)', homes: [novice, master]}
- {name: Aigle 10, tier: adept, bite: 2d6, homes: []}
- {name: aigle 9, size: small, tier: novice, bite: 1d4, homes: [novice]}
- {name: Ånd, size: small, tier: adept, bite: 1d6, homes: [adept]}
";

fn game(language: &str, chapter: &str) -> Project {
    Project::with(&[
        ("game.yaml", &format!("format: 1\ntitle: T\nlanguage: {language}")),
        ("model.yaml", MODEL),
        ("data/tiers.yaml", "novice: {}\nadept: {}\nmaster: {}"),
        ("data/beasts.yaml", BEASTS),
        ("book/a.md", &format!("# A\n\n{chapter}\n")),
    ])
}

#[track_caller]
fn assert_orders(language: &str, cases: &[(&str, &str)]) {
    let lines: Vec<String> = cases.iter().map(|(list, _)| format!("Sorted: {{{{ {list} }}}}\n")).collect();
    let book = game(language, &lines.join("\n")).build().read("out/game/a.html");
    let found: Vec<&str> = book.split("<p>Sorted: ").skip(1).map(|rest| rest.split('<').next().unwrap()).collect();
    assert_eq!(found, cases.iter().map(|(_, order)| *order).collect::<Vec<_>>());
}

#[test]
fn names_sort_as_the_games_language_does() {
    let by_name = "records(kind='beasts', sort='name')";
    let french = "aigle 9, Aigle 10, Ånd, Écureuil, Zèbre";
    assert_orders(
        "fr",
        &[
            (by_name, french),
            ("beasts | sort(attribute='name')", french),
            ("[beast.name for beast in beasts] | sort", french),
            ("records(kind='beasts', sort='-name')", "Zèbre, Écureuil, Ånd, Aigle 10, aigle 9"),
            ("[10, 9] | sort", "9, 10"),
        ],
    );
    assert_orders("sv-FI", &[(by_name, "aigle 9, Aigle 10, Écureuil, Zèbre, Ånd")]);
    assert_orders("x-1", &[(by_name, french)]);
}

#[test]
fn choices_and_references_sort_as_the_model_lists_them() {
    assert_orders(
        "en",
        &[
            ("records(kind='beasts', sort='size')", "Écureuil, aigle 9, Ånd, Zèbre, Aigle 10"),
            ("records(kind='beasts', sort=['-size', '-name'])", "Zèbre, Ånd, aigle 9, Écureuil, Aigle 10"),
            ("records(kind='beasts', sort=['tier', 'name'])", "aigle 9, Zèbre, Aigle 10, Ånd, Écureuil"),
            ("records(kind='beasts', sort='homes')", "aigle 9, Écureuil, Ånd, Zèbre, Aigle 10"),
            ("records(kind='beasts', sort='bite')", "aigle 9, Ånd, Zèbre, Aigle 10, Écureuil"),
        ],
    );
}

#[test]
fn the_sites_table_is_given_the_same_order() {
    let page = game("en", "").build().read("out/game/reference/beasts.html");
    let ranks = |name: &str| -> Vec<String> {
        let row = page.lines().find(|line| line.starts_with("<tr>") && line.contains(name)).unwrap();
        row.split("data-rank=\"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
    };
    assert_eq!(ranks("Zèbre"), ["2", "0", "6.5", "2"]);
    assert_eq!(ranks("Écureuil")[3], "0 2");
    assert_has(&page, &["<html lang=\"en\""]);
}

#[test]
fn the_kinds_of_the_reference_come_in_the_languages_order() {
    let project = Project::with(&[("model.yaml", "z: {title: Zèbres}\ne: {title: Écoles}\na: {title: Armes}")]);
    let links = "[Armes](reference/a.md) · [Écoles](reference/e.md) · [Zèbres](reference/z.md)";
    assert_has(&project.build().read("out/game/rulebook.md"), &[links]);
}

#[test]
fn the_filter_sorts_decimals_and_fractions_by_value_and_blanks_last() {
    let model = "gear:
  fields:
    weight: number
    share: {type: number, fraction: true}
    price: {type: number, optional: true}
    maker: {type: text, optional: true}
    page: text";
    let gear = "a: {weight: 0.5, share: 1/2, maker: Zoe, page: '1.10'}
b: {weight: 0.25, share: 2, price: 10.5, page: '1.11'}
c: {weight: 0.125, share: 1/8, price: 2.5, maker: Émile, page: '1.9'}";
    let cases =
        [("weight", "C, B, A"), ("share", "C, A, B"), ("price", "C, B, A"), ("maker", "C, A, B"), ("page", "C, A, B")];
    let chapter =
        cases.map(|(field, _)| format!("By {field}: {{{{ gear | sort(attribute='{field}') }}}}.\n\n")).concat();
    let project =
        Project::with(&[("model.yaml", model), ("data/gear.yaml", gear), ("book/a.md", &format!("# A\n\n{chapter}"))]);
    let page = project.build().read("out/game/a.html");
    for (field, order) in cases {
        assert_has(&page, &[&format!("By {field}: {order}.")]);
    }
}
