// One pass as a WebGL program, with its mesh and its uniforms.

import type { Frame, GpuPass, Pair } from "../protocol";

type Gl = WebGL2RenderingContext;

/** The scene asks for what WebGL does not have, or does not accept. The engine plays it instead. */
export class GpuRefusal extends Error {}

/** See org.glslflow.preview.LoopGuard. */
const PROBE = "glslflow_probe";

/** How many numbers a uniform takes, and how it is set. */
type Setter = [number, (at: WebGLUniformLocation, numbers: number[]) => void];

function settersOf(gl: Gl): Map<number, Setter> {
  const setters = new Map<number, Setter>();
  for (const size of [1, 2, 3, 4] as const) {
    for (const [type, suffix] of [
      ["FLOAT", "f"],
      ["INT", "i"],
      ["BOOL", "i"],
      ["UNSIGNED_INT", "ui"],
    ] as const) {
      setters.set(gl[size === 1 ? type : (`${type}_VEC${size}` as const)], [
        size,
        gl[`uniform${size}${suffix}v`].bind(gl),
      ]);
    }
  }
  for (const size of [2, 3, 4] as const) {
    const set: Setter[1] = (at, numbers) => {
      gl[`uniformMatrix${size}fv`](at, false, numbers);
    };
    setters.set(gl[`FLOAT_MAT${size}`], [size * size, set]);
  }
  return setters;
}

/** As org.glslflow.play.Frame has them. */
function frameValues({ time, timeStep, number, mouse, date }: Frame, [width, height]: Pair): Record<string, number[]> {
  return {
    RESOLUTION: [width, height, 1],
    ASPECT_RATIO: [width / height],
    TIME: [time],
    TIME_STEP: [timeStep],
    FRAME: [number],
    FRAME_RATE: [1 / timeStep],
    MOUSE: mouse,
    DATE: date,
    PROGRESS: [1 - Math.abs((Math.abs(time) % 2) - 1)],
  };
}

/** `later` is given what frees each thing that is made. */
export class LinkedPass {
  /** The names of those that it reads, in the order of their texture units. */
  readonly samplers: string[] = [];
  private readonly uniforms: { name: string; at: WebGLUniformLocation; setter: Setter }[] = [];
  private readonly program: WebGLProgram;
  private readonly mesh: WebGLVertexArrayObject;

  constructor(
    private readonly gl: Gl,
    readonly pass: GpuPass,
    private readonly later: (free: () => void) => void,
  ) {
    later(gl.deleteProgram.bind(gl, (this.program = gl.createProgram())));
    later(gl.deleteVertexArray.bind(gl, (this.mesh = gl.createVertexArray())));
    this.link();
    this.findUniforms();
    this.loadMesh();
  }

  /** `given` are the author's, which may be newer than the scene. */
  draw(frame: Frame, size: Pair, given: Record<string, number[]>): void {
    const { gl, pass } = this;
    const supplied = frameValues(frame, size);
    gl.useProgram(this.program);
    for (const { name, at, setter } of this.uniforms) {
      const [count, set] = setter;
      const own = given[name]?.length === count ? given[name] : undefined;
      const numbers = own ?? supplied[pass.frameUniforms[name] ?? ""] ?? pass.uniforms[name] ?? [];
      set(
        at,
        Array.from({ length: count }, (_, index) => numbers[index] ?? 0),
      );
    }
    gl[pass.testsDepth ? "enable" : "disable"](gl.DEPTH_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.bindVertexArray(this.mesh);
    gl.drawElements(gl.TRIANGLES, pass.triangles.length, gl.UNSIGNED_INT, 0);
  }

  /** Draws only the pixels whose loops are cut short, under a query for whether there are any. None if no loop can be. */
  probe(frame: Frame, size: Pair, given: Record<string, number[]>): WebGLQuery[] {
    const { gl } = this;
    if (!this.uniforms.some(({ name }) => name === PROBE)) {
      return [];
    }
    const query = gl.createQuery();
    gl.beginQuery(gl.ANY_SAMPLES_PASSED, query);
    this.draw(frame, size, { ...given, [PROBE]: [1] });
    gl.endQuery(gl.ANY_SAMPLES_PASSED);
    return [query];
  }

  private link(): void {
    const { gl, program, pass } = this;
    const shaders = (
      [
        [gl.VERTEX_SHADER, pass.vertex],
        [gl.FRAGMENT_SHADER, pass.fragment],
      ] as const
    ).map(([stage, source]) => {
      const shader = gl.createShader(stage) as WebGLShader;
      this.later(gl.deleteShader.bind(gl, shader));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const log = shaders.map((shader) => gl.getShaderInfoLog(shader)).join("") || gl.getProgramInfoLog(program);
      throw new GpuRefusal(log?.split("\n")[0]);
    }
  }

  private findUniforms(): void {
    const { gl, program } = this;
    const setters = settersOf(gl);
    gl.useProgram(program);
    for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
      const { name: first, size, type } = gl.getActiveUniform(program, index) as WebGLActiveInfo;
      for (let element = 0; element < size; element++) {
        const name = first.replace(/\[0\]$/, `[${element}]`);
        const [at, setter] = [gl.getUniformLocation(program, name), setters.get(type)];
        if (at && type === gl.SAMPLER_2D) {
          gl.uniform1i(at, this.samplers.push(name) - 1);
        } else if (at && setter) {
          this.uniforms.push({ name, at, setter });
        } else {
          throw new GpuRefusal(`${name} cannot be set`);
        }
      }
    }
  }

  /** An attribute with one value for all vertices is read once for the instance. */
  private loadMesh(): void {
    const { gl, program, pass } = this;
    const upload = (target: number, data: ArrayBufferView) => {
      const buffer = gl.createBuffer();
      this.later(gl.deleteBuffer.bind(gl, buffer));
      gl.bindBuffer(target, buffer);
      gl.bufferData(target, data, gl.STATIC_DRAW);
    };
    gl.bindVertexArray(this.mesh);
    upload(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(pass.triangles));
    for (const [name, numbers] of Object.entries(pass.attributes)) {
      const at = gl.getAttribLocation(program, name);
      if (at >= 0) {
        upload(gl.ARRAY_BUFFER, new Float32Array(numbers));
        gl.enableVertexAttribArray(at);
        gl.vertexAttribPointer(at, 4, gl.FLOAT, false, 0, 0);
        gl.vertexAttribDivisor(at, Number(numbers.length === 4));
      }
    }
  }
}
