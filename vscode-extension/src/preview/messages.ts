// What the extension and the preview's page tell each other. The page decides what is drawn and when, and the extension
// passes its requests on to the engine. VS Code discards a hidden page, so then nothing is asked.

import type { Inputs, Method, Requests, TextPlace, View } from "./protocol";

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

export type ToPage =
  | { type: "open"; uri: string; view?: View; hasBuffers: boolean }
  | ({ type: "answer"; id: number } & Answer)
  | { type: "edited"; isInScene: boolean }
  | { type: "engineEnded" }
  | { type: "cursor"; place: TextPlace }
  | { type: "texture"; sampler: string; path: string };

export type FromPage =
  | { type: "ready" | "cancel" | "clearValues" | "debug" }
  | ({ type: "request"; id: number } & Request)
  | { type: "reveal"; place: TextPlace }
  | { type: "chooseTexture"; sampler: string }
  | { type: "saveImage"; png: string }
  | { type: "saveInputs"; inputs: Inputs };
