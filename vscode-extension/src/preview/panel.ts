import { readFileSync } from "node:fs";
import * as path from "node:path";
import * as vscode from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient/node";
import { allDocuments } from "../client";
import { chosenFor } from "../context";
import type { Server } from "../server";
import { reveal } from "../views/reveal";
import { showPage } from "../webview";
import { Annotations, isSameUri, rangeAt } from "./annotations";
import { Engine } from "./engine";
import { chooseTexture, saveImage, saveInputs } from "./files";
import type { Answer, FromPage, Request, ToPage, Wanted } from "./messages";
import type { Inputs, Pair, SceneSummary, TextPlace } from "./protocol";

/** The engine's memory is given back after so long out of sight. */
const HIDDEN_MS = 60_000;

/** Files that a scene may come to use, or uses without listing them. */
const POSSIBLE_INPUT = /\/glslflow\.json$|\.(glsl|vert|frag|png|jpe?g|gif|bmp|tiff?|pfm)$/i;

/** The preview's tab. It joins the page to the engine, to the documents and to the editors. */
export class PreviewPanel {
  private readonly engine: Engine;
  private readonly annotations: Annotations;
  private cancellation = new vscode.CancellationTokenSource();
  /** From when the first page has loaded until the tab is closed. */
  private isReady = false;
  private wanted: Wanted = {};
  private stopTimer: NodeJS.Timeout | undefined;
  private inputs: Inputs | undefined;
  private summary: SceneSummary | undefined;
  private pixel: Pair | undefined;
  /** Whether the engine has the text that the editors have. */
  private isCurrent = false;
  private edits = 0;
  private readonly awaitingPage: (() => void)[] = [];
  /** It is asked for again only when it may have changed, so that a keystroke does not wait for the language server. */
  private context: Promise<object | undefined> | undefined;

