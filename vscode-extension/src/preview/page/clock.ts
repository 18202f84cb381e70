import type { Frame } from "../protocol";
import { clamp } from "./dom";
import { afterFrame } from "./keys";

export function firstFrame(): Frame {
  return { number: 0, time: 0, timeStep: 1 / 60, mouse: [0, 0, 0, 0], date: today(), keys: [] };
}

function today(): number[] {
  const now = new Date();
  return [
    now.getFullYear(),
    now.getMonth(),
    now.getDate(),
    (now.getTime() - new Date(now).setHours(0, 0, 0, 0)) / 1000,
  ];
}

/** Time follows the wall clock, however few frames that leaves. */
export class Clock {
  /** Smoothed. */
  framesPerSecond = 0;
  /** A frame that was cancelled is not skipped, as the first one often fills the buffers. */
  isFrameDrawn = false;
  private lastTick: number | undefined;
  private lastKeys: number[] = [];

  pause(): void {
    this.lastTick = undefined;
  }

  advance(frame: Frame): void {
    const now = performance.now();
    const seconds = this.lastTick === undefined ? 1 / 60 : clamp((now - this.lastTick) / 1000, 0.001, 10);
    this.lastTick = now;
    if (this.isFrameDrawn) {
      Object.assign(frame, { number: frame.number + 1, time: frame.time + seconds, timeStep: seconds, date: today() });
      this.framesPerSecond += (1 / seconds - this.framesPerSecond) * Math.min(1, 3 * seconds);
      frame.keys = afterFrame(frame.keys, this.lastKeys);
      this.isFrameDrawn = false;
    }
    this.lastKeys = frame.keys;
  }
}
