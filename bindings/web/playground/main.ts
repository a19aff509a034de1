// Loads the scenes, and runs the one that the address names.
import { load } from "creatureai";
import { Input } from "./input.js";
import { Painter } from "./painter.js";
import { Panel, element, showProblem } from "./panel.js";
import { Scene, readCatalogue } from "./scene.js";
import { View } from "./view.js";

const LONGEST_FRAME = 0.1; // seconds; a longer one slows the scene down

addEventListener("error", (event) => showProblem(event.error ?? event.message));

const library = await load(new URL("scenes.wasm", import.meta.url));
const catalogue = readCatalogue(library);
export const view = new View(element<HTMLCanvasElement>("canvas"));
export const panel = new Panel(catalogue);
const painter = new Painter(view, catalogue);
const input = new Input(view, panel);
let lastTime = 0;
let ticksDue = 0;

function open(): void {
  const script = catalogue.scenes.find(({ name }) => `#${name}` === location.hash) ?? catalogue.scenes[0];
  panel.scene = new Scene(library, script);
  input.cursor = undefined;
  view.zoom = 1;
}

export function tick(): void {
  input.steer();
  panel.scene.tick();
}

function frame(milliseconds: number): void {
  const seconds = Math.min(milliseconds / 1000 - lastTime, LONGEST_FRAME);
  lastTime = milliseconds / 1000;
  if (!panel.isPaused) ticksDue += seconds * catalogue.hz;
  for (; ticksDue >= 1; ticksDue--) tick();
  const { level, state } = panel.scene;
  const middle = { x: level.width / 2, z: level.height / 2 };
  view.frame(level, input.cursor ?? state.player ?? state.goal ?? middle);
  painter.paint(panel.scene, panel.layers, input.cursor);
  panel.update();
  requestAnimationFrame(frame);
}

element("scene").onchange = () => (location.hash = element("scene").value);
element("restart").onclick = open;
element("zoom-in").onclick = () => view.zoomBy(1);
element("zoom-out").onclick = () => view.zoomBy(-1);
// After the pointer has worked a control, the keys steer again. Those who came by Tab keep their place.
let usesPointer = false;
addEventListener("pointerdown", () => (usesPointer = true));
addEventListener("keydown", () => (usesPointer = false));
for (const type of ["click", "change"]) {
  addEventListener(type, ({ target }) => {
    const opensList = type === "click" && target instanceof HTMLSelectElement;
    if (usesPointer && !opensList) view.canvas.focus({ preventScroll: true });
  });
}
addEventListener("hashchange", open);
open();
requestAnimationFrame(frame);
