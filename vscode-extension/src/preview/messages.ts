// What the extension and the preview's page tell each other. The page decides what is drawn and when, and the extension
// passes its requests on to the engine. VS Code discards a hidden page, so then nothing is asked.

import type { CodeLine, Inputs, Method, Pair, Requests, TextPlace, View } from "./protocol";

export interface Problem {
  message: string;
  place?: TextPlace;
  /** The place's file and line, as the author knows them. */
  where?: string;
}

export type Request = { [M in Method]: { method: M; params: Requests[M][0] } }[Method];

/** With neither a result nor a problem, the request was cancelled. */
export interface Answer {
  result?: unknown;
  problem?: Problem;
}

/** What a command asks to be shown. */
export interface Wanted {
  view?: View;
  pass?: string;
}

export type ToPage =
  | ({ type: "open"; uri: string; hasBuffers: boolean } & Wanted)
  | ({ type: "answer"; id: number } & Answer)
  | { type: "edited"; isInScene: boolean }
  | { type: "engineEnded" | "settle" }
  | { type: "cursor"; line: CodeLine }
  | { type: "texture"; sampler: string; path: string };

export type FromPage =
  | { type: "ready" | "cancel" | "clearValues" | "debug" }
  | ({ type: "request"; id: number } & Request)
  | { type: "settled"; pixel?: Pair }
  | { type: "reveal"; place: TextPlace }
  | { type: "chooseTexture"; sampler: string }
  | { type: "saveImage"; png: string }
  | { type: "saveInputs"; inputs: Inputs };
