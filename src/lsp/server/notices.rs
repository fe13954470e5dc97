//! What the editor tells without asking: changes to its documents, its folders and the disk.

use std::path::{Path, PathBuf};

use lsp_types::TextDocumentContentChangeEvent;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::Server;
use crate::lsp::documents::Document;
use crate::source::{could_be_source, is_game};

impl Server {
    /// One that cannot be read, or is none of ours, is passed over.
    pub(super) fn heed(&mut self, method: &str, params: &Json) {
        let changed = match method {
            "initialized" => Some(self.begin()),
            "workspace/didChangeWorkspaceFolders" => Some(self.change_folders(&params["event"])),
            "workspace/didChangeWatchedFiles" => self.change_disk(&params["changes"]),
            _ => self.change_document(method, params).map(|path| vec![path]),
        };
        let Some(changed) = changed else { return };
        self.games.gather(&self.found, &self.workspace);
        for path in changed {
            self.games.touch(&path);
        }
        self.is_unsettled = true;
    }

    /// Of a list of things that each have a `uri`.
    pub(super) fn paths_in(&mut self, list: &Json) -> Vec<PathBuf> {
        let uris = list.as_array().into_iter().flatten().filter_map(|item| item["uri"].as_str());
        uris.filter_map(|uri| self.workspace.meet(uri)).collect()
    }

    fn begin(&mut self) -> Vec<PathBuf> {
        if self.client.watches_files {
            let (method, watchers) = ("workspace/didChangeWatchedFiles", json!([{"globPattern": "**/*"}]));
            let watch = json!({"id": "sources", "method": method, "registerOptions": {"watchers": watchers}});
            self.ask("client/registerCapability", json!({"registrations": [watch]}));
        }
        self.found = self.workspace.find_games();
        vec![]
    }

    fn change_folders(&mut self, event: &Json) -> Vec<PathBuf> {
        let (added, removed) = (self.paths_in(&event["added"]), self.paths_in(&event["removed"]));
        self.workspace.roots.retain(|root| !removed.contains(root));
        self.workspace.roots.extend(added);
        self.found = self.workspace.find_games();
        vec![]
    }

    fn change_disk(&mut self, changes: &Json) -> Option<Vec<PathBuf>> {
        let mut changed = self.paths_in(changes);
        let is_settings = |path: &PathBuf| path.ends_with("game.yaml") || path.ends_with("game.yml");
        let brings_games = changed.iter().any(|path| is_settings(path) || is_game(path));
        if brings_games {
            self.found = self.workspace.find_games();
        }
        changed.retain(|path| self.is_read(path));
        (brings_games || !changed.is_empty()).then_some(changed)
    }

    /// Whether some game may read it from the disk. An open file is read from the editor.
    fn is_read(&self, path: &Path) -> bool {
        let is_in = |game: &PathBuf| game.starts_with(path) || path.strip_prefix(game).is_ok_and(could_be_source);
        !self.workspace.documents.contains_key(path) && self.games.all.keys().any(is_in)
    }

    fn change_document(&mut self, method: &str, params: &Json) -> Option<PathBuf> {
        let given = &params["textDocument"];
        let (uri, version) = (given["uri"].as_str()?, given["version"].as_i64().unwrap_or_default() as i32);
        let path = self.workspace.meet(uri)?;
        match method {
            "textDocument/didOpen" => {
                let document = Document { uri: uri.to_owned(), version, typed: given["text"].as_str()?.to_owned() };
                self.workspace.documents.insert(path.clone(), document);
                self.published.awaiting.insert(path.clone());
            }
            "textDocument/didChange" => {
                let changes = Vec::<TextDocumentContentChangeEvent>::deserialize(&params["contentChanges"]).ok()?;
                let document = self.workspace.documents.get_mut(&path)?;
                for change in changes {
                    document.apply(change, self.workspace.encoding);
                }
                document.version = version;
                self.published.awaiting.insert(path.clone());
            }
            "textDocument/didClose" => {
                self.workspace.documents.remove(&path);
            }
            // An editor that watches no files may have changed others too.
            "textDocument/didSave" if !self.client.watches_files => {}
            _ => return None,
        }
        Some(path)
    }
}
