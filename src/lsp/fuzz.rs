//! A session of edits and requests, for the fuzzer.
//!
//! Its first line names a game of `tests/games`, which is never written to. Each later line is
//! `ACTION FILE LINE COLUMN COUNT TEXT`, where the action is `edit`, `close`, `work` or a request. An edit puts the
//! text, with `⏎` for each line break, in place of that many columns.

use std::path::Path;

use lsp_server::{ErrorCode, Message, Notification, Request};
use serde_json::{Value as Json, json};

use super::answers::ABOUT_A_FILE;
use super::parts::Part;
use super::server::Server;
use super::uri::uri_of;
use crate::source::Disk;

const GAMES: [&str; 4] = ["lantern", "warden", "format-1-variant", "exceptions"];

pub fn seeds() -> Vec<String> {
    let session = |(at, game): (usize, &&str)| {
        let mut lines = vec![(*game).to_owned()];
        for (step, request) in ABOUT_A_FILE.iter().cycle().take(30).enumerate() {
            let (file, line, column) = (step * 7 + at, step * 5 % 11, 2 + step * 3 % 17);
            lines.push(format!("{request} {file} {line} {column} 0 fresh"));
            if step % 10 == 9 {
                let typed = ["sum(x. for x in [", "{{ é龍😀.⏎  - {a: \"", "[[#⏎{% for "][step / 10];
                lines.extend([
                    format!("edit {file} {line} {column} 2 {typed}"),
                    format!("completion {file} {line} 99 0 "),
                ]);
                lines.extend(["work 0 0 0 0 ".to_owned(), format!("close {file} 0 0 0 ")]);
            }
        }
        lines.join("\n")
    };
    GAMES.iter().enumerate().map(session).collect()
}

/// Panics if `input` shows a fault.
pub fn session(input: &str) {
    let mut lines = input.lines();
    let game = lines.next().filter(|game| GAMES.contains(game)).unwrap_or(GAMES[0]);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/games").join(game);
    let (parts, mut server) = (Part::all_in(&Disk, &folder), Server::default());
    let encoding = ["utf-16", "utf-8", "utf-32"][input.len() % 3];
    let edits = json!({"documentChanges": true, "resourceOperations": ["rename"]});
    let capabilities = json!({"general": {"positionEncodings": [encoding]}, "workspace": {"workspaceEdit": edits}});
    ask(&mut server, "initialize", json!({"capabilities": capabilities}));
    let mut is_open = vec![false; parts.len()];
    for line in lines.take(100) {
        let mut words = line.splitn(6, ' ');
        let action = words.next().unwrap_or_default();
        let [file, line, column, count] =
            [(); 4].map(|()| words.next().and_then(|it| it.parse::<u16>().ok()).unwrap_or(0));
        let (at, text) = (usize::from(file) % parts.len(), words.next().unwrap_or_default().replace('⏎', "\n"));
        let (uri, start) = (uri_of(&parts[at].path), json!({"line": line, "character": column}));
        let range = json!({"start": start, "end": {"line": line, "character": u32::from(column) + u32::from(count)}});
        let document = json!({"uri": uri, "version": 1, "text": parts[at].file.text});
        let params = json!({
            "textDocument": document, "position": start, "range": range, "newName": text,
            "contentChanges": [{"range": range, "text": text}],
        });
        let mut tell =
            |method: &str| server.receive(Notification::new(format!("textDocument/{method}"), &params).into());
        if !std::mem::replace(&mut is_open[at], action != "close") {
            tell("didOpen");
        }
        match action {
            "edit" => tell("didChange"),
            "close" => tell("didClose"),
            "work" => server.work(Vec::clear),
            _ => ask(&mut server, &format!("textDocument/{action}"), params.clone()),
        }
    }
    for _ in 0..100 {
        if server.has_work() {
            server.work(Vec::clear);
        }
    }
    assert!(!server.has_work(), "the check never ends");
}

fn ask(server: &mut Server, method: &str, params: Json) {
    server.outbox.clear();
    server.receive(Request::new(1.into(), method.to_owned(), params).into());
    let [Message::Response(response)] = &server.outbox[..] else { panic!("`{method}` did not get one answer") };
    if let Err(error) = &response.response_result {
        let allowed = [ErrorCode::MethodNotFound as i32, ErrorCode::RequestFailed as i32];
        assert!(allowed.contains(&error.code) && !error.message.is_empty(), "{method}: {error:?}");
    }
}
