// With SCREENSHOTS set to a folder, and THEME to "light" or "dark", this also takes the manual's pictures.

import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import type { FrameLocator } from "playwright-core";
import { eventually, Workbench } from "./workbench";

const { SCREENSHOTS, THEME = "dark" } = process.env;

describe("the trace and the side views", () => {
  let code: Workbench;
  before(async () => {
    const settings = {
      "workbench.colorTheme": THEME === "dark" ? "Default Dark Modern" : "Default Light Modern",
      "editor.inlayHints.enabled": "off",
      "editor.minimap.enabled": false,
      "editor.scrollBeyondLastLine": false,
    };
    code = await Workbench.launch({ settings });
    await code.page.setViewportSize({ width: 1280, height: 680 });
    await code.open("rings.frag");
    await code.page.keyboard.press("Control+B");
    await code.expectHover("tint * gl|ow", /changes in the loop/);
  });
  afterEach((context) => code.photograph(context));
  after(() => code.close());

  async function photograph(name: string): Promise<void> {
    if (SCREENSHOTS) {
      await code.page.mouse.move(0, 0);
      await code.page.screenshot({ path: `${SCREENSHOTS}/${name}-${THEME}.png` });
    }
  }

  async function widenSideBar(): Promise<void> {
    const box = await code.page.locator(".part.sidebar").boundingBox();
    await code.page.mouse.move((box?.x ?? 0) + (box?.width ?? 0), 400);
    await code.page.mouse.down();
    await code.page.mouse.move(600, 400);
    await code.page.mouse.up();
  }

  async function openView(command: string): Promise<FrameLocator> {
    await code.goTo("glow += |ring");
    await code.run(`glslflow: ${command}`);
    return code.webview();
  }

  const see = (view: FrameLocator, selector: string, hasText: string | RegExp) =>
    eventually(() => view.locator(selector, { hasText }).first().waitFor());

  test("SSA form has phis, and follows the cursor", async () => {
    const view = await openView("Show SSA Form");
    await see(view, ".row", "glow_2 = phi(glow_1, glow_3)");
    await see(view, ".current", "ring(");
    await photograph("ssa");
    await code.goTo("abs(len|gth");
    await see(view, ".row", "float ring(vec2 p, float radius)");
    await code.closeWebview("SSA: ring");
  });

  test("the optimised IR shows what the ticked passes change", async () => {
    const view = await openView("Show Optimised IR");
    await see(view, ".added", "* 0.125");
    await see(view, ".added", "uv.yx");
    await photograph("optimized");
    await view.getByLabel("copy-propagation").click();
    await eventually(() => view.locator(".added", { hasText: "uv.yx" }).waitFor({ state: "detached" }));
    await view.getByLabel("as GLSL IR").click();
    await see(view, ".added", "(constant float (0.125000))");
    await view.locator(".row", { hasText: "(assign  (xyzw) (var_ref fragColor)" }).first().click();
    await code.see(".statusbar-item", "Ln 25,");
    await code.closeWebview("Optimised IR: main");
  });

  test("the graph is drawn, and a block leads to its source", async () => {
    const view = await openView("Show Control-Flow Graph");
    await see(view, ".block .phis", "i_2 = phi(i_1, i_3)");
    assert.equal(await view.locator(".edge.back").count(), 1);
    await photograph("graph");
    const expectOverflow = (expected: boolean) =>
      eventually(async () => {
        const overflows = await view.locator("main").evaluate((pane) => pane.scrollHeight > pane.clientHeight + 1);
        assert.equal(overflows, expected);
      });
    await view.getByRole("button", { name: "100%" }).click();
    await view.getByRole("button", { name: "Zoom in" }).click({ clickCount: 3 });
    await expectOverflow(true);
    await view.getByRole("button", { name: "Fit all" }).click();
    await expectOverflow(false);
    await view.locator(".row", { hasText: "> time" }).click();
    await code.see(".statusbar-item", "Ln 19,");
    await code.closeWebview("Control flow: main");
  });

  test("a value is traced through a call, and its lines are highlighted", async () => {
    await code.goTo("tint * gl|ow");
    await code.run("glslflow: Trace Value");
    await code.see(".sidebar .monaco-list-row", /comes from .*uv/);
    await code.see(".sidebar .monaco-list-row", /return 0\.01 .*ring, line 10/);
    await code.see('.view-overlays [class*="TextEditorDecorationType"]');
    await code.see(".sidebar .monaco-list-row", /affects fragColor/);
    await widenSideBar();
    await photograph("trace");
    await code.page.locator(".sidebar .monaco-list-row", { hasText: "glow = 0.0" }).first().click();
    await code.see(".statusbar-item", "Ln 16,");
    await code.run("glslflow: Clear Trace");
    await eventually(() =>
      code.page.locator('.view-overlays [class*="TextEditorDecorationType"]').first().waitFor({ state: "detached" }),
    );
  });

  test("a trace opens though an edit overtakes its first answer", async () => {
    await code.goTo("tint * gl|ow");
    await code.withServersPaused("lsp", async () => {
      await code.run("glslflow: Trace Value");
      // The first edit may come before the command does. Indenting keeps the cursor on its name either way.
      for (let edits = 0; edits < 3; edits++) {
        await code.page.keyboard.press("Control+]", { delay: 100 });
      }
    });
    await code.see(".sidebar .monaco-list-row", /comes from .*uv/);
    await code.run("glslflow: Clear Trace");
  });

  test("a view updates while typing, and keeps text as text", async () => {
    const view = await openView("Show SSA Form");
    await see(view, ".row", "void main()");
    await code.goTo("float gap = 0.25;|");
    await code.page.keyboard.insertText(" bool b = gap<time || time>gap;");
    await see(view, ".row", "bool b_1 = gap_1 < time || time > gap_1;");
  });
});

