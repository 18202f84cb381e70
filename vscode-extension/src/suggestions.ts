// Inside a shader in another language's file, VS Code also asks Emmet and its list of the document's words.

import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { inShaderRequest } from "./protocol";

/** VS Code matches no more than 128 characters of an item. */
const MOST_MATCHED = 64;

type Answer = vscode.CompletionList | vscode.CompletionItem[] | null | undefined;

export const EMMET_LANGUAGES = ["html", "vue", "svelte", "javascriptreact", "typescriptreact"];

/** Emmet is asked after these too, so the server's provider must be. */
export const EMMET_TRIGGERS = "0123456789*]>".split("");

/** Code that Emmet would expand, such as `b*2` or `a[0]`. */
const ABBREVIATION = /[A-Za-z][\w.]*([*+>^/-][\w.*+>^/-]*|\[\w*\])$/;
const NAME = /\b[A-Za-z_]\w*$/;

/**
 * Whether typing has gone on past the word at a place. VS Code would keep the items that come for it, and ask only the
 * other providers about the next word.
 */
export function hasLeftWord(document: vscode.TextDocument, position: vscode.Position): boolean {
  const editor = vscode.window.activeTextEditor;
  const cursor = editor?.document === document ? editor.selection.active : position;
  return cursor.isAfter(position) && /\W/.test(document.getText(new vscode.Range(position, cursor)));
}

/** Makes the server's items come first inside a shader, and keeps the others from standing in when it has none. */
export async function outrankOtherProviders(
  client: LanguageClient,
  document: vscode.TextDocument,
  position: vscode.Position,
  trigger: string | undefined,
  ask: () => vscode.ProviderResult<Answer>,
): Promise<Answer> {
  const line = document.lineAt(position).text.slice(0, position.character);
  const tail = line.slice(-MOST_MATCHED);
  const answer = EMMET_TRIGGERS.includes(trigger ?? "") && !NAME.test(tail) ? undefined : await ask();
  const items = Array.isArray(answer) ? answer : (answer?.items ?? []);
  if (!items.length) {
    const word = (NAME.exec(tail) ??
      (EMMET_LANGUAGES.includes(document.languageId) ? ABBREVIATION.exec(tail) : null))?.[0];
    const params = client.code2ProtocolConverter.asTextDocumentPositionParams(document, position);
    if (!word || !(await client.sendRequest(inShaderRequest, params))) {
      return answer;
    }
    // Accepting this one changes nothing.
    const typed = new vscode.CompletionItem(word, vscode.CompletionItemKind.Text);
    typed.range = new vscode.Range(position.translate(0, -word.length), position);
    typed.sortText = "!";
    items.push(typed);
  }
  // The longest match ranks first, and Emmet matches all of `a*p.x`. So each item is made to match as much.
  const start = line.length - (/\S*$/.exec(tail)?.[0].length ?? 0);
  for (const item of items) {
    if (item.range instanceof vscode.Range && start < item.range.start.character) {
      const before = line.slice(start, item.range.start.character);
      const label = typeof item.label === "string" ? item.label : item.label.label;
      const text = item.insertText ?? label;
      item.range = item.range.with(position.with({ character: start }));
      item.filterText = before + label;
      item.insertText =
        typeof text === "string"
          ? before + text
          : new vscode.SnippetString(new vscode.SnippetString().appendText(before).value + text.value);
    }
  }
  return new vscode.CompletionList(items, true);
}
