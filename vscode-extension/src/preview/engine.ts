import { type ChildProcess, spawn } from "node:child_process";
import * as vscode from "vscode";
import { createMessageConnection, type MessageConnection } from "vscode-languageclient/node";
import type { Server } from "../server";
import type { Method, Requests } from "./protocol";

interface Running {
  child: ChildProcess;
  connection: MessageConnection;
}

/** The process that draws. It starts at the first request, and again at the first one after it has ended. */
export class Engine {
  private running: Promise<Running> | undefined;

  /** `onCrash` is called before the requests that were under way fail. */
  constructor(
    private readonly server: Server,
    private readonly onCrash: () => void,
  ) {}

  get isStarted(): boolean {
    return this.running !== undefined;
  }

  async request<M extends Method>(
    method: M,
    params: Requests[M][0],
    token?: vscode.CancellationToken,
  ): Promise<Requests[M][1]> {
    const { connection } = await this.launch();
    return connection.sendRequest(method, ...[params, token].filter(Boolean));
  }

  /** Unless it is running already. */
  launch(): Promise<Running> {
    return (this.running ??= this.start()).catch((error: unknown) => {
      this.running = undefined;
      throw error;
    });
  }

  stop(): void {
    this.running?.then(({ child }) => child.kill()).catch(() => undefined);
    this.running = undefined;
  }

  private async start(): Promise<Running> {
    const { command, args, cwd, env } = await this.server.runner("preview");
    const { log } = this.server;
    const child = spawn(command, args, { cwd, env, windowsHide: true });
    const connection = createMessageConnection(child.stdout, child.stdin);
    const report = (text: unknown) => {
      log.error(`Preview: ${String(text)}`);
    };
    child.stderr.on("data", report);
    child.on("error", report);
    child.on("close", (status, signal) => {
      if (!child.killed) {
        report(`the engine ended with ${signal ?? `status ${String(status)}`}`);
        this.running = undefined;
        this.onCrash();
      }
      connection.dispose();
    });
    connection.listen();
    return { child, connection };
  }
}
