import assert from "node:assert/strict";
import { test } from "node:test";
import { detectLanguage, mayEmbedShader } from "../../src/languages";

test("a borrowed suffix is claimed only by content", () => {
  assert.equal(detectLanguage("blur.fs", "/*{ }*/\nvoid main() {\n}"), "glsl");
  assert.equal(detectLanguage("cull.cs", "#version 430\n"), "glsl");
  assert.equal(detectLanguage("crt.slang", "// A filter\n#version 450\n"), "glsl");
  assert.equal(detectLanguage("blur.slang", "uniform float4 tint;\nvoid main() {}"), undefined);
  assert.equal(detectLanguage("Program.fs", "module Program\nlet main argv = 0"), undefined);
  assert.equal(detectLanguage("Game.cs", 'using System;\nconst string S = @"\n#version 330\n";'), undefined);
});

test("a header is claimed only among shaders, and only if it cannot be C", () => {
  assert.equal(detectLanguage("/src/shaders/math.h", "// a static helper\nvec3 f(vec3 p) {}"), "glsl");
  assert.equal(detectLanguage("/src/camera.h", "struct Camera { vec3 eye; };"), undefined);
  assert.equal(detectLanguage("/src/shaders/shared.h", "#ifdef __cplusplus\n#endif\nvec3 a;"), undefined);
});

test("a log is claimed only if it holds a dump", () => {
  assert.equal(detectLanguage("run.log", "Mesa: info: GLSL IR for shader 1:\n("), "mesa-ir");
  assert.equal(detectLanguage("run.log", "starting\nshader: MESA_SHADER_VERTEX\n"), "nir");
  assert.equal(detectLanguage("run.log", "compiled a shader: ok\n"), undefined);
});

test("only a marked shader in a host language starts the server", () => {
  assert.ok(mayEmbedShader("const a = /* glsl */ `"));
  assert.ok(mayEmbedShader("const a = glsl`"));
  assert.ok(mayEmbedShader('<script type="x-shader/x-vertex">'));
  assert.ok(!mayEmbedShader('import source from "./a.glsl";'));
});

test("a shader in a program's string starts the server", () => {
  for (const text of [
    'auto s = R"(#version 330\nvoid main() {})";',
    'auto s = R"glsl(float f();)glsl";',
    'const char *s = "#version 330 core\\n"\n  "in vec2 p;\\n";',
    'SOURCE = f"""\n    #version {version}\n"""',
    '# language=GLSL\nSOURCE = """float f();"""',
    'let vertex = r#"void main() { gl_Position = p; }"#;',
  ]) {
    assert.ok(mayEmbedShader(text), text);
  }
});

test("a program that only works with shaders does not", () => {
  for (const text of [
    'ImGui_ImplOpenGL3_Init("#version 130");',
    "// Needs #version 330 or later.\nint main() { glm::vec3 eye; glShaderSource(s, 1, &text, 0); }",
    "/// Reads a `frag` or `glsl` file.\n// GLSL has no such type.\nfn load() {}",
    "public static void main(String[] args) { vec3 eye; }",
  ]) {
    assert.ok(!mayEmbedShader(text), text);
  }
});
