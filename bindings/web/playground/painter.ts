// Draws a scene from above, in metres.
import { Bias, Centering, Gait, Kind, Override, ZoneRole } from "creatureai";
import type { DebugLayer, DebugLine, Vec3, World } from "creatureai";
import type { Catalogue, Level, Point, Prop, Scene, State } from "./scene.js";
import type { View } from "./view.js";

const INK = "#14181e";
const GOOD = "#2db563";
const BAD = "#d8433b";
const LINK = "#8a6fb8";
const ZONE_COLOURS = { [ZoneRole.Modifier]: "#2b9fd6", [ZoneRole.Trap]: BAD, [ZoneRole.Goal]: GOOD };
const PROP_COLOURS = { hatch: "#8794a3", crate: "#a9743f", rubble: "#7c828c", planks: "#d2a869" };
const STRIDES_PER_SECOND = { [Gait.Idle]: 0, [Gait.Walk]: 2.5, [Gait.Run]: 4 };
const LEAST_PIXELS = 3; // of a body's radius, so that it shows in a large level
const ZONE_TEXT_HEIGHT = 0.42;
const HALF_TILE = { x: 0.5, z: 0.5 };
const HALF_SWITCH = { x: 0.3, z: 0.3 };
const FULL_TURN = 2 * Math.PI;

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

/** One pixel for each tile. */
function pictureOf({ width, height, colours }: Level): HTMLCanvasElement {
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  const pixels = new ImageData(width, height);
  const view = new DataView(pixels.data.buffer);
  colours.forEach((colour, index) => view.setUint32(4 * index, (colour << 8) | 0xff));
  contextOf(picture).putImageData(pixels, 0, 0);
  return picture;
}

