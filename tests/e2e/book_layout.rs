//! Nothing in a book is stranded, overlaps, leaves the page or is dropped, at any size.

use std::fmt::Write;

use crate::support::{Project, assert_has, picture};
use crate::typeset::{Run, Typeset, squeezed};

const FILLER: &str = "The road winds on past the mill and the ford, and the party walks until the light fails. ";

/// A chapter of every sort of block, in a seeded order. Each has words of its own, such as `k12z`.
#[derive(Default)]
struct Chapter {
    text: String,
    state: u64,
    words: usize,
    /// Each two words that must stand in one column of one page, the first above the second.
    together: Vec<(String, String)>,
}

impl Chapter {
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.state >> 33) as usize % bound
    }

    fn word(&mut self) -> String {
        self.words += 1;
        format!("k{}z", self.words)
    }

    fn paragraph(&mut self, most: usize) -> String {
        format!("{} {}{}", self.word(), FILLER.repeat(self.below(most)), self.word())
    }

    fn table(&mut self, columns: usize, rows: usize, prose: usize) {
        let titles = "| Strength ".repeat(columns - 1);
        _ = writeln!(self.text, "| Name {titles}|\n{}|", "|---".repeat(columns));
        for _ in 0..rows {
            let (first, last) = (self.word(), self.paragraph(prose + 1));
            _ = writeln!(self.text, "| {first} {}| {last} |", "| 12 ".repeat(columns - 2));
        }
    }

    fn section(&mut self, sort: usize) {
        let (level, title) = (2 + self.below(2), self.word());
        _ = write!(self.text, "\n{} {title}\n\n", "#".repeat(level));
        self.together.push((title, format!("k{}z", self.words + 1)));
        let (count, inner) = (1 + self.below(30), format!("k{}z", self.words + 1));
        let block = match sort {
            0 => return self.table(2, count, 0),
            1 => return self.table(9, count, 0),
            2 => return self.table(3, 1 + count / 4, 4),
            3 => return self.table(26, 2, 0),
            4 => format!("> [!tip] {}\n> {}", self.word(), self.paragraph(count)),
            5 => format!("<div class=\"entry\">\n\n### {}\n\n{}\n\n</div>", self.word(), self.paragraph(count)),
            6 => (0..1 + count / 3).map(|_| format!("- {}\n", self.paragraph(2))).collect(),
            7 => format!("{} {} {}", self.word(), "W".repeat(90), self.word()),
            8 => format!("{} note^[{}]", self.paragraph(4), self.paragraph(4)),
            9 => format!("<div class=\"wide\">\n\n{}\n\n</div>", self.paragraph(6)),
            10 => format!("{}\n\n{} {}", self.word(), ">".repeat(20), self.paragraph(2)),
            _ => self.paragraph(count),
        };
        if sort == 4 || sort == 5 {
            self.together.push((inner, format!("k{}z", self.words - 1)));
        }
        _ = writeln!(self.text, "{block}");
    }
}

fn stays_whole(seed: u64, options: &[&str]) {
    let mut chapter = Chapter { text: "# Everything\n".to_owned(), state: seed, ..Chapter::default() };
    for at in 0..36 {
        let sort = if at < 12 { at } else { chapter.below(16) };
        chapter.section(sort);
    }
    let book = Typeset::book(&Project::with(&[("book/1.md", &chapter.text)]), options);
    book.assert_tidy(8.0);
    let marks = book.bookmarks();
    let pages = &book.pages[marks[1].2 - 1..marks[marks.len() - 1].2 - 1];
    let find = |word: &str| -> (usize, &Run) {
        let on_page = |at: usize| pages[at].runs.iter().find(|run| !run.is_artifact && run.text.contains(word));
        (0..pages.len())
            .find_map(|at| Some((at, on_page(at)?)))
            .unwrap_or_else(|| panic!("{word} is dropped from {}", book.text()))
    };
    (1..=chapter.words).for_each(|number| _ = find(&format!("k{number}z")));
    for (title, body) in &chapter.together {
        let ((page, above), (other, below)) = (find(title), find(body));
        let gap = above.frame[1] - below.frame[1];
        assert!(page == other && (0.0..130.0).contains(&gap), "{above:?} is parted from {below:?}");
    }
    for page in pages {
        let number = page.runs.last().unwrap();
        assert!(!page.lines().is_empty(), "page {} is blank", number.text);
        let low = page.runs.iter().find(|run| !run.is_artifact && run.frame[1] < number.frame[3]);
        assert!(low.is_none(), "{low:?} is in the margin of page {}", number.text);
    }
}

