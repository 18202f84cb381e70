import * as vscode from "vscode";
import { showContext } from "./context";
import { registerDebugger } from "./debug";
import { watchDocuments } from "./documents";
import { fixAll, formatEmbedded } from "./edits";
import { registerManual } from "./manual";
import { Previews } from "./preview";
import { Server } from "./server";
import { offerTrust } from "./trust";
import { watchTyping } from "./typing";
import { registerViews } from "./views";

let active: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = (active = new Server(context));
  const restartIfWanted = () => (server.isWanted ? server.restart() : undefined);
  const previews = new Previews(server, context.extensionUri);
  context.subscriptions.push(
    previews,
    registerDebugger(server, previews),
    server.log,
    vscode.commands.registerCommand("glslflow.restart", () => server.restart()),
    vscode.commands.registerCommand("glslflow.showLog", () => {
      server.log.show();
    }),
    vscode.commands.registerCommand("glslflow.fixAll", () => fixAll(server)),
    vscode.commands.registerCommand("glslflow.formatEmbedded", () => formatEmbedded(server)),
    vscode.workspace.onDidGrantWorkspaceTrust(restartIfWanted),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration("glslflow.java") && restartIfWanted(),
    ),
    offerTrust(),
    registerManual(context.extensionUri),
    showContext(server),
    watchTyping(server),
    registerViews(server, context.extensionUri),
    watchDocuments(server),
  );
}

export function deactivate(): Promise<void> | undefined {
  return active?.stop();
}
