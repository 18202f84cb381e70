// Drives real VS Code (code-server, in Chromium) with the packaged extension, as a user would.

import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type FrameLocator, type Locator, type Page } from "playwright-core";
import { version } from "../../package.json";

/** Generous, because only a failing test waits this long. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);
const ATTEMPT_MS = 8_000;

/** VS Code's defaults, but for what would cover the window or use the network, and for the browser's saving by itself. */
const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "security.workspace.trust.startupPrompt": "never",
  "files.autoSave": "off",
  "chat.disableAIFeatures": true,
  "typescript.disableAutomaticTypeAcquisition": true,
  "json.schemaDownload.enable": false,
};

export interface Options {
  /** The folder of which a copy is opened. */
  project?: string;
  /** More files for the project, by path. */
  files?: Record<string, string | Uint8Array>;
  vsix?: string;
  /** The workspace's own. */
  settings?: Record<string, unknown>;
  env?: NodeJS.ProcessEnv;
  isUntrusted?: boolean;
}

/** Repeats something until it stops throwing. Nothing here waits for a fixed time. */
export async function eventually<T>(attempt: () => Promise<T> | T): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await sleep(200);
    }
  }
}

export class Workbench {
  private file = "";

  private constructor(
    readonly page: Page,
    private readonly browser: Browser,
    private readonly server: ChildProcess,
    readonly home: string,
  ) {}

