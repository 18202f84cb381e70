import * as vscode from "vscode";
import type { Location, Range } from "vscode-languageclient";

export function rangeOf({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** Selects a place, in the editor that shows its document if there is one. */
export async function reveal({ uri, range }: Location, preserveFocus: boolean): Promise<void> {
  const target = vscode.Uri.parse(uri);
  const shown = vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === target.toString());
  const { start, end } = rangeOf(range);
  const editor = await vscode.window.showTextDocument(target, {
    viewColumn: shown?.viewColumn ?? vscode.ViewColumn.One,
    selection: new vscode.Range(start, end),
    preserveFocus,
  });
  editor.selection = new vscode.Selection(end, start);
}
