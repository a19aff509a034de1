import { ResultCode, type WorldDesc, cai_world_desc } from "./api.js";
import { writeSettings } from "./call.js";
import { u32, wrongType } from "./codecs.js";
import { type Export, Instance } from "./instance.js";
import { CreatureAIError, type Raycast, World } from "./world.js";

export interface WorldOptions extends Partial<WorldDesc> {
  raycast: Raycast;
  /** Sweeps an upright cylinder along a ray, and gives the hit's `point` too. */
  shapeCast?: Raycast;
}

type Casts = Pick<WorldOptions, "raycast" | "shapeCast">;
/** By the user pointer of a world's callbacks. */
type Hosts = Map<number, Casts & { world: World }>;

/** The loaded library. Its worlds share one memory, and nothing else. */
export class Library {
  readonly #instance: Instance;
  readonly #hosts: Hosts;
  #lastUser = 0;

  /** @internal */
  constructor(instance: Instance, hosts: Hosts) {
    this.#instance = instance;
    this.#hosts = hosts;
  }

  /** The C functions as they are, with any that you linked into your own build. */
  get exports(): Record<string, Export> {
    return this.#instance.exports;
  }

  /** Makes an empty world. Settings that are left out have their defaults. */
  createWorld({ raycast, shapeCast, ...desc }: WorldOptions): World {
    if (typeof raycast !== "function") throw wrongType("raycast", raycast, "a function");
    if (shapeCast && typeof shapeCast !== "function") throw wrongType("shapeCast", shapeCast, "a function");
    const instance = this.#instance;
    const user = ++this.#lastUser;
    const pointer = instance.borrow((allocate) => {
      const at = allocate(cai_world_desc.size);
      const made = allocate(u32.size);
      this.exports.cai_world_desc_init(at, cai_world_desc.size);
      writeSettings(instance.view, at, cai_world_desc, desc, "desc");
      const result: ResultCode = this.exports.host_create_world(at, user, shapeCast ? 1 : 0, made);
      if (result === ResultCode.Ok) return u32.read(instance.view, made);
      throw new CreatureAIError(result, this.text(this.exports.host_creation_failure()));
    });
    const world = new World(instance, pointer, () => this.#hosts.delete(user));
    this.#hosts.set(user, { world, raycast, shapeCast });
    return world;
  }

  /** Gives methods to a `cai_world *` that your own C code made. */
  adoptWorld(pointer: number): World {
    return new World(this.#instance, pointer, () => undefined);
  }

  /** Reads a C string. */
  text(pointer: number): string {
    return this.#instance.text(pointer);
  }
}

async function download(url: string | URL): Promise<BufferSource> {
  if (String(url).startsWith("file:")) {
    // In a variable, so that bundlers for the browser pass over it.
    const name = "node:fs/promises";
    const files = await import(/* webpackIgnore: true */ /* @vite-ignore */ name);
    return files.readFile(new URL(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

/** The C library's stdio brings these imports along, though nothing is ever printed. */
const NO_SYSTEM = new Proxy({}, {
  get: (_, name) => () => {
    throw new Error(`creatureai has no system call ${String(name)}`);
  },
});

/** Loads the WebAssembly: the package's own, or else that from a URL or from bytes. */
export async function load(
  source: string | URL | BufferSource = new URL("creatureai.wasm", import.meta.url),
): Promise<Library> {
  const bytes = typeof source === "string" || source instanceof URL ? await download(source) : source;
  const hosts: Hosts = new Map();
  const callback = (name: keyof Casts) => (user: number, ray: number, hit: number) => {
    const host = hosts.get(user);
    const cast = host?.[name];
    if (cast) host.world.answer(cast, ray >>> 0, hit >>> 0);
  };
  const { instance } = await WebAssembly.instantiate(bytes, {
    creatureai: { raycast: callback("raycast"), shapeCast: callback("shapeCast") },
    wasi_snapshot_preview1: NO_SYSTEM,
  });
  return new Library(new Instance(instance), hosts);
}