describe("views in a high-contrast theme, with preview tabs", () => {
  let code: Workbench;
  before(
    async () => (code = await Workbench.launch({ settings: { "workbench.colorTheme": "Default High Contrast" } })),
  );
  afterEach((context) => code.photograph(context));
  after(() => code.close());

  const STEP = ".sidebar .monaco-list-row";
  const row = (selector: string, hasText?: string) => code.webview().locator(selector, { hasText }).first();

  test("a trace and a side view follow the variant", async () => {
    await code.open("lighting/surface.frag");
    await code.goTo("vec4(col|or * nDotL");
    await code.run("glslflow: Trace Value");
    await code.see(STEP, "0.3 * roughness");
    await code.run("glslflow: Show Optimised IR");
    await eventually(() => row(".row", "0.3 * roughness").waitFor());
    await code.chooseVariant("matte", "glossy");
    await code.see(STEP, "fresnel");
    await eventually(() => row(".row", "fresnel(").waitFor());
  });

  test("a trace outlives a visit to a header, typing after its name, and the undoing of a deleted line", async () => {
    const root = /^color.*comes from/;
    await code.click(STEP, "return f0");
    await code.see(".tab.active", "brdf.glsl");
    await code.see(STEP, root);
    await code.click(".tab", "surface.frag");
    await code.goTo("vec4(color| * nDotL");
    await code.run("glslflow: Clear Trace");
    await code.gone(STEP, root);
    await code.run("glslflow: Trace Value");
    await code.see(STEP, root);
    await code.page.keyboard.type(" + toLight");
    await code.see(STEP, "+ toLight * nDotL");
    await code.see(STEP, root);
    await code.run("Delete Line");
    await code.gone(STEP, root);
    await code.page.keyboard.press("Control+Z");
    await code.see(STEP, root);
    await code.expectSaved(/color \+ toLight/);
  });

  test("a side view returns after a reload", async () => {
    await code.reload();
    await eventually(() => row(".row", "+ toLight").waitFor());
  });

  test("the cursor's row, the changes and the traced lines are outlined", async () => {
    await code.open("rings.frag");
    await code.goTo("glow += |ring");
    await code.run("glslflow: Trace Value");
    await code.see(STEP, "comes from");
    await eventually(() => row(".added", "0.125").waitFor());
    await eventually(async () => {
      const outlines = [row(".current"), row(".added"), row(".removed")].map((marked) =>
        marked.evaluate((element) => getComputedStyle(element).outlineColor),
      );
      const border = code.page
        .locator('.view-overlays [class*="TextEditorDecorationType"]')
        .first()
        .evaluate((element) => getComputedStyle(element).borderTopColor);
      for (const colour of await Promise.all([...outlines, border])) {
        assert.match(colour, /^rgb\(/);
      }
    });
  });
});
