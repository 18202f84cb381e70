import assert from "node:assert/strict";
import { test } from "node:test";
import { abbreviationAt } from "../../src/emmet";

/** The abbreviation at the `‸`. */
function at(marked: string): string {
  const [before = "", after = ""] = marked.split("‸");
  return abbreviationAt(before, after);
}

test("an abbreviation reaches back to a separator outside brackets", () => {
  assert.equal(at("x = p.‸;"), "p.");
  assert.equal(at("f(x, a[b[i + 1]]*2‸"), "a[b[i + 1]]*2");
  assert.equal(at("x = p[i + 1‸];"), "p[i + 1");
  assert.equal(at("x = p.x*(1‸);"), "p.x*(1");
  assert.equal(at("x = .5‸"), ".5");
});

test("numbers, calls and lone brackets are no abbreviation", () => {
  for (const marked of ["x = 2.0*3‸", "x = vec2(1.0‸)", "x = sin(a+b)‸", "    }‸", "x = ‸"]) {
    assert.equal(at(marked), "", marked);
  }
});