#[test]
fn a_book_stays_whole_on_letter_in_two_columns() {
    stays_whole(1, &[]);
}

#[test]
fn a_book_stays_whole_on_a5_in_one_column() {
    stays_whole(2, &["--size", "a5"]);
}

#[test]
fn a_book_stays_whole_on_a4_in_four_columns() {
    stays_whole(3, &["--size", "a4", "--columns", "4"]);
}

#[test]
fn a_book_stays_whole_on_the_smallest_page() {
    stays_whole(4, &["--size", "70x70mm"]);
}

fn book_of(chapter: &str, options: &[&str]) -> Typeset {
    Typeset::book(&Project::with(&[("book/1.md", chapter)]), options)
}

#[test]
fn a_long_table_repeats_its_header() {
    let rows: String = (0..200).map(|row| format!("| row{row}z | {row} |\n")).collect();
    let book = book_of(&format!("# Loot\n\n| Treasure | Worth |\n|---|--:|\n{rows}"), &["--size", "a5"]);
    let (first, last) = (book.page_of("row0z"), book.page_of("row199z"));
    assert!(last > first + 2);
    assert!(book.pages[first - 1..last].iter().all(|page| page.runs.iter().any(|run| run.text == "Treasure")));
}

#[test]
fn a_wide_table_spans_level_columns_under_its_heading() {
    let (before, titles) = (FILLER.repeat(10), "| Constitution ".repeat(8));
    let table = format!("{titles}|\n{}|\n| first {}| last |", "|---".repeat(8), "| 1 ".repeat(6));
    let book = book_of(&format!("# Wide\n\n{before}ending\n\n## Scores\n\n{table}\n\nAfterwards.\n"), &[]);
    let page = &book.pages[book.page_of("Afterwards") - 1];
    let [ending, heading, first, last] = ["ending", "Scores", "first", "last"].map(|word| page.run(word).frame);
    assert!(ending[0] > 306.0 && ending[1] - heading[1] < 60.0, "{ending:?} {heading:?}");
    assert!(heading[0] < 60.0 && first[0] < 100.0 && last[0] > 480.0 && first[1] == last[1]);
}

#[test]
fn a_short_example_or_stat_block_is_never_split() {
    let block = |n: usize| {
        let (before, inside) = (FILLER.repeat(n % 7), FILLER.repeat(3));
        format!(
            "{before}\n\n<div class=\"entry\">\n\n### Beast\n\nfrom{n}z {inside} to{n}z\n\n</div>\n\n{{{{ example(id=\"sum\") }}}}\n\n"
        )
    };
    let example = format!(
        "sum: {{let: {{a: 1}}, expect: {{a: 1}}, text: opening {} closing}}",
        FILLER.repeat(3).replace(',', "")
    );
    let chapter = format!("# Beasts\n\n{}", (0..20).map(block).collect::<String>());
    let book =
        Typeset::book(&Project::with(&[("book/1.md", &chapter), ("examples.yaml", &example)]), &["--size", "a5"]);
    (0..20).for_each(|n| assert_eq!(book.page_of(&format!("from{n}z")), book.page_of(&format!("to{n}z"))));
    for text in book.pages.iter().map(|page| squeezed(&page.text())) {
        assert_eq!(
            ["opening", "closing"].map(|word| text.matches(word).count()),
            [text.matches("Example:").count(); 2]
        );
    }
}

#[test]
fn breaks_and_pages_of_their_own_are_where_the_author_put_them() {
    let chapter =
        "# Breaks\n\nalpha\n\\column\nbeta\n\\page\ngamma\n\n<div class=\"page\">\n\ndelta\n\n</div>\n\nomega\n";
    let book = book_of(chapter, &[]);
    let first = book.page_of("alpha");
    assert_eq!(["beta", "gamma", "delta", "omega"].map(|word| book.page_of(word) - first), [0, 1, 2, 3]);
    assert!(book.run("beta").frame[0] > 306.0);
}

