//! `rulesmith book`: what the book holds, and whether its page numbers are true.

use std::collections::BTreeSet;

use crate::manual::with_files;
use crate::support::{LANTERN, Project, assert_has};
use crate::typeset::{Typeset, squeezed};

const MODEL: &str = "
beasts:
  fields:
    might: integer
    prey: list of beasts
    secret: {type: text, hidden: true, default: xxsecret}
herbs:
  fields: {price: integer}
omens:
  fields: {roll: range, sign: text}
";

const BEASTS: &str = "
- {name: Aurochs, might: 5, description: Grazes the steppe.}
- {name: Zorilla, aliases: [Muskweasel], might: 1, prey: [aurochs], description: Smells of smoke.}
";

fn game(settings: &str, chapters: &[(&str, &str)]) -> Project {
    let project = Project::with(&[
        ("game.yaml", &format!("format: 1\ntitle: Wilds\n{settings}")),
        ("model.yaml", MODEL),
        ("data/beasts.yaml", BEASTS),
        ("data/herbs.yaml", "- {name: Feverfew, price: 3}\n"),
        ("data/omens.yaml", "- {roll: 1-3, sign: Crows}\n- {roll: 4-6, sign: Comets}\n"),
        ("rules.yaml", "stride: {label: Long stride, is: 2 + 3}\n"),
    ]);
    chapters.iter().for_each(|(name, text)| _ = project.write(&format!("game/book/{name}"), text));
    project
}

/// Each entry of the index: its term, and each of its pages with whether that is bold.
fn index(book: &Typeset) -> Vec<(String, Vec<(usize, bool)>)> {
    let (_, _, first) = book.bookmarks().into_iter().rfind(|(_, title, _)| title == "Index").unwrap();
    let mut entries: Vec<(String, Vec<(usize, bool)>)> = vec![];
    let runs = book.pages[first - 1..].iter().flat_map(|page| &page.runs);
    for run in runs.filter(|run| !run.is_artifact && run.size < 9.5) {
        let (text, is_whole) = (run.text.trim_matches([' ', ',']), entries.last().is_none_or(|it| !it.1.is_empty()));
        match text.parse() {
            Ok(page) => entries.last_mut().unwrap().1.push((page, run.is_bold)),
            _ if text.is_empty() => {}
            _ if is_whole => entries.push((run.text.clone(), vec![])),
            _ => entries.last_mut().unwrap().0 += &run.text,
        }
    }
    entries
}

/// Each line of the contents, as its title and its page.
fn contents(book: &Typeset) -> Vec<(String, usize)> {
    let (marks, mut lines, mut title) = (book.bookmarks(), vec![], String::new());
    assert_eq!(marks[0].1, "Contents");
    let runs = book.pages[marks[0].2 - 1..marks[1].2 - 1].iter().flat_map(|page| &page.runs);
    for run in runs.filter(|run| !run.is_artifact).skip(1) {
        match run.text.trim().parse() {
            Ok(page) if !title.is_empty() => lines.push((std::mem::take(&mut title).trim().to_owned(), page)),
            Ok(_) => {}
            Err(_) => title += &run.text,
        }
    }
    lines
}

