//! The requests, a file for each group.

mod actions;
mod colours;
mod hints;
mod hover;
mod navigation;
mod values;

use std::sync::Arc;

pub use colours::COLOURS;
use lsp_server::ErrorCode;
use lsp_types::{Position, Range};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::client::Client;
use super::games::Games;
use super::parts::Part;
use super::snapshot::Snapshot;
use super::survey::Survey;
use super::uri::path_of;
use super::workspace::{Workspace, real};
use super::{completion, rename};

pub struct Refusal(pub ErrorCode, pub String);

pub struct Asked<'a> {
    pub params: &'a Json,
    pub client: &'a Client,
    pub workspace: &'a Workspace,
    pub games: &'a mut Games,
}

/// The file that a request is about, in its game.
pub struct Subject<'a> {
    pub workspace: &'a Workspace,
    pub part: Part,
    pub snapshot: Arc<Snapshot>,
}

impl Subject<'_> {
    pub fn survey(&self) -> Arc<Survey> {
        match self.workspace.documents.contains_key(&self.part.path) {
            true => self.snapshot.survey_of_open(&self.part),
            false => Arc::new(self.snapshot.survey(&self.part, None)),
        }
    }

    pub fn offset(&self, position: Position) -> usize {
        self.workspace.offset(&self.part.path, &self.part.file, position)
    }

    pub fn range(&self, range: &std::ops::Range<usize>) -> Range {
        self.workspace.range(&self.part.path, &self.part.file, range)
    }
}

impl<'a> Asked<'a> {
    fn param<T: DeserializeOwned>(&self, pointer: &str) -> Result<T, Refusal> {
        let given = self.params.pointer(pointer).cloned().unwrap_or_default();
        serde_json::from_value(given).map_err(|error| Refusal(ErrorCode::InvalidParams, format!("{pointer}: {error}")))
    }

    /// `None` for a file that is no part of a game. The snapshot may be an older one if `names_suffice`.
    fn subject(&mut self, uri: &str, names_suffice: bool) -> Option<Subject<'a>> {
        let (workspace, path) = (self.workspace, real(&path_of(uri)?));
        let folder = workspace.game_of(&path)?;
        let part = Part::new(&folder, &path, || workspace.file(&path))?;
        let snapshot = match (self.games.all.contains_key(&folder), names_suffice) {
            (true, true) => self.games.fullest(&folder, workspace),
            (true, false) => self.games.snapshot(&folder, workspace),
            (false, _) => super::games::load(&workspace.lineage(&folder, &workspace.sources()), workspace),
        };
        Some(Subject { workspace, part, snapshot: snapshot? })
    }
}

/// The requests that follow `textDocument/`. The fuzzer's seeds take them in this order.
pub const ABOUT_A_FILE: [&str; 10] = [
    "completion",
    "hover",
    "inlayHint",
    "definition",
    "references",
    "documentSymbol",
    "semanticTokens/full",
    "codeAction",
    "prepareRename",
    "rename",
];

pub fn answer(method: &str, mut asked: Asked) -> Result<Json, Refusal> {
    if method == "workspace/symbol" {
        let query: String = asked.param("/query")?;
        return Ok(json!(navigation::search(&mut asked, &query)));
    }
    let Some(method) = method.strip_prefix("textDocument/").filter(|method| ABOUT_A_FILE.contains(method)) else {
        return Err(Refusal(ErrorCode::MethodNotFound, format!("Rulesmith does not answer `{method}`")));
    };
    let uri: String = asked.param("/textDocument/uri")?;
    // It needs only the problems that were found, and so waits for no load.
    if method == "codeAction" {
        return Ok(json!(actions::quick_fixes(&asked, &uri, asked.param("/range")?)));
    }
    let Some(subject) = asked.subject(&uri, method == "completion") else { return Ok(Json::Null) };
    let failed = |why: String| Refusal(ErrorCode::RequestFailed, why);
    let cursor = asked.param("/position").map(|position| subject.offset(position));
    Ok(match method {
        "completion" => {
            let is_triggered = asked.params["context"]["triggerCharacter"].is_string();
            json!(completion::complete(&subject, cursor?, is_triggered))
        }
        "hover" => json!(hover::hover(&subject, cursor?, asked.client.shows_markdown)),
        "inlayHint" => json!(hints::hints(&subject, asked.param("/range")?)),
        "definition" => json!(navigation::definitions(&mut asked, &subject, cursor?)),
        "references" => {
            let with_definition = asked.param("/context/includeDeclaration").unwrap_or(true);
            json!(navigation::references(&mut asked, &subject, cursor?, with_definition))
        }
        "documentSymbol" => json!(navigation::symbols(&subject)),
        "semanticTokens/full" => json!({"data": colours::colours(&subject)}),
        "prepareRename" => json!(rename::prepare(&subject, cursor?).map_err(failed)?),
        _ => {
            let name: String = asked.param("/newName")?;
            rename::rename(&asked, &subject, cursor?, name.trim()).map_err(failed)?
        }
    })
}
