//! What the editor can do, and what it is told that we can.

use serde_json::{Value as Json, json};

use super::answers::COLOURS;
use super::documents::Encoding;

#[derive(Default)]
pub struct Client {
    pub encoding: Encoding,
    pub watches_files: bool,
    pub refreshes_hints: bool,
    pub refreshes_colours: bool,
    pub shows_markdown: bool,
    /// Whether it takes edits that name the version of their document.
    pub takes_versioned_edits: bool,
    pub renames_files: bool,
}

impl Client {
    pub fn of(capabilities: &Json) -> Self {
        let can = |path: &str| capabilities.pointer(path) == Some(&Json::Bool(true));
        let words = |path: &str| capabilities.pointer(path).and_then(Json::as_array).into_iter().flatten();
        let lists = |path: &str, word: &str| words(path).any(|listed| listed == word);
        let offered = words("/general/positionEncodings").find_map(|name| Encoding::named(name.as_str()?));
        Client {
            encoding: offered.unwrap_or_default(),
            watches_files: can("/workspace/didChangeWatchedFiles/dynamicRegistration"),
            refreshes_hints: can("/workspace/inlayHint/refreshSupport"),
            refreshes_colours: can("/workspace/semanticTokens/refreshSupport"),
            shows_markdown: lists("/textDocument/hover/contentFormat", "markdown"),
            takes_versioned_edits: can("/workspace/workspaceEdit/documentChanges"),
            renames_files: lists("/workspace/workspaceEdit/resourceOperations", "rename"),
        }
    }

    pub fn greeting(&self) -> Json {
        let capabilities = json!({
            "positionEncoding": self.encoding.name(),
            "textDocumentSync": {"openClose": true, "change": lsp_types::TextDocumentSyncKind::INCREMENTAL, "save": true},
            "completionProvider": {"triggerCharacters": [".", "[", "/", "#", "\""]},
            "hoverProvider": true,
            "inlayHintProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "documentSymbolProvider": true,
            "workspaceSymbolProvider": true,
            "renameProvider": {"prepareProvider": true},
            "codeActionProvider": {"codeActionKinds": ["quickfix"]},
            "semanticTokensProvider": {"legend": {"tokenTypes": COLOURS, "tokenModifiers": []}, "full": true},
            "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
        });
        json!({"capabilities": capabilities, "serverInfo": {"name": "rulesmith", "version": env!("CARGO_PKG_VERSION")}})
    }
}