export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  #backdrop?: { level: Level; picture: HTMLCanvasElement };

  constructor(
    private readonly view: View,
    private readonly catalogue: Catalogue,
  ) {
    this.#pen = contextOf(view.canvas);
  }

  paint(scene: Scene, layers: DebugLayer, cursor?: Point): void {
    const { world, state } = scene;
    this.#begin(scene.level);
    this.#zones(world);
    for (const prop of state.props) this.#prop(prop);
    this.#paths(world);
    for (const { position, on } of state.switches) this.#box(position, HALF_SWITCH, on ? GOOD : BAD, 1);
    if (state.goal) this.#box(state.goal, HALF_TILE, GOOD, 0.3);
    if (layers) this.#debugLines(world.getDebugLines(layers));
    this.#figures(world, state);
    this.#noise(state);
    if (cursor) this.#box(cursor, HALF_TILE, "#2f6fe4", 0.2);
  }

  #begin(level: Level): void {
    const { canvas, scale, left, top } = this.view;
    const ratio = window.devicePixelRatio;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (this.#backdrop?.level !== level) this.#backdrop = { level, picture: pictureOf(level) };
    const pen = this.#pen;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(scale * ratio, 0, 0, scale * ratio, left * ratio, top * ratio);
    pen.imageSmoothingEnabled = false;
    pen.lineJoin = "round";
    pen.lineWidth = 1.5 / scale;
    pen.drawImage(this.#backdrop.picture, 0, 0);
  }

  #fill(colour: string, opacity = 1): void {
    const pen = this.#pen;
    pen.fillStyle = colour;
    pen.globalAlpha = opacity;
    pen.fill();
    pen.globalAlpha = 1;
  }

  #stroke(colour: string): void {
    this.#pen.strokeStyle = colour;
    this.#pen.stroke();
  }

  #box(centre: Point, half: Point, colour: string, opacity: number): void {
    this.#pen.beginPath();
    this.#pen.rect(centre.x - half.x, centre.z - half.z, 2 * half.x, 2 * half.z);
    this.#fill(colour, opacity);
    this.#stroke(opacity < 1 ? colour : INK);
  }

  #discs(radius: number, ...centres: [x: number, z: number][]): void {
    this.#pen.beginPath();
    for (const [x, z] of centres) {
      this.#pen.moveTo(x + radius, z);
      this.#pen.arc(x, z, radius, 0, FULL_TURN);
    }
  }

  #lines(lines: { from: Point; to: Point }[], colour: string): void {
    this.#pen.beginPath();
    for (const { from, to } of lines) {
      this.#pen.moveTo(from.x, from.z);
      this.#pen.lineTo(to.x, to.z);
    }
    this.#stroke(colour);
  }

  #zones(world: World): void {
    for (const zone of world.getIds(Kind.Zone)) {
      const { position, halfSize, role } = world.zoneGetDesc(zone);
      this.#box(position, halfSize, ZONE_COLOURS[role], 0.3);
      const { overrides, bias, centering } = world.zoneGetModifier(zone);
      if (overrides & Override.Bias) this.#label(Bias[bias], position, ZONE_TEXT_HEIGHT);
      else if (overrides & Override.Centering) this.#label(Centering[centering], position, ZONE_TEXT_HEIGHT);
    }
  }

  #prop({ kind, text, position, halfSize }: Prop): void {
    if (kind === "label") this.#label(text, position, 2 * halfSize.z);
    else this.#box(position, halfSize, PROP_COLOURS[kind], 1);
  }

  /** It draws in pixels, as browsers round a font's size before they scale it. */
  #label(text: string, position: Point, height: number): void {
    const pen = this.#pen;
    const size = height * this.view.scale;
    pen.save();
    pen.translate(position.x, position.z);
    pen.scale(1 / this.view.scale, 1 / this.view.scale);
    Object.assign(pen, { font: `bold ${size}px sans-serif`, textAlign: "center", textBaseline: "middle" });
    Object.assign(pen, { lineWidth: size / 4, strokeStyle: INK, fillStyle: "white" });
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
    pen.restore();
  }

  #paths(world: World): void {
    for (const path of world.getIds(Kind.Path)) {
      const { levelEvents } = world.pathGetDesc(path);
      const nodes = world.pathGetNodes(path);
      for (const { from, to, needsOn, needsOff } of world.pathGetLinks(path)) {
        const isClosed = (needsOn & ~levelEvents) | (needsOff & levelEvents);
        this.#lines([{ from: nodes[from], to: nodes[to] }], isClosed ? BAD : LINK);
      }
    }
  }

  /** One stroke for each colour, as a learned map has many thousands of lines. */
  #debugLines(lines: DebugLine[]): void {
    this.#pen.save();
    this.#pen.lineWidth = 1 / this.view.scale;
    for (const colour of new Set(lines.map((line) => line.colour))) {
      this.#lines(lines.filter((line) => line.colour === colour), cssColour(colour));
    }
    this.#pen.restore();
  }

  #figures(world: World, state: State): void {
    const { hz, playerLook, playerRadius } = this.catalogue;
    const { radius } = world.speciesGetDesc(state.species);
    world.getPoses().forEach(({ position, heading, gait }, index) => {
      const pace = STRIDES_PER_SECOND[gait];
      const stride = pace && Math.sin((FULL_TURN * pace * state.ticks) / hz + index);
      this.#figure(state.looks[index], position, heading, radius, stride);
    });
    if (state.player && state.heading) this.#figure(playerLook, state.player, state.heading, playerRadius, 0);
  }

  /** In radii, facing along X. `stride` swings the feet, from -1 to 1. */
  #figure(look: number, position: Vec3, heading: Vec3, radius: number, stride: number): void {
    const pen = this.#pen;
    const size = Math.max(radius, LEAST_PIXELS / this.view.scale);
    const [cos, sin] = [heading.x * size, heading.z * size];
    pen.save();
    pen.transform(cos, sin, -sin, cos, position.x, position.z);
    pen.lineWidth = 0.14;
    this.#discs(0.34, [0.6 * stride, 0.7], [-0.6 * stride, -0.7]);
    this.#fill(INK, 0.7);
    this.#discs(0.93, [0, 0]);
    this.#fill(cssColour(this.catalogue.looks[look].colour));
    this.#stroke(INK);
    this.#discs(0.33, [0.5, 0.36], [0.5, -0.36]);
    this.#fill("white");
    this.#discs(0.18, [0.62, 0.36], [0.62, -0.36]);
    this.#fill(INK);
    pen.restore();
  }

  /** A ring that spreads for a second. */
  #noise({ noise, ticks }: State): void {
    const seconds = (ticks - noise.tick) / this.catalogue.hz;
    if (noise.range === 0 || seconds > 1) return;
    this.#discs(noise.range * Math.sqrt(seconds), [noise.position.x, noise.position.z]);
    this.#stroke(cssColour(this.catalogue.looks[this.catalogue.playerLook].colour));
  }
}
