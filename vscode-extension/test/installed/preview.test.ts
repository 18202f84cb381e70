import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, describe, test } from "node:test";
import { FILES, PreviewTab } from "./previewed";
import { eventually, Workbench } from "./workbench";

const settings = { "editor.minimap.enabled": false };

describe("the preview", () => {
  let code: Workbench;
  let preview: PreviewTab;
  before(async () => {
    code = await Workbench.launch({ files: FILES, settings });
    await code.page.setViewportSize({ width: 1500, height: 800 });
    preview = new PreviewTab(code);
  });
  afterEach((context) => code.photograph(context));
  after(() => code.close());

  const styles = (selector: string, property: string) =>
    code.page
      .locator(".view-line span")
      .evaluateAll(
        (spans, [pseudo, name = ""]) => spans.map((span) => getComputedStyle(span, pseudo).getPropertyValue(name)),
        [selector, property],
      );

  /**
   * Accepts what a file dialog offers, or the named file in it. The dialog first shows the parent folder, and
   * overwrites whatever is typed before it has listed its own. So this types nothing, and waits for the offer.
   */
  async function answerDialog(button: string, offer: string, file?: string): Promise<void> {
    const dialog = code.page.locator(".quick-input-widget:visible");
    await preview.press(button);
    await eventually(async () => {
      assert.equal(await dialog.locator(".quick-input-box input").inputValue(), code.pathOf(offer));
    });
    await eventually(async () => {
      if (await dialog.count()) {
        await (file ? dialog.getByText(file, { exact: true }) : dialog.getByRole("button", { name: "OK" })).click();
        await dialog.waitFor({ state: "detached" });
      }
    });
  }

  test("passes play on the GPU, and a click gives each line's value with no frame lost", async () => {
    await preview.open("tally/Image.glsl");
    await preview.see("#rate", "GPU");
    await eventually(async () => {
      assert.ok(Number(await preview.find("#time").inputValue()) > 1);
    });
    await preview.clickPixel(31, 15);
    await preview.expectValue("float lost", "lost = 0.0");
    // 31.5 / 128 and 15.5 / 128.
    await preview.expectValue("vec3 tint", "tint = vec3(0.24609375, 0.12109375, 0.25)");
    await preview.expectColour(31, 15, [63, 31, 64]);
    await eventually(async () => {
      assert.ok((await styles("::after", "background-color")).includes("rgb(63, 31, 64)"));
      assert.ok((await styles("", "opacity")).includes("0.45"));
    });
    await preview.leave();
    await code.expectHover("iTime + s|um", /At pixel 31,15: 5\.0/);
    await code.page.keyboard.press("Escape");
    await code.gone(".monaco-hover:visible");
  });

  test("the GPU follows edits but gets no endless loop, and goes on from the engine's buffers", async () => {
    await preview.press("#unpick");
    await preview.press("#play");
    await preview.see("#rate", "GPU");
    const picture = () => preview.find("#gpu").screenshot();
    const original = await eventually(picture);
    await preview.leave();
    await code.goTo("128.0, 0.|25");
    await code.page.keyboard.type("9");
    await eventually(async () => {
      assert.ok(!original.equals(await picture()));
    });
    await code.goTo("i <= 4; i++|");
    await code.page.keyboard.insertText(", i--");
    await preview.see('#stage[aria-busy="true"], #problem:visible');
    await code.run("File: Revert File");
    await eventually(async () => {
      assert.ok(original.equals(await picture()));
    });
    await preview.clickPixel(30, 15);
    await preview.expectValue("vec3 tint", "tint = vec3(0.23828125, 0.12109375, 0.25)");
    await preview.expectValue("float lost", "lost = 0.0");
  });

  test("values follow the time, a slider, the keys, the mouse and a turn", async () => {
    await preview.set("Time", 2);
    await preview.expectValue("float late", "late = 7.0");
    await preview.set("gain slider", 1.5);
    await preview.expectValue("sum +=", "sum = 15.0 (turn 4 of 4)");
    await eventually(() => preview.find("#stage").press("ArrowRight"));
    await preview.expectValue("vec3 tint", "tint = vec3(0.24609375, 0.12109375, 0.25)");
    const [x, y] = await preview.pointOf(60, 40);
    await code.page.mouse.move(x - 40, y);
    await code.page.mouse.down();
    await code.page.mouse.move(x, y, { steps: 2 });
    await code.page.mouse.up();
    await preview.expectValue("vec3 devices", "devices = vec3(60.0, 40.0, 0.0)");
    await preview.press("#interact");
    await code.page.keyboard.down("a");
    await preview.expectValue("vec3 devices", "devices = vec3(60.0, 40.0, 3.0)");
    await code.page.keyboard.up("a");
    await preview.press("#interact");
    await preview.leave();
    await code.goTo("sum +=| gain");
    await preview.see("#plot-range", "sum is from 1.5 to 15");
    await preview.set("Turn", 2);
    await preview.expectValue("sum +=", "sum = 4.5 (turn 2 of 4)");
  });

  test("it draws unsaved text, and keeps the last good picture at an error", async () => {
    await preview.leave();
    await code.goTo("128.0, 0.25|");
    await code.page.keyboard.type(" *");
    await preview.see("#problem", /last good picture\. Image\.glsl:10: /);
    await preview.expectColour(31, 15, [63, 31, 64]);
    await code.photograph({ name: "error" });
    await code.page.keyboard.type(" 3.0");
    await preview.expectValue("vec3 tint", "tint = vec3(0.24609375, 0.12109375, 0.75)");
    await preview.expectColour(31, 15, [63, 31, 191]);
    await eventually(() => preview.find("#problem").waitFor({ state: "hidden" }));
    await code.run("File: Revert File");
    await preview.expectColour(31, 15, [63, 31, 64]);
  });

  test("an expression, the heat map and Find NaN are pictures", async () => {
    await preview.leave();
    await code.goTo("vec3(frag|Coord / 128.0");
    await code.run("glslflow: Show as Picture");
    await preview.see("#caption", "fragCoord is from 0.5 to 127.5, scaled to fit");
    await preview.expectColour(127, 0, [255, 0, 0]);
    await preview.choose("view", "Heat map");
    await preview.see("#caption", /From \d+ to \d+ operations for a pixel/);
    await eventually(async () => {
      assert.ok((await styles("::before", "content")).some((text) => /\d%/.test(text)));
    });
    await code.photograph({ name: "heat" });
    await preview.leave();
    await code.run("glslflow: Find NaN");
    // The root is of a negative number in the last two columns of 64 pixels.
    await preview.see("#caption", "128 pixels have a NaN");
    await preview.expectColour(126, 10, [255, 0, 255]);
    await code.see(".statusbar-item", "Ln 12,");
    await preview.expectValue("tint.b =", "NaN");
    await preview.choose("view", "Phone precision");
    // In 16 bits, 2048.5 is 2048.
    await preview.see("#caption", "8,192 pixels have another colour in 16 bits");
  });

  test("another pass can be shown, and a crashed engine comes back", async () => {
    await preview.choose("view", "Colour");
    await preview.choose("pass", "BufferA");
    await preview.expectColour(5, 5, [255, 0, 255]);
    assert.ok(code.signalServers("preview", "SIGKILL"));
    await preview.choose("pass", "Image");
    await preview.expectColour(31, 15, [63, 31, 64]);
    await preview.close();
    await eventually(() => {
      assert.deepEqual(code.servers("preview"), []);
    });
    await preview.expectValue("float late", "sum;");
  });

  test("a vertex and fragment pair takes a colour and a picture, and saves them", async () => {
    await preview.open("pair/flat.frag");
    await preview.clickPixel(50, 15);
    // 50.5 / 128 * 8 is 3.16.
    await preview.expectValue("float across", "across = 6.0");
    await preview.set("tint colour", "#ff00ff");
    await preview.set("tint.x slider", 0);
    await answerDialog('[aria-label="Choose a picture for paper"]', "pair/", "blue.pfm");
    await preview.expectValue("vec3 grain", "grain = vec3(0.0, 0.0, 0.5)");
    // 6 / 16, 15.5 / 64, and 0.5.
    await preview.expectColour(50, 15, [96, 62, 128]);
    await preview.press("#save-inputs");
    await eventually(() => {
      const saved = readFileSync(code.pathOf("glslflow.json"), "utf8");
      assert.match(saved, /\/\/ Small[^]*"\/pair\/flat.frag"[^]*"tint": \[0, 0, 1\][^]*"paper": "pair\/blue.pfm"/);
    });
    await preview.press("#reset");
    await answerDialog("#save-image", "pair/flat.png");
    await eventually(() => {
      const png = readFileSync(code.pathOf("pair/flat.png"));
      assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [128, 64]);
    });
    await preview.expectColour(50, 15, [96, 62, 128]);
  });

  test("the pair has turns, sliders and every view, and zoom, mesh and size", async () => {
    await preview.leave();
    await code.goTo("sum += ac|ross");
    await preview.set("Turn", 2);
    await preview.see("#line", "Line 16: sum = 18.0");
    await preview.leave();
    await code.run("glslflow: Show as Picture");
    await preview.see("#caption", "across is from 0.0 to 14.0, scaled to fit");
    await preview.choose("view", "Heat map");
    await preview.see("#caption", /From \d+ to \d+ operations for a pixel/);
    await preview.choose("view", "Find NaN");
    await preview.see("#caption", "128 pixels have a NaN");
    await preview.choose("view", "Phone precision");
    // In 16 bits, 2048 has no fraction. Even the bottom row loses 0.5 / 64, which is 2 of 255.
    await preview.see("#caption", "8,192 pixels have another colour in 16 bits");
    await preview.choose("view", "Colour");
    await preview.choose("zoom", "3200%");
    await eventually(async () => {
      assert.equal((await preview.find("#marker").boundingBox())?.width, 32);
    });
    await code.photograph({ name: "zoom" });
    await preview.choose("zoom", "Fit");
    await preview.choose("mesh", "Cube");
    await preview.clickPixel(2, 2);
    await preview.see("#outcome", "No triangle covers this pixel");
    await preview.choose("size", "160×90");
    await preview.see('#picture[width="160"]');
  });

  test("a hidden preview takes its values away, and brings them back", async () => {
    await preview.press("#stage");
    await preview.see("#pixel:visible");
    await preview.expectValue("return 2.0", ".0");
    // Opening a file begins with Escape, which the picture would obey.
    await preview.press("#x");
    await code.open("sunset.frag");
    await code.gone("iframe.webview:visible");
    await preview.expectValue("return 2.0", "x;");
    await code.click(".tab", "Preview flat.frag");
    await preview.expectValue("return 2.0", ".0");
    await code.closeEditor("sunset.frag");
  });

  test("it returns after a reload, and plays the example's three passes", async () => {
    await preview.leave();
    await code.reload();
    await preview.see('#picture[width="160"]');
    await preview.close();
    await preview.open("lanterns/Image.glsl");
    await preview.see("#rate", "GPU");
    await code.photograph({ name: "lanterns-gpu" });
    await preview.clickPixel(63, 31);
    await preview.expectValue("vec2 uv", "uv = vec2(0.49609375, 0.4921875)");
    await preview.choose("turn-line", "Line 12: glow");
    await preview.see("#turn-label", "turn 41 of 41");
  });

  test("an endless loop leaves hovers working, and ends with the next edit", async () => {
    await preview.leave();
    await code.goTo("y <= 20.0; y++|");
    await code.page.keyboard.type(", y--");
    await preview.see('#stage[aria-busy="true"], #problem:visible');
    await code.expectHover("vec2 u|v =", /vec2 uv/);
    await code.run("File: Revert File");
    await preview.see('#stage[aria-busy="false"]:not(.outdated)');
    await preview.expectValue("vec2 uv", "uv = vec2(0.49609375, 0.4921875)");
  });

  test("of a file's two shaders it shows the cursor's, and it follows the file to a new name", async () => {
    await preview.close();
    await preview.open("two.js");
    await preview.expectColour(0, 0, [255, 0, 0]);
    await preview.leave();
    await code.goTo("vec4(0.0|, 1.0");
    await code.run("glslflow: Open Preview");
    await preview.expectColour(0, 0, [0, 255, 0]);
    await eventually(async () => {
      await code.page.keyboard.press("Escape");
      await code.page.locator(".explorer-item", { hasText: "two.js" }).click();
      await code.page.keyboard.press("F2");
      await code.page.locator(".explorer-item input:focus").fill("both.js");
    });
    await code.page.keyboard.press("Enter");
    await code.see(".tab", "Preview both.js");
    await preview.expectColour(0, 0, [0, 255, 0]);
  });

  test("it follows the variant, and the GPU gives up on a loop that a slider makes endless", async () => {
    await preview.close();
    await preview.open("late/late.frag");
    await preview.see("#rate", "GPU");
    await preview.leave();
    await code.chooseVariant("dim", "bright");
    await preview.press("#play");
    await preview.expectColour(0, 0, [64, 204, 0]);
    await preview.press("#play");
    await preview.see("#rate", "GPU");
    await preview.set("stride", 1);
    await eventually(async () => {
      assert.equal(await preview.find('[aria-label="stride slider"]').inputValue(), "1");
    });
    await preview.see("#problem", /late\.frag:[78]/);
  });
});

describe("the preview in an untrusted workspace", () => {
  let code: Workbench;
  before(async () => {
    const shader = `#iChannel0 "file://../outside.pfm"\nvoid mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p); }\n`;
    code = await Workbench.launch({
      files: { "nosy.glsl": shader, "../outside.pfm": FILES["pair/blue.pfm"] },
      isUntrusted: true,
    });
  });
  afterEach((context) => code.photograph(context));
  after(() => code.close());

  test("reads no picture from outside it", async () => {
    await code.open("nosy.glsl");
    await code.run("glslflow: Open Preview");
    await new PreviewTab(code).see("#problem", /outside\.pfm/);
  });
});
