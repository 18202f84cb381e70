import * as vscode from "vscode";
import { detectLanguage, HOST_LANGUAGES, mayEmbedShader, OWN_LANGUAGES } from "./languages";
import type { Server } from "./server";

const LINES_TO_DETECT = 2000;

/** Gives shaders and dumps with borrowed suffixes their language, and starts the server for the first that opens. */
export function watchDocuments(server: Server): vscode.Disposable {
  // Each file is judged once, so that the user can change its language back.
  const judged = new Set<string>();

  function opened(document: vscode.TextDocument): void {
    const uri = document.uri.toString();
    if (!judged.has(uri) && vscode.workspace.getConfiguration("glslflow", document).get("detectLanguage")) {
      judged.add(uri);
      const language = detectLanguage(document.fileName, document.getText(lines(0, LINES_TO_DETECT)));
      if (language && !OWN_LANGUAGES.includes(document.languageId)) {
        void vscode.languages.setTextDocumentLanguage(document, language);
      }
    }
    startIfNeeded(document);
  }

  function startIfNeeded(document: vscode.TextDocument, changed?: vscode.Range): void {
    if (server.isWanted) {
      return;
    }
    if (
      OWN_LANGUAGES.includes(document.languageId) ||
      document.uri.path.endsWith("/glslflow.json") ||
      (HOST_LANGUAGES.includes(document.languageId) && mayEmbedShader(document.getText(changed)))
    ) {
      void server.start();
    }
  }

  vscode.workspace.textDocuments.forEach(opened);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(opened),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      for (const { range, text } of contentChanges) {
        startIfNeeded(document, lines(range.start.line, text.split("\n").length));
      }
    }),
  );
}

function lines(first: number, count: number): vscode.Range {
  return new vscode.Range(first, 0, first + count, 0);
}
