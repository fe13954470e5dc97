//! An editor, as far as tests need one: it runs `rulesmith lsp` and speaks the protocol to it.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value as Json, json};

use crate::support::Project;

/// Marks the cursor in a piece of text.
pub const CURSOR: char = '‸';

pub struct Editor<'p> {
    project: &'p Project,
    server: Child,
    messages: Receiver<Json>,
    /// The open files' texts and versions, by path in the project.
    buffers: BTreeMap<String, (String, i64)>,
    /// As last published, by address.
    published: BTreeMap<String, Vec<Json>>,
    pub greeting: Json,
}

fn read_message(input: &mut impl BufRead) -> Option<Json> {
    let header: Vec<String> =
        input.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let mut body = vec![0; header.first()?.strip_prefix("Content-Length: ").unwrap().parse().unwrap()];
    input.read_exact(&mut body).ok()?;
    Some(serde_json::from_slice(&body).unwrap())
}

fn uri_of(path: &Path) -> String {
    let path = path.to_str().unwrap().replace('\\', "/");
    let escaped = path.trim_start_matches('/').bytes().map(|byte| match byte {
        _ if byte.is_ascii_alphanumeric() || b"/-._~:".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    });
    format!("file:///{}", escaped.collect::<String>())
}

/// In UTF-16.
fn position(text: &str, offset: usize) -> Json {
    let line = text[..offset].rsplit('\n').next().unwrap();
    json!({"line": text[..offset].matches('\n').count(), "character": line.encode_utf16().count()})
}

pub fn offset(text: &str, position: &Json) -> usize {
    let [line, column] = ["line", "character"].map(|key| position[key].as_u64().unwrap() as usize);
    let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
    let units: Vec<u16> = text[start..].encode_utf16().take(column).collect();
    start + String::from_utf16(&units).unwrap().len()
}

pub fn edited(text: &str, edits: &Json) -> String {
    let mut result = text.to_owned();
    for edit in edits.as_array().unwrap().iter().rev() {
        let range = offset(text, &edit["range"]["start"])..offset(text, &edit["range"]["end"]);
        result.replace_range(range, edit["newText"].as_str().unwrap());
    }
    result
}

impl<'p> Editor<'p> {
    /// With the project as its workspace.
    pub fn start(project: &'p Project) -> Self {
        let edits = json!({"documentChanges": true, "resourceOperations": ["rename"]});
        Editor::with(project, json!({"workspace": {"workspaceEdit": edits}}))
    }

