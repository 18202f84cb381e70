import * as vscode from "vscode";
import { nameAtCursor } from "../context";
import type { Server } from "../server";
import { PreviewPanel } from "./panel";
import type { View } from "./protocol";

const VIEW_TYPE = "glslflow.preview";

/** The commands that open the preview. There is one at a time, as the code has room for the values of one pixel. */
export class Previews {
  open: PreviewPanel | undefined;
  private readonly parts: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly root: vscode.Uri,
  ) {
    const command = (name: string, view?: View) =>
      vscode.commands.registerCommand(`glslflow.${name}`, (clicked: unknown) =>
        this.show(this.shaderFor(clicked), view),
      );
    this.parts = vscode.Disposable.from(
      command("preview"),
      command("findNan", { view: "nan" }),
      command("showHeatMap", { view: "heat" }),
      command("showPhonePrecision", { view: "precision" }),
      vscode.commands.registerCommand("glslflow.showExpression", () => this.showExpression()),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel, state: { uri?: string } | undefined) => {
          if (state?.uri && !this.open) {
            this.adopt(panel, vscode.Uri.parse(state.uri));
          } else {
            panel.dispose();
          }
          return Promise.resolve();
        },
      }),
    );
  }

  /** What a command is about: the file whose button was clicked, else the active editor's, else the preview's. */
  shaderFor(clicked: unknown): vscode.Uri | undefined {
    return clicked instanceof vscode.Uri
      ? clicked
      : (vscode.window.activeTextEditor?.document.uri ?? this.open?.shader);
  }

  dispose(): void {
    this.parts.dispose();
  }

  private async show(shader: vscode.Uri | undefined, view?: View): Promise<void> {
    if (shader) {
      const pass = await nameAtCursor(this.server, shader);
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      (this.open ?? this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, "Preview", place), shader)).show(shader, {
        view,
        pass,
      });
    }
  }

  private adopt(panel: vscode.WebviewPanel, shader: vscode.Uri): PreviewPanel {
    panel.onDidDispose(() => (this.open = undefined));
    return (this.open = new PreviewPanel(this.server, this.root, panel, shader));
  }

  /** The selection, or else the name at the cursor with the fields that lead to it. */
  private async showExpression(): Promise<void> {
    if (!vscode.window.activeTextEditor) {
      return;
    }
    const { document, selection } = vscode.window.activeTextEditor;
    const word = document.getWordRangeAtPosition(selection.active, /[A-Za-z_]\w*/);
    const name = word && /[A-Za-z_][\w.]*$/.exec(document.lineAt(word.end).text.slice(0, word.end.character))?.[0];
    const expression =
      (selection.isEmpty ? name : document.getText(selection).trim()) ??
      (await vscode.window.showInputBox({ prompt: "An expression to draw, as it is after the cursor's line" }));
    if (expression) {
      const isWholeLine = !selection.isSingleLine && selection.end.character === 0;
      const line = selection.end.line - Number(isWholeLine);
      const column = isWholeLine ? document.lineAt(line).text.length : selection.end.character;
      await this.show(document.uri, { view: "expression", uri: document.uri.toString(), line, column, expression });
    }
  }
}
