//! Runs the snippets of the manual. A fence's second word says what its snippet is.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::support::{LANTERN, Project, in_repository, lantern};
use crate::typeset::Typeset;

/// The fenced blocks of a page that are in `language`, each with the rest of its fence's line.
fn snippets(page: &str, language: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(in_repository(page)).unwrap();
    let events: Vec<Event> = pulldown_cmark::TextMergeStream::new(Parser::new(&text)).collect();
    let found = events.windows(2).filter_map(|pair| match pair {
        [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(fence))), Event::Text(snippet)] => {
            Some((fence.strip_prefix(language)?.trim().to_owned(), snippet.to_string()))
        }
        _ => None,
    });
    let found: Vec<_> = found.collect();
    assert!(!found.is_empty(), "{page} has no {language}");
    found
}

pub fn with_files<'a>(project: &'a Project, page: &str, language: &str) -> &'a Project {
    snippets(page, language).iter().fold(project, |project, (path, text)| project.write(&format!("game/{path}"), text))
}

#[test]
fn the_format_page_makes_a_game() {
    assert_eq!(
        with_files(&Project::empty(), "docs/format.md", "yaml").build().eval("characters.wren.bonus"),
        "Might: 1, Grace: -1"
    );
}

#[test]
fn each_formula_gives_what_the_page_says() {
    for (_, snippet) in snippets("docs/formulas.md", "formula") {
        for (formula, expected) in snippet.lines().map(|line| line.split_once('→').unwrap()) {
            assert_eq!(lantern().evaluate(formula, None).unwrap().to_string(), expected.trim(), "{formula}");
        }
    }
}

#[test]
fn the_template_snippets_make_a_chapter() {
    let found = ["docs/templates.md", "docs/markdown.md"].into_iter().flat_map(|page| snippets(page, "markdown"));
    let chapter: String = found.map(|(_, text)| text + "\n").collect();
    let project = Project::copy_of(LANTERN);
    project.write("game/book/03-more.md", format!("# More\n\n{chapter}")).build();
    assert!(
        project
            .read("out/game/rulebook.md")
            .contains("- Scout, at most 0.2 kg a piece\n- Miner, at most 2.5 kg a piece")
    );
}

#[test]
fn the_spreadsheet_adds_a_record() {
    assert_eq!(
        with_files(&Project::copy_of(LANTERN), "docs/spreadsheets.md", "csv").build().eval("peoples.moles.bonus"),
        "Might: 1, Wits: 1"
    );
}

#[test]
fn the_house_rules_vary_the_flagship() {
    let project = Project::empty();
    with_files(project.copy_in("content/tamriel-d20", "tamriel-d20"), "docs/house-rules.md", "yaml").build();
    assert_eq!(project.eval("[damage_taken(20, 30), count(races)]"), "2, 11");
    assert!(project.read("out/game/markdown/house-rules.md").contains("**Maormer** is new."));
}

#[test]
fn the_readme_shows_a_game_that_builds() {
    let project = Project::with(&[]);
    with_files(with_files(&project, "README.md", "yaml"), "README.md", "markdown").build();
    assert!(project.read("out/game/rulebook.md").contains("| [Fireball](reference/spells.md#fireball) | 5 | 30 |"));
}

#[test]
fn the_cards_page_makes_cards_and_a_handout_and_the_templates_page_restyles_them() {
    let project = Project::copy_of(LANTERN);
    with_files(with_files(&project, "docs/cards.md", "yaml"), "docs/cards.md", "markdown").build();
    assert!(Typeset::open(project.path("out/game/handouts/gm-screen.pdf")).pages[0].has("For the GM"));
    with_files(&project, "docs/templates.md", "typst").build();
    assert!(Typeset::open(project.path("out/game/cards/gear.pdf")).pages[0].has("Weight: 2.5 kg"));
}
