import * as vscode from "vscode";
import { type LanguageClient, RevealOutputChannelOn, State } from "vscode-languageclient/node";
import { allDocuments, Client } from "./client";
import { findJava, MissingJava, serverArguments, serverEnvironment } from "./java";

/** The server's process. It starts when first needed, and the client library starts it again after a crash. */
export class Server {
  readonly log = vscode.window.createOutputChannel("glslflow", { log: true });
  private readonly started = new vscode.EventEmitter<LanguageClient>();
  /** Fires each time that a process has become ready. */
  readonly onDidStart = this.started.event;

  private client: LanguageClient | undefined;
  /** The latest start or restart. Each waits for the one before. */
  private launch: Promise<void> | undefined;

  constructor(private readonly context: vscode.ExtensionContext) {}

  get isWanted(): boolean {
    return this.launch !== undefined;
  }

  /** The client, if it can take requests now. */
  get running(): LanguageClient | undefined {
    return this.client?.isRunning() ? this.client : undefined;
  }

  start(): Promise<void> {
    return (this.launch ??= this.spawn());
  }

  restart(): Promise<void> {
    return (this.launch = this.stop().then(() => this.spawn()));
  }

  async stop(): Promise<void> {
    await this.launch;
    const client = this.client;
    this.client = undefined;
    await client?.dispose().catch((error: unknown) => {
      this.log.warn(`The server did not stop cleanly: ${String(error)}`);
    });
  }

  private async spawn(): Promise<void> {
    try {
      const client = await this.createClient();
      client.onDidChangeState(({ newState }) => {
        if (newState === State.Running) {
          // Starting again only waits until the open documents have been sent.
          client.start().then(
            () => {
              this.started.fire(client);
            },
            () => undefined,
          );
        }
      });
      this.client = client;
      await client.start();
    } catch (error) {
      this.log.error(String(error));
      if (error instanceof MissingJava) {
        void offerJava(error.message);
      }
    }
  }

  private async createClient(): Promise<LanguageClient> {
    // VS Code withholds an untrusted workspace's values, as package.json lists these as restricted.
    const settings = vscode.workspace.getConfiguration("glslflow.java");
    const home = this.context.asAbsolutePath("server");
    const command = await findJava(settings.get("home", ""), home, process.env);
    const args = serverArguments(command, home, this.context.globalStorageUri.fsPath, settings.get("options", []));
    this.log.info(`Starting ${command} ${args.join(" ")}`);
    return new Client(
      "glslflow",
      "glslflow",
      // Java reads option files from its working folder, so that is never the workspace.
      { command, args, options: { cwd: home, env: serverEnvironment(process.env) } },
      {
        documentSelector: allDocuments,
        outputChannel: this.log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        initializationOptions: { trusted: vscode.workspace.isTrusted },
      },
    );
  }
}

async function offerJava(message: string): Promise<void> {
  const choice = await vscode.window.showErrorMessage(message, "Get Java", "Open Settings");
  if (choice === "Get Java") {
    await vscode.env.openExternal(vscode.Uri.parse("https://adoptium.net/"));
  } else if (choice === "Open Settings") {
    await vscode.commands.executeCommand("workbench.action.openSettings", "glslflow.java.home");
  }
}
