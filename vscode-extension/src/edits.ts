// Commands that ask the server alone, where the editor's own would also run a host language's tools.

import * as vscode from "vscode";
import {
  CodeActionKind,
  CodeActionRequest,
  CodeActionResolveRequest,
  Command,
  DocumentFormattingRequest,
} from "vscode-languageclient";
import type { Server } from "./server";

export async function fixAll(server: Server): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const client = await server.require();
  if (!document || !client) {
    return;
  }
  const version = document.version;
  const actions = await client.sendRequest(CodeActionRequest.type, {
    textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
    range: { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } },
    context: { diagnostics: [], only: [CodeActionKind.SourceFixAll] },
  });
  const action = actions?.[0];
  const edit =
    action && !Command.is(action)
      ? (action.edit ?? (await client.sendRequest(CodeActionResolveRequest.type, action)).edit)
      : undefined;
  const change = await client.protocol2CodeConverter.asWorkspaceEdit(edit);
  if (!change?.size) {
    vscode.window.setStatusBarMessage("glslflow: no dead code to remove", 4000);
  } else if (version === document.version) {
    await vscode.workspace.applyEdit(change);
  }
}

export async function formatEmbedded(server: Server): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const client = await server.require();
  if (!editor || !client) {
    return;
  }
  const { document, options } = editor;
  const version = document.version;
  const edits = await client.sendRequest(DocumentFormattingRequest.type, {
    textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
    options: { tabSize: Number(options.tabSize), insertSpaces: Boolean(options.insertSpaces) },
  });
  const change = new vscode.WorkspaceEdit();
  change.set(document.uri, await client.protocol2CodeConverter.asTextEdits(edits ?? []));
  if (version === document.version) {
    await vscode.workspace.applyEdit(change);
  }
}