fn is_whole_and_true(name: &str) {
    let project = Project::copy_of(&format!("content/{name}"));
    let book = Typeset::open(project.build().path("out/game/rulebook.pdf"));
    book.assert_tidy(14.0);
    let pages: Vec<String> = book.pages.iter().map(|page| squeezed(&page.text())).collect();
    let (marks, lines, entries) = (book.bookmarks(), contents(&book), index(&book));

    let (mut headings, mut listed) = (marks.iter(), lines.iter());
    for entry in walkdir::WalkDir::new(project.path("out/game/markdown")).min_depth(1).sort_by_file_name() {
        for line in std::fs::read_to_string(entry.unwrap().path()).unwrap().lines().filter(|it| it.starts_with('#')) {
            let (marks, title) = line.split(" <a ").next().unwrap().split_once(' ').unwrap();
            let title = squeezed(title);
            let (_, _, page) = headings.find(|it| squeezed(&it.1) == title).unwrap_or_else(|| panic!("no {line}"));
            assert!(pages[page - 1].contains(&title), "{line} is not on page {page}");
            if marks.len() <= 2 {
                let found =
                    listed.find(|it| squeezed(&it.0) == title).unwrap_or_else(|| panic!("{line} is not listed"));
                assert_eq!(found.1, *page, "{line}");
            }
        }
    }

    for (term, places) in &entries {
        // An alias has its record's name in brackets.
        let name =
            term.trim().strip_suffix(')').and_then(|term| term.split_once(" (")).map_or(term.as_str(), |it| it.1);
        for (page, _) in places.iter().filter(|(_, is_bold)| *is_bold) {
            assert!(pages[page - 1].to_lowercase().contains(&squeezed(name).to_lowercase()), "{term} on {page}");
        }
    }
    let defined: BTreeSet<String> = entries
        .iter()
        .filter(|(_, places)| places.iter().any(|it| it.1))
        .map(|it| squeezed(&it.0).to_lowercase())
        .collect();
    let settings: serde_yaml::Value = serde_yaml::from_str(&project.read("game/game.yaml")).unwrap();
    for kind in settings["print"]["reference"].as_sequence().into_iter().flatten() {
        let names = project.eval(&format!("join([it.name for it in {}], '|')", kind.as_str().unwrap()));
        names.split('|').for_each(|name| assert!(defined.contains(&squeezed(name).to_lowercase()), "no {name}"));
    }
}

#[test]
fn the_flagships_book_is_whole_and_its_numbers_are_true() {
    is_whole_and_true("tamriel-d20");
}

#[test]
fn the_other_books_are_whole_and_their_numbers_are_true() {
    ["prowess", "tamriel-2d6", "tamriel-abilities", "tamriel-d100"].into_iter().for_each(is_whole_and_true);
}

#[test]
fn the_index_gives_each_page_and_the_defining_one_in_bold() {
    let chapter = "# Hunting\n\nFirst see an [[Aurochs]].\n\\page\n## The Knowledge\n\nSecond: {{ formula(name=\"stride\") }}\n\
                   \\page\nThird, an [[Aurochs]] and [[Feverfew]], and [[Aurochs|it]] again.\n\\page\nFourth, nothing.\n";
    let book = Typeset::book(&game("print: {reference: [beasts]}", &[("1.md", chapter)]), &[]);
    let [first, second, third, block] = ["First", "Second", "Third", "Grazes"].map(|word| book.page_of(word));
    assert_eq!([second, third, block], [first + 1, first + 2, first + 4]);
    let entries: Vec<_> = index(&book).into_iter().map(|(term, pages)| (term.trim().to_owned(), pages)).collect();
    let expected = [
        ("Aurochs", vec![(first, false), (third, false), (block, true)]),
        ("Beasts", vec![(block, true)]),
        ("Feverfew", vec![(third, false)]),
        ("Hunting", vec![(first, true)]),
        ("The Knowledge", vec![(second, true)]),
        ("Long stride", vec![(second, true)]),
        ("Muskweasel (Zorilla)", vec![(block, true)]),
        ("Zorilla", vec![(block, true)]),
    ];
    assert_eq!(entries, expected.map(|(term, pages)| (term.to_owned(), pages)));
}

#[test]
fn a_link_is_live_if_it_leads_into_the_book_and_a_cross_reference_gives_its_page() {
    let first = "# One\n\nRead [about camps](2.md#camps) (or [this](2.md)). An [[Aurochs]] eats\n\n[[Feverfew]]\n\n\
                 [Outside](https://example.org/a) and\n\n[script](javascript:alert(1))\n";
    let second = "# Two\n\nRested.\n\\page\n## Camps\n\nPitched.\n\n## Aurochs\n\n{{ beasts[0].description }}\n";
    let book = Typeset::book(&game("print: {reference: []}", &[("1.md", first), ("2.md", second)]), &[]);
    let [one, two, camps] = ["eats", "Rested", "Pitched"].map(|word| book.page_of(word));
    assert!(book.pages[one - 1].has(&format!("about camps (p. {camps}) (or this, p. {two})")), "{}", book.text());
    assert_eq!(book.link(one, "about camps"), Some(format!("page {camps}")));
    assert_eq!(book.link(one, "Aurochs"), Some(format!("page {camps}")));
    assert_eq!(book.link(one, "Outside").as_deref(), Some("https://example.org/a"));
    assert_eq!([book.link(one, "Feverfew"), book.link(one, "script")], [None, None]);
}

