// The controls and the readout beside the canvas.
import { CreatureAIError, DebugLayer } from "creatureai";
import type { Tool } from "./input.js";
import { cssColour } from "./painter.js";
import type { Catalogue, Scene } from "./scene.js";

const SLIDERS = [
  { setting: "radius", label: "Radius", unit: "m", min: 0.1, max: 0.49, step: 0.01 },
  { setting: "walkSpeed", label: "Walk", unit: "m/s", min: 0.2, max: 6, step: 0.1 },
  { setting: "runSpeed", label: "Run", unit: "m/s", min: 0.2, max: 10, step: 0.1 },
  { setting: "acceleration", label: "Acceleration", unit: "m/s²", min: 1, max: 40, step: 1 },
  { setting: "turnRate", label: "Turning", unit: "rad/s", min: 1, max: 20, step: 0.1 },
  { setting: "personality", label: "Personality", unit: "", min: 0, max: 1, step: 0.05 },
] as const;
const LAYERS = {
  rays: DebugLayer.Rays,
  map: DebugLayer.RouteMap,
  routes: DebugLayer.Routes,
  senses: DebugLayer.Senses,
};

export function element<T extends HTMLElement = HTMLInputElement>(id: string): T {
  return document.getElementById(id) as T;
}

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showProblem(problem: unknown): void {
  element("problem").textContent = problem instanceof Error ? problem.message : String(problem);
}

export class Panel {
  #scene!: Scene;
  #switches: HTMLInputElement[] = [];
  #legend = "";

  constructor(private readonly catalogue: Catalogue) {
    element("scene").append(...catalogue.scenes.map(({ name }) => new Option(name)));
    element("action").onclick = () => this.scene.act();
    element("rays").onchange = () => this.#recordRays();
  }

  get tool(): Tool {
    return document.querySelector<HTMLInputElement>("[name=tool]:checked")?.value as Tool;
  }

  get runs(): boolean {
    return element("run").checked;
  }

  get isPaused(): boolean {
    return element("pause").checked;
  }

  get layers(): DebugLayer {
    const shown = Object.entries(LAYERS).filter(([id]) => element(id).checked);
    return shown.reduce((bits, [, layer]) => bits | layer, DebugLayer.None);
  }

  get scene(): Scene {
    return this.#scene;
  }

  set scene(scene: Scene) {
    const { script, state } = (this.#scene = scene);
    element("scene").value = script.name;
    element("description").textContent = `${script.description}.`;
    Object.assign(element("action"), { hidden: !script.action, textContent: `${script.action} (E)` });
    element("steer").disabled = !state.player;
    if (!state.player && this.tool === "steer") element("send").checked = true;
    element("sliders").replaceChildren(...SLIDERS.map((slider) => this.#slider(slider)));
    this.#listSwitches();
    this.#recordRays();
    showProblem("");
  }

  update(): void {
    const { state, script } = this.scene;
    const counts = [`${(state.ticks / this.catalogue.hz).toFixed(1)} s`, `${state.looks.length} creatures`];
    if (script.score) counts.push(`${state.score} ${script.score}`);
    element("readout").textContent = counts.join(" · ");
    this.#switches.forEach((box, index) => (box.checked = state.switches[index].on));

    const looks = [...new Set([...(state.player ? [this.catalogue.playerLook] : []), ...state.looks])];
    if (this.#legend === looks.sort((a, b) => a - b).join()) return;
    this.#legend = looks.join();
    element("legend").replaceChildren(...looks.map((look) => this.#legendEntry(look)));
  }

  #legendEntry(look: number): HTMLElement {
    const { name, colour } = this.catalogue.looks[look];
    const entry = make("span", {}, name);
    entry.style.setProperty("--colour", cssColour(colour));
    return entry;
  }

  #recordRays(): void {
    this.scene.world.setDesc({ recordRays: element("rays").checked });
  }

  #slider({ setting, label, unit, min, max, step }: (typeof SLIDERS)[number]): HTMLElement {
    const { world, state } = this.scene;
    const range = { min: `${min}`, max: `${max}`, step: `${step}` };
    const input = make("input", { type: "range", id: setting, ...range });
    const output = make("output", {});
    const show = () => {
      const value = world.speciesGetDesc(state.species)[setting];
      input.value = `${value}`;
      output.value = `${Number(value.toFixed(2))} ${unit}`;
    };
    input.oninput = () => {
      try {
        world.speciesSetDesc(state.species, { [setting]: input.valueAsNumber });
        showProblem("");
      } catch (error) {
        if (!(error instanceof CreatureAIError)) throw error;
        showProblem(error);
      }
      show();
    };
    show();
    return make("label", {}, make("span", {}, label), input, output);
  }

  #listSwitches(): void {
    const { switches } = this.scene.state;
    const flip = (index: number) => () => this.scene.flip(index);
    this.#switches = switches.map((_, index) => make("input", { type: "checkbox", onchange: flip(index) }));
    const labels = switches.map(({ area, name }, index) =>
      make("label", {}, this.#switches[index], area ? `${area}: ${name}` : name),
    );
    element("switches").replaceChildren(...labels);
    element("switch-group").hidden = labels.length === 0;
  }
}
