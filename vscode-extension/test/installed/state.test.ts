// What the editor shows must follow files, tabs and choices as they change.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { after, afterEach, before, describe, test } from "node:test";
import { eventually, Workbench } from "./workbench";

const DUMP = readFileSync("../examples/dumps/tint.nir", "utf8");
const NOISE = "frame done\n".repeat(3000);
const LANGUAGE = '[id="status.editor.mode"]';

describe("state", () => {
  let code: Workbench;
  before(async () => {
    const files = {
      "long.log": NOISE + DUMP,
      "growing.log": "starting\n",
      "plain.fs": "#version 120\nvoid main() { gl_FragColor = vec4(1.0); }\n",
      "fog.frag": `#version 330
out vec4 color;
void main() {
#ifdef FOG
    color = vec4(0.5);
#else
    color = vec4(1.0);
#endif
}
`,
    };
    code = await Workbench.launch({ files });
  });
  afterEach((context) => code.photograph(context));
  after(() => code.close());

  test("a log and a shader with a borrowed suffix have their language each time they open", async () => {
    for (const [file, language] of [
      ["long.log", "Mesa NIR"],
      ["plain.fs", "GLSL"],
    ] as const) {
      for (let opened = 0; opened < 2; opened++) {
        await code.open(file);
        await code.see(LANGUAGE, language);
        await code.closeEditor();
        await code.gone(LANGUAGE);
      }
    }
  });

  test("a log becomes a dump when one is written to it", async () => {
    await code.open("growing.log");
    await code.see(LANGUAGE, "Log");
    appendFileSync(code.pathOf("growing.log"), DUMP);
    await code.see(LANGUAGE, "Mesa NIR");
  });

  test("renaming a uniform asks first", async () => {
    await code.open("rings.frag");
    for (const [name, button] of [
      ["cancelled", "Cancel"],
      ["seconds", "Rename"],
    ] as const) {
      await code.rename("float ti|me", name);
      await code.see(".monaco-dialog-box", /host/);
      await code.photograph({ name: "rename dialog" });
      await code.click(".monaco-dialog-box .monaco-button", button);
    }
    await code.expectSaved(/uniform float seconds;[^]*r > seconds/);
  });

  test("an enabled branch can be reset", async () => {
    await code.open("fog.frag");
    await code.expectDimmed("0.5", "1.0");
    const enabled = code.page.locator(".statusbar-item", { hasText: "FOG=1" });
    await code.fixFromLightBulb("co|lor = vec4(0.5)", "Enable this branch", enabled);
    await code.click(".statusbar-item", "FOG=1");
    await code.expectDimmed("1.0", "0.5");
    await code.pick("Reset the enabled branches");
    await code.expectDimmed("0.5", "1.0");
    assert.equal(await code.page.locator(".notification-toast", { hasText: "failed" }).count(), 0);
  });

  test("a finding's link opens its page, whose own links work", async () => {
    await code.open("bugs.frag");
    await code.expectHover("p|ow(", /undefined-math/);
    await code.click(".monaco-hover:visible a", "undefined-math");
    await eventually(() => code.webview().getByRole("link", { name: "range" }).first().click());
    await eventually(() => code.webview().getByRole("heading", { name: "Ranges" }).waitFor());
    await code.photograph({ name: "manual" });
    await code.run("View: Close All Editor Groups");
  });

  test("the walkthrough opens an example that works, and ticks its step", async () => {
    await code.run("Welcome: Open Walkthrough...");
    await code.pick("Get started with glslflow");
    await code.click('.getting-started-step[data-step-id$="#fix"]', "Fix what it finds");
    await code.click(".getting-started-step .monaco-button", "Open a Shader with Bugs");
    await code.see(".squiggly-warning");
    await code.see('.getting-started-step[data-step-id$="#fix"] .codicon.complete');
    await code.see('.getting-started-step[data-step-id$="#hover"] .codicon.complete');
    await code.photograph({ name: "walkthrough" });
    await code.run("View: Revert and Close Editor");
    await code.run("View: Close All Editor Groups");
  });

  test("a discarded edit to a header leaves its includer clean", async () => {
    await code.open("lighting/surface.frag");
    await code.run("View: Keep Editor");
    await code.open("lighting/include/brdf.glsl");
    await code.goTo("const float PI|");
    await code.page.keyboard.type("E");
    await code.open("lighting/surface.frag");
    await code.see(".squiggly-error");
    await code.closeEditor("brdf.glsl");
    await code.click(".monaco-dialog-box .monaco-button", "Don't Save");
    await code.gone(".squiggly-error");
  });

  test("a header follows the variant of its shader", async () => {
    await code.open("lighting/surface.frag");
    await code.chooseVariant("matte", "glossy");
    await code.open("lighting/include/brdf.glsl");
    await code.see(".statusbar-item", /glossy · via surface\.frag/);
  });

  test("the committed version of a shader finds its includes", async () => {
    const git = (...args: string[]) => execFileSync("git", ["-C", code.pathOf(""), ...args]);
    git("init", "--quiet");
    git("add", "lighting");
    git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "-m", "Shaders");
    appendFileSync(code.pathOf("lighting/surface.frag"), "// changed\n");
    await code.reload();
    await code.open("lighting/surface.frag");
    await code.run("Git: Open File (HEAD)");
    await code.see(".tab.active", "(HEAD)");
    await code.expectHover("albedo / P|I", /3\.14159/);
  });

  test("a server that keeps crashing is shown as down, and can be restarted", async () => {
    await code.open("sunset.frag");
    await eventually(async () => {
      code.signalServers("lsp", "SIGKILL");
      assert.equal(await code.page.locator(".statusbar-item", { hasText: "glslflow is down" }).count(), 1);
    });
    await code.run("Notifications: Clear All Notifications");
    await code.run("glslflow: Trace Value");
    await code.see(".notification-toast", "The glslflow server is not running");
    await code.photograph({ name: "down" });
    await code.click(".notification-toast .monaco-button", "Restart");
    await code.see(".statusbar-item", "frag · 450");
  });
});
