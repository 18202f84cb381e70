// The parts of the page. A shader's text only ever becomes text nodes.

export function part<T extends Element>(id: string, kind: abstract new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`The page has no ${id}.`);
  }
  return found;
}

export const box = (id: string) => part(id, HTMLElement);
export const field = (id: string) => part(id, HTMLInputElement);
export const menu = (id: string) => part(id, HTMLSelectElement);

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Each choice is a value and its label. An open menu would close if they were set again, so they only are if they differ. */
export function offer(select: HTMLSelectElement, choices: [string, string][], chosen: string): void {
  if (JSON.stringify([...select.options].map((each) => [each.value, each.textContent])) !== JSON.stringify(choices)) {
    select.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  }
  if (select.value !== chosen) {
    select.value = chosen;
  }
}

/** Leaves alone a number that is being typed. */
export function fill(input: HTMLInputElement, value: number): void {
  if (input.type !== "number" || input !== document.activeElement || !document.hasFocus()) {
    input.value = String(value);
  }
}

export function onNumber(input: HTMLInputElement, use: (value: number) => void): void {
  input.addEventListener("input", () => {
    if (Number.isFinite(input.valueAsNumber)) {
      use(input.valueAsNumber);
    }
  });
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  return bytes;
}
