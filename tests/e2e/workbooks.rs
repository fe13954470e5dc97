//! `.xlsx` and `.ods` files in `data/`.

use std::io::{Cursor, Write};

use crate::support::{Project, in_repository};

const MODEL: &str = "
weapons:
  fields:
    weight: number
    group: {type: text, default: other}
    roll: {type: range, optional: true}
armors:
  fields: {weight: number}
";

fn zip(parts: &[(String, String)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(vec![]));
    for (name, text) in parts {
        archive.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each sheet is its name and its XML. Style 1 is a date.
fn xlsx_of(sheets: &[(&str, String)]) -> Vec<u8> {
    let link = |id: usize, sort: &str, target: &str| {
        format!(
            r#"<Relationship Id="r{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{sort}" Target="{target}"/>"#
        )
    };
    let (mut parts, mut listed, mut links) = (vec![], String::new(), String::new());
    for (id, (name, xml)) in sheets.iter().enumerate() {
        parts.push((format!("xl/worksheets/sheet{id}.xml"), format!("<worksheet>{xml}</worksheet>")));
        listed += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/sheet{id}.xml"));
    }
    let styles = r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>"#;
    let fixed = [
        ("_rels/.rels", format!("<Relationships>{}</Relationships>", link(0, "officeDocument", "xl/workbook.xml"))),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml", format!("<workbook><sheets>{listed}</sheets></workbook>")),
        ("xl/styles.xml", styles.to_owned()),
    ];
    parts.extend(fixed.map(|(name, text)| (name.to_owned(), text)));
    zip(&parts)
}

/// Rows are lines, and cells stand between bars. A cell that starts with `<` is its own XML.
fn sheet(table: &str) -> String {
    let cell = |text: &str| match text {
        _ if text.starts_with('<') => text.to_owned(),
        _ if text.parse::<f64>().is_ok() => format!("<c><v>{text}</v></c>"),
        _ => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let rows = table.lines().map(|row| format!("<row>{}</row>", row.split('|').map(cell).collect::<String>()));
    format!("<sheetData>{}</sheetData>", rows.collect::<String>())
}

pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    xlsx_of(&sheets.iter().map(|(name, table)| (*name, sheet(table))).collect::<Vec<_>>())
}

fn ods(rows: &str) -> Vec<u8> {
    zip(&[("content.xml".to_owned(), format!(r#"<table:table table:name="Sheet1">{rows}</table:table>"#))])
}

fn project(file: &str, bytes: Vec<u8>) -> Project {
    let project = Project::with(&[("model.yaml", MODEL)]);
    project.write(&format!("game/data/{file}"), bytes);
    project
}

#[track_caller]
fn only_problem(project: &Project) -> String {
    let problem = project.only_problem();
    format!("{}: {}", problem["severity"].as_str().unwrap(), problem["message"].as_str().unwrap())
}

const WEAPONS: &str = "Name|Weight\nAxe|1.125\nBow|2";

#[test]
fn a_workbook_with_no_csv_beside_it_gives_the_records() {
    let project = project("weapons.xlsx", xlsx(&[("Sheet1", WEAPONS)]));
    project.write("game/data/~$weapons.xlsx", "locked").write("game/data/.~lock.weapons.xlsx#", "locked");
    assert_eq!(project.eval("weapons"), "Axe, Bow");
    assert_eq!(project.eval("[w.weight for w in weapons]"), "1.125, 2");
}

#[test]
fn a_workbook_is_read_only_if_its_kind_has_no_other_source() {
    let project = project("weapons.xlsx", xlsx(&[("Sheet1", WEAPONS)]));
    assert_eq!(project.write("game/data/weapons.csv", "name,weight\nClub,3").eval("weapons"), "Club");
    std::fs::remove_file(project.path("game/data/weapons.csv")).unwrap();
    project.write("game/data/weapons.yaml", "club: {weight: 3}");
    assert_eq!(only_problem(&project), "warning: this is not read as part of the game");
    assert_eq!(project.run(&["eval", "game", "weapons"]).stdout, "Club\n");
}

#[test]
fn sheets_are_matched_to_kinds_by_their_names_or_else_by_their_headers() {
    let (armors, notes) = ("Name|Weight\nMail|9", "To do\nMore bows");
    let split = project("weapons.xlsx", xlsx(&[("Notes", notes), ("Melee", WEAPONS), ("More", "Name|Weight\nRod|1")]));
    assert_eq!(split.eval("weapons"), "Axe, Bow, Rod");
    let all = project("My game.xlsx", xlsx(&[("Weapons", WEAPONS), ("Armors", armors), ("Notes", notes)]));
    assert_eq!([all.eval("weapons"), all.eval("armors")], ["Axe, Bow", "Mail"]);
    let old = project("weapons.xlsx", xlsx(&[("Old", armors), ("Weapons", WEAPONS)]));
    assert_eq!(only_problem(&old), "warning: the sheet `Old` is not read");
}

#[test]
fn a_workbook_that_is_not_read_says_so() {
    let unused = "warning: this is not read as part of the game";
    assert_eq!(only_problem(&project("wepons.xlsx", xlsx(&[("Sheet1", WEAPONS)]))), unused);
    assert_eq!(only_problem(&project("weapons.xls", vec![0])), unused);
    assert!(only_problem(&project("weapons.xlsx", vec![0])).starts_with("error: this cannot be read as a workbook"));
    let twice = project("weapons.xlsx", xlsx(&[("Sheet1", "Weight\n1")]));
    twice.write("game/data/weapons.xlsm", xlsx(&[("Sheet1", "Weight\n1")]));
    assert!(only_problem(&twice).starts_with("error: this workbook is also saved as"));
}

#[test]
fn a_cell_that_the_spreadsheet_has_spoilt_is_named() {
    let date = r#"<c s="1"><v>45296</v></c>"#;
    for (cells, problem) in [
        (
            format!("1||{date}"),
            "error: the spreadsheet has turned this into a date or a time, `2024-01-05` (sheet `All`, row 3, column D)",
        ),
        (
            format!("1|{date}"),
            "warning: the spreadsheet holds a date or a time here, read as `2024-01-05` (sheet `All`, row 3, column C)",
        ),
        (
            r#"1|<c t="e"><v>#REF!</v></c>"#.to_owned(),
            "error: this cell's formula gives `#REF!` (sheet `All`, row 3, column C)",
        ),
        (
            "1|<c><f>A1</f><v/></c>".to_owned(),
            "error: this cell's formula was saved without its result (sheet `All`, row 3, column C)",
        ),
        ("heavy".to_owned(), "error: expected a number, found `heavy` (sheet `All`, row 3, column B)"),
    ] {
        let project = project("weapons.xlsx", xlsx(&[("All", &format!("Name|Weight|Group|Roll\n\nAxe|{cells}"))]));
        assert_eq!(only_problem(&project), problem);
        assert_eq!(project.problems()[0]["line"], 3);
    }
}

#[test]
fn a_small_file_cannot_stand_for_a_huge_one() {
    let far = |row: usize| format!(r#"<row><c r="XFD{row}"><v>1</v></c></row>"#);
    let repeated = |rows: usize, text: &str| {
        let cell = format!(
            r#"<table:table-cell table:number-columns-repeated="1000"><text:p>{text}</text:p></table:table-cell>"#
        );
        ods(&format!(r#"<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>"#))
    };
    for (file, bytes, limit) in [
        ("weapons.xlsx", xlsx_of(&[("All", " ".repeat(65 << 20))]), "MiB unpacked"),
        (
            "weapons.xlsx",
            xlsx_of(&[("All", format!("<sheetData>{}</sheetData>", (1..999).map(far).collect::<String>()))]),
            "cells",
        ),
        ("weapons.ods", repeated(1_000_000, "x"), "cells"),
        ("weapons.ods", repeated(10, &"x".repeat(100_000)), "MiB of text"),
        ("weapons.ods", repeated(1, r#"<text:s text:c="4000000000"/>"#), "MiB of text"),
    ] {
        let problem = only_problem(&project(file, bytes));
        assert!(
            problem.starts_with("error: ") && problem.contains("holds too much") && problem.ends_with(limit),
            "{problem}"
        );
    }
    let corner = project("weapons.xlsx", xlsx(&[("All", &format!("{WEAPONS}\n<c r=\"XFD1048576\"><v>1</v></c>"))]));
    assert_eq!(corner.problems().iter().filter(|problem| problem["line"] == 1_048_576).count(), 1);
}

/// Both are saved by LibreOffice. They have a title, blank columns, a header of two rows, merged cells, a heading among the
/// records, formulas, formatted numbers, rich text, a comment and a hidden row; and sheets of notes, of more weapons, of a
/// chart, and a hidden one.
#[test]
fn an_untidy_workbook_gives_what_its_author_sees() {
    let model = "weapons:\n  fields: {group: text, weight: {type: number, unit: kg}, price: integer, two_handed: boolean,\n    \
        code: {type: text, default: x}, note: {type: text, default: x}, bonus: map of might | wits to integer}";
    let meant = r#"
- {name: Dagger, group: sword, weight: 1/3, price: 1200, two_handed: no, code: 007, note: 7%, bonus: {wits: 1}}
- {name: Épée, group: sword, weight: 0.3, price: 2400, two_handed: no, note: 1/8,
   description: "A thin blade & guard,  24\" long.\nBreaks <often>."}
- {name: Claymore, group: sword, weight: 2.125, price: 90, two_handed: yes, bonus: {might: 2, wits: 2}}
- {name: Bow, group: bow, weight: 1, price: 1, two_handed: yes}
- {name: Sling, group: bow, weight: 1, price: 1, two_handed: no}
"#;
    let exported = |ending: &str, bytes: Vec<u8>| {
        let project = project(&format!("weapons.{ending}"), bytes);
        let run = project.write("game/model.yaml", model).run(&["export", "game", "-o", "data"]);
        // The one warning is of the `<often>`, which is there to show that XML's escapes are undone.
        assert!(run.status == 0 && run.stderr.matches("warning[").eq(["warning["]), "{}", run.stderr);
        assert!(run.stderr.contains("warning[open-tag]"));
        project.read("data/weapons.json")
    };
    for ending in ["xlsx", "ods"] {
        let saved = std::fs::read(in_repository(&format!("tests/workbooks/untidy.{ending}"))).unwrap();
        assert_eq!(exported(ending, saved), exported("yaml", meant.into()));
    }
}
