// The script of the preview: its toolbars and its notes, around the player, the stage, the controls and the turns.

import type { Problem, ToPage } from "../messages";
import type { Pair, Picture, TextPlace, View } from "../protocol";
import { Controls } from "./controls";
import { box, field, fill, make, menu, offer, onNumber, part } from "./dom";
import { answered, extension } from "./extension";
import { initialState, Player } from "./player";
import { Stage } from "./stage";
import { Turns } from "./turns";

const VIEWS: [string, string][] = [
  ["", "Colour"],
  ["nan", "Find NaN"],
  ["heat", "Heat map"],
  ["precision", "Phone precision"],
];
const MESHES: [string, string][] = [
  ["", "Usual mesh"],
  ["quad", "Quad"],
  ["sphere", "Sphere"],
  ["cube", "Cube"],
];
const SIZES = ["160×90", "320×180", "640×360", "1280×720", "1920×1080", "256×256", "512×512", "360×640"];

const player = new Player(extension.getState() ?? initialState(""), { showPicture, showGpu, refresh });
const stage = new Stage(player);
const controls = new Controls(player);
const turns = new Turns(player);
let shownProblem: Problem | undefined;
/** Find NaN goes to what it finds when it is asked for, and not again at each edit. */
let leadsToFinding = false;
let savesImage = false;
/** The debugger waits until the engine has the frame and the inputs of the chosen pixel. */
let isAwaited = false;

function showPicture(picture: Picture, size: Pair): void {
  const { caption = "", place, pixel } = picture;
  stage.paint(picture, size);
  box("caption").hidden = !caption;
  box("caption").replaceChildren(caption, " ", place ? link(`Go to line ${place.line + 1}`, place) : "");
  if (leadsToFinding && caption && pixel && place) {
    stage.pick(pixel);
    extension.postMessage({ type: "reveal", place });
  }
  leadsToFinding &&= !caption;
}

function showGpu(size: Pair): void {
  stage.show(size, true);
  box("caption").hidden = true;
}

function link(text: string, place: TextPlace): HTMLElement {
  const onclick = () => {
    extension.postMessage({ type: "reveal", place });
  };
  return make("button", { className: "link", onclick }, text);
}

function refresh(): void {
  const { state, summary, values, problem, isBusy, isAdvancing } = player;
  const { frame, pixel } = state;
  box("play").ariaLabel = state.isPlaying ? "Pause" : "Play";
  field("scrubber").max = String(Math.max(Number(field("scrubber").max), 10 * Math.ceil(frame.time / 10)));
  fill(field("scrubber"), frame.time);
  fill(field("time"), Number(frame.time.toFixed(2)));
  const rate = player.clock.framesPerSecond;
  box("rate").textContent = isAdvancing
    ? `${player.isOnGpu ? "GPU" : "CPU"}, ${rate.toFixed(rate < 5 ? 1 : 0)} fps`
    : "";
  box("rate").title = player.gpuRefusal === undefined ? "" : `It does not play on the GPU: ${player.gpuRefusal}`;
  box("progress").hidden = !isBusy || isAdvancing;
  box("stage").ariaBusy = String(isBusy);
  refreshMenus();
  if (problem !== shownProblem) {
    showProblem((shownProblem = problem));
  }
  box("hint").hidden = Boolean(pixel) || !summary;
  box("pixel").hidden = !pixel;
  fill(field("x"), pixel?.[0] ?? 0);
  fill(field("y"), pixel?.[1] ?? 0);
  box("outcome").textContent = values?.outcome ?? "";
  const { size, mesh, uniforms, textures } = state.inputs;
  const hasInputs = Boolean(size ?? mesh) || Object.keys({ ...uniforms, ...textures }).length > 0;
  part("save-inputs", HTMLButtonElement).disabled = part("reset", HTMLButtonElement).disabled = !hasInputs;
  box("inputs").hidden = !hasInputs && !summary?.controls.length && !summary?.samplers.length;
  stage.showMarker();
  controls.refresh();
  turns.refresh();
  if (savesImage && !isBusy) {
    savesImage = false;
    extension.postMessage({ type: "saveImage", png: stage.canvas.toDataURL().replace(/.*,/, "") });
  }
  if (isAwaited && (!pixel || !isBusy || isAdvancing)) {
    isAwaited = false;
    extension.postMessage({ type: "settled", pixel });
  }
}

