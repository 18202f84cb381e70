// The script of a side view.

import type { FunctionView, ViewOptions } from "../../protocol";
import type { FromPage, ToPage } from "../messages";
import { drawGraph } from "./graph";
import { element, markCursor, markName, rowElement, sourceOf } from "./rows";
import { applyZoom, zoomButtons, zoomWithWheel } from "./zoom";

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): ViewOptions | undefined;
  setState(options: ViewOptions): void;
};

const extension = acquireVsCodeApi();
const header = document.querySelector("header") as HTMLElement;
const main = document.querySelector("main") as HTMLElement;
let shownView = "";
let shownCursor = "";

function render({ view, options, isDown }: ToPage): void {
  const controls = () => [...header.querySelectorAll<HTMLElement>("input, button")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  header.replaceChildren(...(view?.passes ? passPicker(view.passes, options) : view?.nodes ? zoomButtons(main) : []));
  controls()[focused]?.focus();
  if (view?.nodes) {
    drawGraph(main, view.nodes);
  } else if (view?.rows) {
    const listing = element("div", "listing");
    view.rows.forEach((row) => listing.appendChild(rowElement(row)));
    main.replaceChildren(listing);
  } else {
    const note = isDown ? "The server is down. Restart it from the status bar." : "Put the cursor in a function.";
    main.replaceChildren(element("p", "note", note));
  }
}

function passPicker(passes: NonNullable<FunctionView["passes"]>, options: ViewOptions): HTMLElement[] {
  const toggled = (name: string) =>
    passes.filter((pass) => pass.enabled !== (pass.name === name)).map((pass) => pass.name);
  return [
    ...passes.map(({ name, enabled, rewrites }) =>
      checkbox(name, enabled, rewrites, { ...options, passes: toggled(name) }),
    ),
    checkbox("as GLSL IR", options.mesa === true, 0, { ...options, mesa: !options.mesa }),
  ];
}

function checkbox(label: string, checked: boolean, count: number, options: ViewOptions): HTMLElement {
  const box = Object.assign(document.createElement("input"), { type: "checkbox", checked });
  box.addEventListener("change", () => {
    extension.setState(options);
    extension.postMessage({ type: "options", options });
  });
  return element("label", "", box, label, element("span", "count", count ? String(count) : ""));
}

function jump({ target }: Event): void {
  const source = target instanceof Element ? sourceOf(target) : undefined;
  if (source && getSelection()?.isCollapsed !== false) {
    extension.postMessage({ type: "reveal", source });
  }
}

addEventListener("message", ({ data: { cursor, ...content } }: MessageEvent<ToPage>) => {
  const [viewKey, cursorKey] = [JSON.stringify(content), JSON.stringify(cursor)];
  if (viewKey !== shownView) {
    render(content);
  }
  const current = markCursor(cursor);
  if (cursorKey !== shownCursor) {
    current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  [shownView, shownCursor] = [viewKey, cursorKey];
});
addEventListener("resize", () => {
  applyZoom(main);
});
zoomWithWheel(main);
main.addEventListener("click", jump);
main.addEventListener("keydown", (event) => {
  if (event.key === "Enter") {
    jump(event);
  }
});
main.addEventListener("mouseover", ({ target }) => {
  markName(target as Element);
});
extension.postMessage({ type: "options", options: extension.getState() ?? {} });
