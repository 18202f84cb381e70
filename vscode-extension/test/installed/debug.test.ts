import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import { FILES, PreviewTab } from "./previewed";
import { eventually, Workbench } from "./workbench";

const SCRIPT = `export const other = /* glsl */ \`void main() { gl_FragColor = vec4(1.0); }\`;
export const shader = /* glsl */ \`
void main() {
  float column = gl_FragCoord.x;
  gl_FragColor = vec4(column);
}\`;
`;

describe("the debugger", () => {
  let code: Workbench;
  let preview: PreviewTab;
  before(async () => {
    const settings = {
      "workbench.colorTheme": "Default High Contrast",
      "debug.internalConsoleOptions": "neverOpen",
      // F5 would save the first test's edit, which a later one reverts.
      "debug.saveBeforeStart": "none",
    };
    code = await Workbench.launch({ files: { ...FILES, "script.js": SCRIPT }, settings });
    await code.page.setViewportSize({ width: 1500, height: 800 });
    preview = new PreviewTab(code);
  });
  afterEach(async (context) => {
    await code.photograph(context);
    try {
      await step("Stop");
      await code.gone(".monaco-workbench.debugging, .statusbar.debugging");
    } finally {
      // A test that failed may have started nothing, and the next ones still need the Explorer.
      await eventually(() => code.page.getByRole("tab", { name: /^Explorer/ }).click());
    }
  });
  after(() => code.close());

  const expectVariable = (name: string, value: string) =>
    code.see(".debug-variables .expression", new RegExp(`^${name}\\s*=?\\s*${value.replace(/[.()]/g, "\\$&")}$`));
  const step = (name: string) => eventually(() => code.page.locator(`.debug-toolbar [aria-label^="${name}"]`).click());

  async function breakAt(marked: string): Promise<void> {
    await code.goTo(marked);
    await code.page.keyboard.press("F9");
    await code.see(".glyph-margin-widgets .codicon-debug-breakpoint");
  }

  test("the preview's pixel is debugged with its inputs, buffers and unsaved text, forwards and back", async () => {
    await preview.open("tally/Image.glsl");
    await eventually(async () => {
      assert.ok(Number(await preview.find("#time").inputValue()) > 1);
    });
    await preview.clickPixel(31, 15);
    await preview.set("gain", 2);
    await preview.leave();
    await breakAt("sum +=| gain");
    await code.goTo("float sum = |0.0");
    await code.page.keyboard.type("1");
    await preview.expectValue("sum +=", "sum = 30.0 (turn 4 of 4)");
    await preview.press("#debug");
    await expectVariable("sum", "10.0");
    await expectVariable("lost", "0.0");
    await expectVariable("fragCoord", "vec2(31.5, 15.5)");
    await step("Continue");
    await expectVariable("sum", "12.0");
    await step("Continue");
    await expectVariable("sum", "16.0");
    await step("Reverse");
    await expectVariable("sum", "12.0");
    await code.see(".tab.dirty", "Image.glsl");
    await code.photograph({ name: "debug-preview" });
    await preview.close();
  });

  test("F5 debugs the middle of a vertex and fragment pair, and steps into a call", async () => {
    await code.open("pair/flat.frag");
    await breakAt("float |across");
    await code.page.keyboard.press("F5");
    await code.see(".debug-call-stack .stack-frame", "main");
    await step("Step Into");
    // 64.5 / 128 * 8 is 4.03.
    await expectVariable("x", "4.0");
    await step("Step Back");
    await code.gone(".debug-call-stack .stack-frame", "twice");
  });

  async function breakWith(kind: string, marked: string, text: string): Promise<void> {
    const input = code.page.locator(".breakpoint-widget .monaco-editor.focused");
    await eventually(async () => {
      await code.goTo(marked);
      await code.run(`Debug: Add ${kind}...`);
      await input.waitFor();
    });
    await code.page.keyboard.insertText(text);
    await input.getByText(text).waitFor();
    await code.page.keyboard.press("Enter");
    await code.gone(".breakpoint-widget");
  }

  /** Adds an expression to the Watch view, unless it is there. */
  async function watch(expression: string): Promise<void> {
    const row = code.page.locator(".debug-watch .expression", { hasText: expression });
    await eventually(async () => {
      if (!(await row.count())) {
        await code.page.locator(".debug-watch").dblclick();
        await code.page.locator(".debug-watch input").fill(expression);
        await code.page.keyboard.press("Enter");
        await row.waitFor();
      }
    });
  }

  // The loops add 1, 2, 3 and 4 times 0.5 in the one, and times 2 * floor(127.5 / 128 * 8) in the other.
  for (const { file, afterTwo, watched, afterAll, nanLine } of [
    { file: "tally/Image.glsl", afterTwo: "1.5", watched: "6.0", afterAll: "5.0", nanLine: 12 },
    { file: "pair/flat.frag", afterTwo: "42.0", watched: "87.0", afterAll: "140.0", nanLine: 19 },
  ]) {
    test(`${file} has a condition, a watch, a log message and a stop on NaN`, async () => {
      await preview.open(file);
      await preview.leave();
      await code.run("File: Revert File");
      await code.run("Remove All Breakpoints");
      await breakWith("Conditional Breakpoint", "sum +=| ", "i == 3");
      await breakWith("Logpoint", "if (|", "the sum is {sum}");
      await preview.see('#stage[aria-busy="false"]');
      // The debugger gets the pixel even if the engine is too slow to have heard of it.
      await code.withServersPaused("preview", async () => {
        await preview.clickPixel(127, 15);
        await preview.press("#debug");
      });
      await expectVariable("sum", afterTwo);
      await watch("2.0 * sum + float(i)");
      await code.see(".debug-watch .expression .value", new RegExp(`^${watched}$`));
      const firstNan = code.page.locator(".debug-breakpoints .breakpoint.exception .monaco-checkbox");
      await eventually(() => firstNan.check());
      await step("Continue");
      await code.see(".debug-call-stack .stack-frame .line-number", new RegExp(`^${nanLine}:`));
      await code.run("Debug Console: Focus on Debug Console View");
      await code.see(".repl .expression", `the sum is ${afterAll}`);
      await eventually(() => firstNan.uncheck());
      await preview.close();
    });
  }

  test("F5 debugs a shader test, in the file that it includes", async () => {
    await code.open("lanterns/Common.glsl");
    await breakAt("return |inside");
    await code.open("lanterns/common.shader_test");
    await code.goTo("mapped = |toneMap");
    await code.page.keyboard.press("F5");
    // The last ray passes 5 from the middle of a sphere of radius 2.
    await expectVariable("inside", "-21.0");
  });

  test("the JavaScript string at the cursor is debugged", async () => {
    await code.open("script.js");
    await breakAt("gl_FragColor| = vec4(column");
    await code.run("glslflow: Debug This Pixel");
    await expectVariable("column", "64.5");
  });
});
