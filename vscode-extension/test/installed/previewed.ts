// The shaders that the preview's and the debugger's tests run, and ways to work the preview.

import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { eventually, type Workbench } from "./workbench";

/** Sizes are powers of two, so that the tests' numbers are exact. The buffer counts frames, to show if any is lost. */
export const FILES = {
  "glslflow.json": `{\n  // Small, to be quick.\n  "run": { "*": { "size": [128, 64] } }\n}\n`,
  "late/glslflow.json": `{ "run": { "*": { "size": [2, 2] } }, "variants": { "dim": { "GREEN": "0.2" }, "bright": { "GREEN": "0.8" } } }`,
  "late/late.frag": `#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Inputs { float stride; float time; };
void main() {
    float x = uv.x;
    while (x < stride) {
        x = 0.5 * fract(x + time);
    }
    color = vec4(x, GREEN, 0.0, 1.0);
}
`,
  "tally/BufferA.glsl": `#iChannel0 "self"
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float frames = texelFetch(iChannel0, ivec2(fragCoord), 0).r + 1.0;
    fragColor = vec4(frames, 0.0, 1.0, 1.0);
}
`,
  "tally/Image.glsl": `#iChannel0 "file://BufferA.glsl"
#iKeyboard
#iUniform float gain = 0.5 in { 0.0, 2.0 }
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float lost = float(iFrame + 1) - texelFetch(iChannel0, ivec2(fragCoord), 0).r;
    float sum = 0.0;
    for (int i = 1; i <= 4; i++) {
        sum += gain * float(i);
    }
    vec3 tint = vec3(fragCoord / 128.0, 0.25);
    if (fragCoord.x > 100.0) {
        tint.b = sqrt(126.0 - fragCoord.x);
    }
    float late = iTime + sum;
    vec3 devices = vec3(iMouse.xy, float(isKeyDown(Key_A)) + 2.0 * float(isKeyToggled(Key_A)));
    float exact = 2048.0 + fract(fragCoord.x);
    mediump float rounded = exact;
    fragColor = vec4(tint + lost + (exact - rounded) + 0.0 * (late + devices.x), 1.0);
}
`,
  "pair/flat.vert": `#version 300 es
in vec3 position;
in vec2 uv;
out vec2 at;
void main() {
    at = uv;
    gl_Position = vec4(position, 1.0);
}
`,
  "pair/flat.frag": `#version 300 es
precision mediump float;
uniform vec3 tint;
uniform sampler2D paper;
in vec2 at;
out vec4 color;
float twice(float x) {
    return 2.0 * x;
}
void main() {
    float across = twice(floor(at.x * 8.0));
    float fine = fract(2048.0 + at.y);
    vec3 grain = texture(paper, at).rgb;
    float sum = 0.0;
    for (int i = 1; i <= 4; i++) {
        sum += across * float(i);
    }
    if (at.x > 0.9) {
        grain.b = sqrt(126.0 / 128.0 - at.x);
    }
    color = vec4(tint * grain + vec3(across / 16.0, fine, 0.0), 1.0);
}
`,
  "two.js": `use({ fragmentShader: \`void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }\` });
use({ fragmentShader: \`void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }\` });
`,
  "pair/blue.pfm": Buffer.concat([Buffer.from("PF\n1 1\n-1.0\n"), Buffer.from(new Float32Array([0, 0, 0.5]).buffer)]),
};

export class PreviewTab {
  constructor(private readonly code: Workbench) {}

  async open(file: string): Promise<void> {
    await this.code.open(file);
    await eventually(() => this.code.page.locator('.editor-actions [aria-label^="Open Preview"]').first().click());
    await this.code.see(".tab", `Preview ${file.replace(/.*\//, "")}`);
    await this.see("#hint:visible");
  }

  async close(): Promise<void> {
    await this.code.closeWebview("Preview");
  }

  /** Moves the focus to the code, as keys that are pressed in the preview are its own. */
  async leave(): Promise<void> {
    await eventually(async () => {
      await this.code.page.locator(".tab.active").first().click();
      await this.code.page.locator(".editor-instance .monaco-editor.focused").waitFor();
    });
  }

  find(selector: string): Locator {
    return this.code.webview().locator(selector);
  }

  async see(selector: string, hasText?: string | RegExp): Promise<void> {
    await eventually(() => this.find(selector).filter({ hasText }).first().waitFor());
  }

  async press(selector: string): Promise<void> {
    await eventually(() => this.find(selector).click());
  }

  async set(label: string, value: string | number): Promise<void> {
    await eventually(() => this.find(`input[aria-label="${label}"]`).fill(String(value)));
  }

  async choose(menu: string, label: string): Promise<void> {
    await eventually(() => this.find(`#${menu}`).selectOption({ label }));
  }

  /** Where the middle of a pixel of a picture of 128 by 64 is in the window. */
  async pointOf(x: number, y: number): Promise<[number, number]> {
    const box = await eventually(() => this.find("#sheet").boundingBox());
    assert.ok(box);
    return [box.x + (box.width * (x + 0.5)) / 128, box.y + box.height * (1 - (y + 0.5) / 64)];
  }

  async clickPixel(x: number, y: number): Promise<void> {
    await eventually(async () => {
      await this.code.page.mouse.click(...(await this.pointOf(x, y)));
      await this.find("#pixel").waitFor();
      assert.deepEqual([await this.find("#x").inputValue(), await this.find("#y").inputValue()], [`${x}`, `${y}`]);
    });
  }

  /** Of the engine's picture. */
  async expectColour(x: number, y: number, colour: number[]): Promise<void> {
    await eventually(async () => {
      const found = await this.find("#picture").evaluate(
        (canvas: HTMLCanvasElement, at) => [
          ...(canvas.getContext("2d")?.getImageData(at.x, canvas.height - 1 - at.y, 1, 1).data ?? []),
        ],
        { x, y },
      );
      assert.deepEqual(found.slice(0, 3), colour);
    });
  }

  /** The editor writes a hint's spaces as ones that do not break. */
  async expectValue(code: string, value: string): Promise<void> {
    await eventually(async () => {
      const lines = (await this.code.page.locator(".view-line").allTextContents()).map((line) =>
        line.replace(/\s/g, " "),
      );
      const line = lines.find((each) => each.includes(code)) ?? "";
      assert.ok(line.trimEnd().endsWith(value), `"${line}" does not end with "${value}"`);
    });
  }
}
