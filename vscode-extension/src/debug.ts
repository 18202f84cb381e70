// Starts `glslflow debug`, with or without a launch.json.

import * as path from "node:path";
import * as vscode from "vscode";
import { chosenFor, nameAtCursor } from "./context";
import type { Previews } from "./preview";
import type { Server } from "./server";

const TYPE = "glslflow";

export function registerDebugger(server: Server, previews: Previews): vscode.Disposable {
  /** For the pixel and the frame that the preview shows; or else for the middle of the picture. */
  async function configurationFor(file: vscode.Uri | undefined): Promise<vscode.DebugConfiguration | undefined> {
    if (file?.scheme !== "file") {
      void vscode.window.showInformationMessage("To debug a shader, save it to a file and open it.");
      return undefined;
    }
    const shown = await previews.open?.launchArguments(file);
    const subject = shown ?? { pass: await nameAtCursor(server, file) };
    return { type: TYPE, request: "launch", name: path.basename(file.fsPath), program: file.fsPath, ...subject };
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand("glslflow.debugPixel", async (clicked: unknown) => {
      const file = previews.shaderFor(clicked);
      const configuration = await configurationFor(file);
      if (file && configuration) {
        // The editor shows where it pauses in the active group, and would cover the preview.
        const { visibleTextEditors, activeTextEditor } = vscode.window;
        const editor = activeTextEditor ?? visibleTextEditors.find(({ viewColumn }) => viewColumn);
        if (editor) {
          await vscode.window.showTextDocument(editor.document, editor.viewColumn);
        }
        const folder = vscode.workspace.getWorkspaceFolder(file);
        await vscode.debug.startDebugging(folder, configuration, { suppressSaveBeforeStart: true });
      }
    }),
    vscode.debug.registerDebugConfigurationProvider(TYPE, {
      resolveDebugConfiguration: (_folder, given) =>
        given.request ? given : configurationFor(previews.shaderFor(undefined)),
      async resolveDebugConfigurationWithSubstitutedVariables(folder, given) {
        const program = path.resolve(folder?.uri.fsPath ?? "", String(given.program));
        return { context: await chosenFor(server, vscode.Uri.file(program)), ...given };
      },
    }),
    vscode.debug.registerDebugAdapterDescriptorFactory(TYPE, {
      async createDebugAdapterDescriptor() {
        const { command, args, cwd, env } = await server.runner("debug");
        return new vscode.DebugAdapterExecutable(command, args, { cwd, env: env as Record<string, string> });
      },
    }),
    vscode.debug.registerDebugAdapterTrackerFactory(TYPE, {
      createDebugAdapterTracker: ({ workspaceFolder }) => ({
        // A restart uses the configuration again as it was, so the texts are added on their way to the debugger.
        onWillReceiveMessage({
          command,
          arguments: launch,
        }: {
          command?: string;
          arguments?: Record<string, unknown>;
        }) {
          if (command === "launch" && typeof launch?.program === "string") {
            const unsaved = vscode.workspace.textDocuments.filter(
              ({ uri, isDirty }) => isDirty && uri.scheme === "file",
            );
            launch.unsaved = Object.fromEntries(unsaved.map((document) => [document.uri.fsPath, document.getText()]));
            launch.program = path.resolve(workspaceFolder?.uri.fsPath ?? "", launch.program);
          }
        },
      }),
    }),
  );
}
