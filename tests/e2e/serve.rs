//! `serve`.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::properties::seeded;
use crate::server::Server;
use crate::support::{LANTERN, Project};

const BOOK: &str = "/game/rulebook.md";

fn game() -> Project {
    Project::with(&[
        ("rules.yaml", "target: 10"),
        ("book/01-play.md", "# Play\n\nRoll {{ target }}."),
        ("assets/a page.html", "<body>Hello</body>"),
    ])
}

fn serve(project: &Project, path: &str) -> Server {
    Server::start(project.command(&["serve", path]))
}

#[test]
fn a_save_is_signalled_and_shown_and_nothing_is_written() {
    let project = game();
    let server = serve(&project, "game");
    let first = server.until_shown(BOOK, "Roll 10.");
    project.write("game/rules.yaml", "target: 11");
    server.until(|state| state["site"] != first["site"]);
    assert!(server.get(BOOK).body.contains("Roll 11."));
    assert_eq!(walkdir::WalkDir::new(project.path("")).into_iter().count(), 8);
}

#[test]
fn pages_get_the_script_that_reloads_them() {
    let project = game();
    let server = serve(&project, "game");
    let site = server.until_shown(BOOK, "Roll")["site"].clone();
    let page = server.get("/game/assets/a%20page.html?x=1");
    assert!(page.head.contains("text/html") && page.body.contains(&format!("preview.js?site={site}")), "{}", page.body);
    assert!(server.get("/.rulesmith/preview.js").head.contains("text/javascript"));
    assert!(server.get("/").head.contains("Location: /game/\r"));
    assert_eq!(server.send("HEAD", BOOK, "localhost").body, "");
}

#[test]
fn editors_that_save_by_renaming_are_followed() {
    let project = game();
    let server = serve(&project, "game");
    for target in 11..14 {
        server.until_shown(BOOK, &format!("Roll {}.", target - 1));
        project.write("game/.rules.yaml.tmp", format!("target: {target}"));
        fs::rename(project.path("game/rules.yaml"), project.path("game/rules.yaml~")).unwrap();
        fs::rename(project.path("game/.rules.yaml.tmp"), project.path("game/rules.yaml")).unwrap();
    }
    server.until_shown(BOOK, "Roll 13.");
}

#[test]
fn an_error_comes_with_its_line_over_the_last_good_site() {
    let project = game();
    let server = serve(&project, "game");
    let good = server.until_shown(BOOK, "Roll 10.");
    project.write("game/rules.yaml", "easy: 5\ntarget: 2 * eazy + 1");
    let state = server.until(|state| state["problems"][0]["hint"] == "did you mean `easy`?");
    let excerpt = &state["problems"][0]["excerpts"][0];
    assert_eq!([&excerpt["before"], &excerpt["marked"], &excerpt["after"]], ["target: 2 * ", "eazy", " + 1"]);
    assert_eq!((&excerpt["line"], &state["site"]), (&2.into(), &good["site"]));
    assert!(server.get(BOOK).body.contains("Roll 10."));
    project.write("game/rules.yaml", "target: 10");
    server.until(|state| state["problems"][0].is_null());
    assert!(server.get(BOOK).body.contains("Roll 10."));
}

#[test]
fn a_first_build_that_fails_still_has_a_page_to_say_so() {
    let project = game();
    project.write("game/rules.yaml", "target: 1 +");
    let server = serve(&project, "game");
    server.until(|state| state["problems"][0]["code"] == "syntax");
    let page = server.get("/");
    assert!(page.status == 503 && page.body.contains("preview.js"));
    project.write("game/rules.yaml", "target: 1 + 1");
    server.until_shown(BOOK, "Roll 2.");
}

#[test]
fn the_game_that_a_variant_extends_is_watched_too() {
    let project = game();
    project.write("game/rules.yaml", "target: [").write("variant/game.yaml", "format: 1\nextends: ../game");
    let server = serve(&project, "variant");
    server.until(|state| state["problems"][0]["code"] == "yaml");
    project.write("game/rules.yaml", "target: 12");
    server.until_shown("/variant/rulebook.md", "Roll 12.");
}

