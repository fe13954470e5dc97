//! What the book, cards and handouts share: Typst's sandbox, its errors, fonts and pictures, and when it runs.

use std::fs;

use crate::server::Server;
use crate::support::{Project, assert_has, picture};
use crate::typeset::Typeset;

const DESIGN: &str = "game/templates/print/handout.typ";

fn game(note: &str) -> Project {
    Project::with(&[("game.yaml", "format: 1\ntitle: Test\nhandouts: [note]"), ("handouts/note.md", note)])
}

/// A game whose handout is just `code`, which stands on the second line of its design.
fn designed(code: &str) -> Project {
    let project = game("# Note");
    redesign(&project, code);
    project
}

fn redesign(project: &Project, code: &str) {
    project.write(DESIGN, format!("#let handout(..all) = {{\n{code}\n}}"));
}

/// The code, the file's name, the line and the message of the one problem that `check` finds.
#[track_caller]
fn problem(project: &Project) -> String {
    let problem = project.only_problem();
    let [code, file, message] = ["code", "file", "message"].map(|key| problem[key].as_str().unwrap());
    format!("{code} {}:{} {message}", file.rsplit(['/', '\\']).next().unwrap(), problem["line"])
}

#[test]
fn a_design_reads_the_assets_and_its_own_files() {
    let project = designed("import \"mine.typ\": word\n[#word #read(\"/assets/motto.txt\")]");
    project.write("game/templates/print/mine.typ", "#let word = \"Ours:\"").write("game/assets/motto.txt", "onward");
    assert_eq!(Typeset::open(project.build().path("out/game/handouts/note.pdf")).text(), "Ours: onward\n");
}

#[test]
fn a_design_reads_nothing_else() {
    let project = designed("");
    project.write("game/model.yaml", "foes: {fields: {lair: {type: picture, hidden: true}}}");
    project.write("game/data/foes.yaml", "imp: {lair: lair.png}").write("game/assets/lair.png", picture("alpha.png"));
    project.write("game/book/01-a.md", "# A\n\n[Menu](menu.txt)").write("game/book/menu.txt", "Soup");
    project.write("game/handouts/plot.md", "Plot").write("beside.txt", "Beside").write("game/assets/code.typ", "");
    let beside = project.path("beside.txt").to_str().unwrap().replace('\\', "/");
    let paths = ["/game.yaml", "/data/foes.yaml", "/assets/lair.png", "/book/menu.txt", "/handouts/plot.md"];
    let reads =
        paths.into_iter().chain(["../../../beside.txt", &beside]).map(|path| format!("read({path:?}, encoding: none)"));
    let others = ["import \"@preview/cetz:0.4.0\"", "datetime.today()", "include \"/assets/code.typ\""];
    for code in reads.chain(others.map(str::to_owned)) {
        redesign(&project, &code);
        assert!(problem(&project).starts_with("template handout.typ:2 "), "{code}: {}", problem(&project));
    }
}

#[test]
fn an_error_in_an_override_is_told_at_its_place() {
    let project = designed("for n in (1, 2) { (1,).map(m => m + colour) }");
    assert_eq!(problem(&project), "template handout.typ:2 unknown variable: colour");
    assert_eq!(project.problems()[0]["column"], 37);
    redesign(&project, "let = 1");
    assert_eq!(problem(&project), "template handout.typ:2 expected pattern");
    redesign(&project, "text(font: \"Nowhere\")[A]");
    assert_eq!(problem(&project), "template handout.typ:2 unknown font family: nowhere");
    assert_eq!(project.problems()[0]["severity"], "warning");
    project.write(DESIGN, "#let other = 1");
    assert_eq!(problem(&project), "template handout.typ:1 unresolved import");
}

#[test]
fn a_misnamed_override_gets_a_warning() {
    let project = game("# Note");
    project.write("game/templates/print/handouts.typ", "");
    assert_has(&project.run(&["check", "game"]).fails(0), &["did you mean to call it `templates/print/handout.typ`?"]);
}

#[test]
fn a_copy_of_every_default_gives_the_same_pdf() {
    let project = game("# Note\n\n## Part\n\n- One\n- Two\n\n| A | B |\n|---|---|\n| 1 | 2 |\n\n> [!TIP]\n> Rest.");
    let read = || fs::read(project.build().path("out/game/handouts/note.pdf")).unwrap();
    let before = read();
    project.copy_in("templates/print", "game/templates/print");
    assert!(read() == before);
}

#[test]
fn a_design_that_never_ends_is_stopped() {
    let project = designed("let all = range(99999); for a in all { for b in all { } }");
    assert!(problem(&project).starts_with("limit handout.typ:2 this design takes too long"), "{}", problem(&project));
    // Its steps are few, and each is slow.
    redesign(&project, "for a in range(99999) { let _ = range(999999 + a).sum() }");
    let output = project.command(&["check", "game"]).env("RULESMITH_TEMPLATE_SECONDS", "1").output().unwrap();
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        &["takes too long to typeset: the limit is 1 seconds", "handout.typ"],
    );
}

