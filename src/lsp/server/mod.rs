//! Takes in the editor's messages, and leaves its own in an outbox.

mod notices;

use std::path::PathBuf;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::DiagnosticSeverity;
use serde_json::{Value as Json, json};

use super::answers::{self, Asked, Refusal};
use super::client::Client;
use super::games::Games;
use super::problems::Published;
use super::workspace::Workspace;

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

    /// Takes one step of checking. `send` empties the outbox of what should not wait for the end of that step.
    pub fn work(&mut self, send: impl FnOnce(&mut Vec<Message>) + Send) {
        let due = self.games.next_to_check().cloned();
        self.is_unsettled = due.is_some();
        if let Some(folder) = &due {
            self.games.advance(folder, &self.workspace, |games| {
                self.published.update(games, &self.workspace, &mut self.outbox);
                send(&mut self.outbox);
            });
        }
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
            Message::Notification(notice) if self.phase == Phase::Serving => self.heed(&notice.method, &notice.params),
            _ => {}
        }
    }

    fn answer(&mut self, method: &str, params: &Json) -> Result<Json, Refusal> {
        match (self.phase, method) {
            (Phase::Starting, "initialize") => {
                (self.phase, self.client) = (Phase::Serving, Client::of(&params["capabilities"]));
                self.workspace.encoding = self.client.encoding;
                self.workspace.roots = self.paths_in(&params["workspaceFolders"]);
                if self.workspace.roots.is_empty() {
                    self.workspace.roots = self.paths_in(&json!([{"uri": params["rootUri"]}]));
                }
                Ok(self.client.greeting())
            }
            (Phase::Starting, _) => Err(Refusal(ErrorCode::ServerNotInitialized, "`initialize` comes first".into())),
            (Phase::ShutDown, _) | (_, "initialize") => {
                Err(Refusal(ErrorCode::InvalidRequest, "the server has started already, or has shut down".into()))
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
}