#[test]
fn new_folders_and_new_games_are_noticed() {
    let project = game();
    let server = serve(&project, ".");
    server.until_shown(BOOK, "Roll 10.");
    project.write("other/game.yaml", "format: 1\ntitle: Other").write("other/book/01.md", "# Fresh");
    server.until_shown("/other/rulebook.md", "Fresh");
    assert_eq!(server.get("/").status, 200);
    fs::remove_file(project.path("game/book/01-play.md")).unwrap();
    server.until(|_| !server.get(BOOK).body.contains("Roll"));
}

#[cfg(unix)]
#[test]
fn a_linked_game_with_an_odd_name_is_served_and_watched() {
    let project = Project::empty();
    project
        .write("é #1 %/game.yaml", "format: 1\ntitle: First")
        .write("games/plain/game.yaml", "format: 1\ntitle: Plain");
    std::os::unix::fs::symlink("../é #1 %", project.path("games/link")).unwrap();
    let server = serve(&project, "games");
    server.until_shown("/", "href=\"%C3%A9%20%231%20%25/index.html\"");
    project.write("é #1 %/game.yaml", "format: 1\ntitle: Second");
    server.until_shown("/%C3%A9%20%231%20%25/", "Second");
    assert!(server.get("/nowhere").body.contains("Page not found"));
}

#[cfg(unix)]
#[test]
fn a_folder_that_is_replaced_is_watched_again() {
    let project = game();
    let server = serve(&project, "game");
    server.until_shown(BOOK, "Roll 10.");
    fs::remove_dir_all(project.path("game")).unwrap();
    server.until(|state| state["problems"][0]["code"] == "io");
    project.write("game/game.yaml", "format: 1\ntitle: Again");
    server.until_shown(BOOK, "Again");
    project.write("game/game.yaml", "format: 1\ntitle: Thrice");
    server.until_shown(BOOK, "Thrice");
}

#[test]
fn nothing_outside_the_site_is_served() {
    let project = game();
    project.write("notes.txt", "private");
    let server = serve(&project, "game");
    server.until_shown(BOOK, "Roll");
    for path in ["/game/rules.yaml", "/notes.txt", "/game/../notes.txt", "/game/%2e%2e/notes.txt", "/.rulesmith/../x"] {
        let reply = server.get(path);
        assert!(reply.status == 404 && !reply.body.contains("private"), "{path}");
    }
    assert_eq!(server.send("PUT", BOOK, "localhost").status, 405);
}

#[test]
fn only_this_computer_is_answered() {
    let project = game();
    let server = serve(&project, "game");
    server.until_shown(BOOK, "Roll");
    assert!(server.address.starts_with("127.0.0.1:"));
    for (host, status) in
        [("LOCALHOST:80", 200), ("[::1]", 200), ("example.org", 403), ("localhost.example.org:80", 403)]
    {
        assert_eq!(server.send("GET", BOOK, host).status, status, "{host}");
    }
}

