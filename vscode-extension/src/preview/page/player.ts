// Decides what to ask of the engine next. One request is under way at a time. A change only marks what is out of date,
// and the loop then catches up in order: the scene, a coarse picture, the controls, the pixel's values, the full picture.
// A scene that merely plays is handed to the GPU, and taken back for anything else.

import type { Problem } from "../messages";
import type { ChosenTurn, Frame, Inputs, Pair, Picture, PixelValues, SceneSummary, View } from "../protocol";
import { Clock, firstFrame } from "./clock";
import { clamp, part } from "./dom";
import { ask, extension, Unanswered } from "./extension";
import { Gpu } from "./gpu";
import { GpuRefusal } from "./gpu-pass";

/** What outlives the page, when that is hidden or the window is reloaded. */
export interface PlayerState {
  uri: string;
  inputs: Inputs;
  frame: Frame;
  view: View;
  isPlaying: boolean;
  pixel?: Pair;
  turn?: ChosenTurn;
}

export interface Display {
  /** `size` is that of the full picture, of which this may be a smaller copy. */
  showPicture(picture: Picture, size: Pair): void;
  showGpu(size: Pair): void;
  /** Anything else has changed. */
  refresh(): void;
}

const PARTS = ["scene", "picture", "summary", "values", "detail"] as const;
type Part = (typeof PARTS)[number];
type Step = Part | "advance" | "loadGpu" | "enterGpu" | "leaveGpu";

/** How long a picture may take before a smaller one is drawn first, or in its place while playing. */
const FRAME_MS = 45;
const GREATEST_REDUCTION = 8;
/** A change waits so long for a request that it has outdated. Otherwise dragging a slider would show no picture at all. */
const PATIENCE_MS = 200;
/** Values that change faster cannot be read. */
const VALUES_MS = 150;
const MOST_CRASHES = 3;

export function initialState(uri: string): PlayerState {
  const isPlaying = !document.body.classList.contains("vscode-reduce-motion");
  return { uri, inputs: { uniforms: {}, textures: {} }, frame: firstFrame(), view: {}, isPlaying };
}

export class Player {
  readonly clock = new Clock();
  summary: SceneSummary | undefined;
  values: PixelValues | undefined;
  isBusy = false;
  /** Whether the GPU has drawn the newest frame, and so holds the buffers. */
  isOnGpu = false;
  /** Why this scene does not play there. */
  gpuRefusal: string | undefined;