  static async launch(options: Options = {}): Promise<Workbench> {
    const home = mkdtempSync(path.join(tmpdir(), "glslflow-"));
    const project = options.project ?? "../examples";
    cpSync(project, `${home}/my shaders`, { recursive: true });
    for (const [file, text] of Object.entries(options.files ?? {})) {
      mkdirSync(path.dirname(`${home}/my shaders/${file}`), { recursive: true });
      writeFileSync(`${home}/my shaders/${file}`, text);
    }
    mkdirSync(`${home}/data/User`, { recursive: true });
    writeFileSync(`${home}/data/User/settings.json`, JSON.stringify(SETTINGS));
    mkdirSync(`${home}/my shaders/.vscode`, { recursive: true });
    writeFileSync(`${home}/my shaders/.vscode/settings.json`, JSON.stringify(options.settings ?? {}));
    const env: NodeJS.ProcessEnv = {
      ...process.env,
      EXTENSIONS_GALLERY: "{}",
      XDG_CONFIG_HOME: home,
      XDG_DATA_HOME: home,
      XDG_RUNTIME_DIR: home,
      ...options.env,
    };
    const folders = ["--user-data-dir", `${home}/data`, "--extensions-dir", `${home}/extensions`];
    const vsix = path.resolve(options.vsix ?? `target/glslflow-${version}.vsix`);
    const codeServer = onPath("code-server");
    // It runs on the first Node that it finds, and needs the one installed beside it.
    env.PATH = `${path.dirname(codeServer)}:${env.PATH ?? ""}`;
    execFileSync(codeServer, [...folders, "--install-extension", vsix], { env, stdio: "pipe" });

    const flags = "--bind-addr 127.0.0.1:0 --auth none --disable-telemetry --disable-update-check --disable-proxy";
    const trust = options.isUntrusted ? [] : ["--disable-workspace-trust"];
    const browser = await chromium.launch({
      executablePath: onPath("chromium"),
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    const page = await browser.newPage({ viewport: { width: 1200, height: 800 } });
    const server = spawn(codeServer, [...folders, ...flags.split(" "), ...trust], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const workbench = new Workbench(page, browser, server, home);
    try {
      const url = `${await addressIn(server.stdout)}?folder=${encodeURIComponent(`${home}/my shaders`)}`;
      await page.goto(url, { timeout: PATIENCE_MS });
      await page.locator(".explorer-item").first().waitFor({ timeout: PATIENCE_MS });
    } catch (error) {
      await workbench.close();
      throw error;
    }
    page.setDefaultTimeout(ATTEMPT_MS);
    return workbench;
  }

  /** Leaves a picture of the window in the folder that PICTURES names, if it is set. */
  async photograph({ name }: { name: string }): Promise<void> {
    if (process.env.PICTURES) {
      await this.page.screenshot({ path: `${process.env.PICTURES}/${name.replace(/\W+/g, "-").slice(0, 40)}.png` });
    }
  }

  async close(): Promise<void> {
    await this.browser.close();
    if (this.server.pid && this.server.exitCode === null) {
      const exited = once(this.server, "exit");
      process.kill(-this.server.pid, "SIGKILL");
      await exited;
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }

  pathOf(file: string): string {
    return `${this.home}/my shaders/${file}`;
  }

  async open(file: string): Promise<void> {
    const names = file.split("/");
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      for (const [depth, name] of names.entries()) {
        const item = this.page
          .locator(".explorer-folders-view")
          .getByRole("treeitem", { level: depth + 1 })
          .filter({ has: this.page.getByText(name, { exact: true }) })
          .first();
        if ((await item.getAttribute("aria-expanded")) !== "true") {
          await item.click();
        }
      }
      await this.page
        .locator(`.editor-instance .monaco-editor[data-uri$="${encodeURI(file)}"] .view-line`)
        .first()
        .waitFor();
    });
    this.file = file;
  }

  /** Puts the cursor at the `|` in a piece of the saved text. */
  async goTo(marked: string): Promise<void> {
    const text = readFileSync(this.pathOf(this.file), "utf8");
    const start = text.indexOf(marked.replace("|", ""));
    assert.ok(start >= 0, `${this.file} has no ${marked}`);
    const lines = text.slice(0, start + marked.indexOf("|")).split("\n");
    const [line, column] = [lines.length, (lines.at(-1) ?? "").length + 1];
    await eventually(async () => {
      await this.quickInput(`:${line}:${column}`);
      await this.page.locator(".quick-input-list .monaco-list-row", { hasText: String(line) }).waitFor();
      await this.page.keyboard.press("Enter");
      await this.page.locator(".quick-input-widget").waitFor({ state: "hidden" });
      await this.page.locator(".statusbar-item", { hasText: `Ln ${line},` }).waitFor();
    });
  }

  /** Types lines key by key, leaving their indentation to the editor. After a `‸`, Enter waits for suggestions to show. */
  async typeLines(lines: string[]): Promise<void> {
    const { keyboard } = this.page;
    for (const [index, line] of lines.map((each) => each.trim()).entries()) {
      if (index > 0) {
        await keyboard.press("Enter");
      }
      await (line.endsWith("‸") ? this.typeForSuggestion(line.slice(0, -1)) : keyboard.type(line));
      if (line.endsWith("{")) {
        // A busy editor does not close a brace by itself. This leaves it open either way.
        await keyboard.type("}");
        await keyboard.press("Backspace");
      }
    }
  }

  /** Types, and waits for the first suggestion. The last key is typed again, so that the list is the answer to it. */
  async typeForSuggestion(text: string, label?: string): Promise<void> {
    const { keyboard } = this.page;
    await keyboard.type(text);
    await eventually(async () => {
      // A selection also cancels a list that is still on its way, which Escape does not.
      await keyboard.press("Shift+ArrowLeft");
      await keyboard.press("Backspace");
      await keyboard.type(text.slice(-1));
      await this.firstSuggestion(label).waitFor();
    });
  }

  firstSuggestion(label?: string): Locator {
    const hasText = label && new RegExp(`^${label}$`);
    return this.page.locator(".suggest-widget.visible .monaco-list-row.focused .label-name", { hasText });
  }

  async closeEditor(name = path.basename(this.file)): Promise<void> {
    await this.page.locator(`.tab[data-resource-name="${name}"]`).click({ button: "middle", timeout: PATIENCE_MS });
  }

  /** Closes the one side view or preview. */
  async closeWebview(title: string): Promise<void> {
    await this.page.locator(".tab", { hasText: title }).click({ button: "middle", timeout: PATIENCE_MS });
    await this.gone("iframe.webview");
  }

  async reload(): Promise<void> {
    const loaded = this.page.waitForEvent("load", { timeout: PATIENCE_MS });
    await this.run("Developer: Reload Window");
    await loaded;
    await this.see(".statusbar-item");
  }

  async rename(marked: string, name: string): Promise<void> {
    await eventually(async () => {
      await this.goTo(marked);
      await this.page.keyboard.press("F2");
      await this.page.locator(".rename-box input:focus").fill(name);
    });
    await this.page.keyboard.press("Enter");
  }

  async chooseVariant(current: string, next: string): Promise<void> {
    await this.click(".statusbar-item", current);
    await this.pick("Variant");
    await this.pick(next);
    await this.see(".statusbar-item", next);
  }

  /** The process ids of the language servers, or of another command's. */
  servers(command = "lsp"): string[] {
    const { stdout } = spawnSync("pgrep", ["-f", this.serverPattern(command)], { encoding: "utf8" });
    return stdout.split("\n").filter(Boolean);
  }

  /** Whether a server of the command was there to get the signal. */
  signalServers(command: string, signal: NodeJS.Signals): boolean {
    return spawnSync("pkill", ["--signal", signal, "-f", this.serverPattern(command)]).status === 0;
  }

  /** Does something while the servers of a command stand still. */
  async withServersPaused(command: string, action: () => Promise<void>): Promise<void> {
    assert.ok(this.signalServers(command, "SIGSTOP"), "no server runs");
    try {
      await action();
    } finally {
      this.signalServers(command, "SIGCONT");
    }
  }

  /** The page of the side view, or of the preview, that is in front. */
  webview(): FrameLocator {
    return this.page.frameLocator("iframe.webview:visible").frameLocator("#active-frame");
  }

  /** Waits until the first mention of a keyword in a line has another colour than what follows it. */
  async expectColoured(line: string, keyword: string): Promise<void> {
    await this.page
      .locator(".view-line", { hasText: line })
      .locator("span > span", { hasText: new RegExp(`^\\s*${keyword}\\s*$`) })
      .first()
      .waitFor({ timeout: PATIENCE_MS });
  }

  async gone(selector: string, hasText?: string | RegExp): Promise<void> {
    await this.page.locator(selector, { hasText }).first().waitFor({ state: "detached", timeout: PATIENCE_MS });
  }

  async run(command: string): Promise<void> {
    await eventually(async () => {
      await this.quickInput(`>${command}`);
      await this.page.locator(".quick-input-list").getByText(command, { exact: true }).first().click();
    });
  }

  async click(selector: string, hasText: string): Promise<void> {
    await this.page.locator(selector, { hasText }).first().click({ timeout: PATIENCE_MS });
  }

  async pick(label: string): Promise<void> {
    await this.click(".quick-input-list .monaco-list-row", label);
  }

  async expectHover(marked: string, expected: RegExp): Promise<void> {
    await eventually(async () => {
      await this.goTo(marked);
      await this.page.keyboard.press("Control+K");
      await this.page.keyboard.press("Control+I");
      await this.page.locator(".monaco-hover:visible", { hasText: expected }).waitFor();
    });
  }

  async openLightBulb(marked: string, title: string): Promise<Locator> {
    const action = this.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
    await eventually(async () => {
      await this.goTo(marked);
      // The editor asks for actions when the cursor moves, and a second attempt starts where the first did.
      await this.page.keyboard.press("ArrowRight");
      await this.page.keyboard.press("ArrowLeft");
      await this.page.locator('.lightBulbWidget:visible, [class*="codicon-gutter-lightbulb"]:visible').first().click();
      await action.waitFor();
    });
    return action;
  }

  /** Chooses an action until its effect shows, which is an unsaved change unless another is given. */
  async fixFromLightBulb(
    marked: string,
    title: string,
    effect = this.page.locator(".tab.active.dirty"),
  ): Promise<void> {
    await eventually(async () => {
      if ((await effect.count()) === 0) {
        const action = await this.openLightBulb(marked, title);
        // The menu ignores the mouse until that has moved.
        await action.hover({ force: true });
        await action.click();
        await effect.waitFor();
      }
    });
  }

  /** A string must be the whole text, but for indentation. */
  async expectSaved(expected: RegExp | string): Promise<void> {
    await eventually(async () => {
      await this.page.keyboard.press("Control+S");
      const text = readFileSync(this.pathOf(this.file), "utf8");
      if (typeof expected === "string") {
        assert.equal(text.replace(/^[ \t]+/gm, ""), expected.replace(/^[ \t]+/gm, ""));
      } else {
        assert.match(text, expected);
      }
      assert.equal(await this.page.locator(".tab.active.dirty").count(), 0);
    });
  }

  async expectDimmed(dimmed: string, lit: string): Promise<void> {
    const opacityOf = (line: string) =>
      this.page
        .locator(".view-line", { hasText: line })
        .locator("span > span")
        .last()
        .evaluate((span) => getComputedStyle(span).opacity);
    await eventually(async () => {
      assert.deepEqual([await opacityOf(dimmed), await opacityOf(lit)], ["0.5", "1"]);
    });
  }

  async see(selector: string, hasText?: string | RegExp): Promise<void> {
    await this.page.locator(selector, { hasText }).first().waitFor({ timeout: PATIENCE_MS });
  }

  private serverPattern(command: string): string {
    return `${this.home}/extensions/.*jar ${command}$`;
  }

  private async quickInput(text: string): Promise<void> {
    await this.page.keyboard.press("Escape");
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(text);
  }
}

export function onPath(program: string): string {
  return execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).trim();
}

function addressIn(log: NodeJS.ReadableStream): Promise<string> {
  return new Promise((resolve, reject) => {
    createInterface(log)
      .on("line", (line) => {
        const address = /listening on (http:\S+)/.exec(line)?.[1];
        if (address) {
          resolve(address);
        }
      })
      .on("close", () => {
        reject(new Error("code-server ended before it was listening"));
      });
  });
}
