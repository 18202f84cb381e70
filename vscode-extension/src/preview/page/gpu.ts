// Plays a scene in WebGL 2. Its buffers can be taken from the engine and given back, so that either goes on where the
// other stopped.

import type { FloatPicture, Frame, FrameState, GpuSampler, GpuScene, Pair } from "../protocol";
import { bytesOf } from "./dom";
import { GpuRefusal, LinkedPass } from "./gpu-pass";
import { KEY_CODES, KEY_ROWS } from "./keys";

interface Target {
  texture: WebGLTexture;
  framebuffer: WebGLFramebuffer;
}

/** Asking whether a loop was cut short costs as much as a frame, so it is done only once in so many. */
const PROBE_FRAMES = 30;
const SLOW_FRAME_MS = 100;
const LONGEST_REST_MS = 1000;

export class Gpu {
  private readonly gl: WebGL2RenderingContext;
  private passes: LinkedPass[] = [];
  private shown = "";
  private size: Pair = [0, 0];
  /** By the id of each pass that is read, its newest picture and the one before. They outlive an edit. */
  private readonly buffers = new Map<string, [Target, Target]>();
  private pictures = new Map<GpuSampler, WebGLTexture>();
  private frees: (() => void)[] = [];
  private lastFrame: WebGLSync | null = null;
  private drawnAt = 0;
  private restsUntil = 0;
  private probes: WebGLQuery[] = [];
  private lastProbed: Frame | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false });
    if (!gl?.getExtension("EXT_color_buffer_float") || !gl.getExtension("OES_texture_float_linear")) {
      throw new GpuRefusal("there is no WebGL 2 that draws and filters floats");
    }
    this.gl = gl;
  }

  get isLost(): boolean {
    return this.gl.isContextLost();
  }

  /** The editor draws with the GPU too. So frames never queue up, and a slow one is followed by a rest as long. */
  isReady(): boolean {
    const { gl, lastFrame } = this;
    const now = performance.now();
    if (lastFrame && gl.getSyncParameter(lastFrame, gl.SYNC_STATUS) === gl.SIGNALED) {
      const duration = now - this.drawnAt;
      this.restsUntil = duration > SLOW_FRAME_MS ? now + Math.min(duration, LONGEST_REST_MS) : now;
      gl.deleteSync(lastFrame);
      this.lastFrame = null;
    }
    return !this.lastFrame && now >= this.restsUntil;
  }

  /** Whether a pixel has used up the turns that the engine allows its loops here. The picture is then not the shader's. */
  get hasCutLoop(): boolean {
    const { gl } = this;
    return this.probes.some(
      (probe) => gl.getQueryParameter(probe, gl.QUERY_RESULT_AVAILABLE) && gl.getQueryParameter(probe, gl.QUERY_RESULT),
    );
  }

  load(scene: GpuScene, size: Pair): void {
    const { gl } = this;
    this.frees.splice(0).forEach((free) => {
      free();
    });
    this.passes = scene.passes.map((pass) => new LinkedPass(gl, pass, (free) => this.frees.push(free)));
    this.shown = scene.shown;
    this.dropProbes();
    const samplers = scene.passes.flatMap((pass) => Object.values(pass.samplers));
    const read = new Set(samplers.flatMap(({ pass }) => pass ?? []));
    const isResized = size.join() !== this.size.join();
    for (const [id, targets] of this.buffers) {
      if (isResized || !read.has(id)) {
        this.buffers.delete(id);
        for (const { texture, framebuffer } of targets) {
          gl.deleteTexture(texture);
          gl.deleteFramebuffer(framebuffer);
        }
      }
    }
    if (isResized) {
      [this.canvas.width, this.canvas.height] = this.size = size;
    }
    read.forEach((id) => this.buffers.set(id, this.buffers.get(id) ?? [this.target(), this.target()]));
    this.pictures = new Map();
    for (const sampler of samplers.filter(({ picture }) => picture)) {
      const texture = gl.createTexture();
      this.frees.push(gl.deleteTexture.bind(gl, texture));
      this.pictures.set(sampler, texture);
      this.upload(texture, sampler.picture);
      gl.generateMipmap(gl.TEXTURE_2D);
    }
    this.check();
  }

  /** Has the next frame start from these. */
  restore(buffers: FrameState["buffers"]): void {
    for (const [id, [newest]] of this.buffers) {
      const given = buffers[id];
      this.upload(newest.texture, given && [given.width, given.height].join() === this.size.join() ? given : undefined);
    }
  }

  /** The buffers as they were before the last frame. */
  snapshot(): FrameState["buffers"] {
    const { gl } = this;
    const [width, height] = this.size;
    const read = ({ framebuffer }: Target) => {
      const texels = new Float32Array(4 * width * height);
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, texels);
      return { width, height, texels: base64Of(new Uint8Array(texels.buffer)) };
    };
    return Object.fromEntries([...this.buffers].map(([id, [, before]]) => [id, read(before)]));
  }

  draw(frame: Frame, uniforms: Record<string, number[]>): void {
    const { gl, size } = this;
    if (frame.number === 0) {
      this.restore({});
    }
    gl.viewport(0, 0, ...size);
    const last = this.lastProbed;
    const isProbed =
      !last || Math.abs(frame.number - last.number) >= PROBE_FRAMES || frame.timeStep > 0.25 + 2 * last.timeStep;
    if (isProbed) {
      this.dropProbes();
      this.lastProbed = { ...frame };
    }
    for (const linked of this.passes) {
      const { id, samplers } = linked.pass;
      const targets = this.buffers.get(id);
      linked.samplers.forEach((name, unit) => {
        gl.activeTexture(gl.TEXTURE0 + unit);
        this.bind(samplers[name], frame.keys);
      });
      gl.bindFramebuffer(gl.FRAMEBUFFER, targets?.[1].framebuffer ?? null);
      if (targets || id === this.shown) {
        this.probes.push(...(isProbed ? linked.probe(frame, size, uniforms) : []));
        linked.draw(frame, size, uniforms);
      }
      if (targets?.reverse() && id === this.shown) {
        gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
        gl.blitFramebuffer(0, 0, ...size, 0, 0, ...size, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      }
    }
    gl.deleteSync(this.lastFrame);
    this.lastFrame = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.drawnAt = performance.now();
  }

  /** It waits for the GPU, so it is not for every frame. */
  check(): void {
    const error = this.gl.getError();
    if (error) {
      throw new GpuRefusal(`WebGL gave the error 0x${error.toString(16)}`);
    }
  }

  private dropProbes(): void {
    this.probes.splice(0).forEach(this.gl.deleteQuery.bind(this.gl));
    this.lastProbed = undefined;
  }

  private bind(sampler: GpuSampler | undefined, keys: number[]): void {
    const { gl } = this;
    const texture = sampler && (this.buffers.get(sampler.pass ?? "")?.[0].texture ?? this.pictures.get(sampler));
    gl.bindTexture(gl.TEXTURE_2D, texture ?? null);
    if (!texture) {
      return;
    }
    const { filter, hasMipmap, wrap, isKeyboard, pass } = sampler;
    if (isKeyboard) {
      const rows = new Float32Array(4 * KEY_CODES * KEY_ROWS).map((_, index) => Number(index % 4 === 3));
      keys.forEach((key) => (rows[4 * key] = 1));
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, KEY_CODES, KEY_ROWS, gl.RGBA, gl.FLOAT, rows);
    } else if (pass && hasMipmap) {
      gl.generateMipmap(gl.TEXTURE_2D);
    }
    const wrapping = wrap === "REPEAT" ? gl.REPEAT : wrap.startsWith("MIRROR") ? gl.MIRRORED_REPEAT : gl.CLAMP_TO_EDGE;
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl[filter]);
    gl.texParameteri(
      gl.TEXTURE_2D,
      gl.TEXTURE_MIN_FILTER,
      gl[hasMipmap ? (`${filter}_MIPMAP_LINEAR` as const) : filter],
    );
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrapping);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrapping);
  }

  private target(): Target {
    const { gl } = this;
    const target = { texture: gl.createTexture(), framebuffer: gl.createFramebuffer() };
    this.upload(target.texture, undefined);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target.texture, 0);
    return target;
  }

  /** With no picture, zeros of the scene's size. */
  private upload(texture: WebGLTexture, picture: FloatPicture | undefined): void {
    const { gl } = this;
    const [width, height] = picture ? [picture.width, picture.height] : this.size;
    const texels = picture ? new Float32Array(bytesOf(picture.texels).buffer) : null;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, texels);
  }
}

function base64Of(bytes: Uint8Array): string {
  const piece = 0x4000;
  let text = "";
  for (let start = 0; start < bytes.length; start += piece) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + piece)) as string;
  }
  return btoa(text);
}
