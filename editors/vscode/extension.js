// Starts `emobet lsp` for YAML files. The server tells which of them are emobet's.
const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

exports.activate = () => {
  const command = workspace.getConfiguration("emobet").get("path", "emobet");

  client = new LanguageClient("emobet", { command, args: ["lsp"] }, {
    documentSelector: [
      { language: "yaml", scheme: "file" },
      { language: "yaml", scheme: "untitled" },
    ],
    synchronize: { fileEvents: workspace.createFileSystemWatcher("**/*.{yaml,yml,json,csv}") },
  });
  return client.start();
};

exports.deactivate = () => client?.stop();