#[test]
fn the_reference_holds_what_the_chapters_leave_out_unless_the_game_lists_its_kinds() {
    let chapter = [("1.md", "# Herbs\n\n{{ table(kind=\"herbs\", columns=[\"name\", \"price\"]) }}\n")];
    let book = Typeset::book(&game("", &chapter), &[]);
    let page = &book.pages[book.page_of("Smells of smoke") - 1];
    assert!(page.has("Zorilla Might 1 Prey: Aurochs Smells of smoke. Also called Muskweasel"), "{}", page.text());
    assert!(book.text().matches("Price").count() == 1 && !book.text().contains("xxsecret"));

    let book = Typeset::book(&game("print: {reference: [omens, herbs]}", &chapter), &[]);
    assert!(book.pages[book.page_of("Crows") - 1].has("Omens Roll Sign 1–3 Crows 4–6 Comets Herbs Feverfew Price 3"));
    assert!(book.pages_with("Zorilla").is_empty());
}

#[test]
fn entries_in_a_chapter_are_the_records_places() {
    let chapter =
        "# Field Guide\n\n{{ entries(kind=\"beasts\", where=\"might > 2\") }}\n\\page\nBeware the [[Aurochs]].\n";
    let book = Typeset::book(&game("print: {reference: []}", &[("1.md", chapter)]), &[]);
    let block = book.page_of("Aurochs Might 5 Grazes the steppe.");
    assert_eq!(book.link(block + 1, "Aurochs"), Some(format!("page {block}")));
}

#[test]
fn parts_have_a_page_and_hold_their_chapters_in_the_bookmarks() {
    let chapters =
        [("0.md", "# Welcome\n\nHi.\n"), ("1-players/1.md", "# Heroes\n\n## Deeds\n\nDone.\n\\page\nMore.\n")];
    let book =
        Typeset::book(&game("parts: [1-players]\ncredits: Drawn by *Ida*.\nprint: {reference: []}", &chapters), &[]);
    let expected =
        [(1, "Contents", 3), (1, "Welcome", 4), (1, "Players", 5), (2, "Heroes", 6), (3, "Deeds", 6), (1, "Index", 8)];
    assert_eq!(book.bookmarks(), expected.map(|(depth, title, page)| (depth, title.to_owned(), page)));
    assert_eq!(contents(&book), expected[1..].iter().map(|it| (it.1.to_owned(), it.2)).collect::<Vec<_>>());
    assert!(book.pages[0].has("Wilds") && book.pages[1].has("Drawn by Ida.") && book.pages[4].has("Part 1 Players"));
    let margins: Vec<&str> =
        book.pages[6].runs.iter().filter(|run| run.is_artifact).map(|run| run.text.trim()).collect();
    assert_eq!(margins, ["Heroes", "Deeds", "7"]);
}

#[test]
fn a_footnote_is_on_the_page_of_its_first_mention() {
    let chapter = "# Notes\n\nAlpha[^a] and beta.^[Inline words.]\n\\page\nGamma[^a] and delta.[^d]\n\n\
                   [^a]: First words.\n[^d]: Outer words.[^e]\n[^e]: Inner words.[^d]\n";
    let book = Typeset::book(&game("", &[("1.md", chapter)]), &[]);
    let first = book.page_of("Alpha1 and beta.2");
    assert_eq!(["1 First words.", "2 Inline words."].map(|note| book.page_of(note)), [first; 2]);
    assert_eq!(["Gamma1", "3 Outer words.4", "4 Inner words.3"].map(|note| book.page_of(note)), [first + 1; 3]);
}

