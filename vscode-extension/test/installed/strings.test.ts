// Shaders in the strings of other languages.

import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import { eventually, Workbench } from "./workbench";

const LINES = [
  "#version 330",
  "uniform vec3 base;",
  "out vec4 color;",
  "float dim(float x) { return x * 0.5; }",
  "void main() {",
  "    vec3 tint = base.zyx; // it's a copy",
  "    color = vec4(tint, dim(1.0));",
  "}",
];
const SHADER = LINES.join("\n");
const TOY = "void mainImage(out vec4 color, vec2 p) {\n vec2 q = p.yx; color = vec4(q, q);\n}";
const JOINED = LINES.map((line) => `"${line}\\n"`);

/** Each goes on after its shader, to show that the host gets its own colours back. */
const PROGRAMS = {
  "raw.cpp": `const char *fragment = R"(\n${SHADER}\n)";\nint after() { return 0; }\n`,
  "marked.cpp": `const char *fragment = R"glsl(${SHADER})glsl";\nint after() { return 0; }\n`,
  "joined.c": `const char *fragment = ${JOINED.join("\n    ")};\nint after() { return 0; }\n`,
  "triple.py": `FRAGMENT = """\n${SHADER}\n"""\ndef after(): return 0\n`,
  "holes.py": `FRAGMENT = f'''\n${SHADER.replace(/[{}]/g, "$&$&").replace("0.5", "{half}")}\n'''\ndef after(): return 0\n`,
  "raw.rs": `const FRAGMENT: &str = r#"${SHADER}"#;\nfn after() { return; }\n`,
  "raw.go": `package main\nconst fragment = \`\n${SHADER}\n\`\nfunc after() { return }\n`,
  "Block.java": `class Block {\nString fragment = """\n${SHADER}\n""";\nint after() { return 0; }\n}\n`,
  "Joined.java": `class Joined {\nString fragment = ${JOINED.join("\n    + ")};\nint after() { return 0; }\n}\n`,
  "Verbatim.cs": `class Verbatim {\nstring fragment = @"${SHADER}";\nint after() { return 0; }\n}\n`,
};

describe("shaders in strings", () => {
  let code: Workbench;
  before(async () => {
    const files = {
      ...PROGRAMS,
      "Raw.kt": `val fragment = """\n${SHADER}\n"""\n`,
      "toy.json": JSON.stringify({ renderpass: [{ type: "image", inputs: [], code: TOY }] }, null, 1),
      "plain.cpp": 'int main() { glm::vec3 eye; init("#version 130"); load("sunset.frag"); }\n',
      "plain.py": "def main():\n    compile_shader(open('sunset.frag').read())\n",
    };
    code = await Workbench.launch({ files });
  });
  afterEach((context) => code.photograph(context));
  after(() => code.close());

  test("programs with no shader start no server", async () => {
    await code.open("plain.cpp");
    await code.open("plain.py");
    // The log's first line comes before any process. This command shows it after all that was due from opening.
    await eventually(async () => {
      await code.run("glslflow: Show Log");
      await code.page.locator(".part.panel .monaco-editor .view-line").first().waitFor();
    });
    assert.equal((await code.page.locator(".part.panel .view-lines").innerText()).trim(), "");
    assert.deepEqual(code.servers(), []);
    await code.run("View: Toggle Panel Visibility");
  });

  for (const file of Object.keys(PROGRAMS)) {
    test(`${file} has colours and hovers`, async () => {
      await code.open(file);
      await code.expectColoured("vec3 tint", "vec3");
      await code.expectColoured("after()", "return");
      await code.expectHover("vec4(ti|nt", /Copy of base\.zyx/);
      assert.equal(await code.page.locator(".squiggly-error").count(), 0);
    });
  }

  test("Kotlin has hovers, though VS Code does not know the language", async () => {
    await code.open("Raw.kt");
    await code.expectHover("vec4(ti|nt", /Copy of base\.zyx/);
  });

  test("Shadertoy's JSON has hovers", async () => {
    await code.open("toy.json");
    await code.expectHover("vec4(|q", /Copy of p\.yx/);
  });

  for (const file of ["raw.cpp", "triple.py"]) {
    test(`${file} has fixes, completion, rename, errors and calls`, async () => {
      await code.open(file);
      await code.fixFromLightBulb("vec4(ti|nt", "Apply copy propagation");
      await code.expectSaved(/vec4\(base\.zyx, /);
      await code.goTo("return x * 0.5|");
      await code.typeForSuggestion(" * ba", "base");
      await code.page.keyboard.press("Tab");
      await code.typeLines([".x‸", "+ missing"]);
      await code.see(".squiggly-error");
      await code.expectSaved(/0\.5 \* base\.x\n\s*\+ missing;/);
      await code.rename("float d|im", "halved");
      await code.expectSaved(/float halved\([^]*halved\(1\.0\)/);
      await code.goTo("float hal|ved");
      await code.run("Peek Call Hierarchy");
      await code.see(".call-hierarchy .monaco-list-row", "main");
    });
  }
});
