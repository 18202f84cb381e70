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
  isDown?: boolean;
}

/** A page begins by sending the options that it had when it was last shown. */
export type FromPage = { type: "options"; options: ViewOptions } | { type: "reveal"; source: Location };
