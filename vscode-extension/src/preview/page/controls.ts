// A row for each uniform and sampler that the author may set, and the list of what was guessed.

import type { Control, SceneSummary } from "../protocol";
import { box, clamp, fill, make, onNumber } from "./dom";
import { extension } from "./extension";
import type { Player } from "./player";

const COLOUR_NAME = /colou?r|col$|tint|albedo|diffuse|ambient|specular|emissi|background|rgb/i;

export class Controls {
  private summary: SceneSummary | undefined;
  private layout = "";
  private updates: (() => void)[] = [];

  constructor(private readonly player: Player) {}

  /** Rows are made anew only when they differ in kind, so that a slider stays in the hand that drags it. */
  refresh(): void {
    const { summary } = this.player;
    if (summary === this.summary) {
      return;
    }
    this.summary = summary;
    const { controls = [], samplers = [], guesses = {} } = summary ?? {};
    const layout = JSON.stringify([controls.map((control) => ({ ...control, value: 0 })), samplers]);
    if (layout !== this.layout) {
      this.layout = layout;
      this.updates = [];
      const named = (name: string) => make("span", { className: "name", title: name }, name);
      const row = (parts: HTMLElement[]) => make("div", { className: "bar" }, ...parts);
      box("controls").replaceChildren(
        ...controls.flatMap((control) => [named(control.name), row(this.uniform(control))]),
        ...samplers.flatMap((sampler) => [named(sampler), row([this.sampler(sampler)])]),
      );
    }
    this.showValues();
    const guessed = Object.entries(guesses).sort();
    box("guessed").hidden = !guessed.length;
    box("guesses").replaceChildren(
      ...guessed.flatMap(([name, guess]) => [make("dt", {}, name), make("dd", {}, guess)]),
    );
  }

  private showValues(): void {
    this.updates.forEach((update) => {
      update();
    });
  }

  private uniform({ name, type, value, least, most }: Control): HTMLElement[] {
    const { player } = this;
    const current = () => {
      const given = player.state.inputs.uniforms[name];
      const drawn = player.summary?.controls.find((control) => control.name === name)?.value ?? value;
      return given?.length === value.length ? given : drawn.map((number) => Number(number.toPrecision(7)));
    };
    const set = (start: number, ...numbers: number[]) => {
      const changed = current().map((old, index) => numbers[index - start] ?? old);
      player.setInputs({ uniforms: { ...player.state.inputs.uniforms, [name]: changed } });
      this.showValues();
    };
    const label = (index: number) => (value.length > 1 ? `${name}.${"xyzw".charAt(index)}` : name);
    if (/^b(ool|vec)/.test(type)) {
      return value.map((_, index) => {
        const input = make("input", { type: "checkbox", ariaLabel: label(index) });
        input.onchange = () => {
          set(index, Number(input.checked));
        };
        this.updates.push(() => (input.checked = current()[index] !== 0));
        return input;
      });
    }
    const isWhole = /^[iu]/.test(type);
    const isColour = /^vec[34]$/.test(type) && COLOUR_NAME.test(name);
    const parts = value.flatMap((start, index) => {
      const number = make("input", { type: "number", ariaLabel: label(index), step: isWhole ? "1" : "any" });
      const slider = make("input", { type: "range", ariaLabel: `${label(index)} slider` });
      for (const input of [number, slider]) {
        onNumber(input, (chosen) => {
          set(index, isWhole ? Math.round(chosen) : chosen);
        });
      }
      // Where the shader states no bounds, they grow to a power of ten that holds the value.
      let [reach, isSigned] = [isWhole ? 10 : 1, start < 0 || (value.length > 1 && !isColour && !type.startsWith("u"))];
      this.updates.push(() => {
        const now = current()[index] ?? 0;
        reach = Math.max(reach, 10 ** Math.ceil(Math.log10(Math.abs(now))));
        isSigned ||= now < 0;
        const [min, max] = [least[index] ?? least[0] ?? (isSigned ? -reach : 0), most[index] ?? most[0] ?? reach];
        Object.assign(slider, { min, max, step: isWhole ? 1 : 10 ** Math.floor(Math.log10((max - min || 1) / 200)) });
        fill(slider, now);
        fill(number, now);
      });
      return value.length > 1 ? [make("span", { className: "component" }, slider, number)] : [slider, number];
    });
    if (isColour) {
      const picker = make("input", { type: "color", ariaLabel: `${name} colour` });
      picker.oninput = () => {
        const bytes = [1, 3, 5].map((at) => parseInt(picker.value.slice(at, at + 2), 16));
        set(0, ...bytes.map((byte) => Number((byte / 255).toFixed(3))));
      };
      const hex = (channel: number) =>
        Math.round(255 * clamp(channel, 0, 1))
          .toString(16)
          .padStart(2, "0");
      this.updates.push(() => (picker.value = `#${current().slice(0, 3).map(hex).join("")}`));
      parts.unshift(picker);
    }
    return parts;
  }

  private sampler(sampler: string): HTMLElement {
    const button = make("button", { ariaLabel: `Choose a picture for ${sampler}` });
    button.onclick = () => {
      extension.postMessage({ type: "chooseTexture", sampler });
    };
    this.updates.push(() => {
      button.textContent = this.player.state.inputs.textures[sampler]?.replace(/.*[\\/]/, "") ?? "Choose a Picture…";
    });
    return button;
  }
}
