// How values lie in WebAssembly's memory. Writing checks what C could not: types, and the range of integers.

export type Word = number | bigint;

export interface Codec<T = unknown> {
  readonly size: number;
  read(view: DataView, at: number): T;
  /** `name` is for the message of an error. */
  write(view: DataView, at: number, value: unknown, name: string): void;
  /** Of a scalar: the value as a function's argument. */
  word?(value: unknown, name: string): Word;
  readonly layout?: Layout<T>;
}

export interface Layout<T> {
  size: number;
  /** A sized struct starts with its size. A vector needs all of its fields. */
  kind: "sized" | "vector" | "plain";
  /** The C function that fills in the defaults. */
  initialiser: string | null;
  fields: Record<string, [codec: Codec, offset: number]>;
  read(view: DataView, at: number): T;
}

export function wrongType(name: string, value: unknown, wanted: string): TypeError {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  return new TypeError(`${name} is ${shown}, and must be ${wanted}`);
}

function scalar<T, W extends Word>(
  size: number,
  word: (value: unknown, name: string) => W,
  read: (view: DataView, at: number) => T,
  store: (view: DataView, at: number, word: W) => void,
): Codec<T> {
  return { size, word, read, write: (view, at, value, name) => store(view, at, word(value, name)) };
}

function toNumber(value: unknown, name: string): number {
  if (typeof value === "number") return value;
  throw wrongType(name, value, "a number");
}

function toInteger(least: number, most: number): (value: unknown, name: string) => number {
  return (value, name) => {
    if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
    throw wrongType(name, value, `a whole number from ${least} to ${most}`);
  };
}

function toUint64(value: unknown, name: string): bigint {
  const wide = typeof value === "number" && Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof wide === "bigint" && wide === BigInt.asUintN(64, wide)) return wide;
  throw wrongType(name, value, "an unsigned 64-bit integer");
}

function toSwitch(value: unknown, name: string): number {
  if (typeof value === "boolean") return Number(value);
  throw wrongType(name, value, "true or false");
}

const toId = toInteger(0, Number.MAX_SAFE_INTEGER);
const storeUint32 = (view: DataView, at: number, word: number) => view.setUint32(at, word, true);
const storeUint64 = (view: DataView, at: number, word: bigint) => view.setBigUint64(at, word, true);

export const f32 = scalar(
  4,
  toNumber,
  (view, at) => view.getFloat32(at, true),
  (view, at, word) => view.setFloat32(at, word, true),
);
export const u8 = scalar(
  1,
  toInteger(0, 0xff),
  (view, at) => view.getUint8(at),
  (view, at, word) => view.setUint8(at, word),
);
export const u16 = scalar(
  2,
  toInteger(0, 0xffff),
  (view, at) => view.getUint16(at, true),
  (view, at, word) => view.setUint16(at, word, true),
);
export const i32 = scalar(
  4,
  toInteger(-(2 ** 31), 2 ** 31 - 1),
  (view, at) => view.getInt32(at, true),
  storeUint32,
);
/** Negative numbers pass, as JavaScript's bit operators give them for masks. */
export const u32 = scalar(
  4,
  toInteger(-(2 ** 31), 2 ** 32 - 1),
  (view, at) => view.getUint32(at, true),
  storeUint32,
);
export const u64 = scalar(8, toUint64, (view, at) => view.getBigUint64(at, true), storeUint64);
export const onOff = scalar(4, toSwitch, (view, at) => view.getUint32(at, true) !== 0, storeUint32);
/** An id has 53 bits, so it fits a number. */
export const id = scalar(
  8,
  (value, name) => BigInt(toId(value, name)),
  (view, at) => view.getUint32(at, true) + view.getUint32(at + 4, true) * 2 ** 32,
  storeUint64,
);

/** Writing leaves alone the fields that the value lacks. */
export function struct<T>(layout: Layout<T>): Codec<T> {
  const fields = Object.entries(layout.fields);
  return {
    size: layout.size,
    layout,
    read: layout.read,
    write(view, at, value, name) {
      if (typeof value !== "object" || value === null) throw wrongType(name, value, "an object");
      for (const [key, [codec, offset]] of fields) {
        const field = (value as Record<string, unknown>)[key];
        if (field !== undefined || layout.kind === "vector") {
          codec.write(view, at + offset, field, `${name}.${key}`);
        }
      }
    },
  };
}
