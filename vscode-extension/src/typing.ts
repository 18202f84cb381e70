// In a shader, Enter accepts only a suggestion that the user has picked; Tab accepts any. No answer from the server
// could decide that in time, as it may come after the key. So key bindings in package.json do, on these context keys:
// `glslflow.cursorInShader`, and `glslflow.pickedSuggestion`, which the arrow keys and Ctrl+Space set.

import * as vscode from "vscode";
import { hostDocuments } from "./client";
import { inShaderRequest } from "./protocol";
import type { Server } from "./server";

export function watchTyping(server: Server): vscode.Disposable {
  const set = (key: string, value: boolean) => void vscode.commands.executeCommand("setContext", key, value);
  let asked = 0;

  async function locateCursor(): Promise<void> {
    const [editor, client, turn] = [vscode.window.activeTextEditor, server.running, ++asked];
    let isInShader = false;
    if (editor && client && vscode.languages.match(hostDocuments, editor.document)) {
      const { document, selection } = editor;
      const params = client.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
      isInShader = await client.sendRequest(inShaderRequest, params);
    }
    if (turn === asked) {
      set("glslflow.cursorInShader", isInShader);
      client?.followCursor(isInShader);
    }
  }

  function moved(): void {
    if (server.isWanted) {
      set("glslflow.pickedSuggestion", false);
      locateCursor().catch(() => undefined);
    }
  }

  return vscode.Disposable.from(
    server.onDidChange(() => void locateCursor().catch(() => undefined)),
    vscode.window.onDidChangeActiveTextEditor(moved),
    vscode.window.onDidChangeTextEditorSelection(moved),
  );
}
