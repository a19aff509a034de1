// The sandbox's scenes, by way of scene.c.
import type { Library, Species, Vec3, World } from "creatureai";

/** In metres, seen from above. */
export interface Point {
  x: number;
  z: number;
}

export interface Script {
  index: number;
  name: string;
  description: string;
  /** What the player can do, and what the score counts. Each may be empty. */
  action: string;
  score: string;
}

export interface Catalogue {
  hz: number;
  playerRadius: number;
  playerLook: number;
  scenes: Script[];
  looks: { name: string; colour: number }[];
}

export interface Level {
  width: number;
  height: number;
  /** Of each tile, row by row. */
  colours: number[];
}

export interface Prop {
  kind: "label" | "hatch" | "crate" | "rubble" | "planks";
  text: string;
  position: Vec3;
  halfSize: Vec3;
}

export interface State {
  player?: Vec3;
  heading?: Vec3;
  goal?: Vec3;
  switches: { area: string; name: string; position: Vec3; on: boolean }[];
  props: Prop[];
  noise: { position: Vec3; range: number; tick: number };
  /** Of each creature, in the order of the poses. */
  looks: number[];
  species: Species;
  score: number;
  ticks: number;
}

export function readCatalogue(library: Library): Catalogue {
  return JSON.parse(library.text(library.exports.playground_catalogue()));
}

/** Opening one ends the one before. */
export class Scene {
  readonly world: World;
  #level?: Level;
  #state?: State;

  constructor(
    private readonly library: Library,
    readonly script: Script,
  ) {
    this.#check(library.exports.playground_open(script.index));
    this.world = library.adoptWorld(library.exports.playground_world());
  }

  /** The same object until a wall changes. */
  get level(): Level {
    return (this.#level ??= JSON.parse(this.library.text(this.library.exports.playground_level())));
  }

  get state(): State {
    return (this.#state ??= JSON.parse(this.library.text(this.library.exports.playground_state())));
  }

  tick(): void {
    this.#check(this.#change("tick"));
  }

  /** Walks the player for one tick. */
  steer(way: Point, runs: boolean): void {
    this.#change("steer", way.x, way.z, Number(runs));
  }

  send(goal: Point, runs: boolean): void {
    this.#change("send", goal.x, goal.z, Number(runs));
  }

  setWall(at: Point, solid: boolean): void {
    if (this.#change("set_wall", at.x, at.z, Number(solid))) this.#level = undefined;
  }

  flip(index: number): void {
    this.#change("flip", index);
  }

  act(): void {
    this.#change("act");
  }

  #change(name: string, ...words: number[]): number {
    this.#state = undefined;
    return this.library.exports[`playground_${name}`](...words);
  }

  #check(failure: number): void {
    if (failure) throw new Error(this.library.text(failure));
  }
}
