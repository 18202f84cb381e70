import assert from "node:assert/strict";
import { test } from "node:test";
import { Anchor } from "../../src/views/anchor";

const TEXT = "a = glow;\nb = tint * glow;\nc = b;\n";

/** Anchors the second `glow`, makes each edit (offset, length, text), and shows where the anchor is. */
function after(...edits: [number, number, string][]): string {
  let text = TEXT;
  const anchor = new Anchor(21, 25, text);
  for (const [rangeOffset, rangeLength, inserted] of edits) {
    text = text.slice(0, rangeOffset) + inserted + text.slice(rangeOffset + rangeLength);
    anchor.follow([{ rangeOffset, rangeLength, text: inserted }], text);
  }
  return anchor.isLost ? "lost" : `${anchor.start} ${text.slice(anchor.start, anchor.end)}`;
}

test("typing before or after an anchor stays outside it", () => {
  assert.equal(after([25, 0, " + x"]), "21 glow");
  assert.equal(after([21, 0, "x + "]), "25 glow");
});

test("an anchor follows a rename", () => {
  assert.equal(after([21, 4, "shine"]), "21 shine");
});

test("a deleted anchor is lost until its line is written again", () => {
  const line = "b = tint * glow;\n";
  assert.equal(after([10, 17, ""], [0, 0, "d = glow;\n"]), "lost");
  assert.equal(after([10, 17, ""], [10, 0, line]), "21 glow");
  assert.equal(after([10, 17, ""], [0, 0, line]), "11 glow");
  assert.equal(after([21, 4, ""], [21, 0, "glow"]), "21 glow");
});
