import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import { unpack } from "./archive";

const { home, env } = unpack();

test("Neovim, set up as the manual says, gets a finding, a hover and a fix", () => {
  const setUp = /```lua\n([^`]*)```/.exec(readFileSync("../docs/editors.md", "utf8"))?.[1];
  writeFileSync(`${home}/init.lua`, setUp ?? "");
  const script = path.resolve("test/installed/neovim.lua");
  const { stdout, stderr } = spawnSync("nvim", ["--headless", "-u", `${home}/init.lua`, "-l", script], {
    cwd: `${home}/examples`,
    env,
    encoding: "utf8",
  });
  assert.equal(stderr, "");
  const seen = JSON.parse(stdout) as Record<"finding" | "hover" | "line", string>;
  assert.equal(seen.finding, "dead-assignment");
  assert.match(seen.hover, /Copy of `base\.zyx?`/);
  assert.equal(seen.line, "    color.rg += 0.1 * base.zy;");
});
