// Turns the mouse, the keys and a finger into orders.
import type { Point, Scene } from "./scene.js";
import type { View } from "./view.js";

export type Tool = "send" | "steer" | "wall" | "erase";

export interface Controls {
  scene: Scene;
  readonly tool: Tool;
  readonly runs: boolean;
}

const UP = { x: 0, z: -1 };
const LEFT = { x: -1, z: 0 };
const DOWN = { x: 0, z: 1 };
const RIGHT = { x: 1, z: 0 };
const STEERING_KEYS: Partial<Record<string, Point>> = {
  KeyW: UP, KeyA: LEFT, KeyS: DOWN, KeyD: RIGHT,
  ArrowUp: UP, ArrowLeft: LEFT, ArrowDown: DOWN, ArrowRight: RIGHT,
};
const CURSOR_KEYS: Partial<Record<string, Point>> = { KeyI: UP, KeyJ: LEFT, KeyK: DOWN, KeyL: RIGHT };
const BUTTON_TOOLS: Partial<Record<number, Tool>> = { 1: "erase", 2: "wall" };
const STROKE_STEP = 0.25; // metres, so that a quick drag leaves no gaps
const NEAR_ENOUGH = 0.15; // metres from the pointer at which the player stops
const WHEEL_STEP = 200; // pixels of scrolling to one step of zoom

export class Input {
  /** The middle of the tile that Enter works on, once the keys have moved it. */
  cursor?: Point;
  readonly #held = new Set<string>();
  #isShifted = false;
  #drag?: { tool: Tool; last: PointerEvent; at: Point };

  constructor(
    private readonly view: View,
    private readonly controls: Controls,
  ) {
    const { canvas } = view;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("lostpointercapture", () => (this.#drag = undefined));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => view.zoomBy(-event.deltaY / WHEEL_STEP), { passive: true });
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => {
      this.#held.delete(event.code);
      this.#isShifted = event.shiftKey;
    });
    addEventListener("blur", () => {
      this.#held.clear();
      this.#isShifted = false;
    });
  }

  /** Call it before each tick. */
  steer(): void {
    const { scene } = this.controls;
    const way = { x: 0, z: 0 };
    for (const code of this.#held) {
      way.x += STEERING_KEYS[code]?.x ?? 0;
      way.z += STEERING_KEYS[code]?.z ?? 0;
    }
    const player = this.#drag?.tool === "steer" && scene.state.player;
    if (this.#drag && player) {
      const goal = this.view.locate(this.#drag.last);
      Object.assign(way, { x: goal.x - player.x, z: goal.z - player.z });
    }
    if (Math.hypot(way.x, way.z) > NEAR_ENOUGH) scene.steer(way, this.#runs);
  }

  get #runs(): boolean {
    return this.controls.runs || this.#isShifted;
  }

  #use(tool: Tool, at: Point): void {
    if (tool === "send") this.controls.scene.send(at, this.#runs);
    else if (tool !== "steer") this.controls.scene.setWall(at, tool === "wall");
  }

  #press(event: PointerEvent): void {
    if (!event.isPrimary) return;
    event.preventDefault();
    this.view.canvas.focus({ preventScroll: true });
    this.view.canvas.setPointerCapture(event.pointerId);
    this.cursor = undefined;
    const tool = BUTTON_TOOLS[event.button] ?? this.controls.tool;
    this.#drag = { tool, last: event, at: this.view.locate(event) };
    this.#use(tool, this.#drag.at);
  }

  #move(event: PointerEvent): void {
    if (!this.#drag || !event.isPrimary) return;
    const { tool, at: from } = this.#drag;
    const to = this.view.locate(event);
    this.#drag = { tool, last: event, at: to };
    if (tool === "send") return;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.z - from.z) / STROKE_STEP);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      this.#use(tool, { x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share });
    }
  }

  #moveCursor(way: Point): void {
    const { level, state } = this.controls.scene;
    const from = this.cursor ?? state.player ?? { x: level.width / 2, z: level.height / 2 };
    const middle = (at: number, side: number) => Math.min(Math.max(Math.floor(at), 0), side - 1) + 0.5;
    this.cursor = { x: middle(from.x + way.x, level.width), z: middle(from.z + way.z, level.height) };
    this.view.canvas.focus({ preventScroll: true });
  }

  #keyDown(event: KeyboardEvent): void {
    this.#isShifted = event.shiftKey;
    // A control that has the focus keeps the keys that work it.
    const isOnPanel = event.target !== this.view.canvas && event.target !== document.body;
    const isForControl = /^(Arrow|Enter|Space)/.test(event.code) || event.target instanceof HTMLSelectElement;
    if (event.ctrlKey || event.metaKey || event.altKey || (isOnPanel && isForControl)) return;
    const cursorWay = CURSOR_KEYS[event.code];
    const shortcut = document.querySelector<HTMLElement>(`[data-keys~="${event.code}"]`);
    if (STEERING_KEYS[event.code]) this.#held.add(event.code);
    else if (cursorWay) this.#moveCursor(cursorWay);
    else if (event.code === "Enter" && this.cursor) this.#use(this.controls.tool, this.cursor);
    else if (!shortcut) return;
    else if (!event.repeat) shortcut.click();
    event.preventDefault();
  }
}
