// Starts `rulesmith lsp`, which does all the work, and shows in the status bar what its last check found.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {vscode.ExtensionContext} context @param {vscode.StatusBarItem} status */
async function start(context, status) {
  await deactivate();
  status.hide();
  const command = vscode.workspace.getConfiguration("rulesmith").get("path") || "rulesmith";
  // Windows looks for a program in the current folder first, so that must not be a game's.
  const server = { command, args: ["lsp"], options: { cwd: context.extensionPath } };
  const documentSelector = [{ scheme: "file", pattern: "**/*.{yaml,yml,md,csv,tsv,html,po}" }];
  client = new LanguageClient("rulesmith", "Rulesmith", server, { documentSelector });
  client.onNotification("$/rulesmith/checked", (/** @type {{errors: number, warnings: number}} */ { errors, warnings }) => {
    status.text = `$(${errors ? "error" : warnings ? "warning" : "check"}) Rulesmith`;
    status.tooltip = `${counted(errors, "error")}, ${counted(warnings, "warning")}`;
    status.show();
  });
  try {
    await client.start();
  } catch {
    const message = `Could not start "${command} lsp". Install Rulesmith, or give its whole path in the settings.`;
    vscode.window.showErrorMessage(message, "Open Settings").then((choice) => {
      if (choice) vscode.commands.executeCommand("workbench.action.openSettings", "rulesmith.path");
    });
  }
}

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const status = vscode.window.createStatusBarItem(vscode.StatusBarAlignment.Left);
  status.command = "workbench.actions.view.problems";
  let started = Promise.resolve();
  const restart = () => (started = started.then(() => start(context, status)));
  context.subscriptions.push(
    status,
    vscode.commands.registerCommand("rulesmith.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("rulesmith.path") && restart()),
  );
  return restart();
}

async function deactivate() {
  if (client?.isRunning()) await client.stop();
  client = undefined;
}

module.exports = { activate, deactivate };