function refreshMenus(): void {
  const { summary, state } = player;
  const { view, inputs } = state;
  const plain = (names: string[]) => names.map((name): [string, string] => [name, name]);
  const expression: [string, string][] = view.view === "expression" ? [[view.view, view.expression]] : [];
  offer(menu("view"), [...VIEWS, ...expression], view.view ?? "");
  const passes = summary?.passes ?? [];
  offer(menu("pass"), plain(passes), passes.find((name) => name === inputs.pass) ?? summary?.pass ?? "");
  menu("pass").hidden = passes.length < 2;
  offer(menu("mesh"), MESHES, inputs.mesh ?? "");
  menu("mesh").hidden = !summary?.hasMesh;
  const size = (inputs.size ?? summary?.size ?? stage.size).join("×");
  offer(menu("size"), plain([...new Set([...SIZES, size])]), size);
}

function showProblem(problem: Problem | undefined): void {
  const { message = "", place, where = "" } = problem ?? {};
  const note = stage.canvas.width ? "This is the last good picture. " : "";
  box("problem").hidden = !problem;
  box("problem").replaceChildren(note, ...(place ? [link(where, place), ": "] : []), message);
  box("stage").classList.toggle("outdated", problem !== undefined);
}

function onChoice(id: string, use: (value: string) => void): void {
  menu(id).onchange = () => {
    use(menu(id).value);
  };
}

onChoice("view", (view) => {
  leadsToFinding = view === "nan";
  player.setView(view ? ({ view } as View) : {});
});
onChoice("pass", (pass) => {
  player.setInputs({ pass });
});
onChoice("mesh", (mesh) => {
  player.setInputs({ mesh: mesh || undefined });
});
onChoice("size", (size) => {
  player.setInputs({ size: size.split("×").map(Number) as Pair });
});
for (const id of ["time", "scrubber"]) {
  onNumber(field(id), (time) => {
    player.seek(time);
  });
}
onNumber(field("x"), (x) => {
  stage.pick([x, player.state.pixel?.[1] ?? 0]);
});
onNumber(field("y"), (y) => {
  stage.pick([player.state.pixel?.[0] ?? 0, y]);
});
box("play").onclick = () => {
  player.setPlaying(!player.state.isPlaying);
};
box("rewind").onclick = () => {
  field("scrubber").max = "10";
  player.rewind();
};
box("unpick").onclick = () => {
  player.pick(undefined);
  box("stage").focus();
};
box("debug").onclick = () => {
  player.setPlaying(false);
  extension.postMessage({ type: "debug" });
};
box("save-image").onclick = () => {
  savesImage = stage.canvas.width > 0;
  player.setPlaying(false);
};
box("save-inputs").onclick = () => {
  extension.postMessage({ type: "saveInputs", inputs: player.state.inputs });
};
box("reset").onclick = () => {
  player.setInputs({
    uniforms: {},
    textures: {},
    mesh: undefined,
    ...(player.state.inputs.size && { size: undefined }),
  });
};

addEventListener("message", ({ data: message }: MessageEvent<ToPage>) => {
  switch (message.type) {
    case "open":
      if (message.uri !== player.state.uri) {
        stage.canvas.width = 0;
        stage.show(stage.size, false);
        box("caption").hidden = true;
      }
      leadsToFinding = message.view?.view === "nan";
      player.open(message.uri, message.hasBuffers);
      if (message.pass) {
        player.setInputs({ pass: message.pass });
      }
      if (message.view) {
        player.setView(message.view);
      }
      break;
    case "answer":
      answered(message.id, message);
      break;
    case "edited":
      player.edited(message.isInScene);
      break;
    case "engineEnded":
      player.engineEnded();
      break;
    case "settle":
      isAwaited = true;
      refresh();
      break;
    case "cursor":
      turns.follow(message.line);
      break;
    case "texture":
      player.setInputs({ textures: { ...player.state.inputs.textures, [message.sampler]: message.path } });
  }
});
extension.postMessage({ type: "ready" });
