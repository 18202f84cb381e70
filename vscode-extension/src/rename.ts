import * as vscode from "vscode";
import { type LanguageClient, RenameRequest } from "vscode-languageclient/node";

/**
 * Renames, and puts the server's cautions to the user as a question. Left to VS Code, they would be the tooltips of a
 * preview in which every edit starts unticked.
 */
export async function confirmRename(
  client: LanguageClient,
  document: vscode.TextDocument,
  position: vscode.Position,
  newName: string,
  token: vscode.CancellationToken,
): Promise<vscode.WorkspaceEdit | undefined> {
  const params = { ...client.code2ProtocolConverter.asTextDocumentPositionParams(document, position), newName };
  const edit = await client.sendRequest(RenameRequest.type, params, token);
  if (!edit) {
    return undefined;
  }
  const cautions = Object.values(edit.changeAnnotations ?? {}).filter(({ needsConfirmation }) => needsConfirmation);
  if (cautions.length) {
    const detail = cautions.map(({ label, description }) => [label, description].join(" ").trim()).join("\n\n");
    const choice = await vscode.window.showWarningMessage(
      `Rename to '${newName}'?`,
      { modal: true, detail },
      "Rename",
      "Choose Edits",
    );
    if (!choice) {
      // With no edit at all, VS Code would ask the next provider.
      return new vscode.WorkspaceEdit();
    }
    cautions.forEach((caution) => (caution.needsConfirmation = choice !== "Rename"));
  }
  if (!client.validateWorkspaceEdit(edit)) {
    throw new Error("A file has changed since the rename began. Rename again.");
  }
  return client.protocol2CodeConverter.asWorkspaceEdit(edit, token);
}
