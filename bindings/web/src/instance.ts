// The running WebAssembly module: its functions and its memory.
import type { Word } from "./codecs.js";

export type Export = (...words: Word[]) => number;

export class Instance {
  readonly exports: Record<string, Export>;
  readonly #memory: WebAssembly.Memory;
  #view: DataView;

  constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports as Record<string, Export>;
    this.#memory = instance.exports.memory as WebAssembly.Memory;
    this.#view = new DataView(this.#memory.buffer);
  }

  /** Any call may grow the memory, which ends all earlier views of it. */
  get view(): DataView {
    if (this.#view.buffer !== this.#memory.buffer) this.#view = new DataView(this.#memory.buffer);
    return this.#view;
  }

  bytes(at: number, count?: number): Uint8Array {
    return new Uint8Array(this.#memory.buffer, at >>> 0, count);
  }

  text(at: number): string {
    const bytes = this.bytes(at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Lends zeroed blocks for as long as `work` runs. */
  borrow<T>(work: (allocate: (size: number) => number) => T): T {
    const blocks: number[] = [];
    try {
      return work((size) => {
        const block = size < 2 ** 31 ? this.exports.calloc(Math.max(size, 1), 1) >>> 0 : 0;
        if (block === 0) throw new RangeError(`WebAssembly has no room for ${size} bytes`);
        blocks.push(block);
        return block;
      });
    } finally {
      for (const block of blocks) this.exports.free(block);
    }
  }
}
