import * as vscode from "vscode";
import { allDocuments, hostDocuments } from "./client";
import {
  CONTEXT_KEYS,
  type ContextKey,
  contextRequest,
  setContextNotification,
  shaderNameRequest,
  type ShaderContext,
} from "./protocol";
import type { Server } from "./server";

const TITLES: Record<ContextKey, string> = {
  stage: "Stage",
  version: "Version",
  target: "Target",
  variant: "Variant",
  includer: "Includer",
};

/** What the author has picked for a shader, such as a variant. */
export async function chosenFor(server: Server, shader: vscode.Uri): Promise<object | undefined> {
  const client = server.running;
  const textDocument = client && { uri: client.code2ProtocolConverter.asUri(shader) };
  return textDocument && (await client.sendRequest(contextRequest, { textDocument }).catch(() => null))?.chosen;
}

/** The name of the shader that the cursor is in, if its file has several. */
export async function nameAtCursor(server: Server, file: vscode.Uri): Promise<string | undefined> {
  const [client, editor] = [server.running, vscode.window.activeTextEditor];
  if (
    !client ||
    editor?.document.uri.toString() !== file.toString() ||
    !vscode.languages.match(hostDocuments, editor.document)
  ) {
    return undefined;
  }
  const params = client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
  return (await client.sendRequest(shaderNameRequest, params).catch(() => null)) ?? undefined;
}

/** Shows how each visible shader is being compiled, in the status bar and by dimming, and lets the user change it. */
export function showContext(server: Server): vscode.Disposable {
  const status = vscode.window.createStatusBarItem("context", vscode.StatusBarAlignment.Right, 100);
  status.name = "Shader Context";
  const dimmed = vscode.window.createTextEditorDecorationType({ opacity: "0.5" });

  async function contextOf(document: vscode.TextDocument): Promise<ShaderContext | null> {
    const client = server.running;
    if (!client || !vscode.languages.match(allDocuments, document)) {
      return null;
    }
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
    return client.sendRequest(contextRequest, { textDocument }).catch(() => null);
  }

  async function refresh(editor: vscode.TextEditor): Promise<void> {
    const { document } = editor;
    const version = document.version;
    const context = await contextOf(document);
    if (version !== document.version) {
      return;
    }
    const dims = vscode.workspace.getConfiguration("glslflow", document).get("dimInactiveRegions");
    const inactive = dims && context ? context.inactive : [];
    editor.setDecorations(
      dimmed,
      inactive.map(({ start, end }) => new vscode.Range(start.line, start.character, end.line, end.character)),
    );
    if (editor === vscode.window.activeTextEditor) {
      showStatus(context);
    }
  }

  function showStatus(context: ShaderContext | null): void {
    void vscode.commands.executeCommand("setContext", "glslflow.inShader", context !== null);
    const { failure } = server;
    status.command = failure ? "glslflow.restart" : "glslflow.changeContext";
    status.backgroundColor = failure ? new vscode.ThemeColor("statusBarItem.errorBackground") : undefined;
    if (failure) {
      status.text = "$(error) glslflow is down: Restart";
      status.tooltip = failure;
      status.show();
      return;
    }
    if (!context) {
      status.hide();
      return;
    }
    const { stage, version, target, dialect, variant, includer } = context;
    const via = includer && `via ${label("includer", includer).replace(/.*[\\/]/, "")}`;
    status.text = [stage ?? "any stage", version, target, dialect, variant, via].filter(Boolean).join(" · ");
    status.tooltip = "How glslflow compiles this shader. Click to change.";
    status.show();
  }

  function refreshAll(): void {
    if (!vscode.window.activeTextEditor) {
      showStatus(null);
    }
    vscode.window.visibleTextEditors.forEach((editor) => void refresh(editor));
  }

  async function change(): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    const client = await server.require();
    const context = document && (await contextOf(document));
    const choice = context && (await choose(context));
    if (choice && client) {
      const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
      await (choice === "reset"
        ? vscode.commands.executeCommand("glslflow.resetBranches", textDocument.uri)
        : client.sendNotification(setContextNotification, { textDocument, ...choice }));
    }
  }

  return vscode.Disposable.from(
    status,
    dimmed,
    vscode.commands.registerCommand("glslflow.changeContext", change),
    server.onDidChange(refreshAll),
    vscode.window.onDidChangeActiveTextEditor(refreshAll),
    vscode.window.onDidChangeVisibleTextEditors(refreshAll),
    vscode.workspace.onDidOpenTextDocument(refreshAll),
    vscode.workspace.onDidChangeConfiguration(refreshAll),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (vscode.languages.match(allDocuments, document)) {
        refreshAll();
      }
    }),
  );
}

async function choose(
  context: ShaderContext,
): Promise<{ key: ContextKey; value: string | null } | "reset" | undefined> {
  const keys = CONTEXT_KEYS.filter((key) => context.choices[key]?.length).map((key) => ({
    key,
    label: TITLES[key],
    description: label(key, context[key] ?? ""),
  }));
  const reset = { key: "reset" as const, label: "Reset the enabled branches", description: context.variant ?? "" };
  const offered = context.hasEnabledBranches ? [reset, ...keys] : keys;
  const key = (await vscode.window.showQuickPick(offered, { placeHolder: "What to change for this shader" }))?.key;
  if (!key || key === "reset") {
    return key;
  }
  const values = (context.choices[key] ?? []).map((value) => ({
    value,
    label: label(key, value),
    description: value === context[key] ? "current" : "",
  }));
  const automatic = { value: null, label: "Automatic", description: "from the file and glslflow.json" };
  const picked = await vscode.window.showQuickPick([...values, automatic], { placeHolder: TITLES[key] });
  return picked && { key, value: picked.value };
}

function label(key: ContextKey, value: string): string {
  return key === "includer" && value ? vscode.workspace.asRelativePath(vscode.Uri.parse(value)) : value;
}
