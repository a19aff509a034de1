// One call of a C function: it copies the arguments in, and the results out.
import { type Codec, type Word, u8, wrongType } from "./codecs.js";
import type { Instance } from "./instance.js";

/** The roles are those of bindings/tools/public_headers.py. */
export interface Parameter {
  name: string;
  role: "value" | "input" | "output" | "inputs" | "outputs" | "list" | "length" | "size" | "total";
  codec: Codec;
  /** The parameter that has this array's length. */
  length?: string;
  isOptional?: boolean;
}

export interface Signature {
  name: string;
  /** Those after the world. */
  parameters: Parameter[];
  /** It reads the present settings, which a partial desc leaves as they are. */
  getter?: string;
  /** Rather than a result code. */
  returnsValue?: boolean;
  /** The room for a list that has been enough so far. */
  capacity?: number;
}

const FIRST_CAPACITY = 256;

/** Refuses a misspelt setting, which would otherwise pass in silence. */
export function writeSettings(view: DataView, at: number, codec: Codec, value: unknown, name: string): void {
  codec.write(view, at, value, name);
  const layout = codec.layout;
  if (!layout || layout.kind === "vector") return;
  const unknown = Object.keys(value as object).find((key) => !Object.hasOwn(layout.fields, key));
  if (unknown !== undefined) throw new TypeError(`${name} has no setting "${unknown}"`);
}

export class Call {
  readonly #words: Word[];
  /** By parameter. */
  readonly #addresses = new Map<string, number>();
  readonly #lengths = new Map<string, number>();
  #total = 0;

  constructor(
    private readonly instance: Instance,
    world: number,
    private readonly signature: Signature,
    private readonly allocate: (size: number) => number,
    given: Record<string, unknown>,
  ) {
    this.#words = [world];
    let previous = 0;
    for (const parameter of signature.parameters) {
      this.#words.push(parameter.role === "size" ? previous : this.#prepare(parameter, given));
      previous = parameter.codec.size;
    }
  }

  run(): number {
    return this.instance.exports[this.signature.name](...this.#words);
  }

  /** After a run: whether a list did not fit. The next call then has room for it. */
  outgrew(): boolean {
    const total = this.signature.parameters.find((parameter) => parameter.role === "total");
    if (!total) return false;
    this.#total = Number(total.codec.read(this.instance.view, this.#addresses.get(total.name) ?? 0));
    if (this.#total <= (this.signature.capacity ?? FIRST_CAPACITY)) return false;
    this.signature.capacity = Math.ceil(1.25 * this.#total);
    return true;
  }

  /** One result as it is, and several in an object. */
  results(): unknown {
    const results = this.signature.parameters
      .filter(({ role }) => role === "output" || role === "outputs" || role === "list")
      .map((parameter) => [parameter.name, this.#read(parameter)] as const);
    return results.length > 1 ? Object.fromEntries(results) : results[0]?.[1];
  }

  #read({ name, role, codec, length = "" }: Parameter): unknown {
    const at = this.#addresses.get(name) ?? 0;
    const view = this.instance.view;
    if (role === "output") return codec.read(view, at);
    const count = role === "list" ? this.#total : (this.#lengths.get(length) ?? 0);
    if (codec === u8) return this.instance.bytes(at, count).slice();
    return Array.from({ length: count }, (_, index) => codec.read(view, at + index * codec.size));
  }

  #prepare(parameter: Parameter, given: Record<string, unknown>): Word {
    const { name, role, codec, length = "" } = parameter;
    const value = given[name];
    if (parameter.isOptional && (value === undefined || value === null)) return 0;
    switch (role) {
      case "input":
        return this.#input(parameter, value);
      case "inputs":
        return this.#inputs(parameter, value);
      case "list":
        this.#lengths.set(length, this.signature.capacity ?? FIRST_CAPACITY);
        return this.#room(parameter, this.#lengths.get(length));
      case "outputs":
        if (length in given) this.#lengths.set(length, countOf(given[length], length));
        return this.#room(parameter, this.#lengths.get(length));
      case "length":
        return codec.word?.(this.#lengths.get(name) ?? 0, name) ?? 0;
      case "value":
        return codec.word?.(value, name) ?? 0;
      default:
        return this.#room(parameter);
    }
  }

  #room({ name, codec }: Parameter, count = 1): number {
    const at = this.allocate(codec.size * count);
    if (codec.layout?.kind === "sized") this.instance.view.setUint32(at, codec.size, true);
    this.#addresses.set(name, at);
    return at;
  }

  /** Should a getter or an initialiser fail, so will the call itself, for the same cause. */
  #input(parameter: Parameter, value: unknown): number {
    const { name, codec } = parameter;
    const at = this.#room(parameter);
    const { exports } = this.instance;
    if (this.signature.getter) exports[this.signature.getter](...this.#words, at);
    else if (codec.layout?.initialiser) exports[codec.layout.initialiser](this.#words[0], at, codec.size);
    writeSettings(this.instance.view, at, codec, value, name);
    return at;
  }

  #inputs(parameter: Parameter, values: unknown): number {
    const { name, codec, length = "" } = parameter;
    const isRightKind = codec === u8 ? values instanceof Uint8Array : Array.isArray(values);
    if (!isRightKind) throw wrongType(name, values, codec === u8 ? "a Uint8Array" : "an array");
    const elements = values as Uint8Array | unknown[];
    const count = this.#lengths.get(length) ?? elements.length;
    if (elements.length !== count) {
      throw new RangeError(`${name} has ${elements.length} elements, and must have ${count}`);
    }
    this.#lengths.set(length, count);
    if (count === 0) return 0;
    const at = this.#room(parameter, count);
    const view = this.instance.view;
    if (elements instanceof Uint8Array) {
      this.instance.bytes(at, count).set(elements);
      return at;
    }
    for (const [index, element] of elements.entries()) {
      writeSettings(view, at + index * codec.size, codec, element, `${name}[${index}]`);
    }
    return at;
  }
}

function countOf(value: unknown, name: string): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0) return value;
  throw wrongType(name, value, "a whole number, 0 or more");
}