  private readonly outdated = new Set<Part>();
  /** The text cannot be run. The scene before it still plays. */
  private textProblem: Problem | undefined;
  /** The scene cannot be drawn. Nothing is tried until something changes. */
  private drawProblem: Problem | undefined;
  private hasScene = false;
  private gpu: Gpu | undefined;
  private isGpuCurrent = false;
  /** Whether the GPU may be tried again, as the scene has changed since it was last loaded. */
  private isSceneNew = true;
  private animation = 0;
  private fullPictureMs = 16 * FRAME_MS;
  private crashes = 0;
  private step: Step | undefined;
  private cancelTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    public state: PlayerState,
    private readonly display: Display,
  ) {}

  get problem(): Problem | undefined {
    return this.textProblem ?? this.drawProblem;
  }

  get isAdvancing(): boolean {
    return this.state.isPlaying && this.hasScene && !this.drawProblem && this.summary?.isAnimated === true;
  }

  private get wantsGpu(): boolean {
    return this.isAdvancing && !this.state.pixel && !this.state.view.view && this.gpuRefusal === undefined;
  }

  /** Frames count from 0 again if the engine has lost its buffers since the page was last shown. */
  open(uri: string, hasBuffers: boolean): void {
    if (uri !== this.state.uri) {
      this.state = initialState(uri);
      this.summary = this.values = undefined;
      this.forgetScene();
    } else if (!hasBuffers) {
      this.forgetScene();
    }
    this.invalidate("scene");
  }

  setInputs(changes: Partial<Inputs>): void {
    Object.assign(this.state.inputs, changes);
    if ("size" in changes) {
      this.isOnGpu = false;
      this.restart();
      this.pick(undefined);
    }
    // The GPU takes uniforms at each frame, and the engine gets them when it takes over.
    if (!this.isOnGpu || Object.keys(changes).join() !== "uniforms") {
      this.invalidate("scene");
    }
  }

  /** A view explains one frame, so it pauses there. */
  setView(view: View): void {
    this.state.view = view;
    this.setPlaying(this.state.isPlaying && !view.view);
  }

  setPlaying(isPlaying: boolean): void {
    this.state.isPlaying = isPlaying;
    this.clock.pause();
    this.invalidate("picture");
  }

  seek(time: number): void {
    this.state.frame.time = time;
    this.setPlaying(false);
  }

  rewind(): void {
    this.state.frame.time = 0;
    this.restart();
    this.invalidate("picture");
  }

  /** While it plays, the next frame takes them. */
  setDevices(devices: Partial<Pick<Frame, "mouse" | "keys">>): void {
    Object.assign(this.state.frame, devices);
    if (!this.isAdvancing) {
      this.invalidate("picture");
    }
  }

  pick(pixel: Pair | undefined): void {
    this.state.pixel = pixel;
    if (!pixel) {
      this.values = this.state.turn = undefined;
      extension.postMessage({ type: "clearValues" });
    } else if (this.state.isPlaying) {
      this.setPlaying(false);
    }
    this.invalidate("values");
  }

  chooseTurn(turn: ChosenTurn): void {
    this.state.turn = turn;
    this.invalidate("values");
  }

  edited(isInScene: boolean): void {
    if (isInScene || this.state.pixel) {
      this.invalidate(isInScene ? "scene" : "values");
    }
  }

  engineEnded(): void {
    this.forgetScene();
    if (++this.crashes < MOST_CRASHES) {
      this.invalidate("scene");
    } else {
      this.textProblem = { message: "The engine keeps crashing. The command “glslflow: Show Log” tells more." };
      this.outdated.clear();
      this.display.refresh();
    }
  }

  private forgetScene(): void {
    this.hasScene = this.isOnGpu = false;
    this.restart();
  }

  private restart(): void {
    this.state.frame.number = 0;
    this.clock.isFrameDrawn = false;
  }

  private invalidate(what: Part): void {
    this.outdated.add(what);
    this.isSceneNew ||= what === "scene";
    if (this.drawProblem) {
      this.outdated.add("picture");
    }
    if (!this.isBusy) {
      this.isBusy = true;
      // The caller may have more to change.
      queueMicrotask(() => void this.catchUp());
    } else if (this.step && (what !== "values" || this.step === "detail")) {
      const cancel = () => {
        extension.postMessage({ type: "cancel" });
      };
      this.cancelTimer ??= setTimeout(cancel, this.step === "detail" ? 0 : PATIENCE_MS);
    }
    extension.setState(this.state);
    this.display.refresh();
  }

  private nextStep(): Step | undefined {
    if (this.isOnGpu && !this.wantsGpu) {
      return "leaveGpu";
    }
    // A coarse picture does not tell the size, so a new shader is summarised first.
    const order: readonly Part[] = this.summary ? PARTS : ["scene", "summary", ...PARTS];
    const outdated = order.find((each) => this.outdated.delete(each));
    if (outdated ?? !this.isAdvancing) {
      return outdated;
    }
    return !this.wantsGpu ? "advance" : !this.isGpuCurrent ? "loadGpu" : this.isOnGpu ? undefined : "enterGpu";
  }

  private async catchUp(): Promise<void> {
    while ((this.step = this.nextStep())) {
      const { state, step } = this;
      try {
        if (this.hasScene || step === "scene") {
          await this.perform(step);
        }
      } catch (error) {
        if (state === this.state) {
          this.fail(step, error);
        }
      }
      clearTimeout(this.cancelTimer);
      this.cancelTimer = undefined;
      this.display.refresh();
    }
    this.isBusy = false;
    this.crashes = this.hasScene ? 0 : this.crashes;
    this.display.refresh();
  }

  private fail(step: Step, error: unknown): void {
    const problem = error instanceof Unanswered ? error.problem : { message: String(error) };
    if (!problem) {
      PARTS.filter((each) => each === step).forEach((each) => this.outdated.add(each));
    } else if (error instanceof GpuRefusal || step === "loadGpu") {
      this.gpuRefusal = error instanceof Error ? error.message : "";
    } else if (step === "values") {
      this.values = { title: "", outcome: problem.message, lines: [], skipped: [] };
    } else if (step === "scene" && this.crashes < MOST_CRASHES) {
      this.values = undefined;
      this.textProblem = problem;
    } else {
      this.values = undefined;
      this.drawProblem = problem;
      this.outdated.delete("values");
      this.outdated.delete("detail");
    }
  }

  private async perform(step: Step): Promise<void> {
    const { state } = this;
    switch (step) {
      case "scene":
        await ask("load", state.inputs);
        this.textProblem = undefined;
        this.gpuRefusal = this.isSceneNew ? undefined : this.gpuRefusal;
        this.isGpuCurrent = this.isSceneNew = false;
        this.hasScene = state === this.state;
        this.outdated.add("picture").add("summary");
        break;
      case "picture":
        if (this.isOnGpu) {
          // The GPU takes a while to give up on an endless loop, and holds up the editor. So the engine tries first.
          await ask("draw", { frame: state.frame, reduction: GREATEST_REDUCTION });
        } else {
          await this.draw(this.quickReduction());
        }
        break;
      case "summary":
        this.adopt(await ask("summary", undefined), state);
        break;
      case "values":
        if (state.pixel && !this.textProblem) {
          const values = await ask("values", { x: state.pixel[0], y: state.pixel[1], turn: state.turn });
          this.values = this.state.pixel && values;
        }
        break;
      case "detail":
        if (!this.isAdvancing) {
          await this.draw(1);
        }
        break;
      case "advance":
        await new Promise((resolve) => (state.pixel ? setTimeout(resolve, VALUES_MS) : requestAnimationFrame(resolve)));
        if (this.isAdvancing && !this.outdated.size) {
          this.tick();
          // The next frame needs all of this one's buffers.
          await this.draw((state.pixel ?? this.summary?.hasBuffers) ? 1 : this.quickReduction());
        }
        break;
      case "loadGpu":
        return this.loadGpu();
      case "enterGpu":
        return this.enterGpu();
      case "leaveGpu":
        this.isOnGpu = false;
        await ask("restore", { frame: state.frame, buffers: this.gpu?.snapshot() ?? {} });
        this.outdated.add("scene").add("picture");
    }
  }

  private adopt(summary: SceneSummary, state: PlayerState): void {
    if (state === this.state) {
      if (!this.summary && summary.time && state.frame.time === 0) {
        state.frame.time = summary.time;
      }
      this.summary = summary;
    }
  }

  private quickReduction(): number {
    return this.state.view.view ? 1 : clamp(Math.ceil(Math.sqrt(this.fullPictureMs / FRAME_MS)), 1, GREATEST_REDUCTION);
  }

  private tick(): void {
    const second = Math.floor(this.state.frame.time);
    this.clock.advance(this.state.frame);
    if (Math.floor(this.state.frame.time) !== second) {
      extension.setState(this.state);
    }
  }

  private async draw(reduction: number): Promise<void> {
    const { state } = this;
    const frame = { ...state.frame };
    const start = performance.now();
    const picture = await ask("draw", { frame, reduction, ...state.view });
    if (state !== this.state) {
      return;
    }
    const size = reduction === 1 ? undefined : (state.inputs.size ?? this.summary?.size);
    const isFull = reduction === 1 || picture.width === size?.[0];
    if (!state.view.view) {
      this.fullPictureMs = (this.fullPictureMs + (performance.now() - start) * (isFull ? 1 : reduction ** 2)) / 2;
    }
    this.drawProblem = undefined;
    this.clock.isFrameDrawn = frame.number === state.frame.number;
    this.outdated[isFull ? "delete" : "add"]("detail");
    if (state.pixel && this.step !== "detail") {
      this.outdated.add("values");
    }
    this.display.showPicture(picture, size ?? [picture.width, picture.height]);
  }

  private async loadGpu(): Promise<void> {
    this.gpu ??= new Gpu(part("gpu", HTMLCanvasElement));
    const scene = await ask("gpu", undefined);
    if (!scene) {
      throw new GpuRefusal("it computes, draws in rounds, or samples more than flat pictures");
    }
    this.gpu.load(scene, this.summary?.size ?? [1, 1]);
    this.isGpuCurrent = true;
    if (this.isOnGpu) {
      this.playOnGpu(this.gpu, true);
    }
  }

  /** The GPU draws the engine's last frame again, from the same buffers. */
  private async enterGpu(): Promise<void> {
    const { buffers } = await ask("snapshot", undefined);
    if (this.gpu && this.wantsGpu && !this.outdated.size) {
      this.gpu.restore(buffers);
      this.clock.isFrameDrawn = false;
      this.playOnGpu(this.gpu, true);
      this.isOnGpu = true;
      this.display.showGpu(this.summary?.size ?? [1, 1]);
    }
  }

  private playOnGpu(gpu: Gpu, isFirst: boolean): void {
    cancelAnimationFrame(this.animation);
    if (isFirst || (this.wantsGpu && gpu.isReady())) {
      this.tick();
      gpu.draw(this.state.frame, this.state.inputs.uniforms);
      this.clock.isFrameDrawn = true;
      this.display.refresh();
    }
    if (isFirst) {
      gpu.check();
    }
    this.animation = requestAnimationFrame(() => {
      if (gpu.isLost || gpu.hasCutLoop) {
        this.gpuRefusal = gpu.isLost ? "WebGL has stopped" : "a loop runs too long for it";
        this.isOnGpu &&= !gpu.isLost;
        this.outdated.add("scene");
        this.invalidate("picture");
      } else if (this.isOnGpu) {
        this.playOnGpu(gpu, false);
      }
    });
  }
}
