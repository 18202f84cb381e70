// The picture: its zoom, its chosen pixel, and the mouse and the keys on it.

import type { Pair, Picture } from "../protocol";
import { box, bytesOf, clamp, menu, offer, part } from "./dom";
import { afterPress, afterRelease } from "./keys";
import type { Player } from "./player";

/** Screen pixels for each of the picture's. With 0 it fits the panel. */
const ZOOMS = [0, 1, 2, 4, 8, 16, 32];
/** How far the mouse may move in a click. */
const CLICK_DISTANCE = 4;
const ARROWS: Partial<Record<string, Pair>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export class Stage {
  readonly canvas = part("picture", HTMLCanvasElement);
  size: Pair = [640, 360];
  private readonly stage = box("stage");
  private readonly sheet = box("sheet");
  private zoom = 0;
  /** Whether clicks and keys are the shader's. A drag always is. */
  private isInteractive = false;

  constructor(private readonly player: Player) {
    this.setZoom(0);
    menu("zoom").onchange = () => {
      this.setZoom(Number(menu("zoom").value));
    };
    box("interact").onclick = () => {
      this.isInteractive = this.sheet.classList.toggle("interactive");
      box("interact").ariaPressed = String(this.isInteractive);
      this.stage.focus();
    };
    this.stage.onwheel = (event) => {
      if (event.ctrlKey || event.metaKey) {
        event.preventDefault();
        this.stepZoom(-Math.sign(event.deltaY), event);
      }
    };
    this.sheet.onpointerdown = (event) => {
      if (event.button === 0) {
        this.followPointer(event);
      }
    };
    this.stage.onkeydown = this.stage.onkeyup = (event) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !/^(Tab|F\d+)$/.test(event.key);
      if (isPlain && (this.isInteractive ? this.passKey(event) : event.type === "keydown" && this.obey(event))) {
        event.preventDefault();
      }
    };
    this.stage.onblur = () => {
      if (player.state.frame.keys.length) {
        player.setDevices({ keys: afterRelease(player.state.frame.keys) });
      }
    };
  }

  /** The engine's rows go upwards. */
  paint({ width, height, rgba }: Picture, size: Pair): void {
    const bytes = bytesOf(rgba);
    const image = new ImageData(width, height);
    for (let row = 0; row < height; row++) {
      image.data.set(bytes.subarray(4 * width * row, 4 * width * (row + 1)), 4 * width * (height - 1 - row));
    }
    Object.assign(this.canvas, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
    this.show(size, false);
  }

  show(size: Pair, isGpu: boolean): void {
    box("gpu").hidden = !isGpu;
    if (size.join() !== this.size.join()) {
      this.size = size;
      this.setZoom(this.zoom);
    }
  }

  showMarker(): void {
    const { pixel } = this.player.state;
    const [width, height] = this.size;
    box("marker").hidden = !pixel;
    if (pixel) {
      Object.assign(box("marker").style, {
        left: `${(100 * (pixel[0] + 0.5)) / width}%`,
        top: `${100 - (100 * (pixel[1] + 0.5)) / height}%`,
        width: `${100 / width}%`,
        height: `${100 / height}%`,
      });
    }
  }

  pick([x, y]: Pair): void {
    this.player.pick([clamp(Math.floor(x), 0, this.size[0] - 1), clamp(Math.floor(y), 0, this.size[1] - 1)]);
    box("marker").scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** What is under the pointer stays there. Without one, the chosen pixel or the middle comes to the middle. */
  private setZoom(zoom: number, pointer?: MouseEvent): void {
    const view = this.stage.getBoundingClientRect();
    const anchor = pointer ?? { clientX: view.x + view.width / 2, clientY: view.y + view.height / 2 };
    const [x, y] = (pointer ? undefined : this.player.state.pixel) ?? this.locate(anchor);
    const [width, height] = this.size;
    this.zoom = zoom;
    document.body.style.setProperty("--shape", `${width} / ${height}`);
    this.stage.classList.toggle("fitted", zoom === 0);
    this.sheet.style.width = zoom ? `${zoom * width}px` : "";
    this.stage.scrollTo(x * zoom - (anchor.clientX - view.x), (height - y) * zoom - (anchor.clientY - view.y));
    offer(
      menu("zoom"),
      ZOOMS.map((each) => [String(each), each ? `${100 * each}%` : "Fit"]),
      String(zoom),
    );
  }

  private stepZoom(direction: number, pointer?: MouseEvent): void {
    const now = this.zoom || this.sheet.clientWidth / this.size[0];
    const next = direction > 0 ? ZOOMS.find((each) => each > now) : ZOOMS.filter((each) => each < this.zoom).at(-1);
    this.setZoom(next ?? this.zoom, pointer);
  }

  /** In the picture's pixels, from the bottom left. */
  private locate({ clientX, clientY }: { clientX: number; clientY: number }): Pair {
    const { left, bottom, width, height } = this.sheet.getBoundingClientRect();
    return [((clientX - left) / width) * this.size[0], ((bottom - clientY) / height) * this.size[1]];
  }

  /** As in Shadertoy, the click's x is negative once the button is up, and its y once the click is past. */
  private followPointer(down: PointerEvent): void {
    const [clickX, clickY] = this.locate(down);
    let isDrag = this.isInteractive;
    const send = (event: PointerEvent) => {
      const click = [event.type === "pointerup" ? -clickX : clickX, event === down ? clickY : -clickY];
      this.player.setDevices({ mouse: [...this.locate(event), ...click].map(Math.trunc) });
    };
    if (isDrag) {
      send(down);
    }
    this.sheet.setPointerCapture(down.pointerId);
    this.sheet.onpointermove = (event) => {
      isDrag ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > CLICK_DISTANCE;
      if (isDrag) {
        send(event);
      }
    };
    this.sheet.onpointerup = (event) => {
      if (isDrag) {
        send(event);
      } else {
        this.pick([clickX, clickY]);
      }
    };
    this.sheet.onlostpointercapture = () => (this.sheet.onpointermove = this.sheet.onpointerup = null);
  }

  private passKey(event: KeyboardEvent): boolean {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Shadertoy's keyboard is indexed by these codes.
    const code = event.keyCode;
    if (!event.repeat) {
      const { keys } = this.player.state.frame;
      this.player.setDevices({ keys: event.type === "keydown" ? afterPress(keys, code) : afterRelease(keys, code) });
    }
    return true;
  }

  private obey({ key, shiftKey }: KeyboardEvent): boolean {
    const { player } = this;
    const { pixel } = player.state;
    const arrow = ARROWS[key];
    if (arrow && pixel) {
      const step = shiftKey ? 10 : 1;
      this.pick([pixel[0] + step * arrow[0], pixel[1] + step * arrow[1]]);
    } else if (key === "Enter") {
      this.pick(pixel ?? [this.size[0] / 2, this.size[1] / 2]);
    } else if (key === "Escape") {
      player.pick(undefined);
    } else if (key === " ") {
      player.setPlaying(!player.state.isPlaying);
    } else if (key === "Home") {
      player.rewind();
    } else if (key === "0") {
      this.setZoom(0);
    } else if (["+", "=", "-"].includes(key)) {
      this.stepZoom(key === "-" ? -1 : 1);
    } else {
      return false;
    }
    return true;
  }
}
