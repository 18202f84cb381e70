// Draws a control-flow graph: blocks are HTML, so that they measure and select as text does, over an SVG of the edges.

import { Graph, layout } from "@dagrejs/dagre";
import type { GraphNode } from "../../protocol";
import { element, rowElement } from "./rows";
import { applyZoom } from "./zoom";

/** Laying out more would take longer than a keystroke may. */
const MOST_BLOCKS = 300;
const ARROW = 7;

interface Point {
  x: number;
  y: number;
}

export function drawGraph(parent: HTMLElement, nodes: GraphNode[]): void {
  if (nodes.length > MOST_BLOCKS) {
    parent.replaceChildren(element("p", "note", `This function has ${nodes.length} blocks, too many to draw.`));
    return;
  }
  const blocks = nodes.map(({ phis, rows }) =>
    element("div", "block", element("div", "phis", ...phis.map(rowElement)), ...rows.map(rowElement)),
  );
  const edges = nodes.flatMap((node, source) =>
    node.edges.map((edge) => ({ ...edge, source, text: element("div", "label", edge.label) })),
  );
  const lines = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const canvas = element(
    "div",
    "graph",
    lines,
    ...blocks,
    ...edges.filter(({ label }) => label).map(({ text }) => text),
  );
  const { scrollLeft, scrollTop } = parent;
  parent.replaceChildren(canvas);

  const graph = new Graph({ multigraph: true }).setGraph({ nodesep: 28, ranksep: 30, marginx: 16, marginy: 16 });
  blocks.forEach((block, index) => graph.setNode(String(index), sizeOf(block)));
  // A back edge is laid out reversed and weightless, so that a loop reads downwards in a straight line.
  const ends = edges.map(({ source, target, back }, index) => ({
    v: String(back ? target : source),
    w: String(back ? source : target),
    name: String(index),
  }));
  edges.forEach(({ text, back }, index) => {
    const end = ends[index];
    return end && graph.setEdge(end, { ...sizeOf(text), labelpos: "c", weight: back ? 0 : 1 });
  });
  layout(graph);

  blocks.forEach((block, index) => {
    centre(block, graph.node(String(index)) as Point);
  });
  edges.forEach(({ text, back, label }, index) => {
    const placed = graph.edge(ends[index] ?? { v: "", w: "" }) as Point & { points: Point[] };
    const kind = back ? "back" : label === "true" || label === "false" ? label : "plain";
    lines.append(...arrow(back ? placed.points.reverse() : placed.points, kind));
    centre(text, placed);
  });
  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  applyZoom(parent);
  parent.scrollTo(scrollLeft, scrollTop);
}

function sizeOf({ offsetWidth, offsetHeight }: HTMLElement) {
  return { width: offsetWidth, height: offsetHeight };
}

function centre(target: HTMLElement, { x, y }: Point): void {
  Object.assign(target.style, { left: `${x}px`, top: `${y}px` });
}

/** A curve that passes near each point, and its head. */
function arrow(points: Point[], kind: string): SVGElement[] {
  const [first, tip, last] = [points[0], points.at(-1), points.at(-2)];
  if (!first || !tip || !last) {
    return [];
  }
  const bends = points.slice(1, -1).map((point, index, inner) => {
    const next = inner[index + 1];
    const end = next ? { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 } : tip;
    return `Q${point.x},${point.y} ${end.x},${end.y}`;
  });
  const angle = Math.atan2(tip.y - last.y, tip.x - last.x);
  const barb = (turn: number) => `${tip.x - ARROW * Math.cos(angle + turn)},${tip.y - ARROW * Math.sin(angle + turn)}`;
  return [
    path(`M${first.x},${first.y} ${bends.join(" ")} L${tip.x},${tip.y}`, `edge ${kind}`),
    path(`M${tip.x},${tip.y} L${barb(0.45)} L${barb(-0.45)} Z`, `head ${kind}`),
  ];
}

function path(data: string, className: string): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", "path");
  made.setAttribute("d", data);
  made.setAttribute("class", className);
  return made;
}
