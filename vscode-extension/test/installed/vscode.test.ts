import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, afterEach, before, describe, test } from "node:test";
import { eventually, Workbench } from "./workbench";

const NO_JAVA = { "glslflow.java.home": "/nowhere" };
const FADED = ".squiggly-inline-unnecessary";

describe("VS Code", () => {
  let code: Workbench;
  before(async () => (code = await Workbench.launch()));
  afterEach((context) => code.photograph(context));
  after(() => code.close());

  test("hover shows what a variable holds", async () => {
    await code.open("sunset.frag");
    await code.expectHover("0.1 * t|int.xy", /Copy of base\.zy/);
  });

  test("a dead assignment fades, and the light bulb removes it", async () => {
    await code.open("sunset.frag");
    await code.expectHover("glow = len|gth(p - sun)", /never read/);
    await code.see(FADED);
    await code.fixFromLightBulb("glow = len|gth(p - sun)", "Remove dead assignment");
    await code.expectSaved(/float glow(;\s+glow)? = exp\(/);
    await eventually(async () => {
      assert.equal(await code.page.locator(FADED).count(), 0);
    });
  });

  test("the light bulb applies copy propagation", async () => {
    await code.open("sunset.frag");
    await code.fixFromLightBulb("0.1 * t|int.xy", "Apply copy propagation");
    await code.expectSaved(/color\.rg \+= 0\.1 \* base\.zy;/);
  });

  test("a GLSL IR dump has hovers and fixes", async () => {
    await code.open("dumps/tint.ir");
    await code.expectHover("xxy (var_ref t|int)", /Copy of base\.zyxw/);
    await code.fixFromLightBulb("xxy (var_ref t|int)", "Apply copy propagation");
    await code.expectSaved(/\(swiz zzy \(var_ref base\) \)/);
  });

  test("a NIR dump has hovers and fixes", async () => {
    await code.open("dumps/tint.nir");
    await code.expectHover("fsat %|4", /Copy of/);
    await code.fixFromLightBulb("@store|_deref (%3, %2)", "Remove dead assignment");
    await code.expectSaved(/function_temp vec4\)\s+@store_deref \(%3, %1\)/);
  });

  test("a variant is switched from the status bar, and sees into an include", async () => {
    await code.open("lighting/surface.frag");
    await code.expectDimmed("color += fresnel", "color *= 1.0");
    await code.chooseVariant("matte", "glossy");
    await code.expectDimmed("color *= 1.0", "color += fresnel");
    await code.expectHover("color += fres|nel", /Schlick/);
  });

  test("a shader in JavaScript has hovers and fixes, beside JavaScript's own", async () => {
    await code.open("web/ripple.js");
    await code.expectHover("length(flip|ped)", /Copy of offset\.yx/);
    await code.fixFromLightBulb("length(flip|ped)", "Apply copy propagation");
    await code.expectSaved(/length\(offset\.yx\)/);
    await code.expectHover("const RI|NGS", /const RINGS: 24/);
  });

  test("a name is completed, renamed and formatted", async () => {
    await code.open("blur.comp");
    await code.goTo("result[first] = sum|;");
    await code.page.keyboard.type("*wei");
    await eventually(async () => {
      await code.page.keyboard.press("Control+Space");
      await code.page.locator(".suggest-widget .monaco-list-row.focused", { hasText: "weights" }).waitFor();
    });
    await code.page.keyboard.press("Tab");
    await code.page.keyboard.type("[0]");
    await code.expectSaved(/= sum\*weights\[0\];/);

    await code.rename("float s|um", "total");
    await code.expectSaved(/float total = [^]*total \+= [^]*= total\*weights/);

    await code.run("Format Document");
    await code.expectSaved(/= total \* weights\[0\];/);
  });

  test("a shader with a borrowed suffix is recognised, and all its dead code is removed by a command", async () => {
    const body = "void main() {\n    float unused = 1.0;\n    gl_FragColor = vec4(1.0);\n}\n";
    writeFileSync(code.pathOf("plain.fs"), `#version 120\n${body}`);
    await code.run("Refresh Explorer");
    await code.open("plain.fs");
    await code.expectHover("float un|used", /never/);
    await code.run("glslflow: Remove All Dead Code in File");
    await code.expectSaved(/\{\n {4}gl_FragColor/);
  });

  test("a server that crashes is started again", async () => {
    // The making of the class archive runs a second server for a moment.
    const crashed = await eventually(() => {
      assert.equal(code.servers().length, 1);
      return code.servers().join();
    });
    process.kill(Number(crashed), "SIGKILL");
    await eventually(() => {
      assert.match(code.servers().join(), new RegExp(`^(?!${crashed}$)\\d`));
    });
    await code.open("sunset.frag");
    await code.expectHover("+ rip|ple)", /0\.02/);
  });
});

test("without Java, VS Code says what to install", async (context) => {
  const code = await Workbench.launch({ settings: NO_JAVA });
  context.after(() => code.close());
  await code.open("sunset.frag");
  await eventually(async () => {
    await code.run("Notifications: Show Notifications");
    await code.page.locator(".notifications-center", { hasText: "glslflow needs Java 17 or later" }).waitFor();
  });
});

test("a mistake in Java's options gets one message, which names the setting", async (context) => {
  const code = await Workbench.launch({ settings: { "glslflow.java.options": ["-Xmx1gg"] } });
  context.after(() => code.close());
  await code.open("sunset.frag");
  await code.see(".statusbar-item", "glslflow is down");
  await code.run("Notifications: Show Notifications");
  const messages = code.page.locator(".notifications-center .notification-list-item", { hasText: /glslflow/ });
  await messages.filter({ hasText: /glslflow\.java\.options.*-Xmx1gg/ }).waitFor();
  assert.equal(await messages.count(), 1);
});

test("an untrusted workspace works, but cannot choose Java or include a file from outside", async (context) => {
  const settings = { ...NO_JAVA, "glslflow.java.options": ["-XX:+NoSuchOption"] };
  const files = { "../outside.glsl": "const float far = 1.0;\n", "reach.frag": '#include "../outside.glsl"\n' };
  const code = await Workbench.launch({ settings, files, isUntrusted: true });
  context.after(() => code.close());
  await code.open("sunset.frag");
  await code.expectHover("0.1 * t|int.xy", /Copy of base/);
  await code.open("reach.frag");
  await code.openLightBulb("out|side", "Trust this folder");
});
