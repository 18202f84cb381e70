// The script of a side view.

import type { FunctionView, ViewOptions } from "../../protocol";
import type { FromPage, ToPage } from "../messages";
import { drawGraph, fitGraph } from "./graph";
import { element, markCursor, markName, rowElement, sourceOf } from "./rows";

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

const extension = acquireVsCodeApi();
const header = document.querySelector("header") as HTMLElement;
const main = document.querySelector("main") as HTMLElement;
let shownView = "";
let shownCursor = "";

function render(view: FunctionView | null, options: ViewOptions): void {
  const focused = [...header.querySelectorAll("input")].findIndex((box) => box === document.activeElement);
  header.replaceChildren(...(view?.passes ? passPicker(view.passes, options) : []));
  header.querySelectorAll("input")[focused]?.focus();
  if (view?.nodes) {
    drawGraph(main, view.nodes);
  } else if (view?.rows) {
    const listing = element("div", "listing");
    view.rows.forEach((row) => listing.appendChild(rowElement(row)));
    main.replaceChildren(listing);
  } else {
    main.replaceChildren(element("p", "note", "Put the cursor in a function."));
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

addEventListener("message", ({ data: { view, options, cursor } }: MessageEvent<ToPage>) => {
  const [viewKey, cursorKey] = [JSON.stringify([view, options]), JSON.stringify(cursor)];
  if (viewKey !== shownView) {
    render(view, options);
  }
  const current = markCursor(cursor);
  if (cursorKey !== shownCursor) {
    current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  [shownView, shownCursor] = [viewKey, cursorKey];
});
addEventListener("resize", () => {
  fitGraph(main);
});
main.addEventListener("click", jump);
main.addEventListener("keydown", (event) => {
  if (event.key === "Enter") {
    jump(event);
  }
});
main.addEventListener("mouseover", ({ target }) => {
  markName(target as Element);
});
extension.postMessage({ type: "ready" });