#[test]
fn a_letter_that_no_font_has_is_told_at_its_line() {
    let project = game("# Note\n\nΩ → ★ are there.\n\nBut 龍 is not.");
    assert_eq!(problem(&project), "missing-glyph note.md:5 the fonts have no `龍` (U+9F8D)");
    project.write("game/handouts/note.md", "# Note\n\n{{ motto }}").write("game/rules.yaml", "a: 1\nmotto: '\"龍\"'");
    assert_eq!(problem(&project), "missing-glyph rules.yaml:2 the fonts have no `龍` (U+9F8D)");
}

#[test]
fn only_the_fonts_that_are_used_are_embedded_and_the_games_come_first() {
    let fonts = |project: &Project| {
        let pdf = Typeset::open(project.build().path("out/game/handouts/note.pdf"));
        assert!(pdf.file.catalog().unwrap().has(b"StructTreeRoot"));
        let names =
            pdf.file.objects.values().filter_map(|object| object.as_dict().ok()?.get(b"FontName").ok()?.as_name().ok());
        let mut names: Vec<String> =
            names.map(|name| String::from_utf8_lossy(&name["ABCDEF+".len()..]).into_owned()).collect();
        names.sort();
        names
    };
    let project = game("# Note\n\n***Both*** and `code`.");
    assert_eq!(fonts(&project), ["DejaVuSansMono", "LibertinusSerif-BoldItalic", "LibertinusSerif-Regular"]);
    let own =
        typst_assets::fonts().find(|font| typst::text::FontInfo::new(font, 0).unwrap().family == "New Computer Modern");
    project.write("game/assets/own.otf", own.unwrap()).write("game/handouts/note.md", "# Note\n\nPlain.");
    project.edit("game/game.yaml", "handouts", "fonts: {regular: own.otf}\nhandouts");
    assert_eq!(fonts(&project), ["NewCM10-Regular"]);
    project.write("game/assets/own.otf", "no font");
    assert_eq!(problem(&project), "font game.yaml:3 `assets/own.otf` is not a font that can be typeset");
}

#[test]
fn a_picture_that_cannot_be_set_is_told_where_it_is_shown() {
    let (png, project) = (picture("alpha.png"), game(""));
    let huge = b"GIF89a\x88\x13\x89\x13\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x88\x13\x89\x13\0\x02\x02D\x01\0;".to_vec();
    for (name, bytes, expected) in [
        ("a.png", b"words".to_vec(), "picture note.md:3 `assets/a.png` cannot be read as a picture"),
        ("b.png", png[..png.len() - 24].to_vec(), "picture note.md:3 `assets/b.png` cannot be read as a picture"),
        ("c.svg", b"<svg".to_vec(), "picture note.md:3 `assets/c.svg` cannot be read as a picture"),
        ("d.gif", huge, "limit note.md:3 `assets/d.gif` has 25005000 pixels: the limit is 25000000"),
    ] {
        project.write(&format!("game/assets/{name}"), bytes);
        project.write("game/handouts/note.md", format!("# Note\n\n![A map](../assets/{name})"));
        assert_eq!(problem(&project), expected);
    }
    // As a browser does, it goes by what the file holds.
    project.write("game/assets/d.gif", picture("turned.jpg")).build();
}

#[test]
fn serve_typesets_a_pdf_only_when_it_is_asked_for() {
    let project = game("# Note\n\n龍");
    project.edit("game/game.yaml", "handouts", "print: {size: a5}\nhandouts");
    project.write("game/book/01-play.md", "# Play");
    let server = Server::start(project.command(&["serve", "game"]));
    let state = server.until_shown("/game/downloads.html", "href=\"rulebook.pdf\"");
    assert_eq!(state["problems"], serde_json::json!([]));
    assert!(server.get("/game/rulebook.pdf").body.starts_with("%PDF"));
    assert_eq!(server.get("/game/handouts/note.pdf").status, 500);
    server.until(|state| state["problems"][0]["code"] == "missing-glyph");

    project.write("game/handouts/note.md", "# Note\n\nMended");
    server.until_shown("/game/handouts/note.html", "Mended");
    let reply = server.get("/game/handouts/note.pdf");
    assert!(reply.head.contains("application/pdf") && reply.body.starts_with("%PDF"));
}

#[test]
fn check_typesets_what_build_would_and_no_more() {
    let project = Project::with(&[("book/01-play.md", "# Play\n\n龍")]);
    assert!(!project.build().path("out/game/rulebook.pdf").exists());
    project.write("game/game.yaml", "format: 1\ntitle: Test\nprint:");
    assert_eq!(problem(&project), "missing-glyph 01-play.md:3 the fonts have no `龍` (U+9F8D)");
    project.write("game/book/01-play.md", "# Play\n\nRoll.").build();
    Typeset::book(&project, &[]);
    assert!(fs::read(project.path("book.pdf")).unwrap() == fs::read(project.path("out/game/rulebook.pdf")).unwrap());
}
