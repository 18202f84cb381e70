// What the extension and a side view's page tell each other.

import type { Location } from "vscode-languageclient";
import type { FunctionView, ViewOptions } from "../protocol";

export interface Cursor {
  uri: string;
  line: number;
}

export interface ToPage {
  view: FunctionView | null;
  options: ViewOptions;
  cursor?: Cursor;
}

export type FromPage =
  { type: "ready" } | { type: "options"; options: ViewOptions } | { type: "reveal"; source: Location };
