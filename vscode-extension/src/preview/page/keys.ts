// A frame's keys are indices into a picture with three rows of key codes: down, just pressed, and toggled on.

export const KEY_CODES = 256;
export const KEY_ROWS = 3;

const rowOf = (key: number) => Math.floor(key / KEY_CODES);

export function afterPress(keys: number[], code: number): number[] {
  const toggle = code + 2 * KEY_CODES;
  const others = keys.filter((key) => key % KEY_CODES !== code);
  return [...others, code, code + KEY_CODES, ...(keys.includes(toggle) ? [] : [toggle])];
}

/** With no code, every key is released. */
export function afterRelease(keys: number[], code?: number): number[] {
  return keys.filter((key) => (code === undefined ? rowOf(key) > 0 : key !== code));
}

/** A press counts for one frame. */
export function afterFrame(keys: number[], drawn: number[]): number[] {
  return keys.filter((key) => rowOf(key) !== 1 || !drawn.includes(key));
}