#[test]
fn a_taken_port_or_a_missing_game_is_said_plainly() {
    let (project, taken) = (game(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port().to_string();
    let said = project.run(&["serve", "game", "--port", &port]).fails(2);
    assert!(said.contains(&format!("port {port} is already in use")) && said.contains("--port"), "{said}");
    assert!(project.run(&["serve", "nowhere", "--port", "0"]).fails(2).contains("rulesmith init"));
}

#[test]
fn a_renamed_chapters_address_leads_to_its_new_one() {
    let project = game();
    let server = serve(&project, "game");
    let leads_to = |from: &str, to: &str| server.get(from).head.contains(&format!("Location: {to}\r"));
    let rename = |from: &str, to: &str, address: &str| {
        let [from, to] = [from, to].map(|name| project.path(&format!("game/book/{name}")));
        fs::rename(from, to).unwrap();
        server.until_shown(address, "Roll 10.");
    };
    server.until_shown(BOOK, "Roll 10.");
    rename("01-play.md", "2 jeu.md", "/game/2%20jeu.html");
    assert!(leads_to("/game/01-play.html", "/game/2%20jeu.html"));
    rename("2 jeu.md", "01-play.md", "/game/01-play.html");
    assert!(leads_to("/game/2%20jeu.html", "/game/01-play.html"));

    // Another chapter in its stead is no new name, but the same one a build later is.
    fs::remove_file(project.path("game/book/01-play.md")).unwrap();
    project.write("game/book/other.md", "# Other");
    server.until_shown("/game/other.html", "<title>Other");
    assert_eq!(server.get("/game/01-play.html").status, 404);
    project.write("game/book/play.md", "# Play");
    server.until_shown("/game/play.html", "<title>Play");
    assert!(leads_to("/game/01-play.html", "/game/play.html"));
}

#[test]
fn the_errors_of_sheets_and_of_a_games_own_pages_come_with_the_save() {
    let project = Project::copy_of(LANTERN);
    let server = serve(&project, "game");
    server.until_shown(BOOK, "Lantern");
    project.edit("game/characters/wren.yaml", "name: Wren", "name: Wren 龍");
    server.until(|state| state["problems"][0]["code"] == "missing-glyph");
    project.write("game/templates/site/404.html", "{{ 1 / 0 }}").edit("game/characters/wren.yaml", " 龍", "");
    server.until(|state| state["problems"][0]["file"].as_str().is_some_and(|file| file.ends_with("404.html")));
}

/// Each is a file, and what it holds after the edit with that number.
fn edit(sort: usize, number: usize) -> (String, String) {
    let (path, text) = match sort {
        0 => ("book/03-more.md".into(), format!("# More\n\n## Part {number}\n\nTake a [[Rope]].")),
        1 => ("data/gear/more.yaml".into(), format!("pole_{number}: {{slot: pack, weight: {number}}}")),
        2 => (
            format!("book/1{number}.md"),
            "# Gear\n\n{% for it in gear %}- {{ it.name }}\n{% endfor %}![Map](../assets/map.svg)".into(),
        ),
        3 => ("templates/site/styles/mine.css".into(), format!("p {{ order: {number} }}")),
        4 => ("rules/more.yaml".into(), format!("more: hard_target + {number}")),
        _ => (
            "translations/fr.po".into(),
            format!("msgctxt \"gear name\"\nmsgid \"Rope\"\nmsgstr \"Corde{}\"\n", "s".repeat(number)),
        ),
    };
    (format!("game/{path}"), text)
}

#[test]
fn after_any_edits_each_file_is_served_as_a_fresh_build_writes_it() {
    let outcome = TestRunner::new(ProptestConfig { max_shrink_iters: 0, ..seeded(3) }).run(
        &[0..6_usize, 0..6, 0..6, 0..6],
        |sorts| {
            let project = Project::copy_of(LANTERN);
            project.write("game/assets/map.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
            let server = serve(&project, "game");
            for (number, sort) in sorts.into_iter().enumerate() {
                let (path, text) = edit(sort, number + 1);
                project.write(&path, text).write("game/book/99-last.md", format!("# Save {number}"));
                server.until_shown(BOOK, &format!("# Save {number}"));
            }
            let built = project.run(&["build", "game"]);
            assert_eq!(built.status, 0, "{}", built.stderr);
            let files = walkdir::WalkDir::new(project.path("out/game")).into_iter().map(Result::unwrap);
            for file in
                files.filter(|file| file.path().is_file() && !file.file_name().to_string_lossy().starts_with('.'))
            {
                let path = file.path().strip_prefix(project.path("out")).unwrap().to_string_lossy().replace('\\', "/");
                let served = server.get(&format!("/{path}")).body;
                let script = served.split_once("<script type=\"module\" src=\"/.rulesmith/preview.js");
                let served =
                    script.map_or(served.clone(), |(page, rest)| [page, rest.split_once('\n').unwrap().1].concat());
                assert!(served == String::from_utf8_lossy(&fs::read(file.path()).unwrap()), "{path} after {sorts:?}");
            }
            Ok(())
        },
    );
    assert!(outcome.is_ok(), "{outcome:?}");
}