#[test]
fn what_typst_would_take_for_markup_stays_text() {
    let signs = r#"#panic("x") $a^2$ @ref // slash /* star */ <label> = \ ] } ~ -- ..."#;
    let project =
        game("", &[("1.md", "# {{ beasts[0].name }}\n\n## {{ beasts[0].name }}\n\n{{ entries(kind=\"beasts\") }}\n")]);
    project.write("game/data/beasts.yaml", format!("- {{id: odd, name: '{signs}', might: 1}}\n"));
    project.write("game/game.yaml", format!("format: 1\ntitle: '{signs}'\nsummary: '{signs}'\n"));
    project.write("game/book/2.md", "# Typed\n\nUse #let x = 1, $5 or @ida // now.\n\n```\n#import \"x\"\n```\n");
    let book = Typeset::book(&project, &[]);
    assert!(book.pages_with(signs).len() >= 5, "{}", book.text());
    book.page_of("Use #let x = 1, $5 or @ida // now. #import \"x\"");
}

#[test]
fn the_html_that_print_knows_is_set_and_other_tags_give_their_words() {
    let chapter = "# Tags\n\nA <b>stout</b> H<sub>2</sub>O<br>next <blink>plain</blink> &amp; <span id=\"here\">so</span> on.\n\n\
        <ol start=\"3\"><li>third<li>fourth</ol>\n\n\
        <table><caption>Fees</caption><tr><th colspan=2>Both<tr><td rowspan=2>tall<td>upper<tr><td>lower</table>\n\n\
        <details><summary>Spoiler</summary>\n\nIt was *the* cook.\n\n</details>\n\n\
        <script>xxscript</script><style>p { color: xxstyle }</style>\n\n\
        {% filter site_only %}Click xxsite.{% endfilter %}\n\n<a href=\"#here\">Back</a>\n";
    let book = Typeset::book(&game("", &[("1.md", chapter)]), &["--columns", "1"]);
    let number = book
        .page_of("A stout H2O next plain & so on. 3. third 4. fourth Fees Both tall upper lower Spoiler It was the");
    let page = &book.pages[number - 1];
    assert!(page.run("stout").is_bold && page.run("next").frame[1] < page.run("stout").frame[1]);
    assert!((page.run("upper").frame[0] - page.run("lower").frame[0]).abs() < 2.0);
    assert!(page.has(&format!("Back (p. {number})")) && !book.text().contains("xx"));
}

#[test]
fn the_site_ignores_the_breaks_but_shows_one_in_code() {
    let chapter = "# Breaks\n\nOne\n\\page\nTwo\n\n| A |\n|---|\n| b |\n\\column\n\n```\n\\page\n```\n\n\\\\page\n";
    let project = game("", &[("1-breaks.md", chapter)]);
    let page = project.build().read("out/game/1-breaks.html");
    assert_has(
        &page,
        &["<p>One</p>\n<p>Two</p>", "<td>b</td></tr>\n</tbody>", "<code>\\page\n</code>", "<p>\\page</p>"],
    );
    assert!(!page.contains("\\column") && project.read("out/game/markdown/1-breaks.md").contains("One\n\nTwo"));
}

#[test]
fn a_book_is_tagged_and_is_the_same_bytes_each_time() {
    let project = Project::copy_of(LANTERN);
    let book = Typeset::book(&project, &[]);
    project.run(&["book", "game", "-o", "again.pdf"]).succeeds();
    assert!(std::fs::read(project.path("book.pdf")).unwrap() == std::fs::read(project.path("again.pdf")).unwrap());
    let named = |key: &'static str| {
        book.file.objects.values().filter_map(move |it| it.as_dict().ok()?.get(key.as_bytes()).ok())
    };
    let tags: BTreeSet<&[u8]> = named("S").filter_map(|tag| tag.as_name().ok()).collect();
    assert!(["H1", "H2", "P", "Table", "TH", "TD", "Link"].iter().all(|tag| tags.contains(tag.as_bytes())));
    assert_eq!(named("FontName").count(), named("FontFile2").chain(named("FontFile3")).count());
    assert_eq!(book.get(book.file.catalog().unwrap(), "Lang").unwrap().as_str().unwrap(), b"en");
}

