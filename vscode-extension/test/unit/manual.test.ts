import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import * as path from "node:path";
import { test } from "node:test";

test("the rules' pages link only within the manual, which is packaged whole", () => {
  for (const page of readdirSync("../docs/rules")) {
    for (const [, link = ""] of readFileSync(`../docs/rules/${page}`, "utf8").matchAll(/\]\(([^):#]+)[)#]/g)) {
      const target = path.join("../docs/rules", link);
      assert.ok(target.startsWith(path.join("../docs")) && existsSync(target), `${page} links to ${link}`);
    }
  }
});
