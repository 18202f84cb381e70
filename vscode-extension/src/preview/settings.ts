// Writes a preview's inputs into the text of a glslflow.json, and leaves its comments and its other settings alone.

import { applyEdits, findNodeAtLocation, type JSONPath, modify, type ParseError, parseTree } from "jsonc-parser";
import * as path from "node:path";
import type { Inputs } from "./protocol";

/** `folder` holds the settings, and `shader` is the file of a pass. */
export function withInputs(settings: string, folder: string, shader: string, inputs: Inputs): string {
  let text = settings.trim() ? settings : "{}\n";
  const errors: ParseError[] = [];
  if (parseTree(text, errors, { allowTrailingComma: true })?.type !== "object" || errors.length) {
    throw new Error("Correct the mistake in glslflow.json, and save the inputs again.");
  }
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
  const relative = (file: string) => path.relative(folder, file).split(path.sep).join("/");
  const nodeAt = (place: JSONPath) => {
    const tree = parseTree(text);
    return tree && findNodeAtLocation(tree, place);
  };

  function set(place: JSONPath, value: string | number[] | undefined): void {
    if (value !== undefined) {
      // The library would give each number a line of its own.
      text = applyEdits(text, modify(text, place, 0, { formattingOptions }));
      const { offset = 0, length = 0 } = nodeAt(place) ?? {};
      const content = typeof value === "string" ? JSON.stringify(value) : `[${value.join(", ")}]`;
      text = applyEdits(text, [{ offset, length, content }]);
    }
  }

  // Without the slash, a pattern also matches in the folders below.
  const pattern = `/${relative(shader).replace(/[*?[\\]/g, "\\$&")}`;
  const entry = ["run", pattern];
  set([...entry, "size"], inputs.size);
  set([...entry, "mesh"], inputs.mesh);
  for (const [name, numbers] of Object.entries(inputs.uniforms)) {
    set([...entry, "uniforms", name], numbers);
  }
  for (const [name, file] of Object.entries(inputs.textures)) {
    const place = [...entry, "textures", name];
    set(nodeAt(place)?.type === "object" ? [...place, "file"] : place, relative(file));
  }
  return text;
}
