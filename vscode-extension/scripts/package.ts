// Lays the extension out under target/, and packs a .vsix of each kind named: "universal", or "bundled" with Java.

import { createVSIX } from "@vscode/vsce";
import { buildSync } from "esbuild";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const STAGE = "target/extension";

/** What the package holds, and where each part comes from. */
const CONTENTS = {
  "package.json": "package.json",
  "README.md": "README.md",
  languages: "languages",
  syntaxes: "syntaxes",
  media: "media",
  LICENSE: "../LICENSE",
  "THIRD-PARTY.md": "../THIRD-PARTY.md",
  "glslflow.schema.json": "../server/src/main/resources/org/glslflow/workspace/glslflow.schema.json",
  "examples/sunset.frag": "../examples/sunset.frag",
  "examples/bugs.frag": "../examples/bugs.frag",
  "examples/rings.frag": "../examples/rings.frag",
  "examples/tint.ir": "../examples/dumps/tint.ir",
  // The manual links to these two.
  "server/CONTRIBUTING.md": "../CONTRIBUTING.md",
  "server/vscode-extension/README.md": "README.md",
  "server/docs": "../docs",
  "server/lib": "../server/src/main/dist/lib",
  "server/lib/glslflow.jar": "../server/target/glslflow.jar",
};

async function pack(isBundled: boolean): Promise<void> {
  rmSync(STAGE, { recursive: true, force: true });
  const contents = isBundled ? { ...CONTENTS, "server/runtime": "../server/target/runtime" } : CONTENTS;
  for (const [to, from] of Object.entries(contents)) {
    cpSync(from, `${STAGE}/${to}`, { recursive: true, dereference: true });
  }
  writeFileSync(`${STAGE}/.vscodeignore`, "");
  buildSync({
    entryPoints: ["src/extension.ts"],
    outfile: `${STAGE}/extension.js`,
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
    // The main file of jsonc-parser loads its parts in a way that cannot be bundled.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  });
  buildSync({
    entryPoints: { "views/page": "src/views/page/page.ts", "preview/page": "src/preview/page/page.ts" },
    outdir: `${STAGE}/media`,
    bundle: true,
    minify: true,
  });
  const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };
  const target = isBundled ? `${process.platform}-${process.arch}` : undefined;
  // The marketplace loads a page's pictures from the web, so a release says where they are.
  const baseImagesUrl = process.env.GLSLFLOW_IMAGES_URL;
  await createVSIX({
    cwd: STAGE,
    packagePath: `target/${["glslflow", target, version].filter(Boolean).join("-")}.vsix`,
    target,
    baseImagesUrl,
    rewriteRelativeLinks: baseImagesUrl !== undefined,
    dependencies: false,
    allowMissingRepository: true,
  });
}

async function main(kinds: string[]): Promise<void> {
  for (const kind of kinds) {
    await pack(kind === "bundled");
  }
}

void main(process.argv.slice(2));
