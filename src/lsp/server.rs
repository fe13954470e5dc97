//! Takes in the editor's messages, and leaves its own in an outbox.

use std::path::{Path, PathBuf};

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::{DiagnosticSeverity, TextDocumentContentChangeEvent};
use serde_json::{Value as Json, json};

use super::answers::{self, Asked, Refusal};
use super::client::Client;
use super::documents::Document;
use super::games::Games;
use super::problems::Published;
use super::workspace::Workspace;
use crate::source::could_be_source;

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Starting,
    Serving,
    ShutDown,
}

#[derive(Default)]
pub struct Server {
    pub outbox: Vec<Message>,
    phase: Phase,
    client: Client,
    workspace: Workspace,
    /// The games in the editor's folders.
    found: Vec<PathBuf>,
    games: Games,
    published: Published,
    /// Whether something has changed since the editor was told that all is checked.
    is_unsettled: bool,
    requests_sent: i32,
}

impl Server {
    pub fn is_shut_down(&self) -> bool {
        self.phase == Phase::ShutDown
    }

    pub fn has_work(&self) -> bool {
        self.is_unsettled && self.phase == Phase::Serving
    }

    /// Takes one step of checking.
    pub fn work(&mut self) {
        let due = self.games.next_to_check().cloned();
        self.is_unsettled = due.is_some();
        due.iter().for_each(|folder| self.games.advance(folder, &self.workspace));
        self.published.update(&self.games, &self.workspace, &mut self.outbox);
        if due.is_some() {
            return;
        }
        if self.client.refreshes_hints {
            self.ask("workspace/inlayHint/refresh", Json::Null);
        }
        if self.client.refreshes_colours {
            self.ask("workspace/semanticTokens/refresh", Json::Null);
        }
        let [errors, warnings] =
            [DiagnosticSeverity::ERROR, DiagnosticSeverity::WARNING].map(|it| self.published.count(it));
        let counts = json!({"games": self.games.all.len(), "errors": errors, "warnings": warnings});
        self.outbox.push(Notification::new("$/rulesmith/checked".to_owned(), counts).into());
    }

    fn ask(&mut self, method: &str, params: Json) {
        self.requests_sent = self.requests_sent.wrapping_add(1);
        self.outbox.push(Request::new(self.requests_sent.into(), method.to_owned(), params).into());
    }

    pub fn receive(&mut self, message: Message) {
        match message {
            Message::Request(Request { id, method, params }) => {
                let response = match self.answer(&method, &params) {
                    Ok(result) => Response::new_ok(id, result),
                    Err(Refusal(code, why)) => Response::new_err(id, code as i32, why),
                };
                self.outbox.push(response.into());
            }
            Message::Notification(notice) if self.phase == Phase::Serving => {
                _ = self.heed(&notice.method, notice.params)
            }
            _ => {}
        }
    }

    fn answer(&mut self, method: &str, params: &Json) -> Result<Json, Refusal> {
        match (self.phase, method) {
            (Phase::Starting, "initialize") => {
                (self.phase, self.client) = (Phase::Serving, Client::of(&params["capabilities"]));
                self.workspace.encoding = self.client.encoding;
                let folders = params["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
                let uris = folders.chain([&params["rootUri"]]).filter_map(Json::as_str);
                self.workspace.roots = uris.filter_map(|uri| self.workspace.meet(uri)).collect();
                self.workspace.roots.sort();
                self.workspace.roots.dedup();
                Ok(self.client.greeting())
            }
            (Phase::Starting, _) => Err(Refusal(ErrorCode::ServerNotInitialized, "`initialize` comes first".into())),
            (Phase::ShutDown, _) | (_, "initialize") => {
                Err(Refusal(ErrorCode::InvalidRequest, "it is too late for that".into()))
            }
            (_, "shutdown") => {
                self.phase = Phase::ShutDown;
                Ok(Json::Null)
            }
            _ => {
                let Server { client, workspace, games, .. } = self;
                answers::answer(method, Asked { params, client, workspace, games })
            }
        }
    }

    /// `None` if it could not be read, or is none of ours.
    fn heed(&mut self, method: &str, mut params: Json) -> Option<()> {
        let uri = params["textDocument"]["uri"].as_str().unwrap_or_default().to_owned();
        let version = params["textDocument"]["version"].as_i64().unwrap_or_default() as i32;
        let mut changed: Vec<PathBuf> = self.workspace.meet(&uri).into_iter().collect();
        match (method, changed.first().cloned()) {
            ("textDocument/didOpen", Some(path)) => {
                let typed = params["textDocument"]["text"].as_str()?.to_owned();
                self.workspace.documents.insert(path.clone(), Document { uri, version, typed });
                self.published.awaiting.insert(path);
            }
            ("textDocument/didChange", Some(path)) => {
                let changes: Vec<TextDocumentContentChangeEvent> =
                    serde_json::from_value(params.get_mut("contentChanges")?.take()).ok()?;
                let document = self.workspace.documents.get_mut(&path)?;
                changes.into_iter().for_each(|change| document.apply(change, self.workspace.encoding));
                document.version = version;
                self.published.awaiting.insert(path);
            }
            ("textDocument/didClose", Some(path)) => drop(self.workspace.documents.remove(&path)),
            // An editor that watches no files may have changed others too.
            ("textDocument/didSave", Some(_)) if !self.client.watches_files => {}
            ("workspace/didChangeWatchedFiles", _) => {
                let uris = params["changes"].as_array()?.iter().filter_map(|change| change["uri"].as_str());
                changed = uris.filter_map(|uri| self.workspace.meet(uri)).collect();
                changed.retain(|path| self.could_matter(path));
                if changed.iter().any(|path| path.is_dir() || path.file_stem().is_some_and(|stem| stem == "game")) {
                    self.found = self.workspace.find_games();
                }
            }
            ("workspace/didChangeWorkspaceFolders", _) => {
                let [added, removed] = ["added", "removed"].map(|key| {
                    let uris =
                        params["event"][key].as_array().into_iter().flatten().filter_map(|it| it["uri"].as_str());
                    uris.filter_map(|uri| self.workspace.meet(uri)).collect::<Vec<_>>()
                });
                self.workspace.roots.retain(|root| !removed.contains(root));
                self.workspace.roots.extend(added);
                self.found = self.workspace.find_games();
            }
            ("initialized", _) => {
                self.found = self.workspace.find_games();
                if self.client.watches_files {
                    let (method, watchers) = ("workspace/didChangeWatchedFiles", json!([{"globPattern": "**/*"}]));
                    let watch = json!({"id": "sources", "method": method, "registerOptions": {"watchers": watchers}});
                    self.ask("client/registerCapability", json!({"registrations": [watch]}));
                }
            }
            _ => return None,
        }
        self.games.gather(&self.found, &self.workspace);
        changed.iter().for_each(|path| self.games.touch(path));
        self.is_unsettled = true;
        Some(())
    }

    /// Whether a change on the disk may change a game. An open file is read from the editor.
    fn could_matter(&self, path: &Path) -> bool {
        let game = path.ancestors().find(|folder| self.games.all.contains_key(*folder));
        let inside = game.and_then(|folder| path.strip_prefix(folder).ok());
        !self.workspace.documents.contains_key(path)
            && inside.is_none_or(|inside| inside.as_os_str().is_empty() || could_be_source(inside))
    }
}
