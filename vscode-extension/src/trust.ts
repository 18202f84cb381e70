import * as vscode from "vscode";
import { allDocuments } from "./client";

const TITLE = "Trust this folder";

/** Offers to trust the folder on each finding whose message asks for that. */
export function offerTrust(): vscode.Disposable {
  return vscode.languages.registerCodeActionsProvider(
    allDocuments,
    {
      provideCodeActions(_document, _range, { diagnostics }) {
        const action = new vscode.CodeAction(TITLE, vscode.CodeActionKind.QuickFix);
        action.command = { command: "workbench.trust.manage", title: TITLE };
        action.diagnostics = diagnostics.filter(
          ({ source, message }) => source === "glslflow" && message.toLowerCase().includes(TITLE.toLowerCase()),
        );
        return action.diagnostics.length ? [action] : undefined;
      },
    },
    { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
  );
}
