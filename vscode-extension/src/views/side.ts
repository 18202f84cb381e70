import * as vscode from "vscode";
import { allDocuments } from "../client";
import { type ViewKind, type ViewOptions, viewRequest } from "../protocol";
import type { Server } from "../server";
import type { FromPage, ToPage } from "./messages";
import { reveal } from "./reveal";

/** The command that opens one kind of view beside the editor, or brings it to the front. */
export function sideView(server: Server, root: vscode.Uri, kind: ViewKind, command: string, title: string) {
  let open: vscode.WebviewPanel | undefined;
  return vscode.commands.registerCommand(command, () => {
    if (open) {
      open.reveal(undefined, true);
      return;
    }
    const assets = vscode.Uri.joinPath(root, "media", "views");
    open = vscode.window.createWebviewPanel(
      command,
      title,
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, enableForms: false, enableFindWidget: true, localResourceRoots: [assets] },
    );
    const following = followCursor(server, open, kind, title);
    open.webview.html = page(open.webview, assets);
    open.onDidDispose(() => {
      following.dispose();
      open = undefined;
    });
  });
}

/** Keeps a panel showing the function at the cursor. One request is under way at a time, so typing never queues any. */
function followCursor(server: Server, panel: vscode.WebviewPanel, kind: ViewKind, title: string): vscode.Disposable {
  let editor: vscode.TextEditor | undefined;
  let options: ViewOptions = {};
  let isBusy = false;
  let isOutdated = false;

  async function ask(): Promise<ToPage> {
    const client = server.running;
    if (!client || !editor || editor.document.isClosed) {
      return { view: null, options };
    }
    const params = client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
    const view = await client.sendRequest(viewRequest(kind), { ...params, ...options });
    return { view, options, cursor: { uri: params.textDocument.uri, line: params.position.line } };
  }

  async function refresh(): Promise<void> {
    const active = vscode.window.activeTextEditor;
    editor = active && vscode.languages.match(allDocuments, active.document) ? active : editor;
    isOutdated = true;
    if (isBusy) {
      return;
    }
    isBusy = true;
    try {
      while (isOutdated && panel.visible) {
        isOutdated = false;
        const message = await ask();
        panel.title = message.view?.function ? `${title}: ${message.view.function}` : title;
        await panel.webview.postMessage(message);
      }
    } catch (error) {
      // The document changed under the request, or the panel was closed. The next event asks again.
      server.log.debug(`${title}: ${String(error)}`);
    } finally {
      isBusy = false;
    }
    if (isOutdated && panel.visible) {
      await refresh();
    }
  }

  const update = () => void refresh().catch(() => undefined);
  update();
  return vscode.Disposable.from(
    panel.webview.onDidReceiveMessage((message: FromPage) => {
      if (message.type === "reveal") {
        void reveal(message.source, false);
      } else {
        options = message.type === "options" ? message.options : options;
        update();
      }
    }),
    server.onDidStart(update),
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.window.onDidChangeTextEditorSelection(update),
    vscode.workspace.onDidCloseTextDocument(update),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (vscode.languages.match(allDocuments, document)) {
        update();
      }
    }),
  );
}

/** The page holds no text of the shader's: that arrives in messages, and is only ever put into text nodes. */
function page(webview: vscode.Webview, assets: vscode.Uri): string {
  const asset = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}; base-uri 'none'; form-action 'none'`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="stylesheet" href="${asset("page.css")}">
</head>
<body><header></header><main></main><script src="${asset("page.js")}"></script></body>
</html>`;
}
