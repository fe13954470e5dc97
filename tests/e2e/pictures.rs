//! Fields of type `picture`.

use crate::support::{Project, assert_has};

/// One grey pixel.
const PNG_DIGITS: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==";

const MODEL: &str = "
beasts:
  fields:
    art: {type: picture, optional: true}
    lair: {type: picture, optional: true, hidden: true}
    size: {type: integer, default: 1}
characters:
  fields:
    portrait: {type: picture, optional: true}
    pet: {type: beasts, optional: true}
  derived:
    face: portrait ?? (if pet == none then none else pet.art)
";

fn png() -> Vec<u8> {
    use base64::Engine;
    base64::engine::general_purpose::STANDARD.decode(PNG_DIGITS).unwrap()
}

fn game(beasts: &str) -> Project {
    let project = Project::with(&[("model.yaml", MODEL), ("data/beasts.yaml", beasts)]);
    project.write("game/assets/grey wolf.png", png()).write("game/assets/den.png", png());
    project
}

fn face(project: &Project, portrait: &str) -> crate::support::Run {
    project.write("player/hero.yaml", format!("portrait: {portrait}\n"));
    project.run(&["eval", "game", "face", "--character", "player/hero.yaml"])
}

#[test]
fn a_picture_shows_in_its_stat_block_and_in_a_chapter() {
    let project = game("wolf: {art: grey wolf.png}\nrat: {}\n");
    project.write(
        "game/book/b.md",
        "# B\n\n{{ table(kind=\"beasts\", columns=[\"name\", \"art\"]) }}\n\nAt {{ beasts[0].art }}.\n",
    );
    project.build();
    let page = project.read("out/game/reference/beasts.html");
    assert_has(&page, &[r#"<img src="../assets/grey%20wolf.png" alt="Art of Wolf""#]);
    assert_eq!(page.matches("grey%20wolf.png").count(), 1, "it is no column unless it is asked for");
    assert_has(&project.read("out/game/reference/beasts.md"), &["![Art of Wolf](../assets/grey%20wolf.png)"]);
    assert_has(&project.read("out/game/b.html"), &[r#"src="assets/grey%20wolf.png""#, "At assets/grey wolf.png."]);
    assert_has(&project.read("out/game/data/beasts.json"), &[r#""art":"assets/grey wolf.png""#]);
}

#[test]
fn an_exported_table_of_pictures_reads_back() {
    let project = game(r"wolf: {art: '.\assets\grey wolf.png', lair: ../assets/den.png}");
    project.run(&["export", "game", "-o", "all"]).succeeds();
    std::fs::remove_file(project.path("game/data/beasts.yaml")).unwrap();
    project.write("game/data/beasts.csv", project.read("all/beasts.csv"));
    assert_eq!(project.eval("[beasts.wolf.art, beasts.wolf.lair]"), "assets/grey wolf.png, assets/den.png");
}

#[test]
fn what_is_no_picture_in_assets_is_refused_at_its_line() {
    for (art, said) in [
        ("gray wolf.png", "did you mean `grey wolf.png`?"),
        ("notes.txt", "name a file that ends in .png"),
        ("https://example.org/wolf.png", "save the picture in assets/"),
        ("../game.yaml", "there is no `../game.yaml` in assets/"),
    ] {
        let project = game(&format!("wolf:\n  art: {art}\n"));
        project.write("game/assets/notes.txt", "");
        assert_has(&project.run(&["check", "game"]).fails(1), &["beasts.yaml:2", said]);
    }
}

#[test]
fn a_hidden_picture_is_published_only_if_a_page_shows_it() {
    let project = game("wolf: {art: grey wolf.png, lair: den.png}\nrat: {lair: grey wolf.png}\n");
    project.build();
    assert!(
        project.path("out/game/assets/grey wolf.png").exists() && !project.path("out/game/assets/den.png").exists()
    );
    project.write("game/book/b.md", "# B\n\n![The den](../assets/den.png)\n").build();
    assert!(project.path("out/game/assets/den.png").exists());
}

#[test]
fn a_players_picture_is_beside_their_file_or_in_it() {
    let project = game("wolf: {}");
    project.write("player/art/me.png", png());
    assert_eq!(face(&project, "art/me.png").succeeds(), "art/me.png\n");
    assert_eq!(face(&project, "den.png").succeeds(), "assets/den.png\n");
    let (start, end) = PNG_DIGITS.split_at(40);
    let folded = face(&project, &format!(">\n  data:text/html;base64,{start}\n  {end}")).succeeds();
    assert_eq!(folded, format!("data:image/png;base64,{PNG_DIGITS}\n"));
}

#[test]
fn a_player_names_no_file_outside_their_folder_and_only_a_png_or_a_jpeg() {
    let project = game("wolf: {}");
    project.write("other.png", png()).write("player/me.svg", "<svg/>");
    for outside in ["../other.png", project.path("other.png").to_str().unwrap()] {
        assert_has(&face(&project, &format!("'{outside}'")).fails(1), &["missing-file", "hero.yaml:1"]);
    }
    for wrong in ["me.svg", "data:image/png;base64,PHN2Zy8+"] {
        assert_has(&face(&project, wrong).fails(1), &["must be a PNG or a JPEG", "hero.yaml:1"]);
    }
    assert_has(&face(&project, "data:image/png;base64,iVBOR").fails(1), &["cut short or damaged"]);
}

#[test]
fn a_name_that_is_both_the_players_and_the_games_gets_a_warning() {
    let project = game("wolf: {}");
    project.write("game/characters/den.png", png()).write("game/characters/ann.yaml", "portrait: den.png\n");
    assert_has(&project.run(&["check", "game"]).stderr, &["ambiguous", "`./den.png`", "`assets/den.png`"]);
    project.write("game/characters/ann.yaml", "portrait: ./den.png\n").build();
    assert_has(&project.read("out/game/reference/characters.html"), &[r#"src="../characters/den.png""#]);
    assert!(project.path("out/game/characters/den.png").exists());
}

#[test]
fn a_picture_that_no_character_names_is_not_published() {
    let project = game("wolf: {}");
    project.write("game/characters/party.png", png());
    assert_has(&project.run(&["build", "game"]).stderr, &["unused-file", "party.png"]);
    assert!(project.path("out/game/index.html").exists() && !project.path("out/game/characters/party.png").exists());
}

#[test]
fn a_variant_may_give_another_picture() {
    let project = game("wolf: {art: grey wolf.png}");
    project.write("v/game.yaml", "format: 1\ntitle: V\nextends: ../game\n").write("v/assets/new.png", png());
    project.write("v/data/beasts.yaml", "wolf: {art: new.png}");
    assert_has(&project.run(&["diff", "game", "v"]).stdout, &["assets/grey wolf.png", "assets/new.png"]);
}

#[test]
fn a_kind_called_picture_hides_the_type() {
    let model = "picture: {}\nwalls: {fields: {hung: picture}}\n";
    let project = Project::with(&[
        ("model.yaml", model),
        ("data/picture.yaml", "dawn: {}"),
        ("data/walls.yaml", "east: {hung: dawn}"),
    ]);
    assert_eq!(project.eval("walls.east.hung"), "Dawn");
}

#[test]
fn a_form_gives_back_the_picture_that_it_began_with() {
    let project = game("wolf: {}");
    project.write("hero.yaml", format!("portrait: data:image/png;base64,{PNG_DIGITS}\n"));
    project.run(&["sheet", "game", "hero.yaml", "--fillable", "-o", "sheet.pdf"]).succeeds();
    let back = project.imported(crate::pdf::Pdf::open(project.path("sheet.pdf")), &[("pet", "Wolf")]);
    assert_has(&back, &[PNG_DIGITS, "pet: "]);
}

#[test]
fn a_stat_block_in_a_chapter_shows_pictures_at_any_depth_once() {
    let project = game("wolf: {art: [grey wolf.png], lairs: [[den.png]]}");
    project.write("game/model.yaml", "beasts: {fields: {art: list of picture, lairs: list of list of picture}}");
    let page = project.write("game/book/b.md", "# B\n\n{{ entries(kind=\"beasts\") }}").build().read("out/game/b.html");
    assert_eq!(["grey%20wolf.png", "den.png"].map(|name| page.matches(name).count()), [1, 1]);
}
