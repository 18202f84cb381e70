import * as vscode from "vscode";
import { hostDocuments } from "./client";
import { detectLanguage, hasBorrowedSuffix, mayBeginShader, mayEmbedShader, OWN_LANGUAGES } from "./languages";
import type { Server } from "./server";

/** Gives shaders and dumps with borrowed suffixes their language, and starts the server for the first that opens. */
export function watchDocuments(server: Server): vscode.Disposable {
  // A document is claimed once, so that the user can change its language back. A reopened file is a new document.
  const claimed = new WeakSet<vscode.TextDocument>();

  function claim(document: vscode.TextDocument, changed?: vscode.Range): void {
    if (OWN_LANGUAGES.includes(document.languageId)) {
      claimed.add(document);
    }
    if (
      !claimed.has(document) &&
      document.uri.scheme !== "output" &&
      hasBorrowedSuffix(document.fileName) &&
      vscode.workspace.getConfiguration("glslflow", document).get("detectLanguage") &&
      (!changed || detectLanguage(document.fileName, document.getText(changed), true))
    ) {
      const language = detectLanguage(document.fileName, document.getText());
      if (language) {
        claimed.add(document);
        void vscode.languages.setTextDocumentLanguage(document, language);
      }
    }
  }

  /** After an edit only its lines are read, so a keystroke in a large file stays cheap. */
  function examine(document: vscode.TextDocument, changed?: vscode.Range): void {
    claim(document, changed);
    if (
      !server.isWanted &&
      (OWN_LANGUAGES.includes(document.languageId) ||
        document.uri.path.endsWith("/glslflow.json") ||
        (vscode.languages.match(hostDocuments, document) &&
          (!changed || mayBeginShader(document.getText(changed))) &&
          mayEmbedShader(document.getText())))
    ) {
      void server.start();
    }
  }

  for (const document of vscode.workspace.textDocuments) {
    examine(document);
  }
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument((document) => {
      examine(document);
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      // Changes come last first, and each moves the lines of those after it.
      let shift = 0;
      for (const { range, text } of [...contentChanges].reverse()) {
        const [first, added] = [Math.max(0, range.start.line + shift), text.split("\n").length - 1];
        examine(document, new vscode.Range(first, 0, first + added + 1, 0));
        shift += added - (range.end.line - range.start.line);
      }
    }),
  );
}
