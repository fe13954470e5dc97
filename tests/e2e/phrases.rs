//! Rulesmith's own words, as templates and scripts take them from the catalogue.

use crate::support::{Project, assert_has, run_script};

/// The variable `said` that `own` sets, given the phrases at the head of the site's `script`. The rest needs a page.
pub fn said_by(own: &str, script: &str) -> String {
    let words = &script[..script.find("// What the site's scripts share").unwrap()];
    run_script(&format!("{words}{own}said"))
}

fn page(content: &str) -> Project {
    Project::with(&[("templates/site/downloads.html", content)])
}

#[test]
fn a_template_says_a_phrase_in_the_plural_that_suits() {
    let project = page(r#"{% for n in [1, 2] %}{{ "book.entries_by_page" | say(count=n) }} {% endfor %}"#);
    assert_eq!(project.build().read("out/game/downloads.html").trim(), "1 entry, by page: 2 entries, by page:");
}

#[test]
fn text_in_a_hole_stays_text_and_markup_stays_markup() {
    let project = page(
        r#"{% set bold %}<b>{{ "A&B" }}</b>{% endset %}{{ "formula.less" | say(left=bold, right="<i>{left}") }}
           {{ "formula.less" | say(left="<u>", right=2) }}"#,
    );
    let page = project.build().read("out/game/downloads.html");
    assert_has(&page, &["<b>A&amp;B</b> &lt; &lt;i&gt;{left}", "&lt;u&gt; &lt; 2"]);
}

#[test]
fn an_unknown_phrase_or_an_empty_hole_is_an_error_at_its_line() {
    let unknown = page("\n{{ \"site.skipp\" | say }}").run(&["check", "game"]).fails(1);
    assert_has(&unknown, &["no phrase `site.skipp`", "did you mean `site.skip`?", "downloads.html:2"]);
    let empty = page("\n{{ \"formula.less\" | say(left=1) }}").run(&["check", "game"]).fails(1);
    assert_has(&empty, &["needs `right`", "downloads.html:2"]);
}

#[test]
fn a_script_is_given_only_the_phrases_that_it_quotes() {
    let own = r#"var said = [1, 3].map((count) => say("formula.dice", {count, sides: "{count}"})).join("; ");"#;
    let project = Project::with(&[("templates/site/scripts/mine.js", own)]);
    let script = project.build().read("out/game/site/script.js");
    assert!(script.starts_with("\"use strict\";") && !script.contains("formula.less"));
    assert_eq!(said_by(own, &script), "1 die of {count} sides; 3 dice of {count} sides");
}

#[test]
fn an_override_puts_the_authors_words_in_place_of_ours() {
    let base = std::fs::read_to_string(crate::support::in_repository("templates/site/base.html")).unwrap();
    let own = base.replace(r#"{{ "site.skip" | say }}"#, "Aller au texte");
    let project = Project::with(&[("templates/site/base.html", &own)]);
    let page = project.build().read("out/game/index.html");
    assert!(page.contains("Aller au texte") && !page.contains("Skip to the text") && page.contains("Downloads"));
}
