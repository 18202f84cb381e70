// Inside a shader in another language's file, VS Code also asks Emmet and its list of the document's words.

import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { abbreviationAt, EMMET_LANGUAGES, EMMET_TRIGGERS } from "./emmet";
import { inShaderRequest } from "./protocol";

type Answer = vscode.CompletionList | vscode.CompletionItem[] | null | undefined;

/** Sorts before any label. */
const FIRST = " ";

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

/** Makes the server's best item come first inside a shader, and keeps the others from standing in when it has none. */
export async function outrankOtherProviders(
  client: LanguageClient,
  document: vscode.TextDocument,
  position: vscode.Position,
  trigger: string | undefined,
  ask: () => vscode.ProviderResult<Answer>,
): Promise<Answer> {
  const { text } = document.lineAt(position);
  const line = text.slice(0, position.character);
  const name = NAME.exec(line)?.[0] ?? "";
  const answer = EMMET_TRIGGERS.includes(trigger ?? "") && !name ? undefined : await ask();
  const items = Array.isArray(answer) ? answer : (answer?.items ?? []);
  const hasEmmet = EMMET_LANGUAGES.includes(document.languageId);
  const contested = hasEmmet ? endBeforeEachCursor(document, abbreviationAt(line, text.slice(line.length))) : "";
  const best = contested ? bestMatch(items, line) : undefined;
  if (best) {
    putFirst(best, line, contested);
  } else if (contested || (name && !items.length)) {
    const params = client.code2ProtocolConverter.asTextDocumentPositionParams(document, position);
    if (!items.length && !(await client.sendRequest(inShaderRequest, params))) {
      return answer;
    }
    items.push(unchanged(contested || name, position));
  }
  return items.length ? new vscode.CompletionList(items, true) : answer;
}

/** An item's text goes to every cursor, so it may replace only as much of a text's end as stands before each. */
function endBeforeEachCursor(document: vscode.TextDocument, text: string): string {
  const editor = vscode.window.activeTextEditor;
  let shared = text;
  for (const { active } of editor?.document === document ? editor.selections.slice(1) : []) {
    const before = document.lineAt(active).text.slice(0, active.character);
    while (!before.endsWith(shared)) {
      shared = shared.slice(1);
    }
  }
  return shared;
}

/** Where on its line the text that an item replaces starts. */
function startOf({ range }: vscode.CompletionItem): number | undefined {
  return range instanceof vscode.Range ? range.start.character : undefined;
}

function labelOf({ label }: vscode.CompletionItem): string {
  return typeof label === "string" ? label : label.label;
}

/** The item that is what was typed; else the first that starts with it, or has its letters. */
function bestMatch(items: vscode.CompletionItem[], line: string): vscode.CompletionItem | undefined {
  const first = (matches: (label: string, typed: string) => boolean) =>
    items.find((item) => matches(labelOf(item), line.slice(startOf(item))));
  return (
    first((label, typed) => label === typed) ??
    first((label, typed) => label.startsWith(typed)) ??
    first((label, typed) => hasLetters(label.toLowerCase(), typed.toLowerCase()))
  );
}

function hasLetters(label: string, letters: string): boolean {
  let next = 0;
  return letters.split("").every((letter) => (next = label.indexOf(letter, next) + 1) > 0);
}

/** VS Code ranks first the longest and most exact match, as Emmet's is. So the item is made to be all of that text. */
function putFirst(item: vscode.CompletionItem, line: string, contested: string): void {
  const before = line.slice(line.length - contested.length, startOf(item));
  if (item.range instanceof vscode.Range && before) {
    const text = item.insertText ?? labelOf(item);
    item.range = item.range.with(item.range.start.translate(0, -before.length));
    item.insertText =
      typeof text === "string"
        ? before + text
        : new vscode.SnippetString(new vscode.SnippetString().appendText(before).value + text.value);
  }
  item.filterText = line.slice(startOf(item));
  item.sortText = FIRST;
}

/** An item that comes first, and changes nothing when it is accepted. */
function unchanged(typed: string, position: vscode.Position): vscode.CompletionItem {
  const item = new vscode.CompletionItem(typed, vscode.CompletionItemKind.Text);
  item.range = new vscode.Range(position.translate(0, -typed.length), position);
  item.sortText = FIRST;
  return item;
}