#[test]
fn a_size_that_cannot_be_read_or_hold_its_columns_is_refused() {
    let project = Project::with(&[("book/1.md", "# One\n")]);
    let refusal =
        |options: &[&str], status| project.run(&[&["book", "game", "-o", "a.pdf"], options].concat()).fails(status);
    assert_has(&refusal(&["--size", "quarto"], 2), &["`letter`", "170x240mm"]);
    assert_has(&refusal(&["--size", "a5", "--columns", "3"], 1), &["cannot hold text in 3 columns", "at most 2"]);
    assert_has(&refusal(&["--bleed", "3mm"], 2), &["--press"]);
    assert_has(&refusal(&["--press", "--bleed", "3in"], 2), &["from 0mm to 20mm"]);
}

#[test]
fn a_press_gets_bleed_a_gutter_black_text_and_an_even_count_that_ends_blank() {
    for breaks in ["", "\\page\nMore.\n"] {
        let chapter = format!(
            "# One\n\n## Head\n\n[Site](https://example.org/rules)\n\n| A |\n|---|\n| b |\n\\page\nleaf\n\\page\nback\n{breaks}"
        );
        let book = book_of(&chapter, &["--press", "--size", "6x9in"]);
        assert!(book.pages.len().is_multiple_of(2) && book.pages[book.pages.len() - 1].runs.is_empty());
        for page in &book.pages {
            assert_eq!(
                [page.sheet, page.trim].map(|it| it.map(f32::round)),
                [[0.0, 0.0, 450.0, 666.0], [9.0, 9.0, 441.0, 657.0]]
            );
            assert!(
                page.runs.iter().all(|run| matches!(run.colour[..], [0.0, 0.0, 0.0, 0.0 | 1.0])),
                "{:?}",
                page.runs
            );
            assert!(book.get(book.file.get_dictionary(page.id).unwrap(), "Annots").is_none());
        }
        let mut starts = ["leaf", "back"].map(|word| (book.page_of(word) % 2, book.run(word).frame[0]));
        starts.sort_by_key(|(is_right_hand, _)| *is_right_hand);
        assert!(starts[1].1 > starts[0].1 + 10.0, "{starts:?}");
        book.page_of("Site (example.org/rules)");
    }
}

#[test]
fn a_spine_gives_the_cover_as_one_sheet_and_a_coarse_picture_a_warning() {
    let project = Project::with(&[("book/1.md", "# One\n\n![Mark|300](../assets/mark.png)\n")]);
    project.write("game/assets/mark.png", picture("alpha.png"));
    let run = project
        .run(&["book", "game", "-o", "a.pdf", "--press", "--size", "6x9in", "--spine", "0.5in", "--bleed", "18pt"]);
    assert_has(&run.fails(0), &["warning", "mark.png", "300"]);
    let cover = Typeset::open(project.path("a-cover.pdf"));
    assert!(cover.pages.len() == 1 && cover.text().matches("Test").count() == 2);
    assert_eq!(cover.pages[0].sheet.map(f32::round), [0.0, 0.0, 2.0 * 432.0 + 36.0 + 36.0, 648.0 + 36.0]);
}

#[test]
fn each_of_a_long_chapters_many_footnotes_is_on_the_page_of_its_mention() {
    let section = |n: usize| format!("## Part\n\n{}said{n}z^[noted{n}z]\n\n", FILLER.repeat(n % 5));
    let book = book_of(&format!("# Annals\n\n{}", (0..60).map(section).collect::<String>()), &[]);
    assert!(book.assert_tidy(14.0).pages[book.page_of("said0z") - 1].has("Chapter 1 Annals"));
    (0..60).for_each(|n| assert_eq!(book.page_of(&format!("said{n}z")), book.page_of(&format!("noted{n}z"))));
}

