import * as vscode from "vscode";
import {
  CloseAction,
  ErrorAction,
  type LanguageClient,
  RevealOutputChannelOn,
  State,
} from "vscode-languageclient/node";
import { allDocuments, Client } from "./client";
import { checkOptions, findJava, JavaProblem, runnerArguments, serverArguments, serverEnvironment } from "./java";
import { linkToManual } from "./manual";
import { contextChangedNotification } from "./protocol";

/** The server's process. It starts when first needed, and again after a crash unless it keeps crashing. */
export class Server {
  readonly log = vscode.window.createOutputChannel("glslflow", { log: true });
  private readonly changed = new vscode.EventEmitter<void>();
  /** Any answer may be different now though no document has changed: after a start, a stop or another variant. */
  readonly onDidChange = this.changed.event;
  /** Why it is down, if it is and will not come back by itself. */
  failure: string | undefined;

  private client: Client | undefined;
  /** The latest start or restart. Each waits for the one before. */
  private launch: Promise<void> | undefined;
  /** As the latest start found it. */
  private java: Promise<{ command: string; home: string; options: string[] }> | undefined;

  constructor(private readonly context: vscode.ExtensionContext) {}

  get isWanted(): boolean {
    return this.launch !== undefined;
  }

  /** The client, if it can take requests now. */
  get running(): Client | undefined {
    return this.client?.isRunning() ? this.client : undefined;
  }

  /** The client for a command. It waits for a server that is starting, and tells the user of one that is down. */
  async require(): Promise<LanguageClient | undefined> {
    await this.start();
    await this.settle();
    if (!this.running) {
      void this.offerRestart();
    }
    return this.running;
  }

  start(): Promise<void> {
    return (this.launch ??= this.spawn());
  }

  restart(): Promise<void> {
    return (this.launch = this.stop().then(() => this.spawn()));
  }

  async stop(): Promise<void> {
    await this.launch;
    await this.settle();
    const client = this.running;
    this.client = undefined;
    await client?.dispose().catch((error: unknown) => {
      this.log.warn(`The server did not stop cleanly: ${String(error)}`);
    });
  }

  /** Waits for a start that follows a crash. */
  private async settle(): Promise<void> {
    if (this.client?.state === State.Starting) {
      await this.client.start().catch(() => undefined);
    }
  }

  private async spawn(): Promise<void> {
    this.setFailure(undefined);
    try {
      const client = await this.createClient();
      const announce = () => {
        this.changed.fire();
      };
      client.onNotification(contextChangedNotification, announce);
      client.onDidChangeState(({ newState }) => {
        if (newState === State.Running) {
          this.failure = undefined;
          // Starting again only waits until the open documents have been sent.
          client.start().then(announce, () => undefined);
        }
      });
      this.client = client;
      await client.start();
    } catch (error) {
      this.log.error(String(error));
      if (error instanceof JavaProblem) {
        this.setFailure(error.message);
        void offerSetting(error);
      } else {
        this.giveUp("It could not start.");
      }
    }
  }

  private giveUp(reason: string): void {
    if (this.failure === undefined) {
      this.setFailure(reason);
      void this.offerRestart();
    }
  }

  private setFailure(failure: string | undefined): void {
    this.failure = failure;
    this.changed.fire();
  }

  private async offerRestart(): Promise<void> {
    const message = `The glslflow server is not running. ${this.failure ?? ""}`;
    const choice = await vscode.window.showErrorMessage(message, "Restart", "Show Log");
    if (choice === "Restart") {
      await this.restart();
    } else if (choice === "Show Log") {
      this.log.show();
    }
  }

  /** How to start a command that runs shaders. */
  async runner(name: "preview" | "debug") {
    const { command, home, options } = await (this.java ??= this.findJava());
    return { command, args: runnerArguments(home, options, name), cwd: home, env: serverEnvironment(process.env) };
  }

  private async findJava() {
    // VS Code withholds an untrusted workspace's values, as package.json lists these as restricted.
    const settings = vscode.workspace.getConfiguration("glslflow.java");
    const home = this.context.asAbsolutePath("server");
    const command = await findJava(settings.get("home", ""), home, process.env);
    const options = await checkOptions(command, home, settings.get("options"));
    return { command, home, options };
  }

  private async createClient(): Promise<Client> {
    const { command, home, options } = await (this.java = this.findJava());
    const args = serverArguments(command, home, this.context.globalStorageUri.fsPath, options);
    this.log.info(`Starting ${command} ${args.join(" ")}`);
    const client: Client = new Client(
      // Java reads option files from its working folder, so that is never the workspace.
      { command, args, options: { cwd: home, env: serverEnvironment(process.env) } },
      {
        documentSelector: allDocuments,
        outputChannel: this.log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        // A header may have changed while its includer's tab was behind.
        diagnosticPullOptions: { onChange: true, onFocus: true },
        initializationOptions: { trusted: vscode.workspace.isTrusted },
        uriConverters: {
          code2Protocol: (uri) => uri.toString(),
          protocol2Code: (uri) => linkToManual(vscode.Uri.parse(uri), this.context.extensionUri),
        },
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: async () => {
            const { action } = await crashes.closed();
            if (action === CloseAction.DoNotRestart) {
              this.giveUp("It keeps crashing.");
            }
            return { action, handled: true };
          },
        },
      },
    );
    const crashes = client.createDefaultErrorHandler();
    return client;
  }
}

async function offerSetting({ message, setting }: JavaProblem): Promise<void> {
  const choices = setting === "glslflow.java.home" ? ["Get Java", "Open Settings"] : ["Open Settings"];
  const choice = await vscode.window.showErrorMessage(message, ...choices);
  if (choice === "Get Java") {
    await vscode.env.openExternal(vscode.Uri.parse("https://adoptium.net/"));
  } else if (choice === "Open Settings") {
    await vscode.commands.executeCommand("workbench.action.openSettings", setting);
  }
}
