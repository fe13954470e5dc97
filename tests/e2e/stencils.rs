//! The default reference pages are filled from stencils. A game that has a page of its own has tera render each entry.

use std::collections::BTreeMap;
use std::fs;

use rulesmith::Game;

use crate::support::{Project, WARDEN, in_repository};

fn reference_pages(project: &Project) -> BTreeMap<String, String> {
    let rendered = Game::load(project.path("game")).unwrap().render().unwrap();
    let pages = rendered.files().filter(|(path, _)| path.contains("reference/") && !path.ends_with(".js"));
    pages.map(|(path, bytes)| (path.to_owned(), String::from_utf8(bytes.to_vec()).unwrap())).collect()
}

fn both_ways_agree(project: &Project) -> BTreeMap<String, String> {
    let from_stencils = reference_pages(project);
    project.write("game/templates/site/404.html", fs::read(in_repository("templates/site/404.html")).unwrap());
    let from_tera = reference_pages(project);
    assert!(from_stencils.len() > 4 && from_stencils.keys().eq(from_tera.keys()));
    for (path, page) in &from_stencils {
        assert_eq!(*page, from_tera[path], "{path}");
    }
    from_stencils
}

#[test]
fn the_test_games_have_the_same_pages_either_way() {
    for game in
        ["games/lantern", "games/warden", "games/exceptions", "games/every-field", "games/every-word", "frozen/ferry"]
    {
        both_ways_agree(Project::copy_of(&format!("tests/{game}")).copy_in(WARDEN, "warden"));
    }
}

#[test]
fn entries_that_differ_in_shape_or_hold_signs_keep_their_own_words() {
    let record = |at: usize| {
        let note = ["", "note: 'a < b | *c*',", "note: \"\\x010;end;\",", "note: Old,"][at % 4];
        let (next, description) = (at * at % 7, if at.is_multiple_of(3) { "''" } else { "'One.\n\n\n  - Two'" });
        format!(
            "r{at}: {{name: '<{at}> & co', {note} after: r{next}, rare: {}, description: {description}}}\n",
            at % 5 == 1
        )
    };
    for language in ["en", "ar"] {
        let project = Project::with(&[
            ("game.yaml", &format!("format: 1\ntitle: Test\nlanguage: {language}")),
            ("model.yaml", "runes: {fields: {note: {type: text, optional: true}, after: runes, rare: boolean}}"),
            ("data/runes.yaml", &(0..510).map(record).collect::<String>()),
        ]);
        project.edit("game/data/runes.yaml", "r7: {", "r7: {aliases: [Old & new], ");
        let pages = both_ways_agree(&project);
        assert_eq!(pages["reference/runes.md"].matches("\n## ").count(), 500);
        assert!(pages["reference/runes-2.md"].contains("\n## &lt;509&gt; & co <a id=\"r509\"></a>"));
    }
}

#[test]
fn a_page_that_repeats_a_long_text_is_held_to_the_limit_of_a_template() {
    let links: String = (0..500).map(|at| format!("[[r{at}]] ")).collect();
    let sections: String = (0..30).map(|at| format!("\n## {at} {}\n\n{links}\n", "word ".repeat(2_000))).collect();
    let project = Project::with(&[
        ("model.yaml", "runes: {}"),
        ("data/runes.yaml", &(0..500).map(|at| format!("r{at}:\n")).collect::<String>()),
        ("book/a.md", &format!("# A\n{sections}")),
    ]);
    let problem = project.only_problem();
    assert_eq!([&problem["code"], &problem["file"]], ["limit", "game/model.yaml"]);
}