    pub fn with(project: &'p Project, capabilities: Json) -> Self {
        let mut editor = Editor::unstarted(project);
        let start = json!({"rootUri": uri_of(&project.path("")), "capabilities": capabilities});
        editor.greeting = editor.request("initialize", start).unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn unstarted(project: &'p Project) -> Self {
        let mut server = project.command(&["lsp"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, messages)) = (BufReader::new(server.stdout.take().unwrap()), channel());
        std::thread::spawn(move || std::iter::from_fn(|| read_message(&mut output)).try_for_each(|it| sender.send(it)));
        Editor { project, server, messages, buffers: BTreeMap::new(), published: BTreeMap::new(), greeting: Json::Null }
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send_body(&mut self, body: &str) {
        self.send_bytes(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }

    pub fn receive(&mut self, wanted: impl Fn(&Json) -> bool) -> Json {
        loop {
            let message = self.messages.recv_timeout(Duration::from_secs(120)).expect("the server answers");
            if message["method"] == "textDocument/publishDiagnostics" {
                let params = &message["params"];
                let problems = params["diagnostics"].as_array().unwrap().clone();
                self.published.insert(params["uri"].as_str().unwrap().to_owned(), problems);
            }
            if wanted(&message) {
                return message;
            }
        }
    }

    /// `Err` is the response's error.
    pub fn request(&mut self, method: &str, params: Json) -> Result<Json, Json> {
        self.send_body(&json!({"jsonrpc": "2.0", "id": "asked", "method": method, "params": params}).to_string());
        let response = self.receive(|message| message["id"] == "asked");
        response.get("result").cloned().ok_or_else(|| response["error"].clone())
    }

    pub fn tell(&mut self, method: &str, params: Json) {
        self.send_body(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    /// Tells of a change, and waits until it is checked.
    pub fn notify(&mut self, method: &str, params: Json) {
        self.tell(method, params);
        self.receive(|message| message["method"] == "$/rulesmith/checked");
    }

    /// Gives the exit status.
    pub fn wait(&mut self) -> i32 {
        self.server.wait().unwrap().code().unwrap()
    }

    pub fn uri(&self, file: &str) -> String {
        uri_of(&self.project.path(file))
    }

    fn file_of(&self, uri: &Json) -> String {
        let inside = uri.as_str().unwrap().strip_prefix(&self.uri("")).unwrap();
        percent_encoding::percent_decode_str(inside).decode_utf8().unwrap().into_owned()
    }

    /// As the editor shows it, so with no byte-order mark.
    pub fn text(&self, file: &str) -> String {
        let saved = || self.project.read(file).trim_start_matches('\u{feff}').to_owned();
        self.buffers.get(file).map_or_else(saved, |(text, _)| text.clone())
    }

    pub fn open(&mut self, file: &str, text: &str) {
        self.buffers.insert(file.to_owned(), (text.to_owned(), 1));
        let document = json!({"uri": self.uri(file), "languageId": "yaml", "version": 1, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": document}));
    }

    pub fn close(&mut self, file: &str) {
        self.buffers.remove(file);
        self.notify("textDocument/didClose", json!({"textDocument": {"uri": self.uri(file)}}));
    }

    /// Replaces the first `old`, without saving.
    pub fn change(&mut self, file: &str, old: &str, new: &str) {
        let text = self.text(file);
        if !self.buffers.contains_key(file) {
            self.open(file, &text);
        }
        let start = text.find(old).unwrap_or_else(|| panic!("{file} lacks {old:?}"));
        let range = json!({"start": position(&text, start), "end": position(&text, start + old.len())});
        let version = self.buffers[file].1 + 1;
        self.buffers.insert(file.to_owned(), (text.replacen(old, new, 1), version));
        let document = json!({"uri": self.uri(file), "version": version});
        let changes = json!([{"range": range, "text": new}]);
        self.notify("textDocument/didChange", json!({"textDocument": document, "contentChanges": changes}));
    }

    pub fn problems(&self, file: &str) -> Vec<Json> {
        self.published.get(&self.uri(file)).cloned().unwrap_or_default()
    }

    /// Each as `file: code at the text that it marks`.
    pub fn all_problems(&self) -> Vec<String> {
        let problems = self.published.iter().flat_map(|(uri, problems)| problems.iter().map(move |it| (uri, it)));
        let told = problems.map(|(uri, problem)| {
            let file = self.file_of(&uri.as_str().into());
            format!("{file}: {} at {}", problem["code"].as_str().unwrap(), self.covered(&file, &problem["range"]))
        });
        told.collect()
    }

    fn covered(&self, file: &str, range: &Json) -> String {
        let text = self.text(file);
        text[offset(&text, &range["start"])..offset(&text, &range["end"])].to_owned()
    }

    /// Asks about the place in `file` that `piece` marks. `params` may hold more.
    pub fn ask(&mut self, method: &str, file: &str, piece: &str, mut params: Json) -> Result<Json, Json> {
        let text = self.text(file);
        let start = text.find(&piece.replace(CURSOR, "")).unwrap_or_else(|| panic!("{file} lacks {piece:?}"));
        let cursor = position(&text, start + piece.find(CURSOR).unwrap_or(0));
        params["textDocument"] = json!({"uri": self.uri(file)});
        params["position"] = cursor;
        self.request(&format!("textDocument/{method}"), params)
    }

    /// Each as `file:line`.
    pub fn places(&self, locations: &Json) -> Vec<String> {
        let place =
            |it: &Json| format!("{}:{}", self.file_of(&it["uri"]), it["range"]["start"]["line"].as_u64().unwrap() + 1);
        locations.as_array().unwrap().iter().map(place).collect()
    }

    /// Renames what `piece` marks, and saves all that changes. `Err` is the reason for a refusal.
    pub fn rename(&mut self, file: &str, piece: &str, name: &str) -> Result<(), String> {
        let edit = self.ask("rename", file, piece, json!({"newName": name}));
        let edit = edit.map_err(|error| error["message"].as_str().unwrap().to_owned())?;
        let mut changed: Vec<PathBuf> = vec![];
        for step in edit["documentChanges"].as_array().unwrap() {
            if step["kind"] == "rename" {
                let [from, to] = ["oldUri", "newUri"].map(|key| self.project.path(&self.file_of(&step[key])));
                std::fs::rename(&from, &to).unwrap();
                changed.extend([from, to]);
            } else {
                let file = self.file_of(&step["textDocument"]["uri"]);
                self.project.write(&file, edited(&self.text(&file), &step["edits"]));
                changed.push(self.project.path(&file));
            }
        }
        let changes: Vec<Json> = changed.iter().map(|path| json!({"uri": uri_of(path), "type": 2})).collect();
        self.notify("workspace/didChangeWatchedFiles", json!({"changes": changes}));
        Ok(())
    }
}

impl Drop for Editor<'_> {
    fn drop(&mut self) {
        drop(self.server.kill());
        drop(self.server.wait());
    }
}
