// The manual and the examples, which are packaged with the extension.

import * as vscode from "vscode";

const manualIn = (root: vscode.Uri) => vscode.Uri.joinPath(root, "server", "docs");

/** A link to a page of the manual becomes one that shows the page rendered. Any other stays. */
export function linkToManual(uri: vscode.Uri, root: vscode.Uri): vscode.Uri {
  const page = /\/server\/docs\/(rules\/[\w-]+\.md)$/.exec(uri.path)?.[1];
  return page && uri.path.includes(root.path.replace(/.*\//, ""))
    ? vscode.Uri.from({ scheme: "command", path: "glslflow.showManual", query: JSON.stringify([page]) })
    : uri;
}

export function registerManual(root: vscode.Uri): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.commands.registerCommand("glslflow.showManual", (page: string) =>
      vscode.commands.executeCommand("markdown.showPreviewToSide", vscode.Uri.joinPath(manualIn(root), page)),
    ),
    // It opens as an unsaved copy, so that fixes can be tried on it.
    vscode.commands.registerCommand("glslflow.openExample", async (name: string, column?: vscode.ViewColumn) => {
      const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(root, "examples", name));
      const language = name.endsWith(".ir") ? "mesa-ir" : "glsl";
      const document = await vscode.workspace.openTextDocument({ language, content: Buffer.from(bytes).toString() });
      await vscode.window.showTextDocument(document, column ?? vscode.ViewColumn.Beside);
      // The walkthrough ticks its steps by this.
      await vscode.commands.executeCommand("setContext", "glslflow.example", name);
    }),
    vscode.commands.registerCommand("glslflow.previewExample", async (name: string) => {
      await vscode.commands.executeCommand("glslflow.openExample", name, vscode.ViewColumn.Active);
      await vscode.commands.executeCommand("glslflow.preview");
    }),
  );
}
