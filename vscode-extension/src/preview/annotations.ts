import * as vscode from "vscode";
import type { Server } from "../server";
import type { LineResult, Picture, PixelValues, TextPlace } from "./protocol";

/** The engine spells a URI in its own way. */
export function isSameUri(spelling: string, uri: vscode.Uri): boolean {
  return vscode.Uri.parse(spelling).toString() === uri.toString();
}

export function rangeAt({ line, column, endLine, endColumn }: TextPlace): vscode.Range {
  return new vscode.Range(line, column, endLine, endColumn);
}

/** What the preview shows in the code. The values themselves are the language server's inlay hints. */
export class Annotations {
  private values: PixelValues | undefined;
  private shares: Picture["shares"] = [];
  private readonly skipped = vscode.window.createTextEditorDecorationType({ opacity: "0.45" });
  private readonly swatch = vscode.window.createTextEditorDecorationType({
    after: {
      contentText: " ",
      width: "0.8em",
      height: "0.8em",
      margin: "0 0 0 1ch",
      border: "1px solid",
      borderColor: new vscode.ThemeColor("editorLineNumber.foreground"),
    },
  });
  private readonly margin = vscode.window.createTextEditorDecorationType({
    before: { margin: "0 1ch 0 0", color: new vscode.ThemeColor("editor.foreground") },
  });
  private readonly listeners: vscode.Disposable[];

  constructor(private readonly server: Server) {
    this.listeners = [
      vscode.window.onDidChangeVisibleTextEditors(() => {
        this.decorate();
      }),
      server.onDidChange(() => {
        this.showValues(this.values);
      }),
    ];
  }

  get hasValues(): boolean {
    return this.values !== undefined;
  }

  showValues(values: PixelValues | undefined): void {
    if (values ?? this.values) {
      this.values = values;
      this.server.running?.sendNotification("glslflow/pixelValues", values ?? {}).catch(() => undefined);
      this.decorate();
    }
  }

  showShares(shares: Picture["shares"]): void {
    if (shares.length || this.shares.length) {
      this.shares = shares;
      this.decorate();
    }
  }

  /** Of several on one line of the document, the last that starts before the cursor. */
  resultAt(uri: vscode.Uri, cursor: vscode.Position): LineResult | undefined {
    const here = (this.values?.lines ?? [])
      .filter(({ place }) => place.line <= cursor.line && cursor.line <= place.endLine && isSameUri(place.uri, uri))
      .sort((one, other) => one.inSource - other.inSource);
    return here.filter(({ place }) => rangeAt(place).start.isBeforeOrEqual(cursor)).at(-1) ?? here[0];
  }

  clear(): void {
    this.showValues(undefined);
    this.showShares([]);
  }

  dispose(): void {
    this.clear();
    vscode.Disposable.from(this.skipped, this.swatch, this.margin, ...this.listeners).dispose();
  }

  private decorate(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const isHere = ({ uri }: { uri: string }) => isSameUri(uri, document.uri);
      const swatches = (this.values?.lines ?? []).flatMap(({ place, swatch }) => {
        const end = document.validatePosition(new vscode.Position(place.endLine, Number.MAX_SAFE_INTEGER));
        const backgroundColor = swatch && `rgb(${swatch.map((channel) => Math.round(255 * channel)).join()})`;
        return backgroundColor && isHere(place)
          ? [{ range: new vscode.Range(end, end), renderOptions: { after: { backgroundColor } } }]
          : [];
      });
      editor.setDecorations(this.swatch, swatches);
      editor.setDecorations(this.skipped, (this.values?.skipped ?? []).filter(isHere).map(rangeAt));
      editor.setDecorations(this.margin, marginOf(this.shares.filter(isHere), document));
    }
  }
}

/** Every line gets one of the same width, so that the code stays aligned. */
function marginOf(shares: Picture["shares"], document: vscode.TextDocument): vscode.DecorationOptions[] {
  const byLine = new Map(shares.map(({ line, share }) => [line, share]));
  return Array.from({ length: byLine.size && document.lineCount }, (_, line) => {
    const share = byLine.get(line) ?? 0;
    const text = share === 0 ? "" : share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`;
    const backgroundColor = `rgba(255, 110, 0, ${(0.7 * Math.sqrt(share)).toFixed(2)})`;
    return {
      range: new vscode.Range(line, 0, line, 0),
      renderOptions: { before: { contentText: text.padStart(4, "\u00a0"), backgroundColor } },
    };
  });
}
