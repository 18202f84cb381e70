import assert from "node:assert/strict";
import { test } from "node:test";
import { withInputs } from "../../src/preview/settings";

const inputs = { uniforms: { tint: [1, 0.5, 0] }, textures: { waves: "/project/art/new.png" } };

test("inputs are saved under a pattern that matches their shader alone", () => {
  const text = withInputs("", "/project", "/project/sea/[old] water.frag", { ...inputs, size: [8, 4] });
  assert.deepEqual(JSON.parse(text), {
    run: { "/sea/\\[old] water.frag": { size: [8, 4], uniforms: inputs.uniforms, textures: { waves: "art/new.png" } } },
  });
});

test("comments, line ends and other settings stay as they are", () => {
  const settings = (tint: string, file: string) =>
    `{\r\n\t// Ours.\r\n\t"run": {\r\n\t\t"/a.frag": {\r\n\t\t\t"uniforms": {\r\n\t\t\t\t"tint": ${tint}\r\n\t\t\t},\r\n\t\t\t"textures": {\r\n\t\t\t\t"waves": {\r\n\t\t\t\t\t"file": "${file}",\r\n\t\t\t\t\t"wrap": "clamp"\r\n\t\t\t\t}\r\n\t\t\t}\r\n\t\t}\r\n\t}\r\n}\r\n`;
  assert.equal(
    withInputs(settings("0", "old.png"), "/project", "/project/a.frag", inputs),
    settings("[1, 0.5, 0]", "art/new.png"),
  );
});

test("settings with a mistake are refused", () => {
  assert.throws(() => withInputs('{"run": ', "/project", "/project/a.frag", inputs), /Correct the mistake/);
});
