// Shows the value of the cursor's line, for which a narrow editor may have no room. Chooses a turn of a line that ran
// several times, and plots its value over the turns.

import type { CodeLine, LineResult, PixelValues } from "../protocol";
import { box, clamp, field, fill, menu, offer, onNumber, part } from "./dom";
import type { Player } from "./player";

const keyOf = ({ uri, line, inSource }: CodeLine) => `${line} ${inSource} ${uri}`;
const lineOf = ({ place: { uri, line }, inSource }: LineResult): CodeLine => ({ uri, line, inSource });
const keyOfResult = (result: LineResult) => keyOf(lineOf(result));

export class Turns {
  private readonly plot = part("plot", SVGSVGElement);
  private values: PixelValues | undefined;
  private key = "";
  private cursorKey = "";
  private shown: LineResult | undefined;

  constructor(private readonly player: Player) {
    menu("turn-line").onchange = () => {
      this.key = menu("turn-line").value;
      this.draw();
    };
    onNumber(field("turn"), (turn) => {
      this.choose(turn - 1);
    });
    this.plot.onpointerdown = this.plot.onpointermove = ({ buttons, clientX }) => {
      const { left, width } = this.plot.getBoundingClientRect();
      if (buttons === 1 && this.shown) {
        this.choose(Math.round(((clientX - left) / width) * (this.shown.plot.length - 1)));
      }
    };
  }

  /** Turns to the cursor's line, if that repeats. */
  follow(line: CodeLine): void {
    this.cursorKey = keyOf(line);
    if (this.repeated().map(keyOfResult).includes(this.cursorKey)) {
      this.key = this.cursorKey;
    }
    this.draw();
  }

  refresh(): void {
    if (this.player.values !== this.values) {
      this.values = this.player.values;
      this.draw();
    }
  }

  private repeated(): LineResult[] {
    return this.values?.lines.filter(({ turns }) => turns > 1) ?? [];
  }

  /** That within the shader, if several share the document's line. */
  private numberOf({ place, inSource }: LineResult): number {
    const isShared = this.values?.lines.some(
      (other) => other.inSource !== inSource && other.place.line === place.line && other.place.uri === place.uri,
    );
    return 1 + (isShared ? inSource : place.line);
  }

  private choose(turn: number): void {
    if (this.shown) {
      this.player.chooseTurn({ ...lineOf(this.shown), turn: clamp(turn, 0, this.shown.turns - 1) });
    }
  }

  private draw(): void {
    const atCursor = this.values?.lines.find((line) => keyOfResult(line) === this.cursorKey);
    box("line").hidden = !atCursor;
    box("line").textContent = atCursor ? `Line ${this.numberOf(atCursor)}: ${atCursor.label}` : "";
    const lines = this.repeated();
    const shown = (this.shown = lines.find((line) => keyOfResult(line) === this.key) ?? lines[0]);
    box("turns").hidden = !shown;
    if (!shown) {
      return;
    }
    const hasSeveralFiles = lines.some(({ place }) => place.uri !== shown.place.uri);
    const labelOf = (line: LineResult) =>
      `${hasSeveralFiles ? `${decodeURIComponent(line.place.uri.replace(/.*\//, ""))}:` : "Line "}${this.numberOf(line)}: ${line.plotted || "condition"}`;
    offer(
      menu("turn-line"),
      lines.map((line) => [keyOfResult(line), labelOf(line)]),
      keyOfResult(shown),
    );
    // The slider may already be further than the turn that has been answered.
    const wanted = this.player.state.turn;
    field("turn").max = String(shown.turns);
    fill(field("turn"), 1 + (wanted && keyOf(wanted) === keyOfResult(shown) ? wanted.turn : shown.turn));
    box("turn-label").textContent = `turn ${shown.turn + 1} of ${shown.turns}`;
    this.drawPlot(shown);
  }

  private drawPlot({ plot, plotted, turn, turns }: LineResult): void {
    const numbers = plot.flat().filter((value) => value !== null);
    const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
    const x = (index: number) => (100 * index) / Math.max(1, plot.length - 1);
    const y = (value: number) => (most > least ? 95 - (90 * (value - least)) / (most - least) : 50);
    const components = Math.max(0, ...plot.map((values) => values.length));
    const curves = Array.from({ length: components }, (_, component) => {
      const points = plot.map((values, index) => {
        const [value, before] = [values[component] ?? null, plot[index - 1]?.[component] ?? null];
        return value === null ? "" : `${before === null ? "M" : "L"}${x(index)} ${y(value)}h0`;
      });
      return path(points.join(""), components > 1 ? `component-${component}` : "");
    });
    this.plot.replaceChildren(...curves, path(turn < plot.length ? `M${x(turn)} 0v100` : "", "chosen"));
    const short = (value: number) => Number(value.toPrecision(5));
    const range = numbers.length ? `is from ${short(least)} to ${short(most)}` : "has no number to plot";
    const extent = plot.length < turns ? ` in the first ${plot.length} turns` : "";
    this.plot.ariaLabel = box("plot-range").textContent = `${plotted || "The condition"} ${range}${extent}`;
  }
}

function path(outline: string, className: string): SVGPathElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", "path");
  made.setAttribute("d", outline);
  made.setAttribute("class", className);
  return made;
}
