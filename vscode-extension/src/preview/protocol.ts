// What `glslflow preview` speaks. The records of org.glslflow.preview explain each field.

export type Pair = [number, number];

/** What the author has set in the preview, over the settings and the shader's own defaults. */
export interface Inputs {
  pass?: string;
  size?: Pair;
  mesh?: string;
  uniforms: Record<string, number[]>;
  textures: Record<string, string>;
}

export interface Frame {
  number: number;
  time: number;
  timeStep: number;
  mouse: number[];
  date: number[];
  keys: number[];
}

export interface FloatPicture {
  width: number;
  height: number;
  texels: string;
}

export interface FrameState {
  frame: Frame;
  buffers: Record<string, FloatPicture>;
}

export interface TextPlace {
  uri: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export type View =
  | { view?: "nan" | "heat" | "precision" }
  | { view: "expression"; uri: string; line: number; column: number; expression: string };

export interface Picture {
  width: number;
  height: number;
  rgba: string;
  caption?: string;
  pixel?: Pair;
  place?: TextPlace;
  shares: { uri: string; line: number; share: number }[];
}

export interface Control {
  name: string;
  type: string;
  value: number[];
  least: number[];
  most: number[];
}

export interface SceneSummary {
  passes: string[];
  pass: string;
  size: Pair;
  time?: number;
  files: string[];
  roots: string[];
  controls: Control[];
  samplers: string[];
  guesses: Record<string, string>;
  hasMesh: boolean;
  hasBuffers: boolean;
  isAnimated: boolean;
}

export interface CodeLine {
  uri: string;
  line: number;
  inSource: number;
}

export interface ChosenTurn extends CodeLine {
  turn: number;
}

export interface LineResult {
  place: TextPlace;
  inSource: number;
  label: string;
  swatch?: number[];
  turn: number;
  turns: number;
  plotted: string;
  plot: (number | null)[][];
}

export interface PixelValues {
  title: string;
  outcome: string;
  lines: LineResult[];
  skipped: TextPlace[];
}

/** By method, the parameters and the answer. The extension adds the shader and the unsaved texts to a `load`. */
export interface Requests {
  load: [Inputs, boolean];
  draw: [{ frame: Frame; reduction: number } & View, Picture];
  summary: [undefined, SceneSummary];
  values: [{ x: number; y: number; turn?: ChosenTurn }, PixelValues];
  snapshot: [undefined, FrameState];
  restore: [FrameState, boolean];
  gpu: [undefined, GpuScene | null];
}

export type Method = keyof Requests;

export interface GpuSampler {
  pass?: string;
  picture?: FloatPicture;
  isKeyboard: boolean;
  filter: "NEAREST" | "LINEAR";
  hasMipmap: boolean;
  wrap: string;
}

export interface GpuPass {
  id: string;
  vertex: string;
  fragment: string;
  uniforms: Record<string, number[]>;
  frameUniforms: Record<string, string>;
  samplers: Record<string, GpuSampler>;
  attributes: Record<string, number[]>;
  triangles: number[];
  testsDepth: boolean;
}

export interface GpuScene {
  passes: GpuPass[];
  shown: string;
}
