import * as vscode from "vscode";
import { allDocuments } from "../client";
import { type ViewKind, type ViewOptions, viewRequest } from "../protocol";
import type { Server } from "../server";
import { showPage } from "../webview";
import type { FromPage, ToPage } from "./messages";
import { reveal } from "./reveal";

/** The command that opens one kind of view beside the editor or brings it to the front. The view survives a reload. */
export function sideView(server: Server, root: vscode.Uri, kind: ViewKind, command: string, title: string) {
  let open: vscode.WebviewPanel | undefined;

  function adopt(panel: vscode.WebviewPanel): void {
    open = panel;
    const following = followCursor(server, panel, kind, title);
    showPage(panel.webview, vscode.Uri.joinPath(root, "media", "views"), "<header></header><main></main>");
    panel.onDidDispose(() => {
      following.dispose();
      open = open === panel ? undefined : open;
    });
  }

  return vscode.Disposable.from(
    vscode.window.registerWebviewPanelSerializer(command, {
      deserializeWebviewPanel(panel) {
        adopt(panel);
        return Promise.resolve();
      },
    }),
    vscode.commands.registerCommand(command, async () => {
      if (!(await server.require())) {
        return;
      }
      if (open) {
        open.reveal(undefined, true);
      } else {
        const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
        adopt(vscode.window.createWebviewPanel(command, title, place, { enableFindWidget: true }));
      }
    }),
  );
}

/** Keeps a panel showing the function at the cursor. One request is under way at a time, so typing never queues any. */
function followCursor(server: Server, panel: vscode.WebviewPanel, kind: ViewKind, title: string): vscode.Disposable {
  let editor: vscode.TextEditor | undefined;
  let options: ViewOptions = {};
  let isBusy = false;
  let isOutdated = false;

  async function ask(): Promise<ToPage> {
    const client = server.running;
    if (!client || !editor) {
      return { view: null, options, isDown: server.failure !== undefined };
    }
    const params = client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
    const view = await client.sendRequest(viewRequest(kind), { ...params, ...options });
    return { view, options, cursor: { uri: params.textDocument.uri, line: params.position.line } };
  }

  async function refresh(): Promise<void> {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    editor = [activeTextEditor, editor, ...visibleTextEditors].find(
      (each) => each && !each.document.isClosed && vscode.languages.match(allDocuments, each.document),
    );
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
        options = message.options;
        update();
      }
    }),
    server.onDidChange(update),
    vscode.window.onDidChangeVisibleTextEditors(update),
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
