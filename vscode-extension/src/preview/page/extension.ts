// The page's line to the extension, and through it to the engine.

import type { Answer, FromPage, Problem } from "../messages";
import type { Method, Requests } from "../protocol";
import type { PlayerState } from "./player";

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): PlayerState | undefined;
  setState(state: PlayerState): void;
};

export const extension = acquireVsCodeApi();

/** With no problem, the request was cancelled. */
export class Unanswered extends Error {
  constructor(readonly problem?: Problem) {
    super(problem?.message);
  }
}

const waiting = new Map<number, (answer: Answer) => void>();
// An answer to the page that was here before must not be taken for one of ours.
let lastId = Date.now();

export async function ask<M extends Method>(method: M, params: Requests[M][0]): Promise<Requests[M][1]> {
  const id = ++lastId;
  extension.postMessage({ type: "request", id, method, params } as FromPage);
  const { result, problem } = await new Promise<Answer>((resolve) => waiting.set(id, resolve));
  waiting.delete(id);
  if (result === undefined) {
    throw new Unanswered(problem);
  }
  return result as Requests[M][1];
}

export function answered(id: number, answer: Answer): void {
  waiting.get(id)?.(answer);
}