#[test]
fn tags_and_blocks_in_any_order_lose_no_word() {
    let scraps = "<table> </table> <tr> <td> <th> <td~colspan=3> <th~rowspan=2> <caption> <ul> </ul> <li> <div~class=wide> \
        <div~class=page> <div~class=entry> </div> <details> <summary> </details> <pre> </pre> <b> <br> <hr> <h2> </h2> \
        <a~href=#top> <span~id=top> ¶ ¶ ¶ ¶\\page¶ ¶\\column¶ ¶##~Head¶ ¶-~ ¶1.~ ¶>~ ¶>~[!tip]~ ^[] ¶|~|~|↵|-|-|¶ ¶```↵```¶";
    let scraps: Vec<String> =
        scraps.split(' ').map(|scrap| scrap.replace('~', " ").replace('¶', "\n\n").replace('↵', "\n")).collect();
    let (project, mut chapter) = (Project::with(&[]), Chapter { state: 5, ..Chapter::default() });
    for number in 0..24 {
        let mut text = "# Scraps\n\n".to_owned();
        for _ in 0..2 + chapter.below(24) {
            text +=
                &if chapter.below(3) == 0 { chapter.word() + " " } else { scraps[chapter.below(scraps.len())].clone() };
        }
        project.write(&format!("game/book/{number}.md"), text);
    }
    // Tags that are never closed get warnings.
    project.run(&["book", "game", "-o", "a.pdf"]).fails(0);
    let text = squeezed(&Typeset::open(project.path("a.pdf")).assert_tidy(8.0).text());
    (1..=chapter.words).for_each(|number| assert!(text.contains(&format!("k{number}z")), "k{number}z is dropped"));
}

#[test]
fn a_table_that_is_cut_into_several_keeps_a_footnote_of_its_last_title() {
    let (titles, cells) = ("| Some words ".repeat(19), "| twelve dozen eggs ".repeat(19));
    let table = format!("| Name {titles}| Last^[Noted.] |\n{}|\n| Row {cells}| end |", "|---".repeat(21));
    let book = book_of(&format!("# Cut\n\n{table}\n"), &["--size", "a5"]);
    assert_eq!(book.page_of("Last1"), book.page_of("Noted."));
    assert!(book.assert_tidy(14.0).text().matches("Row").count() > 2);
}

#[test]
fn a_footnote_in_a_header_that_repeats_can_be_mentioned_again() {
    let rows = "| Rope | 2 |\n".repeat(60);
    let chapter = format!("# Gear\n\n| Item[^a] | Cost[^a] |\n|-|-|\n{rows}\nAgain[^a]\n\n[^a]: Noted.\n");
    let book = book_of(&chapter, &["--size", "a6"]);
    assert!(book.pages_with("Rope").len() > 1);
    assert_has(&squeezed(&book.text()), &["Item1", "Cost1", "Again1", "Noted."]);
}

#[test]
fn a_title_of_several_lines_is_one_line_in_the_running_head() {
    let book = book_of(&format!("# War<br>and<br>its<br>many<br>ends\n\n{}", FILLER.repeat(60)), &["--size", "a6"]);
    book.assert_tidy(8.0);
}

#[test]
fn the_longest_title_fits_the_smallest_page() {
    let chapter = format!("# {}finis\n\nText.^[Noted.]\n", "long ".repeat(59));
    let book = book_of(&chapter, &["--size", "70x70mm"]);
    assert_eq!(book.assert_tidy(8.0).page_of("Text."), book.page_of("Noted."));
}

#[test]
fn a_title_that_could_run_off_its_page_is_refused_at_its_line() {
    for title in ["long ".repeat(61), "line<br>".repeat(200)] {
        let text = format!("<!-- A note. -->\n\n# {title}\n\nText.\n");
        let refusal = Project::with(&[("book/1.md", &text)]).run(&["book", "game", "-o", "a.pdf"]).fails(1);
        assert_has(&refusal, &["this title is too long", "1.md:3", "shorten it"]);
        let settings = "format: 1\ntitle: Test\nhandouts: [screen]";
        let project = Project::with(&[("game.yaml", settings), ("handouts/screen.md", &text)]);
        assert_has(&project.run(&["check", "game"]).fails(1), &["this title is too long", "screen.md:3"]);
    }
}
