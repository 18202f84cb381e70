import assert from "node:assert/strict";
import { test } from "node:test";
import { afterFrame, afterPress, afterRelease } from "../../src/preview/page/keys";

test("a key is down until it is released, pressed for one frame, and toggled until the next press", () => {
  const pressed = afterPress([], 65);
  assert.deepEqual(pressed, [65, 256 + 65, 512 + 65]);
  assert.deepEqual(afterFrame(afterRelease(pressed, 65), []), [256 + 65, 512 + 65]);
  const later = afterRelease(afterFrame(pressed, pressed));
  assert.deepEqual(later, [512 + 65]);
  assert.deepEqual(afterPress(later, 65), [65, 256 + 65]);
});
