// Takes the README's animated picture in the real editor: node target/js/scripts/animation.js ../docs/images/preview.png

import { writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { PreviewTab } from "../test/installed/previewed";
import { eventually, Workbench } from "../test/installed/workbench";

const [WIDTH, HEIGHT] = [1480, 600];

function words(...numbers: number[]): Buffer {
  return Buffer.from(new Uint32Array(numbers).buffer).swap32();
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([words(body.length - 4), body, words(crc32(body))]);
}

function contentOf(png: Buffer, type: string): Buffer[] {
  const found = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString("latin1", at + 4, at + 8) === type) {
      found.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
    }
  }
  return found;
}

/** An APNG that shows each picture for two seconds. A viewer that cannot animate shows the first. */
function animate(pictures: Buffer[]): Buffer {
  let sequence = 0;
  const frames = pictures.flatMap((png, index) => [
    ...(index
      ? []
      : [png.subarray(0, 8), chunk("IHDR", ...contentOf(png, "IHDR")), chunk("acTL", words(pictures.length, 0))]),
    chunk("fcTL", words(sequence++, WIDTH, HEIGHT, 0, 0), Buffer.from([0, 2, 0, 1, 0, 0])),
    index ? chunk("fdAT", words(sequence++), ...contentOf(png, "IDAT")) : chunk("IDAT", ...contentOf(png, "IDAT")),
  ]);
  return Buffer.concat([...frames, chunk("IEND")]);
}

async function main(output: string): Promise<void> {
  const settings = {
    "workbench.colorTheme": "Default Dark Modern",
    "workbench.reduceMotion": "on",
    "workbench.activityBar.location": "hidden",
    "editor.minimap.enabled": false,
    "editor.occurrencesHighlight": "off",
    "editor.glyphMargin": false,
    "editor.scrollBeyondLastLine": false,
    "editor.fontSize": 13,
    "editor.lineHeight": 26,
  };
  const code = await Workbench.launch({ settings });
  const { page } = code;
  const preview = new PreviewTab(code);
  const pictures: Buffer[] = [];
  const take = async (line: string, value: string) => {
    await preview.see('#stage[aria-busy="false"]');
    await code.see(".view-line", new RegExp(`${line}.*${value}`));
    pictures.push(await page.screenshot({ timeout: 60_000 }));
    await code.photograph({ name: `animation-${pictures.length}` });
  };
  try {
    await page.setViewportSize({ width: WIDTH, height: HEIGHT });
    await preview.open("lanterns/Image.glsl");
    await preview.leave();
    await page.keyboard.press("Control+B");
    await eventually(() => page.locator(".part.sidebar").waitFor({ state: "hidden" }));
    await page.mouse.move(WIDTH / 2, 300);
    await page.mouse.down();
    await page.mouse.move(WIDTH - 480, 300);
    await page.mouse.up();
    await code.goTo("glow += |texture");
    await preview.press("#stage");
    await preview.set("Pixel x", 420);
    await preview.set("Pixel y", 190);
    await preview.see("#plot-range", "glow");
    await take("vec2.uv", "0\\.529");
    await preview.set("Pixel x", 520);
    await preview.set("Pixel y", 240);
    await take("vec2.uv", "0\\.668");
    await preview.set("Turn", 21);
    await preview.set("Time", 4);
    await take("glow.\\+=", "turn.21");
    await preview.leave();
    await code.goTo("toneMap(light|)");
    await page.keyboard.insertText(".bgr");
    await take("bgr", "fragColor.=");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+Z");
    await code.goTo("vec3 light = texture(iChannel0, uv).rgb + bloom * gl|ow");
    await code.run("glslflow: Show as Picture");
    await preview.see("#caption", "glow is from");
    await take("toneMap", "fragColor.=");
    writeFileSync(output, animate(pictures));
  } finally {
    await code.photograph({ name: "animation" });
    await code.close();
  }
}

void main(process.argv[2] ?? "preview.png");
