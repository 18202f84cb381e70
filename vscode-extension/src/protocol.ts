// What the server speaks beyond LSP.

import {
  type Location,
  NotificationType,
  NotificationType0,
  type Range,
  RequestType,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
} from "vscode-languageclient";

export const CONTEXT_KEYS = ["stage", "version", "target", "variant", "includer"] as const;
export type ContextKey = (typeof CONTEXT_KEYS)[number];

/** How a shader is being compiled, what else could be chosen, and which text that leaves out. */
export type ShaderContext = Partial<Record<ContextKey | "dialect", string | null>> & {
  choices: Partial<Record<ContextKey, string[]>>;
  /** What the author has picked, as the preview and the debugger take it. */
  chosen: object;
  inactive: Range[];
  hasEnabledBranches: boolean;
};

export const contextRequest = new RequestType<{ textDocument: TextDocumentIdentifier }, ShaderContext | null, void>(
  "glslflow/context",
);

/** Whether a position is in a shader, and not in the code of another language around it. */
export const inShaderRequest = new RequestType<TextDocumentPositionParams, boolean, void>("glslflow/inShader");

/** In a file with several separate shaders, the name by which the one at a position is run. */
export const shaderNameRequest = new RequestType<TextDocumentPositionParams, string | null, void>(
  "glslflow/shaderName",
);

/** A null value returns the choice to the server. */
export const setContextNotification = new NotificationType<{
  textDocument: TextDocumentIdentifier;
  key: ContextKey;
  value: string | null;
}>("glslflow/setContext");

/** Contexts have changed for a reason other than an edit to the document. */
export const contextChangedNotification = new NotificationType0("glslflow/contextChanged");

export type TraceRole =
  "value" | "call" | "argument" | "condition" | "input" | "constant" | "unset" | "output" | "unknown";

/** `next` holds the indices of the steps that are one further from the traced value. A loop makes them cyclic. */
export interface TraceStep {
  label: string;
  role: TraceRole;
  function: string;
  location: Location;
  next: number[];
}

/** Step 0 is the traced value itself. */
export type Trace = Record<"sources" | "effects", { steps: TraceStep[]; complete: boolean }>;

export const traceRequest = new RequestType<{ textDocument: TextDocumentIdentifier; range: Range }, Trace | null, void>(
  "glslflow/trace",
);

export interface Row {
  text: string;
  source?: Location;
  change?: "added" | "removed";
}

export interface GraphNode {
  phis: Row[];
  rows: Row[];
  edges: { target: number; label: string; back: boolean }[];
}

export type ViewKind = "ssa" | "optimized" | "graph";

export interface ViewOptions {
  passes?: string[];
  mesa?: boolean;
}

/** A listing has rows, the optimised one passes too, and a graph has nodes. */
export interface FunctionView {
  function: string;
  rows?: Row[];
  passes?: { name: string; enabled: boolean; rewrites: number }[];
  nodes?: GraphNode[];
}

export function viewRequest(kind: ViewKind) {
  return new RequestType<TextDocumentPositionParams & ViewOptions, FunctionView | null, void>(`glslflow/${kind}`);
}