  constructor(
    private readonly server: Server,
    root: vscode.Uri,
    private readonly panel: vscode.WebviewPanel,
    public shader: vscode.Uri,
  ) {
    this.engine = new Engine(server, () => {
      this.announce({ type: "engineEnded" });
    });
    this.annotations = new Annotations(server);
    const watcher = vscode.workspace.createFileSystemWatcher("**/*");
    const parts = vscode.Disposable.from(
      this.annotations,
      watcher,
      ...[watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((event) =>
        event((uri) => {
          this.changed(uri);
        }),
      ),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length) {
          this.changed(document.uri, document);
        }
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        this.changed(document.uri, document);
      }),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        for (const { oldUri, newUri } of files) {
          this.followRename(oldUri, newUri);
        }
      }),
      server.onDidChange(() => {
        this.context = undefined;
        this.changed(this.shader);
      }),
      vscode.workspace.onDidGrantWorkspaceTrust(() => {
        this.engine.stop();
        this.announce({ type: "engineEnded" });
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        this.followCursor(textEditor);
      }),
      panel.onDidChangeViewState(() => {
        this.restIfHidden();
      }),
      panel.webview.onDidReceiveMessage((message: FromPage) => {
        this.receive(message).catch((error: unknown) => vscode.window.showErrorMessage(messageOf(error)));
      }),
    );
    panel.onDidDispose(() => {
      this.isReady = false;
      this.summary = undefined;
      this.stopAwaitingPage();
      clearTimeout(this.stopTimer);
      this.engine.stop();
      parts.dispose();
    });
    const assets = vscode.Uri.joinPath(root, "media", "preview");
    showPage(panel.webview, assets, readFileSync(path.join(assets.fsPath, "body.html"), "utf8"));
  }

  /** Brings it to the front. A file that the scene only includes leaves the scene as it is. */
  show(shader: vscode.Uri, wanted: Wanted): void {
    if (shader.toString() !== this.shader.toString() && (!this.uses(shader) || this.isPass(shader))) {
      this.turnTo(shader);
    }
    this.wanted = wanted;
    const editor = vscode.window.activeTextEditor;
    const wouldCoverCode = editor?.viewColumn !== undefined && editor.viewColumn === this.panel.viewColumn;
    this.panel.reveal(wouldCoverCode ? vscode.ViewColumn.Beside : undefined, true);
    this.present();
  }

  private turnTo(shader: vscode.Uri): void {
    this.shader = shader;
    this.summary = this.inputs = this.pixel = this.context = undefined;
    this.annotations.clear();
  }

  private present(): void {
    this.panel.title = `Preview ${path.posix.basename(this.shader.path)}`;
    if (this.isInSight) {
      this.open();
    }
  }

  /** Of the shader's file, or of a folder that holds it. */
  private followRename(from: vscode.Uri, to: vscode.Uri): void {
    if (`${this.shader.toString()}/`.startsWith(`${from.toString()}/`)) {
      this.wanted = { pass: this.inputs?.pass };
      this.turnTo(vscode.Uri.joinPath(to, this.shader.path.slice(from.path.length)));
      this.present();
    }
  }

  /** The debugger's arguments for what is shown, if that is made of this file. */
  async launchArguments(file: vscode.Uri): Promise<object | undefined> {
    const isShown = file.toString() === this.shader.toString();
    if (!isShown && !this.uses(file)) {
      return undefined;
    }
    if (this.isInSight) {
      this.post({ type: "settle" });
      await new Promise<void>((resolve) => this.awaitingPage.push(resolve));
    }
    const { inputs, summary, pixel, shader } = this;
    if (!inputs || !summary) {
      return undefined;
    }
    const moment = pixel && { pixel, snapshot: await this.engine.request("snapshot", undefined) };
    return !isShown && this.isPass(file)
      ? { size: summary.size, ...moment }
      : { ...declaredIn(summary, inputs), program: shader.fsPath, ...moment };
  }

  /** When the page has caught up, or is gone and never will. */
  private stopAwaitingPage(): void {
    for (const resolve of this.awaitingPage.splice(0)) {
      resolve();
    }
  }

  private uses(file: vscode.Uri): boolean {
    return this.summary?.files.some((each) => isSameUri(each, file)) ?? false;
  }

  private isPass(file: vscode.Uri): boolean {
    return this.summary?.roots.some((each) => isSameUri(each, file)) ?? false;
  }

  private get isInSight(): boolean {
    return this.isReady && this.panel.visible;
  }

  private open(): void {
    this.post({ type: "open", uri: this.shader.toString(), hasBuffers: this.engine.isStarted, ...this.wanted });
    this.wanted = {};
  }

  private post(message: ToPage): void {
    if (this.isReady) {
      void this.panel.webview.postMessage(message);
    }
  }

  /** A page that comes back loads the scene anew, so a hidden one needs no news. */
  private announce(message: ToPage): void {
    if (this.isInSight) {
      this.post(message);
    }
  }

  private followCursor({ document, selection }: vscode.TextEditor): void {
    const result = this.annotations.resultAt(document.uri, selection.active);
    if (result) {
      this.announce({ type: "cursor", line: { ...result.place, inSource: result.inSource } });
    }
  }

  private restIfHidden(): void {
    clearTimeout(this.stopTimer);
    if (!this.panel.visible) {
      this.cancellation.cancel();
      this.stopAwaitingPage();
      this.annotations.clear();
      this.stopTimer = setTimeout(() => {
        this.pixel = undefined;
        this.engine.stop();
      }, HIDDEN_MS);
    }
  }

  /** The language server drops the values at an edit of any document, so the page hears of those too. */
  private changed(uri: vscode.Uri, document?: vscode.TextDocument): void {
    const isServed = document !== undefined && vscode.languages.match(allDocuments, document) > 0;
    const isInScene =
      uri.toString() === this.shader.toString() ||
      this.uses(uri) ||
      (uri.scheme === "file" && POSSIBLE_INPUT.test(uri.path)) ||
      (isServed && !this.isCurrent);
    if (isInScene) {
      this.edits++;
      this.isCurrent = false;
    }
    if (isInScene || isServed) {
      this.announce({ type: "edited", isInScene });
    }
  }

  private async receive(message: FromPage): Promise<void> {
    switch (message.type) {
      case "ready":
        this.cancellation.cancel();
        this.isReady = true;
        this.open();
        if (this.awaitingPage.length) {
          this.post({ type: "settle" });
        }
        break;
      case "settled":
        this.pixel = message.pixel;
        this.stopAwaitingPage();
        break;
      case "request": {
        const hadValues = this.annotations.hasValues;
        this.post({ type: "answer", id: message.id, ...(await this.answer(message)) });
        for (const editor of hadValues ? [] : vscode.window.visibleTextEditors) {
          this.followCursor(editor);
        }
        break;
      }
      case "cancel":
        this.cancellation.cancel();
        break;
      case "clearValues":
        this.pixel = undefined;
        this.annotations.showValues(undefined);
        break;
      case "reveal":
        await reveal({ uri: message.place.uri, range: rangeAt(message.place) }, false);
        break;
      case "debug":
        await vscode.commands.executeCommand("glslflow.debugPixel", this.shader);
        break;
      case "chooseTexture": {
        const chosen = await chooseTexture(this.shader, message.sampler);
        if (chosen) {
          this.post({ type: "texture", sampler: message.sampler, path: chosen });
        }
        break;
      }
      case "saveImage":
        await saveImage(this.shader, Buffer.from(message.png, "base64"));
        break;
      case "saveInputs":
        if (this.summary) {
          await saveInputs(this.summary.roots, declaredIn(this.summary, message.inputs));
        }
    }
  }

  private async answer(request: Request): Promise<Answer> {
    const { token } = (this.cancellation = new vscode.CancellationTokenSource());
    try {
      return { result: await this.forward(request, token) };
    } catch (error) {
      const refusal = error instanceof ResponseError && error.code === LSPErrorCodes.RequestFailed ? error : undefined;
      if (!refusal && token.isCancellationRequested) {
        return {};
      }
      this.annotations.clear();
      const place = (refusal?.data ?? undefined) as TextPlace | undefined;
      const where = place && `${path.posix.basename(vscode.Uri.parse(place.uri).path)}:${place.line + 1}`;
      return { problem: { message: messageOf(error), place, where } };
    }
  }

  private async forward(request: Request, token: vscode.CancellationToken): Promise<unknown> {
    const { engine, annotations, shader, edits } = this;
    const isShown = () => this.isCurrent && this.isInSight && shader === this.shader;
    switch (request.method) {
      case "load": {
        this.isCurrent = false;
        const [context] = await Promise.all([(this.context ??= chosenFor(this.server, shader)), engine.launch()]);
        await engine.request("load", { ...request.params, ...sourcesOf(shader), context } as Inputs);
        this.inputs = request.params;
        this.isCurrent = edits === this.edits;
        return true;
      }
      case "summary":
        return (this.summary = await engine.request("summary", undefined, token));
      case "draw": {
        const picture = await engine.request("draw", request.params, token);
        annotations.showShares(isShown() ? picture.shares : []);
        return picture;
      }
      case "values": {
        const pixel = (this.pixel = [request.params.x, request.params.y]);
        const values = await engine.request("values", request.params, token);
        if (isShown() && this.pixel === pixel) {
          annotations.showValues(values);
        }
        return values;
      }
      default:
        return engine.request(request.method, request.params);
    }
  }
}

function sourcesOf(shader: vscode.Uri) {
  const { textDocuments, isTrusted, workspaceFolders = [] } = vscode.workspace;
  const unsaved = textDocuments.filter(({ uri, isDirty }) =>
    uri.scheme === "file" ? isDirty : uri.toString() === shader.toString(),
  );
  return {
    uri: shader.toString(),
    unsaved: Object.fromEntries(unsaved.map((document) => [document.uri.toString(), document.getText()])),
    confinedTo: isTrusted ? undefined : workspaceFolders.map(({ uri }) => uri.fsPath),
  };
}

/** The page remembers inputs that an edit has taken out of the shader, as the next edit may bring them back. */
function declaredIn({ controls, samplers, passes }: SceneSummary, inputs: Inputs): Inputs {
  const fits = ([name, numbers]: [string, number[]]) =>
    controls.some((control) => control.name === name && control.value.length === numbers.length);
  return {
    ...inputs,
    pass: passes.find((name) => name === inputs.pass),
    uniforms: Object.fromEntries(Object.entries(inputs.uniforms).filter(fits)),
    textures: Object.fromEntries(Object.entries(inputs.textures).filter(([name]) => samplers.includes(name))),
  };
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
