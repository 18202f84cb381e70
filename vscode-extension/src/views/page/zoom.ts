// The scale of the graph: it fits the pane's width until the user zooms.

import { element } from "./rows";

const STEP = 1.25;
const [SMALLEST, LARGEST] = [0.02, 3];

let zoom: number | "width" | "whole" = "width";

function scaleOf(pane: HTMLElement, graph: HTMLElement): number {
  if (typeof zoom === "number") {
    return zoom;
  }
  const across = pane.clientWidth / parseFloat(graph.style.width);
  const down = zoom === "whole" ? pane.clientHeight / parseFloat(graph.style.height) : 1;
  return Math.min(1, across, down);
}

export function applyZoom(pane: HTMLElement): void {
  const graph = pane.querySelector<HTMLElement>(".graph");
  graph?.style.setProperty("zoom", String(scaleOf(pane, graph)));
}

/** Scales about a point of the window, by default the pane's middle. */
function zoomBy(
  pane: HTMLElement,
  factor: number,
  x = pane.clientWidth / 2,
  y = pane.offsetTop + pane.clientHeight / 2,
) {
  const graph = pane.querySelector<HTMLElement>(".graph");
  if (graph) {
    const before = scaleOf(pane, graph);
    const [left, top] = [pane.scrollLeft + x, pane.scrollTop + y - pane.offsetTop];
    zoom = Math.min(LARGEST, Math.max(SMALLEST, before * factor));
    applyZoom(pane);
    pane.scrollTo((left * zoom) / before - x, (top * zoom) / before - y + pane.offsetTop);
  }
}

export function zoomButtons(pane: HTMLElement): HTMLElement[] {
  const setTo = (chosen: typeof zoom) => () => {
    zoom = chosen;
    applyZoom(pane);
  };
  const by = (factor: number) => () => {
    zoomBy(pane, factor);
  };
  const actions = {
    "Zoom in": by(STEP),
    "Zoom out": by(1 / STEP),
    "100%": setTo(1),
    "Fit width": setTo("width"),
    "Fit all": setTo("whole"),
  };
  return Object.entries(actions).map(([label, onclick]) => Object.assign(element("button", "", label), { onclick }));
}

/** A pinch on a touchpad also arrives as Ctrl and the wheel. */
export function zoomWithWheel(pane: HTMLElement): void {
  const onWheel = (event: WheelEvent) => {
    if ((event.ctrlKey || event.metaKey) && pane.querySelector(".graph")) {
      event.preventDefault();
      zoomBy(pane, STEP ** (-event.deltaY / 100), event.clientX, event.clientY);
    }
  };
  pane.addEventListener("wheel", onWheel, { passive: false });
}
