// The files that the preview reads and writes at the author's wish.

import { existsSync } from "node:fs";
import * as path from "node:path";
import * as vscode from "vscode";
import type { Inputs } from "./protocol";
import { withInputs } from "./settings";

const SETTINGS = "glslflow.json";

export async function chooseTexture(shader: vscode.Uri, sampler: string): Promise<string | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    title: `A picture for ${sampler}`,
    defaultUri: shader.scheme === "file" ? vscode.Uri.joinPath(shader, "..") : undefined,
    filters: { Pictures: ["png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff", "pfm"], Shaders: ["glsl", "frag"] },
  });
  return chosen?.[0]?.fsPath;
}

export async function saveImage(shader: vscode.Uri, png: Uint8Array): Promise<void> {
  const name = `${path.posix.parse(shader.path).name}.png`;
  const chosen = await vscode.window.showSaveDialog({
    defaultUri: shader.scheme === "file" ? vscode.Uri.joinPath(shader, "..", name) : undefined,
    filters: { PNG: ["png"] },
  });
  if (chosen) {
    await vscode.workspace.fs.writeFile(chosen, png);
  }
}

/** Each pass reads the nearest settings. Where there are none, they are made beside it, so no other folder changes. */
export async function saveInputs(passes: string[], inputs: Inputs): Promise<void> {
  const shaders = passes.map((uri) => vscode.Uri.parse(uri));
  if (shaders.some(({ scheme }) => scheme !== "file")) {
    throw new Error("Save the shader to a file first.");
  }
  const written = new Set<string>();
  for (const { fsPath: shader } of shaders) {
    const folder = settingsFolder(path.dirname(shader)) ?? path.dirname(shader);
    const uri = vscode.Uri.file(path.join(folder, SETTINGS));
    if (!existsSync(uri.fsPath)) {
      await vscode.workspace.fs.writeFile(uri, new Uint8Array());
    }
    const document = await vscode.workspace.openTextDocument(uri);
    const [text, wasDirty] = [document.getText(), document.isDirty];
    const edit = new vscode.WorkspaceEdit();
    const whole = new vscode.Range(0, 0, document.lineCount, 0);
    edit.replace(uri, whole, withInputs(text, folder, shader, inputs));
    // The author's own unsaved changes are theirs to save.
    if (!(await vscode.workspace.applyEdit(edit)) || (!wasDirty && document.isDirty && !(await document.save()))) {
      throw new Error(`The inputs could not be saved to ${uri.fsPath}.`);
    }
    written.add(vscode.workspace.asRelativePath(uri));
  }
  vscode.window.setStatusBarMessage(`The inputs are in ${[...written].join(" and ")}`, 5000);
}

function settingsFolder(folder: string): string | undefined {
  const parent = path.dirname(folder);
  return existsSync(path.join(folder, SETTINGS)) ? folder : parent === folder ? undefined : settingsFolder(parent);
}