#[test]
fn words_are_hyphenated_as_the_games_language_does() {
    let chapter =
        format!("# Regeln\n\n{}\n", "Die Geschicklichkeit der Zaubersprüche bestimmt Verteidigung. ".repeat(60));
    let book = Typeset::book(&game("language: de\nprint: {reference: []}", &[("1.md", &chapter)]), &[]);
    let text = book.text();
    let broken: Vec<&str> =
        text.lines().filter_map(|line| line.strip_suffix(['-', '\u{ad}'])?.rsplit(' ').next()).collect();
    let syllables = "Ge Geschick Geschicklich Zau Zauber Zaubersprü be Ver Vertei Verteidi";
    assert!(!broken.is_empty() && broken.iter().all(|start| syllables.split(' ').any(|it| it == *start)), "{broken:?}");
}

#[test]
fn a_right_to_left_book_starts_in_the_right_column() {
    let chapter = "# כללים\n\nשלום 111\n\\column\nעולם 222\n";
    let book = Typeset::book(&game("language: he\nprint: {reference: []}", &[("1.md", chapter)]), &[]);
    let [first, second] = ["111", "222"].map(|figure| book.run(figure).frame[0]);
    assert!(first > 450.0 && (200.0..306.0).contains(&second), "{first}, {second}");
}

#[test]
fn the_typst_project_is_whole_and_keeps_an_authors_edits() {
    let project = game("", &[("1.md", "# One\n\nA #tag.\n")]);
    project.run(&["book", "game", "--typst", "hand"]).succeeds();
    assert_has(&project.read("hand/main.typ"), &["#include \"chapters/01.typ\"", "#include \"reference.typ\""]);
    assert!(project.path("hand/templates/print/book.typ").is_file());
    project.edit("hand/chapters/01.typ", "\"A #tag.\"", "\"Mine.\"");
    assert_has(&project.run(&["book", "game", "--typst", "hand"]).fails(2), &["01.typ", "--force"]);
    assert_has(&project.read("hand/chapters/01.typ"), &["Mine."]);
}

#[test]
fn a_book_replaces_only_a_book() {
    let project = game("", &[("1.md", "# One\n\nWords.\n")]);
    project.write("notes.pdf", "mine");
    assert_has(&project.run(&["book", "game", "-o", "notes.pdf"]).fails(2), &["notes.pdf"]);
    assert_eq!(project.read("notes.pdf"), "mine");
    Typeset::book(&project, &[]);
    project.edit("game/book/1.md", "Words", "Others");
    Typeset::book(&project, &[]).page_of("Others");
}

#[test]
fn a_lost_picture_or_a_wrong_value_stops_the_book() {
    let project = game("", &[("1.md", "# One\n\n![Map](../assets/map.png)\n")]);
    assert_has(&project.run(&["book", "game", "-o", "a.pdf"]).fails(1), &["no file `assets/map.png`", "1.md:3"]);
    project.write("game/book/1.md", "# One\n");
    project.edit("game/model.yaml", "herbs:\n", "herbs:\n  checks: {cheap: {that: price < 2, message: is dear}}\n");
    assert_has(&project.run(&["book", "game", "-o", "a.pdf"]).fails(1), &["is dear"]);
    assert!(!project.path("a.pdf").exists());
}

#[test]
fn a_book_that_is_too_long_is_refused_before_it_is_set() {
    let chapter = "# Long\n\n{% for n in range(end=60000) %}Sixty letters or so stand in each of these many paragraphs.\n\n{% endfor %}";
    let refusal = game("", &[("1.md", chapter)]).run(&["book", "game", "-o", "a.pdf"]).fails(1);
    assert_has(&refusal, &["too long to typeset", "1.md"]);
}

#[test]
fn the_manuals_page_makes_a_book() {
    let project = Project::copy_of(LANTERN);
    with_files(with_files(&project, "docs/book.md", "yaml"), "docs/book.md", "markdown").build();
    let book = Typeset::open(project.path("out/game/rulebook.pdf"));
    let first = book.page_of("The road is long.");
    assert_eq!(["This spans the columns.", "This has a page to itself."].map(|it| book.page_of(it) - first), [1, 2]);
}
